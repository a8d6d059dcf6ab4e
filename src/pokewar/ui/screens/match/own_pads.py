"""Hot-seat with a pad each: a turn answers only to its own player's pad.

The mouse and keyboard always work for both, and so does a pad that is the only one.
"""

from __future__ import annotations

from functools import partial

from pokewar.play.match import Awaiting, Match
from pokewar.text import _, words
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.dialog import Answer, Dialog
from pokewar.ui.kit.input import Command, Do, Intent, PadFound
from pokewar.ui.kit.pad_badges import draw_pad_tag
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import Point

FOR_EITHER_PLAYER = (Do.PAUSE, Do.READ_KEYS, Do.READ_SCORE, Do.READ_LAST_ROUND)


class LostPadDialog(Dialog):
    """It goes by itself when the pad comes back."""

    def __init__(self, app: App, number: int) -> None:
        advice = _("Connect it again, or go on with another pad, the mouse or the keyboard.")
        super().__init__(app, _("Pad {number} is disconnected.", number=number), advice)
        self._number = number

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, PadFound) and intent.number == self._number:
            self.back()
        return super().handle(intent)


class OwnPads:
    def __init__(self, app: App, match: Match) -> None:
        self._app, self._match, self._owners = app, match, app.pad_owners

    @property
    def can_be_arranged(self) -> bool:
        match = self._match
        return match.hot_seat and match.rules.variant.has_hands and self._several

    @property
    def _several(self) -> bool:
        return len(self._app.pads.connected) > 1

    @property
    def _turn(self) -> int | None:
        match = self._match
        private = match.hot_seat and match.awaiting in (Awaiting.HAND_OVER, Awaiting.CHOICE)
        return match.actor if private else None

    def number_of(self, seat: int) -> int | None:
        names = self._match.names
        pad = self._owners.pad_of(names[seat], names) if self.can_be_arranged else None
        return pad.number if pad else None

    def refuses(self, intent: Intent) -> bool:
        """If it does, and the press was meant to choose, it says why."""
        pad, seat, names = self._app.pads.in_use, self._turn, self._match.names
        if pad is None or seat is None or not isinstance(intent, Command):
            return False
        if intent.action in FOR_EITHER_PLAYER:
            return False
        if self._owners.claim(pad, names[seat], names):
            self._app.drop_toast()  # it may still be saying whose turn this is
            return False
        owner = self._owners.pad_of(names[seat], names)
        if intent.action is Do.CONFIRM:
            self._app.pads.forget_press()
            if owner and owner.touched:
                name = words.short(names[seat])
                self._app.toast(
                    _("It is {name}’s turn, on pad {number}.", name=name, number=owner.number)
                )
            elif not intent.repeat:  # the other pad may be lying in a drawer
                self.arrange()
        self.follow_turn()
        return True

    def follow_turn(self) -> None:
        """Have the prompts show the buttons of the pad that is waited for."""
        pads, seat, names = self._app.pads, self._turn, self._match.names
        if pads.in_use and seat is not None:
            pads.use(self._owners.pad_of(names[seat], names) or pads.in_use)

    def arrange(self) -> None:
        """Say whose pad is whose, and offer to change that."""
        owners, names = self._owners, self._match.names
        answers = [Answer(_("OK"), tones=theme.GOLDEN)]
        if owners.sharing:
            lines = [_("Any pad plays for either player.")]
            answers.append(Answer(_("A pad each"), partial(self._share, False)))
        else:
            lines = [_("Each pad plays only for its own player.")]
            lines += [
                _("{name} has pad {number}.", name=names[seat], number=number)
                for seat in (0, 1)
                if (number := self.number_of(seat))
            ]
            answers.append(Answer(_("Swap pads"), partial(owners.swap, names)))
            answers.append(Answer(_("Share one pad"), partial(self._share, True)))
        self._app.push(Dialog(self._app, _("Pads"), "\n".join(lines), answers))

    def _share(self, sharing: bool) -> None:
        self._owners.sharing = sharing

    def draw_tag(self, canvas: Canvas, seat: int, at: Point) -> None:
        if number := self.number_of(seat):
            draw_pad_tag(canvas, number, at, lit=self._turn in (seat, None))

    def draw_turn(self, canvas: Canvas, at: Point) -> None:
        """The pad that is waited for."""
        if self._turn is not None:
            self.draw_tag(canvas, self._turn, at)
