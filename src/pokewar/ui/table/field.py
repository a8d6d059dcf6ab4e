"""Draws the cards: piles, hands, stakes, fighters, and the picture the last round leaves."""

from __future__ import annotations

import math
from collections.abc import Iterable

from pygame import FRect

from pokewar.cards import Card
from pokewar.engine import score
from pokewar.ui.kit import theme
from pokewar.ui.kit.motion import ease_out
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import DISPLAY, INK, MIDDLE, MUTED, PAPER, SMALL
from pokewar.ui.table import sums
from pokewar.ui.table.board import Board, Piece, Showdown
from pokewar.ui.table.layout import FIGHTER_Y, HAND_WIDTH, WAR_ROW_Y, Pose

CARDS_A_LAYER = 4  # a pile is thicker the more it holds
MOST_LAYERS = 12
PICTURE_WIDTH = 220  # smaller than a card in play, so that it is not taken for one
RAYS = 620


def draw_heat(canvas: Canvas, war_link: int) -> None:
    """The floor glows redder with each link of a war."""
    if war_link:
        canvas.glow((MIDDLE, WAR_ROW_Y - 40), (1560, 520), theme.RED.mid, 0.35 + 0.2 * war_link)


def draw_field(canvas: Canvas, board: Board) -> None:
    """All that lies under the cards in play."""
    showdown = board.showdown
    if showdown and sums.presence(showdown, board.now) > 0:
        _draw_showdown(canvas, board, showdown)
    for seat, side in enumerate(board.sides):
        if side.fighter is None and not (showdown and board.now < showdown.closed):
            _draw_slot(canvas, board.layout.fighter(seat))
        for i in range(side.stakes_owed):
            _draw_slot(
                canvas, board.layout.war_row(seat, len(side.stakes) + i, side.row_length), True
            )
        _draw_pile(canvas, board.layout.pile(seat), side.pile, None, not board.rules.classic)
        if board.rules.mode == "quick":
            _draw_pile(canvas, board.layout.prizes(seat), side.prizes, side.top_prize, prizes=True)
    if showdown and showdown.cleared <= board.now < showdown.closed:
        canvas.text("Round", (MIDDLE, FIGHTER_Y - 16), SMALL, MUTED, outline=True)
        canvas.text(
            f"{showdown.round:,}", (MIDDLE, FIGHTER_Y + 14), 30, MUTED, DISPLAY, outline=True
        )
    else:
        canvas.text("VS", (MIDDLE, FIGHTER_Y), 44, PAPER, DISPLAY, outline=True)


def _draw_showdown(canvas: Canvas, board: Board, showdown: Showdown) -> None:
    now, winner = board.now, showdown.clash.winner
    alpha, tones = sums.presence(showdown, now), sums.verdict_tones(board, showdown)
    if winner is not None and now >= showdown.decided:
        shine = alpha * ease_out((now - showdown.decided) / sums.POP_SECONDS)
        light = theme.SUNLIGHT if tones is theme.GOLDEN else theme.fade(tones.light, 0.6)
        canvas.rays(board.layout.fighter(winner).at, RAYS, light, shine)
    for seat in (0, 1):
        if not board.rules.classic:
            sums.draw_sum(canvas, board, showdown, seat)
        if now < showdown.cleared:
            continue
        card, pose = showdown.clash.cards[seat], board.layout.fighter(seat)
        pose = pose._replace(width=PICTURE_WIDTH)
        if seat == winner:
            canvas.box(FRect(pose.box).inflate(12, 12), None, 20, tones.light, 8, alpha)
        canvas.card(card, pose.at, pose.width, 0, alpha, seat != winner)
        row = showdown.war_rows[seat]
        for i in sorted(range(len(row)), reverse=board.layout.side(seat) < 0):
            pose = board.layout.war_row(seat, i, len(row))
            canvas.card(row[i], pose.at, pose.width, 0, alpha, winner is None)


def _draw_slot(canvas: Canvas, pose: Pose, stake: bool = False) -> None:
    """The place of a card that is not there."""
    edge = theme.RED.light if stake else theme.fade(MUTED, 0.3)
    canvas.box(FRect(pose.box), theme.fade(theme.NIGHT, 0.45), pose.width * 0.08, edge)
    if stake:
        canvas.text("Stake", pose.at, SMALL, theme.RED.light)


def _draw_pile(
    canvas: Canvas,
    pose: Pose,
    count: int,
    top: Card | None,
    badge: bool = True,
    prizes: bool = False,
) -> None:
    place, step = FRect(pose.box), pose.width / 44
    if count <= 0:
        _draw_slot(canvas, pose)
        if prizes:
            canvas.glyph("records", pose.at, 30, theme.FAINT)
    else:
        for layer in range(min(MOST_LAYERS, math.ceil((count - 1) / CARDS_A_LAYER)), 0, -1):
            edge = place.move(layer * step / 4, layer * min(step, 3))
            canvas.box(edge, "#a898cc", pose.width * 0.07, INK, 1.5)
        canvas.card(top, pose.at, pose.width)
    if badge:
        label = centred(pose.x, place.bottom + 6, 48, 30)
        canvas.box(label, theme.GOLD if prizes else theme.NIGHT, 15, INK if prizes else MUTED)
        canvas.text(str(count), label.center, 21, INK if prizes else PAPER)


def draw_pieces(canvas: Canvas, board: Board, pieces: Iterable[Piece]) -> None:
    now, showdown = board.now, board.showdown
    beaten = None
    if showdown and showdown.clash.winner is not None and showdown.decided <= now < showdown.closed:
        beaten = board.sides[1 - showdown.clash.winner].fighter
    near = board.layout.near
    for piece in pieces:
        pose, (card, squeeze) = piece.pose(now), piece.face(now)
        # Turning a picture is slow, and the tilts are slight: a card takes its own on arrival.
        arrived = pose.width == piece.target.width
        tilt = pose.angle * arrived
        if arrived and squeeze == 1:
            canvas.card(card, pose.at, pose.width, tilt, pose.alpha, piece is beaten)
        else:
            canvas.moving_card(card, pose.at, pose.width, tilt, pose.alpha, squeeze)
        if card and squeeze == 1 and piece in board.sides[near].hand:
            _draw_bonus(canvas, pose, card, board.trainers[near])


def _draw_bonus(canvas: Canvas, pose: Pose, card: Card, trainer: Card | None) -> None:
    bonus = len(score(card, trainer).bonuses)
    if bonus and pose.width >= HAND_WIDTH - 1:
        chip = centred(pose.x + pose.width / 2 - 20, FRect(pose.box).top + 14, 42, 30)
        canvas.slab(chip, theme.TYPE_TONES[card.element], 10)
        canvas.text(f"+{bonus}", chip.center, 25, PAPER, DISPLAY, outline=True)
