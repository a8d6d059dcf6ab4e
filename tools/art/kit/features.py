"""Eyes, brows and mouths, each of which follows the figure's mood."""

from __future__ import annotations

import math

from tools.art.kit.marks import clip, fill, inked, place, wash
from tools.art.kit.mood import Mood, mood
from tools.art.kit.palette import INK, WHITE, mix
from tools.art.kit.shapes import (
    Point,
    Shape,
    blob,
    box,
    fuse,
    leaf,
    oval,
    sweep,
    tube,
    turn,
)

THROAT, TONGUE, TEAR = "#7a1f3d", "#ff7d8c", "#8fe0ff"

# A closed eye's line from its inner corner to its outer, where the open eye spans -1 to 1.
_SHUT_LINES = {
    Mood.BLINK: (((-0.95, 0.15), (0, 0.55), (1.0, 0.1)),),
    Mood.JOY: (((-0.92, 0.42), (-0.55, -0.2), (0, -0.42), (0.55, -0.2), (0.95, 0.42)),),
    Mood.HURT: (
        ((-0.8, 0.12), (0.05, -0.2), (0.85, -0.62)),
        ((-0.8, 0.12), (0.1, 0.25), (0.9, 0.58)),
    ),
}


def tear(x: float, y: float, r: float, angle: float = 0) -> str:
    """A drop whose point is at x, y."""
    drop = blob("0,0! 8,14 10,23 0,32 -10,23 -8,14")
    return place(inked(drop, TEAR, 2) + fill(oval(-3, 22, 2.6, 4), WHITE), x, y, angle, r / 10)


def _shut_eye(rx: float, ry: float, side: int, lid: float, lashes: int, colour: str) -> str:
    weight, tall = 2.6 + 0.085 * max(rx, ry), min(ry, rx * 1.1)
    drop = lid * ry * 0.5 if mood() is not Mood.BLINK else 0  # a narrowed eye lies low
    lines = []
    for points in _SHUT_LINES[mood()]:
        radii = [weight * 0.8, *[weight] * (len(points) - 2), weight * 0.6]
        words = zip(points, radii, strict=True)
        lines.append(
            tube(" ".join(f"{side * u * rx},{v * tall + drop},{r}" for (u, v), r in words))
        )
    if mood() is not Mood.HURT:
        roots = ((0.88, 0.22, 105), (0.6, 0.38, 135), (0.3, 0.5, 160))
        if mood() is Mood.JOY:
            roots = ((0.82, 0.15, 80), (0.58, -0.17, 55), (0.3, -0.35, 30))
        for u, v, angle in roots[:lashes]:
            lines.append(leaf(side * u * rx, v * tall + drop, weight * 1.8, ry * 0.6, side * angle))
    out = fill(fuse(*lines), INK) if colour == INK else inked(fuse(*lines), colour, 1.5)
    if mood() is Mood.HURT:
        out += tear(side * rx * 0.72, tall * 0.6 + drop, 3 + rx * 0.2, -side * 18)
    return out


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
) -> str:
    """A layered eye. `side` is where its outer corner lies (-1 left, 1 right).

    `iris` is (dark, bright); `look` shifts it; `size` is its share of the eye's width.
    `lid` 0 is wide open and 0.5 half shut; a positive `slant` frowns.
    `shut` is the colour of the closed eye's line: make it pale on a dark face.
    """
    if mood() is not Mood.CALM:
        return place(_shut_eye(rx, ry, side, lid, lashes, shut), x, y)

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


def wail(x: float, y: float, wide: float, tall: float, angle: float = 0) -> str:
    """A mouth wide open with its corners down."""
    unit = blob("0,-50 30,-38 48,5 47,42 30,46 0,34 -30,46 -47,42 -48,5 -30,-38")
    lips = unit.mapped(lambda p: complex(p.real * wide, p.imag * tall) / 100)
    tongue = fill(oval(0, tall * 0.42, wide * 0.32, tall * 0.34), TONGUE)
    teeth = fill(box(-wide, -tall, wide, -tall * 0.3), WHITE)
    return place(inked(lips, THROAT, 2.8) + clip(lips, tongue, teeth), x, y, angle)


def laugh(x: float, y: float, wide: float, tall: float, angle: float = 0) -> str:
    """A mouth wide open with its corners up."""
    unit = blob("-50,-48! 0,-36 50,-48! 36,16 0,50 -36,16")
    lips = unit.mapped(lambda p: complex(p.real * wide, p.imag * tall) / 100)
    tongue = fill(oval(0, tall * 0.42, wide * 0.3, tall * 0.36), TONGUE)
    return place(inked(lips, THROAT, 2.8) + clip(lips, tongue), x, y, angle)


def mouth(spec: str, tongue: tuple[float, float, float] | None = None, teeth: str = "") -> str:
    """An open mouth. `tongue` is a circle and `teeth` are marks, both clipped to the lips."""
    lips = blob(spec)
    x0, y0, x1, y1 = lips.box
    if mood() is Mood.HURT:
        return wail((x0 + x1) / 2, (y0 + y1) / 2 + 2, (x1 - x0) * 0.8, (y1 - y0) * 0.95)
    inside = fill(oval(*tongue), TONGUE) if tongue else ""
    return inked(lips, THROAT, 2.5) + clip(lips, inside, teeth)
