"""Who is on a card, and what the card does."""

from __future__ import annotations

from typing import NamedTuple

from pokewar.cards import ACE, Card, Element
from pokewar.engine import Talent, talent_of
from pokewar.engine.variants import Variant
from pokewar.text.cards import card_name, element_name
from pokewar.text.language import _, shown_name
from pokewar.text.roster import ROSTER
from pokewar.text.talents import talent_line, talent_name


class Profile(NamedTuple):
    name: str  # a creature's name is the same in every language; a trainer's trade is not
    caption: str
    line: str


def profile(card: Card | None) -> Profile:
    """None is the back."""
    if card is None:
        line = _("Keeps fifty-four secrets, and has never told one.")
        return Profile(_("The back"), _("EVERY CARD"), line)
    name, caption, line = ROSTER[card.code]
    return Profile(shown_name(name), _(caption), _(line))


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


def relatives(card: Card | None) -> tuple[Card, ...]:
    """The other creatures of its family, youngest first.

    >>> [relative.code for relative in relatives(Card.parse("7H"))], relatives(Card.parse("AH"))
    (['2H', 'KH'], ())
    """
    talent = talent_of(card) if card else None
    return tuple(other for other in talent.cards if other != card) if talent else ()


def talent_summary(talent: Talent) -> str:
    """Its name, what it does and who has it, for a player who cannot see the picture."""
    youngest, middle, eldest = map(card_name, talent.cards)
    return _(
        "{talent}: {line}. {youngest}, {middle} and {eldest} have it.",
        talent=talent_name(talent),
        line=talent_line(talent),
        youngest=youngest,
        middle=middle,
        eldest=eldest,
    )
