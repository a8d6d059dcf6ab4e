"""Where everything in Settings lies."""

from __future__ import annotations

from pygame import FRect

SOUND = FRect(30, 122, 500, 318)
MOTION = FRect(30, 460, 500, 410)
COACH = FRect(550, 122, 500, 566)
KEYS = FRect(550, 708, 500, 162)
CARDS = FRect(1070, 122, 500, 748)
MENU_ENTRY = FRect(CARDS.left + 70, 40, CARDS.width - 70, 48)
ACCESS = FRect(186, 40, 400, 48)

# The second page
LANGUAGE, SPEECH, PADS = (FRect(left, 122, 500, 748) for left in (30, 550, 1070))

# Within any panel
PADDING, TEXT_INSET, GAP = 22, 26, 10
HEADER_HEIGHT, GLYPH_X, TITLE_X, TITLE_Y = 72, 42, 68, 38
SWITCH_HEIGHT, SWITCH_PITCH, BUTTON_HEIGHT = 84, 97, 52


def row(panel: FRect, down: float, height: float = SWITCH_HEIGHT) -> FRect:
    """Right across a panel, this far below its header."""
    top = panel.top + HEADER_HEIGHT + down
    return FRect(panel.left + PADDING, top, panel.width - 2 * PADDING, height)


def side_by_side(whole: FRect, count: int) -> list[FRect]:
    pitch = (whole.width + GAP) / count
    return [
        FRect(whole.left + i * pitch, whole.top, pitch - GAP, whole.height) for i in range(count)
    ]


def _slider(down: float) -> FRect:
    label_width, percent_width = 112, 84
    whole = row(SOUND, down, 44)
    width = whole.width - label_width - percent_width
    return FRect(whole.left + label_width, whole.top, width, whole.height)


VOLUMES = (_slider(8), _slider(70))
MUTE = row(SOUND, 140)

SPEEDS = row(MOTION, 40, 64)
SPEED_LABEL_Y = SPEEDS.top - 26
REDUCED_MOTION = row(MOTION, 134)
FULL_SCREEN = REDUCED_MOTION.move(0, SWITCH_PITCH)

SHORTCUT_YS = (KEYS.top + 82, KEYS.top + 126)
KEYCAP_HEIGHT, KEYCAP_PADDING, SHORTCUT_GAP = 36, 22, 32

SAMPLES, SAMPLE_WIDTH, SAMPLE_PITCH = row(CARDS, 0, 176), 124, 146
NUMBERED_FACES = row(CARDS, 192)
USE_OWN = NUMBERED_FACES.move(0, SWITCH_PITCH)
FOLDER = row(CARDS, 386, 76)
CHOOSE_FOLDER = row(CARDS, 476, BUTTON_HEIGHT)
FILE_NAMES, READ_AGAIN = side_by_side(row(CARDS, 546, BUTTON_HEIGHT), 2)
DROP_ADVICE = row(CARDS, 614, 52)
