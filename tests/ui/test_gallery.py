import threading
import time

import pygame
import pytest

from pokewar.cards import ALL_CARDS, Card
from pokewar.text.profiles import profile
from pokewar.ui.screens.gallery.talent_strip import STRIP
from tests.ui.talents import FAMILIES, families_shown, pictures


def let_load(ui):
    """Unlike `settle`, it leaves all the loading to the loader's thread."""
    while ui.scene.moving:
        ui.app.art.collect()
        ui.scene.update(0.05)
        time.sleep(0.001)


def test_every_card_is_on_the_sheet_and_no_frame_reads_one(open_window, monkeypatch):
    ui, load, read = open_window(), pygame.image.load, []

    def spy(path):
        if path.parent.name == "cards":
            read.append(threading.current_thread())
        return load(path)

    monkeypatch.setattr(pygame.image, "load", spy)
    ui.click("Gallery")
    let_load(ui)
    assert all(ui.has(card.label) for card in ALL_CARDS) and ui.has("Card back")
    assert len(read) == 55
    ui.hover("Water King")
    let_load(ui)
    assert profile(Card.parse("KC")).line in ui.words()
    assert threading.main_thread() not in read


def test_backs_stand_in_for_the_faces_that_are_loading(open_window, monkeypatch):
    ui, drawn = open_window(), []
    ui.click("Gallery")
    ui.app.art.collect(wait=True)
    monkeypatch.setattr(ui.app.canvas, "picture", lambda name, *_, **__: drawn.append(name))
    ui.app.draw()
    assert drawn.count("cards/back") >= 55
    ui.settle()
    drawn.clear()
    ui.app.draw()
    assert drawn.count("cards/back") == 1


def test_a_click_opens_a_card_and_the_ends_join(ui):
    ui.click("Gallery")
    ui.click("Fire 2")
    ui.settle()
    assert set(profile(Card.parse("2H"))) <= set(ui.words())
    ui.click("Previous")
    ui.settle()
    assert {"The back", "55 of 55"} <= set(ui.words())
    ui.frame(pygame.Event(pygame.MOUSEWHEEL, y=1))
    ui.settle()
    assert "Black Joker" in ui.words()


def test_the_keyboard_browses_and_comes_back_to_the_last_card_seen(ui):
    ui.click("Gallery")
    for key in ("down", "right", "enter", "right", "right", "left"):
        ui.key(key)
    ui.settle()
    assert ui.scene.card is Card.parse("4D")
    ui.key("escape")
    assert ui.scene.focus.label == "Grass 4"
    ui.key("escape")
    assert ui.screen == "TitleScene"


def test_browsing_keeps_what_is_shown_while_the_cache_turns_over(ui):
    ui.click("Gallery")
    ui.click("Fire 2")
    ui.settle()
    cache = ui.app.art.cache
    cache.budget = cache.budget * 2 // 3
    (arena,) = [key for key in cache._kept if key[0] == "scenes/arena-fire"]
    first = cache._kept[arena]
    for _ in range(5):
        ui.click("Next")
        ui.settle()
    assert cache._kept[arena] is first
    assert cache.pixels <= cache.budget


def test_every_creature_on_the_sheet_wears_its_own_badge(ui):
    ui.click("Gallery")
    ui.settle()
    badges = [(name, at) for name, at in pictures(ui) if name.startswith("talents/")]
    assert {ui.scene.widget_at(at).card.code: name for name, at in badges} == {
        code: f"talents/{id}" for id, (*_, family) in FAMILIES.items() for code in family.split()
    }
    ui.hover("Grass 9")
    assert {"Armour", "The other card gets no pluses"} <= set(ui.words())


def strip(ui):
    ui.settle()
    words = " ".join(words for words, at in ui.writing() if STRIP.contains(at))
    return words, [name for name, at in pictures(ui) if STRIP.collidepoint(at)]


def test_a_creatures_page_shows_its_talent_and_leads_to_its_relatives(ui):
    ui.click("Gallery")
    ui.click("Fire 8")
    sting = "Talent in Team Battle Sting If it loses, their cards get −3 next round"
    assert strip(ui) == (sting, ["talents/sting", "cards/3H", "cards/JH"])
    assert "Power 8 · +1 against Grass" in ui.words()
    ui.click("Fire Jack")
    assert strip(ui) == (sting, ["talents/sting", "cards/3H", "cards/8H"])
    ui.key("right")
    lantern = "Talent in Team Battle Lantern Next round they lead, face up"
    assert strip(ui) == (lantern, ["talents/lantern", "cards/4H", "cards/9H"])
    ui.key("tab")
    ui.key("enter")
    ui.settle()
    ui.key("escape")
    assert ui.scene.focus.label == "Fire 4"


@pytest.mark.parametrize("label", ["Fire Ace", "Red Joker", "Card back"])
def test_only_creatures_have_talents(ui, label):
    ui.click("Gallery")
    ui.click(label)
    assert strip(ui) == ("No talent. Only creatures have one, in Team Battle.", [])


def test_all_sixteen_talents_show_at_once_and_open_their_families(ui):
    ui.click("Gallery")
    ui.click("Talents")
    assert families_shown(ui) == FAMILIES
    ui.click("Mimic")
    seen = []
    for _ in range(3):
        ui.settle()
        seen.append(ui.scene.card.code)
        ui.key("right")
    ui.key("escape")
    assert (seen, ui.scene.focus.label) == (["3D", "7D", "QD"], "Armour")
