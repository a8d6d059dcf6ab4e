"""A game as its players and bots meet it: views to look at, moves to make, and a record."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from random import Random, SystemRandom

from pokewar.cards import Card
from pokewar.engine.arguments import (
    IllegalMove,
    check_rules,
    check_seed,
    checked_deal,
    no_such_seat,
)
from pokewar.engine.classic_referee import ClassicReferee
from pokewar.engine.events import Event, Reason, Result
from pokewar.engine.position import Position
from pokewar.engine.record import Action, Move, Record
from pokewar.engine.referee import BOTH, TRAINER, PrizeReferee, Referee
from pokewar.engine.rules import Cards, Pair, Rules
from pokewar.engine.team_referee import TeamReferee
from pokewar.engine.variants import Mode
from pokewar.engine.view import History, View

SEEDS = 2**32
# Bots call `view` and `step` millions of times, so these are looked up and built only once.
_STEP, _new_tuple = Action.STEP, tuple.__new__
_EMPTY_FIELD: tuple[Pair[Cards], Pair[int], Pair[int]] = ((), ()), (0, 0), (0, 0)
_REFEREES: dict[Mode, type[Referee]] = {
    "full": Referee,
    "quick": PrizeReferee,
    "classic": ClassicReferee,
    "team": TeamReferee,
}


class Game:
    """One game of PokeWar, Quick Battle, Classic War or Team Battle.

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
        position: Position | None = None,
    ) -> None:
        if rules is not None:
            check_rules(rules)
        if seed is not None:
            check_seed(seed)
        self._rules = rules or Rules()
        self._has_hands = self._rules.variant.has_hands
        self._seed = SystemRandom().randrange(SEEDS) if seed is None else int(seed)
        self._deal = None if deal is None else checked_deal(deal, self._rules)
        self._position = position
        self._referee = self._new_referee()
        self._sides = self._referee.sides
        self._moves: list[tuple[int, Card | None, Action]] = []
        self._recorded: tuple[Move, ...] = ()
        self._history = History(self._referee.log)

    def _new_referee(self) -> Referee:
        rules, position, rng = self._rules, self._position, Random(self._seed)
        if position is None:
            referee = _REFEREES[rules.mode](rules, rng, self._deal)
            referee.open()
            return referee
        if not isinstance(position, Position):
            raise ValueError(f"the position must be a Position, not {position!r:.40}")
        if self._deal:
            raise ValueError("a position holds its own cards: leave out the deal")
        position.check(rules)
        referee = TeamReferee(rules, rng, position.teams)
        referee.set_up(position)
        return referee

    @classmethod
    def from_record(cls, record: Record) -> Game:
        """The game as it stood after the record's last move."""
        if not isinstance(record, Record):
            raise ValueError(f"{record!r:.40} is not a Record: use game.record or Record.from_dict")
        game = cls(record.rules, record.seed, record.deal, record.position)
        for number, move in enumerate(record.moves, 1):
            try:
                game.apply(move)
            except IllegalMove as fault:
                raise IllegalMove(f"move {number} ({move}) is illegal: {fault}") from None
        return game

    def copy(self) -> Game:
        """A game in the same state, to play on apart from this one. Far quicker than replaying."""
        twin = copy(self)
        twin._referee, twin._moves = self._referee.copy(), list(self._moves)
        twin._sides, twin._history = twin._referee.sides, History(twin._referee.log)
        return twin

    # ---- Looking

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that owe a choice; empty once the game is over."""
        return self._referee.waiting

    @property
    def result(self) -> Result | None:
        return self._referee.result

    @property
    def record(self) -> Record:
        # Autosave asks after every move, so only the new ones are converted.
        self._recorded += tuple(map(Move._make, self._moves[len(self._recorded) :]))
        return Record(self._rules, self._seed, self._deal, self._recorded, self._position)

    @property
    def between_rounds(self) -> bool:
        """True when the field is empty and the game may be called."""
        return self._referee.between_rounds()

    def view(self, seat: int) -> View:
        if type(seat) is not int or seat not in BOTH:
            raise ValueError(no_such_seat(seat))
        referee = self._referee
        waiting, result = referee.waiting, referee.result
        first, second = self._sides
        own = self._sides[seat]
        hand = tuple(own.hand)
        phase = referee.phase
        choices = (
            () if seat not in waiting else referee.free_trainers() if phase is TRAINER else hand
        )
        played, stake_counts, stakes_owed = _EMPTY_FIELD
        if first.played:
            played, stake_counts = (
                (first.played, second.played),
                (len(first.stakes), len(second.stakes)),
            )
            stakes_owed = first.stakes_owed, second.stakes_owed
        teams, unseen, led, context = referee.team_facts
        first_holds, second_holds = len(first.hand), len(second.hand)
        fields = (
            seat,
            self._rules,
            phase,
            result.rounds if result else referee.rounds_played + 1,
            waiting,
            referee.trainers,
            hand,
            choices,
            (first_holds + len(first.pile), second_holds + len(second.pile)),
            (first_holds, second_holds),
            (len(first.prizes), len(second.prizes)),
            played,
            stake_counts,
            stakes_owed,
            (first.chosen is not None, second.chosen is not None),
            own.stakes if self._has_hands else (),
            own.chosen if self._has_hands else None,
            self._history,
            result,
            teams,
            unseen,
            led,
            context,
        )
        return _new_tuple(View, fields)  # View(*fields), in a third of the time

    # ---- Moving

    def step(self, seat: int, card: Card | None = None) -> tuple[Event, ...]:
        """Pick a trainer, play or stake one card; in Classic War, turn the top card."""
        referee = self._referee
        if type(seat) is not int or seat not in referee.waiting:
            self._check_running(seat)
            raise IllegalMove(f"seat {seat} owes no choice now")
        if referee.phase is TRAINER:
            mark = len(referee.log)
            referee.pick_trainer(seat, card)
            self._moves.append((seat, card, _STEP))
            return self._publish(mark)
        laid = referee.lay(seat, card)
        self._moves.append((seat, card, _STEP))
        if referee.waiting:
            return laid
        mark = len(referee.log)
        referee.advance()
        return laid + self._publish(mark)

    def resign(self, seat: int) -> tuple[Event, ...]:
        """Give up, at any point."""
        self._check_running(seat)
        referee = self._referee
        mark = len(referee.log)
        if referee.phase is not TRAINER and not self.between_rounds:
            referee.abandon_round()
        referee.finish(1 - seat, Reason.RESIGNED)
        self._moves.append((seat, None, Action.RESIGN))
        return self._publish(mark)

    def call(self) -> tuple[Event, ...]:
        """Stop by agreement: more cards win, or where there are prizes, more of those."""
        self._check_running(0)
        if not self.between_rounds:
            raise IllegalMove("a game can be called only between rounds")
        mark = len(self._referee.log)
        self._referee.finish(self._referee.ahead(), Reason.CALLED)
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
        if self.result:
            raise IllegalMove("the game is over")

    def _publish(self, mark: int) -> tuple[Event, ...]:
        """The events logged since `mark`, which views show from now on."""
        self._history = History(self._referee.log)
        return tuple(self._referee.log[mark:])
