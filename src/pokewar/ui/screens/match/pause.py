"""The menu in the middle of a game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pokewar.play.session import CALL_FROM_ROUND, Session, Update
from pokewar.text import words
from pokewar.ui.destinations import (
    HowToPlay,
    Route,
)
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.dialog import Answer, Dialog, confirm
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.kit.widgets import Button

WIDTH, BUTTON, PITCH, HEADER = 560, (420, 54), 74, 150


class PauseScene(Scene):
    """`end_with` is given the resignation or call; `extras` are the table's own items."""

    overlay = True

    def __init__(
        self,
        app: App,
        session: Session,
        end_with: Callable[[Update], None],
        extras: dict[str, Callable[[], object]],
    ) -> None:
        super().__init__(app)
        self._session, self._end_with = session, end_with
        items: list[tuple[str, str, Callable[[], object]]] = [
            ("Resume", "play", self.back),
            ("How to Play", "book", partial(app.go, HowToPlay(session.game.rules.mode))),
            ("Settings", "settings", partial(app.go, Route.SETTINGS)),
            *(
                (label, "forward", partial(self._close_and, action))
                for label, action in extras.items()
            ),
        ]
        if session.round >= CALL_FROM_ROUND:
            items.append(("Call the game", "check", self._ask_to_call))
        items += [
            ("Resign", "flag", self._ask_to_resign),
            ("Save and leave", "quit", partial(app.go, Route.TITLE)),
        ]
        self._panel = centred(MIDDLE, theme.HEIGHT / 2, WIDTH, HEADER + len(items) * PITCH + 24)
        for i, (label, glyph, action) in enumerate(items):
            place = centred(MIDDLE, self._panel.top + HEADER + 28 + i * PITCH, *BUTTON)
            tones = theme.PLUM if i else theme.GOLDEN
            button = self.add(Button(place, label, action, tones, glyph, 26))
            if label == "Call the game" and not session.can_call:
                button.enabled, button.label = False, "Call it after this round"
        self.focus = self.widgets[0]

    def _close_and(self, action: Callable[[], object]) -> None:
        self.app.pop()
        action()

    def _end(self, move: Callable[[], Update]) -> None:
        self._close_and(lambda: self._end_with(move()))

    def _ask_to_call(self) -> None:
        session = self._session
        message = words.if_called(session.game.view(0), session.names)
        if session.hot_seat:
            message += " Both players must agree."
        confirm(
            self.app, "Call the game?", message, "Call the game", partial(self._end, session.call)
        )

    def _ask_to_resign(self) -> None:
        session, answers = self._session, [Answer("Cancel")]
        for seat in session.people:
            label = session.names[seat] if session.hot_seat else "Resign"
            answers.append(
                Answer(label, partial(self._end, partial(session.resign, seat)), theme.RED)
            )
        message = "Resigning counts as a loss. To stop without losing, save and leave instead."
        self.app.push(
            Dialog(
                self.app,
                "Who resigns?" if session.hot_seat else "Resign this game?",
                message,
                answers,
            )
        )

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.panel(self._panel, 28)
        canvas.heading("Paused", (MIDDLE, self._panel.top + 58))
        game = words.game_name(self._session.game.rules)
        canvas.text(
            game,
            (MIDDLE, self._panel.top + 112),
            theme.SMALL,
            theme.MUTED,
            theme.BODY,
            room=WIDTH - 40,
        )
