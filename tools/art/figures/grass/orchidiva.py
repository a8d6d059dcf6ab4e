"""Orchidiva, the eldest of the blossom chameleons."""

from __future__ import annotations

from tools.art.backdrops.grass import canopy
from tools.art.design import Design
from tools.art.figures.grass.chameleon_parts import (
    BELLY,
    BLUSH,
    curl,
    fist,
    limb,
    turret,
)
from tools.art.figures.grass.parts import LEAF, coil, dots, floret, foliage
from tools.art.figures.materials import BRASS
from tools.art.kit import (
    INK,
    WHITE,
    Figure,
    Material,
    blob,
    dimple,
    edge,
    fill,
    glow,
    inked,
    leaf,
    mouth,
    oval,
    ribs,
    stroke,
    tube,
)


def orchid(f: Figure) -> None:
    """The queen's collar: slender sepals behind two ruffled wings, round the origin."""
    sepal = Material("#ffb0e4", "#e858c0", "#d8a8e0")
    for angle, tall in ((-118, 236), (118, 236), (-24, 262), (24, 262), (0, 284)):
        with f.at(0, 0, angle):
            freckles = dots("#8a1888", (-14, -170, 5), (12, -186, 5), (-4, -210, 4), (18, -156, 4))
            f.part(
                leaf(0, 0, 104, tall),
                sepal,
                freckles,
                stroke(f"0,-100 0,-180 0,{20 - tall}", 4, WHITE, 0.6),
                depth=9,
                cast=6,
            )
    for flip in (False, True):
        with f.at(0, 0, 0, 1, flip):
            wing = blob(
                "0,0! 50,-90 104,-150 150,-160 186,-180 250,-190! 244,-140 256,-104 236,-70 238,-30 206,-6 190,30 146,34 100,54"
            )
            veins = (
                stroke(f"40,-10 {x * 0.6},{y * 0.5 - 4} {x},{y}", 5, "#d84cb8", 0.7)
                for x, y in ((150, -136), (224, -164), (224, -96), (206, -36), (166, 12))
            )
            f.part(
                wing,
                Material(WHITE, "#fff0fa", "#e4c4ec"),
                edge(wing, "#ff9ade", 20),
                glow(60, -16, 130, "#ffd24c"),
                *veins,
                dots(
                    "#b8289c",
                    (150, -70, 6),
                    (166, -46, 5),
                    (136, -100, 4),
                    (146, -12, 4),
                    (184, -108, 4),
                ),
                depth=10,
                cast=8,
            )


def gown(f: Figure) -> None:
    """Three tiers of ruffled petals, hung from the waist at the origin."""
    tiers = (
        (Material("#ff8ad8", "#c82ca8", "#cc9cdc"), 286, (210, 150, 195, 165, 180)),
        (Material("#ffd0f0", "#ff8ad4", "#dca8e0"), 206, (210, 149, 190, 169)),
        (Material(WHITE, "#ffe8f6", "#e4c4ec"), 128, (218, 140, 180)),
    )
    for m, drop, angles in tiers:
        for angle in angles:
            tall = drop * (0.96 + abs(angle - 180) / 260)  # longer at the sides, for a level hem
            petal = blob(
                "0,0! -13,-40 -23,-66 -22,-84 -11,-92 0,-101! 11,-92 22,-84 23,-66 13,-40"
            ).at(0, 0, 0, tall / 100)
            veins = (
                stroke(
                    f"0,-20 {u * tall * 0.5},{-tall * 0.6} {u * tall},{-tall * 0.86}",
                    3.2,
                    "#a8209a",
                    0.5,
                )
                for u in (-0.15, 0, 0.15)
            )
            with f.at(0, 0, angle):
                f.part(petal, m, edge(petal, WHITE, 12, 0.55), *veins, depth=8, cast=8, line=2.5)


def sceptre(f: Figure, skin: Material) -> None:
    """A gold orchid on a wand, and the fist that holds it at the origin."""
    f.part(tube("0,-70,7 0,20,7 0,96,5"), BRASS, cast=6)
    f.draw(glow(0, -96, 80, "#fff2a0", 0.9))
    for angle in (-128, 128, 0, -66, 66):
        f.part(leaf(0, -96, 34, 54, angle), BRASS, cast=2, line=2.2, depth=4)
    f.part(oval(0, -94, 15), LEAF, lit=dots(WHITE, (-5, -99, 4)), cast=2, line=2.2)
    fist(f, 0, 0, skin)


