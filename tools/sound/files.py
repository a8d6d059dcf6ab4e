"""The list of files in assets/sounds, and how each is made, written and read."""

import io
import struct
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import soundfile

from pokewar.ui.kit.sound import SAMPLE_RATE
from tools.sound.effects import EFFECTS
from tools.sound.measure import loudness
from tools.sound.music import perform
from tools.sound.scores import SCORES
from tools.sound.studio import Dice, Wave

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"
MUSIC_LOUDNESS = -24  # LUFS; under the hits, so that they are heard with both volumes equal
COMPRESSION = 0.35  # 0 is the best and largest
LEAD_IN = 192  # silent frames before an effect, since Vorbis smears an attack back in time
BLOCK = 16_384  # libsndfile can crash if it is handed a whole track at once
REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


@dataclass(frozen=True)
class SoundFile:
    name: str
    path: Path
    make: Callable[[Dice], Wave]
    target: float  # LUFS
    is_music: bool

    def write(self) -> None:
        wave = self.make(np.random.default_rng(zlib.crc32(self.path.stem.encode())))
        if not self.is_music:
            wave = np.pad(wave, ((LEAD_IN, 0), (0, 0)))
        wave *= 10 ** ((self.target - loudness(wave, self.is_music)) / 20)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.write_bytes(_without_serial_number(_encode(wave)))

    def read(self) -> Wave:
        wave, rate = soundfile.read(self.path)
        if rate != SAMPLE_RATE:
            raise ValueError(f"{self.path.name} is at {rate} Hz, not {SAMPLE_RATE}; write it again")
        return wave


def all_files() -> list[SoundFile]:
    effects = [
        SoundFile(name, FOLDER / f"{name}-{n + 1}.ogg", partial(effect.make, n), target, False)
        for name, effect in EFFECTS.items()
        for n, target in enumerate(effect.loudness)
    ]
    music = [
        SoundFile(name, FOLDER / f"{name}.ogg", partial(perform, score), MUSIC_LOUDNESS, True)
        for name, score in SCORES.items()
    ]
    return effects + music


def _encode(wave: Wave) -> bytes:
    memory = io.BytesIO()
    with soundfile.SoundFile(
        memory, "w", SAMPLE_RATE, 2, "VORBIS", format="OGG", compression_level=COMPRESSION
    ) as ogg:
        for start in range(0, len(wave), BLOCK):
            ogg.write(wave[start : start + BLOCK])
    return memory.getvalue()


def _without_serial_number(ogg: bytes) -> bytes:
    """Fix the random number on every Ogg page, so that an unchanged sound is an unchanged file."""
    pages = bytearray()
    while len(pages) < len(ogg):
        start = len(pages)
        table_end = start + 27 + ogg[start + 26]
        page = bytearray(ogg[start : table_end + sum(ogg[start + 27 : table_end])])
        struct.pack_into("<I", page, 14, 1)  # the serial number
        struct.pack_into("<I", page, 22, 0)  # the checksum, which is summed as zero
        # Ogg's checksum is zlib's with the bits mirrored and without the two inversions.
        mirrored = zlib.crc32(page.translate(REVERSED_BITS), 0xFFFFFFFF) ^ 0xFFFFFFFF
        page[22:26] = mirrored.to_bytes(4, "big").translate(REVERSED_BITS)
        pages += page
    return bytes(pages)
