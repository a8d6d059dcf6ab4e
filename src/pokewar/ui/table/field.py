"""Draws the cards: piles, hands, stakes and fighters, and the places that wait for one."""

from __future__ import annotations

import math
from collections.abc import Iterable

from pygame import FRect

from pokewar.cards import Card
from pokewar.engine import score
from pokewar.text import _
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import DISPLAY, INK, MIDDLE, MUTED, PAPER
from pokewar.ui.table.board import Board
from pokewar.ui.table.fight.stage import CARD_Y, GROUND_Y
from pokewar.ui.table.layout import HAND_WIDTH, Pose
from pokewar.ui.table.piece import Piece

CARDS_A_LAYER, MOST_LAYERS, LAYER_EDGE = 4, 8, "#a898cc"  # a pile is thicker the more it holds
BADGE, BONUS_CHIP = (48, 30), (42, 30)
HEAT_SIZE = (1200, 360)


def draw_heat(canvas: Canvas, war_link: int) -> None:
    """The floor glows redder with each link of a war."""
    if war_link:
        strength = min(1, 0.35 + 0.2 * war_link)
        canvas.glow((MIDDLE, GROUND_Y - 60), HEAT_SIZE, theme.fade(theme.RED.mid, strength))


def draw_places(canvas: Canvas, board: Board, inviting: bool) -> None:
    """The outlines of cards to come. `inviting` adds those of the two fighters."""
    layout = board.layout
    for seat, half in enumerate(board.halves):
        if inviting and half.fighter is None:
            _draw_outline(canvas, layout.fighter(seat), theme.fade(MUTED, 0.35))
        for i, laid in enumerate(half.war_row):
            if laid is None:
                _draw_outline(canvas, layout.war_row(seat, i, len(half.war_row)), theme.RED.light)
    if inviting:
        canvas.text(_("VS"), (MIDDLE, CARD_Y), 48, MUTED, DISPLAY, outline=True)


def draw_piles(canvas: Canvas, board: Board) -> None:
    layout = board.layout
    for seat, half in enumerate(board.halves):
        _draw_pile(canvas, layout.pile(seat), half.pile, None)
        _draw_badge(canvas, layout.pile(seat), half.pile, theme.NIGHT, PAPER)
        if board.rules.variant.has_prizes:
            _draw_pile(canvas, layout.prizes(seat), half.prizes, half.top_prize)
            if not half.prizes:
                canvas.glyph("records", layout.prizes(seat).at, 30, theme.FAINT)
            _draw_badge(canvas, layout.prizes(seat), half.prizes, theme.GOLD, INK)


def _draw_outline(canvas: Canvas, pose: Pose, edge: str) -> None:
    canvas.box(FRect(pose.box), theme.fade(theme.NIGHT, 0.35), pose.width * 0.08, edge)


def _draw_pile(canvas: Canvas, pose: Pose, count: int, top: Card | None) -> None:
    if count <= 0:
        _draw_outline(canvas, pose, theme.fade(MUTED, 0.35))
        return
    place, step = FRect(pose.box), pose.width / 44
    for layer in range(min(MOST_LAYERS, math.ceil((count - 1) / CARDS_A_LAYER)), 0, -1):
        edge = place.move(layer * step / 4, layer * step)
        canvas.box(edge, LAYER_EDGE, pose.width * 0.07, INK, 1.5)
    canvas.card(top, pose.at, pose.width)


def _draw_badge(canvas: Canvas, pile: Pose, count: int, paint: str, colour: str) -> None:
    badge = centred(pile.x, FRect(pile.box).bottom + 4, *BADGE)
    canvas.box(badge, paint, badge.height / 2, MUTED if colour == PAPER else INK)
    canvas.text(str(count), badge.center, 21, colour)


def draw_pieces(canvas: Canvas, board: Board, pieces: Iterable[Piece]) -> None:
    now, front, hand = board.now, board.front, board.front_hand
    for piece in pieces:
        pose, (card, squeeze) = piece.pose(now), piece.face(now)
        # Turning a picture is slow, and the tilts are slight: a card takes its own on arrival.
        arrived = pose.width == piece.target.width
        tilt = pose.angle * arrived
        if arrived and squeeze == 1:
            canvas.card(card, pose.at, pose.width, tilt, pose.alpha)
        else:
            canvas.moving_card(card, pose.at, pose.width, tilt, pose.alpha, squeeze)
        if card and squeeze == 1 and front is not None and piece in hand and not board.context:
            points = score(card, board.trainers[front], rules=board.rules)
            _draw_bonus(canvas, pose, card, points.total - points.rank)


def _draw_bonus(canvas: Canvas, pose: Pose, card: Card, bonus: int) -> None:
    if bonus and pose.width >= HAND_WIDTH - 1:
        place = FRect(pose.box)
        chip = centred(place.right - 20, place.top + 14, *BONUS_CHIP)
        canvas.slab(chip, theme.TYPE_TONES[card.element], 10)
        canvas.text(f"{bonus:+}", chip.center, 25, PAPER, DISPLAY, outline=True)
