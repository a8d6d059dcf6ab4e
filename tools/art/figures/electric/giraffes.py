"""The Tesla-coil giraffe family: a copper-wound neck, and an arc between the horns."""

from __future__ import annotations

import itertools
import random

from tools.art.backdrops.electric import savanna
from tools.art.design import Design
from tools.art.figures.electric.parts import CHROME, COPPER, CYAN, VOLT, YELLOW, arc, bolt
from tools.art.kit import (
    PAPER,
    WHITE,
    Figure,
    Gape,
    Material,
    Point,
    Shape,
    along,
    blob,
    blur,
    brow,
    by_mood,
    dimple,
    edge,
    eye,
    fill,
    fuse,
    glow,
    inked,
    leaf,
    mouth,
    on_card,
    oval,
    poly,
    puff,
    shut_mouth,
    stroke,
    tube,
    turn,
    twinkle,
)

HIDE = Material("#fff6c0", "#ffd058", "#eab094", "#d8fbff")
CLOUD = Material("#d8d8ff", "#8078d8", "#a89cd4", "#fff2a0")
SQUALL = Material("#7068c8", "#3c3490", "#a89cd4", "#fff2a0")
PATCH, MUZZLE = "#4c48b0", "#fffaf0"
BLUE = ("#2440b8", "#6ff6ff")


def patches(*spots: tuple[float, float, float]) -> str:
    """Single markings, each (x, y, radius)."""
    out = []
    for x, y, r in spots:
        rng = random.Random(x * y)
        start = rng.uniform(0, 72)
        patch = Shape.of([turn(start + 72 * i) * r * rng.uniform(0.8, 1.05) for i in range(5)]).at(
            x, y
        )
        out.append(inked(patch, PATCH, 3, PATCH))
    return "".join(out)


def coat(x: float, y: float, reach: float, size: float, glowing: bool = False) -> str:
    """A giraffe's crazy paving, whose patches dwindle with distance from x, y."""

    def nudged(p: Point) -> Point:
        rng = random.Random(f"{round(p.real)},{round(p.imag)}")  # neighbours share their corners
        return p + complex(rng.uniform(-1, 1), rng.uniform(-1, 1)) * size * 0.34

    cells = []
    for column, row in itertools.product(range(-9, 10), repeat=2):
        centre = (column + row * turn(60)) * size * 3**0.5
        share = min(0.62, 1.9 * (1 - abs(centre) / reach))
        if share > 0.15:
            corners = (nudged(centre + turn(30 + 60 * i) * size) for i in range(6))
            cells.append(Shape.of([centre + (p - centre) * share for p in corners]))
    paving = fuse(*cells).at(x, y, 17)
    return edge(paving, "#d8fbff", 9) * glowing + inked(paving, PATCH, 2, PATCH)


def tassel(f: Figure, x: float, y: float, angle: float, size: float) -> None:
    """The end of a tail: a copper ferrule and a lock of storm-coloured hair."""
    with f.at(x, y, angle, size):
        lock = blob("0,0! -26,-24 -32,-62! -16,-50! -2,-96! 14,-54! 32,-68! 26,-24")
        f.part(lock, SQUALL, lit=glow(0, -92, 50, CYAN), depth=7, cast=0)
        f.part(tube("-9,0,7 9,0,7"), COPPER, depth=3, cast=0, line=2)


def winding(f: Figure, spine: str, turns: int) -> None:
    """Copper wire wound up a neck, from the shoulders to the head."""
    spots = along(spine, turns)
    pitch = abs(complex(*spots[1][:2]) - complex(*spots[0][:2])) * 0.56
    for x, y, r, heading in spots:
        with f.at(x, y, heading + 90):
            shine = stroke(
                f"{-r * 0.85},{-pitch * 0.2} {-r * 0.45},{r * 0.12} 0,{r * 0.16}",
                pitch * 0.6,
                "#fff0d0",
            )
            loop = tube(f"{-r},0,{pitch} 0,{r * 0.22},{pitch} {r},0,{pitch}")
            f.part(loop, COPPER, shine, depth=pitch * 0.6, cast=0, line=2)


def horn(f: Figure, x: float, y: float, tall: float, angle: float, r: float) -> None:
    """A stack of insulators under a charged globe."""
    with f.at(x, y, angle):
        f.behind(glow(0, -tall, r * 3, CYAN, 0.8))
        f.part(tube(f"0,0,{r * 0.62} 0,{-tall},{r * 0.42}"), HIDE, depth=4, cast=0)
        for share in (0.4, 0.7):
            f.part(
                oval(0, -(tall - r * 0.7) * share - 6, r * 0.8, r * 0.27),
                COPPER,
                depth=2,
                cast=0,
                line=2,
            )
        globe = (
            fill(oval(0, -tall, r), CYAN)
            + glow(0, -tall, r, WHITE)
            + fill(oval(-r * 0.35, -tall - r * 0.4, r * 0.26), WHITE)
        )
        f.part(oval(0, -tall, r), CHROME, globe, depth=r * 0.25, cast=0)


