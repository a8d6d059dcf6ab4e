"""The effects. Their notes come from D E F# A B, which sits well on every chord of the music.

Each function makes one variant, counted from 0. Those heard every round are short and dry.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.sound import instruments as band
from tools.sound.instruments import Instrument, brush
from tools.sound.studio import Dice, Tape, Wave, faded, hertz, sweep


def run(
    tape: Tape,
    instrument: Instrument,
    notes: str,
    *,
    at: float = 0,
    gap: float = 0,
    held: float = 0.15,
    gain: float = 1,
) -> None:
    """Play notes `gap` seconds apart, spread a little from left to right."""
    names = notes.split()
    for index, name in enumerate(names):
        pan = 0.6 * (index - (len(names) - 1) / 2) / len(names)
        tape.add(instrument(hertz(name), held), at + index * gap, gain, pan)


def scatter(tape: Tape, dice: Dice, count: int, seconds: float, low: float, gain: float) -> None:
    """Tiny bursts that thin out and fade: embers, leaves or static, by their pitch."""
    for place in np.linspace(0.15, 1, count) ** 1.5:
        grain = brush(dice, dice.uniform(0.012, 0.035), low, low * 2.2, 0.002)
        at = seconds * place * dice.uniform(0.85, 1.15)
        tape.add(grain, at, gain * (1.1 - place), dice.uniform(-0.7, 0.7))


def hover(variant: int, dice: Dice) -> Wave:
    tape = Tape(0.12)
    run(tape, band.woodblock, ("A5", "B5", "D6", "F#5")[variant], held=0.05)
    tape.add(brush(dice, 0.05, 1500, 4000, 0.012), gain=0.5)
    return tape.in_room(0.1)


def click(variant: int, dice: Dice) -> Wave:
    tape = Tape(0.24)
    note = ("D5", "E5", "A4")[variant]
    run(tape, band.marimba, note, gain=0.5)
    run(tape, band.woodblock, note)
    tape.add(brush(dice, 0.02, 1200, 3500, 0.002), gain=0.3)
    return tape.in_room(0.12)


def deal(variant: int, dice: Dice) -> Wave:
    tape = Tape(0.2)
    tape.add(faded(sweep(dice, 0.11, 2600 + 250 * variant, 1100), 0.03, 0.08), pan=-0.15)
    tape.add(brush(dice, 0.05, 180, 700), 0.075 + 0.004 * variant, 1.1, 0.1)
    return tape.in_room(0.1)


def flip(variant: int, dice: Dice) -> Wave:
    tape = Tape(0.2)
    tape.add(faded(sweep(dice, 0.08, 700, 2600 + 300 * variant), 0.05, 0.03), gain=0.7)
    tape.add(brush(dice, 0.04, 900, 3800), 0.07)
    run(tape, band.woodblock, ("A4", "B4", "F#4", "D5")[variant], at=0.07, gain=0.4)
    return tape.in_room(0.12)


def stake(variant: int, dice: Dice) -> Wave:
    """Lower and heavier than a deal, so that staking is not mistaken for playing."""
    tape = Tape(0.36)
    run(tape, band.drum, ("B2", "D3", "A2")[variant], held=0.18)
    run(tape, band.pizzicato, ("B3", "D4", "A3")[variant], gain=0.55)
    tape.add(brush(dice, 0.07, 400, 2200), gain=0.7)
    return tape.in_room(0.18)


def bonus(variant: int, dice: Dice) -> Wave:
    tape = Tape(0.55)
    grace, note = (("F#5", "A5"), ("A5", "D6"), ("B5", "E6"))[variant]
    run(tape, band.marimba, grace, gain=0.35)
    run(tape, band.celesta, note, at=0.04, held=0.02)
    return tape.in_room(0.3)


def capture(variant: int, dice: Dice) -> Wave:
    tape = Tape(0.5)
    tape.add(faded(sweep(dice, 0.2, 800, 2600), 0.07, 0.13), gain=0.7)
    notes = ("D4 A4 D5", "F#4 A4 E5", "A4 B4 D5", "E4 A4 B4")[variant]
    run(tape, band.pizzicato, notes, at=0.04, gap=0.055, gain=0.5)
    return tape.in_room(0.2)


def shuffle(variant: int, dice: Dice) -> Wave:
    """Two halves riffled together, faster and faster, then squared with two taps."""
    tape = Tape(0.85)
    for card, place in enumerate(np.linspace(0, 1, 20 + 3 * variant)):
        snap = brush(dice, 0.03, 900 + 900 * place, 4200, 0.002)
        gain = (0.45 + 0.55 * np.sin(np.pi * place)) * dice.uniform(0.7, 1)
        tape.add(snap, 0.46 * place**0.8, gain, 0.3 * (-1) ** card)
    tape.add(faded(sweep(dice, 0.14, 2200, 900), 0.04, 0.1), 0.44, 0.4)
    for at in (0.6, 0.7):
        tape.add(brush(dice, 0.06, 200, 900), at, 1.2)
    return tape.in_room(0.12)


def hit_fire(variant: int, dice: Dice) -> Wave:
    tape = Tape(0.75)
    run(tape, band.drum, ("D2", "E2", "B2")[variant], held=0.3, gain=0.7)
    tape.add(faded(sweep(dice, 0.5, 1500, 260, 0.8), 0.025, 0.46), gain=1.3)
    run(tape, band.horn, ("D3 A3 D4", "E3 B3 E4", "B2 F#3 B3")[variant], held=0.14, gain=0.24)
    scatter(tape, dice, 10, 0.5, 1800, 0.8)
    return tape.in_room(0.25)


def hit_grass(variant: int, dice: Dice) -> Wave:
    tape = Tape(0.75)
    run(tape, band.drum, "D3", held=0.14, gain=0.6)
    notes = ("D4 F#4 A4 D5", "E4 A4 B4 E5", "F#4 A4 D5 F#5")[variant]
    run(tape, band.marimba, notes, gap=0.04, held=0.05, gain=0.36)
    tape.add(faded(sweep(dice, 0.3, 1800, 4200), 0.02, 0.27), gain=0.45)
    scatter(tape, dice, 26, 0.42, 2600, 0.5)
    return tape.in_room(0.25)


def hit_electric(variant: int, dice: Dice) -> Wave:
    tape = Tape(0.65)
    run(tape, band.drum, "A2", held=0.15, gain=0.7)
    run(tape, band.spark, ("A3", "B3", "D4")[variant], held=0.25, gain=0.5)
    notes = ("A5 D5 E5 A5", "B5 E5 F#5 B5", "D6 F#5 A5 D5")[variant]
    run(tape, band.spark, notes, gap=0.05, held=0.09, gain=0.4)
    scatter(tape, dice, 14, 0.34, 3400, 0.5)
    return tape.in_room(0.25)


def hit_water(variant: int, dice: Dice) -> Wave:
    tape = Tape(0.75)
    run(tape, band.bubble, ("D4", "B3", "E4")[variant], held=0.2, gain=0.9)
    tape.add(faded(sweep(dice, 0.4, 3000, 900, 0.8), 0.015, 0.38), gain=0.55)
    notes = ("A4 E5 D5 A5 F#5", "F#4 D5 B4 F#5 B5", "B4 F#5 E5 A5 D6")[variant]
    for index, note in enumerate(notes.split()):
        at = 0.06 + 0.06 * index + dice.uniform(0, 0.02)
        tape.add(band.bubble(hertz(note), 0.08), at, 0.6 * 0.8**index, dice.uniform(-0.6, 0.6))
    return tape.in_room(0.3)


def hit_plain(variant: int, dice: Dice) -> Wave:
    tape = Tape(0.55)
    run(tape, band.drum, ("D3", "A2", "B2")[variant], held=0.24, gain=0.8)
    run(tape, band.marimba, ("D4 A4", "A3 E4", "B3 F#4")[variant], gap=0.012, gain=0.42)
    tape.add(brush(dice, 0.1, 400, 2600), gain=0.8)
    return tape.in_room(0.22)


def war(variant: int, dice: Dice) -> Wave:
    """A drum roll into a horn call in B minor. Each link rolls harder and calls higher."""
    tape = Tape(1.7 + 0.25 * variant)
    landing = 0.42
    run(tape, band.drum, "B2", held=0.3, gain=0.7)
    for place in np.linspace(0.25, 1, 3 + 2 * variant, endpoint=False):
        run(tape, band.drum, "F#2", at=landing * place, held=0.14, gain=0.2 + 0.35 * place)
    pickup = ("F#3 F#3", "B3 D4", "E4 F#4 A4")[variant]
    run(tape, band.horn, pickup, at=0.16, gap=0.26 / len(pickup.split()), held=0.05, gain=0.5)
    chord = ("B2 F#3 B3", "B2 F#3 B3 D4 F#4", "B2 F#3 D4 F#4 B4 D5")[variant]
    run(tape, band.horn, chord, at=landing, gap=0.007, held=0.65 + 0.2 * variant, gain=0.36)
    run(tape, band.drum, "B2", at=landing, held=0.7, gain=0.65)
    tape.add(faded(sweep(dice, landing, 500, 3500), 0.38, 0.04), gain=0.12 * (1 + variant))
    tape.add(brush(dice, 1.2, 2500, 7500, 0.01), landing, 0.1 + 0.2 * variant)
    return tape.in_room(0.45)


def joker(variant: int, dice: Dice) -> Wave:
    """Tiptoe up by semitones (the one thing here that is out of key), snatch, and snigger."""
    tape = Tape(1.6)
    tiptoe = ("F#4 G4 G#4 A4", "B3 C4 C#4 D4")[variant]
    run(tape, band.pizzicato, tiptoe, gap=0.1, held=0.04, gain=0.8)
    tape.add(faded(sweep(dice, 0.26, 600, 4000), 0.17, 0.09), 0.32, 0.5)
    run(tape, band.harp, "B4 D5 E5 F#5 A5 B5", at=0.4, gap=0.028, held=0.02, gain=0.25)
    snigger = ("D6 B5 D6 B5 F#5", "B5 F#5 A5 E5 F#5")[variant]
    run(tape, band.flute, snigger, at=0.62, gap=0.085, held=0.03, gain=0.4)
    run(tape, band.pizzicato, "B2 B3", at=1.06, gain=0.55)
    run(tape, band.celesta, "B5", at=1.06, held=0.02, gain=0.25)
    return tape.in_room(0.35)


def win(variant: int, dice: Dice) -> Wave:
    """The title's opening, sped up and carried to the top of the scale."""
    tape = Tape(3.2)
    run(tape, band.horn, "A3 D4 E4", gap=0.13, held=0.07, gain=0.6)
    run(tape, band.celesta, "A4 D5 E5 F#5", gap=0.13, held=0.05, gain=0.25)
    run(tape, band.horn, "D3 A3 F#4", at=0.39, held=0.26, gain=0.38)
    run(tape, band.horn, "A2 E4 A4", at=0.78, held=0.17, gain=0.38)
    run(tape, band.horn, "D3 A3 F#4 A4 D5", at=1.04, gap=0.006, held=1.1, gain=0.28)
    run(tape, band.drum, "D3 A2", at=0.39, gap=0.39, held=0.25, gain=0.45)
    run(tape, band.drum, "D2", at=1.04, held=0.8, gain=0.55)
    run(tape, band.celesta, "D5 F#5 A5 D6 E6 F#6 A6", at=1.1, gap=0.075, held=0.4, gain=0.17)
    tape.add(brush(dice, 1.5, 3000, 8000, 0.02), 1.04, 0.2)
    return tape.in_room(0.5)


