"""Draws the panels round the field: the score, the players, the type wheel and the log."""

from __future__ import annotations

from pygame import FRect, Vector2

from pokewar.cards import Card, Element
from pokewar.engine import RoundEnded
from pokewar.engine.rules import Pair
from pokewar.text import words
from pokewar.ui.kit import theme
from pokewar.ui.kit.motion import ease_out, lerp
from pokewar.ui.kit.paint.canvas import Align, Canvas, centred
from pokewar.ui.kit.theme import (
    BODY,
    DISPLAY,
    INK,
    MARGIN,
    MIDDLE,
    MUTED,
    PAPER,
    SMALL,
    Point,
    Tones,
)
from pokewar.ui.table.board import Board
from pokewar.ui.table.layout import PROMPT_Y

SCORE = FRect(MARGIN, 14, 392, 116)
WHEEL = FRect(MARGIN, 578, 262, 180)
LOG = FRect(1268, 556, 308, 156)
LOG_PITCH = 37
PORTRAIT, PLATE = 92, (300, 78)
SCORE_SECONDS = 0.4
LEAST_ON_THE_BAR = 24  # cards; otherwise the first prize of a game would fill it
PROMPT_ROOM = 900


def seat_tones(trainers: Pair[Card | None], left: int, seat: int) -> Tones:
    trainer = trainers[seat]
    if trainer is None:
        return theme.PLAIN_SIDES[seat != left]
    tones = theme.TYPE_TONES[trainer.element]
    return tones._replace(light=theme.FIRE_INK) if trainer.element is Element.FIRE else tones


def draw_score(canvas: Canvas, board: Board) -> None:
    """The round, over a tug-of-war bar of cards held or prizes won."""
    quick, left = board.rules.mode == "quick", board.layout.left
    canvas.panel(SCORE)
    inner, top = SCORE.inflate(-36, 0), SCORE.top
    canvas.text(f"Round {board.round:,}", (inner.left, top + 26), 30, font=DISPLAY, align="left")
    what = "Prizes won" if quick else "Cards held"
    canvas.text(what, (inner.right, top + 27), SMALL, MUTED, BODY, align="right")

    bar = centred(SCORE.centerx, top + 63, inner.width - 104, 18)
    _draw_tug_of_war(canvas, board, bar)
    for seat in (0, 1):
        tones, on_left = seat_tones(board.trainers, left, seat), seat == left
        at = (inner.left + 19 if on_left else inner.right - 19, bar.centery)
        zoom = 1 + 0.5 * _just_gained(board, seat)
        canvas.text(str(board.score[seat]), at, 34, tones.light, DISPLAY, zoom=zoom)
        align: Align = "left" if on_left else "right"
        at = (inner.left if on_left else inner.right, top + 96)
        canvas.text(
            board.names[seat], at, SMALL, MUTED, BODY, align=align, room=inner.width / 2 - 8
        )


def _settled(board: Board) -> float:
    return ease_out((board.now - board.scored) / SCORE_SECONDS)


def _just_gained(board: Board, seat: int) -> float:
    """1 as the seat's score goes up, falling to 0."""
    return (board.score[seat] > board.old_score[seat]) * (1 - _settled(board))


def _draw_tug_of_war(canvas: Canvas, board: Board, bar: FRect) -> None:
    left = board.layout.left
    before, after = (
        0.5 + (score[left] - score[1 - left]) / (2 * max(sum(score), LEAST_ON_THE_BAR))
        for score in (board.old_score, board.score)
    )
    knot = bar.left + bar.width * lerp(before, after, _settled(board))
    canvas.box(bar.inflate(6, 6), theme.SHADOW, 12)
    for seat, start, end in ((left, bar.left, knot), (1 - left, knot, bar.right)):
        tones = seat_tones(board.trainers, left, seat)
        with canvas.clipped(FRect(start, bar.top, end - start, bar.height)):
            canvas.box(bar, (tones.light, tones.mid, tones.mid, tones.dark), 9)
    canvas.polygon((knot, bar.centery), ((0, -11), (11, 0), (0, 11), (-11, 0)), PAPER, INK)


def draw_plate(canvas: Canvas, board: Board, seat: int, acting: bool) -> None:
    """Portrait, name and trainer, on that seat's half of the field."""
    trainer = board.trainers[seat]
    if trainer is None or trainer.element is None:
        return
    on_left, tones = seat == board.layout.left, theme.TYPE_TONES[trainer.element]
    inward = 1 if on_left else -1
    x, y = (MARGIN + PORTRAIT / 2, 828) if on_left else (theme.WIDTH - MARGIN - PORTRAIT / 2, 68)
    plate = centred(x + inward * (PLATE[0] / 2 - 20), y, *PLATE)
    if acting:
        canvas.halo(plate, theme.fade(theme.GOLD, 0.8), 20)
    canvas.panel(plate, 22, theme.GOLD if acting else theme.EDGE)
    canvas.disc((x, y), PORTRAIT / 2 + 3, (tones.light, tones.mid), INK)
    canvas.picture(f"portraits/{trainer}", (x, y), PORTRAIT - 8)
    align: Align = "left" if on_left else "right"
    canvas.text(board.names[seat], (x + inward * 60, y - 15), 27, align=align, room=208)
    canvas.icon(trainer.element, (x + inward * 71, y + 19), 27)
    label = f"{trainer.element.label} trainer"
    if board.rules.mode == "quick":  # the score shows prizes, so the cards are counted here
        side = board.sides[seat]
        label = f"{trainer.element.label} · {side.pile + len(side.hand)} left"
    if seat in board.coached:
        label = "Coach is playing"
    canvas.text(label, (x + inward * 89, y + 19), SMALL, tones.light, align=align, room=180)


