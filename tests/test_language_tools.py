"""The catalogue tools, on a project of three messages."""

import ast
from gettext import GNUTranslations
from io import BytesIO

import pytest

from tools.languages.catalogues import ROOT, Translation
from tools.languages.check import problems

SOURCE = """
_("{name} wins!")
pgettext("a card", "Draw")
ngettext("{count} card", "{count} cards", 2)
"""
POLISH = {
    'msgid "{name} wins!"\nmsgstr "': "Wygrywa {name}!",
    'msgid "Draw"\nmsgstr "': "Dobierz",
    'msgstr[0] "': "{count} karta",
    'msgstr[1] "': "{count} karty",
    'msgstr[2] "': "{count} kart",
}


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8", newline="\n")


def begun(root, language="pl"):
    (root / "src/pokewar").mkdir(parents=True)
    (root / "src/pokewar/game.py").write_text(SOURCE)
    translation = Translation(language, root)
    assert translation.update() == 3
    return translation


@pytest.fixture
def polish(tmp_path):
    translation = begun(tmp_path)
    for before, words in POLISH.items():
        edit(translation.po, before, before + words)
    translation.compile()
    return translation


def test_a_finished_translation_passes_and_works(polish):
    assert list(problems(polish)) == []
    catalogue = GNUTranslations(BytesIO(polish.mo.read_bytes()))
    assert catalogue.pgettext("a card", "Draw") == "Dobierz"
    forms = [catalogue.ngettext("{count} card", "{count} cards", n) for n in (1, 22, 12)]
    assert forms == ["{count} karta", "{count} karty", "{count} kart"]


def test_updating_again_changes_nothing_and_dates_do_not_reach_the_catalogue(polish):
    before = polish.po.read_bytes()
    assert polish.update() == 0
    assert polish.po.read_bytes() == before
    edit(polish.po, "POT-Creation-Date: 2", "POT-Creation-Date: 3")
    assert polish.compiled() == polish.mo.read_bytes()


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Dobierz", "", ["missing: 'Draw' [a card]"]),
        ('msgid "Draw"', 'msgid "Take"', ["stale: 'Take'", "missing: 'Draw'"]),
        ('msgctxt "a card"', '#, fuzzy\nmsgctxt "a card"', ["fuzzy: 'Draw'"]),
        ("Wygrywa {name}", "Wygrywa {imię}", ["wrong placeholder"]),
        ("Wygrywa {name}", "Wygrywa", ["wrong placeholder"]),
        ("Wygrywa {name}", "Wygrywa {name", ["wrong placeholder"]),
        ("Wygrywa {name}", "Wygrywa {name:d}", ["wrong placeholder"]),
        ("{count} karty", "karty", ["wrong placeholder"]),
        ('msgstr[2] "{count} kart"', "", ["plural forms: '{count} card'"]),
        ("; plural=", "; plural=n == 22 ? 2 : ", ["plural forms: the header"]),
        ("Dobierz", "引く", ["no font has"]),
        ('msgid "Draw"', 'msgdi "Draw"', ["unreadable"]),
    ],
)
def test_each_fault_is_found(polish, old, new, expected):
    edit(polish.po, old, new)
    found = [each for each in problems(polish) if not each.startswith("stale catalogue")]
    assert len(found) == len(expected)
    assert all(map(str.startswith, found, expected))


def test_a_change_that_was_not_compiled_is_found(polish):
    edit(polish.po, "Dobierz", "Ciągnij")
    assert [each.partition(":")[0] for each in problems(polish)] == ["stale catalogue"]


def test_a_new_language_must_be_offered(tmp_path):
    assert next(problems(begun(tmp_path, "it"))).startswith("not offered")


def test_no_message_hides_in_an_f_string():
    """Babel finds those only from Python 3.12, so they would stay English unnoticed."""
    hidden = [
        f"{file.name}:{call.lineno}"
        for file in (ROOT / "src").rglob("*.py")
        for text in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in ("_", "N_", "ngettext", "pgettext")
        and isinstance(call.args[0], ast.Constant)
    ]
    assert hidden == []
