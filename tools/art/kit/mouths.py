"""Mouths, which follow the figure's mood."""

from __future__ import annotations

import cmath
import math
from dataclasses import dataclass

from tools.art.kit.marks import clip, fill, inked, stroke
from tools.art.kit.mood import Mood, by_mood, mood
from tools.art.kit.palette import INK, THROAT, TONGUE, WHITE
from tools.art.kit.shapes import Point, Shape, blob, box, oval, turn

_WAIL = blob("0,-50 30,-38 47,4 48,42 32,48 0,36 -32,48 -48,42 -47,4 -30,-38")
_LAUGH = blob("-50,-50! 0,-36 50,-50! 36,16 0,50 -36,16")


@dataclass(frozen=True)
class Gape:
    """Where a wide open mouth goes: its middle, size and tilt."""

    x: float
    y: float
    wide: float
    tall: float
    angle: float = 0

    def fit(self, unit: Shape) -> Shape:
        """A shape that was drawn on a square from -50 to 50, put in this place."""
        sized = unit.mapped(lambda p: complex(p.real * self.wide, p.imag * self.tall) / 100)
        return sized.at(self.x, self.y, self.angle)


def _opened(lips: Shape, rim: tuple[float, str] | None, *inside: str) -> str:
    outer = inked(lips, INK, *rim) if rim else ""
    return outer + inked(lips, THROAT, 2.5) + clip(lips, *inside)


def wail(gape: Gape, rim: tuple[float, str] | None = None) -> str:
    """A mouth wide open with its corners down."""
    tongue, teeth = gape.fit(oval(0, 44, 32, 34)), gape.fit(box(-60, -60, 60, -28))
    return _opened(gape.fit(_WAIL), rim, fill(tongue, TONGUE), fill(teeth, WHITE))


def laugh(gape: Gape, rim: tuple[float, str] | None = None) -> str:
    """A mouth wide open with its corners up."""
    return _opened(gape.fit(_LAUGH), rim, fill(gape.fit(oval(0, 42, 30, 36)), TONGUE))


def _gape_of(lips: Shape) -> Gape:
    """The box round the lips, tilted as the line between their corners is."""
    points = lips.rings[0]
    across = max(points, key=lambda p: p.real) - min(points, key=lambda p: p.real)
    angle = math.degrees(cmath.phase(across))
    x0, y0, x1, y1 = lips.at(0, 0, -angle).box
    middle: Point = complex(x0 + x1, y0 + y1) / 2 * turn(angle)
    return Gape(middle.real, middle.imag, x1 - x0, y1 - y0, angle)


def mouth(
    spec: str,
    tongue: tuple[float, float, float] | None = None,
    teeth: str = "",
    rim: tuple[float, str] | None = None,
    hurt: Gape | None = None,
    joy: Gape | None = None,
    fixed: bool = False,
) -> str:
    """An open mouth. `tongue` is a circle and `teeth` are marks, both clipped to the lips.

    `rim` is the width and colour of an outer lip. The wail and the laugh are fitted to the lips,
    unless `hurt` and `joy` place them. A `fixed` mouth is the gap between two jaws, and stays.
    """
    lips = blob(spec)
    if not fixed and mood() in (Mood.HURT, Mood.JOY):
        calm = _gape_of(lips)
        tall = max(calm.tall * 1.1, min(32, calm.tall + 12))
        y = calm.y + (tall - calm.tall) * 0.3
        if mood() is Mood.HURT:
            wide = min(max(calm.wide * 0.85, 42), tall * 2.1)
            return wail(hurt or Gape(calm.x, y, wide, tall, calm.angle), rim)
        return laugh(joy or Gape(calm.x, y + 1, max(calm.wide, 54), tall + 5, calm.angle), rim)
    return _opened(lips, rim, fill(oval(*tongue), TONGUE) if tongue else "", teeth)


def shut_mouth(line: str, gape: Gape) -> str:
    """A mouth that is only the marks in `line` until it wails or laughs."""
    return by_mood(line, hurt=wail(gape), joy=laugh(gape))


def dimple(spec: str, width: float, colour: str = INK) -> str:
    """The crease at the corner of a smile, which goes when the figure is hurt."""
    return by_mood(stroke(spec, width, colour), hurt="")
