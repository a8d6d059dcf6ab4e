"""A recorded game, ready to be shown from any round."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import replace
from typing import NamedTuple

from pokewar.engine import Action, Game, Phase, Record, RoundEnded
from pokewar.engine.rules import Cards
from pokewar.play.sight import Sight, Update, sight_of, update_for

BOTH_OPEN = (0, 1)
MOVES_A_SLICE = 600  # a few milliseconds' worth


class Landmark(NamedTuple):
    """A position to jump to."""

    moves: int  # made so far
    sight: Sight

    @property
    def face_up(self) -> Cards:
        """With both hands open: those, and the last round's cards."""
        view, (first, second) = self.sight.view, self.sight.hands
        cards = (first or ()) + (second or ())
        ends = (event for event in reversed(view.history) if isinstance(event, RoundEnded))
        if last := next(ends, None):
            cards += last.played[0] + last.played[1] + last.stakes[0] + last.stakes[1]
        return cards


class Recording:
    """`stops[n]` is the table after n rounds, and the last stop is where the record ends.

    Jumping needs only a stop. Playing on needs a game at that move, which is slower to come by.
    Both kinds of work are done a slice at a time, so that a long game holds up no frame.

    >>> from pokewar.engine import Move, Rules
    >>> moves = Move(0), Move(1), Move.parse("call")
    >>> recording = Recording(Record(Rules("classic"), 2, None, moves))
    >>> recording.ready, [stop.moves for stop in recording.stops]
    (True, [0, 3])
    """

    def __init__(self, record: Record) -> None:
        self._record, self.length = record, len(record.moves)
        self._reader, self._read = self._new_game(), 0
        while self._read < self.length and self._reader.view(0).phase is Phase.TRAINER:
            self._read_move()
        self.stops = [self._here()]
        self._player, self._played = self._new_game(), 0
        self.read_on()

    def _new_game(self) -> Game:
        return Game.from_record(replace(self._record, moves=()))

    # ---- Finding the stops

    @property
    def ready(self) -> bool:
        """Whether every stop has been found."""
        return self._read == self.length

    @property
    def share_read(self) -> float:
        return self._read / max(1, self.length)

    def read_on(self) -> None:
        for _ in range(min(MOVES_A_SLICE, self.length - self._read)):
            move = self._record.moves[self._read]
            if move.action is not Action.STEP and self._reader.between_rounds:
                self.stops.pop()  # calling or resigning here closes the last round's stop
            if self._read_move() or self.ready:
                self.stops.append(self._here())

    def _read_move(self) -> bool:
        """True if it ended a round."""
        events = self._reader.apply(self._record.moves[self._read])
        self._read += 1
        return any(isinstance(event, RoundEnded) for event in events)

    def _here(self) -> Landmark:
        sight = sight_of(self._reader, BOTH_OPEN)
        if not sight.view.round:  # it ended before it began, and there is no round 0 to show
            sight = Sight(sight.view._replace(round=1), sight.hands)
        return Landmark(self._read, sight)

    @property
    def rounds(self) -> int:
        """Begun: the last may be cut short."""
        return len(self.stops) - 1

    def stop(self, rounds_done: int) -> Landmark:
        """The nearest there is."""
        return self.stops[max(0, min(rounds_done, self.rounds))]

    def rounds_done(self, moves: int) -> int:
        """The last stop at or before this many moves."""
        return bisect_right(self.stops, moves, key=lambda stop: stop.moves) - 1

    # ---- Playing

    def wind_to(self, moves: int) -> bool:
        """Work towards the position after this many moves. True once `play` goes on from there."""
        if self._played > moves:
            self._player, self._played = self._new_game(), 0
        for move in self._record.moves[self._played : min(moves, self._played + MOVES_A_SLICE)]:
            self._player.apply(move)
            self._played += 1
        return self._played == moves

    def play(self) -> Update:
        move = self._record.moves[self._played]
        self._played += 1
        return update_for(self._player, move, self._player.apply(move), BOTH_OPEN)
