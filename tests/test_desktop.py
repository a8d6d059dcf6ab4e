import configparser
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import pokewar
from pokewar.resources import asset
from pokewar.system import desktop
from pokewar.text.desktop import menu_entry_problem

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="menu entries are for Linux")

FOLDERS = ["plain", "Zoë's jeux & cartes", 'a "b" $HOME `c` d\\e', "100%f a=b", "two\nlines;#~(*)"]


@pytest.fixture(autouse=True)
def share(tmp_path, monkeypatch):
    folder = tmp_path / "share of Zoë"
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    return folder


def values(entry):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(entry, encoding="utf-8")
    return parser["Desktop Entry"]


def refusal():
    with pytest.raises(OSError) as fault:
        desktop.install_menu_entry()
    return menu_entry_problem(fault.value)


def tool(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def bundle_in(folder, monkeypatch):
    """Pretend to be a bundled program, one that prints its path and arguments."""
    program = folder / "PokeWar"
    folder.mkdir()
    program.write_text('#!/bin/sh\nprintf "%s\\0" "$0" "$@"\n')
    program.chmod(0o755)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(program))
    return program


def test_the_entry_and_its_icon_go_under_the_data_home(share):
    entry = desktop.install_menu_entry()
    assert entry == share / "applications/pokewar.desktop"
    assert values(entry)["StartupWMClass"] == "pokewar"
    icon = Path(values(entry)["Icon"])
    assert icon.is_relative_to(share)
    assert icon.read_bytes() == asset("icons/app.png").read_bytes()


@pytest.mark.parametrize("name", FOLDERS)
def test_the_entry_is_valid_wherever_the_game_is(name, tmp_path, monkeypatch):
    bundle_in(tmp_path / name, monkeypatch)
    command = [tool("desktop-file-validate"), desktop.install_menu_entry()]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")


@pytest.mark.parametrize("name", FOLDERS)
def test_a_desktop_starts_the_bundle_wherever_it_is(name, tmp_path, monkeypatch):
    program = bundle_in(tmp_path / name, monkeypatch)
    command = [tool("gio"), "launch", desktop.install_menu_entry()]
    variables = {**os.environ, "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    said = subprocess.check_output(command, env=variables)
    assert said == bytes(program) + b"\0"


def test_an_installed_game_starts_with_its_own_python(monkeypatch):
    monkeypatch.setattr(sys, "prefix", "/opt/my games")
    monkeypatch.setattr(sys, "executable", "/opt/my games/bin/python")
    command = values(desktop.install_menu_entry())["Exec"]
    assert command == '"/opt/my games/bin/python" -P -m pokewar'


def test_a_clone_started_by_launch_py_starts_with_its_launcher(tmp_path, monkeypatch):
    launcher = tmp_path / "my clone" / desktop.LAUNCHER
    launcher.parent.mkdir(parents=True)
    launcher.touch()
    monkeypatch.setattr(pokewar, "__file__", str(tmp_path / "my clone/src/pokewar/__init__.py"))
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "my clone/.venv"))
    assert values(desktop.install_menu_entry())["Exec"] == f'/bin/sh "{launcher}"'


def test_a_second_entry_replaces_the_first(tmp_path, monkeypatch):
    desktop.install_menu_entry()
    program = bundle_in(tmp_path / "moved", monkeypatch)
    entry = desktop.install_menu_entry()
    assert str(program) in values(entry)["Exec"]
    assert list(entry.parent.iterdir()) == [entry]


@pytest.mark.parametrize("data_home", ["", "relative/share"])
def test_an_unusable_data_home_means_the_usual_one(data_home, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", data_home)
    monkeypatch.setenv("HOME", str(tmp_path))
    assert desktop.install_menu_entry().parent == tmp_path / ".local/share/applications"


def test_a_folder_that_cannot_be_written_is_named(share):
    share.write_text("a file is in the way")
    assert f"could not be written: Not a directory ({share}" in refusal()


def test_a_path_that_is_not_utf_8_is_refused(share, monkeypatch):
    monkeypatch.setattr(sys, "prefix", "/opt")
    monkeypatch.setattr(sys, "executable", "/opt/caf\udce9/python")
    assert "not UTF-8" in refusal()
    assert not share.exists()


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_other_systems_are_not_offered_one(system, monkeypatch):
    assert desktop.available()
    monkeypatch.setattr(sys, "platform", system)
    assert not desktop.available()
    assert "only on Linux" in refusal()
