"""Makes one fight's pictures ahead of time, and keeps them for as long as the fight lasts.

They stay out of the shared cache, where so many large pictures would push out the hand's cards.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from pokewar.ui.kit.art import Art
from pokewar.ui.kit.figures import Mood, anatomy, in_mood
from pokewar.ui.kit.loader import give_way
from pokewar.ui.kit.paint import shapes
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import Point

FAINT, SOLID = 10, 250  # alphas: margins fainter than the first are cropped away
GHOST_DETAIL = 0.5  # a wholly white figure shows only briefly, and small
MOUNT_WIDTH, MOUNT_OVERLAP = 1.32, 0.62  # shares of the rider's width, and of the mount's height


class Model(NamedTuple):
    """A file in assets/, at the size and the way round that it is shown."""

    name: str
    width: float  # of the whole file
    height: float | None = None  # None keeps its shape
    pivot: Point = (0.5, 0.5)  # what it is placed by and turns about, as shares of the file
    mirrored: bool = False
    mount: str | None = None  # a picture to hide the cut edge of a waist-up figure


class Look(NamedTuple):
    """One picture of a model."""

    model: Model
    mood: Mood = Mood.CALM  # BLINK is the eyes alone, to be laid over CALM
    angle: int = 0  # degrees clockwise
    white: bool = False


class _Made(NamedTuple):
    image: Surface
    offset: Vector2  # from the pivot to the image's middle, in stage units
    zoom: float  # that brings it to full size


Batch = tuple[Look, ...]  # looks of one model, which share a decoding of its file


def batched(looks: Iterable[Look]) -> list[Batch]:
    by_model: dict[Model, list[Look]] = {}
    for look in dict.fromkeys(looks):
        by_model.setdefault(look.model, []).append(look)
    return [tuple(group) for group in by_model.values()]


class Pictures:
    def __init__(self) -> None:
        self._made: dict[Look, _Made] = {}
        self._scale = 0.0
        self._owner = object()  # keeps this fight's orders apart from another's
        self._done: set[Batch] = set()
        self._art: Art | None = None

    @property
    def pixels(self) -> int:
        return sum(made.image.width * made.image.height for made in list(self._made.values()))

    def prepare(self, canvas: Canvas, batches: Iterable[Batch], urgent: bool) -> bool:
        """Order whichever are missing. True once all are here."""
        if canvas.scale != self._scale:
            self._made, self._done, self._scale = {}, set(), canvas.scale
        art = self._art = canvas.art
        ready = True
        for batch in batches:
            if batch not in self._done:
                key = self._owner, canvas.scale, batch
                make = partial(_make_batch, art, batch, canvas.scale, self._made)
                if art.get(key, make) if canvas.patient else art.prepare(key, make, urgent):
                    art.cache.drop(key)
                    self._done.add(batch)
                else:
                    ready = False
        return ready

    def cancel(self, batches: Iterable[Batch]) -> None:
        """Take back the orders for pictures whose moment has passed."""
        for batch in batches:
            if self._art and batch not in self._done:
                self._art.abandon((self._owner, self._scale, batch))

    def draw(self, canvas: Canvas, look: Look, at: Point, zoom: Point, alpha: float) -> bool:
        """Put the look's pivot at a point. False if the picture is not ready."""
        made = self._made.get(look)
        if made:
            middle = at[0] + made.offset.x * zoom[0], at[1] + made.offset.y * zoom[1]
            canvas.blit(made.image, middle, alpha, (zoom[0] * made.zoom, zoom[1] * made.zoom))
        return made is not None


def _make_batch(art: Art, batch: Batch, scale: float, made: dict[Look, _Made]) -> Surface:
    """Runs on the loader's thread. The pictures go into `made`; the result is only a receipt."""
    model = batch[0].model
    source = art.decode(model.name)
    height = model.height or model.width * source.height / source.width
    zoom = Vector2(model.width / source.width, height / source.height) * scale
    upright: dict[Mood, tuple[Surface, Vector2]] = {}
    for look in batch:
        if look.mood not in upright:
            upright[look.mood] = _upright(art, model, source, look.mood, zoom)
        image, offset = upright[look.mood]
        detail = GHOST_DETAIL if look.white else 1
        if look.angle or detail != 1:
            image = pygame.transform.rotozoom(image, -look.angle, detail)
            offset = offset.rotate(look.angle) * detail
        image, offset = _cropped(image, offset)
        if look.white:
            image.fill("white", special_flags=pygame.BLEND_RGB_MAX)
        made[look] = _Made(image, offset / scale / detail, 1 / detail)
    return shapes.blank((1, 1))


def _upright(
    art: Art, model: Model, source: Surface, mood: Mood, zoom: Vector2
) -> tuple[Surface, Vector2]:
    """The picture at its size, and the pixels from its pivot to its middle."""
    pivot = Vector2(model.pivot).elementwise() * Vector2(source.size)
    code = model.name.partition("/")[2]
    image = source if mood is Mood.CALM else in_mood(art, code, source, mood)
    if mood is Mood.BLINK:
        eyes = anatomy(code).patches[mood]
        image, pivot = _solid_part(image.subsurface(eyes)), pivot - eyes.topleft
    elif model.mount:
        image, shift = _mounted(image, anatomy(code).box, art.decode(model.mount))
        pivot += shift
    offset = (Vector2(image.size) / 2 - pivot).elementwise() * zoom
    size = max(1, round(image.width * zoom.x)), max(1, round(image.height * zoom.y))
    image = pygame.transform.smoothscale(image, size)
    if model.mirrored:
        return pygame.transform.flip(image, True, False), Vector2(-offset.x, offset.y)
    return image, offset


def _solid_part(patch: Surface) -> Surface:
    """Without its glow, which would show twice as bright where it lay over the same glow."""
    patch = patch.copy()
    keep = pygame.mask.from_surface(patch, SOLID).to_surface(unsetcolor=shapes.CLEAR_WHITE)
    patch.blit(keep, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return patch


def _mounted(rider: Surface, body: pygame.Rect, mount: Surface) -> tuple[Surface, Vector2]:
    """The two as one picture, and where the rider's corner is in it."""
    mount = pygame.transform.smoothscale_by(mount, body.width * MOUNT_WIDTH / mount.width)
    seat = mount.get_rect(midtop=(body.centerx, body.bottom - mount.height * MOUNT_OVERLAP))
    whole = seat.union(rider.get_rect())
    image, shift = shapes.blank(whole.size), -Vector2(whole.topleft)
    give_way()
    image.blit(rider, shift)
    image.blit(mount, seat.move(shift))
    return image, shift


def _cropped(image: Surface, offset: Vector2) -> tuple[Surface, Vector2]:
    give_way()
    part = image.get_bounding_rect(FAINT)
    moved = Vector2(part.topleft) + (Vector2(part.size) - image.size) / 2
    return image.subsurface(part).copy(), offset + moved