def loss(variant: int, dice: Dice) -> Wave:
    """A sigh that settles in the home key: never mind, play again."""
    tape = Tape(3.0)
    run(tape, band.flute, "F#5 E5 D5", gap=0.3, held=0.26, gain=0.4)
    run(tape, band.flute, "Bb4", at=0.9, held=0.42, gain=0.4)
    run(tape, band.flute, "A4", at=1.35, held=0.9, gain=0.36)
    run(tape, band.harp, "B2 F#3 D4", gap=0.04, held=0.45, gain=0.3)
    run(tape, band.harp, "G2 G3 D4", at=0.75, gap=0.04, held=0.35, gain=0.3)
    run(tape, band.harp, "D3 A3 F#4", at=1.35, gap=0.07, held=1.0, gain=0.3)
    return tape.in_room(0.5)


def draw(variant: int, dice: Dice) -> Wave:
    """A question and its mirror, ending on a chord that is neither major nor minor."""
    tape = Tape(2.4)
    run(tape, band.kalimba, "D5 E5 A5", gap=0.14, held=0.05, gain=0.5)
    run(tape, band.marimba, "A5 E5 D5", at=0.48, gap=0.14, held=0.05, gain=0.55)
    run(tape, band.electric_piano, "D3 A3 E4 A4", at=0.96, gap=0.025, held=1.1, gain=0.28)
    return tape.in_room(0.45)


