"""Names, autosave and Continue, as the player meets them."""

import pygame
import pytest

from pokewar.ui import loop
from tests.ui.deals import WAR


def reopen(ui, open_window):
    """Another start, with the first window never closed, as after a power cut."""
    ui.app.store.flush()
    return open_window()


@pytest.mark.parametrize("moves", range(1, 10))
def test_continue_shows_a_war_exactly_as_it_was(ui, open_window, moves):
    ui.sit(*WAR)
    ui.play(*["8C", "8S", "2C", "3C", "4C", "2D", "3D", "4D", "5D"][:moves])
    if ui.has("On to the war"):
        ui.click("On to the war")
    ui.key("escape")  # which closes the curtain
    ui.key("escape")
    ui.hover((0.0, 0.0))
    ui.scene.focus = ui.widget("Show my hand")
    ui.settle()
    before = ui.picture()

    again = reopen(ui, open_window)
    again.click("Continue")
    again.hover((0.0, 0.0))
    again.settle()
    assert again.game.record == ui.game.record
    assert again.picture() == before


def test_leaving_is_no_loss_and_a_new_game_discards_nothing(ui):
    for mode in ("classic", "quick"):
        ui.sit(*WAR, "rookie", mode=mode)
        ui.key("enter")
        ui.key("escape")
        ui.click("Save and leave")
    assert [game.rules.mode for game in ui.app.store.unfinished()] == ["quick", "classic"]
    assert ui.app.store.count_games() == 0
    assert ui.scene.focus.label == "Continue"


def test_the_set_up_names_and_window_size_are_remembered(ui, open_window):
    ui.resize((1000, 600))
    ui.wait(1)  # the size is saved once the window is at rest
    for label in ("Play vs CPU", "Rival", "Full game", "Underdog", "Name 1"):
        ui.click(label)
    ui.type("Zoe")
    ui.type("\u0308 ")
    ui.key("enter")
    ui.key("enter")
    assert ui.scene.match.names == ("Zoë", "Rival")
    ui.app.store.flush()
    settings = type(ui.app.store)().load_settings()
    assert (settings.names[0], settings.opponent, settings.mode) == ("Zoë", "rival", "full")
    assert settings.underdog
    assert settings.window_size == (1000, 600)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("", "Player 1"),
        ("\x00", "Player 1"),
        ("\u200b\u200d\u00ad\ufeff", "Player 1"),
        ("A\ud800b", "Ab"),
        ("小明", "小明"),
        ("نور الدين", "نور الدين"),
        ("🙂 {0} %s <b>", "🙂 {0} %s <b>"),
        ("W" * 200, "W" * 24),
    ],
)
def test_any_name_can_be_typed_and_played_with(ui, typed, name):
    ui.click("Classic War")
    ui.click("Name 1")
    ui.key("backspace")
    ui.type(typed)
    ui.click("Deal")
    ui.key("space")
    assert name in ui.words()


def test_editing_pasting_and_input_methods(ui, monkeypatch):
    ui.click("Two Players")
    ui.click("Name 2")
    field = ui.scene.focus
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Ada\nKing")
    ui.key("v", pygame.KMOD_CTRL)
    for key in ("home", "delete", "right", "backspace", "m"):
        ui.key(key)
    ui.frame(pygame.Event(pygame.TEXTEDITING, text="ni", start=0, length=2))
    ui.key("enter")  # meant for the input method
    assert "nia King" in ui.words()
    ui.type("你")
    assert (field.text, ui.scene.focus) == ("你a King", field)
    assert not ui.app.settings.muted


def test_two_players_need_two_names(ui):
    ui.click("Two Players")
    ui.click("Name 2")
    ui.type("player 1 ")
    ui.click("Start")
    assert "Two names, please" in ui.words()


def test_a_damaged_store_is_reported_and_play_goes_on(open_window, home):
    first = open_window()
    first.app.store.close()
    (store,) = [path for path in home.iterdir() if path.stat().st_size]
    store.write_bytes(b"not a database" * 100)
    ui = open_window(speed="instant")
    assert ui.screen == "Dialog"
    assert str(home) in ui.scene.message
    ui.click("OK")
    assert ui.has("Play vs CPU")


def test_a_bug_is_logged_and_the_game_can_be_continued(ui, home):
    ui.sit(*WAR, "rookie")
    ui.play("KH")
    record = ui.game.record
    ui.scene.update = lambda seconds: 1 / 0
    assert loop.guarded_frame(ui.app, (), 0.01) is None
    assert str(home / "pokewar.log") in ui.scene.message
    assert "ZeroDivisionError" in (home / "pokewar.log").read_text()
    ui.click("OK")
    ui.click("Continue")
    assert ui.game.record == record
