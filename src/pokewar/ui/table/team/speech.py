"""What one of the League's cast says at the table, and the bubble that it is said in.

A line is picked from public facts alone. It stays, without moving, until the next clash. The
bubble lies over the speaker's waist, the one place where it hides nothing.
"""

from __future__ import annotations

from collections import Counter

from pygame import FRect

from pokewar.cpu.opponents import OPPONENTS
from pokewar.cpu.team.habits import cue_for
from pokewar.engine import Clash, RoundEnded, View
from pokewar.play.sight import Update
from pokewar.text import _
from pokewar.text.cast import Occasion, cast_line, cast_name, habit_line
from pokewar.ui.kit import theme
from pokewar.ui.kit.motion import Script
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import BODY, INK, MUTED, PAPER, SMALL
from pokewar.ui.kit.widgets import Widget
from pokewar.ui.table.layout import Layout

ROUNDS_BETWEEN_LINES, ROUNDS_BETWEEN_HINTS = 2, 4
WIDTH, PADDING, LINE_PITCH, RADIUS = 272, 11, 25, 16
BOTTOM_ABOVE_STAND = 22  # from the stand's middle
TAIL, TAIL_OUTLINE = ((-13, 3), (4, -17), (13, 3)), ((-16, 1), (5, -22), (16, 1))
FIGURE_ABOVE_STAND, FIGURE_SIZE = 190, (240, 270)  # the part that answers to the pointer
TAB_OUT, TAB_ABOVE_STAND, TAB_SIZE = 98, 318, (88, 32)  # over their outer shoulder


class Talker:
    """`line` is what their bubble shows, if anything."""

    def __init__(self, member: str, seat: int, view: View) -> None:
        self.member, self.seat, self._before = member, seat, view
        self._spoken = Counter[Occasion]()
        self._spoke_in = self._hinted_in = -ROUNDS_BETWEEN_HINTS  # rounds
        self._first_line = sum(card.index for card in view.teams[0])  # varies with the battle
        self.line, self.in_a_clash = "", False
        if view.result:
            self.line = self._say(self._parting(view))
        elif not any(isinstance(event, Clash) for event in view.history):
            self.line = self._say(Occasion.GREETING)

    def around(self, update: Update, showing: Script) -> Script:
        """Falls silent while `showing` plays a clash, and then may speak of it."""
        before, self._before = self._before, update.sight.view
        if update.sight.view.result or any(isinstance(event, Clash) for event in update.events):
            self.line, self.in_a_clash = "", True
            yield from showing
            self.line, self.in_a_clash = self._say(self._occasion(before, update)), False
        else:
            yield from showing

    def _parting(self, view: View) -> Occasion | None:
        if view.result is None or view.result.winner is None:
            return None
        return Occasion.VICTORY if view.result.winner == self.seat else Occasion.DEFEAT

    def _occasion(self, before: View, update: Update) -> Occasion | None:
        end = next((event for event in update.events if isinstance(event, RoundEnded)), None)
        if update.sight.view.result or end is None:
            return self._parting(update.sight.view)
        if end.round < self._spoke_in + ROUNDS_BETWEEN_LINES and not end.wars:
            return None
        self._spoke_in = end.round
        habit, card = OPPONENTS[self.member].habit, end.played[self.seat][-1]
        # Only the card that was seen is put to the habit, so their hand cannot show through.
        followed = habit and habit((card,), cue_for(self.seat, before))
        if followed and end.round >= self._hinted_in + ROUNDS_BETWEEN_HINTS:
            self._hinted_in = end.round
            return Occasion.HABIT
        return Occasion.WON_ROUND if end.winner == self.seat else Occasion.LOST_ROUND

    def _say(self, occasion: Occasion | None) -> str:
        if occasion is None:
            return ""
        self._spoken[occasion] += 1
        return cast_line(self.member, occasion, self._first_line + self._spoken[occasion])

    def describe(self) -> str:
        return _("{name}: “{line}”", name=cast_name(self.member), line=self.line)

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        if self.line:
            _draw_box(canvas, layout, self.seat, self.line, spoken=True)


def _draw_box(canvas: Canvas, layout: Layout, seat: int, words: str, spoken: bool) -> None:
    (x, y), lines = layout.stand(seat), canvas.wrap(words, WIDTH - 2 * PADDING, SMALL)
    place = FRect(0, 0, WIDTH, len(lines) * LINE_PITCH + 2 * PADDING)
    place.midbottom = x, y - BOTTOM_ABOVE_STAND
    if spoken:
        canvas.polygon(place.midtop, TAIL_OUTLINE, INK)
        canvas.box(place, PAPER, RADIUS, INK, 3)
        canvas.polygon(place.midtop, TAIL, PAPER)
    else:
        canvas.box(place, theme.NIGHT, RADIUS, theme.GOLD, 3)
    for i, line in enumerate(lines):
        at = (x, place.top + PADDING + (i + 0.5) * LINE_PITCH)
        canvas.text(line, at, SMALL, INK if spoken else PAPER, BODY)


class HabitNote(Widget):
    """Their figure, with a tab beside it. Their habit shows whenever they are quiet between
    clashes, and over what they say when it is pointed at or focused.
    """

    sound = None

    def __init__(self, layout: Layout, speaker: Talker) -> None:
        x, y = layout.stand(speaker.seat)
        self._tab = centred(x + layout.side(speaker.seat) * TAB_OUT, y - TAB_ABOVE_STAND, *TAB_SIZE)
        super().__init__(centred(x, y - FIGURE_ABOVE_STAND, *FIGURE_SIZE).union(self._tab), "")
        self._layout, self._speaker, self._line = layout, speaker, habit_line(speaker.member)
        self.label = _("{name}’s habit: {line}", name=cast_name(speaker.member), line=self._line)

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        lit = hovered or focused
        edge = theme.FOCUS if focused else theme.GOLD if lit else MUTED
        canvas.box(self._tab, theme.NIGHT, self._tab.height / 2, edge, 3 if lit else 2)
        canvas.text(_("Habit"), self._tab.center, SMALL, theme.GOLD, room=self._tab.width - 20)
        if lit or not (self._speaker.line or self._speaker.in_a_clash):
            _draw_box(canvas, self._layout, self._speaker.seat, self._line, spoken=False)
