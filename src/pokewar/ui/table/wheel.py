"""Draws the type wheel, as a reminder in a corner of the table."""

from __future__ import annotations

from pygame import FRect, Vector2

from pokewar.cards import Element
from pokewar.text import _
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import MUTED, SMALL
from pokewar.ui.table.board import Board

WHEEL = FRect(theme.MARGIN - 8, 772, 300, 116)
HUB, RADIUS, ICON = Vector2(WHEEL.left + 64, WHEEL.top + 68), 38, 36
ARROW_DEGREES, ARROW_HEAD = range(36, 80, 6), ((0, -6), (9, 0), (0, 6))
TEXT_LEFT = WHEEL.left + 132


def draw_wheel(canvas: Canvas, board: Board) -> None:
    canvas.box(WHEEL, theme.fade(theme.NIGHT, 0.72))
    element = Element.GRASS
    for angle in (0, 120, 240):
        colour = theme.TYPE_TONES[element].light
        arc = [HUB + Vector2(0, -RADIUS).rotate(angle + step) for step in ARROW_DEGREES]
        canvas.lines([(point.x, point.y) for point in arc], colour, 3)
        head = [Vector2(corner).rotate(angle + ARROW_DEGREES.stop) for corner in ARROW_HEAD]
        canvas.polygon((arc[-1].x, arc[-1].y), [(point.x, point.y) for point in head], colour)
        spot = HUB + Vector2(0, -RADIUS).rotate(angle)
        canvas.icon(element, (spot.x, spot.y), ICON)
        element = next(other for other in Element if element.beats(other))
    room = WHEEL.right - TEXT_LEFT - 10
    rule = _("Winning type gets +{bonus}", bonus=board.rules.variant.type_bonus)
    canvas.paragraph(rule, (TEXT_LEFT, WHEEL.top + 24), room, SMALL, MUTED, align="left")
    y = WHEEL.bottom - 26
    canvas.icon(Element.ELECTRIC, (TEXT_LEFT + 13, y), 28)
    canvas.text(_("Neutral"), (TEXT_LEFT + 32, y), SMALL, MUTED, theme.BODY, align="left")
