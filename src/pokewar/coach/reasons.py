"""Why a hint suggests its card. Each is a fact that the seat's own view shows to be so."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from pokewar.cards import Card, Element
from pokewar.coach.team_reasons import TeamPlay, TeamStake, TeamTrainer

# ---- For a trainer


@dataclass(frozen=True)
class TrainerChoice:
    """Its type beats `theirs` if `has_edge`. If they have yet to pick, no type beats it."""

    own: Element
    theirs: Element | None
    has_edge: bool


# ---- For any card


@dataclass(frozen=True)
class OnlyCard:
    pass


@dataclass(frozen=True)
class ForcesWin:
    """With it the game can be won whatever they do."""

    staking: bool


@dataclass(frozen=True)
class AlreadySettled:
    """No choice can change who wins. For a lost game, unless they go wrong."""

    won: bool


# ---- For a stake


@dataclass(frozen=True)
class WeakStake:
    """Jokers aside, it is the weakest in hand, or among as many of the weakest as are owed."""

    weakest: bool


@dataclass(frozen=True)
class StakeKeeps:
    """`kept` is weaker, or a joker, but is of more use."""

    kept: Card


# ---- For a joker


@dataclass(frozen=True)
class JokerSteals:
    stoppable: bool  # they may have a joker in hand too


@dataclass(frozen=True)
class JokerWipes:
    in_war: bool
    likely: Card | None  # their probable play


# ---- For a creature


@dataclass(frozen=True)
class Unbeatable:
    """By anything they may hold, in hand or pile."""


@dataclass(frozen=True)
class BeatsAll:
    """That they may have in hand."""


@dataclass(frozen=True)
class BeatsLikely:
    likely: Card
    cheapest: bool  # of several in hand that do


@dataclass(frozen=True)
class TiesLikely:
    likely: Card


@dataclass(frozen=True)
class BestInWar:
    """No creature in hand is likelier to win it."""

    cards: int  # at stake


@dataclass(frozen=True)
class Throw:
    """It is the weakest creature in hand, and will probably lose."""

    saved: Card | None  # the best in hand, if that is a strong one
    hopeless_against: Card | None  # their probable play, if nothing in hand beats it


@dataclass(frozen=True)
class BeatsSome:
    """Of the cards that they may play."""

    beaten: int
    of: int
    saved: Card | None


@dataclass(frozen=True)
class ExpectsLow:
    """It beats under half of their cards, but will probably win, going by their habits."""


@dataclass(frozen=True)
class SeeksWar:
    """It is the likeliest in hand to tie, and `fighter` is a strong card for the war."""

    fighter: Card


@dataclass(frozen=True)
class CheapTry:
    """It is in the weaker half of the hand, but beats some of the cards that they may play."""

    saved: Card


@dataclass(frozen=True)
class CannotWin:
    kept: Card  # the best of the others


HintReason = (
    TrainerChoice | OnlyCard | ForcesWin | AlreadySettled | WeakStake | StakeKeeps | JokerSteals
    | JokerWipes | Unbeatable | BeatsAll | BeatsLikely | TiesLikely | BestInWar | Throw | BeatsSome
    | ExpectsLow | SeeksWar | CheapTry | CannotWin | TeamTrainer | TeamStake | TeamPlay
)  # fmt: skip


class Hint(NamedTuple):
    card: Card
    reason: HintReason
