"""Which of our languages the player's system asks for."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping

from pokewar.text import language

_POSIX_ORDER = ("LC_ALL", "LC_MESSAGES", "LANG")
_followed = False


def follow(choice: str | None) -> bool:
    """Use the chosen language, or with none the system's. True if that is a change."""
    global _followed
    _followed = True
    return language.switch_to(choice if choice in language.LANGUAGES else system_language())


def follow_unless_chosen() -> None:
    """For a fault that may have come before the settings were read."""
    if not _followed:
        follow(None)


def system_language() -> str:
    if sys.platform in ("win32", "darwin"):
        return language.nearest(_display_languages())
    return language.nearest(posix_locales(os.environ))


def _display_languages() -> list[str]:
    """SDL asks GetUserPreferredUILanguages or NSLocale, and needs no window to do so."""
    import pygame  # here, because a fault in pygame is reported in the player's language too

    locales = pygame.system.get_pref_locales()
    return [f"{each['language']}_{each['country'] or ''}" for each in locales]


def posix_locales(environment: Mapping[str, str]) -> list[str]:
    """As GNU gettext ranks them. SDL skips two of the variables and misorders the others.

    >>> posix_locales({"LANGUAGE": "pl:de", "LC_MESSAGES": "fr_CA", "LANG": "es_MX"})
    ['pl', 'de', 'fr_CA']
    """
    locale = next(filter(None, map(environment.get, _POSIX_ORDER)), "")
    if locale in ("C", "POSIX"):  # the way to ask any program for its untranslated messages
        return []
    return [each for each in (*environment.get("LANGUAGE", "").split(":"), locale) if each]
