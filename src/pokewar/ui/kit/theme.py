"""Colours, type sizes and speeds. Lengths are in stage units: the stage is 1600 x 900."""

from __future__ import annotations

from typing import NamedTuple

from pokewar.cards import Element

Point = tuple[float, float]

WIDTH, HEIGHT = 1600, 900
MIDDLE = WIDTH / 2
MARGIN = 24
SMALLEST_WINDOW = (960, 540)
CARD_RATIO = 1.4  # height over width


class Tones(NamedTuple):
    light: str
    mid: str
    dark: str


INK, NIGHT, SHADOW = "#2b1b3d", "#1b1638", "#100b26"
PAPER, WHITE, GOLD = "#fff6e3", "#ffffff", "#ffc93c"
MUTED, FAINT, EDGE = "#c4b8e6", "#8f83bd", "#5d4f9c"
SUNLIGHT = "#ffc85a"  # the rays behind a winner
FOCUS = "#8ff0ff"  # the keyboard's ring; no button or type has this colour
PANEL = ("#282054f2", "#1b1638f2")
WELL = "#100b2699"  # a sunken area inside a panel

GOLDEN = Tones("#ffe98f", GOLD, "#c97d14")  # the main action of a screen
CREAM = Tones(WHITE, PAPER, "#bfa3c4")
PLUM = Tones("#7566bd", "#463a88", "#2c2460")
RED = Tones("#ff8f86", "#e0283c", "#8e1230")  # war, and what cannot be undone
GREEN = Tones("#b6e86a", "#46b450", "#1d6e3c")
STEEL = Tones("#b4c6ee", "#55699f", "#2f3b68")  # a round lost to the CPU
SLATE = Tones("#4a4270", "#3a335e", "#2a2448")  # disabled
VIOLET = Tones("#c9a0ff", "#7b3fe4", "#43208e")  # jokers
TYPE_TONES: dict[Element | None, Tones] = {
    Element.FIRE: Tones("#ffb347", "#f4552e", "#a8231b"),
    Element.GRASS: GREEN,
    Element.ELECTRIC: Tones("#fff2a0", "#ffcf26", "#b5770a"),
    Element.WATER: Tones("#9be4ff", "#2f9df0", "#174e9e"),
    None: VIOLET,
}
# For a player's numbers and lines. Fire's own light tone is too like Electric's.
FIRE_INK = "#ff8672"
# Left and right, where there are no trainers to lend their colours.
PLAIN_SIDES = (Tones("#a8f0e6", "#2fbfae", "#17706c"), Tones("#ffb8dc", "#e8559f", "#94265f"))

DISPLAY = "LilitaOne-Regular"  # ranks and titles only: it has few letters
DISPLAY_EXTRAS = "PokeWarExtraLetters"  # Polish ones to match it
BOLD = "MPLUSRounded1c-ExtraBold"
BODY = "MPLUSRounded1c-Medium"

SMALLEST_TEXT = 20  # 12 pixels in the smallest window. None of our words may shrink below it.
SMALL = SMALLEST_TEXT
NORMAL, LARGE, HEADING = 24, 30, 56
RADIUS = 18

SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "instant": float("inf")}
SPEED_MARKS = {"slow": "½×", "normal": "1×", "fast": "2×", "instant": ""}  # instant has a glyph


def mix(a: str, b: str, share: float) -> str:
    """The colour that lies `share` of the way from a to b.

    >>> mix("#000000", "#ff8000", 0.5)
    '#804000'
    """
    pairs = zip(bytes.fromhex(a[1:7]), bytes.fromhex(b[1:7]), strict=True)
    return "#" + bytes(round(p + (q - p) * share) for p, q in pairs).hex()


def fade(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(opacity * 255):02x}"
