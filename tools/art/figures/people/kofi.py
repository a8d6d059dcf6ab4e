"""The Fire trainer."""

from __future__ import annotations

from tools.art.backdrops.people import forge
from tools.art.design import Design
from tools.art.elements import FIRE
from tools.art.figures.materials import BRASS
from tools.art.figures.people import hands
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    Figure,
    Gape,
    Material,
    along,
    blob,
    box,
    brow,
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
    puff,
    ribs,
    star,
    stroke,
    tube,
    twinkle,
)

SKIN = Material("#c07a4c", "#9c5836", "#d0a0ac", "#ffb060")
BEARD = Material("#54385c", "#34203f", "#b8a0c8", "#ff8a4a")
CLOTH = Material("#ff7040", "#dc3428", "#d090a0")
HIDE = Material("#f2c078", "#d08c44", "#d0a0a0")
IRON = Material("#a8a0c4", "#5e547e", "#b0a0cc", "#ffb060")
CREASE, STITCH = "#5c2c2c", "#8a4a24"


def _bracer(f: Figure, x: float, y: float, angle: float) -> None:
    with f.at(x, y, angle):
        studs = (inked(oval(2, v, 5), GOLD, 2) for v in (-24, 0, 24))
        f.part(blob("-24,-48! 24,-40! 30,0 24,40! -24,48! -18,0"), IRON, *studs, cast=4, depth=9)


def _body(f: Figure) -> None:
    f.part(blob("400,440 270,478 196,560 220,740 226,910! 590,910! 596,740 610,560 530,476"), CLOTH)
    seam = "".join(
        stroke(f"{x - 7},{y} {x + 7},{y}", 4, STITCH)
        for x, y, *_ in along("300,650,1 400,660,1 510,650,1", 9)
    )
    pocket = inked(blob("400,790! 520,784! 518,860 460,880 404,864"), "#d89850", 2.5)
    f.part(
        blob("290,626! 400,636 520,626! 540,740 584,800! 584,910! 230,910! 232,800! 272,740"),
        HIDE,
        seam,
        pocket,
        fill(FIRE.glyph.at(460, 832, 0, 0.56), STITCH),
        lit=glow(290, 720, 150, "#ffe27a", 0.6),
    )
    for strap, x in (
        ("286,486,17 296,560,17 312,640,17", 312),
        ("516,484,17 510,560,17 498,640,17", 498),
    ):
        f.part(tube(strap), HIDE, cast=5)
        f.part(oval(x, 640, 13), BRASS, cast=3)


def _head(f: Figure) -> None:
    for tall, angle in ((74, 14), (62, 58)):  # the ends of his headscarf
        f.part(leaf(-72, -100, 40, tall, -angle), CLOTH, cast=4)
    for x in (-98, 98):
        f.part(
            oval(x, 12, 19, 27, x / 8),
            SKIN,
            stroke(f"{x * 1.07},0 {x * 0.98},10 {x * 1.02},26", 4, CREASE),
        )
    cheeks = glow(-62, 40, 36, "#f0583a", 0.55) + glow(54, 40, 36, "#f0583a", 0.55)
    f.part(
        blob("0,-124 70,-100 94,-30 96,50 60,116 0,134 -62,116 -96,50 -94,-30 -70,-100"),
        SKIN,
        cheeks,
        depth=12,
    )
    spots = fuse(
        *(star(x, y, 9, 4, 0.45) for x, y in ((-56, -92), (-12, -112), (34, -108), (70, -84)))
    )
    band = stroke("-112,-44 -60,-68 0,-74 60,-68 112,-44", 13, GOLD)
    f.part(
        blob("-100,-32! -88,-92 -48,-130 0,-138 50,-130 88,-92 100,-32! 56,-54 0,-60 -56,-54"),
        CLOTH,
        band,
        fill(spots, "#ffe0a0"),
        cast=7,
        depth=14,
    )
    beard = puff(
        blob(
            "-98,16! -76,52 -40,62 0,56 40,62 76,52 98,16! 122,90 108,170 56,232 -4,254 -64,232 -112,170 -124,90"
        ),
        40,
        3,
    )
    curls = (
        stroke(f"{x - 11},{y - 6} {x - 6},{y + 8} {x + 8},{y + 8} {x + 12},{y - 3}", 5, "#94709c")
        for x, y in ((-92, 104), (-76, 160), (-38, 198), (8, 182), (50, 196), (78, 150), (92, 98))
    )
    f.part(flame(-4, 256, 62, 74, 182), Material("#ff6a2e", "#ffd04a", WHITE), depth=0, cast=4)
    f.part(beard, BEARD, *curls, lit=glow(-30, 270, 110, "#ff5a2e", 0.75), depth=14)
    f.part(box(-28, 240, 20, 264, 9), BRASS, cast=3)
    teeth = fill(blob("-60,70! 50,70! 44,100 -6,108 -54,100"), WHITE)
    lips = "-54,82! -6,88 44,80! 28,126 -6,140 -38,126"
    f.draw(mouth(lips, (-4, 148, 26), teeth, rim=(7, "#6e3c34"), hurt=Gape(-6, 120, 84, 54)))
    for flip in (False, True):
        with f.at(-6, 0, 0, 1, flip):
            f.part(
                blob("0,56! 34,52 62,64 86,54! 76,84 40,90 0,78!"),
                BEARD,
                stroke("14,64 40,66 64,76", 5, "#94709c"),
                cast=0,
                depth=6,
            )
    f.part(
        blob("-8,8 10,24 24,42 14,56 -8,62 -30,56 -38,42 -24,24"),
        SKIN,
        fill(oval(-14, 36, 9, 6), "#e8b080", 0.8),
        cast=3,
        depth=7,
        line=2.5,
        join=(-8, 6, 22),
    )
    amber = ("#a8400f", "#ffc531")
    f.draw(
        eye(-48, 0, 24, 24, amber, -1, 0.05 + 0.05j, 0.08, 0, size=0.8, own_brow=True),
        eye(40, 0, 26, 24, amber, 1, -0.05 + 0.05j, 0.08, 0, size=0.76, own_brow=True),
    )
    f.draw(stroke("-72,26 -50,24 -34,28", 3.5, CREASE), stroke("26,28 44,24 68,26", 3.5, CREASE))
    for spine in (brow("-24,-37,7 -50,-41,9 -78,-26,5", -1), brow("16,-38,7 44,-43,9 74,-28,5", 1)):
        f.part(tube(spine), BEARD, cast=0, depth=0, line=1.5)


