"""Cuts a line into runs that one font draws in one direction, and orders them left to right.

A font joins and orders the letters within a run, but knows nothing of the runs beside it.
"""

from __future__ import annotations

import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pokewar.text.language import ISOLATE_END, ISOLATE_START, has_right_to_left
from pokewar.ui.kit.paint import fonts

MISSING = "?"  # stands in for a letter that no font has
JOINER, NON_JOINER = "\u200d", "\u200c"
_AS_TEXT, _AS_EMOJI = "\ufe0e", "\ufe0f"
# Scripts whose letters change shape with their neighbours: a font must be told which it draws.
_SCRIPTS = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "DEVANAGARI": "Deva",
    "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr", "ORIYA": "Orya", "TAMIL": "Taml",
    "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym", "SINHALA": "Sinh", "THAI": "Thai",
    "LAO": "Laoo", "TIBETAN": "Tibt", "MYANMAR": "Mymr", "KHMER": "Khmr",
}  # fmt: skip


class Style(NamedTuple):
    path: str  # of the font
    script: str | None = None
    right_to_left: bool = False
    emoji: bool = False


class Letter(NamedTuple):
    """What a reader sees as one letter: a character and the marks that belong to it."""

    text: str
    place: int  # where it starts in the line


class LetterRun(NamedTuple):
    letters: tuple[Letter, ...]  # in the order they are read
    style: Style

    @property
    def text(self) -> str:
        return "".join(letter.text for letter in self.letters)


@lru_cache(maxsize=512)
def runs(words: str, face: str) -> tuple[LetterRun, ...]:
    shown = [
        _styled(letter, face, right_to_left)
        for part in _isolated_parts(words)
        for letter, right_to_left in _left_to_right(part)
    ]
    found = []
    for style, pairs in groupby(shown, key=lambda pair: pair[1]):
        letters = tuple(letter for letter, _ in pairs)
        found.append(LetterRun(letters[::-1] if style.right_to_left else letters, style))
    return tuple(found)


def reads_right_to_left(words: str) -> bool:
    """Our sentences run left to right whatever name opens them, so one such letter decides."""
    return has_right_to_left(words) and "L" not in map(unicodedata.bidirectional, words)


def _isolated_parts(words: str) -> list[list[Letter]]:
    """The line's letters, cut where a name is marked off. Each part is ordered by itself."""
    parts: list[list[Letter]] = [[]]
    for place, char in enumerate(words):
        letters = parts[-1]
        if char in (ISOLATE_START, ISOLATE_END):
            parts.append([])
        elif letters and _continues(letters[-1].text, char):
            letters[-1] = Letter(letters[-1].text + char, letters[-1].place)
        elif unicodedata.category(char) not in ("Cc", "Cs", "Cf") and not _is_selector(char):
            letters.append(Letter(char, place))  # the rest show nothing, and SDL refuses some
    return parts


def _continues(letter: str, char: str) -> bool:
    return (
        unicodedata.category(char).startswith("M")
        or char in (JOINER, NON_JOINER)
        or "\U0001f3fb" <= char <= "\U0001f3ff"  # skin tones
        or "\U000e0020" <= char <= "\U000e007f"  # they spell the flags of regions
        or (letter.endswith(JOINER) and unicodedata.category(char) == "So")  # joined emoji
    )


def _is_selector(char: str) -> bool:
    return "\ufe00" <= char <= _AS_EMOJI


def _left_to_right(letters: list[Letter]) -> list[tuple[Letter, bool]]:
    """Unicode's bidirectional algorithm. True marks a letter that is read from the right."""
    firsts = "".join(letter.text[0] for letter in letters)
    if not has_right_to_left(firsts):
        return [(letter, False) for letter in letters]
    from bidi import algorithm  # few players need it, so the start does not wait for it

    # Its own `get_display` gives only reversed text, whose letters a font would no longer join.
    level = int(reads_right_to_left(firsts))
    line = algorithm.get_empty_storage() | {"base_level": level, "base_dir": "LR"[level]}
    for letter, first in zip(letters, firsts, strict=True):
        kind = unicodedata.bidirectional(first)
        kind = "ON" if kind in ("", "B", "BN") else kind  # it drops or refuses these
        line["chars"].append({"letter": letter, "level": level, "type": kind, "orig": kind})
    algorithm.explicit_embed_and_overrides(line)
    algorithm.resolve_weak_types(line)
    algorithm.resolve_neutral_types(line, False)
    algorithm.resolve_implicit_levels(line, False)
    algorithm.reorder_resolved_levels(line, False)
    return [(char["letter"], char["level"] % 2 == 1) for char in line["chars"]]


def _styled(letter: Letter, face: str, right_to_left: bool) -> tuple[Letter, Style]:
    first = letter.text[0]
    if _wants_colour(letter.text, face) and (path := fonts.emoji_path_for(first)):
        return letter, Style(path, None, right_to_left, emoji=True)
    path = fonts.path_for(first, face)
    if path is None:
        return letter._replace(text=MISSING), Style(fonts.own_path(face), None, right_to_left)
    script = _SCRIPTS.get(unicodedata.name(first, "").partition(" ")[0])
    marks = (mark for mark in letter.text[1:] if not _is_selector(mark))
    kept = "".join(mark for mark in marks if script or unicodedata.category(mark)[0] == "M")
    return letter._replace(text=first + kept), Style(path, script, right_to_left)


def _wants_colour(letter: str, face: str) -> bool:
    """A symbol that our fonts have, such as ★, stays plain unless it asks to be an emoji."""
    if _AS_EMOJI in letter or _AS_TEXT in letter:
        return _AS_EMOJI in letter
    # Cn is for the emoji that are newer than this Python's tables.
    symbol = unicodedata.category(letter[0]) in ("So", "Sk", "Cn")
    return symbol and not fonts.is_ours(letter[0], face)
