"""What each badge is worth in a single Team Battle, and what the win chance first says of it.

    python -m tools.cpu.badges --deals 200

Rival plays Rival. Each deal is played twice, once with each seat wearing the badge, so a badge that
did nothing would score exactly a half.
"""

from __future__ import annotations

import argparse
from math import sqrt
from random import Random
from statistics import fmean, stdev

from pokewar.cards import Card
from pokewar.cpu import finish
from pokewar.cpu.team.chance import estimate
from pokewar.cpu.team.opponents import rival
from pokewar.cpu.team.situation import situation_of
from pokewar.engine import BADGES, TALENTS, Game, Phase, Rules

YOUNG_TEAM = 8


def _young_team(rng: Random) -> tuple[Card, ...]:
    """Of different families, and none of them fully grown."""
    return tuple(rng.choice(talent.cards[:2]) for talent in rng.sample(TALENTS, YOUNG_TEAM))


def played(badge: str, seat: int, seed: int, young: bool) -> tuple[float, float]:
    """The wearer's score, and its estimated chance before the first lead."""
    rules = Rules("team", badges=((badge,), ()))
    rng, said = Random(seed), None
    deal = (_young_team(rng), _young_team(rng)) if young else None
    game = Game(rules.swapped() if seat else rules, seed, deal)
    while game.result is None:
        view = game.view(game.waiting[0])
        if said is None and view.phase is Phase.PLAY:
            said = estimate(situation_of(game.view(seat)))
        game.step(view.seat, finish(rival(view, rng)))
    winner = game.result.winner
    return 0.5 if winner is None else winner == seat, said or 0.0


def main() -> None:
    ids = [badge.id for badge in BADGES]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1000, help="that of the first deal")
    parser.add_argument("--badges", nargs="+", choices=ids, default=ids)
    parser.add_argument("--young", action="store_true", help="eight young creatures a side")
    args = parser.parse_args()
    if args.deals < 2:
        parser.error("--deals must be at least 2")
    print("| Badge | Points over a half | Standard error | Said |\n|---|---|---|---|")
    for badge in args.badges:
        seeds = range(args.seed, args.seed + args.deals)
        deals = [[played(badge, seat, seed, args.young) for seat in (0, 1)] for seed in seeds]
        points = [100 * fmean(score for score, _ in deal) - 50 for deal in deals]
        said = 100 * fmean(chance for deal in deals for _, chance in deal) - 50
        error = stdev(points) / sqrt(len(points))
        print(f"| {badge} | {fmean(points):.1f} | {error:.1f} | {said:.1f} |", flush=True)


if __name__ == "__main__":
    main()
