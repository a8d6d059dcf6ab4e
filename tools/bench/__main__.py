"""Measures speed and memory, each beside its baseline: python -m tools.bench [NAME ...]

The window opens under Xvfb where that is installed, and otherwise on the desktop. Each
measurement is a process of its own with an empty data folder. Run it on a quiet machine.
"""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import nullcontext

from tools.bench.report import FULL_HD, ULTRA_HD
from tools.xvfb import virtual_screen

MEASUREMENTS = ("startup", "frames", "idle", "pads", "memory", "engine", "records")


def holds(name: str, size: tuple[int, int], options: list[str]) -> bool:
    """Run one measurement, on a screen of this size."""
    with (
        virtual_screen(*size) if shutil.which("Xvfb") else nullcontext({}) as screen,
        tempfile.TemporaryDirectory() as home,
    ):
        quiet = {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        env = os.environ | screen | quiet | {"POKEWAR_HOME": home}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # players have cached bytecode
        return not subprocess.call([sys.executable, "-m", f"tools.bench.{name}", *options], env=env)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(MEASUREMENTS))
    parser.add_argument(
        "--slowest", action="store_true", help="with frames: say where the slowest spent their time"
    )
    arguments = parser.parse_args()
    names = arguments.names or MEASUREMENTS
    if unknown := set(names) - set(MEASUREMENTS):
        parser.error(f"nothing is called {', '.join(sorted(unknown))}")
    missed = []
    for name in names:
        for size in (FULL_HD, ULTRA_HD) if name == "frames" else [FULL_HD]:
            options = []
            if name == "frames":
                options = [*map(str, size), *["--slowest"] * arguments.slowest]
            title = f"{name} at {size[0]}x{size[1]}" if options else name
            print(f"\n{title}", flush=True)
            if not holds(name, size, options):
                missed.append(title)
    print(f"\nMissed: {', '.join(missed)}" if missed else "\nEvery target holds.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
