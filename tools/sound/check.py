"""Measures the shipped files, as decoded, and says what is out of bounds."""

from itertools import groupby

import numpy as np

from pokewar.ui.kit.sound import SAMPLE_RATE
from tools.sound.files import FOLDER, SoundFile
from tools.sound.measure import decibels, join_kink, join_step, loudness, true_peak
from tools.sound.studio import Wave

HIGHEST_PEAK = -3  # dBFS
LOUDNESS_TOLERANCE = 1  # LU
HIGHEST_EDGE = -50  # dBFS, of an effect's first and last samples
HIGHEST_KINK = 1
HIGHEST_STEP = 6  # dB
MOST_BYTES = 2_500_000


def check(files: list[SoundFile]) -> list[str]:
    """Print the figures as Markdown, and return the faults."""
    if missing := [f"{file.path.name} is missing" for file in files if not file.path.is_file()]:
        return missing
    waves = {file: file.read() for file in files}
    strays = sorted(set(FOLDER.glob("*.ogg")) - {file.path for file in files})
    faults = [f"{path.name} is not made by the script; delete it" for path in strays]
    faults += _check_levels(waves)
    print()
    for file, wave in waves.items():
        faults += _check_join(file, wave) if file.is_music else _check_edges(file, wave)

    # The mixer adds its voices and clips what is over.
    peaks = {file: np.abs(wave).max() for file, wave in waves.items()}
    together = sum(
        max(peak for file, peak in peaks.items() if file.is_music == kind) for kind in (True, False)
    )
    print(f"The highest peaks of music and effects, added: {decibels(together):.1f} dBFS")
    if together >= 1:
        faults.append("an effect can clip over the music")

    size = sum(file.path.stat().st_size for file in files)
    print(f"{len(files)} files, {size / 1e6:.2f} MB")
    if size > MOST_BYTES:
        faults.append(f"the files take {size:,} bytes, over {MOST_BYTES:,}")
    return faults


def _check_levels(waves: dict[SoundFile, Wave]) -> list[str]:
    faults = []
    print("| Sound | Variants | Seconds | Loudness (LUFS) | True peak (dBFS) |")
    print("|---|---|---|---|---|")
    for name, variants in groupby(waves, key=lambda file: file.name):
        levels, peaks, seconds = [], [], []
        for file in variants:
            levels.append(loudness(waves[file], file.is_music))
            peaks.append(true_peak(waves[file]))
            seconds.append(len(waves[file]) / SAMPLE_RATE)
            if abs(levels[-1] - file.target) > LOUDNESS_TOLERANCE:
                faults.append(f"{file.path.name} is at {levels[-1]:.1f} LUFS, not {file.target}")
            if peaks[-1] > HIGHEST_PEAK:
                faults.append(f"{file.path.name} peaks at {peaks[-1]:.1f} dBFS")
        print(
            f"| `{name}` | {len(levels)} | {_span(seconds)} | {_span(levels)} | {max(peaks):.1f} |"
        )
    return faults


def _check_join(file: SoundFile, wave: Wave) -> list[str]:
    kink, step = join_kink(wave), join_step(wave)
    figures = f"kink {kink:.2f}, step {step:+.1f} dB"
    print(f"The join of {file.path.name}: {figures}")
    if kink > HIGHEST_KINK or abs(step) > HIGHEST_STEP:
        return [f"{file.path.name} has a seam: {figures}"]
    return []


def _check_edges(file: SoundFile, wave: Wave) -> list[str]:
    edge = decibels(np.abs(wave[[0, -1]]).max())
    return [f"{file.path.name} starts or ends at {edge:.0f} dBFS"] if edge > HIGHEST_EDGE else []


def _span(values: list[float]) -> str:
    low, high = f"{min(values):.1f}", f"{max(values):.1f}"
    return low if low == high else f"{low} to {high}"
