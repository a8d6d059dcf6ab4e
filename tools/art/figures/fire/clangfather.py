"""The master badger, at his anvil."""

from __future__ import annotations

from tools.art.backdrops.fire import smithy
from tools.art.design import Design
from tools.art.figures.fire.badger_parts import (
    BLAZE,
    COAL,
    FUR,
    LEATHER,
    STRIPE,
    brand,
    ear,
    fist,
    foot,
    nose,
    seam,
    stripes,
)
from tools.art.figures.fire.parts import AMBER, gloss
from tools.art.figures.materials import BRASS
from tools.art.kit import (
    GOLD,
    PAPER,
    WHITE,
    Figure,
    Gape,
    blob,
    box,
    brow,
    eye,
    fill,
    flame,
    glow,
    inked,
    mouth,
    on_card,
    oval,
    poly,
    ribs,
    star,
    stroke,
    tube,
    tuft,
    twinkle,
)


def sledge(f: Figure) -> None:
    """A white-hot hammer, gripped at the origin, with its head above."""
    f.part(tube("0,64,12 0,-220,13"), LEATHER, ribs("0,60,13 0,-160,13", 12, 3), depth=6)
    f.part(oval(0, 72, 18), BRASS, cast=0)
    with f.at(0, -226):
        f.behind(glow(0, 0, 190, "#ff9a2e", 0.9))
        f.fire((40, -50, 100, 110, 24), (-36, -52, 80, 92, 20))
        f.part(
            box(-76, -56, 76, 56, 6),
            FUR,
            gloss("-60,-42 0,-44 60,-42", 8, 0.6),
            lit=glow(-80, 0, 64, "#ff5a1f") + glow(80, 0, 64, "#ff5a1f"),
        )
        for flip in (False, True):
            with f.at(0, 0, flip=flip):
                f.part(
                    poly("66,-68 92,-68 106,-50 106,50 92,68 66,68"),
                    BRASS,
                    glow(110, 0, 80, "#fffbd8"),
                    stroke("92,-66 92,66", 5, WHITE),
                    depth=0,
                    cast=0,
                )
        f.part(
            box(-26, -66, 26, 66, 10),
            BRASS,
            lit=inked(star(0, 0, 28, 2, 0.55), "#e8402c", 1.5),
            cast=4,
        )


def anvil(f: Figure) -> None:
    if on_card():
        body = blob(
            "34,694! 340,688! 340,738! 296,752 278,784 322,822! 332,862! 122,862! 132,822! 178,786 158,754 84,734"
        )
        f.part(
            body,
            COAL,
            fill(box(30, 680, 360, 708), "#c8b8d8"),
            stroke("118,830 228,826 336,830", 12, GOLD),
            gloss("176,760 190,786 170,812", 7, 0.35),
            lit=glow(170, 686, 110, "#ff7a2e", 0.9)
            + inked(flame(230, 796, 40, 56), "#ffb12e", 1.5),
        )
    f.fire((96, 668, 56, 90, -14))
    f.part(
        poly("44,676 84,654 200,658 200,690 84,694"),
        BRASS,
        glow(50, 680, 130, "#ff6a1f"),
        stroke("60,675 196,674", 5, WHITE),
        depth=0,
        cast=0,
    )
    f.part(box(188, 640, 206, 706, 8), BRASS, cast=0)


