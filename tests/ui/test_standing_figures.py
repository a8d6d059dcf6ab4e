"""Figures drawn without their cards."""

import pygame
import pytest

from pokewar.ui.kit.figures import Mood, anatomy, draw_figure, in_mood, prepare_figure
from tools import strips

FEET, SIZE = (800, 700), (600, 500)


@pytest.fixture
def canvas():
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    canvas = strips.open_canvas(400)
    yield canvas
    canvas.art.close()


def shown(canvas, facing=1, mood=Mood.CALM):
    with canvas.frame():
        draw_figure(canvas, "8D", FEET, SIZE, facing, mood)
    return canvas.surface.copy()


def body(picture):
    mask = pygame.mask.from_threshold(picture, picture.get_at((0, 0)), (12, 12, 12, 255))
    mask.invert()
    return mask


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def test_a_figure_fills_its_box_stands_on_its_feet_and_turns(canvas):
    facings = {}
    for facing in (1, -1):
        assert not prepare_figure(canvas, "8D", SIZE, facing, ())
        canvas.art.collect(wait=True)
        assert prepare_figure(canvas, "8D", SIZE, facing, ())
        mask = facings[facing] = body(shown(canvas, facing))
        first, *rest = mask.get_bounding_rects()
        place = first.unionall(rest)
        assert (*place.midbottom, place.height) == pytest.approx((200, 175, 125), abs=2)
    assert facings[1].centroid()[0] - 200 == pytest.approx(200 - facings[-1].centroid()[0], abs=2)
    assert facings[1].overlap_area(facings[-1], (0, 0)) < 0.8 * facings[1].count()


def test_a_mood_that_is_not_ready_shows_as_calm(canvas, monkeypatch):
    prepare_figure(canvas, "8D", SIZE, 1, ())
    canvas.art.collect(wait=True)
    calm = pixels(shown(canvas))
    with monkeypatch.context() as patch:
        patch.setattr(canvas.art, "prepare", lambda *_: False)
        assert pixels(shown(canvas, mood=Mood.HURT)) == calm
    prepare_figure(canvas, "8D", SIZE, 1, [Mood.HURT])
    canvas.art.collect(wait=True)
    assert pixels(shown(canvas, mood=Mood.HURT)) != calm


def test_a_moods_patch_replaces_its_rectangle_alpha_and_all(canvas):
    art = canvas.art
    hurt = in_mood(art, "9H", art.decode("sprites/9H"), Mood.HURT)
    patch = hurt.subsurface(anatomy("9H").patches[Mood.HURT])
    assert pixels(patch) == pixels(art.decode("moods/9H-hurt"))
