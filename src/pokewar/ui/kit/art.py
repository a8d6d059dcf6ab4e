"""Loads pictures as they are needed, and scales each once for the size it is shown at."""

from __future__ import annotations

import math
import re
from collections.abc import Hashable
from concurrent.futures import Future
from pathlib import Path
from typing import Protocol
from weakref import WeakValueDictionary

import pygame
from pygame import Surface

from pokewar.cards import Card, Element
from pokewar.resources import asset
from pokewar.ui.kit.cache import SurfaceCache
from pokewar.ui.kit.loader import Loader, Make, give_way

STANDARD_SCENE = (1920, 1080)  # larger windows take the "-large" files
SEAM = 0.2  # the share of the width over which one arena fades into the other
_JPEG_SCENES = ("scenes/title", "scenes/arena", "scenes/map")  # JPEG is quicker to decode
PLAIN_ARENA, TITLE_PICTURE, MAP = ("arena-plain",), ("title",), ("map",)
LOGO_WIDTH, SMALL_LOGO_PIXELS = 720, 750  # in stage units; the width of the smaller file
_LETTERED = re.compile("cards/[JQKA][CDHS]")  # the faces that also come with a number

Scenery = tuple[str, ...]  # one file in assets/scenes, or one for each half of the window


def card_name(card: Card | None) -> str:
    """The picture of a card's face, or for None of its back."""
    return f"cards/{card or 'back'}"


def icon_name(element: Element | None) -> str:
    return f"icons/{element.name.lower() if element else 'joker'}"


def logo_name(pixels: int) -> str:
    return "scenes/logo" if pixels > SMALL_LOGO_PIXELS else "scenes/logo-small"


def arena(*trainers: Card | None) -> Scenery:
    """The scenery for these trainers, left to right."""
    elements = [trainer.element if trainer else None for trainer in trainers]
    return tuple(f"arena-{e.name.lower()}" if e else PLAIN_ARENA[0] for e in elements)


class Replacements(Protocol):
    def load(self, name: str) -> Surface | None:
        """The picture to use for "cards/2H", "cards/back" or "scenes/title", if there is one."""

    def has(self, name: str) -> bool:
        """Whether `load` should have that picture. It opens no file."""


