"""Buildings, plants and small folk that any region may use. Each is drawn about its foot."""

from __future__ import annotations

from random import Random

from tools.art.kit import GOLD, INK, PAPER
from tools.art.scenes import nature
from tools.art.scenes.canvas import Canvas
from tools.art.scenes.island.land import SHADOW, Prop
from tools.art.scenes.outlines import discs, polar
from tools.art.scenes.tones import Tones, fade, mix

LAMPLIGHT = "#ffdc6a"
PLASTER = Tones("#fff6e3", "#f0d4c4", "#b490b4")
TIMBER = Tones("#d89858", "#9c5c40", "#5c3444")
RED_TILE = Tones("#ff8c64", "#e04c48", "#982c50")
BLUE_TILE = Tones("#78d0ff", "#3488e0", "#2850a8")
VIOLET = Tones("#b890ff", "#7b4ce0", "#482c98")
BRASS = Tones("#fff0a0", GOLD, "#c87820")


def shadow(c: Canvas, half: float) -> None:
    c.oval(-half * 0.2, min(2, half * 0.12), half * 1.1, min(11, half * 0.38), fade(SHADOW, 0.28))


def rounded(c: Canvas, half: float, tones: Tones, x: float = 0) -> str:
    """The paint of something round, in three hard steps."""
    steps = [tones.dark] * 4 + [tones.mid] * 5 + [tones.light] * 5
    return c.linear((x - half, 0), (x + half, 0), *steps)


def window(c: Canvas, x: float, y: float, half: float, tall: float, tone: str = LAMPLIGHT) -> None:
    """A lit arch; x, y is the middle of its sill."""
    c.glow(x, y - tall / 2, tall * 1.3, tall * 1.3, tone, 0.35)
    arch = f"M{x - half} {y}v{half - tall}a{half} {half} 0 0 1 {2 * half} 0V{y}Z"
    c.path(arch, tone, stroke=fade(INK, 0.55), stroke_width=min(2, half * 0.4))


def pennant(c: Canvas, x: float, y: float, tone: str) -> None:
    c.line(f"M{x} {y}v-15", PAPER, 1.2)
    c.path(f"M{x} {y - 15}q5-2 9 1t8 1q-4 4-9 3t-8 3Z", tone)


def smoke(c: Canvas, x: float, y: float, size: float, tone: str = "#f4dcec") -> None:
    for i in range(5):
        r = size * (0.5 + 0.22 * i)
        puff = (x - i * i * size * 0.2, y - i * size * 1.05)
        c.path(
            discs([(*puff, r), (puff[0] - r * 0.7, puff[1] + 1, r * 0.7)]),
            tone,
            opacity=0.7 - 0.13 * i,
        )


def billow(c: Canvas, x: float, y: float, r: float, tones: Tones) -> None:
    """One round of a cloud, lit from below."""
    rng = Random(x)
    lobes = [
        (x + dx * r, y + dy * r * 0.62, r * rng.uniform(0.34, 0.48))
        for dx, dy in (polar(0, 0, 0.8, angle) for angle in range(0, 360, 40))
    ]
    nature.shade(c, [(x, y, r * 0.62), *lobes], tones, (0, 1 + r / 30))


def drum(c: Canvas, x: float, y: float, r: float, tall: float, tones: Tones) -> None:
    """An upright cylinder."""
    side = f"M{x - r} {y - tall}V{y}a{r} {r * 0.36} 0 0 0 {2 * r} 0V{y - tall}Z"
    c.path(side, rounded(c, r, tones, x))
    c.oval(x, y - tall, r, r * 0.36, tones.light)


def cone(c: Canvas, x: float, y: float, r: float, tall: float, tones: Tones) -> None:
    """A roof that flares at the eaves."""
    with c.at(x, y):
        left = f"M0 {-tall}Q{-r * 0.3} {-tall * 0.35} {-r} 0"
        right = f"Q{r * 0.3} {-tall * 0.35} 0 {-tall}Z"
        c.path(f"{left}a{r} {r * 0.36} 0 0 0 {2 * r} 0{right}", tones.mid)
        c.path(f"{left}q{r * 0.15} {r * 0.3} {r * 0.65} {r * 0.34}Z", tones.dark)
        c.path(f"M0 {-tall}L{r * 0.4} {r * 0.33}Q{r * 0.9} {r * 0.24} {r} 0{right}", tones.light)


def tower(c: Canvas, x: float, y: float, r: float, tall: float, walls: Tones, roof: Tones) -> None:
    drum(c, x, y, r, tall, walls)
    drum(c, x, y - tall + 6, r * 1.14, 6, Tones(walls.mid, walls.dark, mix(walls.dark, INK, 0.3)))
    for floor in range(18, round(tall) - 8, 26):
        window(c, x + r * 0.1, y - tall + floor + 10, r * 0.17, r * 0.66)
    cone(c, x, y - tall, r * 1.32, r * 2.9, roof)


