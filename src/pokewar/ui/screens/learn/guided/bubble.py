"""Draws what Ranger Isha says from her stand."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import FRect

from pokewar.text import _
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import GOLD, INK, Point
from pokewar.ui.screens.learn.guided.lesson import Lesson, Step

PADDING, LINE_SPACING, TITLE_SCALE = 18, 1.23, 1.08
PIP_RADIUS, PIP_PITCH = 7, 20
TAIL_ROOT = 16  # half its width where it leaves the bubble
FADED = 0.3


@dataclass(frozen=True)
class Bubble:
    place: FRect
    title_height: float
    text_size: int
    tail_y: float  # where the tail leaves its left edge
    tail_tip: Point  # from there, towards her
    foot: float = 0  # kept clear for a button on its bottom edge

    @property
    def line_pitch(self) -> float:
        return round(self.text_size * LINE_SPACING)

    @property
    def most_lines(self) -> int:
        return int((self.place.height - self.title_height - self.foot) // self.line_pitch)

    def lines(self, canvas: Canvas, words: str, request: str = "") -> list[tuple[str, str]]:
        """Each line with its colour."""
        room = self.place.width - 2 * PADDING
        return [
            (line, colour)
            for part, colour in ((words, INK), (request, theme.GREEN.dark))
            if part
            for line in canvas.wrap(part, room, self.text_size, theme.BOLD)
        ]

    def draw(
        self, canvas: Canvas, lesson: Lesson, step: Step, words: str, request: str, fresh: bool
    ) -> None:
        """Words that have been acted on are no longer `fresh`, and fade."""
        place = self.place
        if fresh:
            canvas.halo(place, theme.fade(theme.GREEN.light, 0.7), 20)
        tail = ((0, -TAIL_ROOT), self.tail_tip, (0, TAIL_ROOT))
        canvas.polygon((place.left + 4, self.tail_y), tail, theme.PAPER, INK)
        canvas.box(place, theme.PAPER, 20, INK, 3)
        self._draw_title(canvas, lesson, step)
        lines = self.lines(canvas, words, request)
        spread = self.line_pitch * (len(lines) - 1)
        y = place.centery + (self.title_height - self.foot - spread) / 2
        for i, (line, colour) in enumerate(lines):
            at = (place.left + PADDING, y + i * self.line_pitch)
            canvas.text(line, at, self.text_size, colour, align="left", alpha=1 if fresh else FADED)

    def _draw_title(self, canvas: Canvas, lesson: Lesson, step: Step) -> None:
        """With a pip for each topic, to show how far the lesson has come."""
        place, pips = self.place, len(lesson.recap)
        with canvas.clipped(FRect(place.topleft, (place.width, self.title_height))):
            canvas.box(place, theme.GREEN.dark, 20, INK, 3)
        left, y = place.left + PADDING, place.top + self.title_height / 2 + 1
        first_pip = place.right - PADDING - PIP_RADIUS - (pips - 1) * PIP_PITCH
        size, room = round(self.text_size * TITLE_SCALE), first_pip - PIP_PITCH - left
        title = _(step.topic.value)
        canvas.text(title, (left, y), size, font=theme.DISPLAY, align="left", room=room)
        for i in range(pips):
            colour = GOLD if i < lesson.topics_reached(step) else theme.fade(INK, 0.6)
            canvas.disc((first_pip + i * PIP_PITCH, y), PIP_RADIUS, colour)
