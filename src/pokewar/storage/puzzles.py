"""Who has solved which puzzles.

Each is a row of the settings table, `solved:PUZZLE:PERSON`, whose value is the name as it was
spelled. Release 1 keeps settings that it does not know, so the store's format stays the same.
"""

from __future__ import annotations

import json
from sqlite3 import Connection
from typing import NamedTuple

from pokewar.storage.names import clean_name, name_key

_PREFIX = "solved"


class _Row(NamedTuple):
    puzzle: str
    person: str  # the comparable form of the name
    name: str


def mark_solved(name: str, puzzle: str, db: Connection) -> None:
    values = (_setting(puzzle, name_key(name)), json.dumps(name))
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", values)


def solved_by(name: str, db: Connection) -> frozenset[str]:
    person = name_key(name)
    return frozenset(row.puzzle for row in _rows(db) if row.person == person)


def solvers(db: Connection) -> list[str]:
    """Everyone who has solved one, most recent first, as they last spelled their name."""
    names: dict[str, str] = {}
    for row in _rows(db):
        names.setdefault(row.person, row.name)
    return list(names.values())


def rename(old: str, new: str, db: Connection) -> None:
    solved = solved_by(old, db)
    remove(old, db)
    for puzzle in sorted(solved):
        mark_solved(new, puzzle, db)


def remove(name: str, db: Connection) -> None:
    for puzzle in solved_by(name, db):
        db.execute("DELETE FROM settings WHERE name = ?", (_setting(puzzle, name_key(name)),))


def _setting(puzzle: str, person: str) -> str:
    return f"{_PREFIX}:{puzzle}:{person}"


def _rows(db: Connection) -> list[_Row]:
    """Newest first. A name may hold a colon, but a puzzle's id may not."""
    query = "SELECT name, value FROM settings WHERE name GLOB ? ORDER BY rowid DESC"
    rows = []
    for setting, value in db.execute(query, (_setting("*", "?*"),)).fetchall():
        _prefix, puzzle, person = str(setting).split(":", 2)
        rows.append(_Row(puzzle, person, _spelling(value, person)))
    return rows


def _spelling(stored: str, person: str) -> str:
    """A damaged value costs only the capital letters."""
    try:
        name = clean_name(json.loads(stored), person)
    except (ValueError, TypeError, AttributeError, RecursionError):
        return person
    return name if name_key(name) == person else person
