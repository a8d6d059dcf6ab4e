"""Chooses a font that has the letters: ours if it can, else one of the system's."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

import pygame
import pygame.freetype

from pokewar.resources import asset
from pokewar.ui.kit.theme import BOLD

# Tried before the rest of the system's fonts: these cover many scripts and suit the game.
_PREFERRED = (
    "notosanscjkjp", "notosanscjksc", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui",
    "leelawadeeui", "segoeui", "pingfangsc", "hiraginosans", "applesdgothicneo", "arialunicodems",
    "notosans", "dejavusans",
)  # fmt: skip
_SCRIPTS = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "BENGALI": "Beng", "TAMIL": "Taml",
    "TELUGU": "Telu", "GUJARATI": "Gujr", "THAI": "Thai", "KHMER": "Khmr",
}  # fmt: skip
_RIGHT_TO_LEFT = ("Arab", "Hebr")
MISSING = "?"  # stands in for a letter that no font has


def runs(words: str, face: str, size: int) -> list[tuple[str, pygame.font.Font]]:
    """Cut the words into pieces, left to right, each with a font that can draw it."""
    ours = _own_path(face)
    if all(" " <= letter <= "~" for letter in words):
        return [(words, _font(ours, size, None))]
    pieces: list[tuple[str, str, str | None]] = []
    for letter in words:
        kind = unicodedata.category(letter)
        if kind in ("Cc", "Cs", "Cf") or "\ufe00" <= letter <= "\ufe0f":
            continue  # nothing to see, and SDL refuses some of them
        path, script = _path_for(letter, face), _script(letter)
        joins = pieces and (letter == " " or kind[0] == "M")
        if pieces and (joins or pieces[-1][1:] == (path, script)):
            if letter == " " and pieces[-1][2] in _RIGHT_TO_LEFT:
                pieces.append((letter, ours, None))
            else:
                pieces[-1] = (pieces[-1][0] + letter, *pieces[-1][1:])
        else:
            pieces.append((letter, path, script) if path else (MISSING, ours, None))
    return [(text, _font(path, size, script)) for text, path, script in _visual_order(pieces)]


def _visual_order(
    pieces: list[tuple[str, str, str | None]],
) -> list[tuple[str, str, str | None]]:
    """Join right-to-left words with the spaces between them, so that the font orders them."""
    joined: list[tuple[str, str, str | None]] = []
    for piece in pieces:
        spaced = len(joined) > 1 and joined[-1][0].isspace() and joined[-2][1:] == piece[1:]
        if spaced and piece[2] in _RIGHT_TO_LEFT:
            joined[-2:] = [(joined[-2][0] + joined[-1][0] + piece[0], *piece[1:])]
        else:
            joined.append(piece)
    return joined


def _script(letter: str) -> str | None:
    return _SCRIPTS.get(unicodedata.name(letter, "").partition(" ")[0])


@lru_cache(maxsize=8)
def _own_path(face: str) -> str:
    return str(asset(f"fonts/{face}.ttf"))


@lru_cache(maxsize=48)
def _font(path: str, size: int, script: str | None) -> pygame.font.Font:
    font = pygame.font.Font(path, max(1, size))
    if script:
        font.set_script(script)
        if script in _RIGHT_TO_LEFT:
            font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=4096)
def _path_for(letter: str, face: str) -> str | None:
    if letter.isascii():
        return _own_path(face)
    return next((path for path in _candidates(face) if _has(path, letter)), None)


def _candidates(face: str) -> Iterator[str]:
    yield _own_path(face)
    yield _own_path(BOLD)
    # Listing the system's fonts is slow, so it happens only when ours fall short.
    for name in (*_PREFERRED, *sorted(pygame.font.get_fonts())):
        if path := pygame.font.match_font(name, bold=True):
            yield path


@lru_cache(maxsize=8)
def _outlines(path: str) -> pygame.freetype.Font | None:
    pygame.freetype.init()
    try:
        font = pygame.freetype.Font(path, 12)
    except (OSError, pygame.error):
        return None
    return font if font.scalable else None


def _has(path: str, letter: str) -> bool:
    """`pygame.font` cannot tell a missing letter, but `pygame.freetype` can."""
    font = _outlines(path)
    try:
        return font is not None and any(font.get_metrics(letter))
    except (UnicodeError, pygame.error):
        return False
