"""Following the system, and changing the language while screens are open."""

import sys

import pygame
import pytest

from pokewar.cpu import LEVELS
from pokewar.storage.people import FORMER_PLAYER
from pokewar.storage.saved import DEFAULT_NAMES
from pokewar.text import N_, language
from pokewar.text.opponents import stored_name
from pokewar.ui import faults
from pokewar.ui.kit import system_language
from pokewar.ui.screens.menu.classic_setup import CLASSIC_CPU
from tests.ui.games import blank_pictures  # noqa: F401
from tests.ui.test_translatable import Marking
from tools.screens import SCREENS


@pytest.fixture(autouse=True)
def french_is_marked(monkeypatch):
    """So that these tests do not depend on any translation's words."""
    real = language.catalogue_for
    monkeypatch.setattr(
        language, "catalogue_for", lambda code: Marking() if code == "fr" else real(code)
    )


def set_system(monkeypatch, platform="linux", **variables):
    monkeypatch.setattr(sys, "platform", platform)
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, "en"),
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "pt_PT@euro"}, "pt_BR"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
        ({"LANG": "de_DE", "LC_MESSAGES": "fr_CA"}, "fr"),
        ({"LANG": "de_DE", "LC_MESSAGES": "fr_CA", "LC_ALL": "es_MX"}, "es"),
        ({"LC_ALL": "es_MX", "LANGUAGE": "szl:pl:de"}, "pl"),
        ({"LANG": "de_DE", "LANGUAGE": "en_GB:de"}, "en"),
        ({"LC_ALL": "C", "LANGUAGE": "pl"}, "en"),
    ],
)
def test_linux_is_followed_as_gettext_would(monkeypatch, variables, expected):
    set_system(monkeypatch, **variables)
    assert system_language.system_language() == expected


@pytest.mark.parametrize("platform", ["win32", "darwin"])
@pytest.mark.parametrize(
    ("preferred", "expected"), [("zh-Hans_CN,pt_PT,en", "pt_BR"), ("es_419", "es"), ("pl", "pl")]
)
def test_elsewhere_sdl_gives_the_display_languages(monkeypatch, platform, preferred, expected):
    monkeypatch.setenv("SDL_PREFERRED_LOCALES", preferred)
    set_system(monkeypatch, platform, LANG="de_DE")  # as a terminal may set it
    assert system_language.system_language() == expected


@pytest.mark.parametrize(("choice", "expected"), [(None, "fr"), ("pl", "pl"), ("tlh", "fr")])
def test_a_choice_that_we_have_comes_before_the_system(monkeypatch, choice, expected):
    set_system(monkeypatch, LANG="fr_FR")
    system_language.follow(choice)
    assert language.current() == expected


def test_a_fault_before_the_window_has_its_box_translated_and_its_line_not(monkeypatch, capsys):
    boxes = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _, words, **__: boxes.append(words))
    monkeypatch.setattr(system_language, "_followed", False)
    set_system(monkeypatch, LANG="fr_FR")
    faults.report(N_("No {thing}"), dialog=True, thing="window")
    assert (boxes, capsys.readouterr().err) == (["«No window»"], "No window\n")


def test_the_globe_leads_to_the_list_and_the_choice_is_kept(open_window, tmp_path):
    ui = open_window(folder=tmp_path, speed="instant")
    assert ui.widget("Language").glyph == "globe"
    ui.click("Language")
    assert set(language.LANGUAGES.values()) <= set(ui.words())
    ui.click("Français")
    assert "«Language, speech and pads»" in ui.words()
    ui.click("Back")
    assert "«Play vs CPU»" in ui.words()
    assert ui.app.store.settings.language == "fr"


def everything_said(ui):
    ui.settle()
    widgets = [widget for widget in ui.scene.widgets if widget.visible]
    return ui.words(), ui.scene.describe(), [(each.describe(), each.tip) for each in widgets]


@pytest.mark.parametrize(
    "table", ["table", "hot-seat", "team", "classic", "league table with perks"]
)
def test_a_change_in_mid_game_reaches_every_screen_beneath(open_window, table):
    def way_back(first_language):
        ui = open_window(speed="instant", language=first_language)
        SCREENS[table](ui)
        for label in ("Menu", "Settings", "Language, speech and pads", "Français"):
            ui.settle()
            ui.click(label)
        seen = [everything_said(ui)]
        for label in filter(ui.has, ("Back", "Back", "Resign", "Cancel", "Resume")):
            ui.click(label)
            seen.append(everything_said(ui))
        assert ui.has("Menu")
        return seen

    assert way_back("en") == way_back("fr")


def test_the_names_that_the_game_gives_are_shown_translated_and_stored_in_english(open_window):
    leaders = map(stored_name, ("kofi", "isha", "edda", "jun"))
    given = {*DEFAULT_NAMES, FORMER_PLAYER, *map(stored_name, LEVELS), *leaders, CLASSIC_CPU.name}
    assert given == set(language.GIVEN_NAMES)
    ui = open_window(speed="instant", language="fr")
    ui.click("Play vs CPU")
    assert ui.scene.fields[0].text == "«Player 1»"
    ui.click("Start")
    assert (ui.scene.match.names, ui.app.settings.names) == (("Player 1", "Rookie"), DEFAULT_NAMES)
