"""Flat SVG marks: fills, brush lines, glows and lettering."""

from __future__ import annotations

import itertools
import math
import random
from collections.abc import Callable

from tools.art.kit.palette import (
    INK,
    INNER_LINE,
    WHITE,
)
from tools.art.kit.shapes import (
    Shape,
    along,
    fuse,
    oval,
    poly,
    spline,
    star,
    sweep,
)

_ids = itertools.count()
TITLE = 'font-family="Lilita One"'
BOLD = "font-weight='800' font-family='\"Rounded Mplus 1c\"'"  # unquoted, it is not found


def uid() -> str:
    return f"n{next(_ids)}"


def fill(shape: Shape, colour: str, opacity: float = 1) -> str:
    return f'<path d="{shape.d}" fill="{colour}" opacity="{opacity}"/>'


def inked(shape: Shape, colour: str, line: float = INNER_LINE, ink: str = INK) -> str:
    """A flat shape with an outline."""
    edge = f'stroke="{ink}" stroke-width="{2 * line}" stroke-linejoin="round"'
    return f'<path d="{shape.d}" fill="{ink}" {edge}/>' + fill(shape, colour)


def stroke(spec: str, width: float = 5, colour: str = INK, opacity: float = 1) -> str:
    """A brush line, thick in the middle and tapered at both ends."""
    path = spline(spec, False)
    swell = [math.sin(math.pi * i / (len(path) - 1)) for i in range(len(path))]
    brush = [(p, width * (0.12 + 0.38 * s)) for (p, _), s in zip(path, swell, strict=True)]
    return fill(sweep(brush), colour, opacity)


def ribs(spine: str, count: int, width: float = 4, colour: str = INK, opacity: float = 1) -> str:
    """Curved bands across a tube: horn ridges, belly plates, tail rings."""
    return "".join(
        place(stroke(f"0,{-r * 1.2} {r * 0.3},0 0,{r * 1.2}", width, colour, opacity), x, y, angle)
        for x, y, r, angle in along(spine, count)
    )


def _stops(colours: tuple[str, ...]) -> str:
    last = len(colours) - 1
    return "".join(f'<stop offset="{i / last}" stop-color="{c}"/>' for i, c in enumerate(colours))


def ramp(*colours: str, slant: float = 0) -> tuple[str, str]:
    """A top-to-bottom gradient, as (definition, paint). Colours may be #rrggbbaa."""
    name = uid()
    tag = f'<linearGradient id="{name}" x2="{slant}" y2="1">{_stops(colours)}</linearGradient>'
    return tag, f"url(#{name})"


def wash(shape: Shape, *colours: str, opacity: float = 1) -> str:
    """A shape filled with a top-to-bottom gradient."""
    definition, paint = ramp(*colours)
    return definition + fill(shape, paint, opacity)


def glow(x: float, y: float, r: float, colour: str, opacity: float = 1) -> str:
    """A soft round light; also blush and colour fades inside a part."""
    name, stops = uid(), _stops((colour, colour + "90", colour + "00"))
    disc = fill(oval(x, y, r), f"url(#{name})", opacity)
    return f'<radialGradient id="{name}">{stops}</radialGradient>{disc}'


def blur(svg: str, amount: float) -> str:
    name, area = uid(), 'x="-60%" y="-60%" width="220%" height="220%"'
    effect = f'<filter id="{name}" {area}><feGaussianBlur stdDeviation="{amount}"/></filter>'
    return f'{effect}<g filter="url(#{name})">{svg}</g>'


def clip(shape: Shape, *svg: str) -> str:
    name = uid()
    window = f'<clipPath id="{name}"><path d="{shape.d}"/></clipPath>'
    return f'{window}<g clip-path="url(#{name})">{"".join(svg)}</g>'


def blend(mode: str, svg: str, opacity: float = 1) -> str:
    return f'<g style="mix-blend-mode:{mode}" opacity="{opacity}">{svg}</g>'


def place(svg: str, x: float, y: float, angle: float = 0, scale: float = 1) -> str:
    return f'<g transform="translate({x} {y}) rotate({angle}) scale({scale})">{svg}</g>'


def neon(colour: str, core: str, width: float, *specs: str) -> str:
    """Glowing lines: lava cracks, electric arcs."""
    halo = blur("".join(stroke(spec, width * 2.2, colour) for spec in specs), width * 0.6)
    return halo + "".join(stroke(s, width, colour) + stroke(s, width / 2, core) for s in specs)


def twinkle(x: float, y: float, r: float, colour: str = "#fff2a0") -> str:
    return glow(x, y, r * 1.2, colour, 0.6) + fill(star(x, y, r, 4, 0.22), WHITE)


def edge(shape: Shape, colour: str, width: float, opacity: float = 1) -> str:
    """An outline with no fill."""
    pen = f'stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"'
    return f'<path d="{shape.d}" fill="none" {pen} opacity="{opacity}"/>'


def panel(shape: Shape, *colours: str, line: float = 5) -> str:
    """An outlined gradient plate with a bevel."""
    bevel = edge(shape.at(2, 4), WHITE, 6, 0.45)
    return inked(shape, INK, line) + wash(shape, *colours) + clip(shape, bevel)


def text(
    words: str,
    x: float,
    y: float,
    size: float,
    colour: str,
    font: str = BOLD,
    line: float = 0,
    gap: float = 0,
) -> str:
    """Centred text with an optional ink outline."""
    pen = f'stroke="{INK}" stroke-width="{2 * line}" stroke-linejoin="round" paint-order="stroke"'
    style = f'{font} font-size="{size}" letter-spacing="{gap}" fill="{colour}" {pen}'
    return f'<text x="{x}" y="{y}" text-anchor="middle" {style}>{words}</text>'


def rays(x: float, y: float, colour: str, opacity: float, count: int = 16) -> str:
    beam = poly(f"0,0 {-1500 / count},-1000 {1500 / count},-1000")
    return fill(fuse(*(beam.at(x, y, 360 * i / count + 5) for i in range(count))), colour, opacity)


def motes(rng: random.Random, count: int, draw: Callable[[float], str]) -> str:
    """Scatter a small drawing, given its size, over the sky."""
    return "".join(
        place(draw(rng.uniform(4, 12)), rng.uniform(50, 700), rng.uniform(60, 780))
        for _ in range(count)
    )
