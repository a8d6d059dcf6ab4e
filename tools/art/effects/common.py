"""What the effect pictures share. Each is drawn round the origin, as if it were going right."""

from __future__ import annotations

import random
from collections.abc import Iterator

from tools.art.kit import WHITE, Shape, blur, clip, fill, inked, oval, sweep, turn, wash
from tools.art.kit.shapes import Point, spline


def spokes(count: int, seed: int, jitter: float = 0.3) -> Iterator[tuple[float, float]]:
    """(angle, strength from 0 to 1) round a circle. Long and short ones take turns."""
    rng = random.Random(seed)
    for i in range(count):
        angle = 360 * (i + rng.uniform(-jitter, jitter)) / count
        yield angle, rng.uniform(0.7, 1) if i % 2 else rng.uniform(0, 0.4)


def polar(radius: float, angle: float) -> tuple[float, float]:
    point = radius * turn(angle)
    return point.real, point.imag


def spine(points: list[tuple[Point, float]]) -> str:
    return " ".join(f"{p.real:.1f},{p.imag:.1f},{r:.1f}" for p, r in points)


def crescent(radius: float, start: float, end: float, girth: float, peak: float = 0.6) -> Shape:
    """An arc round the origin, pointed at both ends and thickest `peak` of the way along."""
    path = []
    for t in (i / 40 for i in range(41)):
        away = (peak - t) / peak if t < peak else (t - peak) / (1 - peak)
        path.append((radius * turn(start + (end - start) * t), 0.5 + girth * (1 - away**1.7)))
    return sweep(path)


def thinned(path: str, share: float) -> Shape:
    """A tube along the same spine with a share of its girth: a hot core, a highlight."""
    return sweep([(p, r * share) for p, r in spline(path, False)])


def aura(shape: Shape, colour: str, spread: float = 12, opacity: float = 0.8) -> str:
    return blur(inked(shape, colour, spread * 0.5, colour), spread).replace(
        "<g filter", f'<g opacity="{opacity}" filter', 1
    )


def lit(shape: Shape, colours: tuple[str, ...], line: str, *inside: str, width: float = 4) -> str:
    """Something that shines: a gradient under a line of its own hue, where a body has ink."""
    return inked(shape, line, width, line) + wash(shape, *colours) + clip(shape, *inside)


def radiant(shape: Shape, radius: float, *colours: str) -> str:
    """The shape in bands of colour, from the origin out to `radius`."""
    count = len(colours)
    bands = [fill(oval(0, 0, radius * (count - i) / count), c) for i, c in enumerate(colours[::-1])]
    return clip(shape, fill(shape, colours[-1]), blur("".join(bands[1:]), radius / count / 3))


def faded(svg: str, clear_x: float, solid_x: float) -> str:
    """Melts away from `solid_x` to `clear_x`, as a trail does."""
    name = f"fade{clear_x}to{solid_x}"
    stops = f'<stop stop-color="#000"/><stop offset="1" stop-color="{WHITE}"/>'
    line = f'gradientUnits="userSpaceOnUse" x1="{clear_x}" x2="{solid_x}"'
    return (
        f'<linearGradient id="{name}" {line}>{stops}</linearGradient>'
        f'<mask id="{name}m">{fill(oval(0, 0, 3000), f"url(#{name})")}</mask>'
        f'<g mask="url(#{name}m)">{svg}</g>'
    )
