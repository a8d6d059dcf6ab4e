"""The crane family: a paper lantern for a body, folded wings and a flame for a crown."""

from __future__ import annotations

from tools.art.backdrops.fire import festival
from tools.art.design import Design
from tools.art.figures.fire.parts import AMBER, blush, embers, gloss
from tools.art.figures.materials import BRASS
from tools.art.kit import (
    GOLD,
    INK,
    Figure,
    Material,
    along,
    blend,
    blob,
    box,
    brow,
    by_mood,
    dimple,
    eye,
    fill,
    flame,
    fuse,
    glow,
    inked,
    leaf,
    oval,
    place,
    poly,
    puff,
    ribs,
    star,
    stroke,
    tube,
    turn,
)

RICE = Material("#ffffff", "#ffeed6", "#f2bcb8")
LAMP = Material("#fff2c0", "#ffb85c", "#ffb8a0")
SILK = Material("#ff6a4a", "#e02838", "#d898b0")
LACQUER = Material("#74487e", "#3e2450", "#a898bd", "#ffa04c")
RED, CANE = "#ee3a3c", "#d8703c"


def hoops(top: int, bottom: int, step: int, wide: float, sag: float = 22) -> str:
    """The bamboo rings that show through lantern paper."""
    return "".join(
        stroke(f"{-wide},{y} 0,{y + sag} {wide},{y}", 3.5, CANE, 0.55)
        for y in range(top, bottom, step)
    )


def tassel(f: Figure, x: float, y: float, angle: float = 0, size: float = 1) -> None:
    with f.at(x, y, angle, size):
        threads = "".join(
            stroke(f"{d},30 {d * 1.8},60 {d * 2.2},92", 2.5, INK, 0.5) for d in (-5, 0, 5)
        )
        f.part(
            tube("0,0,2 0,20,2") + blob("-8,24! 8,24! 16,56 19,88! 0,92 -19,88! -16,56"),
            SILK,
            threads,
            cast=0,
            depth=6,
        )
        f.part(oval(0, 24, 11), BRASS, cast=0, line=2)


def toes(
    f: Figure, x: float, y: float, angle: float = 0, size: float = 1, flip: bool = False
) -> None:
    with f.at(x, y, angle, size, flip):
        claws = ("0,0,8 26,0,7 52,6,3", "0,0,8 16,14,7 36,24,3", "0,0,8 -14,8,6 -28,12,3")
        f.part(fuse(*map(tube, claws)), BRASS, depth=4, cast=0)


def plume(f: Figure, spine: str) -> None:
    """A long soft feather, dipped in colour."""
    points = along(spine, 12)
    x, y, _, _ = points[-1]
    reach = abs(complex(x, y) - complex(*points[8][:2]))
    shaft = stroke(" ".join(f"{p[0]},{p[1]}" for p in points[2:11]), 3, CANE, 0.6)
    f.part(
        tube(spine),
        RICE,
        fill(oval(x, y, reach + 7), GOLD),
        fill(oval(x, y, reach), RED),
        shaft,
        depth=7,
        cast=5,
        line=2.5,
    )


def folded_wing(f: Figure, *pleats: tuple[float, float]) -> None:
    """Creased paper blades fanned from the origin, each given as (angle, length)."""
    for angle, long in pleats:
        with f.at(0, 0, angle):
            blade = poly(f"-12,0 -36,{-long * 0.7} 0,{-long} 36,{-long * 0.7} 12,0")
            dip = poly(f"-50,{-long * 0.56} 0,{-long * 0.72} 50,{-long * 0.56} 0,{-long * 1.5}")
            crease = blend("multiply", fill(box(0, -long, 50, 0), "#f4c4c0"))
            f.part(
                blade,
                RICE,
                fill(dip.at(0, 10), GOLD),
                fill(dip, RED),
                crease,
                depth=0,
                cast=4,
                line=2.5,
            )


