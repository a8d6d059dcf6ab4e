"""Grass's region: a deep wood, and the great tree that is its hall."""

from __future__ import annotations

from random import Random

from tools.art import elements
from tools.art.kit import GOLD, INK, PAPER, fill
from tools.art.scenes.canvas import Canvas
from tools.art.scenes.island.land import Land, nearness, patch
from tools.art.scenes.island.props import (
    BRASS,
    LAMPLIGHT,
    RED_TILE,
    TIMBER,
    broadleaf,
    campfire,
    drum,
    fir,
    flowers,
    rounded,
    shadow,
    tent,
    walker,
    window,
)
from tools.art.scenes.light import motes
from tools.art.scenes.nature import foliage
from tools.art.scenes.tones import Tones

LEAVES = (
    Tones("#8ce070", "#3cac58", "#1c6c4c"),
    Tones("#5cc880", "#268c60", "#14544c"),
    Tones("#b8e868", "#60bc4c", "#2c7c48"),
)
AUTUMN = Tones("#ffe078", "#f8a040", "#b85c40")
NEEDLES = Tones("#58c888", "#2c9468", "#145050")
POND = (560, 508)


def ground(c: Canvas, _rng: Random) -> None:
    for r, tone in ((46, "#a8d878"), (41, "#2c8cc8"), (30, "#58c8e0")):
        c.path(patch(Random(2), *POND, r), tone)
    for dx, dy in ((-18, 2), (6, -5), (16, 5)):
        c.oval(POND[0] + dx, POND[1] + dy, 6, 2.6, "#58c058")
        c.dot(POND[0] + dx + 1, POND[1] + dy - 2, 2, "#ffb0d0")


def _great_tree(c: Canvas) -> None:
    rng = Random(5)
    shadow(c, 84)
    foliage(c, rng, 0, -104, 92, Tones("#268c60", "#1c6c4c", "#124444"))
    trunk = (
        "M-62 6Q-30-6-28-46Q-28-72-66-96L-52-104Q-22-88-10-80L-4-112H12L14-80Q36-90 54-106L66-96"
        "Q28-70 28-44Q30-8 64 6Q40 10 26 3Q14 12 0 8Q-16 12-28 3Q-44 10-62 6Z"
    )
    c.path(trunk, rounded(c, 36, TIMBER))
    c.line("M-20-60Q-16-24-34-2M20-62Q17-30 30-6M-6-78v14", TIMBER.dark, 1.4, opacity=0.6)
    window(c, 0, 7, 12, 34)
    c.marks(fill(elements.GRASS.glyph.at(0, -11, 0, 0.15), "#2c8c48"))
    c.line("M-36-42Q0-30 36-42", TIMBER.dark, 5)  # a balcony
    c.line("M-36-50Q0-38 36-50", "#f0c888", 1.6)
    c.line("M-36-46Q0-34 36-46", "#f0c888", 8, stroke_dasharray="1.4 5", stroke_linecap="butt")
    for x in (-11, 11):
        window(c, x, -52, 4, 12)
    crown = Tones("#c4f078", "#5cc454", "#248050")
    for x, y, size in (
        (-34, -140, 50),
        (36, -138, 50),
        (-78, -104, 44),
        (80, -102, 44),
        (0, -112, 48),
    ):
        foliage(c, rng, x, y, size, crown)
    for _ in range(26):
        c.dot(rng.gauss(0, 44), rng.uniform(-150, -92), 2.2, "#ffd6e6")
    for x, y in ((-92, -66), (-58, -62), (56, -60), (94, -66)):
        c.line(f"M{x} {y}v-14", TIMBER.dark, 1)
        c.glow(x, y + 3, 16, 16, LAMPLIGHT, 0.7)
        c.oval(x, y + 3, 3.6, 4.6, "#fff0a8")


def _toadstool(c: Canvas) -> None:
    shadow(c, 13)
    c.path("M-6 1Q-3-8-4-16H4Q3-8 6 1Q0 4-6 1Z", rounded(c, 6, Tones(PAPER, "#f4dcc8", "#c8a0a8")))
    c.path("M-17-14C-17-34 17-34 17-14Q0-8-17-14Z", rounded(c, 17, RED_TILE))
    for x, y, r in ((-8, -19, 2.6), (2, -24, 3), (10, -17, 2.4)):
        c.oval(x, y, r, r * 0.75, PAPER)
    window(c, 0.5, 2, 2, 7)


def _hive(c: Canvas) -> None:
    shadow(c, 8)
    for ring, r in enumerate((7.5, 7.2, 5.8, 3.6)):
        drum(c, 0, -ring * 3.4, r, 2.8, BRASS)
    c.dot(1, 0, 1.6, INK)
    for x, y in ((9, -16), (-7, -20)):
        c.dot(x, y, 1.2, GOLD)


def _old_arch(c: Canvas) -> None:
    shadow(c, 22)
    for x in (-17, 9):
        c.rect(x, -26, 9, 27, "#a8a8c8", 2)
        c.rect(x, -26, 4, 27, "#686c9c", 2)
    c.soft("M-20-33L20-35V-27L-20-25Z", "#d0cce0", 1)
    c.line("M-18-33h16m-13 0v10m6-10v6", "#58bc58", 3)
    for x in (-3, 3):  # something is watching
        c.glow(x, -12, 6, 6, LAMPLIGHT, 0.7)
        c.oval(x, -12, 1.4, 2, "#fff6c8")


def fireflies(c: Canvas, rng: Random) -> None:
    motes(c, rng, (110, 480), (480, 190), 26, "#f4ff9c")


def settle(land: Land, rng: Random) -> None:
    land.put(_great_tree, 250, 586, 0.9, room=60)
    land.keep_clear(*POND, 46)
    for x, y, size in ((176, 626, 1.25), (204, 650, 0.9), (156, 644, 0.7), (424, 520, 0.8)):
        land.put(_toadstool, x, y, size, room=22)
    for x, y in ((668, 600), (688, 610), (708, 598)):
        land.put(_hive, x, y, room=18)
    land.put(walker(PAPER), 726, 612, 1.1, room=16)
    land.put(_old_arch, 476, 486, room=28)
    land.put(tent(AUTUMN, PAPER), 432, 624, 0.62, room=34)  # a scout's camp
    land.put(campfire, 462, 630, 0.9)
    for x, y in land.vacancies(rng, (90, 446, 660, 700), 1900, tall=27):
        tones = AUTUMN if rng.random() < 0.07 else rng.choice(LEAVES)
        prop = fir(NEEDLES) if rng.random() < 0.35 else broadleaf(tones, x)
        land.put(prop, x, y, nearness(y) * rng.uniform(0.75, 1.1), room=13)
    for x, y in land.vacancies(rng, (110, 460, 680, 700), 260):
        land.put(flowers(rng.choice((PAPER, "#ffb0d0", "#c9a0ff"))), x, y, room=9)
