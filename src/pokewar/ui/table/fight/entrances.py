"""Out of the card, and back into it."""

from __future__ import annotations

from pokewar.ui.kit.theme import CARD_RATIO
from pokewar.ui.table.fight.act import INSTANT, Act, Tempo, coast, rush, steady
from pokewar.ui.table.fight.blow import Blow
from pokewar.ui.table.fight.fighter import Fighter
from pokewar.ui.table.fight.stage import CARD_WIDTH, CARD_Y, GROUND_Y, SIDE_OFFSET

LEAP, RETREAT = Tempo(0.24, 0, 0.24), Tempo(0.2, 0, 0.2)
CARD_MIDDLE = (-SIDE_OFFSET, GROUND_Y - CARD_Y)
CARD_FOOT = CARD_MIDDLE[1] - CARD_WIDTH * CARD_RATIO / 2  # how far above the ground it lies
PORTAL_WIDTH = 300
EDGE_ON = 0.05  # the `tall` of a card that has all but turned away


def leap(fighters: tuple[Fighter, Fighter]) -> Act:
    act = Act(fighters, LEAP)
    for index, who in enumerate(fighters):
        b = Blow(act, index)
        top = min(85, b.ceiling + 10)
        if who.in_card:
            b.move(0, 0, CARD_FOOT, size=CARD_WIDTH / who.width)
        else:
            act.cards[index].move(0)
            act.cards[index].move(0.36, size=0.85, tall=EDGE_ON, alpha=0.4, ease=rush)
            b.move(0, 0, _centred(who, 0.3), size=0.3, alpha=0, white=True)
            b.move(0.24, 0, _centred(who, 0.65) + 30, size=0.65, white=True, ease=steady)
        b.move(0.52, -14, top, tall=1.08, ease=coast)
        b.move(0.78, tall=1.03, ease=rush)
        b.move(0.88, tall=0.86, ease=coast)
        b.move(1)
        b.pop(f"{who.kind}-portal", PORTAL_WIDTH, CARD_MIDDLE, 0, 0.9)
        for way in (1, -1):
            b.dust(-SIDE_OFFSET - way * who.width * 0.25, 0.8, way, 0.75 * b.bulk)
    return act


def retreat(strike: Act, winner: int | None) -> Act:
    """The loser goes first."""
    act = following(strike, RETREAT)
    for index in (0, 1):
        start, end = (0.25, 1) if index == winner else (0, 1 if winner is None else 0.8)
        act.bodies[index].add(0, strike.bodies[index].at(2))
        into_card(Blow(act, index), start + INSTANT, end)
    return act


def following(strike: Act, tempo: Tempo) -> Act:
    act = Act((strike.bodies[0].who, strike.bodies[1].who), tempo)
    act.on_top = strike.on_top
    return act


def into_card(b: Blow, start: float, end: float) -> None:
    """From its last pose, the fighter shrinks to a light, round which its card turns face up."""
    who, half = b.me, (start + end) / 2
    last = b.body.at(start)
    b.body.add(start, last)
    b.act.released[who.index] = end
    if who.in_card:
        b.move(end, 0, CARD_FOOT, size=CARD_WIDTH / who.width)
        return
    x = b.body.feet(start)[0]
    b.body.add(start + (end - start) * 0.2, last._replace(size=0.9), rush)
    b.move(half, x * 0.4, _centred(who, 0.58), size=0.58, tall=1.1, white=True, ease=steady)
    b.move(end, 0, _centred(who, 0.15), size=0.15, alpha=0, white=True, ease=coast)
    card = b.act.cards[who.index]
    card.move(start + (end - start) * 0.35, size=0.85, tall=EDGE_ON, alpha=0.4)
    card.move(end, ease=coast)
    ring = b.prop(f"{who.kind}-portal", PORTAL_WIDTH).key(start, CARD_MIDDLE, alpha=0)
    ring.key(half, CARD_MIDDLE).key(end, CARD_MIDDLE, 0.5, alpha=0, ease=rush)


def _centred(who: Fighter, size: float) -> float:
    """The `y` that puts a fighter of this size on the middle of its card."""
    return CARD_MIDDLE[1] - who.height * size / 2
