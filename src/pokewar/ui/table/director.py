"""Turns the game's events into motion and sound. It changes the board, never the game."""

from __future__ import annotations

from collections.abc import Callable

from pokewar.engine import (
    Clash,
    Event,
    GameEnded,
    Laid,
    Reshuffled,
    RoundEnded,
    Verdict,
    View,
    WarDeclared,
)
from pokewar.engine.rules import Pair
from pokewar.play.session import Update
from pokewar.text import words
from pokewar.ui.kit.motion import Script
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.table import sums
from pokewar.ui.table.board import FLIP, GLIDE, LUNGE, NOT_YET, Board, Piece, stakes_are_down
from pokewar.ui.table.effects import RAID_GRAB, RAID_SECONDS, STAMP_SECONDS, Effects
from pokewar.ui.table.layout import FIGHTER_Y, Pose

# Seconds at normal speed.
DEAL_GAP, LAY_GAP, STAKE_GAP, TURN_GAP, SWEEP_GAP = 0.06, 0.08, 0.2, 0.1, 0.04
SAVOUR, STAKES_ON_SHOW = 0.2, 0.9
SETTLE = 0.08  # a click that was meant to skip, and comes a shade late, is still only a skip
STRIKE, RECOIL = 74, 26  # how far the winner darts in and the loser is knocked back
RIFFLED = 8  # cards that leap from a pile as it is shuffled


