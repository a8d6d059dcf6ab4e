"""Whole runs of the League by one CPU."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from pokewar.cards import Element
from pokewar.cpu import make_cpu
from pokewar.league import TIERS
from pokewar.league.autoplay import AutoPlayer
from pokewar.league.simulation import RunOutcome, Season, summarise
from pokewar.simulate.defaults import LEAGUE, LEAGUE_CPU
from pokewar.simulate.wording import many, score_within, table


class Runs:
    def __init__(self, args: Namespace, seed: int) -> None:
        level, *others = args.cpus or [LEAGUE_CPU]
        tier, rewards = args.tier or TIERS[0], args.rewards or "well"
        if others:
            raise ValueError(f"--cpus takes one level for --mode {LEAGUE}, not {len(args.cpus)}")
        if tier not in TIERS:
            raise ValueError(f"--tier must be {TIERS[0]} to {TIERS[-1]}, not {tier}")
        make_cpu(level, 0)
        start = Element[args.start.upper()] if args.start else None
        self._season = Season(AutoPlayer(level, careful=rewards == "well"), tier, seed, start)
        self._played = {
            "mode": LEAGUE,
            "players": [level],
            "tier": tier,
            "start": args.start,
            "rewards": rewards,
            "seed": seed,
        }

    def outcomes(self, count: int) -> Iterator[RunOutcome]:
        return self._season.outcomes(count)

    def report(self, outcomes: list[RunOutcome], interrupted: bool) -> dict[str, Any]:
        return self._played | {"interrupted": interrupted} | asdict(summarise(outcomes))

    def text(self, outcomes: list[RunOutcome]) -> str:
        season, totals = self._season, summarise(outcomes)
        score = score_within(totals.score, *totals.interval)
        starts = (f"{name} {won:,} of {runs:,}" for name, (won, runs) in totals.by_start.items())
        taken = (f"{kind} {count:,}" for kind, count in totals.taken.items())
        rows = [
            (season.player.level, f"{totals.cleared:,} cleared, {score}"),
            ("starts", ", ".join(starts)),
            ("rewards", ", ".join(taken)),
            ("battles", f"{totals.mean_battles:.1f} a run, with {totals.mean_rounds:.1f} rounds"),
            ("team", f"{totals.mean_team_size:.1f} creatures at the end"),
        ]
        chosen = "" if season.player.careful else ", rewards at random"
        title = f"League, tier {season.tier}{chosen}: {many(totals.games, 'run')}"
        return table(f"{title}, seed {season.seed}", rows)
