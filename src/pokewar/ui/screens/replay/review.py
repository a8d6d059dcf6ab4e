"""The coach's look back at a game: how the win chance moved, and the rounds that moved it."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from pokewar.coach.review import Kind, RoundReview, review, turning_points
from pokewar.engine import RoundEnded
from pokewar.play.recording import Reel
from pokewar.storage.saved import SavedGame
from pokewar.text import words
from pokewar.ui.destinations import (
    Replay,
)
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import (
    Command,
    Intent,
)
from pokewar.ui.kit.motion import ease_in_out
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import BACK_BUTTON, Scene
from pokewar.ui.kit.theme import BODY, DISPLAY, MIDDLE, MUTED, SMALL
from pokewar.ui.kit.widgets import Button, Option, Widget
from pokewar.ui.kit.widgets.base import draw_focus
from pokewar.ui.screens.replay.review_graph import (
    MARKS,
    PIN_PITCH,
    PIN_SIZE,
    PIN_Y,
    PLOT,
    ChanceGraph,
    draw_mark,
    spread,
)
from pokewar.ui.screens.shared import lists
from pokewar.ui.screens.shared.tallies import percent
from pokewar.ui.table import hud

WORK_SECONDS = 0.008  # of each frame
REVEAL_SECONDS = 0.6
PANEL, BELOW = FRect(30, 112, 1540, 440), FRect(30, 570, 1540, 310)
MOST_POINTS, GAP = 4, 16
CARD_WIDTH, NOTE_LINES = 88, 3


@dataclass
class _Study:
    """One seat's review, as far as it has been worked out."""

    to_come: Iterator[RoundReview]
    rounds: list[RoundReview] = field(default_factory=list)
    done: bool = False

    def work(self) -> None:
        until = time.perf_counter() + WORK_SECONDS
        for one in self.to_come:
            self.rounds.append(one)
            if time.perf_counter() > until:
                return
        self.done = True


def _swing(one: RoundReview) -> str:
    return f"{percent(one.before)} to {percent(one.after)}"


def _note(one: RoundReview) -> str:
    """A poor choice beside a rising line would look like a mistake of ours, so say why."""
    lucky = one.kind is Kind.POOR_CHOICE and one.after > one.before
    return f"{one.note} It came off anyway." if lucky else one.note


class _TurningPoint(Widget):
    def __init__(
        self, rect: FRect, number: int, one: RoundReview, end: RoundEnded, scene: ReviewScene
    ) -> None:
        super().__init__(rect, f"Round {one.round:,}", partial(scene.watch, one.round))
        self.number, self.one, self._wars = number, one, end.wars
        # The cards that settled the round; one that was resigned may have none.
        self.cards = [
            card for seat in (scene.seat, 1 - scene.seat) for card in end.played[seat][-1:]
        ]

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect, one, mark = self.rect, self.one, MARKS[self.one.kind]
        paint = (theme.mix(mark.tones.dark, theme.NIGHT, 0.35 if hovered else 0.6), *theme.PANEL)
        canvas.box(rect, paint, 22, mark.tones.light if hovered else mark.tones.mid, 2 + hovered)
        if focused:
            draw_focus(canvas, rect, 22)
        left, right, top = rect.left + 20, rect.right - 20, rect.top
        draw_mark(canvas, one.kind, (left + 22, top + 39), PIN_SIZE, self.number)
        canvas.text(mark.name, (left + 58, top + 37), 28, mark.tones.light, DISPLAY, align="left")
        colour = theme.GOLD if hovered or focused else theme.PAPER
        watch = canvas.text("Watch", (right, top + 37), SMALL, colour, align="right")
        canvas.glyph("play", (watch.left - 14, top + 37), 18, colour)

        y = top + 132
        for i, card in enumerate(self.cards):
            if canvas.prefetch_card(card):
                canvas.card(card, (left + 44 + i * 98, y), CARD_WIDTH, 4 if i else -4)
        if self.cards:
            canvas.text("VS", (left + 93, y + 16), 24, font=DISPLAY, outline=True)
        x, room = (left + 204 + right) / 2, right - left - 198
        canvas.text(self.label, (x, y - 38), room=room)
        canvas.text(_swing(one), (x, y), 28, mark.tones.light, DISPLAY, room=room)
        if self._wars:
            war = words.war_name(self._wars).capitalize()
            canvas.text(war, (x, y + 36), SMALL, theme.RED.light, room=room)
        size = 22 if len(canvas.wrap(_note(one), right - left, 22)) <= NOTE_LINES else SMALL
        lines = canvas.wrap(_note(one), right - left, size)
        pitch = 28 if len(lines) <= NOTE_LINES else 23
        for i, line in enumerate(lines):
            at = (left, top + 254 + (i - (len(lines) - 1) / 2) * pitch)
            canvas.text(line, at, size, font=BODY, align="left")


