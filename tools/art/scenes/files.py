"""Writes every picture that does not belong to one card."""

from __future__ import annotations

import json

from PIL import Image

from tools.art import icons
from tools.art.back import back
from tools.art.cocoons import draw_cocoons
from tools.art.effects import draw_effects
from tools.art.elements import ELEMENTS
from tools.art.figures.stands import STANDS, stand
from tools.art.perks import draw_perks
from tools.art.render import ASSETS, render, save
from tools.art.scenes.arenas import electric, fire, grass, plain, water
from tools.art.scenes.arenas.ring import arena
from tools.art.scenes.canvas import WIDTH, Canvas
from tools.art.scenes.island.picture import island
from tools.art.scenes.island.plan import places
from tools.art.scenes.logo import logo
from tools.art.scenes.title import title
from tools.art.talents import draw_talents
from tools.art.trophies import draw_trophies

ARENAS = {"fire": fire, "grass": grass, "electric": electric, "water": water, "plain": plain}
SCENE_WIDTH, LARGE_TITLE_WIDTH, LARGE_ARENA_WIDTH = 1920, 3840, 3200
LOGO_WIDTH, SMALL_LOGO_WIDTH = 1500, 750
SCENE_QUALITY = 92  # any lower and the dark gradients break into bands


def _narrowed(image: Image.Image, width: int) -> Image.Image:
    height = round(image.height * width / image.width)
    return image.resize((width, height), Image.Resampling.LANCZOS)


def _save_scene(scene: Canvas, name: str, large_width: int) -> None:
    large = scene.render(large_width / WIDTH).convert("RGB")
    save(large, f"scenes/{name}-large", SCENE_QUALITY)
    # JPEG decodes five times as fast as WebP, which start-up and every change of screen feel.
    usual = _narrowed(large, SCENE_WIDTH)
    usual.save(ASSETS / f"scenes/{name}.jpg", quality=SCENE_QUALITY, subsampling=0, optimize=True)


def draw_back() -> None:
    save(render(back()), "cards/back")


def draw_icons() -> None:
    for element in ELEMENTS.values():
        save(icons.type_icon(element), f"icons/{element.name}", 95)
    for name in icons.GLYPHS:
        save(icons.glyph(name), f"glyphs/{name}")
    icons.app_icon().save(ASSETS / "icons" / "app.png", optimize=True)


def draw_stands() -> None:
    for name in STANDS:
        save(stand(name), f"stands/{name}", 92)


def draw_logo() -> None:
    picture = logo().render(2)
    picture = picture.crop(picture.getchannel("A").getbbox())
    save(_narrowed(picture, LOGO_WIDTH), "scenes/logo", 92)
    save(_narrowed(picture, SMALL_LOGO_WIDTH), "scenes/logo-small", 92)


def draw_title() -> None:
    _save_scene(title(), "title", LARGE_TITLE_WIDTH)


def draw_arenas() -> None:
    for name, place in ARENAS.items():
        _save_scene(arena(place.LOOK), f"arena-{name}", LARGE_ARENA_WIDTH)


def draw_map() -> None:
    _save_scene(island(), "map", LARGE_ARENA_WIDTH)
    fields = (f' "{name}": {json.dumps(value)}' for name, value in places().items())
    (ASSETS / "map.json").write_text("{\n" + ",\n".join(fields) + "\n}\n", encoding="utf-8")


PICTURES = {
    "back": draw_back,
    "icons": draw_icons,
    "talents": draw_talents,
    "perks": draw_perks,
    "trophies": draw_trophies,
    "stands": draw_stands,
    "effects": draw_effects,
    "cocoons": draw_cocoons,
    "logo": draw_logo,
    "title": draw_title,
    "arenas": draw_arenas,
    "map": draw_map,
}
