"""Which cards may be in the other hand, and which of them a given preference would play."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pokewar.cpu.knowledge.ledger import Queue
from pokewar.cpu.knowledge.masks import Mask, indices

Odds = dict[int, float]  # by `Card.index`
_FITTING_PASSES = 3


class HandOdds(NamedTuple):
    """A hand of cards that it has had for a while, and `drawn` new ones from a `pool`."""

    kept: Odds  # has every card that may be in the hand, if only with a 0
    pool: Mask
    drawn: int
    pool_size: float  # less the cards of the pool that were kept

    def chances(self) -> Odds:
        """Each card's chance of being in the hand."""
        if not self.pool:
            return self.kept
        new, pool = min(1.0, self.drawn / self.pool_size), self.pool
        return {c: old + (1 - old) * new if pool >> c & 1 else old for c, old in self.kept.items()}

    def at_random(self) -> Odds:
        return normalised(self.chances())

    def first_of(self, order: Iterable[int], firmness: float = 1.0) -> Odds:
        """Each card's chance of being played by someone who takes the first they hold in `order`.

        With a `firmness` under 1 they sometimes pass a card over.
        """
        kept, pool, drawn, left = self
        played, still_looking = {}, 1.0
        for card in order:
            if (held := kept.get(card)) is None:
                continue
            if pool >> card & 1:
                new = 1 - held
                held += new * drawn / left if left > drawn else new
                left -= new * firmness
            played[card] = chance = still_looking * held * firmness
            still_looking -= chance
            if still_looking <= 0:
                return played
        return normalised(played)


def hand_odds(
    queue: Queue, size: int, unseen: Mask, suspected: Mapping[int, float], old: int
) -> HandOdds:
    """The first `size` cards of a queue, whose never-shown cards are among the `unseen`.

    `old` of those were there at the last clash, each in proportion to how `suspected` it is.
    """
    certain, batch, from_batch = queue.front(size)
    kept = dict.fromkeys(indices(batch), 0.0) | dict.fromkeys(indices(certain), 1.0)
    hidden = min(queue.dealt, size)
    if hidden:
        pool = indices(unseen)
        if hidden == len(pool) or queue.dealt < size:
            old = hidden
        kept |= _scaled({card: suspected.get(card, 1.0) for card in pool}, old)
        if hidden > old:
            return HandOdds(kept, unseen, hidden - old, len(pool) - old)
    return HandOdds(kept, batch, from_batch, batch.bit_count())


def _scaled(weights: Odds, cards: int) -> Odds:
    """Chances in proportion to the weights that add up to so many cards, none over 1."""
    if cards in (0, len(weights)):
        return dict.fromkeys(weights, float(cards > 0))
    for _ in range(_FITTING_PASSES):
        factor = cards / sum(weights.values())
        fits = max(weights.values()) * factor <= 1
        weights = {c: 1.0 if w * factor > 1 else w * factor for c, w in weights.items()}
        if fits:
            break
    return weights


def normalised(weights: Odds) -> Odds:
    total = sum(weights.values())
    return {card: weight / total for card, weight in weights.items()}
