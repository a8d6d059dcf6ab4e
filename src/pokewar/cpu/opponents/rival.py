"""Rival: a sensible club player.

It counts its bonuses, stakes its worst cards, saves a strong one for wars and a joker for trouble,
and remembers which cards the other side has won. It does not work out the other hand or read
habits: that is Champion's edge.
"""

from __future__ import annotations

from random import Random

from pokewar.cards import Card
from pokewar.cpu.knowledge.holdings import OTHER, holdings_of
from pokewar.cpu.knowledge.matchups import by_strength, matchups
from pokewar.cpu.opponents.trainers import best_trainers
from pokewar.cpu.random_picks import pick
from pokewar.engine import HAND_SIZE, Phase, View

LIKELY = 0.6  # a card that beats this share of the other side's cards is worth leading
WAR_WORTHY = 0.75  # and one that beats this share is worth a war
BLUFF = 0.2  # how often it throws a weak card although it has a good one
FEW = HAND_SIZE + 2  # with no more cards than this, what it plays soon comes back


def choose(view: View, rng: Random) -> Card:
    if view.phase is Phase.TRAINER:
        return pick(best_trainers(view), rng)
    jokers = [card for card in view.hand if card.is_joker]
    cards = [card for card in by_strength(view) if not card.is_joker]
    if not cards:
        return jokers[0]
    if view.phase is Phase.STAKE:
        return cards[0] if len(cards) > 1 or not jokers else jokers[0]

    holdings = holdings_of(view)
    theirs, beats = holdings.possible(OTHER), matchups(view, view.seat).beats
    wins = {card: (beats[card.index] & theirs).bit_count() / theirs.bit_count() for card in cards}
    best = max(cards, key=wins.__getitem__)
    if view.played[view.seat]:  # a war
        stealing = view.rules.joker == "steal"
        return jokers[0] if jokers and (stealing or wins[best] < WAR_WORTHY) else best

    cards_return = not view.rules.variant.has_prizes
    if cards_return and holdings.size(OTHER) <= FEW and jokers and wins[best] < 1:
        return jokers[0]  # a cornered player leads their best card
    if cards_return and view.counts[view.seat] <= FEW:
        return best
    good = [card for card in cards if wins[card] >= LIKELY]
    spare = [card for card in good if card is not best]
    if rng.random() < BLUFF or not good:
        return cards[0]
    if spare:
        return pick(spare, rng)
    return best if cards_return and wins[best] == 1 else pick(cards[:-1] or cards, rng)
