"""The black joker."""

from __future__ import annotations

from tools.art.backdrops.people import clock_tower
from tools.art.design import Design
from tools.art.elements import FIRE, GRASS, WATER, Element
from tools.art.figures.materials import BRASS
from tools.art.kit import (
    GOLD,
    INK,
    PAPER,
    WHITE,
    Figure,
    Material,
    along,
    blob,
    box,
    by_mood,
    dimple,
    edge,
    eye,
    fill,
    fuse,
    glow,
    inked,
    leaf,
    oval,
    place,
    poly,
    star,
    stroke,
    tube,
    twinkle,
)

SOOT = Material("#54487c", "#302850", "#b0a8d0", "#9cc8ff")
SNOW = Material(WHITE, "#f0ecff", "#c8c0e8")
SHEEN = Material("#3c6ce0", "#24b8b8", "#a8a8d8", "#b0ffe8")
MOTLEY = Material("#b884ff", "#7b3fe4", "#b8a0d8")
QUILL = blob("0,0! -17,-50 -22,-130 -12,-180 0,-200! 16,-172 22,-120 15,-50")


def _wing(f: Figure) -> None:
    """Spread to the right of the shoulder, which is at the origin."""
    for x, y, angle in ((14, 10, 176), (42, 0, 164), (70, -14, 152), (94, -28, 140)):
        f.part(
            QUILL.at(x, y, angle, 0.72),
            SHEEN,
            place(stroke("0,-50 0,-90 0,-128", 4, "#b0ffe8", 0.8), x, y, angle),
            cast=3,
            depth=7,
        )
    for angle, size in ((126, 0.82), (110, 0.9), (94, 0.98), (78, 1.04), (62, 1.04), (46, 0.92)):
        tip = fill(
            poly("-40,-126 0,-148 40,-126 40,-220 -40,-220").at(110, -46, angle, size), SOOT.base
        )
        f.part(QUILL.at(110, -46, angle, size), SNOW, tip, cast=3, depth=7)
    coverts = blob(
        "-20,-20 40,-62 104,-92 164,-108! 152,-78! 184,-66! 160,-46! 176,-18! 144,-16! 146,18! 114,8! 104,42! 78,26! 60,58! 38,40! 10,62! -20,30"
    )
    f.part(coverts, SOOT, stroke("30,-40 80,-66 130,-84", 9, "#8c84c8"), cast=5, depth=10)


def _loot(f: Figure, x: float, y: float, angle: float, element: Element) -> None:
    with f.at(x, y, angle):
        picture = fill(box(-31, 8, 31, 100, 5), element.base) + fill(
            element.glyph.at(0, 58, 180, 0.48), PAPER
        )
        f.part(box(-38, 0, 38, 108, 8), SNOW, picture, depth=0, cast=3)


