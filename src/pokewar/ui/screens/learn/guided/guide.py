"""Draws Ranger Isha, her words and what she points at.

She stands over the log, the one part of the table that no lesson needs.
"""

from __future__ import annotations

import math

from pygame import FRect, Vector2

from pokewar.cards import Card
from pokewar.engine import HAND_SIZE
from pokewar.engine.rules import STAKES
from pokewar.ui.kit import theme
from pokewar.ui.kit.motion import clamp
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import GOLD, INK, MIDDLE, Point
from pokewar.ui.screens.learn.guided.lessons import ISHA, LESSONS, OPPONENT, PUPIL, Spot, Topic
from pokewar.ui.table import field, hud, sums
from pokewar.ui.table.layout import SUM_OFFSET, Layout, Pose

FIGURE, FIGURE_AT, FIGURE_WIDTH = f"sprites/{ISHA}", (1512, 408), 262
BUBBLE = FRect(1250, 526, 338, 204)
AIDS = FRect(1130, 462, 286, 52)
TITLE_HEIGHT, PADDING, LINE_PITCH, TEXT_SIZE = 44, 16, 30, 25
BOB_SECONDS, BOBS, BOB_HEIGHT = 2.4, 4, 12  # an arrow bobs, and then rests
HOP_SECONDS, HOP_HEIGHT = 0.3, 14
ARROW = ((0, 0), (-20, -22), (-9, -22), (-9, -40), (9, -40), (9, -22), (20, -22))  # tip first
DOWN, LEFT, UP = 0, 90, 180  # the way an arrow points, in degrees
TOTAL_HEIGHT = 112  # of the figure under a sum
CORNER = 9  # of a card in the hand


def speech_lines(canvas: Canvas, words: str) -> list[tuple[str, str]]:
    """Each line with its colour. What follows a line break is the thing to do, and stands out."""
    room = BUBBLE.width - 2 * PADDING
    return [
        (line, colour)
        for part, colour in zip(words.split("\n"), (INK, theme.GREEN.dark), strict=False)
        for line in canvas.wrap(part, room, TEXT_SIZE, theme.BOLD)
    ]


def draw_figure(canvas: Canvas, age: float) -> None:
    """She hops as she begins to speak."""
    hop = HOP_HEIGHT * math.sin(math.pi * clamp(age / HOP_SECONDS))
    canvas.picture(FIGURE, (FIGURE_AT[0], FIGURE_AT[1] + HOP_HEIGHT / 2 - hop), FIGURE_WIDTH)


def draw_bubble(canvas: Canvas, topic: Topic, words: str, fresh: bool) -> None:
    """Words that have been acted on are no longer `fresh`, and fade."""
    if fresh:
        canvas.halo(BUBBLE, theme.fade(theme.GREEN.light, 0.7), 20)
    canvas.box(BUBBLE, theme.PAPER, 20, INK, 3)
    with canvas.clipped(FRect(BUBBLE.topleft, (BUBBLE.width, TITLE_HEIGHT))):
        canvas.box(BUBBLE, theme.GREEN.dark, 20, INK, 3)
    left, y = BUBBLE.left + PADDING, BUBBLE.top + TITLE_HEIGHT / 2 + 1
    canvas.text(topic.value, (left, y), 28, font=theme.DISPLAY, align="left")
    reached = list(Topic).index(topic)
    for i in range(len(LESSONS)):
        at = (BUBBLE.right - PADDING - 7 - (len(LESSONS) - 1 - i) * 20, y)
        canvas.disc(at, 7, GOLD if i < reached else theme.fade(INK, 0.6))
    lines = speech_lines(canvas, words)
    y = BUBBLE.centery + (TITLE_HEIGHT - 4 - LINE_PITCH * (len(lines) - 1)) / 2
    for i, (line, colour) in enumerate(lines):
        at = (left, y + i * LINE_PITCH)
        canvas.text(line, at, TEXT_SIZE, colour, align="left", alpha=1 if fresh else 0.3)


def place_of(spot: Spot, layout: Layout) -> FRect:
    match spot:
        case Spot.HAND:
            ends = [FRect(layout.hand(PUPIL, i, HAND_SIZE).box) for i in (0, HAND_SIZE - 1)]
            return ends[0].union(ends[1]).inflate(4, 16)
        case Spot.PRIZES:
            return FRect(layout.prizes(PUPIL).box).inflate(0, 22).move(0, 11)
        case Spot.TRAINER:
            return FRect(theme.MARGIN, 782, hud.PLATE[0] + 24, hud.PORTRAIT)
        case Spot.SUM | Spot.JOKER:
            rows = centred(MIDDLE - SUM_OFFSET, sums.FIRST_ROW_Y, sums.ROW_WIDTH, sums.ROW_HEIGHT)
            rows.height += sums.ROW_PITCH + TOTAL_HEIGHT * (spot is Spot.SUM)
            return rows
        case Spot.WHEEL:
            return hud.WHEEL
        case Spot.SCORE:
            return hud.SCORE
        case Spot.STAKES | Spot.THEIR_STAKES:
            seat = PUPIL if spot is Spot.STAKES else OPPONENT
            ends = [FRect(layout.war_row(seat, i, STAKES).box) for i in (0, STAKES - 1)]
            return ends[0].union(ends[1]).inflate(-6, 0)


def draw_mark(canvas: Canvas, spot: Spot, layout: Layout, age: float) -> None:
    """A ring round the spot, and an arrow from a side on which it hides nothing."""
    ring = place_of(spot, layout).inflate(16, 16)
    canvas.box(ring.inflate(4, 4), None, 22, INK, 8)
    canvas.box(ring, None, 20, GOLD, 4)
    match spot:
        case Spot.SUM | Spot.JOKER:
            draw_arrow(canvas, ring.midbottom, age, UP)
        case Spot.SCORE:
            draw_arrow(canvas, ring.midright, age, LEFT)
        case Spot.TRAINER:
            draw_arrow(canvas, (ring.right - 38, ring.top), age)
        case Spot.WHEEL | Spot.STAKES | Spot.THEIR_STAKES:
            draw_arrow(canvas, ring.midtop, age)


def draw_arrow(canvas: Canvas, tip: Point, age: float, way: int = DOWN) -> None:
    bob = BOB_HEIGHT * abs(math.sin(math.pi * BOBS * clamp(age / BOB_SECONDS)))
    at = Vector2(tip) + Vector2(0, -7 - bob).rotate(way)
    corners = [Vector2(corner).rotate(way) for corner in ARROW]
    canvas.polygon((at.x, at.y), [(corner.x, corner.y) for corner in corners], GOLD, INK)


def draw_peek(canvas: Canvas, card: Card, layout: Layout, arrived: float) -> None:
    """The card that Kofi is about to play, in the place where it will land."""
    pose = layout.fighter(OPPONENT)._replace(width=field.PICTURE_WIDTH)
    canvas.card(card, pose.at, pose.width, alpha=arrived)
    tag = centred(pose.x, FRect(pose.box).bottom + 26, 236, 40)
    canvas.box(tag, theme.NIGHT, 20, GOLD, alpha=arrived)
    canvas.glyph("eye", (tag.left + 28, tag.centery), 26, GOLD)
    canvas.text("Kofi’s next card", (tag.centerx + 18, tag.centery), 22, alpha=arrived)


def draw_aids(canvas: Canvas) -> None:
    """The symbols to look for in a real game. Flat, so that they are not taken for buttons."""
    canvas.box(AIDS, theme.NIGHT, 26, GOLD, 3)
    for x, glyph, name in ((34, "hint", "Hint"), (146, "eye", "Tracker")):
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
