"""The youngest puffin."""

from __future__ import annotations

from tools.art.backdrops.water import cliffs
from tools.art.design import Design
from tools.art.figures.materials import BRASS
from tools.art.figures.water.parts import (
    FOAM,
    SEA_EYES,
    dots,
    spray,
    wake,
)
from tools.art.figures.water.puffin_parts import beak, sailor_cap, wing
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    Figure,
    Material,
    blob,
    box,
    eye,
    fill,
    glow,
    inked,
    on_card,
    oval,
    poly,
    star,
    stroke,
    tuft,
)


def aukward() -> Figure:
    """Stage 1: a sooty puffling at the bow of a paper boat, under a pencil mast."""
    f, down = Figure(), Material("#8c7c9c", "#504468", "#b8a8d0", "#9be4ff")
    with f.at(390, 730, 6):
        f.part(box(106, -330, 130, 20), BRASS, stroke("118,-330 118,-150 118,20", 4, "#d98a14"))
        f.part(poly("106,-330 118,-376 130,-330"), FOAM, dots("118,-376,20", INK), depth=0)
        ruled = [stroke(f"-280,{y} 0,{y} 300,{y}", 3, "#7fb8f0") for y in range(-300, 100, 26)]
        sail = blob("134,-316! 220,-240 268,-120! 200,-128 134,-112! 150,-210")
        f.part(sail, FOAM, *ruled, inked(star(192, -190, 28, 5, 0.5), GOLD, 2), depth=10)
        f.part(poly("-220,-40 0,-30 230,-50 140,50 -140,50"), down.far, depth=0)
        with f.at(-84, -70, flip=True):
            wing(
                f,
                "-50,-30! -100,-56 -146,-108! -150,-66 -138,-44! -146,-34! -110,4 -50,16!",
                (-146, -90, 70),
            )
            bib = fill(tuft(oval(26, 24, 54, 52), 28, 6j), WHITE)
            f.part(tuft(oval(0, 0, 86, 80), 36, 8j, 2), down, bib, depth=12)
            with f.at(10, -136, -4):
                f.part(
                    tuft(oval(0, 0, 106, 94), 36, -5 + 3j, 5),
                    down,
                    fill(oval(26, 12, 76, 66), "#fffaf4"),
                    glow(-16, 52, 28, "#ff7d8c", 0.8),
                    depth=12,
                )
                f.draw(eye(14, 0, 35, 41, SEA_EYES, -1, 0.14, size=0.86))
                beak(f, 76, 26, 0.82, 16)
                sailor_cap(f, -24, -92, -16, 0.84)
        f.part(
            poly("-246,-58 -10,6 250,-66 156,92 -150,92"),
            FOAM,
            fill(poly("-10,6 250,-66 156,92"), "#dce6fc"),
            *ruled,
            stroke("-150,-40 -150,30 -150,100", 4, "#ff8d9c"),
            stroke("-150,92 -10,6! 156,92", 5),
            depth=10,
        )
    if on_card():
        wake(f, 380, 832, 0.74)
        f.draw(spray((110, 756, 11, 130), (650, 770, 12, -140), (84, 800, 8, 110)))
    return f


DESIGNS = (
    Design(
        "2C",
        "Aukward",
        "PAPER SAILOR",
        "Folded the boat himself, out of his swimming homework.",
        aukward,
        cliffs,
        family="puffins",
        faces="left",
    ),
)
