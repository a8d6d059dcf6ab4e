"""The roadrunner family: a bolt for a crest and a dynamo in each hip."""

from __future__ import annotations

from tools.art.backdrops.electric import salt_flats
from tools.art.design import Design
from tools.art.figures.electric.parts import CHROME, COPPER, CYAN, VOLT, YELLOW, arc, bolt, gloss
from tools.art.kit import (
    INK,
    PAPER,
    WHITE,
    Figure,
    Material,
    blob,
    blur,
    box,
    brow,
    by_mood,
    edge,
    eye,
    fill,
    fuse,
    glow,
    inked,
    leaf,
    on_card,
    oval,
    place,
    poly,
    puff,
    ribs,
    star,
    stroke,
    tube,
    tuft,
    twinkle,
)

PLUME = Material("#3c8cac", "#28487c", "#a0a0d4", "#fff2a0")
DOWN = Material(WHITE, "#fff0cc", "#dcc0d4")
BIB, FLASH = "#fff4d8", "#ff7a3c"
GOLDEN = ("#c2480f", "#ffd23c")


def dynamo(f: Figure, x: float, y: float, r: float) -> None:
    """A hip: copper windings in a steel ring, round a glowing core."""
    with f.at(x, y, 0, r / 50):
        f.part(oval(0, 0, 50), CHROME, depth=7, cast=6)
        coil = inked(box(-10, -48, 10, -24, 4), COPPER.base, 1.4) + stroke(
            "-4,-46 -4,-26", 4, "#ffd8a8"
        )
        f.draw(
            inked(oval(0, 0, 38), "#2c2468", 1),
            *(place(coil, 0, 0, angle) for angle in range(10, 370, 45)),
            glow(0, 0, 38, CYAN),
            inked(oval(0, 0, 19), "#c8faff", 1.8),
            fill(bolt(2, -15, 26, 33, 190), "#2878d8"),
        )


def leg(
    f: Figure, hip: str, hock: str, foot: tuple[float, float, float], r: float, far: bool = False
) -> None:
    """A wound thigh, a piston shin and a foot, given as (x, y, angle), with its toes to the right."""
    x, y, angle = foot
    steel, wire, skin = (m.far if far else m for m in (CHROME, COPPER, VOLT))
    shin, thigh = f"{hock},{r * 0.72} {x},{y},{r * 0.62}", f"{hip},{r * 1.7} {hock},{r}"
    f.part(tube(shin), steel, gloss(shin, 4), depth=4, cast=0)
    f.part(tube(thigh), wire, ribs(thigh, 9, 4, "#8a3420"), gloss(thigh, 6), depth=6, cast=4)
    with f.at(x, y, angle, r / 15):
        for toe in (
            "0,0,9 -24,8,8 -40,14,3",
            "0,0,10 30,-14,10 62,-14,3",
            "0,0,12 36,10,12 74,18,3",
        ):
            f.part(tube(toe), skin, ribs(toe, 3, 2.5, "#c9780c"), depth=4, cast=0, line=2.2)
    kx, ky = map(float, hock.split(","))
    f.part(oval(kx, ky, r * 1.2), steel, fill(oval(kx, ky, r * 0.42), INK), depth=4, cast=0)


def feather(
    f: Figure, x: float, y: float, wide: float, tall: float, angle: float, m: Material = PLUME
) -> None:
    """A long quill whose tip is dipped in lightning."""
    with f.at(x, y, angle):
        vane = blob(
            f"0,0! {-wide * 0.36},{-tall * 0.35} {-wide / 2},{-tall * 0.72} 0,{-tall}! {wide / 2},{-tall * 0.72} {wide * 0.36},{-tall * 0.35}"
        )
        dip = poly(
            f"{-wide},{-tall} {wide},{-tall} {wide * 0.6},{-tall * 0.66} {wide * 0.1},{-tall * 0.78} 0,{-tall * 0.66} {-wide * 0.6},{-tall * 0.8}"
        )
        shaft = stroke(f"0,-10 0,{-tall * 0.62}", 4, CYAN, 0.7)
        f.part(
            vane, m, fill(dip.at(0, 11), WHITE), fill(dip, YELLOW), shaft, depth=wide * 0.13, cast=4
        )


