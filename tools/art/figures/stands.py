"""What a trainer stands behind: one for each type, and a plain one.

Each is solid from x = 50 to 670 between y = 40 and 110, where the trainer's waist ends, and carries
the same plaque, on which the game writes.
"""

from __future__ import annotations

from PIL import Image

from tools.art.elements import ELECTRIC, FIRE, WATER
from tools.art.figures.electric.parts import CHROME, COPPER, CYAN, VOLT, arc
from tools.art.figures.fire.parts import hot
from tools.art.figures.grass.parts import floret, foliage
from tools.art.figures.grass.snail_parts import MOSS, toadstool
from tools.art.figures.materials import BRASS
from tools.art.figures.water import parts as sea
from tools.art.kit import (
    GOLD,
    INK,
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
    poly,
    puff,
    ribs,
    star,
    stroke,
    tube,
    wash,
)
from tools.art.render import render

WIDTH, HEIGHT = 720, 330
PLAQUE = box(110, 130, 610, 250, 24)

IRON = Material("#8c7ca8", "#4c3c68", "#b0a0cc", "#ffb060")
BARK = Material("#b07c50", "#74462f", "#b898b0", "#e4ffc0")
OAK = Material("#e09a58", "#a85a38", "#c8a0b4", "#d8faff")
CASING = Material("#6a5cc0", "#3a2e80", "#b0a4d4", "#a8ecff")
STONE = Material("#b4a8dc", "#7468ac", "#b8acd8", "#f0e8ff")


def _plaque(f: Figure, frame: Material, top: str, bottom: str) -> None:
    f.part(box(98, 118, 622, 262, 34), frame, depth=6, cast=6)
    f.draw(inked(PLAQUE, INK, 2.5), wash(PLAQUE, top, bottom))


def _rivets(y: float, *xs: float, colour: str = GOLD) -> str:
    return "".join(inked(oval(x, y, 6), colour, 2) + fill(oval(x - 2, y - 2, 2), WHITE) for x in xs)


def fire() -> Figure:
    """An anvil on a block of cracked basalt."""
    f, basalt = Figure(), Material("#74486c", "#43284a", "#a898bd", "#ff8a3c")
    cracks = hot(
        "96,280 112,296! 100,316",
        "250,276 270,296! 300,292! 312,318",
        "470,276 452,298! 478,318",
        "626,280 610,298! 630,316",
    )
    f.part(poly("28,316 44,272 120,256 600,256 678,272 692,316"), basalt, lit=cracks, depth=8)
    waist = blob("60,90! 660,90! 636,170 640,240 664,282! 56,282! 80,240 84,170")
    f.part(
        waist,
        IRON.far,
        lit=glow(70, 270, 110, "#ff5a1f", 0.8) + glow(650, 270, 110, "#ff5a1f", 0.8),
    )
    slab = blob("12,26! 708,26! 700,70 672,112! 48,112! 20,70")
    face = fill(box(0, 20, WIDTH, 48), "#d0c4e4") + stroke("0,48 360,48 720,48", 4, INK, 0.6)
    heat = glow(360, 110, 130, "#ff6a1f", 0.7) + stroke("70,36 170,36 280,36", 7, WHITE, 0.9)
    f.part(slab, IRON, face, _rivets(78, 84, 164, 244, 476, 556, 636), lit=heat, depth=12)
    _plaque(f, BRASS, "#2c1428", "#4a1c2c")
    for x, lean in ((62, -3), (658, 3)):
        f.fire((x, 282, -54 if lean < 0 else 54, 112, lean))
    f.part(
        oval(360, 76, 41),
        BRASS,
        lit=inked(oval(360, 76, 31), "#4a1c2c", 2)
        + wash(FIRE.glyph.at(360, 77, 0, 0.48), FIRE.base, "#ffdc4a"),
        depth=5,
        cast=4,
    )
    return f


