"""Tuva, who makes fireworks."""

from __future__ import annotations

from tools.art.figures.cast.parts import (
    LINEN,
    WOOD,
    blush,
    button_nose,
    cuff,
    dots,
    limb,
    lines,
    neck,
)
from tools.art.figures.materials import BRASS
from tools.art.figures.people import hands
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    Figure,
    Material,
    blob,
    blur,
    box,
    brow,
    eye,
    fill,
    fuse,
    glow,
    mouth,
    neon,
    oval,
    place,
    poly,
    star,
    stroke,
    tube,
    tuft,
    twinkle,
)

SKIN = Material("#ffe8d8", "#fcc8b0", "#ecb8c4")
HAIR = Material("#fff8c8", "#ffd868", "#e8b098")
MAGENTA = Material("#ff5c98", "#e01c68", "#c890c0")
SOOT = Material("#64507c", "#3c2c54", "#b0a0cc", "#ff9ac0")
FIZZ = Material("#8cf0ff", "#28b4e0", "#a8b0e0")
STRAND = "#dc9c40"


def _head(f: Figure) -> None:
    for angle, tall in (
        (112, 150),
        (-18, 140),
        (84, 186),
        (14, 184),
        (50, 206),
    ):  # a ponytail, going off
        with f.at(44, -112, angle, tall / 200):
            lock = blob("-12,0! -36,-70 -26,-140 20,-200! 18,-150! 40,-162! 38,-80 12,0!")
            f.part(
                lock,
                HAIR,
                glow(14, -190, 100, "#ff2c84"),
                stroke("0,-20 -4,-80 2,-130", 4, STRAND),
                cast=4,
                depth=10,
            )
    f.part(oval(46, -116, 30, 20, 30), FIZZ, cast=3)
    f.part(tuft(oval(0, -8, 106, 104), 46, 10j), HAIR)
    smuts = blur(fill(oval(70, 62, 22, 10, -20) + oval(-56, 76, 15, 7, 20), "#5c4470", 0.6), 3)
    f.part(
        blob("0,-92 -76,-62 -94,10 -82,66 -40,104 16,120 64,98 94,52 98,0 80,-62"),
        SKIN,
        blush(-50, 72, 56),
        smuts,
        dots("#d88868", "-56,54,2.6 -44,60,2.6 -38,51,2.6"),
        depth=10,
    )
    berry = ("#b01860", "#ff9cc8")
    teeth = fill(box(-40, 56, 70, 82), WHITE) + fill(box(24, 60, 34, 84), INK)
    f.draw(
        eye(-32, 14, 29, 31, berry, -1, 0.1, 0.08, 0.12, 2, 0.8, own_brow=True),
        eye(56, 12, 25, 31, berry, 1, 0.04, 0, 0, 2, 0.84, own_brow=True),
        stroke(brow("-62,-28 -36,-32 -8,-23", -1), 8, "#7c4020"),
        stroke(brow("32,-30 56,-42 80,-34", 1), 7, "#7c4020"),
        button_nose(16, 48, SKIN),
        mouth("-32,68! 14,70 58,58! 44,90 14,103 -14,94", (14, 110, 19), teeth),
    )
    fringe = blob(
        "-100,20! -108,-50 -66,-108 4,-122 72,-104 104,-48 102,-8! 80,-58! 66,-50! 42,-76! 18,-40! -2,-70! -34,-42! -46,-62! -80,-26!"
    )
    f.part(
        fringe,
        HAIR,
        lines(
            4, STRAND, "-2,-70 8,-94 28,-112", "-46,-62 -32,-90 -4,-110", "42,-76 46,-92 48,-108"
        ),
        cast=6,
        depth=8,
    )
    f.part(tube("-104,0,9 -98,-70,9 -50,-118,9 8,-128,8"), SOOT, cast=4)  # ear defenders
    f.part(oval(-96, 30, 26, 46, -4), SOOT, cast=4)
    f.part(oval(-112, 30, 28, 42, -4), MAGENTA, lit=fill(star(-114, 30, 20, 5, 0.45), GOLD), cast=3)


