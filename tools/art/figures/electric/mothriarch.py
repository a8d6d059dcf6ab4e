"""The queen of the lamp moths: a chandelier."""

from __future__ import annotations

from tools.art.backdrops.electric import storm
from tools.art.design import Design
from tools.art.figures.electric.moth_parts import (
    AMBER,
    FLUFF,
    GLASS,
    PLUM,
    SPARK,
    VELVET,
    beads,
    feeler,
    spot,
)
from tools.art.figures.electric.parts import CYAN, VOLT, YELLOW, bolt
from tools.art.kit import (
    WHITE,
    Figure,
    Material,
    along,
    blob,
    blur,
    box,
    edge,
    eye,
    fill,
    glow,
    inked,
    leaf,
    mouth,
    oval,
    poly,
    stroke,
    tube,
    tuft,
    twinkle,
    wash,
)


def candle(f: Figure, x: float, y: float, size: float = 1) -> None:
    """A flame-shaped bulb in a golden cup."""
    with f.at(x, y, 0, size):
        f.part(box(-11, -34, 11, 0, 3), FLUFF, depth=4, cast=0, line=2.4)
        f.part(blob("-30,-6! 30,-6! 16,12 0,17 -16,12"), AMBER, depth=4, cast=0, line=2.4)
        f.behind(glow(0, -60, 78, YELLOW, 0.9))
        wire = stroke("0,-36 -7,-52! 6,-58! 0,-76", 5, "#ff8a1f")
        f.part(
            blob("0,-30 -21,-46 -15,-76 2,-104! 15,-76 21,-46"),
            GLASS,
            lit=glow(0, -56, 26, WHITE) + wire,
            depth=0,
            cast=0,
            line=2.4,
        )
        f.draw(glow(0, -60, 54, "#fff6b0", 0.42))


def crystal(f: Figure, x: float, y: float, size: float = 1) -> None:
    """A cut drop that hangs from x, y."""
    with f.at(x, y, 0, size):
        facets = fill(poly("0,8 0,68 -16,42"), WHITE, 0.75) + fill(
            poly("0,46 16,42 0,68"), "#38a0e8"
        )
        f.part(
            poly("0,8 16,42 0,68 -16,42") + oval(0, 4, 6),
            Material("#c8faff", CYAN, WHITE),
            facets,
            depth=0,
            cast=0,
            line=2,
        )


def wing(f: Figure) -> None:
    """The right wing: lit panes in velvet leading."""
    low = blob("30,10! 150,-10 250,14! 226,44! 232,84! 186,82! 160,112! 100,70")
    f.part(
        low,
        AMBER,
        stroke("260,-10 216,76 120,126", 50, PLUM),
        beads("228,22 204,68 160,92", 4, 5),
        depth=9,
    )
    top = blob(
        "24,10! 70,-140 170,-244 300,-282! 288,-220! 310,-178! 286,-134! 298,-84! 262,-52! 254,-6! 150,20"
    )
    panes = ""
    for x, y, wide, tall, angle, colour in (
        (130, -26, 40, 112, 86, "#ffa83c"),
        (134, -60, 56, 152, 66, YELLOW),
        (112, -140, 36, 130, 42, "#ffa83c"),
        (130, -98, 68, 206, 44, YELLOW),
    ):
        pane = leaf(x, y, wide, tall, angle)
        panes += (
            blur(edge(pane, colour, 10), 6) + edge(pane, PLUM, 7) + wash(pane, "#fffbd0", colour)
        )
    panes += spot(206, -176, 20) + spot(204, -92, 13)
    f.part(top, VELVET, lit=panes + edge(top, "#ffc81f", 16), depth=12)