def leg(
    f: Figure,
    spine: str,
    marks: str = "",
    far: bool = False,
    join: tuple[float, float, float] | None = None,
) -> None:
    """A knobbly leg whose hoof, in a copper cuff, follows the end of the spine."""
    x, y, r, heading = along(spine, 60)[-1]
    f.part(
        tube(spine),
        HIDE.far if far else HIDE,
        glow(x, y, r * 5, WHITE, 0.3 if far else 0.9),
        marks,
        depth=r * 0.6,
        cast=0,
        join=join,
    )
    with f.at(x, y, heading - 90, r / 16):
        hoof = blob("-18,-6! 18,-6! 24,12 26,28! 0,31 -26,28! -24,12")
        f.part(hoof, SQUALL, stroke("0,10 0,34", 4), stroke("-14,4 -18,22", 4, WHITE, 0.5), cast=0)
        f.part(tube("-16,-7,6 0,-5,6 16,-7,6"), COPPER, depth=3, cast=0, line=2)


def ear(f: Figure, x: float, y: float, wide: float, tall: float, angle: float) -> None:
    inner = leaf(0, -tall * 0.14, wide * 0.52, tall * 0.7).at(x, y, angle)
    f.part(leaf(x, y, wide, tall, angle), HIDE, fill(inner, "#f890a8"), cast=4)


def kilocalf() -> Figure:
    """Stage 1: four legs, no two of which agree."""
    f = Figure()
    hide = coat(466, 660, 140, 21)
    f.part(tube("540,660,9 584,640,7 602,604,7"), HIDE, depth=3)
    tassel(f, 602, 604, 20, 0.9)
    leg(f, "490,690,26 474,752,18 486,774,14 500,800,15", far=True)
    leg(f, "380,680,26 312,720,19 286,748,14 250,786,15", far=True)
    f.part(
        blob("350,660 390,604 470,616 544,636 556,694 490,730 390,724"),
        HIDE,
        hide,
        fill(oval(450, 744, 80, 30), MUZZLE),
    )
    leg(f, "520,686,33 556,746,20 572,772,15 592,806,16", hide, join=(506, 660, 38))
    leg(f, "402,686,31 396,754,20 380,780,15 360,814,16", hide, join=(404, 660, 36))
    winding(f, "408,632,42 402,570,35 380,500,33", 6)
    with f.at(366, 432, 10):
        horn(f, -40, -74, 82, -14, 22)
        horn(f, 42, -76, 84, 14, 24)
        f.draw(arc("-46,-170 0,-198 48,-174", 5, 9, jag=11))
        ear(f, -84, -26, 54, 92, -96)
        ear(f, 86, -34, 66, 116, 76)
        face = blob("-100,-10 -70,-74 6,-94 82,-66 110,4 88,64 24,100 -50,112 -106,80 -108,34")
        f.part(
            face,
            HIDE,
            fill(oval(-36, 84, 80, 46, 4), MUZZLE),
            patches((72, -54, 15), (98, -20, 9), (-70, -58, 10)),
            glow(72, 50, 28, "#ff7b73", 0.8),
            depth=14,
        )
        f.part(
            blob("-34,-84! -22,-112! -8,-98! 8,-120! 16,-98! 34,-104! 28,-76! -6,-52!"),
            CLOUD,
            depth=5,
            cast=4,
        )
        f.draw(
            eye(-62, -2, 25, 34, BLUE, -1, -0.04 - 0.08j, lashes=2, size=0.88),
            eye(38, 0, 32, 38, BLUE, 1, -0.1 - 0.08j, lashes=2, size=0.86),
            fill(oval(-72, 60, 5, 7, -20) + oval(-32, 60, 6, 7, 20), "#a85468"),
            mouth("-64,82! -40,85 -8,76! -18,96 -38,103 -56,96", (-36, 106, 15)),
        )
    f.draw(twinkle(560, 290, 20, CYAN), twinkle(190, 600, 16))
    return f


