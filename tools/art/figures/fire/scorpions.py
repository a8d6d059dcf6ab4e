"""The scorpion family: cranberry-glass shells, and a sting that never cools."""

from __future__ import annotations

from tools.art.backdrops.fire import dunes
from tools.art.design import Design
from tools.art.figures.fire.parts import embers, gloss
from tools.art.figures.materials import BRASS
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    Figure,
    Material,
    along,
    blob,
    box,
    clip,
    dimple,
    edge,
    eye,
    fill,
    flame,
    glow,
    inked,
    mix,
    mouth,
    oval,
    place,
    poly,
    stroke,
    tube,
    wash,
)

SHELL = Material("#ff6a78", "#d02858", "#c890c0")
OBSIDIAN = Material("#74488a", "#40255c", "#b098c8", "#ff9a4c")
MOLTEN = Material("#ffd23c", "#ff6a1f", "#ffc0a0")
GLASS = Material("#c8fff0", "#3cc8c8", "#a8c8f0", WHITE)
TEAL = ("#0c6a80", "#5cf0d8")
PANES = ("#ff9a2e", "#fff2a0", "#5ce0d0", "#8ef4e4", "#ffd23c", "#ff7a2e")


def tail(f: Figure, spine: str, beads: int, thorns: bool = False) -> None:
    """Glass beads threaded on a molten core, each hotter than the last."""
    f.part(
        tube(" ".join(f"{x},{y},{r * 0.66}" for x, y, r, _ in along(spine, 12))), MOLTEN, depth=0
    )
    for i, (x, y, r, angle) in enumerate(along(spine, beads)):
        heat = (i / beads) ** 1.5
        m = Material(
            mix(SHELL.light, MOLTEN.light, heat),
            mix(SHELL.base, MOLTEN.base, heat),
            mix(SHELL.shade, MOLTEN.shade, heat),
        )
        with f.at(x, y, angle, r / 40):
            if thorns:
                f.part(
                    poly("-20,28 14,76 24,26"),
                    GLASS,
                    fill(poly("-20,28 14,76 4,26"), WHITE, 0.6),
                    depth=0,
                    cast=0,
                )
            bead = blob("-40,-24 -4,-40 34,-40! 44,0 34,40! -4,40 -40,24")
            lip = stroke("28,-46 38,0 28,46", 15, "#ffb12e") + stroke(
                "31,-40 40,0 31,40", 6, "#fff6c8"
            )
            f.part(bead, m, lit=lip, cast=0)
        f.draw(place(gloss("-22,4 -16,-14 0,-22", 9), x, y, 0, r / 40))


def sting(f: Figure) -> None:
    """A drop of molten glass that leaves the origin to the right and hooks down."""
    drop = blob("0,-24 38,-58 98,-58 146,-22 184,28 186,96! 156,50 120,42 70,58 22,42")
    f.behind(glow(84, 0, 120, "#ff7a2e", 0.6))
    fizz = "".join(
        edge(oval(x, y, r), WHITE, 2.5, 0.8)
        for x, y, r in ((112, 14, 8), (52, 28, 6), (134, 4, 4), (150, 26, 4))
    )
    core = (
        glow(76, 0, 62, "#fffbd8")
        + fill(flame(76, 34, 54, 72, 8), "#ff7a2e", 0.85)
        + fill(flame(76, 32, -28, 40, 8), "#fffbd8")
    )
    f.part(
        drop,
        MOLTEN,
        lit=core + fizz + gloss("24,-22 50,-44 92,-46", 11, 0.9) + gloss("146,-6 168,26 178,62", 6),
        cast=0,
    )
    f.part(box(-12, -32, 12, 32, 10), BRASS, cast=0)


