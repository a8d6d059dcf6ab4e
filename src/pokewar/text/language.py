"""Puts a message into the player's language, through gettext.

A message is a whole sentence or label with named blanks, because other languages order and bend
their words differently. Translate at the moment of use, never at import, so that the language
can change while the game runs.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from gettext import NullTranslations, translation
from typing import Any
from unicodedata import bidirectional

from pokewar.resources import asset

ENGLISH = "en"  # the messages are written in it, so it has no catalogue
# Each by its own name. Any other than English has a file in translations/.
LANGUAGES = {
    "de": "Deutsch",
    ENGLISH: "English",
    "es": "Español",
    "fr": "Français",
    "pl": "Polski",
    "pt_BR": "Português (Brasil)",
}
DOMAIN = "pokewar"
ISOLATE_START, ISOLATE_END = "\u2068", "\u2069"  # Unicode's marks round text of another direction
_language, _catalogue = ENGLISH, NullTranslations()


# ---- Choosing


def nearest(wanted: Iterable[str]) -> str:
    """The first of these locales that we have, if need be as another country speaks it.

    >>> nearest(["cy_GB", "de-AT", "en"]), nearest(["pt_PT.UTF-8"]), nearest(["en_IE", "fr"])
    ('de', 'pt_BR', 'en')
    """
    for locale in wanted:
        code = locale.partition(".")[0].partition("@")[0].replace("-", "_")
        tongue = code.partition("_")[0].lower()
        kin = [ours for ours in LANGUAGES if ours.partition("_")[0] == tongue]
        if kin:
            return code if code in kin else kin[0]
    return ENGLISH


def current() -> str:
    """The language in use, as a key of LANGUAGES."""
    return _language


def switch_to(language: str) -> bool:
    """True if that is a change."""
    global _language, _catalogue
    if language == _language:
        return False
    _language, _catalogue = language, catalogue_for(language)
    return True


def catalogue_for(language: str) -> NullTranslations:
    """From assets/locale/<language>/LC_MESSAGES/pokewar.mo; English if there is none."""
    if language == ENGLISH:
        return NullTranslations()
    return translation(DOMAIN, asset("locale"), [language], fallback=True)


@contextmanager
def using(catalogue: NullTranslations) -> Iterator[None]:
    global _catalogue
    before, _catalogue = _catalogue, catalogue
    try:
        yield
    finally:
        _catalogue = before


# ---- Translating


class Phrase(str):
    """Translated words that remember how they were made, so that `reworded` can do it again."""

    __slots__ = ("arguments", "blanks", "maker")
    maker: Callable[..., str]
    arguments: tuple[Any, ...]
    blanks: dict[str, object]


def reworded(words: str) -> str:
    """A phrase in the present language. Any other text, such as joined phrases, stays as it is."""
    if not isinstance(words, Phrase):
        return words
    blanks = {
        name: reworded(value) if isinstance(value, str) else value
        for name, value in words.blanks.items()
    }
    return words.maker(*words.arguments, **blanks)


def reword_attributes(*holders: object) -> None:
    """For things that were made before the language changed, and keep phrases to show later."""
    for holder in holders:
        kept = vars(holder)
        kept |= {name: reworded(each) for name, each in kept.items() if isinstance(each, Phrase)}


def _(message: str, /, **blanks: object) -> str:
    """
    >>> _("{name} wins!", name="Ann")
    'Ann wins!'
    """
    return _phrase(_catalogue.gettext(message), blanks, _, message)


def ngettext(one: str, many: str, count: int, /, **blanks: object) -> str:
    """The form that suits the number, which fills the blank `{count}`.

    >>> [ngettext("{count} card", "{count} cards", count) for count in (1, 1200)]
    ['1 card', '1,200 cards']
    """
    form = _catalogue.ngettext(one, many, count)
    return _phrase(form, {"count": number(count), **blanks}, ngettext, one, many, count)


def pgettext(context: str, message: str, /, **blanks: object) -> str:
    """For a word with two meanings, such as Draw: a tied game, or the button that turns a card."""
    return _phrase(_catalogue.pgettext(context, message), blanks, pgettext, context, message)


def N_(message: str) -> str:
    """Marks a message in a constant for the catalogue. Pass it through `_` when it is shown."""
    return message


def _phrase(
    form: str, blanks: dict[str, object], maker: Callable[..., str], *arguments: object
) -> Phrase:
    phrase = Phrase(form.format_map({name: _as_blank(each) for name, each in blanks.items()}))
    phrase.maker, phrase.arguments, phrase.blanks = maker, arguments, blanks
    return phrase


def _as_blank(value: object) -> object:
    """A Hebrew or Arabic name is marked off, or it would pull a number after it to its left."""
    if not isinstance(value, str):
        return value
    return ISOLATE_START + value + ISOLATE_END if has_right_to_left(value) else shown_name(value)


def has_right_to_left(words: str) -> bool:
    return not words.isascii() and any(bidirectional(char) in ("R", "AL", "AN") for char in words)


# ---- Names and numbers

# What the game itself calls players. They are stored so, to keep one record in every language.
GIVEN_NAMES = (
    *(N_("Player 1"), N_("Player 2"), N_("Former player")),
    *(N_("Rookie"), N_("Rival"), N_("Champion"), N_("CPU")),
    # Translators: a trainer. Translate the trade, and keep the name.
    *(N_("Smith Kofi"), N_("Ranger Isha"), N_("Doctor Edda"), N_("Diver Jun")),
)


def shown_name(name: str) -> str:
    """A player's stored name as it is shown. A name that fills a blank needs no such call."""
    return _(name) if name in GIVEN_NAMES and not isinstance(name, Phrase) else name


def name_to_store(shown: str) -> str:
    """The reverse of `shown_name`, for what is left in a name's field."""
    return next((name for name in GIVEN_NAMES if _(name) == shown), shown)


def number(value: int) -> str:
    digits = f"{value:,}"
    return digits.replace(",", pgettext("between thousands", ",")) if "," in digits else digits


def signed(points: int) -> str:
    """
    >>> signed(3), signed(-3)
    ('+3', '−3')
    """
    return f"{points:+}".replace("-", "−")
