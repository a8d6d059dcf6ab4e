"""The Classic War table: one big button, and ways to hurry a long game along."""

from __future__ import annotations

from pokewar.play.session import Session, views_of
from pokewar.text import words
from pokewar.ui.destinations import (
    SitDown,
)
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.dialog import confirm
from pokewar.ui.kit.input import (
    Do,
)
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.kit.widgets import Button, Widget
from pokewar.ui.screens.match.game import GameScene
from pokewar.ui.table import sums
from pokewar.ui.table.table import CLASSIC_LOG

AUTO_PAUSE = 0.35  # seconds between rounds in auto-play, at normal speed


class ClassicTable(GameScene):
    def __init__(self, app: App, session: Session, fresh: bool = False) -> None:
        super().__init__(app, session, fresh, CLASSIC_LOG)
        self.auto_playing = False
        self._rested = 0.0
        self.draw_button = Button(
            centred(MIDDLE, 690, 440, 116), "Draw", self._draw, theme.GOLDEN, size=54
        )
        self.auto = Button(
            centred(MIDDLE - 114, 800, 212, 52),
            "Auto-play",
            self._toggle_auto,
            theme.CREAM,
            "play",
            22,
        )
        self.auto.tip = "Let the game play itself (A)"
        self.to_end = Button(
            centred(MIDDLE + 114, 800, 212, 52),
            "Skip to end",
            self._skip_to_end,
            theme.CREAM,
            "last",
            22,
        )
        new_game = Button(centred(1318, 852, 164, 42), "New Game", self._ask_to_restart, size=21)
        self.widgets[:0] = [self.draw_button, self.auto, self.to_end, new_game]
        self.always_live += [self.auto, self.to_end, new_game]
        self.shortcuts |= {Do.GO: self.draw_button, Do.AUTO_PLAY: self.auto}
        self.focus = self.draw_button
        self._relabel()

    @property
    def choosers(self) -> list[Widget]:
        return [self.draw_button]

    @property
    def moving(self) -> bool:
        return self.table.moving or self.auto_playing

    def update(self, seconds: float) -> None:
        self.table.update(seconds, self.app.pace)
        if self.session.game.result:
            self.auto_playing = False
        elif self.auto_playing and not self.table.busy and seconds:
            self._rested += seconds * self.app.pace
            if self._rested >= AUTO_PAUSE:
                self._turn_cards()
                self.table.update(0, self.app.pace)
        elif not self.table.busy:
            self.offer_call()
        self._relabel()

    def _relabel(self) -> None:
        button, board, result = self.draw_button, self.table.board, self.session.game.result
        if result and not self.table.busy:
            button.label, button.tones = "Game over", theme.RED
        elif board.war_link:
            button.label, button.tones = "War! Draw", theme.RED
        else:
            button.label, button.tones = "Draw", theme.GOLDEN
        self.auto.label, self.auto.glyph = (
            ("Pause", "pause") if self.auto_playing else ("Auto-play", "play")
        )
        self.auto.enabled = self.to_end.enabled = not result
        if self.focus and not self.focus.usable:
            self.focus = button

    def _draw(self) -> None:
        self.auto_playing = False
        if self.session.game.result:
            self.show_result()
        else:
            self._turn_cards()

    def _turn_cards(self) -> None:
        self._rested = 0.0
        for update in self.session.turn_cards():
            self.table.show(update)

    def _toggle_auto(self) -> None:
        self.auto_playing = not self.auto_playing
        self._rested = AUTO_PAUSE

    def _skip_to_end(self) -> None:
        def finish() -> None:
            self.session.play_to_the_end()
            self.table.jump_to(views_of(self.session.game), set())
            self.show_result()

        if not self.session.game.result:
            confirm(
                self.app,
                "Skip to the end?",
                "The rest of the game is played at once, and it counts.",
                "Skip to end",
                finish,
            )

    def _ask_to_restart(self) -> None:
        if self.session.game.result:
            self.app.go(
                SitDown(Session(self.session.rematch(*next(self.app.seeds)), self.app.store), True)
            )
        elif not self.session.game.record.moves:
            self._restart()
        else:
            message = "This game is not finished. It will be thrown away, and will not count."
            confirm(self.app, "Start a new game?", message, "New Game", self._restart)

    def _restart(self) -> None:
        self.session.discard()
        self.app.go(
            SitDown(Session(self.session.rematch(*next(self.app.seeds)), self.app.store), True)
        )

    def draw_scenery(self, canvas: Canvas) -> None:
        self.table.draw_under(canvas)
        self.table.draw_over(canvas)
        result = self.session.game.result
        if self.table.busy:
            return
        if result:
            sentence = words.outcome(result, self.session.names)
            canvas.text(sentence, (MIDDLE, 602), theme.LARGE, theme.GOLD, outline=True, room=540)
        elif not self.table.board.showdown:
            sums.draw_ribbon(canvas, "Press Draw or Space. The higher card wins.", theme.CREAM)
