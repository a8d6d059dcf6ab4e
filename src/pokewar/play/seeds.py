"""Where each new match gets its luck."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random, SystemRandom
from typing import NamedTuple

from pokewar.engine.game import SEEDS


class Seeds(NamedTuple):
    deal: int
    cpu: int  # apart, because a CPU that knew the deal's seed would know the cards


def seeds(first: int | None) -> Iterator[Seeds]:
    """One for each match. `first` fixes the first deal, and through it all that follow."""
    rng = SystemRandom() if first is None else Random(f"pokewar {first}")
    if first is not None:
        yield Seeds(first, int(rng.random() * SEEDS))
    while True:
        yield Seeds(int(rng.random() * SEEDS), int(rng.random() * SEEDS))
