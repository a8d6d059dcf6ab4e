"""Reading the other player: which habit best explains the cards they have shown?

A habit is an order of preference, and whoever has it plays the first card in that order that they
hold. Every clash makes the habits that foresaw it likelier. It also hints at the unseen cards: a
player who always leads their best and shows a 9 is not holding a King.
"""

from __future__ import annotations

from functools import cache
from operator import mul
from typing import NamedTuple

from pokewar.cpu.knowledge import ledger as ledgers
from pokewar.cpu.knowledge.ledger import Ledger
from pokewar.cpu.knowledge.likely_hand import Chances, LikelyHand, likely_hand
from pokewar.cpu.knowledge.masks import Mask, mask_of
from pokewar.cpu.knowledge.matchups import Matchups, matchups
from pokewar.cpu.knowledge.running_summary import RunningSummary
from pokewar.engine import HAND_SIZE, Clash, Event, RoundEnded, View, WarDeclared

ALWAYS, NEVER = 0, 99  # strengths that every card has, and that none has


class Habit(NamedTuple):
    """Plays its best card if that has at least the strength `strong`, or else its worst.

    Cards with at least the strength `saved` are held back for as long as there is any other.
    """

    strong: float
    firmness: float  # 1 never strays; 0 plays at random
    prior: float  # its chance before any card has been seen
    lasts_in_war: float  # the chance that wars are fought the same way, not with the best card
    saved: float = NEVER


HABITS = (
    Habit(ALWAYS, firmness=0.0, prior=0.15, lasts_in_war=0.7),
    Habit(ALWAYS, firmness=1.0, prior=0.15, lasts_in_war=1.0),
    Habit(ALWAYS, firmness=0.5, prior=0.10, lasts_in_war=0.3),
    Habit(NEVER, firmness=1.0, prior=0.05, lasts_in_war=0.5),
    Habit(NEVER, firmness=0.5, prior=0.05, lasts_in_war=0.05),
    Habit(NEVER, firmness=0.25, prior=0.10, lasts_in_war=0.05),
    Habit(10, firmness=1.0, prior=0.05, lasts_in_war=0.3),
    Habit(11, firmness=1.0, prior=0.07, lasts_in_war=0.3),
    Habit(12, firmness=1.0, prior=0.07, lasts_in_war=0.3),
    Habit(13, firmness=1.0, prior=0.05, lasts_in_war=0.3),
    Habit(11, firmness=0.6, prior=0.06, lasts_in_war=0.05),
    Habit(9, firmness=0.5, prior=0.10, lasts_in_war=0.05, saved=13),
)
RANDOM, HIGHEST = 0, 1  # places in HABITS
SLIP = 0.04  # how often even a firm habit is expected to play some other card
CHANGE = 0.02  # how often, per clash, a player is expected to take up a new habit
LEAST_CHANCE = 1e-6  # no unseen card is ever ruled out of the hand


class Reading(NamedTuple):
    """What the public history says of the other player. Tuples follow `HABITS`."""

    ledger: Ledger
    belief: tuple[float, ...]  # each habit's chance, from the clashes outside wars
    war_evidence: tuple[float, ...]  # how well each has explained the clashes in wars
    suspected: tuple[Chances, ...]  # each unseen card's chance of having been kept in hand
    old: int  # unseen cards that were in hand at the last clash and are still not shown
    staked: int  # in this round
    at_war: bool

    def war_belief(self) -> tuple[float, ...]:
        """Each habit's chance in a war, where most players switch to their best card."""
        prior = [
            habit.lasts_in_war * usual for habit, usual in zip(HABITS, self.belief, strict=True)
        ]
        prior[HIGHEST] += 1 - sum(prior)
        return _shares(list(map(mul, prior, self.war_evidence)))

    def hand(self, seat: int, habit: int, size: int, unseen: Mask) -> LikelyHand:
        return likely_hand(self.ledger.queues[seat], size, unseen, self.suspected[habit], self.old)


def plays(habit: Habit, hand: LikelyHand, table: Matchups) -> Chances:
    """Each card's chance of being played from this hand by someone with this habit."""
    if not habit.firmness:
        return hand.at_random()
    return hand.first_of(_preference(habit, table), habit.firmness)


@cache
def _preference(habit: Habit, table: Matchups) -> tuple[int, ...]:
    strength, cards = table.strength, table.ascending
    first = [card for card in reversed(cards) if habit.strong <= strength[card] < habit.saved]
    return (*first, *(card for card in cards if card not in first))


def _opening(view: View) -> Reading:
    belief = tuple(habit.prior for habit in HABITS)
    count = len(HABITS)
    return Reading(ledgers.opening(view), belief, (1.0,) * count, ({},) * count, 0, 0, False)


def _advance(reading: Reading, event: Event, view: View) -> Reading:
    other = 1 - view.seat
    if isinstance(event, Clash):
        reading = _watch(reading, event.cards[other].index, view)
    elif isinstance(event, WarDeclared):
        reading = reading._replace(staked=reading.staked + event.stakes[other], at_war=True)
    elif isinstance(event, RoundEnded) and event.wars:
        shown = (mask_of(event.stakes[other]) & reading.ledger.unseen).bit_count()
        reading = reading._replace(old=max(0, reading.old - shown), staked=0, at_war=False)
    return reading._replace(ledger=ledgers.advance(reading.ledger, event, view))


def _watch(reading: Reading, card: int, view: View) -> Reading:
    """Learn from one card that the other player chose."""
    other, unseen = 1 - view.seat, reading.ledger.unseen
    table, size = matchups(view, other), HAND_SIZE + reading.staked
    hidden = min(reading.ledger.queues[other].dealt, size)
    hand = reading.hand(other, RANDOM, size, unseen)
    by_chance = hand.at_random()[card]
    fits, suspected = [], []
    for number, habit in enumerate(HABITS):
        if hidden and number != RANDOM:
            hand = reading.hand(other, number, size, unseen)
        fits.append((1 - SLIP) * plays(habit, hand, table).get(card, 0.0) + SLIP * by_chance)
        suspected.append(_passed_over(habit, hand, card, table) if hidden else {})
    reading = reading._replace(suspected=tuple(suspected), old=hidden - (unseen >> card & 1))
    if reading.at_war:
        evidence = _updated(reading.war_evidence, fits, [1 / len(HABITS)] * len(HABITS))
        return reading._replace(war_evidence=evidence)
    return reading._replace(belief=_updated(reading.belief, fits, [h.prior for h in HABITS]))


def _passed_over(habit: Habit, hand: LikelyHand, played: int, table: Matchups) -> Chances:
    """A card that the habit prefers to the one played was probably not in the hand."""
    chances = dict(hand.chances())
    if habit.firmness:
        doubt = 1 - habit.firmness * (1 - SLIP)
        for card in _preference(habit, table):
            if card == played:
                break
            if held := chances.get(card):
                chances[card] = max(LEAST_CHANCE, held * doubt / (held * doubt + 1 - held))
    return chances


def _updated(belief: tuple[float, ...], fits: list[float], prior: list[float]) -> tuple[float, ...]:
    after = _shares([weight * fit for weight, fit in zip(belief, fits, strict=True)])
    return tuple((1 - CHANGE) * new + CHANGE * old for new, old in zip(after, prior, strict=True))


def _shares(weights: list[float]) -> tuple[float, ...]:
    total = sum(weights)
    return tuple(weight / total for weight in weights)


reading_of = RunningSummary(_opening, _advance)
