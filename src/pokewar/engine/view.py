"""All that one seat may know, and nothing else."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import islice
from typing import NamedTuple, overload

from pokewar.cards import Card, Element
from pokewar.engine.context import Context
from pokewar.engine.events import Event, Result
from pokewar.engine.rules import Cards, Pair, Rules, majority


class Phase(StrEnum):
    TRAINER = "trainer"
    PLAY = "play"
    STAKE = "stake"
    OVER = "over"


class History(Sequence[Event]):
    """The public events so far: a fixed window on a log that only grows, so it is free to make."""

    __slots__ = ("_length", "_log")

    def __init__(self, log: list[Event]) -> None:
        self._log = log
        self._length = len(log)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Event]:
        return islice(self._log, self._length)

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Event, ...]: ...
    def __getitem__(self, index: int | slice) -> Event | tuple[Event, ...]:
        if isinstance(index, slice):
            return tuple(self._log[i] for i in range(self._length)[index])
        return self._log[range(self._length)[index]]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, History):
            return NotImplemented
        return self._log[: self._length] == other._log[: other._length]

    def __hash__(self) -> int:
        return hash(self[-3:])

    def __repr__(self) -> str:
        return f"<History of {self._length} events>"


class View(NamedTuple):
    """An immutable picture of the game from one seat. Pairs are by seat."""

    seat: int
    rules: Rules
    phase: Phase
    round: int  # the one being played or about to be; the last one once the game is over
    waiting: tuple[int, ...]
    trainers: Pair[Card | None]
    hand: Cards  # sorted
    choices: Cards  # sorted; empty while this seat owes nothing, and in Classic War
    counts: Pair[int]  # hand plus pile
    hand_sizes: Pair[int]
    prizes: Pair[int]
    played: Pair[Cards]  # face up on the field: the ties of this round
    stake_counts: Pair[int]  # face down on the field
    stakes_owed: Pair[int]  # still to be laid in this war
    committed: Pair[bool]  # whether a card lies face down, chosen to fight
    stakes: Cards  # this seat's own, unless it laid them unseen as in Classic War
    chosen: Card | None  # this seat's own card to fight, likewise
    history: History
    result: Result | None
    # Team Battle's; empty in the other games.
    teams: Pair[Cards] = ((), ())  # sorted
    unseen: Pair[Cards] = ((), ())  # of each team, not yet turned over: in hand, pile or face down
    led: Element | Card | None = None  # what shows of the lead: its type, or under Lantern the card
    context: Context | None = None  # what `judge` and `score` need for the coming clash

    @property
    def leader(self) -> int | None:
        """The seat that leads this clash, or the coming one. None where both choose at once."""
        return self.context.leader if self.context else None

    @property
    def prizes_to_win(self) -> int | None:
        """How many end a Team Battle at once."""
        return majority(self.teams) if self.rules.variant.has_teams else None

    @property
    def standing(self) -> Pair[int]:
        """What decides the game if it is called now."""
        return self.prizes if self.rules.variant.has_prizes else self.counts
