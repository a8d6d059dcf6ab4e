"""Hibisnap, the middle one of the blossom chameleons."""

from __future__ import annotations

from tools.art.backdrops.grass import canopy
from tools.art.design import Design
from tools.art.figures.grass.chameleon_parts import (
    BARK,
    BELLY,
    BLUSH,
    curl,
    limb,
    turret,
)
from tools.art.figures.grass.parts import coil, dots, foliage, ring
from tools.art.kit import (
    INK,
    Figure,
    Gape,
    Material,
    blob,
    dimple,
    fill,
    glow,
    mouth,
    on_card,
    puff,
    ribs,
    stroke,
    tube,
    twinkle,
)


def hibiscus(f: Figure, red: Material) -> None:
    """The frill behind the head, round the origin."""
    petal = puff(blob("0,0 -34,-70 -50,-128 0,-160 50,-128 34,-70"), 36, 2)
    streaks = [stroke(f"0,-20 {u * 0.6},-80 {u},-134", 4, "#a81c50", 0.6) for u in (-24, 0, 24)]
    for _, _, angle in ring(5, 1, 1, -96, 170):
        with f.at(0, 0, angle):
            heat = glow(0, -170, 70, "#ffd060", 0.8) + glow(0, -30, 70, "#8a1048")
            f.part(petal, red, heat, *streaks, depth=7, cast=6, line=2.5)


def hibisnap() -> Figure:
    """Stage 2: dangles by his tail from a bough, and helps himself to a berry."""
    f, skin = Figure(), Material("#8cf4e8", "#22b0d0", "#98a8dc", "#f4ffc0")
    red, stripe = Material("#ff8a6c", "#f43c5c", "#dc98c0"), "#ffe45c"
    if on_card():
        for spot in ((360, 140, 80, -40), (310, 150, 74, -110), (660, 116, 70, 160)):
            foliage(f, *spot)
        f.part(tube("300,152,9 420,136,15 560,136,18 704,104,20"), BARK)
    tail = "566,400,46 584,290,31 " + coil(500, 150, (84, 22), (25, 9), 14, -480)
    curl(f, tail, skin, stripe, 14)
    limb(f, "540,380,32 456,330,22 410,366,17", skin.far, 150)
    spine = "570,380,50 566,480,72 490,580,62"
    f.part(
        tube(spine),
        skin,
        ribs(spine, 4, 22, stripe),
        fill(tube("626,400,20 622,510,36 530,632,32"), BELLY),
        depth=20,
        join=(574, 340, 48),
    )
    limb(f, "590,420,36 660,400,23 672,338,17", skin, -84, (578, 424, 36))
    limb(f, "520,590,26 596,668,19 650,650,17", skin, -20, (510, 578, 28))
    limb(f, "440,660,24 476,750,18 450,790,17", skin, 124)
    with f.at(356, 606, -8, 1.08):
        with f.at(36, -26, 0, 0.98):
            hibiscus(f, red)
        turret(f, -66, -48, 42, skin, -0.2 + 0.2j, -1, 0.16, 0.2)
        head = blob("100,10 88,-56 40,-88 -40,-56 -104,-10 -132,30 -112,78 -56,106 20,108 78,72")
        f.part(
            head,
            skin,
            fill(blob("60,60 0,62 -140,44! -140,130! 70,120"), BELLY),
            dots(stripe, (-50, -18, 8), (-72, -4, 6), (80, 40, 7), (64, 62, 5)),
            depth=15,
        )
        f.draw(
            mouth(
                "-118,42! -66,56 0,58 46,42! 10,84 -48,92 -98,76",
                (-40, 96, 34),
                hurt=Gape(-40, 74, 116, 46, 4),
            ),
            dimple("40,34 50,40 54,52", 5),
            dots(INK, (-102, 18, 3.5)),
        )
        turret(f, 18, -12, 56, skin, -0.22 + 0.16j, 1, 0.18, 0.24)
    tongue = "320,696,12 240,730,11 160,726,10 110,670,9 112,590,9"
    f.part(tube(tongue), BLUSH, glow(320, 696, 170, "#ff6f90"), depth=5, cast=0)
    foliage(f, 116, 526, 50, 30)
    berry = blob("0,46 -36,4 -30,-32 0,-36 30,-32 36,4").at(112, 556, -12)
    f.part(berry, red, dots(stripe, (98, 544, 3), (122, 540, 3), (110, 564, 3), (128, 566, 3)))
    f.draw(twinkle(176, 500, 20), twinkle(62, 630, 13))
    return f


DESIGNS = (
    Design(
        "7D",
        "Hibisnap",
        "CANOPY ACROBAT",
        "Drops in for lunch. Usually yours.",
        hibisnap,
        canopy,
        family="chameleons",
        faces="left",
    ),
)
