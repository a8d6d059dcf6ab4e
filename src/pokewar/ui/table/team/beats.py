"""Gives each talent that acts its own moment in the round. Other games have none to give."""

from __future__ import annotations

from pokewar.cards import Card
from pokewar.engine import Clash, RoundEnded, Talent
from pokewar.text.team import deed
from pokewar.ui.kit.motion import Script
from pokewar.ui.kit.theme import WIDTH
from pokewar.ui.table.board import Board, Callout
from pokewar.ui.table.dealer import Cue
from pokewar.ui.table.piece import Piece

BEAT, LINGERS = 0.7, 0.15  # seconds
GETAWAY = 0.55  # seconds for a card to escape or be plundered, slow enough to follow


class TalentBeats:
    def __init__(self, board: Board, cue: Cue) -> None:
        self.board, self.cue = board, cue

    def _announce(self, talent: Talent, seat: int, seconds: float, points: int = 0) -> None:
        board = self.board
        others = [each for each in board.callouts if each.seat != seat]
        ends = board.now + seconds + LINGERS
        board.callouts = [*others, Callout(talent, seat, deed(talent, points), board.now, ends)]

    def spend(self, clash: Clash) -> None:
        """The two cards have been seen, so they leave their teams."""
        first, second = (
            tuple(card for card in self.board.unseen[seat] if card is not clash.cards[seat])
            for seat in (0, 1)
        )
        self.board.unseen = first, second

    def announce_term(self, clash: Clash, index: int, seconds: float) -> None:
        """This bonus of each sum is about to land."""
        for seat, points in enumerate(clash.scores):
            for term in points.terms[index : index + 1]:
                if term.talent:
                    self._announce(term.talent, seat, seconds, term.amount)

    def without_points(self, clash: Clash) -> Script:
        """Those that decide a clash without adding to a sum."""
        pointless = [
            (talent, seat)
            for seat, talents in enumerate(clash.acted)
            for talent in talents
            if all(term.talent is not talent for term in clash.scores[seat].terms)
        ]
        for talent, seat in sorted(pointless, key=lambda each: each[0].wins_ties):
            self._announce(talent, seat, BEAT)
            self.cue("bonus", 3)
            yield BEAT

    def after_the_clash(self, end: RoundEnded, winner: int) -> Script:
        plundered = iter(end.talents.plundered)
        for seat in (1 - winner, winner):
            for talent in end.talents.acted[seat]:
                self._announce(talent, seat, BEAT)
                self.cue("bonus", 3)
                if talent.escapes:
                    self._escape(seat)
                elif talent.plunders:
                    self._plunder(next(plundered), seat)
                yield BEAT

    def _escape(self, seat: int) -> None:
        board, half = self.board, self.board.halves[seat]
        if piece := half.fighter:
            away = piece.target._replace(x=board.layout.across(seat, WIDTH / 2), alpha=0)
            board.send_off(piece, away, GETAWAY)
            half.fighter = None

    def _plunder(self, card: Card, seat: int) -> None:
        board, robbed = self.board, self.board.halves[1 - seat]
        robbed.prizes, robbed.top_prize = robbed.prizes - 1, None
        piece = Piece(board.layout.prizes(1 - seat), card)
        board.send_off(piece, board.layout.prizes(seat), GETAWAY)
