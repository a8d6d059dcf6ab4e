"""A game round by round, judged only by what one seat could know at the time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pokewar.coach.causes import Cause, Kind, PlayedRound, Why, judge_round
from pokewar.coach.choices import Choice, weigh
from pokewar.coach.team import review as team_review
from pokewar.cpu import think_chance
from pokewar.engine import Action, Clash, Game, Phase, Record, RoundEnded, Rules, View

__all__ = ["Balance", "Kind", "RoundReview", "balance", "review", "think_review", "turning_points"]


@dataclass(frozen=True, slots=True)
class RoundReview:
    seat: int
    before: float  # the seat's win chance
    after: float
    kind: Kind
    cause: Cause | None  # None if the clash speaks for itself
    clash: Clash | None  # the last; None if the round was resigned
    end: RoundEnded
    moves_before: int = 0  # the record's moves that lead up to this round, to try it again
    rules: Rules = field(default=Rules(), repr=False)  # under which the clash was judged

    @property
    def round(self) -> int:
        return self.end.round

    @property
    def swing(self) -> float:
        return self.after - self.before


class Balance(NamedTuple):
    """Luck against choices over a whole game, in win chance."""

    luck: float  # the swings of the rounds marked as luck, good less bad
    poor_choices: int
    cost: float  # of those


def review(record: Record, seat: int) -> Iterator[RoundReview]:
    """One review for each round that was begun. The work is done as each is asked for."""
    return filter(None, think_review(record, seat))


def think_review(record: Record, seat: int) -> Iterator[RoundReview | None]:
    """`review`, in slices: a None is a moment at which a frame can be drawn."""
    game = Game(record.rules, record.seed, record.deal, record.position)
    game.view(seat)  # so that a wrong seat is refused now, not on the first round
    return _rounds(game, record, seat)


def turning_points(rounds: Sequence[RoundReview], most: int = 4) -> list[RoundReview]:
    """The notable rounds that moved the win chance furthest, in the order they were played.

    After the first, places go to the longest chain of wars, which a player remembers, and to the
    costliest choice, which a player can learn from.
    """
    if most < 0:
        raise ValueError(f"most must be 0 or more, not {most}")
    notable = [one for one in rounds if one.kind is not Kind.ORDINARY]
    notable.sort(key=lambda one: -abs(one.swing))
    wars = sorted((one for one in notable if one.end.wars > 1), key=lambda one: -one.end.wars)
    poor = sorted((one for one in notable if _cost(one)), key=_cost, reverse=True)
    wanted = {one.round: one for one in (*notable[:1], *wars[:1], *poor[:1], *notable)}
    return sorted(list(wanted.values())[:most], key=lambda one: one.round)


def balance(rounds: Sequence[RoundReview]) -> Balance:
    luck = sum(one.swing for one in rounds if one.kind in (Kind.GOOD_LUCK, Kind.BAD_LUCK))
    poor = [one for one in rounds if one.kind is Kind.POOR_CHOICE]
    return Balance(luck, len(poor), sum(map(_cost, poor)))


def _cost(one: RoundReview) -> float:
    return one.cause.cost if one.cause else 0.0


def _rounds(game: Game, record: Record, seat: int) -> Iterator[RoundReview | None]:
    has_leads, began = record.rules.variant.has_leads, 0
    start: View | None = None
    before = 0.5
    choices: list[Choice] = []
    clash: Clash | None = None
    for number, move in enumerate(record.moves):
        view = game.view(seat)
        if view.phase is not Phase.TRAINER:
            if start is None:
                start, before, began = view, (yield from think_chance(view)), number
            if move.seat == seat and move.card and has_leads:
                choices.append((yield from team_review.weigh(view, move.card)))
            elif move.seat == seat and move.card:
                choices.append(weigh(view, move.card))
        for event in game.apply(move):
            if isinstance(event, Clash):
                clash = event
            elif isinstance(event, RoundEnded) and start:
                finish = game.view(seat)
                after = yield from think_chance(finish)
                if move.action is Action.RESIGN or clash is None:
                    cause = Cause(Why.RESIGNED if move.seat == seat else Why.THEY_RESIGNED)
                    yield RoundReview(seat, before, after, Kind.ORDINARY, cause, None, event, began)
                else:
                    played = PlayedRound(start, finish, clash, event, choices, before, after)
                    judged = (team_review.judge_round if has_leads else judge_round)(played)
                    yield RoundReview(
                        seat, before, after, *judged, clash, event, began, record.rules
                    )
                start, before, choices, clash, began = finish, after, [], None, number + 1
