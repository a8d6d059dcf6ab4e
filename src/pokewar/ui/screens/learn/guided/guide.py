"""Draws what Ranger Isha says from her stand, and what she points at."""

from __future__ import annotations

import math

from pygame import FRect, Vector2

from pokewar.cards import Card
from pokewar.engine import HAND_SIZE
from pokewar.engine.rules import STAKES
from pokewar.text import _
from pokewar.ui.kit import theme
from pokewar.ui.kit.motion import clamp
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import GOLD, INK, MIDDLE, Point
from pokewar.ui.screens.learn.guided.lessons import LESSONS, OPPONENT, PUPIL, Spot, Topic
from pokewar.ui.table import sidelines, sums
from pokewar.ui.table.board import Board
from pokewar.ui.table.chips import CHIP, CHIP_PITCH
from pokewar.ui.table.layout import LOOT_CHIPS_Y, SCOREBOARD, Layout, Pose
from pokewar.ui.table.wheel import WHEEL

BUBBLE = FRect(322, 226, 440, 232)
TAIL = ((0, -16), (-34, 6), (0, 16))  # from the bubble's left edge, towards her
NEXT = centred(BUBBLE.right - 96, BUBBLE.bottom - 4, 160, 46)
AIDS = centred(1440, 748, 286, 52)
TITLE_HEIGHT, PADDING, LINE_PITCH, TEXT_SIZE = 44, 18, 32, 26
BOB_SECONDS, BOBS, BOB_HEIGHT = 2.4, 4, 12  # an arrow bobs, and then rests
ARROW = ((0, 0), (-20, -22), (-9, -22), (-9, -40), (9, -40), (9, -22), (20, -22))  # tip first
DOWN, LEFT, RIGHT = 0, 90, 270  # the way an arrow points, in degrees
CORNER = 9  # of a card in the hand


def speech_lines(canvas: Canvas, words: str) -> list[tuple[str, str]]:
    """Each line with its colour. What follows a line break is the thing to do, and stands out."""
    room = BUBBLE.width - 2 * PADDING
    return [
        (line, colour)
        for part, colour in zip(words.split("\n"), (INK, theme.GREEN.dark), strict=False)
        for line in canvas.wrap(part, room, TEXT_SIZE, theme.BOLD)
    ]


def draw_bubble(canvas: Canvas, topic: Topic, words: str, fresh: bool) -> None:
    """Words that have been acted on are no longer `fresh`, and fade."""
    if fresh:
        canvas.halo(BUBBLE, theme.fade(theme.GREEN.light, 0.7), 20)
    canvas.polygon((BUBBLE.left + 4, BUBBLE.centery), TAIL, theme.PAPER, INK)
    canvas.box(BUBBLE, theme.PAPER, 20, INK, 3)
    with canvas.clipped(FRect(BUBBLE.topleft, (BUBBLE.width, TITLE_HEIGHT))):
        canvas.box(BUBBLE, theme.GREEN.dark, 20, INK, 3)
    left, y = BUBBLE.left + PADDING, BUBBLE.top + TITLE_HEIGHT / 2 + 1
    canvas.text(_(topic.value), (left, y), 28, font=theme.DISPLAY, align="left")
    reached = list(Topic).index(topic)
    for i in range(len(LESSONS)):
        at = (BUBBLE.right - PADDING - 7 - (len(LESSONS) - 1 - i) * 20, y)
        canvas.disc(at, 7, GOLD if i < reached else theme.fade(INK, 0.6))
    lines = speech_lines(canvas, words)
    y = BUBBLE.centery + (TITLE_HEIGHT - 16 - LINE_PITCH * (len(lines) - 1)) / 2
    for i, (line, colour) in enumerate(lines):
        at = (left, y + i * LINE_PITCH)
        canvas.text(line, at, TEXT_SIZE, colour, align="left", alpha=1 if fresh else 0.3)


