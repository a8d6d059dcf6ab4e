"""The state machine."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from random import Random, SystemRandom

from pokewar.cards import TRAINERS, Card
from pokewar.engine.arguments import check_rules, check_seed, checked_deal, no_such_seat, not_a_card
from pokewar.engine.events import (
    Dealt,
    Event,
    GameEnded,
    Laid,
    Reason,
    Reshuffled,
    Result,
    RoundEnded,
    TrainerPicked,
    WarDeclared,
)
from pokewar.engine.record import Action, Move, Record
from pokewar.engine.rules import RESHUFFLE_EVERY, Cards, Pair, Rules
from pokewar.engine.scoring import Clash, Verdict, judge
from pokewar.engine.seat_cards import SeatCards
from pokewar.engine.shuffle import shuffle
from pokewar.engine.view import History, Phase, View

BOTH = (0, 1)
SEEDS = 2**32

# Bots call `view` and `step` millions of times, so these are looked up and built only once.
_TRAINER, _PLAY, _STAKE, _STEP = Phase.TRAINER, Phase.PLAY, Phase.STAKE, Action.STEP
_FLAGS = (False, True)
_LAID = [[[(Laid(seat, stake, drew),) for drew in _FLAGS] for stake in _FLAGS] for seat in BOTH]


class IllegalMove(ValueError):
    """The move is not allowed now. The game is unchanged."""


class Game:
    """One game of PokeWar, Quick Battle or Classic War.

    >>> game = Game(Rules(mode="quick"), seed=7)
    >>> while game.waiting:
    ...     seat = game.waiting[0]
    ...     events = game.step(seat, game.view(seat).choices[-1])
    >>> game.result.reason
    <Reason.PRIZES: 'prizes'>
    """

    def __init__(
        self,
        rules: Rules | None = None,
        seed: int | None = None,
        deal: tuple[Iterable[Card], Iterable[Card]] | None = None,
    ) -> None:
        if rules is not None:
            check_rules(rules)
        if seed is not None:
            check_seed(seed)
        self._rules = rules or Rules()
        self._variant = variant = self._rules.variant
        self._has_hands = variant.has_hands
        self._reshuffles = self._rules.reshuffle and "reshuffle" in variant.house_rules
        self._seed = SystemRandom().randrange(SEEDS) if seed is None else int(seed)
        self._rng = Random(self._seed)
        self._deal = None if deal is None else checked_deal(deal, self._rules)
        piles = self._deal or self._shuffled_piles()
        self._sides = SeatCards(piles[0]), SeatCards(piles[1])
        self._trainers: Pair[Card | None] = (None, None)
        self._phase = _TRAINER
        self._waiting: tuple[int, ...] = (0,)
        self._rounds_played = 0
        self._wars = 0  # in this round
        self._result: Result | None = None
        self._moves: list[tuple[int, Card | None, Action]] = []
        self._recorded: tuple[Move, ...] = ()
        self._log: list[Event] = []
        if not variant.has_trainers:
            self._begin()
        self._history = History(self._log)

    @classmethod
    def from_record(cls, record: Record) -> Game:
        """The game as it stood after the record's last move."""
        if not isinstance(record, Record):
            raise ValueError(f"{record!r:.40} is not a Record: use game.record or Record.from_dict")
        game = cls(record.rules, record.seed, record.deal)
        for number, move in enumerate(record.moves, 1):
            try:
                game.apply(move)
            except IllegalMove as fault:
                raise IllegalMove(f"move {number} ({move}) is illegal: {fault}") from None
        return game

    def copy(self) -> Game:
        """A game in the same state, to play on apart from this one. Far quicker than replaying."""
        twin = copy(self)
        twin._rng, twin._moves, twin._log = copy(self._rng), list(self._moves), list(self._log)
        twin._sides = self._sides[0].copy(), self._sides[1].copy()
        twin._history = History(twin._log)
        return twin

    # ---- Looking

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that owe a choice; empty once the game is over."""
        return self._waiting

    @property
    def result(self) -> Result | None:
        return self._result

    @property
    def record(self) -> Record:
        # Autosave asks after every move, so only the new ones are converted.
        self._recorded += tuple(map(Move._make, self._moves[len(self._recorded) :]))
        return Record(self._rules, self._seed, self._deal, self._recorded)

    @property
    def between_rounds(self) -> bool:
        """True when the field is empty and the game may be called."""
        return self._phase is _PLAY and not self._wars and self._waiting == BOTH

    def view(self, seat: int) -> View:
        if type(seat) is not int or seat not in BOTH:
            raise ValueError(no_such_seat(seat))
        first, second = self._sides
        own = self._sides[seat]
        hand = tuple(own.hand)
        choices = hand if seat in self._waiting else ()
        if self._phase is _TRAINER and seat in self._waiting:
            choices = self._free_trainers()
        hand_sizes = len(first.hand), len(second.hand)
        fields = (
            seat,
            self._rules,
            self._phase,
            self._result.rounds if self._result else self._rounds_played + 1,
            self._waiting,
            self._trainers,
            hand,
            choices,
            (hand_sizes[0] + len(first.pile), hand_sizes[1] + len(second.pile)),
            hand_sizes,
            (len(first.prizes), len(second.prizes)),
            (first.played, second.played),
            (len(first.stakes), len(second.stakes)),
            (first.stakes_owed, second.stakes_owed),
            (first.chosen is not None, second.chosen is not None),
            own.stakes if self._has_hands else (),
            own.chosen if self._has_hands else None,
            self._history,
            self._result,
        )
        return tuple.__new__(View, fields)  # View(*fields), in a third of the time

    # ---- Moving

    def step(self, seat: int, card: Card | None = None) -> tuple[Event, ...]:
        """Pick a trainer, play or stake one card; in Classic War, turn the top card."""
        if type(seat) is not int or seat not in self._waiting:
            self._check_running(seat)
            raise IllegalMove(f"seat {seat} owes no choice now")
        mark = len(self._log)
        laid: tuple[Laid, ...] = ()
        if self._phase is _TRAINER:
            self._pick_trainer(seat, card)
        else:
            laid = self._lay(seat, card) if self._has_hands else self._turn_top(seat, card)
            if not self._sides[seat].stakes_owed:
                self._waiting = (1 - seat,) if self._waiting == BOTH else ()
            if not self._waiting:
                self._advance()
        self._moves.append((seat, card, _STEP))
        return laid + self._publish(mark) if len(self._log) > mark else laid

    def resign(self, seat: int) -> tuple[Event, ...]:
        """Give up, at any point."""
        self._check_running(seat)
        mark = len(self._log)
        if self._phase is not _TRAINER and not self.between_rounds:
            self._end_round(None)
        self._finish(1 - seat, Reason.RESIGNED)
        self._moves.append((seat, None, Action.RESIGN))
        return self._publish(mark)

    def call(self) -> tuple[Event, ...]:
        """Stop by agreement: more cards win, or in Quick Battle more prizes."""
        self._check_running(0)
        if not self.between_rounds:
            raise IllegalMove("a game can be called only between rounds")
        mark = len(self._log)
        self._finish(self._leader(), Reason.CALLED)
        self._moves.append((0, None, Action.CALL))
        return self._publish(mark)

    def apply(self, move: Move) -> tuple[Event, ...]:
        """Make a move from a record."""
        if not isinstance(move, Move):
            raise IllegalMove(f"{move!r:.40} is not a Move: use Move(seat, card) or Move.parse")
        if move.action == _STEP:  # not `is`: the plain word "step" is as good
            return self.step(move.seat, move.card)
        if move.action == Action.RESIGN:
            return self.resign(move.seat)
        if move.action == Action.CALL:
            return self.call()
        raise IllegalMove(f"the action must be 'step', 'resign' or 'call', not {move.action!r:.40}")

    def _check_running(self, seat: int) -> None:
        if type(seat) is not int or seat not in BOTH:
            raise IllegalMove(no_such_seat(seat))
        if self._result:
            raise IllegalMove("the game is over")

    def _publish(self, mark: int) -> tuple[Event, ...]:
        """The events logged since `mark`, which views show from now on."""
        self._history = History(self._log)
        return tuple(self._log[mark:])

    # ---- Before the first round

    def _shuffled_piles(self) -> Pair[Cards]:
        deck = list(self._rules.deck)
        shuffle(deck, self._rng)
        half = len(deck) // 2
        return tuple(deck[:half]), tuple(deck[half:])

    def _free_trainers(self) -> Cards:
        return tuple(ace for ace in TRAINERS if ace not in self._trainers)

    def _pick_trainer(self, seat: int, card: Card | None) -> None:
        if card is None or card not in self._free_trainers():
            raise IllegalMove(not_a_card(card) or f"{card} is not one of the free trainers")
        self._log.append(TrainerPicked(seat, card))
        if seat == 0:
            self._trainers, self._waiting = (card, None), (1,)
            return
        self._trainers = (self._trainers[0], card)
        for side in self._sides:
            side.draw_up()
        self._begin()

    def _begin(self) -> None:
        dealt = self._deal and {*self._deal[0], *self._deal[1]}
        left_out = tuple(card for card in self._rules.deck if card not in dealt) if dealt else ()
        self._log.append(Dealt(self._counts(), left_out))
        self._phase, self._waiting = _PLAY, BOTH

    # ---- A round

    def _lay(self, seat: int, card: Card | None) -> tuple[Laid, ...]:
        side = self._sides[seat]
        if card is None or card not in side.hand:
            raise IllegalMove(not_a_card(card) or f"{card} is not a card in seat {seat}'s hand")
        side.hand.remove(card)
        staking = self._phase is _STAKE
        if staking:
            side.stakes += (card,)
            side.stakes_owed -= 1
        else:
            side.chosen = card
        return _LAID[seat][staking][side.draw_up() > 0]

    def _turn_top(self, seat: int, card: Card | None) -> tuple[Laid, ...]:
        if card is not None:
            raise IllegalMove("Classic War turns the top card: step without naming one")
        side = self._sides[seat]
        owed, side.stakes_owed = side.stakes_owed, 0
        for _ in range(owed):
            side.stakes += (side.pile.popleft(),)
        side.chosen = side.pile.popleft()
        return _LAID[seat][True][False] * owed + _LAID[seat][False][False]

    def _advance(self) -> None:
        """Both seats have done their part."""
        self._waiting = BOTH
        first, second = self._sides
        if first.chosen is None or second.chosen is None:  # so that part was staking
            self._phase = _PLAY
            return
        clash = judge(self._rules, (first.chosen, second.chosen), self._trainers)
        self._log.append(clash)
        first.played += (first.chosen,)
        second.played += (second.chosen,)
        first.chosen = second.chosen = None
        if clash.verdict is Verdict.TIE:
            self._declare_war()
            return
        self._end_round(clash)
        if not ((first.hand or first.pile) and (second.hand or second.pile)):
            self._run_out()
        elif self._reshuffles and not self._rounds_played % RESHUFFLE_EVERY:
            self._reshuffle()

    def _declare_war(self) -> None:
        counts, wanted = self._counts(), self._rules.stakes
        # With a hand, a player who is short stakes what they can. Without one, they lose.
        if min(counts) <= (0 if self._has_hands else wanted):
            self._end_round(None)
            self._run_out()
            return
        owed = min(wanted, counts[0] - 1), min(wanted, counts[1] - 1)  # one is kept to fight
        self._sides[0].stakes_owed, self._sides[1].stakes_owed = owed
        self._wars += 1
        self._log.append(WarDeclared(self._wars, owed))
        if any(owed) and self._has_hands:
            self._phase = _STAKE
            self._waiting = tuple(seat for seat in BOTH if owed[seat])

    def _end_round(self, clash: Clash | None) -> None:
        """Settle the field by this clash. Without one, it stays where it lies."""
        first, second = self._sides
        played, stakes = (first.played, second.played), (first.stakes, second.stakes)
        taken: Cards = ()
        gone: Cards = ()
        winner, drew = None, 0
        if clash:
            field, winner = played[0] + stakes[0] + played[1] + stakes[1], clash.winner
            first.played = second.played = first.stakes = second.stakes = ()
            if winner is None:
                gone = field
            else:
                taken = field
                if clash.verdict is Verdict.STEAL:
                    gone = (clash.cards[winner],)
                    taken = tuple(card for card in field if card not in gone)
                drew = self._capture(self._sides[winner], taken)
        self._rounds_played += 1
        self._log.append(
            RoundEnded(
                self._rounds_played, winner, played, stakes, taken, gone, self._wars, drew,
                self._counts(), self._prizes(),
            )
        )  # fmt: skip
        self._wars = 0

    def _capture(self, side: SeatCards, cards: Cards) -> int:
        """Give the winner its cards, and say how many it then drew."""
        if self._variant.has_prizes:
            side.prizes += cards
            return 0
        won = list(cards)
        shuffle(won, self._rng)
        side.pile += won
        return side.draw_up() if self._has_hands else 0

    def _reshuffle(self) -> None:
        for side in self._sides:
            cards = list(side.pile)
            shuffle(cards, self._rng)
            side.pile.clear()
            side.pile += cards
        self._log.append(Reshuffled())

    # ---- The end

    def _counts(self) -> Pair[int]:
        first, second = self._sides
        return len(first.hand) + len(first.pile), len(second.hand) + len(second.pile)

    def _prizes(self) -> Pair[int]:
        return len(self._sides[0].prizes), len(self._sides[1].prizes)

    def _leader(self) -> int | None:
        first, second = self._prizes() if self._variant.has_prizes else self._counts()
        return None if first == second else int(second > first)

    def _run_out(self) -> None:
        if self._variant.has_prizes:
            reason = Reason.PRIZES
        else:
            reason = Reason.SHORT_FOR_WAR if all(self._counts()) else Reason.OUT_OF_CARDS
        self._finish(self._leader(), reason)

    def _finish(self, winner: int | None, reason: Reason) -> None:
        self._result = Result(winner, self._rounds_played, reason)
        self._phase, self._waiting = Phase.OVER, ()
        for side in self._sides:
            side.stakes_owed = 0
        self._log.append(GameEnded(self._result))
