"""Keeps a match's place in the store up to date."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pokewar.engine import Game, Record
from pokewar.play.seeds import Seeds
from pokewar.play.spec import Bot, MatchSpec, Person, Scripted, Seat
from pokewar.storage.saved import Player, SavedGame
from pokewar.storage.slot import Slot
from pokewar.storage.store import Store


class Autosave:
    """With no `store`, nothing is written. `slot` is where a resumed game came from.

    `on_move` is told of every move at once. It is for a match that is part of something larger.
    """

    def __init__(
        self,
        saved: SavedGame,
        store: Store | None,
        slot: Slot | None = None,
        on_move: Callable[[Record], None] | None = None,
    ) -> None:
        self._on_move = on_move
        self.saved = saved  # its record is only as recent as the last `save`
        self.store = store
        self._slot = slot

    def change(self, **changes: Any) -> None:
        self.saved = replace(self.saved, **changes)

    def change_player(self, seat: int, **changes: Any) -> None:
        players = list(self.saved.players)
        players[seat] = replace(players[seat], **changes)
        self.change(players=tuple(players))

    def save(self, game: Game, begun: bool = False) -> None:
        """Until a person has moved, the game has not `begun`, and gets no place under Continue."""
        if self._on_move:
            self._on_move(game.record)
        if self.store is None or not (self._slot or begun):
            return
        self.change(record=game.record)
        self._slot = self._slot or self.store.start(self.saved)
        self._slot.save(self.saved, game.result)

    def discard(self) -> None:
        if self._slot:
            self._slot.discard()


def written_down(spec: MatchSpec, seeds: Seeds) -> SavedGame:
    first, second = (_player(seat, seeds.cpu) for seat in spec.seats)
    record = Record(spec.rules, seeds.deal, spec.deal, spec.opening, spec.position)
    return SavedGame((first, second), record)


def spec_of(saved: SavedGame) -> MatchSpec:
    first, second = (
        Bot(player.name, player.cpu) if player.cpu else Person(player.name)
        for player in saved.players
    )
    record = saved.record
    return MatchSpec(record.rules, (first, second), record.deal, position=record.position)


def _player(seat: Seat, cpu_seed: int) -> Player:
    match seat:
        case Person(name):
            return Player(name, cpu_seed=cpu_seed)  # for the coach, should it take over
        case Bot(name, level):
            return Player(name, level, cpu_seed)
        case Scripted(name):
            return Player(name, "script")
