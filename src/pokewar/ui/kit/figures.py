"""Creatures and people without their cards: at any size, facing either way, in any mood."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cache, partial
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from pokewar.resources import asset
from pokewar.ui.kit.art import Art
from pokewar.ui.kit.loader import give_way
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import Point

SPRITE_SIDE = 900  # pixels
_FACINGS = {"left": -1, "front": 0, "right": 1}


class Mood(StrEnum):
    CALM = "calm"
    BLINK = "blink"
    HURT = "hurt"
    JOY = "joy"


class Anatomy(NamedTuple):
    """Where things are in a figure's sprite, in its pixels."""

    family: str
    faces: int  # +1 right, -1 left, 0 the viewer
    box: Rect  # the solid body; glows reach beyond it
    head: Point
    patches: Mapping[Mood, Rect]  # the part that each mood but CALM redraws

    def zoom_to_fit(self, size: Point) -> float:
        return min(size[0] / self.box.width, size[1] / self.box.height)

    def is_mirrored(self, facing: int) -> bool:
        return self.faces == -facing


@cache
def _anatomies() -> dict[str, Anatomy]:
    entries = json.loads(asset("figures.json").read_text(encoding="utf-8"))
    return {
        code: Anatomy(
            entry["family"],
            _FACINGS[entry["faces"]],
            Rect(entry["box"]),
            (entry["head"][0], entry["head"][1]),
            {Mood(mood): Rect(place) for mood, place in entry["moods"].items()},
        )
        for code, entry in entries.items()
    }


def anatomy(code: str) -> Anatomy:
    """`code` is a card's, or the name of another file in assets/sprites."""
    return _anatomies()[code]


def in_mood(art: Art, code: str, sprite: Surface, mood: Mood) -> Surface:
    """A copy of the full-size sprite with that face. Slow; for the loader's thread."""
    give_way()
    sprite = sprite.copy()
    if place := anatomy(code).patches.get(mood):
        patch = art.decode(f"moods/{code}-{mood}")
        sprite.fill((0, 0, 0, 0), place)
        sprite.blit(patch, place, special_flags=pygame.BLEND_RGBA_ADD)  # copies alpha too
    return sprite


def prepare_figure(
    canvas: Canvas, code: str, size: Point, facing: int, moods: Iterable[Mood] = (Mood.CALM,)
) -> bool:
    """Have the figure made in the background, calm and in these moods. True once it is."""
    keys = [_key(canvas, code, size, facing, mood) for mood in (Mood.CALM, *moods)]
    ready = [canvas.art.prepare(key, partial(_make, canvas.art, key)) for key in keys]
    return all(ready)


def draw_figure(
    canvas: Canvas,
    code: str,
    feet: Point,
    size: Point,
    facing: int,
    mood: Mood = Mood.CALM,
    alpha: float = 1,
) -> None:
    """Fit the figure to `size`, with the middle of its lowest edge at `feet`.

    `facing` is +1 for right and -1 for left. This never waits: until the mood's picture is ready
    it draws the calm one, and until that is ready, nothing.
    """
    prepare_figure(canvas, code, size, facing, (mood,))
    keys = [_key(canvas, code, size, facing, each) for each in (mood, Mood.CALM)]
    if image := canvas.art.ready(keys[0]) or canvas.art.ready(keys[1]):
        body = anatomy(code)
        zoom, turn = body.zoom_to_fit(size), -1 if body.is_mirrored(facing) else 1
        x = feet[0] + (SPRITE_SIDE / 2 - body.box.centerx) * zoom * turn
        y = feet[1] + (SPRITE_SIDE / 2 - body.box.bottom) * zoom
        canvas.blit(image, (x, y), alpha)


class _Key(NamedTuple):
    code: str
    side: int  # of the whole sprite, in pixels
    mirrored: bool
    mood: Mood


def _key(canvas: Canvas, code: str, size: Point, facing: int, mood: Mood) -> _Key:
    body = anatomy(code)
    side = canvas.px(SPRITE_SIDE * body.zoom_to_fit(size))
    return _Key(code, side, body.is_mirrored(facing), mood)


def _make(art: Art, key: _Key) -> Surface:
    sprite = in_mood(art, key.code, art.decode(f"sprites/{key.code}"), key.mood)
    image = pygame.transform.smoothscale(sprite, (key.side, key.side))
    return pygame.transform.flip(image, True, False) if key.mirrored else image
