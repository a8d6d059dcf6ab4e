"""The Classic War table: one big button, and ways to hurry a long game along."""

from __future__ import annotations

from pokewar.play.match import Match
from pokewar.text import _, pgettext, words
from pokewar.ui.destinations import SitDown
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.dialog import confirm
from pokewar.ui.kit.input import Do
from pokewar.ui.kit.input.bindings import key_name
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.kit.widgets import Button
from pokewar.ui.screens.match.table_scene import TableScene
from pokewar.ui.table.banners import Prompt, draw_prompt
from pokewar.ui.table.controls import BOTTOM_ROW_Y
from pokewar.ui.table.layout import NOTES_Y

AUTO_PAUSE = 0.35  # seconds between rounds in auto-play, at normal speed
DRAW = centred(MIDDLE, 738, 440, 108)
AUTO_PLAY, TO_THE_END = (centred(MIDDLE + side * 114, 844, 212, 52) for side in (-1, 1))
NEW_GAME = centred(1273, BOTTOM_ROW_Y, 146, 42)


class ClassicTable(TableScene):
    def __init__(self, app: App, match: Match, dealing: bool = False) -> None:
        super().__init__(app, match, dealing)
        self.auto_playing = False
        self._rested = 0.0
        self._caught_up = False  # whether the table has been at rest since the last draw
        self.draw_button = Button(DRAW, "", self._draw, size=54)
        self.auto = Button(AUTO_PLAY, "", self._toggle_auto, theme.CREAM, size=22)
        self.auto.tip, self.auto.key = _("Let the game play itself"), Do.AUTO_PLAY
        self.to_end = Button(
            TO_THE_END, _("Skip to end"), self._ask_to_skip, theme.CREAM, "last", 22
        )
        new_game = Button(NEW_GAME, _("New Game"), self._ask_to_restart, size=21)
        self.widgets[:0] = [self.draw_button, self.auto, self.to_end, new_game]
        self.always_live += [self.auto, self.to_end, new_game]
        self.shortcuts |= {Do.GO: self.draw_button, Do.AUTO_PLAY: self.auto}
        self.focus = self.draw_button
        self._relabel()

    @property
    def moving(self) -> bool:
        return self.table.moving or self.auto_playing

    @property
    def at_rest(self) -> bool:
        return super().at_rest and not self.auto_playing  # its rounds would outrun a voice

    def update(self, seconds: float) -> None:
        self.table.update(seconds, self.app.pace)
        if not (self.table.busy or self._caught_up):
            self._caught_up = True
            self.call_match_point()
            self.app.redraw()
        if self.match.result:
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
        button, result = self.draw_button, self.match.result
        if result and not self.table.busy:
            button.label, button.tones = _("Game over"), theme.RED
        elif self.table.board.war_link:
            button.label, button.tones = _("War! Draw"), theme.RED
        else:
            button.label, button.tones = pgettext("a card", "Draw"), theme.GOLDEN
        self.auto.label, self.auto.glyph = (
            (_("Pause"), "pause") if self.auto_playing else (_("Auto-play"), "play")
        )
        self.auto.enabled = self.to_end.enabled = not result
        if self.focus and not self.focus.usable:
            self.focus = button

    def _draw(self) -> None:
        self.auto_playing = False
        if self.match.result:
            self.show_result()
        else:
            self._turn_cards()

    def _turn_cards(self) -> None:
        self._rested, self._caught_up = 0.0, False
        for update in self.match.turn_cards():
            self.table.show(update)

    def _toggle_auto(self) -> None:
        self.auto_playing = not self.auto_playing
        self._rested = AUTO_PAUSE

    def _ask_to_skip(self) -> None:
        if not self.match.result:
            message = _("The rest of the game is played at once, and it counts.")
            confirm(self.app, _("Skip to the end?"), message, _("Skip to end"), self._skip_to_end)

    def _skip_to_end(self) -> None:
        self.match.play_to_the_end()
        self.table.jump_to(self.match.sight)
        self.show_result()

    def _ask_to_restart(self) -> None:
        if self.match.result or not self.match.begun:
            self._restart()
        else:
            message = _("This game is not finished. It will be thrown away, and will not count.")
            confirm(self.app, _("Start a new game?"), message, _("New Game"), self._restart)

    def _restart(self) -> None:
        if not self.match.result:
            self.match.discard()
        self.app.go(SitDown(self.match.rematch(next(self.app.seeds)), dealing=True))

    @property
    def prompt(self) -> Prompt | None:
        if self.table.busy or self.table.board.showdown or self.match.result:
            return None
        return Prompt(_("Press Draw or {key}. The higher card wins.", key=key_name(Do.GO)))

    def draw_scenery(self, canvas: Canvas) -> None:
        result, at_rest = self.match.result, not self.table.busy
        self.table.draw_under(canvas, inviting=at_rest and not (result or self.auto_playing))
        self.table.draw_over(canvas)
        if result and at_rest:
            sentence = words.outcome(result, self.match.names)
            canvas.text(sentence, (MIDDLE, NOTES_Y), 52, theme.GOLD, outline=True, room=960)
        elif prompt := self.prompt:
            draw_prompt(canvas, prompt)