class Director:
    """`cue` plays a sound, at an intensity if one is given."""

    def __init__(self, board: Board, effects: Effects, cue: Callable[..., None]) -> None:
        self.board, self.effects, self.cue = board, effects, cue

    def deal(self, views: Pair[View]) -> Script:
        """Takes the board as it is after the deal, gathers the cards up, and deals them."""
        board = self.board
        for seat, side in enumerate(board.sides):
            side.pile, side.hand = 0 if board.rules.classic else views[seat].counts[seat], []
        return self._split_deck(views[0].counts) if board.rules.classic else self._deal_hands(views)

    def _deal_hands(self, views: Pair[View]) -> Script:
        yield 0.25
        for number in range(1, max(len(view.hand) for view in views) + 1):
            for view in views:
                if number <= len(view.hand):
                    self._draw(view._replace(hand=view.hand[:number]))
                    self.cue("deal")
                    yield DEAL_GAP
        yield GLIDE

    def _split_deck(self, counts: Pair[int]) -> Script:
        board, dealt = self.board, 0
        yield 0.2
        for number in range(max(counts)):
            for seat in (0, 1):
                if number < counts[seat]:
                    piece = Piece(board.layout.pile(seat)._replace(x=MIDDLE))
                    self._send(piece, board.layout.pile(seat))
            self.cue("deal")
            yield SWEEP_GAP
            dealt += 1
            self._count_piles(counts, dealt - round(GLIDE / SWEEP_GAP))
        yield GLIDE
        self._count_piles(counts, dealt)

    def _count_piles(self, counts: Pair[int], landed: int) -> None:
        for side, count in zip(self.board.sides, counts, strict=True):
            side.pile = max(0, min(count, landed))

    def reveal(self, view: View) -> Script:
        board = self.board
        board.shown = {view.seat}
        self.cue("flip")
        for piece, card in zip(board.sides[view.seat].hand, view.hand, strict=True):
            piece.turn(card, board.now)
            yield SWEEP_GAP
        yield FLIP

    def bring_near(self, seat: int) -> Script:
        """Hot-seat: the hands change places."""
        yield GLIDE - LAY_GAP  # the card just chosen lands first
        self.board.layout.near = seat
        self.board.arrange()
        yield GLIDE

    def show(self, update: Update) -> Script:
        board, events = self.board, update.events
        for i, event in enumerate(events):
            match event:
                case Laid():
                    yield from self._lay(event, update)
                case Clash():
                    yield from self._clash(event, events[i + 1])
                case WarDeclared():
                    yield from self._war(event)
                case RoundEnded():
                    yield from self._settle(event, update.views)
                case Reshuffled():
                    yield from self._reshuffle()
                case GameEnded():
                    board.round = event.result.rounds
                    for side in board.sides:
                        side.stakes_owed = 0
                    board.arrange()
        if not isinstance(events[-1], Laid):
            yield SETTLE

    # ---- Cards to the field

    def _lay(self, event: Laid, update: Update) -> Script:
        board, side = self.board, self.board.sides[event.seat]
        board.round = len(board.rounds) + 1
        if board.rules.classic:
            side.pile -= 1
            piece = Piece(board.layout.pile(event.seat))
        else:
            # From a hidden hand it is always the middle card that leaves: a gap must tell nothing.
            hidden = side.hand[len(side.hand) // 2]
            piece = next((p for p in side.hand if p.card is update.move.card), hidden)
            side.hand.remove(piece)
        board.lifted = None
        piece.turn(None, board.now)
        if event.stake:
            side.stakes.append(piece)
            side.stakes_owed -= 1
        else:
            self.close_showdown()
            side.fighter = piece
        board.arrange()
        self.cue("stake" if event.stake else "deal")
        yield STAKE_GAP if event.stake else LAY_GAP
        if event.drew:
            self._draw(update.views[event.seat])
        if event.stake and stakes_are_down(update.views[0]):
            self.close_showdown()
            board.arrange()
            yield GLIDE

    def close_showdown(self) -> None:
        """Let the last clash fade, to make room for the next."""
        board = self.board
        if board.showdown and board.showdown.closed == NOT_YET:
            board.showdown.closed = board.now
            for side in board.sides:
                if side.fighter:  # it tied, and now joins the stakes
                    side.ties.append(side.fighter)
                    side.fighter = None

    def _draw(self, view: View) -> None:
        """Bring one card that the hand lacks from the pile."""
        board, side = self.board, self.board.sides[view.seat]
        piece = Piece(board.layout.pile(view.seat))
        side.pile -= 1
        if view.seat in board.shown:
            held = [other.card for other in side.hand]
            card = next(card for card in view.hand if card not in held)
            piece.turn(card, board.now + LAY_GAP)
            side.hand.insert(sum(other is not None and other < card for other in held), piece)
        else:
            side.hand.append(piece)
        board.arrange()

    # ---- The clash

    def _clash(self, clash: Clash, sequel: Event) -> Script:
        board = self.board
        fighters = [side.fighter for side in board.sides if side.fighter]
        yield GLIDE - LAY_GAP
        for piece, card in zip(fighters, clash.cards, strict=True):
            piece.turn(card, board.now)
        self.cue("flip")
        yield FLIP
        showdown = board.showdown = board.showdown_for(clash, sequel)
        showdown.began, showdown.decided = board.now, NOT_YET
        yield sums.ROW_SECONDS
        for bonus in range(max(len(score.bonuses) for score in clash.scores)):
            self.cue("bonus", bonus + 1)
            yield sums.ROW_SECONDS
        if clash.verdict in (Verdict.WIPE, Verdict.STEAL):
            showdown.decided = board.now
            return
        for seat, piece in enumerate(fighters):
            if clash.winner != 1 - seat:
                piece.lunge(
                    -board.layout.side(seat) * (STRIKE if clash.winner == seat else 44), board.now
                )
        yield LUNGE / 2
        showdown.decided = board.now
        if clash.winner is not None:
            loser, element = 1 - clash.winner, clash.cards[clash.winner].element
            fighters[loser].lunge(board.layout.side(loser) * RECOIL, board.now - LUNGE / 4)
            self.effects.hit(fighters[loser].target.at, element, 1 + board.war_link)
            self.cue(f"hit-{element.name.lower() if element else 'plain'}")
            yield SAVOUR

    def _war(self, war: WarDeclared) -> Script:
        board = self.board
        board.war_link = war.link
        for side, owed in zip(board.sides, war.stakes, strict=True):
            side.stakes_owed = owed
        board.arrange()
        self.effects.war(war.link)
        self.cue("war", war.link)
        yield STAMP_SECONDS

    # ---- The round's end

    def _settle(self, end: RoundEnded, views: Pair[View]) -> Script:
        board = self.board
        yield from self._turn_stakes(end)
        if end.taken or end.gone:
            yield from self._clear_field(end)
        board.war_link = 0
        board.rounds.append(end)
        board.round = views[0].round
        board.set_score(words.standing(views[0]))
        if end.winner is None:
            return
        side = board.sides[end.winner]
        side.prizes = end.prizes[end.winner]
        side.pile = end.counts[end.winner] - len(side.hand)
        if side.prizes:
            side.top_prize = end.taken[-1]
        for _ in range(end.drew):
            self._draw(views[end.winner])
            yield DEAL_GAP

    def _turn_stakes(self, end: RoundEnded) -> Script:
        for i in range(max(map(len, end.stakes))):
            for side, cards in zip(self.board.sides, end.stakes, strict=True):
                if i < len(cards):
                    side.stakes[i].turn(cards[i], self.board.now)
            self.cue("flip")
            yield TURN_GAP
        if any(end.stakes):
            yield STAKES_ON_SHOW

    def _clear_field(self, end: RoundEnded) -> Script:
        board = self.board
        sack = Pose(MIDDLE, FIGHTER_Y, 30, 0, 0)
        if end.gone:
            last = [(row[-1], board.layout.side(seat)) for seat, row in enumerate(end.played)]
            self.effects.raid([(card, side) for card, side in last if card.is_joker])
            self.cue("joker")
            yield RAID_GRAB
        pieces: list[Piece] = []
        for side in board.sides:
            pieces += side.ties + side.stakes + ([side.fighter] if side.fighter else [])
            side.fighter, side.stakes, side.ties = None, [], []
        board.waiting_to_leave = pieces
        board.leave_picture(end, board.now)
        if end.taken:
            self.cue("capture")
        while pieces:
            piece = pieces.pop(0)
            if end.winner is None or piece.card in end.gone:
                self._send(piece, sack)
            elif board.rules.mode == "quick":
                self._send(piece, board.layout.prizes(end.winner))
            else:
                piece.turn(None, board.now + GLIDE - FLIP)
                self._send(piece, board.layout.pile(end.winner))
            yield SWEEP_GAP
        yield RAID_SECONDS - RAID_GRAB if end.gone else GLIDE - SWEEP_GAP

    def _send(self, piece: Piece, target: Pose) -> None:
        """The piece flies there and is gone."""
        piece.glide(target, self.board.now)
        self.board.leaving.append(piece)

    def _reshuffle(self) -> Script:
        board = self.board
        board.notice = "Every fifth round, both piles are shuffled"
        self.cue("shuffle")
        for i in range(RIFFLED):
            for seat, side in enumerate(board.sides):
                if side.pile > 1:
                    piece = Piece(board.layout.pile(seat))
                    piece.lunge(70 if i % 2 else -70, board.now)
                    board.leaving.append(piece)
            yield TURN_GAP
        yield LUNGE
        board.notice = ""
