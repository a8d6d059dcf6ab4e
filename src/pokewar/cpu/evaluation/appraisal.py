"""What each card in the hand is worth playing or staking now."""

from __future__ import annotations

from dataclasses import dataclass
from operator import add, mul

from pokewar.cards import Card
from pokewar.cpu.evaluation.card_values import Fate, Worth, times, together
from pokewar.cpu.evaluation.wars import WarOutlook, typical_stake
from pokewar.cpu.knowledge.forecast import Forecast
from pokewar.cpu.knowledge.hand_odds import HandOdds, Odds
from pokewar.cpu.knowledge.holdings import OTHER, OWN, Holdings, holdings_of
from pokewar.cpu.knowledge.ledger import ledger_of
from pokewar.cpu.knowledge.masks import mask_of
from pokewar.cpu.knowledge.matchups import TIE, matchups
from pokewar.engine import HAND_SIZE, Phase, View

READINESS = {"full": 0.1, "quick": 0.25}  # the weight of keeping a hand fit for a later war
# How far to trust the forecast of a player with no clear habit, rather than expect its best reply.
TRUST_WHEN_HIDDEN = {"full": 0.85, "quick": 0.95}  # while it cannot know this seat's hand
TRUST_WHEN_KNOWN = {"full": 0.4, "quick": 0.85}  # a Quick Battle is too short to be found out in
REPLIES = 20  # turns of "if I do this, they do that"
SETTLING = 6  # the first turns swing wildly, so their picks are left out of the mix

Payoffs = list[list[float]]  # a row for each card in hand, a column for each the other may hold


@dataclass(frozen=True, slots=True)
class Appraisal:
    """Lists follow `view.hand`."""

    values: list[float]  # in log-odds of winning; only their differences mean anything
    mix: list[int]  # how often to choose each card, in proportion
    expected: Odds  # the other side's card; empty while staking

    def favourite(self, view: View) -> Card:
        places = range(len(self.mix))
        return view.hand[max(places, key=lambda place: (self.mix[place], self.values[place]))]

    def regret(self, place: int) -> float:
        """How much worse than the best a card is. Any card in the mix has its uses."""
        return 0.0 if self.mix[place] else max(self.values) - self.values[place]


def appraise(view: View) -> Appraisal:
    """For a seat that owes a card to play or to stake."""
    holdings = holdings_of(view)
    worth = Worth(view, holdings)
    expected: Odds = {}
    if view.phase is Phase.STAKE:
        values = [-worth.stake_cost(card.index) for card in view.hand]
        mix = [int(value == max(values)) for value in values]
    else:
        forecast = Forecast(view, holdings)
        theirs, expected = forecast.hand(), forecast.next_card()
        payoffs = _payoffs(view, holdings, worth, forecast, theirs)
        mix, values = _solve(payoffs, theirs, expected, _trust(view, forecast))
    return Appraisal([value * worth.log_odds_per_unit for value in values], mix, expected)


def _payoffs(
    view: View, holdings: Holdings, worth: Worth, forecast: Forecast, theirs: HandOdds
) -> Payoffs:
    wars = WarOutlook(view, holdings, worth, forecast)
    field = _field(view, worth, forecast)
    outcomes = matchups(view, view.seat).outcome
    others = [(other, worth.played(other, OTHER)) for other in theirs.kept]
    readiness = READINESS[view.rules.mode] * min(1.0, (min(wars.cards_left) - 1) / HAND_SIZE)
    if view.rules.mode == "full" and wars.cards_left[OWN] < HAND_SIZE:
        readiness = 0.0  # a card that wins comes straight back to the hand
    payoffs = []
    for card in (held.index for held in view.hand):
        own = together([field, worth.played(card, OWN)])
        ready = readiness * wars.value(card, None, Fate()) if readiness > 0 else 0.0
        row = []
        for other, fate in others:
            if (outcome := outcomes[card][other]) == TIE:
                row.append(ready + wars.value(card, other, together([own, fate])))
            else:
                row.append(ready + worth.felt(own[outcome] + fate[outcome]))
        payoffs.append(row)
    return payoffs


def _field(view: View, worth: Worth, forecast: Forecast) -> Fate:
    """What is already at stake in this round."""
    other = 1 - view.seat
    fates = [worth.on_field(card.index, OWN) for card in view.played[view.seat] + view.stakes]
    fates += [worth.on_field(card.index, OTHER) for card in view.played[other]]
    if view.stake_counts[other]:
        stake = typical_stake(view, forecast.hand(), worth, forecast.carelessness)
        fates.append(times(stake, view.stake_counts[other]))
    return together(fates)


def _trust(view: View, forecast: Forecast) -> float:
    ledger = ledger_of(view)
    hidden = 0.0  # once the other side has drawn all it was dealt, it can deduce the rest
    if ledger.queues[1 - view.seat].dealt > HAND_SIZE:
        hidden = (mask_of(view.hand) & ledger.unseen).bit_count() / len(view.hand)
    least, most = TRUST_WHEN_KNOWN[view.rules.mode], TRUST_WHEN_HIDDEN[view.rules.mode]
    trust = least + (most - least) * hidden
    return trust + (1 - trust) * forecast.predictability


def _solve(
    payoffs: Payoffs, theirs: HandOdds, expected: Odds, trust: float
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
