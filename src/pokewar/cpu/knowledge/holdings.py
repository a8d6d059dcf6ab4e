"""Who owns which card, as one seat can work it out."""

from __future__ import annotations

from typing import NamedTuple

from pokewar.cpu.knowledge.ledger import ledger_of
from pokewar.cpu.knowledge.masks import Mask, mask_of
from pokewar.engine import View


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


def with_field(holdings: Holdings, view: View) -> Holdings:
    """The same, with the face-up cards on the field counted for whoever played them."""
    own, other = holdings.known
    played = mask_of(view.played[view.seat]), mask_of(view.played[1 - view.seat])
    return holdings._replace(known=(own | played[OWN], other | played[OTHER]))
