"""The Champion's citadel, on its rock in the lake, and the meadows round it."""

from __future__ import annotations

from random import Random

from tools.art.elements import ELECTRIC, FIRE, GRASS, WATER
from tools.art.kit import GOLD, PAPER, fill, star
from tools.art.scenes.canvas import Canvas
from tools.art.scenes.island import plan
from tools.art.scenes.island.land import Land, ledge, nearness, rough
from tools.art.scenes.island.props import (
    BRASS,
    PLASTER,
    RED_TILE,
    VIOLET,
    broadleaf,
    campfire,
    cone,
    drum,
    flowers,
    house,
    pennant,
    tent,
    tower,
    walker,
    window,
)
from tools.art.scenes.light import sparkle
from tools.art.scenes.outlines import polygon
from tools.art.scenes.tones import Tones

MARBLE = Tones("#fffaf0", "#f2dcdc", "#b898c8")
ROCK = Tones("#e8c0c0", "#9c78a8", "#4c3c84")
BLOSSOM = Tones("#ffe4ec", "#ffa4c4", "#d0649c")
ORCHARD = Tones("#c4ec74", "#68c054", "#348850")


def _battlements(c: Canvas, y: float, r: float, tall: float) -> None:
    drum(c, 0, y, r, tall, MARBLE)
    c.oval(0, y - tall, r - 5, (r - 5) * 0.34, "#c8a8c8")
    band = f"M{-r} {y - tall + 8}a{r} {r * 0.36} 0 0 0 {2 * r} 0"
    c.line(band, GOLD, 2.2, stroke_linecap="butt")
    with c.at(0, -10):
        c.line(band, MARBLE.light, 7, stroke_dasharray="7 5", stroke_linecap="butt")


def _castle(c: Canvas) -> None:
    c.glow(0, -150, 170, 210, "#fff0b8", 0.4)
    for x in (-72, 72):
        tower(c, x, -44, 13, 84, MARBLE, VIOLET)
        pennant(c, x, -164, (FIRE if x < 0 else ELECTRIC).base)
    _battlements(c, -26, 92, 34)
    for x in (-34, 34):
        tower(c, x, -80, 11, 104, MARBLE, VIOLET)
        c.dot(x, -217, 2.6, GOLD)
    _battlements(c, -58, 56, 46)
    for x in (-36, -13, 13, 36):
        window(c, x, -50 - abs(x) / 8, 4.4, 20)
    _battlements(c, -102, 30, 62)
    window(c, 0, -104, 8, 32)
    c.line("M0-104v-32M-8-120H8", BRASS.dark, 1.2)
    drum(c, 0, -162, 17, 66, MARBLE)
    window(c, 0, -176, 4, 18)
    drum(c, 0, -212, 23, 7, BRASS)
    drum(c, 0, -219, 15, 20, MARBLE)
    for x in (-8, 0, 8):
        window(c, x, -218, 2.2, 12)
    cone(c, 0, -239, 22, 58, BRASS)
    c.glow(0, -304, 34, 34, "#ffb03c", 0.8)
    c.path(star(0, -304, 15, 5, 0.46).d, GOLD, stroke="#a8501c", stroke_width=2)
    for x, y, r in ((-30, -286, 5), (34, -268, 4), (-58, -236, 3.5)):
        sparkle(c, x, y, r, PAPER)
    for x, element in ((-88, GRASS), (88, WATER)):
        tower(c, x, -6, 15, 58, MARBLE, VIOLET)
        pennant(c, x, -106, element.base)
    for x, element in ((-60, FIRE), (-42, GRASS), (42, WATER), (60, ELECTRIC)):
        top = -20 - abs(x) / 7
        c.path(f"M{x - 6} {top}h12v22l-6-4l-6 4Z", element.base)
        c.marks(fill(element.glyph.at(x, top + 8, 0, 0.09), PAPER))
    c.soft("M-22 10V-34L0-48L22-34V10Z", MARBLE.light, 1)
    c.line("M-24-33L0-49L24-33", VIOLET.mid, 5)
    window(c, 0, 10, 12, 38)
    for x in (-26, 26):
        tower(c, x, 11, 7, 40, MARBLE, BRASS)


def rock(c: Canvas, _rng: Random) -> None:
    outline = rough(
        "800,404 890,420 918,470 888,510 840,530 800,536 760,530 712,510 682,470 710,420", 3
    )
    c.line(polygon([(x, y + 20) for x, y in outline]), "#dcf8ff", 6, opacity=0.8)
    ledge(c, outline, 20, ROCK)
    c.soft(polygon(outline), "#7ccc64", 1)


def forecourt(c: Canvas, _rng: Random) -> None:
    x, y = plan.CHAMPION
    c.oval(x, y, 62, 29, PAPER)
    c.oval(x, y, 55, 24, "#e8c8a0", stroke=GOLD, stroke_width=2)
    c.path(star(0, 0, 46, 8, 0.45).d, PAPER, transform=f"translate({x} {y}) scale(1 .44)")


def settle(land: Land, rng: Random) -> None:
    land.put(_castle, 800, 464, 1.1, room=100)
    land.put(tent(VIOLET, GOLD), 905, 648, 1.05, room=26)  # the magician's
    land.put(
        tent(Tones("#8c80b0", "#584c80", "#382c58"), "#2b1b3d"), 726, 212, 0.66
    )  # the thieves'
    land.put(campfire, 752, 214, 0.7)
    for x, y in ((668, 330), (700, 300), (925, 318), (892, 290)):
        land.put(house(PLASTER, RED_TILE, chimney=y > 310), x, y, 0.74, room=26)
    for x, y, coat in ((868, 652, "#f4552e"), (878, 660, "#2f9df0"), (700, 664, "#7b3fe4")):
        land.put(walker(coat), x, y, 1.1, room=6)
    for x, y in land.vacancies(rng, (630, 200, 970, 690), 130, tall=16):
        tones = BLOSSOM if rng.random() < 0.45 else ORCHARD
        land.put(broadleaf(tones, x), x, y, nearness(y) * rng.uniform(0.65, 0.9), room=18)
    for x, y in land.vacancies(rng, (620, 220, 980, 690), 150):
        land.put(flowers(rng.choice((PAPER, "#ffb0d0"))), x, y, nearness(y), room=8)
