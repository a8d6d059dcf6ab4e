"""The coach's look back at a game: how the win chance moved, and the rounds that moved it."""

from __future__ import annotations

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from pokewar.coach.review import RoundReview, balance, think_review, turning_points
from pokewar.cpu.opponents import OPPONENTS
from pokewar.engine import Result
from pokewar.play.match import Match
from pokewar.play.recording import Recording
from pokewar.storage.saved import SavedGame
from pokewar.text import _, ngettext, words
from pokewar.text.coach import balance_sentence
from pokewar.text.language import shown_name
from pokewar.ui.destinations import Replay, SitDown
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import Command, Intent
from pokewar.ui.kit.motion import ease_in_out
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import BACK_BUTTON, Scene
from pokewar.ui.kit.theme import BODY, MIDDLE, MUTED, SMALL
from pokewar.ui.kit.widgets import Button, Option, Widget
from pokewar.ui.screens.replay.review_graph import (
    LABELS_WIDTH,
    MARKS,
    PIN_PITCH,
    PLOT,
    ChanceGraph,
    draw_mark,
    spread,
)
from pokewar.ui.screens.replay.review_points import Pin, TurningPoint, draw_readout, round_in_words
from pokewar.ui.screens.shared import lists
from pokewar.ui.screens.shared.tallies import percent
from pokewar.ui.table.colours import seat_tones

WORK_SECONDS = 0.008  # of each frame
REVEAL_SECONDS = 0.6
PANEL, BELOW = FRect(30, 112, 1540, 440), FRect(30, 560, 1540, 292)
MOST_POINTS, GAP = 4, 16
TITLE_AT = PANEL.left + 28, PANEL.top + 36
BALANCE_AT = PANEL.left + 28, PANEL.top + 72
SEAT_BUTTON_WIDTH, SEAT_BUTTON_PITCH = 208, 220
NOTHING_PANEL = FRect(198, 122, 1204, 520)


@dataclass
class _Study:
    """One seat's review, as far as it has been worked out."""

    to_come: Iterator[RoundReview | None]
    rounds: list[RoundReview] = field(default_factory=list)
    done: bool = False

    def work(self) -> None:
        until = time.perf_counter() + WORK_SECONDS
        for one in self.to_come:
            self.rounds += [one] if one else []
            if time.perf_counter() > until:
                return
        self.done = True


def _outcome(result: Result, seat: int) -> str:
    if result.winner is None:
        return ngettext("A draw in {count} round", "A draw in {count} rounds", result.rounds)
    if result.winner == seat:
        return ngettext("Won in {count} round", "Won in {count} rounds", result.rounds)
    return ngettext("Lost in {count} round", "Lost in {count} rounds", result.rounds)


