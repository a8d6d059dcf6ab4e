"""Team Battle's counting: what a card in the hand would do against each card it can meet."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from typing import Literal, NamedTuple

from pokewar.cards import Card
from pokewar.coach.team.sheet import prospects
from pokewar.engine import Clash, Phase, Term, View, talent_of
from pokewar.engine.team.aftermath import aftermath


class Sureness(Enum):
    """Whether something happens against every card that may come, against some, or against none."""

    ALWAYS = auto()
    MAYBE = auto()
    NEVER = auto()


class Meeting(NamedTuple):
    against: Card
    outcome: Literal["win", "tie", "lose"]
    own_total: int
    their_total: int
    their_talent_acts: bool


class Reckoning(NamedTuple):
    card: Card
    meetings: tuple[Meeting, ...] = ()  # none while staking, as a stake does not fight
    terms: tuple[tuple[Term, Sureness], ...] = ()  # NEVER is a plus that is always blocked
    talent_acts: Sureness = Sureness.NEVER

    @property
    def totals(self) -> tuple[int, int]:
        """The least and the most that it can score."""
        totals = [meeting.own_total for meeting in self.meetings]
        return min(totals), max(totals)


def reckon(view: View, card: Card) -> Reckoning:
    if view.phase is not Phase.PLAY:
        return Reckoning(card)
    seat, clashes = view.seat, list(prospects(view, card).values())
    scores = [clash.scores[seat] for clash in clashes]
    terms = dict.fromkeys(term for points in scores for term in points.terms + points.blocked)
    return Reckoning(
        card,
        tuple(_meeting(view, clash) for clash in clashes),
        tuple((term, _sureness([term in points.terms for points in scores])) for term in terms),
        _sureness([_talent_acts(view, clash, seat) for clash in clashes]),
    )


def _meeting(view: View, clash: Clash) -> Meeting:
    seat, other = view.seat, 1 - view.seat
    return Meeting(
        clash.cards[other],
        "tie" if clash.winner is None else "win" if clash.winner == seat else "lose",
        clash.scores[seat].total,
        clash.scores[other].total,
        _talent_acts(view, clash, other),
    )


def _talent_acts(view: View, clash: Clash, seat: int) -> bool:
    talent = talent_of(clash.cards[seat])
    if talent in clash.acted[seat]:
        return True
    if clash.winner is None:
        return False
    return talent in aftermath(view.rules, clash.cards, clash.winner).acted(seat, view.prizes)


def _sureness(happens: Sequence[bool]) -> Sureness:
    return Sureness.ALWAYS if all(happens) else Sureness.MAYBE if any(happens) else Sureness.NEVER
