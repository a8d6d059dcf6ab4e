"""The cable cobra family: a rubber flex for a body, a plug for a tail and a neon hood."""

from __future__ import annotations

from tools.art.backdrops.electric import rooftops
from tools.art.design import Design
from tools.art.figures.electric.parts import CHROME, PINK, VOLT, YELLOW, arc, bolt, gloss
from tools.art.kit import (
    INK,
    WHITE,
    Figure,
    Material,
    Mood,
    Shape,
    along,
    blob,
    blur,
    box,
    brow,
    by_mood,
    dimple,
    edge,
    eye,
    fill,
    glow,
    inked,
    mood,
    mouth,
    oval,
    poly,
    ribs,
    stroke,
    tube,
    turn,
    twinkle,
)

RUBBER = Material("#7cf8e4", "#1cbcc4", "#98a8dc", "#ffc0f0")
FLEX = Material("#40d8d4", "#40d8d4", RUBBER.shade, RUBBER.rim)  # flat, so that joins do not show
BOARD = Material("#483494", "#281c60", "#b0a0d8", PINK)
TAPE, BELLY = "#2c2468", "#fff0a0"
MAGENTA = ("#a0148c", "#ff8ae0")


def tubing(shape: Shape, colour: str, width: float = 8) -> str:
    """A lit glass tube bent round a shape."""
    halo = blur(edge(shape, colour, width * 2.2), width * 0.8)
    return halo + edge(shape, colour, width) + edge(shape, WHITE, width * 0.36)


def tape(spine: str, bands: int, near: str = "") -> str:
    """Bands of warning tape along a spine, or only those that lie on the stretch `near`."""
    wrap = blob("-.4,-1.1! .4,-1.1! .6,0 .4,1.1! -.4,1.1! -.2,0")
    stripe = blob("-.14,-1.1! .14,-1.1! .34,0 .14,1.1! -.14,1.1! .06,0")
    stretch = [complex(x, y) for x, y, _, _ in along(near or spine, 80)]
    return "".join(
        fill(wrap.at(x, y, a, r), TAPE) + fill(stripe.at(x, y, a, r), YELLOW)
        for x, y, r, a in along(spine, bands)
        if any(abs(p - complex(x, y)) < r / 2 for p in stretch)
    )


def looped(f: Figure, spine: str, pieces: int, bands: int) -> None:
    """A body that crosses itself, laid in overlapping pieces so that each crossing has an edge."""
    steps = 8
    points = [f"{x},{y},{r}" for x, y, r, _ in along(spine, pieces * steps + 2)]
    for i in range(pieces):
        piece = " ".join(points[max(0, i * steps - 2) : (i + 1) * steps + 2])
        x, y, r = map(float, piece.split()[0].split(","))
        marks = tape(spine, bands, near=piece), gloss(piece, r * 0.3)
        f.part(
            tube(piece), FLEX, *marks, depth=r * 0.42, cast=0, join=(x, y, r + 14) if i else None
        )


def belly(spine: str, plates: int) -> str:
    return inked(tube(spine), BELLY, 1.6) + ribs(spine, plates, 4.5, "#d8922c")


def plug(f: Figure, x: float, y: float, angle: float, size: float = 1) -> None:
    """A live two-pin plug that points up from the end of a tail."""
    with f.at(x, y, angle, size):
        f.behind(glow(0, -126, 84, YELLOW, 0.7))
        for pin in (-21, 21):
            f.part(
                box(pin - 9, -138, pin + 9, -80, 7), CHROME, fill(oval(pin, -123, 4), INK), cast=0
            )
        grip = stroke("-22,-6 22,-6", 5) + stroke("-22,6 22,6", 5)
        f.part(box(-20, -24, 20, 18, 7), BOARD, grip, cast=4)
        shell = blob("-42,-84! 42,-84! 40,-46 20,-18! -20,-18! -40,-46")
        marks = (
            fill(bolt(0, -74, 38, 52, 188), TAPE),
            stroke("-30,-74 -29,-50 -18,-32", 7, WHITE, 0.8),
        )
        f.part(shell, VOLT, *marks, cast=4)
        f.part(box(-49, -96, 49, -78, 8), VOLT, cast=3)
        f.draw(arc("-21,-140 0,-166 21,-140", 4, 8, YELLOW, 8))


