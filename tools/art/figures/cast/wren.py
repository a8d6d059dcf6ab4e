"""Wren, the scout."""

from __future__ import annotations

from tools.art.figures.cast.parts import (
    WOOD,
    blush,
    button_nose,
    crease,
    cuff,
    dots,
    ear,
    limb,
    lines,
    smile,
)
from tools.art.figures.materials import BRASS
from tools.art.figures.people import hands
from tools.art.kit import (
    GOLD,
    INK,
    PAPER,
    WHITE,
    Figure,
    Gape,
    Material,
    blob,
    box,
    brow,
    dimple,
    eye,
    fill,
    inked,
    leaf,
    oval,
    place,
    poly,
    star,
    stroke,
    tube,
)

SKIN = Material("#ffdcb0", "#f0b884", "#e4b0ac")
HAIR = Material("#58486c", "#30243f", "#b0a0c8", "#d0f090")
MOSS = Material("#b0c84c", "#6c9430", "#a8a8b8")
KHAKI = Material("#f8e0a8", "#dcb470", "#d0a8a8")
RUST = Material("#ff9048", "#dc5428", "#d098a8")
TIN = Material("#e0e4f8", "#9098c0", "#b8b0d8")


def _bird(f: Figure) -> None:
    f.part(leaf(-20, -22, 24, 58, -18), WOOD, depth=5)
    f.part(poly("32,-48 58,-40 32,-32"), BRASS, depth=0, line=2)
    f.part(
        oval(0, -24, 32, 26) + oval(18, -42, 21),
        WOOD,
        fill(oval(20, -10, 24, 20), "#ffe8c0"),
        dots(INK, "24,-46,4.5"),
        stroke("-20,-30 -8,-14 8,-26", 4),
        depth=6,
        cast=3,
    )


def _rucksack(f: Figure) -> None:
    f.part(tube("190,-200,6 222,-560,6"), WOOD, depth=0)
    f.part(blob("224,-560! 270,-540 322,-532! 270,-504 218,-486!"), RUST, depth=6)
    for x in (-232, 232):
        f.part(box(x - 46, -130, x + 46, 70, 34), MOSS.far)
        f.part(
            box(x - 50, -138, x + 50, -70, 22), MOSS, inked(oval(x * 1.06, -92, 8), GOLD, 2), cast=5
        )
    f.part(
        blob("-196,-340 0,-362 196,-340 226,-100 214,140 150,184 -150,184 -214,140 -226,-100"),
        MOSS,
        depth=28,
    )
    f.part(
        blob("-206,-340 0,-368 206,-340 214,-236 150,-196 -150,-196 -214,-236"),
        MOSS,
        inked(poly("-40,-262 -12,-316 4,-290 16,-304 42,-262"), PAPER, 2.5),
        depth=14,
    )
    roll = lines(12, PAPER, *(f"{x},-480 {x + 8},-410 {x},-340" for x in (-180, -60, -30, 30, 60)))
    f.part(box(-236, -462, 200, -352, 50), RUST, roll)
    f.part(
        oval(190, -407, 38, 55),
        RUST,
        stroke("190,-407 200,-416 190,-436 170,-410 190,-374 214,-400 206,-446", 6, crease(RUST)),
        cast=0,
        depth=6,
    )
    for x in (-122, 112):
        f.part(box(x - 14, -468, x + 14, -180, 8), WOOD, cast=4, depth=6)
        f.part(
            box(x - 21, -290, x + 21, -250, 8),
            BRASS,
            fill(box(x - 9, -279, x + 9, -261, 3), WOOD.base),
            cast=3,
            depth=4,
        )
    f.part(tube("-220,-300,8 -258,-226,9"), TIN, cast=4)  # a frying pan
    f.part(
        oval(-270, -188, 50),
        TIN,
        inked(oval(-270, -188, 36), "#6c6894", 2),
        stroke("-294,-190 -286,-208 -270,-214", 5, WHITE),
        cast=6,
        depth=6,
    )
    with f.at(-70, -460):
        _bird(f)


def _head(f: Figure) -> None:
    f.part(blob("0,-120 90,-90 116,0 112,70! -112,70! -116,0 -90,-90"), HAIR)
    ear(f, 100, 36, SKIN)
    f.part(
        blob("0,-92 -78,-62 -96,10 -90,62 -50,100 4,112 56,100 92,60 96,0 80,-62"),
        SKIN,
        blush(-58, 64, 60),
        depth=10,
    )
    hazel = ("#4c3418", "#c8a048")
    f.draw(
        *(
            eye(4 + 43 * side, 22, 28, 31, hazel, side, 0.06, 0.07, 0.12, size=0.84, own_brow=True)
            for side in (-1, 1)
        ),
        stroke(brow("-66,-24 -42,-24 -16,-15", -1), 10),
        stroke(brow("24,-15 50,-24 74,-24", 1), 10),
        button_nose(3, 56, SKIN),
        smile("-18,80 6,88 32,76", Gape(6, 86, 54, 34)),
        dimple("28,70 35,74 37,82", 4),
        place(
            inked(box(-18, -7, 18, 7, 6), PAPER, 1.6) + fill(box(-6, -7, 6, 7), "#f0c8a0"),
            -60,
            70,
            22,
        ),
    )
    f.part(
        blob(
            "-102,30! -110,-50 -66,-112 4,-126 72,-108 108,-48 102,20! 84,-40! 34,-42! 28,-60! 20,-42! -84,-38!"
        ),
        HAIR,
        stroke("-70,-60 0,-74 76,-62", 8, "#8c78a8"),
        cast=5,
        depth=8,
    )
    f.part(
        tube("20,-150,6 24,-172,5")
        + blob("-98,-70! -88,-124 0,-156 100,-138 142,-88 104,-66! 0,-90"),
        RUST,
        depth=14,
        cast=5,
    )
    f.part(
        oval(-46, -112, 18), BRASS, fill(star(-46, -112, 13, 4, 0.35), RUST.base), cast=3, depth=4
    )


def wren() -> Figure:
    """Mostly rucksack, and reporting for duty."""
    f = Figure()
    with f.at(400, 672, 4):
        _rucksack(f)
    f.part(
        limb("456,770,32 520,856,27") + box(322, 724, 478, 800, 38) + box(322, 770, 478, 910),
        KHAKI,
        stroke("400,790 401,850 400,910", 4, crease(KHAKI)),
        depth=12,
    )
    for x in (344, 456):
        f.part(box(x - 14, 724, x + 14, 910, 5), WOOD, cast=4, depth=6)
    for angle in (166, 196):
        f.part(leaf(400, 776, 28, 76, angle), RUST, cast=4)
    f.part(blob("344,722! 456,722! 434,762 400,782 366,762"), RUST, cast=4, depth=7)
    f.part(box(386, 768, 414, 792, 7), BRASS, cast=3)
    f.part(limb("330,768,32 196,724,27"), KHAKI, join=(348, 776, 24), cast=6)
    with f.at(402, 602, -3, 1.2):
        _head(f)
    f.part(limb("194,720,24 226,618,20"), SKIN, cast=5)
    with f.at(226, 614, -40, 0.86):
        hands.resting(f, SKIN)
    cuff(f, 196, 712, -72, 31, KHAKI)
    with f.at(460, 846, 4, 0.78, True):
        hands.gripping(f, SKIN)
    cuff(f, 520, 858, 8, 29, KHAKI)
    return f