def chickwick() -> Figure:
    """Stage 1: a round lantern with a beak, flapping hard and getting nowhere."""
    f = Figure()
    f.behind(glow(380, 610, 270, "#ffa23c", 0.7))
    f.part(tube("410,730,10 420,780,9 410,822,8"), BRASS, depth=4)
    toes(f, 410, 822, 0, 1, flip=True)
    f.part(tube("344,730,10 312,780,9 262,772,8"), BRASS, depth=4)
    toes(f, 262, 772, 62, 1, flip=True)
    tassel(f, 500, 676, -62, 1.25)
    with f.at(378, 604, 8):
        for spine in (
            "-120,40,16 -170,46,22 -216,30,5",
            "-120,26,16 -180,4,25 -226,-34,5",
            "-116,10,16 -164,-36,26 -188,-96,5",
        ):
            plume(f, spine)
        f.fire((0, -146, 84, 136, 0))
        f.part(box(-58, 106, 58, 146, 14), LACQUER, stroke("-60,134 0,140 60,134", 6, GOLD))
        ball = blob("-152,0 -110,-94 0,-128 110,-94 152,0 112,92 0,126 -112,92")
        hem = puff(oval(0, 150, 170, 58), 44, 2)
        paint = fill(hem.at(0, -7), GOLD) + fill(hem, RED) + fill(oval(0, -140, 120, 52), RED)
        f.part(
            ball,
            LAMP,
            glow(-20, 0, 150, "#fffef0"),
            hoops(-104, 120, 27, 170),
            paint,
            blush(-112, 34, 26),
            blush(48, 40, 34),
            depth=16,
        )
        f.part(
            box(-60, -152, 60, -114, 14),
            LACQUER,
            stroke("-62,-128 0,-122 62,-128", 6, GOLD),
            gloss("-44,-142 -10,-140", 6, 0.5),
            cast=5,
        )
        f.draw(
            eye(-88, -16, 27, 36, AMBER, -1, -0.04, size=0.88, own_brow=True),
            eye(18, -12, 33, 39, AMBER, 1, -0.12, size=0.86, own_brow=True),
        )
        f.draw(
            fill(
                oval(-84, -68, 11, 7, by_mood(-20, hurt=-40))
                + oval(20, -68, 13, 8, by_mood(14, hurt=40)),
                RED,
            )
        )
        with f.jaw(-16, 28, by_mood(0, hurt=-24, joy=-14), -56):
            f.part(
                blob("-66,30! -16,26! -30,58 -66,68!"),
                BRASS,
                fill(blob("-66,30! -22,28! -36,50 -58,54!"), "#c8304a"),
                depth=0,
                cast=4,
                line=2.5,
            )
        f.part(
            blob("-14,28! -38,6 -66,10 -104,34! -56,38"),
            BRASS,
            gloss("-80,24 -60,14 -42,13", 5),
            depth=5,
            cast=0,
            line=2.5,
        )
        for spine in (
            "112,36,16 166,30,23 214,4,5",
            "110,28,17 170,-10,26 212,-62,5",
            "106,22,20 144,-40,28 160,-108,5",
        ):
            plume(f, spine)
    f.draw(embers((270, 420, 30), (520, 380, 38), (610, 620, 24)))
    return f


