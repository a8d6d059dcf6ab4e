"""The axolotl family: pink skin, feathery gills and a veil of water for a fin."""

from __future__ import annotations

from tools.art.backdrops.water import reef
from tools.art.design import Design
from tools.art.figures.materials import BRASS
from tools.art.figures.water.parts import SEA_EYES, WATER, bubbles, dots, drop, gleam
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    Figure,
    Gape,
    Material,
    Shape,
    along,
    blob,
    box,
    by_mood,
    eye,
    fill,
    fuse,
    glow,
    inked,
    leaf,
    mouth,
    oval,
    place,
    puff,
    ribs,
    shut_mouth,
    stroke,
    tube,
    twinkle,
)

SKIN = Material("#fff1f0", "#ffc2d2", "#d5b0e0", "#9be4ff")
GILL = Material("#ff93b8", "#f0457f", "#d59ad0", "#ffd0e4")
PEARL = Material(WHITE, "#e2eeff", "#bcb4ea")
ROSE = "#ff7dab"


def gills(f: Figure, size: float, *fronds: str) -> None:
    for frond in fronds:
        f.part(puff(tube(frond), size, 3), GILL, stroke(frond, 10, "#ffe0ea"), depth=9, cast=6)


def veil(f: Figure, spine: str, count: int) -> None:
    """The rayed fin that runs round a tail."""
    pleats = (
        place(gleam("20,-100 0,0 20,100", 5, 0.6), x, y, a) for x, y, _, a in along(spine, count)
    )
    f.part(puff(tube(spine), 56, 2), WATER, *pleats, depth=13)


def digits(x: float, y: float, angle: float, size: float = 1) -> Shape:
    """Three splayed fingers or toes. Angle 0 points up."""
    return fuse(*(tube("0,0,11 0,-30,8").at(x, y, angle + a, size) for a in (-44, 0, 44)))


def bubblotl() -> Figure:
    """Stage 1: carried off by a bubble on a string, feet dangling."""
    f = Figure()
    f.behind(bubbles((120, 560, 20), (560, 740, 18), (600, 680, 11), (400, 210, 14)))
    with f.at(10, -70):  # clear of the sea bed
        fish = blob("-34,0 -8,-20 22,-6! 44,-20! 38,0! 44,20! 22,6! -8,20")
        inside = inked(fish, GOLD, 2) + dots("-19,-3,4", INK) + stroke("-4,-16 2,0 -4,16", 7, WHITE)
        f.part(tube("572,380,4 556,500,4 506,620,4 510,690,4 540,716,3"), BRASS, depth=0)
        f.part(
            oval(578, 290, 98),
            WATER,
            glow(578, 296, 100, "#e6fcff", 0.9),
            stroke("530,362 590,374 650,336", 13, "#ffc0f0", 0.8),
            lit=gleam("500,280 516,238 554,212", 14, 0.95) + place(inside, 580, 298, 14, 1.1),
            depth=12,
        )
        veil(f, "330,740,26 250,780,44 170,764,38 120,700,5", 9)
        f.part(tube("380,740,22 424,776,16 430,796,14") + digits(430, 796, 160, 0.8), SKIN.far)
        f.part(
            tube("400,650,21 460,656,16 500,634,14") + oval(506, 628, 19),
            SKIN,
            glow(506, 628, 40, ROSE, 0.8),
            depth=8,
        )
        f.part(
            tube("366,640,48 352,714,54 266,774,27 180,760,14 132,712,3"),
            SKIN,
            fill(oval(380, 704, 32, 48, 14), "#fffaf0"),
            glow(150, 740, 130, ROSE, 0.8),
            dots("290,742,8 260,764,6 310,716,5", "#ff8db4"),
            depth=14,
        )
        f.part(
            tube("338,744,26 346,790,17 336,810,14") + digits(336, 810, 196, 0.8),
            SKIN,
            glow(332, 830, 42, ROSE, 0.8),
            depth=8,
            join=(336, 728, 28),
        )
        f.part(
            tube("330,660,20 284,680,15 258,672,13") + digits(258, 672, -76, 0.8),
            SKIN,
            glow(240, 668, 42, ROSE, 0.8),
            depth=8,
            join=(342, 656, 20),
        )
        with f.at(340, 548, -10, 0.94):
            gills(
                f,
                26,
                "-100,40,14 -142,62,22 -180,60,9",
                "-100,0,15 -150,-8,25 -190,-38,9",
                "-70,-50,15 -96,-102,24 -88,-146,9",
            )
            gills(
                f,
                26,
                "100,30,14 148,34,22 184,14,9",
                "96,-14,15 150,-44,26 180,-92,9",
                "60,-56,15 92,-112,25 88,-162,9",
            )
            head = blob("-130,22 -102,-56 -4,-94 98,-60 132,18 98,84 -6,106 -100,86")
            blush = glow(-98, 56, 28, "#ff6f9c", 0.8) + glow(80, 58, 36, "#ff6f9c", 0.8)
            f.part(
                head,
                SKIN,
                blush,
                inked(drop(-14, -48, 14), "#5fd0ff", 1.5, "#2f8ae0"),
                dots("22,-54,6 40,-46,4 -46,-52,5", "#8fdcff"),
                lit=gleam("-100,-28 -80,-58 -48,-74"),
                depth=15,
            )
            f.draw(
                eye(-70, 14, 29, 36, SEA_EYES, -1, -0.06, size=0.9),
                eye(46, 14, 34, 38, SEA_EYES, 1, -0.12, size=0.88),
                mouth("-44,54! -16,58 14,54! 4,80 -16,88 -34,80", (-14, 90, 20)),
                dots("-24,40,2.5 -6,40,2.5", "#c2608a"),
            )
    return f


