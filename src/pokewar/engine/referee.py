"""Runs a game's rounds. `Referee` plays PokeWar, and each other game overrides where it differs."""

from __future__ import annotations

from copy import copy
from random import Random
from typing import Self

from pokewar.cards import TRAINERS, Card, Element
from pokewar.engine.arguments import IllegalMove, not_a_card
from pokewar.engine.clash import Clash, Verdict
from pokewar.engine.context import Context
from pokewar.engine.events import (
    Dealt,
    Event,
    GameEnded,
    Laid,
    Reason,
    Result,
    RoundEnded,
    TrainerPicked,
    WarDeclared,
)
from pokewar.engine.rules import Cards, Pair, Rules
from pokewar.engine.scoring import judge
from pokewar.engine.seat_cards import SeatCards
from pokewar.engine.shuffle import shuffle
from pokewar.engine.view import Phase

BOTH = (0, 1)
# Bots step millions of times, so these are looked up and built only once.
TRAINER, PLAY, STAKE = Phase.TRAINER, Phase.PLAY, Phase.STAKE
_TIE, _STEAL = Verdict.TIE, Verdict.STEAL
_FLAGS = (False, True)
LAID = [[[(Laid(seat, stake, drew),) for drew in _FLAGS] for stake in _FLAGS] for seat in BOTH]

# The last four fields of a `View`.
TeamFacts = tuple[Pair[Cards], Pair[Cards], Element | Card | None, Context | None]


