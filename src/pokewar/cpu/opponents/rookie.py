"""Rookie: a beginner who likes big numbers, overlooks bonuses and gives stakes no thought."""

from __future__ import annotations

from random import Random

from pokewar.cards import Card
from pokewar.cpu.random_picks import pick
from pokewar.engine import Phase, View

EAGERNESS = 0.25  # how often it reaches for its biggest number instead of any card


def choose(view: View, rng: Random) -> Card:
    if view.phase is Phase.PLAY and not view.played[view.seat] and rng.random() < EAGERNESS:
        return max(view.hand, key=lambda card: card.rank)
    return pick(view.choices, rng)
