"""What each card in the hand is worth playing or staking now."""

from __future__ import annotations

from dataclasses import dataclass
from operator import add, mul
from typing import NamedTuple

from pokewar.cards import Card
from pokewar.cpu.evaluation.card_values import CardValues, Gains, add_up, scale
from pokewar.cpu.evaluation.wars import WarOutlook, typical_stake
from pokewar.cpu.knowledge.forecast import Forecast
from pokewar.cpu.knowledge.holdings import OTHER, OWN, Holdings, holdings_of
from pokewar.cpu.knowledge.ledger import ledger_of
from pokewar.cpu.knowledge.likely_hand import Chances, LikelyHand
from pokewar.cpu.knowledge.masks import mask_of
from pokewar.cpu.knowledge.matchups import TIE, matchups
from pokewar.engine import HAND_SIZE, Phase, View


class Tuning(NamedTuple):
    """Trust is the weight of the forecast, against expecting the other side's best reply."""

    readiness: float  # the weight of keeping a hand fit for a later war
    trust_when_hidden: float  # while the other side cannot know this seat's hand
    trust_when_known: float


FOR_ALL_CARDS = Tuning(0.1, 0.85, 0.4)
FOR_PRIZES = Tuning(0.25, 0.95, 0.85)  # so short a game gives them no time to read this seat
REPLIES = 20  # turns of "if I do this, they do that" in `_solve`
SETTLING = 6  # the first turns swing wildly, so their picks are left out of the mix

Payoffs = list[list[float]]  # a row for each card in hand, a column for each the other may hold


@dataclass(frozen=True, slots=True)
class Appraisal:
    """Lists follow `view.hand`."""

    values: list[float]  # in log-odds of winning; only their differences mean anything
    mix: list[int]  # how often to choose each card, in proportion
    expected: Chances  # the other side's card; empty while staking

    def favourite(self, view: View) -> Card:
        places = range(len(self.mix))
        return view.hand[max(places, key=lambda place: (self.mix[place], self.values[place]))]

    def regret(self, place: int) -> float:
        """How much worse than the best a card is. Any card in the mix has its uses."""
        return 0.0 if self.mix[place] else max(self.values) - self.values[place]


def appraise(view: View) -> Appraisal:
    """For a seat that owes a card to play or to stake."""
    holdings = holdings_of(view)
    card_values = CardValues(view, holdings)
    expected: Chances = {}
    if view.phase is Phase.STAKE:
        values = [-card_values.stake_cost(card.index) for card in view.hand]
        mix = [int(value == max(values)) for value in values]
    else:
        forecast = Forecast(view, holdings)
        theirs, expected = forecast.hand(), forecast.next_card()
        payoffs = _payoffs(view, holdings, card_values, forecast, theirs)
        mix, values = _solve(payoffs, theirs, expected, _trust(view, forecast))
    return Appraisal([value * card_values.log_odds_per_unit for value in values], mix, expected)


def _tuning(view: View) -> Tuning:
    return FOR_PRIZES if view.rules.variant.has_prizes else FOR_ALL_CARDS


def _payoffs(
    view: View, holdings: Holdings, card_values: CardValues, forecast: Forecast, theirs: LikelyHand
) -> Payoffs:
    """The gain from each card in hand against each card that the other side may play."""
    wars = WarOutlook(view, holdings, card_values, forecast)
    field = _field(view, card_values, forecast)
    outcomes = matchups(view, view.seat).outcome
    others = [(other, card_values.played(other, OTHER)) for other in theirs.kept]
    readiness = _tuning(view).readiness * min(1.0, (min(wars.cards_left) - 1) / HAND_SIZE)
    if not view.rules.variant.has_prizes and wars.cards_left[OWN] < HAND_SIZE:
        readiness = 0.0  # a card that wins comes straight back to the hand
    payoffs = []
    for card in (held.index for held in view.hand):
        own = add_up([field, card_values.played(card, OWN)])
        ready = readiness * wars.value(card, None, Gains()) if readiness > 0 else 0.0
        row = []
        for other, gains in others:
            if (outcome := outcomes[card][other]) == TIE:
                row.append(ready + wars.value(card, other, add_up([own, gains])))
            else:
                row.append(ready + card_values.risk_adjusted(own[outcome] + gains[outcome]))
        payoffs.append(row)
    return payoffs


def _field(view: View, card_values: CardValues, forecast: Forecast) -> Gains:
    """What is already at stake in this round."""
    other = 1 - view.seat
    all_gains = [
        card_values.on_field(card.index, OWN) for card in view.played[view.seat] + view.stakes
    ]
    all_gains += [card_values.on_field(card.index, OTHER) for card in view.played[other]]
    if view.stake_counts[other]:
        stake = typical_stake(view, forecast.hand(), card_values, forecast.carelessness)
        all_gains.append(scale(stake, view.stake_counts[other]))
    return add_up(all_gains)


def _trust(view: View, forecast: Forecast) -> float:
    ledger = ledger_of(view)
    # The share of this hand that is secret from the other side. Once it has drawn all that it was
    # dealt, none is: every card that it has not seen must be this seat's.
    hidden = 0.0
    if ledger.queues[1 - view.seat].dealt > HAND_SIZE:
        hidden = (mask_of(view.hand) & ledger.unseen).bit_count() / len(view.hand)
    least, most = _tuning(view).trust_when_known, _tuning(view).trust_when_hidden
    trust = least + (most - least) * hidden
    return trust + (1 - trust) * forecast.predictability


def _solve(
    payoffs: Payoffs, theirs: LikelyHand, expected: Chances, trust: float
) -> tuple[list[int], list[float]]:
    """Fictitious play against someone who mostly keeps to habit, and otherwise sees through us.

    Each turn this seat picks the best card against all the replies so far, and the other side
    the best reply to all the picks so far. The picks add up to a mix that is hard to exploit.
    """
    others = list(theirs.kept)
    columns = dict(zip(others, zip(*payoffs, strict=True), strict=True))
    habit = [expected.get(other, 0.0) for other in others]
    against_habit = values = [sum(map(mul, row, habit)) for row in payoffs]
    against_replies, conceded = [0.0] * len(payoffs), [0.0] * len(others)
    mix = [0] * len(payoffs)
    best = values.index(max(values))
    for turn in range(1, REPLIES + 1):
        conceded = list(map(add, conceded, payoffs[best]))
        order = [other for _, other in sorted(zip(conceded, others, strict=True))]
        reply = theirs.first_of(order)
        chances = list(reply.values())
        rows = zip(*map(columns.__getitem__, reply), strict=True)
        against_replies = [
            so_far + sum(map(mul, row, chances))
            for so_far, row in zip(against_replies, rows, strict=True)
        ]
        values = [
            trust * usual + (1 - trust) * worst / turn
            for usual, worst in zip(against_habit, against_replies, strict=True)
        ]
        best = values.index(max(values))
        mix[best] += turn > SETTLING
    return mix, values
