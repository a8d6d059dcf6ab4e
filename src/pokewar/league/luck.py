"""A run's luck. It uses `Random.random()` alone, whose numbers every Python keeps the same."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random
from typing import TypeVar

_T = TypeVar("_T")


def luck(seed: int, *purpose: str | int) -> Random:
    """A generator for one purpose, so that no draw shifts another or tells anything of it."""
    return Random(" ".join(map(str, ("league", seed, *purpose))))


def shuffled(items: Iterable[_T], rng: Random) -> list[_T]:
    return sorted(items, key=lambda _: rng.random())
