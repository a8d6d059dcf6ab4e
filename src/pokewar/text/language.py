"""Puts a message into the player's language, through gettext.

A message is a whole sentence or label with named blanks, because other languages order and bend
their words differently. Translate at the moment of use, never at import, so that the language
can change while the game runs.
"""

from __future__ import annotations

from gettext import NullTranslations, translation
from unicodedata import bidirectional

from pokewar.resources import asset

DOMAIN = "pokewar"
ISOLATE_START, ISOLATE_END = "\u2068", "\u2069"  # Unicode's marks round text of another direction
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
    return _filled(_catalogue.gettext(message), blanks)


def ngettext(one: str, many: str, count: int, /, **blanks: object) -> str:
    """The form that suits the number, which fills the blank `{count}`.

    >>> [ngettext("{count} card", "{count} cards", count) for count in (1, 1200)]
    ['1 card', '1,200 cards']
    """
    return _filled(_catalogue.ngettext(one, many, count), {"count": number(count), **blanks})


def pgettext(context: str, message: str, /, **blanks: object) -> str:
    """For a word with two meanings, such as Draw: a tied game, or the button that turns a card."""
    return _filled(_catalogue.pgettext(context, message), blanks)


def N_(message: str) -> str:
    """Marks a message in a constant for the catalogue. Pass it through `_` when it is shown."""
    return message


def number(value: int) -> str:
    return f"{value:,}".replace(",", pgettext("between thousands", ","))


def has_right_to_left(words: str) -> bool:
    return not words.isascii() and any(bidirectional(char) in ("R", "AL", "AN") for char in words)


def _filled(message: str, blanks: dict[str, object]) -> str:
    """A Hebrew or Arabic name is marked off, or it would pull a number after it to its left."""
    for name, value in blanks.items():
        if isinstance(value, str) and has_right_to_left(value):
            blanks[name] = ISOLATE_START + value + ISOLATE_END
    return message.format(**blanks)


def signed(points: int) -> str:
    """
    >>> signed(3), signed(-3)
    ('+3', '−3')
    """
    return f"{points:+}".replace("-", "−")
