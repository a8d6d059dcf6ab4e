"""Paints a frame over the one before it, touching only the pixels that may differ.

A frame is a list of marks. Marks are compared by value and their pictures by identity, so a picture
must never be drawn on once it has been shown.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

Box = tuple[int, int, int, int]  # left, top, width and height, in pixels

# Damage is rounded out to a grid of cells, which merges it and leaves no pixel in two pieces.
CELL_WIDTH, CELL_HEIGHT = 32, 64
OPAQUE = 255


class Picture(NamedTuple):
    """An image that fills `place`, stretched if it must be, of which only `area` shows."""

    area: Box
    image: Surface
    place: Box
    alpha: int


class Wash(NamedTuple):
    """A colour over the area, with one of pygame's BLEND flags."""

    area: Box
    colour: str
    blend: int


Mark = Picture | Wash


class Painter:
    def __init__(self) -> None:
        self._shown: Sequence[Mark] | None = None

    def forget(self) -> None:
        """Paint all of the next frame: the surface may no longer hold the last one."""
        self._shown = None

    def paint(self, surface: Surface, marks: Sequence[Mark]) -> list[Rect]:
        """Returns where it painted. The first mark must cover the surface, and be opaque."""
        whole = surface.get_rect()
        damage = [marks[0].area] if self._shown is None else _differences(self._shown, marks)
        pieces = [piece.clip(whole) for piece in _merged(damage)]
        self._shown = None  # in case painting fails halfway
        areas = [Rect(mark.area) for mark in marks] if pieces else []
        for piece in pieces:
            for index in piece.collidelistall(areas):
                _paint(surface, marks[index], piece.clip(areas[index]))
        self._shown = marks
        return pieces


def _differences(before: Sequence[Mark], after: Sequence[Mark]) -> set[Box]:
    """The areas of the marks that came, went, or changed their place in the order."""
    if before == after:
        return set()
    changed = set(before).symmetric_difference(after)
    stayed = ([mark for mark in marks if mark not in changed] for marks in (before, after))
    for old, new in zip_longest(*stayed):
        if old != new:
            changed.update(mark for mark in (old, new) if mark)
    return {mark.area for mark in changed}


def _merged(damage: Iterable[Box]) -> Iterator[Rect]:
    """Runs of damaged cells, each within one row of the grid."""
    rows: dict[int, int] = {}  # a bit for each damaged cell
    for left, top, width, height in damage:
        first, last = left // CELL_WIDTH, (left + width - 1) // CELL_WIDTH
        cells = (2 << last) - (1 << first)
        for row in range(top // CELL_HEIGHT, (top + height - 1) // CELL_HEIGHT + 1):
            rows[row] = rows.get(row, 0) | cells
    for row, cells in rows.items():
        while cells:
            first = _lowest_bit(cells)
            end = _lowest_bit(cells + (1 << first))  # the carry runs to the end of the run
            yield Rect(
                first * CELL_WIDTH, row * CELL_HEIGHT, (end - first) * CELL_WIDTH, CELL_HEIGHT
            )
            cells = cells >> end << end


def _lowest_bit(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def _paint(surface: Surface, mark: Mark, part: Rect) -> None:
    if isinstance(mark, Wash):
        surface.fill(mark.colour, part, mark.blend)
        return
    _, image, (left, top, width, height), alpha = mark
    if image.size != (width, height):
        image, top = _stretched_row(image, mark.place, part.top // CELL_HEIGHT)
    if alpha == OPAQUE:
        surface.blit(image, part, part.move(-left, -top))
        return
    usual = image.get_alpha()
    image.set_alpha(alpha)
    surface.blit(image, part, part.move(-left, -top))
    image.set_alpha(usual)


def _stretched_row(image: Surface, place: Box, row: int) -> tuple[Surface, int]:
    """What falls in this row of the grid when the image is stretched, and where its top goes.

    Stretching a row at a time needs no large new surface, and skips what is off the window.
    """
    _, top, width, height = place
    start, end = max(0, row * CELL_HEIGHT - top), min(height, (row + 1) * CELL_HEIGHT - top)
    first = min(round(start * image.height / height), image.height - 1)
    count = max(1, round(end * image.height / height) - first)
    strip = image.subsurface(0, first, image.width, count)
    return pygame.transform.scale(strip, (width, end - start)), top + start