def _head(f: Figure) -> None:
    f.part(
        blob(
            "0,-90 70,-64 96,-10 126,4! 98,20! 118,48! 84,52! 40,88 -30,88 -84,48 -92,-16 -64,-70"
        ),
        SOOT,
        fill(star(26, -2, 76, 2, 0.66).at(0, 0, 4), WHITE),
        depth=12,
    )
    gleam = ("#8a2cc0", "#ff9ce8")
    f.draw(
        eye(-58, -10, 20, 28, gleam, -1, 0.1, 0.14, 0.2, size=0.76, own_brow=True, shut=PAPER),
        eye(26, -4, 33, 34, gleam, 1, 0.12, 0.2, 0.26, size=0.66, own_brow=True),
    )
    with f.jaw(10, 44, by_mood(0, hurt=-17, joy=-11), -116 + 20j):
        f.part(blob("8,46! -50,52 -128,74! -66,86 -18,76"), BRASS, cast=4, depth=7)
    f.draw(inked(blob("12,42! -50,40 -118,50! -100,66! -50,66 -12,62"), "#7a1f3d", 2))
    f.draw(edge(oval(-122, 88, 27), INK, 18), edge(oval(-122, 88, 27), GOLD, 10))
    f.part(
        poly("-146,124 -136,110 -108,110 -98,124 -122,152"),
        Material("#ff9cb0", "#f0305c", "#e0a0c0"),
        fill(poly("-136,110 -122,124 -146,124"), WHITE, 0.7),
        cast=0,
        depth=6,
    )
    f.part(
        blob("-26,6 -78,12 -130,34 -164,66! -104,54 -40,52 22,36! -4,26"),
        BRASS,
        stroke("-46,18 -84,24 -122,42", 6, WHITE, 0.8),
        fill(oval(-40, 30, 6, 3.5, -10), INK),
        cast=0,
        depth=8,
    )
    f.draw(dimple("16,28 25,34 28,44", 5, "#8c84c8"), twinkle(-158, 132, 22))
    # A three-pointed cap, blown back by the dive.
    for horn, material in (
        ("-32,-84,36 -44,-140,29 -72,-178,17 -102,-178,6", SHEEN),
        ("38,-76,36 92,-112,28 140,-112,16 164,-88,6", SHEEN),
        ("2,-86,38 18,-156,30 56,-204,17 98,-208,6", MOTLEY),
    ):
        diamonds = fuse(
            *(star(0, 0, r * 0.9, 2, 0.72).at(x, y, a + 90) for x, y, r, a in along(horn, 4))
        )
        f.part(
            tube(horn),
            material,
            fill(diamonds, GOLD if material is MOTLEY else WHITE),
            cast=4,
            depth=10,
        )
    f.part(tube("-72,-58,12 0,-72,15 76,-50,12"), BRASS, cast=5)
    for x, y in ((-108, -166), (110, -204), (170, -76)):
        f.part(
            oval(x, y, 16), BRASS, stroke(f"{x - 9},{y + 5} {x},{y + 8} {x + 9},{y + 5}", 4), cast=0
        )


def magpilfer() -> Figure:
    """A magpie in full flight, with a ring in her beak and the pot in her claws."""
    f = Figure()
    for angle, size in ((116, 1.06), (148, 1.1), (126, 1.38), (137, 1.54)):
        bar = fill(star(0, -160, 20, 2, 0.55).at(456, 640, angle, size), "#d8fff0", 0.9)
        f.part(
            QUILL.at(456, 640, angle, size),
            SHEEN,
            bar,
            lit=glow(480, 660, 130, "#7b3fe4", 0.7),
            cast=4,
            depth=9,
        )
    with f.at(336, 570, -32, 0.88, True):
        _wing(f)
    with f.at(446, 510, -22, 0.9):
        _wing(f)
    for angle, element in ((44, GRASS), (16, FIRE), (-12, WATER)):
        _loot(f, 304, 748, angle, element)
    for leg, foot in (
        ("376,680,11 350,722,8 306,742,8", (304, 744, 16)),
        ("440,690,12 440,744,8 408,776,8", (406, 778, 20)),
    ):
        toes = fuse(
            *(
                tube(toe).at(*foot)
                for toe in (
                    "0,0,8 -22,10,8 -26,32,4",
                    "0,0,8 0,18,8 -2,40,4",
                    "0,0,8 20,12,8 22,32,4",
                )
            )
        )
        f.part(tube(leg) + toes, BRASS, cast=4, depth=5)
    bib = fill(
        blob(
            "280,430! 500,430! 490,540 452,590! 436,566! 408,606! 388,576! 356,606! 344,574! 290,580"
        ),
        SOOT.base,
    )
    belly = blob(
        "380,450 462,484 502,570 506,660 474,700 446,722! 418,700! 378,704! 330,650 304,560 322,484"
    )
    f.part(
        belly,
        SNOW,
        bib,
        fill(oval(524, 680, 44, 80, 20), SOOT.base),
        stroke("372,640 382,652 394,644", 4, "#b0a8d8"),
        stroke("414,654 424,666 436,656", 4, "#b0a8d8"),
    )
    for i, angle in enumerate((100, 262, 126, 236, 152, 208, 180)):
        f.part(
            leaf(376, 452, 56, 84 + abs(angle - 180) * 0.5, angle - 6),
            MOTLEY if i // 2 % 2 == 0 else BRASS,
            cast=4,
            depth=7,
        )
    with f.at(376, 372, -2, 1.1):
        _head(f)
    return f


DESIGNS = (
    Design(
        "BJ",
        "Magpilfer",
        "BLACK JOKER",
        "One for sorrow, two for joy, and all the rest for me.",
        magpilfer,
        clock_tower,
        family="thieves",
        faces="left",
    ),
)
