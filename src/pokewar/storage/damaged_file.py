"""Reads the rows that are left in a damaged store, without changing the file."""

from __future__ import annotations

import sqlite3
from collections import defaultdict
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from functools import partial
from os import SEEK_END
from pathlib import Path
from sqlite3 import Connection
from typing import Any, BinaryIO, NamedTuple, Self

from pokewar.storage import schema

Values = tuple[Any, ...]

# SQLite's message may quote undecodable bytes, and a damaged length may be enormous.
_FAULTS = (sqlite3.Error, ValueError, MemoryError)
_FIRST_ID, _LAST_ID = -(2**63), 2**63 - 1
_EMPTY_HALVINGS = 8  # how finely an unreadable stretch of ids is searched for readable pages
_SIGNS_OF_A_STORE = (b'"record":{"version":', *(tag.encode() for tag in schema.TAGS.values()))

# From sqlite.org/fileformat.html
_HEADER_SIZE = 100
_PAGE_COUNT = slice(28, 32)  # in the header; 0 means "go by the size of the file"
_PAGE_OF_ROWS = 13  # the first byte of a table's leaf page


class _IndexEntry(NamedTuple):
    row_id: int
    column: str
    value: object


class DamagedFile:
    def __init__(self, path: Path) -> None:
        """An OSError means that the file cannot be read now, and says nothing of its contents."""
        self.row_ids: defaultdict[str, set[int]] = defaultdict(set)  # by table, readable or not
        self.read_whole: set[str] = set()  # the tables in which `rows` met no fault
        self._path, self._db = path, _open_best(path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._db.close()

    def rows(self, table: str) -> Iterator[Values]:
        """Every row that can be found. Some may come twice."""
        if table in _tables(self._db):
            yield from self._from_table(table)
        if table in schema.TAGS and table not in self.read_whole:
            yield from self._from_tagged_pages(table)

    def _from_table(self, table: str) -> Iterator[Values]:
        """A scan stops at the first bad page, so look on every side of it, and in the indexes."""
        seen = self.row_ids[table]
        stretches = [(_FIRST_ID, _LAST_ID, 0)]
        self.read_whole.add(table)
        while stretches:
            low, high, empty_halvings = stretches.pop()
            before = len(seen)
            gap = yield from self._from_both_ends(table, low, high)
            if gap:
                self.read_whole.discard(table)
                empty_halvings = 0 if len(seen) > before else empty_halvings + 1
                if gap[0] < gap[1] and empty_halvings < _EMPTY_HALVINGS:
                    middle = sum(gap) // 2
                    stretches += [(gap[0], middle, empty_halvings)]
                    stretches += [(middle + 1, gap[1], empty_halvings)]
        if table not in self.read_whole:
            missing = {entry for entry in self._index_entries(table) if entry.row_id not in seen}
            seen.update(entry.row_id for entry in missing)
            yield from self._from_loose_pages(table, missing)

    def _from_both_ends(
        self, table: str, low: int, high: int
    ) -> Generator[Values, None, tuple[int, int] | None]:
        """Yield the rows with ids in this range, and return the part that cannot be reached."""
        for order in ("ASC", "DESC"):
            # One row at a time, as a cursor that meets a fault drops the row before it too.
            query = f"""SELECT rowid, * FROM {table} WHERE rowid BETWEEN ? AND ?
                ORDER BY rowid {order} LIMIT 1"""
            while low <= high:
                try:
                    row = self._db.execute(query, (low, high)).fetchone()
                except _FAULTS:
                    break
                if row is None:
                    return None
                if not low <= row[0] <= high:
                    break
                low, high = (row[0] + 1, high) if order == "ASC" else (low, row[0] - 1)
                self.row_ids[table].add(row[0])
                yield row[1:]
        return (low, high) if low <= high else None

    def _index_entries(self, table: str) -> set[_IndexEntry]:
        db = self._db
        first_columns = _readable(
            db,
            """SELECT info.name FROM pragma_index_list(?) AS list, pragma_index_info(list.name) info
            WHERE info.seqno = 0""",
            table,
        )
        query = 'SELECT rowid, "{0}" FROM {1} ORDER BY "{0}" {2}'
        return {
            _IndexEntry(row_id, column, value)
            for (column,) in first_columns
            for order in ("ASC", "DESC")
            for row_id, value in _readable(db, query.format(column, table, order))
            if isinstance(row_id, int)
        }

    def _from_loose_pages(self, table: str, missing: set[_IndexEntry]) -> Iterator[Values]:
        """Rows on sound pages that SQLite cannot reach, as the page that points to them is bad.

        Each page of rows is put into an empty store, as if it were the whole table. Only rows
        that match an index count, which leaves out other tables' rows and outdated copies.
        """
        with closing(schema.empty_store()) as model, self._path.open("rb") as file:
            if not missing or not hasattr(model, "serialize"):  # SQLite before 3.36
                return
            names, size = schema.columns(model)[table], _page_size(model)
            indexed = {entry.column for entry in missing}.intersection(names)
            root = model.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,))
            start, host = (root.fetchone()[0] - 1) * size, bytearray(model.serialize())
            for page in _pages(file, size):
                if page[0] != _PAGE_OF_ROWS:
                    continue
                host[start : start + size] = page
                model.deserialize(host)
                for row_id, *values in _readable(_lenient(model), f"SELECT rowid, * FROM {table}"):
                    if any(
                        _IndexEntry(row_id, column, values[names.index(column)]) in missing
                        for column in indexed
                    ):
                        yield tuple(values)

    def _from_tagged_pages(self, table: str) -> Iterator[Values]:
        """Rows that start with the table's tag, on any page.

        Each page with the tag on it becomes the whole of the only table, in a copy of the file.
        The copy keeps the other pages, as a long row goes on in them.
        """
        tag = schema.TAGS[table]
        with closing(schema.empty_store()) as model:
            query = "SELECT sql FROM sqlite_master WHERE name = ?"
            (create,), size = model.execute(query, (table,)).fetchone(), _page_size(model)
        with closing(sqlite3.connect(":memory:")) as copy, self._path.open("rb") as file:
            if not hasattr(copy, "serialize"):  # SQLite before 3.36
                return
            copy.execute(create)
            beginning, pages = copy.serialize(), list(_pages(file, size))
            host = bytearray().join(pages)
            host[: len(beginning)] = beginning
            host[_PAGE_COUNT] = bytes(4)
            for page in pages:
                if page[0] == _PAGE_OF_ROWS and tag.encode() in page:
                    host[size : 2 * size] = page
                    copy.deserialize(host)
                    yield from (row for row in _each_row(_lenient(copy), table) if row[0] == tag)


