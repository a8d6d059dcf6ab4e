"""A seat's chance of winning."""

from __future__ import annotations

from math import sqrt, tanh
from operator import mul

from pokewar.cpu.evaluation.exact import exact_chance
from pokewar.cpu.evaluation.position import Features, Valuation, weights_name
from pokewar.cpu.evaluation.weights import WEIGHTS
from pokewar.cpu.knowledge.holdings import OTHER, OWN, Holdings, holdings_of, with_field
from pokewar.cpu.knowledge.masks import indices
from pokewar.cpu.knowledge.matchups import matchups
from pokewar.engine import Phase, View

PRIZE_FEATURES = ("prize lead", "edge of the cards left", "settled lead")


def win_chance(view: View) -> float:
    """From 0 to 1, between equally good players. A draw counts a half.

    >>> from pokewar.engine import Game
    >>> win_chance(Game(seed=1).view(0))
    0.5
    """
    if view.result:
        return 0.5 if view.result.winner is None else float(view.result.winner == view.seat)
    if view.phase is Phase.TRAINER:
        return 0.5
    exact = exact_chance(view)
    return chance_from(log_odds(view)) if exact is None else exact


def log_odds(view: View) -> float:
    """The fitted model's estimate, which Champion steers by even where `exact_chance` knows."""
    return float(sum(map(mul, WEIGHTS[weights_name(view.rules)], features(view))))


def chance_from(odds: float) -> float:
    return (1 + tanh(odds / 2)) / 2


def features(view: View) -> Features:
    """What the fitted weights multiply."""
    holdings = holdings_of(view)
    if view.rules.variant.has_prizes:
        return _prize_features(view, holdings)
    return Valuation(view, with_field(holdings, view)).features()


def log_odds_per_prize(view: View, holdings: Holdings) -> float:
    return WEIGHTS[weights_name(view.rules)][0] / _spread(view, holdings)


def _spread(view: View, holdings: Holdings) -> float:
    """Luck moves the lead like a random walk: by the square root of the clashes to come."""
    return sqrt(min(holdings.size(OWN), holdings.size(OTHER)) + len(view.played[0]))


def _prize_features(view: View, holdings: Holdings) -> Features:
    table, spread = matchups(view, view.seat), _spread(view, holdings)
    (own, other), unseen, _ = holdings
    edge = 0.0  # wins less losses, if every card of this seat's met every card of the other's
    for card in indices(own | unseen):
        beats, loses = table.beats[card], table.loses[card]
        sure = (beats & other).bit_count() - (loses & other).bit_count()
        maybe = (beats & unseen).bit_count() - (loses & unseen).bit_count()
        owned = 1.0 if own >> card & 1 else holdings.share(OWN)
        edge += owned * (sure + holdings.share(OTHER) * maybe)
    sizes = holdings.size(OWN), holdings.size(OTHER)
    lead = view.prizes[view.seat] - view.prizes[1 - view.seat]
    # A lead greater than all the cards left to win cannot be caught.
    settled = abs(lead) > sum(sizes) + 2 * len(view.played[0])
    return lead / spread, edge / max(sizes) / spread, settled * (1.0 if lead > 0 else -1.0)