def grass() -> Figure:
    """A broad stump under a cushion of moss."""
    f = Figure()
    trunk = blob(
        "44,50! 676,50! 664,170 676,260 706,312! 630,304 590,316! 500,304 420,316! 300,304 210,316! 130,304 14,312! 46,256 56,170"
    )
    grain = (
        stroke(f"{x},80 {x + bend},190 {x - bend},312", 6, "#54302c", 0.8)
        for x, bend in (
            (76, 10),
            (140, -8),
            (220, 8),
            (300, -6),
            (400, 8),
            (490, -8),
            (570, 8),
            (646, -10),
        )
    )
    f.part(trunk, BARK, *grain, depth=16)
    _plaque(f, Material("#f4d098", "#d09c5c", "#d0a8a0"), "#14281f", "#1c4030")
    cushion = puff(
        blob(
            "34,62 70,40 360,38 650,40 686,62 676,104 620,96 560,104 470,88 360,98 260,88 170,104 100,96 46,108"
        ),
        44,
        3,
    )
    tufts = (
        stroke(f"{x - 14},{y} {x},{y + 8} {x + 14},{y}", 4.5, "#2c8a44")
        for x, y in ((120, 62), (200, 72), (280, 56), (440, 58), (520, 72), (590, 58))
    )
    f.part(cushion, MOSS, *tufts, depth=12, cast=7)
    for x, y, size, angle in (
        (62, 96, 66, 196),
        (66, 92, 56, 140),
        (660, 96, 70, 166),
        (654, 92, 54, 224),
        (352, 72, 58, -84),
        (368, 72, 58, 84),
    ):
        foliage(f, x, y, size, angle)
    for x, y, r in ((360, 70, 30), (64, 86, 21), (658, 86, 22)):
        floret(f, x, y, r, Material(WHITE, "#ffc4e0", "#e4b0d8"))
    toadstool(f, 62, 304, 0.72, -8)
    toadstool(f, 112, 308, 0.4, 12, 50)
    for angle, size in ((-46, 56), (36, 60), (-6, 82)):
        foliage(f, 660, 306, size, angle)
    return f


def electric() -> Figure:
    """A console between two copper coils."""
    f = Figure()
    vents = fill(fuse(*(box(x, 274, x + 30, 282, 4) for x in range(150, 560, 44))), INK, 0.7)
    f.part(box(60, 80, 660, 300), CASING, vents, depth=14)
    hazard = fill(
        fuse(*(poly("0,30 22,-4 46,-4 24,30").at(x, 290) for x in range(20, 700, 50))), "#2c2468"
    )
    f.part(box(24, 290, 696, 316, 10), VOLT, hazard, depth=5, cast=0)
    for x in (58, 662):
        f.part(box(x - 18, 100, x + 18, 290), CHROME, cast=0)
        for y in range(268, 130, -20):
            f.part(
                tube(f"{x - 20},{y},11 {x},{y + 3},11 {x + 20},{y},11"),
                COPPER,
                stroke(f"{x - 22},{y - 3} {x},{y - 1}", 5, "#fff0d0"),
                depth=6,
                cast=0,
                line=2,
            )
    desk = blob("44,26! 676,26! 704,60! 696,112! 24,112! 16,60!")
    f.part(desk, CHROME, fill(box(0, 20, WIDTH, 44), WHITE), depth=10, cast=8)
    for x in (82, 638):
        f.draw(
            inked(oval(x, 76, 25), PAPER, 3),
            stroke(f"{x - 17},{74} {x},{59} {x + 17},{74}", 7, "#ff7a3c"),
            stroke(f"{x - 3},88 {x + 10},64", 6),
            fill(oval(x - 2, 86, 5), INK),
        )
    for x in (130, 430):
        f.draw(
            inked(box(x, 58, x + 160, 94, 16), "#241c58", 2.5),
            arc(f"{x + 10},76 {x + 80},76 {x + 150},76", 7, 7, CYAN, 8),
        )
    _plaque(f, VOLT, "#181440", "#28205c")
    f.part(
        oval(360, 72, 42),
        VOLT,
        lit=inked(oval(360, 72, 32), "#241c58", 2)
        + wash(ELECTRIC.glyph.at(360, 72, 0, 0.48), WHITE, ELECTRIC.base),
        depth=5,
        cast=4,
    )
    return f


