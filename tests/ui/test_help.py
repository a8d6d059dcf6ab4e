"""How to Play."""

import sys
import time
from dataclasses import astuple, replace

import pytest

from pokewar.cards import CREATURES
from pokewar.engine import Verdict, scoring
from pokewar.engine.variants import VARIANTS
from pokewar.league import Stage
from pokewar.text.words import MODE_NAMES
from pokewar.ui.destinations import (
    HowToPlay,
    Route,
)
from pokewar.ui.kit.input import Do, bindings
from pokewar.ui.kit.theme import SPEEDS
from pokewar.ui.kit.widgets import Button
from pokewar.ui.screens.learn.help import scene as help_scene
from pokewar.ui.screens.learn.help.diagrams import KeyLine
from pokewar.ui.screens.learn.help.duels import Duel
from pokewar.ui.screens.learn.help.replicas import ButtonPicture, CurtainPicture
from pokewar.ui.screens.learn.help.scene import pages
from pokewar.ui.screens.settings.settings import COACH_SWITCHES
from tests.ui.talents import FAMILIES, families_shown, pictures, placed
from tools.staged_runs import stage_a_run

NAMES = [page.name for page in pages()]
TOPICS = [(page.name, topic) for page in pages() for topic in page.topics]


def load(ui):
    """Let the page's pictures arrive, which another thread loads."""
    while ui.scene.moving:
        ui.scene.update(0)
        ui.app.art.collect()
        time.sleep(0.001)


@pytest.mark.parametrize(
    ("mode", "name"),
    [
        ("full", "Full game"),
        ("quick", "Quick Battle"),
        ("classic", "Classic War"),
        ("team", "Team Battle"),
    ],
)
def test_in_a_game_it_opens_at_that_game_and_leads_back(ui, mode, name):
    ui.sit("2H 9C", "3S 4S", "rookie", mode=mode)
    table = ui.scene
    ui.key("escape")
    ui.click("How to Play")
    assert ui.scene.page.name == name
    assert not ui.has("Guided game") and not ui.has("Guided battle")  # they would end this game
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
    assert {page.subject: page.name for page in pages() if page.subject} == MODE_NAMES | {
        "league": "League"
    }
    titles = {topic.title for page, topic in TOPICS if page == "Coach"}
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
        "The winning type gets +2": [win],
        "A war stakes 1 card": [tie],
    }


