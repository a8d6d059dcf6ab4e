"""A view in the rulebook's terms: what one seat knows, and which cards may be where."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from pokewar.cards import Card
from pokewar.cpu.team.instinct import Instinct
from pokewar.cpu.team.rulebook import PLACES, ContextRules, Mask, Rulebook
from pokewar.engine import Rules, View
from pokewar.engine.rules import Cards, Pair


class Situation(NamedTuple):
    book: Rulebook
    instinct: Instinct
    scene: ContextRules
    seat: int
    hand: Mask
    pile: Mask  # this seat's, in no known order
    stakes: Mask  # this seat's
    theirs: Mask  # the other team's unseen cards: in hand, in the pile or face down
    leads: Mask  # what the other side's led card can be; nothing unless it has led
    led: int | None  # this seat's card, if it has led
    their_stakes: int  # how many lie face down
    their_pile: int  # how many
    owed: Pair[int]  # stakes
    prizes: Pair[int]
    field: int  # the cards of this round's ties, and all stakes, laid or owed

    @property
    def facts(self) -> tuple[object, ...]:
        """The plain values, which can be kept without keeping the rulebook."""
        return self[self._fields.index("seat") :]

    def place(self, card: Card) -> int:
        return self.book.teams[self.seat].index(card)

    def card(self, place: int) -> Card:
        return self.book.teams[self.seat][place]

    @property
    def left(self) -> int:
        """The most cards that either side has still to fight with, a led one included."""
        own = (self.hand | self.pile).bit_count() + (self.led is not None) - self.owed[self.seat]
        return max(own, self.theirs.bit_count() - self.their_stakes - self.owed[1 - self.seat])


def possible_leads(view: View) -> Cards:
    """The cards that the led card can be, as far as this seat can tell. Empty until one is led."""
    if view.led is None or view.leader is None:
        return ()
    if view.leader == view.seat and view.chosen:
        return (view.chosen,)
    if isinstance(view.led, Card):
        return (view.led,)
    return tuple(card for card in view.unseen[view.leader] if card.element is view.led)


def situation_of(view: View) -> Situation:
    assert view.context, "only a Team Battle has a situation"
    instinct = _instinct(view.rules, view.teams, view.trainers)
    book, seat, other = instinct.book, view.seat, 1 - view.seat
    hand, stakes = book.mask(seat, view.hand), book.mask(seat, view.stakes)
    laid = book.mask(seat, [view.chosen] if view.chosen else [])
    return Situation(
        book,
        instinct,
        book.scene(view.context),
        seat,
        hand,
        book.mask(seat, view.unseen[seat]) & ~(hand | stakes | laid),
        stakes,
        book.mask(other, view.unseen[other]),
        book.mask(other, possible_leads(view) if view.leader == other else ()),
        PLACES[laid][0] if laid else None,
        view.stake_counts[other],
        view.counts[other] - view.hand_sizes[other],
        view.stakes_owed,
        view.prizes,
        sum(map(len, view.played)) + sum(view.stake_counts) + sum(view.stakes_owed),
    )


@lru_cache(maxsize=2)
def _instinct(rules: Rules, teams: Pair[Cards], trainers: Pair[Card | None]) -> Instinct:
    """One for a whole battle, as its rulebook grows quicker with use."""
    return Instinct(Rulebook(rules, teams, trainers))


def subsets(mask: Mask, size: int) -> Iterator[Mask]:
    return (sum(1 << place for place in some) for some in combinations(PLACES[mask], size))
