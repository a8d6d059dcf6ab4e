"""Random choices built on `random()` alone, so that every Python makes the same ones."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TypeVar

_T = TypeVar("_T")


def pick(options: Sequence[_T], rng: Random) -> _T:
    return options[int(rng.random() * len(options))]


def pick_weighted(options: Sequence[_T], weights: Sequence[float], rng: Random) -> _T:
    point = rng.random() * sum(weights)
    for option, weight in zip(options, weights, strict=True):
        point -= weight
        if point < 0:
            return option
    return options[weights.index(max(weights))]  # rounding left the point just past the end
