"""The strike: an attack, its impact, the loser's reel and the winner's joy. Or a tie."""

from __future__ import annotations

from typing import NamedTuple

from pokewar.ui.kit.figures import Mood
from pokewar.ui.kit.theme import Point
from pokewar.ui.table.fight.act import INSTANT, Act, Body, Tempo, coast, rush
from pokewar.ui.table.fight.attacks import ATTACKS
from pokewar.ui.table.fight.blow import SHOVE, Blow, Knock
from pokewar.ui.table.fight.fighter import Fighter
from pokewar.ui.table.fight.stage import HEADROOM, SIDE_OFFSET


class Force(NamedTuple):
    """How hard a blow lands."""

    tempo: Tempo
    power: float  # the size of the burst
    bits: int
    quake: float
    thrown: Point  # how far back the loser goes, and how high
    tilt: int  # how far over


NARROW = Force(Tempo(0.40, 0.06, 0.38), 0.72, 4, 3, (62, 0), 7)
CLEAR = Force(Tempo(0.38, 0.08, 0.38), 0.9, 8, 8, (125, 55), 14)
ROUT = Force(Tempo(0.36, 0.11, 0.37), 1.12, 13, 15, (180, 150), 42)
MOST_NARROW, LEAST_ROUT = 2, 6  # margins
WAR_SLOWING, WAR_POWER, WAR_QUAKE, LAST_LINK = 1.45, 0.08, 4, 3  # links beyond the last add nothing
BURST_WIDTH, MOST_POWER = 470, 1.2
# How each type's bits fly: how far they sink, whether they point the way, and how much they spin.
BITS = {
    "fire": (-110, False, 0),
    "grass": (110, False, 270),
    "electric": (0, True, 0),
    "water": (260, True, 0),
}


def force_of(margin: int, war_link: int) -> Force:
    force = NARROW if margin <= MOST_NARROW else CLEAR if margin < LEAST_ROUT else ROUT
    link = min(war_link, LAST_LINK)
    if not link:
        return force
    return force._replace(
        tempo=Tempo(*(seconds * WAR_SLOWING for seconds in force.tempo)),
        power=min(force.power + WAR_POWER * link, MOST_POWER),
        bits=force.bits + 2 * link,
        quake=force.quake + WAR_QUAKE * link,
    )


def win(fighters: tuple[Fighter, Fighter], winner: int, margin: int, war_link: int) -> Act:
    force = force_of(margin, war_link)
    act = Act(fighters, force.tempo)
    act.on_top, act.quake = 1 - winner, force.quake
    blow, loser = Blow(act, winner, force.power), act.bodies[1 - winner]
    blow.move(0)
    ATTACKS[blow.me.family](blow)
    _rejoice(blow, narrowly=margin <= MOST_NARROW)
    _burst(blow, blow.target, force.bits)
    loser.move(0)
    if margin <= MOST_NARROW:
        _fight_back(Blow(act, 1 - winner, force.power), blow)
    elif margin >= LEAST_ROUT:
        loser.move(0.5)
        loser.move(1 - INSTANT, -14, tall=0.9, mood=Mood.HURT)  # it sees what is coming
    else:
        loser.move(1 - INSTANT, -6, tall=0.97)
    _reel(blow, loser, force)
    if margin >= LEAST_ROUT or war_link:
        floor = (blow.foe_x - 60, 0)
        ring = blow.prop("shockwave", 760).key(1, floor, 0.7)
        ring.key(1.6, floor, 1.2, alpha=0, ease=coast)
        act.props.insert(0, act.props.pop())
    if margin >= LEAST_ROUT:
        _see_stars(blow, loser)
    return act


