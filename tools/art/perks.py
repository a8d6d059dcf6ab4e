"""The League's arena rules, on square plaques, its badges, on gold hexagons, and its hearts.

Each has one fat, pale symbol, as a talent's badge has. A function is named after its perk's id.
"""

from __future__ import annotations

from collections.abc import Callable

from tools.art.elements import ELECTRIC, FIRE, GRASS, JOKER, WATER, Element
from tools.art.kit import (
    GOLD,
    INK,
    NIGHT,
    WHITE,
    Shape,
    along,
    blob,
    box,
    fill,
    fuse,
    inked,
    mix,
    oval,
    place,
    poly,
    star,
    stroke,
    tube,
    turn,
    wash,
)
from tools.art.render import save
from tools.art.talents import (
    BADGE_SIZE,
    BLUE,
    CORAL,
    CREAM,
    MARK_SIZE,
    ORANGE,
    PINK,
    RED,
    STEEL,
    YELLOW,
    both,
    picture,
    solid,
)

Symbol = Callable[[], str]
PALE_GREEN = ("#f0ffc0", "#a8ec6c", "#4ccb5a")
HEART = FIRE.pip.at(0, 0, 0, 2.2)
ARROW = poly("0,-24 20,0 8,0 8,22 -8,22 -8,0 -20,0")


def arc(x: float, y: float, r: float, start: int, end: int, girth: float) -> Shape:
    """A thick curve round x, y. Angles run clockwise from the right."""
    points = (r * turn(start + (end - start) * i / 8) for i in range(9))
    return tube(" ".join(f"{x + p.real},{y + p.imag},{girth}" for p in points))


def high_noon() -> str:
    eye = blob("-23,0! 0,-14 23,0! 0,14")
    stare = inked(eye, WHITE, 2.5) + fill(oval(0, 0, 9), INK)
    return solid(star(0, 0, 52, 10, 0.62), ORANGE) + solid(oval(0, 0, 31), YELLOW, stare, line=2)


def powder_keg() -> str:
    keg = blob("-22,-24! 22,-24! 32,10 22,44! -22,44! -32,10")
    hoops = fill(box(-40, -12, 40, -5) + box(-40, 26, 40, 33), "#8a3a1c")
    barrel = solid(keg, ORANGE, hoops, fill(star(0, 10, 13, 6, 0.5), "#8a3a1c"))
    wick = solid(tube("0,-24,3 4,-35,3 16,-37,3"), CREAM, line=2.5)
    return place(wick + barrel + solid(star(24, -36, 17, 7, 0.5), YELLOW, line=2.5), -3, 2, 8)


def brambles() -> str:
    stem = "-36,38,8 -26,6,8 2,4,8 26,-6,7 34,-36,6"
    thorn = poly("-12,0 4,-27 12,0")
    thorns = (thorn.at(x, y, a + 180 * i) for i, (x, y, _, a) in enumerate(along(stem, 6)))
    berry = fuse(*(oval(-24 + x, -30 + y, 7) for x, y in ((-6, -4), (6, -4), (0, 6))))
    vine = solid(fuse(*thorns), CREAM) + solid(tube(stem), PALE_GREEN)
    return place(vine + solid(berry, PINK), 0, 0, 0, 0.9)


def wild_woods() -> str:
    fir = poly("0,-46 20,-18 11,-18 28,8 16,8 34,32 -34,32 -16,8 -28,8 -11,-18 -20,-18")
    tree = solid(box(-6, 28, 6, 45), ORANGE) + solid(fir, PALE_GREEN)
    return place(tree, -26, -2, 0, 0.66) + place(tree, 26, -2, 0, 0.66) + tree


def thunderstorm() -> str:
    cloud = oval(-28, -12, 18) + oval(-4, -24, 22) + oval(26, -14, 20) + box(-30, -12, 28, 6)
    return solid(cloud, STEEL) + solid(ELECTRIC.glyph.at(0, 18, 0, 0.62), YELLOW)


def echo() -> str:
    waves = arc(-30, 0, 40, -44, 44, 6.5) + arc(-30, 0, 68, -38, 38, 6.5)
    return solid(star(-26, 0, 23, 5, 0.52), YELLOW) + solid(waves, BLUE)


