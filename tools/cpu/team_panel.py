"""The simple Team Battle players that the CPUs are measured against. None uses the CPUs' code."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import Random

from pokewar.cards import Card
from pokewar.cpu import LEVELS, make_cpu
from pokewar.cpu.opponents.seeded import Seeded
from pokewar.cpu.random_picks import pick
from pokewar.engine import Phase, View, judge
from pokewar.play.simulation import Entrant


def _height(view: View) -> Callable[[Card], int]:
    trainer = view.trainers[view.seat]
    return lambda card: card.rank + bool(trainer and card.element is trainer.element)


def _may_meet(view: View) -> list[Card]:
    theirs = view.unseen[1 - view.seat]
    return [card for card in theirs if view.led in (None, card, card.element)]


def _chance(view: View, card: Card) -> float:
    """Of winning this clash, a tie counting a half, if every card it may meet is as likely."""
    pairs = [(other, card) if view.seat else (card, other) for other in _may_meet(view)]
    winners = [judge(view.rules, pair, view.trainers, view.context).winner for pair in pairs]
    return (winners.count(view.seat) + winners.count(None) / 2) / len(winners)


def at_random(view: View, rng: Random) -> Card:
    return pick(view.choices, rng)


def highest(view: View, rng: Random) -> Card:
    return (min if view.phase is Phase.STAKE else max)(view.hand, key=_height(view))


def sensible(view: View, rng: Random) -> Card:
    """The card whose chance now most exceeds the share of their cards that it outranks."""
    theirs = view.unseen[1 - view.seat]

    def gain(card: Card) -> float:
        return _chance(view, card) - sum(card.rank > other.rank for other in theirs) / len(theirs)

    return view.hand[0] if view.phase is Phase.STAKE else max(view.hand, key=gain)


def thrifty(view: View, rng: Random) -> Card:
    """Leads its lowest. Answers with its lowest card that will probably win, or else its lowest."""
    if view.led is None:
        return view.hand[0]
    return next((card for card in view.hand if _chance(view, card) > 0.5), view.hand[0])


def bluffer(view: View, rng: Random) -> Card:
    """Leads its highest or its lowest by the toss of a coin, and answers as `sensible` does."""
    if view.phase is Phase.PLAY and view.led is None:
        return pick((view.hand[0], view.hand[-1]), rng)
    return sensible(view, rng)


def child(view: View, rng: Random) -> Card:
    """Minds the types and nothing else: no talents, no counting, and no saving of good cards.

    It leads any card, and answers with its highest of the type that beats the one shown, or else
    with its highest.
    """
    if view.phase is Phase.STAKE:
        return view.hand[0]
    if view.led is None:
        return pick(view.hand, rng)
    shown = view.led.element if isinstance(view.led, Card) else view.led
    return max(view.hand, key=lambda card: (bool(card.element and card.element.beats(shown)), card))


def careful_child(view: View, rng: Random) -> Card:
    """A `child` who also looks at their cards of the type shown, and adds the type's 2."""
    if view.led is None:
        return child(view, rng)
    best = _may_meet(view)[-1]

    def edge(card: Card) -> int:
        assert card.element and best.element, "there are no jokers"
        return 2 * (card.element.beats(best.element) - best.element.beats(card.element))

    return next((card for card in view.hand if card.rank + edge(card) > best.rank), view.hand[0])


_STYLES = {
    "random": at_random,
    "highest": highest,
    "sensible": sensible,
    "thrifty": thrifty,
    "bluffer": bluffer,
    "child": child,
    "careful child": careful_child,
}
TEAM_ENTRANTS: dict[str, Entrant] = {
    **{name: partial(Seeded, style) for name, style in _STYLES.items()},
    **{level: partial(make_cpu, level) for level in LEVELS},
}
