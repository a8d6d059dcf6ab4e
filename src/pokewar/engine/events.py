"""What a step reports. Events hold public facts only, so any of them may be shown to anyone."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from pokewar.cards import Card, Element
from pokewar.engine.clash import Clash
from pokewar.engine.context import Effect
from pokewar.engine.rules import Cards, Pair
from pokewar.engine.talents import Talent


class Reason(StrEnum):
    """Why a game ended."""

    OUT_OF_CARDS = "out_of_cards"
    SHORT_FOR_WAR = "short_for_war"  # Classic War: too few cards to finish a war
    PRIZES = "prizes"  # someone ran out, and the prizes were counted
    MAJORITY = "majority"  # Team Battle: a side holds more than half of all the cards
    LAST_ROUND = "last_round"  # Team Battle: equal prizes went to whoever last won a round
    RESIGNED = "resigned"
    CALLED = "called"


@dataclass(frozen=True, slots=True)
class Result:
    winner: int | None  # None for a draw
    rounds: int  # begun
    reason: Reason


@dataclass(frozen=True, slots=True)
class TrainerPicked:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Dealt:
    """Which cards are in the game is public, as the deck is. Who got which is not."""

    counts: Pair[int]
    left_out: Cards = ()  # of the deck, by a short deal; sorted


@dataclass(frozen=True, slots=True)
class Laid:
    """A card went face down to the field, as a stake or to fight.

    This event alone stays out of the history, which must not tell who chose first.
    """

    seat: int
    stake: bool
    drew: bool  # whether the seat drew a card in its place
    shown: Element | Card | None = field(default=None, repr=False)  # of a Team Battle lead


@dataclass(frozen=True, slots=True)
class WarDeclared:
    link: int  # 1 for a round's first war, 2 when that ties again, and so on
    stakes: Pair[int]  # how many cards each seat lays face down


class LateTalents(NamedTuple):
    """What talents did once a Team Battle round was settled."""

    acted: Pair[tuple[Talent, ...]] = ((), ())  # of each seat's last card
    plundered: Cards = ()  # from the loser's prizes to the winner's; not among those `taken`
    carried: tuple[Effect, ...] = ()  # into the next round


@dataclass(frozen=True, slots=True)
class RoundEnded:
    """The stakes are turned over and the field is settled.

    Cards neither `taken` nor `gone` stay on the field, because the game ended in mid-war.
    """

    round: int
    winner: int | None
    played: Pair[Cards]  # face up, in order
    stakes: Pair[Cards]  # in the order they were laid
    taken: Cards  # by the winner
    gone: Cards  # out of the game, through a joker, or the loser's last card if it escaped
    wars: int
    drew: int  # cards the winner drew to get back to a full hand
    counts: Pair[int]
    prizes: Pair[int]
    talents: LateTalents = field(default=LateTalents(), repr=False)


@dataclass(frozen=True, slots=True)
class Reshuffled:
    """Classic War: both piles were shuffled."""


@dataclass(frozen=True, slots=True)
class GameEnded:
    result: Result


Event = TrainerPicked | Dealt | Laid | Clash | WarDeclared | RoundEnded | Reshuffled | GameEnded
