"""A figure alone: its sprite, a patch of it for each mood, and its entry in figures.json."""

from __future__ import annotations

import json

import numpy as np
from PIL import Image

from tools.art.design import Design, H, Player, W
from tools.art.kit import Figure, Mood, box, feeling, without_scenery
from tools.art.render import ASSETS, render, save

Box = tuple[int, int, int, int]  # left, top, right, bottom

SIZE, LARGEST_FIGURE, QUALITY = 900, 880, 80
VIEW = (-100, -50, W + 200, H + 50)  # a figure may reach beyond its card
ZOOM = 1.5
SKETCH_STEP = 4  # card units to a pixel of the quick picture that finds where a mood differs
PATCH_MARGIN = 6
BLOCK = 16  # WebP compresses in squares this size: a patch on that grid loses the same detail
MOODS = (Mood.BLINK, Mood.HURT, Mood.JOY)


def _changed(first: Image.Image, second: Image.Image) -> np.ndarray:
    """True for each pixel that looks different."""
    a, b = (np.asarray(image.convert("RGBa"), dtype=np.int16) for image in (first, second))
    return np.abs(a - b).max(axis=2) > 4


def _bounds(mask: np.ndarray, margin: int = 0, grid: int = 1) -> Box:
    rows, columns = np.nonzero(mask)
    left, top = (max(0, int(v.min()) - margin) // grid * grid for v in (columns, rows))
    right, bottom = (-(-(int(v.max()) + 1 + margin) // grid) * grid for v in (columns, rows))
    return left, top, min(right, mask.shape[1]), min(bottom, mask.shape[0])


def _rect(edges: Box) -> list[int]:
    left, top, right, bottom = edges
    return [left, top, right - left, bottom - top]


def _posed(design: Design | Player, mood: Mood) -> Figure:
    with feeling(mood), without_scenery():
        return design.figure()


def _sketch(svg: str) -> Image.Image:
    x, y, *size = VIEW
    wide, tall = (length // SKETCH_STEP * SKETCH_STEP for length in size)
    return render(svg, (x, y, wide, tall), 1 / SKETCH_STEP)


def _redrawn(calm: Image.Image, figure: Figure, where: np.ndarray) -> Image.Image:
    """The calm picture with only the place that differs rendered again, which is far quicker."""
    x, y, wide, tall = (v * SKETCH_STEP for v in _rect(_bounds(where, margin=4)))
    picture = calm.copy()
    left, top = VIEW[0] + x, VIEW[1] + y
    svg = figure.svg(within=box(left, top, left + wide, top + tall))
    part = render(svg, (left, top, wide, tall), ZOOM)
    picture.paste(part, (round(x * ZOOM), round(y * ZOOM)))
    return picture


def _centred(picture: Image.Image, crop: Box) -> Image.Image:
    figure = picture.crop(crop)
    figure.thumbnail((LARGEST_FIGURE, LARGEST_FIGURE), Image.Resampling.LANCZOS)
    square = Image.new("RGBA", (SIZE, SIZE))
    square.paste(figure, ((SIZE - figure.width) // 2, (SIZE - figure.height) // 2))
    return square


def _record(code: str, entry: dict[str, object]) -> None:
    path = ASSETS / "figures.json"
    entries = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    entries[code] = entry
    rows = (f" {json.dumps(name)}: {json.dumps(entries[name])}" for name in sorted(entries))
    path.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


def draw_sprite(design: Design | Player) -> None:
    svg = _posed(design, Mood.CALM).svg()
    large, sketch = render(svg, VIEW, ZOOM), _sketch(svg)
    crop = _bounds(np.asarray(large.getchannel("A")) > 3)
    calm = _centred(large, crop)
    save(calm, f"sprites/{design.code}", QUALITY)

    patches, face = {}, np.zeros((SIZE, SIZE), dtype=bool)
    for mood in MOODS:
        figure = _posed(design, mood)
        where = _changed(sketch, _sketch(figure.svg()))
        if not where.any():
            raise SystemExit(f"{design.code} has no {mood.value} face: see Moods in docs/art.md")
        sprite = _centred(_redrawn(large, figure, where), crop)
        changed = _changed(calm, sprite)
        patch = _bounds(changed, PATCH_MARGIN, BLOCK)
        save(sprite.crop(patch), f"moods/{design.code}-{mood.value}", QUALITY)
        patches[mood.value] = _rect(patch)
        face |= changed

    rows, columns = np.nonzero(face)
    entry = {
        "family": design.family,
        "faces": design.faces,
        "box": _rect(_bounds(np.asarray(calm.getchannel("A")) > 240)),  # the body, not its glow
        "head": [round(columns.mean()), round(rows.mean())],
        "moods": patches,
    }
    _record(design.code, entry)
