"""The middle lamp moth: a searchlight."""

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
    feeler,
    spot,
)
from tools.art.figures.electric.parts import CHROME, VOLT, YELLOW, arc, bolt
from tools.art.kit import (
    PAPER,
    WHITE,
    Figure,
    blob,
    blur,
    eye,
    fill,
    glow,
    mouth,
    neon,
    on_card,
    oval,
    place,
    poly,
    stroke,
    tube,
    tuft,
    wash,
)


def searchlight(f: Figure) -> None:
    """A drum on a trestle, shining to the right from the origin."""
    beam = wash(poly("-74,0 74,0 150,260 -150,260"), "#fffbd0", YELLOW + "c0", YELLOW + "00")
    f.behind(place(blur(beam, 6), 90, 0, -90), glow(110, 0, 170, "#fffbd0"))
    drum = blob("84,-88! -40,-76 -110,-44 -124,0 -110,44 -40,76 84,88!")
    f.part(drum, CHROME, stroke("-50,-90 -70,0 -50,90", 22, PLUM), depth=18)
    f.part(oval(84, 0, 50, 92), AMBER, depth=6, cast=0)
    wire = neon("#ff8a1f", "#fff6c8", 9, "90,-44 72,-22! 98,-10! 70,6! 96,18! 82,44")
    f.part(oval(89, 0, 38, 76), GLASS, lit=glow(89, 0, 60, WHITE) + wire, depth=0, cast=0)


def beamoth() -> Figure:
    """Stage 2: a hawk moth on night watch, arms folded, on top of his searchlight."""
    f = Figure()
    if on_card():
        with f.at(400, 760, -8, 0.94):
            searchlight(f)
        f.part(
            blob("376,756! 410,756! 452,856! 330,856!"), VELVET, fill(oval(393, 782, 10), YELLOW)
        )
    for flip, angle in ((False, -28), (True, 4)):
        with f.at(380, 440, angle, 1, flip):
            f.part(blob("10,0! 190,50 230,190! 160,170! 130,220! 40,150"), AMBER, depth=12)
            f.part(
                blob("0,-30! 130,-84 260,-60 350,30! 290,46! 276,88! 216,82! 184,116! 20,60!"),
                VOLT,
                stroke("350,-50 290,60 120,136", 64, PLUM),
                spot(190, -4, 30),
                depth=14,
            )
    for hip, x, y, toe in ((352, 326, 684, -24), (408, 440, 668, 24)):
        f.part(tube(f"{hip},560,32 {x},{y - 50},21 {x},{y - 10},18"), VELVET, depth=8, cast=0)
        f.part(
            tuft(oval(x, y - 26, 24, 18), 22, -6j) + tube(f"{x},{y - 6},18 {x + toe},{y},14"),
            FLUFF,
            depth=6,
            cast=4,
        )
    f.part(
        tube("380,470,76 380,546,58"),
        VELVET,
        stroke("310,556 380,576 450,556", 24, YELLOW),
        depth=16,
        cast=0,
        join=(380, 612, 20),
    )
    for arm in (
        "310,456,25 296,520,22 350,530,19 418,502,18",
        "450,452,25 468,516,22 410,530,19 346,504,18",
    ):
        f.part(tube(arm), FLUFF, depth=8, cast=6)
    f.part(tuft(oval(380, 410, 100, 48), 44, 18j, 4), AMBER, depth=12)
    with f.at(384, 326, 3, 1.04, flip=True):
        feeler(f, "-44,-60,10 -62,-130,32 -54,-200,28 -24,-250,10")
        feeler(f, "14,-64,10 18,-134,34 46,-196,28 88,-232,10")
        f.draw(arc("-12,-254 36,-262 80,-240", 4, 9))
        head = blob(
            "-100,-20 -70,-72 -30,-86! -8,-108! 8,-86! 56,-98! 60,-72! 92,-46 134,-46! 112,-10! 140,10! 106,28! 118,60! 76,62! 30,86 -36,86 -84,58! -116,52! -102,24! -122,4!"
        )
        mask = fill(blob("-110,-44! -34,-12! 104,-54! 86,6 44,40 -30,18! -76,34 -104,10"), PLUM)
        f.part(head, FLUFF, mask, fill(bolt(-22, -76, 38, 56, 188), "#ffb01f"), depth=13)
        f.draw(
            eye(
                -68,
                -2,
                25,
                31,
                SPARK,
                -1,
                -0.16 + 0.12j,
                0.2,
                0.28,
                size=0.76,
                own_brow=True,
                shut=PAPER,
            ),
            eye(
                28,
                -2,
                36,
                35,
                SPARK,
                1,
                -0.24 + 0.12j,
                0.2,
                0.28,
                size=0.66,
                own_brow=True,
                shut=PAPER,
            ),
            mouth(
                "-54,48! -16,52 26,44! 6,67 -30,68",
                (-12, 78, 15),
                fill(poly("-60,40 30,36 30,50 12,52 6,64 -2,55 -54,55"), WHITE),
            ),
        )
    return f


DESIGNS = (
    Design(
        "9S",
        "Beamoth",
        "SEARCHLIGHT MOTH",
        "Keeps the night watch. Has yet to sneak up on anyone.",
        beamoth,
        storm,
        family="moths",
        faces="right",
    ),
)
