"""The window goes on drawing, and tells the truth, while the store is slow or locked."""

import threading

import pygame
import pytest

from pokewar.cpu.knowledge import habits
from pokewar.storage import store as store_module
from pokewar.ui.destinations import Route
from tests.storage.support import sql
from tests.storage.test_locks import eventually, locked, short_waits  # noqa: F401
from tests.ui.games import blank_pictures, random_game  # noqa: F401

CLOSE = pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT)  # one click on the X


def run_until(ui, done):
    eventually(lambda: (ui.frame(), done())[1])


def keep(ui, saved):
    ui.app.store.start(saved)
    ui.app.store.flush()


def test_locked_records_are_awaited_and_never_called_empty(ui):
    keep(ui, random_game())
    with locked(ui.app.store.folder):
        ui.click("Records")
        assert "Another program is using" in ui.scene.describe()
        ui.key("escape")
        assert ui.screen == "TitleScene"
        ui.click("Records")
    run_until(ui, lambda: ui.screen == "RecordsScene")
    assert ui.scene.selection.records.overall.games == 1


def test_continue_appears_once_a_lock_lifts(ui):
    keep(ui, random_game(moves=5))
    with locked(ui.app.store.folder):
        ui.app.go(Route.TITLE)
        assert ui.has("Play vs CPU")
    run_until(ui, lambda: ui.has("Continue"))


def test_frames_are_drawn_while_a_game_is_replayed(ui, monkeypatch):
    saved, may_finish, replay = random_game(moves=9), threading.Event(), store_module.Playthrough
    keep(ui, saved)
    monkeypatch.setattr(store_module, "Playthrough", lambda r: may_finish.wait(30) and replay(r))
    ui.app.store.patience = 0
    ui.app.go(Route.CONTINUE)
    run_until(ui, lambda: ui.scene.title == "Opening the game")
    ui.app.art.collect(wait=True)
    before = ui.picture()
    ui.wait(0.3)
    assert (ui.screen, ui.picture() != before) == ("WaitingScene", True)
    may_finish.set()
    run_until(ui, lambda: ui.screen != "WaitingScene")
    assert ui.game.record.moves[:9] == saved.record.moves


def test_the_coach_reads_a_resumed_game_off_the_drawing_thread(ui, monkeypatch):
    keep(ui, random_game(moves=20))
    readers, watch = [], habits._watch

    def spy(*arguments):
        readers.append(threading.current_thread())
        return watch(*arguments)

    monkeypatch.setattr(habits, "_watch", spy)
    ui.app.go(Route.CONTINUE)
    assert readers
    assert threading.current_thread() not in readers


def test_quitting_waits_for_an_unsaved_game(ui):
    folder = ui.app.store.folder
    ui.app.store.flush()
    with locked(folder):
        ui.app.store.start(random_game())
        ui.frame(*CLOSE)
        assert (ui.app.running, ui.scene.title) == (True, "A game is not saved yet")
        ui.click("Cancel")
        ui.click("Quit")
        assert ui.app.running
    run_until(ui, lambda: not ui.app.running)
    assert sql(folder, "SELECT count(*) FROM games") == [(1,)]


@pytest.mark.parametrize("by_button", [True, False])
def test_the_player_can_quit_anyway(ui, by_button):
    ui.app.store.flush()
    with locked(ui.app.store.folder):
        ui.app.store.start(random_game())
        ui.frame(*CLOSE)
        ui.wait(1.1)
        assert ui.app.running
        ui.click("Quit anyway") if by_button else ui.frame(*CLOSE)
        assert not ui.app.running
