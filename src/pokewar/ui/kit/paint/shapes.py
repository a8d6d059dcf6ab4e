"""Smooth-edged boxes, buttons and lights."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from pokewar.ui.kit.cache import remembered
from pokewar.ui.kit.loader import give_way
from pokewar.ui.kit.theme import INK, SHADOW, Point, Tones, fade, mix

Size = tuple[int, int]
Paint = str | tuple[str, ...]  # a colour, or a gradient from top to bottom
OVERSAMPLE = 4  # pygame draws hard edges, so draw large and shrink
CLEAR_WHITE = (255, 255, 255, 0)


def blank(size: Size) -> Surface:
    return Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)


def wash(size: Size, paint: Paint) -> Surface:
    """A rectangle filled with the paint."""
    if isinstance(paint, str):
        surface = blank(size)
        surface.fill(paint)
        return surface
    stops, column = [pygame.Color(colour) for colour in paint], blank((1, size[1]))
    for y in range(column.height):
        index, share = divmod(y / column.height * (len(stops) - 1), 1)
        column.set_at((0, y), stops[int(index)].lerp(stops[int(index) + 1], share))
    return pygame.transform.scale(column, (max(1, size[0]), column.height))


def tinted(mask: Surface, paint: Paint) -> Surface:
    """The paint, in the shape of a white mask."""
    surface = wash(mask.size, paint)
    surface.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


@remembered
def _disc(radius: int, ring: int) -> Surface:
    large = blank((2 * radius * OVERSAMPLE,) * 2)
    large.fill(CLEAR_WHITE)
    centre = large.get_rect().center
    pygame.draw.circle(large, "white", centre, radius * OVERSAMPLE)
    if 0 < ring < radius:
        pygame.draw.circle(large, CLEAR_WHITE, centre, (radius - ring) * OVERSAMPLE)
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))


def rounded(size: Size, radius: int, paint: Paint, ring: int = 0) -> Surface:
    """A rounded rectangle, or with `ring` just its edge. Not cached, so it may be drawn on."""
    surface = wash(size, paint)
    width, height = surface.size
    radius = min(max(radius, ring), width // 2, height // 2)
    if ring:
        surface.fill((0, 0, 0, 0), (ring, radius, width - 2 * ring, height - 2 * radius))
        surface.fill((0, 0, 0, 0), (radius, ring, width - 2 * radius, height - 2 * ring))
    if radius > 0:
        disc = _disc(radius, ring)
        for right in (0, 1):
            for low in (0, 1):
                corner = (right * (width - radius), low * (height - radius))
                quarter = Rect(right * radius, low * radius, radius, radius)
                surface.blit(disc, corner, quarter, pygame.BLEND_RGBA_MULT)
    return surface


@remembered
def box(size: Size, radius: int, paint: Paint | None, edge: Paint | None, ring: int) -> Surface:
    surface = rounded(size, radius, paint) if paint else blank(size)
    if edge:
        surface.blit(rounded(size, radius, edge, ring), (0, 0))
    return surface


@remembered
def slab(size: Size, radius: int, tones: Tones, line: int, lip: int) -> Surface:
    """A raised button or chip. Its face is `size`, in the middle of the picture."""
    width, height = size
    below = lip + line  # the lip, then its shadow
    surface = blank((width + 2 * line, height + 2 * (line + below)))
    outer, top = (width + 2 * line, height + 2 * line + lip), line + below
    shades = (mix(tones.mid, tones.light, 0.4), tones.mid, mix(tones.mid, tones.dark, 0.2))
    surface.blit(rounded(outer, radius + line, fade(SHADOW, 0.4)), (0, below + line))
    surface.blit(rounded(outer, radius + line, INK), (0, below))
    surface.blit(rounded(size, radius, tones.dark), (line, top + lip))
    surface.blit(rounded(size, radius, tones.light), (line, top))
    surface.blit(rounded((width, height - line), radius, shades), (line, top + line))
    return surface


def halo(size: Size, spread: int, colour: str) -> Surface:
    """Soft light or shadow that reaches `spread` beyond a box of this size."""
    blur = 3  # blurring is slow, so do it small and enlarge the result
    full = (size[0] + 2 * spread, size[1] + 2 * spread)
    shrink = 2 * blur / max(1, spread)
    small = wash((round(full[0] * shrink) + 1, round(full[1] * shrink) + 1), fade(colour, 0))
    small.fill(colour, small.get_rect().inflate(-2 * blur - 2, -2 * blur - 2))
    for _ in range(2):
        small = pygame.transform.box_blur(small, blur - 1)
    return pygame.transform.smoothscale(small, full)


@remembered
def _soft_spot() -> Surface:
    spot, half = wash((65, 65), fade("#ffffff", 0)), 32
    for radius in range(half - 1, 0, -1):
        strength = math.cos(radius / half * math.pi / 2) ** 2
        pygame.draw.circle(spot, (255, 255, 255, round(255 * strength)), (half, half), radius)
    return pygame.transform.box_blur(spot, 1)


def glow(size: Size, colour: str) -> Surface:
    return pygame.transform.smoothscale(tinted(_soft_spot(), colour), size)


def rays(diameter: int, colour: str, count: int = 24) -> Surface:
    """A sunburst that fades towards its rim."""
    diameter = max(2, diameter)
    burst = wash((diameter, diameter), fade(colour, 0.3))
    middle = pygame.Vector2(diameter / 2)
    for i in range(count):
        rim = [middle + pygame.Vector2(diameter, 0).rotate(360 * (i + k) / count) for k in (0, 0.5)]
        give_way()
        pygame.draw.polygon(burst, colour, [middle, *rim])
    burst = pygame.transform.smoothscale(burst, (diameter // 2, diameter // 2))
    fading = glow(burst.size, "#ffffff")
    give_way()
    burst.blit(fading, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    burst.blit(burst.copy(), (0, 0))
    return pygame.transform.smoothscale(burst, (diameter, diameter))


@remembered
def lines(points: Sequence[Point], colour: str, thickness: int) -> Surface:
    """A smooth line through the points, which must lie `thickness` or more from the corner."""
    width, height = (math.ceil(max(axis)) + thickness + 1 for axis in zip(*points, strict=True))
    surface = wash((width, height), fade(colour, 0))
    # Thick lines are not smoothed, so sweep a thin smooth one across the width.
    for step in range(thickness):
        shift = step - (thickness - 1) / 2
        for dx, dy in ((shift, 0), (0, shift)):
            pygame.draw.aalines(surface, colour, False, [(x + dx, y + dy) for x, y in points])
    return surface


@lru_cache(maxsize=256)
def polygon_size(points: Sequence[Point], scale: float, line: int) -> Size:
    """The size of the picture that `polygon` makes."""
    width, height = (
        2 * (math.ceil(max(map(abs, axis)) * scale) + line + 1)
        for axis in zip(*points, strict=True)
    )
    return width, height


def polygon(
    points: Sequence[Point], scale: float, colour: str, edge: str | None, line: int
) -> Surface:
    """A smooth polygon. Its origin is the middle of the picture."""
    width, height = size = polygon_size(points, scale, line)
    large = wash((width * OVERSAMPLE, height * OVERSAMPLE), fade(edge or colour, 0))
    corners = [
        ((x * scale + width / 2) * OVERSAMPLE, (y * scale + height / 2) * OVERSAMPLE)
        for x, y in points
    ]
    if edge:
        for angle in range(0, 360, 30):
            dx, dy = pygame.Vector2(line * OVERSAMPLE, 0).rotate(angle)
            give_way()
            pygame.draw.polygon(large, edge, [(x + dx, y + dy) for x, y in corners])
    pygame.draw.polygon(large, colour, corners)
    return pygame.transform.smoothscale(large, size)
