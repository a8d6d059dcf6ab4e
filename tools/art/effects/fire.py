"""Fire's impact, and what the rams, scorpions, cranes and badgers attack with."""

from __future__ import annotations

from tools.art.effects.common import aura, crescent, lit, polar, radiant, spokes
from tools.art.figures.fire.parts import embers, gloss, hot
from tools.art.figures.materials import BRASS
from tools.art.kit import (
    INK,
    WHITE,
    Figure,
    Material,
    Shape,
    along,
    blob,
    box,
    fill,
    flame,
    fuse,
    glow,
    inked,
    oval,
    place,
    poly,
    puff,
    ribs,
    stroke,
    tube,
    twinkle,
    wash,
)

LINE, RED, ORANGE, YELLOW, CREAM = "#8e1230", "#f4352e", "#ff8a1f", "#ffd23c", "#fffbd8"
SMOKE = Material("#a888b8", "#6c5088", "#b89cc8", "#ff9a4a")
IRON = Material("#9c90c0", "#584a80", "#b0a0cc", "#ffb060")
WOOD = Material("#e8a060", "#b0642e", "#d8949c")
LICK = blob(
    "-30,0! -40,-30 -22,-58 -2,-76 -4,-104! 22,-80 24,-58 20,-44! 34,-52 42,-66! 48,-34 30,0!"
)


def _licks(count: int, seed: int, root: float, short: float, long: float, wide: float) -> Shape:
    def one(angle: float, strength: float) -> Shape:
        tall = short + (long - short) * strength
        shape = LICK.mapped(lambda p: complex(p.real * wide, p.imag * tall) / 100)
        return shape.at(*polar(root, angle), angle + 98)

    return fuse(*(one(*spoke) for spoke in spokes(count, seed)))


def burst() -> str:
    outer = _licks(14, 3, 110, 170, 290, 135) + oval(0, 0, 170)
    middle = _licks(12, 8, 80, 130, 220, 115) + oval(0, 0, 130)
    inner = _licks(10, 5, 50, 90, 160, 90) + oval(0, 0, 90)
    core = _licks(8, 2, 20, 60, 110, 62) + oval(0, 0, 52)
    loose = "".join(
        place(embers((0, 0, 34 + 20 * s)), *polar(340, a), a + 90)
        for a, s in spokes(14, 3)
        if s < 0.5
    )
    return (
        aura(outer, "#ff5a1f", 16)
        + inked(outer, LINE, 6, LINE)
        + radiant(outer, 400, ORANGE, ORANGE, "#ff5a26", RED)
        + radiant(middle, 300, YELLOW, "#ffb12e", "#ff9a26")
        + radiant(inner, 210, "#fff2a0", "#ffe45c", YELLOW)
        + glow(0, 0, 170, CREAM)
        + fill(core, WHITE)
        + loose
    )


def bloom() -> str:
    f, blaze = Figure(), Material("#ffb12e", RED, "#e890a0", CREAM)
    for angle, strength in spokes(12, 4):
        size = 52 + 34 * strength
        with f.at(*polar(225 + 30 * strength, angle)):
            f.behind(glow(0, 0, size * 1.9, "#ff6a1f", 0.7))
            tongue = LICK.at(0, 0, angle + 110, size / 52)
            heart = puff(oval(*polar(-size * 0.3, angle), size * 0.66), size * 0.55, 2)
            core = fill(heart, YELLOW) + fill(heart.at(*polar(-size * 0.3, angle), 0, 0.6), CREAM)
            f.part(
                puff(oval(0, 0, size), size * 0.8, int(angle)) + tongue,
                blaze,
                lit=core,
                cast=0,
                line=2,
            )
    return f.svg()


def wisps() -> str:
    out = ""
    for angle, strength in spokes(12, 4):
        x, y = polar(290 + 40 * strength, angle)
        if strength > 0.5:
            curl = crescent(36, angle - 150, angle + 110, 17).at(x, y)
            out += aura(curl, "#ff6a1f", 8) + lit(curl, (YELLOW, RED), LINE, width=3)
        else:
            out += embers((x, y, 62))
    return out


def ember() -> str:
    f = Figure()
    f.fire((0, 40, 70, 100, 0))
    return f.svg()