def _hammer(f: Figure) -> None:
    with f.at(560, 690, 8):
        wrap = ribs("0,130,16 0,-110,16", 10, 4, STITCH)
        f.part(tube("0,96,16 0,-440,14"), HIDE, wrap, depth=9)
        f.part(box(-22, 84, 22, 112, 9), BRASS, cast=3)
        with f.at(0, -430, 0, 0.96):
            f.part(
                box(-70, -50, 70, 50, 8),
                IRON,
                lit=glow(0, 0, 70, "#ff7a2e", 0.8)
                + inked(FIRE.glyph.at(0, 2, 0, 0.66), "#ffd04a", 2.5, "#e2452c"),
            )
            for flip in (False, True):
                with f.at(0, 0, 0, 1, flip):
                    f.part(
                        poly("60,-62 84,-62 98,-46 98,46 84,62 60,62"),
                        IRON,
                        stroke("84,-62 85,0 84,62", 3, INK, 0.5),
                        cast=0,
                    )
                    f.part(box(46, -58, 62, 58, 5), BRASS, cast=0)


def kofi() -> Figure:
    """As broad as his anvil: a hammer on one shoulder, and a tame flame in the other hand."""
    f = Figure()
    _body(f)
    f.part(
        tube("200,590,66 150,690,64 118,790,48"),
        SKIN,
        stroke("196,660 186,710 160,746", 5, CREASE),
        depth=20,
    )
    f.part(tube("604,590,66 646,690,60 668,790,46"), SKIN, depth=20)
    for flip in (False, True):
        with f.at(402, 0, 0, 1, flip):
            f.part(
                blob("140,494! 214,510 268,570 286,626! 220,632 164,668! 146,590"),
                CLOTH,
                stroke("166,560 176,600 174,640", 5, "#a8231b"),
                cast=4,
            )
            f.part(tube("166,664,14 222,634,17 284,626,14"), CLOTH, cast=8)
    with f.at(384, 322, -5, 1.14):
        _head(f)
    _hammer(f)
    f.part(tube("668,792,46 648,752,44 622,716,33"), SKIN, depth=14, join=(690, 786, 40), cast=5)
    with f.at(562, 684, 14, 1.2, True):
        hands.gripping(f, SKIN)
    _bracer(f, 642, 734, -128)
    f.part(tube("118,792,48 164,814,47 222,820,32"), SKIN, depth=16, join=(104, 768, 42), cast=5)
    f.fire((304, 786, 104, 150, -8))
    with f.at(226, 820, -2, 1.24):
        hands.cupped(f, SKIN)
    _bracer(f, 204, 820, 4)
    f.draw(twinkle(372, 716, 10))
    return f


DESIGNS = (
    Design(
        "AH",
        "Smith Kofi",
        "FORGE KEEPER",
        "Shoes the rams, mends the lanterns, and never needs a match.",
        kofi,
        forge,
        family="trainers",
        faces="front",
    ),
)
