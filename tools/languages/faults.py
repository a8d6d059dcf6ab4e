"""Finds the words in a sketch that a player could not read."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from pokewar.ui.kit import theme
from tools.languages.sketch import Area, Line, Shape, Sketch

STAGE = FRect(0, 0, theme.WIDTH, theme.HEIGHT)
SLACK = 1.7  # one pixel of the smallest window, for rounding


class Fault(NamedTuple):
    kind: str
    words: str  # whole, even if they were wrapped
    detail: str
    area: Area


def faults_in(sketch: Sketch, passing: bool = False) -> Iterator[Fault]:
    """What shows only in `passing`, such as a tip, may cover other words."""
    page = _Page(sketch)
    for index, line in page.lines.items():
        for kind, detail in (*page.misfits(index), *page.collisions(index, passing)):
            yield Fault(kind, page.whole.get(index, line.words), detail, line.area)
    yield from page.spoilt_paragraphs


class _Page:
    def __init__(self, sketch: Sketch) -> None:
        self._smallest = sketch.px(theme.SMALLEST_TEXT)
        self._notes = sketch.notes
        self._areas = [FRect(note.area) for note in sketch.notes]
        self.lines = {i: note for i, note in enumerate(sketch.notes) if isinstance(note, Line)}
        self.whole: dict[int, str] = {}  # the text that each wrapped line is part of
        self._first: dict[int, int] = {}  # and the first line of that text
        self.spoilt_paragraphs: list[Fault] = []
        self._gather_paragraphs(sketch.wrapped)

    def _gather_paragraphs(self, wrapped: list[tuple[str, tuple[str, ...]]]) -> None:
        """A text may be wrapped at several sizes before one is drawn."""
        order, tries = list(self.lines), defaultdict(list)
        drawn = [line.words for line in self.lines.values()]
        for words, lines in wrapped:
            tries[words].append([line for line in lines if line])
        for words, ways in tries.items():
            starts = [(i, way) for way in ways for i in range(len(drawn)) if [drawn[i]] == way[:1]]
            complete = [(i, way) for i, way in starts if drawn[i : i + len(way)] == way]
            for start, way in complete:
                for index in order[start : start + len(way)]:
                    self.whole.setdefault(index, words)
                    self._first.setdefault(index, order[start])
            for start, way in complete or starts[:1]:
                area = self._notes[order[start]].area
                if not complete:
                    self.spoilt_paragraphs.append(Fault("cut off", words, "lines dropped", area))
                elif " ".join(way).split() != words.split():
                    self.spoilt_paragraphs.append(Fault("cut off", words, "a word is split", area))

    def misfits(self, index: int) -> Iterator[tuple[str, str]]:
        line, inner = self.lines[index], self._inner(index)
        too_long = _too_long(line.excess) if line.excess > 0 else f"{line.pixels} pixels"
        if line.shown != line.words:
            yield "cut off", too_long
        elif line.pixels < self._smallest:
            yield "too small", too_long
        if not STAGE.contains(inner):
            yield "cut off", "off the stage"
        elif not FRect(line.clip).contains(inner):
            yield "cut off", "clipped"

    def collisions(self, index: int, passing: bool) -> Iterator[tuple[str, str]]:
        """Words lie wholly on a shape or wholly off it, and never on other words."""
        inner = self._inner(index)
        met = [other for other in inner.collidelistall(self._areas) if other != index]
        if not passing and index in self._first:
            ground = self._ground(self._first[index])
            if ground >= 0 and not self._areas[ground].colliderect(inner):
                yield "out of its box", self._measured(index, ground)
        if any(other > index and self._covers(other, inner) for other in met):
            return  # it cannot be seen at all, like a hand behind the curtain
        ground = self._ground(index)
        for other in met:
            note = self._notes[other]
            if other < ground:
                continue
            if isinstance(note, Line):
                shared = inner.clip(self._inner(other))
                between = range(other + 1, index)
                if other < index and shared and not any(self._covers(i, shared) for i in between):
                    yield "overlaps", repr(self.whole.get(other, note.words))
            elif passing if other > index else self.lines[index].outlined:
                continue
            elif other == ground:
                if not self._areas[other].contains(inner):
                    yield "out of its box", self._measured(index, other)
            elif not self._areas[other].contains(inner):
                yield "overlaps", f"a {note.kind}"

    def _inner(self, index: int) -> FRect:
        return self._areas[index].inflate(-2 * SLACK, -2 * SLACK)

    def _covers(self, index: int, area: FRect) -> bool:
        note = self._notes[index]
        return isinstance(note, Shape) and note.hides and self._areas[index].contains(area)

    def _ground(self, index: int) -> int:
        """The last shape that was drawn under the middle of a line, or -1."""
        middle = FRect(self._areas[index].center, (0.1, 0.1))
        under = middle.collidelistall(self._areas[:index])
        return max((other for other in under if self._covers(other, middle)), default=-1)

    def _measured(self, index: int, ground: int) -> str:
        words, box = self._areas[index], self._areas[ground]
        if words.top < box.top or words.bottom > box.bottom:
            return "too many lines"
        over = max(0, box.left - words.left) + max(0, words.right - box.right)
        return _too_long(over / words.width)


def _too_long(share: float) -> str:
    return f"{math.ceil(100 * share)}% too long"
