"""Searches a folder for pictures, and decides between files that name the same one."""

from __future__ import annotations

import os
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path, PurePath
from typing import NamedTuple

from pokewar.ui.own_art.naming import PICTURES, READABLE, is_picture, pictures_for

# A dropped home folder must not start a search of the whole disk.
MOST_NAMES, MOST_FOLDERS = 20_000, 1_000


class Source(NamedTuple):
    """A file as it was when it was found."""

    path: Path
    size: int
    modified: int

    @staticmethod
    def at(path: Path) -> Source:
        status = path.stat()
        return Source(path, status.st_size, status.st_mtime_ns)


@dataclass
class Found:
    files: dict[str, list[Source]] = field(default_factory=dict)  # for each picture, best first
    unknown: list[Path] = field(default_factory=list)  # pictures whose names say no card
    cut_short: bool = False


def find(folder: Path, abandoned: Callable[[], bool] = lambda: False) -> Found:
    """Raises OSError if the folder itself cannot be listed."""
    paths, cut_short = picture_files(folder, abandoned)
    sources = []
    for path in paths:
        with suppress(OSError):
            sources.append(Source.at(path))
    found = sort_out(sources)
    found.cut_short = cut_short
    return found


def picture_files(
    folder: Path, abandoned: Callable[[], bool] = lambda: False
) -> tuple[list[Path], bool]:
    """Those in and under a folder, the nearest first, and whether the search was cut short."""
    paths, waiting, names_left = [], deque([folder]), MOST_NAMES
    searched: set[str] = set()  # a link may lead back to a folder above it
    while waiting and names_left and len(searched) < MOST_FOLDERS and not abandoned():
        place = waiting.popleft()
        if (real := os.path.realpath(place)) in searched:
            continue
        searched.add(real)
        try:
            with os.scandir(place) as listing:
                entries = sorted(islice(listing, names_left), key=lambda entry: entry.name)
        except OSError:
            if place == folder:
                raise
            continue
        names_left -= len(entries)
        for entry in entries:
            with suppress(OSError):
                if is_hidden(PurePath(entry.name)):
                    continue
                if entry.is_dir():
                    waiting.append(Path(entry))
                elif is_picture(entry.name) and entry.is_file():
                    paths.append(Path(entry))
    return paths, bool(waiting) or not names_left


def is_hidden(relative: PurePath) -> bool:
    return any(part.startswith(".") and part != ".." for part in relative.parts)


def sort_out(sources: Iterable[Source]) -> Found:
    """A set often comes in several sizes or styles, so whole folders are ranked before files.

    The nearest folder wins, then the fullest, then the one with the largest files.
    """
    found, meant = Found(), {}
    pictures_in: dict[Path, set[str]] = defaultdict(set)
    bytes_in: Counter[Path] = Counter()
    for source in sources:
        if pictures := pictures_for(source.path):
            meant[source] = pictures
            pictures_in[source.path.parent].update(pictures)
            bytes_in[source.path.parent] += source.size
        else:
            found.unknown.append(source.path)

    stems = {(source.path.parent, source.path.stem, meant[source]) for source in meant}

    def is_variation(source: Source) -> bool:
        """As king_of_hearts2 is of king_of_hearts. Without this, a set's styles would be mixed."""
        folder, stem = source.path.parent, source.path.stem
        return any((folder, stem[:end], meant[source]) in stems for end in range(len(stem)))

    def preference(source: Source) -> tuple[object, ...]:
        path, folder = source.path, source.path.parent
        return (
            path.suffix.lower() not in READABLE,
            (len(folder.parts), -len(pictures_in[folder]), -bytes_in[folder], folder),
            len(meant[source]),  # a joker with a colour before one without
            is_variation(source),
            -source.modified,
            path,
        )

    files: dict[str, list[Source]] = {name: [] for name in PICTURES}
    for source in sorted(meant, key=preference):
        for name in meant[source]:
            files[name].append(source)
    found.files = {name: sources for name, sources in files.items() if sources}
    return found
