"""The committed pictures and their roster."""

import itertools
from pathlib import Path

import pygame
import pytest

from pokewar.cards import ALL_CARDS
from pokewar.text.profiles import profile
from pokewar.text.roster import ROSTER

ASSETS = Path(__file__).resolve().parents[1] / "assets"
CODES = [rank + suit for suit in "HDSC" for rank in "23456789TJQKA"] + ["RJ", "BJ"]
CARD_SIZE, SPRITE_SIZE = (750, 1050), (900, 900)
MOST_BYTES = 35_000_000

SOLID = 240  # alpha above this is body; below it is glow
GRID = 96  # outlines are compared on a square of this many pixels
MOST_OVERLAP = 0.78  # two beasts in one pose score 0.8 or more


def card_size(name):
    """From the WebP header, because decoding every card would double this file's time."""
    data = (ASSETS / "cards" / f"{name}.webp").read_bytes()
    assert data[8:16] == b"WEBPVP8X", f"{name} is not a WebP with transparent corners"
    assert int.from_bytes(data[4:8], "little") == len(data) - 8, f"{name} is cut short"
    return tuple(int.from_bytes(data[at : at + 3], "little") + 1 for at in (24, 27))


def outline(sprite):
    """The solid part, fitted and centred on the grid: as drawn, and mirrored."""
    body = sprite.subsurface(sprite.get_bounding_rect(SOLID))
    square = pygame.Surface((GRID, GRID), pygame.SRCALPHA)
    place = body.get_rect().fit(square.get_rect())
    square.blit(pygame.transform.scale(body, place.size), place)
    mirrored = pygame.transform.flip(square, True, False)
    return [pygame.mask.from_surface(picture, SOLID) for picture in (square, mirrored)]


def overlap(first, second):
    """Shared area over joint area, facing whichever way fits better."""
    mask = first[0]
    shared = max(mask.overlap_area(other, (0, 0)) for other in second)
    return shared / (mask.count() + second[0].count() - shared)


@pytest.fixture(scope="module")
def sprites():
    return {code: pygame.image.load(ASSETS / "sprites" / f"{code}.webp") for code in CODES}


@pytest.fixture(scope="module")
def roster():
    return {card.code: profile(card)._asdict() for card in ALL_CARDS}


def test_every_card_and_the_back_are_full_size():
    names = [*CODES, "back"]
    sizes = {name: card_size(name) for name in names}
    assert sizes == dict.fromkeys(names, CARD_SIZE)


def test_every_sprite_is_full_size(sprites):
    sizes = {code: sprite.get_size() for code, sprite in sprites.items()}
    assert sizes == dict.fromkeys(CODES, SPRITE_SIZE)


def test_every_sprite_is_a_figure_on_a_transparent_ground(sprites):
    for code, sprite in sprites.items():
        inside_the_border = sprite.get_rect().inflate(-2, -2)
        assert inside_the_border.contains(sprite.get_bounding_rect()), code
        solid = pygame.mask.from_surface(pygame.transform.scale(sprite, (GRID, GRID)), SOLID)
        assert 0.1 < solid.count() / GRID**2 < 0.7, code


def test_the_roster_has_words_for_exactly_the_54_cards(roster):
    assert sorted(ROSTER) == sorted(CODES)
    for code, words in roster.items():
        assert all(words[field].strip() for field in ("name", "caption", "line")), code


@pytest.mark.parametrize("field", ["name", "caption", "line"])
def test_no_two_cards_share_their_words(roster, field):
    words = [entry[field].casefold() for entry in roster.values()]
    assert {word for word in words if words.count(word) > 1} == set()


def test_no_two_outlines_nearly_coincide(sprites):
    outlines = {code: outline(sprite) for code, sprite in sprites.items()}
    scores = {
        (a, b): overlap(outlines[a], outlines[b]) for a, b in itertools.combinations(CODES, 2)
    }
    assert {pair: score for pair, score in scores.items() if score > MOST_OVERLAP} == {}


def test_a_shrunken_mirror_image_counts_as_the_same_outline(sprites):
    copy = pygame.transform.flip(pygame.transform.scale_by(sprites["7H"], 0.6), True, False)
    assert overlap(outline(sprites["7H"]), outline(copy)) > MOST_OVERLAP


def test_assets_stay_under_35_mb():
    assert sum(path.stat().st_size for path in ASSETS.rglob("*") if path.is_file()) < MOST_BYTES
