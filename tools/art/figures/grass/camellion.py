"""Camellion, the youngest of the blossom chameleons."""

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
from tools.art.figures.grass.parts import coil, dots, floret, foliage, ring
from tools.art.kit import (
    INK,
    Figure,
    Material,
    blob,
    dimple,
    fill,
    glow,
    mouth,
    oval,
    tube,
)


def bonnet(f: Figure) -> None:
    """A camellia in two rows of notched petals, round the origin."""
    pink = Material("#ffb0d0", "#ff6fa8", "#dca0d0")
    for reach, wide, start, m in ((170, 116, 0, pink), (142, 88, 22, BLUSH)):
        w = wide / 2
        petal = blob(
            f"0,0! {-w},{-reach * 0.66} {-w / 2},{-reach} 0,{12 - reach}!"
            f" {w / 2},{-reach} {w},{-reach * 0.66}"
        )
        for _, _, angle in ring(7, 1, 1, start - 160, start + 140):
            with f.at(0, 0, angle):
                f.part(petal, m, glow(0, -70, 60, "#ff5a9a", 0.8), depth=7, cast=5, line=2.5)


def camellion() -> Figure:
    """Stage 1: stands in a flowerpot, holds out two leaves and hopes for the best."""
    f, skin = Figure(), Material("#fff49a", "#ffbc58", "#eeb0a0", "#f4ffc0")
    clay = Material("#ffa070", "#e0603c", "#d8a0ac")
    f.part(oval(376, 704, 104, 20), BARK, depth=0)
    curl(
        f,
        "410,690,24 490,716,22 " + coil(590, 738, (80, 10), (20, 8), 120, -520),
        skin,
        "#ff8aa8",
        14,
    )
    for flip, arm, (x, y, angle) in (
        (False, "30,636,17 96,640,14 140,608,14", (140, 612, 52)),
        (True, "30,636,17 100,660,14 156,646,14", (156, 648, 62)),
    ):
        with f.at(380, 0, flip=flip):
            foliage(f, x, y, 104, angle, Material("#f4ffb0", "#a8e450", "#b0d0a8"))
            limb(f, arm, skin, -30)
    f.part(tube("384,580,42 378,690,54"), skin, fill(oval(386, 680, 32, 66), BELLY))
    f.part(blob("282,730! 470,730! 444,838! 376,848 308,838!"), clay, depth=18, cast=0)
    f.part(blob("266,700! 376,712 486,700! 482,744! 376,758 270,744!"), clay, cast=8)
    floret(f, 374, 800, 27, BLUSH)
    with f.at(384, 484, 4):
        with f.at(10, -12, 16):
            bonnet(f)
        turret(f, -86, -34, 43, skin, -0.1 - 0.24j)
        f.part(
            blob("100,14 76,-58 10,-88 -56,-58 -102,0 -136,42 -108,86 -20,108 64,86"),
            skin,
            fill(blob("20,70 -50,72 -140,44! -140,130! 50,120"), BELLY),
            glow(44, 66, 34, "#ff5a7a", 0.8),
            dots("#ff8aa8", (-22, -56, 9), (-42, -36, 6), (0, -70, 5), (-46, -14, 4)),
            depth=14,
        )
        turret(f, 22, 0, 55, skin, 0.1 + 0.06j, 1)
        f.draw(
            mouth("-14,64! -64,68 -118,54! -84,86 -44,90", (-58, 98, 22)),
            dimple("-6,70 -11,61 -21,57", 4),
            dots(INK, (-96, 28, 3), (-114, 26, 2.5)),
        )
    return f


DESIGNS = (
    Design(
        "3D",
        "Camellion",
        "PETAL TODDLER",
        "Believes it is perfectly hidden. Please play along.",
        camellion,
        canopy,
        family="chameleons",
        faces="left",
    ),
)
