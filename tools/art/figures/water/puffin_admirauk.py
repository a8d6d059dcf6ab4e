"""The eldest puffin."""

from __future__ import annotations

from tools.art.backdrops.water import cliffs
from tools.art.design import Design
from tools.art.figures.materials import BRASS
from tools.art.figures.water.parts import (
    SEA_EYES,
    WATER,
    dots,
    drop,
    gleam,
    spray,
    wake,
)
from tools.art.figures.water.puffin_parts import CORAL, NAVY, STRIPE, beak, foot, wing
from tools.art.kit import (
    GOLD,
    Figure,
    Material,
    blob,
    brow,
    clip,
    edge,
    eye,
    fill,
    fuse,
    inked,
    leaf,
    on_card,
    oval,
    puff,
    star,
    stroke,
    tube,
    turn,
)


def _helm(f: Figure) -> None:
    """A ship's wheel, round the origin."""
    oak = Material("#e8a058", "#b0603a", "#c8a0b4")
    for angle in range(8, 368, 45):
        f.part(tube("0,-20,9 0,-130,8 0,-156,13 0,-168,9").at(0, 0, angle), oak, depth=4, cast=3)
    rim = " ".join(f"{112 * turn(a).real},{112 * turn(a).imag},16" for a in range(0, 361, 15))
    studs = fuse(*(oval(0, -112, 6).at(0, 0, angle) for angle in range(8, 368, 45)))
    f.part(tube(rim), oak, fill(studs, GOLD), depth=7, cast=5)
    f.part(oval(0, 0, 38), BRASS, inked(drop(0, 5, 15), STRIPE, 1.5), cast=4)


def admirauk() -> Figure:
    """Stage 3: all chest and gold braid, steering the sea itself."""
    f = Figure()
    tails = blob("540,560! 630,620 712,610! 690,680 650,700! 690,744! 600,770 520,730!")
    f.part(tails, NAVY, edge(tails, GOLD, 16), depth=14)
    if on_card():
        wake(f, 390, 850, 1.06)
    for hip, x in ((430, 420), (540, 566)):
        f.part(tube(f"{hip},730,30 {x},780,17 {x},812,17"), CORAL)
        foot(f, x, 812, 0, True)
    wing(
        f,
        "380,430! 290,440 214,456 196,490 240,516 360,540!",
        (200, 480, 90),
        "300,476 250,480 210,486",
    )
    chest = blob("350,400! 490,400! 500,540 516,660 540,780! 330,780! 300,600 316,490")
    sash = inked(tube("510,450,22 420,560,22 310,630,22"), CORAL.base, 2)
    f.part(
        blob("370,400 530,390 610,490 622,640 560,750 430,764 336,690 310,520"),
        NAVY,
        edge(chest, GOLD, 22),
        inked(chest, "#fffaf4", 2),
        clip(chest, sash),
        dots("538,660,10 550,706,10", GOLD),
        depth=24,
    )
    f.part(
        star(420, 560, 40, 8, 0.62), BRASS, inked(drop(420, 564, 12), STRIPE, 1.5), depth=5, cast=5
    )
    if on_card():
        f.part(blob("196,660! 236,660! 256,832! 176,832!"), BRASS, depth=10)
    with f.at(216, 652, 0, 0.98):
        _helm(f)
    wing(f, "226,452 256,470 240,512! 224,498! 206,514! 196,478", (210, 500, 60))
    wing(
        f,
        "540,440! 620,450 688,530 660,590 570,640! 578,610! 550,606! 608,544! 550,520",
        (560, 630, 90),
        "650,560 616,594 580,620",
    )
    for x, y, angle in ((336, 426, -24), (574, 426, 20)):
        with f.at(x, y, angle, 1.14):
            fringe = fuse(*(tube(f"{dx},0,7 {dx * 1.15},38,6") for dx in range(-36, 37, 12)))
            cords = (
                stroke(f"{dx},6 {dx * 1.07},24 {dx * 1.15},42", 3) for dx in range(-30, 31, 12)
            )
            f.part(fringe, BRASS, *cords, depth=5, cast=6)
            f.part(oval(0, 0, 48, 18), BRASS, cast=3)
    with f.at(466, 316, 4, 1.16, True):
        head = blob("-92,-10 -62,-80 20,-96 84,-54 96,30 54,92 -40,96 -90,54")
        f.part(
            head,
            NAVY,
            fill(blob("-62,10 -30,-50 44,-60 100,-30 100,50 40,80 -30,66"), "#fffaf4"),
            depth=13,
        )
        for plume in ("-20,-26,7 -80,-14,13 -136,24,2", "-20,-30,7 -84,-38,14 -150,-22,2"):
            f.part(tube(plume), BRASS, depth=5, cast=4)
        f.draw(
            fill(leaf(8, 14, 18, 44, 186), "#6f8fdc"),
            eye(10, 0, 32, 32, SEA_EYES, -1, 0.22, 0.24, 0.4, own_brow=True),
            stroke(brow("-28,-36 10,-30 50,-8", -1), 13),
        )
        beak(f, 62, 38, 1.04)
        f.part(
            puff(tube("-10,-150,14 -30,-200,26 -84,-218,10"), 30, 2),
            CORAL,
            stroke("-10,-160 -34,-202 -80,-216", 4, "#ffe0c0"),
            cast=0,
        )
        hat = blob(
            "-160,-50! -100,-100 -56,-166 8,-186 66,-160 104,-104 160,-66! 90,-60 0,-64 -90,-54"
        )
        f.part(hat, NAVY, edge(hat, GOLD, 24), depth=13, cast=8)
        f.part(drop(6, -112, 23), WATER, lit=gleam("-6,-124 -10,-112 -6,-100", 6), cast=4)
    if on_card():
        f.draw(spray((70, 790, 11, 150), (690, 790, 10, -150)))
    return f


DESIGNS = (
    Design(
        "TC",
        "Admirauk",
        "WAVE ADMIRAL",
        "The tide comes in when he says so, and salutes.",
        admirauk,
        cliffs,
        family="puffins",
        faces="left",
    ),
)
