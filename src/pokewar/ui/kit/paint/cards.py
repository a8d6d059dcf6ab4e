"""Card pictures as they lie on the table: with a shadow, at a size, angle and brightness."""

from __future__ import annotations

import pygame
from pygame import Surface

from pokewar.ui.kit.art import Art
from pokewar.ui.kit.paint import shapes
from pokewar.ui.kit.paint.cache import remembered
from pokewar.ui.kit.theme import MUTED, SHADOW, fade

PADDING = 0.07  # of the width, on every side: room for the shadow
CORNER = 0.062  # of the width
SHADED = (150, 140, 175)


def resting(
    art: Art, name: str, width: int, master: int, angle: int = 0, shaded: bool = False
) -> Surface:
    """A card that stays as it is for a while. Files are decoded at `master` width or above."""

    def draw() -> Surface:
        if angle or shaded:
            surface = resting(art, name, width, master).copy()
            if shaded:
                surface.fill(SHADED, special_flags=pygame.BLEND_RGB_MULT)
            return pygame.transform.rotozoom(surface, -angle, 1) if angle else surface
        if width < master:
            return pygame.transform.smoothscale_by(
                resting(art, name, master, master), width / master
            )
        mounted = _mounted(art.picture(name, width))
        if width == master:
            art.cache.drop((name, width))  # every smaller size comes from the mounted one
        return mounted

    return art.cache.get((name, width, angle, shaded), draw)


def prefetch(art: Art, name: str, master: int) -> bool:
    """Start decoding the card, unless that has been done. True once it can be drawn at once."""
    if (name, master, 0, False) not in art.cache:
        return art.prefetch(name, master)
    resting(art, name, master, master)  # counts as a use, so that the cache keeps it
    return True


def moving(source: Surface, zoom: float, squeeze: float, angle: float) -> Surface:
    """One frame of a card in flight, from a resting picture a little larger than it."""
    size = max(1, round(source.width * zoom * squeeze)), max(1, round(source.height * zoom))
    surface = source if size == source.size else pygame.transform.smoothscale(source, size)
    return pygame.transform.rotozoom(surface, -angle, 1) if abs(angle) > 0.3 else surface


def _mounted(face: Surface) -> Surface:
    surface = _mount(face.size).copy()
    surface.blit(face, face.get_rect(center=surface.get_rect().center))
    return surface


@remembered
def _mount(size: shapes.Size) -> Surface:
    width, height = size
    pad, rim = round(width * PADDING) + 2, max(1, round(width / 150))
    surface = shapes.blank((width + 2 * pad, height + 2 * pad))
    middle = surface.get_rect().center
    shadow = shapes.halo((width - pad, height - pad), pad, fade(SHADOW, 0.75))
    surface.blit(shadow, shadow.get_rect(center=(middle[0], middle[1] + pad // 2)))
    # A pale hairline lifts the violet cards off the violet floor.
    outer = (width + 2 * rim, height + 2 * rim)
    hairline = shapes.rounded(outer, round(width * CORNER) + rim, fade(MUTED, 0.7))
    surface.blit(hairline, hairline.get_rect(center=middle))
    return surface
