"""Slow work on a thread of its own, so that the window goes on drawing."""

from __future__ import annotations

from collections.abc import Callable
from threading import Event, Thread
from typing import Generic, TypeVar

from pokewar.storage.database import Unavailable
from pokewar.storage.notices import Obstacle

T = TypeVar("T")
RETRY = 0.2  # seconds


class Pending(Generic[T]):
    """An answer on its way. While the store is unavailable, the work is tried again and again."""

    _answer: T

    def __init__(self, work: Callable[[], T]) -> None:
        self.done = False
        self.obstacle: Obstacle | None = None  # what stopped the last attempt
        self._bug: Exception | None = None
        self._tried, self._cancelled = Event(), Event()
        self._thread = Thread(target=self._run, args=(work,), name="pokewar-read", daemon=True)
        self._thread.start()

    def wait(self, seconds: float) -> None:
        """Until the first attempt ends, at the longest."""
        self._tried.wait(seconds)

    def join(self, seconds: float) -> None:
        """Wait through as many attempts as fit in this time."""
        self._thread.join(seconds)

    def result(self) -> T:
        """Only once `done`. It raises whatever the work raised."""
        if self._bug:
            raise self._bug
        return self._answer

    def cancel(self) -> None:
        """Make no more attempts."""
        self._cancelled.set()

    def _run(self, work: Callable[[], T]) -> None:
        while True:
            try:
                self._answer = work()
            except Unavailable as fault:
                self.obstacle = fault.obstacle
                self._tried.set()
                if self._cancelled.wait(RETRY):
                    return
                continue
            except Exception as bug:
                self._bug = bug
            self.done, self.obstacle = True, None
            self._tried.set()
            return
