"""Heleonthus, the eldest of the sunflower lions."""

from __future__ import annotations

from tools.art.backdrops.grass import meadow
from tools.art.design import Design
from tools.art.figures.grass.lion_parts import (
    AMBER,
    CREAM,
    EMBER,
    FUR,
    JADE,
    MARK,
    PETAL,
    SEED,
    bloom,
    nose,
    paw,
    petal,
)
from tools.art.figures.grass.parts import LEAF, dots, foliage, ring, shine
from tools.art.kit import (
    WHITE,
    Figure,
    Gape,
    Material,
    blob,
    brow,
    eye,
    fill,
    fuse,
    glow,
    inked,
    leaf,
    mouth,
    oval,
    poly,
    puff,
    star,
    stroke,
    tube,
    twinkle,
)


def royal_face(f: Figure) -> None:
    """The king's head, roaring, round the origin."""
    for x in (-98, 98):
        f.part(oval(x, -92, 35), FUR, fill(oval(x, -90, 19), "#a85440"), depth=8)
    half = "0,-122! 60,-112 104,-66 112,-6 134,34! 110,36! 120,80! 90,74! 72,128 40,170! 26,162! 0,196! -1,40!"
    paint = fuse(leaf(18, 4, 52, 100, 70), leaf(122, 14, 15, 50, -100), leaf(110, 50, 13, 40, -84))
    muzzle = fill(oval(0, 150, 62, 60), CREAM)
    f.part(
        blob(half) + blob(half).mirror(),
        FUR,
        fill(paint + paint.mirror(), MARK),
        muzzle,
        fill(blob("-14,-30 14,-30 30,40! -30,40!"), CREAM, 0.55),
        depth=16,
    )
    fangs = fuse(poly("-48,76 -24,80 -35,120"), poly("-36,154 -18,156 -29,128"))
    f.draw(
        mouth(
            "-56,76! 0,70 56,76! 46,124 28,152 0,158 -28,152 -46,124",
            (0, 156, 30),
            fill(fangs + fangs.mirror(), WHITE),
            hurt=Gape(0, 118, 104, 76),
            joy=Gape(0, 116, 128, 86),
        )
    )
    for flip in (False, True):
        with f.at(0, 0, 0, 1, flip):
            f.draw(
                glow(58, -6, 50, "#e8ff80", 0.6),
                eye(
                    58,
                    -14,
                    36,
                    31,
                    JADE,
                    1,
                    -0.1 + 0.16j,
                    0.3,
                    0.46,
                    size=0.56,
                    white="#fffbe0",
                    own_brow=True,
                ),
            )
            f.draw(
                fill(blob(brow("14,-22! 44,-52 106,-66! 92,-48 54,-36", 1)), "#542c30"),
                stroke("22,-14 24,10 34,34", 4, MARK),
            )
            f.part(
                blob("0,44! 34,32 64,52 62,80 30,92 0,76!"),
                Material(WHITE, CREAM, "#ecc8b8"),
                dots(MARK, (36, 60, 2.6), (50, 58, 2.6), (44, 72, 2.6)),
                depth=6,
                cast=0,
                line=2.2,
            )
    f.draw(nose(0, 40, 31))
    with f.at(0, -90):
        for x, size, angle in (
            (-52, 78, -36),
            (52, 78, 36),
            (-28, 100, -16),
            (28, 100, 16),
            (0, 130, 0),
        ):
            foliage(f, x, 4, size, angle, flip=x < 0)
        f.part(
            blob("-70,-14! 0,-10 70,-14! 62,8! 24,12 0,34! -24,12 -62,8!"), PETAL, cast=4, depth=6
        )
        f.draw(inked(leaf(0, 24, 28, 50), "#f4502c", 2.5), shine("-5,8 -7,-4 -2,-16", 5, 0.9))


def heleonthus() -> Figure:
    """Stage 3: enthroned in full bloom, with one paw resting on the sun."""
    f = Figure()
    f.behind(glow(440, 310, 380, "#fff2a0"))
    paw(f, "380,760,50 340,820,30 306,826,29", 70, FUR.far)
    f.part(tube("590,810,16 676,770,14 684,690,12 662,620,10"), LEAF)
    bloom(f, 664, 596, 60)
    stripes = fill(fuse(*(leaf(x, y, 22, 74, -118) for x, y in ((560, 570), (584, 612)))), MARK)
    f.part(blob("300,480 540,470 580,600 616,740 560,826 380,826 320,690"), FUR, stripes, depth=24)
    f.part(oval(560, 752, 76, 82, 14), FUR, fill(star(570, 744, 34, 10, 0.55), MARK), depth=18)
    paw(f, "590,824,28 530,830,31", 70)
    with f.at(160, 752):
        f.behind(glow(0, 0, 170, "#fff2a0"))
        f.part(star(0, 0, 116, 12, 0.72), AMBER, depth=6)
        f.part(oval(0, 0, 76), PETAL, lit=glow(-14, -10, 76, WHITE), depth=12, cast=0)
    for leg, angle, (x, y, lean), join in (
        ("350,520,62 270,586,47 190,600,40 168,650,46", 8, (226, 592, 84), None),
        ("474,540,84 446,660,58 424,750,46 414,812,56", 4, (424, 750, 4), (490, 540, 80)),
    ):
        paw(f, leg, angle, join=join)
        with f.at(x, y, lean):
            for dx, tilt in ((-26, -34), (26, 34), (0, 0)):
                foliage(f, dx, 0, 52, tilt)
            f.part(tube("-44,-4,8 0,6,9 44,-4,8"), PETAL, cast=4)
    for x, size, angle in ((350, 160, 208), (470, 150, 150), (420, 176, 168), (380, 206, 188)):
        foliage(f, x, 480, size, angle)
    with f.at(446, 300, -7, 0.9):
        # Long and short petals alternate, so that the mane's outline is a sun's.
        for start, wide, tall, m in (
            (0, 84, 190, EMBER),
            (15, 84, 140, AMBER),
            (0, 70, 112, PETAL),
        ):
            for x, y, angle in ring(12, 126, 134, start, start + 360):
                petal(f, x, y, wide, tall, angle, m, 0.1)
        seeds = fuse(*(leaf(x, y + 8, 9, 16, a + 24) for x, y, a in ring(36, 138, 150)))
        f.part(puff(oval(0, 8, 152, 164), 30), SEED, fill(seeds, "#e8a848"), depth=10, cast=6)
        with f.at(-6, -6, 0, 1.1):
            royal_face(f)
    f.draw(twinkle(250, 90, 24), twinkle(70, 620, 22))
    return f


DESIGNS = (
    Design(
        "KD",
        "Heleonthus",
        "MIDSUMMER KING",
        "Other flowers turn to the sun. The sun turns to him.",
        heleonthus,
        meadow,
        family="lions",
        faces="front",
    ),
)
