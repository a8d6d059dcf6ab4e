"""Osei, the beekeeper."""

from __future__ import annotations

from tools.art.figures.cast.parts import (
    LINEN,
    blush,
    crease,
    cuff,
    dots,
    ear,
    limb,
    lines,
    neck,
    round_nose,
)
from tools.art.figures.people import hands
from tools.art.kit import (
    INK,
    PAPER,
    WHITE,
    Figure,
    Material,
    blob,
    box,
    brow,
    edge,
    eye,
    fill,
    inked,
    mouth,
    oval,
    poly,
    puff,
    star,
    stroke,
    tube,
)

SKIN = Material("#ac6c40", "#844c30", "#c8a0b4", "#ffc870")
HAIR = Material(WHITE, "#e0dcec", "#c4b8dc")
HONEY = Material("#ffd04c", "#f09c14", "#dc9c90")
STRAW = Material("#ffe8a8", "#e8b860", "#d8a898")
VEIL = Material("#fff8e8", "#e4d4d0", "#d8c4e0")
MESH = Material("#40587c", "#5c8c98", WHITE)
WING = Material(WHITE, "#c8ecff", "#d0d0f0")
WEAVE = "#b07830"


def _bee(f: Figure, x: float, y: float, angle: float, size: float, flip: bool = False) -> None:
    with f.at(x, y, angle, size, flip):
        for lean in (-34, 6):
            f.part(oval(0, -26, 12, 21).at(-2, -8, lean), WING, depth=0, cast=0, line=2)
        stripes = lines(11, INK, "-16,-26 -19,0 -16,26", "1,-26 -2,0 1,26")
        f.part(
            oval(0, 0, 30, 22) + poly("-26,-6 -42,2 -26,8"),
            HONEY,
            stripes,
            dots(INK, "17,-4,4"),
            stroke("13,7 19,10 25,6", 3),
            depth=5,
            cast=0,
            line=2,
        )


def _veil(f: Figure) -> None:
    """Drawn back like a pair of curtains, because he trusts his bees."""
    net = lines(
        2.5,
        PAPER,
        *(
            f"{x},-90 {x + lean},60 {x + 2 * lean},210"
            for x in range(-330, 331, 30)
            for lean in (-70, 70)
        ),
        opacity=0.4,
    )
    f.part(blob("-180,-70! 180,-70! 140,80 96,176! -96,176! -140,80"), MESH, net, depth=0, cast=0)
    for flip in (False, True):
        with f.at(0, 0, flip=flip):
            folds = lines(
                4,
                "#c0a4c0",
                "150,-66 150,10 138,76",
                "180,-66 170,20 146,78",
                "140,100 140,140 132,176",
                "148,100 162,136 168,166",
            )
            f.part(
                blob(
                    "112,-72! 204,-72! 190,20 154,88! 180,126 192,164! 152,166 114,186! 118,130 128,88! 128,10"
                ),
                VEIL,
                folds,
                depth=8,
                cast=4,
            )
            f.part(box(120, 78, 162, 98, 9), HONEY, cast=3, depth=4)


