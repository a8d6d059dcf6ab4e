"""Electric's impact, and what the cobras, roadrunners, giraffes and moths attack with."""

from __future__ import annotations

import random

from tools.art.effects.common import aura, crescent, faded, lit, polar, spokes
from tools.art.figures.electric.parts import CHROME, CYAN, PINK, VOLT, YELLOW, arc, bolt
from tools.art.kit import (
    WHITE,
    Figure,
    Material,
    Shape,
    blob,
    box,
    edge,
    fill,
    fuse,
    glow,
    inked,
    neon,
    oval,
    poly,
    puff,
    stroke,
    twinkle,
)
from tools.art.kit.shapes import Point

LINE, BLUE = "#43208e", "#3f7bff"
STORM = Material("#b8a8f0", "#5c4cb0", "#a8a0d8", "#fff2a0")


def _jagged(
    start: Point, end: Point, kinks: int, girth: float, seed: int, share: float = 1
) -> Shape:
    """A sharp-cornered bolt that tapers to `end`. A smaller `share` gives the same bolt's core."""
    rng, way = random.Random(seed), (end - start) / abs(end - start)
    left, right = [], []
    for i in range(kinks + 1):
        t = i / (kinks + 1)
        swing = (-1) ** i * girth * rng.uniform(0.9, 1.7) * (i > 0)
        middle = start + (end - start) * (t + (-1) ** i * 0.22 / kinks * (i > 0)) + way * 1j * swing
        half = way * (1j - 0.3) * girth * share * (1 - t * 0.62) * rng.uniform(0.8, 1.2)
        left.append(middle + half)
        right.append(middle - half)
    return Shape.of([*left, end, *right[::-1]])


def _lightning(
    *bolts: tuple[Point, Point, int, float, int], colour: str = YELLOW, halo: str = CYAN
) -> str:
    body, core = (fuse(*(_jagged(*each, share) for each in bolts)) for share in (1, 0.45))
    return aura(body, halo, 12, 0.9) + inked(body, colour, 4.5, LINE) + fill(core, WHITE)


