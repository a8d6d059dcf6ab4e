"""How good a position is, as the log-odds of winning a full game from it.

The count of cards says little. What decides a game is the few highest cards, and how
many of the other side's cards can still beat, tie or joker each of them.
"""

from __future__ import annotations

from functools import cache, lru_cache
from math import log
from operator import mul, sub

from pokewar.cards import ALL_CARDS, KING, Element
from pokewar.cpu.evaluation.weights import WEIGHTS
from pokewar.cpu.knowledge.holdings import OTHER, OWN, Holdings
from pokewar.cpu.knowledge.masks import Mask, indices
from pokewar.cpu.knowledge.matchups import JOKER_MASK, Matchups, both_matchups
from pokewar.engine import Rules, View

TOP_RANKS = 3
SHARE_STEPS = 8  # prices round the chance of owning an unseen card to eighths, to hit the cache
# Four ways to score a top card's safety, from strict to lenient; the fit weighs them. Safety starts
# at 1, and is multiplied by one of these for each opposing card that (beats, ties, jokers) it.
SAFETIES = ((0.0, 0.0, 0.0), (0.0, 0.6, 0.7), (0.35, 0.65, 0.85), (0.7, 0.85, 1.0))
TOTALS = ("cards", "strength", "strength^2", "strength^4", "jokers")  # summed over all its cards
FEATURES = (
    "log cards",
    *TOTALS,
    *(f"{how} safe {number}" for number in range(len(SAFETIES)) for how in ("any", "all")),
)

Features = tuple[float, ...]
_SUITS = len(Element)  # the bits of a mask go rank by rank, this many to each
_ABOVE_TWOS = -1 << _SUITS  # an underdog 2 matters as a threat, not as a card to keep safe
_BEATS, _TIES, _JOKERS = range(3)  # places in each of SAFETIES


def weights_name(rules: Rules) -> str:
    """Which fitted weights a game uses."""
    if not rules.variant.has_hands:
        return "classic"
    if rules.variant.has_prizes:
        return "quick"
    return f"full {rules.joker}" + " underdog" * rules.underdog


class Valuation:
    """The value of some holdings, and what it would be if one card changed sides."""

    def __init__(self, view: View, holdings: Holdings) -> None:
        self._holdings = holdings
        self._tables = both_matchups(view)
        self._top_cards = _top_cards(holdings, self._tables)

    def features(self) -> Features:
        """This seat's lead in each of `FEATURES`."""
        holdings = self._holdings
        shares = holdings.share(OWN), holdings.share(OTHER)
        return (
            log((holdings.size(OWN) + 1) / (holdings.size(OTHER) + 1)),
            *map(sub, self._totals(OWN), self._totals(OTHER)),
            *self._safety_lead(*holdings.known, holdings.unseen, shares),
        )

    def prices(self, rules: Rules, cards: Mask) -> dict[int, tuple[float, float]]:
        """For each card: the value of this seat having it, and of the other, over it being gone."""
        weights = WEIGHTS[weights_name(rules)]
        totals, safety = weights[1 : 1 + len(TOTALS)], weights[1 + len(TOTALS) :]
        (own, other), unseen, _ = self._holdings
        one_more = [weights[0] / (self._holdings.size(side) + 1) for side in (OWN, OTHER)]
        own_rows, other_rows = map(_totals_by_card, self._tables)
        own_share = round(self._holdings.share(OWN) * SHARE_STEPS) / SHARE_STEPS
        shares = own_share, round(self._holdings.share(OTHER) * SHARE_STEPS) / SHARE_STEPS
        prices = {}
        for card in indices(cards):
            mine = one_more[OWN] + sum(map(mul, totals, own_rows[card]))
            theirs = one_more[OTHER] + sum(map(mul, totals, other_rows[card]))
            if (bit := 1 << card) & self._top_cards:
                ours, others, rest = own & ~bit, other & ~bit, unseen & ~bit
                gone, with_us, with_them = (
                    sum(map(mul, safety, self._safety_lead(*sides, rest, shares)))
                    for sides in ((ours, others), (ours | bit, others), (ours, others | bit))
                )
                mine += with_us - gone
                theirs += gone - with_them
            prices[card] = mine, -theirs
        return prices

    def _totals(self, side: int) -> list[float]:
        rows, holdings = _totals_by_card(self._tables[side]), self._holdings
        known, unseen = (
            map(
                sum, zip([0.0] * len(TOTALS), *(rows[card] for card in indices(cards)), strict=True)
            )
            for cards in (holdings.known[side], holdings.unseen)
        )
        share = holdings.share(side)
        return [sure + share * maybe for sure, maybe in zip(known, unseen, strict=True)]

    def _safety_lead(
        self, own: Mask, other: Mask, unseen: Mask, shares: tuple[float, float]
    ) -> Features:
        top = self._top_cards
        shares = shares if unseen & top else (0.0, 0.0)
        return _safety_lead(self._tables, own & top, other & top, unseen & top, shares)


