"""A match being played: whose turn it is, who may look, and saving it as it goes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from pokewar.cards import Card
from pokewar.coach import outlook
from pokewar.cpu import win_chance
from pokewar.engine import Action, Clash, Game, Move, Result, View
from pokewar.engine.rules import Pair
from pokewar.play.autosave import Autosave, spec_of, written_down
from pokewar.play.cpu_seats import CpuSeats
from pokewar.play.curtain import Curtain
from pokewar.play.seeds import Seeds
from pokewar.play.sight import Sight, Update, sight_of, update_for
from pokewar.play.spec import Aid, Bot, MatchSpec, Origin, Person, Scripted
from pokewar.storage.saved import SavedGame
from pokewar.storage.slot import Slot
from pokewar.storage.store import Store

CALL_FROM_ROUND = 100  # the pause menu offers to call the game
CALL_ASKED_AT_ROUND = 200  # the table asks, once
COACH = Bot("Coach", "champion")


class Awaiting(Enum):
    """What a match needs next, and the method that gives it."""

    CHOICE = auto()  # `choose`, or in a game without hands `turn_cards`
    CPU = auto()  # `cpu_move`
    HAND_OVER = auto()  # `open_curtain`, once the other player looks away
    EVERYONE = auto()  # `show_clash`, once both look
    READING = auto()  # `read_on`, once both have seen the result
    NOTHING = auto()  # it is over


class Match:
    """Get one from `begin` or `resume`. Each move returns an `Update` for whoever is looking.

    The `Game` stays in here, and its seed too until the match is over.

    >>> from pokewar.engine import Rules
    >>> spec = MatchSpec(Rules("quick"), (Person("Ann"), Bot("Rival", "rival")))
    >>> match = Match.begin(spec, Seeds(deal=1, cpu=2))
    >>> while not match.result:
    ...     update = match.cpu_move() or match.choose(match.choice.choices[-1])
    >>> update.sight.hands[1] is None
    True
    """

    def __init__(self, spec: MatchSpec, autosave: Autosave, game: Game | None = None) -> None:
        saved = autosave.saved
        self.spec, self.rules = spec, spec.rules
        self.names = spec.seats[0].name, spec.seats[1].name
        self.people = tuple(seat for seat in (0, 1) if isinstance(spec.seats[seat], Person))
        self.left_seat = saved.first_player  # each player keeps their side through rematches
        self._autosave = autosave
        self._game = game or Game.from_record(saved.record)
        self._curtain = Curtain()
        self._last_chooser = saved.record.moves[-1].seat if saved.record.moves else self.left_seat
        self._cpus = CpuSeats()
        if self.rules.variant.has_hands:
            for seat, who in enumerate(spec.seats):
                self._cpus.fill(seat, who, saved.players[seat].cpu_seed)

    @classmethod
    def begin(cls, spec: MatchSpec, seeds: Seeds, store: Store | None = None) -> Match:
        kept = spec.origin is Origin.MENU and not any(isinstance(s, Scripted) for s in spec.seats)
        return cls(spec, Autosave(written_down(spec, seeds), store if kept else None))

    @classmethod
    def resume(
        cls,
        saved: SavedGame,
        store: Store | None,
        slot: Slot | None = None,
        game: Game | None = None,
    ) -> Match:
        """`game` is the record already replayed, if it has been. May raise `UnknownOpponent`."""
        return cls(spec_of(saved), Autosave(saved, store, slot), game)

    @classmethod
    def practise(cls, saved: SavedGame, moves: int) -> Match:
        """A past game again from after so many moves, with the same cards to come."""
        record = replace(saved.record, moves=saved.record.moves[:moves])
        first, second = (replace(p, coached=False, coach_decided=False) for p in saved.players)
        spec = replace(spec_of(saved), opening=record.moves, origin=Origin.PRACTICE)
        return cls(spec, Autosave(SavedGame((first, second), record, saved.first_player), None))

    def practise_again(self) -> Match:
        return Match.practise(self.finished_game(), len(self.spec.opening))

    def rematch(self, seeds: Seeds) -> Match:
        """The players change seats, so the other one picks a trainer first."""
        spec = replace(
            self.spec, rules=self.rules.swapped(), seats=self.spec.seats[::-1], opening=()
        )
        saved = replace(
            written_down(spec, seeds), first_player=1 - self.left_seat, series=self.series[::-1]
        )
        return Match(spec, Autosave(saved, self._autosave.store))

    # ---- Looking

    @property
    def hot_seat(self) -> bool:
        return len(self.people) > 1

    @property
    def awaiting(self) -> Awaiting:
        if self._curtain.frozen_sight:
            return Awaiting.EVERYONE
        if self._game.result:
            return Awaiting.NOTHING
        if self._curtain.being_read:
            return Awaiting.READING
        if self.actor is None:
            return Awaiting.CPU
        hidden = self._hands_are_secret and self._curtain.open_for is None
        return Awaiting.HAND_OVER if hidden else Awaiting.CHOICE

    @property
    def actor(self) -> int | None:
        """The person who must choose next. Who chose last goes first: it saves a hand-over."""
        waiting = [seat for seat in self._game.waiting if seat not in self._cpus]
        return self._last_chooser if self._last_chooser in waiting else next(iter(waiting), None)

    @property
    def choice(self) -> View | None:
        """The actor's own view, while they are choosing and may see it."""
        if self.actor is None or self.awaiting is not Awaiting.CHOICE:
            return None
        return self._game.view(self.actor)

    @property
    def sight(self) -> Sight:
        return self._curtain.frozen_sight or sight_of(self._game, self._open_seats)

    @property
    def result(self) -> Result | None:
        return None if self._curtain.frozen_sight else self._game.result

    @property
    def begun(self) -> bool:
        return len(self._game.record.moves) > len(self.spec.opening)

    @property
    def _open_seats(self) -> tuple[int, ...]:
        if self.spec.open_hands:
            return 0, 1
        if not self.hot_seat:
            return self.people
        return () if self._curtain.open_for is None else (self._curtain.open_for,)

    @property
    def _hands_are_secret(self) -> bool:
        return self.hot_seat and not self.spec.open_hands and any(self._game.view(0).hand_sizes)

    # ---- The curtain

    def open_curtain(self) -> Sight:
        if self.awaiting is Awaiting.HAND_OVER:
            self._curtain.open_for = self.actor
        return self.sight

    def close_curtain(self) -> None:
        self._curtain.close()

    def show_clash(self) -> Update:
        return self._curtain.release_clash()

    def read_on(self) -> None:
        self._curtain.being_read = False

    # ---- Moves

    def choose(self, card: Card) -> Update:
        if (view := self.choice) is None:
            raise ValueError("nobody is choosing now")
        return self._make(Move(view.seat, card))

    def cpu_move(self, slices: int | None = None) -> Update | None:
        """None if no CPU is to move, or it needs more than so many slices of thought.

        A CPU moves only after the people have, so that they can still call the game.
        """
        if self.awaiting is not Awaiting.CPU:
            return None
        seat = self._game.waiting[0]
        card = self._cpus.choose(seat, self._game, slices)
        return self._make(Move(seat, card)) if card else None

    def think_ahead(self, slices: int) -> None:
        """Let the CPUs think a little, in a frame that has the time."""
        for seat in self._game.waiting:
            if seat in self._cpus:
                self._cpus.plan(seat, self._game, slices)

    def warm_up(self) -> None:
        """Let the coach and the CPUs read a long game's history, which takes more than a frame."""
        for seat in (0, 1):
            outlook.catch_up(self._game.view(seat))

    def turn_cards(self) -> list[Update]:
        """In a game without hands, both turn their top card."""
        return [self._make(Move(seat)) for seat in self._game.waiting]

    def resign(self, seat: int) -> Update:
        return self._make(Move(seat, None, Action.RESIGN))

    def call(self) -> Update:
        return self._make(Move(0, None, Action.CALL))

    def call_if_settled(self) -> Update | None:
        """End the game once its lead cannot be caught.

        A lesson still has things to teach, and in the League every clash counts towards evolving.
        """
        if self.spec.origin in (Origin.LESSON, Origin.LEAGUE) or not self._may_stop:
            return None
        return None if outlook.lead_is_safe(self._game.view(0)) is None else self.call()

    def play_to_the_end(
        self,
        max_rounds: int | None = None,
        first_mover: int = 0,
        before_round: Callable[[Game], None] | None = None,
    ) -> Result:
        """At once and with no updates, where no person has anything to choose.

        `before_round` is for measuring tools, and sees everything.
        """
        game, rounds = self._game, 0
        while game.result is None:
            if game.between_rounds:
                if rounds == max_rounds:
                    game.call()
                    continue
                rounds += 1
                if before_round:
                    before_round(game)
            seat = first_mover if first_mover in game.waiting else 1 - first_mover
            game.step(seat, self._cpus.choose(seat, game) if seat in self._cpus else None)
        self._autosave.save(game, begun=True)
        return game.result

    def _make(self, move: Move) -> Update:
        watched_in_turns = self._hands_are_secret and len(self.coached) < len(self.people)
        before = sight_of(self._game, ()) if watched_in_turns else None
        events = self._game.apply(move)
        if move.seat not in self._cpus:
            self._last_chooser = move.seat
        if self.actor != self._curtain.open_for or any(isinstance(e, Clash) for e in events):
            self._curtain.close()
        self._autosave.save(self._game, begun=move.seat in self.people)
        update = update_for(self._game, move, events, self._open_seats)
        return self._curtain.hold_back_clash(update, before) if before else update

    # ---- Calling a long game

    @property
    def _may_stop(self) -> bool:
        return self._game.between_rounds and not self._curtain.frozen_sight

    @property
    def is_long(self) -> bool:
        return self.sight.view.round >= CALL_FROM_ROUND

    @property
    def can_call(self) -> bool:
        return self._may_stop and self.is_long

    def take_call_offer(self) -> bool:
        """True once in a very long game: when the table should ask."""
        if self._autosave.saved.call_offered or not self._may_stop:
            return False
        if self._game.view(0).round < CALL_ASKED_AT_ROUND:
            return False
        self._autosave.change(call_offered=True)
        self._autosave.save(self._game)
        return True

    # ---- The coach

    @property
    def coached(self) -> tuple[int, ...]:
        """The people's seats that the coach is playing now."""
        return tuple(seat for seat in self.people if seat in self._cpus)

    def hand_to_coach(self, seat: int) -> None:
        """A win that is not all but certain by now will be the coach's, not the player's."""
        if Aid.PLAY_IT_OUT not in self.spec.aids:
            raise ValueError("the coach may not play this match")
        player, view = self._autosave.saved.players[seat], self._game.view(seat)
        decides = player.coach_decided or win_chance(view) < outlook.DECIDED
        self._autosave.change_player(seat, coached=True, coach_decided=decides)
        self._cpus.fill(seat, COACH, player.cpu_seed)
        self._curtain.close()

    def take_back(self) -> None:
        for seat in self.coached:
            self._cpus.fill(seat, self.spec.seats[seat], 0)

    # ---- Afterwards

    @property
    def won_by_coach(self) -> bool:
        winner = self.result.winner if self.result else None
        return winner is not None and self._autosave.saved.players[winner].coach_decided

    @property
    def series(self) -> Pair[int]:
        """Games won in this run of rematches, by seat, this one included."""
        winner = self.result.winner if self.result and not self.won_by_coach else None
        first, second = self._autosave.saved.series
        return first + (winner == 0), second + (winner == 1)

    def finished_game(self) -> SavedGame:
        """For a replay or a review. It holds the seed, so it cannot be had any sooner."""
        if not self.result:
            raise ValueError("the match is not over")
        return replace(self._autosave.saved, record=self._game.record)

    def discard(self) -> None:
        """Throw the unfinished game away. It counts as nothing."""
        self._autosave.discard()
