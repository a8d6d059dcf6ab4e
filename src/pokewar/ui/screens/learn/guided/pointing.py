"""Draws Isha's rings and arrows."""

from __future__ import annotations

import math
from typing import NamedTuple

from pygame import FRect, Vector2

from pokewar.ui.kit.motion import clamp
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import GOLD, INK, Point

BOB_SECONDS, BOBS, BOB_HEIGHT = 2.4, 4, 12  # an arrow bobs, and then rests
ARROW = ((0, 0), (-20, -22), (-9, -22), (-9, -40), (9, -40), (9, -22), (20, -22))  # tip first
DOWN, LEFT, UP, RIGHT = 0, 90, 180, 270  # the way an arrow points, in degrees
RING_RADIUS = 20


class Ring(NamedTuple):
    """Round something on the table. Its arrow comes from a side on which it hides nothing."""

    place: FRect
    arrow: int | None = None


def draw_ring(canvas: Canvas, ring: Ring, age: float) -> None:
    place = ring.place
    canvas.box(place.inflate(4, 4), None, RING_RADIUS + 2, INK, 8)
    canvas.box(place, None, RING_RADIUS, GOLD, 4)
    if ring.arrow is not None:
        tips = {DOWN: place.midtop, LEFT: place.midright, UP: place.midbottom, RIGHT: place.midleft}
        draw_arrow(canvas, tips[ring.arrow], age, ring.arrow)


def draw_arrow(canvas: Canvas, tip: Point, age: float, way: int = DOWN) -> None:
    bob = BOB_HEIGHT * abs(math.sin(math.pi * BOBS * clamp(age / BOB_SECONDS)))
    at = Vector2(tip) + Vector2(0, -7 - bob).rotate(way)
    corners = [Vector2(corner).rotate(way) for corner in ARROW]
    canvas.polygon((at.x, at.y), [(corner.x, corner.y) for corner in corners], GOLD, INK)
