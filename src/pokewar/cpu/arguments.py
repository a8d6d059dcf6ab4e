"""Checks on what a bot's author passes in, with messages that say what to pass instead."""

from __future__ import annotations

from pokewar.engine import View


def check_view(view: object) -> None:
    if not isinstance(view, View):
        raise ValueError(f"the view must be a View, such as game.view(0), not {view!r:.40}")


def check_owes_choice(view: View) -> None:
    check_view(view)
    if not view.choices:
        has_hands = view.rules.variant.has_hands
        why = "it owes no choice now" if has_hands else "Classic War has no choices"
        raise ValueError(f"seat {view.seat} has nothing to choose: {why}")
