"""Electric's region: high pasture under a storm, with windmills and coils."""

from __future__ import annotations

from itertools import pairwise
from random import Random

from tools.art import elements
from tools.art.kit import GOLD, INK, PAPER, fill
from tools.art.scenes.canvas import Canvas
from tools.art.scenes.island.ground import SLATE
from tools.art.scenes.island.land import Land, Prop, ledge, nearness, patch, rough
from tools.art.scenes.island.props import (
    BLUE_TILE,
    BRASS,
    LAMPLIGHT,
    PLASTER,
    TIMBER,
    VIOLET,
    billow,
    boulder,
    cone,
    drum,
    fir,
    flowers,
    house,
    rounded,
    shadow,
    walker,
    window,
)
from tools.art.scenes.light import bolt
from tools.art.scenes.outlines import discs, polygon
from tools.art.scenes.tones import Tones, hazed

COPPER = Tones("#ffc890", "#e8844c", "#984448")
STEEL = Tones("#ffffff", "#c0d0f8", "#7480c8")
SPARK = "#a8ecff"
# Each terrace's top, and how far it stands above the ground.
TERRACES = (
    ("1080,190 1170,186 1236,206 1200,234 1120,232 1064,214", 28),
    ("1400,246 1470,250 1508,290 1490,324 1420,326 1386,290", 26),
    ("1066,416 1126,404 1160,426 1130,452 1070,452 1046,434", 20),
)
PYLONS = ((1268, 424), (1332, 412), (1398, 400))


def _mountain(c: Canvas) -> None:
    outline = "M-90 0L-52-40L-38-46L0-100L26-62L40-56L92 0Q0 18-90 0Z"
    c.soft(outline, c.vertical(-100, 10, "#343a88", "#585ca4"), 1)
    c.path(
        "M0-100L26-62L40-56L92 0Q50 9 20 9L4-26L12-50Z", c.vertical(-100, 10, "#b8b0f0", "#8c84c8")
    )
    c.path("M0-100L-24-66L-12-70L-6-58L8-68Z", "#b4c4f8")
    c.path("M0-100L24-65L14-68L11-56L6-68Z", "#fff0f0")


def ground(c: Canvas, rng: Random) -> None:
    for x, y, r in (
        (1030, 340, 44),
        (1230, 324, 48),
        (1420, 372, 70),
        (1250, 420, 50),
        (1150, 478, 40),
    ):
        c.path(patch(rng, x, y, r), "#b4c468", opacity=0.9)
    for x, y, size in ((1420, 232, 0.9), (1030, 208, 0.62), (1262, 214, 1.0), (1350, 218, 0.7)):
        with c.group(transform=f"translate({x} {y}) scale({-size} {size})"):
            _mountain(c)
    for spec, height in TERRACES:
        top = rough(spec, 3)
        ledge(c, top, height, SLATE)
        paint = c.vertical(top[0][1], top[0][1] + 70, "#ecd470", "#a8bc60")
        c.path(polygon(top), paint, stroke="#e8e8a0", stroke_width=1.5)


def _coil(c: Canvas) -> None:
    drum(c, 0, 0, 10, 8, SLATE)
    for turn in range(7):
        drum(c, 0, -9 - turn * 4.6, 6.4 - turn * 0.3, 2.6, COPPER)
    c.glow(0, -50, 30, 30, SPARK, 0.7)
    c.oval(0, -42, 12, 4.4, rounded(c, 12, STEEL))
    c.dot(0, -51, 6.5, "#f0fdff")


def _hall(c: Canvas) -> None:
    shadow(c, 64)
    for x in (-56, 56):
        with c.at(x, -4, 0, 1.25):
            _coil(c)
    drum(c, 0, -8, 42, 34, Tones("#e8e4ff", "#a8a8e0", "#6064ac"))
    drum(c, 0, -40, 45, 4, BRASS)
    c.path("M-38-44a38 32 0 0 1 76 0a38 13 0 0 1-76 0Z", rounded(c, 38, VIOLET))
    c.line("M0-76Q-22-62-20-33M0-76Q22-62 20-33", GOLD, 1.4)
    c.marks(fill(elements.ELECTRIC.glyph.at(0, -50, 0, 0.26), GOLD))
    with c.at(0, -72, 0, 1.05):
        _coil(c)
    window(c, 0, 7, 11, 28)
    for x in (-28, 28):
        window(c, x, -6, 4, 14, SPARK)
    for arc in ("M-56-68l12-14l4 7l12-22l5 7l19-30", "M56-68l-8-18l-7 5l-8-22l-7 5l-22-24"):
        c.line(arc, SPARK, 5, opacity=0.6, filter=c.blur(2))
        c.line(arc, "#ffffff", 1.5)


def _windmill(turn: float) -> Prop:
    def draw(c: Canvas) -> None:
        shadow(c, 16)
        c.path("M-13 0L-8-38H8L13 0Q0 7-13 0Z", rounded(c, 12, PLASTER))
        window(c, 1, 3, 3, 10)
        cone(c, 0, -38, 11, 15, BLUE_TILE)
        for sail in range(4):
            with c.at(3, -37, turn + 90 * sail):
                c.rect(0, -32, 9, 24, "#fff2b8", stroke=TIMBER.mid, stroke_width=0.9)
                c.line("M0 0V-33M0-16h9M0-24h9", TIMBER.mid, 1.2)
        c.dot(3, -37, 2.4, TIMBER.dark)

    return draw


