"""What each card is worth to this seat, whichever way a clash takes it.

Values are in log-odds of winning for a full game, and in prizes for a Quick Battle.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from pokewar.cpu.evaluation.chance import chance_from, log_odds, log_odds_per_prize
from pokewar.cpu.evaluation.position import Position
from pokewar.cpu.knowledge.holdings import OTHER, OWN, Holdings, with_field
from pokewar.cpu.knowledge.masks import indices, mask_of
from pokewar.cpu.knowledge.matchups import JOKER_MASK, LOSS, TIE, WIN, WIPE, both_matchups
from pokewar.engine import HAND_SIZE, View

PATIENCE = 0.7  # in a full game: how much of a card's usual result is given up by playing it now
SHORT_PILE = 2.0  # with a pile this short that is halved, as the card soon comes back
PRESS = 0.02  # extra worth of any card, so that a won game gets finished
CAUTION = 0.7  # 0 plays for the best average; 1 shuns risk when ahead and courts it when behind
LOPSIDED = 2.0  # log-odds past which a lead makes it no more cautious


class Fate(NamedTuple):
    """This seat's gain if it takes some cards, if the other side does, and if they are wiped."""

    won: float = 0.0
    lost: float = 0.0
    wiped: float = 0.0


def together(fates: Iterable[Fate]) -> Fate:
    won = lost = wiped = 0.0
    for fate in fates:
        won, lost, wiped = won + fate[WIN], lost + fate[LOSS], wiped + fate[WIPE]
    return Fate(won, lost, wiped)


def times(fate: Fate, factor: float) -> Fate:
    return Fate(fate.won * factor, fate.lost * factor, fate.wiped * factor)


class Worth:
    """Cards are given by `Card.index`, and sides as `OWN` or `OTHER`."""

    def __init__(self, view: View, holdings: Holdings) -> None:
        self._quick = view.rules.mode == "quick"
        self._tables = both_matchups(view)
        everything = with_field(holdings, view)
        self._on_field = _quick_fates(everything) if self._quick else _full_fates(view, everything)
        self._face_up = [
            {c: _spent(fate) if JOKER_MASK >> c & 1 else fate for c, fate in fates.items()}
            for fates in self._on_field
        ]
        self._shares = [
            dict.fromkeys(indices(holdings.possible(side)), holdings.share(side))
            | dict.fromkeys(indices(holdings.known[side]), 1.0)
            for side in (OWN, OTHER)
        ]
        for card in indices(mask_of(view.stakes)):
            del self._shares[OWN][card]
        piles = [max(0, holdings.size(side) - HAND_SIZE) for side in (OWN, OTHER)]
        self._patience = [1.0 if self._quick else PATIENCE * n / (n + SHORT_PILE) for n in piles]
        self._later: dict[tuple[int, int], float] = {}

        self.log_odds_per_unit = log_odds_per_prize(view, holdings) if self._quick else 1.0
        self._lead = max(-LOPSIDED, min(LOPSIDED, log_odds(view)))
        self._chance = chance_from(self._lead)
        self._slope = self._chance * (1 - self._chance) * self.log_odds_per_unit

    def on_field(self, card: int, side: int) -> Fate:
        return self._on_field[side][card]

    def staked(self, card: int, side: int) -> Fate:
        return self._leaving_hand(self._on_field[side][card], card, side)

    def played(self, card: int, side: int) -> Fate:
        return self._leaving_hand(self._face_up[side][card], card, side)

    def stake_cost(self, card: int) -> float:
        """What this seat expects to give up by staking its card on an even war."""
        fate = self.staked(card, OWN)
        return -(fate.won + fate.lost) / 2

    def felt(self, gain: float) -> float:
        """A gain as it bears on winning: when well ahead, a loss hurts more than a win helps."""
        moved = chance_from(self._lead + gain * self.log_odds_per_unit) - self._chance
        return gain + CAUTION * (moved / self._slope - gain)

    def _leaving_hand(self, fate: Fate, card: int, side: int) -> Fate:
        """Using a card now gives up using it later: a cost for a King, and a relief for a 2."""
        later = self._later.get((card, side))
        if later is None:
            later = self._later[card, side] = self._usual_result(card, side) * self._patience[side]
        return Fate(fate.won - later, fate.lost - later, fate.wiped - later)

    def _usual_result(self, card: int, side: int) -> float:
        if JOKER_MASK >> card & 1 and not self._quick:
            return 0.0  # it can wait for ever, and its price already says what for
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


def _spent(fate: Fate) -> Fate:
    """A joker that is played leaves the game, whoever takes the field."""
    return Fate(fate.wiped, fate.wiped, fate.wiped)


def _quick_fates(holdings: Holdings) -> list[dict[int, Fate]]:
    prize = Fate(1.0, -1.0, 0.0)
    return [dict.fromkeys(indices(holdings.possible(side)), prize) for side in (OWN, OTHER)]


def _full_fates(view: View, holdings: Holdings) -> list[dict[int, Fate]]:
    possible = holdings.possible(OWN), holdings.possible(OTHER)
    prices = Position(view, holdings).prices(view.rules, possible[OWN] | possible[OTHER])
    fates: list[dict[int, Fate]] = [{}, {}]
    for card, (mine, theirs) in prices.items():
        mine, theirs = mine + PRESS, theirs - PRESS
        if possible[OWN] >> card & 1:
            fates[OWN][card] = Fate(0.0, theirs - mine, -mine)
        if possible[OTHER] >> card & 1:
            fates[OTHER][card] = Fate(mine - theirs, 0.0, -theirs)
    return fates
