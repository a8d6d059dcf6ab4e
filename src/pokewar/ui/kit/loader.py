"""A thread that makes pictures while the window goes on drawing.

The two threads share Python's interpreter lock. `pygame.image.load` and `pygame.transform` let go
of it while they work, so they cost the window nothing. `blit`, `fill`, `copy`, `convert`,
`pygame.draw` and fonts keep it, so code that may run here calls `give_way` between large ones.

A transform also locks its source, and blitting a locked surface is an error. So never transform,
on this thread, a picture that the window may be drawing: transform its `private_copy`.
"""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field

from pygame import Surface

from pokewar.ui.kit.cache import SurfaceCache

Make = Callable[[], Surface]

LONGEST_PAUSE = 0.02  # seconds; after this the loader carries on, even in the middle of a frame
_THREAD_NAME = "pokewar-art"
_between_frames = threading.Event()
_between_frames.set()


def _on_loader() -> bool:
    return threading.current_thread().name.startswith(_THREAD_NAME)


def give_way() -> None:
    """On the loader's thread, let a frame that is due be drawn first. Elsewhere, do nothing."""
    if _on_loader():
        time.sleep(0)  # hands over the interpreter lock, if the window is waiting for it
        _between_frames.wait(LONGEST_PAUSE)


@contextmanager
def right_of_way() -> Iterator[None]:
    """While this lasts, `give_way` holds the loader back."""
    _between_frames.clear()
    try:
        yield
    finally:
        _between_frames.set()


def private_copy(shared: Surface) -> Surface:
    """A copy of a cached picture that is safe to transform or draw on, on either thread."""
    give_way()
    copy = shared.copy()
    copy.set_alpha(255)  # the window may have been caught drawing it faded
    return copy


@dataclass
class _Job:
    key: Hashable
    make: Make
    urgent: bool
    wanted: bool = True
    result: Future[Surface] = field(default_factory=Future)


class Loader:
    """Fills a cache in the background: urgent pictures first, and otherwise in the order asked."""

    def __init__(self, cache: SurfaceCache) -> None:
        self._cache = cache
        self._thread = ThreadPoolExecutor(1, _THREAD_NAME)
        self._lock = threading.Lock()
        self._waiting: dict[Hashable, _Job] = {}
        self._running: _Job | None = None
        self._faults: list[Exception] = []

    def prepare(self, key: Hashable, make: Make, urgent: bool) -> bool:
        if self._cache.find(key):
            return True
        with self._lock:
            if job := self._waiting.get(key) or self._under_way(key):
                job.urgent |= urgent
            else:
                self._waiting[key] = _Job(key, make, urgent)
                self._thread.submit(self._run_next)
        return False

    def start(self, make: Make) -> Future[Surface]:
        """For a picture that is too large for the cache."""
        return self._thread.submit(make)

    def get(self, key: Hashable, make: Make) -> Surface:
        if picture := self._cache.find(key):
            return picture
        on_loader = _on_loader()
        with self._lock:
            self._waiting.pop(key, None)
            job = self._under_way(key)
        if job and not on_loader:
            _between_frames.set()
            return job.result.result()
        picture = self._cache.find(key) or make()
        with self._lock:
            if not on_loader or (self._running and self._running.wanted):
                self._cache.keep(key, picture)
        return picture

    def abandon(self, key: Hashable) -> None:
        with self._lock:
            self._waiting.pop(key, None)

    def collect(self, wait: bool) -> None:
        if wait:
            self._thread.submit(lambda: None).result()
        if self._faults:
            raise self._faults.pop(0)

    def forget(self) -> None:
        with self._lock:
            self._waiting.clear()
            if self._running:
                self._running.wanted = False
            self._cache.clear()

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _under_way(self, key: Hashable) -> _Job | None:
        job = self._running
        return job if job and job.wanted and job.key == key else None

    def _run_next(self) -> None:
        give_way()
        with self._lock:
            if not self._waiting:
                return
            job = self._running = max(self._waiting.values(), key=lambda job: job.urgent)
            del self._waiting[job.key]
        try:
            job.result.set_result(self.get(job.key, job.make))
        except Exception as fault:
            job.result.set_exception(fault)
            if job.wanted:
                self._faults.append(fault)
        finally:
            self._running = None
