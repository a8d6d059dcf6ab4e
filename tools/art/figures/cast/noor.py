"""Noor, the astronomer."""

from __future__ import annotations

from tools.art.figures.cast.parts import (
    LINEN,
    blush,
    crease,
    cuff,
    limb,
    lines,
    smile,
)
from tools.art.figures.materials import BRASS
from tools.art.figures.people import hands
from tools.art.kit import (
    GOLD,
    PAPER,
    WHITE,
    Figure,
    Gape,
    Material,
    blob,
    box,
    brow,
    clip,
    eye,
    fill,
    fuse,
    glow,
    inked,
    oval,
    star,
    stroke,
    tube,
    twinkle,
)

SKIN = Material("#dca070", "#c07c50", "#d8a8b0", "#ffe0b0")
SCARF = Material("#5c74f0", "#3038a8", "#a8a0d8", "#a8ecff")
ROBE = Material("#c8d4ff", "#8c9cec", "#b8acdc")
PLANET = Material("#ffc0a0", "#f0688c", "#c8a0d0")


def _stars(spec: str) -> str:
    rows = (map(float, word.split(",")) for word in spec.split())
    return fill(fuse(*(star(x, y, r, 4, 0.36) for x, y, r in rows)), "#ffe68c")


def _head(f: Figure) -> None:
    f.part(
        blob("0,-142 -84,-122 -128,-50 -122,50 -84,130 10,166 84,124 116,40 112,-50 76,-118"),
        SCARF,
        lines(5, "#242880", "-104,-30 -96,60 -40,136", "-70,-104 -10,-124 56,-112"),
        lit=_stars("-104,-58,10 -100,70,11 -50,-116,8 60,128,9 92,-72,8"),
        depth=16,
    )
    face = blob("12,-94 -50,-66 -74,4 -62,68 -26,108 16,122 58,100 88,48 90,-6 70,-66")
    f.part(face, SKIN, blush(-38, 68, 56, 28), depth=9, cast=0)
    f.draw(
        clip(
            face,
            inked(
                blob("-90,-10! -44,-52 12,-66 62,-52 100,-14! 100,-110! -90,-110!"), ROBE.light, 2.5
            ),
        )
    )
    dark = ("#38246c", "#a890ff")
    lips = fill(blob("-10,80! 8,76 18,79! 28,75 44,76! 34,93 16,97 2,93"), "#b8445c")
    f.draw(
        eye(-26, 14, 27, 29, dark, -1, 0.2 - 0.16j, lashes=3, size=0.76, own_brow=True),
        eye(54, 12, 23, 28, dark, 1, 0.16 - 0.16j, lashes=2, size=0.82, own_brow=True),
        stroke(brow("-54,-24 -30,-36 -4,-30", -1), 8),
        stroke(brow("32,-31 54,-38 76,-26", 1), 7),
        stroke("20,30 28,52 14,59", 4, crease(SKIN)),
        smile("-14,78 17,86 48,74", Gape(16, 88, 52, 34), lips),
    )
    f.part(
        blob("6,-30! -22,-18 -28,10 -6,30 24,22! 0,14 -8,-6").at(-76, -74, -10),
        BRASS,
        cast=3,
        depth=4,
        line=2.4,
    )


def _telescope(f: Figure) -> None:
    for top, foot, half, material in (
        (40, 130, 15, BRASS),
        (-110, 50, 25, BRASS),
        (-290, -100, 38, LINEN),
        (-450, -280, 52, SCARF),
    ):
        f.part(
            box(-half, top, half, foot, 6),
            material,
            lit=stroke(
                f"{-half * 0.5},{top + 8} {-half * 0.5},{(top + foot) / 2} {-half * 0.5},{foot - 8}",
                half * 0.3,
                WHITE,
                0.6,
            ),
            cast=3,
        )
        f.part(box(-half - 5, foot - 16, half + 5, foot + 4, 6), BRASS, cast=3, depth=5)
    f.draw(_stars("12,-390,20 -8,-340,10 28,-330,8"))
    f.part(box(-62, -478, 62, -440, 10), BRASS, cast=4)
    f.part(oval(0, -478, 56, 17), Material("#e8fcff", "#6cc8ff", WHITE), depth=0, cast=0)
    f.draw(twinkle(26, -488, 30))


def _planet(f: Figure) -> None:
    f.behind(glow(0, 0, 110, "#b0a0ff", 0.7))
    f.part(tube("-80,0,5 -50,-16,5 0,-21,5 50,-16,5 80,0,5"), BRASS, depth=0, line=2)
    f.part(
        oval(0, 0, 48),
        PLANET,
        lines(9, PAPER, "-54,-26 0,-18 54,-26", "-54,-4 0,4 54,-4", opacity=0.6),
        cast=0,
    )
    f.part(tube("-80,0,5 -50,17,7 0,23,8 50,17,7 80,0,5"), BRASS, depth=0, cast=3, line=2)


def noor() -> Figure:
    """Her mind is a long way up. A small planet has followed her home."""
    f = Figure()
    f.part(
        blob("330,440 250,400 190,310 96,290! 128,340! 72,372! 150,420 210,510 320,560"),
        SCARF,
        stroke("140,362 200,430 280,492", 5, "#242880"),
        lit=_stars("170,340,12 200,460,10 244,440,8 128,384,8"),
    )
    plough = stroke("330,850 370,826! 410,838! 440,800! 480,810", 3, WHITE) + _stars(
        "330,850,13 370,826,11 410,838,13 440,800,11 480,810,13"
    )
    f.part(
        blob("390,540 296,590 284,740 262,910! 520,910! 500,740 486,590")
        + limb("474,620,42 520,790,42"),
        ROBE,
        plough,
        depth=20,
    )
    f.part(limb("304,622,42 256,790,42"), ROBE, join=(330, 610, 40))
    f.part(
        blob("300,520 272,590 320,680 404,730! 470,670 506,590 474,520"),
        SCARF,
        lines(5, "#242880", "300,580 370,634 470,590", "330,650 396,680 460,640"),
        stroke("266,590 318,676 404,724! 470,666 512,586", 13, GOLD),
        depth=12,
    )
    with f.at(384, 390, -7, 1.18):
        _head(f)
    with f.at(586, 710, 13):
        _telescope(f)
    f.part(
        blob("490,780 540,738! 574,796! 530,836 494,826"),
        ROBE,
        cast=0,
        depth=8,
        join=(500, 770, 30),
    )
    with f.at(590, 716, -16, 0.95):
        hands.gripping(f, SKIN)
    cuff(f, 534, 756, -34, 40, SCARF)
    f.part(limb("256,792,42 206,776,38"), ROBE, join=(272, 770, 34), cast=0)
    with f.at(186, 770, 8, 0.95, True):
        hands.cupped(f, SKIN)
    cuff(f, 196, 774, 14, 42, SCARF)
    with f.at(128, 634, -18):
        _planet(f)
    return f