def _head(f: Figure) -> None:
    f.part(oval(0, -78, 226, 44), STRAW.far, depth=0)
    _veil(f)
    neck(f, 0, 100, 30, SKIN)
    f.part(tube("-56,168,15 0,192,17 56,168,15"), LINEN, cast=5)
    for x in (-86, 86):
        f.part(puff(oval(x * 0.94, -28, 20, 32), 20), HAIR, depth=5, cast=3)
        ear(f, x * 1.04, 20, SKIN, 1.1)
    f.part(
        blob("0,-104 64,-80 82,-16 84,50 56,112 0,136 -56,112 -84,50 -82,-16 -64,-80"),
        SKIN,
        blush(-52, 56, 48, 28, "#e0583a"),
        depth=10,
    )
    beard = puff(
        blob("-82,52! -58,78 -36,64 4,58 42,64 60,78 82,52! 72,116 36,164 2,186 -34,164 -72,116"),
        24,
        4,
    )
    f.part(
        beard,
        HAIR,
        lines(
            4, "#b0a4cc", "-40,128 -32,142 -20,144", "24,148 36,144 42,130", "-8,156 2,166 12,158"
        ),
        depth=9,
        cast=4,
    )
    amber = ("#8c4810", "#ffc040")
    f.draw(
        *(
            eye(3 + 38 * side, 4, 25, 26, amber, side, 0.14, 0.07, 0, size=0.84, own_brow=True)
            for side in (-1, 1)
        ),
        lines(
            3.4,
            "#40202c",
            "-62,8 -70,6 -78,1",
            "-62,16 -70,18 -77,22",
            "68,8 74,6 81,1",
            "-54,34 -36,38 -20,33",
            "26,33 42,38 60,34",
        ),
        mouth(
            "-30,84! 4,90 38,83! 24,106 4,112 -16,106",
            (4, 120, 16),
            fill(oval(4, 84, 36, 13), WHITE),
            rim=(6, "#8c503c"),
        ),
    )
    round_nose(f, 5, 44, 0.98, SKIN, 0.15)
    for side in (-1, 1):
        f.part(
            tube(brow(f"{3 + 18 * side},-32,6 {3 + 42 * side},-35,8 {3 + 68 * side},-20,4", side)),
            HAIR,
            cast=2,
            depth=0,
            line=2,
        )
    f.part(
        blob("-96,-104! -86,-166 0,-198 86,-166 96,-104!"),
        STRAW,
        lines(3.5, WEAVE, "-92,-156 0,-170 92,-156", "-70,-178 0,-186 70,-178"),
        stroke("-130,-116 0,-134 130,-116", 30, HONEY.base),
    )
    f.part(
        blob("-230,-76! -140,-110 0,-120 140,-110 230,-76! 130,-66 0,-68 -130,-66"),
        STRAW,
        stroke("-200,-80 0,-98 200,-80", 3.5, WEAVE),
        depth=9,
        cast=9,
    )


def _hive(f: Figure) -> None:
    for half, y in ((92, 0), (94, -32), (86, -64), (70, -94), (44, -120)):
        ties = (
            f"{half * u},{y - 18} {half * u * 1.08},{y} {half * u},{y + 18}"
            for u in (-0.65, -0.2, 0.25, 0.68)
        )
        f.part(
            tube(f"{20 - half},{y - 3},20 0,{y + 3},20 {half - 20},{y - 3},20"),
            STRAW,
            lines(3.5, WEAVE, *ties),
            cast=3,
            depth=8,
        )
    f.draw(inked(blob("-24,18! -20,-10 0,-22 20,-10 24,18!"), "#5c2c2c", 2.5))
    f.part(
        blob("-40,-128 0,-144 42,-128 46,-96 34,-84 24,-106 8,-70 -8,-104 -30,-102"),
        HONEY,
        lit=stroke("-26,-124 -10,-132 8,-132", 6, WHITE),
        cast=3,
        depth=5,
    )


def osei() -> Figure:
    """In no hurry under his wide veil: a hive in one arm, and a bee come to rest on his finger."""
    f = Figure()
    comb = "".join(
        edge(
            star(0, 0, 27, 3, 1).at(376 + 47 * i + 23.5 * (j % 2), 790 + 41 * j), "#fff0b0", 4, 0.8
        )
        for i in range(-2, 4)
        for j in range(4)
    )
    f.part(limb("490,610,44 572,786,38") + limb("300,612,44 150,810,40"), HONEY)
    f.part(
        blob("396,520 300,566 280,700 276,910! 520,910! 516,700 494,566"),
        HONEY,
        comb,
        stroke("400,580 402,680 400,760", 5, crease(HONEY)),
        dots(INK, "418,650,7 418,704,7"),
        depth=22,
    )
    with f.at(396, 346, 5, 1.22):
        _head(f)
    with f.at(250, 796, -4, 1.08):
        _hive(f)
    f.part(limb("150,816,38 196,856,30"), HONEY, cast=5)
    with f.at(206, 860, -2, 0.94):
        hands.resting(f, SKIN)
    cuff(f, 198, 856, 24, 35, LINEN)
    f.part(limb("572,788,38 642,718,29"), HONEY, join=(554, 764, 32), cast=0)
    with f.at(652, 702, 22, 0.98):
        hands.pointing(f, SKIN)
    cuff(f, 644, 715, -52, 35, LINEN)
    _bee(f, 692, 534, 8, 1.25, True)
    _bee(f, 140, 626, -18, 0.95)
    _bee(f, 590, 140, 14, 0.95, True)
    return f
