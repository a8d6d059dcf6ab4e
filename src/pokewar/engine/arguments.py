"""Says what is wrong with an argument that a bot passed.

Bots make millions of calls, so the engine asks here only once a call has already gone wrong.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pokewar.cards import ALL_CARDS, Card
from pokewar.engine.rules import TEAM_SIZE, Cards, Pair, Rules


class IllegalMove(ValueError):
    """The move is not allowed now. The game is unchanged."""


def no_such_seat(seat: object) -> str:
    return f"there is no seat {seat!r:.40}: the seats are 0 and 1"


def not_a_card(value: object) -> str | None:
    """Why this is not one of the 54 cards, or None if it is one.

    >>> not_a_card("4H")
    "'4H' is text, not a Card: use Card.parse('4H')"
    """
    if isinstance(value, Card):
        return None if value in ALL_CARDS else f"{value} is home-made: use {value!r}"
    if type(value) is str:
        try:
            return f"{value!r} is text, not a Card: use {Card.parse(value)!r}"
        except ValueError:
            pass
    return f"{value!r:.40} is not a Card: take one from view.choices, or use Card.parse"


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        problem = f"the rules must be a Rules, such as Rules('quick'), not {rules!r:.40}"
        raise ValueError(problem) from None


def check_seed(seed: object) -> None:
    if not isinstance(seed, int):
        raise ValueError(f"the seed must be a whole number, not {seed!r:.40}")


def check_cards(*values: object, or_none: bool = False) -> None:
    for value in values:
        if not (or_none and value is None) and (problem := not_a_card(value)):
            raise ValueError(problem) from None


def check_pair(name: str, value: object) -> None:
    if isinstance(value, str) or not isinstance(value, Sequence) or len(value) != 2:
        raise ValueError(f"{name} must be a pair, one for each seat, not {value!r:.40}") from None


def checked_deal(deal: tuple[Iterable[Card], Iterable[Card]], rules: Rules) -> Pair[Cards]:
    piles = [_pile(pile) for pile in deal] if isinstance(deal, Iterable) else []
    if len(piles) != 2 or not all(piles):
        raise ValueError("a deal is two piles, each with at least one card")
    cards = piles[0] + piles[1]
    check_cards(*cards)
    for card in cards:
        if card not in rules.deck:
            raise ValueError(f"{card!r} is not in the deck of a {rules.mode} game")
        if not rules.variant.has_teams and cards.count(card) > 1:
            raise ValueError(f"{card} is dealt twice")
    if rules.variant.has_teams:
        for team in piles:
            _check_team(team)
    return piles[0], piles[1]


def _check_team(team: Cards) -> None:
    if len(team) > TEAM_SIZE:
        raise ValueError(f"a team has at most {TEAM_SIZE} creatures, not {len(team)}")
    for card in team:
        if team.count(card) > 1:
            raise ValueError(f"{card} is dealt twice to one team")


def _pile(pile: object) -> Cards:
    if isinstance(pile, str) or not isinstance(pile, Iterable):
        raise ValueError(f"a pile is a list of cards from Card.parse, not {pile!r:.40}")
    return tuple(pile)
