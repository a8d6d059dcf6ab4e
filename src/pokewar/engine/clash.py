"""Two cards that met: their points, and who won."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from pokewar.cards import Card
from pokewar.engine.rules import Pair
from pokewar.engine.talents import Talent


class Bonus(StrEnum):
    """A reason for more points, or fewer."""

    TRAINER = "trainer"
    TYPE = "type"
    TALENT = "talent"  # the card's own
    CARRIED = "carried"  # from a talent of the last round
    PERK = "perk"  # from the arena rule or a badge
    HELPING_HAND = "helping_hand"


class Verdict(StrEnum):
    POINTS = "points"
    UNDERDOG = "underdog"
    TIE = "tie"
    WIPE = "wipe"
    STEAL = "steal"
    LOWEST = "lowest"  # the lower total won, under Short Circuit
    TIE_BROKEN = "tie_broken"  # the totals were equal, and a talent won it


class Term(NamedTuple):
    """One bonus in a card's sum."""

    bonus: Bonus
    amount: int
    talent: Talent | None = None


@dataclass(frozen=True, slots=True)
class Score:
    rank: int
    bonuses: tuple[Bonus, ...]
    total: int
    terms: tuple[Term, ...] = field(default=(), compare=False, repr=False)  # one for each bonus
    blocked: tuple[Term, ...] = field(default=(), compare=False, repr=False)  # such as by Armour

    @staticmethod
    def of(rank: int, terms: tuple[Term, ...], blocked: tuple[Term, ...] = ()) -> Score:
        total = rank + sum(term.amount for term in terms)
        return Score(rank, tuple(term.bonus for term in terms), total, terms, blocked)

    @property
    def amounts(self) -> tuple[int, ...]:
        return tuple(term.amount for term in self.terms)


@dataclass(frozen=True, slots=True)
class Clash:
    """Two cards were shown. `winner` is None after a tie or a wipe; a joker scores nothing."""

    cards: Pair[Card]
    scores: Pair[Score]
    verdict: Verdict
    winner: int | None
    # Each card's talents and perks that gave it points, removed a plus or made or broke the tie.
    acted: Pair[tuple[Talent, ...]] = field(default=((), ()), repr=False)
