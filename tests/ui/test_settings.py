import sys

import pygame
import pytest

from pokewar.system import desktop, folders
from pokewar.ui.kit.input import Do
from pokewar.ui.kit.input.actions import ARROWS
from pokewar.ui.kit.widgets import Slider
from pokewar.ui.kit.widgets.base import neighbour
from tests.ui.own_art.files import fill, plain

SWITCHES = {
    "Mute": "muted", "Reduced motion": "reduced_motion", "Hints": "hints",
    "Card tracker": "tracker", "Win chance": "win_chance", "Play it out": "play_it_out",
    "Review": "review", "Full screen": "full_screen",
    "Numbers on picture cards": "numbered_faces",
}  # fmt: skip


@pytest.fixture
def settings(ui):
    ui.click("Settings")
    return ui


def test_each_switch_and_speed_changes_its_setting(settings):
    for label, name in SWITCHES.items():
        before = getattr(settings.app.settings, name)
        settings.click(label)
        assert getattr(settings.app.settings, name) is not before
    for speed in ("slow", "normal", "fast", "instant"):
        settings.click(speed.title())
        assert settings.app.settings.speed == speed
    assert settings.display.full_screen


def test_volumes_follow_keys_and_drags_and_can_be_heard(settings):
    app, heard = settings.app, []
    app.speaker.play = lambda name, level=None: heard.append(name)
    settings.key("m")
    settings.key("left")
    assert (app.settings.effects_volume, app.settings.muted, heard) == (0.7, False, ["bonus"])
    settings.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=settings.pixel("Music"), button=1))
    settings.hover((1500, 300))
    assert app.settings.music_volume == 1
    assert {"70%", "100%"} <= set(settings.words())


def test_arrow_keys_reach_everything_and_the_screen_comes_to_rest(settings):
    settings.settle()
    usable = [widget for widget in settings.scene.widgets if widget.usable]
    reached = [settings.scene.focus]
    for widget in reached:
        arrows = (Do.UP, Do.DOWN) if isinstance(widget, Slider) else ARROWS
        near = {neighbour(widget, arrow, usable) for arrow in arrows}
        reached += near - {None, *reached}
    assert {widget.label for widget in reached} == {widget.label for widget in usable}


def test_controls_say_how_they_are_set(settings):
    settings.click("Numbers on picture cards")
    said = {widget.describe().splitlines()[0] for widget in settings.scene.widgets}
    assert {"Speed: Instant, chosen", "Speed: Slow", "Numbers on picture cards: on"} <= said


@pytest.mark.parametrize(("platform", "key"), [("win32", "F11"), ("darwin", "Ctrl+Cmd+F")])
def test_the_full_screen_key_is_the_platforms(settings, monkeypatch, platform, key):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        words = settings.words()
    assert words[words.index(key) + 1] == "Full screen"


def test_it_opens_from_a_game_and_the_table_follows(ui):
    ui.sit("2H 3H 4H", "5C 6C 7C", "rookie")
    assert ui.has("Hint")
    ui.key("escape")
    ui.click("Settings")
    ui.click("Hints")
    ui.key("escape")
    ui.click("Resume")
    ui.settle()
    assert ui.has("Fire 2") and not ui.has("Hint")


def test_own_pictures_go_off_and_on_and_are_read_again(settings, tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "home", lambda: tmp_path)
    settings.click("Use my pictures")
    assert settings.screen == "PictureBrowser"
    settings.click("Back")
    folder = fill(tmp_path / " ".join(["long"] * 20) / "mine", {"back.png": plain()})
    settings.drop(folder)
    settings.settle()
    assert "1 picture in use." in settings.words()
    assert any(line.endswith("mine") for line in settings.words())
    settings.click("Use my pictures")
    assert (settings.app.art.replacements, settings.app.settings.use_own_art) == (None, False)
    settings.click("Use my pictures")
    assert settings.app.art.replacements and settings.app.settings.use_own_art
    fill(folder, {"2H.png": plain()})
    settings.click("Read again")
    settings.settle()
    assert "2 pictures in use." in settings.words()


def test_the_menu_button_reports_either_outcome(ui, tmp_path, monkeypatch):
    def refuse():
        raise OSError("The disk is full.")

    monkeypatch.setattr(desktop, "available", lambda: True)
    ui.click("Settings")
    for install, said in ((lambda: tmp_path / "x.desktop", "x.desktop"), (refuse, "disk is full")):
        monkeypatch.setattr(desktop, "install_menu_entry", install)
        ui.click("Add to the applications menu")
        assert said in ui.scene.message
        ui.click("OK")


def test_there_is_no_menu_button_where_it_cannot_work(ui, monkeypatch):
    monkeypatch.setattr(desktop, "available", lambda: False)
    ui.click("Settings")
    assert not ui.has("Add to the applications menu")
