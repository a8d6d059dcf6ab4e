"""Draws why the last clash went as it did: both sums on one strip, and the verdict."""

from __future__ import annotations

from pygame import FRect

from pokewar.engine import Clash, RoundEnded, Verdict
from pokewar.text import _, words
from pokewar.ui.kit import theme
from pokewar.ui.kit.motion import clamp, ease_out
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import BODY, MIDDLE, MUTED, PAPER, SMALL, Tones
from pokewar.ui.table.banners import draw_ribbon
from pokewar.ui.table.board import Board, Showdown
from pokewar.ui.table.chips import CHIP, CHIP_PITCH, draw_chip
from pokewar.ui.table.layout import LAST_VERDICT_Y, LOOT_CHIPS_Y, SUMS_Y
from pokewar.ui.table.totals import bonuses_landed

STRIP_HEIGHT, STRIP_PADDING, SUM_SIZE = 44, 14, 23
CHIP_GAP, LINK_WIDTH, WORDS_ROOM = 10, 124, 720
RIBBON_SECONDS, RIBBON_RISE, STEP_BACK_SECONDS = 0.2, 18, 0.15
LOOT_START, LOOT_LENGTH, VERDICT_ROOM = 90, 370, 900


def verdict_tones(board: Board, showdown: Showdown) -> Tones:
    clash = showdown.clash
    if clash.verdict in (Verdict.WIPE, Verdict.STEAL):
        return theme.VIOLET
    if clash.winner is None:
        return theme.RED
    return theme.GOLDEN if board.layout.own in (None, clash.winner) else theme.STEEL


def _too_long(canvas: Canvas, clash: Clash) -> bool:
    """Whether the two sums have room for their numbers only."""
    both = words.bonuses_of(clash, 0) + words.bonuses_of(clash, 1)
    return canvas.text_width(both, SMALL) > WORDS_ROOM


def _sum_places(canvas: Canvas, board: Board, showdown: Showdown) -> dict[int, FRect]:
    """By seat, the chip and the words of each whole sum. Together they are centred."""
    seats = board.layout.left, 1 - board.layout.left
    bare = _too_long(canvas, showdown.clash)
    sums = (words.bonuses_of(showdown.clash, seat, bare=bare) for seat in seats)
    wanted = [canvas.text_width(text, SUM_SIZE) for text in sums]
    squeeze = min(1, WORDS_ROOM / max(1, sum(wanted)))
    left, right = (CHIP[0] + (CHIP_GAP + width * squeeze) * bool(width) for width in wanted)
    start = MIDDLE - (left + LINK_WIDTH + right) / 2
    return {
        seats[0]: centred(start + left / 2, SUMS_Y, left, STRIP_HEIGHT),
        seats[1]: centred(start + left + LINK_WIDTH + right / 2, SUMS_Y, right, STRIP_HEIGHT),
    }


def strip_place(canvas: Canvas, board: Board, showdown: Showdown) -> FRect:
    first, second = _sum_places(canvas, board, showdown).values()
    return first.union(second).inflate(2 * STRIP_PADDING, 0)


def draw_sums(canvas: Canvas, board: Board) -> None:
    showdown, now = board.showdown, board.now
    if showdown is None or now < showdown.counted:
        return
    clash, decided, past = showdown.clash, now >= showdown.decided, now >= showdown.stepped_back
    tones, places = verdict_tones(board, showdown), _sum_places(canvas, board, showdown)
    edge = tones.light if decided and not past else theme.EDGE
    canvas.box(strip_place(canvas, board, showdown), theme.PANEL, STRIP_HEIGHT / 2, edge)
    for seat, place in places.items():
        # In a sum a King must read as 13.
        adds_up = board.rules.variant.has_trainers
        draw_chip(canvas, clash.cards[seat], (place.left + CHIP[0] / 2, SUMS_Y), adds_up)
        colour = MUTED if decided or past else PAPER
        if decided and clash.winner == seat:
            colour = PAPER if past else tones.light
        landed = bonuses_landed(showdown, seat, now)
        if text := words.bonuses_of(clash, seat, landed, _too_long(canvas, clash)):
            left = place.left + CHIP[0] + CHIP_GAP
            canvas.text(
                text, (left, SUMS_Y), SUM_SIZE, colour, align="left", room=place.right - left + 2
            )
    link = words.comparison(clash, board.layout.left) if decided else _("vs")
    at = (places[board.layout.left].right + LINK_WIDTH / 2, SUMS_Y)
    canvas.text(link, at, SMALL, MUTED, BODY, room=LINK_WIDTH - 10)


def draw_verdict(canvas: Canvas, board: Board) -> None:
    """On a ribbon while it is news, and then in small letters over the sums."""
    showdown, now, y = board.showdown, board.now, board.layout.ribbon_y
    if board.notice:
        draw_ribbon(canvas, board.notice, theme.CREAM, y)
    if showdown is None or now < showdown.decided:
        return
    past = clamp((now - showdown.stepped_back) / STEP_BACK_SECONDS)
    if past < 1 and not board.notice:
        arrival = ease_out((now - showdown.decided) / RIBBON_SECONDS)
        tones = verdict_tones(board, showdown)
        y += RIBBON_RISE * (1 - arrival)
        draw_ribbon(canvas, showdown.verdict, tones, y, min(arrival, 1 - past))
    # Team Battle has its last cards and effects in that place.
    if past and not board.context and not any(half.on_field for half in board.halves):
        at = (MIDDLE, LAST_VERDICT_Y)
        canvas.text(showdown.verdict, at, SMALL, MUTED, outline=True, room=VERDICT_ROOM, alpha=past)


def loot_of(board: Board) -> RoundEnded | None:
    """The war just over, whose stakes are listed until the next card is played."""
    end = board.showdown.end if board.showdown else None
    if board.context:  # the teams show what is spent
        return None
    settled = end and any(end.stakes) and board.rounds[-1:] == [end]
    return end if settled and not any(half.on_field for half in board.halves) else None


def draw_loot(canvas: Canvas, board: Board) -> None:
    if not (end := loot_of(board)):
        return
    canvas.text(_("Staked"), (MIDDLE, LOOT_CHIPS_Y), SMALL, MUTED, outline=True, room=LOOT_START)
    for seat, stakes in enumerate(end.stakes):
        pitch = min(CHIP_PITCH, LOOT_LENGTH / max(1, len(stakes) - 1))
        for i in sorted(range(len(stakes)), key=lambda i: i * board.layout.side(seat)):
            at = board.layout.across(seat, LOOT_START + i * pitch), LOOT_CHIPS_Y
            draw_chip(canvas, stakes[i], at)
