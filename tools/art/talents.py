"""Team Battle's badges: one for each talent and for Helping hand, and the three verdict marks.

A badge is shown as small as 28 pixels, to children who cannot read. So each has one fat, pale
symbol on a dark disc, and no two symbols share an outline. All are drawn about the origin.
"""

from __future__ import annotations

from collections.abc import Callable

from PIL import Image

from tools.art.elements import ELECTRIC, FIRE, GRASS, JOKER, WATER, Element
from tools.art.kit import (
    GOLD,
    INK,
    NIGHT,
    PAPER,
    WHITE,
    Shape,
    blob,
    box,
    clip,
    fill,
    flame,
    fuse,
    glow,
    inked,
    leaf,
    mix,
    oval,
    place,
    poly,
    ribs,
    star,
    stroke,
    tube,
    wash,
)
from tools.art.render import render, save

BADGE_SIZE, MARK_SIZE = 192, 128
HALF = 64  # of the square that everything is drawn on
DISC = oval(0, 0, 55)

Paint = tuple[str, str, str]  # light, base, shadow
YELLOW = ("#fff6b8", GOLD, "#ee9420")
CREAM = (WHITE, "#ffefcf", "#eab894")
STEEL = (WHITE, "#d9e4fb", "#93a0dc")
RED = ("#ff9a7c", "#ff4f4a", "#c92a4a")
CORAL = ("#ffb49c", "#ff8070", "#e8485a")
PINK = ("#ffdbe8", "#ff8fb8", "#e55a9a")
BLUE = ("#e6fbff", "#8fe0ff", "#4aa8f0")
GREEN = ("#c4f57a", "#4ccb5a", "#23964a")
ORANGE = ("#ffd27a", "#ff9a3c", "#e8622a")


def solid(shape: Shape, paint: Paint, *marks: str, line: float = 3.5) -> str:
    """An outlined, cel-shaded shape, with `marks` clipped to it."""
    light, base, shadow = paint
    body = fill(shape, shadow) + wash(shape.at(-3, -4), light, base, base)
    return inked(shape, INK, line) + clip(shape, body, *marks)


def both(half: Shape) -> Shape:
    return half + half.mirror()


def plus(x: float, y: float, arm: float) -> Shape:
    bar = box(-arm, -arm * 0.36, arm, arm * 0.36, arm * 0.16)
    return (bar + bar.at(0, 0, 90)).at(x, y)


def hothead() -> str:
    glare = both(blob("4,19! 25,8! 22,22 12,25"))
    pout = tube("-9,37,2.5 0,33,3 9,37,2.5")
    hair = solid(flame(0, 4, 66, 54), YELLOW)
    return hair + solid(
        oval(0, 19, 34, 29), CREAM, glow(0, -8, 36, RED[1]), fill(glare + pout, INK)
    )


def sting() -> str:
    joints = ((10, 39, 11), (-11, 34, 12), (-27, 18, 12), (-32, -3, 12), (-23, -22, 12))
    barb = blob("-14,-30 4,-44 28,-36 41,-14 36,16! 25,-8! 4,-8")
    return "".join(solid(oval(*joint), ORANGE) for joint in joints) + solid(barb, CREAM)


def lantern() -> str:
    beams = fuse(*(poly("33,-3 50,-7 50,7 33,3").at(0, 0, a) for a in (-8, 26)))
    return (
        fill(both(beams).at(0, 5), YELLOW[0])
        + solid(tube("-10,-30,3 -9,-44,3 9,-44,3 10,-30,3"), ORANGE, line=3)
        + solid(poly("-24,-16 24,-16 18,34 -18,34"), YELLOW, fill(leaf(0, 27, 22, 38), WHITE))
        + solid(poly("-10,-34 10,-34 30,-16 -30,-16") + box(-23, 33, 23, 43, 4), ORANGE)
    )


