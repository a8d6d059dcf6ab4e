"""Remy, the understudy."""

from __future__ import annotations

from tools.art.figures.cast.parts import (
    LINEN,
    blush,
    button_nose,
    crease,
    cuff,
    dots,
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
    blob,
    box,
    brow,
    edge,
    eye,
    fill,
    inked,
    mouth,
    oval,
    poly,
    puff,
    star,
    stroke,
    tube,
)

SKIN = Material("#f0bc90", "#d89868", "#dcacb0")
HAIR = Material("#b05c3c", "#743028", "#c8a0b8")
KNIT = Material("#8c7ce0", "#5848b0", "#b0a4d4", "#ffd8a0")
SASH = Material("#ffa838", "#f86c14", "#d898a0")
COVERS = (
    Material("#5cc8a0", "#289070", "#a0b0c8"),
    Material("#6c8cf0", "#4050b8", "#a8a4d4"),
    Material("#ff7c8c", "#d0405c", "#d098b8"),
)


def _head(f: Figure) -> None:
    f.part(puff(oval(0, -56, 112, 88), 44, 3), HAIR)
    for x in (-98, 98):
        ear(f, x, 26, SKIN, 1.4)
    f.part(
        blob("0,-96 -68,-68 -84,0 -76,62 -40,112 4,128 46,112 78,62 84,0 68,-68"),
        SKIN,
        blush(-50, 56, 58, 30),
        dots(crease(SKIN), "-56,54,2.4 -44,60,2.4 -40,50,2.4 60,54,2.4 48,60,2.4 46,50,2.4"),
        depth=10,
    )
    teeth = fill(oval(4, 72, 46, 15), WHITE)
    hazel = ("#3c6c28", "#b8dc60")
    f.draw(
        *(
            eye(3 + 39 * side, 10, 28, 31, hazel, side, 0.04 - 0.04j, size=0.82, own_brow=True)
            for side in (-1, 1)
        ),
        stroke(brow("-64,-27 -42,-39 -16,-38", -1), 8, HAIR.base),
        stroke(brow("22,-38 48,-39 70,-27", 1), 8, HAIR.base),
        button_nose(3, 52, SKIN),
        mouth("-34,70! 4,77 42,70! 28,98 4,108 -20,98", (4, 116, 19), teeth),
    )
    curls = (
        stroke(f"{x - 12},{y + 6} {x - 7},{y - 8} {x + 8},{y - 8} {x + 13},{y + 3}", 5, "#e09060")
        for x, y in ((-56, -90), (-10, -108), (40, -100), (72, -74), (8, -76))
    )
    f.part(tube("6,-130,9 4,-168,7 26,-186,6 40,-170,4"), HAIR, depth=0, cast=0)
    f.part(
        puff(blob("-92,-44 -80,-104 0,-136 80,-104 94,-44 50,-66 0,-62 -50,-66"), 36, 2),
        HAIR,
        *curls,
        cast=6,
        depth=8,
    )


def _rosette(f: Figure) -> None:
    for angle in (14, -12):
        f.part(poly("-20,0 20,0 22,120 0,100 -22,120").at(0, 0, angle), LINEN, cast=4, depth=6)
    f.part(puff(oval(0, 0, 54), 24), BRASS, cast=5, depth=7)
    f.part(oval(0, 0, 38), SASH, lit=inked(star(0, 2, 29, 5, 0.48), PAPER, 2), cast=0, depth=5)


def _sash(f: Figure) -> None:
    """It stands off one shoulder, and hangs in a loop well clear of the other hip."""
    band = blob(
        "468,596! 530,598 570,660! 486,790 356,884 210,904 140,872 128,800! 200,796 306,770 404,694"
    )
    trim = lines(
        11,
        "#fff0b0",
        "500,576 416,706 310,786 200,812 100,812",
        "578,620 474,778 350,868 210,888 110,850",
    )
    stars = (
        inked(star(x, y, 21, 5, 0.48), PAPER, 2) for x, y in ((200, 850), (276, 838), (346, 810))
    )
    f.part(band, SASH, trim, *stars, depth=12)
    with f.at(458, 722, -8, 1.08):
        _rosette(f)


def remy() -> Figure:
    """Hand up before the question is finished, in a sash cut for somebody twice the size."""
    f = Figure()
    f.part(blob("350,650! 250,700 160,750 128,802! 190,830! 250,780 350,736!"), SASH.far, depth=8)
    folds = lines(4, "#b89cb8", "222,490 240,494 258,484", "226,512 246,514 264,502")
    f.part(
        limb("346,650,34 238,510,30 206,330,27") + limb("478,656,32 570,840,28"),
        LINEN,
        folds,
        depth=14,
    )
    with f.at(202, 302, -8, 1.02, True):
        hands.waving(f, SKIN)
    cuff(f, 205, 316, -98, 36, KNIT)
    f.draw(lines(7, PAPER, "112,240 106,206 116,174", "88,242 82,214 90,188"))
    diamonds = "".join(
        edge(star(x, y, 30, 2, 0.7), "#c8bcff", 4) for x in range(344, 500, 42) for y in (700, 880)
    )
    f.part(
        blob("410,604 350,614! 334,690 330,780 326,910! 496,910! 492,760 480,620!"),
        KNIT,
        diamonds,
        depth=14,
        cast=0,
    )
    neck(f, 410, 540, 22, SKIN)
    for flip in (False, True):
        with f.at(410, 0, flip=flip):
            f.part(poly("0,640 28,598 58,616 38,664"), LINEN, cast=4, depth=5)
    _sash(f)
    with f.at(420, 428, 8, 1.24):
        _head(f)
    for cover, (x, y, angle) in zip(
        COVERS, ((650, 790, 0), (662, 746, -4), (654, 700, 6)), strict=True
    ):
        with f.at(x, y, angle):
            pages = inked(box(-56, -12, 84, 12, 6), PAPER, 2) + stroke(
                "-40,0 20,1 76,0", 2.5, "#c0a8a8"
            )
            f.part(box(-74, -22, 74, 22, 9), cover, pages, cast=4, depth=5)
    with f.at(676, 612, 22):  # a page of notes, getting away
        f.part(
            box(-30, -38, 30, 38, 4),
            LINEN,
            lines(4, "#a898c0", *(f"-20,{y} 0,{y} 20,{y}" for y in (-20, -4, 12))),
            cast=0,
            depth=0,
        )
    with f.at(590, 848, -4, 0.96):
        hands.cupped(f, SKIN)
    cuff(f, 580, 846, 14, 33, KNIT)
    return f
