"""Draws a talent's own beat: its icon and name spring up over the creature that has it."""

from __future__ import annotations

from pokewar.text.talents import talent_icon, talent_name
from pokewar.ui.kit import theme
from pokewar.ui.kit.motion import clamp, overshoot
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import DISPLAY, INK
from pokewar.ui.table.board import Board, Callout

OFFSET, Y, SIZE, ICON = 196, 186, (372, 92), 104
ENTRANCE, EXIT = 0.16, 0.12  # seconds


def draw_callouts(canvas: Canvas, board: Board, reduced: bool) -> None:
    for callout in board.callouts:
        if callout.began <= board.now < callout.ends:
            _draw(canvas, board, callout, reduced)


def _draw(canvas: Canvas, board: Board, callout: Callout, reduced: bool) -> None:
    arrived = (board.now - callout.began) / ENTRANCE
    alpha = min(clamp(arrived), (callout.ends - board.now) / EXIT)
    grown = 1 if reduced else overshoot(arrived)
    place = centred(board.layout.across(callout.seat, OFFSET), Y + 30 * (1 - grown), *SIZE)
    canvas.box(place, (theme.GOLDEN.light, theme.GOLD), 22, INK, 3, alpha)
    at = (place.left + ICON / 2 - 12, place.centery)
    canvas.picture(talent_icon(callout.talent), at, ICON, alpha, max(0.1, grown))
    left = place.left + ICON - 4
    room = place.right - left - 10
    at = (left, place.centery - 17)
    canvas.text(
        talent_name(callout.talent), at, 34, INK, DISPLAY, align="left", room=room, alpha=alpha
    )
    canvas.text(
        callout.deed, (left, place.centery + 21), 22, INK, align="left", room=room, alpha=alpha
    )
