"""Sampled games: a guess at the hidden cards, played to its end by instinct."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from pokewar.cpu.team.instinct import Instinct
from pokewar.cpu.team.reading import Guess
from pokewar.cpu.team.rulebook import PLACES, TIE, ContextRules, Mask
from pokewar.cpu.team.situation import Situation
from pokewar.engine import HAND_SIZE
from pokewar.engine.rules import Pair
from pokewar.engine.team.aftermath import ahead

# What the other side may play of a hand, by the scene, the prizes, the rounds gone by and any lead.
Allowed = Callable[[Mask, ContextRules, Pair[int], int, int | None], Mask]


class Sample(NamedTuple):
    """One way in which the hidden cards may lie. Pairs are by seat."""

    hands: Pair[Mask]
    piles: Pair[list[int]]  # top last
    lead: int | None  # the card that lies led, whichever side's it is
    style: Instinct  # the other side's


def sample(now: Situation, guess: Guess, rng: Random) -> Sample:
    lead, theirs = now.led, now.theirs
    if guess.lead is not None:
        lead, theirs = guess.lead, theirs ^ 1 << guess.lead
    own_pile, their_pile = _shuffled(now.pile, rng), _shuffled(theirs, rng)
    their_hand = 0
    for _ in range(now.their_stakes):  # people stake a weak card from the hand that they had
        then = sum(1 << card for card in their_pile[-HAND_SIZE:])
        their_pile.remove(now.instinct.stake(1 - now.seat, then, now.hand | now.pile))
    while len(their_pile) > now.their_pile:
        their_hand |= 1 << their_pile.pop()
    if now.seat:
        return Sample((their_hand, now.hand), (their_pile, own_pile), lead, guess.style)
    return Sample((now.hand, their_hand), (own_pile, their_pile), lead, guess.style)


def _shuffled(cards: Mask, rng: Random) -> list[int]:
    return sorted(PLACES[cards], key=lambda _: rng.random())


def play_out(
    now: Situation, hidden: Sample, first: int | None = None, allowed: Allowed | None = None
) -> tuple[float, int]:
    """The seat's score and its lead in prizes at the end. It lays `first` first, if given."""
    book, scene, prizes, field = now.book, now.scene, now.prizes, now.field
    hands, piles = list(hidden.hands), (hidden.piles[0][:], hidden.piles[1][:])
    styles = (hidden.style, now.instinct) if now.seat else (now.instinct, hidden.style)
    # What each side's opponent has not seen. A hidden stake is left out, which is a small gift.
    unseen = [hands[seat] | sum(1 << card for card in piles[seat]) for seat in (0, 1)]
    owed, lead, rounds = now.owed, hidden.lead, 0
    if lead is not None:
        unseen[scene.leader] |= 1 << lead

    def lay(seat: int, facing: Mask) -> int:
        """With nothing to face, it is a stake."""
        nonlocal first
        if first is not None and seat == now.seat:
            card, first = first, None
        elif not hands[seat] & hands[seat] - 1:
            card = hands[seat].bit_length() - 1
        elif facing:
            hand = hands[seat]
            if allowed and seat != now.seat:
                hand = allowed(hand, scene, prizes, rounds, lead)
            card = styles[seat].play(scene, seat, hand, facing, unseen[1 - seat], field)
        else:
            card = styles[seat].stake(seat, hands[seat], unseen[1 - seat])
        hands[seat] ^= 1 << card | (1 << piles[seat].pop() if piles[seat] else 0)
        return card

    while True:
        if owed != (0, 0):
            for seat in (0,) * owed[0] + (1,) * owed[1]:
                unseen[seat] ^= 1 << lay(seat, 0)
            owed = 0, 0
        leader = scene.leader
        if lead is None:
            lead = lay(leader, unseen[1 - leader])
        shown = 1 << lead if scene.face_up else book.alike[leader][lead] & unseen[leader]
        answer = lay(1 - leader, shown)
        one, other = (answer, lead) if leader else (lead, answer)
        unseen[0] ^= 1 << one
        unseen[1] ^= 1 << other
        winner, lead = scene.winner(one, other), None
        if winner == TIE:
            scene = scene.after_tie(one, other)
            owed = book.stakes_owed[unseen[0].bit_count()], book.stakes_owed[unseen[1].bit_count()]
            field += 2 + owed[0] + owed[1]
        else:
            after, scene = book.settle(one, other, winner)
            prizes, field, rounds = after.prizes(prizes, field + 2), 0, rounds + 1
        if max(prizes) >= book.majority or not (unseen[0] and unseen[1]):
            victor = ahead(prizes, scene.context.last_winner)
            score = 0.5 if victor is None else float(victor == now.seat)
            return score, prizes[now.seat] - prizes[1 - now.seat]
