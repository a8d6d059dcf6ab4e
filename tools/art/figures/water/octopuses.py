"""The octopus family: pirates with rings of sea-light, whose arms run to water at the tips."""

from __future__ import annotations

import itertools

from tools.art.backdrops.water import wreck
from tools.art.design import Design
from tools.art.figures.materials import BRASS
from tools.art.figures.water.parts import (
    AQUA,
    FOAM,
    WATER,
    bubbles,
    dots,
    drop,
    gleam,
    spray,
)
from tools.art.kit import (
    GOLD,
    INK,
    PAPER,
    WHITE,
    Figure,
    Gape,
    Material,
    along,
    blob,
    box,
    brow,
    dimple,
    edge,
    eye,
    fill,
    fuse,
    glow,
    inked,
    leaf,
    mouth,
    on_card,
    oval,
    poly,
    puff,
    spline,
    stroke,
    sweep,
    tube,
    turn,
    twinkle,
)

ORCHID = Material("#eab0ff", "#b060e8", "#c4a0dc", "#9be4ff")
PLUM = Material("#d088f8", "#8a3fd0", "#b898d8", "#9be4ff")
SCARLET = Material("#ff7a6a", "#e0304c", "#d098b8")
IRON = Material("#6a78b0", "#30366a", "#b0a4d0", "#9be4ff")
DOUBLOON = ("#b3600f", "#ffe04a")


def arm(
    f: Figure,
    spine: str,
    skin: Material,
    side: int = 1,
    join: tuple[float, float, float] | None = None,
) -> None:
    """A tentacle. Its suckers lie to the right of the spine's direction, or left for side -1."""
    path = spline(spine, False)
    length = sum(abs(b[0] - a[0]) for a, b in itertools.pairwise(path))
    steps = along(spine, round(length / 27))
    cups = [(complex(x, y) + turn(a + 90 * side) * r * 0.66, r) for x, y, r, a in steps]
    underside = fill(sweep([(p, r * 0.62) for p, r in cups]), "#ffd8f0", 0.9)
    suckers = (
        inked(oval(p.real, p.imag, min(9, r * 0.3)), "#fff6fb", 1.5, "#b0509c")
        + fill(oval(p.real, p.imag, min(4, r * 0.13)), "#e880c0")
        for p, r in cups[2:]
    )
    tip = path[-1][0]
    f.part(
        tube(spine),
        skin,
        glow(tip.real, tip.imag, 70 + length * 0.1, "#3fd8ff"),
        underside,
        *suckers,
        depth=11,
        cast=7,
        join=join,
    )


def rings(spec: str) -> str:
    """The family's glowing rings, from "x,y,radius" points."""
    spots = [tuple(map(float, word.split(","))) for word in spec.split()]
    return "".join(
        fill(oval(x, y, r), "#4a3fc0", 0.6) + edge(oval(x, y, r), "#7ff0ff", r * 0.45)
        for x, y, r in spots
    )


