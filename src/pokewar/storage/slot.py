"""The place in the store of one game that is being played."""

from __future__ import annotations

import time
from functools import partial
from sqlite3 import Connection, Row
from typing import NamedTuple

from pokewar.engine import Result
from pokewar.storage import games
from pokewar.storage.playthrough import Playthrough
from pokewar.storage.saved import SavedGame
from pokewar.storage.writer import Writer


class CheckedGame(NamedTuple):
    """A game as it was read from the store, and played through."""

    row: Row
    saved: SavedGame
    playthrough: Playthrough


class Slot:
    """Get one from `Store.start` or `Store.resume`."""

    def __init__(self, writer: Writer, resumed: CheckedGame | None = None) -> None:
        self._writer = writer
        self._id: int = resumed.row["id"] if resumed else games.random_id()
        self._latest = resumed.saved if resumed else None
        self._open = True
        # The rest belongs to whichever thread is writing.
        self._signature = games.random_id()
        self._resumed_at = _stamp(resumed.row) if resumed else None
        self._playthrough = resumed.playthrough if resumed else None
        self._only_grew = True

    @property
    def id(self) -> int:
        """The game's id. It changes if another window plays on first, and this becomes a copy."""
        return self._id

    def save(self, saved: SavedGame, result: Result | None = None) -> None:
        """Queue the game for writing and return. With a result, this is the slot's last save."""
        if self._open and (result or saved != self._latest):
            self._latest, self._open = saved, result is None
            self._writer.submit(self, partial(self._write, saved, result, time.time()))

    def abandon(self) -> None:
        """Ignore later saves, so that a discarded game does not come back."""
        self._open = False

    def discard(self) -> None:
        """Delete this slot's game, unless it is finished or another window has played on in it."""
        self.abandon()
        self._writer.submit((self, "discard"), self._delete)

    def _delete(self, db: Connection) -> None:
        if not self._taken_over(games.row_of(self._id, db)):
            games.delete_unfinished(self._id, db)

    def _taken_over(self, row: Row | None) -> bool:
        return bool(row and row["writer"] != self._signature and _stamp(row) != self._resumed_at)

    def _write(self, saved: SavedGame, result: Result | None, when: float, db: Connection) -> None:
        playthrough = self._catch_up(saved)
        row = games.row_of(self._id, db)
        if self._taken_over(row):
            self._id, row = games.random_id(), None  # that game is another window's now
        values = games.columns(saved, playthrough, result or playthrough.game.result)
        games.put(db, {"id": self._id, "writer": self._signature, "saved_at": when, **values})
        stored = row["move_count"] if row and self._only_grew else 0
        games.put_moves(db, self._id, saved.record.moves, stored if type(stored) is int else 0)

    def _catch_up(self, saved: SavedGame) -> Playthrough:
        playthrough, only_grew = self._playthrough, self._only_grew
        self._playthrough, self._only_grew = None, False  # in case a move turns out to be illegal
        if playthrough and playthrough.leads_to(saved.record):
            playthrough.advance(saved.record)
        else:
            only_grew = only_grew and playthrough is None
            playthrough = Playthrough(saved.record)
        self._playthrough, self._only_grew = playthrough, only_grew
        return playthrough


def _stamp(row: Row) -> tuple[object, ...]:
    """Changes whenever anyone plays on in a stored game."""
    return row["writer"], row["move_count"], row["reason"]
