"""Thistlelot, the eldest of the artichoke pangolins."""

from __future__ import annotations

from tools.art.backdrops.grass import thistle_field
from tools.art.design import Design
from tools.art.figures.grass.pangolin_parts import (
    BLOOM,
    CLAW,
    CREAM,
    DUSK,
    FUR,
    PLUM,
    SCALE,
    foot,
    plate,
)
from tools.art.figures.grass.parts import shine
from tools.art.figures.materials import BRASS
from tools.art.kit import (
    WHITE,
    Figure,
    along,
    blob,
    dimple,
    eye,
    fill,
    fuse,
    glow,
    inked,
    leaf,
    mouth,
    oval,
    stroke,
    tube,
    twinkle,
)


def lance(f: Figure) -> None:
    """A lance with a guard of sepals, pointing up from its grip at the origin."""
    f.part(tube("0,-30,13 0,110,12") + leaf(0, 106, 40, 54, 180), BRASS)
    f.part(
        blob("-46,-60! -24,-230 0,-470! 24,-230 46,-60!"),
        CLAW,
        *(stroke(f"-70,{y + 26} 0,{y} 70,{y - 36}", 40, "#d84cb8") for y in (-150, -260, -360)),
        depth=12,
    )
    for lean in (-48, 48, 0):
        plate(f, 0, -30, 84, lean)
    f.draw(twinkle(0, -456, 30))


def heart_shield(f: Figure) -> None:
    """An artichoke's heart, on a field plain enough to read across the table."""
    shield = blob(
        "0,-150! 50,-122 112,-118! 112,0 68,100 0,162! -68,100 -112,0 -112,-118! -50,-122"
    )
    f.part(shield, BRASS, shine("-102,-104 -102,0 -62,92", 8), depth=10)
    sepals = fuse(*(leaf(0, 104, 40, 96, lean) for lean in (-38, 38)))
    f.part(shield.at(0, 0, 0, 0.82), CLAW, inked(sepals, SCALE.base, 2), depth=10, cast=0)
    f.part(
        blob("0,-40! 30,-72 66,-44 52,14 0,70! -52,14 -66,-44 -30,-72"),
        BLOOM,
        lit=shine("-48,-20 -46,-44 -26,-54", 10, 0.85),
        cast=6,
    )


def thistlelot() -> Figure:
    """Stage 3: a knight in full leaf, charging behind his shield, his crest in bloom."""
    f = Figure()
    tail = "60,560,10 96,640,32 170,684,50 290,660,64"
    f.part(tube(tail), DUSK)
    for x, y, r, heading in along(tail, 5):
        plate(f, x, y, r + 84, heading - 90, DUSK)
    for leg, x, y, angle, m in (
        ("320,660,62 270,756,42 196,790,32", 196, 816, 22, FUR.far),
        ("400,670,62 510,724,46 520,810,34", 544, 836, 0, FUR),
    ):
        f.part(tube(leg), m, depth=16)
        with f.at(x, y, angle):
            foot(f, 22, -2)
            f.part(blob("-62,22! -64,-44! -24,-56 12,-44! 22,-20 50,-6 50,22!"), BRASS, cast=4)
    f.part(tube("460,520,44 556,604,33") + tube("556,604,33 622,580,28"), FUR.far)
    with f.at(636, 570, 3, 1.02):
        lance(f)
        f.part(oval(-10, 14, 34, 36), BRASS)
        for y in (38, 16, -6):
            f.part(tube(f"-6,{y},12 22,{y + 2},12"), BRASS, cast=2, line=2.4, depth=4)
    f.part(oval(350, 560, 150, 166, 14), DUSK)
    for x, y, size, angle in (
        (330, 630, 150, 206),
        (300, 570, 164, 232),
        (296, 500, 164, 250),
        (316, 440, 156, 266),
    ):
        plate(f, x, y, size, angle)
    with f.at(408, 612, -8, 1.12):
        heart_shield(f)
    with f.at(392, 326, 4, 1.08, flip=True):
        for lean, tall in ((92, 160), (66, 186), (40, 186), (12, 160)):
            f.part(leaf(6, -96, 62, tall, lean), BLOOM, glow(6, -96, 100, "#7a2a9a"), cast=4)
        head = blob("92,10 62,-60 -20,-78 -84,-44 -108,4 -156,38 -156,68 -108,94 -30,112 58,82")
        jaw = fill(blob("90,76 20,54 -50,50 -110,32 -190,30 -190,130 40,130"), CREAM)
        f.part(head, FUR, jaw, depth=14)
        teeth = fill(blob("-130,50! 0,40! -10,70! -70,82 -130,76!"), WHITE)
        f.draw(
            eye(-4, 8, 41, 39, PLUM, 1, -0.2 + 0.1j, 0.22, 0.4, size=0.62, own_brow=True),
            eye(-88, 0, 18, 29, PLUM, -1, -0.1 + 0.1j, 0.22, 0.34, own_brow=True),
            inked(oval(-152, 44, 18, 15, -20), "#5a3044"),
            fill(oval(-157, 38, 7, 4), WHITE, 0.7),
            mouth("-118,72! -70,72 -12,56! -34,90 -80,96", (-52, 108, 22), teeth),
            dimple("-20,50 -9,54 -4,64", 4),
        )
        helm = blob(
            "-64,6! -84,-24 -116,-34! -76,-96 10,-122 90,-80 116,10 136,84! 52,96! 50,-30! -24,-20"
        )
        f.part(helm, BRASS, lit=shine("-70,-74 -30,-100 14,-106", 10, 0.9), depth=16, cast=5)
        plate(f, 76, -10, 110, 40)
        f.part(oval(76, -10, 19), BLOOM, cast=3)
    return f


DESIGNS = (
    Design(
        "JD",
        "Thistlelot",
        "THISTLE KNIGHT",
        "Wears his heart on his shield, having no sleeves.",
        thistlelot,
        thistle_field,
        family="pangolins",
        faces="right",
    ),
)
