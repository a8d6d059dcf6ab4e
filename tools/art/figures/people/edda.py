"""The Electric trainer."""

from __future__ import annotations

from tools.art.backdrops.people import workshop
from tools.art.design import Design
from tools.art.elements import ELECTRIC
from tools.art.figures.materials import BRASS
from tools.art.figures.people import hands
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    Figure,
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
    mouth,
    neon,
    oval,
    place,
    puff,
    stroke,
    tube,
    twinkle,
    wash,
)

SKIN = Material("#ffe4cc", "#fac4a4", "#ecb8bc")
HAIR = Material(WHITE, "#dcdcf4", "#c0b8e4", "#fff2a0")
COAT = Material("#ffe45c", "#f6b81c", "#e0a488")
WOOL = Material("#6a5cc0", "#403488", "#b0a4d4", "#a8ecff")
COPPER = Material("#ffb078", "#d06c3c", "#d0a0a8")
WRINKLE, FOLD, SPARK = "#c07868", "#b5770a", "#5cd8ff"


def _hair(f: Figure) -> None:
    """Every lock stands on end."""
    for size, material, shift in (
        (1, Material("#dcdcf4", "#b8b4e4", "#c0b8e4"), 0),
        (0.8, HAIR, 13),
    ):
        locks, strands = [oval(0, -30, 124 * size, 112 * size)], []
        for i, angle in enumerate(range(-116 + shift, 125 - shift, 26)):
            reach = size * (0.92, 1.06, 0.98)[i % 3]
            lock = blob(
                "-40,-80! -46,-130 -26,-166 -4,-184 -8,-212! 22,-190 24,-160! 40,-172! 46,-130 40,-80!"
            )
            strand = stroke("-8,-104 -8,-140 6,-172", 4, "#a8a0d8")
            locks.append((lock if angle > 0 else lock.mirror()).at(0, -30, angle, reach))
            strands.append(place(strand, 0, -30, angle, reach))
        f.part(fuse(*locks), material, *strands, depth=12, cast=5)


def _goggles(f: Figure) -> None:
    f.part(tube("-88,-48,11 0,-80,11 88,-50,11"), WOOL, cast=5)
    for x, r in ((-34, 38), (48, 35)):
        f.part(oval(x, -90, r), BRASS, cast=5, depth=7)
        lens = oval(x, -90, r - 12)
        glints = stroke(f"{x - 20},-84 {x - 8},-98 {x + 4},-114", 10, WHITE, 0.9) + stroke(
            f"{x - 4},-74 {x + 8},-88 {x + 18},-102", 4, WHITE, 0.8
        )
        f.draw(inked(lens, INK, 2.5), wash(lens, "#2a78d0", "#9bf0ff"), clip(lens, glints))


def _head(f: Figure) -> None:
    _hair(f)
    f.part(oval(-86, 26, 17, 25, -12), SKIN, stroke("-92,14 -84,24 -86,38", 4, WRINKLE))
    face = blob(
        "0,-96 66,-74 86,-16 94,48 72,94 42,116 14,124 -18,116 -58,96 -86,48 -82,-16 -62,-74"
    )
    blush = glow(-46, 54, 32, "#ff6a78", 0.6) + glow(68, 52, 26, "#ff6a78", 0.6)
    f.part(face, SKIN, blush, depth=10)
    lines = (
        "-62,10 -70,8 -78,3",
        "-62,20 -70,21 -78,24",
        "-52,38 -34,42 -16,37",
        "42,38 56,40 70,35",
        "-12,54 -32,66 -38,88",
        "50,54 64,62 64,80",
    )
    f.draw(*(stroke(line, 3.4, WRINKLE) for line in lines))
    blue = ("#1c58b0", "#7ce4ff")
    f.draw(
        eye(-32, 8, 26, 28, blue, -1, 0.14 - 0.04j, 0.06, -0.06, 2, 0.74, own_brow=True),
        eye(52, 8, 22, 26, blue, 1, 0.06, 0.12, -0.04, 2, 0.8, own_brow=True),
    )
    teeth = fill(blob("-30,60! 60,60! 52,78 16,86 -26,80"), WHITE)
    lips = "-22,72! 14,77 50,68! 37,94 14,103 -8,94"
    f.draw(mouth(lips, (16, 111, 18), teeth, rim=(5.5, "#e85c74")))
    f.part(
        blob("10,18 20,32 35,46 29,57 14,58 2,52 2,36"),
        SKIN,
        glow(28, 48, 20, "#ff6a78", 0.6),
        depth=5,
        cast=3,
        line=2.2,
        join=(4, 24, 22),
    )
    for x, y, turn in ((-78, -22, 0), (90, -28, 140)):  # two curls that have kept their shape
        with f.at(x, y, turn):
            f.part(
                puff(oval(0, 0, 19, 25), 26),
                HAIR,
                stroke("4,-12 -9,-4 -4,10 7,6 3,-2", 4, "#a8a0d8"),
                cast=4,
                depth=6,
            )
    _goggles(f)
    for spine in (brow("-10,-32,5 -34,-42,8 -62,-30,3", -1), brow("30,-22,5 52,-30,7 78,-27,3", 1)):
        f.part(tube(spine), HAIR, cast=2, depth=0, line=2.2)
    f.draw(inked(ELECTRIC.glyph.at(-90, 72, 0, 0.42), GOLD, 3))


