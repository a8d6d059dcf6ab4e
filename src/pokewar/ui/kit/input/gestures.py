"""Tells one click or swipe from the next.

pygame's events carry no time. All we know is that one happened between the last look at the
input and this one, which after a slow frame is a long stretch. So an event continues a gesture
whenever it *could* have come soon enough: a doubt costs a click, and never plays a second card.
"""

from __future__ import annotations

import math
from typing import NamedTuple

from pokewar.ui.kit.input.intents import OFF_STAGE
from pokewar.ui.kit.theme import Point

CLICK_SECONDS, CLICK_REACH = 0.35, 12  # a press this soon and this near continues the gesture
MOST_PRESSES = 3  # a triple click is one gesture; a fourth press starts another
SWIPE_SECONDS = 0.2  # a trackpad reports far more often than this, even as it coasts to a stop


class Span(NamedTuple):
    """The stretch of time in which a frame's events happened."""

    earliest: float
    latest: float


class Clicks:
    def __init__(self) -> None:
        self._presses = 0
        self._last, self._where = -math.inf, OFF_STAGE

    def repeats(self, at: Point, when: Span) -> bool:
        """Note a press. True if it is the second or third of its gesture."""
        soon = when.earliest - self._last < CLICK_SECONDS
        follows = soon and math.dist(at, self._where) < CLICK_REACH
        self._presses = self._presses % MOST_PRESSES + 1 if follows else 1
        self._last, self._where = when.latest, at
        return self._presses > 1


class Swipes:
    def __init__(self) -> None:
        self._last = -math.inf
        self._way = 0  # that this swipe has scrolled; 0 until it has come to a whole row

    def repeats(self, rows: int, when: Span) -> bool:
        """Note a turn of the wheel. True if this swipe has already scrolled that way."""
        if when.earliest - self._last >= SWIPE_SECONDS:
            self._way = 0
        self._last = when.latest
        repeat = rows * self._way > 0
        self._way = rows or self._way
        return repeat
