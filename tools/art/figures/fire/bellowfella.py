"""The badger apprentice, on the bellows."""

from __future__ import annotations

from tools.art.backdrops.fire import smithy
from tools.art.design import Design
from tools.art.figures.fire.badger_parts import (
    BLAZE,
    COAL,
    FUR,
    LEATHER,
    STRIPE,
    THREAD,
    ear,
    foot,
    nose,
    seam,
    stripes,
)
from tools.art.figures.fire.parts import AMBER, embers, gloss
from tools.art.figures.materials import BRASS
from tools.art.kit import (
    GOLD,
    INK,
    PAPER,
    WHITE,
    Figure,
    along,
    blob,
    box,
    brow,
    dimple,
    eye,
    fill,
    flame,
    fuse,
    glow,
    inked,
    leaf,
    mouth,
    oval,
    poly,
    ribs,
    stroke,
    tube,
)


def open_paw(f: Figure, x: float, y: float, angle: float) -> None:
    """A spread paw, pads showing, that points up."""
    with f.at(x, y, angle):
        spread = (-44, -8, 28, 78)
        f.part(
            fuse(*(leaf(0, -38, 14, 26).at(0, 0, a) for a in spread)),
            BLAZE,
            depth=0,
            cast=0,
            line=2,
        )
        pads = oval(0, 3, 15, 12) + fuse(*(oval(0, -30, 6, 7).at(0, 0, a) for a in spread))
        f.part(
            oval(0, 0, 29) + fuse(*(tube("0,0,15 0,-32,12").at(0, 0, a) for a in spread)),
            COAL,
            lit=fill(pads, "#ff9a6a"),
            depth=0,
            cast=0,
            line=2,
        )


def bellows(f: Figure) -> None:
    """A pleated bag between two boards that meet at a roaring nozzle."""
    f.fire((626, 722, 116, 236, 4), (612, 728, 64, 100, 56))
    bag = poly("150,676 500,744 500,790 150,834 176,810 134,784 172,756 132,728 172,704")
    folds = "".join(
        fill(poly(f"126,{y} 500,{v} 172,{y + 28}"), "#7a2a3c", 0.45)
        for y, v in ((676, 748), (728, 762), (784, 778))
    )
    f.part(
        bag,
        LEATHER,
        folds,
        stroke("134,728 500,762", 4),
        stroke("134,784 500,776", 4),
        seam("190,756 440,768", 14),
        depth=0,
    )
    for board, grip in (
        ("150,838,14 500,796,14", "70,848,15 150,838,9"),
        ("150,666,15 500,742,14", "72,648,15 150,666,9"),
    ):
        f.part(tube(grip), LEATHER, ribs(grip, 5, 3), depth=6, cast=0)
        f.part(
            tube(board),
            BRASS,
            *(fill(oval(x, y, 4), INK, 0.7) for x, y, _, _ in along(board, 9)),
            depth=7,
            cast=5,
        )
    f.part(
        tube("500,770,28 566,764,19 606,736,15"),
        COAL,
        gloss("510,754 560,752 592,734", 7, 0.4),
        lit=glow(612, 730, 54, "#ff7a2e"),
    )
    f.part(box(482, 726, 518, 812, 12) + box(-20, -7, 20, 7, 6).at(610, 730, 46), BRASS, cast=4)


def bellowfella() -> Figure:
    """Stage 2: surfs on the bellows, and the bellows roar."""
    f = Figure()
    bellows(f)
    f.fire((222, 572, 70, 124, -70))
    f.part(tube("300,550,28 244,574,23 218,568,16"), FUR)
    f.part(tube("390,560,46 462,612,36 436,690,26"), FUR, glow(432, 700, 90, STRIPE))
    foot(f, 444, 700, 12, 1)
    f.part(tube("430,460,34 524,486,28 590,440,24"), FUR, glow(600, 430, 90, STRIPE), depth=11)
    open_paw(f, 600, 426, 24)
    belly = blob("300,440 380,400 452,446 466,540 410,606 310,600 280,520")
    f.part(
        belly + tube("322,560,48 286,612,37 250,660,26"), FUR, glow(244, 668, 90, STRIPE), depth=16
    )
    foot(f, 244, 660, 12, 1.05, flip=True)
    apron = blob("356,456! 436,452! 470,530 462,608! 396,632 324,612! 334,530")
    f.part(
        apron,
        LEATHER,
        seam("334,602,0 396,618,0 452,598,0", 9),
        stroke("280,520 400,536 520,514", 18, STRIPE),
        fill(flame(398, 604, 36, 50), GOLD),
        lit=inked(box(388, 522, 416, 548, 5), GOLD, 2),
        depth=11,
        cast=6,
    )
    f.part(
        tube("316,466,35 232,494,28 160,466,23"),
        FUR,
        glow(150, 460, 90, STRIPE),
        join=(340, 462, 24),
        depth=11,
    )
    open_paw(f, 146, 462, -76)
    kerchief = blob("310,420! 460,410! 446,452 404,494! 346,462")
    f.part(
        kerchief,
        LEATHER,
        fill(kerchief, "#ee3a3c"),
        *(fill(oval(x, y, 5), THREAD) for x, y in ((366, 454), (402, 470), (398, 448), (430, 448))),
        depth=8,
        cast=5,
    )
    with f.at(384, 334, -4):
        ear(f, 52, -86, 27)
        f.fire((-26, -76, 86, 140, -30), (14, -84, 58, 96, -10))
        head = blob(
            "-100,-10 -64,-72 16,-88 78,-52 110,-4 158,26 150,66 92,98 0,104 -60,90 -116,86! -98,62! -134,44! -104,26!"
        )
        bands = stripes(
            "128,36! 50,40 -20,30 -74,-10 -84,-70! -36,-90! 10,-44 60,-4",
            "140,14! 86,-6 48,-50 26,-94! 70,-76! 116,-20!",
        )
        f.part(head, BLAZE, bands, depth=14)
        ear(f, -82, -56, 31)
        f.draw(
            eye(
                -2,
                -4,
                31,
                32,
                AMBER,
                -1,
                0.2 + 0.08j,
                0.2,
                0.2,
                size=0.7,
                own_brow=True,
                shut=PAPER,
            ),
            eye(84, -22, 15, 23, AMBER, 1, 0.1, 0.18, 0.14, own_brow=True, shut=PAPER),
        )
        f.draw(stroke(brow("-36,-42 -2,-38 30,-20", -1), 10, "#fff0dc"))
        teeth = fill(blob("0,40! 140,50! 130,72! 70,74 6,62!") + poly("40,66 50,84 60,68"), WHITE)
        f.draw(
            mouth("12,54! 70,66 132,64! 94,92 44,88", (62, 100, 22), teeth),
            dimple("2,62 8,50 20,46", 5),
            nose(148, 30, 1.05, 14),
        )
    f.draw(embers((690, 470, 28), (540, 250, 30)))
    return f


DESIGNS = (
    Design(
        "6H",
        "Bellowfella",
        "FORGE APPRENTICE",
        "Was told to work the bellows. Nobody said how.",
        bellowfella,
        smithy,
        family="badgers",
        faces="right",
    ),
)
