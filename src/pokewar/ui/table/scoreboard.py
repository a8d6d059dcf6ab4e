"""Draws the scoreboard: each name with its score, the round between them, and a tug of war."""

from __future__ import annotations

from pygame import FRect

from pokewar.text import _
from pokewar.text.language import number, shown_name
from pokewar.ui.kit import theme
from pokewar.ui.kit.motion import ease_out, lerp
from pokewar.ui.kit.paint.canvas import Align, Canvas, centred
from pokewar.ui.kit.theme import BODY, DISPLAY, INK, MIDDLE, MUTED, PAPER, SMALL, Point
from pokewar.ui.table.board import Board
from pokewar.ui.table.colours import seat_tones
from pokewar.ui.table.layout import SCOREBOARD

ROW_Y, ROUND_Y, CAPTION_Y = (SCOREBOARD.top + down for down in (36, 23, 51))
SCORE_OFFSET, SCORE_SIZE, NAME_OFFSET, NAME_ROOM, MIDDLE_ROOM = 132, 56, 180, 222, 176
BAR = centred(MIDDLE, SCOREBOARD.bottom - 16, SCOREBOARD.width - 44, 12)
STRIPE_PITCH, STRIPE = 16, ((0, -6), (7, -6), (1, 6), (-6, 6))
KNOT = ((0, -9), (9, 0), (0, 9), (-9, 0))
SCORE_SECONDS = 0.4
LEAST_ON_THE_BAR = 24  # cards; otherwise the first prize of a game would fill it


def draw_scoreboard(canvas: Canvas, board: Board) -> None:
    canvas.panel(SCOREBOARD, 26, theme.GOLD if board.match_point else theme.EDGE)
    heading = _("Round {number}", number=number(board.round))
    canvas.text(heading, (MIDDLE, ROUND_Y), 27, font=DISPLAY, room=MIDDLE_ROOM)
    if board.match_point:
        canvas.text(_("Match point!"), (MIDDLE, CAPTION_Y), SMALL, theme.GOLD, room=MIDDLE_ROOM)
    else:
        counted = _("Prizes won") if board.rules.variant.has_prizes else _("Cards held")
        canvas.text(counted, (MIDDLE, CAPTION_Y), SMALL, MUTED, BODY, room=MIDDLE_ROOM)
    for seat in (0, 1):
        layout = board.layout
        draw_score(canvas, board, seat, (layout.across(seat, SCORE_OFFSET), ROW_Y))
        align: Align = "right" if seat == layout.left else "left"
        at = (layout.across(seat, NAME_OFFSET), ROW_Y)
        canvas.text(shown_name(board.names[seat]), at, 28, align=align, room=NAME_ROOM)
    _draw_tug_of_war(canvas, board)


def settled(board: Board) -> float:
    """0 as the score changes, rising to 1."""
    return ease_out((board.now - board.scored) / SCORE_SECONDS)


def draw_score(canvas: Canvas, board: Board, seat: int, at: Point) -> None:
    if seat in board.match_point:
        canvas.box(centred(*at, 78, 58), theme.fade(theme.GOLD, 0.2), 16, theme.GOLD, 3)
    zoom = 1 + 0.4 * (1 - settled(board)) * (board.score[seat] > board.old_score[seat])
    colour = seat_tones(board.trainers, board.layout.left, seat).light
    canvas.text(str(board.score[seat]), at, SCORE_SIZE, colour, DISPLAY, zoom=zoom)


def _draw_tug_of_war(canvas: Canvas, board: Board) -> None:
    """The left player's part is solid and the right player's striped, like their graph lines."""
    left = board.layout.left
    before, after = (
        0.5 + (score[left] - score[1 - left]) / (2 * max(sum(score), LEAST_ON_THE_BAR))
        for score in (board.old_score, board.score)
    )
    knot = BAR.left + BAR.width * lerp(before, after, settled(board))
    canvas.box(BAR.inflate(6, 6), theme.SHADOW, 9)
    with canvas.clipped(FRect(BAR.left, BAR.top, knot - BAR.left, BAR.height)):
        tones = seat_tones(board.trainers, left, left)
        canvas.box(BAR, (tones.light, tones.mid), 6)
    with canvas.clipped(FRect(knot, BAR.top, BAR.right - knot, BAR.height)):
        colour = seat_tones(board.trainers, left, 1 - left).light
        for x in range(round(BAR.right - STRIPE_PITCH / 2), round(knot - 8), -STRIPE_PITCH):
            canvas.polygon((x, BAR.centery), STRIPE, colour)
    canvas.polygon((knot, BAR.centery), KNOT, PAPER, INK)
