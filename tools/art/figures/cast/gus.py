"""Gus, the lighthouse keeper."""

from __future__ import annotations

from tools.art.figures.cast.parts import (
    LINEN,
    WOOD,
    blush,
    crease,
    cuff,
    dots,
    ear,
    limb,
    lines,
    round_nose,
    smile,
)
from tools.art.figures.materials import BRASS
from tools.art.figures.people import hands
from tools.art.kit import (
    INK,
    PAPER,
    WHITE,
    Figure,
    Gape,
    Material,
    blob,
    box,
    brow,
    eye,
    fill,
    flame,
    glow,
    inked,
    oval,
    stroke,
    tube,
    tuft,
)

SKIN = Material("#f8c4a0", "#e49878", "#e0a8b0")
HAIR = Material("#f4f4fc", "#bcc0d8", "#b8b0d8")
WOOL = Material("#4c90b0", "#285880", "#a0a4cc", "#ffe9b0")
RED = Material("#ff6450", "#d0302c", "#d090a8")
KNIT, STRAND = "#8cc4dc", "#9090b8"


def _gull(f: Figure) -> None:
    f.part(
        blob("44,-94! 80,-90 92,-76! 44,-72!"), BRASS, dots(RED.base, "76,-78,4"), depth=0, line=2.4
    )
    f.part(
        blob("-96,-58! -40,-52 -4,-62 2,-100 30,-114 54,-92 52,-56 50,-16 10,4 -46,-8"),
        LINEN,
        dots(INK, "32,-90,5"),
        stroke("20,-100 32,-97 44,-96", 4),
        depth=10,
        cast=5,
    )
    f.part(
        blob("-88,-40! -30,-50 14,-44 16,-20 -26,-12"),
        HAIR,
        fill(box(-100, -60, -56, 0), WOOL.base),
        depth=5,
        cast=3,
    )


def _head(f: Figure) -> None:
    for x in (-104, 104):
        ear(f, x, 14, SKIN, 1.1)
    stubble = fill(oval(4, 124, 110, 56), "#a8a0c0", 0.45) + dots(
        "#8c7890", "-50,116,2 -34,130,2 -12,138,2 14,138,2 38,130,2 58,116,2"
    )
    f.part(
        blob("0,-96 78,-78 98,-10 106,70 84,130 0,150 -84,130 -106,70 -98,-10 -78,-78"),
        SKIN,
        blush(-64, 68, 40, 36),
        stubble,
        depth=12,
    )
    for flip in (False, True):
        with f.at(0, 0, flip=flip):
            f.part(
                tuft(blob("84,-50 104,-40 112,30 126,90 96,110 84,50"), 28, 8 + 10j),
                HAIR,
                cast=3,
                depth=6,
            )
    grey = ("#285880", "#8cd8f0")
    f.draw(
        eye(-38, 4, 24, 24, grey, -1, 0.16, 0.2, 0.06, own_brow=True),
        eye(46, 4, 24, 25, grey, 1, 0.1, 0.08, 0.06, own_brow=True),
        lines(3.5, crease(SKIN), "-62,32 -42,36 -24,31", "32,31 50,36 68,32"),
        smile("-18,114 6,120 30,112", Gape(6, 118, 62, 44)),
    )
    walrus = blob(
        "6,48 56,54 84,84 90,116! 62,100! 52,108! 34,94! 22,102! 6,90! -10,102! -22,94! -40,108! -50,100! -78,116! -72,84 -44,54"
    )
    f.part(
        walrus, HAIR, lines(4, STRAND, "-24,64 -40,78 -48,96", "36,64 52,78 60,96"), cast=4, depth=7
    )
    round_nose(f, 6, 40, 1.15, SKIN, 0.9)
    bands = lines(26, PAPER, "-150,-106 0,-128 150,-106", "-130,-156 0,-176 130,-156")
    f.part(blob("-96,-70! -84,-140 -50,-190 0,-198 50,-190 84,-140 96,-70!"), RED, bands)
    f.part(
        blob("-106,-52! -106,-94! 0,-110 106,-94! 106,-52! 0,-66"),
        RED,
        lines(4, crease(RED), *(f"{x},-112 {x},-80 {x},-50" for x in range(-90, 91, 18))),
        cast=6,
        depth=7,
    )
    for spine in (
        brow("-12,-22,9 -42,-30,13 -76,-26,7", -1),
        brow("22,-28,9 50,-40,13 84,-32,7", 1),
    ):
        f.part(tube(spine), HAIR, cast=3, depth=4, line=2.2)
    with f.at(-2, -190, 0, 0.95):
        _gull(f)


def _lantern(f: Figure) -> None:
    f.behind(glow(0, 170, 130, "#ffe27a", 0.85))
    f.part(tube("-40,84,5 -38,24,5 0,0,5 38,24,5 40,84,5"), BRASS, depth=0)
    light = (
        glow(0, 174, 70, WHITE)
        + inked(flame(0, 210, 44, 76), "#ff9a2e", 0)
        + fill(flame(0, 208, 22, 42), WHITE)
    )
    f.part(
        blob("-44,110! 44,110! 62,170 46,234! -46,234! -62,170"),
        Material("#fff4b0", "#ffd040", WHITE),
        light,
        lines(6, "#b06c20", "-26,104 -38,170 -28,240", "26,104 38,170 28,240"),
        depth=0,
    )
    f.part(blob("-60,116! -40,80 0,62 40,80 60,116!") + box(-14, 48, 14, 70, 6), RED, cast=3)
    f.part(box(-60, 228, 60, 260, 10), RED, cast=0)


def gus() -> Figure:
    """Built like a bollard, under a hat like his lighthouse. The gull is not his."""
    f = Figure()
    f.part(limb("480,650,56 604,640,46 618,490,34"), WOOL, stroke("560,600 576,612 582,634", 5))
    zigzag = " ".join(f"{x},{716 + 20 * (i % 2)}!" for i, x in enumerate(range(150, 600, 26)))
    cables = (
        f"{x - 9},{y} {x},{y + 14}! {x + 9},{y}"
        for x in range(220, 540, 48)
        for y in range(786, 900, 26)
    )
    f.part(
        blob("360,540 220,584 178,720 176,910! 540,910! 540,720 500,584"),
        WOOL,
        stroke(zigzag, 11, PAPER),
        lines(7, PAPER, "150,690 360,698 570,690", "150,756 360,764 570,756"),
        lines(5, KNIT, *cables),
        depth=26,
    )
    f.part(limb("218,646,56 146,780,47"), WOOL, cast=4)
    f.part(
        box(256, 548, 464, 640, 40),
        WOOL,
        lines(4, KNIT, *(f"{x},570 {x},610 {x},644" for x in range(280, 450, 20))),
        cast=7,
    )
    with f.at(356, 428, -3, 1.14):
        _head(f)
    f.part(limb("146,782,47 208,824,36"), WOOL, join=(152, 748, 40), cast=6)
    f.part(box(292, 768, 384, 872, 14), LINEN, fill(box(280, 784, 390, 800), RED.base), cast=6)
    f.part(oval(338, 772, 42, 9), WOOD, depth=0, cast=0)
    with f.at(282, 830, 4, 1.05):
        hands.gripping(f, SKIN)
    cuff(f, 204, 826, 22, 42, WOOL)
    with f.at(696, 392, 0, 0.98):
        _lantern(f)
    with f.at(660, 408, -52, 1.08):
        hands.gripping(f, SKIN)
    cuff(f, 619, 482, -78, 40, WOOL)
    return f
