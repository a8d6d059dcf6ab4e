"""The narwhal family: dappled hides, golden tusks and armour of sea ice."""

from __future__ import annotations

from tools.art.backdrops.water import polar
from tools.art.design import Design
from tools.art.figures.materials import BRASS
from tools.art.figures.water.parts import (
    AQUA,
    FOAM,
    SEA_EYES,
    WATER,
    dots,
    drop,
    gleam,
    splash,
    spray,
    wake,
)
from tools.art.kit import (
    INK,
    WHITE,
    Figure,
    Gape,
    Material,
    along,
    blob,
    brow,
    dimple,
    eye,
    fill,
    fuse,
    glow,
    leaf,
    mouth,
    on_card,
    oval,
    place,
    poly,
    puff,
    ribs,
    stroke,
    tube,
    twinkle,
)

ICE = Material(WHITE, "#8fe8ff", "#b0c0f0", WHITE)
WOOL = Material("#ff8a8a", "#e83c64", "#d098c0")
BELLY, PLEAT = "#fffaf4", "#a8b8ea"


def tusk(f: Figure, x: float, y: float, angle: float, long: float, r: float) -> None:
    """A spiral tusk rooted at x, y. Angle 0 points up."""
    turns = (
        stroke(f"{-r - 4},{-d + r * 0.5} 0,{-d + r * 0.2} {r + 4},{-d - r * 0.7}", 5, "#c77a1a")
        for d in range(12, int(long) - 10, 25)
    )
    with f.at(x, y, angle):
        f.part(
            blob(f"{-r},0! 0,{-long}! {r},0! 0,{r * 0.5}"),
            BRASS,
            gleam(f"{-r * 0.45},0 {-r * 0.25},{-long / 2} 0,{-long}", 8),
            *turns,
            depth=r * 0.4,
            cast=4,
        )
        f.draw(twinkle(0, 6 - long, 14 + r * 0.4))


def shard(f: Figure, x: float, y: float, wide: float, tall: float, angle: float = 0) -> None:
    """A crystal of ice rooted at x, y. Angle 0 points up."""
    half, shoulder = wide / 2, -tall * 0.58
    with f.at(x, y, angle):
        facet = fill(
            poly(f"0,{-tall} {half},{shoulder} {half},8 0,8 {half * 0.1},{shoulder}"),
            "#38a8f5",
            0.55,
        )
        f.part(
            poly(f"{-half * 0.7},0 {-half},{shoulder} 0,{-tall} {half},{shoulder} {half * 0.7},0"),
            ICE,
            facet,
            depth=0,
            cast=4,
            line=2.5,
        )


def flukes(f: Figure, x: float, y: float, angle: float, scale: float, hide: Material) -> None:
    """The tail fin, rooted at x, y. Angle 0 points up."""
    half = blob("0,24! -22,4 -76,-16 -112,-66 -108,-112! -76,-88 -30,-84 0,-56!")
    veins = (place(gleam("0,-14 0,-50 0,-96", 4, 0.7), 0, 0, a) for a in (-56, -32, 32, 56))
    with f.at(x, y, angle, scale):
        f.part(
            half + half.mirror(),
            hide,
            glow(-104, -96, 90, AQUA),
            glow(104, -96, 90, AQUA),
            *veins,
            depth=10,
            cast=0,
            join=(0, 26, 30),
        )


