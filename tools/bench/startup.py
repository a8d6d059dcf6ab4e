"""From starting Python to a drawn title screen, beside a bare pygame window of the same size."""

from __future__ import annotations

import statistics
import subprocess
import sys
import time

from pokewar.ui.kit.display import Display
from tools.bench.report import conclude

RUNS, TARGET = 15, 2
BARE = """
import os, pygame
pygame.display.init()
window = pygame.Window("Bare", {size})
window.get_surface().fill("navy")
window.flip()
os._exit(0)
"""
# The game starts its sound straight after showing the first frame.
GAME = """
import os, pokewar.cli, pokewar.ui.kit.sound
pokewar.ui.kit.sound.Speaker.start = lambda self: os._exit(0)
pokewar.cli.main([])
"""


def medians(*runs: tuple[str, dict[str, str] | None]) -> list[float]:
    """Median seconds for each (code, environment), taken in turns so that drift cancels out."""

    def once(code: str, env: dict[str, str] | None) -> float:
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", code], env=env, check=True)
        return time.perf_counter() - began

    rounds = [[once(*run) for run in runs] for _ in range(RUNS + 1)][1:]
    return [statistics.median(column) for column in zip(*rounds, strict=True)]


def main() -> None:
    display = Display()
    size = display.window.size
    display.window.destroy()
    bare, game = medians((BARE.format(size=size), None), (GAME, None))
    print(f"  bare window {bare * 1000:.0f} ms, title {game * 1000:.0f} ms, at {size[0]}x{size[1]}")
    conclude(f"{game / bare:.2f} times", f"at most {TARGET}", game / bare <= TARGET)


if __name__ == "__main__":
    main()