def pincer(f: Figure, gape: float = 0, m: Material = SHELL, inlay: str = "") -> None:
    """A claw that points up from a wrist at the origin. Its tips are red hot."""
    heat = glow(14, -160, 92, "#ff9a2e") + glow(14, -160, 58, "#fff2a0")
    with f.at(26, -50, gape):
        f.part(
            blob("-14,-6 10,-36 14,-66 2,-100! 42,-68 48,-22 18,18"),
            m,
            lit=place(heat, 0, 56),
            cast=0,
            depth=9,
        )
    palm = blob(
        "0,10 -44,-12 -60,-66 -42,-126 12,-168! -2,-128 -4,-112! 8,-104! -2,-94! 16,-76 46,-54 40,-8"
    )
    f.part(palm, m, lit=heat + inlay + gloss("-42,-40 -46,-76 -30,-114", 10), cast=6)


def leg(
    f: Figure, hip: str, knee: tuple[float, float], toe: tuple[float, float], r: float, m: Material
) -> None:
    (x, y), (u, v) = knee, toe
    bow = (u - x) * 0.35
    f.part(tube(f"{hip},{r} {x},{y},{r * 0.85}"), m, cast=0)
    shin = tube(f"{x},{y},{r * 1.1} {(x + u) / 2 + bow},{y + (v - y) * 0.42},{r} {u},{v},3")
    shine = gloss(
        f"{x - r * 0.4},{y - 4} {(x + u) / 2 + bow - r * 0.4},{y + (v - y) * 0.36}", r * 0.4, 0.55
    )
    f.part(shin, m, shine, lit=glow(u, v, (v - y) * 0.5, "#ffb12e"), cast=0)


def bauble(x: float, y: float, r: float) -> str:
    """A bubble of blown glass, adrift."""
    ball = wash(oval(0, 0, 30), "#c8fff0b0", "#3cc8c8d0") + edge(oval(0, 0, 30), "#1c7a90", 4)
    return place(
        ball + gloss("-20,0 -15,-14 -2,-21", 7, 1) + stroke("0,23 15,17 23,4", 5, "#fff2a0"),
        x,
        y,
        0,
        r / 30,
    )


def pinchkiln() -> Figure:
    """Stage 1: a round bead, waving, under a sting too big for it."""
    f = Figure()
    for hip, knee, toe in (
        ("290,750", (238, 768), (226, 822)),
        ("320,760", (296, 786), (294, 830)),
    ):
        leg(f, hip, knee, toe, 15, OBSIDIAN)
    tail(f, "490,740,44 584,680,42 620,570,39 590,470,35 536,420,32", 5)
    with f.at(538, 420, 16, 1.08, flip=True):
        sting(f)
    f.part(oval(446, 730, 92, 66, -10), SHELL, stroke("470,660 496,720 480,796", 9, "#ffb12e"))
    for hip, knee, toe in (
        ("490,760", (548, 776), (566, 826)),
        ("450,770", (492, 792), (502, 840)),
        ("410,776", (434, 800), (436, 846)),
    ):
        leg(f, hip, knee, toe, 16, OBSIDIAN)
    f.part(tube("230,716,19 172,706,17 152,668,17"), OBSIDIAN)
    with f.at(154, 676, -20, 0.74):
        pincer(f, 16)
    f.part(tube("420,690,19 476,716,18 470,740,17"), OBSIDIAN, cast=5)
    with f.at(316, 662, -7, 1.06):
        head = blob("-134,20 -104,-66 -10,-106 88,-80 134,10 104,80 0,106 -98,86")
        cheeks = glow(-98, 60, 28, "#ffd070", 0.9) + glow(70, 60, 34, "#ffd070", 0.9)
        chin = fill(oval(-22, 104, 84, 54), "#ffe2b0")
        f.part(
            head,
            SHELL,
            chin,
            cheeks,
            gloss("-96,-46 -70,-74 -36,-88", 13),
            stroke("70,-90 108,-10 96,84", 6, "#ffb12e"),
            depth=16,
        )
        f.draw(
            *(
                inked(oval(x, y, r), "#8ef4e4", 2)
                for x, y, r in ((-44, -48, 6), (-20, -58, 8), (5, -50, 6))
            )
        )
        f.draw(
            eye(-74, 10, 28, 36, TEAL, -1, 0.06 - 0.08j, size=0.88, own_brow=True),
            eye(32, 10, 35, 40, TEAL, 1, -0.06 - 0.08j, size=0.86, own_brow=True),
        )
        fangs = fill(poly("-44,54 -37,74 -28,56") + poly("-16,56 -9,73 -1,54"), WHITE)
        f.draw(mouth("-50,58! -24,62 4,57! -4,82 -24,91 -43,80", (-22, 94, 16), fangs))
    with f.at(480, 730, -128, 0.68):
        pincer(f, 8)
    f.draw(bauble(270, 470, 26), bauble(316, 372, 18), bauble(272, 316, 12), embers((640, 440, 34)))
    return f


