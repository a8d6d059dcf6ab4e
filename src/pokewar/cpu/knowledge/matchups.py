"""The engine's verdict on every pair of cards, looked up instead of judged again."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from itertools import permutations

from pokewar.cards import ALL_CARDS, JOKERS, Card
from pokewar.cpu.knowledge.masks import Mask
from pokewar.engine import Rules, Verdict, View, judge, score

JOKER_MASK = (1 << JOKERS[0].index) | (1 << JOKERS[1].index)
JOKER_STRENGTH = 8.5  # a joker has no rank, so it is sorted as a middling card

WIN, LOSS, WIPE, TIE = range(4)  # the first three are also the places in a `Gains`


@dataclass(frozen=True, slots=True, eq=False)
class Matchups:
    """How one side's cards fare. Everything is looked up by `Card.index`."""

    outcome: tuple[tuple[int, ...], ...]  # [its card][the other side's card]
    beats: tuple[Mask, ...]  # the other side's cards that each of its cards beats
    ties: tuple[Mask, ...]
    loses: tuple[Mask, ...]
    strength: tuple[float, ...]
    ascending: tuple[int, ...]  # every card, weakest first


def strength(card: Card, trainer: Card | None, rules: Rules) -> float:
    """Rank plus trainer bonus: the obvious way to order a hand."""
    return JOKER_STRENGTH if card.is_joker else score(card, trainer, None, rules).total


def by_strength(view: View) -> list[Card]:
    """The hand, weakest first."""
    return sorted(view.hand, key=lambda card: strength(card, view.trainers[view.seat], view.rules))


def matchups(view: View, seat: int) -> Matchups:
    return _both_sides(view.rules, view.trainers)[seat]


def both_matchups(view: View) -> tuple[Matchups, Matchups]:
    """This seat's, then the other's."""
    tables = _both_sides(view.rules, view.trainers)
    return tables[view.seat], tables[1 - view.seat]


@cache
def _both_sides(
    rules: Rules, trainers: tuple[Card | None, Card | None]
) -> tuple[Matchups, Matchups]:
    size = len(ALL_CARDS)
    first, second = ([[WIPE] * size for _ in range(size)] for _ in trainers)
    for cards in permutations(rules.deck, 2):
        clash = judge(rules, cards, trainers)
        one, two = cards[0].index, cards[1].index
        if clash.winner is not None:
            first[one][two], second[two][one] = (LOSS, WIN) if clash.winner else (WIN, LOSS)
        elif clash.verdict is Verdict.TIE:
            first[one][two] = second[two][one] = TIE
    return _table(first, trainers[0], rules), _table(second, trainers[1], rules)


def _table(rows: list[list[int]], trainer: Card | None, rules: Rules) -> Matchups:
    masks = [[0] * len(rows) for _ in (WIN, LOSS, WIPE, TIE)]
    for card, row in enumerate(rows):
        for other, outcome in enumerate(row):
            masks[outcome][card] |= 1 << other
    strengths = tuple(strength(card, trainer, rules) for card in ALL_CARDS)
    return Matchups(
        tuple(map(tuple, rows)),
        tuple(masks[WIN]),
        tuple(masks[TIE]),
        tuple(masks[LOSS]),
        strengths,
        tuple(sorted(range(len(rows)), key=strengths.__getitem__)),
    )
