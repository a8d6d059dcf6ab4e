"""Every screen, in a language that marks each message: no English slips past, none is relied on."""

import re

import pytest

from pokewar.text import language
from pokewar.text.cast import BILLINGS
from pokewar.text.roster import ROSTER
from tests.ui.games import blank_pictures  # noqa: F401
from tests.ui.test_translatable import Marking
from tools.screens import SCREENS

NAMES = {"PokeWar", "Kofi", "F11", *language.LANGUAGES.values()}
NAMES |= {"LB", "RB", "LT", "RT"}  # printed on a pad
NAMES |= {name for name, *_ in ROSTER.values()}
NAMES |= {billing.name for billing in BILLINGS.values()}
NAMES -= set(language.GIVEN_NAMES)


def english_in(text):
    while (shorter := re.sub("«[^«»]*»", "", text)) != text:
        text = shorter
    for name in sorted(NAMES, key=len, reverse=True):
        text = text.replace(name, "")
    return re.findall("[A-Za-z]{2,}", text)


@pytest.mark.parametrize("screen", SCREENS)
def test_it_speaks_only_through_gettext_and_can_say_what_it_is(open_window, monkeypatch, screen):
    monkeypatch.setattr(language, "_catalogue", Marking())
    ui = open_window(speed="instant")
    monkeypatch.setattr(ui.app.canvas, "wrap", lambda words, *_: [words])
    SCREENS[screen](ui)
    ui.settle()
    widgets = [widget for widget in ui.scene.widgets if widget.usable]
    spoken = [ui.scene.describe(), *(widget.describe() for widget in widgets)]
    assert all(spoken)
    if screen != "folders":  # which lists the machine's own names; see test_translatable.py
        said = ui.words() + spoken + [widget.tip for widget in widgets]
        assert {text for text in said if english_in(text)} == set()