def flecks(angle: float, *spots: tuple[float, float]) -> str:
    return fill(fuse(*(leaf(x, y, 11, 26, angle) for x, y in spots)), "#d8f8ff", 0.85)


def dust(x: float, y: float, r: float) -> str:
    cloud = puff(oval(x, y, r, r * 0.5), r * 0.7, round(x))
    return fill(cloud.at(2, 6), "#a898dc") + fill(cloud, WHITE)


def zipsqueak() -> Figure:
    """Stage 1: a sandy hatchling that has set off still wearing its egg."""
    f, sandy = Figure(), Material("#ffd898", "#e09850", "#dca8a8")
    if on_card():
        f.behind(
            dust(130, 826, 50), dust(72, 800, 24), arc("200,842 280,846 360,836", 4, 8, YELLOW, 9)
        )
    for tall, angle in ((180, -72), (216, -50)):
        feather(f, 290, 640, 54, tall, angle)
    leg(f, "320,710", "262,770", (190, 744, 128), 13, far=True)
    f.part(
        tuft(oval(350, 630, 88, 66, -14), 36, -12 - 4j) + tube("390,610,40 446,520,32"),
        sandy,
        fill(tube("430,640,30 476,540,22"), BIB),
        depth=12,
    )
    egg = blob(
        "250,640! 286,668! 308,636! 344,672! 378,636! 410,664! 450,626! 436,706 356,752 276,720"
    )
    f.part(egg, DOWN, fill(oval(290, 698, 9) + oval(416, 690, 8) + oval(312, 724, 6), sandy.base))
    for angle, tall in ((-62, 92), (-36, 104)):
        feather(f, 372, 622, 40, tall, angle)
    leg(f, "372,724", "456,752", (494, 816, -20), 13)
    dynamo(f, 366, 718, 32)
    with f.at(462, 460, -4):
        f.behind(glow(-50, -130, 120, YELLOW, 0.7))
        f.part(bolt(-56, -50, 60, 104, -62), VOLT, depth=7)
        f.part(bolt(-20, -74, 84, 136, -26), VOLT, depth=9)
        head = blob(
            "-84,-34 -30,-88 50,-82 98,-24 90,46 30,86 -44,78 -98,72! -86,46! -120,28! -92,6!"
        )
        f.part(
            head,
            sandy,
            fill(oval(44, 90, 80, 48), BIB),
            fill(
                fuse(*(leaf(x, y, 13, 34, -50) for x, y in ((-6, -54), (26, -58), (-44, -40)))),
                "#a85838",
            ),
            glow(-42, 40, 30, FLASH, 0.9),
            depth=13,
        )
        f.draw(
            eye(-10, -4, 35, 41, GOLDEN, -1, 0.16, size=0.84, own_brow=True),
            eye(72, -16, 19, 31, GOLDEN, 1, 0.1, size=0.88, own_brow=True),
        )
        gape = fill(blob("44,34! 140,44! 80,56"), "#7a1f3d")
        with f.jaw(34, 34, by_mood(0, hurt=20, joy=12), 100):
            f.part(blob("34,34! 100,36 150,66! 90,70 52,60"), COPPER, gape, depth=0, cast=4)
        f.part(
            blob("30,34! 58,14 110,8 190,26! 100,38"),
            COPPER,
            stroke("64,21 92,16 130,18", 5, WHITE, 0.8),
            depth=5,
            cast=0,
        )
    f.draw(twinkle(600, 370, 20), twinkle(590, 690, 14))
    return f