def clangfather() -> Figure:
    """Stage 3: a mountain with a beard of flame, his sledge at the top of its swing."""
    f = Figure()
    f.part(tube("390,700,62 376,810,46"), FUR.far)
    foot(f, 384, 834, 0, 1.2)
    f.part(tube("520,690,72 588,750,56 596,816,44"), FUR, glow(596, 840, 120, STRIPE))
    foot(f, 604, 834, 0, 1.35)
    with f.at(628, 206, -75, 0.92):
        sledge(f)
    f.part(
        tuft(
            blob("214,470 290,370 420,330 540,380 590,470 580,600 566,700 450,750 320,710 262,590"),
            70,
            12j,
            3,
        ),
        FUR,
        depth=26,
    )
    apron = blob("326,520! 520,506! 536,620 562,780! 450,806 316,784! 318,620")
    pocket = inked(box(470, 716, 532, 762, 8), "#c8602f", 2) + seam("476,726,0 528,726,0", 4)
    buckle = inked(box(404, 666, 464, 716, 10), GOLD) + fill(flame(434, 707, 26, 34), "#e8402c")
    f.part(
        apron,
        LEATHER,
        seam("330,768,0 450,790,0 550,764,0", 15),
        stroke("260,670 436,692 620,656", 40, STRIPE),
        pocket,
        lit=buckle,
        depth=18,
    )
    f.part(tube("504,520,13 512,420,13"), LEATHER, cast=4)
    f.part(oval(504, 524, 14), BRASS, cast=0)
    arm = blob(
        "520,420 560,374 590,366! 580,310 596,240! 664,240! 698,320 712,396 684,448 620,488 550,510"
    )
    f.part(
        arm,
        FUR,
        stroke("588,364 612,376 626,398", 5),
        lit=brand(660, 432, 10),
        depth=20,
        join=(530, 470, 44),
    )
    f.part(
        blob("588,250! 674,246! 694,312! 636,322 578,314!"),
        LEATHER,
        seam("592,262,0 674,258,0", 6),
        seam("586,304,0 686,302,0", 7),
        *(inked(oval(x, 284, 6), GOLD, 1.5) for x in (606, 634, 662)),
        cast=5,
    )
    fist(f, 628, 204, 102, 1.4)
    anvil(f)
    arm = blob("290,420 216,428 160,484 126,540 140,592 220,650! 276,606! 236,548! 290,526 320,470")
    f.part(
        arm,
        FUR,
        stroke("238,550 218,540 206,524", 5),
        lit=brand(196, 528, 16),
        depth=18,
    )
    with f.at(226, 610, -44):
        f.part(
            box(-50, -26, 50, 24, 10),
            LEATHER,
            seam("-44,-16,0 44,-16,0", 6),
            seam("-44,15,0 44,15,0", 6),
            *(inked(oval(x, 0, 6), GOLD, 1.5) for x in (-28, 0, 28)),
            cast=5,
        )
    fist(f, 262, 666, -96, 1.25)
    with f.at(392, 394, -4):
        ear(f, -84, -76, 24)
        ear(f, 100, -68, 28)
        head = blob(
            "-106,-10 -76,-74 4,-98 86,-72 118,-14 152,14! 126,24! 150,60! 114,60! 118,96! 72,92! 10,126 -60,126 -94,84! -128,80! -114,54! -136,40! -112,22!"
        )
        bands = stripes(
            "-62,54! -96,22 -100,-24 -72,-88! -34,-104! -42,-30",
            "-24,54! -6,-30 26,-106! 80,-90! 90,-20 52,28",
        )
        f.part(head, BLAZE, bands, depth=14)
        for x, rx, side in ((-70, 24, -1), (34, 32, 1)):
            f.draw(
                glow(x, 0, 42, "#ff7a1f", 0.7),
                eye(
                    x,
                    -6,
                    rx,
                    27,
                    AMBER,
                    side,
                    -0.15 + 0.2j,
                    0.3,
                    0.4,
                    size=0.58,
                    white="#fffbe0",
                    own_brow=True,
                    shut=PAPER,
                ),
            )
        f.part(
            blob(brow("-8,-10! 6,-38 46,-48 98,-66! 84,-44! 98,-38! 52,-26", 1)),
            BLAZE,
            depth=4,
            cast=0,
            line=2,
        )
        f.part(
            blob(brow("-42,-10! -54,-36 -80,-44 -124,-60! -110,-40! -120,-32! -84,-24", -1)),
            BLAZE,
            depth=4,
            cast=0,
            line=2,
        )
        # The beard hangs from the jaw, so its flames point down.
        tongues = (
            (-92, 96, 70, 104, 206),
            (50, 92, -76, 116, 150),
            (-56, 110, 90, 150, 188),
            (14, 110, -90, 150, 168),
            (-24, 110, 110, 186, 178),
        )
        f.fire(*tongues)
        fangs = fill(poly("-76,112 -70,88 -58,112") + poly("-10,114 2,88 8,110"), WHITE)
        f.draw(
            mouth(
                "-82,86! -40,70 18,82! 4,110 -36,118 -70,110",
                (-34, 124, 24),
                fangs,
                hurt=Gape(-36, 108, 84, 56),
                joy=Gape(-36, 108, 100, 62),
            )
        )
        f.part(
            blob("-42,52! -76,56 -108,78 -146,74! -124,102 -80,96 -42,78!")
            + blob("-42,52! 0,52 44,74 94,64! 68,100 10,94 -42,78!"),
            BLAZE,
            stroke("-20,68 14,74 48,86", 3, "#d8a0a0"),
            stroke("-62,68 -88,80 -112,90", 3, "#d8a0a0"),
            depth=7,
            cast=0,
        )
        f.draw(nose(-42, 50, 1.35))
    if on_card():
        f.draw(
            *(
                twinkle(x, y, r, "#ffb12e")
                for x, y, r in ((70, 540, 20), (100, 470, 13), (66, 780, 14))
            )
        )
    return f


DESIGNS = (
    Design(
        "TH",
        "Clangfather",
        "MASTER SMITH",
        "Strikes while the iron is hot. Near him, it always is.",
        clangfather,
        smithy,
        family="badgers",
        faces="left",
    ),
)
