"""Dario, the stage magician."""

from __future__ import annotations

from tools.art.figures.cast.parts import (
    LINEN,
    blush,
    crease,
    cuff,
    dots,
    ear,
    limb,
    lines,
    neck,
)
from tools.art.figures.materials import BRASS
from tools.art.figures.people import hands
from tools.art.kit import (
    INK,
    WHITE,
    Figure,
    Gape,
    Material,
    blob,
    box,
    brow,
    by_mood,
    eye,
    fill,
    fuse,
    glow,
    mouth,
    oval,
    puff,
    star,
    stroke,
    tube,
    twinkle,
)

SKIN = Material("#f4c898", "#dca070", "#dcacb0")
HAIR = Material("#4c3c68", "#281c3c", "#b0a0c8", "#d8a8ff")
VELVET = Material("#a858f0", "#6428b8", "#b098d0", "#ffc8f8")
SATIN = Material("#ff6c9c", "#c81c5c", "#c890b8")
GLASS = Material("#e8fcff", "#84ccf4", WHITE)
SHEEN = "#9480c0"


def _hat(f: Figure) -> None:
    with f.at(4, -172):  # the rabbit has given up waiting
        for spine in ("-22,-10,10 -34,-48,17 -38,-86,8", "22,-10,10 34,-56,17 72,-60,9"):
            f.part(tube(spine), LINEN, glow(0, -50, 50, "#ff9cb8", 0.7), depth=6)
        f.part(
            oval(0, 4, 44, 38),
            LINEN,
            dots(INK, "-17,-12,5 17,-12,5"),
            dots("#ff6c9c", "0,-3,5"),
            depth=6,
        )
    f.part(
        blob("-72,0! -74,-80 -92,-160! 0,-166 92,-160! 74,-80 72,0!"),
        VELVET,
        fill(box(-90, -52, 90, 0), SATIN.base),
        lit=stroke("-62,-146 -52,-104 -50,-62", 11, WHITE, 0.5),
    )
    f.part(star(36, -34, 23, 5, 0.48), BRASS, cast=3, depth=4)
    f.part(
        blob("-142,-30! -80,-14 0,-14 80,-14 142,-30! 110,10 0,22 -110,10"), VELVET, depth=8, cast=7
    )


def _head(f: Figure) -> None:
    f.part(
        blob(
            "0,-110 -86,-80 -108,0 -104,60 -134,84! -84,112 0,90 84,100 122,76! 98,50 100,-10 80,-80"
        ),
        HAIR,
        stroke("-92,30 -92,70 -110,90", 6, SHEEN),
    )
    ear(f, -82, 22, SKIN)
    f.part(oval(-86, 56, 8), BRASS, cast=0, line=2)
    f.part(
        blob("0,-98 -64,-72 -80,-6 -72,58 -34,112 16,142 56,108 82,50 86,-10 68,-72"),
        SKIN,
        blush(-42, 64, 48, 24),
        depth=10,
    )
    violet = ("#5c24a8", "#d8a0ff")
    f.draw(
        eye(-28, 6, 27, 25, violet, -1, 0.34, 0.3, 0, 1, 0.66, own_brow=True),
        eye(50, 4, 23, 24, violet, 1, 0.34, 0.3, 0, 1, 0.72, own_brow=True),
        stroke(brow("-60,-18 -36,-28 -6,-18", -1), 9),
        stroke(brow("28,-26 54,-48! 78,-30", 1), 8),
        stroke("16,10 24,34 36,50! 16,57", 4.5, crease(SKIN)),
        dots(INK, "-42,56,3.4"),
        mouth(
            "-20,76! 18,78 54,64! 40,90 16,99 -6,93",
            teeth=fill(box(-30, 56, 60, 91), WHITE),
            hurt=Gape(16, 88, 52, 34),
        ),
        by_mood(twinkle(50, 74, 17), hurt=""),
    )
    f.part(blob("0,116! 16,112 32,114! 30,146 44,176! 10,154"), HAIR, cast=0, depth=4, line=2)
    f.part(
        blob(
            "-80,24! -96,-40 -60,-100 30,-112 88,-70 88,-20! 70,-62 20,-64 -2,-42 10,-30! -20,-36 -26,-58! -62,-36"
        ),
        HAIR,
        stroke("-78,-40 -56,-72 -20,-84", 7, SHEEN),
        cast=5,
        depth=6,
    )
    with f.at(-8, -84, -7, 0.92):
        _hat(f)


def dario() -> Figure:
    """Cape flung wide for the crowd, and eyes only for his mirror."""
    f = Figure()
    stars = fill(
        fuse(
            *(
                star(x, y, r, 4, 0.35)
                for x, y, r in ((160, 690, 18), (226, 770, 14), (150, 790, 11), (270, 850, 16))
            )
        ),
        "#ffd8a0",
    )
    f.part(
        blob(
            "400,580 250,620 96,540! 70,680 84,836! 140,826 176,884! 228,866 262,910! 570,910! 550,720 500,600"
        ),
        SATIN,
        lines(6, crease(SATIN), "120,600 150,720 176,880", "190,660 236,790 262,906"),
        stars,
    )
    for flip in (False, True):
        with f.at(404, 0, flip=flip):
            f.part(
                blob("0,620! 0,520! 90,500 168,446! 146,540 92,620!"),
                VELVET,
                fill(blob("0,610! 0,536! 90,516 148,476! 130,540 84,610!"), SATIN.base),
                depth=8,
            )
    f.part(limb("336,636,36 214,660,30 140,590,25"), VELVET)
    f.part(limb("478,636,36 566,770,30"), VELVET)
    f.part(
        blob("404,580 318,606 322,730 342,830 324,910! 490,910! 472,830 490,730 492,606"),
        VELVET,
        depth=16,
    )
    neck(f, 404, 520, 23, SKIN)
    f.part(blob("366,592! 444,592! 440,740 406,850! 370,740"), LINEN, cast=0, depth=7)
    f.part(
        blob("360,690! 406,750! 450,690! 456,850 432,890! 406,864! 380,890! 356,850"),
        BRASS,
        dots(INK, "406,776,5 406,808,5 406,840,5"),
        cast=3,
        depth=8,
    )
    for flip in (False, True):
        with f.at(405, 0, flip=flip):
            f.part(blob("36,590! 76,602! 64,650! 80,664! 40,800! 40,700"), HAIR, cast=4, depth=5)
            f.part(blob("0,612! 46,590! 52,616 46,642! 0,624!"), SATIN, cast=4, depth=5)
    f.part(oval(405, 618, 12), SATIN, cast=2)
    with f.at(396, 414, -9, 1.12):
        _head(f)
    with f.at(128, 574, -30, 0.92, True):
        hands.waving(f, LINEN)
    cuff(f, 138, 588, -128, 31, BRASS)
    f.part(limb("566,770,30 612,716,25"), VELVET, join=(552, 750, 26), cast=0)
    with f.at(652, 656, -4):
        f.part(tube("0,70,10 0,-90,8"), BRASS, depth=5)
        f.part(puff(oval(0, -166, 58, 78), 30), BRASS, depth=8)
        f.part(
            oval(0, -166, 44, 64),
            GLASS,
            lines(11, WHITE, "-34,-160 -10,-190 14,-222", "-20,-122 8,-156 34,-190"),
            depth=0,
            cast=0,
        )
    with f.at(654, 664, -36, 0.84):
        hands.gripping(f, LINEN)
    cuff(f, 610, 714, -48, 31, BRASS)
    f.draw(twinkle(700, 424, 24))
    return f
