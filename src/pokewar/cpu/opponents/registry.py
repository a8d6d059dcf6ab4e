"""The one list of opponents. Their names and descriptions are in `text/opponents.py`."""

from __future__ import annotations

from importlib import import_module
from typing import NamedTuple

from pokewar.cards import Card
from pokewar.cpu.opponents.seeded import Seeded, SlowStrategy, Strategy


class Opponent(NamedTuple):
    id: str  # stored in saved games and settings, so it never changes
    emblem: Card  # the card whose figure stands for it

    @property
    def strategy(self) -> Strategy:
        """`choose` in the module named after it, which is not loaded until it has to play."""
        choose: Strategy = import_module(f"pokewar.cpu.opponents.{self.id}").choose
        return choose

    @property
    def team_strategy(self) -> SlowStrategy:
        """The function named after it, among Team Battle's opponents."""
        think: SlowStrategy = getattr(import_module("pokewar.cpu.team.opponents"), self.id)
        return think


OPPONENTS = {
    opponent.id: opponent
    for opponent in (  # weakest first
        Opponent("rookie", Card.parse("2H")),
        Opponent("rival", Card.parse("7H")),
        Opponent("champion", Card.parse("KH")),
    )
}
LEVELS = tuple(OPPONENTS)


def make_cpu(level: str, seed: int = 0) -> Seeded:
    """
    >>> make_cpu("boss", seed=1)
    Traceback (most recent call last):
    ValueError: there is no level 'boss': the levels are rookie, rival, champion
    """
    if level not in LEVELS:
        raise ValueError(f"there is no level {level!r:.40}: the levels are {', '.join(LEVELS)}")
    if not isinstance(seed, int):
        raise ValueError(f"the seed must be a whole number, not {seed!r:.40}")
    return Seeded(OPPONENTS[level].strategy, int(seed), OPPONENTS[level].team_strategy)
