"""How the League's cast play: within their habit, and as well as it allows."""

from __future__ import annotations

from random import Random

from pokewar.cards import Card
from pokewar.cpu.team.habits import Habit, cue_for
from pokewar.cpu.team.opponents import boosted
from pokewar.cpu.team.rulebook import PLACES
from pokewar.cpu.team.search import best_card
from pokewar.cpu.team.situation import situation_of
from pokewar.cpu.thinking import Thinking
from pokewar.engine import Phase, View


def play(habit: Habit, work: int, figure: str, view: View, rng: Random) -> Thinking[Card]:
    """By instinct, or with `work` clashes of looking ahead. A leader picks their own trainer."""
    if view.phase is Phase.TRAINER:
        return max(view.choices, key=lambda ace: (ace.code == figure, boosted(view, ace)))
    now = situation_of(view)
    if view.phase is Phase.STAKE:
        return now.card(now.instinct.stake(now.seat, now.hand, now.theirs))
    cards = now.book.mask(now.seat, habit(view.hand, cue_for(view.seat, view)) or view.hand)
    if len(PLACES[cards]) == 1:
        return now.card(PLACES[cards][0])
    if work:
        return now.card((yield from best_card(view, rng, work, among=cards)))
    facing = now.leads or now.theirs
    return now.card(now.instinct.play(now.scene, now.seat, cards, facing, now.theirs, now.field))
