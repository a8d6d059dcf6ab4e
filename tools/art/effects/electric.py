"""Electric's impact, and what the cobras, roadrunners, giraffes and moths attack with."""

from __future__ import annotations

import random

from tools.art.effects.common import aura, crescent, faded, lit, polar, radiant, spokes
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
    star,
    stroke,
    twinkle,
)
from tools.art.kit.shapes import Point

LINE, BLUE = "#43208e", "#3f7bff"
STORM = Material("#b8a8f0", "#5c4cb0", "#a8a0d8", "#fff2a0")


def _jagged(
    start: Point, end: Point, kinks: int, girth: float, seed: int, share: float = 1
) -> Shape:
    """A stepped bolt that tapers to `end`. A smaller `share` gives the same bolt's core."""
    rng, length = random.Random(seed), abs(end - start)
    left, right = [-1j * girth * share], [1j * girth * share]
    for i in range(1, kinks + 1):
        t = (i + rng.uniform(-0.15, 0.15)) / (kinks + 1.25)
        x, full = length * t, girth * (1 - t * 0.6)
        swing, half = full * rng.uniform(0.9, 1.3), full * share
        back = full * 0.45  # each step doubles back a little, which makes its corners sharp
        left += [
            complex(x + back - half * 0.9, swing - half * 0.6),
            complex(x - back - half * 0.9, -swing - half),
        ]
        right += [
            complex(x + back + half * 0.9, swing + half),
            complex(x - back + half * 0.9, -swing + half * 0.6),
        ]
    way = (end - start) / length
    return Shape.of([start + p * way for p in (*left, length, *right[::-1])])


def _lightning(
    *bolts: tuple[Point, Point, int, float, int], colour: str = YELLOW, halo: str = CYAN
) -> str:
    body, core = (fuse(*(_jagged(*each, share) for each in bolts)) for share in (1, 0.45))
    return aura(body, halo, 12, 0.9) + inked(body, colour, 4.5, LINE) + fill(core, WHITE)


