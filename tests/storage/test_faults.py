"""Kills, damage, newer releases, disks that refuse, and two windows at once."""

import json
import os
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from pokewar.engine import Game, Move
from pokewar.storage import database, schema, writer
from pokewar.storage.notices import CannotSave, GameProblem, Obstacle, SavingBug
from pokewar.storage.saved import SavedGame
from pokewar.storage.settings import Settings
from pokewar.storage.store import Store
from pokewar.system.paths import STORE_NAME, log_path
from tests.storage.support import RIVAL, ZOE, game_of, is_sound, keep, play, saved, sql, window

PAGE = 4096
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX users and limits")


def hear(child):
    return json.loads(child.stdout.readline())


def start_together(children):
    for child in children:
        assert hear(child) == "ready"
    for child in children:
        print(file=child.stdin, flush=True)


def everything(store):
    return store.past_games(0, 1000) + store.unfinished()


def set_aside(folder):
    return sorted(folder.glob("*damaged*.sqlite3"))


# ---- Killed


@pytest.mark.parametrize("moves_before_kill", range(1, 14))
def test_a_kill_loses_at_most_the_move_in_progress(folder, open_store, moves_before_kill):
    with window("play_until_killed", folder) as child:
        confirmed = [hear(child) for _ in range(moves_before_kill)]
        time.sleep(Random(moves_before_kill).random() * 0.004)  # to land at varied points
        child.kill()
        confirmed += [json.loads(line) for line in child.stdout if line.endswith("\n")]
    store = open_store()
    records = [store.load(summary.id).record for summary in everything(store)]
    stored = {record.seed: record.moves for record in records}
    assert len(stored) == len(records), "a game is there twice"
    for seed, moves in confirmed:
        assert len(stored[seed]) >= moves
        assert stored[seed][:5] == game_of(moves=5, seed=seed).record.moves[: len(stored[seed])]
    assert store.records("Zoë").overall.wins == sum(len(moves) == 6 for moves in stored.values())
    assert store.take_notices() == []
    assert is_sound(folder)


def test_a_kill_in_the_middle_of_a_write_is_undone(folder, open_store):
    with Store(folder) as store:
        game_id = keep(store, game_of(moves=9))
    before = (folder / STORE_NAME).read_bytes()
    with window("die_in_a_transaction", folder) as child:
        hear(child)
        assert (folder / STORE_NAME).read_bytes() != before
    store = open_store()
    assert store.resume(game_id)[0] == saved(game_of(moves=9))
    assert store.take_notices() == []


def test_a_move_reaches_the_disk_without_a_flush(folder, store, monkeypatch):
    monkeypatch.setattr(database, "BUSY_TIMEOUT", 30)
    with window("move_and_wait", folder) as child:
        while not store.unfinished():
            assert child.poll() is None
            time.sleep(0.01)
    assert store.load(store.unfinished()[0].id) == saved(game_of(moves=9))


def test_exiting_without_closing_still_saves(folder, store):
    with window("move_and_exit", folder) as child:
        assert child.wait() == 0
    assert len(store.unfinished()) == 1


# ---- Damage


def filled(folder, games=60):
    with Store(folder) as store:
        store.save_settings(Settings(muted=True))
        for seed in range(games):
            keep(store, game_of(seed=seed))
    return (folder / STORE_NAME).read_bytes()