def forge() -> str:
    anvil = blob(
        "-50,-8! 42,-8! 42,8! 22,13 18,24 31,33! 31,41! -25,41! -25,33! -11,24 -15,14! -36,8"
    )
    return solid(anvil, STEEL, fill(box(-50, -8, 42, -2), WHITE)) + solid(plus(4, -32, 16), YELLOW)


def shell() -> str:
    coil = "37,26,3 26,-8,3.5 0,-21,3.5 -22,-2,3.5 -9,20,3.5 10,11,3.2 1,-2,3"
    house = oval(-3, -1, 41, 39) + blob("0,38! 20,4! 42,8 46,26 36,38!")
    return solid(house, CREAM, fill(tube(coil), "#8a3a3c"))


def mimic() -> str:
    card = box(-22, -31, 22, 31, 6)
    arrow = poly("0,-24 18,-1 7,-1 7,22 -7,22 -7,-1 -18,-1")
    return place(solid(card, PINK), -17, -8, -14) + place(
        solid(card, CREAM, fill(arrow, "#c22a86")), 15, 8, 8, 1.08
    )


def armour() -> str:
    shield = blob("0,-44! 18,-35 37,-33! 35,4 22,30 0,48! -22,30 -35,4 -37,-33! -18,-35")
    inner = shield.at(0, 0, 0, 0.66)
    return solid(
        shield, STEEL, fill(inner, "#6f9cf0"), clip(inner, fill(box(0, -50, 50, 50), "#4668cf"))
    )


def pride() -> str:
    tips = oval(-39, -20, 7) + oval(0, -37, 7.5) + oval(39, -20, 7)
    crown = poly("-31,32 -40,-20 -17,0 0,-36 17,0 40,-20 31,32") + tips
    return solid(
        crown, YELLOW, fill(box(-40, 21, 40, 34), YELLOW[2]), fill(oval(0, 7, 7, 8), RED[2])
    )


def short_circuit() -> str:
    return solid(
        poly("-4,-48 27,-48 11,-23 27,-23 13,8 39,8 0,50 -39,8 -14,8 -7,-6 -24,-6"), YELLOW
    )


def run_up() -> str:
    shoe = blob("-26,-34! -10,-27 5,-38! 15,-10 38,1 46,18! -27,18!")
    laces = tube("4,-6,2.5 13,-13,2.5") + tube("14,1,2.5 22,-7,2.5")
    dashes = tube("-50,-10,2 -35,-10,4") + tube("-53,4,2 -37,4,4") + tube("-48,18,2 -38,18,3.5")
    whole = solid(shoe, CREAM, fill(laces, RED[2])) + solid(box(-29, 15, 48, 28, 6), ORANGE)
    return place(fill(dashes, GOLD) + whole, 0, 3, -14)


def long_neck() -> str:
    horns = tube("-11,-30,3 -15,-45,4.5") + tube("0,-32,3 0,-47,4.5")
    head = blob("-19,-26 -4,-37 14,-31 36,-22 36,-8 16,-7 -10,-9")
    neck = tube("-7,-18,11 -10,20,12 -14,70,18")
    spots = fuse(oval(-15, 2, 7), oval(-2, 19, 7), oval(-20, 31, 8), oval(-4, 46, 7))
    marks = fill(spots, "#b5541c") + fill(oval(5, -23, 4.5), INK) + fill(oval(37, -14, 11), PAPER)
    giraffe = solid(horns, ORANGE) + solid(neck + head + leaf(-14, -22, 14, 24, -80), YELLOW, marks)
    return clip(DISC + box(-60, -60, 60, 0), giraffe)


def lure() -> str:
    bend = blob("-37,-34! -14,-34! -14,6 0,19 14,6 14,-34! 37,-34! 37,8 25,33 0,42 -25,33 -37,8")
    tips = inked(box(-44, -44, 44, -15), WHITE, 2.5)
    return place(solid(bend, CORAL, tips), 0, 0, 35)