def orchidiva() -> Figure:
    """Stage 3: an orchid for a collar, her own tail for a throne, and no wish to blend in."""
    f, skin = Figure(), Material("#d0a0ff", "#8c50e0", "#b49cdc", "#ffd8f4")
    f.behind(glow(450, 280, 320, "#fff0b0", 0.6))
    with f.at(470, 290, 4, 0.9):
        orchid(f)
    curl(f, "430,580,44 " + coil(280, 716, (176, 18), (40, 10), -76, -660), skin, "#ffb0e4", 24)
    for x, y, r in ((128, 640, 36), (190, 566, 28)):
        floret(f, x, y, r, BLUSH)
    limb(f, "500,700,22 516,790,16 520,810,15", skin.far, 60)
    limb(f, "560,680,22 590,764,16 604,782,15", skin, 36)
    f.part(tube("500,432,23 570,510,18") + tube("570,510,18 640,492,16 650,490,20"), skin, depth=9)
    front = "494,370,30 500,450,36 470,540,28"
    f.part(
        blob("414,350 506,350 528,446 492,540 490,590 400,590 412,540 394,440"),
        skin,
        fill(tube(front), BELLY),
        ribs(front, 7, 3.5, "#d8a8a0"),
        depth=16,
    )
    with f.at(450, 520, -20, 0.86):
        gown(f)
    f.part(tube("410,526,9 450,540,10 492,532,9"), BRASS, cast=5)
    f.part(tube("416,434,24 340,474,18"), skin, depth=9, join=(428, 428, 22))
    limb(f, "340,474,18 300,504,16 272,516,15", skin, 150, (348, 470, 14))
    for x, angle in ((420, 236), (506, 126), (440, 200), (486, 160), (464, 180)):
        foliage(f, x, 394, 62, angle)
    with f.at(660, 492, 5):
        sceptre(f, skin)
    with f.at(458, 292, -6, 1.04):
        turret(f, 72, -36, 41, skin, 0.06 + 0.08j, 1, 0.22, 0.06, 3)
        head = blob("-94,10 -92,-50 -56,-96 -6,-88 40,-48 94,-8 130,28 116,68 50,98 -20,100 -74,70")
        chin = fill(blob("-30,72 50,68 140,38! 140,130! -50,120"), BELLY)
        f.part(
            head,
            skin,
            chin,
            glow(116, 14, 70, "#ff8ad8", 0.8),
            glow(-44, 62, 34, "#ff6fb0", 0.9),
            dots("#8cf4e8", (50, -18, 6), (66, -2, 5), (80, 10, 3.5), (-80, 34, 5), (-68, 56, 4)),
            depth=15,
        )
        turret(
            f,
            -18,
            -2,
            58,
            Material("#ffb8ec", "#b070ec", "#c4a8e4"),
            0.16 + 0.1j,
            -1,
            0.22,
            0.12,
            3,
        )
        f.draw(
            mouth("16,58! 66,62 122,44! 92,74 50,80", (62, 90, 20)),
            dimple("8,64 12,55 22,50", 4),
            dots(INK, (106, 18, 3)),
        )
        with f.at(-12, -80, 2):
            crown = blob(
                "-58,6! -80,-62! -44,-34! -36,-84! -16,-42! 0,-112! 16,-42! 36,-84! 44,-34! 80,-62! 58,10! 0,-2"
            )
            f.part(
                crown,
                BRASS,
                lit=inked(leaf(0, -10, 22, 40), "#3cd07c", 2)
                + dots("#d83cb4", (-40, -14, 6), (40, -14, 6)),
                cast=5,
                depth=8,
            )
            for x, y in ((-80, -62), (-36, -84), (0, -112), (36, -84), (80, -62)):
                f.part(oval(x, y, 8), BLUSH, cast=0, line=2)
    return f


DESIGNS = (
    Design(
        "QD",
        "Orchidiva",
        "ORCHID QUEEN",
        "She does not blend in. The jungle changes to match her.",
        orchidiva,
        canopy,
        family="chameleons",
        faces="right",
    ),
)
