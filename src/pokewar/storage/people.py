"""The people in the store: listing, renaming, merging and removing them."""

from __future__ import annotations

import json
from sqlite3 import Connection
from typing import NamedTuple

from pokewar.storage import feats, games, runs
from pokewar.storage.feats import FeatKind
from pokewar.storage.names import clean_name, name_key

FORMER_PLAYER = "Former player"  # stands for a removed person in other people's games

# Beside max(), SQLite takes `name` from the row that has the maximum: the latest spelling.
_PEOPLE = f"""
    SELECT name, max(turn) AS latest FROM (
        SELECT name0 AS name, person0 AS who, 2 * revision + 1 AS turn
        FROM games WHERE {games.FINISHED} AND person0 IS NOT NULL
        UNION ALL SELECT name1, person1, 2 * revision
        FROM games WHERE {games.FINISHED} AND person1 IS NOT NULL
    ) GROUP BY who ORDER BY latest DESC"""

_THEIRS = ":person IN (person0, person1)"
_SHARED = "reason IS NOT NULL AND person0 != person1"  # NULL, so not true, against a CPU


class GamesOf(NamedTuple):
    """One person's games, sorted by what removing that person does to them."""

    alone: int  # finished, and in nobody else's records: deleted
    shared: int  # finished against another person: kept for that person
    unfinished: int  # deleted
    puzzles: int = 0  # solved: forgotten
    trophies: int = 0  # forgotten
    runs: int = 0  # deleted
    runs_in_progress: int = 0  # of those


def names(db: Connection) -> list[str]:
    rows = db.execute(_PEOPLE, games.matching(None, None))
    played = [clean_name(str(row["name"]), "?") for row in rows]
    spellings: dict[str, str] = {}
    for name in played + runs.runners(db) + feats.holders(db):
        spellings.setdefault(name_key(name), name)
    return list(spellings.values())


def games_of(name: str, db: Connection) -> GamesOf:
    query = f"""SELECT count(*), count(reason), count(CASE WHEN {_SHARED} THEN 1 END)
        FROM games WHERE {_THEIRS} AND NOT unreadable"""
    every, finished, shared = db.execute(query, {"person": name_key(name)}).fetchone()
    theirs = feats.of(name, db)
    puzzles, trophies = (
        len(feats.items(theirs, kind)) for kind in (FeatKind.PUZZLE, FeatKind.TROPHY)
    )
    return GamesOf(
        finished - shared, shared, every - finished, puzzles, trophies, *runs.count(name, db)
    )


def rename(old: str, new: str, db: Connection) -> None:
    """If someone is called `new` already, the two become one."""
    new = clean_name(new, old)
    _replace(db, name_key(old), new, name_key(new))
    runs.rename(old, new, db)
    feats.rename(old, new, db)


def remove(name: str, db: Connection) -> None:
    person = {"person": name_key(name)}
    doomed = f"{_THEIRS} AND ({_SHARED}) IS NOT 1"
    db.execute(f"DELETE FROM moves WHERE game IN (SELECT id FROM games WHERE {doomed})", person)
    db.execute(f"DELETE FROM games WHERE {doomed}", person)
    _replace(db, name_key(name), FORMER_PLAYER, None)
    runs.remove(name, db)
    feats.remove(name, db)


def forget_progress(db: Connection) -> None:
    """Everyone's runs and feats."""
    db.execute("DELETE FROM runs")
    db.execute("DELETE FROM feats")


def _replace(db: Connection, person: str, name: str, new_person: str | None) -> None:
    """It leaves `revision` alone, so that the games keep their order and streaks stay true."""
    db.create_function("with_name", 3, _with_name)
    for seat in (0, 1):
        db.execute(
            f"""UPDATE games SET name{seat} = :name, person{seat} = :new_person,
                setup = with_name(CAST(setup AS BLOB), {seat}, :name)
            WHERE person{seat} = :person""",
            {"name": name, "new_person": new_person, "person": person},
        )


def _with_name(stored: bytes | None, seat: int, name: str) -> str:
    """Edits the JSON in place, which keeps whatever a newer release has added to it."""
    text = (stored or b"").decode(errors="replace")
    try:
        setup = json.loads(text)
        setup["players"][seat]["name"] = name
    except (*games.BAD_ROW, LookupError):
        return text
    return games.setup_text(setup)
