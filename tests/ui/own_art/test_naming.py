"""File names, and the choice between files. The schemes are those of public card sets."""

from pathlib import Path, PurePath

import pytest

from pokewar.cards import CLASSIC_DECK
from pokewar.resources import asset
from pokewar.ui.own_art import finding
from pokewar.ui.own_art.finding import find
from pokewar.ui.own_art.naming import pictures_for
from tests.ui.own_art.files import fill

SUITS = {"H": "hearts", "D": "diamonds", "S": "spades", "C": "clubs"}
SPELLED = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905


def spellings(card):
    mark, suit = card.rank_label, SUITS[card.code[1]]
    word = SPELLED[card.rank - 2] if card.rank > 10 else mark
    return {
        "s": card.code[1], "suit": suit, "Suit": suit.title(), "SUIT": suit.upper(),
        "single": suit[:-1], "pip": "♥♦♠♣"["HDSC".index(card.code[1])], "type": card.element.label,
        "mark": mark, "zero": mark[-1], "padded": mark.zfill(2) if mark.isdigit() else mark,
        "word": word, "WORD": word.upper(), "spelled": SPELLED[card.rank - 2],
        "high": card.rank, "low": card.rank if card.rank < 14 else 1, "code": card.code,
    }  # fmt: skip


@pytest.mark.parametrize(
    "scheme",
    [
        "{code}.webp", "{mark}{s}.JPG", "{s}{mark}.png", "{zero}{s}.png", "{low}{s}.png",
        "{high}{s}.png", "{s}{low:02}.png", "{mark}-{s}.jpg.jpg", "{mark}{s} (1).png",
        "{word}_of_{suit}.png", "{word}_of_{suit}2.png", "{WORD}{SUIT}.png", "{single}_{low}.png",
        "{suit}_{spelled}.png", "card{Suit}{mark}.png", "card_{suit}_{padded}.png",
        "{single}-{low}-{word}.png", "{spelled}of{suit}@2x.png", "{mark}{pip}.png",
        "200px-English_pattern_{word}_of_{suit}.svg.png", "Playing_card_{single}_{mark}.svg.png",
        "{Suit}/{mark}.png", "{type} {word}.jpeg",
    ],
)  # fmt: skip
def test_a_whole_deck_is_understood(scheme):
    for card in CLASSIC_DECK:
        name = scheme.format(**spellings(card))
        assert pictures_for(PurePath(name)) == (f"cards/{card}",), name


@pytest.mark.parametrize(
    ("names", "pictures"),
    [
        ("RJ.webp Red-Joker.jpg card_joker_red.png X1.png joker1.png", ["cards/RJ"]),
        ("bj.png BLACK-JOKER.jpg joker_black.png X2.png Joker_2.png", ["cards/BJ"]),
        ("joker.png cardJoker.png", ["cards/RJ", "cards/BJ"]),
        ("Back.png back@2x.png cardBack_blue1.png red_back.png card_back.png", ["cards/back"]),
        ("title.webp titlebg.png title-large.webp", ["scenes/title"]),
        ("2H 2H.txt 2H.old.png 15H.png 2H3H.png cats.png chat.png logo.webp IMG_0002.jpg", []),
        ("blackjack2.png spade.png cards.png card-base.png background.png king.png 7.png", []),
        (
            "golf-club-3.jpg back-garden.jpg house_of_cards.png hearts/logo.png stone.png done.png",
            [],
        ),
    ],
)
def test_other_names(names, pictures):
    assert {name: list(pictures_for(PurePath(name))) for name in names.split()} == dict.fromkeys(
        names.split(), pictures
    )


def chosen(folder):
    files = find(folder).files
    return {name: files[name][0].path.relative_to(folder).as_posix() for name in files}


@pytest.mark.parametrize("inner", ["", "Images", "pack-main/static/img/PNG/Cards (large)"])
def test_pictures_are_found_wherever_they_lie_among_strays(tmp_path, inner):
    strays = ["._3H.jpg", ".git/4H.png", "notes.txt", "5H.jpg/inside.txt", "cat.png"]
    fill(tmp_path / "set" / inner, dict.fromkeys(["2H.jpg", *strays], b""))
    found = find(tmp_path / "set")
    assert list(found.files) == ["cards/2H"]
    assert ([path.name for path in found.unknown], found.cut_short) == (["cat.png"], False)


def test_a_set_in_several_sizes_and_styles_is_not_mixed(tmp_path):
    names = ("king_of_hearts", "king_of_hearts2", "2_of_clubs", "joker", "red_joker")
    for folder, ending, size in (("1x", "png", 1), ("2x", "png", 4), ("svg", "svg", 9)):
        fill(tmp_path / folder, {f"{name}.{ending}": b"x" * size for name in names})
    assert chosen(tmp_path) == {
        "cards/2C": "2x/2_of_clubs.png",
        "cards/KH": "2x/king_of_hearts.png",
        "cards/RJ": "2x/red_joker.png",
        "cards/BJ": "2x/joker.png",
    }


def test_our_own_layout_gives_cards_and_never_sprites():
    paths = chosen(asset(""))
    assert len(paths) == 56
    assert {Path(path).parent.name for path in paths.values()} == {"cards", "scenes"}


def test_the_search_of_a_huge_folder_ends_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(finding, "MOST_FOLDERS", 2)
    found = find(fill(tmp_path / "set", {"2H.png": b"", "a/3H.png": b"", "a/b/4H.png": b""}))
    assert (list(found.files), found.cut_short) == (["cards/2H", "cards/3H"], True)
