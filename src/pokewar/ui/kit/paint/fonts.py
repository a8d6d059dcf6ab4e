"""Chooses a font that has a letter: ours if it can, else one of the system's."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

import pygame
import pygame.freetype

from pokewar.resources import asset
from pokewar.ui.kit.theme import BOLD, DISPLAY, DISPLAY_EXTRAS

# Tried before the rest of the system's fonts: these cover many scripts and suit the game.
# pygame knows a font by its family on Linux and Windows, but by its file's name on macOS.
_PREFERRED = (
    *("notosanscjkjp", "notosanscjksc", "notosans", "notosansarabic", "notosanshebrew"),
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui"),
    *("pingfang", "hiraginosansgb", "applesdgothicneo", "geezapro", "arialhb", "kohinoor"),
    *("thonburi", "arialunicode", "dejavusans"),
)
_EMOJI = ("segoeuiemoji", "applecoloremoji", "notocoloremoji", "twemoji", "joypixels")
_PLACEHOLDERS = ("lastresort", "adobeblank")  # they claim every letter, and draw a box or nothing

# Most emoji fonts hold pictures of fixed sizes, so emoji are drawn large and then scaled.
EMOJI_SIZE = 128
SAMPLE_EMOJI = "\N{GRINNING FACE}"


@lru_cache(maxsize=8)
def own_path(face: str) -> str:
    return str(asset(f"fonts/{face}.ttf"))


@lru_cache(maxsize=48)
def opened(
    path: str, size: int, script: str | None = None, right_to_left: bool = False
) -> pygame.font.Font:
    font = pygame.font.Font(path, max(1, size))
    if script:
        font.set_script(script)
    if right_to_left:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=4096)
def path_for(letter: str, face: str) -> str | None:
    """The first font that has this letter in plain outline, if any has."""
    if letter.isascii():
        return own_path(face)
    return next((path for path in _candidates(face) if has(path, letter)), None)


def has_every_letter(words: str, face: str) -> bool:
    letters = filter(str.isalpha, words)
    return words.isascii() or all(path_for(each, face) in _family(face) for each in letters)


def is_ours(letter: str, face: str) -> bool:
    return letter.isascii() or has(own_path(face), letter) or has(own_path(BOLD), letter)


@lru_cache(maxsize=512)
def emoji_path_for(letter: str) -> str | None:
    """The first font that has this letter in colour, if any has."""
    for name in _EMOJI:
        path = pygame.font.match_font(name)
        if path and has(path, letter) and _draws_emoji(path):
            return path
    return None


@lru_cache(maxsize=8)
def _draws_emoji(path: str) -> bool:
    """SDL fails on some formats of colour font, and draws others blank."""
    with suppress(OSError, pygame.error):
        drawn = opened(path, EMOJI_SIZE).render(SAMPLE_EMOJI, True, "white")
        return drawn.get_bounding_rect().width > 0
    return False


def _family(face: str) -> list[str]:
    return [own_path(each) for each in ((face, DISPLAY_EXTRAS) if face == DISPLAY else (face,))]


def _candidates(face: str) -> Iterator[str]:
    yield from _family(face)
    yield own_path(BOLD)
    # Listing the system's fonts is slow, so it happens only when ours fall short.
    for name in (*_PREFERRED, *sorted(pygame.font.get_fonts())):
        if name not in _EMOJI and not name.startswith(_PLACEHOLDERS):
            path = pygame.font.match_font(name, bold=True)
            if path and (font := _inspected(path)) and font.scalable:
                yield path


@lru_cache(maxsize=8)
def _inspected(path: str) -> pygame.freetype.Font | None:
    pygame.freetype.init()
    try:
        font = pygame.freetype.Font(path)
        font.size = 12 if font.scalable else font.get_sizes()[0][3:]
    except (OSError, IndexError, pygame.error):
        return None
    return font


def has(path: str, letter: str) -> bool:
    """`pygame.font` cannot tell a missing letter, but `pygame.freetype` can."""
    font = _inspected(path)
    try:
        return font is not None and any(font.get_metrics(letter))
    except (UnicodeError, pygame.error):
        return False
