"""The player's creatures, and how they grow."""

from __future__ import annotations

from typing import NamedTuple

from pokewar.cards import Card
from pokewar.engine import TALENTS
from pokewar.engine.rules import Cards
from pokewar.league.content import Content

FAMILY: dict[Card, Cards] = {card: talent.cards for talent in TALENTS for card in talent.cards}


class Creature(NamedTuple):
    card: Card
    wins: int  # clashes won towards its next card
    needed: int  # to reach that card; 0 once it is fully grown

    @property
    def family(self) -> Cards:
        """Its three cards, youngest first."""
        return FAMILY[self.card]

    @property
    def next_card(self) -> Card | None:
        return self.family[self.family.index(self.card) + 1] if self.needed else None


class Evolution(NamedTuple):
    before: Card
    after: Card


Team = tuple[Creature, ...]  # in the order they joined


def newcomer(content: Content, card: Card) -> Creature:
    return Creature(card, 0, (*content.wins_to_evolve, 0)[FAMILY[card].index(card)])


def grown(content: Content, creature: Creature, wins: int) -> Creature:
    """After so many more wins. Those left over from evolving count towards the next card."""
    wins += creature.wins
    while creature.next_card and wins >= creature.needed:
        wins -= creature.needed
        creature = newcomer(content, creature.next_card)
    return creature._replace(wins=wins if creature.needed else 0)


def evolutions(before: Team, after: Team) -> tuple[Evolution, ...]:
    """One for each step that a creature took along its family."""
    return tuple(
        Evolution(old.family[step], old.family[step + 1])
        for old, new in zip(before, after, strict=False)
        if old.family == new.family
        for step in range(old.family.index(old.card), old.family.index(new.card))
    )
