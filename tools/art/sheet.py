"""Lays finished pictures side by side, to judge them by."""

from __future__ import annotations

import json

from PIL import Image

from tools.art.kit import INK, NIGHT, PAPER, mix
from tools.art.render import ASSETS, small

HAND_HEIGHT = 112  # a hand card in a 960x540 window
GAP = 10
FACE_REACH, FACE_SIZE = 210, 140  # a face is shown at a third of its size in the sprite


def outline(code: str, size: int) -> Image.Image:
    """The solid part of a sprite, in one colour."""
    alpha = Image.open(ASSETS / "sprites" / f"{code}.webp").getchannel("A")
    shadow = Image.new("RGBA", alpha.size, INK)
    shadow.putalpha(alpha.point(lambda a: 255 * (a > 240)))
    return small(shadow, size)


def _grid(images: list[Image.Image], width: int, colour: str) -> Image.Image:
    wide, tall = images[0].width + GAP, images[0].height + GAP
    across = (width - GAP) // wide
    page = Image.new("RGBA", (width, -(-len(images) // across) * tall + GAP), colour)
    for i, image in enumerate(images):
        page.alpha_composite(image, (GAP + i % across * wide, GAP + i // across * tall))
    return page


def sheet(codes: list[str]) -> Image.Image:
    """Cards: large, at the smallest hand size, and as outlines."""
    cards = [Image.open(ASSETS / "cards" / f"{code}.webp").convert("RGBA") for code in codes]
    tall, across = (700, 3) if len(codes) <= 6 else (420, 6) if len(codes) <= 18 else (280, 13)
    large = [small(card, tall) for card in cards]
    width = across * (large[0].width + GAP) + GAP
    bands = (
        _grid(large, width, NIGHT),
        _grid([small(card, HAND_HEIGHT) for card in cards], width, NIGHT),
        _grid([outline(code, 140) for code in codes], width, PAPER),
    )
    page, top = Image.new("RGB", (width, sum(band.height for band in bands))), 0
    for band in bands:
        page.paste(band, (0, top))
        top += band.height
    return page


def mood_sheet(codes: list[str]) -> Image.Image:
    """Each face, calm and then with each mood's patch put in as the game does it."""
    figures = json.loads((ASSETS / "figures.json").read_text(encoding="utf-8"))
    faces = []
    for code in codes:
        calm = Image.open(ASSETS / "sprites" / f"{code}.webp").convert("RGBA")
        poses = [calm]
        for mood, (left, top, _, _) in figures[code]["moods"].items():
            poses.append(calm.copy())
            poses[-1].paste(Image.open(ASSETS / "moods" / f"{code}-{mood}.webp"), (left, top))
        x, y = figures[code]["head"]
        around = (x - FACE_REACH, y - FACE_REACH, x + FACE_REACH, y + FACE_REACH)
        faces += [small(pose.crop(around), FACE_SIZE) for pose in poses]
    return _grid(faces, 12 * (FACE_SIZE + GAP) + GAP, mix(NIGHT, PAPER, 0.2))
