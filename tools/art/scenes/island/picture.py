"""Paints the map: the ground, then all that stands on it, then the air."""

from __future__ import annotations

from random import Random

from tools.art.scenes.canvas import Canvas
from tools.art.scenes.island import citadel, forest, forge, ground, harbour, highlands
from tools.art.scenes.island.land import Land
from tools.art.scenes.tones import fade

FLAT = (
    ground.sky, ground.sea, ground.soil, ground.lake, forge.ground, forest.ground,
    highlands.ground, harbour.ground, ground.roads, citadel.rock, ground.bridges, citadel.forecourt,
)  # fmt: skip
AIR = (forge.fireworks, forest.fireflies, highlands.storm, harbour.gulls)


def island() -> Canvas:
    c, land = Canvas(), Land()
    for seed, paint in enumerate(FLAT):
        paint(c, Random(seed))
    for seed, region in enumerate((forge, forest, highlands, harbour, citadel)):
        region.settle(land, Random(seed))
    land.paint(c)
    for seed, paint in enumerate(AIR):
        paint(c, Random(seed))
    for x, y, tone in ((330, 290, "#ff6a2a"), (1330, 250, "#5c8cff")):  # each fire lights its land
        c.glow(x, y, 300, 170, tone, 0.14)
    c.glow(800, 200, 560, 130, "#ffd0a0", 0.22)  # the far shore is in the sun's haze
    c.wash(c.radial(800, 400, 1100, 620, *(fade("#1c0e50", k) for k in (0, 0, 0, 0.14, 0.55))))
    # A tall window repeats the top edge, so that is of one colour.
    c.wash(c.vertical(0, 80, *(fade("#1e164c", k) for k in (1, 0.55, 0.18, 0))))
    return c
