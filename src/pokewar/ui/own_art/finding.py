"""Works out from their names which files in a folder are meant for which picture."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pokewar.cards import ALL_CARDS, Card
from pokewar.ui.kit.art import card_name

BACK, TITLE = card_name(None), "scenes/title"
NAMES = (*map(card_name, ALL_CARDS), BACK, TITLE)
# Only these are entered: assets/sprites has files named like cards that are not cards.
PICTURE_FOLDERS = ("images", "assets", "cards", "scenes")
DEEPEST = 3
MOST_SIDE_FOLDERS = 100  # a dropped home folder must not start a search of the whole disk

_ALIASES = {
    "redjoker": "cards/RJ",
    "blackjoker": "cards/BJ",
    "back": BACK,
    "title": TITLE,
    "titlebg": TITLE,
    "titlelarge": TITLE,
}
# Kinds that cannot be read are matched too, so that the player hears why they were left out.
# The ending may be doubled, as it often is where a file manager hides it.
_PICTURE = re.compile(r"([^.]+)(?:\.(?:png|jpe?g|jfif|webp|gif|bmp|tiff?|hei[cf]|avif))+")


class Source(NamedTuple):
    """A file as it was when it was found."""

    path: Path
    size: int
    modified: int

    @staticmethod
    def at(path: Path) -> Source:
        status = path.stat()
        return Source(path, status.st_size, status.st_mtime_ns)


def picture_for(file_name: str) -> str | None:
    """The picture that a file of this name replaces.

    >>> [picture_for(name) for name in ("10c.JPG", "Red-Joker.jpg", "._2H.jpg", "2H.txt")]
    ['cards/TC', 'cards/RJ', None, None]
    """
    match = _PICTURE.fullmatch(file_name.lower())
    if match is None:
        return None
    stem = re.sub("[-_ ]", "", match[1])
    try:
        return _ALIASES.get(stem) or card_name(Card.parse(stem))
    except ValueError:
        return None


def find(folder: Path) -> dict[str, list[Source]]:
    """The files for each picture, newest first. Raises OSError if the folder cannot be listed."""
    entries = _list(folder)
    found = list(_sources(entries, DEEPEST))
    if not found:  # unpacking an archive often adds a level: Download/PokeWar-main/Images
        for side in [entry for entry in entries if _is_folder(entry)][:MOST_SIDE_FOLDERS]:
            with suppress(OSError):
                found += _in_picture_folders(_list(side.path), DEEPEST)
    found.sort(key=lambda item: (NAMES.index(item[0]), -item[1].modified, item[1].path))
    files: dict[str, list[Source]] = {}
    for name, source in found:
        files.setdefault(name, []).append(source)
    return files


def _list(folder: Path | str) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        return sorted((e for e in entries if not e.name.startswith(".")), key=lambda e: e.name)


def _is_folder(entry: os.DirEntry[str]) -> bool:
    with suppress(OSError):
        return entry.is_dir()
    return False


def _sources(entries: list[os.DirEntry[str]], depth: int) -> Iterator[tuple[str, Source]]:
    for entry in entries:
        if name := picture_for(entry.name):
            with suppress(OSError):
                if entry.is_file():
                    yield name, Source.at(Path(entry.path))
    yield from _in_picture_folders(entries, depth)


def _in_picture_folders(
    entries: list[os.DirEntry[str]], depth: int
) -> Iterator[tuple[str, Source]]:
    for entry in entries:
        if depth and entry.name.lower() in PICTURE_FOLDERS:
            with suppress(OSError):
                yield from _sources(_list(entry.path), depth - 1)
