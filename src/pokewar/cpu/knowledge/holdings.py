"""Who owns which card, as one seat can work it out."""

from __future__ import annotations

from typing import NamedTuple

from pokewar.cpu.knowledge.ledger import ledger_of
from pokewar.cpu.knowledge.masks import Mask, mask_of
from pokewar.engine import HAND_SIZE, View


class Holdings(NamedTuple):
    """Pairs are (this seat, the other). Face-down cards on the field still count as their owner's.

    So nothing here depends on whether the other side has chosen yet.
    """

    known: tuple[Mask, Mask]
    unseen: Mask
    hidden: tuple[int, int]  # how many of the unseen cards each side has

    def size(self, side: int) -> int:
        return self.known[side].bit_count() + self.hidden[side]

    def share(self, side: int) -> float:
        """The chance that a given unseen card is this side's."""
        return self.hidden[side] / self.unseen.bit_count() if self.unseen else 0.0

    def possible(self, side: int) -> Mask:
        return self.known[side] | (self.unseen if self.hidden[side] else 0)

    def swapped(self) -> Holdings:
        """The same knowledge, with the other side as `OWN`."""
        return Holdings(self.known[::-1], self.unseen, self.hidden[::-1])

    def without(self, side: int, cards: Mask) -> Holdings:
        """After a side has shown these cards."""
        own, other = self.known
        hidden = list(self.hidden)
        hidden[side] -= (cards & self.unseen).bit_count()
        return Holdings(
            (own & ~cards, other & ~cards), self.unseen & ~cards, (hidden[0], hidden[1])
        )


OWN, OTHER = 0, 1


def holdings_of(view: View) -> Holdings:
    ledger = ledger_of(view)
    mine, theirs = ledger.queues[view.seat], ledger.queues[1 - view.seat]
    in_sight = mask_of(view.hand + view.stakes + ((view.chosen,) if view.chosen else ()))
    own, other, unseen = mine.shown | in_sight, theirs.shown, ledger.unseen & ~in_sight
    undrawn = mine.dealt - (in_sight & ledger.unseen).bit_count()
    # Once the unseen cards are just enough for one side, they are its cards.
    if unseen.bit_count() == theirs.dealt:
        return Holdings((own, other | unseen), 0, (0, 0))
    if unseen.bit_count() == undrawn:
        return Holdings((own | unseen, other), 0, (0, 0))
    return Holdings((own, other), unseen, (undrawn, theirs.dealt))


def public_holdings(view: View, seat: int) -> Holdings:
    """What an onlooker knows, with `seat` as `OWN`. Both seats' views give the same."""
    ledger = ledger_of(view)
    own, other = ledger.queues[seat], ledger.queues[1 - seat]
    return Holdings((own.shown, other.shown), ledger.unseen, (own.dealt, other.dealt))


def surely_in_other_hand(view: View, holdings: Holdings) -> Mask:
    """As it was before choosing a card. It means nothing while that side has stakes down."""
    ledger, other = ledger_of(view), 1 - view.seat
    queue = ledger.queues[other]
    size = min(HAND_SIZE, view.hand_sizes[other] + view.committed[other])
    deduced = holdings.known[OTHER] & ledger.unseen if queue.dealt <= size else 0
    return queue.front(size)[0] | deduced


def with_field(holdings: Holdings, view: View) -> Holdings:
    """The same, with the face-up cards on the field counted for whoever played them."""
    own, other = holdings.known
    played = mask_of(view.played[view.seat]), mask_of(view.played[1 - view.seat])
    return holdings._replace(known=(own | played[OWN], other | played[OTHER]))
