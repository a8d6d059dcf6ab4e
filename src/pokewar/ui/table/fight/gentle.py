"""A fight with reduced motion. Nothing moves: pictures fade, and faces tell who won."""

from __future__ import annotations

from dataclasses import replace

from pokewar.ui.kit.figures import Mood
from pokewar.ui.table.fight.act import INSTANT, Act, Tempo
from pokewar.ui.table.fight.blow import Blow
from pokewar.ui.table.fight.entrances import LEAP, RETREAT, following
from pokewar.ui.table.fight.fighter import Fighter
from pokewar.ui.table.fight.raid import SACK, SACK_PIVOT, SACK_WIDTH

STRIKE = Tempo(0.2, 0, 0.6)
DIMMED = 0.55  # the loser's alpha, which tells the result even of cards that have no face


def leap(fighters: tuple[Fighter, Fighter]) -> Act:
    act = Act(fighters, LEAP)
    for body, card in zip(act.bodies, act.cards, strict=True):
        card.move(0)
        card.move(1, alpha=0)
        body.move(0, alpha=0)
        body.move(1)
    return act


def strike(fighters: tuple[Fighter, Fighter], winner: int | None) -> Act:
    act = Act(fighters, STRIKE)
    raided = any(who.card.is_joker for who in fighters)
    for index, who in enumerate(fighters):
        b = Blow(act, index)
        b.move(0)
        b.move(1 - INSTANT)
        if who.card.is_joker or index == winner:
            b.move(2, mood=Mood.JOY)
            at, halo = b.middle(0), b.prop(f"{who.kind}-portal", who.height * 1.3, stays=True)
            halo.key(1, at, alpha=0).key(1.4, at)
        elif raided:
            b.move(1.5, mood=Mood.HURT)
            _fade_to_card(act, index, 1.5, 2)
        else:
            b.move(1.4, mood=Mood.HURT, alpha=1 if winner is None else DIMMED)
    if raided:
        sack = act.prop(1, "sack-open", SACK_WIDTH, pivot=SACK_PIVOT, front=True, stays=True)
        sack.key(1, SACK, alpha=0).key(1.6, SACK)
    return act


def retreat(struck: Act) -> Act:
    act = following(struck, RETREAT)
    for index, body in enumerate(act.bodies):
        if struck.released[index] <= 2:
            continue
        last = struck.bodies[index].at(2)
        body.add(0, last)
        if body.who.card.is_joker:
            body.add(1, last._replace(alpha=0))
        else:
            _fade_to_card(act, index, 0, 1)
    for prop in struck.props:
        last, fading = prop.at(2), replace(prop, stays=False)
        fading.add(0, last)
        fading.add(1, last._replace(alpha=0))
        act.props.append(fading)
    return act


def _fade_to_card(act: Act, index: int, start: float, end: float) -> None:
    act.bodies[index].add(end, act.bodies[index].at(start)._replace(alpha=0))
    act.cards[index].move(start, alpha=0)
    act.cards[index].move(end)
    act.released[index] = end
