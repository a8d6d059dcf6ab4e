import os
import pickle
import subprocess
import sys

import pytest

from pokewar.cards import Card
from pokewar.cpu import LEVELS, make_cpu, win_chance
from pokewar.engine import Game, Phase, Rules
from pokewar.text.opponents import NAMES_AND_DESCRIPTIONS
from tests.cpu.games import HOUSE_RULES, cards, dealt, play, turns, varied_games


def test_an_unknown_level_or_a_bad_seed_is_named():
    with pytest.raises(ValueError, match=r"no level 'expert'.*rookie, rival, champion"):
        make_cpu("expert", 1)
    with pytest.raises(ValueError, match="seed must be a whole number"):
        make_cpu("rival", "one")


@pytest.mark.parametrize("wrong", [None, "4H", 0, Game(seed=1), Game(seed=1).view])
def test_what_is_not_a_view_is_named(wrong):
    for call in (make_cpu("champion").choose, win_chance):
        with pytest.raises(ValueError, match=r"must be a View, such as game\.view\(0\), not "):
            call(wrong)


@pytest.mark.parametrize("wrong", [None, 2, ["rival"], "Rival"])
def test_what_is_not_a_level_is_named(wrong):
    with pytest.raises(ValueError, match="the levels are rookie, rival, champion"):
        make_cpu(wrong)


def test_every_opponent_has_a_name_and_a_description():
    assert tuple(NAMES_AND_DESCRIPTIONS) == LEVELS


def test_a_seat_that_owes_nothing_cannot_choose():
    with pytest.raises(ValueError, match="owes no choice"):
        make_cpu("rival", 1).choose(Game(seed=1).view(1))
    with pytest.raises(ValueError, match="Classic War"):
        make_cpu("rival", 1).choose(Game(Rules("classic"), 1).view(0))


@pytest.mark.parametrize("rules", HOUSE_RULES, ids=repr)
def test_every_level_chooses_legally_in_every_position(rules):
    for game in varied_games(rules):
        for seat in turns(game, seed=1, rounds=25):
            view = game.view(seat)
            assert all(make_cpu(level, 1).choose(view) in view.choices for level in LEVELS)


CHOOSE_ELSEWHERE = """
import pickle, sys
from pokewar.cpu import LEVELS, make_cpu
views = pickle.load(sys.stdin.buffer)
print(*(make_cpu(level, 5).choose(view) for view in views for level in LEVELS))
"""


def test_another_process_that_joins_late_chooses_the_same():
    views, chosen = [], []
    for mode in ("full", "quick"):
        game = Game(Rules(mode), seed=4)
        for seat in turns(game, seed=4, rounds=30):
            views.append(game.view(seat))
            chosen.append([make_cpu(level, 5).choose(views[-1]).code for level in LEVELS])
    answer = subprocess.run(
        [sys.executable, "-c", CHOOSE_ELSEWHERE],
        input=pickle.dumps(views[::-3]),
        env=os.environ | {"PYTHONHASHSEED": "99"},
        capture_output=True,
        check=True,
    )
    assert answer.stdout.decode().split() == [code for codes in chosen[::-3] for code in codes]


@pytest.mark.parametrize("level", LEVELS)
def test_who_moves_first_changes_no_choice(level):
    histories = []
    for end in (0, -1):
        game = Game(Rules("quick"), seed=2)
        while game.waiting:
            seat = game.waiting[end]
            game.step(seat, make_cpu(level, seat).choose(game.view(seat)))
        histories.append(game.view(0).history)
    assert histories[0] == histories[1]


@pytest.mark.parametrize("level", ["rival", "champion"])
class TestGoodSense:
    def test_trainers(self, level):
        game = Game(seed=1)
        assert make_cpu(level, 1).choose(game.view(0)) is Card.parse("AS")
        game.step(0, Card.parse("AH"))
        assert make_cpu(level, 1).choose(game.view(1)) is Card.parse("AC")

    def test_a_war_is_staked_with_junk_and_fought_with_the_best(self, level):
        game = dealt("8D 2H 3H 4H 9H KS", "8S 5D 6C 7D TC JD", "AC AH", mode="quick")
        play(game, "8D", "8S")
        while game.view(0).stakes_owed[0]:
            game.step(0, make_cpu(level, 1).choose(game.view(0)))
        assert set(game.view(0).stakes) == set(cards("2H 3H 4H"))
        while game.view(1).phase is Phase.STAKE:
            game.step(1, game.view(1).hand[0])
        assert make_cpu(level, 1).choose(game.view(0)) is Card.parse("KS")

    def test_a_hopeless_war_is_wiped(self, level):
        game = dealt("8D 2H 3H 4H 5H RJ", "8S 9D 9C TD KC KD", "AC AH", mode="quick")
        play(game, "8D 2H 3H 4H", "8S 9D 9C TD")
        assert make_cpu(level, 1).choose(game.view(0)).is_joker