def nubwhal() -> Figure:
    """Stage 1: a round calf in a scarf, juggling a sprat on its spout."""
    f, hide = Figure(), Material("#eef0ff", "#aab4f4", "#c0b0e4", "#9fffe0")
    splash(
        f,
        "360,470,8 346,390,10 296,370,17",
        "362,470,8 384,386,10 430,366,17",
        "360,470,9 362,390,12 364,330,19",
    )
    with f.at(366, 272, -20):
        sprat = blob("-52,0 -14,-28 30,-8! 62,-30! 54,0! 62,30! 30,8! -14,28")
        f.part(
            sprat,
            BRASS,
            stroke("-12,-30 -2,0 -12,30", 10, WHITE),
            stroke("14,-20 20,0 14,20", 7, WHITE),
            depth=6,
        )
        f.draw(dots("-30,-5,5", INK), stroke("-46,7 -38,11 -30,9", 3))
    if on_card():
        floe = "150,778 250,744 540,740 640,780 570,826 230,830"
        f.part(
            poly("150,778 640,780 636,812 568,858 232,862 154,812"),
            WATER,
            gleam("232,826 232,846 232,864", 5),
            gleam("568,822 568,842 568,860", 5),
            depth=8,
        )
        f.part(poly(floe), FOAM, depth=0, cast=0)

    f.part(leaf(560, 660, 70, 112, 76), hide.far, glow(660, 630, 60, AQUA, 0.7))
    body = blob(
        "430,452 556,506 598,630 536,748 390,782 240,738 168,652 148,578! 182,570! 226,622 274,590 320,496"
    )
    f.part(
        body,
        hide,
        fill(blob("200,740 330,716 440,676 540,664 620,640 560,800 300,820"), BELLY),
        stroke("380,736 450,742 530,716", 4, PLEAT),
        stroke("370,760 440,764 500,748", 4, PLEAT),
        dots("214,660,11 246,684,8 248,648,6 188,622,6 404,490,11 436,478,6 378,520,7", "#7884dc"),
        glow(392, 664, 36, "#ff7d9c", 0.8),
        glow(576, 646, 24, "#ff7d9c", 0.8),
        depth=22,
    )
    flukes(f, 166, 580, -18, 0.8, hide)
    tusk(f, 512, 506, 30, 96, 23)
    knit = "334,490,20 296,580,24 304,690,25 356,772,21"
    f.part(
        blob("310,520! 250,480 190,484! 204,506! 188,528! 250,528 296,566!"),
        WOOL,
        stroke("232,470 236,500 230,536", 12, WHITE),
        cast=6,
    )
    f.part(tube(knit), WOOL, ribs(knit, 7, 13, WHITE), depth=9, cast=6)
    f.part(
        blob("376,716! 416,734 400,790 340,826! 342,766"),
        hide,
        glow(342, 822, 66, AQUA),
        depth=9,
        join=(404, 712, 24),
    )
    f.draw(
        eye(424, 602, 36, 42, SEA_EYES, -1, 0.1, size=0.88),
        eye(550, 592, 26, 38, SEA_EYES, 1, 0.04, size=0.9),
        mouth("468,650! 496,654 524,644! 516,674 498,684 478,674", (498, 688, 19)),
    )

    f.draw(spray((262, 410, 9, 30), (468, 396, 9, -30)))
    return f


