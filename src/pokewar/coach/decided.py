"""Why one player is all but sure to win, in terms that can be checked against the table."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from pokewar.cards import ALL_CARDS, Card
from pokewar.cpu.knowledge.field import cards_to_fight_with, pot, prize_lead
from pokewar.cpu.knowledge.holdings import OTHER, OWN, Holdings, holdings_of
from pokewar.cpu.knowledge.masks import cards_of, indices, mask_of
from pokewar.cpu.knowledge.matchups import JOKER_MASK, Matchups, matchups
from pokewar.engine import View

FAR_MORE = 2  # times as many cards
FEWEST_TOP_CARDS, MOST_TOP_CARDS = 3, 12  # how many of the highest ranks are worth counting
MOST_OF = 0.7


@dataclass(frozen=True, slots=True)
class UnbeatableCard:
    """Nothing that the other side may hold beats, ties or jokers it."""

    card: Card


@dataclass(frozen=True, slots=True)
class TopCard:
    """Nothing that the other side may hold outscores it, but a tie or a joker can stop it."""

    card: Card


@dataclass(frozen=True, slots=True)
class HighestCards:
    """Of the highest ranks still in the game."""

    held: int
    of: int


@dataclass(frozen=True, slots=True)
class FarMoreCards:
    pass


@dataclass(frozen=True, slots=True)
class PrizeLead:
    cards_left: int  # the most clashes still to come


@dataclass(frozen=True, slots=True)
class StrongerCards:
    """When nothing plainer is true."""


Advantage = UnbeatableCard | TopCard | HighestCards | FarMoreCards | PrizeLead | StrongerCards


class Decided(NamedTuple):
    leader: int  # the seat
    margin: int  # its lead in cards or prizes, which may be nothing or less
    advantage: Advantage


def explain_lead(view: View, leader: int) -> Decided:
    if view.rules.variant.has_prizes:
        lead = prize_lead(view, leader)
        left = min(cards_to_fight_with(view, seat) for seat in (0, 1))
        # In a war, a lead smaller than the pot is not what decides the game.
        return Decided(leader, lead, PrizeLead(left) if lead > pot(view) else StrongerCards())
    return Decided(leader, view.counts[leader] - view.counts[1 - leader], _in_cards(view, leader))


def _in_cards(view: View, leader: int) -> Advantage:
    holdings, table = holdings_of(view).without(OWN, mask_of(view.stakes)), matchups(view, leader)
    holdings = holdings if leader == view.seat else holdings.swapped()
    best_first = sorted(indices(holdings.known[OWN] & ~JOKER_MASK), key=table.strength.__getitem__)
    best_first.reverse()
    threats = holdings.possible(OTHER) | mask_of(view.played[0] + view.played[1] + view.stakes)
    for card in best_first:
        if not threats & ~table.beats[card]:
            return UnbeatableCard(ALL_CARDS[card])
    highest = _highest_cards(holdings)
    if highest and highest.held == highest.of:
        return highest
    if view.counts[leader] >= FAR_MORE * view.counts[1 - leader]:
        return FarMoreCards()
    return highest or _top_card(best_first, threats, table) or StrongerCards()


def _top_card(best_first: list[int], threats: int, table: Matchups) -> TopCard | None:
    safe = [card for card in best_first if not threats & table.loses[card] & ~JOKER_MASK]
    return TopCard(ALL_CARDS[safe[0]]) if safe else None


def _highest_cards(holdings: Holdings) -> HighestCards | None:
    """The leader's best showing among all the cards from some rank up."""
    live = cards_of((holdings.possible(OWN) | holdings.possible(OTHER)) & ~JOKER_MASK)
    showings = []
    for lowest in {card.rank for card in live}:
        top = mask_of(card for card in live if card.rank >= lowest)
        held, size = (top & holdings.known[OWN]).bit_count(), top.bit_count()
        if FEWEST_TOP_CARDS <= size <= MOST_TOP_CARDS and held >= MOST_OF * size:
            showings.append(HighestCards(held, size))
    return max(showings, key=lambda one: (one.held / one.of, one.of), default=None)
