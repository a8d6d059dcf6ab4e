"""Reads folders for the browser, on a thread, as a disk may be slow and a folder huge."""

from __future__ import annotations

import ctypes
import os
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from itertools import islice
from pathlib import Path
from string import ascii_uppercase
from threading import Thread
from typing import NamedTuple
from unicodedata import category

import platformdirs

_UNDRAWABLE = ("Cc", "Cs", "Zl", "Zp")  # controls, bytes of no known encoding, and line breaks
MOST_READ = 20_000  # names in one folder

# Counts something in a folder. It should stop once the function that it is given says to.
CountIn = Callable[[Path, Callable[[], bool]], int]


class Place(Enum):
    HOME = auto()
    DESKTOP = auto()
    DOCUMENTS = auto()
    DOWNLOADS = auto()
    PICTURES = auto()
    DRIVES = auto()
    COMPUTER = auto()


class Entry(NamedTuple):
    name: str
    path: Path
    is_folder: bool = True


def printable(text: object) -> str:
    r"""
    >>> printable("a\nb\udcff")
    'a?b?'
    """
    return "".join("?" if category(char) in _UNDRAWABLE else char for char in str(text))


def is_folder(path: Path) -> bool:
    """False also where the system will not say."""
    with suppress(OSError):
        return path.is_dir()
    return False


def drives() -> list[Path]:
    """Windows has these above its folders. Asking for the letters wakes no disk."""
    letters = 0
    if sys.platform == "win32":
        letters = ctypes.windll.kernel32.GetLogicalDrives()
    return [Path(f"{letter}:\\") for i, letter in enumerate(ascii_uppercase) if letters >> i & 1]


def home() -> Path:
    with suppress(RuntimeError):  # an account may have none
        return Path.home()
    return Path(os.sep).resolve()


def places() -> dict[Place, Path | None]:
    """Where people keep things, and the top of it all. None stands for the list of drives."""
    usual = {
        Place.HOME: home(),
        Place.DESKTOP: platformdirs.user_desktop_path(),
        Place.DOCUMENTS: platformdirs.user_documents_path(),
        Place.DOWNLOADS: platformdirs.user_downloads_path(),
        Place.PICTURES: platformdirs.user_pictures_path(),
    }
    top: dict[Place, Path | None] = (
        {Place.DRIVES: None} if drives() else {Place.COMPUTER: Path(os.sep)}
    )
    return {place: path for place, path in usual.items() if is_folder(path)} | top


class Listing:
    """A folder's subfolders, then its files with `ending`. For None, the drives.

    The thread sets `listed` once the entries or the fault are there, and `done` after the count.
    """

    def __init__(self, folder: Path | None, ending: str, counter: CountIn | None) -> None:
        self.folder = folder
        self.entries: list[Entry] = []
        self.fault: OSError | None = None
        self.cut_short = False
        self.count = 0
        self.listed = self.done = self._abandoned = False
        # A daemon, so that a network drive that never answers cannot keep the game from closing.
        Thread(target=self._work, args=(ending, counter), daemon=True).start()

    def abandon(self) -> None:
        self._abandoned = True

    def _work(self, ending: str, counter: CountIn | None) -> None:
        try:
            if self.folder is None:
                self.entries = [Entry(str(drive), drive) for drive in drives()]
                return
            self.entries = self._read(self.folder, ending)
            self.listed = True
            if counter and not self._abandoned:
                self.count = counter(self.folder, lambda: self._abandoned)
        except OSError as fault:
            self.fault = fault
        finally:
            self.listed = self.done = True

    def _read(self, folder: Path, ending: str) -> list[Entry]:
        entries = []
        with os.scandir(folder) as found:
            for item in islice(found, MOST_READ):
                if self._abandoned:
                    break
                with suppress(OSError):
                    wanted = item.is_dir() or (ending and item.name.lower().endswith(ending))
                    if wanted and not _hidden(item):
                        entries.append(Entry(printable(item.name), Path(item), item.is_dir()))
            self.cut_short = next(found, None) is not None
        return sorted(entries, key=lambda entry: (not entry.is_folder, entry.name.casefold()))


def _hidden(item: os.DirEntry[str]) -> bool:
    if sys.platform == "win32" and item.stat().st_file_attributes & stat.FILE_ATTRIBUTE_HIDDEN:
        return True
    return item.name.startswith(".")