def sparwhal() -> Figure:
    """Stage 2: a fencer's lunge, straight down through an ice floe."""
    f, hide = Figure(), Material("#c8d8ff", "#7088f0", "#b0a4dc", "#9fffe0")
    if on_card():
        f.behind(
            stroke("690,260 690,420 640,540", 16, "#c8f6ff", 0.6),
            stroke("400,190 420,240 410,290", 10, "#c8f6ff", 0.6),
        )

    f.part(
        blob("370,670! 400,740 470,786! 472,720 450,650!"),
        hide.far,
        glow(466, 780, 80, AQUA, 0.8),
        depth=9,
    )
    body = blob(
        "216,560 256,436 370,376 486,344 538,270 534,194! 578,178! 626,290 616,440 546,596 430,694 284,680"
    )
    belly = blob("250,700 370,640 490,570 572,440 602,300 590,200 720,300 600,720")
    pleats = (stroke(s, 4, PLEAT) for s in ("440,660 546,550 600,400", "470,620 530,556 570,480"))
    f.part(
        body,
        hide,
        fill(belly, BELLY),
        *pleats,
        dots("520,400,14 548,366,9 496,440,9 532,444,7 478,396,7 566,236,6 556,408,5", "#4a54b8"),
        depth=22,
    )
    flukes(f, 556, 192, -20, 1.12, hide)
    f.part(
        blob("600,290! 650,250 706,262! 684,282! 704,306! 650,300 612,320!"),
        WOOL,
        stroke("664,240 668,276 662,320", 11, WHITE),
        depth=7,
        cast=5,
    )
    knit = "530,286,17 574,306,19 620,304,17"
    f.part(tube(knit), WOOL, ribs(knit, 3, 12, WHITE), depth=8, cast=6)
    for spine in ("330,410,12 380,336,26 466,300,7", "320,410,12 320,320,28 392,250,8"):
        f.part(puff(tube(spine), 30, 2), WOOL, stroke(spine, 5, "#ffd8dc"), depth=9, cast=5)
    helm = blob(
        "206,548! 222,466 290,396 380,372 446,398! 474,470! 440,462! 446,510! 400,488! 330,510! 282,566! 258,520!"
    )
    facets = fill(poly("282,566 330,510 400,488 474,470 446,398 380,440 300,470"), "#38a8f5", 0.45)
    f.part(
        helm,
        ICE,
        facets,
        stroke("282,560 290,470 340,384", 5, "#2f7fe8"),
        lit=gleam("232,490 256,446 296,414", 10, 1),
        depth=9,
        cast=8,
    )
    f.part(drop(292, 470, 18, 14), BRASS, cast=3)
    with f.at(330, 556, -14):
        f.draw(
            eye(42, 2, 42, 38, SEA_EYES, 1, -0.22, 0.18, 0.34, size=0.72, own_brow=True),
            eye(-86, -14, 20, 28, SEA_EYES, -1, -0.1, 0.18, 0.3, own_brow=True),
            mouth(
                "-20,80! 40,80 104,50! 80,98 28,112",
                (52, 120, 24),
                fill(poly("-30,68 106,38 100,70 40,94 -20,90"), WHITE),
            ),
            dimple("94,42 106,48 112,60", 5),
        )
    f.part(
        blob("484,600! 522,566 604,620 660,726! 554,696"),
        hide,
        glow(654, 720, 110, AQUA),
        gleam("524,610 584,654 634,706", 5),
        depth=11,
        join=(490, 574, 30),
    )
    if on_card():
        splash(
            f,
            "130,836,12 84,770,8 66,720,13",
            "150,836,14 220,760,9 268,742,15",
            "150,840,14 260,800,9 330,790,13",
        )
        f.part(poly("46,822 104,796 112,826 104,862 56,858"), ICE, depth=9)
        f.part(
            poly("150,826 250,810 360,826 346,862 160,868 170,846"),
            ICE,
            fill(poly("150,826 250,810 360,826 260,840"), WHITE),
            depth=9,
        )
    f.part(oval(256, 632, 44, 18, 32), BRASS, cast=4)
    tusk(f, 252, 638, -148, 246, 23)
    if on_card():
        for x, y, tall, angle in ((110, 690, 44, -20), (330, 762, 40, 60)):
            shard(f, x, y, tall * 0.5, tall, angle)
        f.draw(spray((684, 180, 11, -130), (410, 90, 10, 140), (60, 650, 8, 170)))
    return f


def _ermine(spine: str, count: int) -> str:
    return fill(fuse(*(drop(x - 2, y, 6) for x, y, _, _ in along(spine, count))), INK)


