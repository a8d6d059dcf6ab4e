"""Frame times through ordinary rounds and wars with every effect, beside a bare blit and flip.

Each game starts with nothing cached, so every card is seen for the first time. Opening the table
is not timed.
"""

from __future__ import annotations

import argparse
import cProfile
import pstats
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from pokewar.cards import Card
from pokewar.ui.kit.cache import DRAWN
from tools.bench.report import FULL_HD, ULTRA_HD, judge
from tools.driver import FRAME, Driver
from tools.staged import DOUBLE_WAR, JOKER_IN_A_WAR, ORDINARY_ROUNDS, sit_down_to

TARGETS = {FULL_HD: 6, ULTRA_HD: 4}  # the 99th percentile, in bare frames
WORST_TARGET = 2  # the worst frame, in 99th percentiles
ROUND_TARGET = 2  # seconds
BARE_FRAMES = 120
POINTING_FRAMES = 15  # the pointer rests on a card before the click
LOOKING_SECONDS = 3  # at the new hand, before the first choice
SLOWEST, CALLS = 8, 6  # how many frames are explained, and by how many calls each

Step = Callable[[], object]


class Timing(NamedTuple):
    wall: float  # milliseconds
    cpu: float  # of the drawing thread alone, which a busy machine disturbs less
    moment: str
    drew: bool
    profile: cProfile.Profile | None


def timed(step: Step, clock: pygame.Clock, moment: str = "", explain: bool = False) -> Timing:
    clock.tick(60)  # at the game's own pace, so that background loading gets the time it really has
    profile = cProfile.Profile() if explain else None
    began, used = time.perf_counter(), time.thread_time()
    drew = (profile.runcall(step) if profile else step()) is not False
    wall, cpu = time.perf_counter() - began, time.thread_time() - used
    return Timing(wall * 1000, cpu * 1000, moment, drew, profile)


def steps(ui: Driver, rounds: list[float]) -> Iterator[tuple[str, Step]]:
    """Each frame of the games, with a name for the moment.

    `rounds` gets the seconds from each ordinary click to the next choice, any wait included.
    """
    for staged in (ORDINARY_ROUNDS, DOUBLE_WAR, JOKER_IN_A_WAR):
        ui.app.art.forget()
        DRAWN.clear()
        codes = sit_down_to(ui, staged)
        ui.wait(LOOKING_SECONDS)
        for code in codes:
            label = Card.parse(code).label
            yield f"pointing at {code}", partial(ui.hover, label)
            for _ in range(POINTING_FRAMES):
                yield f"pointing at {code}", ui.frame
            yield f"clicking {code}", partial(ui.click, label)
            count, asked_after = 0, 0.0
            while ui.scene.moving or ui.scene.view is None:
                count += 1
                yield f"frame {count} after {code}", ui.frame
                asked_after = asked_after or (ui.scene.view is not None) * (count + 1) * FRAME
            if staged is ORDINARY_ROUNDS:
                rounds.append(asked_after)


def bare_frames(ui: Driver, clock: pygame.Clock) -> list[Timing]:
    picture = ui.display.surface.copy()

    def bare() -> None:
        ui.display.surface.blit(picture, (0, 0))
        ui.display.window.flip()

    return [timed(bare, clock) for _ in range(BARE_FRAMES)]


def explain(frame: Timing) -> None:
    print(f"    {frame.wall:.1f} ms ({frame.cpu:.1f} of CPU), {frame.moment}")
    calls = pstats.Stats(frame.profile).get_stats_profile().func_profiles
    for name, call in sorted(calls.items(), key=lambda item: -item[1].tottime)[:CALLS]:
        place = f" in {Path(call.file_name).name}" if call.line_number else ""
        print(f"      {call.tottime * 1000:4.0f} ms {call.ncalls:>5} x {name}{place}")


def summary(times: list[float]) -> tuple[float, float, float]:
    """The median, the 99th percentile and the worst."""
    return statistics.median(times), statistics.quantiles(times, n=100)[-1], max(times)


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", nargs=2, type=int, metavar="PIXELS", help="width and height")
    parser.add_argument("--slowest", action="store_true", help="explain the slowest frames")
    arguments = parser.parse_args()
    if (size := tuple(arguments.size)) not in TARGETS:
        parser.error(f"there are targets only for {' and '.join(map(str, TARGETS))}")
    ui, clock = Driver(size), pygame.Clock()
    if ui.display.surface.size != size:
        sys.exit(f"  The screen gave a window of {ui.display.surface.size}. Install Xvfb.")
    ui.app.canvas.patient = False
    ui.app.speaker.start()
    bare = bare_frames(ui, clock)
    rounds: list[float] = []
    frames = [timed(step, clock, moment, arguments.slowest) for moment, step in steps(ui, rounds)]
    frames = [frame for frame in frames if frame.drew]  # idle ones would flatter the percentile
    bare += bare_frames(ui, clock)  # before and after, so that drift cancels out
    ui.close()

    baseline = statistics.median(frame.wall for frame in bare)
    bare_cpu = statistics.median(frame.cpu for frame in bare)
    print(f"  bare blit and flip: median {baseline:.2f} ms ({bare_cpu:.2f} of CPU)")
    wall, cpu = summary([f.wall for f in frames]), summary([f.cpu for f in frames])
    for name, figures in ((f"{len(frames)} frames", wall), ("their CPU time", cpu)):
        print("  {}: median {:.1f} ms, 99th percentile {:.1f}, worst {:.1f}".format(name, *figures))
    if arguments.slowest:
        print("  Profiling slows every frame. The slowest:")
        for frame in sorted(frames, key=lambda frame: -frame.wall)[:SLOWEST]:
            explain(frame)
    _, slow, worst = wall
    ratios = (
        ("99th percentile against bare", slow / baseline, TARGETS[size]),
        ("worst against 99th percentile", worst / slow, WORST_TARGET),
    )
    held = [
        judge(f"{name} {x:.1f} times", f"at most {most}", x <= most) for name, x, most in ratios
    ]
    longest = max(rounds)
    held.append(
        judge(
            f"longest ordinary round {longest:.2f} s",
            f"at most {ROUND_TARGET}",
            longest <= ROUND_TARGET,
        )
    )
    return all(held)


if __name__ == "__main__":
    sys.exit(not main())
