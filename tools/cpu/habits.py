"""What knowing each of the cast's habits is worth: `python -m tools.cpu.habits [NAME ...]`.

One simple player meets each of them twice on the same deals, once knowing the habit and once not.
"""

from __future__ import annotations

import argparse
from collections import Counter, defaultdict
from functools import partial
from itertools import product
from math import sqrt
from random import Random
from statistics import fmean, stdev

from pokewar.cards import Card
from pokewar.cpu import make_cpu
from pokewar.cpu.opponents import CAST, OPPONENTS
from pokewar.cpu.opponents.seeded import Seeded
from pokewar.cpu.team.habits import Circumstances, Habit, cue_for
from pokewar.cpu.team.situation import possible_leads, situation_of
from pokewar.engine import Phase, Rules, View
from pokewar.play.simulation import Contest

HANDS_IMAGINED = 24
THRIFT = 0.8  # what keeping a card that beats everything is worth, in rounds
TARGET = 0.05


def expected(view: View, habit: Habit | None, cue: Circumstances, rng: Random) -> Counter[Card]:
    """How likely each of their cards is to be the one met, in proportion."""
    unseen, other = view.unseen[1 - view.seat], 1 - view.seat
    possible = possible_leads(view) or unseen
    weights = Counter[Card]()
    if habit and habit(unseen, cue):
        # A leader has drawn since choosing, so their hand then was as large as this one is now.
        size = min(len(unseen), max(view.hand_sizes[other], len(view.hand)))
        for _ in range(HANDS_IMAGINED if size < len(unseen) else 1):
            hand = tuple(rng.sample(unseen, size))
            cards = habit(hand, cue) or hand
            weights.update({card: 60 // len(cards) for card in cards if card in possible})
    return weights or Counter(possible)


def choose(habit: Habit | None, view: View, rng: Random) -> Card:
    """The card whose chance now most exceeds its worth for later. It does not plan ahead."""
    now, cue = situation_of(view), cue_for(1 - view.seat, view)
    if view.phase is Phase.STAKE:
        return now.card(now.instinct.stake(now.seat, now.hand, now.theirs))
    cues = {card: cue if cue.leading else cue._replace(shown=card.element) for card in view.hand}
    meets = {each: expected(view, habit, each, rng) for each in dict.fromkeys(cues.values())}
    places = {card: i for i, card in enumerate(view.teams[1 - view.seat])}

    def gain(card: Card) -> float:
        (beats, ties), weights = now.scene.row(now.seat, now.place(card)), meets[cues[card]]
        wins = sum(
            weight * ((beats >> places[met] & 1) + (ties >> places[met] & 1) / 2)
            for met, weight in weights.items()
        )
        outranks = now.book.plain.row(now.seat, now.place(card))[0] & now.theirs
        strength = outranks.bit_count() / now.theirs.bit_count()
        return wins / weights.total() * (1 + now.field / 2) - THRIFT * strength

    return max(view.hand, key=gain)


def score(member: str, knowing: bool, seed: int, number: int) -> float:
    player = partial(Seeded, partial(choose, OPPONENTS[member].habit if knowing else None))
    contest = Contest(Rules("team"), (player, partial(make_cpu, member)), seed, max_rounds=99)
    winner = contest.play(number).winner
    return 0.5 if winner is None else 1 - winner


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(CAST)}")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=2)
    given = parser.parse_args()
    if unknown := [name for name in given.names if name not in CAST]:
        parser.error(f"{unknown[0]!r} is not one of the cast")
    if given.games < 2:
        parser.error("--games must be at least 2")
    members, short = dict.fromkeys(given.names or CAST), False
    scores = defaultdict[tuple[str, bool], list[float]](list)
    for number in range(given.games):  # deal by deal, as a deal's rulebook grows quicker with use
        for member, knowing in product(members, (False, True)):
            scores[member, knowing].append(score(member, knowing, given.seed, number))
    print("| Opponent | Not knowing | Knowing | Worth |\n|---|---|---|---|")
    for member in members:
        blind, told = scores[member, False], scores[member, True]
        gains = [after - before for before, after in zip(blind, told, strict=True)]
        margin = 1.96 * stdev(gains) / sqrt(len(gains))
        worth = f"{100 * fmean(gains):.0f} ± {100 * margin:.0f}"
        print(f"| {member} | {fmean(blind):.0%} | {fmean(told):.0%} | {worth} |")
        short |= fmean(gains) < TARGET
    return int(short)


if __name__ == "__main__":
    raise SystemExit(main())