class Art:
    """Names are paths in assets/ without the ending, such as "cards/2H"; sizes are pixels."""

    def __init__(self) -> None:
        self.cache = SurfaceCache(budget=0)  # the canvas sets the budget to suit the window
        self.numbered_faces = False
        self.replacements: Replacements | None = None
        # The size of each picture that was shown last, which can stand in for any other.
        self.latest: WeakValueDictionary[str, Surface] = WeakValueDictionary()
        self._loader = Loader(self.cache)
        self._backdrop: tuple[tuple[Scenery, tuple[int, int]], Surface] | None = None
        self._coming: dict[tuple[Scenery, tuple[int, int]], Future[Surface]] = {}

    def use(self, replacements: Replacements | None) -> None:
        """Switch to a player's own pictures, or with None back to ours."""
        self.replacements = replacements
        self._backdrop, self._coming = None, {}
        self.forget()

    def number_faces(self, on: bool) -> None:
        """Switch between the cards that show J, Q, K and A and those that show numbers."""
        if on != self.numbered_faces:
            self.numbered_faces = on
            self.forget()

    def is_replaced(self, card: Card | None) -> bool:
        """Whether a player's own picture shows for this card. Quick enough for every frame."""
        return self.replacements is not None and self.replacements.has(card_name(card))

    def forget(self) -> None:
        """Drop every picture, made or asked for."""
        self._loader.forget()
        self.latest.clear()

    def close(self) -> None:
        self._loader.close()

    # ---- Any picture, under a key that says all that it depends on

    def prepare(self, key: Hashable, make: Make, urgent: bool = False) -> bool:
        """Have the picture made in the background, unless it is there. True once it is.

        `make` runs on the loader's thread: see `loader` for what is safe there. It may call
        `decode`, `scaled` and `get`. Urgent pictures go ahead of all that are not. Asking again is
        cheap, and keeps the picture from being dropped for lack of use.
        """
        return self._loader.prepare(key, make, urgent)

    def has(self, key: Hashable) -> bool:
        """Whether the picture is there. Unlike `ready`, this does not count as a use of it."""
        return key in self.cache

    def ready(self, key: Hashable) -> Surface | None:
        """The picture if it is there. Never waits."""
        return self.cache.find(key)

    def get(self, key: Hashable, make: Make) -> Surface:
        """The picture, made now or waited for if it must be. Others share it: never draw on it."""
        return self._loader.get(key, make)

    def abandon(self, key: Hashable) -> None:
        """Take back a `prepare`, unless the work has begun."""
        self._loader.abandon(key)

    def collect(self, wait: bool = False) -> None:
        """Raise what went wrong in the background; with `wait`, finish all work there first."""
        self._loader.collect(wait)

    # ---- Files

    def decode(self, name: str) -> Surface:
        """A file at its own size, with alpha, for the caller to keep. Slow; for any thread."""
        image = self._load(name)
        give_way()
        return image.convert_alpha()

    def scaled(self, name: str, width: int) -> Surface:
        """Like `decode`, but at this width."""
        image = self._load(name)
        if image.get_bitsize() < 32:
            image = image.convert_alpha()
        height = round(width * image.height / image.width)
        image = pygame.transform.smoothscale(image, (max(1, width), max(1, height)))
        give_way()
        return image.convert_alpha()  # last, when there are usually fewer pixels to convert

    def picture(self, name: str, width: int) -> Surface:
        return self.get((name, width), lambda: self.scaled(name, width))

    def prefetch(self, name: str, width: int, urgent: bool = False) -> bool:
        """Start loading in the background, so that no frame waits. True once it is there."""
        return self.prepare((name, width), lambda: self.scaled(name, width), urgent)

    def has_backdrop(self, scenery: Scenery, size: tuple[int, int]) -> bool:
        return self._backdrop is not None and self._backdrop[0] == (scenery, size)

    def backdrop(self, scenery: Scenery, size: tuple[int, int]) -> Surface:
        """Scenery that covers a window. It is large, so only the latest is kept."""
        if self._backdrop is None or self._backdrop[0] != (scenery, size):
            self._backdrop = None  # free it before making the next
            coming, self._coming = self._coming.get((scenery, size)), {}
            whole = coming.result() if coming else self._scenery(scenery, size)
            self._backdrop = (scenery, size), whole
        return self._backdrop[1]

    def start_backdrop(self, scenery: Scenery, size: tuple[int, int]) -> None:
        """Begin making the next backdrop in the background."""
        if not self.has_backdrop(scenery, size) and (scenery, size) not in self._coming:
            self._coming = {
                (scenery, size): self._loader.start(lambda: self._scenery(scenery, size))
            }

    def _scenery(self, scenery: Scenery, size: tuple[int, int]) -> Surface:
        whole = self._covering(scenery[0], size)
        if scenery[-1] != scenery[0]:
            _blend_right_half(whole, self._covering(scenery[-1], size))
        return whole

    def _load(self, name: str, large: bool = False) -> Surface:
        own = self.replacements.load(name) if self.replacements else None
        if self.numbered_faces and _LETTERED.fullmatch(name):
            numbered = f"{name}-numbered"
            name = numbered if _file(numbered, large).is_file() else name
        return own or pygame.image.load(_file(name, large))

    def _covering(self, scene: str, size: tuple[int, int]) -> Surface:
        large = size[0] > STANDARD_SCENE[0] or size[1] > STANDARD_SCENE[1]
        fill = extend if scene == MAP[0] else cover  # the map's roads must stay under its markers
        return fill(self._load(f"scenes/{scene}", large).convert(), size)


def _file(name: str, large: bool) -> Path:
    if large:
        return asset(f"{name}-large.webp")
    return asset(f"{name}.jpg" if name.startswith(_JPEG_SCENES) else f"{name}.webp")


def cover(image: Surface, size: tuple[int, int]) -> Surface:
    """The middle of the image, scaled to fill the size without stretching."""
    if image.size == size:
        return image
    zoom = max(size[0] / image.width, size[1] / image.height)
    part = pygame.Rect(0, 0, math.ceil(size[0] / zoom), math.ceil(size[1] / zoom))
    part.center = image.get_rect().center
    return pygame.transform.smoothscale(image.subsurface(part.clip(image.get_rect())), size)


def extend(image: Surface, size: tuple[int, int]) -> Surface:
    """The whole image, placed as the stage is, with its edges drawn out to fill the size."""
    if image.size == size:
        return image
    zoom = min(size[0] / image.width, size[1] / image.height)
    inner = pygame.transform.smoothscale(image, [round(side * zoom) for side in image.size])
    width, height = inner.size
    left, top = (size[0] - width) // 2, (size[1] - height) // 2
    whole = Surface(size, 0, image)
    whole.blit(inner, (left, top))
    for edge, margin in (
        ((0, 0, width, 1), (0, 0, width, top)),
        ((0, height - 1, width, 1), (0, top + height, width, size[1] - top - height)),
        ((0, 0, 1, height), (0, 0, left, height)),
        ((width - 1, 0, 1, height), (left + width, 0, size[0] - left - width, height)),
    ):
        whole.blit(pygame.transform.scale(inner.subsurface(edge), margin[2:]), margin)
    return whole


def _blend_right_half(left: Surface, right: Surface) -> None:
    width, height = left.size
    start, end = round(width * (1 - SEAM) / 2), round(width * (1 + SEAM) / 2)
    left.blit(right, (end, 0), (end, 0, width - end, height))
    strip = 4
    for x in range(start, end, strip):
        right.set_alpha(round(255 * (x - start) / (end - start)))
        left.blit(right, (x, 0), (x, 0, min(strip, end - x), height))
