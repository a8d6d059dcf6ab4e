"""The red joker."""

from __future__ import annotations

from tools.art.backdrops.people import rooftops
from tools.art.design import Design
from tools.art.figures.materials import BRASS
from tools.art.kit import (
    GOLD,
    INK,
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
    leaf,
    mouth,
    oval,
    poly,
    star,
    stroke,
    tube,
    twinkle,
)


def filcher() -> Figure:
    """The Red Joker, tiptoeing off with the whole field."""
    f = Figure()
    fur = Material("#d4c8e0", "#a094ba", "#b8a4d0", "#ffc0f0")
    dark = Material("#6c5688", "#4a3868", "#b0a0cc", "#e0b8ff")
    red = Material("#ff6a58", "#dc2c3c", "#c890b0")
    violet = Material("#a878ff", "#7b3fe4", "#b8a0d8")
    sack = Material("#f2d49a", "#cf9c5c", "#cca4a4")
    paper = Material(WHITE, PAPER, "#e0d0e0")
    soot = "#3a2a52"

    def loot(x: float, y: float, angle: float, colour: str) -> None:
        with f.at(x, y, angle):
            picture = fill(poly("-25,-39 25,-39 25,39 -25,39"), colour) + fill(
                star(0, -8, 20), PAPER
            )
            f.part(poly("-32,-46 32,-46 32,46 -32,46"), paper, picture, depth=0, cast=0)

    tail = blob(
        "370,676! 300,690 226,684 160,654 104,640 58,606! 60,690 84,734! 70,740! 130,784 170,790! 160,804! 236,802 310,772 376,722!"
    )
    rings = "".join(
        stroke(s, 38, soot)
        for s in ("300,660 316,720 312,800", "226,650 236,730 216,830", "168,620 154,710 112,790")
    )
    f.part(tail, fur, rings, fill(oval(60, 646, 54, 76), soot), depth=18)
    loot(250, 372, -26, "#2f9df0")
    loot(304, 352, 4, "#46b450")
    patch = inked(poly("-30,-26 30,-30 32,26 -28,30").at(195, 530, -14), "#dc2c3c", 2)
    stitches = (
        stroke(s, 4)
        for s in ("176,496 180,514", "202,488 206,506", "188,552 192,570", "214,544 218,562")
    )
    folds = (
        stroke(s, 5, "#96643c") for s in ("390,485 320,445 256,440", "390,500 320,520 280,565")
    )
    f.part(
        blob("410,490! 350,405 250,382 150,420 108,520 165,615 290,628 375,565"),
        sack,
        patch,
        *stitches,
        *folds,
    )
    toes = stroke("378,826 388,834 392,848", 3) + stroke("616,728 626,738 630,752", 3)
    f.part(tube("410,690,46 388,756,30 352,788,21"), fur)
    f.part(tube("348,782,22 364,822,20 400,834,17"), dark, toes, cast=0)
    f.part(tube("470,680,48 556,674,34 564,740,22"), fur)
    f.part(tube("562,746,22 598,750,21 636,726,17"), dark, toes, cast=0)
    f.part(tube("515,530,28 584,582,22 628,556,18"), fur)
    stripes = "".join(
        stroke(f"310,{y - 14} 440,{y + 16} 580,{y - 6}", 30, PAPER) for y in (560, 610, 660)
    )
    f.part(blob("400,490 495,480 542,570 536,664 450,716 366,684 352,590"), red, stripes)
    f.behind(glow(650, 496, 90, GOLD, 0.7))
    loot(652, 498, 14, "#f4552e")
    f.part(
        oval(632, 552, 27, 23, -20),
        dark,
        stroke("636,532 646,540 650,552", 3),
        stroke("624,536 634,546 638,558", 3),
        cast=4,
    )
    f.part(tube("372,492,17 420,540,13") + leaf(416, 536, 54, 74, 128), sack)
    f.part(tube("384,540,28 348,606,23"), fur, depth=11)
    f.part(tube("348,608,23 386,590,21 410,556,18"), fur, depth=11, cast=4, join=(340, 596, 24))
    f.part(
        oval(416, 544, 27, 25),
        dark,
        stroke("416,528 432,534 442,541", 3),
        stroke("408,541 426,549 436,556", 3),
        cast=5,
    )
    f.draw(twinkle(690, 450, 24))
    with f.at(478, 392, 7, 1.08):
        for flip in (False, True):
            with f.at(0, 0, 0, 1, flip):
                f.part(
                    blob("-108,-22! -134,-72 -130,-120! -84,-106 -50,-70!"),
                    fur,
                    fill(leaf(-92, -50, 38, 62, -30), soot),
                )
        head = blob(
            "0,-92 78,-70 114,-14 150,18! 124,30! 142,56! 104,64! 66,94 10,106 -60,94 -106,68! -150,60! -130,34! -160,18! -116,-14 -80,-70"
        )
        mask = blob(
            "10,-18 60,-42 108,-22 136,22! 84,42 46,30 14,14 -26,32 -76,46 -140,24! -108,-22 -50,-44"
        )
        pale = oval(0, 64, 160, 58) + oval(-52, -34, 50, 26, -8) + oval(62, -32, 42, 26, 8)
        f.part(head, fur, fill(pale, "#fff8f0"), fill(mask, soot), depth=14)
        # A jester's cap marks him as the joker.
        f.part(blob("-10,-80! 0,-150 50,-204 116,-206 152,-158! 106,-164 76,-138 66,-72!"), violet)
        f.part(
            blob("-66,-70! -78,-132 -106,-164 -156,-160! -116,-208 -44,-204 6,-150 14,-80!"), red
        )
        f.part(
            blob(
                "-72,-64! -76,-96! 0,-108 76,-98! 72,-66! 48,-80! 26,-62! 2,-82! -22,-62! -46,-80!"
            ),
            BRASS,
            cast=5,
            depth=6,
        )
        for x, y in ((156, -146), (-160, -148)):
            f.part(
                oval(x, y, 18),
                BRASS,
                stroke(f"{x - 9},{y + 6} {x},{y + 9} {x + 9},{y + 6}", 4),
                cast=0,
            )
        gleam = ("#c46a00", "#ffe14a")
        f.draw(
            eye(
                -48,
                0,
                31,
                30,
                gleam,
                -1,
                -0.25 + 0.1j,
                0.26,
                0.26,
                size=0.62,
                own_brow=True,
                shut=PAPER,
            ),
            eye(66, -2, 27, 30, gleam, 1, -0.3, 0.06, 0.12, size=0.66, own_brow=True, shut=PAPER),
        )
        teeth = fill(poly("-60,30 90,30 90,58 56,66 48,80 38,71 -4,72 -14,84 -22,68 -60,60"), WHITE)
        f.draw(
            mouth("-42,54! -10,62 30,61 76,44! 56,78 18,94 -18,84", (22, 104, 22), teeth),
            dimple("70,38 79,42 84,51", 4),
        )
        f.draw(inked(blob("2,30 22,24 42,29 24,48"), INK), fill(oval(17, 31, 9, 4), WHITE, 0.7))
    return f


DESIGNS = (
    Design(
        "RJ",
        "Filcher",
        "RED JOKER",
        "Only borrowing it. All of it. For ever.",
        filcher,
        rooftops,
        family="thieves",
        faces="right",
    ),
)
