"""Effects and music. Sound is never worth a crash: whatever goes wrong, the game plays silently."""

import logging
import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from pokewar.resources import asset

log = logging.getLogger(__name__)

# The rate of the shipped files, so that the mixer never resamples. See docs/sound.md for the costs.
SAMPLE_RATE = 24_000
# Shorter is prompter, but PulseAudio wakes us many times a buffer, too costly for an idle game.
BUFFER_FRAMES = 2048 if sys.platform == "linux" else 1024
VOICES = 16
FADE_IN_MS = 1200
FADE_OUT_MS = 400
REPEAT_GAP = 0.040  # seconds; skipping an animation asks for all of its sounds at once


class Speaker:
    """Plays the files in assets/sounds by name. Every method is safe to call at any time."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._random = random.Random()
        self._open = False
        self._effects_volume = 1.0
        self._music_volume = 1.0
        self._music_paused = False
        self._wanted_track: str | None = None
        self._loaded_track: str | None = None
        self._variants: dict[str, list[Path]] = {}
        self._sounds: dict[Path, pygame.mixer.Sound] = {}
        self._last_file: dict[str, Path] = {}
        self._last_time: dict[str, float] = {}
        self._reported: set[str] = set()

    def start(self) -> None:
        """Open the sound device, which can be slow, and begin any music already asked for."""
        if self._open:
            return
        with self._silent_on_failure("the sound device"):
            pygame.mixer.quit()  # `pygame.init()` may have opened it with costlier settings
            pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER_FRAMES, allowedchanges=0)
            pygame.mixer.set_num_channels(VOICES)
            self._open = True
        self._update_music()

    def play(self, name: str, level: int | None = None) -> None:
        """Play variant `level` of an effect (from 1, capped), or any variant but the last one."""
        if not self._open or self._effects_volume == 0:
            return
        now = self._clock()
        if name in self._last_time and now - self._last_time[name] < REPEAT_GAP:
            return
        self._last_time[name] = now
        with self._silent_on_failure(f"the effect {name!r}"):
            file = self._last_file[name] = self._choose_variant(name, level)
            sound = self._loaded(file)
            sound.set_volume(self._effects_volume)
            sound.play()

    def load(self, name: str) -> None:
        """Decode an effect's variants now, so that their first playing costs a frame nothing."""
        if self._open and self._effects_volume:
            with self._silent_on_failure(f"the effect {name!r}"):
                for file in _find_variants(name):
                    self._loaded(file)

    def _loaded(self, file: Path) -> pygame.mixer.Sound:
        if file not in self._sounds:
            self._sounds[file] = pygame.mixer.Sound(file)
        return self._sounds[file]

    def music(self, name: str | None) -> None:
        """Loop a track, or fade to silence for None. A track that is playing just carries on."""
        self._wanted_track = name
        self._update_music()

    def pause_music(self, paused: bool) -> None:
        """Hold the music where it is, or carry on from there."""
        if paused != self._music_paused:
            self._music_paused = paused
            self._update_music()

    def set_volumes(self, effects: float, music: float, muted: bool) -> None:
        """Set both volumes, from 0 to 1. Sounds that are ringing follow at once."""
        self._effects_volume = 0.0 if muted else min(1.0, max(0.0, effects))
        self._music_volume = 0.0 if muted else min(1.0, max(0.0, music))
        with self._silent_on_failure("the sound device"):
            # Touching a Sound after its mixer has closed is not safe, so ask first.
            if self._open and pygame.mixer.get_init():
                for sound in self._sounds.values():
                    sound.set_volume(self._effects_volume)
        self._update_music()

    def close(self) -> None:
        """Release the device. `start` may be called again."""
        if not self._open:
            return
        self._open = False
        self._loaded_track = None
        with self._silent_on_failure("the sound device"):
            pygame.mixer.music.stop()  # or closing would wait for a fade to end
            pygame.mixer.quit()
        self._sounds.clear()

    def _choose_variant(self, name: str, level: int | None) -> Path:
        if name not in self._variants:
            self._variants[name] = _find_variants(name)
        files = self._variants[name]
        if not files:
            raise FileNotFoundError(f"there is no sounds/{name}-1.ogg")
        if level is not None:
            return files[min(max(level, 1), len(files)) - 1]
        fresh = [file for file in files if file != self._last_file.get(name)]
        return self._random.choice(fresh or files)

    def _update_music(self) -> None:
        """Bring the stream into line with the wanted track and volume."""
        if not self._open:
            return
        stream = pygame.mixer.music
        with self._silent_on_failure(f"the music {self._wanted_track!r}"):
            stream.set_volume(self._music_volume)
            if self._music_volume == 0 or self._music_paused:
                stream.pause()  # a silent stream would still be decoded
            elif self._wanted_track is None:
                if self._loaded_track is not None:
                    stream.fadeout(FADE_OUT_MS)
                self._loaded_track = None
            elif self._wanted_track == self._loaded_track:
                stream.unpause()
            else:
                self._loaded_track = None
                stream.stop()  # or loading would wait for a fade to end
                stream.load(asset(f"sounds/{self._wanted_track}.ogg"))
                stream.play(loops=-1, fade_ms=FADE_IN_MS)
                self._loaded_track = self._wanted_track

    @contextmanager
    def _silent_on_failure(self, subject: str) -> Iterator[None]:
        """Turn a lost device or a bad file into one line in the log, once for each subject."""
        try:
            yield
        # A pygame built without its mixer raises NotImplementedError.
        except (pygame.error, OSError, NotImplementedError) as error:
            if subject not in self._reported:
                self._reported.add(subject)
                log.warning("Playing without %s: %s", subject, error)


def _find_variants(name: str) -> list[Path]:
    """The files <name>-1.ogg, <name>-2.ogg and so on, up to the first that is missing."""
    files: list[Path] = []
    while (file := asset(f"sounds/{name}-{len(files) + 1}.ogg")).is_file():
        files.append(file)
    return files
