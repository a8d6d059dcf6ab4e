"""Draws a card in brief, and lists of rounds made of those."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from pokewar.cards import Card
from pokewar.engine import RoundEnded
from pokewar.engine.rules import Pair
from pokewar.text import _, words
from pokewar.text.cards import rank_mark
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import BODY, DISPLAY, INK, MUTED, PAPER, SMALL, Point

CHIP, CHIP_PITCH = (50, 31), 53
ROW_PITCH, NUMBER_WIDTH, LOG_HEADER, LOG_PADDING = 37, 44, 39, 8


def draw_chip(canvas: Canvas, card: Card, at: Point, numbered: bool = False) -> None:
    """Its rank, and its type by shape as well as colour."""
    tones = theme.TYPE_TONES[card.element]
    canvas.box(centred(*at, *CHIP), theme.mix(tones.light, PAPER, 0.55), 7, tones.mid)
    if card.is_joker:
        canvas.icon(None, at, 32)
    else:
        canvas.text(
            rank_mark(card, numbered or canvas.numbered_faces),
            (at[0] - 11, at[1]),
            21,
            INK,
            DISPLAY,
        )
        canvas.icon(card.element, (at[0] + 12, at[1]), 22)


def draw_last_rounds(
    canvas: Canvas, place: FRect, rounds: Sequence[RoundEnded], names: Pair[str], left: int
) -> None:
    canvas.panel(place)
    inner = place.inflate(-2 * LOG_PADDING, 0)
    canvas.text(_("Last rounds"), (inner.left + 8, place.top + 22), SMALL, MUTED, align="left")
    room = int((place.height - LOG_HEADER) // ROW_PITCH)
    for i, end in enumerate(reversed(rounds[-room:])):
        row = FRect(inner.left, place.top + LOG_HEADER + i * ROW_PITCH, inner.width, ROW_PITCH)
        draw_round(canvas, row, end, left, words.brief_log_line(end, names))
    if not rounds:
        canvas.text(_("None yet"), place.move(0, 10).center, SMALL, theme.FAINT, BODY)


def draw_round(canvas: Canvas, row: FRect, end: RoundEnded, left: int, sentence: str) -> None:
    """Its number, the two cards that settled it, and what came of it. Wars are in red."""
    y, at_war = row.centery, theme.RED.light if end.wars else None
    at = (row.left + NUMBER_WIDTH / 2, y)
    canvas.text(str(end.round), at, SMALL, at_war or MUTED, BODY, room=NUMBER_WIDTH)
    x = row.left + NUMBER_WIDTH
    for seat in (left, 1 - left):
        for card in end.played[seat][-1:]:
            draw_chip(canvas, card, (x + CHIP[0] / 2, y))
        x += CHIP_PITCH
    canvas.text(
        sentence, (x + 5, y), SMALL, at_war or PAPER, BODY, align="left", room=row.right - x
    )
