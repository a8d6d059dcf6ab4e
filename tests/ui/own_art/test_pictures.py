import base64
import os
import struct
from pathlib import Path

import pygame
import pytest

from pokewar.resources import asset
from pokewar.ui.own_art import copies, decoding, framing, header
from pokewar.ui.own_art.faults import Fault, Unusable
from pokewar.ui.own_art.pictures import OwnPictures
from tests.ui.own_art.files import (
    BLUE,
    GREEN,
    RED,
    chunk,
    encoded,
    exif,
    fill,
    near,
    plain,
    png,
    with_segment,
)
from tools.driver import Display

# Both are 5 x 7. The JPEG's inks are 0, 255, 127 and 55; the WebP is RED.
CMYK_JPEG = base64.b64decode(
    "/9j/7gAOQWRvYmUAZAAAAAAA/9sAQwAIBgYHBgUIBwcHCQkICgwUDQwLCwwZEhMPFB0aHx4dGhwcICQuJyAiLCMcHCg3"
    "KSwwMTQ0NB8nOT04MjwuMzQy/8AAFAgABwAFBEMRAE0RAFkRAEsRAP/EABYAAQEBAAAAAAAAAAAAAAAAAAcACP/EABQQ"
    "AQAAAAAAAAAAAAAAAAAAAAD/2gAOBEMATQBZAEsAAD8Af2f0SH//2Q=="
)
LOSSLESS_WEBP = base64.b64decode("UklGRh4AAABXRUJQVlA4TBEAAAAvBIABAAdQinKXov+BiOh/AAA=")
MIDDLE = (375, 600)


@pytest.fixture(autouse=True, scope="module")
def window():
    display = Display()
    yield display.surface
    display.window.destroy()


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "art"


@pytest.mark.parametrize(
    ("data", "colour"),
    [
        pytest.param(plain(size=(900, 1260), kind="jpg"), RED, id="the original's size"),
        pytest.param(plain(size=(1, 1)), RED, id="one pixel"),
        pytest.param(png((70_000, 1), 8, 2, bytes(RED) * 70_000), RED, id="very wide"),
        pytest.param(plain(size=(2, 9000)), RED, id="very tall"),
        pytest.param(png((5, 7), 8, 3, b"\0" * 5, chunk(b"PLTE", bytes(RED))), RED, id="palette"),
        pytest.param(png((5, 7), 8, 0, b"\x60" * 5), (96, 96, 96), id="grey"),
        pytest.param(png((5, 7), 16, 0, b"\x60\0" * 5), (96, 96, 96), id="16 bits"),
        pytest.param(png((5, 7), 8, 6, b"\0\0\xff\0" * 5), (233, 78, 43), id="clear"),
        pytest.param(CMYK_JPEG, (200, 0, 100), id="CMYK"),
        pytest.param(LOSSLESS_WEBP, RED, id="WebP"),
    ],
)
def test_any_picture_makes_a_card(folder, data, colour):
    face = OwnPictures(fill(folder, {"2H.jpg": data})).load("cards/2H")
    assert face.size == framing.CARD
    assert near(face.get_at(MIDDLE), colour)
    assert (face.get_at(MIDDLE).a, face.get_at((749, 1049)).a) == (255, 0)


@pytest.mark.parametrize("code", ["TS", "RJ"])
def test_rank_and_type_are_those_of_our_card(folder, code):
    face = OwnPictures(fill(folder, {f"{code}.png": plain("white")})).load(f"cards/{code}")
    ours = pygame.image.load(asset(f"cards/{code}.webp"))
    points = [(x, y) for x in range(30, 190, 9) for y in range(30, 340, 9)]
    assert all(near(face.get_at(at), ours.get_at(at)[:3], 2) for at in points)
    # The cut follows the tab's dark outline. If this fails, the tab has moved in tools/art.
    for outline in ((206, 150), (105, 392)):
        assert max(face.get_at(outline)[:3]) < 110


@pytest.mark.parametrize(
    ("orientation", "size", "corner"),
    [
        (1, (32, 16), (0, 0)), (2, (32, 16), (31, 0)), (3, (32, 16), (31, 15)),
        (4, (32, 16), (0, 15)), (5, (16, 32), (0, 0)), (6, (16, 32), (15, 0)),
        (7, (16, 32), (15, 31)), (8, (16, 32), (0, 31)), (99, (32, 16), (0, 0)),
    ],
)  # fmt: skip
def test_photos_are_turned_upright(orientation, size, corner):
    photo = pygame.Surface((32, 16))
    photo.fill("white", (0, 0, 8, 8))
    notes = b"Exif\0\0" + exif(orientation, "<>"[orientation % 2])
    data = with_segment(encoded(photo, "jpg"), 0xE1, notes)
    image = decoding.decode(data, header.read_header(data), 10_000)
    assert image.size == size
    assert near(image.get_at(corner), (255, 255, 255))


