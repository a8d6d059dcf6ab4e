"""The fixed players that the CPUs are measured against. None shares Champion's reasoning."""

from __future__ import annotations

from collections import Counter
from functools import partial
from random import Random

from pokewar.cards import Card
from pokewar.coach.tracking import track
from pokewar.cpu import LEVELS, make_cpu
from pokewar.cpu.knowledge.matchups import by_strength, strength
from pokewar.cpu.opponents.seeded import Seeded
from pokewar.cpu.random_picks import pick
from pokewar.engine import Clash, Game, Phase, View, judge
from pokewar.play.simulation import Entrant

STRONG = 11  # rank plus trainer bonus


def at_random(view: View, rng: Random) -> Card:
    return pick(view.choices, rng)


def highest(view: View, rng: Random) -> Card:
    return by_strength(view)[0 if view.phase is Phase.STAKE else -1]


def lowest(view: View, rng: Random) -> Card:
    return by_strength(view)[0]


def strong_or_worst(view: View, rng: Random) -> Card:
    """Its best card when that is strong or there is a war on, or else its worst."""
    hand = by_strength(view)
    best = strength(hand[-1], view.trainers[view.seat], view.rules)
    worth_it = view.played[view.seat] or best >= STRONG
    return hand[-1] if view.phase is Phase.PLAY and worth_it else hand[0]


class HabitCounter:
    """Answers the other player's commonest habit with its cheapest winning card.

    A habit is a place in the hand, counted from the strongest; wars are counted apart. It is told
    the other hand once every card in it has been seen or can be deduced. Until then it pictures a
    typical hand of the cards that the other side may hold.
    """

    def __init__(self, seed: int) -> None:
        self._game: Game | None = None
        self._places = {False: Counter({0: 0.5}), True: Counter({0: 0.5})}  # by "at war"
        self._pending: tuple[int, bool, list[Card]] | None = None

    def sit_at(self, game: Game) -> None:
        self._game = game

    def choose(self, view: View) -> Card:
        self._learn(view)
        hand = by_strength(view)
        if view.phase is Phase.STAKE:
            return hand[0]
        at_war, theirs = bool(view.played[view.seat]), self._other_hand(view)
        self._pending = len(view.history), at_war, theirs
        place = self._places[at_war].most_common(1)[0][0]
        expected = theirs[min(place, len(theirs) - 1)]
        trainers = view.trainers[view.seat], view.trainers[1 - view.seat]
        winners = [c for c in hand if judge(view.rules, (c, expected), trainers).winner == 0]
        if winners:
            return winners[-1 if at_war else 0]
        jokers = [card for card in hand if card.is_joker]
        if jokers and (at_war or strength(expected, trainers[1], view.rules) >= STRONG):
            return jokers[0]
        return hand[-1 if at_war else 0]

    def _other_hand(self, view: View) -> list[Card]:
        """Strongest first, and as it was before any choice in this clash."""
        assert self._game, "the counter must be seated before it plays"
        other, known = 1 - view.seat, track(view)
        real = self._hand_before_choosing(other)
        seen = known.in_hand + known.held
        order = partial(strength, trainer=view.trainers[other], rules=view.rules)
        if all(card in seen for card in real):
            return sorted(real, key=order, reverse=True)
        pool = sorted(known.unseen, key=order)
        missing = len(real) - len(known.in_hand)
        typical = [pool[(i + 1) * len(pool) // (missing + 1)] for i in range(missing)]
        return sorted([*known.in_hand, *typical], key=order, reverse=True)

    def _hand_before_choosing(self, other: int) -> tuple[Card, ...]:
        view = self._game.view(other)
        assert view.chosen is None, "the counter must choose first, or it would see the choice"
        return view.hand

    def _learn(self, view: View) -> None:
        if self._pending:
            (mark, at_war, theirs), self._pending = self._pending, None
            clash, other = view.history[mark], 1 - view.seat
            assert isinstance(clash, Clash)
            order = partial(strength, trainer=view.trainers[other], rules=view.rules)
            played = clash.cards[other]
            gaps = [(card is not played, abs(order(card) - order(played))) for card in theirs]
            self._places[at_war][gaps.index(min(gaps))] += 1


ENTRANTS: dict[str, Entrant] = {
    **{level: partial(make_cpu, level) for level in LEVELS},
    "highest": partial(Seeded, highest),
    "random": partial(Seeded, at_random),
    "lowest": partial(Seeded, lowest),
    "strong-or-worst": partial(Seeded, strong_or_worst),
    "counter": HabitCounter,
}
