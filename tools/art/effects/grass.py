"""Grass's impact, and what the snails, chameleons, pangolins and lions attack with."""

from __future__ import annotations

from tools.art.effects.common import aura, crescent, lit, polar, radiant, spokes
from tools.art.figures.grass.parts import LEAF, VEIN, dots, floret, foliage, shine
from tools.art.kit import (
    GOLD,
    WHITE,
    Figure,
    Material,
    Shape,
    blob,
    fill,
    fuse,
    glow,
    inked,
    leaf,
    oval,
    place,
    puff,
    ribs,
    stroke,
    tube,
)

DEEP = Material("#58c860", "#1f8a50", "#88b0b0", "#d8ffa0")
LIME = Material("#f4ffb0", "#9ce04a", "#b0d0a0", WHITE)
PETAL = Material("#ffe0f0", "#ff7ab8", "#e0a0d0", WHITE)
SUNNY = Material("#fff2a0", "#ffb41f", "#f0a880", WHITE)
STALK = Material("#fffbe8", "#f4dca8", "#e0b0a8")
CAP = Material("#ff7a62", "#e0283c", "#d890b8")
SAP = "#c8ff6a"


def burst() -> str:
    def blades(count: int, seed: int, short: float, long: float, wide: float) -> Shape:
        blade = blob("-50,0! -46,-40 -14,-76 46,-100! 24,-66 34,-32 50,0!")
        sizes = ((a, short + (long - short) * s) for a, s in spokes(count, seed))
        return fuse(
            oval(0, 0, short * 0.5),
            *(
                blade.mapped(lambda p, t=tall: complex(p.real * wide, p.imag * t) / 100).at(0, 0, a)
                for a, tall in sizes
            ),
        )

    outer, f = blades(16, 2, 260, 420, 130), Figure()
    for angle, strength in spokes(8, 6):
        foliage(
            f,
            *polar(190 + 60 * strength, angle),
            130 + 30 * strength,
            angle + 105,
            LEAF if strength > 0.5 else LIME,
        )
    for angle, strength in spokes(5, 1):
        floret(f, *polar(250 + 90 * strength, angle + 22), 34 + 10 * strength, PETAL)
    return (
        aura(outer, SAP, 14)
        + inked(outer, VEIN, 6, "#124a38")
        + radiant(outer, 420, "#7ad84a", "#46b450", "#2a9a50", "#58c860")
        + radiant(blades(14, 5, 200, 300, 100), 300, "#f4ffb0", SAP, "#a8e84a")
        + glow(0, 0, 190, "#fbffc8")
        + fill(blades(10, 3, 100, 180, 60), WHITE)
        + f.svg()
    )


def bloom() -> str:
    f = Figure()
    for angle, strength in spokes(5, 3):
        gust = crescent(190 + 70 * strength, angle, angle + 95, 20, 0.7)
        f.behind(aura(gust, SAP, 10), lit(gust, ("#fbffd8", SAP), VEIN, width=3))
    for i, (angle, strength) in enumerate(spokes(12, 5)):
        foliage(
            f,
            *polar(190 + 90 * strength, angle),
            95 + 40 * strength,
            angle + 115,
            (LEAF, LIME, DEEP)[i % 3],
        )
    for angle, strength in spokes(5, 2):
        floret(f, *polar(310 + 50 * strength, angle), 32, PETAL)
    return f.svg()


def wisps() -> str:
    f = Figure()
    for angle, strength in spokes(10, 8):
        x, y = polar(300 + 40 * strength, angle + 25)
        f.behind(fill(crescent(290 + 40 * strength, angle - 12, angle + 22, 7), SAP, 0.9))
        if strength > 0.5:
            foliage(f, x, y, 78, angle + 200)
        else:
            f.part(leaf(x, y, 36, 52, angle * 2), PETAL)
    return f.svg()


def bit() -> str:
    f = Figure()
    foliage(f, -50, 0, 110, 90)
    return f.svg()


