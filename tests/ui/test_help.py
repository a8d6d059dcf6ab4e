"""How to Play."""

import time

import pytest

from pokewar.engine import Verdict
from pokewar.text.words import MODE_NAMES
from pokewar.ui.destinations import (
    HowToPlay,
)
from pokewar.ui.kit.input.bindings import action_for
from pokewar.ui.screens.learn.help import scene as help_scene
from pokewar.ui.screens.learn.help.figures import Duel, Key
from pokewar.ui.screens.learn.help.pages import pages
from pokewar.ui.screens.settings.settings import COACH_SWITCHES

NAMES = [page.name for page in pages()]
TILES = [(page.name, tile) for page in pages() for row in page.rows for tile in row]


def load(ui):
    """Let the page's pictures arrive, which another thread loads."""
    while ui.scene.moving:
        ui.scene.update(0)
        ui.app.art.collect()
        time.sleep(0.001)


@pytest.mark.parametrize(
    ("mode", "name"), [("full", "Full game"), ("quick", "Quick Battle"), ("classic", "Classic War")]
)
def test_in_a_game_it_opens_at_that_game_and_leads_back(ui, mode, name):
    ui.sit("2H 9C", "3S 4S", "rookie", mode=mode)
    table = ui.scene
    ui.key("escape")
    ui.click("How to Play")
    assert ui.scene.page.name == name
    assert not ui.has("Guided game")  # it would end the game being played
    ui.key("escape")
    ui.click("Resume")
    assert ui.scene is table


def test_from_the_title_it_offers_the_guided_game(ui):
    ui.click("How to Play")
    assert ui.scene.page.name == "Basics"
    assert not {"pile", "prizes"} & set(" ".join(ui.words()).replace(".", "").split())
    ui.click("Guided game")
    assert ui.screen == "GuidedTable"


def test_every_page_opens_by_click_fits_its_words_and_comes_to_rest(ui):
    ui.click("How to Play")
    for page in pages():
        ui.click(page.name)
        load(ui)
        said = " ".join(ui.words())
        for tile, place in help_scene.arrange(page):
            assert tile.title in said and " ".join(tile.caption.split()) in said
            room = place.width - 2 * help_scene.PADDING
            assert len(ui.app.canvas.wrap(tile.caption, room, help_scene.CAPTION_SIZE)) <= 2
        assert not ui.frame()
    ui.click("Back")
    assert ui.screen == "TitleScene"


@pytest.mark.parametrize("key", ["right", "enter"])
def test_one_key_leafs_through_the_pages(ui, key):
    ui.app.go(HowToPlay())
    for name in NAMES:
        assert ui.scene.page.name == ui.scene.focus.label == name
        ui.key(key)


def test_the_games_and_the_coachs_aids_have_the_names_that_other_screens_use():
    assert {page.mode: page.name for page in pages() if page.mode} == MODE_NAMES
    titles = {tile.title for page, tile in TILES if page == "The coach"}
    assert titles - {"Unbeatable cards"} == {label for label, _ in COACH_SWITCHES.values()}


def test_the_sums_are_the_engines(ui):
    ui.app.go(HowToPlay())
    load(ui)
    assert {"Grass trainer", "= 10", "Fire trainer", "Fire beats Grass", "= 9"} <= set(ui.words())


def test_each_duel_shows_what_its_tile_says():
    shown = {}
    for _, tile in TILES:
        for duel in (figure for figure in tile.figures if isinstance(figure, Duel)):
            shown.setdefault(tile.title, []).append((duel.clash.verdict, duel.clash.winner))
    win, tie = (Verdict.POINTS, 0), (Verdict.TIE, None)
    assert shown == {
        "The higher total wins": [win],
        "1. A tie means war": [tie],
        "3. Play again, for the lot": [win],
        "A joker wipes the field": [(Verdict.WIPE, None)],
        "The short game": [win],
        "The long game": [win],
        "Turn your top card": [win],
        "A tie means war": [tie, win],
        "Jokers steal": [(Verdict.STEAL, 0)],
        "Underdog": [(Verdict.UNDERDOG, 0)],
        "Three face down": [win],
    }


@pytest.mark.parametrize(
    ("mode", "title"), [("full", "Quick Battle and Full game"), ("classic", "Classic War")]
)
def test_the_keys_listed_are_the_tables_shortcuts(ui, mode, title):
    ui.sit("2H 9C", "3S 4S", "rookie", mode=mode)
    tile = next(tile for page, tile in TILES if (page, tile.title) == ("Keys", title))
    listed = ", ".join(figure.keys for figure in tile.figures if isinstance(figure, Key))
    keys = set(listed.lower().replace("1 – 6", ", ".join("123456")).split(", "))
    assert {action_for(key) for key in keys - {"enter", "click", *"123456"}} == set(
        ui.scene.shortcuts
    )
