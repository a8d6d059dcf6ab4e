"""How near its end a Team Battle is."""

from __future__ import annotations

from collections.abc import Iterator

from pokewar.cpu.knowledge.field import cards_to_fight_with, pot
from pokewar.cpu.team.situation import possible_leads, situation_of
from pokewar.engine import View, judge
from pokewar.engine.rules import Cards
from pokewar.engine.team.aftermath import aftermath, ahead


def has_match_point(view: View, seat: int) -> bool:
    """Whether the seat can win the next clash, and any such win ends the game in its favour."""
    endings = _wins_the_game(view._replace(chosen=None), seat)  # public facts only
    return next(endings, False) and all(endings)


def _wins_the_game(view: View, seat: int) -> Iterator[bool]:
    """For each pair of cards with which the seat would win the next clash."""
    cards = [view.unseen[0], view.unseen[1]]
    if view.leader is not None and view.led is not None:
        cards[view.leader] = possible_leads(view)
    last = min(cards_to_fight_with(view, each) for each in (0, 1)) == 1
    for pair in ((first, second) for first in cards[0] for second in cards[1]):
        if judge(view.rules, pair, view.trainers, view.context).winner == seat:
            prizes = aftermath(view.rules, pair, seat).prizes(view.prizes, pot(view) + 2)
            over = last or prizes[seat] >= (view.prizes_to_win or 0)
            yield over and ahead(prizes, seat) == seat


def weakest_stakes(view: View) -> Cards:
    now, stakes = situation_of(view), []
    hand = now.hand
    for _ in range(min(view.stakes_owed[view.seat], len(view.hand))):
        stakes.append(now.instinct.stake(now.seat, hand, now.theirs))
        hand ^= 1 << stakes[-1]
    return tuple(map(now.card, stakes))