def _ring(radius: float, start: int, end: int, width: float, colour: str = CYAN) -> str:
    path = " ".join("{:.0f},{:.0f}".format(*polar(radius, a)) for a in range(start, end + 1, 10))
    return arc(path, (end - start) // 11, width, colour, 18)


def burst() -> str:
    def rays(count: int, seed: int, short: float, long: float, girth: float, turn: float) -> list:
        tips = (
            (complex(*polar(short + (long - short) * s, a + turn)), int(a))
            for a, s in spokes(count, seed, 0.15)
        )
        return [(tip * 0.15, tip, 2, girth, seed) for tip, seed in tips]

    shell = star(0, 0, 290, 16, 0.74)
    heart = fuse(oval(0, 0, 62), *(bolt(0, 0, 60, 100 + 60 * s, a) for a, s in spokes(8, 4)))
    return (
        aura(shell, BLUE, 18)
        + inked(shell, LINE, 5, LINE)
        + radiant(shell, 290, CYAN, CYAN, "#3fa8ff", BLUE)
        + "".join(_ring(305, a, a + 70, 16) for a in (10, 100, 190, 280))
        + _lightning(*rays(8, 11, 280, 330, 17, 22), colour="#c8f8ff", halo=BLUE)
        + _lightning(*rays(8, 2, 350, 440, 36, 0), halo="#ffb92e")
        + glow(0, 0, 170, "#fff7a0")
        + fill(heart, WHITE)
    )


def bloom() -> str:
    shards = [
        (complex(*polar(205, a)), complex(*polar(340 + 60 * s, a + 4)), 1, 21, int(a))
        for a, s in spokes(8, 2, 0.15)
    ]
    rings = "".join(
        _ring(250, a, a + 90, 26) + _ring(170, a + 50, a + 110, 12, PINK) for a in (0, 120, 240)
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
    swing = 96 if seed % 2 else -96
    coils = arc(
        f"-400,0 -250,{-swing * 0.7} -90,{swing} 80,{-swing} 230,20", 13 + seed, 24, CYAN, 18
    )
    f = Figure()
    with f.at(300, 0, 0, 1.6):
        f.behind(glow(0, 0, 110, YELLOW))
        for y in (-26, 26):
            f.part(box(0, y - 10, 80, y + 10, 8), CHROME)
        f.part(
            blob("-100,-18! -50,-52 16,-56! 16,56! -50,52 -100,18!"),
            VOLT,
            fill(bolt(-58, 0, 44, 62, 90), LINE),
        )
    return _lightning((200 + 0j, -400 + 0j, 4, 50, seed), colour=PINK, halo=PINK) + coils + f.svg()


def hood() -> str:
    """A cobra's hood in neon, spread behind the real one."""
    half = blob(
        "0,-270! 110,-250 190,-262! 196,-190 280,-170! 244,-100 312,-40! 236,10 270,96! 170,110 160,200! 84,200 40,300! 0,300!"
    )
    shape = half + half.mirror()
    bands = "".join(
        neon(CYAN, WHITE, 15, f"{s * 40},{y + 30} {s * x * 0.6},{y + 14} {s * x},{y - 20}")
        for s in (-1, 1)
        for x, y in ((170, -160), (215, -70), (200, 20), (130, 110))
    )
    inner = half.at(0, 0, 0, 0.86)
    return (
        aura(shape, PINK, 16)
        + inked(shape, PINK, 5, LINE)
        + inked(inner + inner.mirror(), "#5a24a8", 4, "#ffd8f4")
        + bands
    )


def streak() -> str:
    """What a roadrunner leaves behind it."""
    return faded(
        _lightning((470 + 0j, -460 + 0j, 3, 62, 5), colour="#ff8a1f", halo="#ff6a1f"), 470, 330
    )


def cloud() -> str:
    f = Figure()
    f.behind(glow(0, 40, 210, CYAN, 0.5))
    f.part(puff(oval(10, -36, 200, 66), 100, 2), STORM.far)
    f.part(
        puff(oval(0, 24, 290, 58), 105, 6),
        STORM,
        stroke("-190,10 -150,-12 -104,8", 7, LINE, 0.6),
        stroke("70,6 120,-16 170,8", 7, LINE, 0.6),
        lit=glow(0, 120, 130, CYAN, 0.9),
    )
    f.draw(arc("-250,60 -180,30 -110,70", 4), arc("120,70 190,34 270,56", 4, colour=YELLOW))
    return f.svg()


def horn_spark() -> str:
    return arc("-400,0 -100,-30 400,0", 13, 16, YELLOW, 26) + arc(
        "-400,0 100,20 400,0", 10, 30, CYAN, 30
    )


def thunderbolt() -> str:
    """From the cloud at the left to where it lands."""
    forks = (-220 + 20j, 90 + 230j, 2, 20, 1), (-160 - 20j, 200 - 230j, 2, 22, 7)
    return _lightning(*forks, colour=CYAN, halo=BLUE) + _lightning(
        (-400 + 0j, 440 + 0j, 3, 84, 3), colour="#c8a0ff", halo=PINK
    )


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
    "electric-burst": (burst, 820),
    "electric-bloom": (bloom, 720),
    "electric-wisps": (wisps, 620),
    "electric-bit": (bit, 150),
    "electric-mount": (mount, 620),
    "charge": (charge, 320),
    "live-wire": (lambda: _fangs(1), 720),
    "live-wire-twisted": (lambda: _fangs(4), 720),
    "hood": (hood, 600),
    "streak": (streak, 760),
    "storm-cloud": (cloud, 620),
    "horn-spark": (horn_spark, 620),
    "thunderbolt": (thunderbolt, 720),
    "bulb": (bulb, 320),
    "moonbeam": (moonbeam, 720),
}