def whirlpool() -> str:
    points = ((4 + 2.7 * i, turn(-42 * i - 160), 4 + 0.24 * i) for i in range(15))
    coil = " ".join(f"{r * p.real},{r * p.imag},{girth}" for r, p, girth in points)
    return solid(tube(coil) + poly("-18,4 0,-20 18,4").at(36, -21, -34), BLUE)


def pirate_cove() -> str:
    bone = tube("-38,0,5 38,0,5") + both(oval(42, -5, 7) + oval(42, 5, 7))
    face = fill(both(oval(12, -8, 8, 9)) + poly("0,2 4,10 -4,10"), INK)
    teeth = fill(both(box(4, 16, 7, 28)), INK)
    skull = solid(oval(0, -12, 30, 28) + box(-17, 4, 17, 27, 6), CREAM, face, teeth)
    return solid(bone.at(0, 10, 36) + bone.at(0, 10, -36), STEEL) + skull


def uphill() -> str:
    steps = poly("-44,42 -44,22 -16,22 -16,0 12,0 12,-22 44,-22 44,42")
    return solid(steps, CREAM) + solid(ARROW.at(-22, -22, 45), YELLOW)


def whistle() -> str:
    body = oval(14, 10, 29) + box(-46, -19, 14, 1, 3)
    holes = fill(box(-10, -22, 2, -10) + oval(14, 10, 10), "#4668cf")
    return place(solid(oval(36, -18, 9), ORANGE) + solid(body, STEEL, holes), 0, 0, -14)


def fang() -> str:
    tooth = blob("-22,-30! 24,-30! 22,4 6,32 -20,48! -12,16")
    return solid(tooth, CREAM) + solid(box(-28, -42, 30, -24, 8), CORAL)


def megaphone() -> str:
    horn = solid(
        blob("-40,-11! -4,-17 28,-36! 28,36! -4,17 -40,11!"),
        CREAM,
        fill(box(-8, -40, 6, 40), RED[1]),
    )
    grip = solid(tube("-24,8,6 -18,34,6"), ORANGE)
    return place(grip + horn + solid(oval(30, 0, 10, 37), CORAL), 0, 0, -16)


def chain() -> str:
    link = solid(box(-29, -19, 29, 19, 19), STEEL) + inked(box(-14, -4, 14, 4, 4), NIGHT, 3)
    joint = solid(tube("-17,0,6 17,0,6"), YELLOW)
    return place(place(link, -27, 0) + place(link, 27, 0) + joint, 0, 0, -45)


def ladder() -> str:
    rungs = fuse(*(box(-20, y - 4.5, 20, y + 4.5) for y in (-26, 0, 26)))
    return place(solid(rungs, YELLOW) + solid(both(box(15, -45, 26, 45, 5)), CREAM), 0, 0, 12)


def banner() -> str:
    cloth = blob("-26,-36! -4,-40 20,-32 46,-34! 32,-12! 46,10! 20,12 -4,5 -26,9!")
    pole = tube("-28,-40,5 -28,44,5") + oval(-28, -41, 7)
    return solid(cloth, CREAM, fill(star(2, -14, 15, 5, 0.5), RED[1])) + solid(pole, YELLOW)


def slingshot() -> str:
    fork = tube("-28,-36,7 -22,-6,7 0,8,8 22,-6,7 28,-36,7") + tube("0,8,8 0,42,8.5")
    band = solid(tube("-28,-32,3 0,-18,3 28,-32,3"), RED, line=2.5)
    return place(band + solid(fork, YELLOW) + solid(oval(0, -29, 11), STEEL), 0, 0, 14)


def umbrella() -> str:
    cloth = blob("0,-40 34,-26 48,4! 32,-3 16,4! 0,-3 -16,4! -32,-3 -48,4! -34,-26")
    panel = fill(blob("0,-42! 14,-20 16,6! -16,6! -14,-20"), WHITE)
    handle = tube("0,-46,3 0,30,4.5") + arc(-10, 32, 10, 0, 180, 4.5)
    return place(solid(handle, YELLOW) + solid(cloth, BLUE, panel), 0, 2, 14)


def horseshoe() -> str:
    bend = "-24,-34,9 -33,0,10 -22,28,11 0,36,11 22,28,11 33,0,10 24,-34,9"
    nails = fuse(*(oval(x, y, 3) for x, y, _, _ in along(bend, 6)))
    return solid(tube(bend) + both(box(13, -43, 38, -31, 4)), STEEL, fill(nails, INK))


