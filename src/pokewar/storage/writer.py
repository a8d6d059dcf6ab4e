"""The changes that wait to be written, and the thread that writes them."""

from __future__ import annotations

import atexit
import logging
import time
from collections.abc import Callable, Hashable
from functools import partial
from sqlite3 import Connection
from threading import Condition, RLock, Thread
from typing import TypeVar

from pokewar.storage.database import Database, Job, Unavailable
from pokewar.storage.notices import CannotSave, Notices, Obstacle, SavingBug
from pokewar.system.paths import log_path

T = TypeVar("T")
Jobs = dict[Hashable, Job]

# In seconds
REST = 0.015  # after a write, so that another window can get at the file
RETRY = 0.5  # after a write that failed
TELL_AFTER = 3.0  # a shorter obstacle passes without a word

_log = logging.getLogger(__name__)


class Writer:
    """Writes jobs in order, and keeps each until the file has it, however long that takes."""

    def __init__(self, database: Database, notices: Notices) -> None:
        self._database = database
        self._notices = notices
        self._using_file = RLock()  # held for long, so never taken by the drawing thread
        self._changed = Condition()  # held only for a moment; guards the next three
        self._waiting: Jobs = {}
        self._closing = False
        self._thread: Thread | None = None
        self._failing_since: float | None = None

    def submit(self, key: Hashable, job: Job) -> None:
        """The job replaces any with the same key that is still waiting."""
        with self._changed:
            self._waiting.pop(key, None)  # so that it goes to the back
            self._waiting[key] = job
            if self._thread is None:
                self._closing = False
                self._thread = Thread(target=self._work, name="pokewar-store", daemon=True)
                self._thread.start()
                atexit.register(self.close)
            self._changed.notify_all()

    def waiting(self) -> Jobs:
        with self._changed:
            return dict(self._waiting)

    def flush(self) -> Obstacle | None:
        """Try once to write every job so far, and say what stood in the way."""
        with self._using_file:
            try:
                self._write(self.waiting())
            except Unavailable as fault:
                now = time.monotonic()
                self._failing_since = self._failing_since or now
                if now - self._failing_since >= TELL_AFTER:
                    notice = CannotSave(fault.obstacle, self._database.path)
                    self._notices.post(notice, fault.__cause__)
                return fault.obstacle
            self._failing_since = None
            return None

    def read(self, query: Callable[[Connection], T]) -> T:
        """Ask the store, as it is with every job so far, written or not."""
        with self._using_file:
            if self.flush() is None:
                return self._database.read(query)
            return self._database.read(query, partial(_run_all, self.waiting()))

    def close(self) -> None:
        """End the thread, and try what is left once more."""
        with self._changed:
            thread, self._closing = self._thread, True
            self._changed.notify_all()
        if thread:
            thread.join()
            self._thread = None
            atexit.unregister(self.close)
        if obstacle := self.flush():
            _log.warning("%d changes were not saved: %s", len(self._waiting), obstacle.name)

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._closing)
                if self._closing:
                    return
            pause = RETRY if self.flush() else REST
            with self._changed:
                self._changed.wait_for(lambda: self._closing, pause)

    def _write(self, jobs: Jobs) -> None:
        """All in one transaction, unless one of them has a bug."""
        if not jobs:
            return
        try:
            self._database.write(partial(_run_all, jobs))
        except Unavailable:
            raise
        except Exception as fault:  # a bug, which must stop neither this thread nor other jobs
            if len(jobs) > 1:
                for key, job in jobs.items():
                    self._write({key: job})
                return
            _log.exception("Saving failed")
            self._notices.post(SavingBug(log_path()), repr(fault))
        with self._changed:
            for key, job in jobs.items():
                if self._waiting.get(key) is job:  # or else a newer one has taken its place
                    del self._waiting[key]


def _run_all(jobs: Jobs, db: Connection) -> None:
    for job in jobs.values():
        job(db)