def gather(variant: int, dice: Dice) -> Wave:
    """A harp winds upwards, quicker and quicker, as the element wraps a creature."""
    tape = Tape(1.9)
    notes = "D3 A3 D4 E4 A3 D4 E4 F#4 D4 F#4 A4 B4 F#4 A4 B4 D5 E5 F#5"
    for index, note in enumerate(notes.split()):
        share = index / len(notes.split())
        at, pan = 1.4 * share**0.8, 0.6 * np.sin(index)
        tape.add(band.harp(hertz(note), 0.08), at, 0.3 + 0.3 * share, pan)
    tape.add(faded(sweep(dice, 1.45, 400, 3600), 1.2, 0.2), gain=0.3)
    return tape.in_room(0.4)


def swell(variant: int, dice: Dice) -> Wave:
    """Horns climb a step at each crack of the cocoon, and hold their breath before it bursts."""
    tape = Tape(1.6)
    run(tape, band.strings, "A2 A3", held=0.8, gain=0.3)
    for step, (at, chord) in enumerate(((0.2, "A3 D4"), (0.6, "B3 E4"), (0.92, "D4 F#4 A4"))):
        run(tape, band.horn, chord, at=at, held=0.18, gain=0.3 + 0.06 * step)
    for place in np.linspace(0, 1, 14):
        run(tape, band.drum, "A2", at=1.1 * place**0.7, held=0.1, gain=0.1 + 0.2 * place)
    tape.add(faded(sweep(dice, 0.4, 900, 5000), 0.36, 0.03), 0.88, 0.4)
    return tape.in_room(0.35)


