"""The coach's place at the table: hints, the tracker, the win chance and Play it out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from pokewar.coach.hints import Hint, hint
from pokewar.coach.outlook import all_but_decided
from pokewar.coach.tracking import Knowledge, track
from pokewar.cpu import win_chance
from pokewar.engine import View
from pokewar.ui.kit import theme
from pokewar.ui.kit.input import (
    Do,
)
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import draw_tip
from pokewar.ui.kit.widgets import Button
from pokewar.ui.table import hud, tracker

if TYPE_CHECKING:
    from pokewar.ui.screens.match.pokewar_table import PokeWarTable

CHANCE = FRect(hud.SCORE.right + 10, hud.SCORE.top, 100, 72)
CHANCE_TIP = "Between two strong players. Who holds the top cards matters most."
DECIDED_ROUNDS = 2  # how long a game must stay all but decided before Play it out is offered


class Coach:
    """It is shown one view at a time, and only while that seat's player may look."""

    def __init__(self, scene: PokeWarTable) -> None:
        self._scene = scene
        self.active = True  # the guided game does its own coaching
        self.hint: Hint | None = None
        self._known: Knowledge | None = None
        self._chance: float | None = None
        self._tracker_open = False
        self._decided_since: dict[int, int] = {}  # the round, by seat
        self._hint_button = Button(
            centred(1469, 796, 102, 42), "Hint", self._give_hint, glyph="hint", size=21
        )
        self._hint_button.tip = "Suggest a card (H)"
        self._tracker_button = Button(
            centred(1553, 796, 46, 42),
            "Tracker",
            self._toggle_tracker,
            glyph="eye",
            size=22,
            caption="",
        )
        self._tracker_button.tip = "Card tracker (T)"
        offer = centred(1497, 742, 158, 40)
        self._play_out = Button(offer, "Play it out", scene.hand_to_coach, theme.GOLDEN, size=21)
        self._play_out.tip = "This game is all but decided: let the coach finish it"
        self._take_back = Button(offer, "Take over", self._return_seat, theme.GOLDEN, size=21)
        for button in (self._hint_button, self._tracker_button, self._play_out, self._take_back):
            scene.add(button)
        scene.shortcuts |= {Do.HINT: self._hint_button, Do.TRACKER: self._tracker_button}
        scene.always_live += [self._tracker_button, self._take_back]

    def advise(self, view: View | None) -> None:
        """A new choice is at hand; or, with None, the last one is over."""
        scene, settings = self._scene, self._scene.app.settings
        self.hint = None
        scene.table.board.coached = scene.session.coached
        if view:
            self._known, self._chance = track(view), win_chance(view)
            self._play_out.visible = self.active and self._has_stayed_decided(view)
        elif scene.session.looking is None or scene.session.coached or scene.session.game.result:
            self._known = self._chance = None  # their hand is now secret, or they are out of date
        if self._known is None or not settings.play_it_out:
            self._play_out.visible = False
        self._hint_button.visible = self.active and settings.hints
        self._hint_button.enabled = view is not None
        self._tracker_button.visible = self.active and settings.tracker
        self._take_back.visible = bool(scene.session.coached) and not scene.session.game.result
        if self._take_back.visible:
            self._play_out.visible = False
            if scene.session.actor is None:
                scene.focus, scene.keyboard_in_use = self._take_back, True
        scene.log_button.enabled = not self._tracking

    def _has_stayed_decided(self, view: View) -> bool:
        """One bad round, or one war, is too little to give a game up on."""
        if not all_but_decided(view):
            self._decided_since.pop(view.seat, None)
            return False
        since = self._decided_since.setdefault(view.seat, view.round)
        return view.round - since >= DECIDED_ROUNDS and not view.played[view.seat]

    @property
    def _shows_chance(self) -> bool:
        return self._chance is not None and self.active and self._scene.app.settings.win_chance

    @property
    def _tracking(self) -> bool:
        return self._tracker_open and self._tracker_button.visible

    def _give_hint(self) -> None:
        if view := self._scene.view:
            self.hint = hint(view)
            self._scene.focus_on(self.hint.card)

    def _toggle_tracker(self) -> None:
        self._tracker_open = not self._tracker_open
        self._scene.log_button.enabled = not self._tracking

    def _return_seat(self) -> None:
        self._scene.session.take_back()
        self._scene.enter()

    def draw_under(self, canvas: Canvas) -> None:
        board = self._scene.table.board
        if self._chance is not None and self._shows_chance:
            canvas.panel(CHANCE)
            # Nothing is certain until the game is over.
            percent = min(99, max(1, round(self._chance * 100)))
            canvas.text(f"{percent}%", (CHANCE.centerx, CHANCE.top + 26), 30, font=theme.DISPLAY)
            canvas.text(
                "to win", (CHANCE.centerx, CHANCE.top + 53), theme.SMALL, theme.MUTED, theme.BODY
            )
        for piece in board.sides[board.layout.near].hand:
            if self.hint and piece.card is self.hint.card:
                canvas.halo(FRect(piece.target.box).inflate(16, 16), theme.GOLD, 30)

    def draw_over(self, canvas: Canvas) -> None:
        board = self._scene.table.board
        if self._take_back.visible and self._scene.session.actor is None:
            hud.draw_prompt(canvas, "The coach is playing it out", theme.GOLDEN, "forward")
        if self._shows_chance and CHANCE.collidepoint(self._scene.app.pointer):
            draw_tip(canvas, CHANCE, CHANCE_TIP)
        if self._known is None or not self._tracker_button.visible:
            return
        for piece in board.sides[board.layout.near].hand:
            if piece.face(board.now)[0] in self._known.unbeatable:
                place = FRect(piece.pose(board.now).box)
                tracker.draw_crown(canvas, (place.right - 18, place.top + 54), 17)
        if self._tracker_open:
            tracker.draw_tracker(canvas, self._known)
