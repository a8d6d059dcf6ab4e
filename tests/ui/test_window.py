"""Faults that pygame games are known for."""

import re
import sys
from pathlib import Path

import pygame
import pytest

import pokewar
from pokewar.ui import loop
from pokewar.ui.kit.cache import DRAWN
from pokewar.ui.kit.display import Display
from tests.ui.deals import MANY
from tools.screens import SCREENS


@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_rests_has_a_focus_fits_and_honours_quit(ui, screen):
    ui.app.canvas.patient = False  # as in the game, where stand-ins show at first
    SCREENS[screen](ui)
    ui.settle()
    assert not ui.frame()
    shown = pygame.image.tobytes(ui.display.surface, "RGB")
    assert ui.scene.focus.usable
    stage = pygame.FRect(0, 0, 1600, 900)
    assert all(stage.contains(widget.rect) for widget in ui.scene.widgets if widget.visible)
    ui.app.canvas.repaint_all()
    unchanged = shown == ui.picture()
    assert unchanged, "it came to rest on a stand-in or a stale picture, or drawing changed it"
    ui.frame(pygame.Event(pygame.QUIT))
    assert not ui.app.running


def test_an_idle_loop_slows_down_and_lets_the_screensaver_run(ui, monkeypatch):
    rates = []

    class Clock:
        def tick(self, rate):
            rates.append(rate)
            ui.app.running = len(rates) < 140
            return 50

    monkeypatch.setattr(pygame, "Clock", Clock)
    updates = []
    monkeypatch.setattr(
        ui.scene, "update", lambda seconds, update=ui.scene.update: updates.append(update(seconds))
    )
    pygame.event.clear()
    loop.keep_running(ui.app)
    assert 50 < len(updates) < 90
    assert (rates[0], rates[-1]) == (loop.BUSY_RATE, loop.IDLE_RATE)
    assert pygame.display.get_allow_screensaver()


def test_the_pointer_is_mapped_on_a_high_density_screen(open_window, monkeypatch):
    ui = open_window((1920, 1080), speed="instant")
    monkeypatch.setattr(Display, "density", 2.0)
    x, y = ui.pixel("Classic War")
    ui.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x // 2, y // 2), button=1))
    ui.frame(pygame.Event(pygame.MOUSEBUTTONUP, pos=(x // 2, y // 2), button=1))
    assert ui.screen == "ClassicSetup"


def test_drawing_is_at_the_real_size_and_keeps_no_part_of_the_window(ui):
    ui.sit(*MANY, "rookie")
    ui.resize((1600, 1200))
    references = sys.getrefcount(ui.display.surface)  # a subsurface would hold one
    ui.play("KH")
    ui.key("escape")
    afterwards = sys.getrefcount(ui.display.surface)
    assert afterwards == references
    ui.resize((1280, 1000))
    assert ui.app.canvas.surface.size == ui.display.window.size == (1280, 1000)
    assert ui.app.canvas.scale == 0.8


def test_cards_at_rest_are_not_scaled_or_turned_again(ui, monkeypatch):
    ui.sit(*MANY, "rookie")
    ui.play("KH")
    ui.settle()
    before = ui.picture()
    for slow in ("rotozoom", "smoothscale"):
        monkeypatch.delattr(pygame.transform, slow)
    assert ui.picture() == before


def test_caches_stay_within_their_budgets(ui):
    SCREENS["classic"](ui)
    for _ in range(60):
        ui.key("space")
    for cache in (DRAWN, ui.app.art.cache):
        assert cache.budget / 2 < cache.pixels <= cache.budget


def test_the_source_avoids_what_is_known_to_break():
    paths = list(Path(pokewar.__file__).parent.rglob("*.py"))
    source = "".join(path.read_text(encoding="utf-8") for path in paths)
    assert "pygame.Window(" in source
    assert not re.findall(r"pygame\.SCALED|load_sized_svg|event\.wait|import pickle", source)
    # Our fonts have no suit symbols. One module reads them in the names of files.
    suited = [path.name for path in paths if re.search("[♠♥♦♣]", path.read_text(encoding="utf-8"))]
    assert suited == ["naming.py"]


def test_memory_is_given_back_once_when_a_screen_comes_to_rest(ui, monkeypatch):
    calls = []
    monkeypatch.setattr("pokewar.ui.kit.app.return_free_memory", lambda: calls.append(1))
    for _ in range(4):
        ui.app.redraw()
        ui.wait(0.5)
    assert not calls
    ui.wait(3)
    assert calls == [1]
