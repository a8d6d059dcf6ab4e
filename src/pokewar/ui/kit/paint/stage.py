"""The stage: where it lies in the window, and the frame that is being put on it.

It is 1600 x 900, scaled to fit and centred; scenery fills whatever lies round it. Drawing and
pointing use the same sum, so what is clicked is what is seen.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

import pygame
from pygame import FRect, Rect, Surface

from pokewar.ui.kit import theme
from pokewar.ui.kit.art import Art, Scenery
from pokewar.ui.kit.cache import DRAWN
from pokewar.ui.kit.loader import right_of_way
from pokewar.ui.kit.paint.repaint import OPAQUE, Box, Mark, Painter, Picture, Wash
from pokewar.ui.kit.paint.shapes import Size
from pokewar.ui.kit.paint.supply import Supply
from pokewar.ui.kit.theme import Point

DRAWN_BUDGET, ART_BUDGET = 0.8, 2.8  # how many stages' worth of pixels each cache may hold
TURN_STEP = 5  # degrees between the turned copies that are made of a picture


class Stage:
    """What `Canvas` is built on. Its docstring says what each call costs."""

    def __init__(self, surface: Surface, art: Art) -> None:
        self.art = art
        self.scale = 0.0
        self.patient = False  # for screenshots and films: wait for pictures, and use no stand-in
        self.painted: list[Rect] = []  # where the last frame changed the window
        self._supply = Supply(art)
        self._painter = Painter()
        self._marks: list[Mark] = []
        self._stills: dict[Hashable, list[Mark]] = {}  # those of this frame, and of the last
        self._earlier_stills: dict[Hashable, list[Mark]] = {}
        self._whole: Box = (0, 0, 0, 0)
        self.surface = surface
        self.attach(surface)

    def attach(self, surface: Surface) -> None:
        """Take the window's surface, which a resize may have replaced."""
        if surface is self.surface and surface.size == self._whole[2:]:
            return
        self.surface, self._whole = surface, (0, 0, *surface.size)
        self._clip = Rect(self._whole)
        self.repaint_all()
        self.forget_stills()
        scale = min(surface.width / theme.WIDTH, surface.height / theme.HEIGHT)
        self._left = (surface.width - theme.WIDTH * scale) // 2
        self._top = (surface.height - theme.HEIGHT * scale) // 2
        if scale != self.scale:
            if self.scale:  # at first, what is being loaded is already for this size
                self.art.forget()
            self.scale = scale
            stage = theme.WIDTH * theme.HEIGHT * scale * scale
            DRAWN.clear()
            DRAWN.budget = round(stage * DRAWN_BUDGET)
            self.art.cache.budget = round(stage * ART_BUDGET)

    # ---- Frames

    @contextmanager
    def frame(self) -> Iterator[None]:
        """Everything is drawn inside this. It reaches the window at the end."""
        self._marks = [Wash(self._whole, theme.NIGHT, 0)]
        self._earlier_stills, self._stills = self._stills, {}
        with right_of_way(), self._supply.frame(self.patient):
            yield
            self.painted = self._painter.paint(self.surface, self._marks)
        self._marks = []
        DRAWN.end_frame()
        self.art.cache.end_frame()

    @property
    def unfinished(self) -> bool:
        """Whether the last frame had a stand-in, and so must be drawn again."""
        return self._supply.unfinished

    def repaint_all(self) -> None:
        """For when the system may have spoiled the window's picture."""
        self._painter.forget()

    def still(self, key: Hashable, draw: Callable[[], object]) -> None:
        """Repeat what `draw` drew in the last frame, without calling it, if the key is the same.

        The key need only hold what changes by itself, as the app forgets stills on a click or key.
        """
        supply = self._supply
        if supply.rehearsing or supply.patient:
            draw()
        elif (marks := self._earlier_stills.get(key)) is not None:
            self._marks += marks
            self._stills[key] = marks
        else:
            first, unfinished = len(self._marks), supply.unfinished
            supply.unfinished = False
            draw()
            if not supply.unfinished:  # a stand-in must not be repeated
                self._stills[key] = self._marks[first:]
            supply.unfinished |= unfinished

    def forget_stills(self) -> None:
        self._stills = {}

    def ahead(self, draw: Callable[[], object], urgent: bool = False) -> bool:
        """Start making the pictures that these drawing calls need, and show nothing.

        True once they are all there. For example: `canvas.ahead(lambda: canvas.rays(...))`.
        """
        return self._supply.rehearse(draw, urgent)

    # ---- Between stage and window

    def px(self, length: float) -> int:
        return round(length * self.scale) or 1

    def to_window(self, at: Point) -> Point:
        return self._left + at[0] * self.scale, self._top + at[1] * self.scale

    def to_stage(self, at: Point) -> Point:
        return (at[0] - self._left) / self.scale, (at[1] - self._top) / self.scale

    def window_rect(self, rect: FRect) -> Rect:
        left, top = self.to_window(rect.topleft)
        return Rect(round(left), round(top), self.px(rect.width), self.px(rect.height))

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
        before = self._clip
        self._clip = self.window_rect(rect).clip(before)
        try:
            yield
        finally:
            self._clip = before

    # ---- Pictures

    def blit(
        self, image: Surface, at: Point, alpha: float = 1, zoom: float | Point = 1, angle: float = 0
    ) -> None:
        """Put a picture's middle at a point, turned clockwise and then zoomed.

        A pair of zooms squashes it. Pass the same Surface each frame, and never draw on it again.
        """
        if angle:
            image = self._supply.turned(image, round(angle / TURN_STEP) * TURN_STEP)
        self._fit(image, image.size, at, alpha, zoom)

    def _fit(
        self, image: Surface, size: Size, at: Point, alpha: float, zoom: float | Point = 1
    ) -> None:
        """Draw an image as if it had this size. One that has another is a stand-in."""
        final = size == image.size
        if zoom != 1:
            across, down = zoom if isinstance(zoom, tuple) else (zoom, zoom)
            size = round(size[0] * across), round(size[1] * down)
        if alpha <= 0 or size[0] <= 0 or size[1] <= 0 or self._supply.rehearsing:
            return
        if final and size != image.size:
            image = self._supply.resized(image, size)
        self._mark(image, self._place(size, at), alpha, self._clip)

    def _place(self, size: Size, middle: Point) -> Box:
        left = round(self._left + middle[0] * self.scale - size[0] / 2)
        return left, round(self._top + middle[1] * self.scale - size[1] / 2), *size

    def _mark(self, image: Surface, place: Box, alpha: float, clip: Rect) -> None:
        area = clip.clip(place)
        if area and alpha > 0 and not self._supply.rehearsing:
            opacity = OPAQUE if alpha >= 1 else round(alpha * OPAQUE)
            self._marks.append(Picture((area.x, area.y, area.w, area.h), image, place, opacity))

    # ---- The whole window

    def backdrop(self, scenery: Scenery) -> None:
        """Scenery that hides all that was drawn before it."""
        if self._supply.rehearsing:
            return
        if not self.art.has_backdrop(scenery, self.surface.size):
            self._painter.forget()  # the last frame holds the old scenery, which is large
            self._supply.patient = True  # this frame is late anyway, so let it be perfect
        image = self.art.backdrop(scenery, self.surface.size)
        self._marks = [Picture(self._whole, image, self._whole, OPAQUE)]

    def veil(self, window: Surface, alpha: float) -> None:
        """Lay a copy of the window over everything, to fade from one screen to the next."""
        self._mark(window, (0, 0, *window.size), alpha, self._clip)

    def dim(self, colour: str = "#5a5078") -> None:
        if (area := self._clip) and not self._supply.rehearsing:
            self._marks.append(
                Wash((area.x, area.y, area.w, area.h), colour, pygame.BLEND_RGB_MULT)
            )
