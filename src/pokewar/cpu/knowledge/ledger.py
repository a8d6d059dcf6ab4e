"""Where the cards are, as far as someone watching the table can tell.

Won cards go under a pile in a shuffled batch, so a side's cards form a queue of batches: the
order of the batches is public and the order within each is not. The hand is the queue's front.
"""

from __future__ import annotations

from typing import NamedTuple

from pokewar.cpu.knowledge.masks import Mask, mask_of
from pokewar.cpu.knowledge.running_summary import RunningSummary
from pokewar.engine import Clash, Dealt, Event, RoundEnded, View


class CardQueue(NamedTuple):
    """One side's hand, pile and face-down cards on the field."""

    dealt: int  # how many of the cards it was dealt have never been shown; they come first
    batches: tuple[Mask, ...]  # the cards it won, oldest first

    @property
    def shown(self) -> Mask:
        return sum(self.batches)

    def without(self, cards: Mask, unseen: Mask) -> CardQueue:
        left = tuple([rest for batch in self.batches if (rest := batch & ~cards)])
        return CardQueue(self.dealt - (cards & unseen).bit_count(), left)

    def front(self, size: int) -> tuple[Mask, Mask, int]:
        """The shown cards among the first `size`: (certain, a batch in part, how many of it)."""
        room, certain = size - self.dealt, 0
        for batch in self.batches:
            if room <= 0:
                break
            if batch.bit_count() > room:
                return certain, batch, room
            certain |= batch
            room -= batch.bit_count()
        return certain, 0, 0


class Ledger(NamedTuple):
    queues: tuple[CardQueue, CardQueue]
    unseen: Mask  # dealt, and never shown
    gone: Mask  # wiped, in a prize pile, or left out of a short deal

    def without(self, first: Mask, second: Mask) -> Ledger:
        """After each seat has shown these cards."""
        queues = (
            self.queues[0].without(first, self.unseen),
            self.queues[1].without(second, self.unseen),
        )
        return Ledger(queues, self.unseen & ~(first | second), self.gone)


def opening(view: View) -> Ledger:
    queues = CardQueue(view.counts[0], ()), CardQueue(view.counts[1], ())
    return Ledger(queues, mask_of(view.rules.deck), 0)


def advance(ledger: Ledger, event: Event, view: View) -> Ledger:
    if isinstance(event, Clash):
        return ledger.without(1 << event.cards[0].index, 1 << event.cards[1].index)
    if isinstance(event, RoundEnded):
        if event.wars:
            ledger = ledger.without(mask_of(event.stakes[0]), mask_of(event.stakes[1]))
        (first, second), unseen, gone = ledger
        taken = mask_of(event.taken)
        if view.rules.variant.has_prizes:
            gone |= taken
        elif event.winner == 0:
            first = CardQueue(first.dealt, (*first.batches, taken))
        elif event.winner == 1:
            second = CardQueue(second.dealt, (*second.batches, taken))
        return Ledger((first, second), unseen, gone | mask_of(event.gone))
    if isinstance(event, Dealt):
        queues = CardQueue(event.counts[0], ()), CardQueue(event.counts[1], ())
        left_out = mask_of(event.left_out)
        return Ledger(queues, ledger.unseen & ~left_out, left_out)
    return ledger


ledger_of = RunningSummary(opening, advance)