def spyglass() -> str:
    parts = (
        (box(-52, -9, -20, 9, 3), YELLOW),
        (box(-26, -14, 10, 14, 3), CREAM),
        (box(4, -19, 42, 19, 3), YELLOW),
        (oval(43, 0, 9, 21), BLUE),
    )
    return place("".join(solid(*part) for part in parts), 0, 0, -36)


def parachute() -> str:
    cloth = blob("0,-46 32,-35 43,-8! 28,-13 14,-8! 0,-13 -14,-8! -28,-13 -43,-8! -32,-35")
    cords = fuse(*(tube(f"{x},-8,2 {x / 6},26,2") for x in (-40, -14, 14, 40)))
    panel = fill(blob("0,-48! 12,-30 14,-6! -14,-6! -12,-30"), RED[1])
    return fill(cords, WHITE) + solid(cloth, CREAM, panel) + solid(box(-11, 20, 11, 48, 3), YELLOW)


def magnet() -> str:
    """Lure, the talent, is a magnet too; this one hangs upright and lifts a card."""
    bend = blob(
        "-34,0! -34,-16 -22,-39 0,-46 22,-39 34,-16 34,0! 13,0! 13,-14 0,-25 -13,-14 -13,0!"
    )
    card = solid(box(-25, -13, 25, 13, 4), YELLOW, fill(star(0, 0, 10, 5, 0.5), "#8a3a1c"))
    return solid(bend, BLUE, inked(box(-40, -11, 40, 8), WHITE, 2.5)) + place(card, 0, 29, -10)


ARENA_RULES: dict[Element, tuple[Symbol, ...]] = {
    FIRE: (high_noon, powder_keg),
    GRASS: (brambles, wild_woods),
    ELECTRIC: (thunderstorm, echo),
    WATER: (whirlpool, pirate_cove),
    JOKER: (uphill,),
}
BADGES: dict[str, tuple[Symbol, ...]] = {  # by the colour of their enamel
    "#b02c50": (whistle, chain, umbrella),
    "#1c7c78": (fang, banner, slingshot),
    "#2c54b8": (megaphone, ladder, parachute),
    "#7038b8": (horseshoe, spyglass, magnet),
}


def plaque(symbol: str, element: Element) -> str:
    deep = "#5a4690" if element is ELECTRIC else element.dark
    rim = box(-60, -60, 60, 60, 14)
    frame = inked(rim, INK, 2.5) + wash(rim, element.light, element.base)
    face = wash(box(-53, -53, 53, 53, 8), deep, mix(deep, NIGHT, 0.5))
    return frame + face + place(symbol, 0, 0, 0, 0.98)


def hexagon(symbol: str, enamel: str) -> str:
    rim = star(0, 0, 61, 3, 1).mapped(lambda p: complex(p.real * 1.1, p.imag))
    frame = inked(rim, INK, 2.5) + wash(rim, YELLOW[0], GOLD, YELLOW[2])
    face = rim.at(0, 0, 0, 0.87)
    inside = inked(face, INK, 1) + wash(face, enamel, mix(enamel, NIGHT, 0.55))
    return frame + inside + place(symbol, 0, 0, 0, 0.86)


def hearts() -> dict[str, str]:
    """A lost heart is hollow and cracked, so that colour is not the only difference."""
    shine = stroke("-42,-18 -36,-34 -22,-38", 10, WHITE, 0.9)
    crack = fill(poly("2,-28 -12,-6 6,8 -3,36 16,5 -1,-8"), "#8f83bd")
    hollow = inked(HEART.at(0, 0, 0, 0.94), NIGHT, 5, "#8f83bd")
    return {
        "heart": solid(HEART, ("#ff8c94", "#ff3f5c", "#c41e4c"), shine, line=6),
        "heart-lost": inked(HEART, INK, 6) + hollow + crack,
    }


def draw_perks() -> None:
    framed = {s.__name__: plaque(s(), e) for e, symbols in ARENA_RULES.items() for s in symbols}
    framed |= {s.__name__: hexagon(s(), tone) for tone, symbols in BADGES.items() for s in symbols}
    for name, svg in framed.items():
        save(picture(svg, BADGE_SIZE), f"perks/{name}", 92)
    for name, svg in hearts().items():
        save(picture(svg, MARK_SIZE), f"icons/{name}", 95)
