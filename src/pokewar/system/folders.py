"""Reads folders for the browser, on a thread, as a disk may be slow and a folder huge."""

from __future__ import annotations

import ctypes
import os
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from string import ascii_uppercase
from threading import Thread
from typing import NamedTuple

import platformdirs

MOST_READ = 20_000  # names in one folder

# Counts something in a folder. It should stop once the function that it is given says to.
Counter = Callable[[Path, Callable[[], bool]], int]


class Entry(NamedTuple):
    name: str
    path: Path
    is_folder: bool = True


def printable(text: object) -> str:
    r"""
    >>> printable("a\nb\udcff")
    'a?b?'
    """
    return "".join(char if char.isprintable() else "?" for char in str(text))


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


def places() -> dict[str, Path | None]:
    """Where people keep things, and the top of it all. None stands for the list of drives."""
    usual = {
        "Home": home(),
        "Desktop": platformdirs.user_desktop_path(),
        "Documents": platformdirs.user_documents_path(),
        "Downloads": platformdirs.user_downloads_path(),
        "Pictures": platformdirs.user_pictures_path(),
    }
    top: dict[str, Path | None] = {"Drives": None} if drives() else {"Computer": Path(os.sep)}
    return {name: path for name, path in usual.items() if is_folder(path)} | top


class Listing:
    """A folder's subfolders, then its files with `ending`. For None, the drives.

    The thread sets `listed` once the entries or the fault are there, and `done` after the count.
    """

    def __init__(self, folder: Path | None, ending: str, counter: Counter | None) -> None:
        self.folder = folder
        self.entries: list[Entry] = []
        self.fault = ""
        self.cut_short = False
        self.count = 0
        self.listed = self.done = self._abandoned = False
        # A daemon, so that a network drive that never answers cannot keep the game from closing.
        Thread(target=self._work, args=(ending, counter), daemon=True).start()

    def abandon(self) -> None:
        self._abandoned = True

    def _work(self, ending: str, counter: Counter | None) -> None:
        try:
            if self.folder is None:
                self.entries = [Entry(str(drive), drive) for drive in drives()]
                return
            self.entries = self._read(self.folder, ending)
            self.listed = True
            if counter and not self._abandoned:
                self.count = counter(self.folder, lambda: self._abandoned)
        except OSError as fault:
            self.fault = f"{fault.strerror or fault}."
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
