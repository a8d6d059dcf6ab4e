"""All sixteen talents at a glance, a row for each type. How to Play and the Gallery show it."""

from __future__ import annotations

from collections.abc import Iterator

from pygame import FRect

from pokewar.engine import TALENTS, Talent
from pokewar.text.talents import talent_icon, talent_line, talent_name
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import SMALL, Tones
from pokewar.ui.table.chips import CHIP, draw_chip

COLUMNS, GAP, PADDING, RADIUS = 4, 8, 10, 16
BADGE, WORDS_X, NAME_Y, NAME_SIZE, LINE_Y = 68, 88, 20, 25, 46
FAMILY_TOP, FAMILY_BOTTOM = 86, 4
PLATE_HEIGHT, PLATE_GAP = 39, 6  # a plate joins each figure to its own chip


def talent_tones(talent: Talent) -> Tones:
    return theme.TYPE_TONES[talent.cards[0].element]


def places(sheet: FRect) -> Iterator[tuple[Talent, FRect]]:
    width = (sheet.width + GAP) / COLUMNS
    height = (sheet.height + GAP) / (len(TALENTS) / COLUMNS)
    for i, talent in enumerate(TALENTS):
        row, column = divmod(i, COLUMNS)
        corner = sheet.left + column * width, sheet.top + row * height
        yield talent, FRect(corner, (width - GAP, height - GAP))


def draw_talent(canvas: Canvas, talent: Talent, place: FRect, lit: bool = False) -> None:
    """Its badge, name and line, over the family's creatures."""
    tones, left = talent_tones(talent), place.left + WORDS_X
    paint = tuple(theme.mix(theme.NIGHT, tones.dark, share) for share in (0.45, 0.2))
    canvas.box(place, paint, RADIUS, tones.light if lit else theme.fade(tones.mid, 0.7))
    inset = PADDING + BADGE / 2
    canvas.picture(talent_icon(talent), (place.left + inset, place.top + inset), BADGE)
    room = place.right - PADDING - left
    at = (left, place.top + NAME_Y)
    canvas.text(talent_name(talent), at, NAME_SIZE, tones.light, align="left", room=room)
    canvas.paragraph(talent_line(talent), (left, place.top + LINE_Y), room, SMALL, align="left")

    figure = place.height - FAMILY_TOP - FAMILY_BOTTOM
    pitch = (place.width - 2 * PADDING) / len(talent.cards)
    y = place.top + FAMILY_TOP + figure / 2
    for i, card in enumerate(talent.cards):
        middle = place.left + PADDING + (i + 0.5) * pitch
        plate = centred(middle, y + PADDING / 2, pitch - PLATE_GAP, PLATE_HEIGHT)
        canvas.box(plate, theme.WELL, 10)
        canvas.picture(f"sprites/{card}", (plate.left + figure / 2 - PLATE_GAP / 2, y), figure)
        draw_chip(canvas, card, (plate.right - (CHIP[0] + PLATE_GAP) / 2, plate.centery))
