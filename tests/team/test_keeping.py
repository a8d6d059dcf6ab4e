"""Team Battles in the store, in replays and in `simulate`."""

import json

import pytest

from pokewar.engine import Game, Reason, Rules
from pokewar.storage.replays import read_replay, write_replay
from pokewar.storage.store import Store
from tests.engine.battles import played_out
from tests.storage.support import keep, play, saved
from tests.test_simulate import report, run

SIMULATE = "--mode team --cpus rookie rookie --games 30 --seed 1"


def test_a_replay_keeps_the_helping_hand(tmp_path):
    game = saved(play(Game(Rules("team", handicap=(0, 2)), 1)))
    path = write_replay(game, tmp_path)
    assert json.loads(path.read_bytes())["record"]["rules"]["handicap"] == [0, 2]
    assert read_replay(path) == game


def test_the_new_endings_count_in_the_records(tmp_path):
    games = [played_out("KH 2H", last, pad=False)[0] for last in ("KD 5D", "5D KD")]
    assert [game.result.reason for game in games] == [Reason.MAJORITY, Reason.LAST_ROUND]
    store = Store(tmp_path)
    try:
        for game in games:
            keep(store, game)
        store.flush()
        assert [past.result for past in store.past_games(0, 9)] == [g.result for g in games[::-1]]
        tally = store.records("Zoë").by_mode["team"]
        assert (tally.wins, tally.losses) == (1, 1)
    finally:
        store.close()


def test_a_helping_hand_follows_its_player_from_seat_to_seat(capsys):
    assert "handicap" not in report(SIMULATE, capsys)["rules"]
    first, second = (report(f"{SIMULATE} --handicap {pair}", capsys) for pair in ("3 0", "0 3"))
    assert first["rules"]["handicap"] == [3, 0]
    assert first["score"] > 0.8 > 0.2 > second["score"]
    assert run(f"{SIMULATE} --handicap 0 3") == 0
    assert capsys.readouterr().out.startswith("Team Battle, helping hand 0 and 3: 30 games")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--mode quick --handicap 1 0", "--handicap does not apply to --mode quick"),
        ("--mode team --handicap 1 1", "one seat 0 to 3 and the other 0"),
        ("--mode team --underdog", "--underdog does not apply to --mode team"),
    ],
)
def test_a_wrong_option_is_refused(line, message, capsys):
    assert run(line) == 2
    assert message in capsys.readouterr().err


def test_the_other_games_report_the_rules_of_release_1(capsys):
    rules = report("--mode classic --games 1", capsys)["rules"]
    assert list(rules) == ["mode", "joker", "underdog", "face_down", "reshuffle"]