def webp(flags, size, *chunks):
    sides = b"".join((side - 1).to_bytes(3, "little") for side in size)
    return b"RIFF\0\0\0\0WEBPVP8X" + struct.pack("<II", 10, flags) + sides + b"".join(chunks)


def test_png_and_webp_can_be_turned_too():
    notes = exif(6)
    turned = png((5, 7), 8, 0, b"", chunk(b"eXIf", notes))
    assert header.read_header(turned).orientation == 6
    turned = webp(8, (5, 7), b"EXIF" + struct.pack("<I", len(notes)) + notes)
    assert header.read_header(turned).orientation == 6


def huge_jpeg():
    """Its thumbnail, which comes first, is small."""
    small = plain(kind="jpg")
    sides = small.index(b"\xff\xc0") + 5
    huge = small[:sides] + struct.pack(">HH", 30_000, 30_000) + small[sides + 4 :]
    return with_segment(huge, 0xE1, b"Exif\0\0" + small)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        pytest.param(png((30_000, 30_000), 8, 2, b""), Fault.TOO_MANY_PIXELS, id="huge PNG"),
        pytest.param(huge_jpeg(), Fault.TOO_MANY_PIXELS, id="huge JPEG"),
        pytest.param(webp(0, (16_000, 16_000)), Fault.TOO_MANY_PIXELS, id="huge WebP"),
        pytest.param(webp(2, (5, 7)), Fault.ANIMATED, id="animated"),
        pytest.param(plain(kind="bmp"), Fault.WRONG_KIND, id="BMP"),
        pytest.param(plain(kind="jpg")[:-9], Fault.DAMAGED, id="cut JPEG"),
        pytest.param(plain()[:-20], Fault.DAMAGED, id="cut PNG"),
        pytest.param(b"", Fault.DAMAGED, id="empty"),
    ],
)
def test_bad_files_never_reach_the_decoder(folder, monkeypatch, data, reason):
    monkeypatch.setattr(pygame.image, "load", lambda *_: pytest.fail("decoded"))
    pictures = OwnPictures(fill(folder, {"2H.png": data}))
    assert pictures.load("cards/2H") is None
    assert list(pictures.left_out.faulty) == [reason]


def test_a_file_over_the_limit_is_not_read(folder):
    os.truncate(fill(folder, {"2H.png": plain()}) / "2H.png", 50_000_001)
    with pytest.raises(Unusable, match="TOO_MANY_BYTES"):
        decoding.read(folder / "2H.png")


@pytest.mark.parametrize("data", [plain(), CMYK_JPEG, LOSSLESS_WEBP], ids=["png", "jpg", "webp"])
def test_a_file_cut_anywhere_is_refused_with_a_reason(data):
    for length in range(len(data) // 2):
        with pytest.raises(Unusable):
            decoding.decode(data[:length], header.read_header(data[:length]), 100)


def test_the_newest_sound_file_wins(folder):
    files = {"TH.png": plain(GREEN), "10h.png": plain(BLUE), "th.webp": b"broken"}
    for age, name in enumerate(files):
        os.utime(fill(folder, {name: files[name]}) / name, (1e9 + 9 * age,) * 2)
    pictures = OwnPictures(folder)
    assert near(pictures.load("cards/TH").get_at(MIDDLE), BLUE)
    assert pictures.left_out.faulty == {Fault.NO_PICTURE: [Path("th.webp")]}
    assert pictures.left_out.spares == 1


def test_a_file_that_changes_or_goes_is_dropped(folder):
    pictures = OwnPictures(fill(folder, {"back.png": plain(), "3H.png": plain()}))
    assert pictures.load("cards/back")
    fill(folder, {"back.png": png((30_000, 30_000), 8, 2, b"")})
    (folder / "3H.png").unlink()
    assert (pictures.load("cards/back"), pictures.load("cards/3H")) == (None, None)
    assert (pictures.taken, list(pictures.left_out.faulty)) == ([], [Fault.CHANGED])


def test_a_large_photo_is_decoded_once(folder, home, monkeypatch):
    fill(folder, {"back.jpg": plain(size=(1300, 1800), kind="jpg")})
    OwnPictures(folder).load("cards/back")
    (copy,) = (home / copies.FOLDER).iterdir()
    with monkeypatch.context() as patch:
        patch.setattr(framing, "card_picture", lambda *_: pytest.fail("decoded again"))
        assert near(OwnPictures(folder).load("cards/back").get_at(MIDDLE), RED)
    copy.write_bytes(b"spoilt")
    assert near(OwnPictures(folder).load("cards/back").get_at(MIDDLE), RED)
    OwnPictures(fill(folder / "other", {"2H.png": plain()})).tidy()
    assert not copy.exists()
