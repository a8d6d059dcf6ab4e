"""One drop has one outcome."""

import errno
import io
import shutil
import zipfile
from pathlib import Path

import pytest

from pokewar.cards import CLASSIC_DECK
from pokewar.storage.replays import write_replay
from pokewar.ui.destinations import OwnPictureFolder
from pokewar.ui.own_art import framing, gathering
from tests.ui.games import random_game
from tests.ui.own_art.files import BLUE, RED, fill, near, plain


def drop(ui, folder, files):
    fill(folder, files)
    ui.drop(*(folder / name for name in files))
    ui.settle()


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def colour(ui, code):
    return ui.app.art.picture(f"cards/{code}", 50).get_at((25, 45))


def copies(home):
    return sorted(path.name for path in (home / gathering.FOLDER).glob("*/*"))


def test_a_whole_deck_of_loose_pictures_is_used_without_a_dialog(ui, tmp_path, monkeypatch):
    for slow in ("card_picture", "framed"):  # test_pictures.py covers them
        monkeypatch.setattr(framing, slow, lambda image, *_: image)
    deck = {f"{card.code[1]}{card.rank_label}.png": plain() for card in CLASSIC_DECK}
    drop(ui, tmp_path / "deck", {**deck, "licence.txt": b"free"})
    assert ui.screen == "TitleScene"
    assert "Using your pictures for 52 cards." in ui.words()


def test_loose_pictures_join_those_in_use_and_outlive_their_files(ui, tmp_path, home):
    drop(ui, tmp_path / "a", {"2H.png": plain(), "3H.png": plain()})
    drop(ui, tmp_path / "b", {"three of hearts.png": plain(BLUE), "back.png": plain()})
    assert "Using your pictures for 2 cards and the back." in ui.words()
    shutil.rmtree(tmp_path / "a")
    shutil.rmtree(tmp_path / "b")
    ui.app.go(OwnPictureFolder(None))
    assert near(colour(ui, "2H"), RED) and near(colour(ui, "3H"), BLUE)
    assert copies(home) == ["2H.png", "3H.png", "back.png"]


def test_a_zip_is_a_new_set_and_all_that_it_leaves_out_is_counted(ui, tmp_path, home):
    drop(ui, tmp_path, {"9S.png": plain()})
    inside = {
        "set/png/king_of_hearts.png": plain(BLUE), "set/svg/king_of_hearts.svg": b"<svg/>",
        "set/png/2_of_clubs.png": b"junk", "set/logo.png": plain(), "set/preview.jpg": b"",
        "__MACOSX/set/._3H.png": b"", "../4D.png": plain(), "set/readme.txt": b"",
    }  # fmt: skip
    drop(ui, tmp_path, {"Cards.ZIP": zipped(inside)})
    assert ui.scene.message.splitlines() == [
        "Using your pictures for 2 cards.",
        "",
        f"Damaged or not a picture: {Path('Cards.ZIP/set/png/2_of_clubs.png')}",
        "2 pictures have names that were not understood: logo.png, preview.jpg",
        "1 file repeats a picture, and was not needed.",
    ]
    assert near(colour(ui, "KH"), BLUE)
    assert copies(home) == ["4D.png", "KH.png"]


def with_password(data):
    flags = data.index(b"PK\x01\x02") + 8
    return data[:flags] + b"\x01" + data[flags + 1 :]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"a.zip": zipped({"2H.png": plain()})[:-30]}, "Damaged or cut short: a.zip"),
        ({"a.zip": with_password(zipped({"2H.png": plain()}))}, "Locked with a password"),
        ({"a.zip": zipped({"2H.svg": b"<svg/>"})}, "save it again as PNG"),
        ({"a.zip": zipped({"notes.txt": b""})}, "There is no picture to use"),
        ({f"IMG_{n}.jpg": b"" for n in range(100, 152)}, "52 pictures have names that were not"),
        ({"cards.rar": b"Rar!"}, "Unpack cards.rar"),
        ({"a.json": b"{}", "b.json": b"{}"}, "You dropped 2 files"),
        ({"tax.pdf": b"%PDF\xff"}, "You can drop a replay"),
    ],
)
def test_a_useless_drop_gets_one_true_answer_and_changes_nothing(ui, tmp_path, home, files, said):
    drop(ui, tmp_path, {"9S.png": plain()})
    drop(ui, tmp_path, files)
    assert said in ui.scene.message
    ui.click("OK")
    assert ui.screen == "TitleScene"
    assert near(colour(ui, "9S"), RED)
    assert copies(home) == ["9S.png"]


def test_a_full_disk_is_named(ui, tmp_path, monkeypatch):
    def refuse(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    fill(tmp_path, {"2H.png": plain()})
    monkeypatch.setattr(Path, "write_bytes", refuse)
    ui.drop(tmp_path / "2H.png")
    ui.settle()
    assert "No space left on device" in ui.scene.message
    assert ui.app.settings.art_folder is None


def test_a_replay_opens_even_without_its_ending(ui, tmp_path):
    saved = random_game(moves=4)
    ui.drop(write_replay(saved, tmp_path).rename(tmp_path / "attachment"))
    assert ui.scene.saved == saved
