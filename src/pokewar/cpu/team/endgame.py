"""The value of a short ending, in which both hands are known and both sides play their best.

The leader's mix of cards within a type is solved exactly. Stakes are taken to be the weakest
cards and known to both, so a value with a war in it is close and not exact.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pokewar.cpu.evaluation.matrix_game import game_value
from pokewar.cpu.team.rulebook import PLACES, TIE, ContextRules, Mask
from pokewar.cpu.team.situation import Situation
from pokewar.cpu.thinking import Thinking
from pokewar.engine.rules import Pair
from pokewar.engine.team.aftermath import ahead

MOST_CARDS = 4  # a side


class _State(NamedTuple):
    """Before a lead."""

    scene: ContextRules
    first: Mask  # seat 0's hand
    second: Mask
    prizes: Pair[int]
    field: int


def is_short(now: Situation) -> bool:
    """Whether the ending can be worked out: few cards are left, and no stake is hidden."""
    return now.left <= MOST_CARDS and not now.field


def card_values(now: Situation) -> Thinking[dict[int, list[float]]]:
    """The seat's chance for each of its cards, against each card that it may meet."""
    own = now.hand if now.led is None else now.hand | 1 << now.led
    hands = (now.theirs, own) if now.seat else (own, now.theirs)
    solver, state = _Solver(now), _State(now.scene, *hands, now.prizes, 0)
    values: dict[int, list[float]] = {}
    for card in PLACES[own]:
        values[card] = []
        for other in PLACES[now.leads or now.theirs]:
            value = (
                solver.after(state, other, card) if now.seat else solver.after(state, card, other)
            )
            values[card].append(1 - value if now.seat else value)
            yield
    return values


def looks(now: Situation, seat: int, hand: Mask, scene: ContextRules) -> Iterator[Mask]:
    """The hand in groups of cards that look alike when led."""
    while hand:
        card = hand.bit_length() - 1
        shown = 1 << card if scene.face_up else now.book.alike[seat][card] & hand
        hand ^= shown
        yield shown


def lead_values(now: Situation, values: dict[int, list[float]]) -> dict[Mask, float]:
    """The seat's chance for each look of its lead, if it mixes those cards well."""
    groups = looks(now, now.seat, sum(1 << card for card in values), now.scene)
    return {shown: game_value([values[card] for card in PLACES[shown]]) for shown in groups}


def chance(now: Situation) -> Thinking[float]:
    values = yield from card_values(now)
    if now.scene.leader == now.seat:
        led = 0 if now.led is None else 1 << now.led
        return max(value for shown, value in lead_values(now, values).items() if shown & led == led)
    if now.leads:
        return game_value(list(values.values()))
    theirs = PLACES[now.theirs]
    return min(
        game_value([[row[theirs.index(card)] for card in PLACES[shown]] for row in values.values()])
        for shown in looks(now, 1 - now.seat, now.theirs, now.scene)
    )


class _Solver:
    """Its values are seat 0's chance."""

    def __init__(self, now: Situation) -> None:
        self._now = now
        self._known: dict[_State, float] = {}

    def after(self, state: _State, one: int, other: int) -> float:
        """Once these two cards, by seat, have met."""
        scene, first, second, prizes, field = state
        book, winner = self._now.book, scene.winner(one, other)
        hands = [first ^ 1 << one, second ^ 1 << other]
        if winner != TIE:
            after, scene = book.settle(one, other, winner)
            prizes, field = after.prizes(prizes, field + 2), 0
            if prizes[winner] >= book.majority:
                return 1 - winner
        if not all(hands):
            last = ahead(prizes, scene.context.last_winner)
            return 0.5 if last is None else 1 - last
        if winner == TIE:
            scene, field = scene.after_tie(one, other), field + 2
            for seat in (0, 1):
                for _ in range(book.stakes_owed[hands[seat].bit_count()]):
                    hands[seat] ^= 1 << self._now.instinct.stake(seat, hands[seat], hands[1 - seat])
                    field += 1
        state = _State(scene, hands[0], hands[1], prizes, field)
        value = self._known.get(state)
        if value is None:
            value = self._known[state] = self._before_lead(state)
        return value

    def _before_lead(self, state: _State) -> float:
        leader, best = state.scene.leader, 0.0
        hand, answers = (state.second, state.first) if leader else (state.first, state.second)
        for shown in looks(self._now, leader, hand, state.scene):
            payoffs = [
                [
                    1 - self.after(state, answer, lead)
                    if leader
                    else self.after(state, lead, answer)
                    for answer in PLACES[answers]
                ]
                for lead in PLACES[shown]
            ]
            best = max(best, min(payoffs[0]) if len(payoffs) == 1 else game_value(payoffs))
            if best >= 1:
                break
        return 1 - best if leader else best
