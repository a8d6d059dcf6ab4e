"""Everything the game remembers, behind one object."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from sqlite3 import Connection, Row
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeVar
from weakref import WeakSet

from pokewar.engine import Game
from pokewar.storage import feats, games, people, runs, settings
from pokewar.storage.database import Database, Unavailable
from pokewar.storage.feats import Feat, FeatKind
from pokewar.storage.notices import GameProblem, Notice, Notices
from pokewar.storage.pending import Pending
from pokewar.storage.people import GamesOf
from pokewar.storage.playthrough import Playthrough
from pokewar.storage.runs import RunSlot, StoredRun
from pokewar.storage.saved import ListedGame, NewerRules, SavedGame
from pokewar.storage.settings import Settings
from pokewar.storage.slot import CheckedGame, Slot
from pokewar.storage.writer import Writer
from pokewar.system.paths import STORE_NAME, data_folder

if TYPE_CHECKING:
    from pokewar.storage.records import PlayerRecords, RecordsByMode

T = TypeVar("T")
QUICK_ANSWER = 0.04  # seconds that `ask` waits, so that a quick answer needs no waiting screen
OPENING_WAIT = 1.0  # seconds that start-up waits for the settings


class Resumed(NamedTuple):
    saved: SavedGame
    slot: Slot
    game: Game  # already played up to the last saved move, and the caller's to play on


class Store:
    """Writes return at once, and are retried in the background until the file has them.

    Reads include every earlier write. They can be slow, and raise `Unavailable` rather than give
    a false answer, so the window makes them through `ask`. Other faults become notices.
    """

    def __init__(self, folder: Path | str | None = None, patience: float = QUICK_ANSWER) -> None:
        self.folder = data_folder() if folder is None else Path(folder).absolute()
        self.patience = patience  # the seconds that `ask` waits
        self._notices = Notices()
        self._writer = Writer(Database(self.folder / STORE_NAME, self._notices), self._notices)
        self._slots: WeakSet[Slot] = WeakSet()
        self._run_slots: WeakSet[RunSlot] = WeakSet()
        self._asked: WeakSet[Pending[Any]] = WeakSet()
        self._settings = Settings()  # as last loaded or saved, to tell what has changed
        # Reading them also finds a damaged or newer store before play begins.
        first_read = self.ask(partial(self._writer.read, _stored_settings))
        self._late_settings: Pending[Settings] | None = first_read
        first_read.join(OPENING_WAIT)
        self.take_late_settings()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def ask(self, reads: Callable[[], T]) -> Pending[T]:
        """Run some reads on another thread, again and again while the store is unavailable."""
        pending = Pending(reads)
        self._asked.add(pending)
        pending.wait(self.patience)
        return pending

    def take_notices(self) -> list[Notice]:
        """What the player has not been told yet. Cheap enough to ask every frame."""
        return self._notices.take()

    @property
    def has_unsaved_games(self) -> bool:
        """Whether quitting now could lose a move or a result. It never waits."""
        return any(isinstance(key, Slot | RunSlot) for key in self._writer.waiting())

    def flush(self) -> None:
        """Put everything saved so far on the disk, or raise Unavailable."""
        if obstacle := self._writer.flush():
            raise Unavailable(obstacle)

    def close(self) -> None:
        for pending in list(self._asked):
            pending.cancel()
        self._writer.close()

    # ---- Settings

    @property
    def settings(self) -> Settings:
        """As they were when the store was opened, with the changes since. It never waits."""
        return self._settings

    def load_settings(self) -> Settings:
        """Read them afresh."""
        self._settings = self._writer.read(_stored_settings)
        return self._settings

    def take_late_settings(self) -> Settings | None:
        """The stored settings, once, if the store was too busy to give them at start-up."""
        if self._late_settings is None or not self._late_settings.done:
            return None
        late, self._late_settings = self._late_settings, None
        chosen_meanwhile = settings.changes(Settings(), self._settings)
        self._settings = replace(
            late.result(), **{name: getattr(self._settings, name) for name in chosen_meanwhile}
        )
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

    def resume(self, game_id: int) -> Resumed | None:
        """None if the game is gone, finished or unreadable. Nothing is written until a save."""
        checked = self._checked_game(game_id, to_play=True)
        if checked is None:
            return None
        slot = Slot(self._writer, checked)
        self._slots.add(slot)
        return Resumed(checked.saved, slot, checked.playthrough.game.copy())

    def unfinished(self, offset: int = 0, limit: int = -1) -> list[ListedGame]:
        """Newest first, and with no `limit` all of them."""
        query = f"""SELECT * FROM games WHERE {games.UNFINISHED}
            ORDER BY revision DESC LIMIT ? OFFSET ?"""
        return self._listed(self._rows(query, (limit, offset)))

    def has_unfinished(self) -> bool:
        return bool(self._rows(f"SELECT 1 FROM games WHERE {games.UNFINISHED} LIMIT 1"))

    def count_unfinished(self) -> int:
        return int(self._rows(f"SELECT count(*) FROM games WHERE {games.UNFINISHED}")[0][0])

    def discard(self, game_id: int) -> None:
        """Delete an unfinished game. It counts as nothing."""
        for slot in list(self._slots):
            if slot.id == game_id:
                slot.abandon()
        self._writer.submit(("discard", game_id), partial(games.delete_unfinished, game_id))

    # ---- Finished games

    def past_games(
        self, offset: int, limit: int, player: str | None = None, mode: str | None = None
    ) -> list[ListedGame]:
        """Newest first. `player` is a person's name, in any spelling."""
        query = f"""SELECT * FROM games WHERE {games.FINISHED}
            ORDER BY revision DESC LIMIT :limit OFFSET :offset"""
        values = games.matching(player, mode) | {"limit": max(limit, 0), "offset": offset}
        return self._listed(self._rows(query, values))

    def listed_games(self, ids: Sequence[int]) -> list[ListedGame]:
        """Those that are still there. It is as quick for the last page of a list as the first."""
        rows = self._writer.read(lambda db: [games.row_of(game_id, db) for game_id in ids])
        return self._listed(row for row in rows if row and not row["unreadable"])

    def count_games(self, player: str | None = None, mode: str | None = None) -> int:
        query = f"SELECT count(*) FROM games WHERE {games.FINISHED}"
        return int(self._rows(query, games.matching(player, mode))[0][0])

    def load(self, game_id: int) -> SavedGame | None:
        """Any game, finished or not, checked by replaying it."""
        checked = self._checked_game(game_id, to_play=False)
        return checked.saved if checked else None

    def latest_games(self, player: str, limit: int) -> list[SavedGame]:
        """Newest first. They are not played through, and a bad one is passed over in silence."""
        return self._writer.read(partial(games.latest, player, limit))

    def records_by_mode(self, player: str) -> RecordsByMode:
        from pokewar.storage.records import records_by_mode  # 4 ms that the title need not wait

        return self._writer.read(partial(records_by_mode, player))

    def records(self, player: str, mode: str | None = None) -> PlayerRecords:
        return self.records_by_mode(player)[mode]

    def clear_records(self, *, and_progress: bool = False) -> None:
        """Delete every finished game, and only if asked everyone's runs and feats."""
        self._writer.submit("clear", games.delete_finished)
        if and_progress:
            for slot in list(self._run_slots):
                slot.abandon()
            self._writer.submit("clear progress", people.forget_progress)

    # ---- League runs

    def start_run(self, name: str) -> RunSlot:
        """At its first save, any run that this player has in progress joins their past runs."""
        self._run_slots.add(slot := RunSlot(self._writer, name))
        return slot

    def run_in_progress(self, name: str) -> StoredRun | None:
        return next(iter(self._runs(name, past=False)), None)

    def resume_run(self, run: StoredRun) -> RunSlot:
        """It never waits, and nothing is written until a save."""
        self._run_slots.add(slot := RunSlot(self._writer, run.name, run))
        return slot

    def past_runs(self, name: str, offset: int = 0, limit: int = -1) -> list[StoredRun]:
        """Those that are over or were left for another: newest first, and with no `limit` all."""
        return self._runs(name, past=True, offset=offset, limit=limit)

    def leave_out_run(self, run_id: int, fault: Exception) -> None:
        """For a record that makes no sense. It is kept but not listed, and the player is told."""
        self._notices.post(GameProblem.RUN_LEFT_OUT, f"run {run_id}: {fault}")
        self._writer.submit(("unreadable run", run_id), partial(runs.mark_unreadable, run_id))

    # ---- Feats

    def feats(self, name: str) -> frozenset[Feat]:
        return self._writer.read(partial(feats.of, name))

    def grant(self, name: str, earned: Iterable[Feat]) -> None:
        self._writer.submit(object(), partial(feats.grant, name, frozenset(earned)))

    def solved_puzzles(self, name: str) -> frozenset[str]:
        """Their ids."""
        return feats.items(self.feats(name), FeatKind.PUZZLE)

    def mark_solved(self, name: str, puzzle_id: str) -> None:
        self.grant(name, [Feat(FeatKind.PUZZLE, puzzle_id)])

    # ---- People

    def people(self) -> list[str]:
        """Everyone with a finished game, most recent first, then those with only runs or feats."""
        return self._writer.read(people.names)

    def games_of(self, name: str) -> GamesOf:
        return self._writer.read(partial(people.games_of, name))

    def rename_person(self, old: str, new: str) -> None:
        """In all that is theirs. If someone is called `new` already, the two are merged."""
        self._writer.submit(object(), partial(people.rename, old, new))

    def remove_person(self, name: str) -> None:
        """All that is theirs goes, except finished games that are in another person's records."""
        self._writer.submit(object(), partial(people.remove, name))

    # ---- Reading

    def _rows(self, query: str, values: tuple[int, ...] | dict[str, object] = ()) -> list[Row]:
        return self._writer.read(lambda db: db.execute(query, values).fetchall())

    def _listed(self, rows: Iterable[Row]) -> list[ListedGame]:
        listed = []
        for row in rows:
            try:
                listed.append(games.listed_game(row))
            except games.BAD_ROW as fault:
                self._leave_out(row["id"], fault)
        return listed

    def _runs(self, name: str, *, past: bool, offset: int = 0, limit: int = -1) -> list[StoredRun]:
        found = []
        for row in self._writer.read(partial(runs.rows, name, past, offset, limit)):
            try:
                found.append(runs.stored_run(row))
            except games.BAD_ROW as fault:
                self.leave_out_run(row["id"], fault)
        return found

    def _checked_game(self, game_id: int, *, to_play: bool) -> CheckedGame | None:
        found = self._writer.read(partial(games.row_and_moves, game_id))
        if found is None:
            return None
        row, parts = found
        finished = row["reason"] is not None
        if finished and to_play:
            return None
        try:
            saved = games.saved_game(row, parts)
            return CheckedGame(row, saved, Playthrough(saved.record))
        except games.BAD_ROW as fault:
            if finished and not isinstance(fault, NewerRules):  # its result still counts
                self._notices.post(GameProblem.NO_REPLAY, f"game {game_id}: {fault}")
            else:
                self._leave_out(game_id, fault)
            return None

    def _leave_out(self, game_id: int, fault: Exception) -> None:
        if isinstance(fault, NewerRules):
            self._notices.post(GameProblem.NEWER_RULES, f"game {game_id}: {fault}")
        else:
            self._notices.post(GameProblem.LEFT_OUT, f"game {game_id}: {fault}")
            self._writer.submit(("unreadable", game_id), partial(games.mark_unreadable, game_id))


def _stored_settings(db: Connection) -> Settings:
    return settings.decode(dict(db.execute("SELECT name, value FROM settings").fetchall()))


def _put_setting(name: str, value: str, db: Connection) -> None:
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, value))
