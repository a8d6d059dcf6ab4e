"""The pictures that fights are made of: each type's impact, and each family's attack.

A module's `PICTURES` gives each name a drawing and a width in pixels. Whatever is drawn within
`REACH` of the origin is cropped to its edges and saved as assets/effects/<name>.webp.
"""

from __future__ import annotations

from collections.abc import Iterable

from PIL import Image

from tools.art.effects import electric, fire, grass, plain, water
from tools.art.render import ASSETS, render

PICTURES = fire.PICTURES | grass.PICTURES | electric.PICTURES | water.PICTURES | plain.PICTURES
REACH = 600
FAINT = 8  # alpha below this is cropped away
QUALITY, ALPHA_QUALITY = 74, 60


def draw_effects(names: Iterable[str] = PICTURES) -> None:
    folder = ASSETS / "effects"
    folder.mkdir(exist_ok=True)
    for name in names:
        draw, width = PICTURES[name]
        image = render(draw(), (-REACH, -REACH, 2 * REACH, 2 * REACH), 1.3)
        image = image.crop(image.getchannel("A").point(lambda a: 255 * (a >= FAINT)).getbbox())
        size = (width, round(width * image.height / image.width))
        image = image.resize(size, Image.Resampling.LANCZOS)
        image.save(folder / f"{name}.webp", quality=QUALITY, alpha_quality=ALPHA_QUALITY)
