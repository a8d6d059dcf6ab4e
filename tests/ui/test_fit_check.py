"""The fit check finds each kind of fault. CI runs it on the game itself, in a step of its own."""

from pathlib import Path

import pytest
from pygame import FRect

from pokewar.ui.kit import theme
from pokewar.ui.kit.paint import text
from tests.ui.test_translatable import Marking
from tools.languages import fit
from tools.languages.reader import Findings, Reader
from tools.languages.tours import TOURS
from tools.screens import SCREENS

WORDS = "Several rather long words"
BOX, MIDDLE = FRect(600, 400, 400, 100), (800, 450)


@pytest.fixture
def faults_of(tmp_path):
    findings = Findings()
    ui = Reader("en", "test", findings, tmp_path)

    def find(*steps):
        ui.look_at(lambda canvas: [step(canvas) for step in steps])
        return [f"{fault.kind}: {fault.detail}" for _, fault in findings.faults.values()]

    yield find
    ui.close()


def panel(canvas):
    canvas.panel(BOX)


def line(at=MIDDLE, words=WORDS, **named):
    return lambda canvas: canvas.text(words, at, **named)


def clipped(canvas):
    with canvas.clipped(FRect(0, 0, 800, 900)):
        line()(canvas)


def shifted_off(canvas):
    with canvas.shifted(0, 450):
        line()(canvas)


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([line(room=100)], "cut off: "),
        ([line(size=20, room=240)], "too small: "),
        ([line(size=16)], "too small: "),
        ([line((20, 450))], "cut off: off the stage"),
        ([shifted_off], "cut off: off the stage"),
        ([clipped], "cut off: clipped"),
        ([lambda c: c.text(c.wrap(WORDS, 200)[0], MIDDLE)], "cut off: lines dropped"),
        ([lambda c: c.paragraph("Unpronounceable", MIDDLE, 90)], "cut off: a word is split"),
        ([panel, line((900, 450))], "out of its box: "),
        ([panel, lambda c: c.paragraph(WORDS, (800, 485), 100)], "out of its box: too many lines"),
        ([line(), line((900, 455), "Others")], f"overlaps: {WORDS!r}"),
        ([line((500, 450)), lambda c: c.slab(BOX, theme.PLUM)], "overlaps: a button"),
        ([line(), lambda c: c.card(None, (960, 450), 100)], "overlaps: a card"),
        ([lambda c: c.glyph("star", (900, 450), 30), line()], "overlaps: a symbol"),
    ],
)
def test_it_finds(faults_of, steps, expected):
    (fault,) = faults_of(*steps)
    assert fault.startswith(expected)


def test_it_lets_be_what_can_be_read_or_cannot_be_seen(faults_of):
    hidden, shrunk = line(words="Beneath"), line((800, 425), size=26, room=300)
    assert faults_of(hidden, panel, shrunk, line((800, 460))) == []


def test_it_visits_every_screen():
    assert SCREENS.keys() <= TOURS.keys()


def test_a_wordy_language_is_reported_with_the_english_to_look_for(monkeypatch):
    assert fit.fit("en", ["title"]).faults == []
    monkeypatch.setattr(Marking, "gettext", lambda _, words: words * (1 + 4 * (words == "Quit")))
    monkeypatch.setattr(fit, "GNUTranslations", lambda _: Marking())
    (fault,), seen = fit.fit("de", ["title"])
    assert fault.startswith("title: cut off (")
    assert fault.endswith("'QuitQuitQuitQuitQuit' from 'Quit'")
    assert {(None, "Quit"), (None, "Language")} <= seen  # the second only as a tip
    assert (None, "Resign") not in seen


def test_snug_text_takes_two_even_lines_only_when_one_would_be_too_small(ui):
    def lines(room):
        ui.scene.draw = lambda canvas: canvas.snug_text(WORDS, MIDDLE, room)
        return ui.words()

    assert (lines(280), lines(230)) == ([WORDS], ["Several rather", "long words"])


def test_a_no_break_space_holds_words_together(ui):
    room = text.measure("Tu as gagné", theme.BODY, 20) + 1
    assert text.wrap("Tu as gagné !", theme.BODY, 20, room) == ("Tu as gagné", "!")
    for space in "\u00a0\u202f":
        assert text.wrap(f"Tu as gagné{space}!", theme.BODY, 20, room) == (
            "Tu as",
            f"gagné{space}!",
        )


@pytest.mark.parametrize(
    ("heading", "faces"),
    [
        ("Zażółć gęślą jaźń ĄĆĘŁŃÓŚŹŻ", {theme.DISPLAY, theme.DISPLAY_EXTRAS}),
        ("Война i wojna", {theme.BOLD}),
    ],
)
def test_a_heading_keeps_to_one_design_of_letter(ui, heading, faces):
    assert {Path(style.path).stem for _, style in text._pieces(heading, theme.DISPLAY)} == faces
