"""In a language that marks every message, nothing that these screens write is left unmarked."""

from gettext import NullTranslations

import pytest

from pokewar.text import language
from pokewar.text.roster import ROSTER
from pokewar.ui.destinations import HowToPlay, Route


class Marking(NullTranslations):
    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, one, many, count):
        return self.gettext(many)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def marked(ui, monkeypatch):
    monkeypatch.setattr(language, "_catalogue", Marking())
    monkeypatch.setattr(ui.app.canvas, "wrap", lambda words, *_: [words])
    return ui


def english(ui):
    ui.settle()
    words = ui.words() + [widget.describe() for widget in ui.scene.widgets]
    return {text for text in words if "«" not in text and sum(map(str.isalpha, text)) > 1}


def test_how_to_play(marked):
    marked.app.go(HowToPlay())
    first = marked.scene.page
    while True:
        assert english(marked) == set()
        marked.key("enter")
        if marked.scene.page is first:
            break


def test_settings_and_the_browser(marked):
    marked.app.go(Route.SETTINGS)
    assert english(marked) <= {"F11"}
    marked.click("Choose folder…")
    folder = marked.scene.listing.folder
    marked.settle()
    names = {entry.name for entry in marked.scene.listing.entries}
    names |= {button.label for button in marked.scene._pager.buttons}  # shared with other lists
    assert {text for text in english(marked) if not text.endswith(folder.name)} <= names


def test_a_card_of_the_gallery_keeps_only_its_creatures_name(marked):
    marked.app.go(Route.GALLERY)
    marked.key("enter")
    assert english(marked) == {ROSTER["2H"][0]}


def test_the_gallery_and_its_talents(marked):
    marked.app.go(Route.GALLERY)
    marked.key("right")
    assert english(marked) == {ROSTER["3H"][0]}
    marked.click("Talents")
    assert english(marked) == set()


def test_puzzles_keep_only_names(marked):
    names = {name for name, *_ in ROSTER.values()}
    marked.app.go(Route.PUZZLES)
    assert english(marked) <= names
    marked.key("enter")
    marked.key("h")
    assert english(marked) <= names
    marked.key("1")
    marked.settle()
    marked.key("enter")
    assert marked.screen == "SolvedScene"
    assert english(marked) <= names
