"""Turns the game's events into motion and sound. It changes the board, never the game."""

from __future__ import annotations

from collections.abc import Callable

from pokewar.engine import Clash, Event, GameEnded, Laid, Reshuffled, RoundEnded, WarDeclared
from pokewar.play.sight import Sight, Update
from pokewar.ui.kit.motion import Script
from pokewar.ui.table.board import Board
from pokewar.ui.table.dealer import DEAL_GAP, Cue, Dealer
from pokewar.ui.table.effects import STAMP_SECONDS, Effects
from pokewar.ui.table.fight import Fight
from pokewar.ui.table.layout import Pose
from pokewar.ui.table.piece import FLIP, GLIDE, NOT_YET, Piece
from pokewar.ui.table.team.beats import TalentBeats
from pokewar.ui.table.totals import landings

# Seconds at normal speed. An ordinary round must stay within two, the fight included.
LAY_GAP, STAKE_GAP, BEFORE_THE_FLIP, SWEEP_GAP, CARRY = 0.04, 0.2, 0.08, 0.02, 0.2
SUSPENSE, SLOW_FLIP = 0.45, 0.55  # before each card that decides a war, and its turning
LOOT_TURN_GAP, LOOT_ON_SHOW = 0.12, 1.2
PICTURE_CHECKS, PICTURE_CHECK_GAP = 30, 0.02  # how long a fight may wait for its pictures
SACK_WIDTH = 30  # of a card as it vanishes