def monarwhal() -> Figure:
    """Stage 3: white with age, the king clears the sea in one arch, his robe flying."""
    f, hide = Figure(), Material(WHITE, "#d4dcff", "#b4ace4", "#9fffe0")
    f.behind(glow(400, 420, 360, "#c8fff0", 0.6))
    hem = "590,180,15 650,240,19 664,330,19 700,410,17 690,490,14"
    cape = blob("400,330! 490,250 590,180! 650,240 664,330 700,410 690,490! 560,500!")
    folds = (
        stroke(s, 9, "#a81f4c") for s in ("470,320 560,280 640,250", "540,370 610,370 680,400")
    )
    f.part(cape, WOOL, *folds, depth=16)
    f.part(puff(tube(hem), 34, 4), FOAM, _ermine(hem, 5), depth=8, cast=0)
    if on_card():
        wake(f, 270, 840, 0.74)
    f.part(blob("190,590! 130,640 60,640! 90,580 150,540!"), hide.far, glow(60, 640, 90, AQUA))
    back = blob("440,300 680,400 720,700 590,780 620,640 570,490 450,430")
    f.part(
        blob(
            "110,500 160,380 290,314 450,330 590,420 654,560 636,690 566,764! 530,722! 546,650 490,600 380,622 240,640 140,590"
        ),
        hide,
        fill(back, "#7884e8"),
        dots("560,520,13 590,590,10 530,480,8 560,570,6 596,650,7", "#7884e8"),
        dots("570,450,10 610,510,8 632,580,7 530,410,6", WHITE),
        depth=24,
    )
    flukes(f, 552, 740, -106, 1, Material("#98a4f8", "#5c68d8", hide.shade, hide.rim))
    f.part(
        blob("400,556! 440,540 440,630 374,706! 366,630"),
        hide,
        glow(374, 706, 110, AQUA),
        depth=12,
        join=(420, 540, 36),
    )
    collar = "424,330,22 476,410,28 486,510,26 470,596,20"
    f.part(puff(tube(collar), 40, 2), FOAM, _ermine(collar, 6), depth=11)
    for x, y, tall, angle in (
        (170, 596, 80, 190),
        (300, 612, 90, 166),
        (204, 610, 120, 184),
        (270, 616, 124, 172),
        (236, 616, 164, 178),
    ):
        shard(f, x, y, 46, tall, angle)
    teeth = fill(poly("150,540 320,540 310,578 230,588 160,576"), WHITE)
    f.draw(
        mouth(
            "170,564! 232,572 302,562! 278,602 232,612 192,600",
            (234, 626, 26),
            teeth,
            hurt=Gape(232, 596, 104, 56),
        )
    )
    for whisker in (
        "226,544,14 284,546,22 340,566,16 386,540,2",
        "216,544,14 170,540,20 122,556,14 80,528,2",
    ):
        f.part(tube(whisker), WATER, gleam(whisker, 5), depth=8, cast=5)
    f.draw(
        eye(316, 474, 47, 42, SEA_EYES, 1, -0.2, 0.22, 0.38, size=0.68, own_brow=True),
        eye(168, 470, 29, 36, SEA_EYES, -1, -0.06, 0.22, 0.38, size=0.76, own_brow=True),
    )
    for spine in (
        brow("260,460,7 320,428,14 390,410,2", 1),
        brow("202,460,6 166,432,12 116,412,2", -1),
    ):
        f.part(tube(spine), WATER, depth=5, cast=4)
    with f.at(366, 316, 12):
        for x, tall, angle in ((-50, 130, -8), (50, 130, 12), (0, 190, 2)):
            shard(f, x, -4, 56, tall, angle)
        crown = blob(
            "-84,22! -98,-60! -56,-26! -32,-70! 0,-30! 32,-70! 56,-26! 98,-60! 84,22! 0,12"
        )
        f.part(crown, BRASS, dots("-52,-2,7 52,-2,7", "#38a8f5"), depth=8, cast=8)
        f.part(drop(0, -6, 15), WOOL, cast=3)
    tusk(f, 244, 396, 1, 366, 29)
    if on_card():
        f.draw(spray((110, 760, 11, 150), (670, 770, 11, -140), (340, 760, 9, 170)))
    return f


DESIGNS = (
    Design(
        "5C",
        "Nubwhal",
        "SNOWY CALF",
        "Measures the tusk every morning. It is coming along.",
        nubwhal,
        polar,
        family="narwhals",
        faces="right",
    ),
    Design(
        "9C",
        "Sparwhal",
        "FLOE FENCER",
        "Breaks the ice at parties, then gets to the point.",
        sparwhal,
        polar,
        family="narwhals",
        faces="left",
    ),
    Design(
        "KC",
        "Monarwhal",
        "AURORA KING",
        "He comes up for air once a night, and the sky lights up.",
        monarwhal,
        polar,
        family="narwhals",
        faces="left",
    ),
)
