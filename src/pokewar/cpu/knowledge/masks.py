"""Sets of cards as the bits of an integer: quick to count, and always in the same order."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from pokewar.cards import ALL_CARDS, Card

Mask = int


def mask_of(cards: Iterable[Card]) -> Mask:
    mask = 0
    for card in cards:
        mask |= 1 << card.index
    return mask


@lru_cache(maxsize=1024)
def indices(mask: Mask) -> tuple[int, ...]:
    found = []
    while mask:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return tuple(found)


def cards_of(mask: Mask) -> tuple[Card, ...]:
    """
    >>> [str(card) for card in cards_of(mask_of(map(Card.parse, ("KS", "2H"))))]
    ['2H', 'KS']
    """
    return tuple(ALL_CARDS[index] for index in indices(mask))
