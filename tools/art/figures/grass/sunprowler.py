"""Sunprowler, the middle one of the sunflower lions."""

from __future__ import annotations

from tools.art.backdrops.grass import meadow
from tools.art.design import Design
from tools.art.figures.grass.lion_parts import (
    AMBER,
    CREAM,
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
from tools.art.figures.grass.parts import LEAF, dots, foliage, ring
from tools.art.kit import (
    WHITE,
    Figure,
    blob,
    brow,
    dimple,
    eye,
    fill,
    fuse,
    leaf,
    mouth,
    on_card,
    oval,
    poly,
    stroke,
    tube,
    tuft,
)


def sunprowler() -> Figure:
    """Stage 2: in mid-leap, his half-grown mane blown back."""
    f = Figure()
    if on_card():
        for streak in ("420,720 480,750 530,800", "350,730 400,756 440,796"):
            f.behind(stroke(streak, 8, "#f4ffc0", 0.8))
    foliage(f, 664, 480, 62, -60)
    f.part(tube("590,590,15 660,540,12 664,450,10 624,380,9 626,320,8"), LEAF)
    foliage(f, 640, 408, 56, 56)
    bloom(f, 630, 290, 66)
    paw(f, "530,630,46 520,716,31 572,756,22 570,806,26", 16, FUR.far)
    paw(f, "290,520,40 196,540,29 130,506,31", 112, FUR.far)
    stripes = fill(
        fuse(*(leaf(x, y, 22, 76, 206) for x, y in ((478, 498), (518, 518), (556, 538)))), MARK
    )
    f.part(
        blob("262,520 330,440 440,482 560,536 622,606 580,680 480,650 370,644 290,604"),
        FUR,
        fill(tube("290,570,40 370,644,30 490,670,22"), CREAM),
        stripes,
        depth=20,
    )
    paw(
        f,
        "572,616,58 586,694,39 656,732,24 668,800,28",
        6,
        join=(556, 580, 56),
        marks=fill(fuse(*(leaf(640, y, 17, 62, -100) for y in (622, 656, 690))), MARK),
    )
    paw(f, "372,550,50 320,640,35 240,636,29 204,668,33", 46, join=(384, 526, 50))
    with f.at(348, 372, -4):
        for angle in (128, 206, 152, 180):
            foliage(f, 0, 60, 136, angle)
        for x, y, angle in ring(8, 78, 78, -40, 170)[::-1]:
            petal(
                f,
                x + 10,
                y,
                70,
                150 - abs(angle - 55) * 0.4,
                angle * 0.8 + 20,
                AMBER,
                -0.12 if angle > 90 else 0.16,
            )
        for x, y, angle in ring(11, 72, 72, -70, 215)[::-1]:
            petal(
                f,
                x,
                y,
                60,
                122 - abs(angle - 55) * 0.3,
                angle * 0.84 + 14,
                PETAL,
                -0.12 if angle > 90 else 0.16,
            )
        f.part(tuft(oval(8, 0, 94, 98), 30, 8), SEED, depth=8, cast=5)
        f.part(oval(66, -66, 31), FUR, fill(oval(66, -64, 17), "#e8806c"), depth=7)
        head = blob(
            "78,-20 40,-76 -34,-82 -84,-46 -100,2 -128,28 -124,68 -96,86 -76,112 -20,110 34,84! 70,80! 62,60! 92,46! 76,24!"
        )
        f.part(
            head,
            FUR,
            fill(blob("-6,70 -34,34 -80,20 -140,20 -140,130 -20,130"), CREAM),
            fill(leaf(84, 8, 14, 44, -84) + leaf(76, 32, 13, 40, -76), MARK),
            depth=14,
        )
        f.draw(
            eye(2, -4, 34, 33, JADE, 1, -0.2 + 0.08j, 0.22, 0.28, size=0.68, own_brow=True),
            eye(-76, -10, 17, 28, JADE, -1, -0.14 + 0.08j, 0.2, 0.24, own_brow=True),
        )
        f.draw(
            stroke(brow("38,-48 4,-44 -30,-26", 1), 12, "#542c30"),
            stroke(brow("-58,-36 -74,-48 -90,-46", -1), 8, "#542c30"),
        )
        fangs = fill(poly("-48,60 -28,56 -38,82") + poly("-104,60 -88,62 -96,80"), WHITE)
        f.draw(
            mouth("-110,66! -92,62! -50,68 -6,50! -26,86 -62,98 -92,88", (-56, 104, 24), fangs),
            dimple("-14,44 -3,47 3,57", 5),
            stroke("-98,42 -96,54 -92,64", 5),
            nose(-98, 30, 22),
            dots(MARK, (-56, 46, 2.5), (-44, 42, 2.5), (-46, 53, 2.5)),
        )
        for x, y, tall, angle in ((-44, -66, 76, -6), (-30, -62, 96, 30), (-16, -60, 80, 62)):
            petal(f, x, y, 40, tall, angle, bend=0.2)
    return f


DESIGNS = (
    Design(
        "8D",
        "Sunprowler",
        "MEADOW HUNTER",
        "Chases the sun all day. Swears he nearly had it.",
        sunprowler,
        meadow,
        family="lions",
        faces="left",
    ),
)
