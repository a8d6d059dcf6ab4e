"""Turns a strategy into a player whose choice depends only on its seed and the view."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Protocol

from pokewar.cards import Card
from pokewar.cpu.arguments import check_owes_choice
from pokewar.engine import View

Strategy = Callable[[View, Random], Card]


class Cpu(Protocol):
    def choose(self, view: View) -> Card:
        """One of `view.choices`. The same seed and view always give the same card."""


@dataclass(frozen=True, slots=True)
class Seeded:
    """Seeds a new generator for each choice, so a resumed game goes on as it would have."""

    strategy: Strategy
    seed: int

    def choose(self, view: View) -> Card:
        check_owes_choice(view)
        if len(view.choices) == 1:
            return view.choices[0]
        moment = f"{self.seed} {view.seat} {len(view.history)} {len(view.stakes)}"
        return self.strategy(view, Random(moment + "".join(card.code for card in view.choices)))
