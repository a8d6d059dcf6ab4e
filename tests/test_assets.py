"""The committed pictures, their roster and figures.json."""

import itertools
import json
import math
from pathlib import Path

import pygame
import pytest

from pokewar.cards import ALL_CARDS
from pokewar.engine import ARENAS, BADGES, TALENTS
from pokewar.league.trophies import TROPHIES
from pokewar.text.perks import perk_icon
from pokewar.text.profiles import profile
from pokewar.text.roster import ROSTER
from pokewar.text.talents import talent_icon
from pokewar.ui.kit.art import MAP, Art
from pokewar.ui.kit.paint.canvas import Canvas

ASSETS = Path(__file__).resolve().parents[1] / "assets"
CODES = [rank + suit for suit in "HDSC" for rank in "23456789TJQKA"] + ["RJ", "BJ"]
PLAYERS = ["left-player", "right-player", "robot"]
CHALLENGERS = ["marlo", "tuva", "osei", "wren", "dario", "noor", "gus", "zuri"]
CAST = [*CHALLENGERS, "remy", "champion", "rookie", "rival"]
TRAINERS = ["AH", "AD", "AS", "AC"]
FIGURES = CODES + PLAYERS + CAST
MOODS = ["blink", "hurt", "joy"]
FAMILIES = {
    "rams": "2H 7H KH",
    "scorpions": "3H 8H JH",
    "cranes": "4H 9H QH",
    "badgers": "5H 6H TH",
    "snails": "2D 6D TD",
    "chameleons": "3D 7D QD",
    "pangolins": "4D 9D JD",
    "lions": "5D 8D KD",
    "cobras": "2S 6S TS",
    "roadrunners": "3S 7S JS",
    "giraffes": "4S 8S KS",
    "moths": "5S 9S QS",
    "puffins": "2C 6C TC",
    "axolotls": "3C 8C QC",
    "octopuses": "4C 7C JC",
    "narwhals": "5C 9C KC",
    "trainers": " ".join(TRAINERS),
    "thieves": "RJ BJ",
    "players": " ".join(PLAYERS),
    "cast": " ".join(CAST),
}
LETTERED = [code for code in CODES if code[0] in "JQKA"]
CARD_SIZE, SPRITE_SIZE = (750, 1050), (900, 900)
MOST_BYTES = 35_000_000

SOLID = 240  # alpha above this is body; below it is glow
GRID = 96  # outlines are compared on a square of this many pixels
MOST_OVERLAP = 0.78  # two beasts in one pose score 0.8 or more
CLEARLY = 60  # a colour this far from another, in any one channel, is not the compression's doing
NARROWEST_WAIST = 140  # pixels
FEWEST_CHANGED = 900  # pixels of a face: ten by ten when it is shown at a third of its size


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


def load(name):
    return pygame.image.load(ASSETS / f"{name}.webp")


def differences(first, second):
    """A mask of the pixels that clearly differ, once both pictures lie on the same grey."""
    shown = [pygame.Surface(first.get_size(), depth=32) for _ in range(2)]
    for ground, picture in zip(shown, (first, second), strict=True):
        ground.fill("grey50")
        ground.blit(picture)
    alike = pygame.mask.from_threshold(shown[0], "black", [CLEARLY] * 3, shown[1])
    alike.invert()
    return alike


def in_mood(sprite, patch, place):
    """The sprite with the patch in place of its own pixels, alpha and all."""
    changed = sprite.copy()
    changed.fill((0, 0, 0, 0), place)
    changed.blit(patch, place)
    return changed


@pytest.fixture(scope="module")
def sprites():
    return {code: load(f"sprites/{code}") for code in FIGURES}


@pytest.fixture(scope="module")
def patches():
    return {(code, mood): load(f"moods/{code}-{mood}") for code in FIGURES for mood in MOODS}


