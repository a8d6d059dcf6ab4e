"""Which cards may be in the other hand, and which of them a given preference would play."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pokewar.cpu.knowledge.ledger import CardQueue
from pokewar.cpu.knowledge.masks import Mask, indices

Chances = dict[int, float]  # by `Card.index`
_SCALING_PASSES = 3  # capping a chance at 1 spoils the total, so it is scaled again


class LikelyHand(NamedTuple):
    """A hand of cards that it has had for a while, and `drawn` new ones from a `pool`."""

    kept: Chances  # of having been there a while; every possible card is a key, if only with a 0
    pool: Mask  # the cards that the new ones are among
    drawn: int
    pool_size: float  # not counting those of the pool that were in the hand already

    def chances(self) -> Chances:
        """Each card's chance of being in the hand."""
        if not self.pool:
            return self.kept
        new, pool = min(1.0, self.drawn / self.pool_size), self.pool
        return {c: old + (1 - old) * new if pool >> c & 1 else old for c, old in self.kept.items()}

    def at_random(self) -> Chances:
        return normalised(self.chances())

    def first_of(self, order: Iterable[int], firmness: float = 1.0) -> Chances:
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


def likely_hand(
    queue: CardQueue, size: int, unseen: Mask, suspected: Mapping[int, float], old: int
) -> LikelyHand:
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
            return LikelyHand(kept, unseen, hidden - old, len(pool) - old)
    return LikelyHand(kept, batch, from_batch, batch.bit_count())


def _scaled(weights: Chances, cards: int) -> Chances:
    """Chances in proportion to the weights that add up to so many cards, none over 1."""
    if cards in (0, len(weights)):
        return dict.fromkeys(weights, float(cards > 0))
    for _ in range(_SCALING_PASSES):
        factor = cards / sum(weights.values())
        fits = max(weights.values()) * factor <= 1
        weights = {c: 1.0 if w * factor > 1 else w * factor for c, w in weights.items()}
        if fits:
            break
    return weights


def normalised(weights: Chances) -> Chances:
    total = sum(weights.values())
    return {card: weight / total for card, weight in weights.items()}


def chance_of(cards: Mask, chances: Chances) -> float:
    """That it is any one of these cards."""
    return sum(chance for card, chance in chances.items() if cards >> card & 1)
