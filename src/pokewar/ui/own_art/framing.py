"""Makes a card or a title background out of any picture.

This runs on the loading thread as well, so it uses no font and no cache that the window shares.
"""

from __future__ import annotations

import math
from pathlib import Path

import pygame
from pygame import Rect, Surface

from pokewar.cards import Card
from pokewar.resources import asset
from pokewar.ui.kit import theme
from pokewar.ui.kit.art import STANDARD_SCENE, card_name, cover
from pokewar.ui.kit.paint.shapes import CLEAR_WHITE, OVERSAMPLE, blank, wash

# Our cards' own measures, as tools/art/face.py draws them.
CARD, CORNER, OUTLINE = (750, 1050), 46, 7
TAB, TAB_CORNER = Rect(2, 0, 207, 395), 103

LARGE_SCENE = (2560, 1440)
BORDER, INNER_LINE = 24, 5
LEAST_KEPT = 0.78  # a picture that would lose more than the rest to cropping is shown whole
WHOLE_AT = 0.57  # how far down a wide picture's middle lies, to keep most of it clear of the tab
PIXEL_ART = 128  # a picture with no side longer than this is enlarged with hard edges
BLURRED, BLURRED_SHADE = (20, 28), (150, 140, 165)


def card_picture(image: Surface, card: Card | None) -> Surface:
    """The picture in a card's shape, with nothing transparent left."""
    tones = theme.TYPE_TONES[card.element if card else None]
    ground = wash(CARD, (tones.light, tones.mid, tones.dark))
    image = _enlarged(image)
    shape = image.height / image.width / theme.CARD_RATIO
    if card is None or min(shape, 1 / shape) >= LEAST_KEPT:
        return _over(ground, cover(image.premul_alpha(), CARD))
    image = image.premul_alpha()
    if image.get_at((0, 0)).a == 255:  # a cut-out looks best on the plain ground
        blurred = pygame.transform.box_blur(cover(image, BLURRED), 2)
        blurred.fill(BLURRED_SHADE, special_flags=pygame.BLEND_RGB_MULT)
        _over(ground, pygame.transform.smoothscale(blurred, CARD))
    inside = ground.get_rect().inflate(-2 * BORDER, -2 * BORDER)
    place = image.get_rect().fit(inside)
    place.centery = round(CARD[1] * WHOLE_AT)
    return _over(ground, pygame.transform.smoothscale(image, place.size), place.clamp(inside))


def title_picture(image: Surface) -> Surface:
    large = image.width > STANDARD_SCENE[0] and image.height > STANDARD_SCENE[1]
    size = LARGE_SCENE if large else STANDARD_SCENE
    return _over(wash(size, theme.NIGHT), cover(_enlarged(image).premul_alpha(), size))


def _enlarged(image: Surface) -> Surface:
    if max(image.size) > PIXEL_ART:
        return image
    return pygame.transform.scale_by(image, math.ceil(CARD[1] / max(image.size)))


def _over(ground: Surface, image: Surface, place: Rect | None = None) -> Surface:
    # Premultiplied, or the colours hidden in clear pixels would bleed into the edges.
    ground.blit(image, place or (0, 0), special_flags=pygame.BLEND_PREMULTIPLIED)
    return ground


def framed(picture: Surface, card: Card | None, numbered: bool = False) -> Surface:
    """The finished card: border, rounded corners and, on a face, the rank tab."""
    face = picture.convert_alpha()
    if card:
        tones = theme.TYPE_TONES[card.element]
        _rim(face, wash(CARD, theme.INK), BORDER + INNER_LINE)
        _rim(face, wash(CARD, (tones.light, tones.mid, tones.dark)), BORDER)
    else:
        _rim(face, wash(CARD, theme.PAPER), BORDER)
    _rim(face, wash(CARD, theme.INK), OUTLINE)
    if card:
        # The tab is cut from our own card, so rank and type read exactly as they do there.
        tab = pygame.image.load(_our_face(card, numbered)).subsurface(TAB).convert_alpha()
        _round_off(tab, TAB_CORNER, rows=(1,))
        face.blit(tab, TAB)
    _round_off(face, CORNER)
    return face


def _our_face(card: Card, numbered: bool) -> Path:
    """Only the cards whose rank is a letter have a second face with a number."""
    with_number = asset(f"{card_name(card)}-numbered.webp")
    return with_number if numbered and with_number.is_file() else asset(f"{card_name(card)}.webp")


def _rim(face: Surface, paint: Surface, width: int) -> None:
    """Paint all that lies within `width` of the card's edge."""
    hole = paint.subsurface(paint.get_rect().inflate(-2 * width, -2 * width))
    radius = max(CORNER - width, CORNER // 2)
    _round_off(hole, radius, inverted=True)
    hole.fill(CLEAR_WHITE, hole.get_rect().inflate(0, -2 * radius))
    hole.fill(CLEAR_WHITE, hole.get_rect().inflate(-2 * radius, 0))
    face.blit(paint, (0, 0))


def _round_off(
    image: Surface, radius: int, rows: tuple[int, ...] = (0, 1), inverted: bool = False
) -> None:
    """Clear the corners outside a curve, or if inverted, inside it."""
    outside, inside = ("white", CLEAR_WHITE) if inverted else (CLEAR_WHITE, "white")
    large = blank((2 * radius * OVERSAMPLE,) * 2)
    large.fill(outside)
    pygame.draw.circle(large, inside, large.get_rect().center, radius * OVERSAMPLE)
    disc = pygame.transform.smoothscale(large, (2 * radius, 2 * radius))
    for low in rows:
        for right in (0, 1):
            corner = (right * (image.width - radius), low * (image.height - radius))
            quarter = Rect(right * radius, low * radius, radius, radius)
            image.blit(disc, corner, quarter, pygame.BLEND_RGBA_MULT)
