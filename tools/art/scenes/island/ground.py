"""All that lies flat: sky, sea, soil, lake and roads."""

from __future__ import annotations

from itertools import groupby
from random import Random

from tools.art.kit import PAPER
from tools.art.scenes.canvas import HEIGHT, WIDTH, Canvas
from tools.art.scenes.island import plan
from tools.art.scenes.island.land import (
    COAST,
    LAKE,
    RIVER,
    SHADOW,
    cliffs,
    inside,
    patch,
    rough,
    trace,
)
from tools.art.scenes.light import motes, rays
from tools.art.scenes.nature import peak, streak
from tools.art.scenes.outlines import Point, discs, polygon, ribbon
from tools.art.scenes.tones import Tones, fade, mix

HORIZON = 158
FOAM = "#dcf8ff"
BASALT = Tones("#d8705e", "#7c3456", "#38193e")
SLATE = Tones("#b4b8f0", "#666cb4", "#30326e")
EARTH = Tones("#e0a878", "#96605a", "#442c50")
SANDSTONE = Tones("#ffe8b8", "#e0b080", "#a8786c")
# Each region's soil: its outline, and its colours from far to near.
SOILS = (
    ("0,420 240,440 400,478 560,470 660,560 740,640 700,760 0,760", "#1f7a52", "#2f9850"),
    ("0,150 600,150 640,230 630,310 640,390 570,452 440,452 330,440 210,440 0,440",
     "#8a3c58", "#5c2a4e"),
    ("960,150 1600,150 1600,450 1300,466 1160,490 1030,470 970,390 980,300 940,230",
     "#9c88cc", "#6c68b0"),
    ("1040,520 1170,510 1290,470 1600,470 1600,760 880,760 900,650 960,590", "#f0c88e", "#ffe2a4"),
)  # fmt: skip


def sky(c: Canvas, rng: Random) -> None:
    c.wash(c.vertical(0, HORIZON, "#241a52", "#4c2682", "#a83c8c", "#ff7f66", "#ffd98c"))
    c.glow(260, 130, 520, 150, "#d8322c", 0.55)
    c.wash(c.linear((960, 0), (1440, 0), "#c04ca000", "#7a48b088", "#2f48a0e8", "#24388a"))
    motes(c, rng, (480, 14), (640, 46), 16, "#e6d6ff")
    with c.group(filter=c.blur(6)):
        rays(c, 800, HORIZON, 150, 22, "#fff0b880", "#ffd0a050", "#ff70a000")
    c.glow(800, HORIZON, 380, 90, "#ffe9a8", 0.9)
    c.dot(800, HORIZON + 4, 78, fade(PAPER, 0.3))
    c.dot(800, HORIZON + 4, 62, "#fffbe8")
    for x, y, half in ((620, 118, 90), (980, 110, 100), (900, 138, 54), (120, 128, 90)):
        streak(c, rng, x, y, half, "#ffeab8", mix("#f07a8c", "#ffb48c", (y - 100) / 50))
    far = Tones("#ee8e94", "#d4718e", "#a85490")
    for x, top, half in ((84, 134, 70), (620, 142, 50), (668, 148, 36), (990, 144, 44)):
        peak(c, rng, x, top, HORIZON + 2, half, far, "#f09088")


def _cliff_height(x: float, y: float) -> float:
    """The south-east shore is a beach."""
    beach = min(1, max(0, (x - 850) / 130)) * min(1, max(0, (y - 440) / 50))
    return 36 - 30 * beach


def _rock(x: float, y: float) -> Tones:
    if x < WIDTH / 2:
        return BASALT if y < 430 else EARTH
    sandy = (mix(a, b, (x - 830) / 140) for a, b in zip(EARTH, SANDSTONE, strict=True))
    return SLATE if y < 470 else Tones(*sandy)


def sea(c: Canvas, rng: Random) -> None:
    deep = c.vertical(HORIZON, HEIGHT, "#3448a8", "#2668c0", "#2060b8", "#1a469c", "#171f66")
    c.rect(0, HORIZON, WIDTH, HEIGHT, deep)
    with c.group(clip_path=c.clip(f"M0 {HORIZON}H{WIDTH}V{HEIGHT}H0Z")):
        c.glow(480, HORIZON, 820, 130, "#f0808c", 0.9)
        c.glow(800, HORIZON, 340, 60, "#ffe9b0", 1)
    for _ in range(50):
        x, y = rng.gauss(800, 120), HORIZON + rng.uniform(2, 34)
        c.oval(x, y, rng.uniform(6, 22), 0.8, fade(PAPER, rng.uniform(0.3, 0.8)))
    for _ in range(420):
        x, y = rng.uniform(40, WIDTH - 40), rng.uniform(HORIZON + 12, HEIGHT - 12)
        with c.at(x, y, 0, y / 620 * rng.uniform(0.7, 1.3)):
            crest = "M-20 0Q-8 1 0-5Q8 1 20 0Q8 4 0-1.5Q-8 4-20 0Z"
            c.path(crest, "#a8e0ff", opacity=rng.uniform(0.12, 0.4) * (0.4 if y > 740 else 1))
    waterline = polygon([(x, y + _cliff_height(x, y)) for x, y in COAST])
    shallows = c.vertical(230, 380, "#2fb4dc00", "#2fb4dc80")
    c.line(waterline, shallows, 84, filter=c.blur(14))
    for reef, tone in (
        ("1290,450 1460,470 1560,570 1540,670 1400,722 1180,736 1020,722 1000,600", "#2cb8d888"),
        ("1270,470 1380,510 1490,570 1490,656 1380,702 1190,722 1060,706 1000,600", "#62e4dcb0"),
    ):
        c.path(polygon(rough(reef, 11, 2)), tone, filter=c.blur(5))
    for width, opacity, dashes in ((40, 0.16, "none"), (20, 0.4, "60 22 24 30"), (9, 0.9, "none")):
        c.line(waterline, FOAM, width, opacity=opacity, stroke_dasharray=dashes)