def teantacle() -> Figure:
    """Stage 1: captain of a teacup, armed with the spoon."""
    f = Figure()
    f.behind(bubbles((560, 330, 18), (596, 280, 11), (130, 690, 14)))
    f.part(oval(384, 806, 190, 34), FOAM, edge(oval(384, 802, 166, 23), "#38a8f5", 6), depth=9)
    f.part(tube("510,676,13 584,660,13 600,712,12 490,766,11"), BRASS, depth=7)
    f.part(oval(384, 634, 164, 36), BRASS, fill(oval(384, 636, 150, 27), "#38a8f5"), depth=0)
    arm(f, "460,626,28 548,590,22 590,530,16 572,484,11 540,496,5", ORCHID)
    with f.at(190, 540, -18):  # spoon
        f.part(
            tube("0,70,9 0,20,6 0,-60,5") + oval(0, -92, 29, 40),
            BRASS,
            fill(oval(1, -92, 18, 28), "#f09a2a"),
            lit=gleam("-10,-108 -12,-92 -8,-76", 6),
            depth=5,
        )
    arm(f, "310,624,28 240,612,22 214,570,17 186,546,13 168,566,6", ORCHID, -1)
    with f.at(378, 516, -7):
        for angle in (62, 118):
            f.part(leaf(112, -56, 48, 80, angle - 20), SCARLET, cast=4)
        head = blob("-126,20 -108,-84 0,-140 110,-86 130,20 96,100 0,126 -96,100")
        blush = glow(-92, 66, 28, "#ff6f9c", 0.9) + glow(72, 70, 34, "#ff6f9c", 0.9)
        f.part(head, ORCHID, blush, rings("106,14,9 100,44,5"), depth=16)
        scarf = blob("-126,-30! -104,-96 0,-146 108,-98 130,-30! 60,-50 -40,-54")
        folds = (
            stroke(s, 13, WHITE) for s in ("-130,-56 -20,-80 130,-50", "-110,-100 10,-116 130,-60")
        )
        f.part(scarf, SCARLET, *folds, depth=12, cast=7)
        f.part(oval(126, -44, 17), SCARLET, cast=3)
        f.draw(
            eye(-66, 18, 30, 38, DOUBLOON, -1, -0.08, size=0.88),
            eye(40, 18, 35, 40, DOUBLOON, 1, -0.14, size=0.86),
            mouth(
                "-42,64! -18,68 8,62! 0,86 -18,93 -34,85",
                (-16, 96, 17),
                fill(poly("-10,60 4,60 -3,78"), WHITE),
            ),
        )
    f.part(oval(384, 792, 72, 16), BRASS, cast=4)
    cup = blob(
        "220,636! 300,660 384,666 468,660 548,636! 520,730 446,788! 384,794 322,788! 248,730"
    )
    pattern = fuse(
        *(
            blob("-30,10! -8,-16 18,-18! 8,-2 30,10! 0,14").at(x, y, a)
            for x, y, a in (
                (274, 714, 22),
                (328, 732, 10),
                (386, 738, 0),
                (444, 732, -10),
                (498, 714, -22),
            )
        )
    )
    f.part(
        cup,
        FOAM,
        fill(pattern, "#2f7fe8"),
        stroke("240,716 384,762 528,716", 8, "#2f7fe8"),
        fill(tube("220,638,11 300,662,11 384,668,11 468,662,11 548,638,11"), GOLD),
        stroke("410,668 400,690! 414,698! 406,714", 4),
        depth=20,
        cast=0,
    )
    arm(f, "312,628,24 282,656,23 284,704,17 258,734,11 236,718,5", ORCHID, -1, (326, 616, 26))
    arm(f, "446,622,24 478,650,23 482,692,16 506,714,10 524,698,5", ORCHID, 1, (432, 610, 26))
    return f


def _chest(f: Figure) -> None:
    """A sea chest too full to shut, with its lock at the origin."""
    oak = Material("#e09a58", "#a85a38", "#c8a0b4")
    straps = [inked(box(x - 15, -120, x + 15, 120), GOLD, 2) for x in (-122, 122)]
    planks = (stroke(f"-180,{y} 0,{y + 2} 180,{y}", 4, "#6a3430") for y in (36, 70))
    f.part(box(-166, -6, 166, 104, 10), oak, *planks, *straps, depth=14)
    f.part(puff(oval(0, -10, 156, 18), 26), BRASS, depth=4, cast=4)
    f.part(blob("-172,-22! -156,-76 -100,-96 100,-96 156,-76 172,-22!"), oak, *straps, cast=4)
    f.part(box(-26, -20, 26, 44, 12), BRASS, fill(drop(0, 16, 10), INK), cast=5)