def cordlet() -> Figure:
    """Stage 1: a curly flex that gets about by bouncing."""
    f = Figure()
    plug(f, 120, 770, -14, 0.8)
    with f.at(316, 790, 24):
        # A helix seen a little from above, climbing 100 px a turn.
        helix = " ".join(
            f"{86 * turn(a).imag:.0f},{40 * turn(a).real - a / 3.6:.0f},{18 + a / 200:.1f}"
            for a in range(0, 990, 45)
        )
        looped(f, "-186,52,15 -160,104,16 -90,86,17 " + helix, 12, 11)
    with f.at(446, 444, 12):
        f.behind(glow(0, 10, 220, PINK, 0.55))
        hood = blob("0,-70 104,-76 156,-10 126,64 0,122 -126,64 -156,-10 -104,-76")
        f.part(hood, BOARD, lit=tubing(hood.at(0, 2, 0, 0.9), PINK, 7), depth=10)
        f.part(bolt(0, -84, 60, 84, 10), VOLT, depth=6)
        f.part(
            blob("-112,16 -86,-60 0,-94 86,-60 112,16 82,70 0,90 -82,70"),
            RUBBER,
            fill(oval(6, 96, 124, 52), BELLY),
            *(glow(x, 46, 26, PINK, 0.8) for x in (-78, 84)),
            stroke("-78,-44 -54,-66 -26,-77", 11, WHITE, 0.75),
            fill(oval(8, -62, 11, 8) + oval(36, -62, 8, 6) + oval(8, -40, 6, 5), "#1890b0"),
            depth=14,
        )
        fang = fill(poly("14,52 30,50 22,70"), WHITE)
        f.draw(
            eye(-46, 2, 33, 39, MAGENTA, -1, 0.1, size=0.88),
            eye(58, 2, 30, 37, MAGENTA, 1, 0.02, size=0.88),
            fill(oval(0, 36, 3, 4) + oval(18, 36, 3, 4), INK),
            mouth("-22,52! 8,57 38,52! 28,74 8,81 -14,73", (8, 84, 17), fang),
        )
    f.draw(arc("470,810 530,750 556,670", 4, 8, YELLOW, 9), twinkle(230, 560, 18))
    return f


def hisstatic() -> Figure:
    """Stage 2: leans back and howls into his own plug."""
    f = Figure()
    looped(
        f,
        "280,810,41 170,790,37 96,716,34 122,640,32 196,656,30 262,744,29 380,764,28 520,800,26 620,760,23 654,670,20 638,566,17",
        4,
        8,
    )
    plug(f, 640, 580, -16, 0.98)
    with f.at(366, 388, 8):
        hood = blob(
            "50,-170! -40,-204! -44,-160! -150,-156! -122,-104! -206,-50! -148,-20! -186,66! -122,66! -116,150! -66,132! -10,220! 70,160 112,120! 100,84! 160,56! 126,14! 150,-60"
        )
        f.behind(glow(-20, 0, 280, PINK, 0.55))
        lights = tubing(hood.at(-2, 0, 0, 0.85), PINK, 7) + tubing(
            bolt(-84, -70, 76, 160, 176), YELLOW, 5
        )
        f.part(hood, BOARD, lit=lights + tubing(bolt(88, -10, -40, 96, 196), YELLOW, 4), depth=10)
    spine = (
        "410,300,48 368,400,48 376,510,46 456,620,47 478,724,47 400,800,45 300,811,41 250,808,40"
    )
    front = "432,330,30 388,404,31 396,504,29 478,612,28 502,730,25 420,830,16 300,850,8"
    f.part(
        tube(spine),
        FLEX,
        belly(front, 19),
        gloss(spine, 12),
        depth=16,
        cast=0,
        join=(240, 806, 54),
    )
    with f.at(436, 280, -6, 1.1):
        f.part(bolt(-30, -50, 66, 112, -38) + bolt(6, -60, 70, 116, -8), VOLT, depth=8)
        jaw = blob("-50,30 40,20 100,96 84,122 20,116 -36,80")
        f.part(jaw, VOLT, depth=8)
        f.draw(
            mouth(
                by_mood(
                    "-18,30! 120,24! 92,64 90,100 60,104 10,80",
                    hurt="-4,94! 14,40 120,24! 92,64 92,106! 46,92",
                ),
                (56, 108, 34),
                fixed=True,
            )
        )
        f.part(
            bolt(54, 84, 44, 118, by_mood(98, hurt=150)),
            Material("#ffb0e8", PINK, WHITE),
            depth=0,
            cast=0,
            line=2,
        )
        for x, y, size in ((108, 30, 0.85), (48, 38, 1)):
            f.part(
                blob("-11,-6! 11,-6! 8,18 -5,38! -7,16").at(x, y, 0, size),
                CHROME,
                depth=3,
                cast=0,
                line=2,
            )
        corner = by_mood("10,42 -26,26", hurt="22,52 -6,92")
        skull = blob(
            f"-84,0 -58,-58 10,-78 72,-62 108,-28 144,0 134,32 70,46 {corner}! -22,66! -64,48"
        )
        f.part(
            skull,
            RUBBER,
            stroke("-62,-30 -36,-58 10,-66", 10, WHITE, 0.7),
            fill(poly("-90,0 -56,-2 -62,10 -40,16 -86,30"), TAPE),
            depth=11,
            cast=0,
            join=(-56, 64, 26),
        )
        f.draw(
            eye(16, -12, 35, 33, MAGENTA, -1, 0.2 + 0.1j, 0.24, 0.26, size=0.66, own_brow=True),
            eye(90, -26, 14, 21, MAGENTA, 1, 0.1j, 0.2, 0.2, own_brow=True),
            stroke(brow("-24,-50 16,-46 56,-24", -1), 13),
            stroke(brow("72,-42 86,-56 104,-54", 1), 9),
            dimple("-38,30 -28,22 -16,18", 5),
            fill(oval(112, 8, 5, 3, 30) + oval(132, 4, 3, 3), INK),
        )
    f.draw(arc("610,190 650,230 670,300", 4, 8), arc("120,560 130,520 170,490", 3, 7, YELLOW, 9))
    return f


