"""The shape of the island, and the things that stand on it, sorted from far to near."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from random import Random

from tools.art import kit
from tools.art.scenes.canvas import WIDTH, Canvas
from tools.art.scenes.island import plan
from tools.art.scenes.outlines import Point, polygon, spline
from tools.art.scenes.tones import Tones, mix

Prop = Callable[[Canvas], None]  # draws about the origin, which is its foot, lit from the right
SHADOW = "#2a1858"
ROADSIDE = 15.0  # what keeps this much room is also kept in sight; lesser things may be overlapped


def rough(spec: str, jitter: float, stride: int = 3) -> list[Point]:
    """A closed outline through the points, clockwise, as worn as a coast."""
    rng = Random(spec)
    return [
        (p.real + rng.uniform(-jitter, jitter), p.imag + rng.uniform(-jitter, jitter) / 2)
        for p, _ in kit.spline(spec, closed=True)[::stride]
    ]


def patch(rng: Random, x: float, y: float, r: float) -> str:
    """An uneven round of ground, flattened by the slant."""
    reaches = [(math.radians(a), r * rng.uniform(0.7, 1.15)) for a in range(0, 360, 45)]
    points = (f"{x + k * math.cos(a)},{y + k * 0.38 * math.sin(a)}" for a, k in reaches)
    return kit.blob(" ".join(points)).d


def trace(line: Sequence[Point]) -> str:
    """An open path through the points."""
    return polygon(line)[:-1]


def inside(outline: Sequence[Point], x: float, y: float) -> bool:
    crossings = (
        (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
        for (ax, ay), (bx, by) in pairwise([*outline, outline[0]])
    )
    return sum(crossings) % 2 == 1


COAST = rough(
    "84,330 120,272 205,236 330,208 480,198 600,204 700,188 820,184 940,192 1060,186 1200,192"
    " 1340,205 1450,240 1518,296 1522,362 1474,408 1392,424 1312,436 1282,482 1306,530 1376,548"
    " 1428,586 1420,640 1350,674 1262,672 1180,702 1080,694 980,708 880,694 800,694 700,702"
    " 600,688 490,700 370,692 256,692 150,660 98,606 118,546 88,496 132,460 214,436 196,404"
    " 112,384",
    5,
)
LAKE = rough("800,372 930,398 988,470 950,540 870,584 800,594 724,582 648,540 612,470 670,398", 3)
RIVER = spline([(800, 584), (786, 614), (808, 642), (800, 670), (802, 700)], 2)


def cliffs(
    c: Canvas,
    outline: Sequence[Point],
    height: Callable[[float, float], float],
    rock: Callable[[float, float], Tones],
) -> None:
    """The faces below a clockwise outline. Those that look towards mid-stage catch the light."""
    rng = Random(len(outline))
    feet = {
        p: (p[0] + rng.uniform(-3, 3), p[1] + height(*p) * rng.uniform(0.88, 1.1)) for p in outline
    }
    for a, b in sorted(pairwise([*outline, outline[0]]), key=lambda edge: edge[0][1]):
        if b[0] > a[0] + 2:  # it faces away
            continue
        tones, side = rock(*a), 1 if a[0] < WIDTH / 2 else -1
        lit = 0.45 + side * (b[1] - a[1]) / math.dist(a, b) * 1.1 + rng.uniform(-0.3, 0.3)
        tone = mix(tones.dark, tones.mid, lit)
        paint = c.vertical(
            a[1], feet[a][1] + 4, mix(tone, tones.light, lit * 0.4), tone, tones.dark
        )
        c.soft(polygon([a, b, feet[b], feet[a]]), paint, 0.6)
        drop = height(*a) * rng.uniform(0.3, 0.7)
        if drop > 8:  # a seam
            seam = [(a[0], a[1] + drop), (b[0], b[1] + drop + rng.uniform(-2, 2))]
            c.line(trace(seam), tones.light, 1.2, opacity=0.35)


def ledge(c: Canvas, outline: Sequence[Point], height: float, rock: Tones) -> None:
    """Cliffs of one height and one rock."""
    cliffs(c, outline, lambda _x, _y: height, lambda _x, _y: rock)


class Land:
    """Collects props, keeps scattered ones off roads and landmarks, and paints far ones first."""

    def __init__(self) -> None:
        self._props: list[tuple[float, float, float, Prop]] = []
        self._taken = [(x, y, ROADSIDE) for line in plan.roads() for x, y in line]
        self._taken += [(x, y, 20.0) for x, y in RIVER]
        self._taken += [(x, y + 6, 46.0) for x, y in plan.stops()]

    def keep_clear(self, x: float, y: float, radius: float) -> None:
        self._taken.append((x, y, radius))

    def put(self, prop: Prop, x: float, y: float, scale: float = 1, room: float = 20) -> None:
        self._props.append((y, x, scale, prop))
        self.keep_clear(x, y, room * scale)

    def vacancies(
        self, rng: Random, area: tuple[int, int, int, int], tries: int, tall: float = 0
    ) -> Iterator[Point]:
        """Free dry spots between left, top, right and bottom, where a prop hides no road."""
        left, top, right, bottom = area
        for _ in range(tries):
            x, y = rng.uniform(left, right), rng.uniform(top, bottom)
            if (
                all(inside(COAST, x + dx, y + dy) for dx, dy in ((-9, 5), (9, 5), (0, -5)))
                and not inside(LAKE, x, y - 6)
                and not inside(LAKE, x, y + 4)
                and self._is_free(x, y, tall)
            ):
                yield x, y

    def _is_free(self, x: float, y: float, tall: float) -> bool:
        return all(
            math.hypot(x - tx, (y - ty) * 1.5) > r
            and (r < ROADSIDE or math.hypot(x - tx, (y - tall / 2 - ty) * 1.5) > r)
            and (r < ROADSIDE or math.hypot(x - tx, (y - tall - ty) * 1.5) > r)
            for tx, ty, r in self._taken
        )

    def paint(self, c: Canvas) -> None:
        for y, x, scale, prop in sorted(self._props, key=lambda each: each[0]):
            side = 1 if x <= WIDTH / 2 else -1  # the sun is in the middle
            with c.group(transform=f"translate({x:.1f} {y:.1f}) scale({side * scale} {scale})"):
                prop(c)


def nearness(y: float) -> float:
    """How large a thing looks this far down the stage."""
    return 0.62 + y / 1500
