"""A game being played: whose turn it is, who may look, and saving it as it goes."""

from __future__ import annotations

from dataclasses import dataclass, replace

from pokewar.cards import Card
from pokewar.cpu import LEVELS, Cpu, make_cpu
from pokewar.engine import Action, Clash, Event, Game, Move, Phase, Record, View
from pokewar.engine.rules import Pair
from pokewar.storage.saved import SavedGame
from pokewar.storage.slot import Slot
from pokewar.storage.store import Store

CALL_FROM_ROUND = 100  # the pause menu offers to call the game
CALL_ASKED_AT_ROUND = 200  # the table asks, once
COACH_LEVEL = "champion"


@dataclass(frozen=True)
class Update:
    """One move, what came of it, and what each seat saw afterwards."""

    move: Move
    events: tuple[Event, ...]
    views: Pair[View]


def views_of(game: Game) -> Pair[View]:
    return game.view(0), game.view(1)


def advance(game: Game, move: Move) -> Update:
    return Update(move, game.apply(move), views_of(game))


class Session:
    """With no `store`, nothing is saved. `slot` is where a resumed game came from."""

    def __init__(
        self,
        saved: SavedGame,
        store: Store | None,
        slot: Slot | None = None,
        game: Game | None = None,
    ) -> None:
        self.game = game or Game.from_record(saved.record)
        self.people = tuple(seat for seat in (0, 1) if not saved.players[seat].cpu)
        self.cpus: dict[int, Cpu] = {}  # by seat: opponents, and the coach while it plays
        self._saved, self._store, self._slot = saved, store, slot
        moves = saved.record.moves
        self._last_mover = moves[-1].seat if moves else saved.first_player
        self._plans: dict[int, Card] = {}  # by seat: next choices, made early
        self._uncovered: int | None = None
        for seat, player in enumerate(saved.players):
            if player.cpu and not self.game.rules.classic:
                level = player.cpu if player.cpu in LEVELS else COACH_LEVEL  # one we do not know
                self.cpus[seat] = make_cpu(level, player.cpu_seed)

    @property
    def saved(self) -> SavedGame:
        return replace(self._saved, record=self.game.record)

    @property
    def names(self) -> Pair[str]:
        return self._saved.players[0].name, self._saved.players[1].name

    @property
    def hot_seat(self) -> bool:
        return len(self.people) > 1

    def seat_cpu(self, seat: int, cpu: Cpu) -> None:
        """From now on this CPU chooses for the seat."""
        self.cpus[seat] = cpu
        self._plans.pop(seat, None)

    # ---- Whose turn

    @property
    def actor(self) -> int | None:
        """The person who must choose now. Who chose last goes first: it saves a hand-over."""
        waiting = [seat for seat in self.game.waiting if seat not in self.cpus]
        return self._last_mover if self._last_mover in waiting else next(iter(waiting), None)

    @property
    def looking(self) -> int | None:
        """The seat whose hand may be shown."""
        return self._uncovered if self.hot_seat else self.people[0]

    def uncover(self) -> None:
        """The person who must choose says that the other is not looking."""
        self._uncovered = self.actor

    def cover(self) -> None:
        self._uncovered = None

    # ---- Moves

    def choose(self, card: Card) -> Update:
        seat = self.actor
        if seat is None:
            raise ValueError("nobody owes a choice")
        return self._make(Move(seat, card))

    def cpu_move(self) -> Update | None:
        """A CPU moves only after the people have, so that they can still call the game."""
        if self.actor is not None or not self.game.waiting:
            return None
        seat = self.game.waiting[0]
        self._plan(seat)
        return self._make(Move(seat, self._plans.pop(seat)))

    def think_ahead(self) -> None:
        """Let the CPUs decide now, while nothing moves and no frame can be late.

        It changes no choice: a CPU's does not depend on whether the other seat has moved.
        """
        for seat in self.game.waiting:
            if seat in self.cpus:
                self._plan(seat)

    def _plan(self, seat: int) -> None:
        if seat not in self._plans:
            self._plans[seat] = self.cpus[seat].choose(self.game.view(seat))

    def turn_cards(self) -> list[Update]:
        """Classic War: both turn their top card."""
        return [self._make(Move(seat)) for seat in self.game.waiting]

    def play_to_the_end(self) -> None:
        """Classic War."""
        while self.game.waiting:
            self.game.step(self.game.waiting[0])
        self._save(begun=True)

    def resign(self, seat: int) -> Update:
        return self._make(Move(seat, None, Action.RESIGN))

    def call(self) -> Update:
        return self._make(Move(0, None, Action.CALL))

    def _make(self, move: Move) -> Update:
        update = advance(self.game, move)
        if move.seat not in self.cpus:
            self._last_mover = move.seat
        if self.actor != self._uncovered or any(isinstance(e, Clash) for e in update.events):
            self.cover()
        self._save(begun=move.seat in self.people)
        return update

    # ---- Calling the game

    @property
    def round(self) -> int:
        return self.game.view(0).round

    @property
    def can_call(self) -> bool:
        return self.game.between_rounds and self.round >= CALL_FROM_ROUND

    def take_call_offer(self) -> bool:
        """True once in a long game: when the table should ask."""
        due = self.can_call and self.round >= CALL_ASKED_AT_ROUND and not self._saved.call_offered
        if due:
            self._saved = replace(self._saved, call_offered=True)
            self._save()
        return due

    # ---- The coach

    @property
    def coached(self) -> list[int]:
        """The people's seats that the coach is playing now."""
        return [seat for seat in self.people if seat in self.cpus]

    def hand_to_coach(self, seat: int) -> None:
        players = list(self._saved.players)
        players[seat] = replace(players[seat], coached=True)
        self._saved = replace(self._saved, players=(players[0], players[1]))
        self.seat_cpu(seat, make_cpu(COACH_LEVEL, players[seat].cpu_seed))
        self.cover()

    def take_back(self) -> None:
        for seat in self.coached:
            del self.cpus[seat]

    # ---- Saving, and what comes next

    def _save(self, begun: bool = False) -> None:
        """A game that no person has moved in is not worth a place under Continue."""
        if self._slot is None and self._store and begun:
            self._slot = self._store.start(self.saved)
        if self._slot:
            self._slot.save(self.saved, self.game.result)

    def discard(self) -> None:
        if self._slot:
            self._slot.discard()

    @property
    def picking_trainers(self) -> bool:
        return self.game.view(0).phase is Phase.TRAINER

    @property
    def series(self) -> Pair[int]:
        """Games won in this run of rematches, by seat, this one included."""
        winner = self.game.result.winner if self.game.result else None
        return self._saved.series[0] + (winner == 0), self._saved.series[1] + (winner == 1)

    def rematch(self, seed: int, cpu_seed: int) -> SavedGame:
        """The players change seats, so the other one picks a trainer first."""
        second, first = (replace(p, coached=False, cpu_seed=cpu_seed) for p in self._saved.players)
        return SavedGame(
            (first, second),
            Record(self.game.rules, seed),
            first_player=1 - self._saved.first_player,
            series=(self.series[1], self.series[0]),
        )
