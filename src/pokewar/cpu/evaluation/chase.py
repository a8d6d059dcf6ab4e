"""Whether a player can still finish level or ahead on prizes, if everything goes their way.

It looks for one such ending, trying every card that each side may hold. Only face-up cards are
tried: whichever cards are left over can be the stakes.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pokewar.cpu.knowledge.field import cards_to_fight_with, pot, prize_lead
from pokewar.cpu.knowledge.holdings import OTHER, OWN, Holdings
from pokewar.cpu.knowledge.masks import indices
from pokewar.cpu.knowledge.matchups import JOKER_MASK, LOSS, TIE, WIN, WIPE, matchups
from pokewar.engine import View

# Past this the search gives up and says that the chase is still on, which is the harmless mistake.
MOST_STATES = 5000
LONGEST_FIRST = (TIE, WIN, WIPE, LOSS)  # wars use up cards fastest, so they reach an ending soonest


class _State(NamedTuple):
    """The chaser is `OWN`."""

    holdings: Holdings
    cards: tuple[int, int]  # to fight with
    pot: int
    lead: int


class Chase:
    def __init__(self, view: View, chaser: int, holdings: Holdings) -> None:
        """`holdings` has the chaser as `OWN`."""
        self._table = matchups(view, chaser)
        self._stakes = view.rules.stakes
        cards = cards_to_fight_with(view, chaser), cards_to_fight_with(view, 1 - chaser)
        self._start = _State(holdings, cards, pot(view), prize_lead(view, chaser))
        self._tried: set[_State] = set()

    def can_draw_level(self) -> bool:
        self._tried.clear()
        return self._draws_level(self._start)

    def can_draw_level_after_a_loss(self) -> bool:
        """The same, supposing that the chaser loses the next clash."""
        self._tried.clear()
        return any(map(self._draws_level, self._after(self._start, LOSS)))

    def _draws_level(self, state: _State) -> bool:
        if not all(state.cards):
            return state.lead >= 0
        if state.lead >= state.pot + sum(state.cards):
            return True
        if state in self._tried or state.lead + self._most_to_win(state) < 0:
            return False
        self._tried.add(state)
        return len(self._tried) > MOST_STATES or any(
            self._draws_level(following)
            for outcome in LONGEST_FIRST
            for following in self._after(state, outcome)
        )

    def _most_to_win(self, state: _State) -> int:
        """Never too low. The longer pile can lose extra cards only as stakes in a last war."""
        own, other = state.holdings.possible(OWN), state.holdings.possible(OTHER)
        fewer, more = sorted(state.cards)
        most = state.pot + 2 * fewer
        if fewer > 1 and any(self._table.ties[card] & other for card in indices(own)):
            return most + min(self._stakes, more - fewer)
        all_must_fight = (own | other).bit_count() == 2 * fewer
        return most - bool(all_must_fight and (own | other) & JOKER_MASK)  # it is nobody's prize

    def _after(self, state: _State, outcome: int) -> Iterator[_State]:
        """Every way for the next clash to have this outcome for the chaser."""
        holdings, field = state.holdings, state.pot + 2
        cards = state.cards[OWN] - 1, state.cards[OTHER] - 1
        in_pot = 0
        if outcome == TIE and all(cards):
            kept = max(1, cards[OWN] - self._stakes), max(1, cards[OTHER] - self._stakes)
            cards, in_pot = kept, field + sum(cards) - sum(kept)
        for own in indices(holdings.possible(OWN)):
            rest, outcomes = holdings.without(OWN, 1 << own), self._table.outcome[own]
            for other in indices(rest.possible(OTHER)):
                if outcomes[other] == outcome:
                    lead = state.lead + prizes_won(outcome, own, other, field)
                    yield _State(rest.without(OTHER, 1 << other), cards, in_pot, lead)


def prizes_won(outcome: int, own: int, other: int, field: int) -> int:
    """How a clash for a field of so many cards moves the lead. A stealing joker is no prize."""
    if outcome == WIN:
        return field - (JOKER_MASK >> own & 1)
    if outcome == LOSS:
        return (JOKER_MASK >> other & 1) - field
    return 0
