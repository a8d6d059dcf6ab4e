"""Fit the weights behind Champion and `win_chance`, and write cpu/evaluation/weights.py.

    python -m tools.cpu.fit --variant "full wipe" --games 2000 --seed 1

Champion plays itself with the weights it has, and new ones are fitted to those games. Running it
again therefore refines them further.
"""

from __future__ import annotations

import argparse
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from pokewar.cpu.evaluation import weights as weights_module
from pokewar.cpu.evaluation.chance import PRIZE_FEATURES, features
from pokewar.cpu.evaluation.position import FEATURES
from tools.cpu.selfplay import VARIANTS, watched_game

# A position is judged mostly by the positions that followed it, which are less noisy than the
# result alone: TD(lambda), with this lambda per round.
LOOK_AHEAD = 0.97
PASSES = 12
ANCHOR = 1.0  # the pull of the old weights, in games, so that a small run cannot go wild

Played = list[tuple[np.ndarray, float]]  # each game's features by round, and its score


def targets(games: Played, weights: np.ndarray) -> np.ndarray:
    every = []
    for rows, score in games:
        chances, target, backwards = expit(rows @ weights), score, []
        for chance in chances[::-1]:
            backwards.append(target)
            target = LOOK_AHEAD * target + (1 - LOOK_AHEAD) * chance
        every += backwards[::-1]
    return np.array(every)


def fit(games: Played, weights: np.ndarray) -> np.ndarray:
    """Logistic regression. No weight is negative, so a card is never worth giving away."""
    rows = np.concatenate([rows for rows, _ in games])
    scale = np.maximum(rows.std(axis=0), 1e-3)
    scaled, old, pull = rows / scale, weights * scale, ANCHOR / len(games)

    def loss(trial: np.ndarray, wanted: np.ndarray) -> tuple[float, np.ndarray]:
        odds, moved = scaled @ trial, trial - old
        value = np.mean(np.logaddexp(0, odds) - wanted * odds) + pull * moved @ moved
        return value, scaled.T @ (expit(odds) - wanted) / len(odds) + 2 * pull * moved

    for _ in range(PASSES):
        wanted, bounds = targets(games, weights), [(0, None)] * len(weights)
        weights = minimize(loss, weights * scale, (wanted,), jac=True, bounds=bounds).x / scale
    return weights


def source(fitted: dict[str, tuple[float, ...]]) -> str:
    lines = ['"""Written by `python -m tools.cpu.fit`. Do not edit."""', ""]
    lines.append("WEIGHTS: dict[str, tuple[float, ...]] = {")
    for variant in VARIANTS:
        names = PRIZE_FEATURES if variant == "quick" else FEATURES
        lines.append(f'    "{variant}": (')
        for weight, name in zip(fitted[variant], names, strict=True):
            lines.append(f"        {weight:.4f},  # {name}")
        lines.append("    ),")
    return "\n".join([*lines, "}", ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--variant", choices=VARIANTS, action="append", help="default: all")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    args = parser.parse_args()
    if min(args.games, args.jobs) < 1:
        parser.error("--games and --jobs must be at least 1")
    fitted = dict(weights_module.WEIGHTS)
    for variant in args.variant or VARIANTS:
        play = partial(watched_game, VARIANTS[variant], args.seed, features)
        with Pool(args.jobs) as pool:
            played = pool.imap(play, range(args.games), chunksize=8)
            games = [(np.array(rows), score) for rows, score in played]
        fitted[variant] = tuple(fit(games, np.array(fitted[variant])))
        Path(weights_module.__file__).write_text(source(fitted), encoding="utf-8")
        print(f"{variant}: fitted to {sum(len(rows) for rows, _ in games):,} positions")


if __name__ == "__main__":
    main()
