"""Card pictures as they lie on the table: with a shadow, at a size, angle and brightness."""

from __future__ import annotations

from typing import NamedTuple

import pygame
from pygame import Surface

from pokewar.ui.kit.art import Art, card_name
from pokewar.ui.kit.cache import remembered
from pokewar.ui.kit.loader import give_way, private_copy
from pokewar.ui.kit.paint import shapes
from pokewar.ui.kit.theme import CARD_RATIO, MUTED, SHADOW, fade

PADDING = 0.07  # of the width, on every side: room for the shadow
CORNER = 0.062  # of the width
SHADED = (150, 140, 175)


class Face(NamedTuple):
    """An upright card at one size. It is its own key in the art's cache."""

    name: str
    width: int
    master: int  # files are decoded at this width, and smaller sizes are made from that
    shaded: bool = False

    @property
    def family(self) -> str:
        """What all its sizes have in common, and the same file without a mount has not."""
        return f"mounted {self.name}"

    @property
    def at_master(self) -> Face:
        return Face(self.name, self.master, self.master)

    @property
    def size(self) -> shapes.Size:
        """Of the picture, shadow and all."""
        decoded = max(self.width, self.master)
        margins, zoom = 2 * _padding(decoded), self.width / decoded
        height = round(decoded * CARD_RATIO)
        return max(1, round((decoded + margins) * zoom)), max(1, round((height + margins) * zoom))

    def make(self, art: Art) -> Surface:
        """Slow, and safe on the loader's thread."""
        if self.shaded:
            surface = private_copy(self._replace(shaded=False).get(art))
            surface.fill(SHADED, special_flags=pygame.BLEND_RGB_MULT)
            return surface
        if self.width < self.master:
            return pygame.transform.smoothscale(private_copy(self.at_master.get(art)), self.size)
        return _mounted(art.scaled(self.name, self.width))

    def get(self, art: Art) -> Surface:
        return art.get(self, lambda: self.make(art))


def stand_in(art: Art, face: Face) -> Surface:
    """The nearest thing to the face that is ready: another size of it, or else the card back."""
    for name in (face.name, card_name(None)):
        plain = Face(name, face.width, face.master)
        if near := art.ready(plain) or art.ready(plain.at_master) or art.latest.get(plain.family):
            return near
    return plain.at_master.get(art)


def _padding(width: int) -> int:
    return round(width * PADDING) + 2


def _mounted(face: Surface) -> Surface:
    surface = private_copy(_mount(face.size))
    surface.blit(face, face.get_rect(center=surface.get_rect().center))
    return surface


@remembered
def _mount(size: shapes.Size) -> Surface:
    width, height = size
    pad, rim = _padding(width), max(1, round(width / 150))
    surface = shapes.blank((width + 2 * pad, height + 2 * pad))
    middle = surface.get_rect().center
    shadow = shapes.halo((width - pad, height - pad), pad, fade(SHADOW, 0.75))
    surface.blit(shadow, shadow.get_rect(center=(middle[0], middle[1] + pad // 2)))
    give_way()
    # A pale hairline lifts the violet cards off the violet floor.
    outer = (width + 2 * rim, height + 2 * rim)
    hairline = shapes.rounded(outer, round(width * CORNER) + rim, fade(MUTED, 0.7))
    surface.blit(hairline, hairline.get_rect(center=middle))
    return surface
