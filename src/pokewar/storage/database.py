"""The SQLite file, and what to do when it fails."""

from __future__ import annotations

import errno
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from pokewar.storage import salvage, schema
from pokewar.storage.notices import CannotSave, Notices, Obstacle, Salvaged, SalvagePostponed

T = TypeVar("T")
Job = Callable[[Connection], object]  # a change to the store; it may be run more than once
BUSY_TIMEOUT = 0.25  # seconds that one attempt waits for another program's transaction

_FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError, schema.NewerStore, schema.NotAStore)
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_OBSTACLES = {
    sqlite3.SQLITE_BUSY: Obstacle.LOCKED,
    sqlite3.SQLITE_PROTOCOL: Obstacle.LOCKED,
    sqlite3.SQLITE_FULL: Obstacle.DISK_FULL,
    sqlite3.SQLITE_READONLY: Obstacle.REFUSED,
    sqlite3.SQLITE_CANTOPEN: Obstacle.REFUSED,
    sqlite3.SQLITE_PERM: Obstacle.REFUSED,
    sqlite3.SQLITE_IOERR: Obstacle.REFUSED,
}


class Unavailable(Exception):
    """The work was not done, but may succeed later."""

    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__(obstacle)
        self.obstacle = obstacle


class Database:
    """Runs work in transactions, for one thread at a time.

    Each transaction opens the file anew, and nothing is remembered between them. That is cheap,
    and it means that a lock may lift, or another window replace the file, at any time.
    """

    def __init__(self, path: Path, notices: Notices) -> None:
        self.path = path
        self._notices = notices

    def write(self, job: Job) -> None:
        """Do it whole, or not at all and raise Unavailable."""
        self._on_mended_file(job, write=True)

    def read(self, query: Callable[[Connection], T], unwritten: Job | None = None) -> T:
        """The answer as it will be once `unwritten` is written. It may raise Unavailable."""
        if unwritten is None:
            try:
                return self._on_mended_file(query, write=False)
            except Unavailable as fault:
                if fault.obstacle is Obstacle.LOCKED:
                    raise

        def catch_up_and_ask(db: Connection) -> T:
            if unwritten:
                unwritten(db)
            return query(db)

        return self._on_copy(catch_up_and_ask)

    # ---- The file

    def _on_mended_file(self, work: Callable[[Connection], T], write: bool) -> T:
        """A damaged file is set aside, and the work is run again on a new one."""
        may_set_aside = True
        while True:
            identity = self._identity()
            try:
                return self._on_file(work, write)
            except _FAULTS as fault:
                if obstacle := _obstacle(fault):
                    if obstacle is Obstacle.NEWER_STORE:
                        self._notices.post(CannotSave(obstacle, self.path), fault)
                    raise Unavailable(obstacle) from fault
                replaced = identity is not None and identity != self._identity()
                if not replaced and not self._is_damage(fault):
                    raise  # a mistake in our own SQL, for which the store must not suffer
                if not may_set_aside:  # a new file is damaged too, so the disk is at fault
                    raise Unavailable(Obstacle.REFUSED) from fault
                if not replaced:  # or else another window has seen to it
                    self._set_aside()
                may_set_aside = False

    def _on_file(self, work: Callable[[Connection], T], write: bool) -> T:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        for damaged in salvage.waiting(self.path):
            self._finish_salvage(damaged)
        with closing(_connect(self.path)) as db:
            return _transact(db, work, write)

    def _identity(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None

    # ---- Damage

    def _is_damage(self, fault: Exception) -> bool:
        """A missing column or a broken constraint may be the file's fault or ours, so look."""
        if _is_plain_damage(fault):
            return True
        try:
            with closing(_connect(self.path)) as db:
                return not schema.is_sound(db)
        except _FAULTS as second:
            if obstacle := _obstacle(second):
                raise Unavailable(obstacle) from second
            return True

    def _set_aside(self) -> None:
        try:
            salvage.set_aside(self.path)
        except FileNotFoundError:
            pass  # another window was quicker
        except OSError as refusal:
            self._notices.post(SalvagePostponed(self.path), refusal)
            raise Unavailable(Obstacle.REFUSED) from refusal

    def _finish_salvage(self, damaged: Path) -> None:
        try:
            with closing(_connect(self.path)) as db:
                count = _transact(db, partial(salvage.copy_once, damaged), write=True)
        except _FAULTS as fault:
            if _obstacle(fault) in (Obstacle.DISK_FULL, Obstacle.REFUSED):
                self._notices.post(SalvagePostponed(damaged), fault)
            raise
        with suppress(OSError):  # the next transaction tries again
            damaged = salvage.mark_done(damaged)
        self._notices.post(Salvaged(damaged, count), "the file was damaged")

    # ---- A copy in memory, for reading while the file cannot be written

    def _on_copy(self, work: Callable[[Connection], T]) -> T:
        try:
            return self._in_memory(work, self._copy_file)
        except _FAULTS as fault:
            if obstacle := _obstacle(fault):
                raise Unavailable(obstacle) from fault
            if not self._is_damage(fault):
                raise
        try:
            return self._in_memory(work, self._salvage_file)
        except OSError as fault:
            raise Unavailable(Obstacle.REFUSED) from fault

    def _in_memory(self, work: Callable[[Connection], T], fill: Job) -> T:
        with closing(_connect(":memory:")) as copy:
            fill(copy)
            for damaged in salvage.waiting(self.path):
                _transact(copy, partial(salvage.copy_once, damaged), write=True)
            return _transact(copy, work, write=True)

    def _copy_file(self, copy: Connection) -> None:
        if self.path.is_file():
            with suppress(schema.NewerStore), closing(_connect(self.path)) as db:
                db.execute("BEGIN")
                schema.version(db)  # takes the read lock, for which `backup` would wait for ever
                db.backup(copy)

    def _salvage_file(self, copy: Connection) -> None:
        _transact(copy, partial(salvage.copy_once, self.path), write=True)


def _code(fault: Exception) -> int:
    """SQLite's result code, without its extended part."""
    return getattr(fault, "sqlite_errorcode", 0) & 0xFF


def _obstacle(fault: Exception) -> Obstacle | None:
    if isinstance(fault, schema.NewerStore):
        return Obstacle.NEWER_STORE
    if isinstance(fault, OSError):
        return Obstacle.DISK_FULL if fault.errno == errno.ENOSPC else Obstacle.REFUSED
    return _OBSTACLES.get(_code(fault))


def _is_plain_damage(fault: Exception) -> bool:
    return _code(fault) in _DAMAGE_CODES or isinstance(fault, schema.NotAStore)


def _connect(path: Path | str) -> Connection:
    db = sqlite3.connect(path, timeout=BUSY_TIMEOUT, isolation_level=None)
    db.row_factory = sqlite3.Row
    db.text_factory = partial(str, encoding="utf-8", errors="replace")  # one bad byte, one bad row
    return db


def _transact(db: Connection, work: Callable[[Connection], T], write: bool) -> T:
    db.execute("PRAGMA synchronous = EXTRA")  # a commit survives a power cut
    db.execute("PRAGMA fullfsync = ON")  # on macOS too, where fsync stops at the drive's cache
    db.execute("PRAGMA secure_delete = ON")  # or salvage could find deleted runs on unused pages
    with db:
        db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        if schema.version(db) < schema.STORE_VERSION:
            db.execute("ROLLBACK")  # two readers that both turned into writers would deadlock
            db.execute("BEGIN IMMEDIATE")
            schema.upgrade(db)
        return work(db)
