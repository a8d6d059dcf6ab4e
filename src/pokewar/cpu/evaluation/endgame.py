"""The last hand of a game for prizes, worked out to the end.

With both piles empty, each seat knows the other's hand: it is every card not yet seen. Results
are 1 for a win, 0 for a loss and a half for a draw.
"""

from __future__ import annotations

from functools import cache
from itertools import combinations
from operator import sub
from statistics import fmean
from typing import NamedTuple

from pokewar.cards import Card
from pokewar.cpu.evaluation.chase import prizes_won
from pokewar.cpu.evaluation.matrix_game import game_value
from pokewar.cpu.knowledge.field import cards_to_fight_with, pot, prize_lead
from pokewar.cpu.knowledge.holdings import OTHER, holdings_of
from pokewar.cpu.knowledge.masks import Mask, indices, mask_of
from pokewar.cpu.knowledge.matchups import TIE, matchups
from pokewar.engine import HAND_SIZE, Phase, View

MOST_SOLVED = 4  # cards each; with more, only a forced win or loss is looked for
MOST_IN_A_WAR = 2  # cards each once staked; with more, hidden stakes could mislead a later choice
_ROUNDING = 1e-9


class _Plan(NamedTuple):
    """One side's part in a clash. Its other cards are stakes."""

    fighter: int
    kept: Mask


class _State(NamedTuple):
    own: Mask
    other: Mask
    lead: int
    pot: int  # if there is one, a war's stakes are due

    @property
    def result(self) -> float | None:
        """Once the cards have run out, or too few are left to change it."""
        left = self.pot + (self.own | self.other).bit_count() if self.own and self.other else 0
        if left and abs(self.lead) <= left:
            return None
        return 0.5 if self.lead == 0 else float(self.lead > 0)


def is_endgame(view: View) -> bool:
    if not view.rules.variant.has_prizes or view.phase not in (Phase.PLAY, Phase.STAKE):
        return False
    most = MOST_IN_A_WAR if pot(view) else HAND_SIZE
    return all(cards_to_fight_with(view, seat) <= most for seat in (0, 1))


class Endgame:
    """For a view that `is_endgame`."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._outcomes = matchups(view, view.seat).outcome
        self._value = cache(self._work_out_value)
        self._can_force = cache(self._work_out_if_forced)
        chosen = mask_of([view.chosen] if view.chosen else [])
        own, other = mask_of(view.hand) | chosen, holdings_of(view).known[OTHER]
        # Unlaid stakes are still among a side's cards, and so are the other side's hidden ones.
        laid = len(view.played[0] + view.played[1] + view.stakes)
        self._start = _State(own, other, prize_lead(view, view.seat), laid)
        plans = _plans(own, cards_to_fight_with(view, view.seat))
        self._own_plans = [plan for plan in plans if not chosen or 1 << plan.fighter == chosen]
        self._other_plans = _plans(other, cards_to_fight_with(view, 1 - view.seat))

    def chance(self) -> float | None:
        """The result between perfect players, or None if it is not worked out."""
        if pot(self._view) or self._view.chosen:
            return self._chance_once_begun()
        if self.is_solved():
            return self._value(self._start)
        return next((end for end in (1.0, 0.0) if self._can_force(self._start, end)), None)

    def winning_cards(self) -> list[Card]:
        """Those that this seat can lay now and still be sure to win."""
        plans = [plan for plan in self._own_plans if self._ends_in(plan, 1.0)]
        if self._view.phase is Phase.STAKE:
            spare = [~(1 << plan.fighter | plan.kept) for plan in plans]
        else:
            spare = [1 << plan.fighter for plan in plans]
        return [card for card in self._view.hand if any(m >> card.index & 1 for m in spare)]

    def is_solved(self) -> bool:
        sizes = self._start.own.bit_count(), self._start.other.bit_count()
        return bool(pot(self._view)) or max(sizes) <= MOST_SOLVED

    def better_play(self, card: Card) -> tuple[Card, float] | None:
        """If it `is_solved`: a card that never ends worse than this one, and its mean gain."""
        rows = self._results(self._start, self._own_plans, self._other_plans)
        results = {plan.fighter: row for plan, row in zip(self._own_plans, rows, strict=True)}
        gains = {
            own: list(map(sub, results[own.index], results[card.index])) for own in self._view.hand
        }
        better = [(own, fmean(gain)) for own, gain in gains.items() if min(gain) > -_ROUNDING]
        best = max(better, key=lambda pair: pair[1])
        return best if best[1] > _ROUNDING else None

    def _chance_once_begun(self) -> float | None:
        """Cards already laid cannot be taken back, so the mix they were drawn from is unknown."""
        if any(self._ends_in(plan, 1.0) for plan in self._own_plans):
            return 1.0
        if all(self._ends_in(plan, 0.0) for plan in self._own_plans):
            return 0.0
        if pot(self._view):
            rows = self._results(self._start, self._own_plans, self._other_plans)
            if max(map(min, rows)) == max(map(max, rows)):
                return 0.5
        return None

    def _ends_in(self, plan: _Plan, result: float) -> bool:
        """Whether the result can be forced after this plan, whichever plan the other side has."""
        following = (self._after(self._start, plan, other) for other in self._other_plans)
        return all(self._can_force(state, result) for state in following)

    def _work_out_if_forced(self, state: _State, result: float) -> bool:
        """Whether this seat can be sure to win (1), or the other can (0)."""
        if state.result is not None:
            return state.result == result
        own, other = self._plans_in(state)
        if result:
            choices = ((self._after(state, a, b) for b in other) for a in own)
        else:
            choices = ((self._after(state, a, b) for a in own) for b in other)
        return any(all(self._can_force(one, result) for one in replies) for replies in choices)

    def _work_out_value(self, state: _State) -> float:
        if state.result is not None:
            return state.result
        return game_value(self._results(state, *self._plans_in(state)))

    def _results(self, state: _State, own: list[_Plan], other: list[_Plan]) -> list[list[float]]:
        return [[self._value(self._after(state, a, b)) for b in other] for a in own]

    def _plans_in(self, state: _State) -> tuple[list[_Plan], list[_Plan]]:
        stakes = self._view.rules.stakes if state.pot else 0
        own, other = (_plans(cards, max(1, cards.bit_count() - stakes)) for cards in state[:2])
        return own, other

    def _after(self, state: _State, own: _Plan, other: _Plan) -> _State:
        laid = (state.own | state.other) & ~(own.kept | other.kept)
        field, outcome = state.pot + laid.bit_count(), self._outcomes[own.fighter][other.fighter]
        lead = state.lead + prizes_won(outcome, own.fighter, other.fighter, field)
        return _State(own.kept, other.kept, lead, field if outcome == TIE else 0)


def _plans(cards: Mask, unstaked: int) -> list[_Plan]:
    if unstaked == cards.bit_count():
        return [_Plan(card, cards & ~(1 << card)) for card in indices(cards)]
    return [
        _Plan(fighter, sum(1 << card for card in group if card != fighter))
        for group in combinations(indices(cards), unstaked)
        for fighter in group
    ]
