"""Names in any script: their order, their fonts, emoji and the caret."""

import subprocess
import sys

import pygame
import pytest

from pokewar.text import _
from pokewar.ui.kit.paint import fonts, shaping, text
from pokewar.ui.kit.theme import BOLD
from pokewar.ui.kit.widgets import TextField

SIZE = 40


@pytest.fixture(autouse=True)
def fresh_fonts():
    """Tests swap the system's fonts, so nothing may be remembered from one to the next."""
    caches = (fonts.path_for, fonts.emoji_path_for, shaping.runs, text.measure)

    def forget():
        for cached in caches:
            cached.cache_clear()

    pygame.font.init()
    forget()
    yield
    forget()


@pytest.fixture
def every_letter(monkeypatch):
    """The order of the runs should not depend on which fonts this system has."""
    monkeypatch.setattr(fonts, "path_for", lambda letter, face: fonts.own_path(face))


def pieces(words):
    return [run.text.strip() for run in shaping.runs(words, BOLD) if run.text.strip()]


@pytest.mark.parametrize(
    ("words", "left_to_right"),
    [
        ("בן-דוד", ["דוד", "-", "בן"]),
        ("نور 2 علي", ["علي", "2", "نور"]),
        ("דוד 12!", ["!", "12", "דוד"]),
        ("דוד Smith", ["דוד", "Smith"]),
        ("نور ٢٣", ["٢٣", "نور"]),
        ("علی\u200cرضا", ["علی\u200cرضا"]),
        ("\u202eדוד\x00\u2029\u0378", ["\u0378", "דוד"]),
    ],
)
def test_a_name_is_laid_out_in_its_reading_order(every_letter, words, left_to_right):
    assert pieces(words) == left_to_right


def test_names_in_a_sentence_keep_their_places_and_their_numbers(every_letter):
    sentence = _("{one} 24, {other} 6 in round 3", one="בן-דוד", other="نور 2")
    assert pieces(sentence) == ["דוד", "-", "בן", "24, 2", "نور", "6 in round 3"]


def test_the_caret_follows_the_direction_of_the_name(every_letter):
    for name, backwards in (("Ann Lee", False), ("בן-דוד", True)):
        places = [text.caret(name, index, BOLD, SIZE) for index in range(len(name) + 1)]
        assert places == sorted(set(places), reverse=backwards)
        assert {places[0], places[-1]} == {0, text.measure(name, BOLD, SIZE)}


def test_a_letter_that_no_font_has_is_not_left_blank(monkeypatch):
    monkeypatch.setattr(pygame.font, "get_fonts", list)
    assert pieces("Я\U0010fffd") == ["Я" + shaping.MISSING]


def test_a_mac_gets_a_real_font_and_never_its_last_resort(monkeypatch):
    claims = {"lastresort": "李ܐ", "aaa": "李", "pingfang": "李", "zzz": "ܐ"}
    any_outlines = fonts._inspected(fonts.own_path(BOLD))
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: list(claims))
    monkeypatch.setattr(pygame.font, "match_font", lambda name, bold: name in claims and name)
    monkeypatch.setattr(fonts, "_inspected", lambda path: any_outlines)
    monkeypatch.setattr(fonts, "has", lambda path, letter: letter in claims.get(path, ""))
    assert [fonts.path_for(letter, BOLD) for letter in "李ܐ"] == ["pingfang", "zzz"]


@pytest.mark.parametrize("emoji", ["🍎", "❤️", "👩🏽‍🚒", "🇯🇵"])
def test_an_emoji_is_one_letter_wide_and_keeps_its_colours(emoji):
    if not any(map(pygame.font.match_font, ("notocoloremoji", "applecoloremoji"))):
        pytest.skip("this system has no font with all these emoji")
    drawn = text.line(emoji, BOLD, SIZE, "#0000ff")
    pixels = [drawn.get_at((x, y)) for x in range(drawn.width) for y in range(drawn.height)]
    assert drawn.width == pytest.approx(SIZE * text.EMOJI_WIDTH, abs=2)
    assert any(pixel.a > 240 and pixel.r > 150 and pixel.b < 100 for pixel in pixels)


def test_latin_names_do_not_load_the_bidirectional_library():
    script = (
        "import sys, pygame; pygame.font.init();"
        "from pokewar.ui.kit import theme; from pokewar.ui.kit.paint import text;"
        "text.measure('Zo\\xeb', theme.BOLD, 20); sys.exit('bidi' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_in_a_right_to_left_name_the_arrows_move_the_caret_the_way_they_point(ui):
    ui.click("Two Players")
    field = next(widget for widget in ui.scene.widgets if isinstance(widget, TextField))
    ui.click(field)
    ui.type("דד")
    ui.key("right")
    ui.type("ו")
    assert field.text == "דוד"