def cuttlass() -> Figure:
    """Stage 2: sits on the loot in a cavalier's hat, and dares anyone to ask for it."""
    f = Figure()
    if on_card():
        with f.at(400, 744, -3):
            _chest(f)
    with f.at(112, 640, -4, 0.68):  # cutlass
        f.behind(glow(0, -190, 130, "#c8f6ff", 0.8))
        blade = blob("-20,-30! -18,-150 -46,-262! -26,-272 -52,-356! 32,-286 50,-170 22,-30!")
        f.part(blade, FOAM, lit=stroke("6,-44 18,-180 -22,-322", 14, AQUA), depth=9)
        f.part(tube("0,-20,12 0,66,12") + oval(0, 76, 18), BRASS, depth=5)
        f.part(tube("52,-42,10 0,-30,13 -56,-18,11 -62,36,9 -10,74,8"), BRASS, depth=6, cast=4)
    arm(f, "340,580,36 250,590,28 190,650,22 130,664,16 98,656,11 112,642,6", ORCHID, -1)
    arm(f, "470,580,36 580,590,28 660,540,20 664,470,14 622,456,9 618,490,4", ORCHID, 1)
    arm(f, "460,600,38 560,660,30 596,760,22 648,796,15 684,760,9 662,734,4", ORCHID, 1)
    arm(f, "350,600,40 284,670,30 250,770,22 196,806,14 164,780,8 180,758,4", ORCHID, -1)
    arm(f, "410,590,44 440,660,32 484,716,22 474,776,14 444,782,6", ORCHID, 1)
    with f.at(406, 470, 8):
        for spine in ("40,-150,14 130,-230,40 240,-200,12", "40,-150,14 70,-250,38 160,-310,10"):
            f.part(puff(tube(spine), 34, 2), FOAM, stroke(spine, 6, AQUA), depth=12, cast=5)
        head = blob("-138,0 -104,-104 10,-140 116,-96 140,10 104,104 0,142 -100,104")
        blush = glow(84, 66, 32, "#ff6f9c", 0.8)
        f.part(head, ORCHID, blush, rings("114,20,9"), depth=18, join=(14, 166, 52))
        teeth = fill(poly("-80,58 60,50 46,80 -20,92 -70,84"), WHITE)
        f.draw(
            eye(-74, 6, 32, 39, DOUBLOON, -1, -0.14, 0.16, 0.2, 2, 0.8),
            eye(36, 6, 41, 43, DOUBLOON, 1, -0.2, 0.16, 0.2, 3, 0.74),
            mouth("-62,72! -14,78 42,62! 22,98 -14,110 -46,98", (-12, 120, 24), teeth),
            dimple("36,56 47,60 52,70", 5),
        )
        f.part(tube("130,56,5 152,76,6 138,104,6 114,90,5"), BRASS, depth=3, cast=0)
        crown = blob("-104,-90! -84,-180 0,-212 90,-186 116,-90!")
        f.part(crown, SCARLET, stroke("-120,-124 0,-146 130,-132", 30, GOLD), depth=14)
        brim = blob("-206,-30! -140,-96 0,-122 130,-130 214,-176! 196,-86 100,-54 -40,-56")
        f.part(brim, SCARLET, edge(brim, GOLD, 12), depth=10, cast=10)
    f.draw(twinkle(96, 420, 24, "#9be4ff"))
    if on_card():
        f.draw(twinkle(320, 738, 18))
    return f


def _anchor(f: Figure) -> None:
    """Ring at the origin, flukes upward."""
    steel = Material("#f0faff", "#8fa8dc", "#a8a0d8")
    f.part(tube("-12,-26,9 -28,0,9 0,26,9 28,0,9 12,-26,9"), BRASS, depth=5)
    f.part(box(-72, -82, 72, -54, 12), BRASS, depth=7)
    fluke = tube("0,-338,25 70,-316,21 118,-250,15") + blob(
        "78,-256! 116,-264 152,-290! 150,-230 132,-184!"
    )
    shine = gleam("-7,-100 -8,-200 -8,-300", 9) + gleam("-110,-276 -66,-326 -10,-346", 9)
    f.part(
        tube("0,-36,17 0,-330,22") + fluke + fluke.mirror() + poly("-26,-350 0,-384 26,-350"),
        steel,
        dots("50,-322,8 68,-312,5 6,-270,6", "#3fc0b0"),
        lit=shine,
        depth=12,
        cast=4,
    )