def ram_rush() -> str:
    """A ball of fire, with tongues that stream behind it."""

    def blaze(size: float, seed: int) -> Shape:
        tongues = [oval(120, 0, 200, 190)]
        for i, (y, length) in enumerate(
            ((-165, 400), (-105, 560), (-35, 470), (35, 640), (105, 500), (160, 380))
        ):
            wave = 30 * (-1) ** (i + seed)
            tongues.append(
                tube(
                    f"130,{y * 0.72},66 {130 - length * 0.35},{y * 1.05 + wave * 0.4},54 {130 - length * 0.62},{y * 1.05 - wave * 0.6},32 {130 - length * 0.84},{y + wave * 0.4},15 {130 - length},{y * 1.1 - 34},1"
                )
            )
        return fuse(*tongues).at(290 * (1 - size), 0, 0, size)

    outer = blaze(1, 0)
    layers = (
        fill(blaze(0.84, 1), ORANGE),
        fill(blaze(0.66, 0), YELLOW),
        fill(blaze(0.42, 1), CREAM),
        fill(crescent(182, -75, 75, 13, 0.5).at(122, 0), WHITE),
    )
    loose = "".join(
        place(embers((0, 0, h)), x, y, -90)
        for x, y, h in ((-300, -190, 56), (-400, 20, 50), (-290, 190, 44))
    )
    return aura(outer, "#ff6a1f", 14) + lit(outer, (RED, "#ff5a26"), LINE, *layers, width=6) + loose


def sting() -> str:
    """A scorpion's tail, from its root at the lower left to its point at the right."""
    f, shell = Figure(), Material("#ffb060", "#f4452e", "#d8709c", CREAM)
    path = "-330,210,38 -350,20,46 -250,-140,50 -70,-205,50 110,-170,46"
    f.behind(aura(tube(path), "#ff6a1f", 20))
    for x, y, _, heading in along(path, 7)[1:]:
        with f.at(x, y, heading):
            f.fire((0, -34, 62, 92, -40))
    for x, y, r, heading in along(path, 8):
        with f.at(x, y, heading):
            f.part(
                blob(f"-62,0 -44,{-r * 0.8} 34,{-r} 58,0 34,{r} -44,{r * 0.8}"),
                shell,
                gloss(f"-30,{-r * 0.4} 0,{-r * 0.58} 30,{-r * 0.6}"),
                lit=hot(f"-46,{-r * 0.6} -38,0 -46,{r * 0.6}"),
            )
    barb = blob(
        "120,-170 170,-222 262,-190 318,-100 352,-10 362,100! 312,10 262,-44! 240,-10! 216,-56 140,-96"
    )
    f.behind(glow(270, -90, 190, "#ffb347", 0.8))
    f.part(
        barb,
        Material(CREAM, "#ffb12e", "#f09a80", WHITE),
        wash(flame(215, -90, 80, 105, -20), RED, ORANGE),
        fill(flame(215, -95, 40, 55, -20), CREAM),
        gloss("262,-160 305,-80 335,10", 14),
    )
    f.draw(twinkle(358, 84, 46))
    return f.svg()


def lantern() -> str:
    f, paper = Figure(), Material("#ff7a4a", "#e8283c", "#e8a0b0", CREAM)
    f.behind(glow(0, 0, 190, "#ffb347", 0.85))
    f.part(tube("0,90,5 4,120,12 10,168,17"), paper)
    hoops = (stroke(f"{x * 0.4},-84 {x},0 {x * 0.4},84", 5, LINE, 0.55) for x in (-72, -30, 30, 72))
    f.part(
        oval(0, 0, 100, 86),
        paper,
        glow(0, 6, 100, YELLOW),
        *hoops,
        lit=fill(flame(0, 44, 62, 92), CREAM),
    )
    for y in (-88, 88):
        f.part(box(-44, y - 13, 44, y + 13, 8), BRASS)
    f.fire((0, -104, 50, 70, 0))
    return f.svg()