class _Pin(Widget):
    """A turning point's mark above the graph, with a thread down to its round."""

    def __init__(self, x: float, point: _TurningPoint, lit: Callable[[], Widget | None]) -> None:
        place = centred(x, PIN_Y, PIN_PITCH - 6, 46)
        super().__init__(place, f"Turning point {point.number}", point.action)
        self.point, self._lit = point, lit

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        point, at = self.point, self.rect.center
        if hovered or self._lit() is point:
            canvas.glow(at, (110, 110), MARKS[point.one.kind].tones.light)
        draw_mark(canvas, point.one.kind, at, PIN_SIZE, point.number)
        if focused:
            draw_focus(canvas, self.rect.inflate(-4, -4))


class ReviewScene(Scene):
    def __init__(self, app: App, saved: SavedGame) -> None:
        super().__init__(app)
        self.saved, self._reel = saved, Reel(saved.record)
        self._names = saved.players[0].name, saved.players[1].name
        seats = saved.first_player, 1 - saved.first_player
        people = [seat for seat in seats if not saved.players[seat].cpu]
        self.seat = (people or seats)[0]
        self._trainers = self._reel.stops[0].views[0].trainers
        self._scenery = art.arena(*(self._trainers[seat] for seat in seats))
        # Classic War has no choices to judge.
        self._studies = [
            _Study(iter(()) if saved.record.rules.classic else review(saved.record, seat))
            for seat in (0, 1)
        ]
        self.graph = ChanceGraph(self.watch)
        self.points: list[_TurningPoint] = []
        self._pins: list[_Pin] = []
        self._age: float | None = None  # since this seat's review was laid out

        corner = FRect(BACK_BUTTON).move_to(right=PANEL.right)
        if len(people) > 1:
            for i, seat in enumerate(people):
                place = FRect(corner.left - 448 + i * 220, corner.top, 208, corner.height + 4)
                chosen, show = partial(self._shows, seat), partial(self._show, seat)
                self.add(Option(place, self._names[seat], chosen, show))
        self._replay = self.add(Button(corner, "Replay", partial(self.watch, 1), glyph="replay"))
        self.add_back_button()
        self._header = self.widgets
        self._show(self.seat)

    @property
    def _study(self) -> _Study:
        return self._studies[self.seat]

    def _shows(self, seat: int) -> bool:
        return seat == self.seat

    def _show(self, seat: int) -> None:
        self.seat, self._age = seat, None
        self.points, self._pins, self.widgets = [], [], self._header
        self.graph.rounds = self._study.rounds
        self.update(0)

    def watch(self, round_: int) -> None:
        self.app.go(Replay(self.saved, round_))

    # ---- Working it out

    @property
    def moving(self) -> bool:
        cards = [card for point in self.points for card in point.cards]
        loaded = [self.app.canvas.prefetch_card(card) for card in cards]
        return self._age is None or self._age < REVEAL_SECONDS or not all(loaded)

    def update(self, seconds: float) -> None:
        if self._age is not None:
            self._age += seconds
        elif not self._reel.ready:
            self._reel.read_on()
        else:
            self.graph.length = max(1, self._reel.rounds)
            self._study.work()
            if self._study.done:
                self._lay_out()
        if self.hovered is self.graph and not self.keyboard_in_use:
            self.graph.aim(self.app.pointer)

    def _lay_out(self) -> None:
        rounds, history = self._study.rounds, self._reel.stops[-1].views[0].history
        ends = [event for event in history if isinstance(event, RoundEnded)]
        found = [one for one in turning_points(rounds, MOST_POINTS) if one.kind in MARKS]
        pitch = (BELOW.width + GAP) / MOST_POINTS
        first = FRect(MIDDLE - (len(found) * pitch - GAP) / 2, BELOW.top, pitch - GAP, BELOW.height)
        self.points = [
            _TurningPoint(first.move(i * pitch, 0), i + 1, one, ends[one.round - 1], self)
            for i, one in enumerate(found)
        ]
        places = spread([self.graph.point(one.round, 0)[0] for one in found], PIN_PITCH, PLOT.right)
        self._pins = [
            _Pin(x, point, self._pointed) for x, point in zip(places, self.points, strict=True)
        ]
        self.graph.visible = bool(rounds)
        self.graph.cursor = rounds.index(found[0]) if found else 0
        self.widgets = [*self.points, self.graph, *self._pins, *self._header]
        self.focus = self.focus or (self.points[0] if found else self._replay)
        still = self.app.settings.reduced_motion or self.app.settings.speed == "instant"
        self._age = REVEAL_SECONDS if still else 0.0
        self.app.redraw()

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, Command) and self.focus is self.graph:
            self.keyboard_in_use = True  # the keys take the cursor over from the pointer
        return super().handle(intent)

    def _pointed(self) -> Widget | None:
        return self.focus if self.keyboard_in_use else self.hovered

    # ---- Drawing

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(self._scenery)
        canvas.heading("Review")
        if self._age is not None and not self._study.rounds:
            self._draw_nothing(canvas)
            return
        canvas.panel(PANEL, 28)
        self._draw_titles(canvas)
        self.graph.draw_grid(canvas)
        if self._age is None:
            self.graph.draw_line(canvas, (), None)
            share = percent(len(self._study.rounds) / self.graph.length)
            self._draw_notice(canvas, "The coach is going through the game…", share)
            return
        self._draw_chances(canvas, ease_in_out(self._age / REVEAL_SECONDS))
        if not self.points:
            advice = "No single round stood out. Pick any on the graph to watch it."
            self._draw_notice(canvas, "No turning points", advice)

    def _draw_titles(self, canvas: Canvas) -> None:
        x, y = PANEL.left + 28, PANEL.top + 36
        title = f"{words.short(self._names[self.seat])}’s chance to win"
        after = canvas.text(title, (x, y), 28, align="left", room=640).right
        if result := self._reel.stops[-1].views[0].result:
            outcomes = {None: "A draw", self.seat: "Won", 1 - self.seat: "Lost"}
            outcome = f"{outcomes[result.winner]} in {words.count(result.rounds, 'round')}"
            canvas.text(outcome, (after + 24, y), 22, theme.GOLD, align="left", room=200)
        x = PANEL.right - 32
        for kind, mark in reversed(MARKS.items()):
            x = canvas.text(mark.name, (x, y), SMALL, MUTED, BODY, align="right").left - 22
            draw_mark(canvas, kind, (x, y), 11)
            x -= 40

    def _draw_chances(self, canvas: Canvas, revealed: float) -> None:
        graph, seats = self.graph, (self.seat, 1 - self.seat)
        own, other = (hud.seat_tones(self._trainers, self.seat, seat) for seat in seats)
        with canvas.clipped(PANEL.move_to(width=PANEL.width * revealed)):
            graph.draw_line(canvas, [point.one for point in self.points], (own.mid, other.mid))
            for pin in self._pins:
                one = pin.point.one
                at, colour = graph.point(one.round, one.after), MARKS[one.kind].tones.light
                thread = [pin.rect.center, (at[0], PLOT.top), at]
                canvas.lines(thread, theme.mix(colour, theme.NIGHT, 0.3), 2)
                draw_mark(canvas, one.kind, at, 9)
        for seat, tones, y in ((seats[0], own, PLOT.top + 20), (seats[1], other, PLOT.bottom - 20)):
            say = partial(canvas.text, size=SMALL, paint=tones.light, align="left", outline=True)
            name = say(self._names[seat], (PLOT.left + 10, y), room=150)
            say("ahead", (name.right + 7, y))

    def _draw_notice(self, canvas: Canvas, title: str, detail: str) -> None:
        place = centred(MIDDLE, BELOW.top + 90, 860, 140)
        canvas.panel(place, 28)
        canvas.text(title, (MIDDLE, place.top + 48), theme.LARGE, theme.GOLD)
        canvas.text(detail, (MIDDLE, place.top + 96), paint=MUTED, font=BODY)

    def _draw_nothing(self, canvas: Canvas) -> None:
        place, why = FRect(198, 122, 1204, 520), "This game stopped before a round was played out."
        if self.saved.record.rules.classic:
            why = "Classic War has no choices in it: it is all luck."
        canvas.panel(place, 28)
        lists.draw_nothing(canvas, (MIDDLE, place.centery + 20), "Nothing to review", why)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._pointed() is self.graph:
            self.graph.draw_cursor(canvas)
            self._draw_readout(canvas, self._study.rounds[self.graph.cursor])

    def _draw_readout(self, canvas: Canvas, one: RoundReview) -> None:
        """Beside the cursor, on whichever side has the room, and clear of the line."""
        x, width = self.graph.point(one.round, 0)[0], 400
        lines = canvas.wrap(_note(one), width - 32, SMALL)
        place = FRect(0, 0, width, 84 + 27 * len(lines))
        place.top = PLOT.bottom - place.height if one.after > 0.5 else PLOT.top
        place.left = x + 20 if x < MIDDLE else x - 20 - width
        canvas.box(place, theme.NIGHT, 14, theme.FOCUS)
        left, y = place.left + 16, place.top + 26
        canvas.text(f"Round {one.round:,}: {_swing(one)}", (left, y), 22, align="left")
        if one.kind in MARKS:
            draw_mark(canvas, one.kind, (place.right - 28, y), 11)
        canvas.paragraph("\n".join(lines), (left, y + 32), width, SMALL, align="left")
        how = "Enter to watch" if self.keyboard_in_use else "Click to watch"
        canvas.text(how, (left, place.bottom - 22), SMALL, theme.GOLD, align="left")
