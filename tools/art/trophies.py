"""The trophies: a symbol on a medal, whose colour tells which game it is earned in.

A function is named after its trophy's id.
"""

from __future__ import annotations

from tools.art.elements import ELECTRIC, FIRE, GRASS, JOKER, WATER
from tools.art.kit import (
    GOLD,
    INK,
    NIGHT,
    WHITE,
    blob,
    box,
    fill,
    fuse,
    inked,
    leaf,
    mix,
    oval,
    place,
    poly,
    star,
    stroke,
    tube,
    wash,
)
from tools.art.perks import ARROW, HEART, Symbol, arc, slingshot
from tools.art.render import save
from tools.art.talents import (
    BADGE_SIZE,
    BLUE,
    CORAL,
    CREAM,
    GREEN,
    ORANGE,
    PINK,
    RED,
    STEEL,
    YELLOW,
    both,
    duel,
    picture,
    plunder,
    pride,
    solid,
)

TYPES = ((FIRE, ORANGE), (GRASS, GREEN), (WATER, BLUE), (ELECTRIC, YELLOW))
BROWN = "#8a3a1c"


def first_badge() -> str:
    return solid(star(0, 0, 46, 3, 1), YELLOW, inked(star(0, 1, 26, 5, 0.5), WHITE, 3, BROWN))


def full_grown() -> str:
    crown = oval(-24, -6, 21) + oval(24, -6, 21) + oval(0, -24, 25) + oval(0, 0, 20)
    fruit = fill(oval(-22, -4, 6) + oval(3, -26, 6) + oval(23, 0, 6), RED[1])
    return solid(poly("-7,10 7,10 14,46 -14,46"), ORANGE) + solid(crown, GREEN, fruit)


def thief_catcher() -> str:
    return plunder() + solid(tube("-38,-34,6 38,38,6"), RED)


def crowned() -> str:
    return pride()


def old_friends() -> str:
    toes = both(oval(13, -28, 11, 15, 10) + oval(36, -6, 10, 13, 30))
    return solid(toes + blob("0,-4 18,8 29,30 16,41 0,37 -16,41 -29,30 -18,8"), CREAM)


def flawless() -> str:
    return solid(HEART.at(0, 5, 0, 0.82), CORAL) + solid(star(24, -22, 25, 4, 0.3), CREAM, line=2.5)


def well_met() -> str:
    face = fill(both(oval(10, -3, 4, 5)), INK) + stroke("-12,9 0,16 12,9", 7)
    head = oval(0, 0, 28)
    return place(solid(head, ORANGE, face), -21, -15, -12) + place(
        solid(head, CREAM, face), 19, 16, 10
    )


def four_trainers() -> str:
    spots = ((0, -29), (29, 0), (0, 29), (-29, 0))
    symbols = zip(TYPES, spots, strict=True)
    return "".join(solid(e.glyph.at(*at, 0, 0.46), paint, line=3) for (e, paint), at in symbols)


def summit() -> str:
    snow = fill(poly("0,-30 24,6 10,2 2,12 -8,2 -22,8"), WHITE)
    flag = solid(tube("0,-16,2.5 0,-50,2.5") + poly("0,-52 28,-41 0,-30"), YELLOW, line=3)
    return flag + solid(poly("0,-22 20,8 28,2 46,36 -46,36"), BLUE, snow)


def talent_show() -> str:
    stars = ((-29, 22, 21), (29, 22, 21), (0, -14, 36))
    return "".join(solid(star(x, y, r, 5, 0.52), YELLOW) for x, y, r in stars)


def sky_high() -> str:
    hull = solid(
        blob("0,-54! 19,-20 15,24! -15,24! -19,-20"), CREAM, inked(oval(0, -14, 8), BLUE[2], 3)
    )
    fins = solid(both(poly("12,-2 32,18 32,34 12,22")), CORAL)
    return place(solid(leaf(0, 20, 26, 36, 180), YELLOW) + fins + hull, 0, 0, 40)


def below_zero() -> str:
    arm = tube("0,0,5 0,-45,5") + both(tube("0,-24,4 13,-35,4"))
    return solid(fuse(*(arm.at(0, 0, 60 * i) for i in range(6))), BLUE, line=3)


def photo_finish() -> str:
    squares = (
        box(0, 0, 17, 17).at(-27 + 17 * x, -36 + 17 * y)
        for x in range(4)
        for y in range(3)
        if (x + y) % 2
    )
    flag = solid(box(-27, -36, 41, 15), CREAM, fill(fuse(*squares), INK))
    return place(flag + solid(tube("-31,-38,5 -31,44,5"), YELLOW), 2, 2, -10)