def javelotl() -> Figure:
    """Stage 2: on guard in scale mail and a finned helmet, both hands on the spear."""
    f = Figure()
    veil(f, "490,700,34 596,676,56 646,580,54 634,450,4", 11)
    f.part(
        tube("460,690,50 586,672,33 638,582,20 636,484,3"),
        SKIN,
        glow(640, 540, 130, ROSE, 0.8),
        dots("580,664,8 610,636,6 630,600,6", "#ff8db4"),
        depth=13,
    )
    for leg, (x, y, angle), m in (
        ("370,700,46 306,750,32 296,818,21", (290, 828, -84), SKIN.far),
        ("450,700,48 486,766,33 512,820,21", (518, 830, 86), SKIN),
    ):
        f.part(tube(leg) + digits(x, y, angle, 1.15), m, glow(x, y, 70, ROSE, 0.8), depth=14)
    f.part(tube("350,540,28 290,580,23 262,590,20"), SKIN.far)
    scales = (
        stroke(f"{x - 20},{y} {x},{y + 20} {x + 20},{y}", 4, "#c77a1a")
        for row, y in enumerate(range(530, 730, 30))
        for x in range(300 + row % 2 * 20, 520, 40)
    )
    mail = blob("340,490 460,490 492,600 506,716! 410,744 316,716! 316,600")
    f.part(mail, BRASS, *scales, depth=20)
    with f.at(330, 620, -66):  # spear
        f.behind(glow(0, -230, 100, "#c8f6ff"))
        f.part(tube("0,360,8 0,0,10 0,-160,10"), GILL, depth=5, cast=7)
        barb = blob(
            "0,-154! -34,-166 -60,-216! -24,-200! -22,-244 0,-316! 22,-244 24,-200! 60,-216! 34,-166"
        )
        f.part(barb, PEARL, glow(0, -150, 90, "#38b8ff"), depth=9, cast=0)
        f.part(oval(0, -152, 17), BRASS, cast=4)
        f.draw(twinkle(14, -280, 24, "#9be4ff"))
    f.part(tube("470,540,31 516,606,25") + tube("516,606,25 440,660,21"), SKIN, depth=11, cast=7)
    f.part(
        blob("430,540! 456,506 506,516 530,566! 480,570"),
        PEARL,
        glow(480, 580, 50, "#38b8ff"),
        cast=6,
    )
    for x, y in ((258, 588), (428, 664)):
        with f.at(x, y, 24):
            gaps = (stroke(f"{u},-2 {u},12 {u},26", 3.5) for u in (-9, 9))
            f.part(box(-28, -24, 28, 26, 20), SKIN, glow(0, 14, 44, ROSE, 0.7), *gaps, cast=4)
    with f.at(396, 404, -5, 1.12):
        gills(f, 27, "-100,40,13 -138,50,19 -170,34,6", "-90,-10,14 -128,-30,21 -150,-70,6")
        gills(
            f,
            28,
            "90,44,13 136,58,20 178,44,6",
            "90,6,15 146,-8,24 192,-50,6",
            "70,-36,14 120,-72,22 146,-126,6",
        )
        head = blob("-130,28 -102,-46 -10,-84 86,-58 120,12 90,74 -10,98 -100,80")
        f.part(head, SKIN, *(glow(x, 56, 28, ROSE, 0.7) for x in (-98, 76)), depth=15)
        crest = blob(
            "-40,-100! -56,-206! -10,-192! 24,-228! 50,-184! 104,-196! 96,-146! 136,-134! 70,-80!"
        )
        spines = (
            stroke(f"10,-90 {x},{y}", 6, WHITE, 0.8)
            for x, y in ((-50, -196), (22, -216), (98, -188))
        )
        f.part(crest, WATER, *spines, depth=10, cast=0)
        helm = blob("-116,-30! -96,-84 0,-122 96,-92 122,-18! 60,-42 -6,-48 -20,-10! -36,-48")
        rivets = dots("-90,-52,5 -58,-60,5 22,-62,5 58,-58,5 92,-48,5", "#c77a1a")
        f.part(helm, BRASS, rivets, lit=gleam("-76,-80 -40,-102 0,-108", 9), depth=12, cast=6)
        f.draw(
            eye(-72, 8, 29, 36, SEA_EYES, -1, -0.14, 0.18, 0.3, own_brow=True),
            eye(30, 8, 37, 38, SEA_EYES, 1, -0.2, 0.18, 0.3, size=0.76, own_brow=True),
            mouth("-56,58! -20,62 22,52! 6,78 -22,84 -44,76", (-16, 90, 20)),
            dots("-36,42,2.5 -18,42,2.5", "#c2608a"),
        )
    return f


