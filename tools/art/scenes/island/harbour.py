"""Water's region: a harbour town, a lighthouse and a reef, and what sails the open sea."""

from __future__ import annotations

from random import Random

from tools.art import elements
from tools.art.kit import GOLD, INK, PAPER, fill
from tools.art.scenes.canvas import Canvas
from tools.art.scenes.island.ground import FOAM, SANDSTONE, SLATE
from tools.art.scenes.island.land import COAST, Land, Prop, inside, nearness
from tools.art.scenes.island.props import (
    BLUE_TILE,
    BRASS,
    PLASTER,
    RED_TILE,
    TIMBER,
    boulder,
    cone,
    drum,
    house,
    pennant,
    rounded,
    shadow,
    tower,
    walker,
    window,
)
from tools.art.scenes.nature import leaf
from tools.art.scenes.outlines import discs
from tools.art.scenes.tones import Tones

TEAL_TILE = Tones("#90f4e0", "#2cc0c0", "#207898")
CORALS = ("#ff7d9c", "#ffa860", "#c080f0", "#fff0a0")


def ground(c: Canvas, rng: Random) -> None:
    for _ in range(230):
        x, y = rng.uniform(1200, 1540), rng.uniform(570, 722)
        if not inside(COAST, x, y - 16) and not inside(COAST, x - 14, y) and x + 1.5 * y < 2490:
            with c.at(x, y, 0, rng.uniform(0.5, 1)):
                c.oval(0, 1, 11, 4, "#1c88b0", opacity=0.35)
                if rng.random() < 0.4:
                    heads = discs([(-5, 0, 4), (0, -2, 5), (6, 0, 3.5)])
                    c.path(heads, rng.choice(CORALS), opacity=0.6)
                elif rng.random() < 0.6:
                    branches = "M0 0V-11M0-3Q-6-4-6-9M0-4Q6-5 6-11"
                    c.line(branches, rng.choice(CORALS), 2.6, opacity=0.85)
    for x, y in ((1288, 474), (1290, 502)):  # piers
        c.line(
            f"M{x} {y + 4}l58-9", TIMBER.dark, 12, stroke_dasharray="2.5 11", stroke_linecap="butt"
        )
        c.line(f"M{x - 6} {y}l66-10", TIMBER.light, 8, stroke_linecap="butt")
        c.line(f"M{x - 6} {y}l66-10", TIMBER.mid, 8, stroke_dasharray=".8 4", stroke_linecap="butt")


def _wake(c: Canvas, half: float) -> None:
    c.oval(0, 1, half, half * 0.2, "none", stroke=FOAM, stroke_width=1.8, opacity=0.75)


def _hall(c: Canvas) -> None:
    shadow(c, 56)
    for x in (-44, 44):
        tower(c, x, -4, 10, 36, PLASTER, TEAL_TILE)
    for rib in (-72, 72, -48, 48, -24, 24, 0):  # a scallop for a roof
        with c.at(0, -24, rib):
            c.path(
                "M0 0L-11-42a11 11 0 0 1 22 0Z",
                c.vertical(-54, 0, "#ffd6e6", "#ff8fb8", "#c85c9c"),
                stroke="#b8508c",
                stroke_width=1,
            )
    drum(c, 0, -6, 35, 22, PLASTER)
    c.path("M-37-28a37 17 0 0 1 74 0a37 11 0 0 1-74 0Z", rounded(c, 37, BLUE_TILE))
    c.glow(0, -48, 24, 24, "#ffffff", 0.7)
    c.dot(0, -48, 8.5, rounded(c, 8.5, Tones("#ffffff", "#f0ecff", "#c0b8f0")))
    c.marks(fill(elements.WATER.glyph.at(0, -28, 0, 0.15), PAPER))
    window(c, 0, 7, 8, 21)
    for x in (-22, 22):
        window(c, x, 0, 3.4, 12)


def _lighthouse(c: Canvas) -> None:
    _wake(c, 38)
    for x, y, size in ((-18, 0, 1.2), (18, 1, 1.1), (0, 4, 1.5)):
        with c.at(x, y, 0, size):
            boulder(SLATE)(c)
    for band in range(5):
        drum(c, 0, -12 - band * 14, 14 - band * 1.1, 14, PLASTER if band % 2 else RED_TILE)
    drum(c, 0, -81, 14, 3, SLATE)
    for reach in (-100, 130):
        beam = c.linear((0, 0), (reach, 0), "#fff6c8c0", "#fff6c800")
        c.path(f"M0-91L{reach} -116v40Z", beam)
    c.glow(0, -91, 34, 34, "#fff0a0", 0.9)
    drum(c, 0, -84, 7, 12, Tones("#ffffff", "#fff6c8", GOLD))
    cone(c, 0, -97, 11, 14, RED_TILE)


def _ship(c: Canvas) -> None:
    _wake(c, 38)
    c.line("M-10-8V-56M12-8V-48M28-14L42-21", TIMBER.dark, 1.8)
    for x, top, half in ((-10, -52, 13), (12, -45, 10)):
        for y, k in ((top, 0.75), (top + 17, 1)):
            w = half * k
            sail = f"M{x - w} {y}h{2 * w}q6 8 0 15q{-w} -4 {-2 * w} 0q5-7 0-15Z"
            c.path(sail, rounded(c, w, Tones("#ffffff", PAPER, "#e0c0d0"), x + 2))
    pennant(c, -10, -50, "#f4552e")
    c.path(
        "M-32-19H-18V-12H20L32-16Q28 0 16 3H-22Q-31-4-32-19Z",
        c.vertical(-16, 3, TIMBER.light, TIMBER.mid, TIMBER.dark),
    )
    c.line("M-28-8H25", GOLD, 1.4)


