"""The choice behind Continue, when several games are unfinished."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import FRect

from pokewar.storage.saved import Summary
from pokewar.text import words
from pokewar.ui.destinations import (
    Resume,
)
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.dialog import confirm
from pokewar.ui.kit.input import (
    Command,
    Do,
    Intent,
)
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import BODY, DISPLAY, MIDDLE, MUTED
from pokewar.ui.kit.widgets import Button, Widget
from pokewar.ui.kit.widgets.base import draw_focus
from pokewar.ui.screens.shared import lists

LEFT, WIDTH, TOP, PADDING = 230, 1140, 122, 32
ROWS, ROW_HEIGHT, PITCH, BIN_ROOM = 6, 92, 108, 84
EMPTY_HEIGHT = 520


def _title(game: Summary) -> str:
    """A person comes before a CPU, whoever had the first seat."""
    first, second = sorted(game.players, key=lambda player: player.cpu is not None)
    return f"{words.short(first.name)} vs {words.short(second.name)}"


class _Row(Widget):
    def __init__(self, rect: FRect, game: Summary, resume: Callable[[], None]) -> None:
        super().__init__(rect, _title(game), resume)
        self.game = game
        self._when = lists.when(game.when, date.today())

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect, game, y = self.rect, self.game, self.rect.centery
        lists.draw_row(canvas, rect, hovered or focused)
        if focused:
            draw_focus(canvas, rect, 16)
        for i, player in enumerate(sorted(game.players, key=lambda one: one.cpu is not None)):
            lists.draw_face(canvas, player, (rect.left + 48 + 56 * i, y), 62)
        x, room = rect.left + 156, 580
        canvas.text(self.label, (x, y - 16), theme.LARGE, align="left", room=room)
        canvas.text(
            words.game_name(game.rules), (x, y + 20), 22, MUTED, BODY, align="left", room=room
        )
        x = rect.right - 104
        canvas.text(
            f"Round {game.rounds:,}", (x, y - 16), 30, theme.GOLD, DISPLAY, align="right", room=200
        )
        canvas.text(self._when, (x, y + 20), 22, MUTED, BODY, align="right", room=200)
        lit, go = hovered or focused, centred(rect.right - 52, y - 2, 56, 50)
        canvas.slab(go, theme.GOLDEN if lit else theme.PLUM)
        canvas.glyph("play", go.center, 28, theme.INK if lit else theme.PAPER)


class UnfinishedScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.games = app.store.unfinished()
        at = (MIDDLE, TOP + PADDING + ROWS * PITCH + 20)
        self._pager = lists.Pager(self, at, ROWS, self._lay_out)
        self._lay_out()

    def _lay_out(self) -> None:
        self._pager.fit(len(self.games))
        self.widgets = []
        for i, game in enumerate(self.games[self._pager.shown]):
            place = FRect(LEFT, TOP + PADDING + i * PITCH, WIDTH - BIN_ROOM, ROW_HEIGHT)
            self.add(_Row(place, game, partial(self.app.go, Resume(game.id))))
            place = centred(LEFT + WIDTH - 28, place.centery - 2, 56, 50)
            ask = partial(self._ask_to_discard, game)
            self.add(Button(place, "Throw away", ask, glyph="trash", caption=""))
        if not self.games:
            place = centred(MIDDLE, TOP + EMPTY_HEIGHT + 70, 380, 70)
            self.add(Button(place, "Back to the title", self.back, theme.GOLDEN, size=30))
        self.widgets += self._pager.buttons
        self.add_back_button()
        self.focus = self.widgets[0]

    def _ask_to_discard(self, game: Summary) -> None:
        message = (
            f"{_title(game)}, {words.MODE_NAMES[game.rules.mode]}, round {game.rounds:,}.\n"
            "It will not count as a win or a loss, and cannot be brought back."
        )
        discard = partial(self._discard, game)
        confirm(self.app, "Throw this game away?", message, "Throw away", discard)

    def _discard(self, game: Summary) -> None:
        self.app.store.discard(game.id)
        self.games = self.app.store.unfinished()
        self._lay_out()

    def handle(self, intent: Intent) -> bool:
        match intent, self.focus:
            case Command(Do.DELETE | Do.ERASE, repeat=False), _Row(game=game):
                self._ask_to_discard(game)
                return True
        return self._pager.handle(intent) or super().handle(intent)

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading("Continue a game")
        height = 2 * PADDING + min(len(self.games), ROWS) * PITCH - (PITCH - ROW_HEIGHT)
        height = height + 44 * (self._pager.pages > 1) if self.games else EMPTY_HEIGHT
        panel = FRect(LEFT - PADDING, TOP, WIDTH + 2 * PADDING, height)
        canvas.panel(panel, 28)
        self._pager.draw(canvas)
        if not self.games:
            advice = "A game that you leave part-way waits here for you."
            lists.draw_nothing(canvas, (MIDDLE, panel.centery + 20), "No unfinished games", advice)
