"""The figures that lists and records show, worked out by playing a game's moves."""

from __future__ import annotations

import time

from pokewar.engine import Game, Move, Record, RoundEnded, WarDeclared

MOVES_BETWEEN_PAUSES = 32  # well under a millisecond of work


class Playthrough:
    """Follows one game as it grows, so that a save costs the same in round 5,000 as in round 1."""

    def __init__(self, record: Record) -> None:
        self._start = (record.rules, record.seed, record.deal)
        self.game = Game(*self._start)
        self.moves: tuple[Move, ...] = ()
        self.wars = 0
        self.wars_won = [0, 0]
        self.biggest_haul = [0, 0]
        self.advance(record)

    def leads_to(self, record: Record) -> bool:
        same_start = self._start == (record.rules, record.seed, record.deal)
        return same_start and record.moves[: len(self.moves)] == self.moves

    def advance(self, record: Record) -> None:
        """Play the moves that are new in a record which this game `leads_to`."""
        for number, move in enumerate(record.moves[len(self.moves) :], 1):
            if number % MOVES_BETWEEN_PAUSES == 0:
                time.sleep(0)  # lets the drawing thread have the interpreter without waiting 5 ms
            for event in self.game.apply(move):
                if isinstance(event, WarDeclared):
                    self.wars += 1
                elif isinstance(event, RoundEnded) and (seat := event.winner) is not None:
                    self.wars_won[seat] += event.wars
                    self.biggest_haul[seat] = max(self.biggest_haul[seat], len(event.taken))
        self.moves = record.moves
