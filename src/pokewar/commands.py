"""Reads the command line, and starts what it asks for."""

from __future__ import annotations

import argparse
import gc
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path

from pokewar import __version__, simulate
from pokewar.system.console import OutputClosed, OutputFailed, answer, remark
from pokewar.system.interrupts import ctrl_c_exits_at_once

CLOSED_PIPE = 141  # the shells' exit code for a program whose reader has gone


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pokewar", description="The card game War, with decisions. Opens the game's window."
    )
    parser.add_argument("--version", action="version", version=f"PokeWar {__version__}")
    parser.add_argument("--seed", type=int, help="deal the same cards every time")
    parser.add_argument("--art", type=Path, metavar="FOLDER", help="use your own pictures")
    parser.add_argument("--speak", action="store_true", help="say what is on the screen")
    # Short for --seed in release 1, before --speak shared its first letter.
    parser.add_argument("--s", type=int, dest="seed", help=argparse.SUPPRESS)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    replay = commands.add_parser("replay", help="watch an exported game")
    replay.add_argument("file", type=Path, help="the replay's JSON file")
    simulate.add_arguments(commands.add_parser("simulate", help="play many games without a window"))
    return parser


def run(argv: Sequence[str] | None) -> int:
    """Returns the exit code. Whatever goes wrong is told in a line, never in a traceback."""
    try:
        args = _parse(argv)
        return simulate.run(args) if args.command == "simulate" else _open_window(args)
    except OutputClosed:
        return CLOSED_PIPE
    except OutputFailed as fault:
        remark(f"pokewar: the output could not be written: {fault}")
        return 1
    except Exception as bug:
        from pokewar.ui import faults

        faults.report_bug(bug)
        return 1


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    """Passes on what argparse prints, as argparse would not notice that it was lost."""
    output, complaints = StringIO(), StringIO()
    try:
        with redirect_stdout(output), redirect_stderr(complaints):
            return _parser().parse_args(argv)
    finally:
        remark(complaints.getvalue(), end="")
        answer(output.getvalue(), end="")


def _open_window(args: argparse.Namespace) -> int:
    gc.disable()  # until the first frame: there is little garbage yet, and much to look through
    try:
        return _start(args)
    finally:
        gc.enable()


def _start(args: argparse.Namespace) -> int:
    with ctrl_c_exits_at_once():
        from pokewar.ui import faults

    replay = None
    if args.command == "replay":
        from pokewar.storage.replays import ReplayError, read_replay
        from pokewar.text.storage import replay_problem

        try:
            replay = read_replay(args.file)
        except ReplayError as fault:
            faults.report("{file}: {problem}", file=args.file, problem=replay_problem(fault))
            return 1
    with ctrl_c_exits_at_once():
        if problem := faults.pygame_problem():
            faults.report("{problem}", problem=problem)
            return 1
        from pokewar.ui import start

    return start.run(args.seed, args.art, replay, args.speak)
