"""Another program holds the store for a while."""

import sqlite3
import time
from contextlib import closing, contextmanager

import pytest

from pokewar.storage import database, pending, writer
from pokewar.storage import store as store_module
from pokewar.storage.database import Unavailable
from pokewar.storage.notices import CannotSave, Obstacle
from pokewar.storage.settings import Settings
from pokewar.system.paths import STORE_NAME
from tests.storage.support import game_of, keep, sql


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(database, "BUSY_TIMEOUT", 0.005)
    monkeypatch.setattr(writer, "RETRY", 0.005)
    monkeypatch.setattr(pending, "RETRY", 0.005)
    monkeypatch.setattr(store_module, "OPENING_WAIT", 0)


@contextmanager
def locked(folder, *statements):
    with closing(sqlite3.connect(folder / STORE_NAME, isolation_level=None)) as other:
        for statement in statements or ["BEGIN EXCLUSIVE"]:
            other.execute(statement).fetchall()
        yield


def eventually(look):
    deadline = time.monotonic() + 30
    while not (seen := look()):
        assert time.monotonic() < deadline
        time.sleep(0.002)
    return seen


def test_a_locked_store_gives_no_answer_rather_than_a_false_one(folder, store):
    keep(store, game_of())
    store.flush()
    with locked(folder):
        with pytest.raises(Unavailable):
            store.count_games()
        count = store.ask(store.count_games)
        assert (count.done, count.obstacle) == (False, Obstacle.LOCKED)
    eventually(lambda: count.done)
    assert count.result() == 1


def test_a_short_lock_delays_saving_without_a_word(folder, store):
    with locked(folder):
        keep(store, game_of())
        with pytest.raises(Unavailable):
            store.flush()
        assert store.has_unsaved_games
    eventually(lambda: not store.has_unsaved_games)
    assert (sql(folder, "SELECT count(*) FROM games"), store.take_notices()) == ([(1,)], [])


def test_a_long_lock_is_reported_and_reads_include_what_waits(folder, store, monkeypatch):
    monkeypatch.setattr(writer, "TELL_AFTER", 0.02)
    keep(store, game_of())
    store.flush()
    with locked(folder, "BEGIN", "SELECT * FROM games"):
        keep(store, game_of())
        assert store.count_games() == 2
        assert eventually(store.take_notices) == [CannotSave(Obstacle.LOCKED, folder / STORE_NAME)]


@pytest.mark.parametrize("readable", [True, False])
def test_saving_goes_on_after_a_backup_tool_lets_go(folder, store, monkeypatch, readable):
    """On Windows, SQLite opens such a file read-only, or cannot open it at all."""
    keep(store, game_of())
    store.flush()
    connect, file = sqlite3.connect, folder / STORE_NAME

    def refusing(path, **options):
        if path == file:
            path = f"{(file if readable else file / 'no such').as_uri()}?mode=ro"
        return connect(path, **{**options, "uri": True})

    with monkeypatch.context() as held:
        held.setattr(sqlite3, "connect", refusing)
        keep(store, game_of())
        count = store.ask(store.count_games)
        assert count.result() == 2 if readable else count.obstacle is Obstacle.REFUSED
        assert store.has_unsaved_games
    eventually(lambda: not store.has_unsaved_games)
    assert sql(folder, "SELECT count(*) FROM games") == [(2,)]


def test_settings_arrive_late_from_a_store_that_was_locked_at_start(folder, store, open_store):
    store.save_settings(Settings(muted=True, speed="slow"))
    store.flush()
    with locked(folder):
        late = open_store()
        assert (late.settings, late.take_late_settings()) == (Settings(), None)
        late.save_settings(Settings(speed="fast"))
    assert eventually(late.take_late_settings) == Settings(muted=True, speed="fast")
