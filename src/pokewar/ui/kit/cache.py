"""Keeps drawn pictures for reuse, within a budget of memory."""

from __future__ import annotations

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

_P = ParamSpec("_P")


class SurfaceCache:
    """Drops the pictures unused for longest once it holds more than `budget` pixels.

    It keeps what this frame or the last one used even beyond the budget, because making that again
    for every frame would never end. Any thread may use it.
    """

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.pixels = 0
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self._lock = threading.RLock()
        self._frame = 0
        self._used_in: dict[Hashable, int] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept

    def find(self, key: Hashable) -> Surface | None:
        """The picture, if it is here. Finding it counts as a use."""
        with self._lock:
            surface = self._kept.get(key)
            if surface is not None:
                self._kept.move_to_end(key)
                self._used_in[key] = self._frame
            return surface

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self.find(key) or self.keep(key, make())

    def keep(self, key: Hashable, surface: Surface) -> Surface:
        with self._lock:
            self.drop(key)
            self._kept[key], self._used_in[key] = surface, self._frame
            self.pixels += surface.width * surface.height
            self._trim()
        return surface

    def end_frame(self) -> None:
        with self._lock:
            self._frame += 1
            self._trim()

    def _trim(self) -> None:
        while self.pixels > self.budget:
            oldest = next(iter(self._kept))
            if self._used_in[oldest] >= self._frame - 1:
                return
            self.drop(oldest)

    def drop(self, key: Hashable) -> None:
        with self._lock:
            if surface := self._kept.pop(key, None):
                del self._used_in[key]
                self.pixels -= surface.width * surface.height

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()
            self._used_in.clear()
            self.pixels = 0


DRAWN = SurfaceCache(budget=4_000_000)  # the canvas sets the budget to suit the window


def remembered(make: Callable[_P, Surface]) -> Callable[_P, Surface]:
    """Cache what `make` draws by its arguments. Callers share the result: never draw on it."""

    @wraps(make)
    def recall(*args: _P.args, **named: _P.kwargs) -> Surface:
        key = (make, args, *named.items())
        return DRAWN.find(key) or DRAWN.keep(key, make(*args, **named))

    return recall
