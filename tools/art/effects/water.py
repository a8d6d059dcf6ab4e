"""Water's impact, and what the puffins, axolotls, octopuses and narwhals attack with."""

from __future__ import annotations

from tools.art.effects.common import (
    aura,
    crescent,
    faded,
    lit,
    polar,
    radiant,
    spine,
    spokes,
    thinned,
)
from tools.art.figures.water.parts import AQUA, FOAM, bubbles, gleam, spray, wake
from tools.art.kit import (
    GOLD,
    WHITE,
    Figure,
    Material,
    Shape,
    along,
    blob,
    edge,
    fill,
    fuse,
    glow,
    inked,
    oval,
    poly,
    puff,
    tube,
    turn,
    twinkle,
    wash,
)

LINE, DEEP, BLUE, PALE = "#17307e", "#2074e0", "#38a8f5", "#b8f4ff"


def _jets(count: int, seed: int, short: float, long: float, girth: float) -> list[str]:
    """Spines that leave a thick root, thin out and end in a fat drop."""
    profile = ((0.2, 1), (0.5, 0.5), (0.76, 0.2), (0.9, 0.3), (0.97, 0.38))
    return [
        spine(
            [
                ((short + (long - short) * s) * t * turn(a + 16 * t * t), girth * r)
                for t, r in profile
            ]
        )
        for a, s in spokes(count, seed)
    ]


def _splash(jets: list[str], middle: float) -> Shape:
    return fuse(oval(0, 0, middle), *map(tube, jets))


def burst() -> str:
    jets = _jets(14, 2, 260, 380, 72)
    outer, middle = _splash(jets, 175), _splash(_jets(12, 7, 190, 270, 56), 130)
    foam = _splash(_jets(10, 4, 110, 175, 38), 70)
    shines = (
        gleam(" ".join(f"{x - 5},{y - 6}" for x, y, _, _ in along(jet, 12)[8:]), 11, 0.9)
        for jet in jets
    )
    drops = ((*polar(345, a + 14), 15 + 20 * s, a - 76) for a, s in spokes(14, 2) if s < 0.5)
    return (
        aura(outer, AQUA, 14, 0.7)
        + inked(outer, LINE, 6, LINE)
        + radiant(outer, 400, DEEP, DEEP, BLUE, "#6fd8ff")
        + "".join(shines)
        + radiant(middle, 280, PALE, "#8fe8ff", AQUA)
        + glow(0, 0, 160, WHITE)
        + fill(foam, WHITE)
        + spray(*drops)
        + bubbles(*((*polar(205, a), 12 + 10 * s) for a, s in spokes(7, 5)))
    )


def bloom() -> str:
    """A crown of water, hollow and about to break."""
    profile = ((215, 34), (262, 19), (312, 8), (340, 15))
    jets = [
        spine(
            [
                ((215 + (r - 215) * (0.6 + 0.7 * s)) * turn(a + (r - 215) / 16), girth)
                for r, girth in profile
            ]
        )
        for a, s in spokes(16, 2)
    ]
    crown = fuse(*(crescent(212, a, a + 150, 30, 0.5) for a in (0, 120, 240)), *map(tube, jets))
    foam = "".join(fill(crescent(198, a, a + 75, 9, 0.5), WHITE) for a in range(20, 360, 90))
    drops = ((*polar(345, a + 6), 13 + 16 * s, a - 84) for a, s in spokes(16, 2) if s < 0.5)
    return (
        inked(crown, LINE, 5, LINE)
        + radiant(crown, 380, PALE, PALE, PALE, AQUA, BLUE, AQUA)
        + foam
        + spray(*drops)
    )


def wisps() -> str:
    drops = ((*polar(320 + 40 * s, a), 14 + 10 * s, a - 90) for a, s in spokes(10, 6))
    return spray(*drops) + bubbles(*((*polar(280, a + 18), 16 + 18 * s) for a, s in spokes(8, 1)))


def bit() -> str:
    return spray((0, 0, 34, -90))


def wave() -> str:
    """A breaker that curls to the right, with a fish thrown from it."""
    f = Figure()
    body = blob(
        "-440,230! -280,170 -150,20 -50,-150 100,-240 260,-210 340,-100 300,-20! 250,-76 180,-60 150,40 210,160 380,230! 0,250"
    )
    bands = (
        fill(tube("-330,240,10 -130,130,30 0,-60,36 120,-160,28 250,-140,8"), AQUA, 0.8),
        fill(tube("0,250,30 70,110,44 110,-30,30 190,-90,10"), DEEP, 0.8),
        gleam("-250,180 -130,60 -50,-80", 14),
        gleam("-90,210 -10,100 40,-30", 10, 0.6),
        gleam("110,90 150,170 240,216", 10, 0.6),
        bubbles((-150, 190, 14), (40, 170, 18), (70, 120, 10)),
    )
    f.part(body, Material("#6fe0ff", "#2484ec", "#a9b8ee", PALE), *bands)
    crest = puff(
        tube("-90,-110,12 10,-210,34 140,-250,48 280,-200,52 346,-100,42 316,-24,22"), 58, 3
    )
    f.part(
        crest
        + fuse(tube("330,-170,24 390,-150,14 412,-110,5"), tube("350,-90,20 392,-50,12 394,-10,4")),
        FOAM,
    )
    f.part(puff(oval(250, 226, 150, 26), 50, 2), FOAM)
    f.part(puff(oval(-320, 226, 130, 18), 44, 5), FOAM)
    f.draw(spray((400, -240, 18, -130), (330, -300, 14, -150), (440, 50, 14, -30)))
    return f.svg()


