"""The checks that guard a download. `python -m tools.bundle` runs them on the real thing."""

import re
import shutil
import sys
import tomllib

import pygame
import pytest

from tools.bundle import HERE, PACKAGE, ROOT, BuildError, contents, looks, papers, trial

# Some of the files that pygame-ce, prismatoid and Python bring on each system.
LIBRARIES = {
    "libSDL2-2-50d19f93.0.so.0.3200.10": {"SDL"},
    "libSDL2-2.0.0.dylib": {"SDL"},
    "SDL2.dll": {"SDL"},
    "SDL2_ttf.dll": {"SDL_ttf", "HarfBuzz"},
    "libopusfile-0.dll": {"opusfile"},
    "libopus.0.dylib": {"Opus"},
    "libz.1.3.1.zlib-ng.dylib": {"zlib"},
    "libFLAC-e7027ec5.so.14.0.0": {"FLAC"},
    "VCRUNTIME140.dll": {"Microsoft C runtime"},
    "_sqlite3.cpython-313-darwin.so": {"SQLite"},
    "prism.dll": {"Prism"},
    "libprism.dylib": {"Prism"},
    "libgio-2-ce46001f.0.so.0.8800.1": {"GLib"},
    "libgiomm-2-3ae7397a.68.so.1.3.0": {"glibmm"},
    "_cffi_backend.cp313-win_amd64.pyd": {"libffi"},
    "math.cpython-311-x86_64-linux-gnu.so": set(),
}


@pytest.fixture
def project(tmp_path):
    files = {
        "assets/cards/2C.webp": "a picture",
        "assets/.DS_Store": "",
        "src/pokewar/__init__.py": "",
        "src/pokewar/__pycache__/flow.pyc": "",
        "src/pokewar/flow.py": "def open_help():\n    from pokewar.help import HelpScene",
        "src/pokewar/help.py": "import json",
        "src/pokewar/cpu/weights.json": "[1]",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def test_a_missing_or_changed_data_file_is_named(project, tmp_path):
    copy = shutil.copytree(project / "src/pokewar", tmp_path / "installed")
    assets = shutil.copytree(project / "assets", copy / "assets")
    assert list(contents.data_files(project)) == ["assets/cards/2C.webp", "cpu/weights.json"]
    assert list(contents.data_faults(project, copy, assets)) == []
    (assets / "cards/2C.webp").write_text("a pictura")
    (copy / "cpu/weights.json").unlink()
    assert list(contents.data_faults(project, copy, assets)) == [
        "assets/cards/2C.webp differs from its source",
        "cpu/weights.json is missing",
    ]


def test_a_screen_that_would_not_open_is_named(project):
    package = project / "src/pokewar"
    bundled = {"pokewar", "pokewar.flow"}
    assert list(contents.module_faults(package, {*bundled, "pokewar.help"})) == []
    assert list(contents.module_faults(package, bundled)) == ["pokewar.help is not in the bundle"]
    (package / "help.py").unlink()
    assert list(contents.module_faults(package, {*bundled, "numpy.fft"})) == [
        "pokewar.flow imports pokewar.help, which does not exist",
        "numpy.fft is needless",
    ]


def test_the_game_imports_nothing_that_a_bundle_would_lack():
    assert list(contents.module_faults(PACKAGE, contents.modules(PACKAGE))) == []


@pytest.mark.parametrize(("file", "names"), LIBRARIES.items())
def test_a_library_is_known_by_its_file_on_every_system(file, names):
    assert {part.name for part in papers.native_parts([file])} == names


def test_a_library_with_no_known_licence_stops_the_build():
    with pytest.raises(BuildError, match=r"No licence is known for libreadline\.so\.8\."):
        papers.native_parts(["SDL2.dll", "libreadline.so.8"])


def test_each_licence_text_is_listed_and_each_listed_text_exists():
    rows = tomllib.loads((HERE / "libraries.toml").read_text(encoding="utf-8")).values()
    listed = {row["text"] for row in rows if "text" in row}
    assert listed == {file.name for file in papers.TEXTS.iterdir()}
    assert all("source" in row for row in rows if re.search("LGPL|MPL", row["licence"]))


@pytest.mark.parametrize(("system", "start"), [("win32", b"\0\0\1\0"), ("darwin", b"icns")])
def test_the_icon_is_in_the_systems_own_format(system, start, tmp_path):
    pytest.importorskip("PIL", reason="Pillow comes with the bundle extra")
    looks.icon(tmp_path, system)
    assert (tmp_path / looks.ICON_FILES[system]).read_bytes().startswith(start)


def test_only_the_title_counts_as_the_title(tmp_path):
    frame = tmp_path / "frame.bmp"
    picture = pygame.image.load(trial.TITLE)
    pygame.image.save(picture, frame)
    assert trial.shows_title(frame)
    frame.write_bytes(frame.read_bytes()[:1000])
    assert not trial.shows_title(frame)
    picture.fill((150, 150, 150), special_flags=pygame.BLEND_RGB_MULT)  # as behind a dialog
    pygame.image.save(picture, frame)
    assert not trial.shows_title(frame)
    assert not trial.shows_title(ROOT / "assets/scenes/arena-grass.jpg")


def test_the_real_game_passes_its_trial():
    trial.check_title([sys.executable, "-m", "pokewar"])


@pytest.mark.parametrize(
    "files",
    [
        ["_prism_cffi.abi3.so", "libprism.so"],
        ["_prism_cffi.abi3.so", "libprism.dylib"],
        ["_prism_cffi.pyd", "prism.dll"],
    ],
)
def test_the_speech_librarys_compiled_files_are_found_on_every_system(files, tmp_path):
    (native := tmp_path / "_native").mkdir()
    for name in (*files, "prism.lib"):
        (native / name).touch()
    wanted = [(str(native / name), "prism/_native") for name in files]
    assert contents.speech_binaries(tmp_path) == wanted


def test_a_program_whose_speech_will_not_load_fails_its_trial(tmp_path):
    start = shutil.copy(HERE / "start.py", tmp_path)
    (tmp_path / "prism.py").write_text("import _cffi_lost")
    with pytest.raises(BuildError, match=r"Speech failed: .*_cffi_lost.*\nPads: ready"):
        trial.check_libraries([sys.executable, start])


def test_a_game_that_stops_fails_its_trial_with_its_last_words():
    with pytest.raises(BuildError, match=r"(?s)status 1 before it drew the title.*no cards"):
        trial.check_title([sys.executable, "-c", "raise SystemExit('no cards')"])


def test_a_game_that_draws_nothing_fails_its_trial():
    with pytest.raises(BuildError, match="did not draw the title"):
        trial.check_title([sys.executable, "-c", "import time; time.sleep(60)"], patience=0)