def _body(f: Figure) -> None:
    f.part(blob("400,560 316,590 312,720 296,820 250,910! 560,910! 504,800 506,700 500,596"), COAT)
    buttons = (inked(oval(x, y, 6), GOLD, 2) for x, y in ((402, 720), (396, 770), (390, 820)))
    f.part(
        blob("366,570! 456,570! 452,740 462,910! 310,910! 346,740"),
        WOOL,
        stroke("408,670 398,780 384,910", 4),
        *buttons,
        cast=0,
    )
    f.part(tube("420,500,24 412,590,25"), SKIN, fill(oval(424, 520, 50, 44), "#e8a494"))
    f.part(
        blob("376,556! 326,540! 300,606! 330,622! 312,650! 346,750! 362,650"), COAT, cast=6, depth=8
    )
    f.part(
        blob("448,560! 500,548! 518,614! 488,628! 502,656! 452,752! 452,650"), COAT, cast=6, depth=8
    )
    dots = fill(fuse(*(oval(x, y, 5) for x, y in ((22, -4), (44, -16), (44, 12)))), WHITE)
    for flip in (False, True):
        with f.at(410, 602, -7, 1, flip):
            f.part(
                blob("0,-8! 54,-32! 62,0 54,30! 0,8!"),
                Material("#7ce4ff", "#2f9df0", "#b0b0e0"),
                dots,
                cast=5,
                depth=6,
            )
    f.part(oval(410, 602, 13, 15), BRASS, cast=3)
    f.part(tube("484,820,5 490,770,5"), HAIR, cast=0)  # a screwdriver in her pocket
    f.part(tube("490,776,9 494,748,10"), COPPER, cast=0)
    f.part(blob("464,800! 510,798! 522,852 474,858"), COAT, cast=4, depth=6)


def _coil(f: Figure) -> None:
    with f.at(144, 724, -4):
        f.behind(glow(0, -250, 130, SPARK, 0.8))
        f.part(tube("0,84,13 0,-200,11"), WOOL)
        for k in range(6):
            f.part(
                tube(f"{k * 2 - 24},{-84 - k * 17},8 {24 - k * 2},{-88 - k * 17},8"),
                COPPER,
                cast=0,
                line=2.2,
                depth=5,
            )
        filament = neon("#ffd21c", WHITE, 9, "-4,-206 -16,-240! 8,-244! -6,-266! 14,-284")
        f.part(
            oval(0, -246, 48),
            Material("#9bf0ff", "#2f9df0", "#c0d0f4"),
            lit=glow(0, -246, 44, WHITE, 0.7)
            + filament
            + stroke("-36,-250 -30,-270 -14,-282", 7, WHITE),
            cast=0,
        )
        f.part(box(-34, -206, 34, -184, 9), BRASS, cast=3)
        f.draw(
            neon(
                SPARK,
                WHITE,
                8,
                "-46,-262 -66,-270! -58,-286! -80,-300",
                "46,-264 66,-286! 78,-270! 104,-296",
                "-44,-222 -68,-214! -62,-196! -84,-180",
            )
        )


def edda() -> Figure:
    """Small, old and delighted: the idea has just struck, and so has the current."""
    f = Figure()
    f.part(tube("490,626,34 548,700,30 596,742,29"), COAT)
    f.part(tube("324,620,33 290,690,30 268,770,29"), COAT, depth=14)
    _body(f)
    with f.at(428, 386, 6, 1.16):
        _head(f)
    f.part(
        tube("596,742,29 622,690,29 636,640,27"),
        COAT,
        stroke("584,700 594,710 598,728", 4, FOLD),
        join=(578, 742, 26),
        cast=0,
    )
    with f.at(640, 612, 8, 0.96):
        hands.pointing(f, SKIN)
    f.part(box(-36, -16, 36, 16, 9).at(638, 626, 12), WOOL, cast=5)
    f.draw(
        neon(
            SPARK,
            WHITE,
            8,
            "640,462 664,440! 654,426! 686,398",
            "650,474 676,476! 678,460! 708,462",
        ),
        twinkle(638, 466, 30),
    )
    _coil(f)
    f.part(
        tube("268,772,29 238,760,29 212,742,27"),
        COAT,
        stroke("250,736 262,742 270,756", 4, FOLD),
        join=(286, 756, 26),
        cast=0,
        depth=13,
    )
    with f.at(144, 720, 4, 0.92, True):
        hands.gripping(f, SKIN)
    f.part(box(-15, -35, 15, 35, 9).at(210, 740, 24), WOOL, cast=4)
    return f


DESIGNS = (
    Design(
        "AS",
        "Doctor Edda",
        "STORM INVENTOR",
        "Struck by lightning nine times. Eight were on purpose.",
        edda,
        workshop,
        family="trainers",
        faces="right",
    ),
)
