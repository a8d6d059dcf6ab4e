"""A joker's raid: the thief springs out of smoke, opens its sack, and makes off with it."""

from __future__ import annotations

from pokewar.ui.kit.art import card_name
from pokewar.ui.kit.figures import Mood
from pokewar.ui.table.fight.act import INSTANT, Act, Prop, Tempo, coast, rush, steady
from pokewar.ui.table.fight.blow import Blow
from pokewar.ui.table.fight.entrances import following, into_card
from pokewar.ui.table.fight.fighter import Fighter
from pokewar.ui.table.fight.pictures import Model
from pokewar.ui.table.fight.stage import GROUND_Y, SACK_MOUTH, SIDE_OFFSET

RAID, GETAWAY = Tempo(0.5, 0.14, 0.52), Tempo(0.2, 0, 0.42)
SACK_WIDTH, SACK_PIVOT = 230, (0.5, 0.36)  # the pivot is its mouth
SACK = (0, GROUND_Y - SACK_MOUTH[1])
STEP_ASIDE = -50  # where a thief stands to leave room for the sack
RUN, STRIDES = 1250, 6
QUAKE = 9
SACK_LANDS = 1.7  # a beat


def raid(fighters: tuple[Fighter, Fighter]) -> Act:
    act = Act(fighters, RAID)
    act.quake = QUAKE
    thieves = [Blow(act, who.index) for who in fighters if who.card.is_joker]
    alone, first = len(thieves) == 1, thieves[0]
    act.on_top = first.foe.index
    spot = min(SIDE_OFFSET - 30, first.reach - 50) if alone else 20
    cloud = (spot - SIDE_OFFSET if alone else 0, 210)
    smoke = first.prop("smoke", 640).key(0.78, cloud, 0.3).key(1, cloud, ease=coast)
    smoke.key(1.15, cloud).key(1.6, (cloud[0], cloud[1] + 40), alpha=0)
    for b in thieves:
        _pounce(b, spot)
        b.scatter("joker-bit", 64, cloud, 1, 12 // len(thieves), fall=30)
    if alone:
        _startle(Blow(act, first.foe.index))
    glow = first.prop("joker-portal", 330, stays=True)
    glow.key(1.6, SACK, 0.3, alpha=0).key(1.95, SACK, ease=coast)
    sack = first.prop("sack-open", SACK_WIDTH, pivot=SACK_PIVOT, front=True, stays=True)
    sack.key(1.4, (-30, 230), 0.2).key(1.54, (-10, 300), 0.8, tall=1.2, ease=coast)
    sack.key(SACK_LANDS, SACK, tall=1.1, ease=rush)
    sack.key(1.8, (0, SACK[1] - 34), tall=0.8, ease=coast)
    sack.key(1.95, SACK)
    for way in (1, -1):
        first.dust(-60 * way, SACK_LANDS, way, 0.8)
    return act


def _pounce(b: Blow, spot: float) -> None:
    """Tiptoes, vanishes in a puff, and is suddenly very close."""
    b.move(0)
    b.move(0.16, 22, 20, tall=1.05, tilt=8, ease=coast)
    b.move(0.3, 40, tall=0.8, tilt=8, ease=rush)
    b.move(0.42, 40, 60, size=0.5, tall=1.6, alpha=0, ease=rush)
    b.move(0.82, spot, 80, size=0.4, alpha=0)
    b.move(1, spot, 30, size=1.1, tilt=8, mood=Mood.JOY, ease=coast)
    b.move(1.2, spot, 36, size=1.06, tilt=8, mood=Mood.JOY)
    b.move(1.5, STEP_ASIDE, tall=0.86, mood=Mood.JOY, ease=rush)
    b.move(1.75, STEP_ASIDE, 40, tall=1.06, mood=Mood.JOY, ease=coast)
    b.move(2, STEP_ASIDE, mood=Mood.JOY, ease=rush)
    b.pop("smoke", 380, b.middle(0.3), 0.28, 0.8, front=True)


def _startle(b: Blow) -> None:
    jump = min(70, b.ceiling)
    b.move(0)
    b.move(0.45)
    b.move(0.85, 14, tall=0.95)  # it leans in to see where the thief went
    b.move(1, -70, jump, tall=1.14, tilt=-12, mood=Mood.HURT, ease=coast)
    b.move(1.22, -90, jump + 14, tall=1.04, tilt=-12, mood=Mood.HURT, ease=coast)
    into_card(b, 1.24, 1.66)
    x, y = b.middle(1, 0.42, 0.5)
    mark, at = b.prop("alarm", 150), (x + 20, min(y + 50, 385))
    mark.key(0.9, at, 0.3).key(1, at, ease=coast).key(1.3, at).key(1.45, at, 0.6, alpha=0)


def getaway(strike: Act, winner: int | None) -> Act:
    """A thief that stole runs to its own side. One that wiped runs across the field and away."""
    act = following(strike, GETAWAY)
    thieves = [Blow(act, body.who.index) for body in act.bodies if body.who.card.is_joker]
    for b in thieves:
        way = 1 if winner is None and len(thieves) == 1 else -1
        b.body.add(0, strike.bodies[b.me.index].at(2))
        b.move(0.6, STEP_ASIDE - 30 * way, tall=0.84, mood=Mood.JOY)
        loot = Prop(Model(card_name(b.me.card), 84), b.me.facing, front=True, stays=False)
        act.props.append(loot.key(0.2, b.middle(0.6, 0.45), 0.2).key(0.6, b.middle(0.6, 0.45)))
        sack = None
        if b is thieves[0]:
            sack = b.prop("sack-full", SACK_WIDTH, pivot=SACK_PIVOT)
            sack.key(0, SACK, tall=0.85).key(0.6, (0, SACK[1] + 30), tall=1.1, ease=coast)
        for stride in range(1, STRIDES + 1):
            share, up = stride / STRIDES, stride % 2
            beat, alpha = 0.6 + 1.4 * share - INSTANT, float(stride < STRIDES)
            x = STEP_ASIDE + way * RUN * share**1.25
            b.move(beat, x, 46 * up, tilt=12 * way, alpha=alpha, turned=way < 0, ease=steady)
            loot.key(beat, b.middle(beat, 0.45 * way), alpha=alpha)
            if sack:
                sack.key(
                    beat, (b.middle(beat, -0.55 * way)[0], SACK[1] + 60 - 40 * up), alpha=alpha
                )
            if not up and alpha:
                b.dust(x - SIDE_OFFSET, beat, way)
    return act
