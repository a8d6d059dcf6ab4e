"""Turns a strategy into a player whose choice depends only on its seed and the view."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Protocol

from pokewar.cards import Card
from pokewar.cpu.arguments import check_owes_choice
from pokewar.cpu.thinking import Thinking, finish
from pokewar.engine import View

Strategy = Callable[[View, Random], Card]
SlowStrategy = Callable[[View, Random], Thinking[Card]]


class Cpu(Protocol):
    def choose(self, view: View) -> Card:
        """One of `view.choices`. The same seed and view always give the same card."""


@dataclass(frozen=True, slots=True)
class Seeded:
    """Seeds a new generator for each choice, so a resumed game goes on as it would have."""

    strategy: Strategy
    seed: int
    with_leads: SlowStrategy | None = None  # in place of `strategy`, where one side leads

    def choose(self, view: View) -> Card:
        return finish(self.think(view))

    def think(self, view: View) -> Thinking[Card]:
        """`choose`, in slices."""
        check_owes_choice(view)
        if len(view.choices) == 1:
            return view.choices[0]
        moment = f"{self.seed} {view.seat} {len(view.history)} {len(view.stakes)}"
        rng = Random(moment + "".join(card.code for card in view.choices))
        if self.with_leads and view.rules.variant.has_leads:
            return (yield from self.with_leads(view, rng))
        return self.strategy(view, rng)


def think(cpu: Cpu, view: View) -> Thinking[Card]:
    """Any player's choice in slices. One that has only `choose` takes a single slice."""
    return (yield from cpu.think(view)) if isinstance(cpu, Seeded) else cpu.choose(view)
