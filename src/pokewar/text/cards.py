"""What a player calls a card, a rank and a type. `Card.label` is the English for bots and logs."""

from __future__ import annotations

from pokewar.cards import ACE, JACK, KING, QUEEN, Card, Element
from pokewar.text.language import N_, _

_ELEMENTS = {
    Element.FIRE: N_("Fire"),
    Element.GRASS: N_("Grass"),
    Element.ELECTRIC: N_("Electric"),
    Element.WATER: N_("Water"),
}
_PICTURE_RANKS = {JACK: N_("Jack"), QUEEN: N_("Queen"), KING: N_("King"), ACE: N_("Ace")}


def element_name(element: Element) -> str:
    return _(_ELEMENTS[element])


def rank_name(rank: int) -> str:
    """
    >>> rank_name(10), rank_name(12)
    ('10', 'Queen')
    """
    return _(_PICTURE_RANKS[rank]) if rank in _PICTURE_RANKS else str(rank)


def rank_mark(card: Card, numbered: bool) -> str:
    """The rank as the card shows it: with `numbered`, 11, 12 and 13 in place of J, Q and K."""
    if card.is_joker:
        return _("Joker")
    return str(card.rank) if numbered else card.rank_label


def card_name(card: Card) -> str:
    """
    >>> card_name(Card.parse("QC")), card_name(Card.parse("RJ"))
    ('Water Queen', 'Red Joker')
    """
    if card.element is None:
        return _("Red Joker") if card.code == "RJ" else _("Black Joker")
    # Translators: a card, such as "Fire 10" or "Water Queen".
    return _("{type} {rank}", type=element_name(card.element), rank=rank_name(card.rank))