def place_of(canvas: Canvas, spot: Spot, board: Board) -> FRect:
    layout = board.layout
    match spot:
        case Spot.HAND:
            ends = [FRect(layout.front_hand(i, HAND_SIZE).box) for i in (0, HAND_SIZE - 1)]
            return ends[0].union(ends[1]).inflate(4, 16)
        case Spot.PRIZES:
            return FRect(layout.prizes(PUPIL).box).inflate(0, 22).move(0, 11)
        case Spot.TRAINER:
            x, y = layout.stand(PUPIL)
            return centred(x, y + sidelines.TAG_DOWN, 140, sidelines.TAG_HEIGHT)
        case Spot.SUM:
            assert board.showdown, "she points at a sum only after a clash"
            return sums.strip_place(canvas, board, board.showdown).inflate(-6, -6)
        case Spot.WHEEL:
            return WHEEL.inflate(-10, -10)
        case Spot.SCORE:
            return SCOREBOARD.inflate(-6, -6)
        case Spot.STAKES:
            ends = [FRect(layout.war_row(PUPIL, i, STAKES + 1).box) for i in (1, STAKES)]
            return ends[0].union(ends[1]).inflate(-6, -4)
        case Spot.LOOT:
            width = 2 * (sums.LOOT_START + (STAKES - 0.5) * CHIP_PITCH)
            return centred(MIDDLE, LOOT_CHIPS_Y, width, CHIP[1])


def draw_mark(canvas: Canvas, spot: Spot, board: Board, age: float) -> None:
    """A ring round the spot, and an arrow from a side on which it hides nothing."""
    ring = place_of(canvas, spot, board).inflate(16, 16)
    canvas.box(ring.inflate(4, 4), None, 22, INK, 8)
    canvas.box(ring, None, 20, GOLD, 4)
    match spot:
        case Spot.SUM | Spot.LOOT | Spot.SCORE | Spot.TRAINER | Spot.PRIZES:
            draw_arrow(canvas, ring.midright, age, LEFT)
        case Spot.STAKES:
            draw_arrow(canvas, ring.midleft, age, RIGHT)
        case Spot.WHEEL:
            draw_arrow(canvas, (ring.right - 24, ring.top), age)


def draw_arrow(canvas: Canvas, tip: Point, age: float, way: int = DOWN) -> None:
    bob = BOB_HEIGHT * abs(math.sin(math.pi * BOBS * clamp(age / BOB_SECONDS)))
    at = Vector2(tip) + Vector2(0, -7 - bob).rotate(way)
    corners = [Vector2(corner).rotate(way) for corner in ARROW]
    canvas.polygon((at.x, at.y), [(corner.x, corner.y) for corner in corners], GOLD, INK)


def draw_peek(canvas: Canvas, card: Card, layout: Layout, arrived: float) -> None:
    """The card that Kofi is about to play, in the place where it will land."""
    pose = layout.fighter(OPPONENT)
    canvas.card(card, pose.at, pose.width, alpha=arrived)
    tag = centred(pose.x, FRect(pose.box).top - 14, 236, 40)
    canvas.box(tag, theme.NIGHT, 20, GOLD, alpha=arrived)
    canvas.glyph("eye", (tag.left + 28, tag.centery), 26, GOLD)
    canvas.text(_("Kofi’s next card"), (tag.centerx + 18, tag.centery), 22, alpha=arrived)


def draw_aids(canvas: Canvas) -> None:
    """The symbols to look for in a real game. Flat, so that they are not taken for buttons."""
    canvas.box(AIDS, theme.NIGHT, 26, GOLD, 3)
    for x, glyph, name in ((34, "hint", _("Hint")), (146, "eye", _("Tracker"))):
        canvas.glyph(glyph, (AIDS.left + x, AIDS.centery), 30, GOLD)
        canvas.text(name, (AIDS.left + x + 24, AIDS.centery), align="left")


def draw_shade(canvas: Canvas, pose: Pose) -> None:
    """Dim a card in the hand that is not for now."""
    x, y = (side / 2 - CORNER + 1 for side in FRect(pose.box).size)
    outline = [
        (Vector2(corner) + Vector2(CORNER, 0).rotate(90 * i + turn)).rotate(pose.angle)
        for i, corner in enumerate(((x, y), (-x, y), (-x, -y), (x, -y)))
        for turn in (0, 30, 60, 90)
    ]
    canvas.polygon(pose.at, [(point.x, point.y) for point in outline], theme.NIGHT, alpha=0.55)
