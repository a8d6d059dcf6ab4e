"""Draws the coach's card tracker: where each card is known to be."""

from __future__ import annotations

from pygame import FRect

from pokewar.cards import JOKERS, KING, POKEWAR_DECK, Card, Element
from pokewar.coach.tracking import Knowledge
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import BODY, INK, MUTED, PAPER, SMALL, Point
from pokewar.ui.table.hud import LOG

PLACE = FRect(1366, 124, 210, 426)
CELL, PITCH = (45, 26), (49, 29)
# Fill, edge and lettering. Filled, outlined and bare differ in shape as well as in colour.
STYLES = {
    "In their hand": (theme.RED.light, theme.WHITE, INK),
    "Theirs, somewhere": (theme.RED.dark, None, PAPER),
    "Yours": (theme.GREEN.light, None, INK),
    "Unseen": (None, theme.FAINT, MUTED),
    "Gone": (None, None, theme.FAINT),
}
KEY_PLACES = dict(
    zip([*STYLES, "Unbeatable"], [(0, 0), (0, 1), (0, 2), (1, 2), (0, 3), (1, 3)], strict=True)
)


def draw_tracker(canvas: Canvas, known: Knowledge) -> None:
    canvas.box(PLACE, theme.NIGHT, edge=theme.EDGE)
    columns = {element: PLACE.centerx + (i - 1.5) * PITCH[0] for i, element in enumerate(Element)}
    for element, x in columns.items():
        canvas.icon(element, (x, PLACE.top + 26), 32)
    groups = zip(STYLES, (known.in_hand, known.held, known.own, known.unseen), strict=False)
    status = {card: name for name, cards in groups for card in cards}
    for card in POKEWAR_DECK:
        if card.element:
            at = (columns[card.element], PLACE.top + 60 + (KING - card.rank) * PITCH[1])
        else:
            at = (
                PLACE.centerx + (JOKERS.index(card) - 0.5) * 2 * PITCH[0],
                PLACE.top + 60 + 12 * PITCH[1],
            )
        _draw_cell(canvas, at, card, status.get(card, "Gone"))
        if card in known.unbeatable:
            draw_crown(canvas, (at[0] + 17, at[1] - 5), 10)
    _draw_key(canvas)


def _draw_key(canvas: Canvas) -> None:
    """It takes the place of the log."""
    canvas.box(LOG, theme.NIGHT, edge=theme.EDGE)
    for name, (column, row) in KEY_PLACES.items():
        at = (LOG.left + 27 + column * 140, LOG.top + 27 + row * 34)
        if name not in STYLES:
            draw_crown(canvas, at, 11)
        elif any(STYLES[name][:2]):
            canvas.box(centred(*at, 24, 20), STYLES[name][0], 5, STYLES[name][1])
        else:
            canvas.text("–", at, SMALL, theme.FAINT)
        canvas.text(name, (at[0] + 18, at[1]), SMALL, PAPER, BODY, align="left")


def _draw_cell(canvas: Canvas, at: Point, card: Card, status: str) -> None:
    paint, edge, colour = STYLES[status]
    canvas.box(centred(*at, CELL[0] + PITCH[0] * card.is_joker, CELL[1]), paint, 7, edge)
    canvas.text(card.rank_label if paint or edge else "–", at, SMALL, colour)


def draw_crown(canvas: Canvas, at: Point, radius: float) -> None:
    """The mark of a card that can no longer be beaten."""
    canvas.disc(at, radius, theme.GOLD, INK)
    canvas.glyph("crown", at, radius * 1.3, INK)