def scorchisan() -> Figure:
    """Stage 2: leans back like a trumpeter and blows a flask full of fire."""
    f = Figure()
    leg(f, "400,740", (484, 748), (524, 830), 17, OBSIDIAN.far)
    leg(f, "380,750", (434, 770), (450, 840), 17, OBSIDIAN.far)
    tail(f, "250,736,46 156,736,42 94,670,37 82,590,33 98,540,30", 5)
    with f.at(94, 546, -52, 0.86):
        sting(f)
    for hip, knee, toe in (
        ("240,750", (184, 780), (160, 842)),
        ("280,760", (250, 790), (240, 852)),
        ("340,760", (340, 794), (356, 856)),
    ):
        leg(f, hip, knee, toe, 18, OBSIDIAN)
    for x, y, r in ((246, 722, 50), (290, 716, 58), (342, 708, 64)):
        f.part(
            oval(x, y, r * 0.9, r),
            SHELL,
            edge(oval(x, y, r * 0.9, r), "#ffb12e", 9),
            gloss(
                f"{x - r * 0.6},{y - 6} {x - r * 0.5},{y - r * 0.5} {x - r * 0.2},{y - r * 0.7}", 8
            ),
            cast=0,
        )
    # The far arm props up the pipe.
    f.part(tube("430,560,22 530,584,17"), OBSIDIAN)
    f.part(tube("530,584,21 584,548,18"), OBSIDIAN)
    chest = blob("296,560 350,500 440,520 462,610 432,710 376,760 326,690")
    belly = blob("376,520 450,520 480,640 440,760 382,740 390,640")
    plates = "".join(
        stroke(f"360,{y} 420,{y + 12} 480,{y - 6}", 5, "#d8601c") for y in (580, 620, 660, 698)
    )
    f.part(
        chest,
        SHELL,
        lit=inked(belly, GOLD, 1.5) + clip(belly, glow(420, 610, 90, "#fffbd8"), plates),
        depth=18,
    )
    f.part(
        tube("326,524,20 380,546,24 440,522,16"),
        GLASS,
        stroke("330,526 380,550 436,526", 4, "#1c7a90"),
        cast=6,
    )
    with f.at(384, 424, -14):
        f.fire((-44, -70, 96, 160, -8), (10, -84, 70, 120, 4))
        head = blob(
            "-112,-6 -140,-62! -92,-52! -40,-92 44,-90 102,-46 120,16 110,66 56,100 -30,100 -90,70 -134,46! -108,26!"
        )
        f.part(
            head,
            SHELL,
            glow(-34, 56, 34, "#ffd070", 0.9),
            gloss("-92,-26 -94,10 -80,44", 10),
            stroke("-116,-44 -30,-66 100,-58", 26, "#40255c"),
            depth=15,
        )
        for x, y, r in ((70, -78, 27), (2, -80, 33)):
            f.part(oval(x, y, r), BRASS, cast=5, depth=6)
            f.draw(
                inked(oval(x, y, r * 0.66), "#3cc8c8", 2),
                gloss(f"{x - 12},{y + 8} {x + 8},{y - 14}", 9, 0.9),
            )
        f.draw(
            eye(-10, 0, 38, 39, TEAL, -1, 0.2 + 0.05j, 0.2, 0.2, size=0.7),
            eye(80, -4, 24, 33, TEAL, 1, 0.16, 0.18, 0.16),
        )
        f.draw(*(inked(oval(x, y, r), "#8ef4e4", 2) for x, y, r in ((-66, 0, 7), (-64, 21, 5))))
        fangs = fill(poly("8,48 20,78 32,54") + poly("46,54 55,76 64,54"), WHITE)
        f.draw(
            mouth("-4,52! 44,60 92,52! 72,82 28,84", (44, 96, 19), fangs),
            dimple("-13,60 -7,49 4,45", 5),
        )
    f.part(tube("474,466,8 622,384,8"), BRASS, gloss("470,456 620,384", 4), depth=4, cast=4)
    with f.at(606, 394, 6):
        flask = blob(
            "-14,-4! -22,-44 -84,-96 -108,-170 -70,-240 -4,-258 60,-230 84,-160 60,-90 22,-44 16,-4!"
        )
        f.behind(glow(-10, -150, 190, "#ffd070", 0.7))
        blaze = (
            wash(flame(-6, -72, 124, 160), "#ff4626", "#ff9a2e")
            + fill(flame(-6, -74, -84, 112), "#ffd23c")
            + fill(flame(-6, -76, 46, 64), "#fffbd8")
        )
        f.part(
            flask,
            GLASS,
            lit=glow(0, -30, 130, "#ffb12e")
            + blaze
            + gloss("-88,-150 -78,-204 -36,-236", 15, 0.95)
            + gloss("66,-170 62,-130 44,-98", 7),
            cast=0,
        )
        f.part(box(-24, -14, 26, 8, 9), BRASS, cast=0)
    with f.at(586, 560, -16, 0.9, flip=True):
        pincer(f, -4)
    f.part(tube("322,584,23 346,656,18"), OBSIDIAN)
    f.part(tube("346,656,21 470,684,17"), OBSIDIAN, gloss("356,650 440,668", 6, 0.4), cast=6)
    f.part(
        blob("286,586 310,554 350,560 362,598 322,616 276,622!"),
        SHELL,
        stroke("278,618 324,612 364,594", 11, GOLD),
        gloss("298,586 310,568 332,564", 8),
        cast=5,
    )
    with f.at(462, 684, 92, 0.92, flip=True):
        pincer(f, 16)
    f.draw(bauble(668, 480, 20), bauble(440, 170, 24), bauble(380, 128, 14))
    return f


