"""Who is on a card, and what the card does."""

from __future__ import annotations

from typing import NamedTuple

from pokewar.cards import ACE, Card, Element
from pokewar.engine.variants import Variant
from pokewar.text.cards import element_name
from pokewar.text.language import _
from pokewar.text.roster import ROSTER


class Profile(NamedTuple):
    name: str  # a creature's name is the same in every language
    caption: str
    line: str


def profile(card: Card | None) -> Profile:
    """None is the back."""
    if card is None:
        line = _("Keeps fifty-four secrets, and has never told one.")
        return Profile(_("The back"), _("EVERY CARD"), line)
    name, caption, line = ROSTER[card.code]
    return Profile(name, _(caption), _(line))


def role(card: Card | None, variant: Variant) -> str:
    if card is None:
        return _("The same for all four types")
    if card.element is None:
        return _("Wipes the field, or by a house rule steals it")
    if card.rank == ACE:
        own = element_name(card.element)
        return _("Trainer · {type} cards +{bonus}", type=own, bonus=variant.trainer_bonus)
    for other in Element:
        if card.element.beats(other):
            return _(
                "Power {rank} · +{bonus} against {type}",
                rank=card.rank,
                bonus=variant.type_bonus,
                type=element_name(other),
            )
    return _("Power {rank} · Fears no type", rank=card.rank)
