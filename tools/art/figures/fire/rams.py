"""The ram family: wool, brass horns and a flame for a forelock."""

from __future__ import annotations

from tools.art.backdrops.fire import volcano
from tools.art.design import Design
from tools.art.figures.materials import BRASS
from tools.art.kit import (
    GOLD,
    PAPER,
    WHITE,
    Figure,
    Gape,
    Material,
    along,
    blob,
    brow,
    by_mood,
    dimple,
    eye,
    fill,
    flame,
    glow,
    inked,
    leaf,
    mouth,
    neon,
    on_card,
    oval,
    place,
    poly,
    puff,
    ribs,
    shut_mouth,
    stroke,
    tube,
    wash,
)

WOOL = Material("#fffdf4", "#ffe6bd", "#f2b5a6")
BASALT = Material("#74587e", "#43304f", "#a898bd", "#ff8a3c")
AMBER = ("#b3320f", "#ffc531")


def hoof(f: Figure, x: float, y: float, r: float, angle: float = 0, m: Material = BASALT) -> None:
    with f.at(x, y, angle, r / 20):
        shape = blob("-19,-12! 0,-15 19,-12! 25,6 27,21! 2,25 -23,21! -23,4")
        f.part(
            shape,
            m,
            stroke("7,2 8,14 8,28", 4),
            stroke("-13,-4 -15,6 -15,14", 4, WHITE, 0.4),
            cast=0,
        )


def horn(f: Figure, spine: str, ridges: int, m: Material = BRASS, lit: str = "") -> None:
    shine = " ".join(f"{x - r * 0.3},{y - r * 0.45}" for x, y, r, _ in along(spine, 9)[:6])
    bands = ribs(spine, ridges, 4.5, "#b5601c")
    f.part(tube(spine), m, stroke(shine, 11, WHITE, 0.65), bands, depth=15, lit=lit)


def curls(*spots: tuple[float, float, float], size: float = 1) -> str:
    """Loose curl marks that make a puff read as wool."""
    curl = stroke("-20,-6 -12,10 6,13 17,1 10,-10 1,-5", 5.5, "#e2a07e")
    return "".join(place(curl, x, y, angle, size) for x, y, angle in spots)


def lava(*cracks: str) -> str:
    return neon("#ff6a1f", "#fff2a0", 9, *cracks)


def kindlamb() -> Figure:
    """Stage 1: all head and fluff, caught in mid-skip."""
    f, hide = Figure(), Material("#ffc48c", "#ff9a62", "#eea6a0")
    f.fire((205, 650, 82, 125, -48))
    f.part(tube("310,730,25 305,775,20 292,795,18"), hide.far)
    hoof(f, 289, 803, 18, 20)
    f.part(tube("430,690,25 490,700,21 512,722,19"), hide.far)
    hoof(f, 518, 732, 18, -35)
    f.part(tube("255,715,30 228,762,22 205,778,19"), hide)
    hoof(f, 196, 784, 19, 50)
    f.part(tube("395,725,28 405,775,22 410,800,20"), hide)
    hoof(f, 411, 810, 20, -5)
    body = puff(oval(335, 668, 128, 86, -8), 62, 3)
    f.part(body, WOOL, glow(320, 780, 130, "#ffab52", 0.7), curls((265, 660, 0), (330, 712, -30)))
    with f.at(432, 520, -9):
        f.fire((5, -130, 112, 165, 8))
        f.part(puff(oval(0, -36, 134, 100), 62, 5), WOOL)
        f.part(
            blob("100,-22! 150,-38 208,-8! 168,30 110,24!"),
            hide,
            fill(leaf(122, 2, 32, 70, 86), "#ff7b73"),
        )
        f.part(
            blob("-95,-12! -155,-14 -212,42! -152,62 -98,34!"),
            hide,
            fill(leaf(-112, 14, 38, 84, -106), "#ff7b73"),
        )
        face = blob("-102,-20 -60,-85 30,-92 102,-45 120,25 98,82 25,108 -65,92 -108,45")
        blush = glow(-66, 60, 32, "#ff5a55", 0.75) + glow(100, 52, 24, "#ff5a55", 0.75)
        f.part(face, hide, fill(oval(26, 76, 54, 42), "#fff0d8"), blush, depth=15)
        horn(f, "74,-88,21 106,-118,19 138,-106,13 138,-80,4", 4)
        f.part(
            puff(blob("-98,-62 -60,-118 20,-130 92,-88 88,-56 20,-54 -40,-56"), 52, 2),
            WOOL,
            curls((8, -92, 10)),
            depth=14,
        )
        horn(f, "-74,-84,24 -110,-112,22 -146,-94,16 -140,-62,5", 4)
        f.draw(
            eye(-36, 14, 31, 37, AMBER, -1, 0.12, size=0.86),
            eye(74, 9, 25, 35, AMBER, 1, 0.02, size=0.88),
        )
        f.draw(mouth("8,70! 18,72 28,66! 38,71 47,67! 42,87 28,95 14,88", (28, 95, 15)))
        f.draw(
            inked(blob("18,48 27,46 37,47 28,57!"), "#e85a64", 1.6), stroke("28,55 28,61 28,68", 4)
        )
    for x, y, h in ((590, 360, 40), (300, 350, 28), (610, 650, 30)):
        f.draw(
            glow(x, y - 12, h, "#ffb347", 0.7),
            wash(flame(x, y, h * 0.6, h, 10), "#ffb347", "#fff6c8"),
        )
    return f