def firebird() -> str:
    """A white-hot crane, with its beak at the right."""

    def wing(tips: str) -> Shape:
        return fuse(
            *(
                tube(f"60,0,26 {30 + x * 0.25},{y * 0.62},34 {x},{y},2")
                for x, y in (map(float, tip.split(",")) for tip in tips.split())
            )
        )

    tail = fuse(
        *(
            tube(f"0,10,30 -130,{y * 0.2 + 30},22 -250,{y * 0.7 - 10},17 {x},{y},2")
            for x, y in ((-380, -30), (-420, 50), (-350, 120))
        )
    )
    body = (
        tube("-40,20,30 50,14,52 150,4,22 230,-18,17 268,-18,28")
        + poly("280,-36 390,-2 276,2")
        + flame(258, -30, 50, 80, -60)
    )
    out = ""
    for shape in (
        wing("60,-250 -20,-270 -90,-230"),
        tail,
        body + wing("-50,-290 -150,-260 -210,-190 -220,-110") + wing("-30,200 -120,190 -170,140"),
    ):
        heart = glow(90, 0, 330, "#ffe8f4") + glow(130, 0, 220, WHITE) + glow(290, -14, 130, WHITE)
        out += aura(shape, "#ff6a1f", 12) + lit(
            shape, ("#e8287c", "#ff6aa8", "#e8287c"), INK, heart, width=9
        )
    quills = (
        stroke(f"40,0 {30 + x * 0.25},{y * 0.62} {x * 0.8},{y * 0.92}", 9, "#e8287c", 0.8)
        for x, y in ((-50, -290), (-150, -260), (-210, -190), (-30, 200), (-120, 190))
    )
    return out + "".join(quills) + stroke("258,-28 270,-22 284,-22", 9, LINE)


def hammer() -> str:
    """Level, with its grip at the left and its face downwards."""
    f = Figure()
    f.fire((190, -130, 130, 170, -25), (280, -135, 130, 210, -10))
    haft = "-330,0,22 200,0,26"
    f.part(tube(haft), WOOD, gloss("-150,-9 0,-11 120,-11", 8, 0.5))
    f.part(
        tube("-320,0,27 -170,0,28"),
        Material("#ff7a6a", "#d8283c", "#d890b0"),
        ribs("-320,0,27 -170,0,28", 6),
    )
    f.part(oval(-335, 0, 36), BRASS)
    f.part(
        box(140, -125, 340, 125, 18),
        IRON,
        gloss("165,-80 163,0 165,70", 14, 0.45),
        lit=glow(240, 20, 110, "#ff6a1f", 0.7)
        + inked(flame(240, 50, 90, 115), ORANGE, 3)
        + fill(flame(240, 46, -48, 64), CREAM),
    )
    f.part(
        box(122, -160, 358, -100, 20),
        BRASS,
        *(inked(oval(x, -130, 8), CREAM, 2) for x in (160, 240, 320)),
    )
    f.behind(glow(240, 150, 170, "#ff9a2e", 0.9))
    f.part(
        box(116, 100, 364, 170, 22),
        Material("#ff8a26", CREAM, "#ffc8a0", WHITE),
        gloss("150,146 240,150 330,146", 14),
    )
    return f.svg()


def lava_crack() -> str:
    f = Figure()
    cracks = (
        "0,0 -110,-12! -170,10! -260,-6! -350,6",
        "0,0 100,16! 180,-12! 260,8! 350,-4",
        "0,0 -70,30! -150,38! -200,62",
        "0,0 60,36! 150,42! 220,64",
    )
    f.behind(fill(puff(oval(0, 10, 300, 44), 70), INK, 0.45), hot(*cracks, width=22))
    f.fire((-215, 10, 70, 110, -25), (215, 10, 80, 130, 25))
    for x, y, angle, size in (
        (-150, 8, -30, 1),
        (150, 8, 28, 1.15),
        (-255, 20, -48, 0.6),
        (265, 22, 50, 0.65),
        (-80, 36, -15, 0.55),
        (70, 40, 18, 0.5),
    ):
        with f.at(x, y, angle, size):
            f.part(
                poly("-42,10 -36,-60 -4,-104 32,-66 44,10"),
                IRON,
                fill(poly("-4,-104 32,-66 44,10 4,10"), INK, 0.25),
                lit=glow(0, 14, 62, ORANGE),
            )
    return f.svg()


def mount() -> str:
    f = Figure()
    f.fire(*((x, 0, 120, 130 + abs(x) * 0.25, x * 0.12) for x in (-270, -170, 170, 270)))
    f.part(
        puff(oval(0, 20, 330, 66), 105, 3),
        SMOKE,
        lit=hot("-230,30 -180,50 -120,30", "-50,44 10,62 70,42", "130,26 190,46 240,24"),
    )
    return f.svg()


PICTURES = {
    "fire-burst": (burst, 820),
    "fire-bloom": (bloom, 720),
    "fire-wisps": (wisps, 620),
    "fire-bit": (ember, 150),
    "fire-mount": (mount, 620),
    "ram-rush": (ram_rush, 820),
    "sting": (sting, 820),
    "lantern": (lantern, 300),
    "firebird": (firebird, 720),
    "hammer": (hammer, 720),
    "lava-crack": (lava_crack, 720),
}
