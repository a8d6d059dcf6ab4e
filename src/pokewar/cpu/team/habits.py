"""The habit of each of the League's cast. `text/cast.py` puts each into words.

A habit narrows a hand to the cards that its owner will fight with. It reads printed ranks and
types and what both players can see, so it is true under any arena rule. Stakes are not covered.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from pokewar.cards import Card, Element
from pokewar.engine import Rules, View
from pokewar.engine.rules import Cards

OPENING_ROUNDS = 3


class Circumstances(NamedTuple):
    """The public facts that a habit may turn on, from its owner's side."""

    rules: Rules
    leading: bool
    round: int
    prize_lead: int
    shown: Element | None  # the type of the card to be answered
    own_last: Card | None  # in the previous clash
    their_last: Card | None


# Gives nothing when the habit has no say, and any card may be played.
Habit = Callable[[Cards, Circumstances], Cards]


def cue_for(seat: int, view: View) -> Circumstances:
    """The seat's cue in the coming clash. Either player's view gives the same one."""
    assert view.context, "only a Team Battle has habits"
    leading, last = view.leader == seat, view.context.last_cards
    shown = view.led.element if isinstance(view.led, Card) else view.led
    lead, to_answer = view.prizes[seat] - view.prizes[1 - seat], None if leading else shown
    return Circumstances(
        view.rules, leading, view.round, lead, to_answer, last[seat], last[1 - seat]
    )


def _least(cards: Cards, measure: Callable[[Card], int]) -> Cards:
    least = min(map(measure, cards), default=0)
    return tuple(card for card in cards if measure(card) == least)


def _lowest(cards: Cards) -> Cards:
    return _least(cards, lambda card: card.rank)


def _highest(cards: Cards) -> Cards:
    return _least(cards, lambda card: -card.rank)


def _of_type(cards: Cards, element: Element | None) -> Cards:
    return tuple(card for card in cards if card.element is element)


def starts_high_then_runs_low(hand: Cards, cue: Circumstances) -> Cards:
    return _highest(hand) if cue.round <= OPENING_ROUNDS else _lowest(hand)


def answers_highest(hand: Cards, cue: Circumstances) -> Cards:
    return () if cue.leading else _highest(hand)


def leads_lowest(hand: Cards, cue: Circumstances) -> Cards:
    return _lowest(hand) if cue.leading else ()


def starts_low(hand: Cards, cue: Circumstances) -> Cards:
    return _lowest(hand) if cue.round <= OPENING_ROUNDS else ()


def high_in_odd_rounds_low_in_even(hand: Cards, cue: Circumstances) -> Cards:
    return _highest(hand) if cue.round % 2 else _lowest(hand)


def answers_with_the_same_type(hand: Cards, cue: Circumstances) -> Cards:
    return _lowest(_of_type(hand, cue.shown))


def low_until_behind(hand: Cards, cue: Circumstances) -> Cards:
    return _lowest(hand) if cue.prize_lead >= 0 else _highest(hand)


def climbs(hand: Cards, cue: Circumstances) -> Cards:
    last = cue.own_last.rank if cue.own_last else 0
    return _lowest(tuple(card for card in hand if card.rank > last) or hand)


def strikes_every_third_round(hand: Cards, cue: Circumstances) -> Cards:
    return _lowest(hand) if cue.round % 3 else _highest(hand)


def answers_with_the_winning_type(hand: Cards, cue: Circumstances) -> Cards:
    winning = tuple(card for card in hand if cue.rules.type_beats(card.element, cue.shown))
    return () if cue.leading else _highest(winning) or _lowest(hand)


def repeats_a_type(hand: Cards, cue: Circumstances) -> Cards:
    return _highest(_of_type(hand, cue.own_last.element)) if cue.own_last else ()


def mirrors_the_last_rank(hand: Cards, cue: Circumstances) -> Cards:
    last = cue.their_last
    return _least(hand, lambda card: abs(card.rank - last.rank)) if last else ()


def copies_the_last_type(hand: Cards, cue: Circumstances) -> Cards:
    return _highest(_of_type(hand, cue.their_last.element)) if cue.their_last else ()


def leads_highest_answers_lowest(hand: Cards, cue: Circumstances) -> Cards:
    return _highest(hand) if cue.leading else _lowest(hand)


def always_lowest(hand: Cards, cue: Circumstances) -> Cards:
    return _lowest(hand)


def lowest_in_even_rounds(hand: Cards, cue: Circumstances) -> Cards:
    return () if cue.round % 2 else _lowest(hand)
