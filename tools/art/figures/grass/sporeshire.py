"""Sporeshire, the eldest of the toadstool snails."""

from __future__ import annotations

from tools.art.backdrops.grass import hollow
from tools.art.design import Design
from tools.art.figures.grass.parts import dots, shine
from tools.art.figures.grass.snail_parts import (
    CAP,
    FERN,
    FLESH,
    FRECKLE,
    LAMP,
    MOSS,
    SHELL,
    STALK,
    toadstool,
    whorl,
)
from tools.art.kit import (
    INK,
    PAPER,
    WHITE,
    Figure,
    Gape,
    Material,
    blob,
    box,
    brow,
    clip,
    eye,
    fill,
    glow,
    inked,
    mouth,
    oval,
    puff,
    stroke,
    tube,
    wash,
)


def window(x: float, y: float, r: float) -> str:
    pane = box(x - r, y - r * 1.2, x + r, y + r * 1.2, r * 0.9)
    bars = fill(
        box(x - 1.3, y - r * 2, x + 1.3, y + r * 2) + box(x - r, y - 1.3, x + r, y + 1.3), INK
    )
    return (
        glow(x, y, r * 3, "#ffb030", 0.7)
        + inked(pane, LAMP, 2.5)
        + wash(pane, "#fffbd0", "#ffb830")
        + clip(pane, bars)
    )


def cottage(
    f: Figure, x: float, y: float, size: float, angle: float, tall: float, peak: float = 70
) -> None:
    """A toadstool with a door and lit windows. `peak` is the height of its roof."""
    with f.at(x, y, angle, size):
        door = inked(box(-22, -44, 4, 20, 13), "#8a4a38", 2.2) + dots(LAMP, (-2, -20, 2.5))
        panes = window(22, -34, 8) + "".join(
            window(-6 + 12 * (i % 2), v, 10) for i, v in enumerate(range(-80, int(30 - tall), -44))
        )
        f.part(
            blob(f"-42,6! -42,-40 -28,{-tall}! 28,{-tall}! 42,-40 42,6!"),
            STALK,
            lit=door + panes,
            depth=12,
            cast=0,
        )
        with f.at(0, -tall):
            f.part(
                box(30, -peak * 0.95, 48, -20, 3)
                + box(26, -peak * 0.95 - 8, 52, -peak * 0.95 + 2, 3),
                SHELL,
                cast=0,
                line=2.5,
            )
            f.draw(dots(PAPER, (42, -peak - 18, 6), (52, -peak - 34, 9), opacity=0.55))
            roof = blob(
                f"-80,2 -54,{-peak * 0.5} -22,{-peak * 0.92} 0,{-peak} 22,{-peak * 0.92} 54,{-peak * 0.5} 80,2 0,14"
            )
            spots = dots(
                PAPER,
                (-42, -14, 12),
                (-8, -peak * 0.7, 11),
                (42, -16, 13),
                (2, -12, 8),
                (26, -peak * 0.58, 6),
            )
            f.part(
                roof,
                CAP,
                spots,
                lit=shine(f"-66,-12 -48,{-peak * 0.46} -24,{-peak * 0.8}", 6),
                cast=8,
            )


