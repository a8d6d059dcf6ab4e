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
SHIRT = Material("#e4dcff", "#b0a0ec", "#c0acdc")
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
    teeth = (
        fill(box(-50, 60, 50, 90), WHITE)
        + stroke("-40,80 4,85 46,80", 3, "#8888b0")
        + dots("#8888b0", "-20,83,3.6 -4,85,3.6 12,85,3.6 28,83,3.6")
    )
    hazel = ("#3c6c28", "#b8dc60")
    f.draw(
        *(
            eye(3 + 39 * side, 10, 28, 33, hazel, side, -0.08j, size=0.66, own_brow=True)
            for side in (-1, 1)
        ),
        stroke(brow("-64,-28 -42,-38 -16,-44", -1), 8, HAIR.base),
        stroke(brow("22,-44 48,-38 70,-28", 1), 8, HAIR.base),
        button_nose(3, 52, SKIN),
        mouth("-38,72! 4,74 46,72! 30,102 4,112 -22,102", (4, 120, 18), teeth),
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


def remy() -> Figure:
    """Hand up before the question is finished, in a sash cut for somebody twice the size."""
    f = Figure()
    f.part(blob("340,620 250,700 196,820 210,910! 400,910!"), SASH.far)
    raised = limb("346,650,34 238,500,28 206,290,26")
    f.part(
        raised
        + blob("410,600 334,620 330,760 326,910! 496,910! 492,760 488,630")
        + limb("478,656,32 560,800,28"),
        SHIRT,
        lines(4, crease(SHIRT), "222,490 240,494 258,484", "410,660 411,780 410,910"),
        depth=14,
    )
    with f.at(202, 262, -8, 1.02, True):
        hands.waving(f, SKIN)
    cuff(f, 205, 276, -98, 36, LINEN)
    f.draw(lines(7, PAPER, "112,210 108,176 120,144", "86,212 82,184 90,158"))
    neck(f, 410, 540, 21, SKIN)
    for flip in (False, True):
        with f.at(410, 0, flip=flip):
            f.part(poly("0,640 28,598 58,616 38,664"), LINEN, cast=4, depth=5)
    trim = lines(
        10, "#ffe890", "470,600 400,740 300,820 190,830", "556,650 480,810 350,910 200,930"
    )
    f.part(
        blob("452,608! 510,606 566,664! 500,810 390,910! 200,910! 196,816! 290,806 390,730"),
        SASH,
        trim,
        stroke("440,760 370,830 280,866", 5, crease(SASH)),
        depth=16,
    )
    with f.at(436, 756, -8, 1.04):
        _rosette(f)
    with f.at(420, 438, 8, 1.16):
        _head(f)
    for cover, (x, y, angle) in zip(
        COVERS * 2, ((622, 806, 0), (634, 762, -4), (622, 716, 5), (640, 670, -3)), strict=False
    ):
        with f.at(x, y, angle):
            pages = inked(box(-56, -12, 84, 12, 6), PAPER, 2) + stroke(
                "-40,0 20,1 76,0", 2.5, "#c0a8a8"
            )
            f.part(box(-74, -22, 74, 22, 9), cover, pages, cast=4, depth=5)
    f.part(
        poly("640,646 662,590 726,612 712,644"),
        LINEN,
        lines(3, "#a898c0", "666,606 690,613 712,622", "660,622 684,629 704,636"),
        cast=0,
        depth=0,
    )
    with f.at(574, 850, -4, 0.96):
        hands.cupped(f, SKIN)
    cuff(f, 564, 848, 14, 33, LINEN)
    return f
