"""The coach's place at the table: hints, the tracker, the win chance and Play it out."""

from __future__ import annotations

from collections.abc import Callable

from pygame import FRect

from pokewar.coach.hints import Hint, think_hint
from pokewar.coach.outlook import why_decided
from pokewar.coach.tracking import Knowledge, track
from pokewar.cpu import think_chance
from pokewar.cpu.opponents import CAST, OPPONENTS
from pokewar.cpu.team.habits import Habit
from pokewar.engine import View
from pokewar.play.match import Match
from pokewar.play.spec import Aid, Bot
from pokewar.play.thought import Thought
from pokewar.storage.settings import Settings
from pokewar.text import _, spoken
from pokewar.text.coach import decided_sentence, hint_sentence
from pokewar.ui.kit import theme
from pokewar.ui.kit.input import Do
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import draw_tip
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.kit.widgets import Button
from pokewar.ui.table import tracker
from pokewar.ui.table.banners import Prompt
from pokewar.ui.table.controls import UPPER_ROW_Y, corner_place, icon_button
from pokewar.ui.table.table import Table

HINT = corner_place(2, UPPER_ROW_Y).union(corner_place(1, UPPER_ROW_Y))
CHANCE = FRect(HINT.left - 142, HINT.top, 132, HINT.height + 4)
OFFER = centred(MIDDLE, 158, 1000, 76)
OFFER_BUTTON = centred(OFFER.right - 108, OFFER.centery - 2, 184, 48)
DECIDED_ROUNDS = 2  # how long a game must stay all but decided before Play it out is offered


def known_habit(match: Match) -> Habit | None:
    """The opponent's, in a Team Battle against one of the cast."""
    cast = [seat.level for seat in match.spec.seats if isinstance(seat, Bot) and seat.level in CAST]
    return OPPONENTS[cast[0]].habit if cast and match.rules.variant.has_teams else None


def allowed(aid: Aid, match: Match, settings: Settings) -> bool:
    estimable = known_habit(match) is None  # the win chance supposes a strong player with no habit
    switches = {
        Aid.HINTS: settings.hints,
        Aid.TRACKER: settings.tracker and not match.rules.variant.has_teams,  # the bar is one
        Aid.WIN_CHANCE: settings.win_chance and estimable,
        Aid.PLAY_IT_OUT: settings.play_it_out and estimable,
    }
    return aid in match.spec.aids and switches.get(aid, True)


