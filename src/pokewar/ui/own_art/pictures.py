"""The pictures of one folder, as `Art` asks for them."""

from __future__ import annotations

import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Surface

from pokewar.cards import Card
from pokewar.ui.kit.art import STANDARD_SCENE
from pokewar.ui.own_art import decoding, framing
from pokewar.ui.own_art.copies import Copies
from pokewar.ui.own_art.finding import BACK, TITLE, Source, find
from pokewar.ui.own_art.header import DAMAGED, Unusable

CHANGED = "Changed or removed while in use"
OUT_OF_MEMORY = "Too large for the memory that is free"
SPARE = "Left out for a newer file for the same picture"

CARD_PIXELS, TITLE_PIXELS = 4_000_000, 13_000_000  # enough detail to shrink smoothly from
SLOW_CARD, SLOW_TITLE = 2_000_000, 4_000_000  # pixels; a file with more gets a small copy

_log = logging.getLogger(__name__)


class OwnPictures:
    """`load` is called from two threads. Each change to what they share is one assignment."""

    def __init__(self, folder: Path) -> None:
        """Lists the folder, or raises OSError. No file is opened until it is asked for."""
        self.folder = folder
        self.files = find(folder)
        self._copies = Copies()
        self._used: dict[str, Source | None] = {}
        self._faults: dict[Source, str] = {}

    def load(self, name: str) -> Surface | None:
        if name not in self.files:
            return None
        for source in self.files[name]:
            if picture := self._attempt(name, source):
                self._used[name] = source
                return picture
        self._used[name] = None
        return None

    def tried(self, name: str) -> bool:
        return name in self._used

    def has(self, name: str) -> bool:
        """Whether there is a file for this picture that has not failed."""
        return any(source not in self._faults for source in self.files.get(name, ()))

    @property
    def taken(self) -> list[str]:
        return [name for name in self.files if self.has(name)]

    @property
    def skipped(self) -> dict[str, list[Path]]:
        """Files by the reason they are not shown. Complete once every picture has been tried."""
        reasons: dict[str, list[Path]] = {}
        for name, sources in self.files.items():
            for source in sources:
                if self.tried(name) and source != self._used[name]:
                    reason = self._faults.get(source, SPARE)
                    reasons.setdefault(reason, []).append(source.path.relative_to(self.folder))
        return dict(sorted(reasons.items(), key=lambda item: item[0] == SPARE))

    def tidy(self) -> None:
        """Delete the small copies of every picture that is not in this folder."""
        self._copies.drop_all_but(source for sources in self.files.values() for source in sources)

    def _attempt(self, name: str, source: Source) -> Surface | None:
        if source in self._faults:
            return None
        try:
            return self._make(name, source)
        except Unusable as fault:
            reason = str(fault)
        except MemoryError:
            reason = OUT_OF_MEMORY
        except (pygame.error, ValueError):
            reason = DAMAGED
        self._faults[source] = reason
        _log.warning("Skipped the picture %a: %s", str(source.path), reason)
        return None

    def _make(self, name: str, source: Source) -> Surface:
        if not _unchanged(source):
            raise Unusable(CHANGED)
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
        return picture if title else framing.framed(picture, card)


def count_usable(folder: Path, abandoned: Callable[[], bool]) -> int:
    """How many pictures have a file that looks sound. It is quick, as it decodes none."""
    found = find(folder).values()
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
