"""Dawdlecap, the youngest of the toadstool snails."""

from __future__ import annotations

from tools.art.backdrops.grass import hollow
from tools.art.design import Design
from tools.art.figures.grass.parts import LEAF, dots, foliage, shine
from tools.art.figures.grass.snail_parts import (
    CAP,
    FERN,
    FLESH,
    FRECKLE,
    GILL,
    MOSS,
    STALK,
    whorl,
)
from tools.art.kit import (
    PAPER,
    WHITE,
    Figure,
    blob,
    brow,
    eye,
    fill,
    fuse,
    glow,
    mouth,
    on_card,
    oval,
    puff,
    stroke,
    tube,
)


def dawdlecap() -> Figure:
    """Stage 1: a button of a snail, under a cap that it will grow into."""
    f = Figure()
    if on_card():
        f.behind(stroke("520,826 610,822 690,800", 20, "#d8ffe0", 0.5))
    whorl(f, 480, 706, 92, 110, -1)
    with f.at(486, 640, 16):
        f.part(
            oval(0, 0, 140, 30),
            STALK,
            *(
                stroke(f"{u * 0.4},-10 {u * 0.75},12 {u},34", 3.5, GILL)
                for u in range(-140, 141, 28)
            ),
            depth=8,
        )
        spots = fuse(
            oval(-74, -62, 26, 22, -40),
            oval(6, -112, 28, 17),
            oval(24, -44, 30, 25),
            oval(102, -58, 18, 25, -30),
            oval(-122, -18, 13),
            oval(-34, -20, 11),
            oval(62, -98, 9),
        )
        f.part(
            blob("-150,-8 -120,-80 -50,-132 40,-136 118,-84 150,-8 80,2 0,6 -80,2"),
            CAP,
            fill(spots, PAPER),
            lit=shine("-118,-56 -90,-96 -44,-120", 11),
            cast=6,
        )
        f.part(tube("14,-136,6 14,-160,5 20,-176,4"), LEAF, cast=0)
        foliage(f, 20, -172, 56, 56)
        foliage(f, 18, -168, 44, -56, flip=True)
    f.part(
        puff(blob("220,806 300,780 520,790 606,800 540,824 380,832 260,830"), 44, 2), MOSS, depth=8
    )
    for stalk, x, y in (
        ("262,570,10 236,510,7 206,484,6", 202, 480),
        ("330,556,11 338,496,7 326,456,6", 324, 450),
    ):
        f.part(
            tube(stalk) + oval(x, y, 18),
            FLESH,
            glow(x, y, 40, "#8ad850"),
            lit=dots(WHITE, (x - 6, y - 6, 5)),
            depth=6,
        )
    body = blob(
        "186,650 214,568 300,538 384,570 412,650 408,730 460,776 550,782 612,764! 574,802 440,814 300,814 240,786 232,734"
    )
    blush = glow(366, 694, 32, "#ff6a5a", 0.75) + glow(204, 692, 24, "#ff6a5a", 0.75)
    freckles = dots(
        FRECKLE,
        (300, 566, 8),
        (324, 574, 5),
        (280, 576, 4),
        (392, 752, 7),
        (420, 778, 6),
        (378, 778, 4),
        (470, 794, 4),
    )
    f.part(
        body,
        FLESH,
        fill(oval(280, 780, 50, 50), "#fffbe8"),
        blush,
        freckles,
        lit=shine("208,606 228,574 262,556", 8, 0.9),
        depth=17,
    )
    f.draw(
        eye(330, 642, 32, 39, FERN, 1, -0.1, size=0.86, own_brow=True),
        eye(228, 644, 26, 36, FERN, -1, -0.04, size=0.88, own_brow=True),
    )
    f.draw(mouth("256,692! 276,696 298,690! 290,712 276,718 262,710", (278, 720, 15)))
    f.draw(
        stroke(brow("316,590 334,586 350,594", 1), 5),
        stroke(brow("214,598 226,592 240,594", -1), 5),
    )
    return f


DESIGNS = (
    Design(
        "2D",
        "Dawdlecap",
        "BUTTON SNAIL",
        "Set out for the far side of the log in spring. Going well.",
        dawdlecap,
        hollow,
        family="snails",
        faces="left",
    ),
)