def pharaohm() -> Figure:
    """Stage 3: a hood striped like a pharaoh's, over a body bent into the sign for ohms."""
    f = Figure()
    f.behind(glow(262, 680, 130, YELLOW, 0.9), arc("258,620 268,700 262,830", 6, 11, YELLOW))
    plug(f, 84, 760, -6, 0.86)
    spine = (
        "84,760,15 100,822,18 166,836,21 194,790,24 152,690,28 184,586,32 274,556,35 356,606,38"
        " 372,700,40 364,780,42 430,832,44 560,812,48 630,710,52 590,590,56 500,490,60 476,380,62"
    )
    scales = belly("540,842,14 640,770,24 640,670,30 574,580,36 490,490,40 470,380,42", 14)
    f.part(tube(spine), RUBBER, tape(spine, 11), scales, gloss(spine, 10), depth=16)
    with f.at(470, 284, 4):
        f.behind(glow(0, 0, 330, PINK, 0.6))
        half = "0,-176 104,-156 170,-70 232,92! 150,130! 116,226! 60,214! 40,120!"
        left = (f"-{point}" for point in half.split()[:0:-1])
        hood = blob(" ".join((half, *left)))
        stripes = (
            stroke(f"-300,{y - 70} -140,{y - 6} 0,{y + 14} 140,{y - 6} 300,{y - 70}", 25, TAPE)
            for y in range(-130, 240, 54)
        )
        f.part(hood, VOLT, *stripes, lit=tubing(hood.at(0, 0, 0, 0.97), PINK, 9), depth=14)
    with f.at(468, 290, 4, 1.06):
        f.part(bolt(0, -84, 84, 146), VOLT, depth=8)
        f.part(
            blob("-84,30 84,30 66,112 30,156 -34,156 -68,112"),
            RUBBER,
            fill(oval(0, 160, 50, 26), BELLY),
            depth=10,
        )
        f.draw(mouth("-70,40! 68,40! 50,104 22,136 -26,136 -52,104", (-2, 140, 34), fixed=True))
        f.part(
            bolt(-2, 104, 40, 84, 184), Material("#ffb0e8", PINK, WHITE), depth=0, cast=0, line=2
        )
        for flip in (False, True):
            with f.at(-2, 0, 0, 1, flip):
                f.part(blob("28,56! 54,48! 50,86 32,122! 33,88"), CHROME, depth=3, cast=0, line=2)
        lip = by_mood(
            "96,46! 74,44 44,68 -2,80 -48,68 -76,44 -98,46!",
            hurt="96,46! 66,96! 40,72 -2,64 -44,72 -68,96! -98,46!",
        )
        skull = blob(f"0,-96 70,-84 112,-40 122,14! {lip} -122,14! -112,-40 -70,-84")
        liner = poly("24,14 120,-44 126,-8 86,22") + poly("-28,14 -120,-44 -126,-8 -88,22")
        f.part(
            skull,
            RUBBER,
            fill(liner, TAPE) if mood() is Mood.CALM else "",
            stroke("-98,-44 -68,-72 -36,-82", 10, WHITE, 0.7),
            depth=12,
            cast=3,
        )
        for side in (-1, 1):
            f.draw(
                eye(
                    side * 58 - 2,
                    -6,
                    37,
                    33,
                    MAGENTA,
                    side,
                    -0.12 * side + 0.16j,
                    0.32,
                    0.46,
                    size=0.56,
                    white="#fffbd0",
                    own_brow=True,
                ),
                stroke(brow(f"{side * 14 - 2},4 {side * 54},-26 {side * 108},-46", side), 15),
                fill(oval(side * 17 - 2, 52, 7, 3.5, side * -35), INK),
            )
        f.part(poly("0,-104 34,-68 -2,-14 -36,-68"), VOLT, depth=6, cast=4)
        f.draw(
            glow(-1, -64, 34, PINK),
            inked(poly("0,-86 17,-66 -2,-38 -19,-66"), PINK, 2),
            fill(poly("0,-86 -2,-38 -19,-66"), "#ffd0f4"),
        )
    return f


DESIGNS = (
    Design(
        "2S",
        "Cordlet",
        "CURLY HATCHLING",
        "Has not learned to slither. Bouncing is quicker anyway.",
        cordlet,
        rooftops,
        family="cobras",
        faces="front",
    ),
    Design(
        "6S",
        "Hisstatic",
        "LIVE-WIRE COBRA",
        "Sings on the roof all night. Refuses to play unplugged.",
        hisstatic,
        rooftops,
        family="cobras",
        faces="right",
    ),
    Design(
        "TS",
        "Pharaohm",
        "NEON SERPENT",
        "The city never sleeps, because he will not dim his hood.",
        pharaohm,
        rooftops,
        family="cobras",
        faces="front",
    ),
)
