"""Single games between two CPUs."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from typing import Any

from pokewar.cpu import make_cpu
from pokewar.engine import Rules
from pokewar.play.simulation import Contest, Outcome, Totals, summarise
from pokewar.simulate.defaults import CPUS, MAX_ROUNDS, MODE_NAMES
from pokewar.simulate.wording import many, score_within, table


class Games:
    def __init__(self, args: Namespace, seed: int) -> None:
        levels, max_rounds = args.cpus or CPUS, args.max_rounds or MAX_ROUNDS
        if len(levels) != 2:
            raise ValueError(f"--cpus takes two levels for --mode {args.mode}, not {len(levels)}")
        rules = Rules(
            args.mode,
            args.joker or "wipe",
            args.underdog,
            args.face_down or 1,
            not args.no_reshuffle,
            args.handicap or (0, 0),
        )
        for level in levels:
            make_cpu(level, 0)
        entrants = partial(make_cpu, levels[0]), partial(make_cpu, levels[1])
        self._contest = Contest(rules, entrants, seed, max_rounds, args.trainers != "chosen")
        self._played = {
            "rules": rules.to_dict(),
            "players": list(levels) if rules.variant.has_hands else ["first", "second"],
            "trainers": (args.trainers or "random") if rules.variant.has_trainers else None,
            "seed": seed,
            "max_rounds": max_rounds,
        }

    def outcomes(self, count: int) -> Iterator[Outcome]:
        return self._contest.outcomes(count)

    def report(self, outcomes: list[Outcome], interrupted: bool) -> dict[str, Any]:
        return self._played | {"interrupted": interrupted} | asdict(summarise(outcomes))

    def text(self, outcomes: list[Outcome]) -> str:
        return _text(self._played, summarise(outcomes))


def _text(report: dict[str, Any], summary: Totals) -> str:
    first, second = report["players"]
    if first == second:
        first, second = f"{first} 1", f"{second} 2"
    low, high = summary.interval
    scores = (summary.score, low, high), (1 - summary.score, 1 - high, 1 - low)
    rows = [
        (name, f"{many(wins, 'win')}, {score_within(*score)}")
        for name, wins, score in zip((first, second), summary.wins, scores, strict=True)
    ]
    middle = f"{summary.median_rounds:,.1f}".removesuffix(".0")
    rows += [
        ("draws", f"{summary.draws:,}"),
        ("called", f"{summary.called:,}, after round {report['max_rounds']:,}"),
        (
            "rounds",
            f"mean {summary.mean_rounds:,.1f}, median {middle}, longest {summary.longest:,}",
        ),
        ("wars", f"{summary.mean_wars:,.1f} a game"),
    ]
    title = f"{_describe(Rules(**report['rules']))}: {many(summary.games, 'game')}"
    return table(f"{title}, seed {report['seed']}", rows)


def _describe(rules: Rules) -> str:
    house_rules = {
        "jokers steal": rules.joker == "steal",
        "underdog": rules.underdog,
        "three face down": rules.face_down == 3,
        "no reshuffle": not rules.reshuffle,
        "helping hand {} and {}".format(*rules.handicap): any(rules.handicap),
    }
    return ", ".join([MODE_NAMES[rules.mode], *(name for name, on in house_rules.items() if on)])
