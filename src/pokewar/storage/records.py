"""A player's records, derived from the finished games."""

from __future__ import annotations

import json
from collections import defaultdict
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import NamedTuple

from pokewar.engine import Reason
from pokewar.engine.variants import VARIANTS
from pokewar.storage.games import BAD_ROW, FINISHED, matching
from pokewar.storage.names import clean_name
from pokewar.storage.saved import Player


@dataclass(frozen=True, slots=True)
class Tally:
    """A streak is wins in a row: a draw ends it, as a loss does."""

    games: int = 0
    wins: int = 0
    losses: int = 0
    draws: int = 0
    current_streak: int = 0
    best_streak: int = 0


class GameLength(NamedTuple):
    rounds: int
    id: int


@dataclass(frozen=True, slots=True)
class PlayerRecords:
    overall: Tally = Tally()
    by_mode: dict[str, Tally] = field(default_factory=dict)  # only the modes played
    by_opponent: dict[Player, Tally] = field(default_factory=dict)  # most recently met first
    wars_won: int = 0  # a chain of two counts as two
    biggest_haul: int = 0  # cards taken in one round
    shortest: GameLength | None = None  # never a resigned game
    longest: GameLength | None = None
    coached_games: int = 0
    coach_wins: int = 0  # games that the coach decided and won, which are in none of the tallies
    game_ids: tuple[int, ...] = ()  # all of them, the coach's too, newest first


RecordsByMode = dict[str | None, PlayerRecords]  # None is all modes together


class _Played(NamedTuple):
    """One game from one player's side."""

    id: int
    mode: str
    rounds: int
    reason: str
    won: int | None  # None for a draw
    seat: int
    coached_setup: str | None  # the `setup` column, if the coach played for this player
    wars_won: int
    haul: int
    opponent_name: str
    opponent_person: str | None
    opponent_cpu: str | None


# The casts keep one row with the wrong contents from spoiling the sums. The + makes SQLite read
# the table straight through and then sort, which is far quicker than following the index.
_PLAYED = f"""
    SELECT id, mode, CAST(ifnull(rounds, 0) AS INTEGER), reason, winner = seat, seat,
        CASE WHEN CASE seat WHEN 0 THEN coached0 ELSE coached1 END IS 1 THEN ifnull(setup, '') END,
        CAST(ifnull(CASE seat WHEN 0 THEN wars0 ELSE wars1 END, 0) AS INTEGER),
        CAST(ifnull(CASE seat WHEN 0 THEN haul0 ELSE haul1 END, 0) AS INTEGER),
        CASE seat WHEN 0 THEN name1 ELSE name0 END,
        CASE seat WHEN 0 THEN person1 ELSE person0 END,
        CAST(CASE seat WHEN 0 THEN cpu1 ELSE cpu0 END AS TEXT)
    FROM (SELECT *, person0 IS NOT :person AS seat FROM games WHERE {FINISHED})
    ORDER BY +revision"""


def records_by_mode(player: str, db: Connection) -> RecordsByMode:
    """It has an entry for every mode, played or not."""
    counters = {mode: _RecordCounter() for mode in (None, *VARIANTS)}
    for game in map(_Played._make, db.execute(_PLAYED, matching(player, None))):
        if game.mode in VARIANTS:
            coach_decided = _coach_decided(game)
            counters[None].add(game, coach_decided)
            counters[game.mode].add(game, coach_decided)
    return {mode: counter.records() for mode, counter in counters.items()}


def _coach_decided(game: _Played) -> bool:
    if game.coached_setup is None:
        return False
    try:
        return json.loads(game.coached_setup)["players"][game.seat]["coach_decided"] is True
    except (*BAD_ROW, LookupError):
        return False


class _TallyCounter:
    def __init__(self) -> None:
        self.wins = self.losses = self.draws = self.streak = self.best_streak = 0

    def add(self, won: int | None) -> None:
        if won:
            self.wins += 1
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
        else:
            self.streak = 0
            self.draws += won is None
            self.losses += won is not None

    def tally(self) -> Tally:
        games = self.wins + self.losses + self.draws
        return Tally(games, self.wins, self.losses, self.draws, self.streak, self.best_streak)


class _RecordCounter:
    """Takes games oldest first, so that a record stays with the game that set it."""

    def __init__(self) -> None:
        self._ids: list[int] = []
        self._overall = _TallyCounter()
        self._by_mode: defaultdict[str, _TallyCounter] = defaultdict(_TallyCounter)
        self._by_opponent: defaultdict[object, _TallyCounter] = defaultdict(_TallyCounter)
        self._last_meeting: dict[object, _Played] = {}  # by opponent, the latest last
        self._wars_won = self._biggest_haul = self._coached = self._coach_wins = 0
        self._shortest: GameLength | None = None
        self._longest: GameLength | None = None

    def add(self, game: _Played, coach_decided: bool) -> None:
        opponent = game.opponent_person, game.opponent_cpu
        self._ids.append(game.id)
        self._last_meeting.pop(opponent, None)
        self._last_meeting[opponent] = game
        self._coached += game.coached_setup is not None
        if coach_decided and game.won:
            self._coach_wins += 1
            return
        for counter in (self._overall, self._by_mode[game.mode], self._by_opponent[opponent]):
            counter.add(game.won)
        if not coach_decided:
            self._add_bests(game)

    def _add_bests(self, game: _Played) -> None:
        self._wars_won += game.wars_won
        self._biggest_haul = max(self._biggest_haul, game.haul)
        if self._longest is None or game.rounds > self._longest.rounds:
            self._longest = GameLength(game.rounds, game.id)
        shorter = self._shortest is None or game.rounds < self._shortest.rounds
        if shorter and game.reason != Reason.RESIGNED:
            self._shortest = GameLength(game.rounds, game.id)

    def records(self) -> PlayerRecords:
        return PlayerRecords(
            overall=self._overall.tally(),
            by_mode={mode: counter.tally() for mode, counter in self._by_mode.items()},
            by_opponent={
                _opponent_in(game): self._by_opponent[opponent].tally()
                for opponent, game in reversed(self._last_meeting.items())
            },
            wars_won=self._wars_won,
            biggest_haul=self._biggest_haul,
            shortest=self._shortest,
            longest=self._longest,
            coached_games=self._coached,
            coach_wins=self._coach_wins,
            game_ids=tuple(reversed(self._ids)),
        )


def _opponent_in(game: _Played) -> Player:
    return Player(clean_name(str(game.opponent_name), "?"), game.opponent_cpu)
