"""Fit Team Battle's win chance, or check it against how games really ended.

    python -m tools.cpu.team_chance fit --games 700
    python -m tools.cpu.team_chance check --games 400

Both watch a hurried Champion play itself, from both seats before every choice.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from time import process_time
from typing import TypeVar

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from pokewar.cpu import finish, win_chance
from pokewar.cpu.team import endgame, weights
from pokewar.cpu.team.chance import FEATURES, features
from pokewar.cpu.team.opponents import champion
from pokewar.cpu.team.situation import situation_of
from pokewar.engine import Game, Phase, Rules, View
from tools.cpu.benchmark import FRESH_SEED

HURRIED = 300  # clashes for a choice
# Some games have a Helping hand, so that uneven sides are judged well too.
RULES = [Rules("team", handicap=pair) for pair in [(0, 0)] * 7 + [(1, 0), (0, 2), (3, 0)]]
BINS = 10
RIDGE = 1e-4
_T = TypeVar("_T")


def watched(games: int, seed: int, look: Callable[[View], _T]) -> Iterator[tuple[_T, float]]:
    """What was seen in each view, and that seat's score in the end."""
    for number in range(games):
        rng = Random(f"{seed} {number}")
        game, seen = Game(RULES[number % len(RULES)], int(rng.random() * 2**32)), []
        while game.result is None:
            view = game.view(game.waiting[0])
            if view.phase is Phase.TRAINER:
                game.step(view.seat, rng.choice(view.choices))
                continue
            seen += [(seat, look(game.view(seat))) for seat in (view.seat, 1 - view.seat)]
            game.step(view.seat, finish(champion(view, rng, HURRIED)))
        winner = game.result.winner
        yield from ((sight, 0.5 if winner is None else winner == seat) for seat, sight in seen)


def _features_if_needed(view: View) -> list[float] | None:
    now = situation_of(view)
    return None if endgame.is_short(now) else features(now)


def fit(games: int, seed: int) -> None:
    seen = [(row, score) for row, score in watched(games, seed, _features_if_needed) if row]
    rows, scores = np.array([row for row, _ in seen]), np.array([score for _, score in seen])

    def loss(trial: np.ndarray) -> tuple[float, np.ndarray]:
        odds = rows @ trial
        value = np.mean(np.logaddexp(0, odds) - scores * odds) + RIDGE * trial @ trial
        return value, rows.T @ (expit(odds) - scores) / len(odds) + 2 * RIDGE * trial

    fitted = minimize(loss, np.zeros(len(FEATURES)), jac=True).x
    lines = [
        '"""Written by `python -m tools.cpu.team_chance fit`. Do not edit."""',
        "",
        "WEIGHTS = (",
    ]
    lines += [f"    {weight:.4f},  # {name}" for weight, name in zip(fitted, FEATURES, strict=True)]
    Path(weights.__file__).write_text("\n".join([*lines, ")", ""]), encoding="utf-8")
    print(f"Fitted to {len(rows):,} views")


def _timed(view: View) -> tuple[float, float]:
    start = process_time()
    return win_chance(view), 1000 * (process_time() - start)


def check(games: int, seed: int) -> None:
    chance, took, score = np.array([(*row, end) for row, end in watched(games, seed, _timed)]).T
    print("| Bin | Views | Said | Happened |\n|---|---|---|---|")
    bins, gaps = np.minimum((chance * BINS).astype(int), BINS - 1), []
    for number in np.unique(bins):
        inside = bins == number
        said, happened = chance[inside].mean(), score[inside].mean()
        gaps.append(abs(said - happened))
        span = f"{number / BINS:.0%} to {(number + 1) / BINS:.0%}"
        print(f"| {span} | {inside.sum():,} | {said:.1%} | {happened:.1%} |")
    certain = (chance == 0) | (chance == 1)
    wrong, slow = np.sum(chance[certain] != score[certain]), np.quantile(took, 0.99)
    print(f"\nMean gap over the bins: {100 * np.mean(gaps):.1f} points")
    print(f"Brier: {np.mean((chance - score) ** 2):.4f}")
    print(f"Certain: {certain.sum():,} views, of which {wrong} wrong")
    print(f"Time: mean {took.mean():.2f} ms, 99% {slow:.1f}, worst {took.max():.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("job", choices=("fit", "check"))
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, help=f"default: 1 to fit, {FRESH_SEED} to check")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    job, seed = (fit, 1) if args.job == "fit" else (check, FRESH_SEED)
    job(args.games, seed if args.seed is None else args.seed)


if __name__ == "__main__":
    main()
