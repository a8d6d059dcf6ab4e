"""The engine's answers for one battle, remembered in a form that a search can read quickly.

A card is its place in its sorted team, and a set of cards is a mask of those places. No rule is
stated here: whatever the engine's functions say, the search plays by.
"""

from __future__ import annotations

from collections.abc import Iterable

from pokewar.cards import Card
from pokewar.engine import Context, Rules
from pokewar.engine.context import opening
from pokewar.engine.rules import TEAM_SIZE, Cards, Pair, majority
from pokewar.engine.team.aftermath import Aftermath, aftermath
from pokewar.engine.team.scoring import Stance, decide, score_against, stance

Mask = int
TIE = 2  # in place of a winning seat
_UNKNOWN = _NOBODY = -1


def _all_places() -> list[tuple[int, ...]]:
    places: list[tuple[int, ...]] = [()]
    for place in range(TEAM_SIZE):
        places += [(*lower, place) for lower in places]
    return places


PLACES = _all_places()  # by mask


class _Fighter:
    """One card in one stance, and who wins against each other fighter that it has met."""

    __slots__ = ("stance", "winners")

    def __init__(self, stance: Stance) -> None:
        self.stance = stance
        self.winners: dict[_Fighter, int] = {}


class ContextRules:
    """One `Context`. Its answers are worked out when they are first asked for."""

    __slots__ = ("_book", "_fighters", "_winners", "context", "face_up", "leader", "rows")

    def __init__(self, book: Rulebook, context: Context) -> None:
        self._book, self.context = book, context
        self.leader, self.face_up = context.leader, context.face_up
        self._fighters: Pair[list[_Fighter | None]] = [None] * TEAM_SIZE, [None] * TEAM_SIZE
        self._winners = [_UNKNOWN] * TEAM_SIZE**2
        self.rows: Pair[list[Pair[Mask] | None]] = [None] * TEAM_SIZE, [None] * TEAM_SIZE

    def winner(self, first: int, second: int) -> int:
        """The seat whose card wins, or `TIE`. The cards are by seat."""
        winner = self._winners[first * TEAM_SIZE + second]
        if winner == _UNKNOWN:
            one = self._fighters[0][first] or self._fighter(0, first)
            other = self._fighters[1][second] or self._fighter(1, second)
            winner = one.winners.get(other, _UNKNOWN)
            if winner == _UNKNOWN:
                winner = one.winners[other] = self._book.judge(one.stance, other.stance)
            self._winners[first * TEAM_SIZE + second] = winner
        return winner

    def row(self, seat: int, card: int) -> Pair[Mask]:
        """The other team's cards that this card beats, and those that it ties with."""
        row = self.rows[seat][card]
        if row is None:
            masks = [0, 0, 0]
            for other in range(len(self._book.teams[1 - seat])):
                masks[self.winner(other, card) if seat else self.winner(card, other)] |= 1 << other
            row = self.rows[seat][card] = masks[seat], masks[TIE]
        return row

    def after_tie(self, first: int, second: int) -> ContextRules:
        teams = self._book.teams
        return self._book.scene(self.context.after_tie((teams[0][first], teams[1][second])))

    def _fighter(self, seat: int, card: int) -> _Fighter:
        fighter = self._fighters[seat][card] = self._book.fighter(seat, card, self.context)
        return fighter


class Rulebook:
    def __init__(self, rules: Rules, teams: Pair[Cards], trainers: Pair[Card | None]) -> None:
        self.rules, self.teams, self.trainers = rules, teams, trainers
        self.majority = majority(teams)
        self.stakes_owed = [max(0, rules.stakes_owed(left)) for left in range(TEAM_SIZE + 1)]
        # For each card, those of its team that look the same when led face down.
        self.alike = tuple(
            [self.mask(seat, (c for c in team if c.element is card.element)) for card in team]
            for seat, team in enumerate(teams)
        )
        self._scenes: dict[Context, ContextRules] = {}
        self._fighters: Pair[dict[Stance, _Fighter]] = {}, {}
        self._settled: dict[tuple[int, int, int], tuple[Aftermath, ContextRules]] = {}
        self.opening = self.scene(opening(rules))
        # In this one no past helps any card, and nobody leads, which matters only to a perk.
        self.plain = self.scene(Context(_NOBODY)) if rules.has_perks else self.opening
        # The most prizes that each seat can gain by a clash without a war: two cards and a Plunder.
        self.most_a_clash = [3 + sum(p.plunders for p in rules.perks(seat)) for seat in (0, 1)]

    def mask(self, seat: int, cards: Iterable[Card]) -> Mask:
        return sum(1 << self.teams[seat].index(card) for card in cards)

    def scene(self, context: Context) -> ContextRules:
        return self._scenes.get(context) or self._scenes.setdefault(
            context, ContextRules(self, context)
        )

    def settle(self, first: int, second: int, winner: int) -> tuple[Aftermath, ContextRules]:
        """What follows when these cards settle a round, and the next round's scene."""
        settled = self._settled.get((first, second, winner))
        if settled is None:
            after = aftermath(self.rules, (self.teams[0][first], self.teams[1][second]), winner)
            settled = self._settled[first, second, winner] = after, self.scene(after.context)
        return settled

    def fighter(self, seat: int, card: int, context: Context) -> _Fighter:
        found = stance(self.rules, seat, self.teams[seat][card], self.trainers[seat], context)
        return self._fighters[seat].get(found) or self._fighters[seat].setdefault(
            found, _Fighter(found)
        )

    def judge(self, first: Stance, second: Stance) -> int:
        scores = score_against(self.rules, first, second), score_against(self.rules, second, first)
        winner = decide((first, second), scores)[1]
        return TIE if winner is None else winner
