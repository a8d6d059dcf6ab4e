"""Draws on the window in stage units.

The stage is 1600 x 900, scaled to fit and centred; scenery fills whatever lies round it. Drawing
and pointing use the same sum, so what is clicked is what is seen.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

import pygame
from pygame import FRect, Surface

from pokewar.cards import Card, Element
from pokewar.ui.kit import theme
from pokewar.ui.kit.art import Art, Scenery, card_name, icon_name
from pokewar.ui.kit.paint import cards, shapes, text
from pokewar.ui.kit.paint.cache import DRAWN
from pokewar.ui.kit.paint.shapes import Paint
from pokewar.ui.kit.theme import BODY, BOLD, NORMAL, PAPER, RADIUS, Point, Tones

Align = Literal["left", "centre", "right"]
_ALIGNED = {"left": 0.0, "centre": 0.5, "right": 1.0}

CARD_SOURCES = (76, 150, 256)  # cards in flight are scaled from the next of these widths up
LINE_PITCH = 1.35
SMOOTH_ZOOM_PIXELS = 120_000  # smoothing a larger picture takes most of a frame
DRAWN_BUDGET, ART_BUDGET = 2.0, 3.0  # how many stages' worth of pixels each cache may hold


def centred(x: float, y: float, width: float, height: float) -> FRect:
    return FRect(x - width / 2, y - height / 2, width, height)


class Canvas:
    def __init__(self, surface: Surface, art: Art) -> None:
        self.art = art
        self.scale = 0.0
        self._layer: tuple[Hashable, Surface] | None = None
        self.attach(surface)

    def attach(self, surface: Surface) -> None:
        """Take the window's surface, which a resize may have replaced."""
        self.surface = surface
        scale = min(surface.width / theme.WIDTH, surface.height / theme.HEIGHT)
        self._left = (surface.width - theme.WIDTH * scale) // 2
        self._top = (surface.height - theme.HEIGHT * scale) // 2
        if scale != self.scale:
            self.scale = scale
            stage = theme.WIDTH * theme.HEIGHT * scale * scale
            DRAWN.clear()
            self.art.forget()
            DRAWN.budget = round(stage * DRAWN_BUDGET)
            self.art.cache.budget = round(stage * ART_BUDGET)

    # ---- Between stage and window

    def px(self, length: float) -> int:
        return round(length * self.scale) or 1

    def to_window(self, at: Point) -> Point:
        return self._left + at[0] * self.scale, self._top + at[1] * self.scale

    def to_stage(self, at: Point) -> Point:
        return (at[0] - self._left) / self.scale, (at[1] - self._top) / self.scale

    def window_rect(self, rect: FRect) -> pygame.Rect:
        left, top = self.to_window(rect.topleft)
        return pygame.Rect(round(left), round(top), self.px(rect.width), self.px(rect.height))

    @contextmanager
    def shifted(self, dx: float, dy: float) -> Iterator[None]:
        origin = self._left, self._top
        self._left, self._top = self.to_window((dx, dy))
        try:
            yield
        finally:
            self._left, self._top = origin

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.window_rect(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def blit(self, image: Surface, at: Point, alpha: float = 1, zoom: float = 1) -> None:
        """Put a picture's middle at a point. Zooming costs time, so keep it to things in motion."""
        if alpha <= 0 or zoom <= 0:
            return
        if zoom != 1:
            rough = image.width * image.height > SMOOTH_ZOOM_PIXELS  # it is too brief to show
            image = (pygame.transform.scale_by if rough else pygame.transform.smoothscale_by)(
                image, zoom
            )
        x, y = self.to_window(at)
        corner = (round(x - image.width / 2), round(y - image.height / 2))
        if alpha >= 1:
            self.surface.blit(image, corner)
            return
        image.set_alpha(round(alpha * 255))
        self.surface.blit(image, corner)
        image.set_alpha(255)

    # ---- The whole window

    def backdrop(self, scenery: Scenery) -> None:
        self.surface.blit(self.art.backdrop(scenery, self.surface.size), (0, 0))

    def layer(self, key: Hashable, draw: Callable[[], None]) -> None:
        """A whole window of things that seldom change. `draw` runs only when `key` does change."""
        size = self.surface.size
        if self._layer and self._layer[0] == key and self._layer[1].size == size:
            self.surface.blit(self._layer[1], (0, 0))
            return
        draw()
        kept = (
            self._layer[1] if self._layer and self._layer[1].size == size else self.surface.copy()
        )
        kept.blit(self.surface, (0, 0))
        self._layer = key, kept

    def dim(self, colour: str = "#5a5078") -> None:
        self.surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)

    def brighten(self, colour: str) -> None:
        self.surface.fill(colour, special_flags=pygame.BLEND_RGB_ADD)

    # ---- Shapes

    def box(
        self,
        rect: FRect,
        paint: Paint | None,
        radius: float = RADIUS,
        edge: Paint | None = None,
        line: float = 2,
        alpha: float = 1,
    ) -> None:
        image = shapes.box(self._size(rect.size), self.px(radius), paint, edge, self.px(line))
        self.blit(image, rect.center, alpha)

    def disc(self, at: Point, radius: float, paint: Paint, edge: Paint | None = None) -> None:
        self.box(centred(*at, 2 * radius, 2 * radius), paint, radius, edge)

    def panel(self, rect: FRect, radius: float = RADIUS, edge: str = theme.EDGE) -> None:
        self.box(rect, theme.PANEL, radius, edge)

    def slab(self, rect: FRect, tones: Tones, radius: float = 14, alpha: float = 1) -> None:
        """The raised face of a button or chip; its lip hangs below the rect."""
        lip = self.px(min(rect.height * 0.1, 7))
        image = shapes.slab(self._size(rect.size), self.px(radius), tones, self.px(3), lip)
        self.blit(image, rect.center, alpha)

    def halo(self, rect: FRect, colour: str, spread: float = 24, alpha: float = 1) -> None:
        self.blit(shapes.halo(self._size(rect.size), self.px(spread), colour), rect.center, alpha)

    def glow(self, at: Point, size: Point, colour: str, alpha: float = 1) -> None:
        self.blit(shapes.glow(self._size(size), colour), at, alpha)

    def rays(self, at: Point, diameter: float, colour: str, alpha: float = 1) -> None:
        self.blit(shapes.rays(self.px(diameter), colour), at, alpha)

    def polygon(
        self,
        at: Point,
        points: Sequence[Point],
        colour: str,
        edge: str | None = None,
        alpha: float = 1,
    ) -> None:
        """A small shape, with its corners given relative to `at`."""
        corners = tuple((x * self.scale, y * self.scale) for x, y in points)
        self.blit(shapes.polygon(corners, colour, edge, self.px(3) if edge else 0), at, alpha)

    def lines(self, points: Sequence[Point], colour: str, width: float = 2) -> None:
        path, thickness = [self.to_window(point) for point in points], self.px(width)
        if len(path) < 2:
            return
        # Thick lines are not smoothed, so sweep a thin smooth one across the width.
        for step in range(thickness):
            shift = step - (thickness - 1) / 2
            for dx, dy in ((shift, 0), (0, shift)):
                moved = [(x + dx, y + dy) for x, y in path]
                pygame.draw.aalines(self.surface, colour, False, moved)

    def _size(self, size: Point) -> shapes.Size:
        return self.px(size[0]), self.px(size[1])

    # ---- Words

    def text(
        self,
        words: str,
        at: Point,
        size: float = NORMAL,
        paint: Paint = PAPER,
        font: str = BOLD,
        *,
        align: Align = "centre",
        room: float = theme.WIDTH,
        outline: bool = False,
        alpha: float = 1,
        zoom: float = 1,
    ) -> FRect:
        """One line, centred on `at` from top to bottom and fitted to `room`. Returns its place."""
        words, pixels = text.fit(words, font, self.px(size), self.px(room))
        edge = self.px(max(2.5, size * 0.085)) if outline else 0
        width = text.measure(words, font, pixels) / self.scale
        place = FRect(at[0] - width * _ALIGNED[align], at[1] - size / 2, width, size)
        self.blit(text.line(words, font, pixels, paint, edge), place.center, alpha, zoom)
        return place

    def text_width(self, words: str, size: float = NORMAL, font: str = BOLD) -> float:
        return text.measure(words, font, self.px(size)) / self.scale

    def wrap(
        self, words: str, room: float, size: float = NORMAL, font: str = BODY
    ) -> Sequence[str]:
        return text.wrap(words, font, self.px(size), self.px(room))

    def paragraph(
        self,
        words: str,
        at: Point,
        room: float,
        size: float = NORMAL,
        paint: Paint = PAPER,
        font: str = BODY,
        *,
        align: Align = "centre",
    ) -> float:
        """Wrapped lines, the first of them at `at`. Returns where a next line would go."""
        x, y = at
        for words_in_line in self.wrap(words, room, size, font):
            self.text(words_in_line, (x, y), size, paint, font, align=align)
            y += size * LINE_PITCH
        return y

    def heading(
        self, words: str, at: Point = (theme.MIDDLE, 64), size: float = theme.HEADING
    ) -> None:
        self.text(words, at, size, (theme.WHITE, PAPER, theme.GOLD), theme.DISPLAY, outline=True)

    # ---- Pictures

    def picture(
        self, name: str, at: Point, width: float, alpha: float = 1, zoom: float = 1
    ) -> None:
        self.blit(self.art.picture(name, self.px(width)), at, alpha, zoom)

    def icon(self, element: Element | None, at: Point, size: float, alpha: float = 1) -> None:
        """A type's symbol, or for None the jokers' mask."""
        self.picture(icon_name(element), at, size, alpha)

    def glyph(self, name: str, at: Point, size: float, colour: str = PAPER) -> None:
        """A line icon from assets/glyphs."""
        pixels = self.px(size)

        def tint() -> Surface:
            mask = self.art.picture(f"glyphs/{name}", pixels).copy()
            mask.fill("white", special_flags=pygame.BLEND_RGB_MAX)
            return shapes.tinted(mask, colour)

        self.blit(DRAWN.get(("glyph", name, pixels, colour), tint), at)

    def prefetch_card(self, card: Card | None) -> bool:
        """Have the card ready before it is shown. True once it is."""
        return cards.prefetch(self.art, card_name(card), self.px(CARD_SOURCES[-1]))

    def card(
        self,
        card: Card | None,
        at: Point,
        width: float,
        angle: float = 0,
        alpha: float = 1,
        shaded: bool = False,
    ) -> None:
        """A card at rest; None is the back."""
        self.blit(self._card(card, width, round(angle), shaded), at, alpha)

    def moving_card(
        self,
        card: Card | None,
        at: Point,
        width: float,
        angle: float = 0,
        alpha: float = 1,
        squeeze: float = 1,
    ) -> None:
        """A card that changes every frame, so is not worth keeping. `squeeze` turns it edge-on."""
        source = next((size for size in CARD_SOURCES if size >= width), CARD_SOURCES[-1])
        image = cards.moving(self._card(card, source, 0, False), width / source, squeeze, angle)
        self.blit(image, at, alpha)

    def _card(self, card: Card | None, width: float, angle: int, shaded: bool) -> Surface:
        master = self.px(CARD_SOURCES[-1])
        return cards.resting(self.art, card_name(card), self.px(width), master, angle, shaded)
