"""Files in each format, which every release must open whole. Add samples; never remake these."""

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


@pytest.fixture(params=[1, 2])
def store(request, folder, open_store):
    """Both have the same games and settings."""
    folder.mkdir()
    shutil.copyfile(SAMPLES / f"store-{request.param}.sqlite3", folder / STORE_NAME)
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


@pytest.mark.parametrize("store", [2], indirect=True)
def test_the_format_2_sample_keeps_its_runs_and_feats(store):
    [past], current = store.past_runs("zoë"), store.run_in_progress("zoë")
    assert (past.name, past.record["seed"], current.record["day"]) == ("Zoë", 7, "2030-01-31")
    assert dict(store.feats("Zoë")) == {
        "tier": "1", "cleared_with": "AH", "beaten": "marlo", "caught": "2S", "evolved": "7H",
        "won_with": "KH", "game_won": "quick", "trophy": "crowned",
    }  # fmt: skip
    assert (store.people(), store.solved_puzzles("Ann")) == (["Zoë", "Sam", "Ann"], {"crew"})


def test_the_sample_stores_game_can_be_finished(store):
    resumed, slot, game = store.resume(store.unfinished()[0].id)
    game = play(game)
    slot.save(saved(game, resumed.players), game.result)
    assert (store.count_games(), store.unfinished()) == (6, [])
