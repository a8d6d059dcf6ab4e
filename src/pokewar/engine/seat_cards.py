"""Where one seat's cards are."""

from __future__ import annotations

from bisect import insort
from collections import deque
from collections.abc import Iterable
from copy import copy
from operator import attrgetter

from pokewar.cards import Card
from pokewar.engine.rules import HAND_SIZE, Cards

_ORDER = attrgetter("index")


class SeatCards:
    __slots__ = ("chosen", "hand", "pile", "played", "prizes", "stakes", "stakes_owed")

    def __init__(self, pile: Iterable[Card]) -> None:
        self.pile = deque(pile)  # top first
        self.hand: list[Card] = []  # sorted
        self.prizes: list[Card] = []
        self.chosen: Card | None = None  # face down, about to fight
        self.played: Cards = ()
        self.stakes: Cards = ()
        self.stakes_owed = 0

    def copy(self) -> SeatCards:
        twin = SeatCards(())
        for name in self.__slots__:
            setattr(twin, name, copy(getattr(self, name)))
        return twin

    def draw_up(self) -> int:
        """Fill the hand from the pile, and say how many cards that took."""
        drawn = 0
        while self.pile and len(self.hand) < HAND_SIZE:
            insort(self.hand, self.pile.popleft(), key=_ORDER)
            drawn += 1
        return drawn
