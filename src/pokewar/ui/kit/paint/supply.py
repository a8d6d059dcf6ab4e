"""Gets a frame the pictures that it needs without making it wait.

What is not ready is ordered from the loader, and the frame uses a stand-in. Such a frame is
`unfinished`, and is drawn again until it is not.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

import pygame
from pygame import Surface

from pokewar.ui.kit.art import Art
from pokewar.ui.kit.loader import Make, private_copy
from pokewar.ui.kit.paint.shapes import Size

SMOOTHED_PIXELS = 100_000  # how many a frame may smooth on the spot: about a millisecond's worth
SMALL_PIXELS = 30_000  # the most that one picture may take of those
HELD_FRAMES = 3  # a zoom that lasts this long has come to rest, and is worth smoothing
FURTHEST_TURN = 45  # degrees; how far to look for a turned picture that can stand in


class Supply:
    def __init__(self, art: Art) -> None:
        self.art = art
        self.patient = False  # whether to wait for every picture, so that no stand-in shows
        self.unfinished = False
        self.rehearsing = False
        self._urgent = True
        self._smoothed = 0
        self._ordered: set[Hashable] = set()
        self._zooms: dict[Hashable, int] = {}  # for how many frames each has lasted
        self._earlier_zooms: dict[Hashable, int] = {}

    @contextmanager
    def frame(self, patient: bool) -> Iterator[None]:
        earlier_orders, self._ordered = self._ordered, set()
        self._earlier_zooms, self._zooms = self._zooms, {}
        self.patient, self.unfinished, self._smoothed = patient, False, 0
        yield
        self.patient = patient
        for key in earlier_orders - self._ordered:  # their moment has passed
            self.art.abandon(key)

    def rehearse(self, draw: Callable[[], object], urgent: bool) -> bool:
        """Order what `draw` asks for. True if it was all there."""
        before = self.unfinished, self.rehearsing, self._urgent
        self.unfinished, self.rehearsing, self._urgent = False, True, urgent
        try:
            draw()
            return not self.unfinished
        finally:
            self.unfinished, self.rehearsing, self._urgent = before

    def order(self, key: Hashable, make: Make) -> Surface | None:
        """The picture, or None while it is being made."""
        if picture := self.art.ready(key):
            return picture
        if self.patient:
            return self.art.get(key, make)
        self.art.prepare(key, make, self._urgent)
        self.unfinished = True
        if not self.rehearsing:
            self._ordered.add(key)
        return None

    def turned(self, image: Surface, degrees: int) -> Surface:
        """The image turned clockwise, or until that is ready, turned about as far."""
        if degrees % 360 == 0:
            return image

        def key(angle: int) -> Hashable:
            return "turned", image, angle % 360

        def turn() -> Surface:
            return pygame.transform.rotozoom(private_copy(image), -(degrees % 360), 1)

        if exact := self.order(key(degrees), turn):
            return exact
        for error in range(1, FURTHEST_TURN):
            for angle in (degrees - error, degrees + error):
                if angle % 360 == 0:
                    return image
                if key(angle) in self.art.cache:
                    return self.art.ready(key(angle)) or image
        return image

    def resized(self, image: Surface, size: Size) -> Surface:
        """The image smoothed to this size, or as it is if the painter is to stretch it roughly."""
        pixels = max(size[0] * size[1], image.width * image.height)
        if self.patient or pixels <= min(SMALL_PIXELS, SMOOTHED_PIXELS - self._smoothed):
            self._smoothed += pixels
            return pygame.transform.smoothscale(image, size)
        key = "resized", image, size
        held = self._zooms[key] = self._earlier_zooms.get(key, 0) + 1
        if held < HELD_FRAMES:
            self.unfinished = True
            return image
        smooth = self.order(key, lambda: pygame.transform.smoothscale(private_copy(image), size))
        return smooth or image
