"""Flames, leaves, sparks and confetti. A particle's place follows from its age alone."""

from __future__ import annotations

import math
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from pokewar.cards import Element
from pokewar.ui.kit.art import icon_name
from pokewar.ui.kit.motion import ease_out
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import GOLD, PAPER, TYPE_TONES, Point

STAR = (
    (0, -1),
    (0.24, -0.24),
    (1, 0),
    (0.24, 0.24),
    (0, 1),
    (-0.24, 0.24),
    (-1, 0),
    (-0.24, -0.24),
)
STRIP = ((-0.5, -0.25), (0.5, -0.25), (0.5, 0.25), (-0.5, 0.25))
SYMMETRY: dict[tuple[Point, ...], int] = {STAR: 90, STRIP: 180}  # the turn that changes nothing
TURN_STEP = 15  # degrees
Look = Element | tuple[tuple[Point, ...], str]  # a type's symbol, or a polygon and its colour


class Spray(NamedTuple):
    looks: tuple[Look, ...]
    size: float = 52
    reach: float = 230  # how far the first burst throws a particle
    gravity: float = 0  # units a second, each second; negative rises
    spin: float = 0  # degrees a second
    sway: float = 0
    life: float = 0.7
    aimed: bool = False  # whether it points the way it was thrown


def _stars(*colours: str) -> tuple[Look, ...]:
    return tuple((STAR, colour) for colour in colours)


def _elemental(element: Element) -> tuple[Look, ...]:
    return (element, element, *_stars(TYPE_TONES[element].light))


HITS: dict[Element | None, Spray] = {
    Element.FIRE: Spray(_elemental(Element.FIRE), 96, 210, gravity=-800, sway=10),
    Element.GRASS: Spray(
        _elemental(Element.GRASS), 72, 260, gravity=260, spin=420, sway=26, life=0.9
    ),
    Element.ELECTRIC: Spray(_elemental(Element.ELECTRIC), 92, 310, life=0.5, aimed=True),
    Element.WATER: Spray(_elemental(Element.WATER), 64, 270, gravity=1300, life=0.8, aimed=True),
    None: Spray(_stars(PAPER, GOLD)),
}
EMBERS = Spray(_stars(GOLD, "#ff7a3c", "#ff4a4a"), 44, 620, gravity=-160, spin=160, life=1.1)
MISCHIEF = Spray(_stars("#c9a0ff", PAPER, GOLD), 44, 380, spin=200, life=0.9)
CONFETTI = Spray(
    tuple((STRIP, tones.mid) for tones in TYPE_TONES.values()) + _stars(GOLD, PAPER),
    36, 620, gravity=170, spin=400, sway=22, life=3,
)  # fmt: skip
DRIZZLE = Spray((Element.WATER,), 22, 60, gravity=420, life=2)


class _Particle(NamedTuple):
    spray: Spray
    look: Look
    born: float
    origin: Point
    heading: float  # radians
    force: float  # 0 to 1; also varies its size and life

    @property
    def life(self) -> float:
        return self.spray.life * (0.7 + 0.3 * self.force)


class Particles:
    def __init__(self) -> None:
        self._alive: list[_Particle] = []
        self._rng = Random(0)  # its own, so that effects never touch the game's luck

    def __len__(self) -> int:
        return len(self._alive)

    def burst(self, spray: Spray, at: Point, count: int, now: float) -> None:
        rng = self._rng
        for i in range(count):
            heading = math.tau * (i + rng.random()) / count
            self._alive.append(
                _Particle(spray, rng.choice(spray.looks), now, at, heading, rng.random())
            )

    def prune(self, now: float) -> None:
        self._alive = [p for p in self._alive if now < p.born + p.life]

    def draw(self, canvas: Canvas, now: float) -> None:
        for particle in self._alive:
            spray, age = particle.spray, now - particle.born
            spent = age / particle.life
            if not 0 <= spent < 1:
                continue
            distance = spray.reach * (0.3 + 0.7 * particle.force) * ease_out(spent * 1.4)
            dx, dy = math.cos(particle.heading), math.sin(particle.heading)
            x = particle.origin[0] + dx * distance + spray.sway * math.sin(age * 7 + dx * 9)
            y = particle.origin[1] + dy * distance + spray.gravity * age * age / 2
            angle = spray.spin * age * dx + spray.aimed * (math.degrees(particle.heading) - 90)
            zoom = (1 - 0.45 * particle.force) * min(1, 0.4 + age * 10, (1 - spent) * 3)
            _draw(canvas, spray, particle.look, (x, y), angle, zoom)


def prepare(canvas: Canvas, spray: Spray) -> bool:
    """Have every picture that the spray needs made in the background. True once they are."""
    angles = range(0, 360, TURN_STEP) if spray.spin or spray.aimed else (0,)

    def draw_all() -> None:
        for look, angle in product(dict.fromkeys(spray.looks), angles):
            _draw(canvas, spray, look, (0, 0), angle, 1)

    return canvas.ahead(draw_all)


def _draw(canvas: Canvas, spray: Spray, look: Look, at: Point, angle: float, zoom: float) -> None:
    """Few enough angles that all can be kept, where turning each particle would fill a frame."""
    angle = round(angle / TURN_STEP) * TURN_STEP
    if isinstance(look, Element):
        canvas.picture(icon_name(look), at, spray.size, zoom=zoom, angle=angle)
    else:
        corners, colour = look
        angle %= SYMMETRY.get(corners, 360)
        canvas.polygon(at, _enlarged(corners, spray.size / 2), colour, zoom=zoom, angle=angle)


@cache
def _enlarged(corners: tuple[Point, ...], radius: float) -> tuple[Point, ...]:
    return tuple((x * radius, y * radius) for x, y in corners)
