"""The trainers' and players' heads and shoulders, for the name plates."""

from __future__ import annotations

from PIL import Image

from tools.art.design import Design, Player
from tools.art.elements import ELEMENTS
from tools.art.kit import INK, clip, glow, mix, oval, wash
from tools.art.render import render, small

SIZE = 256
# The circle to cut from each trainer's card: x, y and radius.
CROPS = {"AH": (384, 372, 228), "AD": (400, 392, 220), "AS": (434, 396, 226), "AC": (374, 418, 210)}


def portrait(who: Design | Player) -> Image.Image:
    if isinstance(who, Player):
        (bright, dark), (x, y, r) = who.colours, who.crop
    else:
        e = ELEMENTS[who.code[1]]
        (bright, dark), (x, y, r) = (e.base, e.dark), CROPS[who.code]
    disc = oval(x, y, r)
    ground = wash(disc, mix(dark, INK, 0.6), dark) + glow(x, y, r * 1.3, bright, 0.8)
    svg = clip(disc, ground, who.figure().svg())
    return small(render(svg, (x - r, y - r, 2 * r, 2 * r)), SIZE)
