"""Meters: peak, loudness, and how far a loop's join stands out."""

import numpy as np
from scipy import signal

from pokewar.ui.kit.sound import SAMPLE_RATE
from tools.sound.studio import Wave, frames

# The two filters that ITU-R BS.1770 uses to weigh pitches as the ear does, for 48 kHz.
WEIGHTING_RATE = 48_000
WEIGHTING = (
    (1.53512485958697, -2.69169618940638, 1.19839281085285, 1, -1.69065929318241, 0.73248077421585),
    (1, -2, 1, 1, -1.99004745483398, 0.99007225036621),
)
MOMENT = 0.2  # seconds; about as long as the ear adds up a short sound
NEAR_JOIN = 0.25  # seconds


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-6)))


def true_peak(wave: Wave) -> float:
    """The highest level in dBFS, counting the overshoot between samples."""
    return decibels(np.abs(signal.resample_poly(wave, 4, 1, axis=0)).max())


def loudness(wave: Wave, whole: bool) -> float:
    """LUFS without gating: over the whole wave (music), or over its loudest moment (effects)."""
    resampled = signal.resample_poly(wave, WEIGHTING_RATE, SAMPLE_RATE, axis=0)
    power = (signal.sosfilt(WEIGHTING, resampled, axis=0) ** 2).sum(axis=1)
    if whole:
        mean = power.mean()
    else:
        window = round(MOMENT * WEIGHTING_RATE)
        mean = signal.fftconvolve(power, np.ones(window)).max() / window
    return decibels(np.sqrt(mean)) - 0.691


def join_kink(wave: Wave) -> float:
    """The bend in the wave where it loops, over the sharpest bend nearby. Under 1 is no click."""
    near = frames(NEAR_JOIN)
    bends = np.abs(np.diff(np.concatenate([wave[-near:], wave[:near]]), 2, axis=0)).max(axis=1)
    across = [near - 2, near - 1]
    return float(bends[across].max() / np.delete(bends, across).max())


def join_step(wave: Wave) -> float:
    """The change of level in dB over the join, from the 10 ms before it to the 10 ms after."""
    near = frames(0.01)
    return decibels(wave[:near].std()) - decibels(wave[-near:].std())
