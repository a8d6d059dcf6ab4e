"""How a war would go, if the next clash were a tie."""

from __future__ import annotations

from pokewar.cpu.evaluation.card_values import CardValues, Gains, add_up, scale
from pokewar.cpu.knowledge.forecast import Forecast
from pokewar.cpu.knowledge.holdings import OTHER, OWN, Holdings
from pokewar.cpu.knowledge.ledger import ledger_of
from pokewar.cpu.knowledge.likely_hand import LikelyHand
from pokewar.cpu.knowledge.masks import indices, mask_of
from pokewar.cpu.knowledge.matchups import LOSS, TIE, WIN, WIPE, matchups
from pokewar.engine import View

# A card that ties cannot also fight the war. If it was this likely to, forecast again without it.
LIKELY_FIGHTER = 0.2
NEGLIGIBLE = 0.002  # a fighter less likely than this is left out

# How one fighter does. For a win, a loss and a wipe: (outcome, chance, gain from the two fighters).
Duel = list[tuple[int, float, float]]


class WarOutlook:
    """This seat stakes its cheapest cards, draws typical ones, and fights with its best."""

    def __init__(
        self, view: View, holdings: Holdings, card_values: CardValues, forecast: Forecast
    ) -> None:
        self._card_values, self._forecast = card_values, forecast
        self._for_prizes = view.rules.variant.has_prizes
        self._outcomes = matchups(view, view.seat).outcome
        self.cards_left = (  # after the clash that ties
            holdings.size(OWN) - len(view.stakes) - 1,
            holdings.size(OTHER) - view.stake_counts[1 - view.seat] - 1,
        )
        self._duels: dict[int | None, dict[int, Duel]] = {}
        if min(self.cards_left) > 0:
            self._stakes = [min(view.rules.stakes, left - 1) for left in self.cards_left]
            count = self._stakes[OTHER]
            typical = typical_stake(view, forecast.hand(count), card_values, forecast.carelessness)
            self._their_stakes = scale(typical, count)
            self._their_fighters = forecast.war_card(count + 1)
            cards = [card.index for card in view.hand]
            cards += _typical_draws(view, holdings, self._stakes[OWN] + 1)
            self._cheapest_first = sorted(cards, key=card_values.stake_cost)

    def value(self, card: int, other: int | None, field: Gains) -> float:
        """The worth of a war for `field`, after this seat's `card` has tied the `other`."""
        own_left, other_left = self.cards_left
        if min(own_left, other_left) <= 0:  # the game ends with the field where it lies
            if self._for_prizes or own_left == other_left:
                return self._card_values.risk_adjusted(field.wiped)
            return self._card_values.risk_adjusted(field.won if own_left else field.lost)
        cards = [kept for kept in self._cheapest_first if kept != card]
        stakes, fighters = cards[: self._stakes[OWN]], cards[self._stakes[OWN] :]
        pot = add_up(
            [field, self._their_stakes, *(self._card_values.staked(c, OWN) for c in stakes)]
        )
        spent = other if other is not None and self._is_likely_fighter(other) else None
        duels, risk_adjusted = self._duels_without(spent), self._card_values.risk_adjusted
        return max(
            sum(
                [
                    chance * risk_adjusted(pot[outcome] + pair)
                    for outcome, chance, pair in duels[fighter]
                ]
            )
            for fighter in fighters
        )

    def _is_likely_fighter(self, card: int) -> bool:
        return self._their_fighters.get(card, 0.0) > LIKELY_FIGHTER

    def _duels_without(self, spent: int | None) -> dict[int, Duel]:
        if spent not in self._duels:
            odds = self._their_fighters
            if spent is not None:
                odds = self._forecast.war_card(self._stakes[OTHER] + 1, spent)
            theirs = [
                (c, p, self._card_values.played(c, OTHER))
                for c, p in odds.items()
                if p > NEGLIGIBLE
            ]
            fighters = self._cheapest_first[self._stakes[OWN] :]
            self._duels[spent] = {card: self._duel(card, theirs) for card in fighters}
        return self._duels[spent]

    def _duel(self, card: int, theirs: list[tuple[int, float, Gains]]) -> Duel:
        chances, values = [0.0] * 3, [0.0] * 3
        outcomes = self._outcomes[card]
        for other, chance, gains in theirs:
            if (outcome := outcomes[other]) != TIE:
                chances[outcome] += chance
                values[outcome] += chance * gains[outcome]
            else:  # a second war may go either way
                for outcome in (WIN, LOSS):
                    chances[outcome] += chance / 2
                    values[outcome] += chance / 2 * gains[outcome]
        own = self._card_values.played(card, OWN)
        return [
            (outcome, chances[outcome], own[outcome] + values[outcome] / chances[outcome])
            for outcome in (WIN, LOSS, WIPE)
            if chances[outcome]
        ]


def typical_stake(
    view: View, hand: LikelyHand, card_values: CardValues, carelessness: float
) -> Gains:
    """One of the other side's stakes: among its weakest cards, or any card if it is careless."""
    chances = hand.chances()
    size = sum(chances.values())
    room = weakest = min(size, view.rules.stakes)
    parts = []
    for card in matchups(view, 1 - view.seat).ascending:
        if held := chances.get(card):
            among_weakest = min(room, held)
            room -= among_weakest
            weight = (1 - carelessness) * among_weakest / weakest + carelessness * held / size
            parts.append(scale(card_values.staked(card, OTHER), weight))
    return add_up(parts)


def _typical_draws(view: View, holdings: Holdings, count: int) -> list[int]:
    """This seat's next cards. Where a batch's order is unknown, an even spread stands in for it."""
    ledger = ledger_of(view)
    queue, drawn = ledger.queues[view.seat], mask_of(view.hand + view.stakes)
    undrawn = queue.dealt - (drawn & ledger.unseen).bit_count()
    batches = [(holdings.possible(OWN) & ledger.unseen & ~drawn, undrawn)]
    batches += [(batch & ~drawn, (batch & ~drawn).bit_count()) for batch in queue.batches]
    strength = matchups(view, view.seat).strength
    draws: list[int] = []
    for cards, size in batches:
        if (wanted := min(size, count - len(draws))) > 0:
            ranked = sorted(indices(cards), key=strength.__getitem__)
            draws += [ranked[(i + 1) * len(ranked) // (wanted + 1)] for i in range(wanted)]
    return draws
