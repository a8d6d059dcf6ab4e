"""Turns SVG into pictures, and saves them."""

from __future__ import annotations

import io
from pathlib import Path

import resvg_py
from PIL import Image

from tools.art.design import H, W

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def render(
    svg: str, view: tuple[int, int, int, int] = (0, 0, W, H), zoom: float = 1
) -> Image.Image:
    size = f'width="{round(view[2] * zoom)}" height="{round(view[3] * zoom)}"'
    window = " ".join(map(str, view))
    page = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{window}">{svg}</svg>'
    fonts = sorted(str(path) for path in (ASSETS / "fonts").glob("*.ttf"))
    data = resvg_py.svg_to_bytes(svg_string=page, font_files=fonts, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(data))).convert("RGBA")


def small(image: Image.Image, tall: int) -> Image.Image:
    return image.resize((round(tall * image.width / image.height), tall), Image.Resampling.LANCZOS)


def save(image: Image.Image, name: str, quality: int = 86) -> None:
    """Write assets/<name>.webp."""
    path = ASSETS / f"{name}.webp"
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, quality=quality, method=4)