def clean_sweep() -> str:
    straws = fill(fuse(*(tube(f"{x / 2},20,1 {x},48,2") for x in (-14, 0, 14))), BROWN)
    brush = solid(blob("-12,2! 12,2! 23,22 28,46! -28,46! -23,22"), YELLOW, straws)
    return place(
        solid(tube("0,-50,5 0,0,5"), CREAM) + brush + solid(box(-16, 0, 16, 11, 4), CORAL), 0, 0, 35
    )


def tactician() -> str:
    knight = blob("-24,30! -16,10 -2,-4! -26,4 -38,-8 -16,-32 -10,-47! 2,-38 26,-18 28,30!")
    return solid(knight, CREAM, fill(oval(-12, -20, 4), INK)) + solid(
        box(-31, 28, 34, 43, 5), YELLOW
    )


def double_war() -> str:
    return duel()


def last_laugh() -> str:
    mask = solid(JOKER.glyph.at(0, -14, 0, 0.9), PINK, fill(JOKER.detail.at(0, -14, 0, 0.9), INK))
    return mask + solid(blob("-27,17! 0,21 27,17! 16,38 0,43 -16,38"), CREAM)


def giant_killer() -> str:
    return slingshot()


def in_your_element() -> str:
    return solid(FIRE.glyph.at(0, 0, 0, 0.92), ORANGE, inked(ARROW.at(0, 16), WHITE, 3, BROWN))


def comeback() -> str:
    bend = tube("-28,-30,9 -28,10,9") + arc(-3, 10, 25, 0, 180, 9) + tube("22,10,9 22,-14,9")
    return solid(bend + poly("-2,-12 22,-44 46,-12"), YELLOW)


def card_sharp() -> str:
    card = solid(box(-21, -31, 21, 31, 6), CREAM, fill(ELECTRIC.pip.at(0, 0, 0, 0.6), INK))
    return place(card, -21, 4, -24) + place(card, 21, 4, 24) + place(card, 0, -4)


def grand_tour() -> str:
    ring = solid(oval(0, 0, 36), BLUE) + inked(oval(0, 0, 22), NIGHT, 2)
    return ring + solid(
        star(0, 0, 54, 4, 0.28), CREAM, fill(poly("0,-54 12,-8 0,0 -12,-8"), RED[1])
    )


def bright_spark() -> str:
    bulb = blob("0,-46 27,-34 32,-8 15,24! -15,24! -32,-8 -27,-34")
    glass = solid(bulb, YELLOW, fill(ELECTRIC.glyph.at(0, -11, 0, 0.4), BROWN))
    return solid(box(-14, 22, 14, 46, 7), STEEL) + glass


def mastermind() -> str:
    piece = box(-36, -22, 24, 38, 5) + oval(-6, -33, 13) + oval(35, 8, 13)
    return solid(piece, GREEN) + fill(oval(-28, 8, 12) + box(-42, 2, -30, 14), INK)


TROPHIES: dict[str, tuple[Symbol, ...]] = {  # by the colour of their enamel and ribbon
    "#7b3fe4": (
        first_badge, full_grown, thief_catcher, crowned, old_friends, flawless, well_met,
        four_trainers, summit,
    ),
    "#1c9890": (talent_show, sky_high, below_zero, photo_finish, clean_sweep, tactician),
    "#d8344c": (
        double_war, last_laugh, giant_killer, in_your_element, comeback, card_sharp, grand_tour,
    ),
    "#2f78e0": (bright_spark, mastermind),
}  # fmt: skip


def medal(symbol: str, colour: str) -> str:
    tails = both(poly("12,30 40,14 60,50 42,48 34,62"))
    ribbon = inked(tails, mix(colour, WHITE, 0.2), 2)
    rim = fuse(oval(0, 0, 51), *(oval(0, -48, 8.5).at(0, 0, a) for a in range(0, 360, 20)))
    gold = inked(rim, INK, 2.2) + wash(rim, YELLOW[0], GOLD, YELLOW[2])
    face = oval(0, 0, 46)
    enamel = inked(face, INK, 1) + wash(face, mix(colour, NIGHT, 0.3), mix(colour, NIGHT, 0.65))
    return ribbon + place(gold + enamel + place(symbol, 0, 0, 0, 0.8), 0, -5)


def draw_trophies() -> None:
    for colour, symbols in TROPHIES.items():
        for symbol in symbols:
            save(picture(medal(symbol(), colour), BADGE_SIZE), f"trophies/{symbol.__name__}", 92)