@pytest.fixture(scope="module")
def figures():
    return json.loads((ASSETS / "figures.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def roster():
    return {card.code: profile(card)._asdict() for card in ALL_CARDS}


def test_every_card_and_the_back_are_full_size():
    names = [*CODES, *(f"{code}-numbered" for code in LETTERED), "back"]
    sizes = {name: card_size(name) for name in names}
    assert sizes == dict.fromkeys(names, CARD_SIZE)


@pytest.mark.parametrize("code", ["JH", "QD", "KS", "AC"])
def test_a_numbered_card_differs_only_in_its_rank(code):
    changed = differences(load(f"cards/{code}"), load(f"cards/{code}-numbered"))
    in_the_rank = changed.overlap_area(pygame.Mask((210, 220), fill=True), (0, 0))
    assert in_the_rank > 3000
    assert changed.count() - in_the_rank < 50


def test_every_sprite_is_full_size(sprites):
    sizes = {code: sprite.get_size() for code, sprite in sprites.items()}
    assert sizes == dict.fromkeys(FIGURES, SPRITE_SIZE)


def test_every_sprite_is_a_figure_on_a_transparent_ground(sprites):
    for code, sprite in sprites.items():
        inside_the_border = sprite.get_rect().inflate(-2, -2)
        assert inside_the_border.contains(sprite.get_bounding_rect()), code
        solid = pygame.mask.from_surface(pygame.transform.scale(sprite, (GRID, GRID)), SOLID)
        assert 0.1 < solid.count() / GRID**2 < 0.7, code


def test_every_figure_is_in_its_family(figures):
    wanted = {code: family for family, codes in FAMILIES.items() for code in codes.split()}
    assert {code: entry["family"] for code, entry in figures.items()} == wanted
    assert sorted(figures) == sorted(FIGURES)


def test_every_figure_says_which_way_it_faces(figures):
    assert {entry["faces"] for entry in figures.values()} == {"left", "right", "front"}
    known = {"7H": "right", "8D": "left", "KH": "front", "QD": "right", "7S": "left"}
    assert {code: figures[code]["faces"] for code in known} == known


def test_every_box_fits_its_figure_and_every_head_is_on_it(figures, sprites):
    for code, entry in figures.items():
        assert sprites[code].get_bounding_rect(SOLID + 1) == entry["box"], code
        assert sprites[code].get_at(entry["head"]).a > SOLID, code


def test_every_figure_has_a_patch_for_each_mood(figures, patches):
    for code, entry in figures.items():
        assert list(entry["moods"]) == MOODS, code
        for mood, place in entry["moods"].items():
            assert pygame.Rect((0, 0), SPRITE_SIZE).contains(place), (code, mood)
            assert list(patches[code, mood].get_size()) == place[2:], (code, mood)


def test_no_mood_looks_like_the_calm_face_or_another_mood(figures, sprites, patches):
    for code, entry in figures.items():
        first, *others = map(pygame.Rect, entry["moods"].values())
        face = first.unionall(others)
        looks = {"calm": sprites[code].subsurface(face)}
        for mood, place in entry["moods"].items():
            within = pygame.Rect(place).move(-face.x, -face.y)
            looks[mood] = in_mood(looks["calm"], patches[code, mood], within)
        for a, b in itertools.combinations(looks, 2):
            assert differences(looks[a], looks[b]).count() > FEWEST_CHANGED, (code, a, b)


def test_no_patch_leaves_a_seam(figures, sprites, patches):
    for (code, mood), patch in patches.items():
        changed = differences(sprites[code].subsurface(figures[code]["moods"][mood]), patch)
        inside = pygame.Mask(patch.get_rect().inflate(-4, -4).size, fill=True)
        changed.erase(inside, (2, 2))
        assert changed.count() <= 4, (code, mood)  # compression strays on a pixel or two


@pytest.mark.parametrize("name", ["fire", "grass", "electric", "water", "plain"])
def test_a_stand_hides_a_waist_and_has_a_dark_plaque(name):
    stand = load(f"stands/{name}")
    assert stand.get_size() == (720, 330)
    assert all(stand.get_at((x, y)).a == 0 for x in (0, 719) for y in (0, 329))
    waist = pygame.Rect(50, 40, 620, 70)
    assert pygame.mask.from_surface(stand.subsurface(waist), 254).count() == waist.w * waist.h
    writing = stand.subsurface(pygame.Rect(0, 0, 480, 100).move_to(center=(360, 190)))
    assert pygame.mask.from_threshold(writing, "black", (90, 90, 128)).count() == 480 * 100


@pytest.mark.parametrize("code", [*TRAINERS, *PLAYERS, *CAST])
def test_a_portrait_is_a_disc(code):
    portrait = load(f"portraits/{code}")
    assert portrait.get_size() == (256, 256)
    assert pygame.mask.from_surface(portrait).count() == pytest.approx(math.pi * 128**2, rel=0.01)


def test_the_roster_has_words_for_exactly_the_54_cards(roster):
    assert sorted(ROSTER) == sorted(CODES)
    for code, words in roster.items():
        assert all(words[field].strip() for field in ("name", "caption", "line")), code


@pytest.mark.parametrize("field", ["name", "caption", "line"])
def test_no_two_cards_share_their_words(roster, field):
    words = [entry[field].casefold() for entry in roster.values()]
    assert {word for word in words if words.count(word) > 1} == set()


def test_no_two_outlines_nearly_coincide(sprites):
    outlines = {code: outline(sprite) for code, sprite in sprites.items() if code in CODES}
    scores = {
        (a, b): overlap(outlines[a], outlines[b]) for a, b in itertools.combinations(CODES, 2)
    }
    assert {pair: score for pair, score in scores.items() if score > MOST_OVERLAP} == {}


def test_each_of_the_cast_has_an_outline_like_no_other_person(sprites):
    outlines = {code: outline(sprites[code]) for code in CAST + TRAINERS + PLAYERS}
    pairs = (pair for pair in itertools.combinations(outlines, 2) if pair[0] in CAST)
    scores = {(a, b): overlap(outlines[a], outlines[b]) for a, b in pairs}
    assert {pair: score for pair, score in scores.items() if score > MOST_OVERLAP} == {}


def test_each_of_the_cast_is_cut_off_level_at_the_waist(figures, sprites):
    """A bust is placed by its lowest edge: a prop that hung lower would lift it off its stand."""
    for code in CAST:
        left, top, wide, tall = figures[code]["box"]
        row = sprites[code].subsurface(left, top + tall - 4, wide, 1)
        assert pygame.mask.from_surface(row, SOLID).count() > NARROWEST_WAIST, code


def test_a_shrunken_mirror_image_counts_as_the_same_outline(sprites):
    copy = pygame.transform.flip(pygame.transform.scale_by(sprites["7H"], 0.6), True, False)
    assert overlap(outline(sprites["7H"]), outline(copy)) > MOST_OVERLAP


def pale_shape(name, size, reach):
    """What is left of a badge at this size for an eye that sees no colour."""
    picture = pygame.image.load(ASSETS / f"{name}.webp")
    assert picture.size == (192, 192), name
    grey = pygame.transform.grayscale(pygame.transform.smoothscale(picture, (size, size)))
    inside = itertools.product(range(size), repeat=2)
    middle = pygame.Vector2(size - 1, size - 1) / 2
    return {
        at for at in inside if middle.distance_to(at) < reach * size and grey.get_at(at).r > 140
    }


# Each set's pictures, the size they must read at, and how far from the middle their frames begin.
ICON_SETS = {
    "talents": ([*map(talent_icon, TALENTS), "talents/helping-hand"], 28, 0.41),
    "perks": ([perk_icon(perk) for perk in ARENAS + BADGES], 32, 0.36),
    "trophies": ([f"trophies/{trophy.id}" for trophy in TROPHIES], 32, 0.31),
}


@pytest.mark.parametrize("folder", ICON_SETS)
def test_each_has_an_icon_that_differs_in_shape_when_small(folder):
    names, size, reach = ICON_SETS[folder]
    assert {f"{folder}/{path.stem}" for path in (ASSETS / folder).iterdir()} == set(names)
    shapes = {name: pale_shape(name, size, reach) for name in names}
    scores = {
        (a, b): len(shapes[a] & shapes[b]) / len(shapes[a] | shapes[b])
        for a, b in itertools.combinations(names, 2)
    }
    assert {pair: score for pair, score in scores.items() if score > MOST_OVERLAP} == {}


def test_an_arena_rule_is_square_and_a_badge_is_not():
    square = [p for p in ARENAS + BADGES if load(perk_icon(p)).get_at((16, 16)).a > SOLID]
    assert square == list(ARENAS)


def test_a_lost_heart_is_hollow():
    whole, lost = (
        pygame.transform.grayscale(load(f"icons/{name}")).get_at((36, 56))
        for name in ("heart", "heart-lost")
    )
    assert whole.r > lost.r + CLEARLY


@pytest.fixture(scope="module")
def island():
    plan = json.loads((ASSETS / "map.json").read_text(encoding="utf-8"))
    regions = plan["regions"].values()
    yards = [spot for region in regions for spot in (*region["challengers"], region["leader"])]
    ambushes = [ambush["ambush"] for ambush in plan["ambushes"]]
    return {**plan, "stops": [*yards, *ambushes, plan["champion"]]}


def test_the_maps_markers_fit_between_the_bars_and_do_not_touch(island):
    markers = [pygame.Rect(0, 0, 76, 76).move_to(center=stop) for stop in island["stops"]]
    assert len(markers) == 17
    assert all(map(pygame.Rect(0, 90, 1600, 640).contains, markers))
    assert not any(a.colliderect(b) for a, b in itertools.combinations(markers, 2))


def test_an_ambush_lies_between_each_pair_of_neighbours(island):
    ring = island["ring"]
    assert sorted(ring) == sorted(island["regions"]) == ["electric", "fire", "grass", "water"]
    neighbours = [list(pair) for pair in itertools.pairwise([*ring, ring[0]])]
    assert [ambush["between"] for ambush in island["ambushes"]] == neighbours


def is_paving(colour):
    return colour[0] > colour[1] > colour[2] > 140


def test_every_stop_is_on_a_road_and_on_paving_in_the_picture(island):
    picture = pygame.image.load(ASSETS / "scenes" / "map.jpg")
    assert picture.size == (1920, 1080)
    for x, y in island["stops"]:
        assert any([x, y] in road for road in island["roads"]), (x, y)
        around = pygame.Rect(0, 0, 12, 8).move_to(center=(x * 1.2, y * 1.2))
        assert is_paving(pygame.transform.average_color(picture, around)), (x, y)


@pytest.mark.parametrize("window", [(640, 480), (840, 360)])
def test_the_map_stays_under_its_markers_in_a_window_of_any_shape(island, window):
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    canvas = Canvas(pygame.Surface(window), Art())
    with canvas.frame():
        canvas.backdrop(MAP)
    canvas.art.close()
    for stop in island["stops"]:
        assert is_paving(canvas.surface.get_at(canvas.to_window(stop))), stop
    for corner in itertools.product((0, window[0] - 1), (0, window[1] - 1)):
        assert canvas.surface.get_at(corner).b > CLEARLY, "sea or sky should fill the margins"


def test_assets_stay_under_35_mb():
    assert sum(path.stat().st_size for path in ASSETS.rglob("*") if path.is_file()) < MOST_BYTES
