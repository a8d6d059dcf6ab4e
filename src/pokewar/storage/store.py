"""Everything the game remembers, behind methods that never raise for a storage fault."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from sqlite3 import Connection, Row
from typing import Self, TypeVar
from weakref import WeakSet

from pokewar.storage import games, records, settings
from pokewar.storage.database import Database, Unavailable
from pokewar.storage.notices import Notices
from pokewar.storage.progress import Progress
from pokewar.storage.records import PlayerRecords
from pokewar.storage.saved import SavedGame, Summary
from pokewar.storage.settings import Settings
from pokewar.storage.slot import Resumed, Slot
from pokewar.storage.writer import Writer
from pokewar.system.paths import STORE_NAME, data_folder

T = TypeVar("T")


class Store:
    """Writes return at once and happen in the background; reads wait for earlier writes.

    Use it from one thread. Faults become sentences for the player: see `take_notices`.
    """

    def __init__(self, folder: Path | str | None = None) -> None:
        self.folder = data_folder() if folder is None else Path(folder).absolute()
        self._notices = Notices()
        self._database = Database(self.folder / STORE_NAME, self._notices)
        self._writer = Writer(self._database, self._notices)
        self._slots: WeakSet[Slot] = WeakSet()
        self._settings = Settings()  # as last loaded or saved, to tell what has changed
        self.load_settings()  # which also finds a damaged or newer store before play begins

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def take_notices(self) -> list[str]:
        """What the player has not been told yet. Cheap enough to ask every frame."""
        return self._notices.take()

    def flush(self) -> None:
        """Wait until everything saved so far is on the disk."""
        self._writer.flush()

    def close(self) -> None:
        self._writer.close()
        self._database.close()

    # ---- Settings

    def load_settings(self) -> Settings:
        self._settings = self._read(_stored_settings, self._settings)
        return self._settings

    def save_settings(self, new: Settings) -> None:
        """Write only what has changed, so that two windows do not undo each other's choices."""
        for name, value in settings.changes(self._settings, new).items():
            self._writer.submit(("setting", name), partial(_put_setting, name, value))
        self._settings = new

    # ---- Games in progress

    def start(self, saved: SavedGame) -> Slot:
        slot = Slot(self._writer)
        slot.save(saved)
        self._slots.add(slot)
        return slot

    def resume(self, game_id: int) -> tuple[SavedGame, Slot] | None:
        """None if the game is gone, finished or unreadable."""
        resumed = self._checked_game(game_id, to_play=True)
        if resumed is None:
            return None
        slot = Slot(self._writer, resumed)
        self._slots.add(slot)
        return resumed.saved, slot

    def unfinished(self) -> list[Summary]:
        """Newest first."""
        return self._summaries(f"{games.UNFINISHED} ORDER BY revision DESC", {})

    def discard(self, game_id: int) -> None:
        """Delete an unfinished game. It counts as nothing."""
        self.flush()  # settles which slot has that id
        for slot in self._slots:
            if slot.id == game_id:
                slot.abandon()
        self._writer.submit(("discard", game_id), partial(games.delete_unfinished, game_id))

    # ---- Finished games

    def past_games(
        self, offset: int, limit: int, player: str | None = None, mode: str | None = None
    ) -> list[Summary]:
        """Newest first. `player` is a person's name, in any spelling."""
        return self._summaries(
            f"{games.FINISHED} ORDER BY revision DESC LIMIT :limit OFFSET :offset",
            games.matching(player, mode) | {"limit": max(limit, 0), "offset": offset},
        )

    def count_games(self, player: str | None = None, mode: str | None = None) -> int:
        query = f"SELECT count(*) FROM games WHERE {games.FINISHED}"
        values = games.matching(player, mode)
        return self._read(lambda db: int(db.execute(query, values).fetchone()[0]), 0)

    def load(self, game_id: int) -> SavedGame | None:
        """Any game, finished or not, checked by replaying it."""
        checked = self._checked_game(game_id, to_play=False)
        return checked.saved if checked else None

    def people(self) -> list[str]:
        """Everyone with a finished game, most recent first, as they last spelled their name."""
        return self._read(records.people, [])

    def records(self, player: str, mode: str | None = None) -> PlayerRecords:
        return self._read(partial(records.player_records, player, mode), PlayerRecords())

    def clear_records(self) -> None:
        """Delete every finished game. Unfinished games and settings stay."""
        self._writer.submit("clear", games.delete_finished)

    # ---- Reading

    def _read(self, work: Callable[[Connection], T], otherwise: T) -> T:
        self.flush()
        try:
            return self._database.run(work)
        except Unavailable:
            return otherwise

    def _summaries(self, condition: str, values: dict[str, object]) -> list[Summary]:
        query = f"SELECT * FROM games WHERE {condition}"
        rows: list[Row] = self._read(lambda db: db.execute(query, values).fetchall(), [])
        summaries = []
        for row in rows:
            try:
                summaries.append(games.summary(row))
            except games.BAD_ROW as fault:
                self._skip(row["id"], fault)
        return summaries

    def _checked_game(self, game_id: int, *, to_play: bool) -> Resumed | None:
        found = self._read(partial(games.fetch, game_id), None)
        if found is None:
            return None
        row, parts = found
        finished = row["reason"] is not None
        if finished and to_play:
            return None
        try:
            saved = games.saved_game(row, parts)
            return Resumed(row, saved, Progress(saved.record))
        except games.BAD_ROW as fault:
            if finished:  # its result still counts
                self._notices.post("That game's moves are damaged: it cannot be replayed.", fault)
            else:
                self._skip(game_id, fault)
            return None

    def _skip(self, game_id: int, fault: Exception) -> None:
        self._notices.post(
            "A saved game is damaged and was left out. The others are not affected.",
            f"game {game_id}: {fault}",
        )
        self._writer.submit(("skip", game_id), partial(games.mark_unreadable, game_id))


def _stored_settings(db: Connection) -> Settings:
    return settings.decode(dict(db.execute("SELECT name, value FROM settings").fetchall()))


def _put_setting(name: str, value: str, db: Connection) -> None:
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, value))