class CoachCorner:
    """It is shown one view at a time, and only while that seat's player may look."""

    def __init__(
        self,
        match: Match,
        table: Table,
        hinted: Callable[[Hint], None],
        hand_over: Callable[[], None],
        take_back: Callable[[], None],
    ) -> None:
        self._match, self._table, self._hinted = match, table, hinted
        self.hint: Hint | None = None
        self._view: View | None = None
        self._known: Knowledge | None = None
        self._percent: int | None = None
        self._coming_chance: Thought[float] | None = None
        self._coming_hint: Thought[Hint] | None = None
        self._why_decided = ""
        self._tracker_open = False
        self._decided_since: dict[int, int] = {}  # the round, by seat
        self.hint_button = Button(HINT, _("Hint"), self._give_hint, glyph="hint", size=21)
        self.hint_button.tip, self.hint_button.key = _("Suggest a card"), Do.HINT
        self.tracker_button = icon_button(
            corner_place(0, UPPER_ROW_Y), _("Card tracker"), "eye", self._toggle_tracker, Do.TRACKER
        )
        self._play_out = Button(OFFER_BUTTON, _("Play it out"), hand_over, theme.GOLDEN)
        self._play_out.tip = _("Let the coach finish the game for you")
        place = corner_place(3, UPPER_ROW_Y).union(corner_place(0, UPPER_ROW_Y))
        self.take_back_button = Button(place, _("Take over"), take_back, theme.GOLDEN)
        self.buttons = [
            self.hint_button,
            self.tracker_button,
            self._play_out,
            self.take_back_button,
        ]

    def _allows(self, aid: Aid) -> bool:
        return allowed(aid, self._match, self._table.app.settings)

    def advise(self, view: View | None) -> None:
        """A new choice is at hand; or, with None, the last one is over."""
        match = self._match
        self._view, self.hint, self._why_decided = view, None, ""
        self._coming_chance = self._coming_hint = None
        self._table.board.coached = match.coached
        if view:
            self._known = track(view) if self._allows(Aid.TRACKER) else None
            if self._allows(Aid.WIN_CHANCE):
                self._coming_chance = Thought(think_chance(view))
            else:
                self._percent = None
            if self._allows(Aid.PLAY_IT_OUT) and not view.rules.variant.has_teams:  # too short
                self._why_decided = self._reason_to_stop(view)
        elif not match.sight.shows_a_hand or match.coached or match.result:
            self._known = self._percent = None  # their hand is now secret, or they are out of date
        playing = bool(match.coached) and not match.result
        self._play_out.visible = bool(self._why_decided) and not playing
        self.take_back_button.visible = playing
        self.hint_button.visible = self._allows(Aid.HINTS) and not playing
        self.hint_button.enabled = view is not None
        self.tracker_button.visible = self._allows(Aid.TRACKER) and not playing

    def _reason_to_stop(self, view: View) -> str:
        """One bad round, or one war, is too little to give a game up on."""
        decided = why_decided(view)
        if decided is None:
            self._decided_since.pop(view.seat, None)
            return ""
        since = self._decided_since.setdefault(view.seat, view.round)
        lasting = view.round - since >= DECIDED_ROUNDS and not view.played[view.seat]
        return decided_sentence(decided, view.seat) if lasting else ""

    @property
    def prompt(self) -> Prompt | None:
        if self.hint:
            return Prompt(hint_sentence(self.hint), theme.GOLDEN, "hint")
        return None

    @property
    def is_tracking(self) -> bool:
        return self._tracker_open and self._known is not None and self._view is not None

    @property
    def chance(self) -> str:
        return "" if self._percent is None else _("{percent}% to win", percent=self._percent)

    def describe(self) -> list[str]:
        lines = [_("This game is all but decided."), self._why_decided] * self._play_out.visible
        return lines + (spoken.tracked(self._known) if self._known and self.is_tracking else [])

    def _give_hint(self) -> None:
        if self._view:
            habit = known_habit(self._match)
            self._coming_hint = self._coming_hint or Thought(think_hint(self._view, habit))

    @property
    def is_thinking(self) -> bool:
        return bool(self._coming_hint or self._coming_chance)

    def think(self, slices: int | None) -> None:
        if self._coming_hint:
            if found := self._coming_hint.work(slices):
                self.hint, self._coming_hint = found, None
                self._hinted(found)
        elif self._coming_chance and (chance := self._coming_chance.work(slices)) is not None:
            self._percent, self._coming_chance = _percent(chance), None

    def _toggle_tracker(self) -> None:
        self._tracker_open = not self._tracker_open
        if not self._tracker_open:  # when it opens, what it shows is said
            self._table.app.speech.remark(_("{switch}: off", switch=self.tracker_button.label))

    def draw_under(self, canvas: Canvas) -> None:
        if self._percent is not None:
            canvas.box(CHANCE, theme.fade(theme.NIGHT, 0.8), 14)
            canvas.snug_text(self.chance, CHANCE.center, CHANCE.width - 8, theme.SMALL)
        for piece in self._table.board.front_hand:
            if self.hint and piece.card is self.hint.card:
                canvas.halo(FRect(piece.target.box).inflate(16, 16), theme.GOLD, 30)

    def draw_over(self, canvas: Canvas) -> None:
        board = self._table.board
        if self._play_out.visible:
            canvas.panel(OFFER, 22, theme.GOLD)
            left, room = OFFER.left + 24, OFFER_BUTTON.left - OFFER.left - 40
            headline = _("This game is all but decided.")
            canvas.text(headline, (left, OFFER.top + 23), theme.SMALL, theme.GOLD, align="left")
            canvas.text(self._why_decided, (left, OFFER.top + 51), 22, align="left", room=room)
        if self._percent is not None and CHANCE.collidepoint(self._table.app.pointer):
            tip = _("Between two strong players. Who holds the top cards matters most.")
            draw_tip(canvas, CHANCE, tip)
        if self._known is None:
            return
        for piece in board.front_hand:
            if piece.face(board.now)[0] in self._known.unbeatable:
                place = FRect(piece.pose(board.now).box)
                tracker.draw_crown(canvas, (place.right - 18, place.top + 54), 17)
        if self.is_tracking and self._view:
            middle = board.layout.across(1 - self._view.seat, tracker.OFFSET)
            tracker.draw_tracker(canvas, self._known, middle)


def _percent(chance: float) -> int:
    """Rounding must not turn a long shot into a certainty.

    >>> [_percent(chance) for chance in (0, 0.001, 0.62, 0.999, 1)]
    [0, 1, 62, 99, 100]
    """
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
