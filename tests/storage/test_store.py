import os
import subprocess
import sys
import threading
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from pokewar.engine import Game, Phase, Rules
from pokewar.storage import games
from pokewar.storage.database import Database
from pokewar.storage.notices import CannotSave, Notices, Obstacle
from pokewar.storage.replays import write_replay
from pokewar.storage.saved import Player
from pokewar.storage.store import Store
from pokewar.system.paths import STORE_NAME, data_folder, log_path
from pokewar.text.storage import notice
from tests.storage.support import RIVAL, SAM, ZOE, classic, game_of, keep, play, saved, sql
from tools.bench.storage import REGULAR, fill


def ids(listed):
    return [game.id for game in listed]


def test_the_folder_follows_pokewar_home(folder, monkeypatch):
    monkeypatch.setenv("POKEWAR_HOME", str(folder))
    Store().close()
    assert [path.name for path in folder.iterdir()] == ["pokewar.sqlite3"]
    assert log_path() == folder / "pokewar.log"
    monkeypatch.setenv("POKEWAR_HOME", "")
    assert data_folder().name == "PokeWar"


def test_importing_the_store_loads_nothing_heavy():
    code = "import sys, pokewar.storage.store; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pygame", "pokewar.cpu.evaluation", "platformdirs"} & set(loaded)


def test_a_game_resumes_in_the_middle_of_a_war(store, open_store):
    game = game_of("full", moves=0)
    while not (game.view(0).phase is Phase.STAKE and game.view(0).stakes):
        play(game, 1)
    players = replace(ZOE, coached=True), RIVAL
    extras = {"first_player": 1, "series": (2, 1), "call_offered": True}
    game_id = keep(store, game, players, **extras)
    store.close()
    resumed, _, replayed = open_store().resume(game_id)
    assert resumed == saved(game, players, **extras)
    assert replayed.view(0) == game.view(0)


@pytest.mark.parametrize("mode", ["full", "quick", "classic", "team"])
def test_every_move_is_saved(store, mode, monkeypatch):
    monkeypatch.setattr(games, "MOVES_PER_ROW", 4)
    game = game_of(mode, moves=0)
    slot = store.start(saved(game))
    for _ in range(14):
        slot.save(saved(play(game, 1)), None)
        assert store.load(slot.id) == saved(game)


def test_saves_neither_wait_for_the_disk_nor_pile_up(store, monkeypatch):
    writing, disk_ready, written = threading.Event(), threading.Event(), []
    put = games.put

    def slow_put(db, values):
        writing.set()
        disk_ready.wait(30)
        written.append(values["move_count"])
        put(db, values)

    monkeypatch.setattr(games, "put", slow_put)
    game = game_of("classic", moves=0)
    slot = store.start(saved(game))
    writing.wait(30)
    while game.waiting:
        slot.save(saved(play(game, 1)), game.result)
    assert written == []
    disk_ready.set()
    assert store.load(slot.id) == saved(game)
    assert written == [0, len(game.record.moves)]


def test_closing_ends_the_thread_and_a_late_save_still_works(store):
    before = set(threading.enumerate())
    keep(store, game_of())
    store.close()
    assert set(threading.enumerate()) <= before
    keep(store, game_of())
    assert store.count_games() == 2


def test_a_finished_game_counts_once(store):
    game = game_of(moves=5)
    early = saved(game)
    slot = store.start(early)
    play(game)
    for _ in range(3):
        slot.save(saved(game), game.result)
        store.flush()
    slot.save(early, None)
    assert (store.count_games(), store.unfinished(), store.resume(slot.id)) == (1, [], None)
    store.clear_records()
    slot.save(saved(game), game.result)
    assert store.count_games() == 0


def test_a_slot_can_be_given_different_moves(store):
    slot = store.start(saved(game_of("classic", moves=300)))
    store.flush()
    other = saved(game_of("full", moves=280, seed=2))
    slot.save(other, None)
    assert store.load(slot.id) == other


def test_unfinished_games_are_listed_by_their_last_move(store):
    game = game_of(moves=3)
    slot = store.start(saved(game))
    second = keep(store, game_of(moves=0))
    assert ids(store.unfinished()) == [second, slot.id]
    slot.save(saved(play(game, 1)), None)
    assert ids(store.unfinished()) == [slot.id, second]
    assert (store.count_games(), store.people()) == (0, [])


def test_a_discarded_game_stays_away(folder, store):
    game = game_of(moves=3)
    slot = store.start(saved(game))
    store.discard(slot.id)
    slot.save(saved(play(game, 1)), None)
    assert (store.unfinished(), store.resume(slot.id), store.load(slot.id)) == ([], None, None)
    assert sql(folder, "SELECT * FROM moves") == []
    assert store.take_notices() == []


