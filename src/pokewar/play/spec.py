"""What a match is, as data. A lesson, for one, is just a `MatchSpec`."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from pokewar.cpu import Cpu
from pokewar.engine import Move, Position, Rules
from pokewar.engine.rules import Cards, Pair


@dataclass(frozen=True)
class Person:
    name: str


@dataclass(frozen=True)
class Bot:
    """One of the game's own opponents."""

    name: str
    level: str


@dataclass(frozen=True)
class Scripted:
    """A seat played by any code at all. It cannot be written down, so its match is not saved."""

    name: str
    script: Cpu


Seat = Person | Bot | Scripted


class Origin(Enum):
    """Why the match is being played. Only one from the menu is saved and counted."""

    MENU = auto()
    LESSON = auto()
    PUZZLE = auto()
    PRACTICE = auto()  # a past game, tried again from some round
    LEAGUE = auto()  # a battle of a run, which keeps its moves itself
    SIMULATION = auto()


class Aid(Enum):
    """Help that a match may allow. The player's settings can still switch each off."""

    HINTS = auto()
    TRACKER = auto()
    WIN_CHANCE = auto()
    PLAY_IT_OUT = auto()
    QUICK_STAKES = auto()


@dataclass(frozen=True)
class MatchSpec:
    rules: Rules
    seats: Pair[Seat]
    deal: Pair[Cards] | None = None  # two piles, top first; None shuffles the deck
    opening: tuple[Move, ...] = ()  # made before anyone is asked, such as a lesson's trainers
    origin: Origin = Origin.MENU
    aids: frozenset[Aid] = frozenset(Aid)
    position: Position | None = None  # in place of a deal: where a Team Battle starts
    open_hands: bool = False  # whether both hands are face up