def _observatory(c: Canvas) -> None:
    shadow(c, 24)
    drum(c, 0, 0, 21, 20, PLASTER)
    c.path("M-22-20a22 23 0 0 1 44 0a22 8 0 0 1-44 0Z", rounded(c, 22, BLUE_TILE))
    c.path("M2-43Q14-34 13-14L5-13Q6-32-3-43Z", INK)
    c.line("M8-28L26-46", BRASS.mid, 6, stroke_linecap="butt")
    c.line("M23-43L30-50", BRASS.light, 9, stroke_linecap="butt")
    window(c, 0, 7, 4, 13)


def _pylon(c: Canvas) -> None:
    shadow(c, 7)
    c.line("M-6 0L0-34L6 0M-8-28H8M-5-6L3-15L-2-22", SLATE.dark, 1.6)
    c.glow(0, -35, 12, 12, LAMPLIGHT, 0.8)
    c.dot(0, -35, 2.6, "#fff6c8")


def _crystals(c: Canvas) -> None:
    c.glow(0, -10, 30, 24, LAMPLIGHT, 0.55)
    for turn, size in ((-36, 0.7), (32, 0.8), (-4, 1.1)):
        with c.at(0, 0, turn, size):
            c.path("M-3 1L-5-16L0-23L5-16L3 1Z", GOLD)
            c.path("M0 1V-23L5-16L3 1Z", "#fff6c8")


def _kite_flyer(c: Canvas) -> None:
    walker("#f4552e")(c)
    c.line("M-2-7Q-26-14-34-40", PAPER, 0.7)
    c.path("M-38-54L-28-47L-32-36L-42-44Z", GOLD, stroke=INK, stroke_width=0.8)


def _sheep(c: Canvas) -> None:
    shadow(c, 6)
    c.line("M-3 0v-3M3 0v-3", INK, 1.2)
    c.path(discs([(-3.5, -5, 3.2), (0, -6.5, 3.6), (3, -5, 3.2)]), PAPER)
    c.oval(6.5, -6, 2.4, 2, INK)


def storm(c: Canvas, rng: Random) -> None:
    for (ax, ay), (bx, by) in pairwise(PYLONS):
        c.line(f"M{ax} {ay - 28}Q{(ax + bx) / 2} {ay - 16} {bx} {by - 28}", LAMPLIGHT, 1)
    c.glow(1340, 170, 240, 130, "#6cc0ff", 0.3)
    for _ in range(130):  # rain
        x, y = rng.uniform(1220, 1590), rng.uniform(110, 300)
        c.line(f"M{x:.0f} {y:.0f}l-6 17", SPARK, 1, opacity=rng.uniform(0.1, 0.35))
    bolt(c, (5, [(1350, 100), (1332, 122), (1342, 128), (1324, 142), (1320, 154)]))
    bolt(
        c,
        (5, [(1530, 110), (1548, 146), (1536, 154), (1560, 192), (1550, 198), (1564, 240)]),
        (2.5, [(1548, 146), (1566, 158), (1574, 182)]),
    )
    tones = Tones("#b4d0ff", "#5668b8", "#333c88")
    for x, y, r, haze in (
        (1190, 92, 24, 0.45), (1236, 88, 34, 0.3), (1530, 92, 48, 0.1), (1456, 96, 46, 0.05),
        (1300, 80, 42, 0.15), (1372, 78, 50, 0), (1490, 52, 50, 0.55), (1410, 44, 44, 0.65),
    ):  # fmt: skip
        billow(c, x, y, r, hazed(tones, "#262a70", haze))


def settle(land: Land, rng: Random) -> None:
    land.put(_hall, 1320, 278, room=68)
    land.put(_observatory, 1146, 212, room=70)
    for x, y, size in ((1424, 290, 0.95), (1476, 304, 1.1), (1104, 434, 1.05)):
        land.put(_windmill(x), x, y, size, room=16)
    for x, y in (
        (1104, 446),
        (1446, 320),
        (1446, 280),
        (1090, 226),
        (1200, 230),
        (1030, 200),
        (1420, 220),
    ):
        land.keep_clear(x, y, 62)
    land.put(_kite_flyer, 1022, 384)
    for x, y, size in ((1372, 356, 1), (1296, 372, 0.7), (1090, 198, 0.7), (1206, 214, 0.8)):
        land.put(_crystals, x, y, size)
    for x, y in PYLONS:
        land.put(_pylon, x, y)
    for x, y in ((988, 330), (1472, 384)):
        land.put(_coil, x, y, 0.8)
    land.put(house(PLASTER, BLUE_TILE, chimney=True), 1030, 246, 0.8, room=26)
    for x, y in ((1216, 326), (1234, 318), (1248, 330), (1432, 372), (1170, 474), (1152, 484)):
        land.put(_sheep, x, y, room=14)
    props = (
        fir(Tones("#78b8b0", "#488c98", "#2c4c78")),
        boulder(SLATE),
        flowers("#e0b0ff"),
        flowers(GOLD),
    )
    for x, y in land.vacancies(rng, (970, 215, 1520, 490), 520, tall=14):
        land.put(rng.choice(props), x, y, nearness(y) * rng.uniform(0.6, 0.95), room=15)
