"""What every table of a match shares: skipping, the menu, calling the game and the result."""

from __future__ import annotations

from pokewar.coach.outlook import match_point
from pokewar.play.match import Match
from pokewar.play.sight import Update
from pokewar.play.spec import Bot, Seat
from pokewar.text import _, words
from pokewar.text.language import reword_attributes
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.dialog import Answer, Dialog
from pokewar.ui.kit.input import Command, Do, Intent, PadLost, Press
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.widgets import Widget
from pokewar.ui.screens.match.own_pads import LostPadDialog, OwnPads
from pokewar.ui.screens.match.pause import MenuItem, PauseScene, Stakes
from pokewar.ui.screens.match.result import ResultScene
from pokewar.ui.screens.shared.log import LogScene
from pokewar.ui.table import commentary, controls
from pokewar.ui.table.banners import Prompt
from pokewar.ui.table.layout import Layout
from pokewar.ui.table.table import Table

SKIPPING_ACTIONS = (Do.CONFIRM, Do.GO, Do.NUMBER)


def _cpu_in(seat: Seat) -> str | None:
    return seat.level if isinstance(seat, Bot) else None


class TableScene(Scene):
    """With `dealing`, the cards are dealt before our eyes; a resumed game is simply there."""

    music = "table"
    stakes: Stakes | None = None

    def __init__(self, app: App, match: Match, dealing: bool) -> None:
        super().__init__(app)
        self.match, self.title = match, words.game_name(match.rules)
        own = None if match.hot_seat else match.people[0]
        layout = Layout(match.rules.variant, match.left_seat, own, match.spec.open_hands)
        first, second = (_cpu_in(seat) for seat in match.spec.seats)
        self.table = Table(app, layout, match.names, (first, second), match.sight)
        if dealing:
            self.table.deal(match.sight)
        self.own_pads = OwnPads(app, match)
        self.log_button = self.add(controls.log_button(self._open_log))
        speed = self.add(controls.SpeedButton(app))
        # These work while cards are moving; a click anywhere else then only skips.
        self.always_live: list[Widget] = [
            speed,
            self.add(controls.SoundButton(app)),
            self.add(controls.menu_button(self.back)),
        ]
        self.shortcuts = {Do.SPEED: speed, Do.LOG: self.log_button}

    @property
    def prompt(self) -> Prompt | None:
        """What the table is asking for now."""
        return None

    def describe(self) -> str:
        lines = [self.title, *commentary.story(self.table), *self.describe_turn()]
        return "\n".join(filter(None, lines))

    def describe_turn(self) -> list[str]:
        """What follows the story so far."""
        if result := self.match.result:
            return [words.outcome(result, self.match.names)]
        return [self.prompt.sentence] if self.prompt else []

    @property
    def at_rest(self) -> bool:
        return not self.in_motion

    def read_out(self, question: Do) -> str:
        return commentary.read_out(self.table, question)

    @property
    def moving(self) -> bool:
        return self.table.moving

    @property
    def in_motion(self) -> bool:
        """Whether the table has yet to catch up with the game."""
        return self.table.busy

    def reword(self) -> None:
        super().reword()
        board, self.title = self.table.board, words.game_name(self.match.rules)
        reword_attributes(board, *self.table.speakers, *filter(None, [board.showdown]))

    def skip(self) -> None:
        self.table.skip()

    def call_match_point(self) -> None:
        """For when the table has caught up, and a round is about to be played."""
        self.table.board.match_point = match_point(self.match.sight.view)

    def handle(self, intent: Intent) -> bool:
        if self.in_motion and self._means_skip(intent):
            self.skip()
            return True
        match intent:
            case Command(Do.PAUSE):
                self.back()
            case PadLost(number) if not self.match.result:
                self.back()
                self.app.push(LostPadDialog(self.app, number))
            case _:
                return super().handle(intent)
        return True

    def _means_skip(self, intent: Intent) -> bool:
        match intent:
            case Press(at):
                return self.widget_at(at) not in self.always_live
            case Command(Do.CONFIRM) if self.keyboard_in_use and self.focus in self.always_live:
                return False
        return isinstance(intent, Command) and intent.action in SKIPPING_ACTIONS

    # ---- Menus

    def back(self) -> None:
        self.skip()
        if self.match.result:
            self.show_result()
        else:
            extras = self.extra_menu_items()
            if self.own_pads.can_be_arranged:
                extras.append(MenuItem(_("Pads"), "pad", self.own_pads.arrange))
            self.app.push(PauseScene(self.app, self.match, self._end_with, extras, self.stakes))

    def extra_menu_items(self) -> list[MenuItem]:
        return []

    def _open_log(self) -> None:
        self.skip()
        self.app.push(LogScene(self.app, self.table.board))

    def offer_call(self) -> bool:
        """In a very long game, ask once whether to stop. True if it asked."""
        if not self.match.take_call_offer():
            return False
        view = self.match.sight.view
        title = _("Round {number}: call it a day?", number=view.round)
        message = "\n".join([_("Some games never end."), words.if_called(view, self.match.names)])
        answers = [
            Answer(_("Play on"), tones=theme.GOLDEN),
            Answer(_("Call the game"), self._call),
        ]
        self.app.push(Dialog(self.app, title, message, answers))
        return True

    def _call(self) -> None:
        self._end_with(self.match.call())

    def _end_with(self, update: Update) -> None:
        self.table.show(update)
        if len(update.events) == 1:  # there are no stakes to turn over first
            self.show_result()

    def show_result(self) -> None:
        self.table.skip()
        self.app.reset(ResultScene(self.app, self.match, self.table))
