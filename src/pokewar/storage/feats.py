"""What each player has done for good: tiers cleared, creatures caught, trophies and the like.

A player has a feat or has not, so granting one twice changes nothing.
"""

from __future__ import annotations

import json
from collections.abc import Iterable
from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple

from pokewar.storage.names import clean_name, name_key

_OLD_PUZZLE_ROWS = "name GLOB 'solved:*:?*'"  # format 1 kept them among the settings


class FeatKind(StrEnum):
    """What a feat's item is."""

    TIER = "tier"  # cleared: its number
    CLEARED_WITH = "cleared_with"  # a trainer's code
    BEATEN = "beaten"  # an opponent's id
    CAUGHT = "caught"  # a creature's code
    EVOLVED = "evolved"  # the code of the creature that it became
    WON_WITH = "won_with"  # a creature's code
    GAME_WON = "game_won"  # a mode
    PUZZLE = "puzzle"  # solved: its id
    TROPHY = "trophy"  # its id


class Feat(NamedTuple):
    kind: FeatKind
    item: str


def grant(name: str, feats: Iterable[Feat], db: Connection) -> None:
    db.executemany(
        "INSERT OR IGNORE INTO feats (name, person, kind, item) VALUES (?, ?, ?, ?)",
        [(name, name_key(name), kind.value, item) for kind, item in sorted(feats)],
    )


def of(name: str, db: Connection) -> frozenset[Feat]:
    """Kinds that only a newer release knows are left out, and stay in the store."""
    query = "SELECT kind, CAST(item AS TEXT) FROM feats WHERE person = ? AND item IS NOT NULL"
    known = set(FeatKind)
    rows = db.execute(query, (name_key(name),))
    return frozenset(Feat(FeatKind(kind), item) for kind, item in rows if kind in known)


def items(feats: Iterable[Feat], kind: FeatKind) -> frozenset[str]:
    return frozenset(feat.item for feat in feats if feat.kind is kind)


def holders(db: Connection) -> list[str]:
    """Everyone who has one, most recent first, as they last spelled their name."""
    query = """SELECT name, person, max(rowid) AS latest FROM feats
        GROUP BY person ORDER BY latest DESC"""
    return [_spelling(name, person) for name, person, _ in db.execute(query) if person]


def rename(old: str, new: str, db: Connection) -> None:
    values = (new, name_key(new), name_key(old))
    db.execute("UPDATE OR REPLACE feats SET name = ?, person = ? WHERE person = ?", values)


def remove(name: str, db: Connection) -> None:
    db.execute("DELETE FROM feats WHERE person = ?", (name_key(name),))


def adopt_old_puzzles(db: Connection) -> None:
    """Turn format 1's settings `solved:PUZZLE:PERSON`, whose value is the name, into feats."""
    query = f"SELECT name, value FROM settings WHERE {_OLD_PUZZLE_ROWS} ORDER BY rowid"
    for setting, value in db.execute(query).fetchall():
        _prefix, puzzle, person = str(setting).split(":", 2)  # only a name may hold a colon
        try:
            name = json.loads(value)
        except (ValueError, TypeError, RecursionError):
            name = None
        grant(_spelling(name, person), [Feat(FeatKind.PUZZLE, puzzle)], db)
    db.execute(f"DELETE FROM settings WHERE {_OLD_PUZZLE_ROWS}")


def _spelling(name: object, person: object) -> str:
    """A damaged name costs only the capital letters."""
    sound = isinstance(name, str) and name_key(name) == person
    return clean_name(str(name if sound else person), "?")
