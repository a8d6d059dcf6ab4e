"""Rookie, Rival and Champion in Team Battle. Each function has its level's name."""

from __future__ import annotations

from random import Random

from pokewar.cards import TRAINERS, Card
from pokewar.cpu.random_picks import pick
from pokewar.cpu.team.rulebook import PLACES, Rulebook
from pokewar.cpu.team.search import WORK, best_card
from pokewar.cpu.team.situation import situation_of
from pokewar.cpu.thinking import Thinking
from pokewar.engine import Phase, View

OVERLOOKED = 2  # of its best cards, by Rookie
LAPSES = 0.1  # how often Rival plays any card


def rookie(view: View, rng: Random) -> Thinking[Card]:
    """Plays any card but its best ones, so that minding the types is enough to beat it."""
    yield from ()
    if view.phase is not Phase.PLAY:
        return pick(view.choices, rng)
    now = situation_of(view)
    hand, facing = now.hand, now.leads or now.theirs
    for _ in range(min(OVERLOOKED, len(view.hand) // 2)):
        hand ^= 1 << now.instinct.play(now.scene, now.seat, hand, facing, now.theirs, now.field)
    return now.card(pick(PLACES[hand], rng))


def rival(view: View, rng: Random) -> Thinking[Card]:
    """Counts every bonus and wins cheaply, but does not look ahead."""
    yield from ()
    if view.phase is Phase.TRAINER:
        return max(view.choices, key=lambda ace: boosted(view, ace))
    if rng.random() < LAPSES:
        return pick(view.choices, rng)
    now = situation_of(view)
    if view.phase is Phase.STAKE:
        return now.card(now.instinct.stake(now.seat, now.hand, now.theirs))
    facing = now.leads or now.theirs
    return now.card(now.instinct.play(now.scene, now.seat, now.hand, facing, now.theirs, now.field))


def champion(view: View, rng: Random, work: int = WORK) -> Thinking[Card]:
    if view.phase is Phase.TRAINER:
        return (yield from best_trainer(view))
    return view.teams[view.seat][(yield from best_card(view, rng, work))]


def boosted(view: View, trainer: Card) -> int:
    """How many of the seat's team have this trainer's type."""
    return sum(card.element is trainer.element for card in view.teams[view.seat])


def best_trainer(view: View) -> Thinking[Card]:
    """The one under which most meetings of the two teams are won, after their best pick."""
    taken, edges = view.trainers[1 - view.seat], {}
    for own in view.choices:
        replies = []
        for other in [taken] if taken else [ace for ace in TRAINERS if ace is not own]:
            book = Rulebook(view.rules, view.teams, (other, own) if view.seat else (own, other))
            rows = [book.plain.row(view.seat, card) for card in range(len(view.teams[view.seat]))]
            replies.append(sum(2 * beats.bit_count() + ties.bit_count() for beats, ties in rows))
            yield
        edges[own] = min(replies), boosted(view, own)
    return max(edges, key=edges.__getitem__)