def crew() -> str:
    face = fill(both(oval(14, 12, 6.5, 8)), INK) + stroke("-11,29 0,34 11,29", 7)
    drop = solid(WATER.glyph, BLUE, face, line=5)
    return place(drop, -22, -5, -10, 0.66) + place(drop, 20, 5, 10, 0.72)


def regrow() -> str:
    healing = plus(0, 6, 17)
    return solid(FIRE.pip.at(0, 5, 0, 1.8), PINK, inked(healing, WHITE, 3, "#b82a6c"))


def plunder() -> str:
    sack = blob(
        "-10,-18! -22,-42! -8,-38 0,-45! 8,-38 22,-42! 10,-18! 33,6 34,35 0,44 -34,35 -33,6"
    )
    prize = fill(star(0, 16, 21, 5, 0.5), "#8a3a1c")
    return solid(sack, YELLOW, prize) + solid(box(-15, -23, 15, -15, 4), RED, line=3)


def duel() -> str:
    twist = ribs("0,18,9 0,-40,6", 4, 3, STEEL[2])
    tusk = solid(poly("-8,22 -8,-36 0,-55 8,-36 8,22"), STEEL, twist)
    hilt = solid(tube("-14,24,4.5 14,24,4.5") + tube("0,26,4.5 0,45,5.5"), YELLOW)
    return place(tusk + hilt, 0, 0, -43) + place(tusk + hilt, 0, 0, 43)


def helping_hand() -> str:
    fingers = ("-13,6,7 -19,-32,6.5", "-1,0,7 -2,-41,6.5", "11,2,7 15,-36,6.5", "20,12,7 31,-21,6")
    hand = fuse(*map(tube, fingers), tube("-12,28,10 -38,5,7"), oval(3, 18, 26, 27))
    return solid(hand, CREAM, fill(plus(3, 18, 15), JOKER.base))


BADGES: dict[Element, tuple[Callable[[], str], ...]] = {
    FIRE: (hothead, sting, lantern, forge),
    GRASS: (shell, mimic, armour, pride),
    ELECTRIC: (short_circuit, run_up, long_neck, lure),
    WATER: (crew, regrow, plunder, duel),
}


def badge(symbol: str, element: Element) -> str:
    """The symbol on a dark disc, ringed in its family's colour."""
    deep = "#5a4690" if element is ELECTRIC else element.dark  # dark yellow is mud
    rim = oval(0, 0, 61)
    ring = inked(rim, INK, 2.5) + wash(rim, element.light, element.base)
    return ring + wash(DISC, deep, mix(deep, NIGHT, 0.5)) + symbol


def marks() -> dict[str, str]:
    """A ticked disc, a square with an equals sign, and a bare cross."""
    tick = tube("-29,3,10 -9,24,10") + tube("-9,24,10 30,-22,10")
    equals = box(-31, -27, 31, -8, 6) + box(-31, 8, 31, 27, 6)
    return {
        "win": solid(oval(0, 0, 56), GREEN, inked(tick, WHITE, 4, "#17602f"), line=6),
        "tie": solid(box(-50, -50, 50, 50, 13), YELLOW, fill(equals, INK), line=6),
        "lose": solid(tube("-36,-36,19 36,36,19") + tube("36,-36,19 -36,36,19"), RED, line=6),
    }


def picture(svg: str, size: int) -> Image.Image:
    return render(svg, (-HALF, -HALF, 2 * HALF, 2 * HALF), size / (2 * HALF))


def draw_talents() -> None:
    badges = {
        symbol.__name__: badge(symbol(), element)
        for element, symbols in BADGES.items()
        for symbol in symbols
    }
    badges["helping-hand"] = badge(helping_hand(), JOKER)
    for name, svg in badges.items():
        save(picture(svg, BADGE_SIZE), f"talents/{name}", 95)
    for name, svg in marks().items():
        save(picture(svg, MARK_SIZE), f"icons/{name}", 95)