def house(walls: Tones, roof: Tones, chimney: bool = False) -> Prop:
    def draw(c: Canvas) -> None:
        shadow(c, 22)
        c.path("M0 6L-21 0V-15L0-9Z", walls.dark)
        c.path("M0 6L18 1V-13L9-25L0-9Z", walls.light)
        c.soft("M-1-7L-24-13L-13-31L9-26Z", roof.mid, 1)
        for row in (0, 1):
            c.line(f"M{2 + row * 3.3} {-13 - row * 6}l-22-6", roof.dark, 0.9, opacity=0.6)
        c.line("M-1-7L9-26L20-12", roof.light, 2.4)
        window(c, 9, 3.5, 2.8, 10)
        for x, y in ((-6, -0.5), (-15, -3)):
            c.rect(x - 2, y - 4.5, 4, 4.5, LAMPLIGHT, 0.6)
        if chimney:
            c.rect(-10, -36, 5, 11, walls.mid, 1)
            smoke(c, -8, -40, 4)

    return draw


def tent(cloth: Tones, stripe: str) -> Prop:
    def draw(c: Canvas) -> None:
        shadow(c, 22)
        drum(c, 0, 0, 19, 12, PLASTER)
        cone(c, 0, -12, 23, 24, cloth)
        for x in (-15, -2, 12):
            c.path(f"M0-36L{x} {-4 - abs(x) / 7}l5 0Z", stripe, opacity=0.9)
        c.path("M-3 7L3-5L9 6Z", INK)
        pennant(c, 0, -35, GOLD)

    return draw


def broadleaf(tones: Tones, seed: float) -> Prop:
    def draw(c: Canvas) -> None:
        rng = Random(seed)
        shadow(c, 15)
        c.path("M-3.5 1L-2-14H2L3.5 1Z", TIMBER.dark)
        lobes = [
            (x + rng.uniform(-2, 2), y + rng.uniform(-2, 2), r)
            for x, y, r in ((-9, -16, 8), (9, -16, 8), (0, -15, 9), (-6, -26, 9), (5, -27, 9.5))
        ]
        c.path(discs(lobes), tones.dark)
        c.path(discs([(x * 0.86 + 1.5, y - 2, r * 0.8) for x, y, r in lobes]), tones.mid)
        c.path(
            discs([(x + 2.5, y - 4, r * 0.48) for x, y, r in (lobes[1], *lobes[3:])]), tones.light
        )

    return draw


def fir(tones: Tones) -> Prop:
    def draw(c: Canvas) -> None:
        shadow(c, 12)
        c.rect(-1.6, -6, 3.2, 7, TIMBER.dark)
        nature.pine(c, 0, -4, 42, tones.mid, tones.dark)

    return draw


def boulder(tones: Tones) -> Prop:
    def draw(c: Canvas) -> None:
        shadow(c, 12)
        c.soft("M-12 1L-9-10L-1-15L9-10L13 1L2 4Z", tones.dark, 1)
        c.soft("M-1-15L9-10L13 1L2 4L1-7Z", tones.mid, 0.6)
        c.soft("M-9-10L-1-15L9-10L1-7Z", tones.light, 0.6)

    return draw


def flowers(tone: str) -> Prop:
    def draw(c: Canvas) -> None:
        for x, y in ((-5, 0), (1, -3), (6, 1), (0, 3)):
            c.dot(x, y, 1.8, tone)
            c.dot(x, y, 0.7, GOLD)

    return draw


def walker(coat: str) -> Prop:
    def draw(c: Canvas) -> None:
        shadow(c, 4)
        c.line("M-1.4 0v-3M1.4 0v-3", INK, 1.3)
        c.soft("M-2.6-3L-1.5-8H1.5L2.6-3Z", coat, 0.7)
        c.dot(0, -11, 2.6, "#f0b890")
        c.path("M-2.9-11a2.9 3 0 0 1 5.8-.5Z", TIMBER.dark)

    return draw


def campfire(c: Canvas) -> None:
    c.glow(0, -3, 24, 15, "#ffb347", 0.7)
    c.line("M-6 2L6-1M-6-1L6 2", TIMBER.dark, 2.2)
    c.path("M0 0C-8-1-4-9 1-14C1-9 8-2 0 0Z", "#ff7a2e")
    c.path("M0 0C-4-1-2-5 .5-8C1-5 4-1 0 0Z", "#fff0a0")
