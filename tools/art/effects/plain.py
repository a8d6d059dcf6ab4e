"""Effects of no one type: dust, the spark of a tie, the trainers' medals and the thieves' gear."""

from __future__ import annotations

from functools import partial

from tools.art.effects.common import aura, crescent, faded, lit, polar, spokes
from tools.art.elements import ELEMENTS, Element, medal
from tools.art.kit import (
    GOLD,
    INK,
    METAL,
    PAPER,
    WHITE,
    Figure,
    Material,
    blob,
    box,
    edge,
    fill,
    fuse,
    glow,
    inked,
    oval,
    place,
    puff,
    star,
    stroke,
    tube,
    twinkle,
)

SMOKE = Material("#d8b8ff", "#8a52e8", "#b098e0", "#ffd0f0")
BURLAP = Material("#f4d8a0", "#d09c58", "#d8a098")


def dust() -> str:
    """Kicked up by something that goes right."""
    cloud = fuse(
        puff(oval(-50, -14, 70, 52), 52, 2),
        puff(oval(30, 14, 66, 28), 40, 3),
        tube("60,30,14 150,38,2"),
    )
    shade = (
        fill(cloud, "#c4b0dc")
        + fill(cloud.at(-6, -13), PAPER)
        + fill(crescent(28, -60, 190, 5).at(-50, -8), "#a890c8")
    )
    return lit(cloud, (PAPER, PAPER), "#6c5898", shade, width=3)


def flash() -> str:
    """The glint where two bodies meet."""

    def glint(long: float, wide: float, angle: float) -> str:
        waist = wide * 0.16
        return fill(
            blob(
                f"0,{-long}! {waist},{-waist} {wide},0! {waist},{waist} 0,{long}! {-waist},{waist} {-wide},0! {-waist},{-waist}"
            ).at(0, 0, angle),
            WHITE,
        )

    return (
        glow(0, 0, 150, "#ffe98f")
        + edge(oval(0, 0, 92), "#fff6c8", 7, 0.9)
        + glint(210, 140, 14)
        + glint(96, 96, 59)
    )


def shockwave() -> str:
    """A ring that spreads over the ground."""
    rings = (
        crescent(380, -60, 240, 30, 0.5) + crescent(270, 20, 170, 16) + crescent(300, 200, 330, 12)
    )
    flat = rings.mapped(lambda p: complex(p.real, p.imag * 0.2))
    return aura(flat, GOLD, 7) + fill(flat, "#fffbe0")


def portal(element: Element) -> str:
    """The ring of light in which a figure leaves its card, and goes back."""
    arcs = fuse(
        *(
            crescent(200, a, a + 135, 16, 0.75) + crescent(160, a + 50, a + 130, 6)
            for a in (0, 120, 240)
        )
    )
    stars = (twinkle(*polar(215, a), 18 + 18 * s, element.light) for a, s in spokes(6, 2))
    return (
        glow(0, 0, 230, element.light, 0.7)
        + aura(arcs, element.base, 9, 1)
        + fill(arcs, WHITE)
        + "".join(stars)
    )


def thrown_medal(element: Element) -> str:
    tail = blob(
        "0,-112! -170,-104 -330,-120! -240,-56! -470,-10! -250,40! -350,110! -170,100 0,112!"
    )
    inside = fill(tail.at(0, 0, 0, 0.72), element.light) + fill(tail.at(0, 0, 0, 0.45), WHITE)
    comet = faded(
        aura(tail, element.base, 10) + lit(tail, (element.base,) * 2, element.dark, inside),
        -490,
        -170,
    )
    return (
        comet
        + glow(0, 0, 180, element.light)
        + place(medal(element, METAL), 0, 0, 0, 1.5)
        + twinkle(70, -84, 44)
    )


def held_medal(element: Element) -> str:
    return place(portal(element), 0, 0, 0, 0.72) + place(medal(element, METAL), 0, 0, 0, 1.25)


def daze() -> str:
    f = Figure()
    f.part(
        star(0, 0, 56, 5, 0.54),
        Material("#fffbd0", GOLD, "#f0b478"),
        fill(oval(-12, -14, 9, 6, -30), WHITE),
    )
    return f.svg()