def test_a_listed_game(store):
    game, players = classic("5H 2H KH", "5C 3C 4C"), (SAM, replace(ZOE, coached=True))
    keep(store, game, players)
    keep(store, game_of("classic", moves=0))
    [past], [current] = store.past_games(0, 5), store.unfinished()
    assert (past.players, past.rules, past.result) == (players, Rules("classic"), game.result)
    assert (past.rounds, past.wars, past.coached) == (1, 1, True)
    assert past.when <= current.when <= datetime.now(UTC)
    assert (current.rounds, current.result, current.coached) == (1, None, False)


def test_past_games_are_paged_and_filtered(store):
    quick = keep(store, game_of(), (ZOE, RIVAL))
    war = keep(store, game_of("classic"), (SAM, ZOE))
    last = keep(store, game_of(), (SAM, RIVAL))
    assert ids(store.past_games(0, 2)) == [last, war]
    assert ids(store.past_games(2, 2)) == [quick]
    assert ids(store.past_games(0, 9, player="ZOË")) == [war, quick]
    assert ids(store.past_games(0, 9, "sam", "quick")) == [last]
    assert [store.count_games(None, "quick"), store.count_games("Rival", None)] == [2, 0]


def test_clearing_keeps_unfinished_games_and_settings(folder, store):
    store.save_settings(replace(store.load_settings(), muted=True))
    keep(store, game_of())
    current = keep(store, game_of(moves=3))
    store.clear_records()
    later = keep(store, game_of())
    assert (ids(store.past_games(0, 9)), ids(store.unfinished())) == ([later], [current])
    assert store.load_settings().muted
    assert len(sql(folder, "SELECT * FROM moves")) == 2


@pytest.mark.parametrize("name", ["'); DROP TABLE games; --", "%s {0} <b>", "李小龍", "100%_"])
def test_a_name_stays_plain_text(store, name):
    game_id = keep(store, game_of(), (Player(name), RIVAL))
    assert store.people() == [store.load(game_id).players[0].name] == [name]
    assert store.count_games(name) == 1


def test_a_name_that_was_not_cleaned_is_saved_clean(store):
    keep(store, game_of(), (Player("A\ud800\0da"), Player("")))
    assert store.people() == ["Ada", "Player 2"]


@pytest.mark.parametrize("mode", ["full", "quick", "classic", "team"])
def test_a_resumed_game_is_replayed_once_and_plays_on_as_the_original(store, mode, monkeypatch):
    original = game_of(mode, moves=15)
    game_id = keep(store, original)
    store.flush()
    applied, apply = [], Game.apply
    monkeypatch.setattr(Game, "apply", lambda game, move: applied.append(move) or apply(game, move))
    _, slot, game = store.resume(game_id)
    assert applied == list(original.record.moves)
    slot.save(saved(play(game, 60)), game.result)
    store.flush()
    play(original, 60)
    assert applied == list(original.record.moves)
    assert (game.view(0), game.view(1)) == (original.view(0), original.view(1))
    assert store.load(game_id) == saved(original)


def test_unfinished_games_are_counted_and_paged(store):
    assert not store.has_unfinished()
    newest_first = [keep(store, game_of(moves=1)) for _ in range(5)][::-1]
    assert (store.has_unfinished(), store.count_unfinished()) == (True, 5)
    assert ids(store.unfinished(2, 2)) == newest_first[2:4]


def test_a_slot_discards_its_own_game_but_not_another_windows(store, open_store):
    other, game = open_store(), game_of(moves=3)
    mine, shared = store.start(saved(game)), store.start(saved(game))
    store.flush()
    _, other_slot, other_game = other.resume(shared.id)
    other_slot.save(saved(play(other_game, 1)))
    other.flush()
    mine.discard()
    shared.discard()
    assert ids(store.unfinished()) == [shared.id]


def test_a_game_against_an_unknown_cpu_is_listed_and_left_untouched(folder, store):
    players = ZOE, Player("Edda", "edda")
    game_id = keep(store, game_of(moves=5), players)
    store.flush()
    before = (folder / STORE_NAME).read_bytes()
    assert store.unfinished()[0].players == store.resume(game_id).saved.players == players
    store.close()
    assert (folder / STORE_NAME).read_bytes() == before


def test_commits_ask_macos_to_empty_the_drives_cache(folder):
    database = Database(folder / STORE_NAME, Notices())
    assert database.read(lambda db: db.execute("PRAGMA fullfsync").fetchone()[0]) == 1


@pytest.mark.skipif(os.name != "posix", reason="a link stands in for Windows' redirection")
def test_paths_are_shown_as_a_file_manager_finds_them(tmp_path, monkeypatch):
    real, seeming = tmp_path / "real", tmp_path / "seeming"
    real.mkdir()
    seeming.symlink_to(real)
    monkeypatch.setenv("POKEWAR_HOME", str(seeming))
    assert log_path() == real / "pokewar.log"
    assert write_replay(saved(game_of()), seeming).parent == real
    assert str(real) in notice(CannotSave(Obstacle.DISK_FULL, seeming / STORE_NAME))


def test_the_benchmark_fills_a_store(folder, store):
    fill(folder, 12)
    assert store.records(REGULAR).overall.games == 12
