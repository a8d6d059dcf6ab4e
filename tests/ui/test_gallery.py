import threading
import time

import pygame

from pokewar.cards import ALL_CARDS, Card
from pokewar.text.profiles import profile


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
