"""What a screen is given of a match: only what those in front of it may know."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass

from pokewar.cards import Card
from pokewar.engine import Event, Game, Move, View
from pokewar.engine.rules import Cards, Pair


@dataclass(frozen=True)
class Sight:
    view: View  # the public facts alone: nobody's hand, stakes or chosen card
    hands: Pair[Cards | None]  # None for one that is hidden

    @property
    def shows_a_hand(self) -> bool:
        return self.hands != (None, None)


@dataclass(frozen=True)
class Update:
    """What one move did, and how things stand after it."""

    events: tuple[Event, ...]
    sight: Sight
    card: Card | None = None  # the one laid, if it came from a hand that is in sight


def sight_of(game: Game, open_seats: Container[int]) -> Sight:
    first, second = (game.view(seat).hand if seat in open_seats else None for seat in (0, 1))
    public = game.view(0)._replace(hand=(), choices=(), stakes=(), chosen=None)
    return Sight(public, (first, second))


def update_for(
    game: Game, move: Move, events: tuple[Event, ...], open_seats: Container[int]
) -> Update:
    """After the game has made this move."""
    card = move.card if move.seat in open_seats else None
    return Update(events, sight_of(game, open_seats), card)
