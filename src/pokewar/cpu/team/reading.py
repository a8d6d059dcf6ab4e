"""Reads the other player: how they seem to choose, and so which card they may have led."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pokewar.cpu.team.instinct import AlwaysHighest, Instinct
from pokewar.cpu.team.rulebook import PLACES, TIE, ContextRules, Mask
from pokewar.cpu.team.situation import Situation
from pokewar.cpu.thinking import Thinking
from pokewar.engine import HAND_SIZE, Clash, RoundEnded, TrainerPicked, View, WarDeclared

SENSIBLE, HIGHEST, UNREAD = 0.3, 0.15, 0.55  # how likely each is before a card is played
IN_THE_PILE = 0.6  # the chance that a card they would sooner have played was not in their hand
LAPSE = 0.12  # how often anyone departs from their habit


class Guess(NamedTuple):
    chance: float
    style: Instinct  # by which they are taken to play on
    lead: int | None  # the card that they have led


class _Turn(NamedTuple):
    """A choice of theirs, by what was public then."""

    scene: ContextRules
    unseen: Mask
    pile: int
    facing: Mask
    against: Mask
    field: int


def read(view: View, now: Situation) -> Thinking[list[Guess]]:
    """Guesses whose chances add up to 1. A player who cannot be read is taken to be sensible."""
    other, own = 1 - now.seat, now.hand | now.pile | now.stakes
    past = list(_their_turns(view, now))
    turn = _Turn(now.scene, now.theirs, now.their_pile + 1, own, own, now.field)
    guesses = []
    habits = (SENSIBLE, now.instinct), (HIGHEST, AlwaysHighest(now.book)), (UNREAD, None)
    for chance, habit in habits:
        for earlier, card in past:
            chance *= _chances(habit, other, earlier)[card]
            yield
        style = habit or now.instinct
        if now.leads:
            chances = _chances(habit, other, turn)
            guesses += [Guess(chance * chances[lead], style, lead) for lead in PLACES[now.leads]]
        else:
            guesses.append(Guess(chance, style, None))
    total = sum(guess.chance for guess in guesses)
    return [guess._replace(chance=guess.chance / total) for guess in guesses]


def _chances(habit: Instinct | None, seat: int, turn: _Turn) -> dict[int, float]:
    """How likely a player of this habit is to play each unseen card."""
    cards = PLACES[turn.unseen]
    chances = dict.fromkeys(cards, (LAPSE if habit else 1) / len(cards))
    left, hand = 1 - LAPSE, turn.unseen
    for unavailable in range(turn.pile + 1 if habit else 0):
        if habit and hand:
            card = habit.play(turn.scene, seat, hand, turn.facing, turn.against, turn.field)
            chance = left * (1 if unavailable == turn.pile else 1 - IN_THE_PILE)
            chances[card] += chance
            left, hand = left - chance, hand ^ 1 << card
    return chances


def _their_turns(view: View, now: Situation) -> Iterator[tuple[_Turn, int]]:
    """Each card that they have played. A game that began from a position tells too little."""
    if not any(isinstance(event, TrainerPicked) for event in view.history[:2]):
        return
    book, seat, other = now.book, now.seat, 1 - now.seat
    scene, field = book.opening, 0
    unseen = [book.mask(each, team) for each, team in enumerate(book.teams)]
    for event in view.history:
        if isinstance(event, Clash):
            cards = [book.teams[each].index(event.cards[each]) for each in (0, 1)]
            facing = unseen[seat]
            if scene.leader == seat:
                facing &= 1 << cards[seat] if scene.face_up else book.alike[seat][cards[seat]]
            pile = max(0, unseen[other].bit_count() - HAND_SIZE)
            yield _Turn(scene, unseen[other], pile, facing, unseen[seat], field), cards[other]
            unseen = [unseen[each] ^ 1 << cards[each] for each in (0, 1)]
            winner = scene.winner(cards[0], cards[1])
            if winner == TIE:
                scene = scene.after_tie(cards[0], cards[1])
            else:
                scene = book.settle(cards[0], cards[1], winner)[1]
        elif isinstance(event, WarDeclared):
            field += 2 + sum(event.stakes)
        elif isinstance(event, RoundEnded):
            unseen = [unseen[each] & ~book.mask(each, event.stakes[each]) for each in (0, 1)]
            field = 0
