"""Hot-seat: the curtain over the front of the table, and what is said on it."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from pokewar.engine import Phase
from pokewar.play.match import Awaiting, Match
from pokewar.text import _
from pokewar.ui.kit import theme
from pokewar.ui.kit.motion import approach, ease_in_out
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.kit.widgets import Button
from pokewar.ui.table import curtain

CURTAIN_SECONDS = 0.3
HEADLINE_Y, DETAIL_Y, TEXT_ROOM = curtain.PLACE.top + 48, curtain.PLACE.top + 94, 828
BUTTON = centred(MIDDLE, curtain.PLACE.top + 160, 400, 62)
PAD_TAG = (BUTTON.right + 120, BUTTON.centery)  # says whose pad opens it


class Notice(NamedTuple):
    headline: str
    detail: str
    button: str
    glyph: str


def notice_for(match: Match) -> Notice | None:
    """None unless the match is waiting at the curtain."""
    awaiting, seat, view = match.awaiting, match.actor, match.sight.view
    if awaiting is Awaiting.EVERYONE:
        return Notice(
            _("Everyone look!"),
            _("Both cards are down, and both hands hidden."),
            _("Fight!"),
            "swords",
        )
    if awaiting is Awaiting.READING:
        onward = _("On to the war") if view.played[0] else _("Next round")
        return Notice("", _("Have you both seen the result?"), onward, "forward")
    if awaiting is not Awaiting.HAND_OVER or seat is None:
        return None
    name = match.names[seat]
    headline = _("{name}’s turn to play", name=name)
    if view.phase is Phase.TRAINER:
        headline = _("{name}’s turn to pick a trainer", name=name)
    elif view.phase is Phase.STAKE:
        headline = _("{name}’s turn to stake", name=name)
    return Notice(
        headline, _("{name}, look away!", name=match.names[1 - seat]), _("Show my hand"), "eye"
    )


class HandOver:
    """`go_on` is called when the button on the curtain is pressed."""

    def __init__(self, match: Match, go_on: Callable[[], None]) -> None:
        self._match = match
        self.notice: Notice | None = None
        self.button = Button(BUTTON, "", go_on, theme.GOLDEN, size=28)
        self.button.visible = False
        self._raised = self._target

    @property
    def _target(self) -> float:
        return float(not self._match.hot_seat or self._match.sight.shows_a_hand)

    @property
    def moving(self) -> bool:
        return self._raised != self._target

    @property
    def raised(self) -> float:
        return ease_in_out(self._raised)

    def update(self, seconds: float, pace: float) -> None:
        step = min(1.0, seconds * pace / CURTAIN_SECONDS) if seconds else 0
        self._raised = approach(self._raised, self._target, step)

    def post(self) -> None:
        self.notice = notice_for(self._match)
        if self.notice:
            self.button.label, self.button.glyph = self.notice.button, self.notice.glyph
            self.button.visible = True

    def withdraw(self) -> None:
        """It closes at once, so that no frame shows a hand that has become secret."""
        self.notice, self.button.visible = None, False
        self._raised = min(self._raised, self._target)

    def draw(self, canvas: Canvas) -> None:
        if not self.notice:
            return
        headline, detail = self.notice.headline, self.notice.detail
        canvas.text(headline, (MIDDLE, HEADLINE_Y), 38, theme.GOLD, room=TEXT_ROOM, outline=True)
        y = DETAIL_Y if headline else (HEADLINE_Y + DETAIL_Y) / 2
        canvas.text(detail, (MIDDLE, y), 26, room=TEXT_ROOM, outline=True)
