"""The mood that a figure is being drawn in."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum
from typing import TypeVar

T = TypeVar("T")


class Mood(Enum):
    CALM = "calm"
    BLINK = "blink"
    HURT = "hurt"
    JOY = "joy"


# Held here, not passed down, so that every helper between a figure and its eyes need not know.
_mood = ContextVar("mood", default=Mood.CALM)


@contextmanager
def feeling(mood: Mood) -> Iterator[None]:
    """Faces drawn inside this block show the mood."""
    token = _mood.set(mood)
    try:
        yield
    finally:
        _mood.reset(token)


def mood() -> Mood:
    return _mood.get()


def by_mood(calm: T, *, hurt: T | None = None, joy: T | None = None) -> T:
    """The value for the present mood. A blink, and any mood left out, is as `calm`."""
    chosen = {Mood.HURT: hurt, Mood.JOY: joy}.get(mood())
    return calm if chosen is None else chosen
