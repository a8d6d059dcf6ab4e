"""The pictures of one folder, as `Art` asks for them."""

from __future__ import annotations

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import pygame
from pygame import Surface

from pokewar.cards import Card
from pokewar.ui.kit.art import STANDARD_SCENE
from pokewar.ui.own_art import decoding, framing
from pokewar.ui.own_art.copies import Copies
from pokewar.ui.own_art.faults import Fault, Unusable
from pokewar.ui.own_art.finding import Source, find
from pokewar.ui.own_art.naming import BACK, TITLE

CARD_PIXELS, TITLE_PIXELS = 4_000_000, 13_000_000  # enough detail to shrink smoothly from
SLOW_CARD, SLOW_TITLE = 2_000_000, 4_000_000  # pixels; a file with more gets a small copy

_log = logging.getLogger(__name__)


@dataclass
class LeftOut:
    """The files that are not shown, each by its path within what the player gave."""

    faulty: dict[Fault, list[Path]] = field(default_factory=dict)
    unknown: list[Path] = field(default_factory=list)  # their names say no card
    spares: int = 0  # a better file names the same picture
    cut_short: bool = False  # there were too many files to look at them all

    def __bool__(self) -> bool:
        return bool(self.faulty or self.unknown or self.spares or self.cut_short)

    def __add__(self, other: LeftOut) -> LeftOut:
        faults = [fault for fault in Fault if fault in self.faulty or fault in other.faulty]
        return LeftOut(
            {fault: self.faulty.get(fault, []) + other.faulty.get(fault, []) for fault in faults},
            self.unknown + other.unknown,
            self.spares + other.spares,
            self.cut_short or other.cut_short,
        )


class OwnPictures:
    """`load` is called from two threads. Each change to what they share is one assignment."""

    def __init__(self, folder: Path, numbered: Callable[[], bool] = lambda: False) -> None:
        """Lists the folder, or raises OSError. No file is opened until it is asked for.

        `numbered` says whether the rank tab should show 13 in place of K.
        """
        self.folder = folder
        self._numbered = numbered
        self._found = find(folder)
        self.files = self._found.files
        self._copies = Copies()
        self._faults: dict[Source, Fault] = {}

    def load(self, name: str) -> Surface | None:
        for source in self.files.get(name, ()):
            if picture := self._attempt(name, source):
                return picture
        return None

    def source(self, name: str) -> Source | None:
        """The best file for this picture that has not failed."""
        return next((one for one in self.files.get(name, ()) if one not in self._faults), None)

    def has(self, name: str) -> bool:
        return self.source(name) is not None

    @property
    def taken(self) -> list[str]:
        return [name for name in self.files if self.has(name)]

    @property
    def left_out(self) -> LeftOut:
        """Complete once every picture has been loaded."""
        unknown = [path.relative_to(self.folder) for path in self._found.unknown]
        left_out = LeftOut(unknown=unknown, cut_short=self._found.cut_short)
        used = set(map(self.source, self.files))
        for source in dict.fromkeys(one for files in self.files.values() for one in files):
            if fault := self._faults.get(source):
                left_out.faulty.setdefault(fault, []).append(source.path.relative_to(self.folder))
            elif source not in used:
                left_out.spares += 1
        return left_out

    def tidy(self) -> None:
        """Delete the small copies of every picture that is not in this folder."""
        self._copies.drop_all_but(source for sources in self.files.values() for source in sources)

    def _attempt(self, name: str, source: Source) -> Surface | None:
        if source in self._faults:
            return None
        try:
            return self._make(name, source)
        except Unusable as unusable:
            reason = unusable.fault
        except MemoryError:
            reason = Fault.OUT_OF_MEMORY
        except (pygame.error, ValueError):
            reason = Fault.DAMAGED
        self._faults[source] = reason
        _log.warning("Skipped the picture %a: %s", str(source.path), reason.name)
        return None

    def _make(self, name: str, source: Source) -> Surface:
        if not _unchanged(source):
            raise Unusable(Fault.CHANGED)
        title = name == TITLE
        card = None if name in (TITLE, BACK) else Card.parse(name.removeprefix("cards/"))
        sizes = (STANDARD_SCENE, framing.LARGE_SCENE) if title else (framing.CARD,)
        picture = self._copies.get(source, sizes)
        if picture is None:
            data, header = decoding.read(source.path)
            image = decoding.decode(data, header, TITLE_PIXELS if title else CARD_PIXELS)
            picture = framing.title_picture(image) if title else framing.card_picture(image, card)
            if header.width * header.height > (SLOW_TITLE if title else SLOW_CARD):
                self._copies.keep(source, picture)
        return picture if title else framing.framed(picture, card, self._numbered())


def count_usable(folder: Path, abandoned: Callable[[], bool]) -> int:
    """How many pictures have a file that looks sound. It is quick, as it decodes none."""
    found = find(folder, abandoned).files.values()
    return sum(any(not abandoned() and _looks_sound(one) for one in files) for files in found)


def _looks_sound(source: Source) -> bool:
    with suppress(Unusable, MemoryError):
        decoding.read(source.path)
        return True
    return False


def _unchanged(source: Source) -> bool:
    with suppress(OSError):
        return Source.at(source.path) == source
    return False
