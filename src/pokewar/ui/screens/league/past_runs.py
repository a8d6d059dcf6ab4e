"""A player's runs that are over, newest first."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import FRect

from pokewar.league.progress import PastRun, past_runs
from pokewar.text import _
from pokewar.text import league as league_text
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import BODY, GOLD, MIDDLE, MUTED, PAPER, SMALL
from pokewar.ui.kit.waiting import wait_for
from pokewar.ui.kit.widgets import Button, Widget
from pokewar.ui.kit.widgets.base import draw_focus
from pokewar.ui.screens.league import drawings
from pokewar.ui.screens.league.run_end import RunStory
from pokewar.ui.screens.league.scene import LeagueScene, arena_of
from pokewar.ui.screens.shared import lists

PANEL, ROWS, ROW_PITCH = FRect(110, 120, 1380, 750), 6, 108
FIRST_ROW = FRect(PANEL.left + 24, PANEL.top + 24, PANEL.width - 48, ROW_PITCH - 10)
PAGE_BUTTON, PAGE_OFFSET = centred(MIDDLE, PANEL.bottom - 44, 200, 46), 116
FACE, WORDS_X, WORDS_ROOM, TEAM_X, SPRITE, SPRITE_PITCH = 68, 112, 450, 610, 76, 62


def open_past_runs(app: App, player: str, page: int = 0) -> None:
    def read() -> tuple[list[PastRun], bool]:
        more = bool(app.store.past_runs(player, (page + 1) * ROWS, 1))
        return past_runs(app.store, player, page * ROWS, ROWS), more

    def show(found: tuple[list[PastRun], bool]) -> None:
        scene = PastRuns(app, player, page, *found)
        (app.swap if isinstance(app.scene, PastRuns) else app.push)(scene)

    wait_for(app, _("Reading the records"), read, show)


class RunRow(Widget):
    def __init__(self, rect: FRect, past: PastRun, action: Callable[[], object]) -> None:
        super().__init__(rect, league_text.how_far(past.run), action)
        self.run = past.run
        when = lists.when(past.when, date.today())
        self.detail = f"{league_text.run_name(past.run.record)} · {when}"

    def describe(self) -> str:
        return f"{self.label}\n{self.detail}"

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect, run, y = self.rect, self.run, self.rect.centery
        colour, left = GOLD if run.cleared else PAPER, rect.left + WORDS_X
        lists.draw_row(canvas, rect, hovered)
        drawings.draw_portrait(canvas, run.record.trainer.code, (rect.left + 54, y), FACE, colour)
        canvas.text(self.label, (left, y - 16), 26, colour, align="left", room=WORDS_ROOM)
        canvas.text(self.detail, (left, y + 20), SMALL, MUTED, BODY, align="left", room=WORDS_ROOM)
        for i, creature in enumerate(run.team):
            at = (rect.left + TEAM_X + i * SPRITE_PITCH, y)
            canvas.picture(f"sprites/{creature.card}", at, SPRITE)
        if focused:
            draw_focus(canvas, rect.inflate(-6, -6), lists.ROW_RADIUS)


class PastRuns(LeagueScene):
    def __init__(self, app: App, player: str, page: int, runs: list[PastRun], more: bool) -> None:
        super().__init__(app, _("Past runs"))
        self._player = player
        self.rows = [
            self.add(RunRow(FIRST_ROW.move(0, i * ROW_PITCH), past, partial(self._open, past)))
            for i, past in enumerate(runs)
        ]
        for way, label, there in ((-1, _("Newer"), page > 0), (1, _("Older"), more)):
            turn = partial(open_past_runs, app, player, page + way)
            button = self.add(Button(PAGE_BUTTON.move(way * PAGE_OFFSET, 0), label, turn))
            button.visible, button.enabled = more or page > 0, there
        back = self.add_back_button()
        self.focus = self.rows[0] if self.rows else back

    def _open(self, past: PastRun) -> None:
        title = lists.when(past.when, date.today())
        self.app.push(RunStory(self.app, self._player, past.run, title))

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(arena_of(None))
        self.draw_heading(canvas)
        canvas.panel(PANEL, 28, theme.EDGE)
        if not self.rows:
            advice = _("When a run is over, its team and all its battles are kept here.")
            lists.draw_nothing(canvas, PANEL.center, _("No past runs yet"), advice)
