"""Draws the type wheel, as a reminder in a corner of the table."""

from __future__ import annotations

from pygame import FRect, Vector2

from pokewar.cards import Element
from pokewar.engine import Rules
from pokewar.text import _
from pokewar.text.language import signed
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import MUTED, SMALL
from pokewar.ui.table.board import Board
from pokewar.ui.table.colours import seat_tones

WHEEL = FRect(theme.MARGIN - 8, 772, 300, 116)
HUB, RADIUS, ICON = Vector2(WHEEL.left + 64, WHEEL.top + 68), 38, 36
ARROW_DEGREES, ARROW_HEAD = range(36, 80, 6), ((0, -6), (9, 0), (0, 6))
TEXT_LEFT, TEXT_ROOM, LINE_PITCH = WHEEL.left + 132, 158, 23
CORNER = Vector2(40, -50)  # from the hub


def draw_wheel(canvas: Canvas, board: Board) -> None:
    canvas.box(WHEEL, theme.fade(theme.NIGHT, 0.72))
    _draw_ring(canvas, board.rules)
    bonuses, y = [board.rules.type_bonus(seat) for seat in (0, 1)], WHEEL.bottom - 26
    if bonuses[0] == bonuses[1]:
        rule = _("Winning type gets +{bonus}", bonus=bonuses[0])
        canvas.paragraph(rule, (TEXT_LEFT, WHEEL.top + 24), TEXT_ROOM, SMALL, MUTED, align="left")
    else:
        seats, y = (board.layout.left, 1 - board.layout.left), y + 6
        lines = [_("Winning type:")]
        lines += [_("+{bonus} for {name}", bonus=bonuses[s], name=board.names[s]) for s in seats]
        for i, line in enumerate(lines):
            at = (TEXT_LEFT, WHEEL.top + 20 + i * LINE_PITCH)
            canvas.text(line, at, SMALL, MUTED, theme.BODY, align="left", room=TEXT_ROOM)
    canvas.icon(Element.ELECTRIC, (TEXT_LEFT + 13, y), 28)
    canvas.text(_("Neutral"), (TEXT_LEFT + 32, y), SMALL, MUTED, theme.BODY, align="left")


def draw_bare_wheel(canvas: Canvas, board: Board) -> None:
    """With no words: just the bonus, or if the sides' differ, each on its side in its colour."""
    rules, layout = board.rules, board.layout
    _draw_ring(canvas, rules)
    same = rules.type_bonus(0) == rules.type_bonus(1)
    for seat in (layout.left,) if same else (0, 1):
        colour = MUTED if same else seat_tones(board.trainers, layout.left, seat).light
        at = (HUB.x + layout.side(seat) * CORNER.x, HUB.y + CORNER.y)
        canvas.text(signed(rules.type_bonus(seat)), at, 22, colour)


def _draw_ring(canvas: Canvas, rules: Rules) -> None:
    element = Element.GRASS
    for angle in (0, 120, 240):
        colour = theme.TYPE_TONES[element].light
        arc = [HUB + Vector2(0, -RADIUS).rotate(angle + step) for step in ARROW_DEGREES]
        canvas.lines([(point.x, point.y) for point in arc], colour, 3)
        head = [Vector2(corner).rotate(angle + ARROW_DEGREES.stop) for corner in ARROW_HEAD]
        canvas.polygon((arc[-1].x, arc[-1].y), [(point.x, point.y) for point in head], colour)
        spot = HUB + Vector2(0, -RADIUS).rotate(angle)
        canvas.icon(element, (spot.x, spot.y), ICON)
        element = next(other for other in Element if rules.type_beats(element, other))
    if rules.type_beats(Element.ELECTRIC, element):  # it rules the others from their middle
        canvas.icon(Element.ELECTRIC, (HUB.x, HUB.y), ICON)
