"""Words as pictures: fitted, wrapped and outlined."""

from __future__ import annotations

from functools import lru_cache

import pygame
from pygame import Surface

from pokewar.ui.kit.paint.cache import remembered
from pokewar.ui.kit.paint.fonts import runs
from pokewar.ui.kit.paint.shapes import CLEAR_WHITE, Paint, blank, tinted
from pokewar.ui.kit.theme import DISPLAY, INK

CAP_HEIGHT = 0.72  # of the font size, near enough for all our fonts
LINE_BOX = 1.5  # room for accents and tails
LEAST_SHRINK = 0.75  # a line that is still too long at this size is cut short instead


def _runs(words: str, face: str, size: int) -> list[tuple[str, pygame.font.Font]]:
    words = words.replace("…", "...")  # the body font's ellipsis floats at mid-height
    # The display font's space is so thin that small words run together.
    return runs(words.replace(" ", "  ") if face == DISPLAY else words, face, size)


@lru_cache(maxsize=1024)
def measure(words: str, face: str, size: int) -> int:
    return sum(font.size(piece)[0] for piece, font in _runs(words, face, size))


@lru_cache(maxsize=512)
def fit(words: str, face: str, size: int, room: int) -> tuple[str, int]:
    """The words and size that fit the room: smaller first, then ending in an ellipsis."""
    least = round(size * LEAST_SHRINK)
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
        for word in paragraph.split():
            joined = f"{lines[-1]} {word}".lstrip()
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


def _mask(words: str, face: str, size: int) -> Surface:
    """White words whose capitals are centred in the picture's height."""
    mask = blank((measure(words, face, size), round(size * LINE_BOX)))
    mask.fill(CLEAR_WHITE)
    left, baseline = 0, round((mask.height + size * CAP_HEIGHT) / 2)
    for piece, font in _runs(words, face, size):
        width = font.size(piece)[0]
        if width:  # SDL refuses to draw what has no width
            drawn = font.render(piece, True, "white")
            at = (left, baseline - font.get_ascent())
            mask.blit(drawn, at, special_flags=pygame.BLEND_RGBA_MAX)
        left += width
    return mask


@remembered
def line(words: str, face: str, size: int, paint: Paint, outline: int = 0) -> Surface:
    mask = _mask(words, face, size)
    letters = tinted(mask, paint)
    if not outline:
        return letters
    drop, ink = round(outline * 0.6), tinted(mask, INK)
    surface = blank((mask.width + 2 * outline, mask.height + 2 * (outline + drop)))
    origin = pygame.Vector2(outline, outline + drop)
    for angle in range(0, 360, 20 if outline > 4 else 45):
        offset = pygame.Vector2(outline, 0).rotate(angle)
        offset.y += drop * (offset.y > 0)
        surface.blit(ink, round(origin + offset))
    surface.blit(letters, origin)
    return surface
