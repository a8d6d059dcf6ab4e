"""Draws a sentence across the table: a ribbon for news, a prompt for what to do next."""

from __future__ import annotations

from typing import NamedTuple

from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import INK, MIDDLE, SMALL, Tones
from pokewar.ui.table.layout import PROMPT_Y

RIBBON_ROOM, RIBBON_TEXT, RIBBON_HEIGHT = 760, 27, 46
RIBBON_TAIL = ((-26, -19), (42, -19), (27, 0), (42, 19), (-26, 19))
PROMPT_ROOM, PROMPT_HEIGHT, GLYPH_INDENT, LINE_PITCH = 940, 42, 34, 40


class Prompt(NamedTuple):
    """Who must act, and what they must do."""

    sentence: str
    tones: Tones = theme.PLUM
    glyph: str = ""


def draw_prompt(canvas: Canvas, prompt: Prompt) -> None:
    sentence, tones, glyph = prompt
    indent = GLYPH_INDENT * bool(glyph)
    room = PROMPT_ROOM - indent
    size = theme.NORMAL if canvas.text_width(sentence) < room else SMALL
    fits = canvas.text_width(sentence, size) <= room
    lines = [sentence] if fits else canvas.wrap(sentence, room, size, theme.BOLD)
    # A second line lies over the sums, and so must be wide enough to hide them whole.
    width = (canvas.text_width(sentence, size) if fits else room) + indent
    place = centred(MIDDLE, PROMPT_Y, width + PROMPT_HEIGHT, PROMPT_HEIGHT)
    extra = (len(lines) - 1) * LINE_PITCH  # it grows upwards, as the hand is below
    place.update(place.left, place.top - extra, place.width, place.height + extra)
    canvas.box(place, theme.mix(tones.dark, theme.NIGHT, 0.45), PROMPT_HEIGHT / 2, tones.light)
    if glyph:
        canvas.glyph(glyph, (place.left + GLYPH_INDENT, place.centery), 26, tones.light)
    for i, line in enumerate(lines):
        canvas.text(line, (MIDDLE + indent / 2, PROMPT_Y - extra + i * LINE_PITCH), size, room=room)


def draw_ribbon(
    canvas: Canvas, sentence: str, tones: Tones, y: float = PROMPT_Y, alpha: float = 1
) -> None:
    """Flat, so that it is not taken for a button."""
    half = min(canvas.text_width(sentence, RIBBON_TEXT), RIBBON_ROOM) / 2 + 30
    shade = theme.mix(tones.mid, tones.dark, 0.55)
    for side in (-1, 1):
        tail = [(side * dx, dy) for dx, dy in RIBBON_TAIL]
        canvas.polygon((MIDDLE + side * half, y + 7), tail, shade, INK, alpha)
    paint = (
        theme.mix(tones.light, tones.mid, 0.3),
        tones.mid,
        theme.mix(tones.mid, tones.dark, 0.2),
    )
    canvas.box(centred(MIDDLE, y, 2 * half, RIBBON_HEIGHT), paint, 5, INK, 3, alpha)
    colour = INK if tones in (theme.GOLDEN, theme.CREAM) else theme.WHITE
    canvas.text(sentence, (MIDDLE, y), RIBBON_TEXT, colour, room=RIBBON_ROOM, alpha=alpha)