@pytest.mark.parametrize(
    ("mode", "title"),
    [
        ("full", "With a hand of cards"),
        ("team", "With a hand of cards"),
        ("classic", "Classic War"),
    ],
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
    ui.click("Coach")
    load(ui)
    assert set(ui.words()) & {"J", "Q", "K", "11", "12", "13"} == set(marks.split())


def words_of(ui, title):
    place = next(at for topic, at in help_scene.arrange(ui.scene.page) if topic.title == title)
    return [words for words, at in placed(ui, "text") if place.collidepoint(at)]


def test_the_tabs_show_their_whole_names_at_one_size_in_the_smallest_window(ui):
    ui.app.go(HowToPlay())
    written = {words: at for words, at in ui.writing() if help_scene.TABS.collidepoint(at.center)}
    assert list(written) == NAMES
    assert NAMES.index("Team Battle") == NAMES.index("House rules") + 1
    for name, at in written.items():
        assert at.width == pytest.approx(ui.app.canvas.text_width(name, help_scene.TAB_LETTERS))
        assert ui.widget(name).rect.contains(at)


def test_it_offers_the_guided_battle(ui, monkeypatch):
    gone = []
    monkeypatch.setattr(ui.app, "go", gone.append)
    ui.app.push(help_scene.HelpScene(ui.app))
    ui.click("Guided battle")
    assert gone == [Route.GUIDED_BATTLE]


def test_team_battle_opens_at_its_own_page_with_its_own_numbers(ui):
    ui.app.go(HowToPlay("team"))
    load(ui)
    assert ui.scene.page.name == "Team Battle"
    words = ui.words()
    reasons = ("Fire beats Grass", "Hothead", "Grass trainer")
    assert [words[words.index(reason) - 1] for reason in reasons] == ["+2", "+3", "+1"]
    assert [total for total in words if total.startswith("= ")] == ["= 12", "= 11"]
    assert "13" in words_of(ui, "First to 13 prizes wins")
    helped = words_of(ui, "Helping hand")
    assert [chip for chip in helped if chip.startswith("+")] == ["+1", "+2", "+3"]
    rows = {y: name for name, (_, y) in pictures(ui)}
    marks = {text: rows[y] for text, (_, y) in placed(ui, "text") if text.startswith("It ")}
    assert marks == {"It wins": "icons/win", "It ties": "icons/tie", "It loses": "icons/lose"}
    assert {"talents/hothead", "talents/helping-hand"} <= {name for name, _ in pictures(ui)}


def test_a_league_battle_opens_at_the_leagues_page_with_its_own_numbers(ui):
    stage_a_run(ui, Stage.BATTLE)
    ui.key("escape")
    ui.click("How to Play")
    load(ui)
    assert ui.scene.page.name == "League" and not ui.has("Guided battle")
    goals = set(words_of(ui, "Take more than half the cards"))
    assert {"7", "6 a side: first to 7", "13", "12 a side: first to 13"} <= goals
    assert "It evolves after 2, then 4 more." in ui.scene.describe()
    assert "Tuva’s habit: Always answers with her highest card" in ui.scene.describe()
    hearts = [name for name, _ in pictures(ui) if name.startswith("icons/heart")]
    assert "A run has 3 hearts" in ui.words() and len(hearts) == 3


def test_the_teams_shown_have_one_creature_of_each_rank():
    first, second = next(t for _, t in TOPICS if t.title == "Even teams").drawings
    assert [c.rank for c in first.cards] == [c.rank for c in second.cards] == list(range(2, 14))
    assert len({*first.cards, *second.cards} & set(CREATURES)) == 24


def test_team_battles_numbers_follow_the_engine(monkeypatch):
    monkeypatch.setitem(VARIANTS, "team", replace(VARIANTS["team"], type_bonus=5, stakes=2))
    titles = {topic.title for page in pages() for topic in page.topics}
    assert {"The winning type gets +5", "A war stakes 2 cards"} <= titles


def test_each_talent_stands_beside_its_own_family(ui):
    ui.app.go(HowToPlay("team"))
    ui.click("Talents")
    load(ui)
    assert families_shown(ui) == FAMILIES
    assert "Duel: +4 in a war. Water 5, Water 9 and Water King have it." in ui.scene.describe()


def drawn(kind):
    return [each for _, topic in TOPICS for each in topic.drawings if isinstance(each, kind)]


def test_the_curtains_pictured_are_the_ones_that_two_players_meet(ui):
    def notice():
        ui.settle()
        return tuple(ui.scene.hand_over.notice)

    ui.sit("2H 9C 3C", "3S 4S 5S")
    ui.play("4S")
    met = [notice()]
    ui.pass_curtain()
    ui.click("Water 9")
    met.append(notice())
    ui.click("Fight!")
    met.append(notice())
    assert [astuple(picture) for picture in drawn(CurtainPicture)] == met


def test_the_buttons_pictured_look_like_the_tables_own(ui):
    ui.sit("8S 2C 3C 4C KH 5C", "8C 2D 3D 4D 5D 6D", "rookie")
    buttons = list(ui.scene.widgets)
    real = set()
    for speed in SPEEDS:
        ui.app.change_settings(speed=speed)
        ui.frame()
        real |= {looks(button) for button in buttons if isinstance(button, Button)}
    ui.key("escape")
    real |= set(map(looks, ui.scene.widgets))
    pictured = {(each.label, each.glyph, each.tones) for each in drawn(ButtonPicture)}
    assert len(pictured) == 11 and pictured <= real


def looks(button):
    return button.label if button.caption is None else button.caption, button.glyph, button.tones


def test_the_log_pictured_tells_who_took_each_round(ui):
    ui.app.go(HowToPlay())
    ui.click("Table")
    load(ui)
    assert " ".join(ui.words()).count("3 K 5 Ann took 2 2 4 J Bo took 2 1 9 7 Ann took 2") == 1
