"""The store's format. docs/storage.md describes each column."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import closing
from sqlite3 import Connection, connect

from pokewar.storage import feats

APPLICATION_ID = 0x506B5772  # "PkWr"

# Each row of these tables starts with a tag. An upgrade puts a new table wherever the file has
# room, so that is the only way for salvage to know its pages once the list of tables is lost.
TAGS = {"runs": "pokewar-run", "feats": "pokewar-feat"}

# Step n takes a store from format n to n + 1. Released steps never change: add another.
_STEPS: tuple[tuple[str | Callable[[Connection], None], ...], ...] = (
    (
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT)",
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY, revision INTEGER, writer INTEGER, saved_at REAL,
            unreadable INTEGER DEFAULT 0, setup TEXT, move_count INTEGER,
            mode TEXT, rounds INTEGER, wars INTEGER, winner INTEGER, reason TEXT,
            name0 TEXT, person0 TEXT, cpu0 TEXT, coached0 INTEGER, wars0 INTEGER, haul0 INTEGER,
            name1 TEXT, person1 TEXT, cpu1 TEXT, coached1 INTEGER, wars1 INTEGER, haul1 INTEGER
        )""",
        "CREATE TABLE moves (game INTEGER, part INTEGER, moves TEXT, PRIMARY KEY (game, part))",
        "CREATE INDEX games_in_order ON games (revision)",
        "CREATE INDEX unfinished_games ON games (revision) WHERE reason IS NULL",
    ),
    (
        f"""CREATE TABLE runs (
            tag TEXT DEFAULT '{TAGS["runs"]}', id INTEGER PRIMARY KEY, revision INTEGER,
            writer INTEGER, saved_at REAL, unreadable INTEGER DEFAULT 0,
            name TEXT, person TEXT, past INTEGER, record TEXT
        )""",
        f"""CREATE TABLE feats (
            tag TEXT DEFAULT '{TAGS["feats"]}', name TEXT, person TEXT, kind TEXT, item TEXT,
            PRIMARY KEY (person, kind, item)
        )""",
        feats.adopt_old_puzzles,
    ),
)
STORE_VERSION = len(_STEPS)


class NewerStore(Exception):
    """The file has a format that this release does not know."""


class NotAStore(Exception):
    """The file is a database, but not ours."""


def version(db: Connection) -> int:
    """The store's format, which is 0 for an empty file."""
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    if found > STORE_VERSION:
        raise NewerStore(f"format {found}; this release reads up to {STORE_VERSION}")
    ours = found > 0 and db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    has_tables = db.execute("SELECT 1 FROM sqlite_master").fetchone() is not None
    if ours != has_tables or (found and not ours):
        raise NotAStore("it does not hold PokeWar's tables")
    return found


def upgrade(db: Connection, to: int | None = None) -> None:
    """Bring the store to this release's format, inside the caller's transaction."""
    for number in range(version(db), STORE_VERSION if to is None else to):
        for change in _STEPS[number]:
            if isinstance(change, str):
                db.execute(change)
            else:
                change(db)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {number + 1}")


def empty_store(in_format: int | None = None) -> Connection:
    """A new store in memory, to compare others with."""
    db = connect(":memory:", isolation_level=None)
    upgrade(db, in_format)
    return db


def columns(db: Connection) -> dict[str, list[str]]:
    """The names of the columns, by table."""
    tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    query = "SELECT name FROM pragma_table_info(?)"
    return {table: [row[0] for row in db.execute(query, (table,))] for (table,) in tables}


def is_sound(db: Connection) -> bool:
    """Whether it has all our tables and passes SQLite's own check, which reads every page."""
    with closing(empty_store(version(db))) as model:
        found = columns(db)
        if any(found.get(table) != names for table, names in columns(model).items()):
            return False
    return bool(db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")
