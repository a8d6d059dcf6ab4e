"""How to Play."""

import sys
import time
from dataclasses import replace

import pytest

from pokewar.engine import Verdict, scoring
from pokewar.engine.variants import VARIANTS
from pokewar.text.words import MODE_NAMES
from pokewar.ui.destinations import (
    HowToPlay,
)
from pokewar.ui.kit.input import Do, bindings
from pokewar.ui.screens.learn.help import scene as help_scene
from pokewar.ui.screens.learn.help.diagrams import KeyLine
from pokewar.ui.screens.learn.help.drawings import Duel
from pokewar.ui.screens.learn.help.scene import pages
from pokewar.ui.screens.settings.settings import COACH_SWITCHES

NAMES = [page.name for page in pages()]
TOPICS = [(page.name, topic) for page in pages() for topic in page.topics]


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
        for topic, place in help_scene.arrange(page):
            assert topic.title in said and " ".join(topic.caption.split()) in said
            room = place.width - 2 * help_scene.PADDING
            assert len(ui.app.canvas.wrap(topic.caption, room, help_scene.CAPTION_SIZE)) <= 2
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
    titles = {topic.title for page, topic in TOPICS if page == "The coach"}
    assert titles - {"Unbeatable cards"} == {label for label, _ in COACH_SWITCHES.values()}


def test_the_sums_are_the_engines(ui):
    ui.app.go(HowToPlay())
    load(ui)
    assert {"Grass trainer", "= 10", "Fire trainer", "Fire beats Grass", "= 9"} <= set(ui.words())


def test_each_duel_shows_what_its_topic_says():
    shown = {}
    for _, topic in TOPICS:
        for duel in (drawing for drawing in topic.drawings if isinstance(drawing, Duel)):
            shown.setdefault(topic.title, []).append((duel.clash.verdict, duel.clash.winner))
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
    topic = next(topic for page, topic in TOPICS if (page, topic.title) == ("Keys", title))
    caps = {cap for line in topic.drawings if isinstance(line, KeyLine) for cap in line.caps}
    assert caps - {"Enter", "Click", "1 – 6"} == set(map(bindings.key_name, ui.scene.shortcuts))


def test_the_keys_come_from_the_bindings_of_this_platform(monkeypatch):
    monkeypatch.setitem(bindings.KEYS, Do.HINT, ("j",))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        said = "\n".join(topic.describe() for page in pages() for topic in page.topics)
    assert {"Ctrl+Cmd+F: Full screen", "J: Hint"} <= set(said.splitlines())
    assert "Hint (J)" in said and "F11" not in said


def test_the_bonuses_are_the_engines(ui, monkeypatch):
    monkeypatch.setitem(VARIANTS, "full", replace(VARIANTS["full"], trainer_bonus=3, type_bonus=2))
    monkeypatch.setattr(scoring, "_score", scoring._score.__wrapped__)
    ui.app.go(HowToPlay())
    load(ui)
    words = ui.words()
    reasons = ("Grass trainer", "Fire beats Grass")
    assert [words[words.index(reason) - 1] for reason in reasons] == ["+3", "+2"]
    assert {"+3 for your trainer’s type", "+2 if your type beats theirs"} <= set(words)
    assert "+1" not in " ".join(words)


@pytest.mark.parametrize(("numbered", "marks"), [(False, "J Q K"), (True, "11 12 13")])
def test_the_trackers_ranks_follow_the_setting(open_window, numbered, marks):
    ui = open_window(numbered_faces=numbered)
    ui.app.go(HowToPlay())
    ui.click("The coach")
    load(ui)
    assert set(ui.words()) & {"J", "Q", "K", "11", "12", "13"} == set(marks.split())