def cindram() -> Figure:
    """Stage 2: chest out, chin up, one hoof on a rock."""
    f, hide = Figure(), Material("#ff8a4c", "#e8482c", "#d293a6")
    f.fire((186, 566, 100, 170, -32))
    if on_card():
        rock = Material("#a8788e", "#6e466c", "#b098b8", "#ff8a3c")
        top = fill(poly("528,765 570,728 650,732 678,762 600,778"), "#d8a4a4")
        f.part(
            poly("508,836 528,765 570,728 650,732 684,775 694,832 610,846"),
            rock,
            top,
            lit=lava("600,776 612,800! 598,815! 608,846"),
        )
    # Far legs, body, near legs.
    f.part(tube("275,620,46 292,695,30 268,745,20 278,800,19"), hide.far)
    f.part(puff(oval(277, 778, 26, 13), 26), WOOL, cast=5)
    hoof(f, 280, 812, 22)
    f.part(tube("490,590,42 566,596,32 602,622,26 600,700,20"), hide.far)
    f.part(puff(oval(600, 692, 30, 14), 26), WOOL, cast=5)
    hoof(f, 600, 730, 24)
    body = blob("178,590 228,535 330,532 430,490 510,540 500,640 420,682 320,664 220,668")
    f.part(body, hide, fill(oval(370, 700, 110, 48), "#ffdcb0"))
    brand = fill(flame(220, 676, 50, 80, 8), GOLD) + fill(flame(220, 674, -24, 40, 8), "#fff6c8")
    f.part(
        tube("230,604,56 222,678,40 174,734,22 158,805,21"),
        hide,
        brand,
        join=(244, 556, 54),
        depth=15,
    )
    f.part(puff(oval(159, 782, 31, 14), 26), WOOL, cast=5)
    hoof(f, 157, 822, 25, 4)
    f.part(tube("420,590,54 414,676,35 412,736,26 420,810,23"), hide, depth=15)
    f.part(puff(oval(418, 786, 33, 15), 27), WOOL, cast=5)
    hoof(f, 420, 828, 27)
    # What is left of the lamb's fleece: a saddle and a ruff.
    f.part(
        puff(blob("236,538 300,510 390,500 380,590 305,578"), 48, 2),
        WOOL,
        curls((300, 545, 0)),
        depth=14,
    )
    ruff = puff(blob("345,480 380,385 520,415 572,490 540,570 482,622 405,575"), 60, 4)
    f.part(
        ruff,
        WOOL,
        glow(480, 640, 120, "#ffab52", 0.7),
        curls((400, 515, 0), (465, 565, -20), (525, 515, 20)),
    )
    with f.at(470, 352, -8, 1.07):
        horn(f, "45,-65,29 92,-116,27 152,-110,22 180,-62,15 168,-18,3", 7)
        f.fire((-8, -85, 130, 190, -8), (38, -80, 76, 130, 18))
        face = blob(
            "-85,-30 -40,-85 35,-88 88,-52 110,0 136,36 132,80 88,106 14,102 -40,84! -78,82! -68,60! -98,46! -84,22!"
        )
        f.part(
            face, hide, fill(blob("14,66 56,38 96,20 150,24 150,110 40,122"), "#ffe9c9"), depth=15
        )
        f.part(puff(oval(16, -82, 58, 22, 4), 38, 3), WOOL, depth=9, cast=7)
        horn(f, "-50,-66,33 -104,-104,35 -168,-78,30 -186,-6,23 -162,52,16 -120,72,3", 10)
        f.part(leaf(-62, -2, 50, 96, -92), hide, fill(leaf(-76, -2, 24, 64, -92), "#ffc0a0"))
        f.draw(
            eye(0, 0, 35, 35, AMBER, -1, 0.1 + 0.1j, 0.24, 0.22, size=0.68, own_brow=True),
            eye(80, -8, 18, 30, AMBER, 1, -0.12 + 0.1j, 0.16, 0.14, own_brow=True),
        )
        f.draw(
            stroke(brow("-36,-42 0,-38 36,-20", -1), 14), stroke(brow("60,-44 76,-58 92,-52", 1), 9)
        )
        teeth = fill(blob("20,40! 130,40! 130,76! 76,78 20,62!"), WHITE)
        f.draw(
            mouth("30,52! 72,66 118,68! 90,90 54,84", (76, 102, 19), teeth),
            dimple("21,59 27,49 39,45", 5),
        )
        f.draw(
            stroke("98,40 110,44 117,53", 8),
            stroke("133,38 124,44 117,53", 7),
            stroke("117,50 118,60 117,69", 5),
        )
    return f


