"""Setting a damaged store aside, and carrying its games over to a new one.

The damaged file's name says how far that has got: "salvaging" until the new store has committed
its games, and "damaged" afterwards. So a kill or a full disk only postpones the rest.
"""

from __future__ import annotations

import json
import time
from contextlib import suppress
from dataclasses import astuple, replace
from itertools import count
from pathlib import Path
from sqlite3 import Connection, IntegrityError

from pokewar.storage import feats, games, schema
from pokewar.storage.damaged_file import DamagedFile
from pokewar.storage.notices import SalvageCount
from pokewar.storage.saved import NewerRules

_WAITING, _DONE = "-salvaging-", "-damaged-"
_RECEIPT = "salvaged:"  # starts the name of a setting that says what came out of one file


def set_aside(store: Path) -> None:
    """Give the file an unused name beside its old one. That takes no room on the disk."""
    stem = f"{store.stem}{_WAITING}{time.strftime('%Y-%m-%d')}"
    names = (store.with_stem(f"{stem}-{number}") for number in count(1))
    _rename(store, next(name for name in names if not (name.exists() or _done(name).exists())))


def waiting(store: Path) -> list[Path]:
    """The files that were set aside, and whose games are not known to be in the store yet."""
    return sorted(store.parent.glob(f"{store.stem}{_WAITING}*{store.suffix}"))


def mark_done(damaged: Path) -> Path:
    with suppress(FileNotFoundError):  # another window was quicker
        _rename(damaged, _done(damaged))
    return _done(damaged)


def _done(damaged: Path) -> Path:
    return damaged.with_name(damaged.name.replace(_WAITING, _DONE))


def _rename(file: Path, target: Path) -> None:
    file.rename(target)
    with suppress(FileNotFoundError):  # a journal belongs with its file
        Path(f"{file}-journal").rename(f"{target}-journal")


def copy_once(damaged: Path, db: Connection) -> SalvageCount:
    """Copy what is readable of every table into `db`, without changing the damaged file.

    A receipt goes into the same transaction, so that a second call cannot bring back games that
    the player has deleted since the first.
    """
    receipt = _RECEIPT + damaged.name
    if row := db.execute("SELECT value FROM settings WHERE name = ?", (receipt,)).fetchone():
        with suppress(ValueError, TypeError):
            return SalvageCount(*json.loads(row[0]))
    with DamagedFile(damaged) as source:
        for table, columns in schema.columns(db).items():
            insert = f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(columns))})"
            for values in source.rows(table):
                its_receipt = table == "settings" and str(values[0]).startswith(_RECEIPT)
                if len(values) == len(columns) and not its_receipt:
                    with suppress(IntegrityError):
                        db.execute(insert, values)
        tally = _count_games(db, source.row_ids["games"], "games" not in source.read_whole)
    feats.adopt_old_puzzles(db)  # the damaged file may be in format 1
    tally = replace(
        tally,
        runs=db.execute("SELECT count(*) FROM runs WHERE NOT unreadable").fetchone()[0],
        trophies=db.execute("SELECT count(*) FROM feats WHERE kind = 'trophy'").fetchone()[0],
    )
    db.execute(
        "INSERT OR REPLACE INTO settings VALUES (?, ?)", (receipt, json.dumps(astuple(tally)))
    )
    return tally


def _count_games(db: Connection, ids: set[int], maybe_more_lost: bool) -> SalvageCount:
    """Check each game that the damaged file mentions, and hide those that are of no use."""
    orphans = db.execute("SELECT game FROM moves WHERE game NOT IN (SELECT id FROM games)")
    whole = result_only = lost = 0
    for game_id in ids | {row[0] for row in orphans}:
        found = games.row_and_moves(game_id, db)
        if found is None:
            lost += 1
            continue
        row, parts = found
        if row["unreadable"] == 1:
            continue  # the player was told of this one before
        try:
            with suppress(NewerRules):
                games.listed_game(row)
            usable = not row["unreadable"]
        except games.BAD_ROW:
            usable = False
        if usable and sum(len(str(part).split()) for part in parts) == row["move_count"]:
            whole += 1
        elif usable and row["reason"] is not None:
            result_only += 1
        else:
            lost += 1
            games.mark_unreadable(game_id, db)
    return SalvageCount(whole, result_only, lost, maybe_more_lost)
