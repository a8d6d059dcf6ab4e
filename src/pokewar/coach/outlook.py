"""What the table asks of the coach besides hints and tracking."""

from __future__ import annotations

from pokewar.cpu.evaluation.chance import win_chance
from pokewar.cpu.knowledge.habits import reading_of
from pokewar.engine import Phase, View

DECIDED = 0.95


def all_but_decided(view: View) -> bool:
    """Whether a game still going has little left to decide, for this seat or against it.

    Never in Classic War, which has no choices for the coach to take over.
    """
    if view.result or view.rules.classic:
        return False
    chance = win_chance(view)
    return max(chance, 1 - chance) >= DECIDED


def catch_up(view: View) -> None:
    """Do now the reading that this seat's first hint or CPU choice would otherwise have to do.

    It changes no answer. Call it at the deal or on loading a game, when a pause does not show.
    """
    if view.phase is not Phase.TRAINER and not view.rules.classic:
        win_chance(view)
        reading_of(view)
