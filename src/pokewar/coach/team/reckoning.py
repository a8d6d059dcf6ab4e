"""Team Battle's counting: what a card in the hand would do against each card it can meet."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from typing import Literal, NamedTuple

from pokewar.cards import Card
from pokewar.coach.team.meetings import prospects
from pokewar.engine import Clash, Perk, Phase, Talent, Term, View, talent_of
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
    perks: tuple[tuple[Perk, Sureness], ...] = ()  # those that may act without giving points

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
    acted = [_acted(view, clash, seat) for clash in clashes]
    perks = [
        (perk, _sureness([perk in each for each in acted]))
        for perk in view.rules.perks(seat)
        if all(term.talent is not perk for term in terms)
    ]
    return Reckoning(
        card,
        tuple(_meeting(view, clash) for clash in clashes),
        tuple((term, _sureness([term in points.terms for points in scores])) for term in terms),
        _sureness([talent_of(card) in each for each in acted]),
        tuple((perk, acts) for perk, acts in perks if acts is not Sureness.NEVER),
    )


def _meeting(view: View, clash: Clash) -> Meeting:
    seat, other = view.seat, 1 - view.seat
    return Meeting(
        clash.cards[other],
        "tie" if clash.winner is None else "win" if clash.winner == seat else "lose",
        clash.scores[seat].total,
        clash.scores[other].total,
        talent_of(clash.cards[other]) in _acted(view, clash, other),
    )


def _acted(view: View, clash: Clash, seat: int) -> tuple[Talent, ...]:
    """In the clash or after it."""
    if clash.winner is None:
        return clash.acted[seat]
    after = aftermath(view.rules, clash.cards, clash.winner)
    return clash.acted[seat] + after.acted(seat, view.prizes)


def _sureness(happens: Sequence[bool]) -> Sureness:
    return Sureness.ALWAYS if all(happens) else Sureness.MAYBE if any(happens) else Sureness.NEVER
