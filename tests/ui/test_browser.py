"""Choosing a folder of pictures, and opening a replay file, from inside the game."""

import os
import threading
from pathlib import Path

import platformdirs
import pytest

from pokewar.storage.replays import write_replay
from pokewar.system import folders
from tests.ui.games import random_game
from tests.ui.own_art.files import fill, plain


@pytest.fixture(autouse=True)
def mine(tmp_path, monkeypatch):
    """The player's home folder."""
    folder = tmp_path / "mine"
    for name in ("Art", ".hidden", "zoo"):
        (folder / name).mkdir(parents=True)
    pictures = {"2H.png": plain(), "back.png": plain(), "3H.png": b"junk", "notes.txt": b"x"}
    fill(folder / "Art" / "deck", pictures)
    monkeypatch.setattr(folders, "home", lambda: folder)
    for place in ("desktop", "documents", "downloads", "pictures"):
        monkeypatch.setattr(platformdirs, f"user_{place}_path", lambda p=place: folder / p)
    return folder


def browse(ui):
    ui.click("Settings")
    go(ui, "Choose folder…")


def go(ui, *labels):
    for label in labels:
        ui.click(label)
        ui.settle()


def keys(ui, *names):
    for name in names:
        ui.key(name)
        ui.settle()


def test_by_mouse_it_counts_the_usable_pictures_and_takes_them(ui, mine):
    browse(ui)
    assert not ui.has(".hidden")
    go(ui, "zoo")
    assert "No usable pictures here" in ui.words() and not ui.has("Use this folder")
    go(ui, "Up", "Art", "deck")
    assert "2 usable pictures in and under this folder" in ui.words()
    assert str(mine / "Art" / "deck")[-40:] in ui.scene.describe()
    go(ui, "Use this folder")
    assert "Damaged or not a picture: 3H.png" in ui.scene.message
    assert "notes" not in ui.scene.message
    go(ui, "OK")
    assert (ui.screen, ui.app.settings.art_folder) == ("SettingsScene", str(mine / "Art" / "deck"))
    go(ui, "Choose folder…")
    assert ui.scene.listing.folder == mine / "Art" / "deck"


def test_by_keyboard_going_up_comes_back_to_the_folder_just_left(ui):
    browse(ui)
    keys(ui, "down", "enter", "backspace")
    assert ui.scene.focus.label == "zoo"
    keys(ui, "a", "enter", "enter", "enter")
    assert ui.app.settings.use_own_art


def test_a_folder_that_cannot_be_read_says_why_and_can_be_left(ui, mine, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied")

    browse(ui)
    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", refuse)
        go(ui, "zoo")
    assert {"This folder cannot be opened", "Permission denied."} <= set(ui.words())
    keys(ui, "enter")
    assert ui.scene.listing.folder == mine


def test_a_huge_folder_is_paged_and_cut_short(ui, mine, monkeypatch):
    monkeypatch.setattr(folders, "MOST_READ", 40)
    for number in range(60):
        (mine / f"n{number}").mkdir()
    browse(ui)
    assert "only 40 names were read" in " ".join(ui.words())
    keys(ui, "page down", "end")
    assert "3 of 3" in ui.words() and ui.scene.focus in ui.scene.widgets


def test_a_disk_that_does_not_answer_holds_up_nothing(ui, monkeypatch):
    answer, scandir = threading.Event(), os.scandir
    browse(ui)
    monkeypatch.setattr(os, "scandir", lambda path: answer.wait(10) and scandir(path))
    ui.click("zoo")
    assert "Looking…" in ui.words()
    ui.key("escape")
    assert ui.screen == "SettingsScene"
    answer.set()


def test_drives_lie_above_the_top_folder(ui, mine, monkeypatch):
    monkeypatch.setattr(folders, "drives", lambda: [mine / "Art", Path(mine.anchor)])
    monkeypatch.setattr(folders.Listing, "_read", lambda *_: [])
    monkeypatch.setattr("pokewar.ui.screens.shared.browser.count_usable", lambda *_: 0)
    browse(ui)
    go(ui, "Drives", mine.anchor, "Up")
    assert ui.has(str(mine / "Art")) and not ui.has("Up")


def test_records_open_a_replay_file_and_refuse_other_files(ui, home):
    saved = random_game()
    file = write_replay(saved, home)
    (home / "other.json").write_text("[]")
    go(ui, "Records", "Open replay…", "other.json")
    assert "not a PokeWar replay" in ui.scene.message
    go(ui, "OK", file.name)
    assert ui.scene.saved == saved
