"""Many whole runs by one CPU, and what they add up to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from pokewar.cards import TRAINERS, Element
from pokewar.engine.game import SEEDS
from pokewar.league.autoplay import AutoPlayer
from pokewar.league.luck import luck
from pokewar.league.record import RunRecord
from pokewar.league.rewards import RewardKind
from pokewar.league.run import Run
from pokewar.play.simulation import wilson


class RunOutcome(NamedTuple):
    cleared: bool
    start: str
    first_badge: str | None
    rewards: tuple[RewardKind, ...]
    battles: int
    rounds: int
    team_size: int


@dataclass(frozen=True, slots=True)
class Season:
    """Each run depends only on the season's seed and its own number."""

    player: AutoPlayer
    tier: int
    seed: int
    start: Element | None = None  # None takes the four in turn

    def outcomes(self, runs: int) -> Iterator[RunOutcome]:
        return (outcome_of(self.play(number)) for number in range(runs))

    def play(self, number: int) -> Run:
        trainers = [ace for ace in TRAINERS if self.start in (None, ace.element)]
        seed = int(luck(self.seed, "run", number).random() * SEEDS)
        return self.player.play(Run(RunRecord(seed, trainers[number % len(trainers)], self.tier)))


def outcome_of(run: Run) -> RunOutcome:
    element = run.record.trainer.element
    assert element, "a trainer has a type"
    return RunOutcome(
        run.cleared,
        element.name.lower(),
        next(iter(run.badges), None),
        tuple(reward.kind for reward in run.taken),
        len(run.battles),
        sum(battle.result.rounds for battle in run.battles if battle.result),
        len(run.team),
    )


@dataclass(frozen=True, slots=True)
class RunTotals:
    games: int  # runs
    cleared: int
    score: float  # the share cleared
    interval: tuple[float, float]  # 95%, for the score
    mean_battles: float
    mean_rounds: float
    mean_team_size: float  # at the end
    taken: dict[str, int]  # rewards, by kind
    by_start: dict[str, tuple[int, int]]  # runs cleared, and runs played
    by_first_badge: dict[str, tuple[int, int]]


def summarise(outcomes: Sequence[RunOutcome]) -> RunTotals:
    if not outcomes:
        raise ValueError("there are no runs to summarise")
    runs, cleared = len(outcomes), sum(outcome.cleared for outcome in outcomes)
    taken = Counter(kind for outcome in outcomes for kind in outcome.rewards)
    return RunTotals(
        games=runs,
        cleared=cleared,
        score=cleared / runs,
        interval=wilson(cleared / runs, runs),
        mean_battles=fmean(outcome.battles for outcome in outcomes),
        mean_rounds=fmean(outcome.rounds for outcome in outcomes),
        mean_team_size=fmean(outcome.team_size for outcome in outcomes),
        taken={kind.value: taken[kind] for kind in RewardKind},
        by_start=_split(outcomes, lambda outcome: outcome.start),
        by_first_badge=_split(outcomes, lambda outcome: outcome.first_badge),
    )


def _split(
    outcomes: Sequence[RunOutcome], group: Callable[[RunOutcome], str | None]
) -> dict[str, tuple[int, int]]:
    played = Counter(name for outcome in outcomes if (name := group(outcome)))
    cleared = Counter(group(outcome) for outcome in outcomes if outcome.cleared)
    return {name: (cleared[name], played[name]) for name in sorted(played)}
