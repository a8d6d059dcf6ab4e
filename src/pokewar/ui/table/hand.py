"""The near hand as something to point at: one widget for each place in it."""

from __future__ import annotations

from collections.abc import Callable

from pygame import FRect

from pokewar.cards import Card
from pokewar.engine import Phase, View, score
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.widgets import Widget
from pokewar.ui.table.board import Board
from pokewar.ui.table.layout import GAP, HAND_LIFT, HAND_Y

KEY_Y = 877


class HandSlot(Widget):
    sound = None

    def __init__(
        self, board: Callable[[], Board], index: int, choose: Callable[[Card], None]
    ) -> None:
        super().__init__(FRect(), "")
        self.index = index
        self.card: Card | None = None
        self.staking = False
        self.visible = False
        self._board, self._choose = board, choose

    def offer(self, view: View | None) -> None:
        """Stand for this place in the view's hand; with None, go away."""
        self.visible = view is not None and self.index < len(view.choices)
        if view is None or not self.visible:
            self.card, self.label = None, ""
            return
        self.card, self.staking = view.choices[self.index], view.phase is Phase.STAKE
        self.label = self.card.label
        pose = self._board().layout.hand(view.seat, self.index, len(view.hand))
        # It covers the card at rest and lifted, so that lifting cannot slip it from the pointer.
        top = FRect(pose._replace(y=HAND_Y).box).top - HAND_LIFT - 8
        self.rect = FRect(pose.x - (pose.width + GAP) / 2, top, pose.width + GAP, KEY_Y + 16 - top)

    def press(self, at: object) -> None:
        if self.card:
            self._choose(self.card)

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        board = self._board()
        piece = board.sides[board.layout.near].hand[self.index]
        lifted = piece is board.lifted
        if lifted:
            ring = theme.RED.light if self.staking else theme.FOCUS
            place = centred(
                *piece.pose(board.now).at, *FRect(piece.target.box).inflate(10, 10).size
            )
            canvas.box(place, None, 13, ring, 4)
        verb = "Stake" if self.staking else "Play"
        tones = theme.RED if self.staking else theme.CREAM if focused else theme.PLUM
        key = centred(self.rect.centerx, KEY_Y, 84 if focused else 30, 26)
        canvas.slab(key, tones if self.enabled else theme.SLATE, 8)
        words = verb if focused else str(self.index + 1)
        canvas.text(
            words, key.center, theme.SMALL, theme.INK if tones is theme.CREAM else theme.PAPER
        )


def obvious_choice(view: View, among: list[Card]) -> Card:
    """Where the focus starts: the strongest card to play, or the weakest to stake."""

    def strength(card: Card) -> int:
        return score(card, view.trainers[view.seat]).total

    creatures = [card for card in among if not card.is_joker] or among
    return (min if view.phase is Phase.STAKE else max)(creatures, key=strength)
