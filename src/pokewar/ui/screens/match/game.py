"""What the PokeWar and Classic War tables share: the menu, calling, resigning and the result."""

from __future__ import annotations

from collections.abc import Callable

from pygame import FRect

from pokewar.play.session import Session, Update, views_of
from pokewar.text import words
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.dialog import Answer, Dialog
from pokewar.ui.kit.input import (
    Command,
    Do,
    Intent,
    Press,
)
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.widgets import Widget
from pokewar.ui.screens.match.pause import PauseScene
from pokewar.ui.screens.match.result import ResultScene
from pokewar.ui.screens.shared.log import LogScene
from pokewar.ui.table import controls
from pokewar.ui.table.layout import Layout
from pokewar.ui.table.table import Table

SKIP_KEYS = (Do.CONFIRM, Do.GO, Do.NUMBER)


class GameScene(Scene):
    """`fresh` deals the cards before the player's eyes; a resumed game is simply there."""

    music = "table"

    def __init__(self, app: App, session: Session, fresh: bool, log: FRect) -> None:
        super().__init__(app)
        self.session = session
        rules, left = session.game.rules, session.saved.first_player
        near = session.actor if session.hot_seat and session.actor is not None else left
        shown = set() if session.looking is None else {session.looking}
        views = views_of(session.game)
        own = None if session.hot_seat else session.people[0]
        self.table = Table(
            app, Layout(left, near, rules.classic, own=own), session.names, views, shown
        )
        if fresh:
            self.table.run(self.table.director.deal(views))
        self.log_button = self.add(Widget(log, "All rounds", self._open_log))
        self.log_button.tip = "See every round (L)"
        speed = self.add(controls.SpeedButton(app))
        # These work while cards are moving; a click anywhere else then only skips.
        self.always_live: list[Widget] = [
            speed,
            self.add(controls.SoundButton(app)),
            self.add(controls.menu_button(self.back)),
        ]
        self.shortcuts = {Do.SPEED: speed, Do.LOG: self.log_button}

    @property
    def moving(self) -> bool:
        return self.table.moving

    @property
    def in_motion(self) -> bool:
        """Whether the table has yet to catch up with the game."""
        return self.table.busy

    def skip(self) -> None:
        self.table.skip()

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Press(at) if self.in_motion and self.widget_at(at) not in self.always_live:
                self.skip()
            case Command(name) if self.in_motion and name in SKIP_KEYS and not self._is_live(name):
                self.skip()
            case _:
                return super().handle(intent)
        return True

    def _is_live(self, key: Do) -> bool:
        return key is Do.CONFIRM and self.keyboard_in_use and self.focus in self.always_live

    @property
    def choosers(self) -> list[Widget]:
        """The widgets that play the game."""
        return []

    # ---- Menus

    def back(self) -> None:
        self.skip()
        if self.session.game.result:
            self.show_result()
        else:
            self.app.push(
                PauseScene(self.app, self.session, self._end_with, self.extra_menu_items())
            )

    def extra_menu_items(self) -> dict[str, Callable[[], object]]:
        return {}

    def _open_log(self) -> None:
        self.skip()
        self.app.push(LogScene(self.app, self.table.board))

    def offer_call(self) -> bool:
        """In a very long game, ask once whether to stop. True if it asked."""
        if not self.session.take_call_offer():
            return False
        lead = words.if_called(self.session.game.view(0), self.session.names)
        answers = [
            Answer("Play on", tones=theme.GOLDEN),
            Answer("Call the game", lambda: self._end_with(self.session.call())),
        ]
        title = f"Round {self.session.round}: call it a day?"
        self.app.push(Dialog(self.app, title, f"Some games never end. {lead}", answers))
        return True

    def _end_with(self, update: Update) -> None:
        self.table.show(update)
        if len(update.events) == 1:  # there are no stakes to turn over first
            self.show_result()

    def show_result(self) -> None:
        self.app.reset(ResultScene(self.app, self.session, self.table.scenery))
