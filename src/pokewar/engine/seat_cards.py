"""Where one seat's cards are."""

from __future__ import annotations

from bisect import insort
from collections import deque
from collections.abc import Iterable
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
        twin = SeatCards(self.pile)
        twin.hand, twin.prizes = self.hand.copy(), self.prizes.copy()
        twin.chosen, twin.played = self.chosen, self.played
        twin.stakes, twin.stakes_owed = self.stakes, self.stakes_owed
        return twin

    def draw(self) -> bool:
        """Replace a card that was laid, if the pile has one."""
        if not self.pile:
            return False
        insort(self.hand, self.pile.popleft(), key=_ORDER)
        return True

    def draw_up(self) -> int:
        """Fill the hand from the pile, and say how many cards that took."""
        drawn = 0
        while self.pile and len(self.hand) < HAND_SIZE:
            insort(self.hand, self.pile.popleft(), key=_ORDER)
            drawn += 1
        return drawn
