"""What a Team Battle clash depends on, besides its two cards and the trainers. It is all public."""

from __future__ import annotations

from typing import NamedTuple

from pokewar.cards import Card
from pokewar.engine.rules import Pair, Rules
from pokewar.engine.talents import Past, Talent


class Effect(NamedTuple):
    """A talent that acts on the round after its own."""

    talent: Talent
    by: int  # the seat whose card had it
    on: int  # the seat whose cards get its points, or that must lead


class Context(NamedTuple):
    """`Context()` is that of a game's first clash, without perks."""

    leader: int = 1
    last_cards: Pair[Card | None] = (None, None)  # of the previous clash, which may be a tie
    last_winner: int | None = None  # of the last round
    at_war: bool = False
    effects: tuple[Effect, ...] = ()  # carried into this round
    open_leaders: tuple[int, ...] = ()  # the seats that a perk makes lead face up all game

    @property
    def lowest_wins(self) -> bool:
        return any(effect.talent.lowest_wins for effect in self.effects)

    @property
    def face_up(self) -> bool:
        """Whether the lead is shown whole, and not only its type."""
        forced = any(effect.talent.forces_lead for effect in self.effects)
        return forced or self.leader in self.open_leaders

    def effects_on(self, seat: int) -> tuple[Effect, ...]:
        return tuple(effect for effect in self.effects if effect.on == seat)

    def past(self, seat: int) -> Past:
        own, theirs = self.last_cards[seat], self.last_cards[1 - seat]
        won, lost = self.last_winner == seat, self.last_winner == 1 - seat
        return Past(own, theirs, won, lost, self.at_war, self.leader == seat)

    def after_tie(self, cards: Pair[Card]) -> Context:
        """Whoever answered now leads. A forced lead is over, and other effects hold."""
        effects = tuple(effect for effect in self.effects if not effect.talent.forces_lead)
        return Context(1 - self.leader, cards, self.last_winner, True, effects, self.open_leaders)


OPENING = Context()


def open_leaders(rules: Rules) -> tuple[int, ...]:
    if not rules.has_perks:
        return ()
    return tuple(seat for seat in (0, 1) if any(perk.sees_leads for perk in rules.perks(1 - seat)))


def opening(rules: Rules) -> Context:
    return Context(open_leaders=open_leaders(rules))