def stained(x: float, y: float, r: float) -> str:
    """A flame of leaded glass, set into a shell."""
    window = flame(0, 50, 104, 116)
    panes = (
        "-60,0 -10,14 -24,60 -60,60",
        "-10,14 22,6 34,60 -24,60",
        "22,6 60,-10 60,60 34,60",
        "-60,-70 -14,-20 -10,14 -60,0",
        "-14,-20 60,-50 60,-10 22,6 -10,14",
        "-60,-70 60,-70 60,-50 -14,-20",
    )
    glass = "".join(
        inked(poly(spec), colour, 1.8) for spec, colour in zip(panes, PANES, strict=True)
    )
    return place(
        glow(0, 6, 84, "#ffb12e", 0.6)
        + inked(window, INK, 4)
        + clip(window, glass, glow(0, 20, 36, WHITE, 0.6)),
        x,
        y,
        0,
        r / 50,
    )


def glassailant() -> Figure:
    """Stage 3: a knight on guard, one claw levelled, a burning glass blade for a sting."""
    f = Figure()
    leg(f, "330,720", (232, 756), (190, 850), 24, OBSIDIAN.far)
    leg(f, "540,730", (650, 762), (682, 846), 22, OBSIDIAN.far)
    tail(f, "560,716,52 654,600,46 668,450,43 650,300,40 596,196,36", 5)
    with f.at(596, 196, -86):
        f.fire((20, -50, 110, 130, 56), (16, -130, 120, 140, 48), (0, -210, 100, 130, 36))
        blade = blob("-30,-20! -46,-130 -22,-260 -34,-372! 34,-270 50,-140 30,-20!")
        facet = fill(blob("0,-20! 6,-190 -34,-372! 80,-300! 80,-20!"), WHITE, 0.6)
        f.part(blade, GLASS, facet, lit=glow(0, -10, 110, "#ffb12e"), depth=9, cast=0)
        f.part(blob("-66,-52! 0,-30 66,-52! 44,-4 0,10 -44,-4"), BRASS, cast=0)
    for x, y, r in ((520, 716, 66), (456, 716, 76)):
        f.part(oval(x, y, r), OBSIDIAN, cast=0)
    leg(f, "480,750", (560, 778), (584, 866), 26, OBSIDIAN)
    leg(f, "350,750", (312, 786), (296, 870), 26, OBSIDIAN)
    f.part(tube("290,560,36 236,664,28") + tube("236,664,28 176,676,28"), OBSIDIAN)
    f.part(
        blob("256,560 370,500 490,550 470,680 380,790! 296,690"),
        OBSIDIAN,
        lit=stained(360, 660, 50),
    )
    f.part(tube("470,570,38 556,650,30"), OBSIDIAN)
    for x, y, flip in ((282, 556, True), (466, 556, False)):
        with f.at(x, y, flip=flip):
            pauldron = blob("-44,-10 0,-42 50,-34 96,-56! 82,10 50,40 -20,30")
            f.part(pauldron, BRASS, gloss("-16,-14 8,-28 40,-22"))
    with f.at(372, 446, -6, 1.1):
        head = blob("-112,-20 0,-80 112,-20 104,52 50,100 -20,114 -86,76")
        f.part(head, SHELL, fill(oval(-18, 112, 96, 62), "#ffe2b0"), depth=14)
        fangs = fill(poly("-58,60 -46,90 -34,64") + poly("6,64 17,90 30,56"), WHITE)
        f.draw(
            eye(-66, 14, 32, 34, TEAL, -1, -0.14 + 0.14j, 0.24, 0.42, size=0.64, own_brow=True),
            eye(36, 14, 42, 37, TEAL, 1, -0.2 + 0.14j, 0.24, 0.42, size=0.58, own_brow=True),
            mouth("-64,64! -14,70 42,58! 20,92 -16,100 -48,90", (-14, 108, 20), fangs),
        )
        helm = blob(
            "-20,34! -38,0! -104,-22! -106,44! -130,-10 -122,-56! -132,-128! -80,-88!"
            " -46,-102! -10,-152! 28,-102! 76,-86! 140,-130! 122,-50! 136,10 96,82!"
            " 92,-26! 2,0!"
        )
        gem = inked(poly("-14,-104 12,-62 -18,-22 -40,-62"), GLASS.base, 2.5) + fill(
            poly("-14,-104 -18,-22 -40,-62"), GLASS.light
        )
        f.part(helm, OBSIDIAN, edge(helm, GOLD, 15), lit=gem, depth=12, cast=5)
    with f.at(168, 690, -16, 1.5):
        pincer(f, 20)
    with f.at(566, 640, -140, 1.12):
        pincer(f, 14)
    return f


DESIGNS = (
    Design(
        "3H",
        "Pinchkiln",
        "GLASS STINGLET",
        "Tries to look deadly. Blows bubbles instead.",
        pinchkiln,
        dunes,
        family="scorpions",
        faces="left",
    ),
    Design(
        "8H",
        "Scorchisan",
        "DUNE GLASSBLOWER",
        "Bottles the sunset every evening, and signs each one.",
        scorchisan,
        dunes,
        family="scorpions",
        faces="right",
    ),
    Design(
        "JH",
        "Glassailant",
        "MIRAGE KNIGHT",
        "You can see right through him. It will not help.",
        glassailant,
        dunes,
        family="scorpions",
        faces="left",
    ),
)
