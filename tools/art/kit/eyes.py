"""Eyes and brows, which follow the figure's mood."""

from __future__ import annotations

import math
import statistics

from tools.art.kit.marks import clip, fill, inked, place, wash
from tools.art.kit.mood import Mood, mood
from tools.art.kit.palette import INK, WHITE, mix
from tools.art.kit.shapes import Point, Shape, blob, fuse, leaf, oval, sweep, tube, turn

TEAR = "#8fe0ff"

# A closed eye's lines, from its inner corner to its outer. The open eye spans -1 to 1 each way.
_SHUT_LINES = {
    Mood.BLINK: [[-0.95 + 0.15j, 0.55j, 1 + 0.1j]],
    Mood.JOY: [[-0.92 + 0.42j, -0.55 - 0.2j, -0.42j, 0.55 - 0.2j, 0.95 + 0.42j]],
    Mood.HURT: [
        [-0.8 + 0.14j, 0.05 - 0.16j, 0.85 - 0.52j],
        [-0.8 + 0.14j, 0.1 + 0.28j, 0.9 + 0.58j],
    ],
}
# Where each lash of a closed eye is rooted, and its angle.
_SHUT_LASHES = {
    Mood.BLINK: [(0.88 + 0.22j, 105), (0.6 + 0.38j, 135), (0.3 + 0.5j, 160)],
    Mood.JOY: [(0.82 + 0.15j, 80), (0.58 - 0.17j, 55), (0.3 - 0.35j, 30)],
    Mood.HURT: [],
}
_WORRIED_BROW = [-0.7 - 1.38j, 0.05 - 1.08j, 0.85 - 0.98j]
# How steeply a brow falls towards its outer end, and how far it is raised.
_BROW_POSES = {Mood.HURT: (0.36, 3), Mood.JOY: (0.06, 7)}


def _tear(x: float, y: float, r: float, angle: float) -> str:
    drop = blob("0,0! 8,14 10,23 0,32 -10,23 -8,14")
    return place(inked(drop, TEAR, 2) + fill(oval(-3, 22, 2.6, 4), WHITE), x, y, angle, r / 10)


def _shut_eye(rx: float, ry: float, side: int, lashes: int, colour: str, own_brow: bool) -> str:
    weight, tall = 2.6 + 0.085 * max(rx, ry), min(ry, rx * 1.25)

    def spot(p: Point) -> tuple[float, float]:
        return side * p.real * rx, p.imag * tall

    def line(points: list[Point], r: float) -> Shape:
        radii = [r * 0.8, *[r] * (len(points) - 2), r * 0.6]
        rows = ((*spot(p), radius) for p, radius in zip(points, radii, strict=True))
        return tube(" ".join(",".join(map(str, row)) for row in rows))

    marks = [line(points, weight) for points in _SHUT_LINES[mood()]]
    for root, angle in _SHUT_LASHES[mood()][:lashes]:
        marks.append(leaf(*spot(root), weight * 1.8, ry * 0.6, side * angle))
    tear = ""
    if mood() is Mood.HURT:
        tear = _tear(*spot(0.72 + 0.62j), 3 + rx * 0.2, -side * 18)
        if not own_brow:
            marks.append(line(_WORRIED_BROW, weight * 0.65))
    lines = fuse(*marks)
    return (fill(lines, INK) if colour == INK else inked(lines, colour, 1.8)) + tear


def eye(
    x: float,
    y: float,
    rx: float,
    ry: float,
    iris: tuple[str, str],
    side: int = 1,
    look: Point = 0j,
    lid: float = 0,
    slant: float = 0,
    lashes: int = 0,
    size: float = 0.8,
    white: str = WHITE,
    shut: str = INK,
    own_brow: bool = False,
) -> str:
    """A layered eye. `side` is where its outer corner lies (-1 left, 1 right).

    `iris` is (dark, bright); `look` shifts it; `size` is its share of the eye's width.
    `lid` 0 is wide open and 0.5 half shut; a positive `slant` frowns.
    `shut` is the colour of the closed eye: make it pale on a dark face. A hurt eye comes with a
    worried brow, unless the figure has its `own_brow` or a helmet there.
    """
    if mood() is not Mood.CALM:
        return place(_shut_eye(rx, ry, side, lashes, shut, own_brow), x, y)

    top, bottom = [], []  # both run from the inner corner to the outer
    for u in (turn(a).real for a in range(180, -1, -4)):
        half = math.sqrt(max(0, 1 - u * u))
        roof = max(-half, -1 + 2 * lid - slant * u + 0.3 * u * u) if lid else -half
        if roof <= half:
            top.append(complex(side * u * rx, roof * ry))
            bottom.append(complex(side * u * rx, min(half, 0.88) * ry))
    ball = Shape.of(top + bottom[::-1])
    ix, iy, ir, it = look.real * rx, look.imag * ry, rx * size, ry * (size + 0.1)
    weight = 2.2 + ry * 0.07
    swell = [0.35 + 0.75 * math.sin(2.5 * i / len(top)) for i in range(len(top))]
    upper_lid = sweep([(p - 1j, weight * s) for p, s in zip(top, swell, strict=True)])
    shine = max(iy - 0.42 * it, top[len(top) // 2].imag + it * 0.3)
    inside = (
        fill(ball, white),
        inked(oval(ix, iy, ir, it), iris[0], 1.2),
        wash(oval(ix, iy, ir, it), INK, iris[0], iris[1]),
        fill(oval(ix, iy + it * 0.58, ir * 0.58, it * 0.3), mix(iris[1], WHITE, 0.45), 0.8),
        fill(oval(ix, iy - it * 0.05, ir * 0.48, it * 0.52), INK),
        fill(sweep([(p, ry * 0.24) for p in top]), INK, 0.2),
        fill(oval(ix - ir * 0.36, shine, ir * 0.36, it * 0.29, -20), WHITE),
        fill(oval(ix + ir * 0.45, iy + it * 0.38, ir * 0.16), WHITE),
    )
    out = inked(ball, white, 1.6) + clip(ball, *inside) + fill(upper_lid, INK)
    for k in range(lashes):
        root = top[-8 - 5 * k]
        out += fill(leaf(root.real, root.imag, weight * 2, ry * 0.62, side * (68 - 20 * k)), INK)
    return place(out, x, y)


def brow(spec: str, side: int) -> str:
    """The points of a brow, tilted to the mood. `side` is where its outer end lies."""
    if mood() not in _BROW_POSES:
        return spec
    fall, lift = _BROW_POSES[mood()]
    words = spec.split()
    rows = [[float(v) for v in word.rstrip("!").split(",")] for word in words]
    xs, ys = [row[0] for row in rows], [row[1] for row in rows]
    shear = side * fall - statistics.linear_regression(xs, ys).slope
    for row in rows:
        row[1] += shear * (row[0] - statistics.mean(xs)) - lift
    points = (",".join(map(str, row)) for row in rows)
    return " ".join(p + "!" * word.endswith("!") for p, word in zip(points, words, strict=True))