class Director:
    """`ready` says whether a fight's pictures have been made."""

    def __init__(
        self, board: Board, effects: Effects, cue: Cue, ready: Callable[[Fight], bool]
    ) -> None:
        self.board, self.effects, self.cue, self._ready = board, effects, cue, ready
        self.dealer, self.talents = Dealer(board, cue), TalentBeats(board, cue)

    def show(self, update: Update, fight: Fight | None) -> Script:
        """`fight` is for the update's clash, if it has one."""
        board, events = self.board, update.events
        for i, event in enumerate(events):
            match event:
                case Laid():
                    yield from self._lay(event, update)
                case Clash() if fight:
                    yield from self._clash(event, events[i + 1], fight)
                case WarDeclared():
                    yield from self._war(event, update.sight)
                case RoundEnded():
                    yield from self._settle(event, update.sight)
                case Reshuffled():
                    yield from self.dealer.reshuffle()
                case GameEnded():
                    board.round, board.match_point = event.result.rounds, ()
                    for half in board.halves:
                        half.stakes_owed = 0
                    board.arrange()

    # ---- Cards to the field

    def _lay(self, event: Laid, update: Update) -> Script:
        board, half = self.board, self.board.halves[event.seat]
        board.step_back()
        if half.hand:
            # From a hidden hand it is always the middle card that leaves: a gap must tell nothing.
            middle = half.hand[len(half.hand) // 2]
            piece = next((p for p in half.hand if update.card and p.card is update.card), middle)
            half.hand.remove(piece)
        else:
            half.pile -= 1
            piece = Piece(board.layout.pile(event.seat))
        board.lifted = None
        board.led = event.shown or board.led
        piece.turn(board.led_card if event.shown else None, board.now)
        if event.stake:
            half.stakes.append(piece)
            half.stakes_owed -= 1
        else:
            half.fighter = piece
        board.arrange()
        self.cue("stake" if event.stake else "deal")
        yield STAKE_GAP if event.stake else LAY_GAP
        if event.drew:
            self.dealer.draw(event.seat, update.sight.hands[event.seat])

    # ---- The clash

    def _clash(self, clash: Clash, sequel: Event, fight: Fight) -> Script:
        board = self.board
        board.showdown = board.led = None
        yield from self._turn_fighters(clash)
        self.talents.spend(clash)
        end = sequel if isinstance(sequel, RoundEnded) else None
        raid = any(card.is_joker for card in clash.cards)
        if raid and end and end.wars:  # the thief leaves nothing to look at afterwards
            yield from self._show_loot(end)
            board.loot_on_show = False
            board.arrange()
            yield GLIDE
        for _ in range(PICTURE_CHECKS):
            if self._ready(fight):
                break
            yield PICTURE_CHECK_GAP

        board.fight = fight
        showdown = board.showdown = board.showdown_for(clash, sequel)
        showdown.decided = showdown.over = NOT_YET
        landing = fight.leap(board.now)
        showdown.counted = board.now + landing / 2
        yield landing / 2
        counted = 0.0
        for i, lands in enumerate(landings(clash)):
            self.talents.announce_term(clash, i, lands - counted)
            yield lands - counted
            counted = lands
            self.cue("bonus", i + 1)
        yield max(0, landing / 2 - counted)
        yield from self.talents.without_points(clash)

        impact, reeled = fight.strike(board.now)
        if raid:
            self.cue("joker")
        yield impact
        showdown.decided = board.now
        if not raid:
            element = None if clash.winner is None else clash.cards[clash.winner].element
            self.cue(f"hit-{element.name.lower() if element else 'plain'}")
        yield reeled - impact
        if raid and end:
            yield from self._fill_sack(end, fight)
        showdown.over = board.now
        yield fight.retreat(board.now)
        if clash.winner is None and not raid:
            for half in board.halves:
                half.ties += [half.fighter] if half.fighter else []
                half.fighter = None
            board.arrange()

    def _turn_fighters(self, clash: Clash) -> Script:
        board = self.board
        fighters = [half.fighter for half in board.halves if half.fighter]
        yield BEFORE_THE_FLIP
        if not board.war_link:
            for piece, card in zip(fighters, clash.cards, strict=True):
                piece.turn(card, board.now)
            self.cue("flip")
            yield FLIP
            return
        # A war is decided one slow card at a time, and the far one comes last.
        for seat in (board.layout.left, 1 - board.layout.left):
            yield SUSPENSE
            fighters[seat].turn(clash.cards[seat], board.now, SLOW_FLIP)
            self.cue("flip")
        yield SLOW_FLIP

    def _fill_sack(self, end: RoundEnded, fight: Fight) -> Script:
        """What is out of the game goes into the sack. A thief runs off with its own card."""
        board, sack = self.board, Pose(*fight.sack_at, SACK_WIDTH, alpha=0)
        for half in board.halves:
            if half.fighter and half.fighter.card and half.fighter.card.is_joker:
                half.fighter = None
            if end.winner is None:
                for piece in half.on_field:
                    board.send_off(piece, sack)
                half.fighter, half.stakes, half.ties = None, [], []
        yield GLIDE if board.leaving else 0

    def _war(self, war: WarDeclared, sight: Sight) -> Script:
        board = self.board
        board.war_link, board.context = war.link, sight.view.context
        for half, owed in zip(board.halves, war.stakes, strict=True):
            half.stakes_owed = owed
        board.arrange()
        self.effects.war(war.link)
        self.cue("war", war.link)
        yield STAMP_SECONDS

    # ---- The round's end

    def _settle(self, end: RoundEnded, sight: Sight) -> Script:
        board = self.board
        if any(piece.card is None for half in board.halves for piece in half.stakes):
            yield from self._show_loot(end)
        if end.winner is not None:
            yield from self.talents.after_the_clash(end, end.winner)
            yield from self._carry_off(end.winner)
        board.context, board.unseen, board.led = (
            sight.view.context,
            sight.view.unseen,
            sight.view.led,
        )
        board.loot_on_show, board.war_link, board.match_point = False, 0, ()
        board.rounds.append(end)
        board.round = sight.view.round
        board.set_score(sight.view.standing)
        board.arrange()
        if end.winner is None:
            return
        half = board.halves[end.winner]
        half.pile = end.counts[end.winner] - len(half.hand)
        for seat, each in enumerate(board.halves):
            each.prizes = end.prizes[seat]
            each.top_prize = board.top_prize(seat) if each.prizes else None
        for _ in range(end.drew):
            self.dealer.draw(end.winner, sight.hands[end.winner])
            yield DEAL_GAP

    def _show_loot(self, end: RoundEnded) -> Script:
        board = self.board
        board.loot_on_show = True
        board.arrange()
        yield GLIDE
        for i in range(max(map(len, end.stakes))):
            for half, cards in zip(board.halves, end.stakes, strict=True):
                if i < len(cards):
                    half.stakes[i].turn(cards[i], board.now)
            self.cue("flip")
            yield LOOT_TURN_GAP
        yield LOOT_ON_SHOW

    def _carry_off(self, winner: int) -> Script:
        board, layout = self.board, self.board.layout
        as_prizes = board.rules.variant.has_prizes
        self.cue("capture")
        for half in board.halves:
            for piece in half.on_field:
                if piece is half.fighter:
                    half.fighter = None
                else:
                    (half.ties if piece in half.ties else half.stakes).remove(piece)
                if not as_prizes:
                    piece.turn(None, board.now + GLIDE - FLIP)
                board.send_off(piece, layout.prizes(winner) if as_prizes else layout.pile(winner))
                yield SWEEP_GAP
        yield CARRY