def _top_cards(holdings: Holdings, tables: tuple[Matchups, Matchups]) -> Mask:
    """The highest ranks left, the jokers, and any lower card that beats the highest."""
    live = holdings.possible(OWN) | holdings.possible(OTHER)
    ranked = live & ~JOKER_MASK
    if not ranked:
        return live
    best = ranked.bit_length() - 1
    lowest = max(0, best // _SUITS + 1 - TOP_RANKS) * _SUITS
    return live & (-1 << lowest | tables[OWN].loses[best] | tables[OTHER].loses[best])


@cache
def _totals_by_card(table: Matchups) -> tuple[Features, ...]:
    """What each card adds to `TOTALS`."""
    heights = ((strength - 2) / (KING - 1) for strength in table.strength)
    return tuple(
        (1.0, 0.0, 0.0, 0.0, 1.0) if card.is_joker else (1.0, height, height**2, height**4, 0.0)
        for card, height in zip(ALL_CARDS, heights, strict=True)
    )


@lru_cache(maxsize=4096)
def _safety_lead(
    tables: tuple[Matchups, Matchups],
    own: Mask,
    other: Mask,
    unseen: Mask,
    shares: tuple[float, float],
) -> Features:
    mine = _safety(tables[OWN], own, other, unseen, shares[OWN], shares[OTHER])
    theirs = _safety(tables[OTHER], other, own, unseen, shares[OTHER], shares[OWN])
    return tuple(map(sub, mine, theirs))


def _safety(
    table: Matchups, own: Mask, other: Mask, unseen: Mask, share: float, other_share: float
) -> list[float]:
    """For each of `SAFETIES`: how far any one of a side's cards is safe, and their total."""
    none_safe, total = [1.0] * len(SAFETIES), [0.0] * len(SAFETIES)
    jokers = _survival(
        _JOKERS, (other & JOKER_MASK).bit_count(), (unseen & JOKER_MASK).bit_count(), other_share
    )
    for card in indices((own | unseen) & ~JOKER_MASK & _ABOVE_TWOS):
        owned = 1.0 if own >> card & 1 else share
        loses, ties = table.loses[card], table.ties[card]
        beaten = _survival(
            _BEATS, (other & loses).bit_count(), (unseen & loses).bit_count(), other_share
        )
        tied = _survival(
            _TIES, (other & ties).bit_count(), (unseen & ties).bit_count(), other_share
        )
        for way in range(len(SAFETIES)):
            safe = owned * beaten[way] * tied[way] * jokers[way]
            none_safe[way] *= 1 - safe
            total[way] += safe
    return [
        value for none, every in zip(none_safe, total, strict=True) for value in (1 - none, every)
    ]


@cache
def _survival(threat: int, certain: int, possible: int, share: float) -> Features:
    """What each of `SAFETIES` leaves of a card, on average, under so many threats of one kind."""
    return tuple(
        way[threat] ** certain * (1 - share + share * way[threat]) ** possible for way in SAFETIES
    )