def sporeshire() -> Figure:
    """Stage 3: an old giant who carries a village, and lights its way."""
    f = Figure()
    f.behind(glow(500, 300, 280, "#ffd060", 0.5))
    cottage(f, 404, 412, 0.84, -9, 140, 84)
    cottage(f, 618, 424, 0.8, 9, 150, 100)
    cottage(f, 506, 392, 1.2, 1, 184, 92)
    whorl(f, 500, 590, 204, 100, -1)
    lawn = blob(
        "312,470 370,410 500,384 630,414 696,490 660,500 610,456 560,470 500,440 430,464 380,456 340,500"
    )
    f.part(
        puff(lawn, 34, 4),
        MOSS,
        dots(PAPER, (400, 430, 4), (470, 414, 4), (560, 432, 4), (640, 452, 4)),
        depth=12,
    )
    cottage(f, 372, 458, 0.66, -16, 76)
    cottage(f, 566, 440, 0.62, 6, 72)
    cottage(f, 662, 486, 0.54, 18, 78)
    f.draw(window(504, 592, 19), window(610, 540, 12), window(590, 690, 12), window(420, 530, 11))
    for x, y, wide in (
        (676, 590, 40),
        (668, 626, 32),
        (660, 658, 24),
    ):  # bracket fungi for balconies
        f.part(
            blob(f"{x - wide},{y} {x},{y - 17} {x + wide},{y - 2} {x},{y + 10}"),
            CAP,
            stroke(f"{x - wide},{y} {x},{y + 8} {x + wide},{y}", 9, PAPER),
            cast=6,
            line=2.5,
        )
    f.part(
        puff(blob("110,812 220,770 600,780 706,806 620,838 380,846 170,842"), 46, 2), MOSS, depth=10
    )
    f.part(tube("170,470,15 128,428,10 84,424,7 64,452,5"), FLESH.far)
    f.part(
        tube("262,450,17 276,380,11 262,316,8 280,282,7") + oval(286, 274, 17),
        FLESH,
        glow(286, 274, 44, "#8ad850"),
        depth=6,
    )
    body = blob(
        "112,550 140,468 230,432 320,466 352,560 352,660 410,748 540,778 650,770 712,738! 676,800 520,824 260,826 156,800 130,720 140,640"
    )
    folds = (
        stroke(spec, 4.5, FRECKLE)
        for spec in (
            "300,700 326,690 346,668",
            "316,740 350,730 374,708",
            "180,470 216,460 256,466",
            "192,484 218,477 246,481",
        )
    )
    freckles = dots(
        FRECKLE,
        (310, 500, 9),
        (328, 530, 6),
        (290, 478, 5),
        (390, 772, 11),
        (430, 790, 7),
        (356, 790, 7),
        (480, 798, 8),
        (560, 800, 5),
        (620, 794, 6),
    )
    f.part(body, FLESH, *folds, freckles, glow(304, 596, 36, "#ff6a5a", 0.6), depth=22)
    f.draw(
        eye(268, 548, 35, 34, FERN, 1, -0.16 + 0.1j, 0.24, 0.04, size=0.7, own_brow=True),
        eye(158, 548, 26, 31, FERN, -1, -0.12 + 0.1j, 0.24, 0.04, size=0.76, own_brow=True),
    )
    f.draw(stroke("246,586 272,592 298,582", 3.5, FRECKLE))
    beard = blob(
        "136,630 200,620 284,630 280,700! 262,690 244,752! 226,734 190,800! 168,738 150,752! 136,696 122,700!"
    )
    f.part(
        beard,
        MOSS,
        *(
            stroke(f"{x},660 {x + 2},700 {x - 4},{y}", 4, "#2c8a44")
            for x, y in ((164, 724), (196, 764), (234, 724))
        ),
        depth=12,
    )
    f.draw(
        mouth(
            "180,634! 206,636 236,632! 224,658 206,664 190,656",
            (206, 668, 15),
            hurt=Gape(206, 660, 64, 50),
            joy=Gape(206, 660, 80, 54),
        )
    )
    for x, size, flip in ((204, 1, False), (200, 0.84, True)):
        with f.at(x, 602, 0, size, flip):
            f.part(
                blob("0,0 30,-8 70,12 112,4! 92,38 44,40 4,24"),
                MOSS,
                stroke("20,10 54,24 92,22", 3.5, "#2c8a44"),
                depth=8,
                cast=6,
            )
            f.part(
                blob(brow("26,-80 44,-102 86,-102 126,-66! 92,-78! 96,-66! 60,-78", 1)),
                MOSS,
                depth=6,
                cast=4,
            )
    f.part(oval(200, 594, 21, 16), FLESH, glow(200, 596, 24, "#ff8a6a", 0.7), depth=4, cast=3)
    toadstool(f, 500, 812, 0.46, -8, 56)
    toadstool(f, 548, 816, 0.32, 14, 50)
    f.behind(glow(66, 520, 100, LAMP, 0.9))
    f.part(
        oval(66, 518, 24, 30),
        Material("#fffbd0", "#ffb830", WHITE),
        stroke("56,490 54,520 58,546", 3),
        stroke("76,490 78,520 74,546", 3),
        depth=0,
    )
    f.part(
        blob("30,500! 44,474 64,456! 88,474 102,500! 66,496"),
        CAP,
        dots(PAPER, (54, 484, 5), (78, 486, 6)),
        cast=0,
    )
    return f


DESIGNS = (
    Design(
        "TD",
        "Sporeshire",
        "ROAMING VILLAGE",
        "Forty people live on him. The post is always late.",
        sporeshire,
        hollow,
        family="snails",
        faces="left",
    ),
)
