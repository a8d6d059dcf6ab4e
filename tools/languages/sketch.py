"""A canvas that notes where words and shapes go, and makes no picture unless it is `painting`."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import wraps
from typing import Any, NamedTuple

from pygame import FRect, Surface

from pokewar.ui.kit import theme
from pokewar.ui.kit.art import Art
from pokewar.ui.kit.loader import Make
from pokewar.ui.kit.paint import cards, text
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.paint.shapes import Paint
from pokewar.ui.kit.theme import BODY, BOLD, NORMAL, PAPER, Point

INK_HEIGHT = 0.8  # of a line's size: its capitals, and a little for accents and tails
SYMBOL_INK = 0.8  # of the square of a glyph or an icon

Area = tuple[float, float, float, float]  # on the stage; a tuple, so that notes can be compared


class Line(NamedTuple):
    words: str
    shown: str  # after fitting
    area: Area
    clip: Area
    pixels: int  # its size after fitting
    outlined: bool  # and so made to be read on anything
    excess: float  # by what share it is too wide for its room at the smallest size


class Shape(NamedTuple):
    kind: str
    area: Area
    hides: bool  # what was drawn before it


class LazyArt(Art):
    """Says that every picture is ready, but makes one only when it is to be painted."""

    def __init__(self) -> None:
        super().__init__()
        self.painting = False
        self._promised: dict[Hashable, Make] = {}
        self._blank = Surface((8, 8))

    def prepare(self, key: Hashable, make: Make, urgent: bool = False) -> bool:
        self._promised[key] = make
        return True

    def has(self, key: Hashable) -> bool:
        return key in self._promised

    def ready(self, key: Hashable) -> Surface | None:
        return self.get(key, self._promised[key]) if self.has(key) else super().ready(key)

    def get(self, key: Hashable, make: Make) -> Surface:
        return super().get(key, make) if self.painting else self._blank

    def start_backdrop(self, *_: Any) -> None:
        pass


def _only_when_painting(method: Callable[..., None]) -> Callable[..., None]:
    @wraps(method)
    def draw(self: Sketch, *arguments: Any, **named: Any) -> None:
        if self.art.painting:
            method(self, *arguments, **named)

    return draw


class Sketch(Canvas):
    art: LazyArt

    def __init__(self, surface: Surface, art: LazyArt) -> None:
        super().__init__(surface, art)
        self.notes: list[Line | Shape] = []  # from the bottom up
        self.wrapped: list[tuple[str, tuple[str, ...]]] = []  # each text, and its lines

    def clear(self) -> None:
        self.notes, self.wrapped = [], []

    blit, _made, lines, picture = map(
        _only_when_painting, (Canvas.blit, Canvas._made, Canvas.lines, Canvas.picture)
    )

    def still(self, key: Hashable, draw: Callable[[], object]) -> None:
        draw()

    def ahead(self, draw: Callable[[], object], urgent: bool = False) -> bool:
        return True

    def backdrop(self, *arguments: Any) -> None:
        self.clear()
        _only_when_painting(Canvas.backdrop)(self, *arguments)

    def dim(self, *arguments: Any) -> None:
        """What lies under a dialog has been looked at already."""
        self.clear()
        _only_when_painting(Canvas.dim)(self, *arguments)

    # ---- Words

    def text(
        self,
        words: str,
        at: Point,
        size: float = NORMAL,
        paint: Paint = PAPER,
        font: str = BOLD,
        **named: Any,
    ) -> FRect:
        place = super().text(words, at, size, paint, font, **named)
        if words.strip() and named.get("alpha", 1) > 0:
            room = self.px(named.get("room", theme.WIDTH))
            shown, pixels = text.fit(words, font, self.px(size), room)
            least = max(text.least_size(self.px(size)), self.px(theme.SMALLEST_TEXT))
            excess = text.measure(words, font, least) / room - 1
            ink = centred(*place.center, place.width, INK_HEIGHT * pixels / self.scale)
            clip = tuple(side / self.scale for side in self._clip)
            outlined = named.get("outline", False)
            self.notes.append(Line(words, shown, self._area(ink), clip, pixels, outlined, excess))
        return place

    def wrap(
        self, words: str, room: float, size: float = NORMAL, font: str = BODY
    ) -> Sequence[str]:
        lines = super().wrap(words, room, size, font)
        self.wrapped.append((words, tuple(lines)))
        return lines

    # ---- What words must keep within, or clear of

    def box(self, rect: FRect, paint: Paint | None, *arguments: Any, **named: Any) -> None:
        if paint is not None:  # a bare outline is a focus ring or a highlight
            self._note("box", rect, hides=True)
        if self.art.painting:
            super().box(rect, paint, *arguments, **named)

    def slab(self, rect: FRect, *arguments: Any, **named: Any) -> None:
        self._note("button", rect, hides=True)
        if self.art.painting:
            super().slab(rect, *arguments, **named)

    def glyph(self, name: str, at: Point, size: float, *arguments: Any, **named: Any) -> None:
        self._note("symbol", centred(*at, size * SYMBOL_INK, size * SYMBOL_INK), hides=False)
        if self.art.painting:
            super().glyph(name, at, size, *arguments, **named)

    def icon(self, element: Any, at: Point, size: float, alpha: float = 1) -> None:
        self._note("symbol", centred(*at, size * SYMBOL_INK, size * SYMBOL_INK), hides=False)
        super().icon(element, at, size, alpha)

    def _card(self, face: cards.Face, at: Point, angle: int, alpha: float, zoom: Any = 1) -> None:
        width = face.width / self.scale * (zoom[1] if isinstance(zoom, tuple) else zoom)
        self._note("card", centred(*at, width, width * theme.CARD_RATIO), hides=True)
        if self.art.painting:
            super()._card(face, at, angle, alpha, zoom)

    def _note(self, kind: str, rect: FRect, hides: bool) -> None:
        area = FRect(self._area(rect)).clip([side / self.scale for side in self._clip])
        if area:
            self.notes.append(Shape(kind, tuple(area), hides))

    def _area(self, rect: FRect) -> Area:
        """Where it lies once any `shifted` is counted in. The window has the stage's shape."""
        left, top = self.to_window(rect.topleft)
        return left / self.scale, top / self.scale, rect.width, rect.height
