"""The youngest lamp moth: a bulb with wings."""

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
    spot,
)
from tools.art.figures.electric.parts import VOLT
from tools.art.kit import (
    WHITE,
    Figure,
    Material,
    blob,
    eye,
    fill,
    fuse,
    glow,
    mouth,
    neon,
    oval,
    poly,
    stroke,
    tube,
)


def mothawatt() -> Figure:
    """A moth that became its own lamp."""
    f = Figure()
    with f.at(390, 530, -14, 0.96):
        for flip, size in ((True, 0.98), (False, 0.96)):
            with f.at(0, 0, 0, size, flip):
                low = blob(
                    "-30,10! -140,10 -226,66 -228,146! -194,146! -200,250! -150,190! -130,208! -70,140"
                )
                hem = stroke("-216,20 -232,130 -190,220 -100,200", 62, PLUM)
                f.part(low, AMBER, hem, spot(-136, 104, 22), depth=12)
                top = blob(
                    "-30,-20! -100,-132 -196,-186 -304,-186! -284,-124! -306,-96! -268,-54! -280,-18! -196,32 -100,42"
                )
                hem = fill(blob("-230,-200! -244,-110 -218,-30 -150,50! -330,50! -330,-200!"), PLUM)
                dots = fuse(
                    *(
                        oval(x, y, r)
                        for x, y, r in (
                            (-264, -158, 10),
                            (-268, -100, 9),
                            (-246, -44, 8),
                            (-216, 0, 6),
                        )
                    )
                )
                bolt = fill(poly("-84,-22 -146,-100 -156,-68 -222,-140 -186,-28 -170,-58"), PLUM)
                f.part(
                    top,
                    VOLT,
                    hem,
                    fill(dots, "#fff2a0"),
                    bolt,
                    stroke("-80,-84 -130,-140 -206,-170", 10, WHITE, 0.8),
                    depth=14,
                )
        f.behind(glow(0, 190, 200, "#ffe14a", 0.85))
        bulb = blob("-40,80! 40,80! 48,122 80,170 72,236 0,272 -72,236 -80,170 -48,122")
        wire = neon(
            "#ff8a1f",
            "#fff6c8",
            9,
            "-14,126 -32,206! -14,188! -4,214! 8,188! 18,214! 32,200! 14,126",
        )
        f.part(
            bulb,
            GLASS,
            lit=glow(0, 190, 70, WHITE) + wire + stroke("-48,156 -62,194 -48,230", 11, WHITE),
        )
        f.part(tube("-34,116,12 0,122,12 34,116,12"), VELVET, cast=4)
        f.part(tube("-42,94,14 0,100,14 42,94,14"), VELVET, cast=4)
        f.part(oval(0, 44, 54, 46), VELVET)
        f.part(tube("-44,44,14 -78,58,12 -98,48,12") + oval(-104, 42, 18), VELVET, cast=5)
        f.part(tube("44,44,14 84,50,12 108,30,12") + oval(114, 22, 18), VELVET, cast=5)
        ruff = blob(
            "-80,-50 -112,-10! -84,-6! -92,26! -58,18! -50,52! -22,36! 2,68! 24,36! 52,50! 58,18! 92,24! 84,-6! 112,-12! 80,-50"
        )
        f.part(ruff, FLUFF, depth=12, cast=7)
        with f.at(4, -92, 6):
            f.behind(
                neon(
                    "#5fe6ff",
                    WHITE,
                    9,
                    "-96,-222 -56,-250! -34,-216! 4,-262! 22,-222! 62,-252! 96,-222",
                )
            )
            for flip in (False, True):
                with f.at(0, 0, 0, 1, flip):
                    stalk = "-22,-70,6 -46,-150,4 -100,-214,3"
                    plume = blob(
                        "-28,-104! -66,-122 -88,-146! -76,-150! -100,-178! -88,-182! -104,-218! -62,-216! -64,-204! -32,-194! -38,-182! -14,-166! -14,-134"
                    )
                    f.part(plume, VOLT, depth=8, cast=0)
                    f.part(tube(stalk), VELVET, depth=0, cast=0, line=1.5)
                    f.part(oval(-102, -218, 13), Material(WHITE, "#5fe6ff", "#b0d0f0"), cast=0)
            hood = blob(
                "-10,-122! 14,-98! 34,-116! 44,-88! 88,-62 108,-20! 130,0! 112,14! 126,42! 94,50! 60,72 0,80 -60,72 -94,50! -126,42! -112,14! -130,0! -108,-20! -88,-62 -34,-90!"
            )
            f.part(
                hood,
                FLUFF,
                glow(-66, 44, 26, "#ff8a8a", 0.8),
                glow(78, 42, 22, "#ff8a8a", 0.8),
                fill(poly("10,-76 -8,-44 4,-44 -2,-20 22,-52 10,-52 22,-76"), "#ffb01f"),
                depth=14,
            )
            f.draw(
                eye(-42, 2, 32, 37, SPARK, -1, 0.1, size=0.88),
                eye(54, 2, 29, 36, SPARK, 1, 0, size=0.88),
            )
            f.draw(
                mouth(
                    "-10,40! 10,43 28,39! 22,57 8,63 -4,56",
                    (10, 66, 12),
                    fill(poly("13,38 26,38 20,52"), WHITE),
                )
            )
    return f


DESIGNS = (
    Design(
        "5S",
        "Mothawatt",
        "LAMPLIGHT MOTH",
        "Flies in circles, hopelessly drawn to itself.",
        mothawatt,
        storm,
        family="moths",
        faces="front",
    ),
)
