"""Aurelia, the Champion."""

from __future__ import annotations

from tools.art.elements import ELECTRIC, FIRE, GRASS, WATER
from tools.art.figures.cast.parts import (
    LINEN,
    blush,
    cuff,
    dots,
    lines,
    neck,
    smile,
)
from tools.art.figures.materials import BRASS
from tools.art.figures.people import hands
from tools.art.kit import (
    GOLD,
    PAPER,
    WHITE,
    Figure,
    Gape,
    Material,
    along,
    blob,
    box,
    brow,
    eye,
    fill,
    fuse,
    glow,
    inked,
    leaf,
    oval,
    place,
    poly,
    star,
    stroke,
    tube,
    turn,
    twinkle,
)

SKIN = Material("#a86844", "#80482c", "#cca0b4", "#ffd070")
HAIR = Material(WHITE, "#d4d0ec", "#bcb0dc")
CLOAK = Material("#b02c58", "#68143c", "#b890c0", "#ffc870")
SUN = Material("#fff8d0", "#ffd460", "#f0c090")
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
        place(stroke("0,-90 0,-160 0,-214", 7, WHITE, 0.7), 0, 0, angle)
        for angle in range(0, 360, 15)
    )
    f.part(oval(0, 0, 212), SUN, *spokes, glow(0, 0, 220, "#f08030", 0.8), depth=0, cast=0)
    for element, angle in ((FIRE, -170), (GRASS, -126), (ELECTRIC, -54), (WATER, -10)):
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


def _head(f: Figure) -> None:
    f.part(
        blob("0,-128 84,-100 116,-10 122,100 100,190 -100,190 -122,100 -116,-10 -84,-100"), HAIR.far
    )
    neck(f, 0, 96, 26, SKIN)
    f.part(
        blob("-38,146! 0,156 38,146! 50,190! 0,210 -50,190!"),
        BRASS,
        lines(3, ENGRAVING, "-44,164 0,176 44,164", "-48,180 0,194 48,180"),
        cast=4,
        depth=6,
    )
    for side in (-1, 1):
        braid = f"{92 * side},0,24 {104 * side},110,25 {92 * side},210,22 {84 * side},290,15"
        for x, y, r, angle in reversed(along(braid, 9)):
            f.part(
                oval(x, y, r * 1.06, r * 0.94, angle),
                HAIR,
                stroke(f"{x - r * 0.7},{y - 8} {x},{y + 6} {x + r * 0.7},{y - 8}", 3.5, STRAND),
                cast=3,
                depth=6,
                line=2.4,
            )
        f.part(box(-18, 0, 18, 22, 6).at(84 * side, 284), BRASS, cast=3, depth=4)
        f.part(leaf(84 * side, 306, 34, 52, 180), HAIR, cast=3, depth=5)
    f.part(
        blob("0,-100 64,-76 82,-10 78,50 44,106 0,128 -44,106 -78,50 -82,-10 -64,-76"),
        SKIN,
        blush(-50, 50, 48, 28, "#e8583c"),
        depth=9,
    )
    gold = ("#a85c0c", "#ffe060")
    lips = fill(blob("-28,80! -10,74 0,77! 10,74 28,80! 16,96 0,100 -16,96"), "#8c2444") + stroke(
        "-9,92 0,94 9,92", 3.5, "#e08898"
    )
    f.draw(
        *(
            eye(38 * side, 8, 26, 25, gold, side, 0j, 0.2, 0.08, 2, 0.72, own_brow=True)
            for side in (-1, 1)
        ),
        *(
            stroke(brow(f"{14 * side},-24 {44 * side},-35 {70 * side},-24", side), 8, HAIR.base)
            for side in (-1, 1)
        ),
        lines(4, "#48202c", "-13,52 0,59 13,52"),
        stroke("-2,16 -3,32 -2,46", 5, "#d8986c"),
        dots(GOLD, "-56,42,2.8 -46,47,2.8 -64,35,2.8 56,42,2.8 46,47,2.8 64,35,2.8"),
        smile("-32,78 0,86 32,78", Gape(0, 88, 54, 34), lips),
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
        "-88,-74! -108,-150! -66,-122! -54,-178! -26,-134! 0,-214! 26,-134! 54,-178! 66,-122! 108,-150! 88,-74! 44,-90 0,-70! -44,-90"
    )
    f.part(
        crown, BRASS, stroke("-94,-94 -44,-108 0,-96 44,-108 94,-94", 4, ENGRAVING), cast=5, depth=8
    )
    f.part(
        poly("0,-146 17,-116 0,-86 -17,-116"), CLOAK, lit=dots(WHITE, "-4,-122,4"), cast=2, depth=4
    )


def _cup(f: Figure) -> None:
    f.draw(glow(0, -120, 110, "#fff0a0", 0.8))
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
    with f.at(400, 340):
        _halo(f)
    f.part(
        blob("400,520 220,570 130,720 70,910! 730,910! 670,720 580,570"),
        CLOAK,
        lines(6, "#400c30", "190,690 150,800 130,910", "610,690 650,800 670,910"),
        depth=26,
    )
    f.part(blob("400,540 310,570 310,740 290,910! 510,910! 490,740 490,570"), LINEN, depth=14)
    for flip in (False, True):
        with f.at(400, 0, flip=flip):
            f.part(
                blob("100,600! 170,620 216,760 222,850 190,910! 110,910! 96,800"),
                LINEN,
                stroke("150,700 164,770 150,810", 5, "#c8acc4"),
                depth=16,
            )
            for x, y, tall, angle in (
                (130, 640, 140, 122),
                (120, 604, 160, 104),
                (100, 580, 180, 84),
            ):
                with f.at(x, y, angle):
                    f.part(
                        leaf(0, 0, 74, tall),
                        BRASS,
                        stroke(f"0,-20 0,{-tall / 2} 0,{20 - tall}", 4, ENGRAVING),
                        cast=6,
                        depth=9,
                    )
            f.part(
                oval(124, 592, 25),
                BRASS,
                inked(oval(124, 592, 14), CLOAK.light, 2),
                cast=4,
                depth=5,
            )
    with f.at(400, 346, 0, 1.12):
        _head(f)
    with f.at(400, 822):
        _cup(f)
    for flip in (False, True):
        with f.at(400, 0, flip=flip):
            with f.at(-128, 862, 2, 0.95):
                hands.cupped(f, SKIN)
            cuff(f, -138, 860, 6, 38, BRASS)
    return f
