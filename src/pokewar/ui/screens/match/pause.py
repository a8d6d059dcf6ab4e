"""The menu in the middle of a game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pokewar.play.match import Awaiting, Match
from pokewar.play.sight import Update
from pokewar.play.spec import Origin
from pokewar.text import _, words
from pokewar.text.language import reworded, shown_name
from pokewar.ui.destinations import HowToPlay, Route
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.dialog import Answer, Dialog, confirm
from pokewar.ui.kit.input import Command, Do, Intent
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.kit.widgets import Button

WIDTH, BUTTON, PITCH, HEADER, FOOTER = 560, (420, 54), 74, 150, 24
HEADING_DOWN, GAME_NAME_DOWN = 58, 112


class MenuItem(NamedTuple):
    label: str
    glyph: str
    action: Callable[[], object]
    enabled: bool = True


class Stakes(NamedTuple):
    """For a match that is part of something larger."""

    of_resigning: str  # what it would cost
    leave: Callable[[], object]


class PauseScene(Scene):
    """`end_with` is given the resignation or call; `extras` are the table's own items."""

    overlay = True

    def __init__(
        self,
        app: App,
        match: Match,
        end_with: Callable[[Update], None],
        extras: list[MenuItem],
        stakes: Stakes | None = None,
    ) -> None:
        super().__init__(app)
        self._match, self._end_with, self.title = match, end_with, _("Paused")
        warning = _("Resigning counts as a loss. To stop without losing, save and leave instead.")
        self._stakes = stakes or Stakes(warning, partial(app.go, Route.TITLE))
        how_to_play = HowToPlay(
            "league" if match.spec.origin is Origin.LEAGUE else match.rules.mode
        )
        items = [
            MenuItem(_("Resume"), "play", self.back),
            MenuItem(_("How to Play"), "book", partial(app.go, how_to_play)),
            MenuItem(_("Settings"), "settings", partial(app.go, Route.SETTINGS)),
            *(item._replace(action=partial(self._close_and, item.action)) for item in extras),
        ]
        if match.is_long:
            label = _("Call the game") if match.can_call else _("Call it after this round")
            items.append(MenuItem(label, "check", self._ask_to_call, match.can_call))
        kept = match.spec.origin in (Origin.MENU, Origin.LEAGUE)
        leave = _("Save and leave") if kept else _("Leave")
        clash_unseen = match.awaiting is Awaiting.EVERYONE  # it may have ended the game already
        items += [
            MenuItem(_("Resign"), "flag", self._ask_to_resign, not clash_unseen),
            MenuItem(leave, "quit", self._stakes.leave),
        ]
        self._panel = centred(MIDDLE, theme.HEIGHT / 2, WIDTH, HEADER + len(items) * PITCH + FOOTER)
        for i, item in enumerate(items):
            place = centred(MIDDLE, self._panel.top + HEADER + BUTTON[1] / 2 + i * PITCH, *BUTTON)
            tones = theme.PLUM if i else theme.GOLDEN
            self.add(Button(place, item.label, item.action, tones, item.glyph, 26))
            self.widgets[-1].enabled = item.enabled
        self.focus = self.widgets[0]

    def reword(self) -> None:
        super().reword()
        self._stakes = self._stakes._replace(of_resigning=reworded(self._stakes.of_resigning))

    def handle(self, intent: Intent) -> bool:
        return super().handle(Command(Do.BACK) if intent == Command(Do.PAUSE) else intent)

    def _close_and(self, action: Callable[[], object]) -> None:
        self.app.pop()
        action()

    def _end(self, move: Callable[[], Update]) -> None:
        self._close_and(lambda: self._end_with(move()))

    def _ask_to_call(self) -> None:
        match = self._match
        lines = [words.if_called(match.sight.view, match.names)]
        if match.hot_seat:
            lines.append(_("Both players must agree."))
        call = partial(self._end, match.call)
        confirm(self.app, _("Call the game?"), "\n".join(lines), _("Call the game"), call)

    def _ask_to_resign(self) -> None:
        match, answers = self._match, [Answer(_("Cancel"))]
        for seat in match.people:
            label = shown_name(match.names[seat]) if match.hot_seat else _("Resign")
            answers.append(
                Answer(label, partial(self._end, partial(match.resign, seat)), theme.RED)
            )
        title = _("Who resigns?") if match.hot_seat else _("Resign this game?")
        self.app.push(Dialog(self.app, title, self._stakes.of_resigning, answers))

    def draw_scenery(self, canvas: Canvas) -> None:
        top, game = self._panel.top, words.game_name(self._match.rules)
        canvas.panel(self._panel, 28)
        canvas.heading(self.title, (MIDDLE, top + HEADING_DOWN))
        at = (MIDDLE, top + GAME_NAME_DOWN)
        canvas.snug_text(game, at, WIDTH - 40, theme.SMALL, theme.MUTED, theme.BODY)
