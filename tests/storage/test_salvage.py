"""What comes back from a damaged store, and what is no damage at all."""

import sqlite3

import pytest

from pokewar.storage import games, records, schema
from pokewar.storage.notices import SalvageCount, Salvaged, SavingBug
from pokewar.storage.settings import Settings
from pokewar.storage.store import Store
from pokewar.system.paths import STORE_NAME, log_path
from pokewar.text.storage import notice
from tests.storage.support import game_of, is_sound, keep, sql, window
from tests.storage.test_faults import PAGE, everything, hear, posix_only, set_aside

GAMES = 120


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder, game = tmp_path_factory.mktemp("whole"), game_of()
    with Store(folder) as store:
        store.save_settings(Settings(muted=True))
        for _ in range(GAMES):
            keep(store, game)
    return (folder / STORE_NAME).read_bytes()


def put(folder, contents):
    folder.mkdir()
    (folder / STORE_NAME).write_bytes(contents)


def zeroed(contents, start, length):
    return contents[:start] + bytes(length) + contents[start + length :]


@pytest.mark.parametrize("length", [16, 100, 600, PAGE])
def test_everything_comes_back_when_the_beginning_is_lost(folder, open_store, whole, length):
    put(folder, zeroed(whole, 0, length))
    store = open_store()
    [fact] = store.take_notices()
    assert fact == Salvaged(set_aside(folder)[0], SalvageCount(whole=GAMES))
    assert "120 games came back whole" in notice(fact)
    assert "lost" not in notice(fact).removesuffix(str(fact.damaged_file))
    assert (store.count_games(), store.load_settings().muted) == (GAMES, True)


@pytest.mark.parametrize("sign", [b'"record":', b" 1:"], ids=["games", "moves"])
def test_bad_pages_cost_only_their_own_rows_and_the_count_is_true(folder, open_store, whole, sign):
    pages = [at for at in range(0, len(whole), PAGE) if whole[at] == 13]  # 13: a page of rows
    harmed, rows_lost = whole, 0
    for start in [at for at in pages if sign in whole[at : at + PAGE]][::3]:
        harmed = zeroed(harmed, start, PAGE)
        rows_lost += int.from_bytes(whole[start + 3 : start + 5])  # the page's own count
    put(folder, zeroed(harmed, 0, 16))
    store = open_store()
    [fact] = store.take_notices()
    listed = everything(store)
    replayable = sum(store.load(game.id) is not None for game in listed)
    assert GAMES / 2 < replayable < GAMES
    counted = fact.games.whole, fact.games.result_only, fact.games.lost
    assert counted == (replayable, len(listed) - replayable, GAMES - len(listed))
    assert len(listed) == GAMES - (rows_lost if sign == b'"record":' else 0)
    assert is_sound(folder)


@pytest.mark.parametrize("table", ["games", "moves"])
def test_rows_come_back_when_the_page_that_points_to_them_is_lost(folder, open_store, whole, table):
    put(folder, whole)
    [(root,)] = sql(folder, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    (folder / STORE_NAME).write_bytes(zeroed(zeroed(whole, (root - 1) * PAGE, PAGE), 0, 16))
    store = open_store()
    assert store.take_notices()[0].games.whole == store.count_games() == GAMES
    assert store.load(store.past_games(0, 1)[0].id).record == game_of().record


def test_when_nothing_comes_back_it_says_so(folder, open_store):
    put(folder, b"not a database" * 100)
    assert "No game could be recovered" in notice(*open_store().take_notices())


@pytest.mark.parametrize("step", ["copy_once", "_count_games", "mark_done"])
def test_a_kill_only_postpones_salvage(folder, open_store, whole, step):
    put(folder, zeroed(whole, 0, 16))
    with window("die_in_salvage", folder, step) as child:
        assert child.wait() == 9
    store = open_store()
    assert store.take_notices() == [Salvaged(*set_aside(folder), SalvageCount(whole=GAMES))]
    store.clear_records()
    store.close()
    again = open_store()
    assert (again.count_games(), again.take_notices()) == (0, [])


@posix_only
def test_a_full_disk_only_postpones_salvage(folder, open_store, whole):
    put(folder, zeroed(whole, 0, 16))
    with window("salvage_on_a_full_disk", folder) as child:
        assert hear(child) == [GAMES, ["SalvagePostponed"]]
        assert child.wait() == 0
    store = open_store()
    assert (store.count_games(), store.take_notices()[0].games.whole) == (GAMES, GAMES)


def test_a_table_added_to_the_schema_is_salvaged_too(folder, open_store, monkeypatch):
    monkeypatch.setattr(schema, "_STEPS", (*schema._STEPS, ("CREATE TABLE badges (name)",)))
    monkeypatch.setattr(schema, "STORE_VERSION", schema.STORE_VERSION + 1)
    with Store(folder) as store:
        keep(store, game_of())
    sql(folder, "INSERT INTO badges VALUES ('first win')")
    file = folder / STORE_NAME
    file.write_bytes(zeroed(file.read_bytes(), 0, 16))
    open_store()
    assert sql(folder, "SELECT * FROM badges") == [("first win",)]


def test_a_missing_column_is_damage(folder, open_store, whole):
    put(folder, whole.replace(b"haul0 INTEGER", b"hauX0 INTEGER"))
    store = open_store()
    assert store.records("Zoë").overall.games == GAMES
    assert len(set_aside(folder)) == 1


@pytest.mark.parametrize(
    "mistake", ["SELECT nope FROM games", "INSERT INTO moves SELECT * FROM moves", "SELECT ?"]
)
def test_a_mistake_in_our_own_sql_spares_the_store(folder, store, monkeypatch, mistake):
    keep(store, game_of())
    store.flush()
    before = (folder / STORE_NAME).read_bytes()
    monkeypatch.setattr(records, "records_by_mode", lambda player, db: db.execute(mistake))
    monkeypatch.setattr(games, "delete_finished", lambda db: db.execute(mistake))
    with pytest.raises(sqlite3.Error):
        store.records("Zoë")
    store.clear_records()
    store.flush()
    assert store.take_notices() == [SavingBug(log_path())]
    assert [path.read_bytes() for path in folder.iterdir()] == [before]
