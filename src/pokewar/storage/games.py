"""Stored games: their rows, and the lists made from them."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from sqlite3 import Connection, Row

from pokewar.engine import Move, Reason, Result
from pokewar.storage.names import clean_name, name_key
from pokewar.storage.playthrough import Playthrough
from pokewar.storage.saved import DEFAULT_NAMES, ListedGame, SavedGame

MOVES_PER_ROW = 256  # so that saving one move rewrites only the last row

# What a row with the wrong contents raises on its way to becoming a game.
BAD_ROW = (ValueError, TypeError, OverflowError, OSError, RecursionError)

UNFINISHED = "reason IS NULL AND NOT unreadable"
FINISHED = """reason IS NOT NULL AND NOT unreadable
    AND (:mode IS NULL OR mode = :mode) AND (:person IS NULL OR :person IN (person0, person1))"""


def matching(player: str | None, mode: str | None) -> dict[str, object]:
    """The values for FINISHED."""
    return {"person": None if player is None else name_key(player), "mode": mode}


# ---- Writing


def random_id() -> int:
    """Random, so that a row has its id before anything is written, whatever other windows do."""
    return int.from_bytes(os.urandom(8)) >> 1  # SQLite's integers are signed


def columns(saved: SavedGame, playthrough: Playthrough, result: Result | None) -> dict[str, object]:
    """What the games table says about a game."""
    setup = replace(saved, record=replace(saved.record, moves=()))
    values: dict[str, object] = {
        "setup": setup_text(setup.to_dict()),
        "move_count": len(saved.record.moves),
        "mode": saved.record.rules.mode,
        "rounds": result.rounds if result else playthrough.game.view(0).round,
        "wars": playthrough.wars,
        "winner": result and result.winner,
        "reason": result and result.reason.value,
    }
    for seat, player in enumerate(saved.players):
        name = clean_name(player.name, DEFAULT_NAMES[seat])
        values |= {
            f"name{seat}": name,
            f"person{seat}": name_key(name) if player.cpu is None else None,
            f"cpu{seat}": player.cpu,
            f"coached{seat}": player.coached or player.coach_decided,
            f"wars{seat}": playthrough.wars_won[seat],
            f"haul{seat}": playthrough.biggest_haul[seat],
        }
    return values


def setup_text(setup: object) -> str:
    return json.dumps(setup, separators=(",", ":"))


def put(db: Connection, values: dict[str, object]) -> None:
    """Write a game's row, as the newest revision in the store."""
    db.execute(
        f"""INSERT OR REPLACE INTO games (revision, {", ".join(values)}) VALUES (
            (SELECT coalesce(max(revision), 0) + 1 FROM games), {", ".join("?" * len(values))})""",
        tuple(values.values()),
    )


def put_moves(db: Connection, game_id: int, moves: tuple[Move, ...], stored: int) -> None:
    """Write a game's moves, of which the first `stored` are there already."""
    first = stored // MOVES_PER_ROW
    kept = db.execute("SELECT count(*) FROM moves WHERE game = ? AND part < ?", (game_id, first))
    if kept.fetchone()[0] != first:  # some were lost with a damaged store
        first = 0
    db.execute("DELETE FROM moves WHERE game = ? AND part >= ?", (game_id, first))
    for start in range(first * MOVES_PER_ROW, len(moves), MOVES_PER_ROW):
        text = " ".join(map(str, moves[start : start + MOVES_PER_ROW]))
        db.execute("INSERT INTO moves VALUES (?, ?, ?)", (game_id, start // MOVES_PER_ROW, text))


def mark_unreadable(game_id: int, db: Connection) -> None:
    db.execute("UPDATE games SET unreadable = 1 WHERE id = ?", (game_id,))


def delete_unfinished(game_id: int, db: Connection) -> None:
    if db.execute("DELETE FROM games WHERE id = ? AND reason IS NULL", (game_id,)).rowcount:
        db.execute("DELETE FROM moves WHERE game = ?", (game_id,))


def delete_finished(db: Connection) -> None:
    db.execute("DELETE FROM moves WHERE game IN (SELECT id FROM games WHERE reason IS NOT NULL)")
    db.execute("DELETE FROM games WHERE reason IS NOT NULL")


# ---- Reading


def row_of(game_id: int, db: Connection) -> Row | None:
    row: Row | None = db.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
    return row


def row_and_moves(game_id: int, db: Connection) -> tuple[Row, list[str]] | None:
    row = row_of(game_id, db)
    parts = db.execute("SELECT moves FROM moves WHERE game = ? ORDER BY part", (game_id,))
    return None if row is None else (row, [part[0] for part in parts])


def latest(player: str, limit: int, db: Connection) -> list[SavedGame]:
    query = f"SELECT id FROM games WHERE {FINISHED} ORDER BY revision DESC LIMIT :limit"
    found = []
    for (game_id,) in db.execute(query, matching(player, None) | {"limit": limit}).fetchall():
        with suppress(*BAD_ROW):
            if stored := row_and_moves(game_id, db):
                found.append(saved_game(*stored))
    return found


def saved_game(row: Row, parts: list[str]) -> SavedGame:
    setup = SavedGame.from_dict(json.loads(row["setup"]))
    moves = tuple(map(Move.parse, " ".join(parts).split()))
    if len(moves) != row["move_count"]:
        raise ValueError(f"it has {len(moves)} of its {row['move_count']} moves")
    return replace(setup, record=replace(setup.record, moves=moves))


def listed_game(row: Row) -> ListedGame:
    setup = SavedGame.from_dict(json.loads(row["setup"]))
    rounds, wars, winner, reason = row["rounds"], row["wars"], row["winner"], row["reason"]
    if type(rounds) is not int or type(wars) is not int or winner not in (0, 1, None):
        raise ValueError("its rounds, wars or winner make no sense")
    result = None if reason is None else Result(winner, rounds, Reason(reason))
    when = datetime.fromtimestamp(row["saved_at"], UTC).astimezone()
    return ListedGame(row["id"], when, setup.players, setup.record.rules, rounds, result, wars)
