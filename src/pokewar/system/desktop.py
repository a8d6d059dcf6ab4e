"""Puts PokeWar in a Linux desktop's application menu, by the Desktop Entry Specification."""

from __future__ import annotations

import os
import re
import sys
from enum import Enum, auto
from pathlib import Path

import pokewar
from pokewar.resources import asset

ENTRY_FILE = "applications/pokewar.desktop"
ICON_FILE = "icons/hicolor/256x256/apps/pokewar.png"
LAUNCHER = "launchers/PokeWar-Linux.sh"
_ESCAPES = str.maketrans({"\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t"})


class MenuObstacle(Enum):
    NOT_LINUX = auto()
    NOT_UTF_8 = auto()  # a folder's name, which the entry would have to hold
    NO_HOME = auto()


class NoMenuEntry(OSError):
    def __init__(self, obstacle: MenuObstacle) -> None:
        super().__init__(obstacle)
        self.obstacle = obstacle


def available() -> bool:
    return sys.platform.startswith("linux")


def install_menu_entry() -> Path:
    """Write the entry and its icon, over any earlier ones, and return the entry's path.

    Raises OSError if that cannot be done, which `text.desktop` puts into words.
    """
    if not available():
        raise NoMenuEntry(MenuObstacle.NOT_LINUX)
    folder = _data_home()
    entry, icon = folder / ENTRY_FILE, folder / ICON_FILE
    try:
        text = _entry_text(_start_command(), icon).encode("utf-8")
    except UnicodeEncodeError:
        raise NoMenuEntry(MenuObstacle.NOT_UTF_8) from None
    _write(icon, asset("icons/app.png").read_bytes())
    _write(entry, text)
    return entry


def _data_home() -> Path:
    folder = Path(os.environ.get("XDG_DATA_HOME", ""))
    if folder.is_absolute():  # the specification says to ignore a relative one
        return folder
    try:
        return Path.home() / ".local/share"
    except RuntimeError:
        raise NoMenuEntry(MenuObstacle.NO_HOME) from None


def _start_command() -> list[str]:
    """What starts this very copy of the game, from any folder."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    clone = Path(pokewar.__file__).resolve().parents[2]  # above src/pokewar/
    if Path(sys.prefix).resolve() == (clone / ".venv").resolve() and (clone / LAUNCHER).is_file():
        # The launcher mends the environment after an update, and shows errors in a window.
        return ["/bin/sh", str(clone / LAUNCHER)]
    return [sys.executable, "-P", "-m", "pokewar"]


def _entry_text(command: list[str], icon: Path) -> str:
    if re.search("[=%]", command[0]):
        # "=" is forbidden in the program's path, and GNOME looks for it before undoing "%%".
        command = ["/bin/sh", "-c", 'exec "$@"', "sh", *command]
    values = {
        "Type": "Application",
        "Name": "PokeWar",
        "GenericName": "Card Game",
        "Comment": "The card game War, with decisions",
        "Exec": " ".join(map(_quoted, command)),
        "Icon": str(icon),  # a full path shows at once; a name waits for the icon cache
        "Terminal": "false",
        "Categories": "Game;CardGame;",
        "Keywords": "cards;war;",
        "StartupWMClass": "pokewar",
    }
    lines = [f"{key}={value.translate(_ESCAPES)}\n" for key, value in values.items()]
    return "".join(["[Desktop Entry]\n", *lines])


def _quoted(argument: str) -> str:
    """One argument of Exec, whose rules are close to a shell's but not the same."""
    if re.fullmatch(r"[\w/.+-]+", argument):
        return argument
    return '"' + re.sub(r'(["`$\\])', r"\\\1", argument).replace("%", "%%") + '"'


def _write(file: Path, content: bytes) -> None:
    """Swap the whole file in, because the desktop reads it the moment it appears."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.part")
    try:
        draft.write_bytes(content)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
