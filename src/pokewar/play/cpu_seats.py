"""The seats of a match that play themselves."""

from __future__ import annotations

from pokewar.cards import Card
from pokewar.cpu import Cpu, make_cpu, think
from pokewar.cpu.opponents import OPPONENTS
from pokewar.engine import Game
from pokewar.play.spec import Bot, Scripted, Seat
from pokewar.play.thought import Thought


class UnknownOpponent(ValueError):
    """A saved game names a CPU that this release does not have."""

    def __init__(self, level: str) -> None:
        super().__init__(f"there is no opponent {level!r}")
        self.level = level


class CpuSeats:
    def __init__(self) -> None:
        self._cpus: dict[int, Cpu] = {}
        self._plans: dict[int, Thought[Card]] = {}  # by seat: the next choice

    def __contains__(self, seat: int) -> bool:
        return seat in self._cpus

    def fill(self, seat: int, who: Seat, seed: int) -> None:
        """From now on this is who chooses for the seat."""
        self._plans.pop(seat, None)
        if isinstance(who, Scripted):
            self._cpus[seat] = who.script
        elif not isinstance(who, Bot):
            self._cpus.pop(seat, None)
        elif who.level in OPPONENTS:
            self._cpus[seat] = make_cpu(who.level, seed)
        else:
            raise UnknownOpponent(who.level)

    def plan(self, seat: int, game: Game, slices: int | None = None) -> Card | None:
        """Think for so many slices, or to the end. None until the seat has made up its mind.

        Where both choose at once, its choice does not depend on whether the other has moved.
        """
        if seat not in self._plans:
            self._plans[seat] = Thought(think(self._cpus[seat], game.view(seat)))
        return self._plans[seat].work(slices)

    def choose(self, seat: int, game: Game, slices: int | None = None) -> Card | None:
        if card := self.plan(seat, game, slices):
            del self._plans[seat]
        return card
