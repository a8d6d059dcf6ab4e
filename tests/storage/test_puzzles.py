import shutil
from pathlib import Path

import pytest

from pokewar.storage.people import GamesOf
from pokewar.storage.settings import Settings
from pokewar.system.paths import STORE_NAME
from tests.storage.support import keep, sql, won_by


def solve(store, name, *ids):
    for puzzle_id in ids:
        store.mark_solved(name, puzzle_id)


def test_each_player_keeps_their_own_in_any_spelling(open_store):
    with open_store() as store:
        solve(store, "Zoë", "crew", "lure", "crew")
        solve(store, "Zoë: *", "duel")
    store = open_store()
    assert store.solved_puzzles(" ZOË") == {"crew", "lure"}
    assert store.solved_puzzles("zoë: *") == {"duel"}
    assert store.solved_puzzles("Zoe") == set()


def test_two_windows_add_to_each_other(open_store):
    first, second = open_store(), open_store()
    solve(first, "Ann", "crew")
    solve(second, "Ann", "lure")
    second.flush()
    assert first.solved_puzzles("Ann") == {"crew", "lure"}


def test_they_follow_a_rename_a_merge_and_a_removal(folder, store):
    solve(store, "Ann", "crew", "lure")
    solve(store, "Bo", "lure", "duel")
    solve(store, "Cy", "shell")
    store.rename_person("Ann", "ANN")
    assert store.people() == ["ANN", "Cy", "Bo"]
    store.rename_person("Ann", "Annie")
    assert (store.solved_puzzles("Ann"), store.solved_puzzles("Annie")) == (set(), {"crew", "lure"})
    store.rename_person("Annie", "Bo")
    assert store.solved_puzzles("Bo") == {"crew", "lure", "duel"}
    assert store.games_of("Bo") == GamesOf(0, 0, 0, puzzles=3)
    store.remove_person("bo")
    assert store.people() == ["Cy"]
    assert sql(folder, "SELECT * FROM settings") == [("solved:shell:cy", '"Cy"')]


def test_clearing_records_keeps_them_and_their_player(store):
    solve(store, "Ann", "crew")
    solve(store, "zoë", "lure")
    keep(store, won_by(0))
    assert store.people() == ["Zoë", "Ann"]
    store.clear_records()
    assert (store.people(), store.solved_puzzles("Zoë")) == (["zoë", "Ann"], {"lure"})


def test_release_1s_store_keeps_its_tables_and_its_settings(folder, open_store):
    folder.mkdir()
    shutil.copy(Path(__file__).with_name("samples") / "store-1.sqlite3", folder / STORE_NAME)
    tables, store = sql(folder, "SELECT sql FROM sqlite_master"), open_store()
    settings = store.settings
    solve(store, "Ann", "crew")
    assert store.load_settings() == settings != Settings()
    assert sql(folder, "SELECT sql FROM sqlite_master") == tables
    assert sql(folder, "PRAGMA user_version") == [(1,)]


def test_salvage_brings_them_back(folder, open_store):
    with open_store() as store:
        keep(store, won_by(0))
        solve(store, "Ann", "crew", "lure")
    file = folder / STORE_NAME
    file.write_bytes(bytes(100) + file.read_bytes()[100:])
    assert open_store().solved_puzzles("Ann") == {"crew", "lure"}
    assert list(folder.glob("*-damaged-*"))


@pytest.mark.parametrize("value", ["NULL", "'{'", "'[1]'", "'\"Bo\"'", "x'ff'"])
def test_a_damaged_row_costs_only_the_spelling(folder, store, value):
    solve(store, "Ann", "crew")
    store.flush()
    sql(folder, f"UPDATE settings SET value = {value}")
    sql(folder, "INSERT INTO settings VALUES ('solved:', 1), ('solved:lure:', 1)")
    assert (store.people(), store.solved_puzzles("Ann")) == (["ann"], {"crew"})
