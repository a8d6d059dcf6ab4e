"""The Rookie CPU's face."""

from __future__ import annotations

from tools.art.elements import FIRE, GRASS, WATER
from tools.art.figures.cast.parts import (
    LINEN,
    blush,
    button_nose,
    dots,
    ear,
    limb,
    lines,
    neck,
)
from tools.art.figures.materials import BRASS
from tools.art.figures.people import hands
from tools.art.figures.players.parts import card
from tools.art.kit import (
    GOLD,
    PAPER,
    WHITE,
    Figure,
    Material,
    blob,
    box,
    brow,
    eye,
    fill,
    fuse,
    inked,
    mouth,
    oval,
    puff,
    star,
    stroke,
    tube,
)

SKIN = Material("#b87848", "#945430", "#d0a4b0", "#ffd8a0")
HAIR = Material("#54385c", "#34203f", "#b8a0c8")
LIME = Material("#b0f45c", "#54c434", "#a0b8b8", "#f4ffd0")
SKY = Material("#8cdcff", "#38a0ec", "#a8b0e0")


def _head(f: Figure) -> None:
    f.part(puff(oval(0, -16, 108, 70), 28), HAIR)
    for x in (-104, 104):
        ear(f, x, 36, SKIN)
    f.part(
        blob("0,-92 -80,-62 -98,10 -96,64 -54,106 0,116 54,106 96,64 98,10 80,-62"),
        SKIN,
        blush(-64, 66, 62, 36),
        depth=10,
    )
    cocoa = ("#6c3010", "#ffb850")
    f.draw(
        *(
            eye(44 * side, 16, 32, 36, cocoa, side, 0.04 - 0.04j, size=0.84, own_brow=True)
            for side in (-1, 1)
        ),
        *(
            stroke(brow(f"{22 * side},-36 {46 * side},-40 {70 * side},-29", side), 8)
            for side in (-1, 1)
        ),
        button_nose(-1, 54, SKIN),
        mouth(
            "-36,70! 0,75 36,70! 24,94 0,103 -24,94", (0, 110, 18), fill(oval(0, 69, 42, 14), WHITE)
        ),
    )
    with f.at(0, -10, 6):
        f.part(tube("0,-150,6 0,-206,6"), BRASS, depth=0)
        for angle, blade in ((80, SKY), (-100, Material("#ff9c7c", "#ff5c64", "#dca0b8"))):
            f.part(blob("0,0! -20,-70 0,-112 20,-70").at(0, -206, angle), blade, depth=6, cast=0)
        f.part(oval(0, -208, 13), BRASS, cast=2)
        panels = inked(blob("0,-164! -44,-120 -52,-40! 52,-40! 44,-120"), PAPER, 2) + inked(
            star(0, -104, 26, 5, 0.5), GOLD, 2
        )
        f.part(blob("-112,-38! -96,-114 0,-162 96,-114 112,-38! 0,-62"), LIME, panels, cast=5)
        f.part(tube("-110,-38,11 -60,-55,12 0,-61,12 60,-55,12 110,-38,11"), SKY, cast=6, depth=6)


def rookie() -> Figure:
    """The rule book in one hand, and more cards than the other can hold."""
    f = Figure()
    stripes = fill(fuse(*(box(200, y, 600, y + 26) for y in range(716, 900, 54))), PAPER)
    f.part(
        limb("330,716,28 240,800,26 196,764,22") + limb("470,716,28 566,780,26 612,722,22"),
        SKIN,
        depth=11,
    )
    f.part(
        blob(
            "400,644 320,662 258,740! 306,780! 312,770! 302,910! 498,910! 488,770! 498,776! 544,728! 480,662"
        ),
        LIME,
        stripes,
        depth=16,
    )
    neck(f, 400, 580, 26, SKIN)
    f.part(tube("358,656,10 400,684,11 442,656,10"), SKY, cast=4)
    with f.at(420, 800, 8):  # a name sticker, put on crooked
        f.part(
            box(-48, -32, 48, 32, 9),
            LINEN,
            fill(box(-50, -34, 50, -12), "#ff5c64"),
            stroke("-32,14 -22,0 -16,16 -4,2 4,16 18,4 32,12", 5),
            cast=3,
            depth=0,
        )
    with f.at(400, 486, -6, 1.3):
        _head(f)
    with f.at(146, 676, -14):
        for x, tab in ((-34, "#ff7c9c"), (0, GOLD), (34, LIME.light)):
            f.part(
                box(x - 11, -128 - x / 5, x + 11, -80, 4),
                Material(tab, tab, WHITE),
                depth=0,
                cast=0,
                line=2.4,
            )
        f.part(box(-62, -98, 76, 76, 8), LINEN, depth=0, cast=3)
        query = stroke("-20,-40 -12,-62 14,-64 22,-42 2,-22 0,-4", 17, PAPER) + dots(
            PAPER, "0,16,8"
        )
        f.part(
            box(-72, -90, 66, 86, 10),
            SKY,
            fill(box(-72, -90, -52, 86), "#2878c8"),
            query,
            cast=0,
            depth=9,
        )
    with f.at(200, 768, 38, 0.8, True):
        hands.resting(f, SKIN)
    for angle, element in ((-14, GRASS), (16, None), (46, WATER)):
        card(f, 636, 660, angle, element)
    with f.at(638, 672, -58, 0.82):
        hands.gripping(f, SKIN)
    card(f, 690, 470, 24, FIRE)
    f.draw(lines(6, PAPER, "646,512 654,498 658,482", "680,522 688,508 692,496"))
    return f