@pytest.mark.parametrize(
    "harm",
    [
        lambda whole: b"not a database, " * 100,
        lambda whole: bytes(len(whole)),
        lambda whole: whole[:50],
        lambda whole: whole[: len(whole) // 2],
        lambda whole: whole[:100] + b"\xff" * 500 + whole[600:],
        lambda whole: whole.replace(b"CREATE TABLE games", b"CREATE \xff\xfeBLE games"),
    ],
    ids=["text", "zeros", "stub", "half", "first page", "schema"],
)
def test_a_damaged_store_is_set_aside_untouched(folder, open_store, harm):
    damaged = harm(filled(folder, 20))
    (folder / STORE_NAME).write_bytes(damaged)
    store = open_store()
    [notice], [kept] = store.take_notices(), set_aside(folder)
    assert notice.damaged_file == kept
    game_id = keep(store, game_of(moves=9))
    store.close()
    assert kept.read_bytes() == damaged
    again = open_store()
    assert again.resume(game_id)
    assert again.take_notices() == []


def test_an_earlier_damaged_store_is_not_overwritten(folder):
    folder.mkdir()
    for text in ("first", "second"):
        (folder / STORE_NAME).write_text(text * 50)
        Store(folder).close()
    assert [path.read_text() for path in set_aside(folder)] == ["first" * 50, "second" * 50]


def test_another_programs_database_is_set_aside(folder, open_store):
    folder.mkdir()
    sql(folder, "CREATE TABLE recipes (name)")
    before = (folder / STORE_NAME).read_bytes()
    assert open_store().count_games() == 0
    assert set_aside(folder)[0].read_bytes() == before


def test_one_bad_page_does_not_take_the_other_games(folder, open_store):
    whole = filled(folder)
    start = whole.index(b'"seed":30,') // PAGE * PAGE
    (folder / STORE_NAME).write_bytes(whole[:start] + bytes(PAGE) + whole[start + PAGE :])
    store = open_store()
    assert 45 <= store.records("Zoë").overall.games < 60
    assert all(store.load(summary.id) for summary in everything(store))
    assert store.load_settings().muted
    assert len(store.take_notices()) == 1
    assert is_sound(folder)


def test_no_damage_makes_the_store_raise(tmp_path, caplog):
    whole = filled(tmp_path, 12)
    for seed in range(40):
        rng, harmed = Random(seed), bytearray(whole)
        for _ in range(rng.choice((3, 30, 300))):
            harmed[rng.randrange(100, len(whole))] = rng.randrange(256)
        folder = tmp_path / str(seed)
        folder.mkdir()
        (folder / STORE_NAME).write_bytes(harmed)
        with Store(folder) as store:
            for summary in everything(store):
                store.load(summary.id)
            for name in store.people():
                store.records(name)
            assert store.load(keep(store, game_of(moves=9))) == saved(game_of(moves=9))
    assert not any(record.exc_info for record in caplog.records)


@pytest.mark.parametrize("harm", ["garbage", "deleted", "moves lost"])
def test_the_game_in_progress_survives_harm_to_the_store(folder, store, harm):
    game = game_of("classic", moves=300)
    slot = store.start(saved(game))
    store.flush()
    if harm == "garbage":
        (folder / STORE_NAME).write_text("garbage " * 100)
    elif harm == "deleted":
        (folder / STORE_NAME).unlink()
    else:
        sql(folder, "DELETE FROM moves WHERE part = 0")
    slot.save(saved(play(game, 1)), None)
    assert store.load(slot.id) == saved(game)


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE moves SET moves = replace(moves, '0:', '1:') WHERE game = ?",
        "UPDATE moves SET moves = x'ff00' WHERE game = ?",
        "DELETE FROM moves WHERE game = ?",
        "UPDATE games SET setup = '{' WHERE id = ?",
        "UPDATE games SET setup = CAST(x'fffe' AS TEXT) WHERE id = ?",
        "UPDATE games SET setup = NULL WHERE id = ?",
    ],
)
def test_a_bad_game_is_kept_but_skipped(folder, store, open_store, harm):
    good, bad = keep(store, game_of(moves=9)), keep(store, game_of(moves=7))
    store.flush()
    sql(folder, harm, bad)
    assert store.resume(bad) is None
    assert [summary.id for summary in store.unfinished()] == [good]
    assert len(store.take_notices()) == 1
    assert sql(folder, "SELECT count(*) FROM games") == [(2,)]
    again = open_store()
    assert again.resume(again.unfinished()[0].id)
    assert again.take_notices() == []


def test_a_result_outlives_its_damaged_moves(folder, store):
    game_id = keep(store, game_of())
    store.flush()
    sql(folder, "UPDATE moves SET moves = 'nonsense'")
    assert store.load(game_id) is None
    assert store.take_notices() == [GameProblem.NO_REPLAY]
    assert store.records("Zoë").overall.games == 1


@pytest.mark.parametrize("column", ["rounds", "winner", "reason", "saved_at", "wars"])
def test_a_bad_summary_leaves_the_list(folder, store, column):
    good, bad = keep(store, game_of()), keep(store, game_of())
    store.flush()
    sql(folder, f"UPDATE games SET {column} = 'nonsense' WHERE id = ?", bad)
    assert store.records("Zoë").overall.games == 2
    assert [summary.id for summary in store.past_games(0, 10)] == [good]
    assert store.count_games() == 1


def test_a_bug_in_one_save_is_logged_and_spares_the_rest(store, caplog):
    illegal = replace(game_of().record, moves=(Move(1),))
    store.start(SavedGame((ZOE, RIVAL), illegal))
    good = keep(store, game_of())
    assert [summary.id for summary in everything(store)] == [good]
    assert store.take_notices() == [SavingBug(log_path())]
    assert "IllegalMove" in caplog.text


# ---- A newer release


@pytest.mark.parametrize("already_open", [False, True])
def test_a_newer_store_is_left_untouched(folder, open_store, already_open):
    filled(folder, 2)
    store = open_store() if already_open else None
    sql(folder, f"PRAGMA user_version = {schema.STORE_VERSION + 1}")
    before = (folder / STORE_NAME).read_bytes()
    store = store or open_store()
    store.save_settings(Settings(speed="fast"))
    store.clear_records()
    keep(store, game_of())
    assert (store.count_games(), store.load_settings().speed) == (1, "fast")
    store.close()
    [notice] = store.take_notices()
    assert notice.obstacle is Obstacle.NEWER_STORE
    assert [path.read_bytes() for path in folder.iterdir()] == [before]


