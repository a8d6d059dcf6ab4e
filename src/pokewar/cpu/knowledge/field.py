"""Counts for the next clash. They are the same before, during and after laying cards for it."""

from __future__ import annotations

from pokewar.engine import View


def cards_to_fight_with(view: View, seat: int) -> int:
    """What a seat has once its stakes are laid, counting the card that will fight."""
    return view.counts[seat] - view.stakes_owed[seat] + view.committed[seat]


def pot(view: View) -> int:
    """The cards that the next clash decides, besides the two that fight. 0 unless in a war."""
    return sum(map(len, view.played)) + sum(view.stake_counts) + sum(view.stakes_owed)


def prize_lead(view: View, seat: int) -> int:
    return view.prizes[seat] - view.prizes[1 - seat]