def draw_wheel(canvas: Canvas, place: FRect = WHEEL) -> None:
    canvas.panel(place)
    canvas.text(
        "Winning type gets +1", (place.left + 16, place.top + 24), SMALL, MUTED, align="left"
    )
    hub, radius = Vector2(place.left + 84, place.top + 117), 47
    element = Element.GRASS
    for angle in (0, 120, 240):
        colour = theme.TYPE_TONES[element].light
        arc = [hub + Vector2(0, -radius).rotate(angle + step) for step in range(34, 80, 5)]
        canvas.lines([(point.x, point.y) for point in arc], colour, 3)
        head = [Vector2(corner).rotate(angle + 84) for corner in ((0, -7), (11, 0), (0, 7))]
        canvas.polygon((arc[-1].x, arc[-1].y), [(point.x, point.y) for point in head], colour)
        spot = hub + Vector2(0, -radius).rotate(angle)
        canvas.icon(element, (spot.x, spot.y), 46)
        element = next(other for other in Element if element.beats(other))
    canvas.box(FRect(place.left + 163, place.top + 56, 2, 104), theme.EDGE, 1)
    canvas.icon(Element.ELECTRIC, (place.right - 50, place.top + 92), 46)
    canvas.text("Neutral", (place.right - 50, place.top + 134), SMALL, MUTED, BODY)


def draw_log(canvas: Canvas, board: Board, place: FRect = LOG) -> None:
    canvas.panel(place)
    canvas.text("Last rounds", (place.left + 16, place.top + 22), SMALL, MUTED, align="left")
    room = int((place.height - 40) // LOG_PITCH)
    for i, end in enumerate(reversed(board.rounds[-room:])):
        row = FRect(place.left + 8, place.top + 39 + i * LOG_PITCH, place.width - 20, LOG_PITCH)
        draw_log_row(canvas, row, end, board.names, board.layout.left)
    if not board.rounds:
        canvas.text("None yet", (place.centerx, place.centery + 10), SMALL, theme.FAINT, BODY)


def draw_log_row(canvas: Canvas, row: FRect, end: RoundEnded, names: Pair[str], left: int) -> None:
    y, wide = row.centery, row.width > 400
    colour = theme.RED.light if end.wars else MUTED
    canvas.text(str(end.round), (row.left + 20, y), SMALL, colour, BODY, room=40)
    x = row.left + 44
    for seat in (left, 1 - left):
        for card in end.played[seat][-1:]:
            draw_chip(canvas, card, (x + 24, y))
        x += 51
    who, what = words.log_line(end, names)
    if wide and end.wars:
        what += f" in a {words.war_name(end.wars)}"
    elif not wide and end.winner is not None:
        what = f"+{len(end.taken)}"
    room = row.right - x - canvas.text_width(what, SMALL, BODY) - 8
    after = canvas.text(who, (x + 5, y), SMALL, PAPER, BODY, align="left", room=room).right
    canvas.text(what, (after + 6, y), SMALL, colour if end.wars else PAPER, BODY, align="left")


def draw_chip(canvas: Canvas, card: Card, at: Point) -> None:
    """A card in brief: its rank, and its type by shape as well as colour."""
    tones = theme.TYPE_TONES[card.element]
    canvas.box(centred(*at, 48, 31), theme.mix(tones.light, PAPER, 0.55), 7, tones.mid)
    if card.is_joker:
        canvas.icon(None, at, 32)
    else:
        canvas.text(card.rank_label, (at[0] - 10, at[1]), 21, INK, DISPLAY)
        canvas.icon(card.element, (at[0] + 11, at[1]), 22)


def draw_prompt(canvas: Canvas, sentence: str, tones: Tones = theme.PLUM, glyph: str = "") -> None:
    """Who must act, and what they must do."""
    size = theme.NORMAL if canvas.text_width(sentence) < PROMPT_ROOM else SMALL
    indent = 34 * bool(glyph)
    width = min(canvas.text_width(sentence, size), PROMPT_ROOM - indent) + indent
    place = centred(MIDDLE, PROMPT_Y, width + 44, 42)
    canvas.box(place, theme.mix(tones.dark, theme.NIGHT, 0.45), 21, tones.light)
    if glyph:
        canvas.glyph(glyph, (place.left + 32, PROMPT_Y), 26, tones.light)
    canvas.text(sentence, (MIDDLE + indent / 2, PROMPT_Y), size, room=PROMPT_ROOM - indent)


def draw_classic_heading(canvas: Canvas, board: Board) -> None:
    """The round, and each name and count above its pile."""
    canvas.heading(f"Round {board.round:,}", (MIDDLE, 52), 46)
    _draw_tug_of_war(canvas, board, centred(MIDDLE, 104, 440, 18))
    for seat, side in enumerate(board.sides):
        x, tones = board.layout.pile(seat).x, seat_tones(board.trainers, board.layout.left, seat)
        canvas.panel(centred(x, 84, 300, 112), 24, tones.mid)
        canvas.text(board.names[seat], (x, 58), 28, room=270)
        zoom = 1 + 0.3 * _just_gained(board, seat)
        canvas.text(words.count(side.pile), (x, 106), 42, tones.light, DISPLAY, zoom=zoom)
