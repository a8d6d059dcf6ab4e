"""Positions from games between two Champions, with how each game ended."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from pokewar.cpu import make_cpu
from pokewar.engine import Rules, View
from pokewar.play.simulation import Contest

T = TypeVar("T")
CALLED_AFTER = 200  # rounds
CLASSIC_CALLED_AFTER = 5000

VARIANTS = {
    "full wipe": Rules(),
    "full steal": Rules(joker="steal"),
    "full wipe underdog": Rules(underdog=True),
    "full steal underdog": Rules(joker="steal", underdog=True),
    "quick": Rules(mode="quick"),
    "classic": Rules(mode="classic"),
}


def watched_game(
    rules: Rules, seed: int, look: Callable[[View], T], number: int
) -> tuple[list[T], float]:
    """What `look` makes of the first player's view before each round, and that player's score."""
    champion = partial(make_cpu, "champion")
    limit = CALLED_AFTER if rules.variant.has_hands else CLASSIC_CALLED_AFTER
    seen: list[T] = []
    match = Contest(rules, (champion, champion), seed, limit)
    winner = match.play(number, lambda game: seen.append(look(game.view(number % 2)))).winner
    return seen, 0.5 if winner is None else 1.0 - winner
