"""What a careful player knows about where the cards are."""

from __future__ import annotations

from dataclasses import dataclass

from pokewar.cards import Card
from pokewar.cpu.knowledge.holdings import OTHER, OWN, holdings_of, surely_in_other_hand
from pokewar.cpu.knowledge.ledger import ledger_of
from pokewar.cpu.knowledge.masks import Mask, cards_of, indices, mask_of
from pokewar.cpu.knowledge.matchups import JOKER_MASK, matchups
from pokewar.engine import Phase, View


@dataclass(frozen=True, slots=True)
class Knowledge:
    """Sorted cards. The first five groups never overlap, and with the field they make the deck.

    The field here is its face-up cards and this seat's stakes. The other side's face-down cards
    stay under `held` or `unseen` until they are shown, and a card chosen to fight stays `own`.
    """

    in_hand: tuple[Card, ...]  # certainly in the other's hand now
    held: tuple[Card, ...]  # the other cards it is known to hold, in hand or pile
    own: tuple[Card, ...]  # known to be this seat's, in hand or pile
    unseen: tuple[Card, ...]
    gone: tuple[Card, ...]  # wiped, in a prize pile, or left out of a short deal
    unbeatable: tuple[Card, ...]  # own cards that beat every card the other side may hold


def track(view: View) -> Knowledge:
    """
    >>> from pokewar.engine import Game
    >>> len(track(Game(seed=1).view(0)).unseen)
    50
    """
    ledger, holdings, other = ledger_of(view), holdings_of(view), 1 - view.seat
    stakes = mask_of(view.stakes)
    own, held, unseen = holdings.known[OWN] & ~stakes, holdings.known[OTHER], holdings.unseen

    in_hand = 0
    if not (view.stake_counts[other] or view.committed[other]):  # any card may be the one laid
        in_hand = surely_in_other_hand(view, holdings)

    threats = holdings.possible(OTHER)
    if not view.rules.variant.has_prizes:  # the other side may yet win what is on the field
        threats |= stakes | mask_of(view.played[0] + view.played[1])
    groups = in_hand, held & ~in_hand, own, unseen, ledger.gone, _unbeatable(view, own, threats)
    return Knowledge(*map(cards_of, groups))


def _unbeatable(view: View, own: Mask, threats: Mask) -> Mask:
    if view.phase is Phase.TRAINER or not threats:
        return 0
    beats = matchups(view, view.seat).beats
    sure = [card for card in indices(own) if not threats & ~beats[card]]
    return sum(1 << card for card in sure) & ~JOKER_MASK  # a joker is spent even when it wins
