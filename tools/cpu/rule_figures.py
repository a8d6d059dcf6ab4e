"""Measure the figures behind the readings in docs/rules.md.

python -m tools.cpu.rule_figures --games 500
"""

from __future__ import annotations

import argparse
from statistics import median

from pokewar.coach.tracking import track
from pokewar.cpu.opponents.trainers import has_edge
from pokewar.engine import Game, Rules
from pokewar.play.simulation import Contest, summarise
from tools.cpu.benchmark import FRESH_SEED
from tools.cpu.panel import ENTRANTS
from tools.cpu.selfplay import CALLED_AFTER


def contest(rules: Rules, first: str, second: str) -> Contest:
    return Contest(rules, (ENTRANTS[first], ENTRANTS[second]), FRESH_SEED, CALLED_AFTER)


def lengths(games: int) -> None:
    for rules, second in (
        (Rules("quick"), "rival"),
        (Rules(), "rival"),
        (Rules(), "highest"),
        (Rules(underdog=True), "highest"),
    ):
        summary = summarise(list(contest(rules, "rival", second).outcomes(games)))
        print(
            f"{' '.join([rules.mode, *rules.house_rules])}, rival against {second}: "
            f"scores {summary.score:.0%}, median {summary.median_rounds:.0f} rounds, "
            f"{summary.called / games:.0%} called"
        )


def _watch_for_an_unbeatable_card(number: int) -> tuple[Game, tuple[int, int] | None]:
    """A game between always-highest players, and the (round, seat) of its first such card."""
    seen: list[Game] = []
    found: list[tuple[int, int]] = []

    def watch(game: Game) -> None:
        seen[:] = [game]
        if not found:
            views = game.view(0), game.view(1)
            found.extend((view.round, view.seat) for view in views if track(view).unbeatable)

    contest(Rules(), "highest", "highest").play(number, watch)
    return seen[0], found[0] if found else None


def top_cards_and_trainers(games: int) -> None:
    rounds, holder_won, edge_won = [], [], []
    for game, found in map(_watch_for_an_unbeatable_card, range(games)):
        view = game.view(0)
        if found:
            rounds.append(found[0])
            holder_won.append(view.result.winner == found[1])
        for seat in (0, 1):
            if has_edge(view.trainers[seat], view.trainers[1 - seat]):
                edge_won.append(view.result.winner == seat)
    print(
        f"always-highest players: a card is known to be unbeatable in {len(rounds) / games:.0%}, "
        f"from round {median(rounds):.0f} (median); "
        f"its holder wins {sum(holder_won) / len(rounds):.0%}"
    )
    print(f"the trainer with the edge wins {sum(edge_won) / len(edge_won):.0%} of {len(edge_won)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=500, help="for each figure")
    games = parser.parse_args().games
    if games < 20:
        parser.error("--games must be at least 20")
    lengths(games)
    top_cards_and_trainers(games)


if __name__ == "__main__":
    main()
