"""`pokewar simulate`: many games without a window, and what they add up to.

Every start of the program imports this, so the simulation is loaded only once it runs.
"""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from random import SystemRandom
from time import monotonic
from typing import TYPE_CHECKING, Any

from pokewar.cpu import LEVELS, make_cpu
from pokewar.engine import Rules
from pokewar.engine.rules import MOST_HELP
from pokewar.system.console import answer, remark
from pokewar.system.interrupts import INTERRUPTED, ctrl_c_exits_at_once

if TYPE_CHECKING:
    from pokewar.play.simulation import Outcome, Totals

DEFAULT_CPUS = ("champion", "rival")
BAD_ARGUMENTS = 2  # the exit code, as argparse has it
PROGRESS_EVERY = 0.1  # seconds
_SEEDS = 2**32
_MODE_NAMES = {
    "full": "PokeWar",
    "quick": "Quick Battle",
    "classic": "Classic War",
    "team": "Team Battle",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--mode", choices=tuple(_MODE_NAMES), default="full", help="which game (default: full)")
    add(
        "--cpus",
        nargs=2,
        metavar=("FIRST", "SECOND"),
        help=f"two of {', '.join(LEVELS)}; seats alternate (default: {' '.join(DEFAULT_CPUS)})",
    )
    add("--games", type=_positive, default=200, metavar="N", help="how many (default: 200)")
    # Left out unless given, so that a --seed before the word `simulate` is not overwritten.
    add(
        "--seed",
        type=int,
        default=argparse.SUPPRESS,
        metavar="N",
        help="repeat a run exactly (default: a new seed, which is reported)",
    )
    add(
        "--max-rounds",
        type=_positive,
        default=5000,
        metavar="N",
        help="call a game after so many rounds (default: 5000)",
    )
    add("--json", action="store_true", help="print the report as JSON")

    add = parser.add_argument_group("PokeWar and Quick Battle").add_argument
    add("--joker", choices=("wipe", "steal"), help="what a joker does (default: wipe)")
    add("--underdog", action="store_true", help="a 2 beats a King")
    add(
        "--trainers",
        choices=("random", "chosen"),
        help="drawn by lot, or picked by the CPUs (default: random)",
    )

    add = parser.add_argument_group("Team Battle, which also takes --trainers").add_argument
    add(
        "--handicap",
        type=int,
        nargs=2,
        metavar=("FIRST", "SECOND"),
        help=f"Helping hand: 0 to {MOST_HELP} points a card for one CPU, and 0 for the other",
    )

    add = parser.add_argument_group("Classic War").add_argument
    add("--face-down", type=int, choices=(1, 3), help="cards laid face down in a war (default: 1)")
    add("--no-reshuffle", action="store_true", help="no shuffle after every fifth round")


def run(args: argparse.Namespace) -> int:
    try:
        return _simulate(args)
    except KeyboardInterrupt:  # before the first game or after the last
        return _complain("stopped", INTERRUPTED)


def _simulate(args: argparse.Namespace) -> int:
    with ctrl_c_exits_at_once():
        from pokewar.play.simulation import Contest, summarise

    levels = args.cpus or DEFAULT_CPUS
    try:
        rules = _rules(args)
        for level in levels:
            make_cpu(level, 0)
    except ValueError as fault:
        return _complain(f"error: {fault}", BAD_ARGUMENTS)
    seed = getattr(args, "seed", None)
    seed = SystemRandom().randrange(_SEEDS) if seed is None else seed
    entrants = partial(make_cpu, levels[0]), partial(make_cpu, levels[1])
    match = Contest(rules, entrants, seed, args.max_rounds, args.trainers != "chosen")

    outcomes = _collect(match.outcomes(args.games), args.games)
    stopped = len(outcomes) < args.games
    if outcomes:
        report = {
            "rules": rules.to_dict(),
            "players": list(levels) if rules.variant.has_hands else ["first", "second"],
            "trainers": (args.trainers or "random") if rules.variant.has_trainers else None,
            "seed": seed,
            "max_rounds": args.max_rounds,
            "interrupted": stopped,
        }
        summary = summarise(outcomes)
        answer(
            json.dumps(report | asdict(summary), indent=2) if args.json else _text(report, summary)
        )
    if stopped:
        return _complain(f"stopped after {len(outcomes):,} of {args.games:,} games", INTERRUPTED)
    return 0


def _positive(text: str) -> int:
    with suppress(ValueError):
        if (number := int(text)) > 0:
            return number
    raise argparse.ArgumentTypeError(f"must be a whole number, 1 or more, not {text!r:.40}")


def _rules(args: argparse.Namespace) -> Rules:
    """An option that the mode would ignore is refused, lest the figures be misread."""
    variant = Rules(args.mode).variant
    applies = {
        "cpus": variant.has_hands,  # without a hand there is nothing to choose
        "joker": "joker" in variant.house_rules,
        "underdog": "underdog" in variant.house_rules,
        "trainers": variant.has_trainers,
        "face_down": "face_down" in variant.house_rules,
        "no_reshuffle": "reshuffle" in variant.house_rules,
        "handicap": "handicap" in variant.house_rules,
    }
    for name in applies:
        if getattr(args, name) and not applies[name]:
            raise ValueError(f"--{name.replace('_', '-')} does not apply to --mode {args.mode}")
    return Rules(
        args.mode,
        args.joker or "wipe",
        args.underdog,
        args.face_down or 1,
        not args.no_reshuffle,
        args.handicap or (0, 0),
    )


def _collect(games: Iterator[Outcome], count: int) -> list[Outcome]:
    """The games finished before any Ctrl-C, with a running count on a terminal."""
    outcomes: list[Outcome] = []
    on_terminal = sys.stderr is not None and sys.stderr.isatty()
    line, due = "", 0.0
    with suppress(KeyboardInterrupt):
        for outcome in games:
            outcomes.append(outcome)
            if on_terminal and monotonic() >= due:
                line = f"{len(outcomes):,} of {count:,} games ({100 * len(outcomes) // count}%)"
                remark(f"\r{line}", end="")
                due = monotonic() + PROGRESS_EVERY
    if line:
        remark(f"\r{' ' * len(line + '^C')}\r", end="")
    return outcomes


def _text(report: dict[str, Any], summary: Totals) -> str:
    first, second = report["players"]
    if first == second:
        first, second = f"{first} 1", f"{second} 2"
    low, high = summary.interval
    scores = (summary.score, low, high), (1 - summary.score, 1 - high, 1 - low)
    rows = [
        (name, f"{_many(wins, 'win')}, score {score:.1%} (95% interval {least:.1%} to {most:.1%})")
        for name, wins, (score, least, most) in zip(
            (first, second), summary.wins, scores, strict=True
        )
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
    title = f"{_describe(Rules(**report['rules']))}: {_many(summary.games, 'game')}"
    return "\n".join([f"{title}, seed {report['seed']}", *(f"{a:<12}{b}" for a, b in rows)])


def _describe(rules: Rules) -> str:
    house_rules = {
        "jokers steal": rules.joker == "steal",
        "underdog": rules.underdog,
        "three face down": rules.face_down == 3,
        "no reshuffle": not rules.reshuffle,
        "helping hand {} and {}".format(*rules.handicap): any(rules.handicap),
    }
    return ", ".join([_MODE_NAMES[rules.mode], *(name for name, on in house_rules.items() if on)])


def _many(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _complain(message: str, code: int) -> int:
    remark(f"pokewar simulate: {message}")
    return code