def fish() -> str:
    f, scales = Figure(), Material("#ffe98f", "#ff9a2e", "#f0a090")
    f.part(blob("-36,0! -84,-36! -72,0 -84,36!"), scales.far)
    f.part(blob("-52,0! 0,-38 52,-18 66,4 44,28 -4,34"), scales, gleam("-20,-14 6,-24 28,-20", 7))
    f.draw(inked(oval(36, -4, 9), WHITE, 2), fill(oval(38, -4, 5), LINE))
    return f.svg()


def bubble() -> str:
    """Clear in the middle, so that whoever is inside shows."""
    sheen = (
        (-170, -70, WHITE, 17),
        (-40, 50, "#ff9ad8", 13),
        (40, 140, AQUA, 19),
        (140, 190, "#fff2a0", 9),
    )
    return (
        fill(oval(0, 0, 300), AQUA, 0.26)
        + edge(oval(0, 0, 286), "#ffb8e8", 34, 0.5)
        + edge(oval(0, 0, 303), LINE, 12, 0.9)
        + edge(oval(0, 0, 297), "#e6fcff", 13)
        + "".join(
            fill(crescent(266, start, end, girth, 0.5), colour, 0.85)
            for start, end, colour, girth in sheen
        )
        + fill(oval(-150, -170, 40, 22, -42), WHITE, 0.9)
        + twinkle(190, 190, 40)
    )


def pearl() -> str:
    """A small bubble, bright enough to be seen in a stream of them."""
    inside = (
        glow(14, 18, 52, "#ff9ad8")
        + fill(crescent(46, 10, 110, 6), WHITE, 0.8)
        + fill(oval(-20, -24, 18, 11, -40), WHITE)
    )
    return lit(oval(0, 0, 60), ("#e6fcff", AQUA), LINE, inside)


def tentacle() -> str:
    """Rooted at the bottom, and curling to the right."""
    f, skin = Figure(), Material("#d89cff", "#8a3fe0", "#b098e0", PALE)
    path = "-40,330,76 -90,170,70 -110,0,60 -60,-160,50 60,-250,40 180,-230,30 230,-140,21 190,-80,14 146,-110,7"
    cups = Material("#ffe0f0", "#ff9ac8", "#e0a0d0")
    for x, y, r, heading in along(path, 15)[1:-2]:
        with f.at(x, y, heading):
            f.part(
                oval(0, r * 0.98, r * 0.4, r * 0.32),
                cups,
                fill(oval(0, r * 1.12, r * 0.22, r * 0.09), "#a8307c"),
                cast=0,
            )
    spots = (
        fill(oval(x - r * 0.3, y - r * 0.2, r * 0.17), "#6a28b8", 0.6)
        for x, y, r, _ in along(path, 11)
    )
    f.part(
        tube(path),
        skin,
        fill(thinned(path, 0.5).at(34, 22), "#ffb8e0", 0.7),
        *spots,
        gleam("-146,20 -116,-120 -30,-232", 16),
    )
    f.part(tube("-150,96,15 -98,104,17 -36,90,15"), Material("#fff0a8", GOLD, "#e0966a"))
    f.draw(spray((-190, -130, 16, 130), (60, -330, 14, -170), (270, -260, 17, -130)))
    return f.svg()


def pool() -> str:
    f = Figure()
    wake(f, 0, 0)
    f.draw(spray((-250, -100, 14, 150), (240, -116, 16, -150)))
    return f.svg()


def lance() -> str:
    """A narwhal's tusk in a corkscrew of water, with its point at the right."""
    f, tusk = Figure(), poly("-300,-50 430,0 -300,50")
    turns = ((-330, 170), (-190, 146), (-60, 116), (60, 88), (170, 60))

    def hoop(x: float, r: float, start: float, end: float) -> Shape:
        ring = crescent(r, start, end, r * 0.3, 0.5)
        return ring.mapped(lambda p: complex(p.real * 0.5 + x + p.imag * 0.25, p.imag))

    f.behind(aura(poly("-380,-170 440,0 -380,170"), AQUA, 14, 0.6))
    for x, r in turns:
        f.behind(lit(hoop(x, r, 70, 290), (BLUE, DEEP), LINE))
    grooves = (
        gleam(f"{x},-50 {x + 24},0 {x + 34},50", 9, 1).replace(WHITE, "#c97d14")
        for x in range(-280, 380, 56)
    )
    f.part(
        tusk,
        Material("#fffbe0", GOLD, "#e8b080", WHITE),
        *grooves,
        gleam("-240,-26 0,-16 300,-4", 10),
    )
    for x, r in turns:
        front = hoop(x, r, -115, 115)
        f.draw(lit(front, (PALE, BLUE), LINE, wash(front.at(-9, -4), WHITE, AQUA)))
    f.draw(
        twinkle(420, 0, 50), spray((-120, -176, 15, 60), (20, 140, 13, 120), (130, -112, 11, 60))
    )
    return faded(f.svg(), -470, -300)


def mount() -> str:
    f = Figure()
    wake(f, 0, -10, 1.25)
    f.part(puff(oval(0, 44, 280, 40), 70, 2), FOAM)
    return f.svg()


PICTURES = {
    "water-burst": (burst, 820),
    "water-bloom": (bloom, 720),
    "water-wisps": (wisps, 620),
    "water-bit": (bit, 130),
    "water-mount": (mount, 620),
    "wave": (wave, 820),
    "fish": (fish, 180),
    "bubble": (bubble, 720),
    "pearl": (pearl, 160),
    "tentacle": (tentacle, 600),
    "pool": (pool, 600),
    "lance": (lance, 820),
}
