"""Cards, their suits and types, and the decks."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import total_ordering

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
_RANK_LETTERS = "23456789TJQKA"


class Element(StrEnum):
    """A card's type. Its value is the letter of the suit that it stands for."""

    FIRE = "H"
    GRASS = "D"
    ELECTRIC = "S"
    WATER = "C"

    @property
    def label(self) -> str:
        return self.name.title()

    def beats(self, other: Element | None) -> bool:
        """
        >>> Element.GRASS.beats(Element.WATER), Element.ELECTRIC.beats(Element.WATER)
        (True, False)
        """
        if other is not None and other not in _ELEMENTS:
            raise ValueError(f"{other!r:.40} is not an Element: use card.element or Element.FIRE")
        return (self, other) in _WHEEL


_ELEMENTS = tuple(Element)
_WHEEL = {
    (Element.GRASS, Element.WATER),
    (Element.WATER, Element.FIRE),
    (Element.FIRE, Element.GRASS),
}


@total_ordering
@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Card:
    """One of the 54 cards. Get one with `Card.parse`: each exists once, so `==` is quick.

    Cards sort by rank, then type, with the jokers last.

    >>> card = Card.parse("TH")
    >>> str(card), card.rank, card.element.label
    ('TH', 10, 'Fire')
    """

    code: str
    rank: int  # 2 to 14; 0 for a joker
    element: Element | None  # None for a joker
    index: int  # 0 to 53, in sorted order

    @staticmethod
    def parse(code: str) -> Card:
        """The card with this code, in either letter case and with `10` or `T`."""
        card = _BY_CODE.get(code.upper().replace("10", "T")) if isinstance(code, str) else None
        if isinstance(code, Card):
            raise ValueError(f"{code} is a Card already, and needs no parsing")
        if card is None:
            raise ValueError(f"{code!r:.40} is not a card: codes look like 2H, TD, KS, AC or RJ")
        return card

    @property
    def is_joker(self) -> bool:
        return self.element is None

    @property
    def rank_label(self) -> str:
        """The rank as it is printed on the card."""
        return "Joker" if self.is_joker else self.code[0].replace("T", "10")

    @property
    def label(self) -> str:
        """The card in words.

        >>> [Card.parse(code).label for code in ("TH", "QC", "BJ")]
        ['Fire 10', 'Water Queen', 'Black Joker']
        """
        if self.element is None:
            return "Red Joker" if self.code == "RJ" else "Black Joker"
        faces = {JACK: "Jack", QUEEN: "Queen", KING: "King", ACE: "Ace"}
        return f"{self.element.label} {faces.get(self.rank, self.rank)}"

    def __lt__(self, other: Card) -> bool:
        try:
            return self.index < other.index
        except (AttributeError, TypeError):  # `other` is no card, and Python will say so
            return NotImplemented

    def __str__(self) -> str:
        return self.code

    def __repr__(self) -> str:
        return f"Card.parse({self.code!r})"

    def __reduce__(self) -> tuple[Callable[[str], Card], tuple[str]]:
        return Card.parse, (self.code,)  # a copy is the same card


CLASSIC_DECK = tuple(
    Card(letter + element.value, row + 2, element, 4 * row + column)
    for row, letter in enumerate(_RANK_LETTERS)
    for column, element in enumerate(Element)
)
JOKERS = (Card("RJ", 0, None, 52), Card("BJ", 0, None, 53))
TRAINERS = tuple(card for card in CLASSIC_DECK if card.rank == ACE)
CREATURES = tuple(card for card in CLASSIC_DECK if card.rank != ACE)
POKEWAR_DECK = CREATURES + JOKERS
ALL_CARDS = CLASSIC_DECK + JOKERS
_BY_CODE = {card.code: card for card in ALL_CARDS}
