"""Mina, the surfer."""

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
    mouth,
    oval,
    poly,
    stroke,
    tube,
)

SKIN = Material("#c8844c", "#a46034", "#d4a4ac", "#ffd8a0")
HAIR = Material("#84482c", "#e0a048", "#d0a0a8")
LAGOON = Material("#5cf0f0", "#10b0cc", "#98b0d8", "#e0fff8")
CORAL = Material("#ff9c7c", "#ff5c64", "#dca0b8")
BOARD = Material("#fffbe0", "#ffe890", "#e0b8b0")
SUNLIT = "#ffd88c"


def _board(f: Figure) -> None:
    bite = (
        "74,-690! 50,-678! 60,-660! 36,-644! 52,-626! 40,-604! 66,-598! 68,-574! 92,-582! 108,-562!"
    )
    shape = blob(
        f"0,-810! 44,-760 {bite} 122,-400 112,-150 94,-16! -94,16! -112,-150 -122,-400 -96,-620 -50,-750"
    ).mirror()
    stripes = fill(box(-24, -820, 24, 40), CORAL.base) + fill(
        box(30, -820, 42, 40) + box(-42, -820, -30, 40), LAGOON.base
    )
    f.part(
        shape.mapped(lambda p: complex(p.real, min(p.imag, p.real * 0.14))),
        BOARD,
        stripes,
        depth=22,
    )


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
        eye(-32, 10, 28, 28, sea, -1, 0.02, 0.16, -0.04, 2, 0.76, own_brow=True),
        eye(52, 8, 24, 27, sea, 1, -0.04, 0.16, -0.04, 2, 0.82, own_brow=True),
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
        Material("#a86434", "#84482c", "#d0a0a8"),
        lines(7, SUNLIT, "-10,-104 50,-84 98,-36", "-44,-100 -78,-70 -96,-20"),
        cast=6,
        depth=9,
    )
    for angle in range(0, 360, 72):
        f.part(oval(0, -22, 17, 22).at(-92, -46, angle), CORAL, cast=2, depth=4, line=2.2)
    f.part(oval(-92, -46, 10), BRASS, cast=0, line=2)


def mina() -> Figure:
    """Hair full of wind, and a board that something has had a bite of."""
    f = Figure()
    with f.at(270, 910, -8):
        _board(f)
    mane = blob(
        "400,270 520,262 590,320 660,330 712,290! 700,360 650,398! 700,416 748,398! 704,470 626,486! 672,520! 600,560 540,548! 500,610 340,600 300,520 316,380"
    )
    f.part(
        mane,
        HAIR,
        lines(
            7,
            SUNLIT,
            "540,310 600,362 676,352",
            "560,410 620,444 690,444",
            "540,480 574,520 620,524",
        ),
        depth=16,
    )
    f.part(
        limb("500,630,32 588,750,28 648,676,22"),
        SKIN,
        stroke("580,716 590,726 594,740", 4, crease(SKIN)),
        depth=12,
    )
    f.part(limb("346,630,32 232,750,28 170,690,22"), SKIN, depth=12)
    wave = fill(
        blob(
            "320,860! 370,830 400,770 450,756 476,790! 446,788 440,824 480,846 530,830! 530,920! 320,920!"
        ),
        PAPER,
    )
    body = blob("424,574 340,600 334,720 352,820 336,910! 514,910! 496,820 514,720 508,600")
    f.part(body, LAGOON, wave, depth=18)
    for flip in (False, True):
        with f.at(424, 0, flip=flip):
            f.part(blob("44,582! 96,598 146,668! 96,708! 72,660"), CORAL, cast=4, depth=9)
    neck(f, 424, 504, 25, SKIN)
    for x, y, *_ in along("384,580,1 398,616,1 424,628,1 450,616,1 464,580,1", 7):
        f.part(oval(x, y, 9), LINEN, cast=2, depth=3, line=2)
    f.part(poly("412,638 436,638 424,672"), LINEN, cast=3, depth=3, line=2)
    with f.at(426, 394, 7, 1.16):
        _head(f)
    with f.at(166, 686, -66, 0.9):
        hands.resting(f, SKIN)
    with f.at(652, 670, 22, 1.05):
        _shaka(f)
    cuff(f, 642, 684, -52, 27, LAGOON)
    return f
