"""From store format 1 to 2, whatever gets in the way."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from pokewar.storage import database
from pokewar.storage.database import Unavailable
from pokewar.storage.feats import Feat, FeatKind
from pokewar.storage.notices import SalvageCount
from pokewar.system.paths import STORE_NAME
from tests.storage.support import SAMPLES, is_sound, sql, window
from tests.storage.test_faults import PAGE, hear, posix_only
from tests.storage.test_salvage import zeroed


@pytest.fixture
def old(folder):
    """Every game and move of a format 1 store, in which Ann has solved two puzzles."""
    folder.mkdir()
    shutil.copyfile(SAMPLES / "store-1.sqlite3", folder / STORE_NAME)
    for puzzle in ("crew", "lure"):
        sql(folder, "INSERT INTO settings VALUES (?, '\"Ann\"')", f"solved:{puzzle}:ann")
    return game_rows(folder)


def game_rows(folder):
    return sql(folder, "SELECT * FROM games"), sql(folder, "SELECT * FROM moves ORDER BY 1, 2")


def assert_upgraded(folder, store, old):
    assert store.solved_puzzles("ann") == {"crew", "lure"}
    assert (store.people(), store.load_settings().speed) == (["Zoë", "Sam", "Ann"], "fast")
    assert sql(folder, "PRAGMA user_version") == [(2,)]
    assert sql(folder, "SELECT * FROM settings WHERE name LIKE 'solved%'") == []
    assert game_rows(folder) == old
    assert is_sound(folder)


def test_games_stay_as_they_are_and_puzzles_become_feats(folder, old, open_store):
    store = open_store()
    assert_upgraded(folder, store, old)
    assert store.take_notices() == []


@pytest.mark.parametrize("value", ["NULL", "'{'", "'[1]'", "'\"Bo\"'", "x'ff'"])
def test_a_damaged_puzzle_row_costs_only_the_spelling(folder, old, open_store, value):
    sql(folder, f"UPDATE settings SET value = {value} WHERE name LIKE 'solved%'")
    sql(folder, "INSERT INTO settings VALUES ('solved:', 1), ('solved:duel:', 1)")
    store = open_store()
    assert (store.people()[2:], store.solved_puzzles("Ann")) == (["ann"], {"crew", "lure"})


@pytest.mark.parametrize("changes_made", [1, 3])
def test_a_kill_only_postpones_it(folder, old, open_store, changes_made):
    before = (folder / STORE_NAME).read_bytes()
    with window("die_in_upgrade", folder, changes_made) as child:
        assert child.wait() == 9
    assert (folder / STORE_NAME).read_bytes() != before
    assert_upgraded(folder, open_store(), old)


@posix_only
def test_a_full_disk_only_postpones_it_and_all_can_be_read_meanwhile(folder, old, open_store):
    with window("upgrade_on_a_full_disk", folder, (folder / STORE_NAME).stat().st_size) as child:
        assert hear(child) == [5, ["crew", "lure"]]
        assert child.wait() == 0
    assert sql(folder, "PRAGMA user_version") == [(1,)]
    assert_upgraded(folder, open_store(), old)


def test_a_lock_only_postpones_it(folder, old, open_store, monkeypatch):
    monkeypatch.setattr(database, "BUSY_TIMEOUT", 0.01)
    monkeypatch.setattr("pokewar.storage.store.OPENING_WAIT", 0)
    with closing(sqlite3.connect(folder / STORE_NAME, isolation_level=None)) as release_1:
        release_1.execute("BEGIN IMMEDIATE")
        store = open_store()
        store.start_run("Zoë").save({"seed": 1})
        with pytest.raises(Unavailable):
            store.flush()
    assert_upgraded(folder, store, old)
    assert store.run_in_progress("Zoë").record == {"seed": 1}


@pytest.mark.parametrize("length", [16, PAGE])
def test_a_damaged_format_1_store_is_salvaged_into_format_2(folder, old, open_store, length):
    file = folder / STORE_NAME
    file.write_bytes(zeroed(file.read_bytes(), 0, length))
    store = open_store()
    assert store.take_notices()[0].games == SalvageCount(whole=6)
    assert_upgraded(folder, store, old)
    assert sql(folder, "SELECT (SELECT count(*) FROM runs), count(*) FROM feats") == [(0, 2)]


def test_a_format_1_store_without_its_settings_is_damaged(folder, old, open_store):
    sql(folder, "DROP TABLE settings")
    assert open_store().take_notices()[0].games.whole == 6


@pytest.mark.parametrize("lost", ["header", "first page", "runs", "feats"])
def test_salvage_finds_the_new_tables_wherever_the_upgrade_put_them(folder, old, open_store, lost):
    records = [{"seed": seed, "moves": "0:2H " * 100 * seed} for seed in range(30)]
    trophies = {Feat(FeatKind.TROPHY, f"number {number}") for number in range(300)}
    with open_store() as store:
        for record in records:
            store.start_run("Bo").save(record, earned=trophies)
        for _ in range(20):
            store.start_run("Cy").save({"moves": "1:3C " * 300}, over=True)
        store.flush()
        store.remove_person("Cy")
    roots = dict(sql(folder, "SELECT name, rootpage FROM sqlite_master")) | {"first page": 1}
    file = folder / STORE_NAME
    contents = zeroed(file.read_bytes(), 0, 16)
    file.write_bytes(
        zeroed(contents, (roots[lost] - 1) * PAGE, PAGE) if lost in roots else contents
    )
    store = open_store()
    assert store.take_notices()[0].games == SalvageCount(whole=6, runs=30, trophies=300)
    found = [store.run_in_progress("Bo"), *store.past_runs("Bo")]
    assert [run.record for run in found] == records[::-1]
    assert (store.feats("Bo"), store.solved_puzzles("Ann")) == (trophies, {"crew", "lure"})
