import shutil

import pytest

from pokewar.cards import Card
from pokewar.ui.destinations import (
    OwnPictureFolder,
)
from pokewar.ui.own_art import framing
from tests.ui.own_art.files import BLUE, GREEN, RED, fill, near, plain, png
from tools.driver import Driver


@pytest.fixture
def folder(tmp_path):
    return fill(tmp_path / "Zoë’s art", {"Images/back.jpg": plain()})


def drop(ui, folder):
    ui.drop(folder)
    ui.settle()


def back_is_own(ui):
    return near(ui.app.art.picture("cards/back", 50).get_at((25, 20)), RED)


def test_a_dropped_folder_is_used_announced_and_remembered(ui, folder):
    drop(ui, fill(folder, {"Images/titlebg.png": plain(BLUE), "Images/2H.png": plain()}))
    assert ui.screen == "TitleScene"
    assert "Using your pictures for 1 card, the back and the title background." in ui.words()
    assert near(ui.display.surface.get_at((20, 300)), BLUE)
    assert back_is_own(ui)
    assert not near(ui.app.art.picture("cards/3C", 50).get_at((25, 35)), RED)
    assert (ui.app.settings.art_folder, ui.app.settings.use_own_art) == (str(folder), True)


def test_the_art_knows_which_cards_are_replaced(ui, folder):
    asked = [None, *map(Card.parse, ("2H", "3H", "4H"))]
    assert not any(map(ui.app.art.is_replaced, asked))
    drop(ui, fill(folder, {"2H.png": plain(), "3H.png": b"broken"}))
    assert list(map(ui.app.art.is_replaced, asked)) == [True, True, False, False]


def test_the_rank_tab_follows_the_numbers_setting(ui, folder, tmp_path, monkeypatch):
    faces = {"cards/KH.webp": GREEN, "cards/KH-numbered.webp": BLUE}
    ours = fill(tmp_path / "ours", {name: plain(faces[name], framing.CARD) for name in faces})
    monkeypatch.setattr(framing, "asset", ours.joinpath)
    drop(ui, fill(folder, {"KH.png": plain()}))
    for numbered, colour in ((False, GREEN), (True, BLUE)):
        ui.app.change_settings(numbered_faces=numbered)
        assert near(ui.app.art.replacements.load("cards/KH").get_at((100, 100)), colour)


def test_skipped_files_are_named_once_and_not_at_the_next_start(open_window, folder):
    fill(folder, {"3H.png": png((5, 7), 8, 2, b""), "4H.jpg": png((9000, 9000), 8, 2, b"")})
    first = Driver(speed="instant")
    drop(first, folder)
    message = first.scene.message
    first.close()
    assert "Damaged or cut short: 3H.png" in message
    assert "Over the limit of 32 megapixels: 4H.jpg" in message
    ui = open_window()
    ui.app.go(OwnPictureFolder(None))
    assert ui.screen == "TitleScene"
    assert back_is_own(ui)


def test_pictures_whose_names_say_no_card_are_always_counted(ui, folder):
    drop(ui, fill(folder, {f"png/{number}.png": plain() for number in range(52)}))
    assert ui.scene.message.startswith("Using your picture for the back.")
    assert "52 pictures have names that were not understood: 0.png, 1.png" in ui.scene.message


def test_a_whole_deck_of_broken_files_is_named_in_full(ui, tmp_path):
    names = [f"{rank}{suit}.jpeg" for rank in "23456789TJQKA" for suit in "HDSC"]
    drop(ui, fill(tmp_path / "broken", {f"Images/{name}": b"" for name in names}))
    shown = " ".join(ui.words())
    assert all(name in shown for name in names)


@pytest.mark.parametrize("files", [{"cat.png": plain()}, {"2H.png": b"text"}])
def test_a_useless_folder_says_what_was_sought_and_changes_nothing(ui, folder, tmp_path, files):
    drop(ui, folder)
    drop(ui, fill(tmp_path / "useless", files))
    assert all(name in ui.scene.message for name in ("2H.jpg", "red_joker", "back", "title"))
    assert ui.app.settings.art_folder == str(folder)
    assert back_is_own(ui)


@pytest.mark.parametrize(("path", "said"), [("gone", "no folder"), ("Images/back.jpg", "a file")])
def test_a_wrong_path_is_explained(ui, folder, path, said):
    ui.app.go(OwnPictureFolder(folder / path))
    assert said in ui.scene.message
    assert ui.app.settings.art_folder is None


def test_a_relative_folder_is_remembered_in_full(ui, folder, monkeypatch):
    monkeypatch.chdir(folder.parent)
    drop(ui, folder.name)
    assert ui.app.settings.art_folder == str(folder)


def test_a_vanished_folder_falls_back_and_is_mentioned_once(ui, folder):
    drop(ui, folder)
    shutil.rmtree(folder)
    assert not back_is_own(ui)
    ui.app.go(OwnPictureFolder(None))
    assert ui.scene.title == "Your pictures are missing"
    ui.click("OK")
    ui.app.go(OwnPictureFolder(None))
    assert ui.screen == "TitleScene"
    assert ui.app.settings.art_folder == str(folder)


def test_cancel_keeps_what_was_in_use(ui, folder):
    ui.drop(fill(folder, {f"{rank}H.png": plain() for rank in range(2, 10)}))
    ui.click("Cancel")
    assert ui.screen == "TitleScene"
    assert not back_is_own(ui)
    assert ui.app.settings.art_folder is None


def test_a_folder_dropped_during_a_game_leaves_the_game_as_it_was(ui, folder):
    ui.sit("2H 3H 4H", "5C 6C 7C", "rookie")
    table, before = ui.scene, ui.picture()
    drop(ui, folder)
    ui.wait(3.2, step=0.8)  # the toast goes
    assert ui.scene is table
    assert ui.picture() != before
    assert ui.has("Fire 2")
