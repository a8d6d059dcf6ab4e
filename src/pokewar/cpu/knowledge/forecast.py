"""What the other player is likely to play next."""

from __future__ import annotations

from collections.abc import Iterable

from pokewar.cpu.knowledge.habits import HABITS, RANDOM, plays, reading_of
from pokewar.cpu.knowledge.holdings import OTHER, Holdings
from pokewar.cpu.knowledge.likely_hand import Chances, LikelyHand
from pokewar.cpu.knowledge.masks import indices
from pokewar.cpu.knowledge.matchups import JOKER_MASK, matchups
from pokewar.engine import HAND_SIZE, View

NEGLIGIBLE = 0.01  # a habit less likely than this is not worked through
SAVES_JOKERS = 0.7  # the chance that a player keeps a stealing joker for a war


class Forecast:
    """The public reading of the other player, sharpened by this seat's sight of its own hand."""

    def __init__(self, view: View, holdings: Holdings) -> None:
        self._reading = reading = reading_of(view)
        self._jokers_steal, self._round = view.rules.joker == "steal", view.round
        self._other = 1 - view.seat
        self._table = matchups(view, self._other)
        self._unseen = reading.ledger.unseen & holdings.possible(OTHER)
        self._size = HAND_SIZE + reading.staked
        self._belief = reading.war_belief() if reading.at_war else reading.belief
        self.carelessness = reading.belief[RANDOM]  # the chance that it plays at random
        self.predictability = sum(  # and that it never strays from some habit
            weight
            for weight, habit in zip(self._belief, HABITS, strict=True)
            if habit.firmness == 1
        )

    def hand(self, further: int = 0) -> LikelyHand:
        """Its hand and stakes, and so many `further` cards from its pile."""
        return self._hand_of(RANDOM, further)

    def next_card(self) -> Chances:
        if self._reading.at_war:
            return self.war_card(0)
        return _blend(
            (weight, plays(HABITS[habit], self._hand_of(habit, 0), self._table))
            for habit, weight in _likely(self._belief)
        )

    def war_card(self, further: int, spent: int | None = None) -> Chances:
        """The card it would fight with after drawing `further` cards, having played `spent`."""
        # Its usual habit says what it has kept, and its habit in wars says what it picks.
        usual = _likely(self._reading.belief) if self._unseen else [(RANDOM, 1.0)]
        hands = [(weight, self._hand_of(habit, further)) for habit, weight in usual]
        kept = _blend((weight, hand.kept) for weight, hand in hands)
        hand = hands[0][1]._replace(kept={c: held for c, held in kept.items() if c != spent})
        odds = _blend(
            (weight, plays(HABITS[habit], hand, self._table))
            for habit, weight in _likely(self._reading.war_belief())
        )
        return self._with_saved_jokers(odds, hand) if self._jokers_steal else odds

    def _with_saved_jokers(self, odds: Chances, hand: LikelyHand) -> Chances:
        """A stealing joker wins any war, so whoever has drawn one has probably kept it for this."""
        chances = hand.chances()
        # Roughly the share of its dealt cards that it has drawn by now.
        drawn = (self._round + self._size) / (
            self._round + max(self._size, self._unseen.bit_count())
        )
        for joker in indices(JOKER_MASK):
            if joker in chances:
                held = max(chances[joker], drawn * (self._unseen >> joker & 1))
                played = held * SAVES_JOKERS * (1 - self.carelessness)
                odds = _blend([(1 - played, odds), (played, {joker: 1.0})])
        return odds

    def _hand_of(self, habit: int, further: int) -> LikelyHand:
        return self._reading.hand(self._other, habit, self._size + further, self._unseen)


def _likely(belief: tuple[float, ...]) -> list[tuple[int, float]]:
    return [(habit, weight) for habit, weight in enumerate(belief) if weight >= NEGLIGIBLE]


def _blend(parts: Iterable[tuple[float, Chances]]) -> Chances:
    """The weighted mean."""
    sums: Chances = {}
    total = 0.0
    for weight, odds in parts:
        total += weight
        for card, chance in odds.items():
            sums[card] = sums.get(card, 0.0) + weight * chance
    return {card: chance / total for card, chance in sums.items()}
