"""What the whole cast is built from. Every bust is cut off at y = 910."""

from __future__ import annotations

import itertools

from tools.art.kit import (
    INK,
    WHITE,
    Figure,
    Gape,
    Material,
    Shape,
    blob,
    box,
    fill,
    fuse,
    glow,
    mix,
    oval,
    shut_mouth,
    stroke,
    tube,
)

LINEN = Material(WHITE, "#f8ecdc", "#dcc4dc")
WOOD = Material("#d8985c", "#a86434", "#d0a0a8")


def crease(material: Material) -> str:
    """The colour of a wrinkle or a fold in it."""
    return mix(material.base, "#4a1430", 0.45)


def lines(width: float, colour: str, *specs: str, opacity: float = 1) -> str:
    return "".join(stroke(spec, width, colour, opacity) for spec in specs)


def dots(colour: str, spec: str, opacity: float = 1) -> str:
    """Freckles, seeds or flour, each written as "x,y,radius"."""
    discs = (oval(*map(float, word.split(","))) for word in spec.split())
    return fill(fuse(*discs), colour, opacity)


def limb(spine: str) -> Shape:
    """Straight from joint to joint, where a tube would bend like a hose."""
    return fuse(*(tube(f"{a} {b}") for a, b in itertools.pairwise(spine.split())))


def cuff(f: Figure, x: float, y: float, heading: float, reach: float, material: Material) -> None:
    """A band across an arm that points along `heading`, `reach` to either side."""
    f.part(box(-14, -reach, 14, reach, 10).at(x, y, heading), material, cast=4, depth=6)


def neck(f: Figure, x: float, top: float, r: float, skin: Material) -> None:
    under_chin = fill(oval(x, top + 10, r * 2, 44), crease(skin), 0.35)
    f.part(tube(f"{x},{top},{r} {x},{top + 80},{r + 3}"), skin, under_chin, depth=8)


def ear(f: Figure, x: float, y: float, skin: Material, size: float = 1) -> None:
    with f.at(x, y, 12 if x > 0 else -12, size, flip=x < 0):
        f.part(oval(0, 0, 19, 26), skin, stroke("9,-13 -1,-2 3,13", 4, crease(skin)), depth=6)


def blush(left: float, right: float, y: float, r: float = 32, colour: str = "#ff5a68") -> str:
    return glow(left, y, r, colour, 0.55) + glow(right, y, r, colour, 0.55)


def button_nose(x: float, y: float, skin: Material) -> str:
    return stroke(f"{x + 2},{y - 8} {x + 9},{y + 1} {x - 3},{y + 6}", 4.5, crease(skin))


def round_nose(
    f: Figure, x: float, y: float, size: float, skin: Material, tint: float = 0.5
) -> None:
    with f.at(x, y, 0, size):
        marks = glow(0, 4, 30, "#ff5a68", tint) + fill(oval(-6, -4, 7, 5), WHITE, 0.45)
        shape = blob("0,-32 14,-16 26,2 18,17 0,22 -18,17 -26,2 -14,-16")
        f.part(shape, skin, marks, cast=3, depth=6, line=2.4, join=(0, -32, 20))


def smile(spec: str, gape: Gape, lips: str = "") -> str:
    """A closed mouth, over `lips` if it has any."""
    return shut_mouth(lips + stroke(spec, 6.5, INK), gape)