def volcaries() -> Figure:
    """Stage 3: the fleece is an ash cloud, the crown a crater, and he outgrows the frame."""
    f, hide = Figure(), Material("#ff6e3c", "#cc3026", "#c48aa4")
    ash = Material("#9068a4", "#5c3674", "#b898c0", "#ffb347")

    def shod(x: float, y: float, size: float, flip: bool = False) -> None:
        """A hoof in a greave of cooling lava."""
        greave = blob(
            "-52,-10! -50,-56 -60,-100! -28,-80! -4,-128! 22,-82! 54,-102! 48,-56 54,-10! 0,0"
        )
        with f.at(x, y, 0, size, flip):
            f.part(greave, BASALT, lit=lava("-4,-112 4,-76! -12,-52! -2,-16"), cast=0)
            hoof(f, 0, 0, 42, 0, BRASS)

    f.fire((112, 590, 100, 180, -8))
    f.part(tube("215,670,52 220,735,32 212,780,24"), hide.far)
    shod(210, 796, 0.55)
    f.part(blob("82,630 135,550 290,500 420,560 400,725 250,725 125,710"), hide.far)
    brand = fill(flame(126, 690, 50, 76, 6), GOLD) + fill(flame(126, 688, -24, 38, 6), "#fff6c8")
    f.part(tube("136,626,64 130,700,46 102,748,30 100,790,27"), hide, brand)
    shod(100, 818, 0.64)
    f.part(
        puff(blob("120,556 180,500 290,460 300,630 200,600"), 58, 2),
        ash,
        glow(230, 650, 80, "#ff4a5a", 0.7),
    )
    # Forelegs, braced wide.
    for x, y, size, flip in ((604, 814, 0.9, True), (306, 822, 1, False)):
        with f.at(x, y, 0, size, flip):
            f.part(tube("36,-210,84 6,-130,62 0,-70,44 0,-20,40"), hide, depth=22)
        shod(x, y, size, flip)
    # The mane stays low, so that sky shows through the horns.
    f.fire((330, 250, 120, 160, -20), (586, 270, -110, 150, 20))
    cloud = puff(
        blob("224,550 262,470 380,440 450,330 530,450 636,486 672,556 612,626 470,690 310,628"),
        76,
        4,
    )
    heat = glow(290, 680, 130, "#ff4a4a") + glow(640, 670, 120, "#ff4a4a")
    f.part(cloud, ash, heat, curls((262, 556, 0), (306, 604, -20), (644, 560, 20), size=1.2))
    bib = puff(blob("322,520 370,430 470,410 570,430 608,520 566,630 472,738 372,634"), 66, 7)
    wisps = curls((358, 560, 0), (580, 560, 0), (400, 636, 30), (544, 636, 0), size=1.15)
    f.part(bib, WOOL, glow(472, 760, 170, "#ff9a3c", 0.9), wisps)
    with f.at(456, 382, 4):
        f.fire((4, -168, 138, 176, -3))
        with f.at(16, 166, 176):  # beard
            f.fire((0, 0, 98, 146, 0))
        for flip, scale in ((True, 0.86), (False, 0.93)):
            with f.at(6 * flip, 0, 0, scale, flip):
                spiral = "-55,-78,46 -112,-140,54 -196,-140,53 -250,-62,47 -240,34,39 -188,82,30 -146,56,21 -150,8,12 -188,-4,2"
                horn(f, spiral, 15, lit=glow(-165, 30, 130, "#ff5a1f", 0.75))
        face = blob(
            "-102,-60 -50,-105 55,-105 104,-60 108,0 128,52! 100,52! 104,92! 78,88! 76,130 58,170 16,186 -28,172 -48,132 -52,94! -92,100! -86,62! -124,60! -104,6"
        )
        muzzle = fill(blob("-60,140 -28,96 16,76 58,94 88,136 62,196 -30,196"), "#ffe9c9")
        paint = (
            leaf(-4, 30, 62, 124, -64)
            + leaf(28, 30, 58, 108, 62)
            + leaf(-62, 24, 20, 56, 196)
            + leaf(80, 22, 16, 50, 170)
        )
        f.part(face, hide, fill(paint, "#4a1634"), muzzle, depth=16)
        for x, rx, side in ((-48, 37, -1), (68, 31, 1)):
            glare = eye(
                x,
                by_mood(0, hurt=14, joy=20),
                rx,
                30,
                ("#d8200f", "#ffb01f"),
                side,
                -0.08 * side + 0.2j,
                0.36,
                0.56,
                size=0.52,
                white="#fffbe0",
                own_brow=True,
                shut=PAPER,
            )
            f.draw(glow(x, 10, 48, "#ff7a1f", 0.8), glare)
        crater = blob(
            "15,78! -2,40 -10,10! -60,-24 -114,-48! -80,-96 -68,-190! -36,-158! -16,-178! 6,-156! 28,-180! 46,-158! 76,-190! 86,-96 118,-48! 72,-22 32,10! 29,40"
        )
        spill = "-80,-200! 90,-200! 80,-136 66,-122 54,-136 42,-134 36,-104 24,-104 16,-130 -6,-132 -18,-112 -30,-116 -38,-138 -72,-130"
        flow = wash(blob(spill), "#ff3c1f", "#ff5a1f", "#ffb12e") + lava(
            "-46,-122 -58,-88! -46,-68! -74,-44", "62,-120 68,-88! 56,-68! 80,-44"
        )
        f.part(crater, BASALT, lit=flow, depth=12, cast=4)
        f.draw(
            glow(10, -46, 50, "#ff9a2e"),
            inked(poly("9,-84 30,-48 11,-8 -11,-48"), "#ffd23c"),
            fill(poly("9,-84 11,-8 -11,-48"), "#fffbd8"),
        )
        pad = fill(blob("-16,104! 16,100 47,103! 32,114 16,128! 0,114"), "#e89a88")
        f.draw(pad, stroke("-22,102 0,112 16,130", 10), stroke("52,101 31,112 16,130", 9))
        f.draw(
            stroke("16,126 16,138 16,150", 6),
            shut_mouth(stroke("-28,158 -6,152 16,148! 38,151 56,155", 7), Gape(16, 160, 88, 42)),
        )

    return f


DESIGNS = (
    Design(
        "2H",
        "Kindlamb",
        "EMBER LAMB",
        "Skips everywhere, and leaves tiny scorch marks.",
        kindlamb,
        volcano,
        family="rams",
        faces="right",
    ),
    Design(
        "7H",
        "Cindram",
        "HOTHEAD RAM",
        "Has never met a boulder it did not argue with.",
        cindram,
        volcano,
        family="rams",
        faces="right",
    ),
    Design(
        "KH",
        "Volcaries",
        "CALDERA KING",
        "When he clears his throat, the valley moves house.",
        volcaries,
        volcano,
        family="rams",
        faces="front",
    ),
)
