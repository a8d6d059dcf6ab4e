"""Picking a trainer."""

from __future__ import annotations

from pokewar.cards import Card, Element
from pokewar.engine import View


def best_trainers(view: View) -> list[Card]:
    """The free trainers that are as good as any.

    The King of a trainer's type is that player's top card, so what counts is whose type beats
    whose. Picking first, only a type that nothing beats cannot be answered.
    """
    other = view.trainers[1 - view.seat]
    if other is None:
        safe = [ace for ace in view.choices if not any(e.beats(ace.element) for e in Element)]
    else:
        safe = [ace for ace in view.choices if has_edge(ace, other)]
    return safe or list(view.choices)


def has_edge(card: Card, other: Card) -> bool:
    return card.element is not None and card.element.beats(other.element)