def girafflux() -> Figure:
    """Stage 2: rears up to show off, with her mane standing on end."""
    f = Figure()
    f.part(tube("230,630,11 170,640,8 132,598,8"), HIDE, depth=3)
    tassel(f, 132, 598, -24, 1.3)
    leg(f, "300,650,42 366,712,24 340,760,16 364,808,17", far=True)
    leg(f, "440,500,34 540,452,20 574,460,19 630,506,14", far=True)
    for x, y, _, heading in along("372,480,0 352,380,0 384,280,0 430,210,0", 6):
        f.part(bolt(x + 8, y, 56, 88, heading + 14), VOLT, depth=6, cast=0)
    body = blob("204,640 240,574 320,526 376,462 456,470 484,540 436,616 340,668 254,698")
    hide = coat(346, 590, 235, 26)
    f.part(body, HIDE, hide, fill(oval(410, 656, 110, 34, -32), MUZZLE), depth=20)
    leg(f, "256,640,52 268,706,33 216,758,19 222,784,16 228,816,18", hide, join=(262, 596, 54))
    leg(f, "430,556,42 510,566,24 560,580,21 556,620,15 534,668,16", hide, join=(402, 544, 46))
    winding(f, "414,486,48 392,390,38 416,300,33 462,240,31", 12)
    with f.at(486, 238, -4, 1.04):
        horn(f, 26, -56, 88, 16, 20)
        ear(f, 50, -48, 40, 78, 56)
        horn(f, -30, -52, 100, -22, 23)
        f.draw(
            arc("-50,-158 0,-182 40,-154", 5, 10),
            arc("-46,-140 -6,-128 32,-136", 4, 6, jag=8),
            arc("72,-146 120,-150 160,-110", 4, 8),
        )
        ear(f, -54, -22, 56, 112, -76)
        face = blob("-74,-10 -44,-62 20,-72 72,-42 100,0 146,28 156,70 120,100 50,92 -10,76 -56,50")
        f.part(
            face,
            HIDE,
            fill(oval(126, 70, 58, 56), MUZZLE),
            patches((-42, 32, 14), (-12, 56, 11), (-30, -46, 10), (72, 12, 8)),
            depth=13,
        )
        f.part(
            blob("-22,-62! -14,-94! 2,-76! 26,-96! 28,-70! 56,-70! 40,-48! 14,-50"),
            CLOUD,
            depth=5,
            cast=3,
        )
        f.draw(
            eye(
                14, -2, 33, 33, BLUE, -1, 0.14 + 0.1j, 0.26, 0.1, lashes=3, size=0.7, own_brow=True
            ),
            stroke(brow("-14,-42 16,-42 46,-28", -1), 8),
            mouth(
                "52,54! 94,72 144,74! 112,90 74,80",
                (98, 100, 16),
                fill(blob("40,40! 150,40! 150,78! 96,81 50,64!"), WHITE),
            ),
            dimple("42,60 48,51 60,46", 5),
            fill(oval(122, 42, 9, 5, 35) + oval(146, 42, 3, 6), "#a85468"),
        )
    if on_card():
        f.draw(
            arc("566,716 590,770 560,836", 5, 9),
            arc("666,546 684,600 660,660", 4, 8),
            twinkle(560, 836, 24, CYAN),
        )
    return f


def billow(f: Figure, m: Material, *heaps: tuple[float, float, float], flash: str = "") -> None:
    """One bank of the king's thundercloud, from heaps given as (x, y, radius)."""
    bank = fuse(*(puff(oval(x, y, r, r * 0.8), r * 1.05, round(x)) for x, y, r in heaps))
    f.behind(blur(edge(bank, CYAN, 30, 0.7), 10))
    crests = (
        stroke(
            f"{x - r * 0.7},{y - r * 0.1} {x - r * 0.3},{y - r * 0.56} {x + r * 0.3},{y - r * 0.56}",
            7,
            WHITE,
            0.5,
        )
        for x, y, r in heaps
    )
    f.part(bank, m, *crests, lit=flash, depth=16)


