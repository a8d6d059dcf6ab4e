"""The raw materials: time, pitch, envelopes, filters, a tape to mix on and a room to play in."""

import re

import numpy as np
from numpy.typing import NDArray
from scipy import fft, signal

from pokewar.ui.kit.sound import SAMPLE_RATE

Wave = NDArray[np.float64]  # mono is (frames,), stereo is (frames, 2)
Dice = np.random.Generator

HIGHEST_PARTIAL = 0.42 * SAMPLE_RATE  # anything nearer to half the rate would alias or be cut
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ROOM_SECONDS = 1.8  # until the echo is 60 dB down


def frames(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def times(seconds: float) -> Wave:
    return np.arange(frames(seconds)) / SAMPLE_RATE


def hertz(note: str) -> float:
    """The pitch of a note such as "A4", "F#5" or "Bb3"."""
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", note)
    if match is None:
        raise ValueError(f"{note!r} is not a note; write a letter, # or b if any, and an octave")
    letter, accidental, octave = match.groups()
    step = SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[accidental] + 12 * int(octave)
    return 440 * 2 ** ((step - 57) / 12)


def phase_of(pitch: Wave) -> Wave:
    """The running angle of an oscillator whose pitch changes from sample to sample."""
    return 2 * np.pi * np.cumsum(pitch) / SAMPLE_RATE


def faded(wave: Wave, attack: float, release: float) -> Wave:
    """Ease a wave in and out, since a sudden edge is heard as a click."""
    at = np.arange(len(wave)) / SAMPLE_RATE
    ramp = np.minimum(1, at / attack) * np.minimum(1, at[::-1] / release)
    return (wave.T * np.sin(ramp * np.pi / 2) ** 2).T


def band(wave: Wave, low: float, high: float) -> Wave:
    sections = signal.butter(2, (low, high), "bandpass", fs=SAMPLE_RATE, output="sos")
    return signal.sosfilt(sections, wave, axis=0)


def noise(dice: Dice, seconds: float, low: float, high: float) -> Wave:
    """Noise between two pitches, of the same strength however wide the band."""
    wave = band(dice.standard_normal(frames(seconds)), low, high)
    return wave / wave.std() / 3


def sweep(dice: Dice, seconds: float, start: float, end: float, octaves: float = 0.6) -> Wave:
    """Noise whose centre glides from one pitch to another: air, cloth, a card sliding."""
    pitches, moments, spectrum = signal.stft(
        dice.standard_normal(frames(seconds)), SAMPLE_RATE, nperseg=256
    )
    centre = start * (end / start) ** (moments / seconds)
    distance = np.log2(np.maximum(pitches, 1)[:, None] / centre) / octaves
    wave = signal.istft(spectrum * np.exp(-(distance**2) / 2) / np.sqrt(centre))[1]
    return wave[: frames(seconds)] / wave.std() / 3


class Tape:
    """A stereo track to lay sounds on. On a loop, what runs off the end comes in at the start."""

    def __init__(self, seconds: float, loop: bool = False) -> None:
        self.wave = np.zeros((frames(seconds), 2))
        self.loop = loop

    def add(self, sound: Wave, at: float = 0, gain: float = 1, pan: float = 0) -> None:
        """Mix in a mono sound; `pan` runs from -1 (left) to 1 (right)."""
        angle = (pan + 1) * np.pi / 4
        stereo = np.outer(sound * gain, (np.cos(angle), np.sin(angle)))
        places = frames(at) + np.arange(len(sound))
        if self.loop:
            self.wave[places % len(self.wave)] += stereo
        else:
            fits = places < len(self.wave)
            self.wave[places[fits]] += stereo[fits]

    def in_room(self, wet: float) -> Wave:
        """The mix with its echo. A loop's echo wraps round too, so that it has no seam."""
        room = _room()
        if self.loop:
            size = len(self.wave)
            spectrum = fft.rfft(self.wave, axis=0) * fft.rfft(room, size, axis=0)
            return self.wave + wet * fft.irfft(spectrum, size, axis=0)
        echo = signal.fftconvolve(self.wave, room, axes=0)[: len(self.wave)]
        return faded(self.wave + wet * echo, 0.001, 0.3 * len(self.wave) / SAMPLE_RATE)


def _room() -> Wave:
    """A wooden hall's answer to a clap. The treble dies first, which is what sounds warm."""
    at = times(ROOM_SECONDS)[:, None]
    hiss = np.random.default_rng(0).standard_normal((len(at), 2))
    body = band(hiss, 220, 1800) * 1000 ** (-at / ROOM_SECONDS)
    air = band(hiss, 1800, 6000) * 1000 ** (-at / (0.45 * ROOM_SECONDS))
    room = faded(body + 0.6 * air, 0.035, 0.2)
    return room / np.sqrt((room**2).sum(axis=0)) / 2
