"""Fire's region: a volcano, its lava, and the forge that lives on it."""

from __future__ import annotations

from random import Random

from tools.art import elements
from tools.art.kit import GOLD, INK, fill
from tools.art.scenes.canvas import Canvas
from tools.art.scenes.island.ground import BASALT
from tools.art.scenes.island.land import Land, nearness, patch, rough, trace
from tools.art.scenes.island.props import (
    BRASS,
    RED_TILE,
    TIMBER,
    billow,
    boulder,
    drum,
    house,
    shadow,
    smoke,
    walker,
    window,
)
from tools.art.scenes.light import flame, motes
from tools.art.scenes.outlines import Point, polar, polygon, ribbon, spline
from tools.art.scenes.tones import FIRE, Tones, hazed

BRICK = Tones("#f0a074", "#b8605c", "#6c3454")
IRON = Tones("#8c78a8", "#54446c", "#302444")
STREAM = spline([(228, 244), (176, 282), (190, 312), (150, 342), (140, 388)], 2)


def lava(c: Canvas, line: list[Point], start: float, end: float) -> None:
    c.path(ribbon(line, start * 2.4, end * 2.4), FIRE.mid, filter=c.blur(6), opacity=0.8)
    c.path(ribbon(line, start, end), "#ff7a2e")
    c.path(ribbon(line, start * 0.45, end * 0.4), "#ffe07a")


def ground(c: Canvas, rng: Random) -> None:
    for _ in range(46):  # cracks
        x, y = rng.uniform(150, 590), rng.uniform(260, 400)
        crack = [(x + 8 * i, y + rng.uniform(-4, 4)) for i in range(4)]
        c.path(ribbon(crack, 0, 0, 2.2), "#ff8a3c", opacity=0.75)
    c.line(trace(STREAM), BASALT.dark, 19)
    lava(c, STREAM, 12, 13)
    lava(c, [(140, 386), (139, 404), (140, 426)], 13, 16)  # over the cliff
    for dx in (-14, 12, 0):
        smoke(c, 140 + dx, 428, 7)
    c.glow(520, 408, 90, 46, FIRE.mid, 0.7)
    pool = polygon(rough("530,388 556,398 566,420 540,430 508,424 476,430 466,414 496,404", 3))
    c.soft(pool, BASALT.dark, 4)
    c.path(pool, c.radial(522, 412, 56, 24, "#fff0a0", "#ffb33c", "#ff6a2a"))
    for x, y, r in ((540, 402, 9), (492, 418, 8), (548, 420, 6), (516, 414, 4)):  # floating crust
        c.path(patch(rng, x, y, r), BASALT.mid, stroke="#e8482c", stroke_width=1.5)
    for x, tall in ((526, 15), (506, 10)):
        flame(c, x, 408, tall, FIRE)


def _volcano(c: Canvas) -> None:
    rng = Random(3)
    ash = Tones("#ff9450", "#a8344e", "#5c2050")
    for x, y, r, haze in (
        (-270, -212, 34, 0.7), (-216, -204, 42, 0.55), (-150, -208, 40, 0.45),
        (-112, -186, 38, 0.3), (-58, -180, 34, 0.15), (-18, -164, 26, 0),
    ):  # fmt: skip
        billow(c, x, y, r, hazed(ash, "#6c2868", haze))
    c.glow(0, -132, 110, 70, "#ff7a2e", 0.75)
    outline = (
        "M-200-6L-140-36L-112-44L-84-80L-62-92L-38-132H38L58-98L80-84L104-48L140-30L186-8"
        "Q120 14 60 10Q0 22-70 12Q-150 12-200-6Z"
    )
    c.path(outline, c.vertical(-132, 16, "#431c48", "#4c2050", "#5c2850"))
    with c.group(clip_path=c.clip(outline)):
        lit = c.vertical(-132, 16, "#c04848", "#b04c5c", "#a85060")
        c.path("M14-134L22-90L44-70L46-36L84 0L90 30H200V-134Z", lit)
        c.path("M-22-130L-34-84L-58-60L-66-24L-104 8L-40-24L-30-60L-14-88Z", lit, opacity=0.5)
        c.path("M80-84L84-44L120-8L96-46Z", "#52245a", opacity=0.6)
        c.glow(0, -132, 80, 60, FIRE.mid, 0.8)
        lava(c, spline([(-26, -132), (-44, -92), (-78, -62), (-110, -26), (-190, -8)]), 9, 10)
        lava(c, spline([(0, -130), (-4, -96), (10, -66), (-6, -34), (4, 8)]), 14, 2)
        lava(c, spline([(26, -132), (42, -96), (66, -66), (80, -30)]), 8, 0)
    c.oval(0, -133, 40, 10, "#6c2448")
    c.oval(0, -132, 34, 7, "#ff8a2e")
    c.oval(0, -132, 22, 4, "#fff0a0")
    for x, tall in ((-16, 20), (17, 22), (0, 34)):
        flame(c, x, -130, tall, FIRE)
    motes(c, rng, (-110, -170), (220, 110), 18, FIRE.light)
    c.path("M96-2v-17q11-13 22 0v14Z", INK)  # the mine
    c.glow(107, -10, 14, 14, FIRE.light, 0.7)
    c.line("M95-1v-20h24v17", TIMBER.light, 3)