def soil(c: Canvas, rng: Random) -> None:
    cliffs(c, COAST, _cliff_height, _rock)
    with c.group(clip_path=c.clip(polygon(COAST))):
        c.wash(c.vertical(184, 700, "#d8cc78", "#86c460", "#62b858", "#58b458"))
        for spec, far, near in SOILS:
            outline, paint = polygon(rough(spec, 13, 2)), c.vertical(190, 560, far, near)
            c.path(outline, paint, stroke=paint, stroke_width=34, opacity=0.45, filter=c.blur(5))
            c.soft(outline, paint, 3)
        for _ in range(230):
            x, y = rng.uniform(80, 1520), rng.uniform(190, 700)
            tone = rng.choice((fade("#fff0a8", 0.1), fade(SHADOW, 0.07)))
            c.path(patch(rng, x, y, rng.uniform(16, 54)), tone)
        for _ in range(900):
            x, y = rng.uniform(80, 1520), rng.uniform(200, 700)
            tone = rng.choice(("#fff6c8", SHADOW))
            c.line(f"M{x:.0f} {y:.0f}l-1.5-3m3.5 3v-4m2 4l1.5-3", tone, 0.9, opacity=0.17)
        c.line(polygon(COAST), "#fff0b0", 4, opacity=0.4)


def lake(c: Canvas, rng: Random) -> None:
    shore = polygon(LAKE)
    c.line(shore, "#f4dca0", 11)
    c.line(trace(RIVER), "#f4dca0", 31, stroke_linecap="butt")
    with c.group(clip_path=c.clip(shore)):
        c.wash(EARTH.mid)
        with c.at(0, 7):
            water = c.radial(800, 480, 200, 120, "#1c54b0", "#1f64c0", "#2c8cdc", "#5cd0ec")
            c.path(shore, water, stroke=FOAM, stroke_width=2)
        c.glow(800, 552, 130, 44, "#1c2c88", 0.7)  # the citadel's shadow
        for _ in range(70):
            x, y = rng.uniform(610, 990), rng.uniform(390, 594)
            c.oval(x, y, rng.uniform(4, 13), 0.8, fade(FOAM, rng.uniform(0.2, 0.6)))
    c.line(trace(RIVER[:-1]), c.vertical(580, 604, "#52c4ea00", "#52c4ea"), 22)
    c.line(trace(RIVER), FOAM, 1.5, stroke_dasharray="9 13", opacity=0.7)
    c.path("M789 692H814L817 732H786Z", c.vertical(692, 732, "#52c4ea", "#c4f4ff"))
    for x in (792, 799, 806, 812):
        c.line(f"M{x} {rng.uniform(694, 704):.0f}V730", "#ffffff", 1.6, opacity=0.7)
    spray = [(780 + 7 * i, 732 + rng.uniform(-2, 2), rng.uniform(4, 7)) for i in range(7)]
    c.path(discs(spray), FOAM)


def roads(c: Canvas, rng: Random) -> None:
    lines = [
        list(part)
        for line in plan.roads()
        for wet, part in groupby(line, key=lambda p: inside(LAKE, *p))
        if not wet
    ]
    for tone, grow, drop in (("#6a4058", 4, 1.6), ("#d8a878", 2, 0), ("#f8e0b0", -1.5, -0.4)):
        with c.at(0, drop):
            for i, line in enumerate(lines):
                c.line(trace(line), tone, (13 if i == 0 else 9) + grow)
            for x, y in plan.stops()[:-1]:
                c.oval(x, y + 4, 37 + grow / 2, 20 + grow / 2, tone)
    for x, y in (point for line in lines for point in line):
        c.oval(x + rng.uniform(-4, 4), y + rng.uniform(-2, 2), 2.4, 1.1, "#d8a878", opacity=0.7)
    for x, y in plan.stops()[:-1]:
        for r in (29, 17):
            paving = {"stroke": "#d8a878", "stroke_width": 1.4, "stroke_dasharray": "9 4"}
            c.oval(x, y + 4, r, r * 0.53, "none", **paving)


def bridge(c: Canvas, line: list[Point]) -> None:
    """A stone deck along the line, on arches."""
    below = [(x, y + 20) for x, y in line[::-1]]
    c.path(polygon([*line, *below]), "#a884ac")
    for x, y in line[1:-1:2]:
        c.path(f"M{x - 5:.1f} {y + 21:.1f}v-5a5 6 0 0 1 10 0v5Z", "#24408c")
    c.path(ribbon(line, 16, 16), "#fff6e3")
    c.path(ribbon(line, 10, 10), "#e8c8a0")
    for x, y in line[::2]:
        for side in (-7, 7):
            c.rect(x - 1.5, y + side - 5, 3, 6, "#fff6e3", 1)


def bridges(c: Canvas, _rng: Random) -> None:
    for region in plan.REGIONS.values():
        line = plan.spoke(region)
        first = next(i for i, point in enumerate(line) if inside(LAKE, *point))
        bridge(c, line[first - 1 :])
    x, y = plan.AMBUSHES["water", "grass"]
    bridge(c, [(x + dx, y - 3 + dx * dx / 260) for dx in range(-32, 33, 8)])
