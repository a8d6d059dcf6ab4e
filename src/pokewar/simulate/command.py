"""The options of `pokewar simulate`, and running what they ask for."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from random import SystemRandom
from time import monotonic
from typing import Any, Protocol, TypeVar

from pokewar.cards import Element
from pokewar.cpu import LEVELS
from pokewar.engine import Rules
from pokewar.engine.rules import MOST_HELP
from pokewar.simulate.defaults import CPUS, LEAGUE, LEAGUE_CPU, MAX_ROUNDS, MODE_NAMES
from pokewar.system.console import answer, remark
from pokewar.system.interrupts import INTERRUPTED, ctrl_c_exits_at_once

BAD_ARGUMENTS = 2  # the exit code, as argparse has it
PROGRESS_EVERY = 0.1  # seconds
_SEEDS = 2**32
_T = TypeVar("_T")
_GAME_OPTIONS = (
    *("cpus", "joker", "underdog", "trainers"),
    *("face_down", "no_reshuffle", "handicap", "max_rounds"),
)
_LEAGUE_OPTIONS = ("tier", "start", "rewards")


class Job(Protocol):
    """What is played, and how its outcomes are told."""

    def outcomes(self, count: int) -> Iterator[Any]: ...
    def report(self, outcomes: list[Any], interrupted: bool) -> dict[str, Any]: ...
    def text(self, outcomes: list[Any]) -> str: ...


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--mode", choices=(*MODE_NAMES, LEAGUE), default="full", help="which game (default: full)")
    add(
        "--cpus",
        nargs="+",
        metavar="LEVEL",
        help=f"two of {', '.join(LEVELS)}; seats alternate (default: {' '.join(CPUS)}). "
        f"The League takes one (default: {LEAGUE_CPU})",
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
        metavar="N",
        help=f"call a game after so many rounds (default: {MAX_ROUNDS})",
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

    add = parser.add_argument_group("The League, where each game is a whole run").add_argument
    add("--tier", type=_positive, metavar="N", help="how hard it is (default: 1)")
    add(
        "--start",
        choices=[element.name.lower() for element in Element],
        help="the trainer's type (default: each in turn)",
    )
    add("--rewards", choices=("well", "random"), help="how they are chosen (default: well)")


def run(args: argparse.Namespace) -> int:
    try:
        return _simulate(args)
    except KeyboardInterrupt:  # before the first game or after the last
        return _complain("stopped", INTERRUPTED)


def _simulate(args: argparse.Namespace) -> int:
    with ctrl_c_exits_at_once():
        from pokewar.simulate.games import Games
        from pokewar.simulate.runs import Runs

    seed = getattr(args, "seed", None)
    seed = SystemRandom().randrange(_SEEDS) if seed is None else seed
    try:
        _refuse_idle_options(args)
        job: Job = Runs(args, seed) if args.mode == LEAGUE else Games(args, seed)
    except ValueError as fault:
        return _complain(f"error: {fault}", BAD_ARGUMENTS)
    outcomes = _collect(job.outcomes(args.games), args.games)
    stopped = len(outcomes) < args.games
    if outcomes and args.json:
        answer(json.dumps(job.report(outcomes, stopped), indent=2))
    elif outcomes:
        answer(job.text(outcomes))
    if stopped:
        return _complain(f"stopped after {len(outcomes):,} of {args.games:,} games", INTERRUPTED)
    return 0


def _refuse_idle_options(args: argparse.Namespace) -> None:
    """An option that the mode would ignore is refused, lest the figures be misread."""
    if args.mode == LEAGUE:
        apply = {"cpus", *_LEAGUE_OPTIONS}
    else:
        variant = Rules(args.mode).variant
        apply = {"max_rounds", *variant.house_rules}
        apply |= {"cpus"} if variant.has_hands else set()  # with no hand, nothing is chosen
        apply |= {"trainers"} if variant.has_trainers else set()
        apply |= {"no_reshuffle"} if "reshuffle" in apply else set()
    for name in (*_GAME_OPTIONS, *_LEAGUE_OPTIONS):
        if getattr(args, name) and name not in apply:
            raise ValueError(f"--{name.replace('_', '-')} does not apply to --mode {args.mode}")


def _positive(text: str) -> int:
    with suppress(ValueError):
        if (number := int(text)) > 0:
            return number
    raise argparse.ArgumentTypeError(f"must be a whole number, 1 or more, not {text!r:.40}")


def _collect(games: Iterator[_T], count: int) -> list[_T]:
    """The games finished before any Ctrl-C, with a running count on a terminal."""
    outcomes: list[_T] = []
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


def _complain(message: str, code: int) -> int:
    remark(f"pokewar simulate: {message}")
    return code
