"""Budgolin, the youngest of the artichoke pangolins."""

from __future__ import annotations

from tools.art.backdrops.grass import thistle_field
from tools.art.design import Design
from tools.art.figures.grass.pangolin_parts import (
    BLOOM,
    CLAW,
    CREAM,
    DUSK,
    FUR,
    PLUM,
    SCALE,
    plate,
)
from tools.art.figures.grass.parts import dots
from tools.art.kit import (
    WHITE,
    Figure,
    along,
    blob,
    dimple,
    eye,
    fill,
    glow,
    inked,
    leaf,
    mouth,
    oval,
    tube,
    twinkle,
)


def brush(f: Figure, x: float, y: float, size: float, angle: float) -> None:
    """A thistle in flower, rooted at x, y."""
    with f.at(x, y, angle, size / 100):
        for lean in (-56, 56, -36, 36, -13, 13):
            f.part(
                leaf(0, 0, 27, 100 - abs(lean) * 0.3, lean),
                BLOOM,
                glow(0, 0, 60, "#8a2a9a"),
                cast=3,
                line=2.2,
            )
        for lean in (-48, 48, 0):
            f.part(leaf(0, 14, 30, 48, lean), DUSK, cast=3, line=2.2)


def budgolin() -> Figure:
    """Stage 1: trots for ever after the flower on the end of its own tail."""
    f = Figure()
    tail = "560,392,9 470,352,13 340,384,18 210,480,24 164,610,30 230,716,38"
    f.part(tube(tail), DUSK)
    for x, y, r, heading in along(tail, 11):
        with f.at(x, y, heading):
            for side, m in ((-1, DUSK), (1, SCALE)):
                plate(f, r, side * r * 0.3, r * 1.4 + 36, -90 - side * 16, m)
    brush(f, 566, 392, 108, 140)
    for spine, m in (
        ("330,760,26 350,820,21", FUR.far),
        ("440,750,24 506,790,19 534,784,19", FUR.far),
        ("280,750,34 250,800,24 226,816,22", FUR),
        ("400,750,28 420,800,22 432,828,22", FUR),
    ):
        x, y, _ = map(float, spine.split()[-1].split(","))
        f.part(tube(spine), m, depth=8)
        for dx in (16, 2):
            f.part(leaf(x + dx, y + 8 - dx * 0.4, 14, 24, 122), CLAW, cast=0, line=2)
    f.part(oval(346, 700, 116, 88), FUR, fill(oval(370, 790, 90, 34), CREAM))
    for x, y, size, angle, m in (
        (320, 720, 104, -108, DUSK),
        (326, 684, 112, -76, DUSK),
        (346, 656, 112, -46, DUSK),
        (392, 720, 100, -104, SCALE),
        (394, 676, 108, -70, SCALE),
        (408, 646, 108, -32, SCALE),
    ):
        plate(f, x, y, size, angle, m)
    with f.at(484, 652, -20):
        f.part(oval(-76, -44, 24, 30, -30), FUR, dots("#ff9aa8", (-76, -44, 13)))
        head = blob("-92,10 -66,-62 10,-82 78,-50 108,-6 164,22 166,52 100,76 10,94 -62,74")
        jaw = fill(blob("-96,60 -30,52 40,46 100,22 190,14 190,120 -40,130"), CREAM)
        f.part(head, FUR, jaw, glow(-44, 50, 32, "#ff6a6a", 0.75), depth=13)
        f.draw(
            eye(-6, 0, 36, 42, PLUM, -1, 0.16 - 0.14j, size=0.84),
            eye(76, -12, 19, 31, PLUM, 1, 0.1 - 0.14j, size=0.88, own_brow=True),
            inked(oval(162, 30, 16, 14), "#5a3044"),
            fill(oval(157, 24, 6, 4), WHITE, 0.7),
            mouth("34,56! 62,60 92,54! 74,76 50,76", (60, 84, 16)),
            dimple("27,62 31,53 40,50", 4),
        )
        plate(f, 30, -68, 58, -52)
    f.draw(twinkle(676, 520, 20, "#ffb0e0"), twinkle(548, 500, 14, "#ffb0e0"))
    return f


DESIGNS = (
    Design(
        "4D",
        "Budgolin",
        "HOPEFUL BUD",
        "Has followed that flower for miles, and is not gaining.",
        budgolin,
        thistle_field,
        family="pangolins",
        faces="right",
    ),
)
