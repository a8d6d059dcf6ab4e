"""The evolution: that it depends on its age alone, what it ends on, and its sounds."""

import pygame
import pytest

from pokewar.cards import Card
from pokewar.resources import asset
from pokewar.ui.table.evolution import EvolutionShow
from tools import strips


@pytest.fixture
def canvas():
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((1, 1))
    canvas = strips.open_canvas(240)
    yield canvas
    canvas.art.close()


def evolution_of(codes, reduced=False, own_pictures=False):
    return EvolutionShow(*map(Card.parse, codes.split()), reduced, own_pictures)


def frame(canvas, evolution, age):
    with canvas.frame():
        evolution.draw(canvas, age)
    return pygame.image.tobytes(canvas.surface, "RGB")


@pytest.mark.parametrize(
    ("codes", "reduced", "own_pictures"),
    [("2H 7H", False, False), ("4D 9D", True, False), ("8S KS", False, True)],
)
def test_a_frame_depends_on_age_alone_and_the_end_is_still(canvas, codes, reduced, own_pictures):
    evolution = evolution_of(codes, reduced, own_pictures)
    ages = [evolution.seconds * step / 12 for step in range(13)]
    forwards = [frame(canvas, evolution, age) for age in ages]
    assert [frame(canvas, evolution, age) for age in reversed(ages)] == forwards[::-1]
    assert len(set(forwards)) > (4 if reduced else 11)
    assert frame(canvas, evolution, evolution.seconds + 60) == forwards[-1]


@pytest.mark.parametrize("reduced", [False, True])
def test_it_ends_on_the_new_name_card_and_rise(canvas, monkeypatch, reduced):
    words, cards, text = [], [], canvas.text

    def note(said, *place, alpha=1, **style):
        words.extend([said] if alpha > 0 else [])
        return text(said, *place, alpha=alpha, **style)

    monkeypatch.setattr(canvas, "text", note)
    monkeypatch.setattr(canvas, "card", lambda card, *_, alpha=1: alpha and cards.append(card.code))
    evolution = evolution_of("8C QC", reduced)
    frame(canvas, evolution, evolution.seconds)
    assert words[:2] == ["Javelotl has grown into Regalotl!", "Regalotl"]
    assert words[-4:] == ["Power", "8", "12", "+4"]
    assert cards == ["QC"]


@pytest.mark.parametrize("reduced", [False, True])
def test_its_cues_are_in_order_and_have_sounds(reduced):
    evolution = evolution_of("2H 7H", reduced)
    times = [0, *(cue.at for cue in evolution.cues), evolution.seconds]
    assert times == sorted(times)
    assert "evolve" in [cue.sound for cue in evolution.cues]
    assert all(asset(f"sounds/{cue.sound}-1.ogg").is_file() for cue in evolution.cues)
