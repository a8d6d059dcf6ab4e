"""Draws on the window in stage units.

A scene draws everything in every frame. The calls are only noted, and the canvas then repaints
what differs from the frame before. No call waits for a slow picture: that is made on the loader's
thread, and a rough stand-in shows for a few frames. To avoid even that, pass the same calls to
`Canvas.ahead` beforehand.

Cheap in every frame, even at 4K:
    Whatever has not changed: about 10 microseconds a call, unless something moves across it.
    `still` saves even that, for a panel of many calls.
    A new place, `alpha` or `zoom` for anything. The cost follows the area that changes, times the
    layers there. A large zoom is rough while it changes, and is smoothed when it rests.
    `moving_card` at any width and squeeze; particles; new small boxes, slabs and text.

Made in the background for each new size, colour or wording, so ask `ahead` and never animate those:
    `card`             stand-in: another size, or the back (`prefetch_card` is enough to avoid that)
    `picture`, `icon`  stand-in: another size, or nothing
    `glow`, `rays`, `halo`, a large `polygon`, large or outlined `text`    stand-in: a coarse copy
    any `angle`        stand-in: the nearest angle. Each step is a whole copy, so keep it to a few.

Dear:
    `dim` and `veil` repaint the whole window whenever they change, as does shaking all.
    `lines`, `glyph` and tall boxes are made on the spot for each new shape: do not animate those.
    A new `backdrop` is waited for, as is all else in its first frame.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Sequence
from typing import Literal

import pygame
from pygame import FRect, Surface

from pokewar.cards import Card, Element
from pokewar.ui.kit import theme
from pokewar.ui.kit.art import card_name, icon_name
from pokewar.ui.kit.cache import DRAWN
from pokewar.ui.kit.paint import cards, shapes, text
from pokewar.ui.kit.paint.shapes import Paint, Size
from pokewar.ui.kit.paint.stage import Stage
from pokewar.ui.kit.theme import BODY, BOLD, NORMAL, PAPER, RADIUS, SMALL, Point, Tones

Align = Literal["left", "centre", "right"]
_ALIGNED = {"left": 0.0, "centre": 0.5, "right": 1.0}

CARD_SOURCES = (76, 150, 256)  # cards in flight are scaled from the next of these widths up
FLYING_TURN = 3  # degrees between the tilts of a card in flight
LINE_PITCH = 1.35
SNUG_PITCH = 21  # between two small lines in the place of one
REPEAT = 256  # pixels; a wide box is kept as its two ends and this much of its middle
# The most pixels of each kind that take about half a millisecond, and so are made on the spot.
QUICK_LIGHT, QUICK_OUTLINED, QUICK_TEXT, QUICK_POLYGON = 40_000, 20_000, 200_000, 4_000


def centred(x: float, y: float, width: float, height: float) -> FRect:
    return FRect(x - width / 2, y - height / 2, width, height)


class Canvas(Stage):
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
        (width, height), corner, ring = self._size(rect.size), self.px(radius), self.px(line)
        kept = min(width, 2 * max(min(corner, height // 2), ring) + REPEAT)
        image = shapes.box((kept, height), corner, paint, edge, ring)
        self._widened(image, width - kept, rect.center, alpha)

    def disc(self, at: Point, radius: float, paint: Paint, edge: Paint | None = None) -> None:
        self.box(centred(*at, 2 * radius, 2 * radius), paint, radius, edge)

    def panel(self, rect: FRect, radius: float = RADIUS, edge: str = theme.EDGE) -> None:
        self.box(rect, theme.PANEL, radius, edge)

    def slab(self, rect: FRect, tones: Tones, radius: float = 14, alpha: float = 1) -> None:
        """The raised face of a button or chip; its lip hangs below the rect."""
        lip = self.px(min(rect.height * 0.1, 7))
        (width, height), corner = self._size(rect.size), self.px(radius)
        kept = min(width, 2 * corner + REPEAT)
        image = shapes.slab((kept, height), corner, tones, self.px(3), lip)
        self._widened(image, width - kept, rect.center, alpha)

    def _widened(self, image: Surface, extra: int, at: Point, alpha: float) -> None:
        """Draw the image `extra` pixels wider, by repeating its middle."""
        left, top, width, height = place = self._place((image.width + extra, image.height), at)
        if not extra:
            self._mark(image, place, alpha, self._clip)
            return
        end, done = (image.width - REPEAT) // 2, 0
        for shift in (*range(0, extra, REPEAT), extra):
            reach = width if shift == extra else shift + end + REPEAT
            part = self._clip.clip(left + done, top, reach - done, height)
            self._mark(image, (left + shift, top, *image.size), alpha, part)
            done = reach

    def halo(self, rect: FRect, colour: str, spread: float = 24, alpha: float = 1) -> None:
        inner, reach = self._size(rect.size), self.px(spread)

        def make(detail: float) -> Surface:
            return shapes.halo(_scaled(inner, detail), math.ceil(reach * detail), colour)

        size = inner[0] + 2 * reach, inner[1] + 2 * reach
        self._made(("halo", inner, reach, colour), make, size, QUICK_LIGHT, rect.center, alpha)

    def glow(self, at: Point, size: Point, colour: str, alpha: float = 1) -> None:
        pixels = self._size(size)

        def make(detail: float) -> Surface:
            return shapes.glow(_scaled(pixels, detail), colour)

        self._made(("glow", pixels, colour), make, pixels, QUICK_LIGHT, at, alpha)

    def rays(self, at: Point, diameter: float, colour: str, alpha: float = 1) -> None:
        across = self.px(diameter)

        def make(detail: float) -> Surface:
            return shapes.rays(math.ceil(across * detail), colour)

        self._made(("rays", across, colour), make, (across, across), QUICK_LIGHT, at, alpha)

    def _made(
        self,
        key: Hashable,
        make: Callable[[float], Surface],
        size: Size,
        quick: int,
        at: Point,
        alpha: float,
        zoom: float = 1,
        angle: float = 0,
    ) -> None:
        """Draw `make(1)`. If it has more than `quick` pixels, a smaller one may stand in."""
        pixels = size[0] * size[1]
        if pixels <= quick:
            self.blit(DRAWN.find(key) or DRAWN.keep(key, make(1)), at, alpha, zoom, angle)
        elif image := self._supply.order(key, lambda: make(1)):
            self.blit(image, at, alpha, zoom, angle)
        elif alpha > 0 and not self._supply.rehearsing:
            coarse = DRAWN.get((key, "coarse"), lambda: make(math.sqrt(quick / pixels)))
            self._fit(coarse, size, at, alpha, zoom)

    def polygon(
        self,
        at: Point,
        points: Sequence[Point],
        colour: str,
        edge: str | None = None,
        alpha: float = 1,
        zoom: float = 1,
        angle: float = 0,
    ) -> None:
        """A shape, with its corners given relative to `at`."""
        corners, scale, line = tuple(points), self.scale, self.px(3) if edge else 0

        def make(detail: float) -> Surface:
            return shapes.polygon(corners, scale * detail, colour, edge, round(line * detail))

        key, size = ("polygon", corners, colour, edge), shapes.polygon_size(corners, scale, line)
        self._made(key, make, size, QUICK_POLYGON, at, alpha, zoom, angle)

    def lines(self, points: Sequence[Point], colour: str, width: float = 2) -> None:
        if len(points) < 2:
            return
        path, thickness = [self.to_window(point) for point in points], self.px(width)
        left, top = (math.floor(min(axis)) - thickness for axis in zip(*path, strict=True))
        image = shapes.lines(tuple((x - left, y - top) for x, y in path), colour, thickness)
        self._mark(image, (left, top, *image.size), 1, self._clip)

    def _size(self, size: Point) -> Size:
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

        def make(detail: float) -> Surface:
            return text.line(words, font, math.ceil(pixels * detail), paint, round(edge * detail))

        key, quick = (words, font, pixels, paint, edge), QUICK_OUTLINED if outline else QUICK_TEXT
        picture_size = text.line_size(words, font, pixels, edge)
        self._made(key, make, picture_size, quick, place.center, alpha, zoom)
        return place

    def text_width(self, words: str, size: float = NORMAL, font: str = BOLD) -> float:
        return text.measure(words, font, self.px(size)) / self.scale

    def fits(self, words: str, room: float, size: float = NORMAL, font: str = BOLD) -> bool:
        """Whether `text` would show them whole, and no smaller than the smallest size."""
        least = max(text.least_size(self.px(size)), self.px(theme.SMALLEST_TEXT))
        return text.measure(words, font, least) <= self.px(room)

    def snug_text(
        self,
        words: str,
        at: Point,
        room: float,
        size: float = NORMAL,
        paint: Paint = PAPER,
        font: str = BOLD,
        *,
        align: Align = "centre",
        outline: bool = False,
    ) -> None:
        """One line if that `fits`, or else two small ones, close together round `at`."""
        if self.fits(words, room, size, font):
            self.text(words, at, size, paint, font, align=align, room=room, outline=outline)
            return
        half = text.wider_half(words, font, self.px(SMALL)) / self.scale
        lines = self.wrap(words, half, SMALL, font)
        for i, line in enumerate(lines):
            middle = at[0], at[1] + (i - (len(lines) - 1) / 2) * SNUG_PITCH
            self.text(line, middle, SMALL, paint, font, align=align, room=room, outline=outline)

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
        self,
        name: str,
        at: Point,
        width: float,
        alpha: float = 1,
        zoom: float | Point = 1,
        angle: float = 0,
    ) -> None:
        pixels = self.px(width)
        if image := self._supply.order((name, pixels), lambda: self.art.scaled(name, pixels)):
            self.art.latest[name] = image
            self.blit(image, at, alpha, zoom, angle)
        elif other := self.art.latest.get(name):
            self._fit(other, _scaled(other.size, pixels / other.width), at, alpha, zoom)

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

    @property
    def numbered_faces(self) -> bool:
        """Whether J, Q, K and A show their numbers, wherever a card is drawn."""
        return self.art.numbered_faces

    @numbered_faces.setter
    def numbered_faces(self, on: bool) -> None:
        self.art.number_faces(on)

    def prefetch_card(self, card: Card | None, urgent: bool = False) -> bool:
        """Have the card's file decoded before it is shown. True once it is."""
        face = self._face(card, CARD_SOURCES[-1])
        return self.art.prepare(face, lambda: face.make(self.art), urgent)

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
        self._card(self._face(card, width, shaded), at, round(angle), alpha)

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
        zoom, turn = width / source, round(angle / FLYING_TURN) * FLYING_TURN
        self._card(self._face(card, source), at, turn, alpha, (zoom * squeeze, zoom))

    def _face(self, card: Card | None, width: float, shaded: bool = False) -> cards.Face:
        return cards.Face(card_name(card), self.px(width), self.px(CARD_SOURCES[-1]), shaded)

    def _card(
        self, face: cards.Face, at: Point, angle: int, alpha: float, zoom: float | Point = 1
    ) -> None:
        if image := self._supply.order(face, lambda: face.make(self.art)):
            self.art.latest[face.family] = image
            self.blit(self._supply.turned(image, angle), at, alpha, zoom)
        elif not self._supply.rehearsing:
            self._fit(cards.stand_in(self.art, face), face.size, at, alpha, zoom)


def _scaled(size: Size, zoom: float) -> Size:
    return math.ceil(size[0] * zoom), math.ceil(size[1] * zoom)
