"""Escargrow, the middle one of the toadstool snails."""

from __future__ import annotations

from tools.art.backdrops.grass import hollow
from tools.art.design import Design
from tools.art.figures.grass.parts import dots, shine
from tools.art.figures.grass.snail_parts import (
    CAP,
    FERN,
    FLESH,
    FRECKLE,
    GILL,
    MOSS,
    SHELL,
    STALK,
    whorl,
)
from tools.art.kit import (
    PAPER,
    WHITE,
    Figure,
    Material,
    blob,
    dimple,
    eye,
    fill,
    glow,
    inked,
    mouth,
    oval,
    puff,
    stroke,
    tube,
    wash,
)


def skateboard(f: Figure) -> None:
    """An autumn leaf on hazelnut wheels, with its middle at the origin."""
    for x in (-160, 150):
        f.part(oval(x, 52, 40), SHELL, dots(PAPER, (x, 52, 19)), dots(GILL, (x, 52, 8)))
    f.part(tube("-250,-6,8 -290,-16,7 -310,-44,6"), SHELL)
    f.part(
        blob("-260,-8! -150,-34 120,-34 230,-44 296,-76! 240,4 100,34 -140,30"),
        Material("#ffe060", "#ff9428", "#e8a890"),
        stroke("-260,-6 0,12 200,-6 290,-70", 7, "#c85a1c"),
        depth=9,
    )


def escargrow() -> Figure:
    """Stage 2: pulls a wheelie, goggles up, with trumpet fungi puffing spores behind him."""
    f = Figure()
    for x, y, r in ((84, 560, 36), (110, 470, 24), (70, 660, 22)):
        f.behind(wash(puff(oval(x, y, r, r * 0.8), r * 0.8), "#fbffd0", "#c8f078", opacity=0.85))
    with f.at(396, 718, -14):
        skateboard(f)
        for x, y, angle in ((-130, -190, -58), (-140, -130, -80)):
            with f.at(x, y, angle):
                gills = (
                    stroke(f"{u * 0.3},-30 {u * 0.5},-80 {u},-116", 3.5, GILL) for u in (-20, 0, 20)
                )
                f.part(blob("-16,10! -18,-60 -40,-118! 40,-118! 18,-60 16,10!"), STALK, *gills)
                f.part(oval(0, -122, 46, 18), CAP, fill(oval(0, -126, 25, 7), "#7a1f3d"), depth=5)
        f.part(
            blob(
                "-240,-40! -100,-50 40,-90 100,-180 110,-280 230,-280 214,-170 190,-60 110,-8 -120,-6"
            ),
            FLESH,
            fill(tube("220,-230,34 196,-120,36 130,-20,26 0,6,16"), "#fffbe8"),
            dots(FRECKLE, (110, -130, 9), (88, -84, 8), (50, -52, 7), (128, -92, 5)),
            depth=18,
        )
        whorl(f, -56, -146, 118, 60)
        cap = blob("70,-206! 30,-280 -70,-312 -220,-316! -170,-270 -168,-214! -60,-232")
        spots = dots(PAPER, (6, -250, 17), (-60, -282, 14), (-120, -254, 16), (-164, -300, 8))
        f.part(cap, CAP, spots, cast=8)
        f.part(
            puff(blob("92,-214 160,-200 226,-206 218,-176 156,-168 86,-184"), 30, 3), MOSS, depth=9
        )
    with f.at(512, 384, 0, 1.06):
        for stalk, x, y in (
            ("30,-70,11 16,-150,8 -36,-196,6", -44, -200),
            ("-30,-64,11 -70,-130,8 -140,-150,6", -150, -152),
        ):
            f.part(tube(stalk) + oval(x, y, 18), FLESH, glow(x, y, 44, "#8ad850"), depth=6)
        f.part(
            blob("-104,10 -76,-70 10,-92 92,-60 124,14 96,80 10,104 -70,80"),
            FLESH,
            glow(-54, 54, 30, "#ff6a5a", 0.6),
            stroke("-120,-26 -20,-62 120,-58", 28, "#7a3a34"),
            depth=15,
        )
        for x, r in ((74, 29), (2, 35)):
            f.part(oval(x, -74, r), CAP, cast=5, depth=6)
            f.draw(
                inked(oval(x, -74, r * 0.66), "#9be4ff", 2),
                shine(f"{x - 12},-66 {x + 8},-88", 9, 0.9),
            )
        teeth = fill(blob("-20,40! 110,40! 110,62! 44,72 -20,58!"), WHITE)
        f.draw(
            eye(-10, 2, 37, 39, FERN, -1, 0.2 + 0.06j, 0.14, 0.2, size=0.74, own_brow=True),
            eye(84, -2, 23, 34, FERN, 1, 0.14 + 0.06j, 0.14, 0.18, own_brow=True),
            mouth("-6,54! 44,62 94,50! 72,84 28,88", (44, 98, 22), teeth),
            dimple("-16,62 -10,50 2,45", 5),
        )
    return f


DESIGNS = (
    Design(
        "6D",
        "Escargrow",
        "TOADSTOOL RACER",
        "Once overtook a glacier, and still talks about it.",
        escargrow,
        hollow,
        family="snails",
        faces="right",
    ),
)
