"""Puts a message into the player's language, through gettext.

A message is a whole sentence or label with named blanks, because other languages order and bend
their words differently. Translate at the moment of use, never at import, so that the language
can change while the game runs.
"""

from __future__ import annotations

from gettext import NullTranslations, translation

from pokewar.resources import asset

DOMAIN = "pokewar"
_catalogue = NullTranslations()  # English, in which the messages are written


def catalogue_for(language: str) -> NullTranslations:
    """From assets/locale/<language>/LC_MESSAGES/pokewar.mo; English if there is none."""
    return translation(DOMAIN, asset("locale"), [language], fallback=True)


def use(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(message: str, /, **blanks: object) -> str:
    """
    >>> _("{name} wins!", name="Ann")
    'Ann wins!'
    """
    return _catalogue.gettext(message).format(**blanks)


def ngettext(one: str, many: str, count: int, /, **blanks: object) -> str:
    """The form that suits the number, which fills the blank `{count}`.

    >>> [ngettext("{count} card", "{count} cards", count) for count in (1, 1200)]
    ['1 card', '1,200 cards']
    """
    return _catalogue.ngettext(one, many, count).format(count=number(count), **blanks)


def pgettext(context: str, message: str, /, **blanks: object) -> str:
    """For a word with two meanings, such as Draw: a tied game, or the button that turns a card."""
    return _catalogue.pgettext(context, message).format(**blanks)


def N_(message: str) -> str:
    """Marks a message in a constant for the catalogue. Pass it through `_` when it is shown."""
    return message


def number(value: int) -> str:
    return f"{value:,}".replace(",", pgettext("between thousands", ","))
