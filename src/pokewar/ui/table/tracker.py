"""Draws the coach's card tracker: where each card is known to be."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from pokewar.cards import JOKERS, KING, POKEWAR_DECK, Card, Element
from pokewar.coach.tracking import Knowledge
from pokewar.text import N_, _
from pokewar.text.cards import rank_mark
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import BODY, INK, MUTED, PAPER, SMALL, Point
from pokewar.ui.table.layout import NOTES_Y

SIZE, OFFSET = (530, 262), 270  # it covers the other player's half of the field
CELL, PITCH, GRID_CORNER = (37, 28), (39.5, 32), (70, 26)
KEY_TOP, KEY_PITCH, KEY_COLUMNS = 204, 32, (26, 240, 366)


class CellStyle(NamedTuple):
    """Filled, outlined and bare cells differ in shape as well as in colour."""

    meaning: str
    paint: str | None
    edge: str | None
    lettering: str


IN_HAND = CellStyle(N_("In their hand"), theme.RED.light, theme.WHITE, INK)
HELD = CellStyle(N_("Theirs, somewhere"), theme.RED.dark, None, PAPER)
OWN = CellStyle(N_("Yours"), theme.GREEN.light, None, INK)
UNSEEN = CellStyle(N_("Unseen"), None, theme.FAINT, MUTED)
GONE = CellStyle(N_("Gone"), None, None, theme.FAINT)
STYLES = (IN_HAND, HELD, OWN, UNSEEN, GONE)


def draw_tracker(canvas: Canvas, known: Knowledge, middle: float) -> None:
    place = centred(middle, NOTES_Y, *SIZE)
    canvas.box(place, theme.NIGHT, edge=theme.EDGE)
    left, top = place.left + GRID_CORNER[0], place.top + GRID_CORNER[1]
    rows = {element: top + i * PITCH[1] for i, element in enumerate([*Element, None])}
    for element, y in rows.items():
        canvas.icon(element, (left - PITCH[0], y), 28)
    groups = {IN_HAND: known.in_hand, HELD: known.held, OWN: known.own, UNSEEN: known.unseen}
    styles = {card: style for style, cards in groups.items() for card in cards}
    for card in POKEWAR_DECK:
        column = 3 * JOKERS.index(card) + 1 if card.is_joker else KING - card.rank
        at = (left + column * PITCH[0], rows[card.element])
        draw_cell(canvas, at, card, styles.get(card, GONE))
        if card in known.unbeatable:
            draw_crown(canvas, (at[0] + 15, at[1] - 9), 9)
    _draw_key(canvas, place)


def _draw_key(canvas: Canvas, place: FRect) -> None:
    for i, style in enumerate((*STYLES, None)):
        column, row = divmod(i, 2)
        at = (place.left + KEY_COLUMNS[column], place.top + KEY_TOP + row * KEY_PITCH)
        if style is None:
            draw_crown(canvas, at, 11)
        elif style is GONE:
            canvas.text("–", at, SMALL, style.lettering)
        else:
            canvas.box(centred(*at, 24, 20), style.paint, 5, style.edge)
        meaning = _(style.meaning) if style else _("Unbeatable")
        canvas.text(meaning, (at[0] + 18, at[1]), SMALL, PAPER, BODY, align="left")


def draw_cell(canvas: Canvas, at: Point, card: Card, style: CellStyle) -> None:
    size = (CELL[0] + 2 * PITCH[0] * card.is_joker, CELL[1])
    canvas.box(centred(*at, *size), style.paint, 7, style.edge)
    mark = "–" if style is GONE else rank_mark(card, canvas.numbered_faces)
    canvas.text(mark, at, SMALL, style.lettering)


def draw_crown(canvas: Canvas, at: Point, radius: float) -> None:
    """The mark of a card that can no longer be beaten."""
    canvas.disc(at, radius, theme.GOLD, INK)
    canvas.glyph("crown", at, radius * 1.3, INK)
