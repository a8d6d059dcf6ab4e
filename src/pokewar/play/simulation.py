"""Many games between two players, and what they add up to."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, median

from pokewar.cards import Card
from pokewar.cpu import Cpu
from pokewar.cpu.random_picks import pick
from pokewar.engine import Game, Phase, Reason, Rules, View, WarDeclared
from pokewar.engine.game import SEEDS
from pokewar.play.match import Match
from pokewar.play.seeds import Seeds
from pokewar.play.spec import MatchSpec, Origin, Scripted

Entrant = Callable[[int], Cpu]  # makes a player from a seed
_Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int | None  # 0 for the first entrant and 1 for the second, whichever seat they had
    rounds: int
    wars: int  # each link of a chain counts
    called: bool


@dataclass(frozen=True, slots=True)
class Contest:
    """Games with seats alternating. Each depends only on the contest's seed and its own number."""

    rules: Rules
    entrants: tuple[Entrant, Entrant]
    seed: int
    max_rounds: int  # a game is called after so many
    random_trainers: bool = True

    def outcomes(self, games: int) -> Iterator[Outcome]:
        return map(self.play, range(games))

    def play(self, number: int, watch: Callable[[Game], None] | None = None) -> Outcome:
        """Play one game, showing it to `watch` before each round."""
        rng = Random(f"match {self.seed} game {number}")
        deal_seed, *seeds = (int(rng.random() * SEEDS) for _ in range(3))
        swap = number % 2
        players = [self.entrants[seat ^ swap](seeds[seat]) for seat in (0, 1)]
        first, second = (
            Scripted("", _TrainerByLot(player, rng) if self.random_trainers else player)
            for player in players
        )
        rules = self.rules.swapped() if swap else self.rules  # a handicap follows its entrant
        spec = MatchSpec(rules, (first, second), origin=Origin.SIMULATION)
        match = Match.begin(spec, Seeds(deal_seed, cpu=0))
        # The order changes nothing in a game. With the second entrant first, a measuring player
        # that is shown the other hand cannot learn the choice from it.
        result = match.play_to_the_end(self.max_rounds, first_mover=1 - swap, before_round=watch)
        wars = sum(isinstance(event, WarDeclared) for event in match.sight.view.history)
        winner = None if result.winner is None else result.winner ^ swap
        return Outcome(winner, result.rounds, wars, result.reason is Reason.CALLED)


@dataclass(frozen=True, slots=True)
class _TrainerByLot:
    player: Cpu
    rng: Random

    def choose(self, view: View) -> Card:
        by_lot = view.phase is Phase.TRAINER
        return pick(view.choices, self.rng) if by_lot else self.player.choose(view)


@dataclass(frozen=True, slots=True)
class Totals:
    games: int
    wins: tuple[int, int]
    draws: int
    called: int
    score: float  # the first entrant's, a draw counting a half
    interval: tuple[float, float]  # 95%, for the score
    mean_rounds: float
    median_rounds: float
    longest: int
    mean_wars: float


def summarise(outcomes: Sequence[Outcome]) -> Totals:
    if not outcomes:
        raise ValueError("there are no games to summarise")
    winners = [outcome.winner for outcome in outcomes]
    rounds = [outcome.rounds for outcome in outcomes]
    score = (winners.count(0) + winners.count(None) / 2) / len(outcomes)
    return Totals(
        games=len(outcomes),
        wins=(winners.count(0), winners.count(1)),
        draws=winners.count(None),
        called=sum(outcome.called for outcome in outcomes),
        score=score,
        interval=wilson(score, len(outcomes)),
        mean_rounds=fmean(rounds),
        median_rounds=median(rounds),
        longest=max(rounds),
        mean_wars=fmean(outcome.wars for outcome in outcomes),
    )


def wilson(score: float, games: int) -> tuple[float, float]:
    """The 95% Wilson interval, which stays honest near 0 and 1. Draws only make it cautious.

    >>> [round(end, 3) for end in wilson(0.5, 100)]
    [0.404, 0.596]
    """
    pull = _Z_95**2 / games
    centre = (score + pull / 2) / (1 + pull)
    reach = sqrt(pull * score * (1 - score) + pull**2 / 4) / (1 + pull)
    return max(0.0, centre - reach), min(1.0, centre + reach)
