"""The badger cub, in its coal cart."""

from __future__ import annotations

from tools.art.backdrops.fire import smithy
from tools.art.design import Design
from tools.art.figures.fire.badger_parts import (
    BLAZE,
    COAL,
    FUR,
    LEATHER,
    STRIPE,
    ear,
    nose,
    stripes,
)
from tools.art.figures.fire.parts import AMBER, blush, embers, hot
from tools.art.figures.materials import BRASS
from tools.art.kit import (
    GOLD,
    INK,
    PAPER,
    WHITE,
    Figure,
    blob,
    box,
    eye,
    fill,
    flame,
    fuse,
    glow,
    inked,
    leaf,
    mouth,
    oval,
    poly,
    stroke,
    tube,
    tuft,
    wash,
)


def coal(f: Figure, x: float, y: float, angle: float, size: float) -> None:
    with f.at(x, y, angle, size):
        lump = poly("-54,4 -46,-28 -18,-36 4,-52 40,-34 56,-4 44,30 12,46 -30,38")
        facets = poly("-46,-28 -18,-36 4,-52 40,-34 8,-20 -22,-6")
        f.part(
            lump,
            COAL,
            fill(facets, "#8a6a94"),
            lit=glow(10, 40, 50, "#ff4a1f", 0.8)
            + hot("-54,4 -22,-4! -6,16! -14,44", "-6,16 18,-2! 30,12! 56,0", "18,-2 8,-20! 20,-44"),
            cast=0,
        )


def smudger() -> Figure:
    """Stage 1: rides the coal cart downhill and holds up its best lump for all to see."""
    f = Figure()
    with f.at(390, 716, -5):
        f.fire((150, -40, 84, 140, 36))
        f.part(tube("60,-10,30 124,-22,26 152,-48,20"), FUR)
        f.part(tube("-56,-78,28 -136,-104,25 -178,-164,22"), FUR, glow(-178, -168, 80, STRIPE))
        f.fire((-190, -232, 84, 100, 10))
        coal(f, -194, -214, 0, 1)
        fingers = fuse(*(oval(x, y, 11, 15) for x, y in ((-202, -176), (-180, -184), (-159, -178))))
        f.part(
            oval(-180, -163, 29, 24) + fingers,
            COAL,
            stroke("-191,-190 -190,-170", 3),
            stroke("-169,-192 -170,-172", 3),
            cast=0,
            depth=6,
        )
        f.part(oval(0, -50, 94, 84), FUR, fill(tuft(oval(-18, -56, 42, 40), 26, 8j), "#fff0dc"))
        for x, y, angle, size in ((-122, -22, 20, 0.6), (-72, -10, 140, 0.5), (118, -12, 70, 0.55)):
            coal(f, x, y, angle, size)
        planks = "".join(stroke(f"-160,{y} 0,{y + 2} 160,{y}", 4, INK, 0.6) for y in (34, 66))
        bands = "".join(
            inked(poly("-11,0 11,0 11,110 -11,110").at(x, 0, -x / 10), "#604a74", 1.5)
            for x in (-122, 122)
        )
        badge = inked(oval(0, 50, 31), STRIPE, 2) + wash(flame(0, 68, 34, 42), "#ff6a2e", "#fff2a0")
        f.part(poly("-154,0 154,0 128,98 -128,98"), LEATHER, planks, bands, lit=badge, depth=14)
        f.part(
            box(-166, -12, 166, 14, 12),
            BRASS,
            *(fill(oval(x, 1, 4), INK, 0.6) for x in range(-140, 141, 56)),
            depth=7,
            cast=6,
        )
        for x in (-80, 80):
            spokes = fuse(*(box(-3, -26, 3, 26).at(x, 100, a) for a in (15, 75, 135)))
            f.part(
                oval(x, 100, 38),
                COAL,
                lit=inked(oval(x, 100, 25), "#ff8f26", 1.5)
                + fill(spokes, STRIPE)
                + inked(oval(x, 100, 9), GOLD, 2),
                cast=4,
            )
        f.part(tube("62,-70,27 88,-30,25 66,0,23"), FUR, glow(66, 6, 70, STRIPE), cast=5)
        f.draw(*(inked(leaf(x, 8, 11, 22, 184), "#fff6e3", 2) for x in (51, 66, 81)))
    with f.at(398, 516, 7):
        ear(f, -92, -76, 27)
        ear(f, 104, -66, 30)
        head = blob(
            "-124,0 -90,-76 -34,-104! -30,-138! -8,-116! 14,-146! 16,-116! 40,-126! 34,-104! 94,-78 132,-4 152,34! 130,40! 138,66! 106,70! 44,104 -36,112 -100,80 -136,62! -124,44! -142,30!"
        )
        bands = stripes(
            "-48,52! -96,38 -110,-20 -88,-96! -50,-108! -46,-30",
            "-14,52! 0,-30 34,-108! 88,-92! 88,-14 58,42",
        )
        f.part(
            head,
            BLAZE,
            bands,
            blush(-98, 62, 24),
            blush(78, 64, 28),
            stroke("96,34 108,28 122,30", 8, STRIPE, 0.45),
            depth=14,
        )
        f.draw(
            eye(-76, -2, 24, 33, AMBER, -1, -0.12 - 0.06j, size=0.8, own_brow=True, shut=PAPER),
            eye(40, 0, 30, 36, AMBER, 1, -0.16 - 0.06j, size=0.78, own_brow=True, shut=PAPER),
        )
        f.draw(
            mouth(
                "-62,70! -48,74 -34,68! -16,74 4,68! -8,92 -30,101 -52,92",
                (-30, 102, 17),
                fill(poly("-14,70 -8,84 0,66"), WHITE),
            ),
            stroke("-34,56 -34,70", 4),
            nose(-34, 48, 0.95),
        )
    f.draw(embers((310, 366, 30), (600, 470, 34), (572, 820, 30), (616, 796, 20)))
    return f


DESIGNS = (
    Design(
        "5H",
        "Smudger",
        "COAL CART CUB",
        "Was sent for coal. Came back with a best friend.",
        smudger,
        smithy,
        family="badgers",
        faces="left",
    ),
)
