"""Why a Team Battle hint suggests its card. Each is a fact that the seat's own view shows."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from pokewar.cards import Card, Element
from pokewar.engine import Bonus, Clash, Talent, Verdict, talent_of
from pokewar.engine.rules import Cards

# What tipped a clash: a talent, the type bonus, or that the lower total won.
Edge = Talent | Bonus | Verdict


@dataclass(frozen=True)
class TeamTrainer:
    """No free trainer wins more of the meetings between the two teams."""

    element: Element
    boosted: int  # cards of the seat's team


@dataclass(frozen=True)
class TeamStake:
    """`kept` is the lowest card in hand, and stays there."""

    kept: Card
    lowest_wins: bool


class Aim(Enum):
    """What a card does besides fighting."""

    FORCES_WIN = auto()  # the game can then be won whatever they do
    IF_IT_WINS = auto()  # `talent`, the card's own, acts if it wins
    IF_IT_LOSES = auto()
    WHATEVER_HAPPENS = auto()
    SETS_UP = auto()  # `talent` will then give points to `card`, which is in hand
    DISGUISED = auto()  # face down, it could be `card`, a stronger one of its type
    SAVES = auto()  # `card` stays in hand, and has a higher rank
    NOTHING_WINS = auto()  # no card in hand beats any of the possible leads
    SURELY_LOST = auto()  # they can force a win whatever is played


@dataclass(frozen=True)
class Purpose:
    aim: Aim
    talent: Talent | None = None
    card: Card | None = None


@dataclass(frozen=True)
class TeamPlay:
    meets: Cards  # the possible leads; or for a lead, all that they have unseen
    leading: bool
    face_up: bool
    beats: Cards  # of those
    ties: Cards
    edge: Edge | None  # without which it would beat fewer
    edge_always: bool  # and none at all
    purpose: Purpose | None


def edge_in(clash: Clash) -> Edge | None:
    """What the winner could not have won without, if that is more than rank and trainer."""
    if clash.winner is None or clash.verdict is Verdict.LOWEST:
        return None if clash.winner is None else Verdict.LOWEST
    won, lost = clash.scores[clash.winner], clash.scores[1 - clash.winner]
    acted = clash.acted[clash.winner]
    if clash.verdict is Verdict.TIE_BROKEN:
        return next(talent for talent in acted if talent.wins_ties)
    blocked = sum(term.amount for term in lost.blocked)
    helps: list[tuple[Edge, int]] = [(t, blocked) for t in acted if t.blocks_pluses]
    helps += [(term.talent, term.amount) for term in won.terms if term.talent]
    helps += [(term.talent, -term.amount) for term in lost.terms if term.talent]
    helps += [(term.bonus, term.amount) for term in won.terms if term.bonus is Bonus.TYPE]
    own = talent_of(clash.cards[clash.winner])
    margin = won.total - lost.total + bool(own and own.wins_ties)
    return next((edge for edge, points in helps if points >= margin), None)
