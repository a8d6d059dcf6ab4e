"""Zuri, the surfer."""

from __future__ import annotations

from tools.art.figures.cast.parts import (
    LINEN,
    blush,
    button_nose,
    crease,
    cuff,
    ear,
    limb,
    lines,
    neck,
)
from tools.art.figures.materials import BRASS
from tools.art.figures.people import hands
from tools.art.kit import (
    PAPER,
    WHITE,
    Figure,
    Material,
    along,
    blob,
    box,
    brow,
    eye,
    fill,
    glow,
    mouth,
    oval,
    poly,
    stroke,
    tube,
)

SKIN = Material("#dc985c", "#bc7440", "#d4a4ac", "#ffd8a0")
HAIR = Material("#50345c", "#30244c", "#b0a8d0", "#a8fff0")
LAGOON = Material("#5cf0f0", "#10b0cc", "#98b0d8", "#e0fff8")
CORAL = Material("#ff9c7c", "#ff5c64", "#dca0b8")
BOARD = Material("#fffbe0", "#ffe890", "#e0b8b0")
SHEEN = "#9878b0"


def _board(f: Figure) -> None:
    f.part(blob("-290,-40! -316,-96 -350,-126! -280,-116 -222,-56!"), LAGOON, depth=9)
    bite = "150,-78! 156,-52! 174,-58! 182,-30! 202,-42! 220,-22! 232,-44! 254,-38! 254,-56!"
    shape = blob(
        f"372,0! 290,46 140,80 -80,84 -260,62 -350,36! -326,0! -350,-36! -260,-62 -80,-84 60,-84 {bite} 310,-36"
    )
    stripes = fill(box(-380, -18, 380, 18), CORAL.base) + fill(
        box(-380, 25, 380, 36) + box(-380, -36, 380, -25), LAGOON.base
    )
    f.part(shape, BOARD, stripes, depth=18, cast=0)


def _shaka(f: Figure) -> None:
    """Thumb and little finger out, with the wrist at the origin."""
    palm = blob("-20,8 -32,-28 -30,-64 0,-74 32,-62 34,-26 20,8")
    f.part(
        palm + tube("-16,-24,17 -50,-44,12.5 -76,-62,10") + tube("24,-52,11 46,-84,10 62,-108,8.5"),
        SKIN,
        depth=7,
        cast=0,
    )
    for finger in ("15,-72,10 11,-42,9", "-4,-78,10.5 -5,-44,9.5", "-23,-72,10.5 -20,-46,9.5"):
        f.part(tube(finger), SKIN, depth=4, cast=2, line=2.2)


def _head(f: Figure) -> None:
    ear(f, -88, 26, SKIN)
    f.part(
        blob("0,-96 -70,-66 -88,4 -78,64 -38,108 12,124 58,102 88,52 92,-4 74,-66"),
        SKIN,
        blush(-48, 66, 56, 28),
        depth=10,
    )
    sea = ("#0c7078", "#6cf0d8")
    f.draw(
        eye(-32, 10, 29, 30, sea, -1, 0.02, 0.1, 0, 2, 0.8, own_brow=True),
        eye(52, 8, 25, 29, sea, 1, -0.04, 0.1, 0, 2, 0.86, own_brow=True),
        stroke(brow("-60,-24 -36,-35 -10,-29", -1), 9),
        stroke(brow("30,-31 52,-38 76,-27", 1), 8),
        button_nose(14, 50, SKIN),
        mouth(
            "-24,72! 14,75 52,66! 38,94 14,105 -10,96",
            (14, 114, 18),
            fill(oval(14, 70, 46, 17), WHITE),
            rim=(4, "#b84c48"),
        ),
    )
    f.part(
        blob(
            "-92,40! -112,-30 -84,-104 -10,-132 70,-114 112,-60 126,0 100,40! 88,-24 40,-52 -24,-88! -56,-52 -80,-20"
        ),
        HAIR,
        lines(7, SHEEN, "-10,-104 50,-84 98,-36", "-44,-100 -78,-70 -96,-20"),
        cast=6,
        depth=9,
    )
    for angle in range(0, 360, 72):
        f.part(oval(0, -22, 17, 22).at(-92, -46, angle), CORAL, cast=2, depth=4, line=2.2)
    f.part(oval(-92, -46, 10), BRASS, cast=0, line=2)


def zuri() -> Figure:
    """Sea-dyed hair full of wind, under a board that something has had a bite of."""
    f = Figure()
    with f.at(404, 214, -13):
        _board(f)
    dye = glow(720, 500, 210, "#20f0e0") + glow(560, 690, 120, "#20f0e0", 0.8)
    mane = blob(
        "400,296 510,292 580,360 640,396 690,376 694,340! 728,392 700,450 654,466! 700,500 746,486! 716,548 640,556! 660,590 700,604! 630,630 566,600! 500,660 340,650 280,620! 304,580 282,510 300,400"
    )
    f.part(
        mane,
        HAIR,
        dye,
        lines(
            7,
            "#b8fff4",
            "570,400 630,434 690,416",
            "570,484 630,516 690,528",
            "556,550 596,586 640,602",
        ),
        depth=14,
    )
    f.part(limb("486,666,32 570,800,28 638,740,22"), SKIN, depth=12)
    f.part(
        limb("344,660,32 192,560,28 168,380,22"),
        SKIN,
        stroke("206,536 220,540 232,552", 4, crease(SKIN)),
        depth=12,
    )
    with f.at(168, 376, -84, 0.98):
        hands.resting(f, SKIN)
    cuff(f, 171, 402, -97, 28, CORAL)
    wave = fill(
        blob(
            "310,880! 360,856 390,800 440,786 466,820! 436,818 430,852 470,872 520,856! 520,920! 310,920!"
        ),
        PAPER,
    )
    sleeves = blob("372,620! 296,582! 256,654! 336,712!") + blob(
        "450,616! 500,632 546,700! 492,742! 460,690"
    )
    f.part(sleeves, CORAL, cast=4, depth=9)
    f.part(
        blob("412,608 340,630 328,730 346,830 332,910! 500,910! 484,830 498,730 484,636"),
        LAGOON,
        wave,
        depth=18,
        cast=0,
    )
    neck(f, 412, 540, 25, SKIN)
    for x, y, *_ in along("372,612,1 386,648,1 412,660,1 438,648,1 452,612,1", 7):
        f.part(oval(x, y, 9), LINEN, cast=2, depth=3, line=2)
    f.part(poly("400,670 424,670 412,704"), LINEN, cast=3, depth=3, line=2)
    with f.at(416, 428, 7, 1.2):
        _head(f)
    with f.at(642, 736, 26, 1.02):
        _shaka(f)
    cuff(f, 630, 748, -44, 27, LAGOON)
    return f
