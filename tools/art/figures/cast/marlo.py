"""Marlo, the baker."""

from __future__ import annotations

from tools.art.figures.cast.parts import (
    LINEN,
    WOOD,
    blush,
    crease,
    cuff,
    dots,
    ear,
    limb,
    lines,
    round_nose,
)
from tools.art.figures.materials import BRASS
from tools.art.figures.people import hands
from tools.art.kit import (
    PAPER,
    WHITE,
    Figure,
    Material,
    blob,
    box,
    brow,
    dimple,
    eye,
    fill,
    fuse,
    inked,
    leaf,
    mouth,
    oval,
    place,
    puff,
    stroke,
    tube,
)

SKIN = Material("#ffdcc0", "#f8b494", "#ecb0b4")
HAIR = Material("#f89848", "#d0602c", "#d8a0a8")
PEACH = Material("#ffac94", "#f8705c", "#dca0b4")
CRUST = Material("#ffd488", "#dc8c38", "#dca49c")
SPONGE = Material("#a86848", "#70402c", "#c8a0b8")
CHERRY = Material("#ff5a6c", "#d81c44", "#d090b0")
PLEAT = "#d0b4c8"


def _head(f: Figure) -> None:
    for x in (-92, 92):
        f.part(puff(oval(x, -38, 30, 42), 28), HAIR, depth=8)
        ear(f, x * 1.16, 16, SKIN)
    flour = lines(
        9,
        WHITE,
        "-104,56 -84,46 -62,42",
        "-104,70 -84,60 -60,56",
        "-98,83 -82,75 -66,71",
        opacity=0.85,
    )
    f.part(
        blob(
            "0,-96 66,-78 92,-20 120,54 104,116 52,150 0,156 -52,150 -104,116 -120,54 -92,-20 -66,-78"
        ),
        SKIN,
        blush(-70, 72, 50, 44),
        lit=flour + dots(WHITE, "84,70,3.5 96,56,2.5 74,88,2.5 92,84,2"),
        depth=12,
    )
    brown = ("#7a3c14", "#f0a848")
    f.draw(
        *(eye(42 * side, 2, 23, 26, brown, side, 0.1, own_brow=True) for side in (-1, 1)),
        lines(4, crease(SKIN), "-44,126 0,138 44,126", "-70,32 -46,28 -28,33", "28,33 46,28 70,32"),
        mouth(
            "-50,68! 0,76 50,68! 32,104 0,116 -32,104",
            (0, 122, 26),
            fill(oval(0, 70, 52, 17), WHITE),
        ),
        dimple("-60,74 -54,65 -45,62", 4, crease(SKIN)),
        dimple("60,74 54,65 45,62", 4, crease(SKIN)),
    )
    round_nose(f, 0, 40, 0.9, SKIN)
    for side in (-1, 1):
        f.part(
            tube(brow(f"{22 * side},-38,5 {44 * side},-46,7 {68 * side},-34,4", side)),
            HAIR,
            cast=0,
            depth=0,
            line=1.8,
        )
    pleats = lines(
        5,
        PLEAT,
        "-56,-116 -76,-160 -104,-196",
        "-16,-122 -24,-176 -44,-228",
        "24,-122 30,-176 26,-226",
        "60,-116 76,-150 84,-190",
    )
    f.part(
        puff(
            blob("-84,-104 -156,-150 -150,-226 -70,-268 30,-264 104,-226 116,-160 84,-104"), 100, 2
        ),
        LINEN,
        pleats,
        depth=24,
    )
    f.part(
        blob("-90,-62! -92,-112! 0,-126 92,-112! 90,-62! 0,-74"),
        LINEN,
        stroke("-110,-84 0,-100 110,-84", 13, PEACH.base),
        cast=6,
        depth=8,
    )


def _cake(f: Figure) -> None:
    for half, foot in ((74, -8), (56, -76), (38, -138)):
        top = foot - 66
        drips = (
            tube(f"{half * u},{top},13 {half * u},{top + drop},10")
            for u, drop in ((-0.8, 26), (-0.4, 16), (0, 32), (0.4, 18), (0.8, 28))
        )
        icing = inked(fuse(box(-half, top, half, top + 16), *drips), "#ffc4c8", 2)
        f.part(
            box(-half, top, half, foot, 13),
            SPONGE,
            fill(box(-half, foot - 18, half, foot - 10), PAPER),
            icing,
            cast=4,
            depth=10,
        )
    f.part(puff(oval(0, -212, 24, 13), 20), LINEN, cast=0, depth=4)
    f.part(tube("2,-246,3 8,-266,3 22,-278,3"), WOOD, cast=0, depth=0, line=1.5)
    f.part(oval(0, -236, 18), CHERRY, lit=dots(WHITE, "-6,-243,5"), cast=3)
    f.part(blob("-96,-12! 96,-12! 70,8 -70,8"), BRASS, cast=4, depth=5)


def marlo() -> Figure:
    """Round as a bun, with loaves under one arm and a cake that is about to topple."""
    f = Figure()
    f.part(limb("530,630,58 618,730,50"), LINEN)
    buttons = (inked(oval(x, y, 10), PEACH.base, 2.5) for x in (328, 432) for y in (690, 746))
    f.part(
        blob("370,520 236,560 168,680 150,820 172,910! 580,910! 604,810 574,670 504,560"),
        LINEN,
        stroke("470,600 478,700 468,800", 5, PLEAT),
        *buttons,
        depth=28,
    )
    handprint = dots(WHITE, "0,0,23") + lines(
        15,
        WHITE,
        "-14,-6 -30,-14 -44,-26",
        "-10,-10 -16,-34 -20,-56",
        "2,-10 2,-36 2,-62",
        "12,-10 18,-32 22,-54",
        "16,0 30,-16 40,-34",
    )
    checks = fill(
        fuse(*(box(x, 770, x + 24, 910) for x in range(160, 620, 48))), WHITE, 0.22
    ) + fill(fuse(*(box(140, y, 620, y + 24) for y in (790, 838, 886))), WHITE, 0.22)
    f.part(
        blob("150,780! 376,808 602,780! 602,850 580,910! 172,910! 150,850"),
        PEACH,
        checks,
        lit=place(handprint, 486, 862, 18),
        cast=0,
    )
    for angle in (150, 200):
        f.part(leaf(376, 606, 52, 84, angle), PEACH, cast=5)
    f.part(tube("268,548,20 310,590,22 376,604,20 440,586,22 480,540,20"), PEACH, cast=6)
    f.part(oval(376, 610, 21, 19), PEACH, cast=4)
    with f.at(368, 396, -5, 1.14):
        _head(f)
    f.part(limb("222,640,58 142,770,50"), LINEN, join=(256, 620, 50))
    for angle, tall in ((-22, 370), (-9, 320)):
        with f.at(236 + angle, 850, angle):
            cuts = (
                inked(oval(0, -tall + 14 + 52 * k, 24, 8, -32), "#fff0c0", 2, "#a85c24")
                for k in range(4)
            )
            f.part(tube(f"0,0,30 0,{-tall / 2},37 0,{-tall},29"), CRUST, *cuts, cast=6)
    f.part(limb("144,786,44 250,808,32"), SKIN, cast=6)
    with f.at(252, 808, -8, 1.12):
        hands.resting(f, SKIN)
    cuff(f, 138, 780, 24, 54, LINEN)
    f.part(limb("622,722,44 634,608,30"), SKIN, cast=4)
    with f.at(630, 604, -24, 1.05):
        hands.cupped(f, SKIN)
    cuff(f, 622, 716, -82, 54, LINEN)
    with f.at(668, 534, 7):
        _cake(f)
    return f