def water() -> Figure:
    """A ship's side and rail, with the sea breaking along it."""
    f, paint = Figure(), Material("#4c9cf0", "#2454b0", "#a8a8d8", "#d8faff")
    planks = (stroke(f"-40,{y} 360,{y + 12} 760,{y}", 5, "#173878") for y in (122, 166, 210, 254))
    stripe = inked(box(0, 60, WIDTH, 112), PAPER, 2)
    f.part(blob("34,50! 686,50! 676,180 640,296! 80,296! 44,180"), paint, *planks, stripe, depth=14)
    grain = stroke("60,40 180,38 300,41", 5, "#ffe0b0") + stroke(
        "420,52 540,50 650,53", 3, "#7a4430"
    )
    f.part(box(12, 24, 708, 66, 20), OAK, grain, depth=9, cast=6)
    rope = Material("#fff0c0", "#e0b470", "#d8b0a0")
    for x in (50, 205, 360, 515):
        swag = f"{x},66,7 {x + 78},98,7 {x + 155},66,7"
        f.part(tube(swag), rope, ribs(swag, 12, 3, "#a8703c"), depth=3, cast=4, line=2.2)
    for x in (50, 205, 515, 670):
        f.part(box(x - 13, 20, x + 13, 76, 8), BRASS, _rivets(48, x, colour=PAPER), depth=5, cast=3)
    _plaque(f, BRASS, "#101c48", "#16306c")
    for flip in (False, True):
        with f.at(360, 0, flip=flip):
            swell = blob(
                "-30,316! -30,284! 20,288 60,270! 100,288 150,272! 200,286 256,272 284,236 280,208! 260,212! 274,178 314,176 342,222 346,280 326,316!"
            )
            foam = (
                fill(swell, WHITE)
                + wash(swell.at(0, 16), "#8fe8ff", "#2488ec")
                + sea.gleam("312,214 322,252 302,290", 7)
            )
            f.part(swell, sea.WATER, foam, depth=6, cast=0, join=(-50, 300, 46) if flip else None)
    quarters = fill(
        poly("0,0 -20,-50 20,-50")
        + poly("0,0 -20,50 20,50")
        + poly("0,0 -50,-20 -50,20")
        + poly("0,0 50,-20 50,20"),
        "#f4485c",
    )
    with f.at(360, 68, 45):
        f.part(oval(0, 0, 46), sea.FOAM, quarters, depth=6, cast=4)
    f.draw(
        inked(oval(360, 68, 26), "#16306c", 2.5),
        wash(WATER.glyph.at(360, 68, 0, 0.38), WHITE, WATER.base),
    )
    return f


def plain() -> Figure:
    """A stone balustrade, like the arena's own wall."""
    f = Figure()
    joints = (stroke(f"{x},250 {x},300", 4, INK, 0.6) for x in range(160, 600, 100))
    f.part(box(60, 90, 660, 296), STONE.far, *joints, depth=12)
    for x in (62, 658):
        flutes = (
            stroke(f"{x + dx},132 {x + dx},200 {x + dx},268", 5, "#54488c") for dx in (-12, 0, 12)
        )
        f.part(box(x - 26, 100, x + 26, 290), STONE, *flutes, depth=9)
        for y in (108, 268):
            f.part(box(x - 33, y, x + 33, y + 20, 8), BRASS, depth=5, cast=4)
    f.part(box(18, 286, 702, 316, 9), STONE, stroke("420,286 428,300! 420,316", 3), depth=8, cast=0)
    studs = fuse(*(star(x, 87, 13, 2, 0.8) for x in range(80, 660, 56)))
    f.part(box(28, 56, 692, 112, 8), STONE, inked(studs, GOLD, 1.5), depth=8, cast=7)
    chips = stroke("150,24 158,40! 150,52", 3) + stroke("580,62 572,46! 580,38", 3)
    f.part(
        box(12, 24, 708, 62, 12),
        Material("#e8e0ff", "#a89cd8", STONE.shade),
        chips,
        stroke("40,35 140,34 260,35", 6, WHITE, 0.7),
        depth=8,
        cast=6,
    )
    _plaque(f, BRASS, "#1b1638", "#2c2458")
    disc = oval(360, 70, 32)
    f.part(
        oval(360, 70, 42),
        BRASS,
        lit=inked(disc, "#2c2458", 2)
        + edge(disc, INK, 2)
        + wash(star(360, 70, 27, 4, 0.36), WHITE, GOLD),
        depth=5,
        cast=4,
    )
    return f


STANDS = {"fire": fire, "grass": grass, "electric": electric, "water": water, "plain": plain}


def stand(name: str) -> Image.Image:
    return render(STANDS[name]().svg(), (0, 0, WIDTH, HEIGHT))
