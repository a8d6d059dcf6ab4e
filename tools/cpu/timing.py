"""Time Champion's decisions and the review of each round, without the machine's own hiccups.

    python -m tools.cpu.timing --games 20

The same games are played several times, each time in a new process, and every step is given the
least CPU time that it took. A step that is slow in itself is slow every time.
"""

from __future__ import annotations

import argparse
from functools import partial
from multiprocessing import Pool
from statistics import fmean
from time import process_time

from pokewar.coach.review import review
from pokewar.cpu import make_cpu
from pokewar.engine import Game, Rules
from pokewar.play.simulation import Contest
from tools.cpu.benchmark import FRESH_SEED, Timed
from tools.cpu.selfplay import CALLED_AFTER

REPEATS = 3


def time_games(rules: Rules, games: int) -> dict[str, list[float]]:
    decisions: list[float] = []
    reviews: list[float] = []

    def champion(seed: int) -> Timed:
        return Timed(make_cpu("champion", seed), decisions)

    match = Contest(rules, (champion, partial(make_cpu, "rival")), FRESH_SEED, CALLED_AFTER)
    for number in range(games):
        seen: list[Game] = []
        match.play(number, seen.append)
        start = process_time()
        for _ in review(seen[0].record, number % 2):
            reviews.append(1000 * (process_time() - start))
            start = process_time()
    return {"decision": decisions, "review of a round": reviews}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20, help="of each mode")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be at least 1")
    for rules in (Rules("full"), Rules("quick")):
        with Pool(1, maxtasksperchild=1) as pool:
            runs = [pool.apply(time_games, (rules, games)) for _ in range(REPEATS)]
        for step in runs[0]:
            times = sorted(map(min, *(run[step] for run in runs)))
            print(
                f"{rules.mode}, {step}: mean {fmean(times):.1f} ms, "
                f"99% {times[len(times) * 99 // 100]:.1f}, worst {times[-1]:.1f} of {len(times):,}"
            )


if __name__ == "__main__":
    main()
