"""The battles that were fought at one stop, each with its way into Replay and Review."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from pokewar.league import Battle, Run, Stop
from pokewar.text import _
from pokewar.text import league as league_text
from pokewar.text.cast import cast_name
from pokewar.ui.destinations import Replay, Review
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import Intent
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.kit.widgets import Button
from pokewar.ui.screens.league import drawings
from pokewar.ui.screens.shared import lists

WIDTH, PADDING, HEAD, FOOT, ROW_PITCH, ROWS = 960, 36, 104, 116, 100, 4
FACE, BUTTON = 64, (180, 52)


def ways_to_look_back(app: App, player: str, battle: Battle, places: list[FRect]) -> list[Button]:
    """Replay in the first place, and Review in the second if there is anything to review."""
    saved = battle.saved_game((player, cast_name(battle.opponent.id)))
    ways = [(_("Replay"), "replay", partial(app.go, Replay(saved)))]
    if app.settings.review and battle.result and battle.result.rounds:
        ways.append((_("Review"), "graph", partial(app.go, Review(saved))))
    return [
        Button(place, label, action, theme.CREAM, glyph)
        for place, (label, glyph, action) in zip(places, ways, strict=False)
    ]


class PastBattles(Scene):
    overlay = True

    def __init__(self, app: App, player: str, run: Run, stop: Stop) -> None:
        super().__init__(app)
        self.title, self._player = league_text.battle_number(stop, run.route), player
        self._battles = [battle for battle in reversed(run.battles) if battle.stop == stop]
        height = HEAD + min(ROWS, len(self._battles)) * ROW_PITCH + FOOT
        self._panel = centred(MIDDLE, theme.HEIGHT / 2, WIDTH, height)
        y = self._panel.bottom - FOOT / 2
        self._close = Button(centred(MIDDLE, y, 240, 56), _("Close"), self.back, theme.GOLDEN)
        self._pager = lists.Pager(self, (self._panel.right - 170, y), ROWS, self._lay_out)
        self._lay_out()

    @classmethod
    def open(cls, app: App, player: str, run: Run, stop: Stop) -> None:
        app.push(cls(app, player, run, stop))

    def _rows(self) -> list[tuple[Battle, FRect]]:
        left, top = self._panel.left + PADDING, self._panel.top + HEAD
        first = FRect(left, top, WIDTH - 2 * PADDING, ROW_PITCH - 10)
        shown = self._battles[self._pager.shown]
        return [(battle, first.move(0, i * ROW_PITCH)) for i, battle in enumerate(shown)]

    def _lay_out(self) -> None:
        self._pager.fit(len(self._battles))
        self.widgets, self.focus = [self._close, *self._pager.buttons], self._close
        for battle, row in self._rows():
            last = centred(row.right - BUTTON[0] / 2 - 16, row.centery - 2, *BUTTON)
            places = [last, last.move(-BUTTON[0] - 16, 0)]
            self.widgets += ways_to_look_back(self.app, self._player, battle, places)

    def describe(self) -> str:
        return "\n".join([self.title, *(league_text.battle_line(b) for b, _row in self._rows())])

    def handle(self, intent: Intent) -> bool:
        return self._pager.handle(intent) or super().handle(intent)

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.panel(self._panel, 28)
        canvas.text(self.title, (MIDDLE, self._panel.top + 56), 38, theme.GOLD)
        for battle, row in self._rows():
            lists.draw_row(canvas, row)
            face, ring = (row.left + 52, row.centery), theme.GOLD if battle.won else theme.FAINT
            drawings.draw_portrait(canvas, drawings.figure_of(battle.opponent), face, FACE, ring)
            at, room = (row.left + 104, row.centery), row.width - 2 * BUTTON[0] - 150
            canvas.text(league_text.battle_line(battle), at, 26, align="left", room=room)
        self._pager.draw(canvas)
