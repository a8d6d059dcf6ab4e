"""Easing, and scripts that unfold over time."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

Script = Iterator[float]  # does something, then yields the seconds to wait


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def ease_out(share: float) -> float:
    return 1 - (1 - clamp(share)) ** 3


def ease_in_out(share: float) -> float:
    share = clamp(share)
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    """Arrives a little too far and comes back, as a thing that lands does."""
    left = clamp(share) - 1
    return 1 + left * left * (2.7 * left + 1.7)


def approach(value: float, target: float, step: float) -> float:
    return value + clamp(target - value, -step, step)


class Timeline:
    """Runs scripts one after another.

    >>> def script():
    ...     yield 0.5
    ...     print("later")
    >>> timeline = Timeline()
    >>> timeline.add(script())
    >>> timeline.advance(0.4)
    >>> timeline.advance(0.2)
    later
    """

    def __init__(self) -> None:
        self._scripts: deque[Script] = deque()
        self._wait = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    def add(self, script: Script) -> None:
        self._scripts.append(script)

    def advance(self, seconds: float) -> None:
        self._wait -= seconds
        while self._scripts and self._wait <= 0:
            pause = next(self._scripts[0], None)
            if pause is None:
                self._scripts.popleft()
            else:
                self._wait += pause
        if not self._scripts:
            self._wait = 0.0

    def finish(self) -> None:
        self.advance(float("inf"))