def gigaraffe() -> Figure:
    """Stage 3: high-steps across the plain, so tall that the storm has caught on his horns."""
    f, gold = Figure(), Material("#fff090", "#ffc42c", HIDE.shade, HIDE.rim)
    hide = coat(470, 600, 330, 42)
    f.behind(blur(fill(bolt(630, 290, 140, 250, 186), YELLOW), 14))
    f.part(bolt(630, 290, 112, 226, 186), VOLT, depth=9, cast=0)
    billow(f, CLOUD, (290, 200, 66), (520, 140, 70), (630, 190, 72))
    billow(f, Material(WHITE, "#e8ecff", "#b8b4e8"), (540, 250, 74), (648, 274, 58))
    f.part(tube("600,600,12 660,596,9 682,630,9"), HIDE, depth=4)
    tassel(f, 682, 630, 176, 1)
    leg(f, "520,630,44 504,716,24 526,764,18 512,818,20", far=True)
    leg(f, "330,570,46 220,548,26 178,560,25 166,618,18 182,672,21", far=True)
    body = blob("284,560 336,474 440,480 510,534 600,556 628,620 560,672 420,670 316,646")
    f.part(body, gold, hide, depth=22)
    leg(f, "574,620,52 584,700,31 630,756,20 634,788,18 636,824,22", hide, join=(562, 590, 64))
    leg(f, "384,600,58 370,690,31 362,746,26 360,782,19 356,828,24", hide, join=(388, 576, 70))
    winding(f, "384,490,58 400,400,48 438,310,42 446,236,40", 11)
    with f.at(382, 510, 6):
        f.part(tube("-76,-8,15 -40,12,19 40,12,19 76,-8,15"), CHROME, depth=9)
        f.draw(*(glow(x, 14, 20, CYAN) + inked(oval(x, 14, 8), "#c8faff", 2) for x in (-40, 0, 40)))
    with f.at(416, 226, 6, 1.1):
        ear(f, -46, -40, 42, 92, -66)
        horn(f, -36, -56, 86, -22, 19)
        horn(f, 48, -52, 92, 34, 21)
        horn(f, 4, -60, 100, 6, 25)
        f.draw(
            arc("-62,-146 -42,-174 -8,-168", 4, 9, jag=9),
            arc("38,-166 74,-168 92,-142", 4, 9, jag=9),
            arc("-88,-138 -120,-150 -156,-128", 4, 8),
        )
        ear(f, 56, -18, 50, 116, 76)
        f.part(
            blob("-96,120! -36,96! -40,140! -54,134! -70,190! -84,150! -98,160!"),
            CLOUD,
            lit=glow(-70, 190, 46, CYAN),
            depth=7,
        )
        face = blob(
            "-70,-22 -44,-64 14,-72 64,-42 74,10 50,56 -4,82 -48,120 -98,134 -134,108 -128,70 -94,30 -80,8"
        )
        war_paint = fill(
            poly("-18,10 76,-44 72,0 46,22 56,30 14,64 24,36 10,30") + poly("-48,6 -86,-34 -90,18"),
            PATCH,
        )
        f.part(
            face,
            HIDE,
            fill(oval(-100, 112, 60, 46, 30), MUZZLE),
            war_paint,
            patches((-50, 34, 9), (-70, 52, 6), (-16, 54, 8)),
            depth=12,
        )
        f.draw(
            glow(18, 4, 44, CYAN, 0.7),
            eye(
                18,
                by_mood(0, hurt=12, joy=14),
                34,
                28,
                BLUE,
                1,
                -0.14 + 0.22j,
                0.34,
                0.52,
                size=0.52,
                white="#f0feff",
                own_brow=True,
                shut=PAPER,
            ),
            eye(
                -62,
                by_mood(-6, hurt=2, joy=4),
                16,
                22,
                BLUE,
                -1,
                0.2j,
                0.3,
                0.4,
                size=0.72,
                white="#f0feff",
                own_brow=True,
                shut=PAPER,
            ),
            stroke("-122,78 -123,86 -118,94", 7),
            stroke("-80,78 -92,84 -98,96", 9),
            shut_mouth(stroke("-124,114 -92,116 -54,96 -30,76", 5.5), Gape(-70, 106, 84, 32, -24)),
            dimple("-40,70 -29,73 -24,82", 4),
        )
        crown = blob(
            "-34,10! -54,-18 -78,-32! -78,-84! -50,-64! -32,-100! -10,-68! 22,-98! 36,-64! 76,-80! 66,-38! 14,-20"
        )
        f.part(
            crown, COPPER, stroke("-74,-46 -34,-30 16,-40 66,-52", 6, "#fff0d0"), depth=8, cast=3
        )
        f.draw(
            glow(-30, -40, 36, CYAN),
            inked(poly("-28,-68 -13,-42 -33,-12 -47,-42"), CYAN, 2.5),
            fill(poly("-28,-68 -33,-12 -47,-42"), WHITE),
        )
    if on_card():
        f.draw(arc("184,724 160,790 200,850", 4, 10), twinkle(200, 850, 26, CYAN))
    return f


DESIGNS = (
    Design(
        "4S",
        "Kilocalf",
        "COIL CALF",
        "Made a first spark today, and is still looking for it.",
        kilocalf,
        savanna,
        family="giraffes",
        faces="left",
    ),
    Design(
        "8S",
        "Girafflux",
        "HIGH VOLTAGE",
        "Browses the top of the tree, and has it toasted.",
        girafflux,
        savanna,
        family="giraffes",
        faces="right",
    ),
    Design(
        "KS",
        "Gigaraffe",
        "THUNDERHEAD KING",
        "His head is in the clouds. The clouds do as they are told.",
        gigaraffe,
        savanna,
        family="giraffes",
        faces="left",
    ),
)