class Referee:
    """Holds every card, hidden or not. `Game` checks whose turn it is, and shows only views."""

    def __init__(self, rules: Rules, rng: Random, deal: Pair[Cards] | None) -> None:
        self.rules, self.rng, self.has_hands = rules, rng, rules.variant.has_hands
        self.piles_dealt = piles = deal or self.deal()
        self.sides = SeatCards(piles[0]), SeatCards(piles[1])
        self.trainers: Pair[Card | None] = (None, None)
        self.phase = TRAINER
        self.waiting: tuple[int, ...] = (0,)
        self.rounds_played = 0
        self.wars = 0  # in this round
        self.result: Result | None = None
        self.log: list[Event] = []
        self.team_facts: TeamFacts = (((), ()), ((), ()), None, None)

    def copy(self) -> Self:
        twin = copy(self)
        twin.sides, twin.log = (self.sides[0].copy(), self.sides[1].copy()), list(self.log)
        if not self.rules.variant.has_prizes:  # with prizes, nothing is shuffled after the deal
            twin.rng = copy(self.rng)
        return twin

    # ---- Before the first round

    def deal(self) -> Pair[Cards]:
        deck = list(self.rules.deck)
        shuffle(deck, self.rng)
        half = len(deck) // 2
        return tuple(deck[:half]), tuple(deck[half:])

    def open(self) -> None:
        """What happens before anyone is asked."""

    def free_trainers(self) -> Cards:
        return tuple(ace for ace in TRAINERS if ace not in self.trainers)

    def pick_trainer(self, seat: int, card: Card | None) -> None:
        if card is None or card not in self.free_trainers():
            raise IllegalMove(not_a_card(card) or f"{card} is not one of the free trainers")
        self.log.append(TrainerPicked(seat, card))
        if seat == 0:
            self.trainers, self.waiting = (card, None), (1,)
        else:
            self.trainers = (self.trainers[0], card)
            self.begin()

    def begin(self) -> None:
        self.draw_hands()
        self.phase, self.waiting = PLAY, BOTH

    def draw_hands(self) -> None:
        for side in self.sides:
            side.draw_up()
        self.announce_deal()

    def announce_deal(self) -> None:
        dealt = {*self.piles_dealt[0], *self.piles_dealt[1]}
        left_out = tuple(sorted(set(self.rules.deck) - dealt))
        self.log.append(Dealt(self.counts(), left_out))

    # ---- A round

    def between_rounds(self) -> bool:
        return self.phase is PLAY and not self.wars and self.waiting == BOTH

    def lay(self, seat: int, card: Card | None) -> tuple[Laid, ...]:
        side = self.sides[seat]
        if card is None or card not in side.hand:
            raise IllegalMove(not_a_card(card) or f"{card} is not a card in seat {seat}'s hand")
        side.hand.remove(card)
        staking = self.phase is STAKE
        if staking:
            side.stakes += (card,)
            side.stakes_owed -= 1
        else:
            side.chosen = card
        if not side.stakes_owed:
            self.waiting = (1 - seat,) if self.waiting == BOTH else ()
        return LAID[seat][staking][side.draw()]

    def advance(self) -> None:
        """Every seat that was asked has done its part."""
        self.waiting = BOTH
        first, second = self.sides
        if first.chosen is None or second.chosen is None:  # so that part was staking
            self.phase = PLAY
            return
        clash = self.fight((first.chosen, second.chosen))
        self.log.append(clash)
        first.played += (first.chosen,)
        second.played += (second.chosen,)
        first.chosen = second.chosen = None
        if clash.verdict is _TIE:
            self.declare_war()
        else:
            self.settle(clash)
            self.after_round()

    def fight(self, cards: Pair[Card]) -> Clash:
        return judge(self.rules, cards, self.trainers)

    def can_fight_war(self) -> bool:
        return all(self.counts())

    def declare_war(self) -> None:
        if not self.can_fight_war():
            self.abandon_round()
            self.run_out()
            return
        counts = self.counts()
        owed = self.rules.stakes_owed(counts[0]), self.rules.stakes_owed(counts[1])
        self.sides[0].stakes_owed, self.sides[1].stakes_owed = owed
        self.wars += 1
        self.log.append(WarDeclared(self.wars, owed))
        if any(owed) and self.has_hands:
            self.phase = STAKE
            self.waiting = tuple(seat for seat in BOTH if owed[seat])

    def clear_field(self) -> tuple[Pair[Cards], Pair[Cards]]:
        """The cards played and the stakes, which leave the field."""
        first, second = self.sides
        field = (first.played, second.played), (first.stakes, second.stakes)
        first.played = second.played = first.stakes = second.stakes = ()
        return field

    def settle(self, clash: Clash) -> None:
        played, stakes = self.clear_field()
        field, winner = played[0] + stakes[0] + played[1] + stakes[1], clash.winner
        taken: Cards = ()
        gone, drew = field, 0
        if winner is not None:
            taken, gone = field, ()
            if clash.verdict is _STEAL:
                gone = (clash.cards[winner],)
                taken = tuple(card for card in field if card not in gone)
            drew = self.capture(self.sides[winner], taken)
        self.end_round(
            RoundEnded(
                self.rounds_played + 1, winner, played, stakes, taken, gone, self.wars, drew,
                self.counts(), self.prizes(),
            )
        )  # fmt: skip

    def abandon_round(self) -> None:
        """The game is ending in mid-round, and the field stays where it lies."""
        first, second = self.sides
        played, stakes = (first.played, second.played), (first.stakes, second.stakes)
        self.end_round(
            RoundEnded(
                self.rounds_played + 1, None, played, stakes, (), (), self.wars, 0,
                self.counts(), self.prizes(),
            )
        )  # fmt: skip

    def end_round(self, ended: RoundEnded) -> None:
        self.rounds_played, self.wars = ended.round, 0
        self.log.append(ended)

    def capture(self, side: SeatCards, cards: Cards) -> int:
        """Give the winner its cards, and say how many it then drew."""
        won = list(cards)
        shuffle(won, self.rng)
        side.pile += won
        return side.draw_up() if self.has_hands else 0

    def after_round(self) -> None:
        first, second = self.sides
        if not ((first.hand or first.pile) and (second.hand or second.pile)):
            self.run_out()

    # ---- The end

    def counts(self) -> Pair[int]:
        first, second = self.sides
        return len(first.hand) + len(first.pile), len(second.hand) + len(second.pile)

    def prizes(self) -> Pair[int]:
        return len(self.sides[0].prizes), len(self.sides[1].prizes)

    def ahead(self) -> int | None:
        """Who wins if the game stops here."""
        first, second = self.prizes() if self.rules.variant.has_prizes else self.counts()
        return None if first == second else int(second > first)

    def run_out(self) -> None:
        reason = Reason.SHORT_FOR_WAR if all(self.counts()) else Reason.OUT_OF_CARDS
        self.finish(self.ahead(), reason)

    def finish(self, winner: int | None, reason: Reason) -> None:
        self.result = Result(winner, self.rounds_played, reason)
        self.phase, self.waiting = Phase.OVER, ()
        for side in self.sides:
            side.stakes_owed = 0
        self.log.append(GameEnded(self.result))


class PrizeReferee(Referee):
    """Quick Battle: won cards are set aside, and counted at the end."""

    def capture(self, side: SeatCards, cards: Cards) -> int:
        side.prizes += cards
        return 0

    def run_out(self) -> None:
        self.finish(self.ahead(), Reason.PRIZES)