def toadstool() -> str:
    f = Figure()
    f.part(
        tube("0,190,72 -12,60,52 4,-70,46"), STALK, stroke("-24,170 -32,100 -26,40", 6, "#c89878")
    )
    f.part(blob("-52,-10! 56,-10! 84,44! 40,34 6,52! -34,34 -80,44!"), STALK)
    f.part(
        oval(0, -56, 176, 42),
        STALK.far,
        *(
            stroke(f"{x * 0.2},-60 {x * 0.7},-40 {x},-24", 5, "#7a1f5c", 0.5)
            for x in range(-150, 151, 50)
        ),
    )
    spots = dots(
        "#fff6e3",
        (-104, -128, 30),
        (0, -190, 36),
        (96, -140, 33),
        (-8, -100, 22),
        (164, -84, 17),
        (-172, -84, 15),
    )
    f.part(
        blob("-206,-70 -150,-170 0,-236 150,-170 206,-70 130,-54 0,-60 -130,-54"),
        CAP,
        spots,
        shine("-150,-130 -110,-180 -50,-208", 14),
    )
    for x, size, angle in ((-60, 130, -62), (60, 140, 58), (-40, 100, -22), (36, 90, 20)):
        foliage(f, x, 252, size, angle)
    f.part(puff(oval(0, 252, 110, 22), 44), DEEP)
    return f.svg()


def spores() -> str:
    cloud = puff(oval(0, 0, 80, 66), 58, 4)
    specks = dots(WHITE, (-30, -14, 11), (24, 16, 8), (30, -28, 6), (-12, 32, 6))
    return aura(cloud, "#ffe98f", 8) + lit(cloud, ("#fffbd0", "#ffc85a"), "#b5770a", specks)


def tongue() -> str:
    """From the lips at the left to a hibiscus at the tip."""
    f, flesh = Figure(), Material("#ffb0c8", "#f4508c", "#d890c8", WHITE)
    path = "-400,0,9 -270,-26,13 -120,18,15 40,-22,16 190,8,18 300,0,22"
    f.behind(aura(tube(path), "#ff7ab8", 9))
    f.part(
        tube(path), flesh, shine("-330,-20 -270,-31 -200,-14", 7), shine("-40,-6 40,-29 110,-16", 8)
    )
    for angle in (-125, -55):
        foliage(f, 300, 0, 120, angle)
    f.behind(glow(330, 0, 130, "#ffb0d8"))
    for angle in range(18, 378, 72):
        with f.at(330, 0, angle):
            f.part(
                blob("0,0! -38,-46 -32,-84 0,-82! 32,-84 38,-46"),
                PETAL,
                glow(0, 0, 52, "#e0286c"),
                stroke("0,-14 0,-40 0,-64", 5, "#c0286c"),
                cast=4,
            )
    f.part(oval(330, 0, 20), SUNNY)
    return f.svg()


def ball() -> str:
    """A pangolin, rolled up."""
    f = Figure()
    f.part(oval(0, 0, 190), DEEP)
    for count, root, size, material in (
        (13, 158, 150, DEEP),
        (11, 112, 135, LEAF),
        (8, 62, 112, LEAF),
        (5, 20, 84, LIME),
    ):
        for i in range(count):
            angle = 360 * i / count + root
            with f.at(*polar(root, angle), angle + 35):
                f.part(
                    leaf(0, 30, size * 0.74, size),
                    material,
                    stroke(f"0,20 0,{-size * 0.2} 0,{-size * 0.55}", 6, VEIN, 0.6),
                    cast=6,
                )
    floret(f, 0, 0, 44, Material("#ffb0f0", "#d848c0", "#c890d0", WHITE))
    return f.svg()