def _rocket(f: Figure) -> None:
    f.part(tube("0,130,9 0,-130,9"), WOOD, depth=5)
    f.part(tube("-26,-110,4 -40,-72,4 -66,-62,4 -76,-34,4"), LINEN, cast=0, depth=0, line=2)
    for flip in (False, True):
        with f.at(0, 0, flip=flip):
            f.part(blob("46,-220! 86,-164 96,-92! 46,-128!"), FIZZ, cast=0)
    bands = fill(
        fuse(
            *(poly(f"-60,{y} 60,{y - 50} 60,{y - 12} -60,{y + 38}") for y in range(-400, -90, 78))
        ),
        MAGENTA.base,
    )
    f.part(box(-56, -420, 56, -112, 14), LINEN, bands, depth=20, cast=0)
    f.part(star(0, -270, 46, 5, 0.5), BRASS, cast=4, depth=6)
    f.part(
        blob("0,-560! 44,-490 76,-408! 0,-396 -76,-408! -44,-490"),
        MAGENTA,
        lit=stroke("-46,-428 -28,-476 -6,-520", 9, WHITE, 0.7),
    )


def _sparkler(x: float, y: float) -> str:
    sparks = (
        place(neon("#ffb02c", WHITE, 7, f"0,-18 0,-36 0,{-54 - 20 * (k % 2)}"), x, y, 36 * k)
        for k in range(10)
    )
    return glow(x, y, 64, GOLD, 0.8) + "".join(sparks) + twinkle(x, y, 32)


def tuva() -> Figure:
    """A rocket as tall as she is, and a lit sparkler rather too near it."""
    f = Figure()
    stripes = lines(
        13,
        FIZZ.light,
        "280,676 314,704 350,732",
        "256,704 290,732 326,760",
        "484,740 520,716 556,692",
        "500,770 536,746 572,722",
    )
    f.part(
        limb("366,668,36 280,770,30 232,742,27")
        + limb("486,668,36 560,790,30 616,776,26")
        + box(340, 630, 510, 900, 50),
        SOOT,
        stripes,
        depth=12,
    )
    neck(f, 428, 560, 24, SKIN)
    f.part(tube("384,636,11 428,660,12 472,636,11"), SOOT, cast=4)
    f.part(
        blob("360,716! 496,716! 502,790 530,830! 534,910! 322,910! 326,830! 354,790"),
        MAGENTA,
        cast=5,
    )
    for x in (372, 484):
        f.part(tube(f"{x},642,12 {x + (428 - x) / 8},724,12"), MAGENTA, cast=4)
        f.part(oval(x + (428 - x) / 8, 730, 11), BRASS, cast=2)
    for x, angle, paper in ((402, -12, FIZZ), (430, 0, BRASS), (458, 12, LINEN)):
        with f.at(x, 830, angle):
            f.part(
                box(-11, -50, 11, 0) + poly("-16,-48 0,-78 16,-48"),
                paper,
                cast=3,
                depth=5,
                line=2.4,
            )
    f.part(
        blob("376,816! 482,816! 476,868 430,884 382,868"),
        MAGENTA,
        fill(star(430, 848, 22, 8, 0.45), GOLD),
        cast=4,
        depth=8,
    )
    with f.at(186, 720, -7):
        _rocket(f)
    with f.at(184, 716, 6, 0.9, True):
        hands.gripping(f, SKIN)
    cuff(f, 248, 746, 32, 32, MAGENTA)
    with f.at(432, 462, 7, 1.2):
        _head(f)
    f.part(tube("664,790,4 690,620,4"), LINEN, depth=0, cast=0)
    with f.at(672, 752, -8, 0.86):
        hands.gripping(f, SKIN)
    cuff(f, 608, 777, -16, 31, MAGENTA)
    f.draw(_sparkler(692, 606))
    return f