def origlowmi() -> Figure:
    """Stage 2: a lamplighter on stilts, in full stride, with a lamp in its beak."""
    f = Figure()
    f.behind(glow(340, 560, 250, "#ffa23c", 0.6))
    with f.at(366, 490):
        folded_wing(f, (-2, 230), (-17, 300), (-33, 260))
    f.part(
        tube("330,630,14 306,730,10 326,832,8") + oval(306, 730, 15),
        BRASS,
        ribs("308,750,10 326,826,9", 5, 3, CANE),
        depth=5,
    )
    toes(f, 326, 832, 0, 1.25)
    f.part(
        tube("390,620,14 506,664,10") + tube("506,664,10 474,756,8") + oval(506, 664, 15),
        BRASS,
        ribs("500,684,10 476,750,9", 4, 3, CANE),
        depth=5,
    )
    toes(f, 474, 756, 50, 1.1)
    with f.at(262, 590, -118):
        f.fire((0, -16, 104, 190, -4))

    neck = "420,530,40 490,470,29 474,390,24 436,320,24 456,250,30"
    f.part(
        tube(neck),
        LACQUER,
        gloss("462,410 424,340 424,290", 8, 0.35),
        ribs("496,450,30 470,382,26", 3, 6, GOLD),
        depth=10,
    )
    with f.at(356, 558, 68):
        barrel = blob("-50,-112! 50,-112! 94,-50 96,40 50,112! -50,112! -96,40 -94,-50")
        bands = fill(box(-120, -130, 120, -84) + box(-120, 84, 120, 130), RED)
        f.part(
            barrel, LAMP, glow(10, 0, 110, "#fffef0"), hoops(-84, 90, 21, 110, 12), bands, depth=15
        )
        for y in (-124, 104):
            f.part(box(-56, y, 56, y + 22, 9), BRASS, cast=4)
    f.draw(fill(flame(384, 618, 62, 86, 0), RED), fill(flame(384, 616, -32, 48), GOLD))
    with f.at(336, 526):
        folded_wing(f, (-98, 200), (-80, 260), (-61, 250), (-42, 240))
        f.part(
            poly("30,6 -10,34 -96,10 -60,-14 -96,-50 -50,-52 -56,-96 10,-40"),
            RICE,
            stroke("28,4 -60,-14", 3, CANE),
            stroke("28,4 -50,-52", 3, CANE),
            depth=9,
            cast=5,
        )
    f.draw(stroke("640,268 646,300 642,340", 6, GOLD))
    with f.at(642, 384, -6):
        f.behind(glow(0, 0, 110, "#ffa23c", 0.9))
        tassel(f, 0, 44, 10, 0.8)
        f.part(tube("10,-116,2 0,-44,2"), BRASS, depth=0, cast=0, line=1)
        f.part(box(-20, -52, 20, 52, 6), BRASS, cast=0)
        f.part(
            oval(0, 0, 48, 42),
            SILK,
            lit=glow(0, 2, 46, "#ffe27a") + hoops(-30, 40, 15, 54, 8),
            cast=0,
        )
    with f.at(474, 226, 2, 1.08):
        f.fire((-22, -44, 84, 136, -28), (-52, -14, 56, 104, -66))
        with f.jaw(44, 34, by_mood(0, hurt=19, joy=13), 110):
            f.part(blob("50,26! 184,40! 110,50 44,52!"), BRASS, cast=0, depth=5)
        head = blob(
            "-70,-10 -40,-58 24,-62 70,-24 78,24 44,60 -20,66 -84,60! -64,40! -98,22! -70,12!"
        )
        f.part(
            head,
            RICE,
            fill(oval(0, -70, 66, 34), RED),
            fill(leaf(30, 4, 58, 112, -80), RED),
            depth=11,
        )
        f.part(
            blob("62,-8! 120,8 194,36! 110,36 38,36! 54,18"),
            BRASS,
            gloss("74,4 116,14 156,27", 5),
            depth=6,
            cast=0,
        )
        f.draw(
            eye(8, 0, 29, 30, AMBER, -1, 0.2 + 0.08j, 0.22, 0.2, size=0.7, own_brow=True),
            stroke(brow("-26,-34 8,-32 40,-14", -1), 10),
            dimple("22,28 32,36 48,37", 5),
        )
    f.draw(embers((590, 590, 36), (640, 690, 26), (170, 770, 26)))
    return f