def regalotl() -> Figure:
    """A serene axolotl queen: one long S-curve, dressed in fins."""
    f = Figure()
    spine = "452,420,62 470,530,84 440,650,80 345,740,58 225,740,40 160,650,27 170,555,16 215,490,3"
    veil = "440,620,60 345,734,92 222,734,86 152,645,70 166,545,54 240,450,4"
    rays = "".join(
        place(stroke("20,-110 0,0 20,110", 5, WHITE, 0.6), x, y, a)
        for x, y, _, a in along(veil, 20)
    )
    for current in (
        "70,470 150,410 250,410 330,470",
        "470,850 620,810 690,720 670,620",
        "520,830 600,800 650,750",
    ):
        f.behind(stroke(current, 13, "#c8f6ff", 0.55))
    f.part(puff(tube(veil), 70, 2), WATER, rays, depth=16)
    f.part(
        tube("486,640,34 524,696,23 516,742,16")
        + fuse(*(tube("0,0,11 0,-32,7.5").at(516, 738, a) for a in (140, 182, 224))),
        SKIN.far,
    )
    f.part(tube("505,485,28 556,560,22 604,578,18"), SKIN)
    belly = "490,440,40 505,535,58 470,665,52 360,775,30 240,775,10"
    spots = fuse(
        *(
            oval(x, y, r)
            for x, y, r in (
                (385, 640, 13),
                (352, 682, 9),
                (305, 712, 12),
                (255, 715, 8),
                (212, 700, 9),
                (180, 650, 7),
            )
        )
    )
    f.part(
        tube(spine),
        SKIN,
        glow(170, 560, 190, "#ff7dab", 0.8),
        fill(tube(belly), "#fffaf0"),
        ribs(belly, 10, 4, "#eab6c8"),
        fill(spots, "#ff8db4"),
        depth=24,
    )
    toes = fuse(*(tube("0,0,12 0,-34,8").at(404, 770, a) for a in (168, 212, 256)))
    f.part(
        tube("412,668,40 430,726,26 404,770,18") + toes,
        SKIN,
        glow(392, 796, 60, "#ff7dab", 0.8),
        join=(408, 636, 40),
        depth=12,
    )
    with f.at(612, 578, 11):  # sceptre
        f.behind(glow(0, -110, 100, "#c8f6ff"))
        f.part(tube("0,170,5 0,0,8 0,-60,8") + oval(0, 176, 11), BRASS, depth=5)
        f.part(
            oval(0, -104, 33),
            PEARL,
            glow(8, -90, 30, "#9be4ff"),
            lit=fill(oval(-11, -116, 10, 7, -35), WHITE),
        )
        prong = tube("0,-56,10 -36,-78,9 -44,-122,2")
        f.part(prong + prong.mirror(), BRASS, depth=6, cast=0)
        f.part(
            oval(0, 0, 24, 23),
            SKIN,
            stroke("0,-8 12,-8 25,-6", 3),
            stroke("0,6 12,6 25,7", 3),
            cast=4,
        )
        f.draw(twinkle(20, -132, 24, "#9be4ff"))
    fingers = fuse(*(tube("0,0,11 0,-32,7.5").at(408, 582, a) for a in (58, 96, 134)))
    f.part(
        tube("408,485,30 356,548,23") + tube("356,548,23 408,582,17") + fingers,
        SKIN,
        glow(436, 590, 52, "#ff7dab", 0.8),
        depth=11,
    )
    for x, angle in ((400, -122), (505, 122), (425, -155), (485, 152)):
        f.part(
            leaf(x, 410, 70, 105, angle),
            WATER,
            place(stroke("0,0 0,-45 0,-85", 4, WHITE), x, 410, angle),
            cast=6,
        )
    for x, y, _, _ in along("385,420 455,462 525,420", 7):
        f.part(oval(x, y, 13), PEARL, line=2, cast=4)
    with f.at(448, 312, -7, 1.07):
        for flip, scale in ((True, 0.8), (False, 0.95)):
            with f.at(10 * flip, 0, 0, scale, flip):
                for frond in (
                    "-95,35,16 -160,62,26 -225,50,8",
                    "-95,-10,18 -170,-30,30 -232,-84,8",
                    "-75,-50,18 -128,-108,30 -140,-190,8",
                ):
                    f.part(
                        puff(tube(frond), 30, 3),
                        GILL,
                        stroke(frond, 11, "#ffe0ea"),
                        depth=10,
                        cast=6,
                    )
        head = blob("-122,10 -92,-62 0,-90 92,-64 126,8 98,72 10,98 -86,76")
        f.part(
            head,
            SKIN,
            glow(-76, 50, 34, "#ff6f9c", 0.7),
            glow(96, 44, 26, "#ff6f9c", 0.7),
            depth=17,
        )
        tiara = blob(
            "-62,-70! -78,-132! -40,-108! -30,-150! -12,-122! 6,-184! 24,-122! 44,-148! 50,-106! 84,-128! 68,-70! 4,-66"
        )
        f.part(tiara, BRASS, stroke("-62,-84 4,-80 68,-84", 4, "#c77a1a"), depth=9, cast=6)
        f.part(blob("5,-130! 20,-100 5,-82 -10,-100"), WATER, line=2, cast=0)
        f.draw(
            eye(-48, 6, 31, 33, SEA_EYES, -1, 0.1, 0.16, 0.06, 3, own_brow=True),
            eye(68, 3, 26, 32, SEA_EYES, 1, -0.02, 0.16, 0.06, 3, own_brow=True),
        )
        f.draw(
            shut_mouth(stroke("-18,54 0,64 16,62 30,63 46,52", 6), Gape(14, 68, 66, 38)),
            fill(oval(6, 38, 2.5) + oval(24, 37, 2.5), "#c2608a"),
        )
        f.draw(
            fill(
                oval(-36, -44, 13, 6, by_mood(-8, hurt=-32))
                + oval(58, -45, 11, 6, by_mood(10, hurt=32)),
                "#f0659a",
            )
        )
    return f


DESIGNS = (
    Design(
        "3C",
        "Bubblotl",
        "BUBBLE RIDER",
        "Has no idea how to get down, and no wish to learn.",
        bubblotl,
        reef,
        family="axolotls",
        faces="front",
    ),
    Design(
        "8C",
        "Javelotl",
        "REEF GUARD",
        "Lost an arm on Monday. Was throwing with it by Friday.",
        javelotl,
        reef,
        family="axolotls",
        faces="left",
    ),
    Design(
        "QC",
        "Regalotl",
        "LAGOON QUEEN",
        "Smiles at everyone. Forgets nothing.",
        regalotl,
        reef,
        family="axolotls",
        faces="right",
    ),
)