def _each_row(db: Connection, table: str) -> Iterator[Values]:
    """One at a time, so that a row whose end is lost costs no other."""
    for (row_id,) in _readable(db, f"SELECT rowid FROM {table} NOT INDEXED"):
        yield from _readable(db, f"SELECT * FROM {table} WHERE rowid = ?", row_id)


def _pages(file: BinaryIO, size: int) -> Iterator[bytes]:
    """Whole pages. What is cut off, or lies on a bad part of the disk, reads as zeros."""
    for start in range(0, file.seek(0, SEEK_END), size):
        page = b""
        with suppress(OSError):
            file.seek(start)
            page = file.read(size)
        yield page.ljust(size, b"\0")


def _page_size(db: Connection) -> int:
    return int(db.execute("PRAGMA page_size").fetchone()[0])


def _readable(db: Connection, query: str, *values: object) -> list[Values]:
    """As many rows as come before the first fault."""
    rows: list[Values] = []
    with suppress(*_FAULTS):
        rows.extend(db.execute(query, values))
    return rows


def _tables(db: Connection) -> dict[str, list[str]]:
    try:
        return schema.columns(db)
    except _FAULTS:
        return {}


def _open_best(path: Path) -> Connection:
    """The file as it is. If our tables do not show in that, a copy with a sound beginning.

    That is format 1's, as only its tables are in the same places in every store.
    """
    with path.open("rb") as file, closing(schema.empty_store(1)) as model:
        wanted = schema.columns(model).items()
        try:
            best = _lenient(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True))
        except sqlite3.Error as fault:
            raise OSError(f"{path} could not be opened") from fault

        def tables_found(db: Connection) -> int:
            found = _tables(db)
            return sum(found.get(table) == columns for table, columns in wanted)

        if tables_found(best) == len(wanted) or not hasattr(model, "serialize"):  # SQLite < 3.36
            return best
        contents = bytearray().join(_pages(file, _page_size(model)))
        if not any(sign in contents for sign in _SIGNS_OF_A_STORE):
            return best  # it may be another program's database
        sound = model.serialize()
        for length in (_HEADER_SIZE, _page_size(model)):  # the first page lists the tables
            contents[:length] = sound[:length]
            contents[_PAGE_COUNT] = bytes(4)
            copy = sqlite3.connect(":memory:")
            copy.deserialize(contents)
            if tables_found(_lenient(copy)) > tables_found(best):
                best, copy = copy, best
            copy.close()
        return best


def _lenient(db: Connection) -> Connection:
    db.text_factory = partial(str, encoding="utf-8", errors="replace")
    _readable(db, "PRAGMA writable_schema = ON")  # makes SQLite read a file that is cut short
    return db
