"""The Rival CPU's face."""

from __future__ import annotations

from tools.art.figures.cast.parts import (
    blush,
    button_nose,
    cuff,
    ear,
    limb,
    lines,
    neck,
)
from tools.art.figures.materials import BRASS
from tools.art.figures.people import hands
from tools.art.figures.players.parts import card
from tools.art.kit import (
    GOLD,
    INK,
    PAPER,
    WHITE,
    Figure,
    Gape,
    Material,
    blob,
    box,
    brow,
    dimple,
    edge,
    eye,
    fill,
    glow,
    mouth,
    oval,
    star,
    stroke,
    tube,
    wash,
)

SKIN = Material("#ffe0c4", "#f4bc98", "#e8b4bc")
HAIR = Material("#4c4468", "#262038", "#b0a0c8", "#ff8c8c")
SCARLET = Material("#ff5448", "#d01c2c", "#c890b0")
SLATE = Material("#6c6888", "#403c58", "#b0a4cc", "#ffb0a0")
SHEEN = "#8880b0"


def _head(f: Figure) -> None:
    tail = blob(
        "-50,-110 -80,-176 -150,-190 -214,-130 -224,-30 -206,50 -246,120! -176,84 -150,20! -140,56! -128,-30 -120,-100 -90,-90"
    )
    f.part(
        tail,
        HAIR,
        stroke("-90,-150 -160,-150 -192,-60 -186,40 -220,104", 17, SCARLET.light),
        stroke("-128,-124 -156,-80 -156,-20", 6, SHEEN),
        depth=14,
    )
    f.part(oval(-72, -112, 18, 30, 40), SCARLET, cast=3)
    f.part(oval(0, -22, 100, 100), HAIR)
    ear(f, -88, 26, SKIN)
    f.draw(edge(oval(-94, 62, 13), INK, 9), edge(oval(-94, 62, 13), GOLD, 5))
    f.part(
        blob("0,-94 -68,-66 -84,4 -74,60 -32,106 18,126 58,98 86,48 90,-6 72,-66"),
        SKIN,
        blush(-44, 66, 54, 24),
        depth=10,
    )
    steel = ("#8c1c24", "#ff9060")
    f.draw(
        eye(-30, 14, 29, 27, steel, -1, -0.06, 0.28, 0.16, 1, 0.68, own_brow=True),
        eye(52, 12, 24, 26, steel, 1, -0.16, 0.22, 0.1, 1, 0.74, own_brow=True),
        stroke(brow("-62,-22 -36,-20 -6,-8", -1), 10),
        stroke(brow("28,-22 52,-38 78,-32", 1), 9),
        button_nose(18, 50, SKIN),
        mouth(
            "-12,82! 22,80 56,62! 44,88 20,97",
            teeth=fill(box(-20, 50, 70, 89), WHITE),
            hurt=Gape(18, 88, 50, 34),
            joy=Gape(20, 86, 62, 40, -8),
        ),
        dimple("52,55 61,60 63,69", 4),
    )
    f.part(
        blob(
            "-84,30! -102,-40 -66,-106 10,-124 80,-100 110,-40 108,40 92,84! 88,0 70,-56 40,-70! 0,-44 -50,-30! -40,-46! -72,-24"
        ),
        HAIR,
        stroke("44,-92 0,-66 -50,-34", 15, SCARLET.light),
        stroke("70,-84 96,-40 98,20", 6, SHEEN),
        cast=6,
        depth=7,
    )
    with f.at(10, -106, 4):  # dark glasses, worn indoors and never over the eyes
        f.part(tube("-86,8,5 0,-10,5 80,4,5"), BRASS, cast=3, depth=0)
        for x in (-38, 38):
            lens = blob("-33,-18! 33,-18! 26,14 0,22 -26,14").at(x, 0, x / 8)
            f.part(
                lens,
                BRASS,
                wash(
                    blob("-27,-13! 27,-13! 21,10 0,17 -21,10").at(x, 0, x / 8), "#381c4c", "#e0486c"
                ),
                stroke(f"{x - 14},12 {x - 4},0 {x + 6},-14", 6, WHITE, 0.8),
                cast=4,
                depth=0,
            )


def rival() -> Figure:
    """Collar up, hand on hip, spinning the winning card on one finger."""
    f = Figure()
    piping = lines(9, PAPER, "320,594 240,660 176,740", "500,620 540,700 570,790")
    f.part(limb("334,622,42 206,750,35") + limb("484,634,40 566,770,34"), SCARLET, piping, depth=14)
    f.part(
        blob("408,570 316,590 316,720 336,830 320,910! 500,910! 490,820 504,720 496,604"),
        SCARLET,
        depth=16,
    )
    f.part(blob("366,580! 452,580! 452,760 460,910! 372,910! 376,760"), SLATE, cast=0, depth=8)
    neck(f, 408, 506, 24, SKIN)
    f.draw(stroke("378,600 396,670 414,712", 9, PAPER), stroke("442,600 430,670 414,712", 9, PAPER))
    f.part(oval(414, 730, 28), BRASS, fill(star(414, 731, 19, 5, 0.46), "#c9780c"), cast=4, depth=5)
    for flip in (False, True):
        with f.at(409, 0, flip=flip):
            f.part(
                blob("34,640! 44,570 66,528! 122,512! 98,600!"),
                SLATE,
                stroke("60,538 92,526 126,520", 10, PAPER),
                cast=5,
                depth=7,
            )
    with f.at(408, 388, -7, 1.16):
        _head(f)
    f.part(limb("206,752,35 282,838,28"), SCARLET, join=(216, 724, 30), cast=4)
    with f.at(294, 850, 8, 0.86):
        hands.resting(f, SKIN)
    cuff(f, 282, 838, 44, 33, SLATE)
    f.part(limb("566,772,34 628,676,27"), SCARLET, join=(550, 748, 30), cast=0)
    with f.at(636, 654, 12, 0.96):
        hands.pointing(f, SKIN)
    cuff(f, 630, 670, -62, 33, SLATE)
    f.behind(glow(650, 430, 110, "#ff8c6c", 0.6))
    card(f, 678, 480, -32)
    f.draw(
        lines(
            6,
            PAPER,
            "566,470 600,496 636,502",
            "668,352 704,366 728,394",
            "690,510 720,496 738,472",
        )
    )
    return f
