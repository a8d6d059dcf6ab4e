"""What each card is worth to this seat, whichever way a clash takes it.

Values are in log-odds of winning for a full game, and in prizes for a Quick Battle.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from pokewar.cpu.evaluation.chance import chance_from, log_odds, log_odds_per_prize
from pokewar.cpu.evaluation.position import Valuation
from pokewar.cpu.knowledge.holdings import OTHER, OWN, Holdings, with_field
from pokewar.cpu.knowledge.masks import indices, mask_of
from pokewar.cpu.knowledge.matchups import JOKER_MASK, LOSS, TIE, WIN, WIPE, both_matchups
from pokewar.engine import HAND_SIZE, View

# A card used now cannot be used later. When won cards return to the pile, only this share of its
# usual result is given up; and half as much with a pile of SHORT_PILE cards, as it is soon back.
PATIENCE = 0.7
SHORT_PILE = 2.0
EXTRA_PER_CARD = 0.02  # extra worth of any card, so that a won game gets finished
CAUTION = 0.7  # 0 plays for the best average; 1 shuns risk when ahead and courts it when behind
CAUTION_LIMIT = 2.0  # log-odds past which a lead makes it no more cautious


class Gains(NamedTuple):
    """This seat's gain if it takes some cards, if the other side does, and if they are wiped."""

    won: float = 0.0
    lost: float = 0.0
    wiped: float = 0.0


def add_up(all_gains: Iterable[Gains]) -> Gains:
    won = lost = wiped = 0.0
    for gains in all_gains:
        won, lost, wiped = won + gains[WIN], lost + gains[LOSS], wiped + gains[WIPE]
    return Gains(won, lost, wiped)


def scale(gains: Gains, factor: float) -> Gains:
    return Gains(gains.won * factor, gains.lost * factor, gains.wiped * factor)


class CardValues:
    """Cards are given by `Card.index`, and sides as `OWN` or `OTHER`."""

    def __init__(self, view: View, holdings: Holdings) -> None:
        self._for_prizes = for_prizes = view.rules.variant.has_prizes
        self._tables = both_matchups(view)
        everything = with_field(holdings, view)
        self._on_field = (
            _prize_gains(everything) if for_prizes else _ownership_gains(view, everything)
        )
        self._face_up = [
            {c: _spent(gains) if JOKER_MASK >> c & 1 else gains for c, gains in all_gains.items()}
            for all_gains in self._on_field
        ]
        self._shares = [  # for each side, the chance that it has each card
            dict.fromkeys(indices(holdings.possible(side)), holdings.share(side))
            | dict.fromkeys(indices(holdings.known[side]), 1.0)
            for side in (OWN, OTHER)
        ]
        for card in indices(mask_of(view.stakes)):
            del self._shares[OWN][card]
        piles = [max(0, holdings.size(side) - HAND_SIZE) for side in (OWN, OTHER)]
        self._patience = [1.0 if for_prizes else PATIENCE * n / (n + SHORT_PILE) for n in piles]
        self._later: dict[tuple[int, int], float] = {}

        self.log_odds_per_unit = log_odds_per_prize(view, holdings) if for_prizes else 1.0
        # The win chance now, and how steeply a gain moves it, are for `risk_adjusted`.
        self._lead = max(-CAUTION_LIMIT, min(CAUTION_LIMIT, log_odds(view)))
        self._chance = chance_from(self._lead)
        self._slope = self._chance * (1 - self._chance) * self.log_odds_per_unit

    def on_field(self, card: int, side: int) -> Gains:
        """For a card that is there already. The next two are for laying one now."""
        return self._on_field[side][card]

    def staked(self, card: int, side: int) -> Gains:
        return self._leaving_hand(self._on_field[side][card], card, side)

    def played(self, card: int, side: int) -> Gains:
        return self._leaving_hand(self._face_up[side][card], card, side)

    def stake_cost(self, card: int) -> float:
        """What this seat expects to give up by staking its card on an even war."""
        gains = self.staked(card, OWN)
        return -(gains.won + gains.lost) / 2

    def risk_adjusted(self, gain: float) -> float:
        """A gain as it bears on winning: when well ahead, a loss hurts more than a win helps."""
        moved = chance_from(self._lead + gain * self.log_odds_per_unit) - self._chance
        return gain + CAUTION * (moved / self._slope - gain)

    def _leaving_hand(self, gains: Gains, card: int, side: int) -> Gains:
        """Using a card now gives up using it later: a cost for a King, and a relief for a 2."""
        later = self._later.get((card, side))
        if later is None:
            later = self._later[card, side] = self._usual_result(card, side) * self._patience[side]
        return Gains(gains.won - later, gains.lost - later, gains.wiped - later)

    def _usual_result(self, card: int, side: int) -> float:
        """This seat's mean gain when the card meets one of the opposing cards at random."""
        if JOKER_MASK >> card & 1 and not self._for_prizes:
            return 0.0  # a joker's price already counts what it can do later
        outcomes = self._tables[side].outcome[card]
        for_this_seat = (WIN, LOSS, WIPE) if side == OWN else (LOSS, WIN, WIPE)
        own, others = self._face_up[side][card], self._face_up[1 - side]
        result = meetings = 0.0
        for other, share in self._shares[1 - side].items():
            if other != card:
                meetings += share
                if outcomes[other] != TIE:
                    outcome = for_this_seat[outcomes[other]]
                    result += share * (own[outcome] + others[other][outcome])
        return result / meetings if meetings else 0.0


def _spent(gains: Gains) -> Gains:
    """A joker that is played leaves the game, whoever takes the field."""
    return Gains(gains.wiped, gains.wiped, gains.wiped)


def _prize_gains(holdings: Holdings) -> list[dict[int, Gains]]:
    prize = Gains(1.0, -1.0, 0.0)
    return [dict.fromkeys(indices(holdings.possible(side)), prize) for side in (OWN, OTHER)]


def _ownership_gains(view: View, holdings: Holdings) -> list[dict[int, Gains]]:
    possible = holdings.possible(OWN), holdings.possible(OTHER)
    prices = Valuation(view, holdings).prices(view.rules, possible[OWN] | possible[OTHER])
    all_gains: list[dict[int, Gains]] = [{}, {}]
    for card, (mine, theirs) in prices.items():
        mine, theirs = mine + EXTRA_PER_CARD, theirs - EXTRA_PER_CARD
        if possible[OWN] >> card & 1:
            all_gains[OWN][card] = Gains(0.0, theirs - mine, -mine)
        if possible[OTHER] >> card & 1:
            all_gains[OTHER][card] = Gains(mine - theirs, 0.0, -theirs)
    return all_gains
