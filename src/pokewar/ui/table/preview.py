"""Draws a card in the hand large, with what it would score."""

from __future__ import annotations

from pokewar.cards import POKEWAR_DECK, Card
from pokewar.engine import score
from pokewar.text import _, words
from pokewar.text.cards import element_name
from pokewar.text.profiles import profile
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import DISPLAY, MUTED, SMALL
from pokewar.ui.table.board import Board
from pokewar.ui.table.layout import NOTES_OFFSET, NOTES_SIZE, NOTES_Y

CARD_WIDTH, PADDING, VALUE_WIDTH, ROW_PITCH = 156, 14, 44, 34


def draw_preview(canvas: Canvas, board: Board, seat: int, card: Card) -> None:
    panel = centred(board.layout.across(seat, NOTES_OFFSET), NOTES_Y, *NOTES_SIZE)
    tones = theme.TYPE_TONES[card.element]
    canvas.panel(panel, 20, tones.mid)
    canvas.card(card, (panel.left + PADDING + CARD_WIDTH / 2, NOTES_Y), CARD_WIDTH)
    left = panel.left + CARD_WIDTH + 2.4 * PADDING
    room, y = panel.right - PADDING - left, panel.top + 32
    canvas.text(profile(card).name, (left, y), 28, tones.light, align="left", room=room)
    if card.element is None:
        deed = words.joker_rule(board.rules)
        canvas.paragraph(deed, (left, y + 44), room, 22, align="left")
        return
    points = score(card, board.trainers[seat], rules=board.rules)
    rows = [(str(points.rank), _("Rank"))]
    rows += [
        (f"{amount:+}", _("{type} trainer", type=element_name(card.element)))
        for amount in points.amounts
    ]
    for value, reason in rows:
        y += ROW_PITCH
        canvas.text(value, (left + VALUE_WIDTH - 10, y + 6), 26, font=DISPLAY, align="right")
        canvas.text(
            reason, (left + VALUE_WIDTH, y + 6), SMALL, align="left", room=room - VALUE_WIDTH
        )
    y = panel.bottom - 74
    canvas.text(f"= {points.total}", (left, y), 56, theme.GOLD, DISPLAY, align="left")
    prey = next((other for other in POKEWAR_DECK if card.element.beats(other.element)), None)
    if prey and prey.element:
        total = score(card, board.trainers[seat], prey, board.rules).total
        more = _("{total} against {type}", total=total, type=element_name(prey.element))
        canvas.text(more, (left, y + 46), SMALL, MUTED, align="left", room=room)