def alarm() -> str:
    f, red = Figure(), Material("#ff8f86", "#e0283c", "#d890b0")
    f.behind(
        *(place(inked(tube("0,-110,5 0,-150,10"), PAPER, 4), 0, 30, a) for a in (-68, -38, 38, 68))
    )
    f.part(tube("4,-96,30 0,14,14"), red, stroke("-8,-104 -10,-70 -6,-30", 9, WHITE, 0.7))
    f.part(oval(-1, 70, 22), red)
    return f.svg()


def smoke() -> str:
    f = Figure()
    f.behind(glow(0, 0, 400, "#7b3fe4", 0.8))
    for angle, strength in spokes(10, 3):
        x, y = polar(215 + 30 * strength, angle)
        size = 66 + 36 * strength
        swirl = fill(crescent(size * 0.42, angle, angle + 250, 7).at(x, y * 0.8), "#5a2cb0", 0.7)
        f.part(
            puff(oval(x, y * 0.8, size), size * 0.85, int(angle)),
            SMOKE if strength > 0.5 else SMOKE.far,
            swirl,
            cast=6,
        )
    f.part(puff(oval(0, 0, 185, 145), 105, 2), SMOKE, lit=glow(0, 0, 190, "#ffe0ff"))
    f.draw(*(twinkle(*polar(320, a), 20 + 22 * s) for a, s in spokes(7, 5)))
    return f.svg()


def sack(full: bool) -> str:
    f = Figure()
    patch = inked(box(30, 60, 104, 128, 8).at(0, 0, -8), "#e0485c", 3) + "".join(
        stroke(f"{x},42 {x + 1},54 {x + 2},66", 5) for x in (54, 76, 98)
    )
    mask = place(
        inked(ELEMENTS["J"].glyph, "#7b3fe4", 3) + fill(ELEMENTS["J"].detail, PAPER),
        -46,
        50,
        -8,
        1.2,
    )
    folds = stroke("-40,-70 -70,-30 -86,0", 7, INK, 0.5) + stroke(
        "36,-70 66,-34 76,-4", 7, INK, 0.5
    )
    if full:
        for x, angle, colour in ((-44, -24, "#f4552e"), (46, 22, "#2f9df0"), (0, -2, "#46b450")):
            with f.at(x, -170, angle):
                f.part(
                    box(-36, -56, 36, 50, 8),
                    Material(WHITE, PAPER, "#d8c0d8"),
                    fill(box(-27, -47, 27, 40, 5), colour),
                    fill(star(0, -16, 19), WHITE),
                )
        f.part(blob("-44,-84! -92,-150! -40,-140 0,-154! 44,-140 94,-150! 44,-84!"), BURLAP)
        f.part(
            blob("-44,-90! -150,-20 -190,90 -130,176 0,190 130,176 190,90 150,-20 44,-90!"),
            BURLAP,
            patch,
            mask,
            folds,
        )
    else:
        f.behind(glow(0, -150, 190, "#c9a0ff"))
        f.part(
            blob(
                "-130,-140! -84,-76! -140,10 -160,110 -110,180 0,190 110,180 160,110 140,10 84,-76! 130,-140!"
            ),
            BURLAP,
            patch,
            mask,
            folds,
        )
        f.part(
            puff(oval(0, -144, 150, 48), 74, 3),
            BURLAP,
            lit=inked(oval(0, -146, 122, 30), "#43208e", 3) + glow(0, -136, 70, "#c9a0ff"),
        )
    neck = 50 if full else 88
    f.part(
        tube(f"{-neck},-82,11 0,-70,12 {neck},-82,11")
        + tube(f"{neck},-80,9 {neck + 36},-60,8 {neck + 44},-20,10"),
        Material("#c9a0ff", "#7b3fe4", "#b098e0"),
    )
    return f.svg()


PICTURES = {
    "dust": (dust, 320),
    "flash": (flash, 400),
    "shockwave": (shockwave, 820),
    "daze": (daze, 120),
    "alarm": (alarm, 260),
    "smoke": (smoke, 820),
    "sack-open": (partial(sack, False), 460),
    "sack-full": (partial(sack, True), 460),
    "joker-bit": (lambda: twinkle(0, 0, 60, "#c9a0ff"), 130),
    **{f"{e.name}-portal": (partial(portal, e), 420) for e in ELEMENTS.values()},
    **{
        f"{ELEMENTS[suit].name}-medal": (partial(held_medal, ELEMENTS[suit]), 360)
        for suit in "HDSC"
    },
    **{
        f"{ELEMENTS[suit].name}-comet": (partial(thrown_medal, ELEMENTS[suit]), 600)
        for suit in "HDSC"
    },
}