class ReviewScene(Scene):
    def __init__(self, app: App, saved: SavedGame) -> None:
        super().__init__(app)
        self.saved, self._recording = saved, Recording(saved.record)
        self.title = _("Review")
        self._names = saved.players[0].name, saved.players[1].name
        seats = saved.first_player, 1 - saved.first_player
        people = [seat for seat in seats if not saved.players[seat].cpu]
        self.seat = (people or seats)[0]
        self._trainers = self._recording.stops[0].sight.view.trainers
        self._scenery = art.arena(*(self._trainers[seat] for seat in seats))
        self._has_choices = saved.record.rules.variant.has_hands
        self._studies = [
            _Study(think_review(saved.record, seat) if self._has_choices else iter(()))
            for seat in (0, 1)
        ]
        self.graph = ChanceGraph(self.watch)
        self.points: list[TurningPoint] = []
        self._pins: list[Pin] = []
        self._age: float | None = None  # since this seat's review was laid out

        corner = FRect(BACK_BUTTON).move_to(right=PANEL.right)
        if len(people) > 1:
            for i, seat in enumerate(people):
                place = FRect(
                    corner.left - 8 - (2 - i) * SEAT_BUTTON_PITCH,
                    corner.top,
                    SEAT_BUTTON_WIDTH,
                    corner.height + 4,
                )
                chosen, show = partial(self._shows, seat), partial(self._show, seat)
                self.add(Option(place, shown_name(self._names[seat]), chosen, show))
        self._replay = self.add(Button(corner, _("Replay"), partial(self.watch, 1), glyph="replay"))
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

    @property
    def _can_retry(self) -> bool:
        players = self.saved.players
        known = all(player.cpu is None or player.cpu in OPPONENTS for player in players)
        return known and players[self.seat].cpu is None

    def _retry(self, round_: int) -> None:
        self.app.go(SitDown(Match.practise(self.saved, self._recording.stop(round_ - 1).moves)))

    # ---- Working it out

    @property
    def moving(self) -> bool:
        cards = [card for point in self.points for card in point.cards]
        loaded = [self.app.canvas.prefetch_card(card) for card in cards]
        return self._age is None or self._age < REVEAL_SECONDS or not all(loaded)

    def update(self, seconds: float) -> None:
        if self._age is not None:
            self._age += seconds
        elif not self._recording.ready:
            self._recording.read_on()
        else:
            self.graph.length = max(1, self._recording.rounds)
            self._study.work()
            if self._study.done:
                self._lay_out()
        if self.hovered is self.graph and not self.keyboard_in_use:
            self.graph.aim(self.app.pointer)

    def _lay_out(self) -> None:
        rounds = self._study.rounds
        found = turning_points(rounds, MOST_POINTS)
        pitch = (BELOW.width + GAP) / MOST_POINTS
        first = FRect(MIDDLE - (len(found) * pitch - GAP) / 2, BELOW.top, pitch - GAP, BELOW.height)
        self.points = [
            TurningPoint(first.move(i * pitch, 0), i + 1, one, self.watch)
            for i, one in enumerate(found)
        ]
        places = spread([self.graph.point(one.round, 0)[0] for one in found], PIN_PITCH, PLOT.right)
        self._pins = [
            Pin(x, point, self._pointed) for x, point in zip(places, self.points, strict=True)
        ]
        retries = [
            Button(
                point.footer,
                _("Try again from here"),
                partial(self._retry, point.one.round),
                glyph="swords",
                size=SMALL,
            )
            for point in self.points
            if self._can_retry
        ]
        for point, retry in zip(self.points, retries, strict=False):
            retry.group = point.label
        self.graph.visible = bool(rounds)
        self.graph.cursor = found[0].round - 1 if found else 0
        self.widgets = [*self.points, *retries, self.graph, *self._pins, *self._header]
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

    # ---- In words

    @property
    def at_rest(self) -> bool:
        return self._age is not None

    def describe(self) -> str:
        if not self._study.rounds:
            return "\n".join([self.title, _("Nothing to review")])
        whose = _("{name}’s chance to win", name=self._names[self.seat])
        lines = [self.title, whose, balance_sentence(balance(self._study.rounds))]
        if self.focus is self.graph:
            lines.append(round_in_words(self._study.rounds[self.graph.cursor]))
        return "\n".join(lines)

    # ---- Drawing

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(self._scenery)
        canvas.heading(self.title)
        if self._age is not None and not self._study.rounds:
            self._draw_nothing(canvas)
            return
        canvas.panel(PANEL, 28)
        self._draw_titles(canvas)
        self.graph.draw_grid(canvas)
        if self._age is None:
            self.graph.draw_line(canvas, (), None)
            share = percent(len(self._study.rounds) / self.graph.length)
            self._draw_notice(canvas, _("The coach is going through the game…"), share)
            return
        self._draw_chances(canvas, ease_in_out(self._age / REVEAL_SECONDS))
        in_all = balance_sentence(balance(self._study.rounds))
        canvas.text(in_all, BALANCE_AT, SMALL, MUTED, BODY, align="left")
        if not self.points:
            advice = _("No single round stood out. Pick any on the graph to watch it.")
            self._draw_notice(canvas, _("No turning points"), advice)

    def _draw_titles(self, canvas: Canvas) -> None:
        x, y = TITLE_AT
        title = _("{name}’s chance to win", name=words.short(self._names[self.seat]))
        after = canvas.text(title, (x, y), 28, align="left", room=480).right
        x = PANEL.right - 32
        for kind, mark in reversed(MARKS.items()):
            x = canvas.text(_(mark.name), (x, y), SMALL, MUTED, BODY, align="right").left - 22
            draw_mark(canvas, kind, (x, y), 11)
            x -= 32
        if result := self._recording.stops[-1].sight.view.result:
            outcome, left = _outcome(result, self.seat), after + 24
            canvas.text(outcome, (left, y), 22, theme.GOLD, align="left", room=x - left)

    def _draw_chances(self, canvas: Canvas, revealed: float) -> None:
        graph, seats = self.graph, (self.seat, 1 - self.seat)
        own, other = (seat_tones(self._trainers, self.seat, seat) for seat in seats)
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
            ahead = _("{name} ahead", name=words.short(self._names[seat]))
            say(ahead, (PLOT.left + 10, y), room=LABELS_WIDTH - 20)

    def _draw_notice(self, canvas: Canvas, title: str, detail: str) -> None:
        place = centred(MIDDLE, BELOW.top + 90, 860, 140)
        canvas.panel(place, 28)
        canvas.text(title, (MIDDLE, place.top + 48), theme.LARGE, theme.GOLD)
        canvas.text(detail, (MIDDLE, place.top + 96), paint=MUTED, font=BODY)

    def _draw_nothing(self, canvas: Canvas) -> None:
        place, why = NOTHING_PANEL, _("This game stopped before a round was played out.")
        if not self._has_choices:
            why = _("Classic War has no choices in it: it is all luck.")
        canvas.panel(place, 28)
        lists.draw_nothing(canvas, (MIDDLE, place.centery + 20), _("Nothing to review"), why)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._pointed() is self.graph:
            self.graph.draw_cursor(canvas)
            one = self._study.rounds[self.graph.cursor]
            draw_readout(canvas, one, self.graph.point(one.round, 0)[0], self.keyboard_in_use)
