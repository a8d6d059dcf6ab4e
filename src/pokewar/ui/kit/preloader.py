"""Pictures that a scene shows only once they have loaded, so that no frame waits for a file."""

from __future__ import annotations

from collections.abc import Iterable

from pokewar.ui.kit import theme
from pokewar.ui.kit.art import card_name
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.paint.cards import CORNER
from pokewar.ui.kit.theme import Point

QUEUED = 3  # a short queue lets a picture that is wanted later go ahead of the rest


class Preloader:
    """Call `load` in `update`, and stay `moving` while `loading`."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._queue: list[tuple[str, float]] = []
        self.loading = True

    def load(self, wanted: Iterable[tuple[str, float]]) -> None:
        """Load these names at these widths, the first ones first."""
        art, px, missing = self._canvas.art, self._canvas.px, []
        for name, width in wanted:
            if self.has(name, width):
                art.picture(name, px(width))  # counts as a use, so that the cache keeps it
            else:
                missing.append((name, width))
        under_way = [picture for picture in self._queue if not self.has(*picture)]
        self._queue = list(dict.fromkeys(under_way + missing))[:QUEUED]
        for name, width in self._queue:
            art.prefetch(name, px(width))
        self.loading = bool(missing)

    def has(self, name: str, width: float) -> bool:
        return self._canvas.art.has((name, self._canvas.px(width)))

    def draw_card(self, name: str, at: Point, width: float, alpha: float = 1) -> None:
        """The card. Until it is there, the back if that has loaded, or else an empty place."""
        there, back = self.has(name, width), card_name(None)
        if not there or alpha < 1:
            if self.has(back, width):
                self._canvas.picture(back, at, width)
            else:
                place = centred(*at, width, width * theme.CARD_RATIO)
                self._canvas.box(place, theme.WELL, width * CORNER, theme.EDGE)
        if there:
            self._canvas.picture(name, at, width, alpha)
