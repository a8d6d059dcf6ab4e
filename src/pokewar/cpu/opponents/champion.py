"""Champion: tracks the cards, reads habits and plays a mix. See docs/champion.md."""

from __future__ import annotations

from random import Random

from pokewar.cards import Card
from pokewar.cpu.evaluation.appraisal import appraise
from pokewar.cpu.opponents.trainers import best_trainers
from pokewar.cpu.random_picks import pick, pick_weighted
from pokewar.engine import Phase, View


def choose(view: View, rng: Random) -> Card:
    if view.phase is Phase.TRAINER:
        return pick(best_trainers(view), rng)
    return pick_weighted(view.hand, appraise(view).mix, rng)