def dashnamo() -> Figure:
    """Stage 2: flat out, neck stretched and both feet off the salt."""
    f = Figure()
    if on_card():
        f.behind(
            dust(640, 830, 56), dust(556, 846, 30), arc("250,836 400,826 560,820", 8, 13, YELLOW)
        )
    # Drawn running to the right, like the rest of the family, and then turned round.
    with f.at(750, 0, flip=True):
        for wide, tall, angle in ((60, 220, -66), (66, 290, -44), (66, 330, -22)):
            feather(f, 256, 536, wide, tall, angle)
        leg(f, "320,600", "240,700", (128, 676, 122), 17, far=True)
        body = blob(
            "220,520 310,490 400,490 446,450 460,390 560,400 548,480 540,520! 524,512! 500,584! 486,572! 430,632 330,640 252,596"
        )
        bib = blob("510,400! 590,400! 560,600 400,680 320,630! 420,580 490,510")
        f.part(
            body,
            PLUME,
            fill(bib, BIB),
            flecks(200, (470, 470), (446, 506), (494, 440)),
            stroke("470,560 486,548! 490,560! 510,534", 5, "#e2a07e"),
            depth=16,
        )
        for y, tall, angle in ((548, 170, -92), (536, 196, -74), (524, 190, -56)):
            feather(f, 400, y, 54, tall, angle)
        f.part(
            tuft(oval(384, 530, 48, 32, 14), 34, -16 - 5j),
            PLUME,
            flecks(-75, (400, 526), (380, 544), (372, 520)),
            depth=7,
            cast=4,
        )
        leg(f, "384,618", "506,660", (570, 770, -24), 18)
        dynamo(f, 380, 620, 54)
        with f.at(490, 404, 9):
            f.behind(glow(-90, -130, 150, YELLOW, 0.6))
            for x, y, wide, tall, angle in (
                (-56, -20, 70, 130, -84),
                (-40, -50, 92, 190, -60),
                (-6, -62, 92, 190, -36),
            ):
                f.part(bolt(x, y, wide, tall, angle), VOLT, depth=9, cast=4)
            skull = blob(
                "-78,-20 -40,-74 30,-78 80,-40 92,20 60,66 -10,74 -56,62 -96,60! -78,36! -108,18! -82,6!"
            )
            mask = fill(blob("-76,-14! -20,-30 10,20 -30,22"), FLASH) + fill(
                blob("-50,50 0,34 90,10! 90,80 0,90"), BIB
            )
            f.part(skull, PLUME, mask, depth=10, cast=5)
            with f.jaw(34, 32, by_mood(0, hurt=20, joy=12), 120):
                f.part(
                    blob("34,32! 110,30 186,50! 110,62 60,56"),
                    COPPER,
                    fill(blob("42,30! 160,36! 90,48"), "#7a1f3d"),
                    depth=0,
                    cast=3,
                )
            f.part(
                blob("28,30! 58,14 76,-16! 140,-8 216,26! 130,28 70,36"),
                COPPER,
                stroke("86,-6 130,0 176,14", 6, WHITE, 0.8),
                fill(oval(100, 10, 7, 3, 10), INK),
                depth=7,
                cast=0,
            )
            f.draw(
                eye(
                    20,
                    -10,
                    34,
                    34,
                    GOLDEN,
                    -1,
                    0.24 + 0.08j,
                    0.22,
                    0.24,
                    size=0.68,
                    own_brow=True,
                    shut=PAPER,
                ),
                stroke(brow("-20,-46 20,-44 62,-22", -1), 13),
            )
    return f