def _hall(c: Canvas) -> None:
    shadow(c, 66)
    for x, tall in ((-44, 92), (-22, 106)):
        drum(c, x, -14, 8, tall - 14, BRICK)
        drum(c, x, -tall + 4, 10, 5, IRON)
        flame(c, x, -tall, 17, FIRE)
    for x in (-62, 28):
        c.rect(x, -32, 34, 32, BRICK.dark if x < 0 else BRICK.mid)
        c.soft(f"M{x - 3}-30l7-16h26l7 16Z", IRON.mid, 1)
        window(c, x + 17, -8, 5, 15, FIRE.light)
    c.path("M-32 4V-48L0-66L32-48V4Z", c.vertical(-66, 4, BRICK.mid, BRICK.light))
    for y in range(-44, 0, 8):
        c.line(f"M{-32 + y % 16 / 2} {y}H32", BRICK.dark, 0.8, stroke_dasharray="9 5", opacity=0.5)
    c.path("M-32 4V-48L0-66L32-48v8L0-57L-25-43V4Z", BRICK.dark, opacity=0.55)  # under the eaves
    for x in (-32, 32):
        drum(c, x, 5, 5, 34, IRON)
        flame(c, x, -29, 11, FIRE)
    c.line("M-37-46L0-68L37-46", IRON.dark, 7)
    c.line("M-37-49L0-71L37-49", BRASS.mid, 2)
    window(c, 0, 4, 16, 38, "#ff8a2e")
    flame(c, 0, 3, 26, Tones("#fff0a0", GOLD, GOLD))
    c.marks(fill(elements.FIRE.glyph.at(0, -48, 0, 0.17), GOLD))
    anvil = "M-24-96H22V-88Q9-87 8-80L15-73H-13L-6-80Q-8-87-24-96Z"
    c.rect(-5, -75, 11, 8, IRON.dark)
    c.path(anvil, c.vertical(-96, -73, "#f0ecff", "#9890c8"), stroke=INK, stroke_width=1.5)


def _columns(c: Canvas) -> None:
    shadow(c, 16)
    for x, y, tall in ((0, -4, 30), (-9, 0, 18), (9, 0, 22), (1, 4, 10)):
        with c.at(x, y):
            c.path(f"M-5.5 0L0 2.5L5.5 0V{-tall}H-5.5Z", BASALT.dark)
            c.path(f"M0 2.5L5.5 0V{-tall}H0Z", BASALT.mid)
            c.path(f"M-5.5 {-tall}l5.5 2.5l5.5-2.5l-5.5-2.5Z", BASALT.light)


def _embers(c: Canvas) -> None:
    c.glow(0, -6, 20, 16, FIRE.mid, 0.6)
    for turn, size in ((-34, 0.7), (30, 0.8), (0, 1.1)):
        with c.at(0, 0, turn, size):
            c.path("M0 1L-4-10L0-17L4-10Z", "#ff7a2e")
            c.path("M0 1V-17L4-10Z", "#ffd26a")


def _burnt_tree(c: Canvas) -> None:
    c.line("M0 0L1-14L-6-24M1-12L9-20L8-27M-2-19L1-28", "#2e1636", 2.4)


def _ore_cart(c: Canvas) -> None:
    c.line("M-26-5L30 6", IRON.light, 5, stroke_dasharray="1.5 4", stroke_linecap="butt")
    for x in (-4, 1, 5):
        c.dot(x, -12, 3.6, GOLD)
    c.soft("M-9-12L9-10L7-2L-7-4Z", IRON.mid, 1)
    for x in (-4, 4):
        c.dot(x, -1.5 + x / 6, 2.4, INK)


def fireworks(c: Canvas, _rng: Random) -> None:
    for x, y, r, tone in ((566, 132, 22, "#fff2a0"), (606, 160, 13, "#9be4ff")):
        c.line(f"M596 228Q{x + 8} 190 {x} {y}", tone, 1, opacity=0.5, stroke_dasharray="2 4")
        c.glow(x, y, r * 1.5, r * 1.5, tone, 0.4)
        for angle in range(0, 360, 30):
            c.path(ribbon([polar(x, y, r * k, angle) for k in (0.3, 0.9)], 0, 2.2), tone)
            c.dot(*polar(x, y, r * 1.1, angle + 15), 1, tone)


def settle(land: Land, rng: Random) -> None:
    land.put(_volcano, 404, 258, room=30)
    for x in range(260, 580, 40):
        land.keep_clear(x, 232, 52)
    for x, y in STREAM:
        land.keep_clear(x, y, 15)
    land.keep_clear(520, 408, 52)
    land.put(_hall, 280, 284, room=62)
    land.put(_ore_cart, 522, 268, 0.9)
    land.put(walker("#ffcf26"), 598, 236, 0.9, room=12)  # lighting the fireworks
    for x, y in ((300, 398), (340, 420), (256, 384), (596, 346)):
        land.put(house(BRICK, RED_TILE if y > 390 else IRON, chimney=True), x, y, 0.84, room=26)
    for x, y in land.vacancies(rng, (90, 215, 620, 440), 150, tall=18):
        prop = rng.choice((_columns, _columns, boulder(BASALT), _embers, _burnt_tree))
        land.put(prop, x, y, nearness(y) * rng.uniform(0.7, 1.15), room=19)