def crack(variant: int, dice: Dice) -> Wave:
    tape = Tape(0.4)
    run(tape, band.drum, ("D3", "A2", "B2")[variant], held=0.16, gain=0.8)
    run(tape, band.woodblock, ("A5 D6", "B5 E6", "F#5 B5")[variant], gap=0.03, gain=0.4)
    scatter(tape, dice, 9, 0.16, 2200, 0.9)
    return tape.in_room(0.2)


def evolve(variant: int, dice: Dice) -> Wave:
    """The burst, and a fanfare that climbs an octave. Its last chord lands with the new name."""
    tape = Tape(3.0)
    run(tape, band.drum, "D2", held=0.6, gain=0.7)
    tape.add(brush(dice, 1.0, 1500, 8000, 0.005), gain=0.45)
    run(tape, band.horn, "D3 A3 D4 F#4", gap=0.006, held=0.34, gain=0.3)
    run(tape, band.harp, "D4 F#4 A4 D5 F#5 A5 D6", gap=0.035, held=0.1, gain=0.2)
    run(tape, band.horn, "F#4 A4 B4", at=0.52, gap=0.17, held=0.1, gain=0.55)
    run(tape, band.drum, "A2 A2 A2", at=0.52, gap=0.17, held=0.14, gain=0.3)
    run(tape, band.horn, "D3 A3 F#4 A4 D5", at=1.05, gap=0.006, held=1.0, gain=0.3)
    run(tape, band.strings, "D5 A5", at=1.05, held=0.9, gain=0.2)
    run(tape, band.drum, "D2", at=1.05, held=0.7, gain=0.5)
    run(tape, band.celesta, "A5 B5 D6 E6 F#6 A6", at=1.1, gap=0.09, held=0.3, gain=0.17)
    return tape.in_room(0.5)


@dataclass(frozen=True)
class Effect:
    make: Callable[[int, Dice], Wave]
    loudness: tuple[float, ...]  # in LUFS, one for each variant


# The more often a sound is heard, the quieter it is.
FAINT, CARD, ACCENT, HIT, PEAK = -35, -27, -24, -20, -18
EFFECTS = {
    "hover": Effect(hover, (FAINT,) * 4),
    "click": Effect(click, (CARD,) * 3),
    "deal": Effect(deal, (CARD,) * 5),
    "flip": Effect(flip, (CARD,) * 4),
    "shuffle": Effect(shuffle, (CARD,) * 2),
    "stake": Effect(stake, (ACCENT,) * 3),
    "bonus": Effect(bonus, (ACCENT,) * 3),
    "capture": Effect(capture, (ACCENT,) * 4),
    "hit-fire": Effect(hit_fire, (HIT,) * 3),
    "hit-grass": Effect(hit_grass, (HIT,) * 3),
    "hit-electric": Effect(hit_electric, (HIT,) * 3),
    "hit-water": Effect(hit_water, (HIT,) * 3),
    "hit-plain": Effect(hit_plain, (HIT,) * 3),
    "war": Effect(war, (PEAK, PEAK + 1.5, PEAK + 3)),
    "joker": Effect(joker, (PEAK,) * 2),
    "win": Effect(win, (PEAK + 1.5,)),
    "loss": Effect(loss, (HIT,)),
    "draw": Effect(draw, (HIT,)),
    "gather": Effect(gather, (HIT - 2,)),
    "swell": Effect(swell, (HIT,)),
    "crack": Effect(crack, (ACCENT,) * 3),
    "evolve": Effect(evolve, (PEAK + 0.3,)),
}