def ankraken() -> Figure:
    """Stage 3: a captain in full rig, whirling a ship's anchor overhead."""
    f, skin = Figure(), Material("#dc98ff", "#9444dc", "#b090d4", "#9be4ff")
    f.behind(
        stroke("230,150 330,70 470,56", 22, "#c8f6ff", 0.7),
        stroke("260,170 340,108 440,96", 10, "#c8f6ff", 0.6),
    )
    arm(f, "300,680,42 170,660,34 84,580,26 78,480,18 126,436,11 154,468,4", skin.far, -1)
    arm(f, "440,690,42 580,700,34 672,650,24 692,570,15 660,540,9 644,566,4", skin.far, 1)
    arm(f, "400,700,40 350,790,28 336,840,17 360,858,6", skin.far, 1)
    with f.at(640, 452, -16, 0.98):
        _anchor(f)
    arm(
        f,
        "460,630,50 570,560,40 600,450,32 578,370,26 596,322,21 636,322,16 640,290,12 604,272,9 580,282,4",
        skin,
        1,
    )
    arm(f, "300,680,48 220,766,38 130,816,28 68,782,19 76,722,12 112,722,5", skin, -1)
    arm(f, "410,680,48 500,776,38 590,836,28 664,818,19 676,764,12 642,752,5", skin, 1)
    arm(f, "330,680,46 300,770,35 250,836,24 200,856,14 172,850,5", skin, 1)
    arm(f, "370,680,48 390,766,37 436,828,26 490,854,16 530,850,6", skin, -1)
    frill = fill(puff(oval(356, 606, 46, 54), 30), WHITE) + stroke(
        "330,616 356,630 384,616", 4, "#a8b8ea"
    )
    f.part(box(270, 540, 446, 716, 30), IRON, frill, depth=10)
    f.part(
        box(322, 666, 392, 728, 14), BRASS, inked(drop(357, 701, 14), "#38a8f5", 2), depth=7, cast=6
    )
    for flip in (False, True):
        with f.at(357, 600, -3, 1, flip):
            coat = blob("-50,-50! -140,-60 -160,30 -216,126! -140,146 -76,132! -58,50")
            f.part(
                coat,
                SCARLET,
                edge(coat, GOLD, 18),
                dots("-88,36,8 -94,70,8 -102,104,8", GOLD),
                depth=13,
            )
            collar = blob("-40,0! -130,-16 -170,-70 -190,-140! -100,-100!")
            f.part(collar, SCARLET, edge(collar, GOLD, 16), depth=9, cast=7)
    with f.at(352, 434, -6):
        head = blob("-136,0 -126,-110 0,-180 130,-120 144,0 110,104 0,146 -108,104")
        f.part(head, skin, lit=rings("114,6,13 118,-30,7 -116,36,7"), depth=20)
        grin = fill(poly("-90,50 80,40 62,84 -18,94 -76,88"), WHITE) + inked(
            box(12, 64, 32, 91, 3), GOLD, 1
        )
        f.draw(
            glow(-70, -6, 56, "#ffe04a", 0.35) + glow(40, -6, 60, "#ffe04a", 0.35),
            eye(-72, -4, 38, 37, DOUBLOON, -1, -0.1, 0.24, 0.44, size=0.68, own_brow=True),
            eye(38, -4, 45, 39, DOUBLOON, 1, -0.2, 0.24, 0.44, size=0.66, own_brow=True),
            stroke(brow("-118,-48 -74,-36 -28,-8", -1), 16)
            + stroke(brow("-10,-8 40,-38 92,-52", 1), 16),
            mouth(
                "-78,64! -20,70 62,58! 36,108 -18,124 -58,106",
                (-14, 134, 28),
                grin,
                hurt=Gape(-14, 102, 100, 52),
            ),
        )
        for curl in (
            "-24,50,11 -70,62,19 -122,72,14 -154,46,8 -140,26,3",
            "-14,50,11 40,58,20 100,68,15 140,44,9 126,24,3",
        ):
            f.part(tube(curl), WATER, gleam(curl, 5), depth=7, cast=5)
        for spine in ("40,-170,12 20,-250,28 -50,-300,8", "40,-170,12 -20,-222,26 -96,-232,7"):
            f.part(puff(tube(spine), 30, 2), WATER, stroke(spine, 6, WHITE), depth=9, cast=5)
        hat = blob(
            "-186,-70! -150,-124 -96,-150 -50,-204 14,-218 74,-198 112,-146 160,-124 196,-72! 110,-66 0,-78 -110,-62"
        )
        f.part(hat, IRON, edge(hat, GOLD, 22), depth=14, cast=12)
        bones = fuse(
            *(
                tube("-50,0,5 50,0,5").at(8, -126, a)
                + (oval(-52, 0, 8) + oval(52, 0, 8)).at(8, -126, a)
                for a in (-24, 24)
            )
        )
        f.draw(
            fill(bones, PAPER),
            inked(drop(8, -134, 28), PAPER, 2),
            dots("-3,-134,7 19,-134,7", INK),
            stroke("-2,-116 8,-113 18,-116", 4),
        )
    f.draw(spray((250, 100, 10, -120), (690, 400, 10, 0)))
    return f


DESIGNS = (
    Design(
        "4C",
        "Teantacle",
        "TEACUP PIRATE",
        "The storm in a teacup that everyone talks about.",
        teantacle,
        wreck,
        family="octopuses",
        faces="front",
    ),
    Design(
        "7C",
        "Cuttlass",
        "SWASHBUCKLER",
        "Duels with seven arms behind her back, to keep it fair.",
        cuttlass,
        wreck,
        family="octopuses",
        faces="left",
    ),
    Design(
        "JC",
        "Ankraken",
        "WRECK CAPTAIN",
        "Drops anchor wherever he likes, and on whomever.",
        ankraken,
        wreck,
        family="octopuses",
        faces="front",
    ),
)