def _dinghy(sail: str) -> Prop:
    def draw(c: Canvas) -> None:
        _wake(c, 17)
        c.path("M-1-6V-32Q10-20 13-6Z", sail)
        c.path("M-3-6V-27L-13-6Z", PAPER)
        c.path("M-15-4H16Q12 3 6 3H-9Q-14 2-15-4Z", TIMBER.mid)

    return draw


def _palm(c: Canvas) -> None:
    shadow(c, 11)
    c.line("M0 0Q-1-16 5-29", TIMBER.mid, 3.4)
    for turn in (-118, 118, -78, 78, -30, 34):
        leaf(c, 5, -29, 19, turn, "#6cd060", "#248c58")
    c.dot(4, -27, 2, TIMBER.dark)


def _parasol(c: Canvas) -> None:
    c.path("M-14 3l12-4l9 3l-12 5Z", BLUE_TILE.light)
    c.line("M0 0L2-16", PAPER, 1.2)
    c.path("M-10-15Q3-29 14-12Z", RED_TILE.mid)
    c.path("M-2-14L3-21L6-13Z", PAPER)


def _surfer(c: Canvas) -> None:
    c.path(
        "M-34 6Q-22 2-20-12Q-16-26 0-22Q-12-16-6-6Q2 4 26 6Z",
        c.vertical(-24, 8, "#b4f4ff", "#2f9df0"),
    )
    c.line("M-23-8Q-18-28 0-22", "#ffffff", 4)
    c.line("M-2-3L18 2", GOLD, 3)
    with c.at(8, -2, 12):
        walker("#ff5c8c")(c)


def _serpent(c: Canvas) -> None:
    for x in (-36, -12, 14):
        with c.at(x, 0):
            _wake(c, 13)
    body = "M-43 0q7-18 14 0M-20 0q8-26 16 0M14 0q-5-16 0-26"
    c.line(
        body,
        "#ff8fb8",
        10,
        stroke_dasharray="2 4",
        stroke_linecap="butt",
        transform="translate(0 -2)",
    )
    c.line(body, TEAL_TILE.mid, 7)
    c.oval(19, -28, 9, 6, TEAL_TILE.mid)
    c.dot(19, -30, 2.2, PAPER)
    c.dot(19.7, -30, 1.2, INK)


def _whale(c: Canvas) -> None:
    _wake(c, 30)
    c.path("M-18 1Q-26-2-28-12L-36-17L-28-18L-22-23L-23-12Q-18-6-10-10C4-24 26-16 26 1Z", "#8090e0")
    c.path("M6 1Q16-6 26-3V1Z", "#e0e8ff")
    c.dot(13, -8, 1.3, INK)
    c.line("M8-18q0-12-7-11M8-18q0-14 8-12M8-18v-16", FOAM, 1.6)


def _treasure(c: Canvas) -> None:
    c.glow(0, -5, 16, 14, GOLD, 0.6)
    c.rect(-7, -9, 14, 9, TIMBER.mid, 2.5)
    c.line("M-7-5H7M0-6v3", BRASS.mid, 1.6)


def gulls(c: Canvas, _rng: Random) -> None:
    for x, y in ((1480, 462), (1504, 448), (1524, 460), (1216, 540), (60, 440), (44, 454)):
        c.line(f"M{x - 7} {y}q4-5 7 1q3-6 7-1", PAPER, 1.5)


def settle(land: Land, rng: Random) -> None:
    land.put(_hall, 1326, 588, room=56)
    land.keep_clear(1280, 500, 36)  # the quay
    land.put(_lighthouse, 1484, 622, 1.1)
    land.put(_ship, 1424, 526, 1.05)
    land.put(_surfer, 1330, 716)
    land.put(_serpent, 66, 716)
    land.put(_whale, 1548, 500)
    land.put(_treasure, 1394, 640)
    for x, y, size, sail in (
        (1362, 484, 0.8, GOLD),
        (70, 236, 0.6, PAPER),
        (1440, 694, 0.9, "#f4552e"),
    ):
        land.put(_dinghy(sail), x, y, size)
    for x, y in ((1050, 676), (1232, 660)):
        land.put(_parasol, x, y)
    roofs = (BLUE_TILE, RED_TILE, TEAL_TILE)
    for i, (x, y) in enumerate((
        (1036, 522), (1078, 512), (1116, 504), (1062, 556), (1252, 530), (1226, 552),
        (1176, 618), (1132, 622), (1220, 614),
    )):  # fmt: skip
        land.put(house(PLASTER, roofs[i % 3], chimney=i % 4 == 0), x, y, 0.92, room=25)
    for x, y in land.vacancies(rng, (930, 500, 1430, 700), 170, tall=22):
        prop, size = (_palm, 1.0) if rng.random() < 0.8 else (boulder(SANDSTONE), 0.55)
        land.put(prop, x, y, nearness(y) * size * rng.uniform(0.8, 1.05), room=20)