def tie(fighters: tuple[Fighter, Fighter], war_link: int) -> Act:
    """Both charge, meet in the middle, and bounce apart."""
    force = force_of(MOST_NARROW + 1, war_link)
    act = Act(fighters, force.tempo)
    act.quake = force.quake
    height = min(each.height for each in fighters) * 0.55 + 40
    for index in (0, 1):
        blow = Blow(act, index, force.power * 0.8)
        meet = SIDE_OFFSET - blow.me.width * 0.5 - 14
        blow.move(0)
        blow.move(0.55, -110, tall=0.85, ease=coast)
        blow.move(1, meet, max(10, height - blow.me.height * 0.55), tall=1.06, tilt=11, ease=rush)
        blow.move(1.3, -60, 55, tilt=-13, mood=Mood.HURT, ease=coast)
        blow.move(1.55, -85, tilt=-13, mood=Mood.HURT, ease=rush)
        blow.move(1.7, -90, tall=0.86)
        blow.move(2, -30)
        blow.dust(-SIDE_OFFSET - 130, 0.55)
        blow.dust(-SIDE_OFFSET - 60, 1.5, way=-1)
        _burst(blow, (-75, height + 30), force.bits // 2)
    glint = act.prop(1, "flash", 250).key(1, (0, height + 30))
    glint.key(1.35, (0, height + 30), 1.3, alpha=0)
    return act


def _burst(blow: Blow, at: Point, bits: int) -> None:
    """Three drawings in turn, under everything else, and a spray of the type's bits."""
    kind, props = blow.me.kind, blow.act.props
    width = max(BURST_WIDTH * blow.power, blow.foe.height * 1.05)  # it must show round the foe
    at = at[0], max(at[1], width * 0.36)  # or it would hide the sums below the ground
    attack = list(props)
    props.clear()
    blow.prop(f"{kind}-burst", width).key(1, at).key(1.14, at)
    blow.prop(f"{kind}-bloom", width).key(1.14, at).key(1.24, at).key(1.36, at, alpha=0.6)
    if blow.power < 1:  # a larger one would cost too much memory, and has more bits to end with
        blow.prop(f"{kind}-wisps", width).key(1.36, at).key(1.46, at).key(1.7, at, alpha=0)
    props += attack
    fall, aimed, spin = BITS[kind]
    blow.scatter(f"{kind}-bit", 58, at, 1, bits, fall=fall, aimed=aimed, spin=spin)


def _fight_back(loser: Blow, winner: Blow) -> None:
    """In a narrow win the loser comes to meet the blow, and nearly holds it."""
    loser.move(0.6, -60, tall=0.88)
    loser.move(1 - INSTANT, -SHOVE + 20, 10, tall=1.03, ease=rush)
    loser.dust(-SIDE_OFFSET - 90, 0.6, size=0.8)
    at = (-winner.target[0], winner.target[1])
    loser.scatter(f"{loser.me.kind}-bit", 58, at, 1, 3)


def _reel(blow: Blow, loser: Body, force: Force) -> None:
    (far, high), tilt, hurt = force.thrown, -force.tilt, Mood.HURT
    jolt = max(tilt, -CLEAR.tilt)
    if blow.knock is Knock.FLAT:
        loser.move(1, -SHOVE, tall=0.72, mood=hurt)
        far, high = far * 0.7, high * 0.6
    elif blow.knock is Knock.UP:
        loser.move(1, -SHOVE, 36, tall=1.08, tilt=jolt, mood=hurt)
        far, high = far * 0.7, high * 0.8 + 70
    else:
        loser.move(1, -SHOVE, 8, tall=1.05, tilt=jolt, mood=hurt)
    high = min(high, HEADROOM + 50 - loser.who.height)
    slump = -loser.who.height * force.tilt / 600  # a tilted figure would seem to hover
    loser.move(1.3, -far * 0.75, high, tilt=tilt, mood=hurt, ease=coast)
    loser.move(1.58, -far, slump, tilt=tilt, mood=hurt, ease=rush)
    loser.move(1.68, -far - 6, slump, tall=0.84, tilt=tilt, mood=hurt, ease=coast)
    loser.move(1.84, -far - 10, slump + high * 0.12, tilt=tilt, mood=hurt, ease=coast)
    loser.move(2, -far - 12, slump, tilt=tilt, mood=hurt, ease=rush)
    landing = SIDE_OFFSET + far
    blow.dust(landing - loser.who.width * 0.25, 1.55 if high else 1.1, size=force.power)
    if high:
        blow.dust(landing + loser.who.width * 0.25, 1.55, way=-1, size=force.power)


def _see_stars(blow: Blow, loser: Body) -> None:
    x = SIDE_OFFSET - loser.feet(2)[0] + loser.who.height * 0.12
    y = min(loser.who.height * 0.92 + 10, HEADROOM - 30)
    orbit = ((-70, 0), (-35, -17), (35, -17), (70, 0), (35, 17), (-35, 17))
    for first in (0, 2, 4):
        star = blow.prop("daze", 44, front=True)
        for step in range(7):
            dx, dy = orbit[(first + step) % len(orbit)]
            star.key(1.55 + 0.13 * step, (x + dx, y + dy), 0 if step in (0, 6) else 1 - dy / 90)


def _rejoice(blow: Blow, narrowly: bool) -> None:
    """Back home in one bound, and then a hop for joy: a small one, after a close thing."""
    hop = min(22 if narrowly else 60, blow.ceiling)
    (x, y), last = blow.body.feet(2), blow.body.beats[-1]
    if last < 1.1:  # follow through
        pose = blow.body.at(1)
        blow.body.add(1.12, pose._replace(x=pose.x + 14 * blow.me.facing), coast)
    if last < 1.25:
        blow.move(1.34, x * 0.45, min(y + 30, blow.ceiling + 20), tall=1.04, ease=rush)
    blow.move(1.5, tall=0.86, mood=Mood.JOY, ease=coast if abs(x) > 200 else rush)
    blow.move(1.76, 0, hop, tall=1.08, mood=Mood.JOY, ease=coast)
    blow.move(2, tall=0.94, mood=Mood.JOY, ease=rush)
    blow.move(2.2, mood=Mood.JOY)
