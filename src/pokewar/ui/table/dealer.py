"""Moves cards between pile and hand: the deal, a draw, turning a hand up, and shuffling."""

from __future__ import annotations

from collections.abc import Callable

from pokewar.engine.rules import Cards, Pair
from pokewar.play.sight import Sight
from pokewar.text import _
from pokewar.ui.kit.motion import Script
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.table.board import Board
from pokewar.ui.table.piece import DART, GLIDE, Piece

# Seconds at normal speed.
BEFORE_THE_DEAL, DEAL_GAP, SPLIT_GAP, RIFFLE_GAP, TURN_UP_AFTER = 0.25, 0.06, 0.04, 0.1, 0.08
RIFFLED, RIFFLE_REACH = 8, 50  # cards that leap from a pile as it is shuffled, and how far

Cue = Callable[..., None]  # plays a sound, at an intensity if one is given


class Dealer:
    def __init__(self, board: Board, cue: Cue) -> None:
        self.board, self.cue = board, cue

    def deal(self, sight: Sight) -> Script:
        """Takes the board as it is after the deal, gathers the cards up, and deals them."""
        has_hands, counts = self.board.rules.variant.has_hands, sight.view.counts
        for half, count in zip(self.board.halves, counts, strict=True):
            half.pile, half.hand = count if has_hands else 0, []
        return self._deal_hands(sight) if has_hands else self._split_deck(counts)

    def _deal_hands(self, sight: Sight) -> Script:
        yield BEFORE_THE_DEAL
        sizes = sight.view.hand_sizes
        for number in range(max(sizes)):
            for seat in (0, 1):
                if number < sizes[seat]:
                    self.draw(seat, sight.hands[seat])
                    self.cue("deal")
                    yield DEAL_GAP
        yield GLIDE

    def _split_deck(self, counts: Pair[int]) -> Script:
        board, in_the_air = self.board, round(GLIDE / SPLIT_GAP)
        yield BEFORE_THE_DEAL
        for number in range(max(counts) + in_the_air):
            for seat, half in enumerate(board.halves):
                if number < counts[seat]:
                    middle = board.layout.fighter(seat)._replace(x=MIDDLE)
                    board.send_off(Piece(middle), board.layout.pile(seat))
                half.pile = max(0, min(counts[seat], number + 1 - in_the_air))
            if number < max(counts):
                self.cue("deal")
            yield SPLIT_GAP

    def draw(self, seat: int, hand: Cards | None) -> None:
        """Bring from the pile one card that the hand on the table lacks."""
        board, half = self.board, self.board.halves[seat]
        piece = Piece(board.layout.pile(seat))
        half.pile -= 1
        if hand is not None and seat in board.shown:
            held = [other.card for other in half.hand]
            card = next(card for card in hand if card not in held)
            piece.turn(card, board.now + TURN_UP_AFTER)
            half.hand.insert(sum(other is not None and other < card for other in held), piece)
        else:
            half.hand.append(piece)
        board.arrange()

    def reveal(self, seat: int, hand: Cards) -> Script:
        """Hot-seat: the hand comes from its corner to the front, and turns up."""
        board = self.board
        board.shown = {seat}
        board.arrange()
        self.cue("flip")
        for piece, card in zip(board.halves[seat].hand, hand, strict=True):
            piece.turn(card, board.now + TURN_UP_AFTER)
        yield GLIDE

    def reshuffle(self) -> Script:
        board = self.board
        board.notice = _("Every fifth round, both piles are shuffled")
        self.cue("shuffle")
        for i in range(RIFFLED):
            for seat, half in enumerate(board.halves):
                if half.pile > 1:
                    piece = Piece(board.layout.pile(seat))
                    piece.dart(RIFFLE_REACH if i % 2 else -RIFFLE_REACH, board.now)
                    board.leaving.append(piece)
            yield RIFFLE_GAP
        yield DART
        board.notice = ""
