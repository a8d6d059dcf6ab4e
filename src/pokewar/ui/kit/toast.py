"""A few words that show over any screen, and go by themselves."""

from __future__ import annotations

from typing import NamedTuple

from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas, centred

SECONDS, Y, HEIGHT, PADDING = 3.0, 150, 54, 28


class Toast(NamedTuple):
    words: str
    began: float

    def is_over(self, now: float) -> bool:
        return now > self.began + SECONDS

    def draw(self, canvas: Canvas) -> None:
        room = min(canvas.text_width(self.words), theme.WIDTH - 2 * (theme.MARGIN + PADDING))
        place = centred(theme.MIDDLE, Y, room + 2 * PADDING, HEIGHT)
        canvas.box(place, theme.PAPER, HEIGHT / 2, theme.INK, 3)
        canvas.text(self.words, place.center, paint=theme.INK, room=room + PADDING)
