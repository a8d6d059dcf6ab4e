"""Purrsprout, the youngest of the sunflower lions."""

from __future__ import annotations

from tools.art.backdrops.grass import meadow
from tools.art.design import Design
from tools.art.figures.grass.lion_parts import (
    CREAM,
    FUR,
    JADE,
    MARK,
    SEED,
    nose,
    paw,
    petal,
)
from tools.art.figures.grass.parts import LEAF, dots, foliage, ring
from tools.art.kit import (
    INK,
    WHITE,
    Figure,
    Material,
    blob,
    dimple,
    eye,
    fill,
    fuse,
    glow,
    leaf,
    mouth,
    on_card,
    oval,
    poly,
    stroke,
    tube,
)


def purrsprout() -> Figure:
    """Stage 1: rump up and about to pounce on a ladybird."""
    f = Figure()
    f.part(tube("230,630,14 166,596,11 142,536,10 164,490,9"), FUR, glow(160, 500, 80, "#7cd050"))
    with f.at(166, 494, 24):
        for lean in (-18, 18, 0):
            petal(f, 0, 0, 32, 72, lean)
        for lean in (-44, 44):
            foliage(f, 0, 8, 46, lean)
    paw(f, "290,670,38 296,740,26 280,792,24", 0, FUR.far)
    f.part(
        blob("190,650 236,592 310,604 400,660 440,750 370,784 290,738 214,716"),
        FUR,
        fill(
            fuse(*(leaf(x, y, 20, 54, 200) for x, y in ((262, 588), (296, 596), (328, 610)))), MARK
        ),
    )
    paw(
        f,
        "232,668,47 216,734,31 184,770,24 190,806,26",
        0,
        join=(250, 640, 46),
        marks=dots(MARK, (214, 680, 7), (236, 700, 5), (210, 706, 4)),
    )
    paw(f, "480,750,28 530,792,25 574,796,27", -64, FUR.far)
    paw(f, "366,730,35 362,796,28 432,808,29", -70, join=(360, 704, 36))
    with f.at(456, 630, 7):
        for x, y, angle in (*ring(3, 92, 74, -150, -76), *ring(3, 92, 74, 76, 150)):
            petal(f, x, y, 46, 72, angle)
        for x, y in ((-86, -72), (84, -74)):
            f.part(oval(x, y, 39), FUR, fill(oval(x, y + 2, 22), "#ff9c8c"), depth=8)
        f.part(tube("0,-84,10 -4,-124,8 4,-154,7"), LEAF)
        for angle, flip in ((-66, True), (58, False)):
            foliage(f, 3, -148, 94, angle, flip=flip)
        with f.at(76, -198, 60):  # the husk it hatched from
            f.part(
                blob("-19,10! -9,2! 0,12! 9,2! 19,10! 16,-20 0,-46! -16,-20"),
                SEED,
                stroke("-7,6 -7,-16 0,-40", 4, CREAM),
                stroke("8,6 7,-16 1,-40", 4, CREAM),
                cast=3,
            )
        head = blob("-112,10 -88,-62 0,-94 88,-62 114,10 100,66 10,102 -90,70")
        stripes = fill(
            leaf(6, -98, 18, 50, 180) + leaf(-20, -94, 14, 36, 172) + leaf(32, -94, 14, 36, 188),
            MARK,
        )
        blush = glow(-72, 52, 30, "#ff6a5a", 0.75) + glow(92, 50, 24, "#ff6a5a", 0.75)
        f.part(head, FUR, stripes, fill(oval(16, 66, 52, 38), CREAM), blush, depth=14)
        f.draw(
            eye(-40, 4, 33, 39, JADE, -1, 0.16 + 0.06j, size=0.84),
            eye(66, 2, 28, 37, JADE, 1, 0.12 + 0.06j, size=0.86),
        )
        f.draw(
            mouth(
                "-2,66! 8,67 18,61! 28,67 38,65! 32,84 18,91 4,84",
                (18, 92, 14),
                fill(poly("2,62 12,62 8,76"), WHITE),
            ),
            stroke("18,48 18,56 18,63", 4),
            dimple("-12,58 -2,67 18,61! 36,66 46,57", 4.5),
            nose(18, 42, 14),
        )
    if on_card():
        with f.at(656, 800, -14):
            f.part(oval(-20, 4, 11), SEED, dots(WHITE, (-25, 1, 3)), cast=0, line=2)
            f.part(
                blob("-18,14! -16,-8 4,-18 24,-8 28,14!"),
                Material("#ff7a5c", "#dc2c40", "#c890b4"),
                dots(INK, (-4, -2, 4), (14, -6, 4), (12, 8, 3.5)),
                cast=0,
                line=2,
            )
    return f


DESIGNS = (
    Design(
        "5D",
        "Purrsprout",
        "SEEDLING CUB",
        "Needs sun, water and something small to pounce on.",
        purrsprout,
        meadow,
        family="lions",
        faces="right",
    ),
)