def flame_fan(f: Figure) -> None:
    """A folding fan, hinged at the origin, whose rim is alight."""
    spread = range(-44, 45, 22)
    f.fire(
        *(
            (132 * turn(a - 90).real, 132 * turn(a - 90).imag, 76, 124 - abs(a) / 2, a / 2 - 10)
            for a in spread
        )
    )
    for i, angle in enumerate(spread):
        with f.at(0, 0, angle):
            pleat = blob("0,6! -29,-142! 0,-156 29,-142!")
            marks = (
                fill(box(0, -170, 40, 0), "#a01838", 0.22)
                + fill(oval(0, 0, 66), GOLD)
                + fill(star(0, -112, 17, 2, 0.55), GOLD if i % 2 else RED)
            )
            f.part(pleat, SILK if i % 2 else RICE, marks, depth=0, cast=0, line=2)


def coverts(f: Figure, spine: str, droop: float) -> None:
    """A wing's leading edge, fringed with short feathers that hang at `droop` to it."""
    fringe = (leaf(x, y, 38, r + 36, angle + 90 + droop) for x, y, r, angle in along(spine, 7))
    f.part(
        tube(spine) + fuse(*fringe),
        RICE,
        *(
            place(stroke("-6,-9 8,0 -6,9", 4, CANE, 0.7), x, y, angle + droop)
            for x, y, _, angle in along(spine, 5)
        ),
        depth=10,
        cast=6,
    )


