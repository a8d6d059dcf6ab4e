"""Aurelia, the Champion."""

from __future__ import annotations

from tools.art.elements import ELECTRIC, FIRE, GRASS, WATER
from tools.art.figures.cast.parts import (
    LINEN,
    blush,
    cuff,
    dots,
    limb,
    lines,
    neck,
)
from tools.art.figures.materials import BRASS
from tools.art.figures.people import hands
from tools.art.kit import (
    GOLD,
    PAPER,
    WHITE,
    Figure,
    Material,
    Mood,
    along,
    blob,
    box,
    brow,
    by_mood,
    eye,
    feeling,
    fill,
    fuse,
    glow,
    inked,
    leaf,
    mood,
    mouth,
    oval,
    place,
    poly,
    star,
    stroke,
    tube,
    turn,
    twinkle,
)

SKIN = Material("#b87448", "#905030", "#cca0b4", "#ffd070")
HAIR = Material(WHITE, "#d4d0ec", "#bcb0dc")
CLOAK = Material("#b02c58", "#68143c", "#b890c0", "#ffc870")
DUSK = Material("#481850", "#c03060", WHITE)
STRAND, ENGRAVING = "#a49cd0", "#c9780c"


def _halo(f: Figure) -> None:
    """A sun, set with the sign of every region that she has mastered."""
    f.behind(glow(0, 0, 350, "#ffd860", 0.6))
    rays = (
        poly(f"-26,-220 0,{-330 if k % 2 == 0 else -284} 26,-220").at(0, 0, 15 * k)
        for k in range(-8, 9)
    )
    f.part(fuse(*rays), BRASS, depth=6)
    f.part(oval(0, 0, 244), BRASS, depth=10, cast=0)
    spokes = (
        place(stroke("0,-90 0,-160 0,-214", 6, GOLD, 0.55), 0, 0, angle)
        for angle in range(0, 360, 15)
    )
    f.part(oval(0, 0, 212), DUSK, glow(0, 20, 220, "#ff7048", 0.8), *spokes, depth=0, cast=0)
    for element, angle in ((FIRE, -174), (GRASS, -138), (ELECTRIC, -42), (WATER, -6)):
        at = 230 * turn(angle)
        with f.at(at.real, at.imag):
            f.part(oval(0, 0, 47), BRASS, cast=5, depth=5)
            gem = Material(element.base, element.dark, "#d0c0e0")
            f.part(
                oval(0, 0, 37),
                gem,
                lit=inked(element.glyph.at(0, 0, 0, 0.52), PAPER, 2, element.dark),
                cast=0,
                depth=0,
            )


def _eyes() -> str:
    """Beaten, she lowers her eyes where anyone else would screw them up."""
    gold = ("#a85c0c", "#ffe060")
    with feeling(by_mood(mood(), hurt=Mood.BLINK)):
        return "".join(
            eye(39 * side, 8, 28, 28, gold, side, 0j, 0.15, 0.03, 2, 0.8) for side in (-1, 1)
        )


def _mouth() -> str:
    lips = fill(blob("-28,78! -10,74 0,77! 10,74 28,78! 16,95 0,99 -16,95"), "#a02848") + stroke(
        "-9,92 0,94 9,92", 3.5, "#f098a8"
    )
    glad = mouth(
        "-34,74! 0,79 34,74! 20,97 0,103 -20,97",
        teeth=fill(oval(0, 76, 40, 14), WHITE),
        rim=(5, "#a02848"),
        fixed=True,
    )
    rueful = fill(oval(0, 87, 23, 11), "#a02848") + stroke("-27,92 0,84 27,92", 6)
    return by_mood(lips + stroke("-34,75 0,86 34,75", 6), hurt=rueful, joy=glad)


