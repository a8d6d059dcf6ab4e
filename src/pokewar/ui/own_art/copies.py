"""Small copies of large photos, kept on disk so that each photo is decoded only once.

They are only a short cut: if one cannot be written or read, the photo is decoded again.
"""

from __future__ import annotations

import hashlib
import io
import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Surface

from pokewar.system.paths import data_folder
from pokewar.ui.own_art import decoding
from pokewar.ui.own_art.faults import Unusable
from pokewar.ui.own_art.finding import Source

FOLDER = "picture-cache"


class Copies:
    def __init__(self) -> None:
        self._folder = data_folder() / FOLDER

    def _path(self, source: Source) -> Path:
        return self._folder / f"{hashlib.sha256(ascii(source).encode()).hexdigest()[:32]}.jpg"

    def get(self, source: Source, sizes: Iterable[tuple[int, int]]) -> Surface | None:
        with suppress(Unusable):
            data, header = decoding.read(self._path(source))
            if (header.width, header.height) in sizes:
                return decoding.decode(data, header, header.width * header.height)
        return None

    def keep(self, source: Source, picture: Surface) -> None:
        path, data = self._path(source), io.BytesIO()
        draft = path.with_suffix(f".{threading.get_ident()}")  # two threads may race to write it
        with suppress(OSError, pygame.error):
            pygame.image.save(picture, data, "jpg")
            self._folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(data.getbuffer())
            draft.replace(path)

    def drop_all_but(self, sources: Iterable[Source]) -> None:
        wanted = set(map(self._path, sources))
        with suppress(OSError):
            for path in set(self._folder.iterdir()) - wanted:
                path.unlink()