def whirl() -> str:
    """The wind round something that rolls, and the leaves in its wake."""
    f = Figure()
    for radius, start, end, girth, x in (
        (230, -200, -20, 20, 0),
        (215, -10, 130, 14, 0),
        (190, 115, 245, 17, -130),
        (140, 125, 235, 12, -270),
    ):
        gust = crescent(radius, start, end, girth, 0.6).at(x, 0)
        f.behind(aura(gust, SAP, 7), lit(gust, (WHITE, SAP), VEIN, width=3))
    for x, y, size, angle in (
        (-270, -170, 84, -70),
        (-400, 110, 76, -120),
        (-450, -70, 60, -50),
        (-230, 190, 66, -100),
    ):
        foliage(f, x, y, size, angle)
    return f.svg()


def paw() -> str:
    """A golden paw at the end of its swipe, with three cuts in the air behind it."""
    f, fur = Figure(), Material("#ffe98f", "#ffa63c", "#f0a088", WHITE)
    for radius, start in ((470, -88), (390, -96), (310, -88)):
        cut, core = (crescent(radius, start, -8, girth, 0.72).at(-330, 170) for girth in (30, 13))
        f.behind(
            aura(cut, GOLD, 10),
            lit(cut, ("#ffe14a", "#ff6a1f"), "#8e1230", fill(core, WHITE), width=5),
        )
    with f.at(50, 110, 125, 1.15):
        toes = [(*polar(104, a - 90), a) for a in (-57, -19, 19, 57)]
        for x, y, angle in toes:
            f.part(blob("-16,0! -10,-50 10,-92! 12,-46 16,0!").at(x, y, angle), STALK, cast=0)
        pads = fuse(
            blob("0,-36 44,-4 58,38 26,54 0,44 -26,54 -58,38 -44,-4"),
            *(oval(x * 0.92, y * 0.92, 20, 26, a) for x, y, a in toes),
        )
        f.part(
            fuse(oval(0, 0, 104, 92), *(oval(x * 0.9, y * 0.9, 38, 46, a) for x, y, a in toes)),
            fur,
            inked(pads, "#ff7a9c", 2.5),
        )
    return f.svg()


def sunflower() -> str:
    """A roar: a sun with petals."""
    petals = [
        fuse(*(leaf(*polar(150, a + turn), wide, tall, a + turn + 90) for a in range(0, 360, 24)))
        for turn, wide, tall in ((12, 84, 200), (0, 78, 150))
    ]
    veins = "".join(
        place(stroke("170,0 220,0 280,0", 7, "#e07a14", 0.7), 0, 0, a) for a in range(0, 360, 24)
    )
    return (
        glow(0, 0, 400, GOLD, 0.7)
        + lit(petals[0], ("#ffb41f", "#ff8a1f"), "#a8481b")
        + lit(petals[1], ("#fff2a0", GOLD), "#a8481b", veins)
        + radiant(oval(0, 0, 170), 170, WHITE, "#fffbd0", "#ffe98f")
    )


def mount() -> str:
    f = Figure()
    for x in (-270, -210, 210, 270):
        foliage(f, x, 20, 150, x * 0.2 + (abs(x) - 240) * x / 400)
    vine = "-250,40,12 -100,70,13 80,50,13 250,50,11"
    f.part(puff(oval(0, 20, 320, 66), 85, 5), DEEP)
    f.part(tube(vine), LIME, ribs(vine, 9, 3, VEIN))
    for x, y, size in ((-210, 10, 40), (-40, 20, 30), (150, 30, 44)):
        floret(f, x, y, size, PETAL)
    return f.svg()


PICTURES = {
    "grass-burst": (burst, 820),
    "grass-bloom": (bloom, 720),
    "grass-wisps": (wisps, 620),
    "grass-bit": (bit, 150),
    "grass-mount": (mount, 620),
    "toadstool": (toadstool, 600),
    "spores": (spores, 180),
    "tongue": (tongue, 820),
    "ball": (ball, 560),
    "whirl": (whirl, 720),
    "paw": (paw, 620),
    "sunflower": (sunflower, 620),
}
