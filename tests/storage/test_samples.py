"""Files in format 1, which every release must open whole. Add samples; never remake these."""

import shutil

import pytest

from pokewar.engine import Game, Reason, Result
from pokewar.storage.replays import read_replay
from pokewar.storage.saved import Player
from pokewar.storage.settings import Settings
from pokewar.system.paths import STORE_NAME
from tests.storage.support import SAM, SAMPLES, play, saved

RESULTS = {  # in the order they were played
    "quick": Result(0, 21, Reason.PRIZES),
    "full-called": Result(0, 19, Reason.CALLED),
    "classic": Result(0, 166, Reason.OUT_OF_CARDS),
    "resigned": Result(1, 4, Reason.RESIGNED),
    "fixed-deal": Result(None, 1, Reason.OUT_OF_CARDS),
    "unfinished": None,
}


def sample(name):
    return read_replay(SAMPLES / f"replay-1-{name}.json")


@pytest.fixture
def store(folder, open_store):
    folder.mkdir()
    shutil.copyfile(SAMPLES / "store-1.sqlite3", folder / STORE_NAME)
    return open_store()


@pytest.mark.parametrize("name", RESULTS)
def test_a_sample_replay_ends_as_it_did(name):
    assert Game.from_record(sample(name).record).result == RESULTS[name]


def test_a_sample_replay_keeps_what_goes_with_the_moves():
    game = sample("full-called")
    assert game.players == (SAM, Player("Zoë", coached=True))
    assert (game.first_player, game.series, game.call_offered) == (1, (1, 2), True)


def test_the_sample_store_opens_whole(store):
    summaries = (store.unfinished() + store.past_games(0, 99))[::-1]
    assert [summary.result for summary in summaries] == list(RESULTS.values())
    assert [store.load(summary.id) for summary in summaries] == list(map(sample, RESULTS))
    assert store.load_settings() == Settings(
        music_volume=0.25, speed="fast", window_size=(1280, 720), names=("Zoë", "Sam"), hints=False
    )
    records = store.records("zoë")
    assert (records.overall.games, records.overall.draws, records.coached_games) == (5, 1, 1)
    assert (records.overall.wins, records.coach_wins) == (2, 0)
    assert store.take_notices() == []


def test_the_sample_stores_game_can_be_finished(store):
    resumed, slot, game = store.resume(store.unfinished()[0].id)
    game = play(game)
    slot.save(saved(game, resumed.players), game.result)
    assert (store.count_games(), store.unfinished()) == (6, [])
