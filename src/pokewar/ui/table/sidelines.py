"""Draws the people who stand at the sides, and how they take each clash."""

from __future__ import annotations

import math

from pokewar.cpu.opponents import CAST, OPPONENTS
from pokewar.engine.rules import Pair
from pokewar.text import _
from pokewar.text.cards import element_name
from pokewar.text.language import shown_name
from pokewar.ui.kit import theme
from pokewar.ui.kit.figures import Mood, anatomy, draw_figure, prepare_figure
from pokewar.ui.kit.motion import clamp
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import SMALL, Point
from pokewar.ui.table.board import Board
from pokewar.ui.table.colours import seat_tones
from pokewar.ui.table.piece import NOT_YET

FIGURE_SIZE, WAIST_BELOW_STAND = (262, 330), -18  # the figure's cut edge, from the stand's middle
THIEF_SIZE, THIEF_FEET_BELOW_STAND = (286, 340), -8  # they have legs, which the stand hides
STAND_WIDTH, PLAQUE_DOWN, PLAQUE_ROOM = 290, 10, 184
TAG_DOWN, TAG_HEIGHT, TAG_ROOM = 62, 32, 220
REACTION_SECONDS, HOPS, HOP_HEIGHT, SLUMP = 0.7, 2, 14, 12
MOOD_LINGERS, BLINK_SECONDS = 0.5, 0.12  # after the result has stepped back; then they blink
PLAYERS, ROBOT = ("left-player", "right-player"), "robot"  # for games without trainers


def figures_for(board: Board, cpus: Pair[str | None]) -> Pair[str]:
    return _figure_for(board, 0, cpus[0]), _figure_for(board, 1, cpus[1])


def _figure_for(board: Board, seat: int, cpu: str | None) -> str:
    """The League's cast come in person. Anyone else is shown by their trainer."""
    if cpu and cpu in CAST:
        return OPPONENTS[cpu].figure
    if trainer := board.trainers[seat]:
        return str(trainer)
    return ROBOT if cpu else PLAYERS[seat != board.layout.left]


def _fit(figure: str) -> tuple[Point, float]:
    """Its size, and where its lowest edge is from the stand's middle."""
    if anatomy(figure).family == "thieves":
        return THIEF_SIZE, THIEF_FEET_BELOW_STAND
    return FIGURE_SIZE, WAIST_BELOW_STAND


def prepare(canvas: Canvas, board: Board, figures: Pair[str]) -> bool:
    """True once both can be drawn in every mood."""
    ready = [
        prepare_figure(
            canvas, figures[seat], _fit(figures[seat])[0], -board.layout.side(seat), Mood
        )
        for seat in (0, 1)
    ]
    return all(ready)


def rests_at(board: Board) -> float:
    if not board.showdown or board.showdown.decided == NOT_YET:
        return -math.inf
    if board.showdown.stepped_back == NOT_YET:
        return board.showdown.decided + REACTION_SECONDS
    return board.showdown.stepped_back + MOOD_LINGERS + BLINK_SECONDS


def mood_of(board: Board, seat: int) -> Mood:
    showdown = board.showdown
    if not showdown or board.now < showdown.decided:
        return Mood.CALM
    calm_for = board.now - showdown.stepped_back - MOOD_LINGERS
    if calm_for >= 0:
        return Mood.BLINK if calm_for < BLINK_SECONDS else Mood.CALM
    clash = showdown.clash
    if clash.winner is not None:
        return Mood.JOY if clash.winner == seat else Mood.HURT
    robbed = clash.cards[1 - seat].is_joker  # otherwise it is a tie, or their own joker
    return Mood.HURT if robbed else Mood.JOY if clash.cards[seat].is_joker else Mood.CALM


def draw_person(canvas: Canvas, board: Board, seat: int, figure: str, reduced: bool) -> None:
    (x, y), mood = board.layout.stand(seat), mood_of(board, seat)
    size, below = _fit(figure)
    feet = (x, y + below - (0 if reduced else _lift(board, mood)))
    draw_figure(canvas, figure, feet, size, -board.layout.side(seat), mood)


def draw_stand(canvas: Canvas, board: Board, seat: int, acting: bool) -> None:
    (x, y), trainer = board.layout.stand(seat), board.trainers[seat]
    element = trainer.element if trainer else None
    canvas.picture(f"stands/{element.name.lower() if element else 'plain'}", (x, y), STAND_WIDTH)
    colour = theme.GOLD if acting else theme.PAPER
    canvas.text(shown_name(board.names[seat]), (x, y + PLAQUE_DOWN), 26, colour, room=PLAQUE_ROOM)
    if element is None:
        return
    bonus = board.rules.trainer_bonus(seat)
    label = _("{type} +{bonus}", type=element_name(element), bonus=bonus)
    if helped := board.rules.handicap[seat]:
        label = _(
            "{type} +{bonus} · Help +{help}", type=element_name(element), bonus=bonus, help=helped
        )
    if seat in board.coached:
        label = _("Coach is playing")
    tones = seat_tones(board.trainers, board.layout.left, seat)
    width = min(canvas.text_width(label, SMALL), TAG_ROOM) + TAG_HEIGHT + 20
    tag = centred(x, y + TAG_DOWN, width, TAG_HEIGHT)
    canvas.box(tag, theme.NIGHT, TAG_HEIGHT / 2, tones.mid)
    canvas.icon(element, (tag.left + TAG_HEIGHT / 2 + 3, tag.centery), TAG_HEIGHT - 6)
    at = (tag.left + TAG_HEIGHT + 4, tag.centery)
    canvas.text(label, at, SMALL, tones.light, align="left", room=TAG_ROOM)


def _lift(board: Board, mood: Mood) -> float:
    """A winner hops, and a loser sags."""
    share = clamp((board.now - board.showdown.decided) / REACTION_SECONDS) if board.showdown else 1
    if mood is Mood.JOY:
        return HOP_HEIGHT * abs(math.sin(math.pi * HOPS * share))
    return -SLUMP * math.sin(math.pi * share) if mood is Mood.HURT else 0