def sir_cuit() -> Figure:
    """Stage 3: jousts from the top of a dynamo wheel, with a thunderbolt for a lance."""
    f = Figure()
    f.behind(glow(380, 480, 320, CYAN, 0.35))
    if on_card():
        f.behind(dust(170, 840, 60), dust(86, 816, 32))
    for tall, angle in ((220, -140), (250, -118), (250, -96)):
        feather(f, 280, 520, 84, tall, angle)
    leg(f, "400,560", "510,640", (500, 722, -8), 18, far=True)
    spikes = star(380, 746, 134, 14, 0.82)
    f.behind(blur(fill(spikes, YELLOW), 16))
    f.part(spikes, VOLT, depth=8)
    f.part(oval(380, 746, 108), PLUME, edge(oval(380, 746, 88), CYAN, 6), depth=12, cast=0)
    dynamo(f, 380, 746, 60)
    f.part(
        blob("220,500 276,410 346,370 350,280 456,280 470,370 500,460 450,570 340,600 250,570"),
        PLUME,
        depth=20,
    )
    plate = blob("366,384! 430,390 476,366! 516,440 498,520 440,578! 384,520 360,446")
    f.part(plate, CHROME, edge(plate, YELLOW, 14), depth=14)
    leg(f, "340,570", "250,650", (262, 756, 14), 20)
    with f.at(456, 506, 80):
        f.behind(blur(fill(bolt(0, -30, 190, 270), YELLOW), 14))
        f.part(tube("0,150,10 0,-40,12"), COPPER, depth=4, cast=5)
        f.part(
            bolt(0, -50, 160, 236),
            VOLT,
            stroke("-22,-66 -8,-150! -54,-144! -8,-250", 8, WHITE),
            depth=11,
        )
        f.part(
            blob("-64,-20! 0,-10 64,-20! 44,-46 34,-74! -36,-74! -44,-46"), COPPER, depth=8, cast=5
        )
    f.part(tube("330,430,42 316,500,36") + tube("316,500,36 420,512,25"), PLUME, depth=11, cast=6)
    for x, y in ((446, 482), (426, 484), (406, 488)):
        f.part(leaf(x, y, 28, 64, 172), DOWN, depth=4, cast=0, line=2.4)
    pauldron = blob("-86,4! -50,-26 0,-44 46,-26 60,22! 0,38").at(326, 420, 6)
    f.part(pauldron, CHROME, edge(pauldron, YELLOW, 14), depth=10, cast=5)
    f.part(tube("346,354,17 410,372,20 470,350,17"), COPPER, depth=7, cast=5)
    with f.at(416, 256, 2, 1.1):
        f.behind(glow(-60, -110, 150, YELLOW, 0.7))
        for x, y, wide, tall, angle in (
            (-56, -6, 76, 150, -88),
            (-46, -40, 96, 200, -62),
            (-20, -60, 108, 186, -40),
            (16, -64, 84, 140, -10),
        ):
            f.part(bolt(x, y, wide, tall, angle), VOLT, depth=10, cast=4)
        skull = blob(
            "-78,-20 -40,-74 30,-78 80,-40 92,20 60,66 0,80 -30,98! -36,72! -84,84! -70,50! -108,36! -82,10!"
        )
        mask = fill(blob("-84,-4! -20,-26 20,24 -30,26"), FLASH) + fill(
            blob("-40,64 0,40 90,10! 90,100 0,110"), BIB
        )
        f.part(skull, PLUME, mask, depth=10, cast=5)
        with f.jaw(36, 32, by_mood(0, hurt=20, joy=13), 130):
            f.part(blob("36,34! 110,20 206,30! 120,54 66,58"), COPPER, depth=6, cast=3)
        f.part(
            blob("30,32! 58,16 76,-20! 146,-14 232,22! 130,28 70,38"),
            COPPER,
            stroke("90,-8 136,-4 186,10", 6, WHITE, 0.8),
            fill(oval(104, 10, 8, 3, 6), INK),
            depth=7,
            cast=0,
        )
        f.draw(
            eye(
                18,
                -2,
                35,
                33,
                GOLDEN,
                -1,
                0.22 + 0.14j,
                0.28,
                0.36,
                size=0.6,
                own_brow=True,
                shut=PAPER,
            )
        )
        visor = blob("-86,-22! -56,-72 10,-90 70,-68 118,-12! 60,-12! 10,-32 -36,-34")
        slits = (
            stroke(f"{x},{y} {x + 8},{y + 26}", 7) for x, y in ((18, -72), (40, -64), (62, -52))
        )
        f.part(visor, CHROME, *slits, stroke("-56,-52 -30,-72 4,-79", 7, WHITE), depth=8, cast=3)
        f.part(oval(-56, -30, 17), VOLT, fill(oval(-56, -30, 6), INK), cast=3)
    return f


DESIGNS = (
    Design(
        "3S",
        "Zipsqueak",
        "DYNAMO CHICK",
        "Was in too much of a hurry to finish hatching.",
        zipsqueak,
        salt_flats,
        family="roadrunners",
        faces="right",
    ),
    Design(
        "7S",
        "Dashnamo",
        "SALT SPRINTER",
        "The turbines only turn because she has just gone by.",
        dashnamo,
        salt_flats,
        family="roadrunners",
        faces="left",
    ),
    Design(
        "JS",
        "Sir Cuit",
        "KNIGHT OF VOLTS",
        "Leads every charge, and is home before the thunder.",
        sir_cuit,
        salt_flats,
        family="roadrunners",
        faces="right",
    ),
)
