"""The one list of opponents. Their words are in `text/opponents.py` and `text/cast.py`."""

from __future__ import annotations

from functools import partial
from importlib import import_module
from typing import NamedTuple

from pokewar.cpu.opponents.seeded import Seeded, SlowStrategy, Strategy
from pokewar.cpu.team import habits


class Opponent(NamedTuple):
    id: str  # stored in saved games and settings, so it never changes
    figure: str  # the code of its sprite and portrait
    habit: habits.Habit | None = None  # only the League's cast have one
    work: int = 0  # how many clashes one of the cast looks through for a choice

    @property
    def strategy(self) -> Strategy:
        """`choose` in the module named after it, which is not loaded until it has to play.

        Habits are Team Battle's, so in any other game the cast play as Rival.
        """
        module = "rival" if self.habit else self.id
        choose: Strategy = import_module(f"pokewar.cpu.opponents.{module}").choose
        return choose

    @property
    def team_strategy(self) -> SlowStrategy:
        """Its habit, or else the function named after it among Team Battle's opponents."""
        if self.habit:
            play = import_module("pokewar.cpu.team.cast").play
            return partial(play, self.habit, self.work, self.figure)
        think: SlowStrategy = getattr(import_module("pokewar.cpu.team.opponents"), self.id)
        return think


OPPONENTS = {
    opponent.id: opponent
    for opponent in (
        # The levels, weakest first.
        Opponent("rookie", "rookie"),
        Opponent("rival", "rival"),
        Opponent("champion", "champion"),
        # The League's challengers.
        Opponent("marlo", "marlo", habits.starts_high_then_runs_low),
        Opponent("tuva", "tuva", habits.answers_highest),
        Opponent("osei", "osei", habits.leads_lowest),
        Opponent("wren", "wren", habits.starts_low),
        Opponent("dario", "dario", habits.high_in_odd_rounds_low_in_even),
        Opponent("noor", "noor", habits.answers_with_the_same_type),
        Opponent("gus", "gus", habits.low_until_behind),
        Opponent("zuri", "zuri", habits.climbs),
        # Its leaders, and their understudy.
        Opponent("kofi", "AH", habits.strikes_every_third_round),
        Opponent("isha", "AD", habits.answers_with_the_winning_type),
        Opponent("edda", "AS", habits.repeats_a_type),
        Opponent("jun", "AC", habits.mirrors_the_last_rank),
        Opponent("remy", "remy", habits.copies_the_last_type),
        # Its thieves.
        Opponent("filcher", "RJ", habits.leads_highest_answers_lowest),
        Opponent("magpilfer", "BJ", habits.always_lowest),
        # Its Champion, who shares a face with the level.
        Opponent("aurelia", "champion", habits.lowest_in_even_rounds, work=400),
    )
}
LEVELS = tuple(name for name, opponent in OPPONENTS.items() if not opponent.habit)
CAST = tuple(name for name, opponent in OPPONENTS.items() if opponent.habit)


def make_cpu(level: str, seed: int = 0) -> Seeded:
    """
    >>> make_cpu("boss", seed=1)
    Traceback (most recent call last):
    ValueError: there is no level 'boss': the levels are rookie, rival, champion
    """
    if level not in (*LEVELS, *CAST):
        raise ValueError(f"there is no level {level!r:.40}: the levels are {', '.join(LEVELS)}")
    if not isinstance(seed, int):
        raise ValueError(f"the seed must be a whole number, not {seed!r:.40}")
    return Seeded(OPPONENTS[level].strategy, int(seed), OPPONENTS[level].team_strategy)