def _ring(radius: float, start: int, end: int, width: float, colour: str = CYAN) -> str:
    path = " ".join("{:.0f},{:.0f}".format(*polar(radius, a)) for a in range(start, end + 1, 10))
    return arc(path, (end - start) // 11, width, colour, 18)


def burst() -> str:
    def rays(count: int, seed: int, short: float, long: float, girth: float) -> list:
        return [
            (0j, complex(*polar(short + (long - short) * s, a)), 4, girth, int(a))
            for a, s in spokes(count, seed)
        ]

    heart = fuse(oval(0, 0, 74), *(bolt(0, 0, 70, 120 + 70 * s, a) for a, s in spokes(10, 4)))
    return (
        glow(0, 0, 400, BLUE, 0.9)
        + glow(0, 0, 300, CYAN)
        + _lightning(*rays(9, 11, 300, 380, 15), colour=CYAN, halo=BLUE)
        + "".join(_ring(245, a, a + 110, 20) for a in (10, 130, 250))
        + _lightning(*rays(10, 2, 300, 430, 28), halo="#ffb92e")
        + glow(0, 0, 210, "#fff7a0")
        + fill(heart, WHITE)
        + "".join(twinkle(*polar(340, a), 20 + 16 * s) for a, s in spokes(6, 9))
    )


def bloom() -> str:
    shards = [
        (complex(*polar(190, a)), complex(*polar(330 + 70 * s, a + 8)), 3, 19, int(a))
        for a, s in spokes(9, 6)
    ]
    rings = "".join(
        _ring(230, a, a + 120, 30) + _ring(160, a + 50, a + 130, 13, PINK) for a in (0, 120, 240)
    )
    return rings + _lightning(*shards, halo="#ffb92e")


def wisps() -> str:
    arcs = (
        _ring(300 + 40 * s, int(a), int(a) + 40, 15, YELLOW if s > 0.5 else CYAN)
        for a, s in spokes(6, 3)
    )
    return "".join(arcs) + "".join(twinkle(*polar(330, a + 50), 26) for a, _ in spokes(6, 3))


def bit() -> str:
    shape = bolt(-50, 0, 70, 115, 90)
    return aura(shape, YELLOW, 6) + lit(shape, (WHITE, YELLOW), LINE)


def charge() -> str:
    """Ball lightning."""
    sparks = "".join(_ring(118, a, a + 90, 13, PINK if a else YELLOW) for a in (0, 120, 240))
    return (
        glow(0, 0, 180, PINK, 0.8)
        + lit(oval(0, 0, 76), (CYAN, BLUE), LINE, glow(0, 0, 84, WHITE))
        + sparks
        + twinkle(0, 0, 110)
    )


def _fangs(seed: int) -> str:
    """A twisting discharge that ends in a cobra's plug."""
    coils = arc("-400,0 -250,-56 -90,50 80,-60 250,20", 13 + seed, 15, PINK, 16) + arc(
        "-400,0 -240,54 -80,-54 90,58 250,-20", 14 - seed, 15, CYAN, 16
    )
    f = Figure()
    f.behind(glow(320, 0, 130, YELLOW))
    for y in (-26, 26):
        f.part(box(320, y - 10, 400, y + 10, 8), CHROME)
    f.part(
        blob("220,-18! 270,-52 336,-56! 336,56! 270,52 220,18!"),
        VOLT,
        fill(bolt(262, 0, 44, 62, 90), LINE),
    )
    return coils + _lightning((260 + 0j, -400 + 0j, 8, 24, seed), colour=CYAN, halo=PINK) + f.svg()


def streak() -> str:
    """What a roadrunner leaves behind it."""
    band = blob("-460,0! 0,-70 380,-96 460,0 380,96 0,70")
    bolts = (
        (440 + 0j, -460 + 0j, 7, 32, 5),
        (380 - 95j, -160 - 70j, 5, 10, 2),
        (400 + 95j, -240 + 76j, 5, 10, 8),
    )
    return faded(aura(band, BLUE, 14, 0.7) + _lightning(*bolts), -500, -200)


def cloud() -> str:
    f = Figure()
    f.behind(glow(0, 40, 210, CYAN, 0.5))
    f.part(puff(oval(10, -36, 200, 66), 100, 2), STORM.far)
    f.part(
        puff(oval(0, 24, 290, 58), 105, 6),
        STORM,
        stroke("-190,10 -150,-12 -104,8", 7, LINE, 0.6),
        stroke("70,6 120,-16 170,8", 7, LINE, 0.6),
        lit=glow(0, 90, 150, "#fff7a0"),
    )
    f.draw(arc("-250,60 -180,30 -110,70", 4), arc("120,70 190,34 270,56", 4, colour=YELLOW))
    return f.svg()


def thunderbolt() -> str:
    """From the cloud at the left to where it lands."""
    bolts = (
        (-400 + 0j, 420 + 0j, 6, 50, 3),
        (-200 + 30j, 110 + 190j, 4, 15, 1),
        (-120 - 20j, 240 - 180j, 4, 16, 7),
    )
    return _lightning(*bolts)


def bulb() -> str:
    f, glass = Figure(), Material(WHITE, "#ffe96a", "#ffe0b0", WHITE)
    f.behind(glow(0, -20, 210, "#fff2a0"))
    f.part(
        blob("0,-116 82,-74 86,6 42,76! -42,76! -86,6 -82,-74"),
        glass,
        lit=neon("#ff9a1f", WHITE, 11, "-18,70 -36,-24! -16,-2! 0,-34! 16,-2! 36,-24! 18,70")
        + stroke("-64,-20 -58,-66 -24,-92", 13, WHITE),
    )
    f.part(
        box(-44, 72, 44, 128, 14),
        CHROME,
        stroke("-44,94 0,92 44,86"),
        stroke("-44,112 0,110 44,104"),
    )
    return f.svg()


def moonbeam() -> str:
    """A cone of lamplight, in rings, that opens to the right."""
    out = ""
    for half, colour, opacity in ((170, PINK, 0.5), (128, YELLOW, 0.8), (70, WHITE, 0.95)):
        cone = poly(f"-400,{-half * 0.12} 400,{-half} 400,{half} -400,{half * 0.12}")
        out += aura(cone, colour, 5, opacity)
    for x, r in ((-250, 62), (-90, 104), (90, 148), (270, 190)):
        hoop = crescent(r, -150, 150, 9 + r * 0.09, 0.5).mapped(
            lambda p, x=x: complex(p.real * 0.34 + x, p.imag)
        )
        out += edge(hoop, LINE, 6) + fill(hoop, CYAN if x in (-90, 270) else PINK)
    stars = (
        twinkle(x, y, r)
        for x, y, r in ((-170, -70, 24), (0, 110, 32), (180, -140, 36), (200, 60, 24))
    )
    return faded(out, 420, 300) + "".join(stars)


def mount() -> str:
    f = Figure()
    for x, angle in ((-280, -50), (280, 50)):
        f.part(bolt(x, 10, 90, 140, angle), VOLT)
    f.part(
        puff(oval(0, 20, 320, 66), 100, 4),
        STORM,
        lit=arc("-240,30 -120,54 0,30", 6) + arc("40,50 140,26 250,40", 5, colour=YELLOW),
    )
    return f.svg()


PICTURES = {
    "electric-burst": (burst, 900),
    "electric-bloom": (bloom, 800),
    "electric-wisps": (wisps, 700),
    "electric-bit": (bit, 150),
    "electric-mount": (mount, 700),
    "charge": (charge, 320),
    "live-wire": (lambda: _fangs(1), 800),
    "live-wire-twisted": (lambda: _fangs(4), 800),
    "streak": (streak, 1000),
    "storm-cloud": (cloud, 700),
    "thunderbolt": (thunderbolt, 800),
    "bulb": (bulb, 320),
    "moonbeam": (moonbeam, 800),
}
