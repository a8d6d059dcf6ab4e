"""League runs. Each is a record of plain values, which only `league` can interpret."""

from __future__ import annotations

import json
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from sqlite3 import Connection, Row
from typing import Any

from pokewar.storage import feats
from pokewar.storage.feats import Feat
from pokewar.storage.games import random_id
from pokewar.storage.names import clean_name, name_key
from pokewar.storage.saved import DEFAULT_NAMES
from pokewar.storage.writer import Writer

_NEWEST_FIRST = "ORDER BY revision DESC"


@dataclass(frozen=True, slots=True)
class StoredRun:
    id: int
    name: str  # its player's, which follows a rename as no name inside the record can
    when: datetime  # of the last move, in local time
    record: dict[str, Any]


class RunSlot:
    """The place in the store of one run. Get one from `Store.start_run` or `Store.resume_run`."""

    def __init__(self, writer: Writer, name: str, resumed: StoredRun | None = None) -> None:
        self._writer = writer
        self._name = clean_name(name, DEFAULT_NAMES[0])
        self._id = resumed.id if resumed else random_id()
        self._resumed_at = self._latest = _text(resumed.record) if resumed else None
        self._earned: frozenset[Feat] = frozenset()
        self._signature = random_id()
        self._open = True

    @property
    def id(self) -> int:
        """The run's id. It changes if another window plays on first, and this becomes a copy."""
        return self._id

    def save(
        self, record: Mapping[str, Any], *, over: bool = False, earned: Iterable[Feat] = ()
    ) -> None:
        """Queue the run for writing and return. Once it is `over`, later saves are ignored.

        What it has `earned` goes into the same commit, so a kill cannot part the two.
        """
        text, earned = _text(record), self._earned.union(earned)
        if self._open and (over or (text, earned) != (self._latest, self._earned)):
            self._latest, self._earned, self._open = text, earned, not over
            self._writer.submit(self, partial(self._write, text, over, earned, time.time()))

    def abandon(self) -> None:
        """Ignore later saves, so that a deleted run does not come back."""
        self._open = False

    def _write(
        self, text: str, over: bool, earned: frozenset[Feat], when: float, db: Connection
    ) -> None:
        row = db.execute("SELECT * FROM runs WHERE id = ?", (self._id,)).fetchone()
        if row:
            self._name = clean_name(str(row["name"]), self._name)  # it may have been renamed
            if row["writer"] != self._signature and row["record"] != self._resumed_at:
                self._id = random_id()  # that run is another window's now
        db.execute(
            """INSERT OR REPLACE INTO runs
                (revision, id, writer, saved_at, name, person, past, record)
            VALUES ((SELECT coalesce(max(revision), 0) + 1 FROM runs), ?, ?, ?, ?, ?, ?, ?)""",
            (self._id, self._signature, when, self._name, name_key(self._name), over, text),
        )
        _keep_one_in_progress(self._name, db)
        feats.grant(self._name, earned, db)


def _text(record: Mapping[str, Any]) -> str:
    return json.dumps(record, separators=(",", ":"))


def _keep_one_in_progress(name: str, db: Connection) -> None:
    """The one saved last. Any other joins the past runs as it stands."""
    theirs = "person = :person AND NOT past AND NOT unreadable"
    db.execute(
        f"""UPDATE runs SET past = 1
        WHERE {theirs} AND id != (SELECT id FROM runs WHERE {theirs} {_NEWEST_FIRST})""",
        {"person": name_key(name)},
    )


def rows(name: str, past: bool, offset: int, limit: int, db: Connection) -> list[Row]:
    query = f"""SELECT * FROM runs WHERE person = ? AND past = ? AND NOT unreadable
        {_NEWEST_FIRST} LIMIT ? OFFSET ?"""
    return db.execute(query, (name_key(name), past, limit, offset)).fetchall()


def stored_run(row: Row) -> StoredRun:
    record = json.loads(row["record"])
    if not isinstance(record, dict):
        raise ValueError("its record is not a set of named values")
    when = datetime.fromtimestamp(row["saved_at"], UTC).astimezone()
    return StoredRun(row["id"], clean_name(str(row["name"]), "?"), when, record)


def count(name: str, db: Connection) -> tuple[int, int]:
    """How many there are, and how many of them are in progress."""
    query = """SELECT count(*), count(CASE WHEN NOT past THEN 1 END)
        FROM runs WHERE person = ? AND NOT unreadable"""
    every, in_progress = db.execute(query, (name_key(name),)).fetchone()
    return every, in_progress


def runners(db: Connection) -> list[str]:
    """Everyone who has one, most recent first, as they last spelled their name."""
    query = """SELECT name, max(revision) AS latest FROM runs WHERE NOT unreadable
        GROUP BY person ORDER BY latest DESC"""
    return [clean_name(str(name), "?") for name, _ in db.execute(query)]


def mark_unreadable(run_id: int, db: Connection) -> None:
    db.execute("UPDATE runs SET unreadable = 1 WHERE id = ?", (run_id,))


def rename(old: str, new: str, db: Connection) -> None:
    values = (new, name_key(new), name_key(old))
    db.execute("UPDATE runs SET name = ?, person = ? WHERE person = ?", values)
    _keep_one_in_progress(new, db)


def remove(name: str, db: Connection) -> None:
    db.execute("DELETE FROM runs WHERE person = ?", (name_key(name),))