def fandanglow() -> Figure:
    """Stage 3: on one toe in a skirt of lantern light, her fan ablaze above her."""
    f = Figure()
    f.behind(glow(390, 620, 340, "#ffa23c", 0.7))
    f.fire((600, 700, 100, 180, 26))
    for spine in (
        "480,690,16 570,780,28 636,794,22 694,760,4",
        "480,660,16 586,720,30 656,696,24 694,624,4",
    ):
        plume(f, spine)
    f.part(tube("396,730,12 390,800,9 384,846,8"), BRASS, depth=5)
    toes(f, 384, 846, 0, 1.1, flip=True)
    f.part(
        tube("340,740,12 284,812,9") + tube("284,812,9 180,818,8") + oval(284, 812, 13),
        BRASS,
        depth=5,
    )
    toes(f, 180, 818, 8, 0.95, flip=True)
    with f.at(556, 290, 12):
        flame_fan(f)
    # The raised wing holds the fan; its feathers hang like a sleeve.
    for spine in (
        "556,330,12 630,364,24 694,356,4",
        "546,366,12 620,418,27 696,432,4",
        "526,400,12 596,472,28 668,508,4",
        "496,430,12 554,508,28 614,564,4",
        "456,450,12 494,516,25 532,574,4",
    ):
        plume(f, spine)
    coverts(f, "400,474,28 484,444,27 540,380,22 556,304,14", 56)
    f.part(fuse(*(leaf(556, 318, 22, 58, a) for a in (-26, 8, 42))), RICE, depth=5, cast=4)
    with f.at(384, 650, -9, 0.96):
        for x, y, angle in ((-184, 72, 56), (100, 104, -14), (176, 76, -24)):
            tassel(f, x, y, angle, 0.8)
        skirt = blob("-50,-104! 50,-104! 150,-60 198,20 188,78! 0,116 -188,78! -198,20 -150,-60")
        gores = "".join(
            stroke(f"{d * 14},-104 {d * 50},-30 {d * 58},112", 4, CANE, 0.7)
            for d in (-2.5, -1.5, -0.5, 0.5, 1.5, 2.5)
        )
        licks = [(d * 58, 110 - d * d * 3.6) for d in range(-3, 4)]
        painted = fill(fuse(*(flame(x, y, 66, 104) for x, y in licks)), RED) + fill(
            fuse(*(flame(x, y, -32, 60) for x, y in licks)), GOLD
        )
        f.part(
            skirt,
            LAMP,
            glow(-10, -10, 170, "#fffef0"),
            hoops(-96, 80, 22, 220, 30),
            gores,
            painted,
            depth=18,
        )
        f.part(tube("-188,76,9 0,114,11 188,76,9"), BRASS, depth=5, cast=0)
    # The other wing sweeps out low.
    for spine in (
        "300,490,12 270,550,24 236,596,4",
        "262,490,12 216,556,27 166,606,4",
        "226,484,12 164,544,28 98,584,4",
        "196,470,12 126,506,27 54,520,4",
        "190,460,14 116,460,24 52,432,4",
    ):
        plume(f, spine)
    coverts(f, "340,466,26 256,474,24 170,452,13", -52)
    f.part(
        tube("366,460,30 404,390,21 404,324,20 362,262,26"),
        LACQUER,
        gloss("382,408 396,360 384,316", 7, 0.35),
        ribs("404,392,24 410,346,22", 3, 7, GOLD),
        depth=9,
    )
    f.part(
        blob("310,460 366,430 424,456 424,510 404,556 334,564 308,516"),
        SILK,
        stroke("400,436 366,500 326,540", 12, GOLD),
        stroke("326,446 346,476 366,498", 10, GOLD),
        depth=13,
    )
    f.part(
        fuse(*(leaf(368, 420, 36, 66, a) for a in (112, 248, 146, 214, 180))), RICE, depth=6, cast=5
    )
    f.part(tube("326,556,14 368,556,16 412,542,14"), LACQUER, cast=5)
    f.draw(
        glow(366, 556, 34, "#ffb12e"),
        inked(star(366, 556, 24, 2, 0.75), GOLD, 2.5),
        fill(star(366, 556, 12, 2, 0.75), RED),
    )
    with f.at(356, 244, -14):
        f.fire((6, -84, 78, 118, 6))
        with f.jaw(-32, 46, by_mood(0, hurt=-24, joy=-16), -96 + 22j):
            f.part(blob("-50,38! -150,76! -90,68 -34,60!"), BRASS, cast=0, depth=4)
        head = blob("-72,-6 -46,-54 16,-64 66,-30 74,10 100,34! 70,38! 80,62! 44,58 0,70 -52,48")
        f.part(head, RICE, fill(leaf(-20, 10, 56, 106, 72), RED), blush(14, 44, 22), depth=10)
        f.part(
            blob("-62,8! -110,36 -162,74! -90,56 -28,46! -44,28"),
            BRASS,
            gloss("-70,22 -104,40 -132,58", 5),
            depth=5,
            cast=0,
        )
        f.draw(
            eye(
                2, 4, 29, 29, AMBER, 1, -0.12 + 0.12j, 0.26, 0.1, lashes=3, size=0.72, own_brow=True
            ),
            stroke(brow("-26,-28 0,-36 28,-34", 1), 5),
            dimple("-34,46 -22,46 -14,38", 4),
        )
        crown = blob(
            "-46,-46! -62,-102! -30,-78! -22,-104! -8,-84! 6,-122! 20,-84! 38,-100! 40,-74! 74,-92! 54,-38! 6,-52"
        )
        f.part(crown, BRASS, lit=inked(star(5, -72, 14, 2, 0.7), RED, 1.5), depth=7, cast=4)
    return f


DESIGNS = (
    Design(
        "4H",
        "Chickwick",
        "LANTERN CHICK",
        "Afraid of the dark, though it has never seen any.",
        chickwick,
        festival,
        family="cranes",
        faces="left",
    ),
    Design(
        "9H",
        "Origlowmi",
        "LAMPLIGHTER",
        "Made of paper, full of fire, and never folds under pressure.",
        origlowmi,
        festival,
        family="cranes",
        faces="right",
    ),
    Design(
        "QH",
        "Fandanglow",
        "FESTIVAL QUEEN",
        "The fireworks wait until she has finished.",
        fandanglow,
        festival,
        family="cranes",
        faces="left",
    ),
)
