"""Words as pictures: fitted, wrapped and outlined."""

from __future__ import annotations

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import pygame
from pygame import Surface

from pokewar.ui.kit.loader import give_way
from pokewar.ui.kit.paint import fonts
from pokewar.ui.kit.paint.shapes import CLEAR_WHITE, Paint, blank, tinted
from pokewar.ui.kit.paint.shaping import JOINER, Style, runs
from pokewar.ui.kit.theme import BOLD, DISPLAY, INK

CAP_HEIGHT = 0.72  # of the font size, near enough for all our fonts
LINE_BOX = 1.5  # room for accents and tails
TALL_LINE_BOX = 1.9  # for scripts such as Arabic and Thai, which stack marks above and below
EMOJI_WIDTH = 1.2  # of the font size
DROP = 0.6  # how much thicker an outline is below the letters
LEAST_SHRINK = 0.75  # a line that is still too long at this size is cut short instead
_WORD = re.compile(r"(?:\S|[\u00a0\u202f])+")  # the two no-break spaces hold a word together
_FONTS = threading.RLock()


@contextmanager
def _using_fonts() -> Iterator[None]:
    """Large words are drawn on the loader's thread, and FreeType cannot open two fonts at once."""
    with _FONTS:
        yield


def _spelled(words: str, face: str) -> str:
    words = words.replace("…", "...")  # the body font's ellipsis floats at mid-height
    # The display font's space is so thin that small words run together.
    words = words.replace(" ", "  ") if face == DISPLAY else words
    return words.replace("\u00a0", " ").replace("\u202f", " ")  # not every font has these


def _pieces(words: str, face: str) -> list[tuple[str, Style]]:
    """Left to right, each with the style that draws it."""
    if face == DISPLAY and not fonts.has_every_letter(words, face):
        face = BOLD  # for the whole line, as two fonts in one word look like a ransom note
    words = _spelled(words, face)
    if words.isascii() and words.isprintable():
        return [(words, Style(fonts.own_path(face)))]
    return [(run.text, run.style) for run in runs(words, face)]


def _font(style: Style, size: int) -> pygame.font.Font:
    size = fonts.EMOJI_SIZE if style.emoji else size
    return fonts.opened(style.path, size, style.script, style.right_to_left)


def _width(piece: str, style: Style, size: int) -> int:
    font = _font(style, size)
    zoom = size * EMOJI_WIDTH / font.size(fonts.SAMPLE_EMOJI)[0] if style.emoji else 1
    return round(font.size(piece)[0] * zoom)


@lru_cache(maxsize=1024)
@_using_fonts()
def measure(words: str, face: str, size: int) -> int:
    return sum(_width(piece, style, size) for piece, style in _pieces(words, face))


@_using_fonts()
def caret(words: str, index: int, face: str, size: int) -> int:
    """How far from the left a caret stands that has `index` characters before it."""
    index = len(_spelled(words[:index], face))
    shown = runs(_spelled(words, face), face)
    places = [letter.place for run in shown for letter in run.letters]
    # It touches the letter that was typed last, or at the very start the first letter.
    touched = max((place for place in places if place < index), default=min(places, default=0))
    left = 0
    for run in shown:
        width = _width(run.text, run.style, size)
        if any(letter.place == touched for letter in run.letters):
            before = "".join(letter.text for letter in run.letters if letter.place < index)
            if run.style.script == "Arab" and before not in ("", run.text):
                before += JOINER  # or its last letter would take the wide shape that ends a word
            passed = _width(before, run.style, size)
            return left + (width - passed if run.style.right_to_left else passed)
        left += width
    return 0


def least_size(size: int) -> int:
    return round(size * LEAST_SHRINK)


@lru_cache(maxsize=512)
def fit(words: str, face: str, size: int, room: int) -> tuple[str, int]:
    """The words and size that fit the room: smaller first, then ending in an ellipsis."""
    least = least_size(size)
    while size > least and measure(words, face, size) > room:
        size -= 1
    kept = len(words)
    shown = words
    while kept > 1 and measure(shown, face, size) > room:
        kept -= 1
        shown = words[:kept].rstrip() + "…"
    return shown, size


@lru_cache(maxsize=128)
def wrap(words: str, face: str, size: int, room: int) -> tuple[str, ...]:
    """Break into lines at spaces; a word longer than a line, such as a path, breaks anywhere."""
    lines: list[str] = []
    for paragraph in words.split("\n"):
        lines.append("")
        for word in _WORD.findall(paragraph):
            joined = f"{lines[-1]} {word}" if lines[-1] else word
            if measure(joined, face, size) <= room:
                lines[-1] = joined
                continue
            if lines[-1]:
                lines.append("")
            for letter in word:
                if lines[-1] and measure(lines[-1] + letter, face, size) > room:
                    lines.append("")
                lines[-1] += letter
    return tuple(lines)


@lru_cache(maxsize=64)
def wider_half(words: str, face: str, size: int) -> int:
    """The least room in which `wrap` makes no more than two lines, and splits no word."""
    parts = _WORD.findall(words)
    return min(
        max(measure(" ".join(half), face, size) for half in (parts[:cut], parts[cut:]))
        for cut in range(len(parts) + 1)
    )


@_using_fonts()
def _height(words: str, face: str, size: int) -> int:
    tall = any(style.script for _, style in _pieces(words, face))
    return round(size * (TALL_LINE_BOX if tall else LINE_BOX))


@_using_fonts()
def _lettering(words: str, face: str, size: int, paint: Paint) -> Surface:
    """Painted words whose capitals are centred in the picture's height."""
    mask = blank((measure(words, face, size), _height(words, face, size)))
    mask.fill(CLEAR_WHITE)
    left, baseline = 0, round((mask.height + size * CAP_HEIGHT) / 2)
    emoji = []  # they keep their own colours, so they go on after the paint
    for piece, style in _pieces(words, face):
        font, width = _font(style, size), _width(piece, style, size)
        if not width:
            continue  # SDL refuses to draw what has no width
        drawn = font.render(piece, True, "white")
        if style.emoji:
            drawn = pygame.transform.smoothscale_by(drawn, width / drawn.width)
            emoji.append((drawn, (left, (mask.height - drawn.height) // 2)))
        else:
            at = (left, baseline - font.get_ascent())
            mask.blit(drawn, at, special_flags=pygame.BLEND_RGBA_MAX)
        left += width
    letters = tinted(mask, paint)
    letters.blits(emoji)
    return letters


@lru_cache(maxsize=512)
def line_size(words: str, face: str, size: int, outline: int) -> tuple[int, int]:
    """The size of the picture that `line` makes."""
    width, height = max(1, measure(words, face, size)), max(1, _height(words, face, size))
    return width + 2 * outline, height + 2 * (outline + round(outline * DROP))


def line(words: str, face: str, size: int, paint: Paint, outline: int = 0) -> Surface:
    letters = _lettering(words, face, size, paint)
    if not outline:
        return letters
    give_way()
    mask = letters.copy()
    mask.fill(CLEAR_WHITE, special_flags=pygame.BLEND_RGBA_MAX)
    give_way()
    drop, ink = round(outline * DROP), tinted(mask, INK)
    surface = blank(line_size(words, face, size, outline))
    origin = pygame.Vector2(outline, outline + drop)
    for angle in range(0, 360, 20 if outline > 4 else 45):
        offset = pygame.Vector2(outline, 0).rotate(angle)
        offset.y += drop * (offset.y > 0)
        give_way()
        surface.blit(ink, round(origin + offset))
    surface.blit(letters, origin)
    return surface
