from functools import partial

import pytest

from pokewar.cpu import make_cpu
from pokewar.engine import Rules
from pokewar.play.simulation import Contest, Outcome, summarise, wilson
from tools.cpu.benchmark import Cell, play

ROOKIE = partial(make_cpu, "rookie")


def test_seats_alternate():
    seats = []

    class Spy:
        def __init__(self, seed):
            seats.append(set())

        def choose(self, view):
            seats[-1].add(view.seat)
            return view.choices[0]

    list(Contest(Rules("quick"), (Spy, ROOKIE), seed=1, max_rounds=3).outcomes(4))
    assert seats == [{0}, {1}, {0}, {1}]


@pytest.mark.parametrize("mode", ["full", "quick", "classic"])
def test_a_game_is_called_after_exactly_the_last_round(mode):
    outcomes = Contest(Rules(mode), (ROOKIE, ROOKIE), seed=1, max_rounds=4).outcomes(5)
    assert {(outcome.rounds, outcome.called) for outcome in outcomes} == {(4, True)}


def test_a_summary_counts_a_draw_as_a_half():
    summary = summarise(
        [Outcome(0, 10, 1, False), Outcome(None, 20, 0, True), Outcome(0, 60, 5, False)]
    )
    assert (summary.wins, summary.draws, summary.called) == ((2, 0), 1, 1)
    assert summary.score == pytest.approx(2.5 / 3)
    assert (summary.mean_rounds, summary.median_rounds, summary.mean_wars) == (30, 20, 2)


def test_a_clean_sweep_still_has_an_interval():
    assert wilson(1.0, 10) == pytest.approx((0.7225, 1.0), abs=1e-4)


def test_the_panels_counter_is_a_real_threat_to_a_habit():
    cell = Cell("counter", "highest", Rules())
    assert summarise([play(cell, 1, number)[0] for number in range(10)]).score >= 0.8