def _head(f: Figure) -> None:
    f.part(blob("0,-128 84,-100 116,-10 116,90 90,150 -90,150 -116,90 -116,-10 -84,-100"), HAIR.far)
    neck(f, 0, 96, 26, SKIN)
    f.part(
        blob("-38,146! 0,156 38,146! 50,190! 0,210 -50,190!"),
        BRASS,
        lines(3, ENGRAVING, "-44,164 0,176 44,164", "-48,180 0,194 48,180"),
        cast=4,
        depth=6,
    )
    for side in (-1, 1):
        braid = f"{92 * side},0,24 {102 * side},90,25 {96 * side},160,22 {100 * side},216,16"
        for x, y, r, angle in reversed(along(braid, 7)):
            f.part(
                oval(x, y, r * 1.06, r * 0.94, angle),
                HAIR,
                stroke(f"{x - r * 0.7},{y - 8} {x},{y + 6} {x + r * 0.7},{y - 8}", 3.5, STRAND),
                cast=3,
                depth=6,
                line=2.4,
            )
        f.part(box(-18, 0, 18, 22, 6).at(100 * side, 212), BRASS, cast=3, depth=4)
        f.part(leaf(100 * side, 234, 32, 44, 180), HAIR, cast=3, depth=5)
    f.part(
        blob("0,-100 64,-76 85,-10 82,52 46,106 0,126 -46,106 -82,52 -85,-10 -64,-76"),
        SKIN,
        blush(-50, 50, 48, 28, "#e8583c"),
        depth=9,
    )
    f.draw(
        _eyes(),
        *(
            stroke(brow(f"{14 * side},-28 {44 * side},-38 {70 * side},-26", side), 8, HAIR.base)
            for side in (-1, 1)
        ),
        lines(4, "#48202c", "-13,52 0,59 13,52"),
        stroke("-2,16 -3,32 -2,46", 5, "#d8986c"),
        dots(GOLD, "-56,42,2.8 -46,47,2.8 -64,35,2.8 56,42,2.8 46,47,2.8 64,35,2.8"),
        _mouth(),
    )
    f.part(
        blob(
            "-88,24! -106,-44 -70,-112 0,-132 70,-112 106,-44 88,24! 74,-36 40,-62 0,-80! -40,-62 -74,-36"
        ),
        HAIR,
        lines(4, STRAND, "-14,-92 -62,-72 -92,-20", "14,-92 62,-72 92,-20"),
        cast=6,
        depth=8,
    )
    crown = blob(
        "-88,-74! -100,-140! -64,-120! -50,-166! -25,-132! 0,-192! 25,-132! 50,-166! 64,-120! 100,-140! 88,-74! 44,-90 0,-70! -44,-90"
    )
    f.part(
        crown, BRASS, stroke("-94,-94 -44,-108 0,-96 44,-108 94,-94", 4, ENGRAVING), cast=5, depth=8
    )
    f.part(
        poly("0,-146 17,-116 0,-86 -17,-116"), CLOAK, lit=dots(WHITE, "-4,-122,4"), cast=2, depth=4
    )


def _cup(f: Figure) -> None:
    f.draw(glow(0, -110, 110, "#ffb050", 0.6))
    for flip in (False, True):
        with f.at(0, 0, flip=flip):
            f.part(tube("52,-96,7 88,-100,7 90,-64,7 40,-36,6"), BRASS, cast=4, depth=0)
    f.part(
        blob("-64,-116! 64,-116! 54,-54 14,-18! 14,10! 46,34! -46,34! -14,10! -14,-18! -54,-54"),
        BRASS,
        lit=inked(star(0, -72, 26, 5, 0.48), WHITE, 2, ENGRAVING)
        + stroke("-48,-102 -42,-70 -26,-46", 7, WHITE),
        cast=6,
    )
    f.part(box(-72, -126, 72, -108, 9), BRASS, cast=3, depth=4)
    f.draw(twinkle(56, -124, 24))


def champion() -> Figure:
    """Quite still in front of her sun, holding out the cup for whoever can take it."""
    f = Figure()
    with f.at(400, 350, 0, 1.04):
        _halo(f)
    f.part(
        blob("400,540 220,590 130,730 70,910! 730,910! 670,730 580,590"),
        LINEN,
        lines(16, GOLD, "200,600 136,780 96,940", "600,600 664,780 704,940"),
        depth=26,
    )
    f.part(
        blob("400,540 290,580 260,740 220,910! 580,910! 540,740 510,580"), CLOAK, depth=14, cast=0
    )
    for flip in (False, True):
        with f.at(400, 0, flip=flip):
            f.part(limb("150,650,44 218,812,42"), CLOAK, depth=14, cast=4)
            for x, y, tall, angle in (
                (140, 650, 140, 124),
                (130, 618, 160, 106),
                (112, 596, 184, 88),
            ):
                with f.at(x, y, angle):
                    f.part(
                        leaf(0, 0, 74, tall),
                        BRASS,
                        stroke(f"0,-20 0,{-tall / 2} 0,{20 - tall}", 4, ENGRAVING),
                        cast=6,
                        depth=9,
                    )
    with f.at(400, 366, 0, 1.3):
        _head(f)
    with f.at(400, 838, 0, 1.12):
        _cup(f)
    for flip in (False, True):
        with f.at(400, 0, flip=flip):
            f.part(limb("-218,814,42 -176,800,36"), CLOAK, cast=0, join=(-216, 780, 34))
            with f.at(-104, 772, -8, 0.86):
                hands.gripping(f, SKIN)
            cuff(f, -170, 796, -18, 40, BRASS)
    return f