def mothriarch() -> Figure:
    """Stage 3: her gown is a chandelier and her wings are leaded glass."""
    f = Figure()
    f.behind(glow(386, 680, 260, YELLOW, 0.9))
    with f.at(396, 412, 3):
        for flip in (True, False):
            with f.at(0, 0, 0, 1, flip):
                wing(f)
        crystal(f, 0, 376, 1.2)
        f.part(
            blob("-110,290! 110,290! 70,356 0,384! -70,356"),
            AMBER,
            *(stroke(f"{x},300 {x * 0.7},350 0,390", 4, "#b5601c") for x in (-70, -24, 24, 70)),
        )
        for flip in (True, False):
            with f.at(0, 0, 0, 1, flip):
                for x, y, size in (
                    (282, 314, 1),
                    (222, 356, 0.9),
                    (148, 326, 1.05),
                    (84, 346, 0.85),
                ):
                    crystal(f, x, y, size)
                f.part(
                    tube("140,280,10 180,336,10 232,350,10 274,324,9 280,290,9")
                    + tube("214,348,7 238,316,6 216,298,5 206,314,4"),
                    AMBER,
                    depth=5,
                    cast=0,
                )
                candle(f, 280, 288, 1.15)
        gown = blob(
            "-30,64! 30,64! 84,126 150,196 176,276! 100,310 0,320 -100,310 -176,276! -150,196 -84,126"
        )
        strings = "".join(
            inked(oval(x, y, 5 + i * 0.4), "#fffef0", 1.5, "#e08a1f")
            for hem in (-140, -50, 50, 140)
            for i, (x, y, _, _) in enumerate(
                along(f"{hem * 0.14},80 {hem * 0.76},190 {hem},310", 14)
            )
        )
        f.part(gown, AMBER, glow(0, 210, 150, YELLOW), strings, depth=16)
        hoop = "-178,276,14 -100,306,15 0,316,15 100,306,15 178,276,14"
        f.part(tube(hoop), VELVET, lit=beads(hoop, 15, 5.5), depth=6, cast=6)
        for x, y in ((-182, 262), (182, 262), (-94, 294), (94, 294), (0, 306)):
            candle(f, x, y, 1.1 - abs(x) / 1200)
        for angle, tall in ((132, 104), (228, 104), (180, 100)):
            petal = leaf(0, 68, 62, tall, angle)
            f.part(petal, VELVET, edge(petal, YELLOW, 9), depth=7, cast=5)
        f.part(
            blob("-54,-30! 54,-30! 48,24 28,76! 0,98! -28,76! -48,24"),
            VELVET,
            lit=fill(bolt(2, 36, 34, 50, 188), YELLOW),
            depth=10,
            cast=4,
        )
        # One hand rests on her hip, and the other holds up a sceptre.
        f.part(
            tube("-54,-10,17 -118,40,13")
            + tube("-118,40,13 -62,76,10")
            + leaf(-72, 72, 28, 50, 104),
            FLUFF,
            depth=6,
            cast=5,
        )
        f.part(tube("140,96,5 170,-40,6"), AMBER, depth=3, cast=4)
        crystal(f, 171, -112, 1.15)
        f.part(
            tube("54,-10,17 100,50,13") + tube("100,50,13 146,26,10") + oval(156, 20, 17, 19, 12),
            FLUFF,
            stroke("158,12 174,16", 3),
            stroke("156,24 172,28", 3),
            depth=6,
            cast=5,
        )
        stole = tuft(blob("-104,-56 -60,-90 60,-90 104,-56 70,-14 0,8 -70,-14"), 36, 12j, 3)
        f.part(stole, AMBER, depth=10, cast=6)
        f.draw(
            inked(poly("0,-28 16,-6 0,20 -16,-6"), CYAN, 2.5),
            fill(poly("0,-28 0,20 -16,-6"), WHITE, 0.7),
        )
        with f.at(-2, -140, -8, 1.08):
            for flip in (True, False):
                with f.at(0, 0, 0, 1, flip):
                    feeler(f, "50,-50,10 74,-104,26 92,-152,24 126,-188,10", FLUFF)
            head = blob(
                "0,-84 66,-68 96,-24 104,10! 122,26! 98,36! 100,58! 70,58! 36,78 -6,86 -46,78 -74,58! -102,58! -98,36! -122,26! -104,10! -96,-24 -66,-68"
            )
            f.part(
                head,
                FLUFF,
                glow(-62, 44, 22, "#ff8a8a", 0.7),
                glow(56, 44, 22, "#ff8a8a", 0.7),
                depth=12,
                cast=6,
            )
            f.draw(
                eye(
                    -46,
                    10,
                    30,
                    33,
                    SPARK,
                    -1,
                    0.04 + 0.1j,
                    0.19,
                    0.2,
                    lashes=2,
                    size=0.8,
                    own_brow=True,
                ),
                eye(
                    40,
                    10,
                    32,
                    33,
                    SPARK,
                    1,
                    -0.1 + 0.1j,
                    0.19,
                    0.2,
                    lashes=2,
                    size=0.78,
                    own_brow=True,
                ),
                mouth("-20,55! -4,58 14,53! 6,66 -10,67", (-2, 72, 10)),
            )
            for side in (-1, 1):
                fringe = blob("-2,-60! 10,-88 70,-74 102,-30 116,6! 80,-26 36,-34")
                f.part(
                    fringe.mirror() if side < 0 else fringe,
                    VELVET,
                    stroke(f"{side * 30},-56 {side * 62},-52 {side * 88},-32", 6, WHITE, 0.5),
                    depth=6,
                    cast=4,
                )
            for x, y, size in ((-38, -86, 0.6), (38, -86, 0.6), (0, -100, 0.86)):
                candle(f, x, y, size)
            f.part(
                blob(
                    "-54,-66! -62,-96! -30,-82! 0,-106! 30,-82! 62,-96! 54,-66! 26,-64 0,-42! -26,-64"
                ),
                VOLT,
                lit=spot(0, -72, 9),
                depth=6,
                cast=4,
            )
    f.draw(*(twinkle(x, y, r) for x, y, r in ((572, 316, 26), (150, 820, 18), (620, 850, 18))))
    return f


DESIGNS = (
    Design(
        "QS",
        "Mothriarch",
        "CHANDELIER QUEEN",
        "The ball begins when she arrives. Until then it is dark.",
        mothriarch,
        storm,
        family="moths",
        faces="front",
    ),
)