def test_a_game_with_newer_rules_waits_for_that_release(folder, store):
    game_id = keep(store, game_of(moves=5))
    store.flush()
    sql(folder, """UPDATE games SET setup = replace(setup, '"joker"', '"weather":1,"joker"')""")
    before = (folder / STORE_NAME).read_bytes()
    assert (store.unfinished(), store.resume(game_id)) == ([], None)
    assert store.take_notices() == [GameProblem.NEWER_RULES]
    store.close()
    assert (folder / STORE_NAME).read_bytes() == before


# ---- Nowhere to save


def assert_played_on(report, games):
    assert (report["games"], report["muted"]) == (games, True)
    [notice] = report["notices"]
    assert "PokeWar keeps trying" in notice


@posix_only
@pytest.mark.parametrize("earlier_games", [0, 3])
def test_a_read_only_folder(earlier_games):
    with tempfile.TemporaryDirectory() as name:  # pytest's own folders admit no other user
        folder = Path(name)
        if earlier_games:
            filled(folder, earlier_games)
            (folder / STORE_NAME).chmod(0o444)
        before = [path.read_bytes() for path in folder.iterdir()]
        folder.chmod(0o555)
        with window("read_only", folder) as child:
            report = hear(child)
            assert child.wait() == 0
        folder.chmod(0o755)
        assert [path.read_bytes() for path in folder.iterdir()] == before
    assert_played_on(report, earlier_games + 31)
    assert "Permission denied" in report["export"]


@posix_only
@pytest.mark.parametrize("room", [0, 1000, 60_000])
def test_a_full_disk(folder, open_store, room):
    filled(folder, 3)
    with window("full_disk", folder, room, False) as child:
        report = hear(child)
        assert child.wait() == 0
    assert_played_on(report, 34)
    if room <= 1000:
        assert "could not be saved" in report["export"]
        assert not list(folder.glob("*.json"))
    store = open_store()
    assert 3 <= store.count_games() < 34
    assert all(store.load(summary.id) for summary in everything(store))
    assert store.take_notices() == []


@posix_only
@pytest.mark.parametrize("room", [0, 60_000])
def test_room_made_before_quitting_saves_everything_once(folder, open_store, room):
    filled(folder, 3)
    with window("full_disk", folder, room, True) as child:
        assert_played_on(hear(child), 34)
        assert child.wait() == 0
    store = open_store()
    assert (store.count_games(), store.unfinished()) == (34, [])


def test_a_file_in_the_folders_place(folder, open_store, monkeypatch):
    monkeypatch.setattr(writer, "TELL_AFTER", 0)
    folder.write_text("mine")
    store = open_store()
    assert store.resume(keep(store, game_of(moves=9)))
    assert store.take_notices() == [CannotSave(Obstacle.REFUSED, folder / STORE_NAME)]
    assert folder.read_text() == "mine"


# ---- Two windows


def test_two_processes_finish_the_same_saved_game(folder, store):
    game_id = keep(store, game_of(moves=6))
    store.flush()
    with (
        window("continue_game", folder, game_id, 100) as first,
        window("continue_game", folder, game_id, 200) as second,
    ):
        start_together((first, second))
        reports = hear(first), hear(second)
    assert reports[0]["record"] != reports[1]["record"]
    for report in reports:
        assert store.load(report["id"]).record.to_dict() == report["record"]
        assert report["notices"] == []
    assert (store.count_games(), store.unfinished()) == (22, [])
    assert is_sound(folder)


def test_two_processes_make_the_store_at_once(folder, open_store):
    with window("open_on_the_word", folder) as first, window("open_on_the_word", folder) as second:
        start_together((first, second))
        assert hear(first) == hear(second) == []
    assert open_store().count_games() == 2


def test_the_later_writer_continues_as_a_copy(store, open_store):
    other, game = open_store(), game_of(moves=6)
    slot = store.start(saved(game))
    original = slot.id
    store.flush()
    resumed, other_slot, _ = other.resume(original)
    other_game = play(Game.from_record(resumed.record), 3, seed=1)
    other_slot.save(saved(other_game), None)
    other.flush()
    slot.save(saved(play(game, 5, seed=2)), None)
    store.flush()
    assert other_slot.id == original != slot.id
    assert (store.load(original), store.load(slot.id)) == (saved(other_game), saved(game))


def test_a_window_that_only_looked_makes_no_copy(store, open_store):
    other, game = open_store(), game_of(moves=6)
    slot = store.start(saved(game))
    store.flush()
    resumed, other_slot, _ = other.resume(slot.id)
    slot.save(saved(play(game)), game.result)
    store.flush()
    other_slot.save(resumed, None)
    assert (other.count_games(), other.unfinished()) == (1, [])


def test_discarding_in_one_window_loses_no_result_of_the_other(store, open_store):
    other, game = open_store(), game_of("classic", moves=300)
    slot = store.start(saved(game))
    store.flush()
    other.discard(slot.id)
    assert other.unfinished() == []
    slot.save(saved(play(game)), game.result)
    store.flush()
    other.discard(slot.id)
    assert other.load(slot.id) == saved(game)
