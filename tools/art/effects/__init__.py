"""The pictures that fights are made of: each type's impact, and each family's attack.

A module's `PICTURES` gives each name a drawing and a width in pixels. Whatever is drawn within
`REACH` of the origin is cropped to its edges and saved as assets/effects/<name>.webp.
"""

from __future__ import annotations

from collections.abc import Iterable

from tools.art.effects import electric, fire, grass, plain, water
from tools.art.render import ASSETS, render

PICTURES = fire.PICTURES | grass.PICTURES | electric.PICTURES | water.PICTURES | plain.PICTURES
REACH, TRIAL_STEP = 600, 4
FAINT = 8  # alpha below this is cropped away
QUALITY, ALPHA_QUALITY = 70, 74


def _edges(svg: str) -> tuple[int, int, int, int]:
    """Left, top, width and height, found from a small trial picture."""
    trial = render(svg, (-REACH, -REACH, 2 * REACH, 2 * REACH), 1 / TRIAL_STEP)
    box = trial.getchannel("A").point(lambda a: 255 * (a >= FAINT)).getbbox()
    left, top, right, bottom = (side * TRIAL_STEP - REACH for side in box)
    return left, top, right - left, bottom - top


def draw_effects(names: Iterable[str] = PICTURES) -> None:
    folder = ASSETS / "effects"
    folder.mkdir(exist_ok=True)
    for name in names:
        draw, width = PICTURES[name]
        svg = draw()
        view = _edges(svg)
        image = render(svg, view, width / view[2])
        image.save(folder / f"{name}.webp", quality=QUALITY, alpha_quality=ALPHA_QUALITY)
