"""Measure the CPUs against their targets, and print the tables for docs/champion.md.

python -m tools.cpu.benchmark strength --games 1000 --jobs 2
"""

from __future__ import annotations

import argparse
import sys
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import Pool
from statistics import fmean
from time import process_time

from pokewar.cards import Card
from pokewar.cpu import Cpu
from pokewar.engine import Game, Rules, View
from pokewar.play.simulation import Contest, Outcome, summarise
from tools.cpu.panel import ENTRANTS, HabitCounter
from tools.cpu.selfplay import CALLED_AFTER
from tools.cpu.team_panel import TEAM_ENTRANTS

FRESH_SEED = 9000  # fitting and tuning use seeds under 100


@dataclass(frozen=True)
class Cell:
    player: str
    against: str
    rules: Rules
    target: float | None = None


_CHAMPION_TARGETS = {
    "highest": (0.85, 0.72),
    "rival": (0.65, 0.58),
    "random": (0.97, 0.75),
    "lowest": (0.55, 0.55),
    "strong-or-worst": (0.55, 0.55),
    "counter": (0.55, 0.55),
}
TABLES = {
    "strength": [
        Cell("champion", against, Rules(mode), targets[column])
        for column, mode in enumerate(("full", "quick"))
        for against, targets in _CHAMPION_TARGETS.items()
    ],
    "levels": [
        Cell("highest", "rookie", Rules(), 0.85),
        Cell("rival", "rookie", Rules(), 0.70),
        Cell("rival", "highest", Rules()),
        Cell("rival", "rookie", Rules("quick")),
        Cell("rival", "highest", Rules("quick")),
        Cell("counter", "highest", Rules()),
    ],
    "team": [
        Cell("champion", "highest", Rules("team"), 0.92),
        Cell("champion", "random", Rules("team"), 0.92),
        *(
            Cell("champion", against, Rules("team"), 0.75)
            for against in ("rival", "thrifty", "bluffer", "sensible")
        ),
    ],
    "team-levels": [
        Cell("rival", "rookie", Rules("team"), 0.80),
        Cell("child", "rookie", Rules("team"), 0.70),
        Cell("careful child", "rookie", Rules("team"), 0.70),
        Cell("rival", "careful child", Rules("team")),
    ],
    "house-rules": [
        Cell("champion", against, Rules(mode, joker, underdog))
        for mode in ("full", "quick")
        for joker, underdog in (("steal", False), ("wipe", True), ("steal", True))
        for against in ("highest", "rival")
    ],
}


@dataclass
class Timed:
    """A player whose decisions are timed, in milliseconds of this process's CPU time."""

    player: Cpu
    times: list[float] = field(default_factory=list)

    def choose(self, view: View) -> Card:
        start = process_time()
        card = self.player.choose(view)
        self.times.append(1000 * (process_time() - start))
        return card


def play(cell: Cell, seed: int, number: int) -> tuple[Outcome, list[float]]:
    names = cell.player, cell.against
    # The counter is shown a hand, so it must be the entrant who chooses first: the second.
    flipped = cell.player == "counter"
    players: dict[int, Timed] = {}
    panel = TEAM_ENTRANTS if cell.rules.variant.has_teams else ENTRANTS

    def enter(place: int, player_seed: int) -> Cpu:
        players[place] = Timed(panel[names[place]](player_seed))
        return players[place]

    def seat_counter(game: Game) -> None:
        for timed in players.values():
            if isinstance(timed.player, HabitCounter):
                timed.player.sit_at(game)

    entrants = partial(enter, int(flipped)), partial(enter, int(not flipped))
    outcome = Contest(cell.rules, entrants, seed, CALLED_AFTER).play(number, seat_counter)
    if flipped and outcome.winner is not None:
        outcome = Outcome(1 - outcome.winner, outcome.rounds, outcome.wars, outcome.called)
    return outcome, players[0].times


def measure(cell: Cell, games: int, seed: int, jobs: int) -> bool:
    """Print a cell's row, and say whether it met its target."""
    with Pool(jobs) as pool:
        played = pool.map(partial(play, cell, seed), range(games), chunksize=10)
    summary = summarise([outcome for outcome, _ in played])
    times = sorted(time for _, times in played for time in times)
    met = summary.score >= (cell.target or 0)
    rules = cell.rules
    columns = (
        rules.mode + ", steal" * (rules.joker == "steal") + ", underdog" * rules.underdog,
        cell.player,
        cell.against,
        f"{cell.target:.0%}{'' if met else ' MISSED'}" if cell.target else "",
        f"{summary.score:.1%}",
        "{:.1%} to {:.1%}".format(*summary.interval),
        f"{summary.mean_rounds:.0f} / {summary.median_rounds:.0f}",
        f"{summary.called / games:.0%}",
        f"{fmean(times):.1f} / {times[len(times) * 999 // 1000]:.1f} / {times[-1]:.1f}",
    )
    print(f"| {' | '.join(columns)} |", flush=True)
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("table", choices=TABLES)
    parser.add_argument("--mode", choices=("full", "quick"), help="default: both")
    parser.add_argument("--games", type=int, default=1000, help="for each row")
    parser.add_argument("--seed", type=int, default=FRESH_SEED)
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    args = parser.parse_args()
    if min(args.games, args.jobs) < 1:
        parser.error("--games and --jobs must be at least 1")
    print(
        "| Game | Player | Against | Target | Score | 95% interval | Rounds: mean / median "
        "| Called | ms: mean / 99.9% / worst |\n" + "|---" * 9 + "|"
    )
    cells = [cell for cell in TABLES[args.table] if args.mode in (None, cell.rules.mode)]
    met = [measure(cell, args.games, args.seed, args.jobs) for cell in cells]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
