"""Each family's attack: the winner's moves and pictures up to the impact at beat 1.

`clash` adds the rest: the type's burst, the loser's reel, and the winner's way home.
"""

from __future__ import annotations

import math
from collections.abc import Callable

from pokewar.ui.kit.motion import clamp, lerp
from pokewar.ui.table.fight.act import INSTANT, coast, rush, steady
from pokewar.ui.table.fight.blow import FOOT, TAIL, Blow, Knock, heading
from pokewar.ui.table.fight.stage import HEADROOM, SIDE_OFFSET

Attack = Callable[[Blow], None]
ATTACKS: dict[str, Attack] = {}


def attack(write: Attack) -> Attack:
    """The function's name is the family's."""
    ATTACKS[write.__name__] = write
    return write


# ---- Fire


@attack
def rams(b: Blow) -> None:
    """Rears, digs in, and charges head down inside a fireball."""
    b.move(0.35, -80, 26, tall=1.06, tilt=-12, ease=coast)
    b.move(0.58, -120, tall=0.84, ease=rush)
    b.move(1, b.reach, b.rise + 16, tall=0.93, tilt=14, ease=rush)
    b.dust(-SIDE_OFFSET - 150, 0.5, size=1.2)
    b.dust(-SIDE_OFFSET - 40, 0.8)
    b.follow(b.prop("ram-rush", b.me.height * 1.3 + 150, pivot=(0.7, 0.5)), 0.5, 1.2, 0.12)


@attack
def scorpions(b: Blow) -> None:
    """Crouches under a tail of fire, which draws back and stabs from above."""
    b.move(0.6, b.back, tall=0.86)
    b.move(1, b.back + 50, 12, tall=0.94, tilt=10, ease=rush)
    b.target = (b.foe_x - b.foe.width * 0.36, b.foe.height * 0.66)
    root = b.middle(1, -0.15, -0.3)
    root = root[0], max(root[1], b.target[1] - 150)
    span, lean = b.target[0] - root[0], heading(root, b.target) + 8
    tail = b.prop("sting", span * 1.14, 330, pivot=(0.1, 0.9))
    tail.key(0.1, root, 0.3, tilt=-48, alpha=0).key(0.45, root, 0.8, tilt=-48, ease=coast)
    tail.key(0.78, (root[0] - 30, root[1]), 0.84, tilt=-48).key(0.9, root, 0.95, tilt=-22)
    tail.key(1, root, tilt=lean).key(1.15, root, tilt=lean).key(1.4, root, 0.7, tilt=lean, alpha=0)


@attack
def cranes(b: Blow) -> None:
    """Floats up among lanterns, which flare into a bird of flame."""
    height = min(70, b.ceiling)
    b.move(0.15, tall=0.9)
    b.move(0.62, b.back, height, tall=1.07, tilt=-10, ease=coast)
    b.move(1, b.back + 30, height * 0.7, tilt=9, ease=rush)
    nest = (b.mouth(0.62)[0] + 150, clamp(b.mouth(0.62)[1], 230, 320))
    for i, (x, y) in enumerate(((-40, 85), (70, 20), (0, -105))):
        lamp, hung = b.prop("lantern", 170), (nest[0] + x, nest[1] + y)
        lamp.key(0.08 * i, (hung[0], hung[1] - 90), 0.2).key(0.3 + 0.08 * i, hung, ease=coast)
        lamp.key(0.6, hung).key(0.74, nest, 0.6, ease=rush)
    b.pop("fire-portal", 300, nest, 0.6, 0.95)
    tilt = min(24, heading(nest, b.target))
    bird = b.prop("firebird", 420 * b.bulk, pivot=(0.95, 0.58))
    bird.key(0.7, nest, 0.45, tilt=tilt).key(1, b.target, tilt=tilt)
    bird.key(1.45, (b.target[0] + 420, b.target[1] + 110), tilt=tilt, alpha=0, ease=coast)


@attack
def badgers(b: Blow) -> None:
    """Jumps with a forge hammer, and brings it down hard enough to crack the floor."""
    b.knock, width = Knock.FLAT, 380 * b.bulk
    b.target = (b.foe_x - b.foe.width * 0.2, b.foe.height * 0.66)
    step = clamp(b.target[0] - width * 0.76 + SIDE_OFFSET - b.me.width * 0.2, -60, b.reach)
    b.move(0.2, -20, tall=0.82)
    b.move(0.7, step * 0.3 - 30, min(130, b.ceiling + 20), tall=1.08, tilt=-14, ease=coast)
    b.move(1, step, min(b.rise, 80), tall=0.88, tilt=12, ease=rush)
    grip = (b.target[0] - width * 0.76, b.target[1] + width * 0.1)
    hammer = b.prop("hammer", width, pivot=(0.05, 0.52))
    hammer.key(0.15, b.middle(0.15), 0.4, tilt=-120).key(0.7, b.middle(0.7), 0.9, tilt=-120)
    hammer.key(0.84, b.middle(0.84), tilt=-80).key(0.94, grip, tilt=-42).key(1, grip, tilt=-8)
    hammer.key(1.14, grip, tilt=-8).key(1.4, (grip[0] - 40, grip[1] + 30), tilt=-42, alpha=0)
    floor, crack = (b.foe_x, 0), b.prop("lava-crack", b.foe.width + 300, pivot=(0.5, 0.66))
    crack.key(1, floor).key(1.7, floor).key(2.1, floor, alpha=0)


# ---- Grass


@attack
def snails(b: Blow) -> None:
    """Stamps. Toadstools spring up in a row, and the last one is an uppercut."""
    b.knock = Knock.UP
    b.move(0.25, b.back * 0.6, 55, tall=1.12, tilt=-10, ease=coast)
    b.move(0.42, b.back, tall=0.72, ease=rush)
    b.move(0.7, b.back, tall=1.06)
    b.move(1, b.back + 10, 10, tall=1.14, tilt=-10)
    b.dust(b.middle(0.42, -0.3)[0], 0.42)
    first, last = b.middle(0.42, 0.5)[0] + 30, b.target[0] - 10
    widest = clamp(b.foe.height * 0.8, 190, 280)
    for i, share in enumerate((0.36, 0.52, 0.72, 1)):
        start, root = 0.42 + 0.145 * i, (lerp(first, last, i / 3), -14)
        cap = b.prop("toadstool", widest * share, pivot=FOOT)
        cap.key(start, root, 0.2).key(min(1, start + 0.15), root, tall=1.14, ease=coast)
        cap.key(start + 0.3, root).key(1.45 + 0.06 * i, root).key(
            1.7 + 0.06 * i, root, 0, ease=rush
        )
    b.target = (last + 40, widest)
    b.scatter("spores", 70, b.target, 1, 5, fall=-30)


@attack
def chameleons(b: Blow) -> None:
    """Melts into the scenery, turns up somewhere else, and lashes out its tongue."""
    perch = clamp(b.target[1] - b.me.head[1] + 70, 0, b.ceiling)
    b.move(0.32, 20, tall=0.94, alpha=0.1, ease=rush)
    b.move(0.42, b.back - 50, perch, alpha=0.1)
    b.move(0.66, b.back - 60, perch, tall=1.08, tilt=-10)
    b.move(0.76, b.back - 66, perch, tall=1.1, tilt=-10)
    b.move(1, b.back - 25, perch, tall=0.92, tilt=8, ease=coast)
    b.move(1.22, b.back - 25, perch, tilt=8)
    b.pop("grass-bloom", b.me.height + 40, b.middle(0), 0.02, 0.6, front=True)
    b.beam("tongue", b.mouth(1), (b.target[0] + 10, b.target[1]), 0.76, 1.25, recoils=True)


@attack
def pangolins(b: Blow) -> None:
    """Curls into a ball, spins up, and bowls the foe over."""
    across = b.me.height * 0.62 + 50
    hit = b.target[0] + SIDE_OFFSET - across * 0.42
    b.move(0.22, -30, 50, tall=0.8, size=0.85, tilt=28, ease=coast)
    b.move(0.22 + INSTANT, -30, 50, size=0.7, alpha=0)
    b.move(1.3, hit * 0.4, 100, size=0.7, alpha=0)
    b.move(1.3 + INSTANT, hit * 0.4, 100, size=0.8, tilt=28)
    height = max(across / 2, b.target[1] - 30)
    path = [(0.22, -30.0, 50 + across / 2), (0.34, -70, across / 2), (0.46, -100, across / 2)]
    path += [(0.58, -120, across / 2), (0.68, -125, across / 2)]
    path += [(t, lerp(-125, hit, s), lerp(across / 2, height, s * s)) for t, s in _ROLL]
    path += [(1.15, hit * 0.7, height + 90), (1.3, hit * 0.4, 100 + across / 2)]
    wind, ball = b.prop("whirl", across * 1.9, pivot=(0.68, 0.51)), b.prop("ball", across)
    for i, (beat, x, y) in enumerate(path):
        at = (x - SIDE_OFFSET, y)
        ball.key(beat, at, tall=1.14 if beat == 1 else 1, tilt=i % 3 * 40)
        if 0.4 < beat < 1.2:
            wind.key(beat, at, alpha=0.5 < beat <= 1)
    for beat in (0.36, 0.52, 0.68):
        b.dust(-SIDE_OFFSET - 130, beat, size=0.5 + beat)


_ROLL = ((0.78, 0.14), (0.86, 0.4), (0.93, 0.68), (1, 1))  # beats, and shares of the way


@attack
def lions(b: Blow) -> None:
    """Roars before a rising sunflower, pounces, and swipes with a great golden paw."""
    width = 370 * b.bulk
    b.move(0.28, -40, 14, tall=1.1, tilt=-12, ease=coast)
    b.move(0.48, -70, tall=0.8)
    b.move(0.76, b.reach * 0.3 - 70, min(130, b.ceiling + 30), tall=1.08, tilt=-12, ease=coast)
    b.move(1, b.reach - width * 0.42, min(b.rise + 40, b.ceiling + 20), tilt=16, ease=rush)
    sun, at = b.prop("sunflower", b.me.height * 0.8 + 150), b.middle(0.28, 0.1, 0.15)
    sun.key(0, at, 0.3).key(0.25, at, ease=coast).key(0.45, at).key(0.62, at, 0.4, alpha=0)
    hit, raised = (b.target[0] - 45, b.target[1] + 25), b.middle(0.76, 0.75, 0.3)
    paw = b.prop("paw", width, pivot=(0.7, 0.68)).key(0.6, raised, 0.3, tilt=-55)
    paw.key(0.82, raised, 0.85, tilt=-55, ease=coast).key(1, hit, ease=rush)
    paw.key(1.16, (hit[0] + 14, hit[1] - 24)).key(1.4, (hit[0] + 20, hit[1] - 70), alpha=0)


# ---- Electric


@attack
def cobras(b: Blow) -> None:
    """Rears under a neon hood while a charge builds at its fangs, and spits a live wire."""
    b.move(0.16, b.back * 0.3, tall=0.88, tilt=9)
    b.move(0.5, b.back - 20, tall=1.16, tilt=-11, ease=coast)
    b.move(0.72, b.back - 34, tall=1.2, tilt=-11)
    b.move(0.86, b.back + 20, tall=0.9, tilt=9, ease=rush)
    b.move(1, b.back, tall=0.96, tilt=9, ease=coast)
    x, y = b.mouth(0.6)
    neck, hood = (x - b.me.width * 0.22, y + 10), b.prop("hood", b.me.height * 0.55 + 170)
    hood.key(0.14, neck, 0.3, tall=1.8).key(0.42, neck, ease=coast).key(0.8, neck)
    hood.key(0.98, neck, 0.7, tall=1.5, alpha=0)
    ball = b.prop("charge", 210 * b.bulk, front=True)
    for i, size in enumerate((0.1, 0.6, 0.5, 0.9, 0.75, 1)):
        x, y = b.mouth(beat := 0.25 + 0.1 * i)
        ball.key(beat, (x + 85, y + 10), size, tilt=60 * (i % 2))
    tip = (b.target[0] + 10, b.target[1])
    b.beam("live-wire", b.mouth(1), tip, 0.75, 1.08)
    b.beam("live-wire-twisted", b.mouth(1), tip, 1 - INSTANT, 1.35)


@attack
def roadrunners(b: Blow) -> None:
    """Revs on the spot, and zigzags in so fast that its path is a bolt of lightning."""
    for i, beat in enumerate((0.14, 0.26, 0.38, 0.5)):
        b.move(beat, -45 - 22 * i, 20 * (1 - i % 2), tall=0.88 if i % 2 else 1.04, tilt=-10)
        b.dust(-SIDE_OFFSET - 70 - 22 * i, beat, size=0.7 + 0.15 * i)
    b.move(0.64, b.reach * 0.55, tall=0.9, tilt=16, ease=steady)
    b.move(0.78, -90, max(b.ceiling, 110), tall=1.08, tilt=-10, ease=steady)
    b.move(0.86, -105, max(b.ceiling, 110) + 12, tilt=-10, ease=coast)
    b.move(1, b.reach - 50, b.rise + 14, tall=0.94, tilt=16, ease=steady)
    b.echo(0.56, 0.99, 0.04, 0.4)
    for start, end in ((0.5, 0.64), (0.64, 0.78), (0.86, 1)):
        root, tip = b.middle(start, up=-0.12), b.middle(end, up=-0.12)
        tilt = heading(root, tip)
        trail = b.prop("streak", math.dist(root, tip) + 70, 110 * b.bulk, pivot=TAIL)
        trail.key(start, root, 0.2, tilt=tilt).key(end, root, tilt=tilt)
        trail.key(1.1, root, tilt=tilt).key(1.35, root, tilt=tilt, alpha=0)


@attack
def giraffes(b: Blow) -> None:
    """Stretches its neck, charges a cloud from its horns, and nods the thunderbolt down."""
    b.knock = Knock.FLAT
    b.move(0.16, -10, tall=0.86)
    b.move(0.42, -60, 10, tall=1.2 if b.ceiling > 80 else 1.06, tilt=-12, ease=coast)
    b.move(0.76, -70, 18, tall=1.2 if b.ceiling > 80 else 1.06, tilt=-12)
    b.move(1, -50, tall=0.92, tilt=13, ease=rush)
    sky = (b.foe_x - b.foe.width * 0.5 - 60, HEADROOM)
    b.target = (b.foe_x - b.foe.width * 0.42, 40)
    horns = b.middle(0.42, 0, 0.55)
    tilt, feed = heading(horns, sky), b.prop("horn-spark", math.dist(horns, sky), 90, pivot=TAIL)
    feed.key(0.28, horns, 0.2, tilt=tilt).key(0.42, horns, tilt=tilt)
    feed.key(0.6, horns, tilt=tilt).key(0.74, horns, tilt=tilt, alpha=0)
    b.beam("thunderbolt", sky, (b.target[0], -20), 0.78, 1.4, thickness=330)
    cloud = b.prop("storm-cloud", 420, pivot=(0.5, 0.4))
    cloud.key(0.05, sky, 0.2).key(0.35, sky, 0.75, ease=coast).key(0.76, sky, 0.95, tall=1.2)
    cloud.key(0.88, sky, ease=coast).key(1.4, sky).key(1.75, sky, alpha=0)


@attack
def moths(b: Blow) -> None:
    """Flutters up to a bulb, and turns its whole light on the foe."""
    top = min(120, b.ceiling + 20)
    for i, beat in enumerate((0.16, 0.32, 0.48, 0.64, 0.8)):
        flap = i % 2
        b.move(beat, b.back * (i + 1) / 5, top * (i + 2) / 6 - 22 * flap, tall=1.1 - 0.2 * flap)
    b.move(1, b.back - 25, top, tall=1.04, tilt=-10, ease=coast)
    x, y = b.middle(0.8, 0.5, 0.05)
    lamp = (x + 10, y)
    b.beam("moonbeam", lamp, (b.foe_x + 30, b.target[1] - 10), 0.74, 1.45)
    bulb = b.prop("bulb", 250 * b.bulk).key(0.1, (lamp[0], lamp[1] - 60), 0.2)
    bulb.key(0.4, lamp, 0.8, ease=coast).key(0.5, lamp, 0.7, alpha=0.5).key(0.7, lamp)
    bulb.key(1.25, lamp).key(1.5, lamp, 0.3, alpha=0)


# ---- Water


@attack
def puffins(b: Blow) -> None:
    """Rides a breaker in, fish and all."""
    width = 480 * b.bulk
    crest = min(width * 0.36, b.ceiling + 40)
    b.move(0.42, -120, crest * 0.5, tall=1.04, tilt=-13, ease=coast)
    b.move(0.6, -110, crest, tilt=-13)
    b.move(1, b.reach - width * 0.36, crest, tilt=11, ease=rush)
    wave = b.prop("wave", width, pivot=(0.88, 0.97))
    start, end = (b.middle(0.5)[0] + width * 0.45, -14), (b.target[0] + 20, -14)
    wave.key(0.05, (start[0] - 40, -14), 0.4, tall=0.4, alpha=0)
    wave.key(0.6, start, 0.85, tall=1.12, ease=coast).key(1, end, ease=rush)
    wave.key(1.5, (end[0] + 190, -14), 0.85, tall=0.5, alpha=0, ease=coast)
    b.scatter("fish", 84, b.target, 1, 3, fall=230, aimed=True)


@attack
def axolotls(b: Blow) -> None:
    """Takes a deep breath and blows bubbles. The last one swallows the foe, and pops."""
    b.knock = Knock.UP
    b.move(0.36, b.back, tall=1.14, size=1.05, tilt=-10)
    b.move(0.55, b.back + 30, tall=0.88, tilt=8, ease=coast)
    b.move(1, b.back + 10, tall=0.96, tilt=8)
    lips, heart = b.mouth(0.55), (b.foe_x - 10, b.foe.height * 0.5 + 30)
    for i, (up, size) in enumerate(
        ((70, 0.7), (-50, 1), (110, 0.5), (10, 0.8), (-80, 0.55), (55, 1))
    ):
        start, far = 0.4 + 0.08 * i, 1 - 0.13 * i
        end = (lerp(lips[0], b.target[0], far), lerp(lips[1], b.target[1], far) + up * far)
        pearl = b.prop("pearl", 110).key(start, lips, 0.2).key(1, end, size, ease=coast)
        pearl.key(1.5 + 0.08 * i, (end[0] + 50, end[1] + 70), size, alpha=0)
    big = b.prop("bubble", max(b.foe.width, b.foe.height) * 1.12 + 30)
    big.key(0.42, lips, 0.1).key(0.7, (lips[0] + 110, lips[1]), 0.45, tall=0.85)
    big.key(1, heart, ease=rush).key(1.14, (heart[0] + 20, heart[1] + 50), 1.12, alpha=0)


@attack
def octopuses(b: Blow) -> None:
    """Plunges two arms into a puddle. They come up, huge, beside the foe, and clap."""
    b.knock = Knock.FLAT
    b.move(0.18, -10, 45, tall=1.12, ease=coast)
    b.move(0.38, -10, tall=0.7, ease=rush)
    b.move(0.75, -35, tall=1.04, tilt=-10)
    b.move(1, 15, tall=0.86, tilt=10, ease=rush)
    own = (-SIDE_OFFSET - 10, -4)
    puddle = b.prop("pool", b.me.width + 110, front=True, pivot=(0.5, 0.85))
    puddle.key(0.3, own, 0.5).key(0.42, own, ease=coast).key(0.9, own, tall=0.6, alpha=0)
    height = clamp(b.foe.height * 1.1 + 80, 300, 440)
    b.target = (b.foe_x, b.foe.height * 0.7)
    for side, start in ((-1, 0.38), (1, 0.46)):
        way = -side * b.me.facing  # each arm curls toward the foe
        root = (-side * b.foe_x - b.foe.width * 0.42 - height * 0.26, -6)
        arm = b.act.prop(way, "tentacle", height * 0.66, height, pivot=(0.34, 0.96))
        arm.key(start, root, 0.2, tilt=-16).key(0.8, root, tall=1.08, tilt=-16, ease=coast)
        arm.key(0.88, root, tilt=-16).key(1, root, tall=0.86, tilt=12)
        arm.key(1.3, root, tall=0.92, tilt=12).key(1.65, root, 0.1, tilt=-16, ease=rush)
        pool = b.act.prop(way, "pool", 240, pivot=(0.5, 0.7)).key(start - 0.05, root, 0.3)
        pool.key(start + 0.15, root, ease=coast).key(1.6, root).key(1.85, root, 0.5, alpha=0)


@attack
def narwhals(b: Blow) -> None:
    """Breaches, and comes down behind a whirling lance of water."""
    length, top = 400 * b.bulk, min(170, b.ceiling + 60)
    b.move(0.2, -30, tall=0.78)
    b.move(0.62, -120, top, tall=1.1, tilt=-18, ease=coast)
    b.move(1, b.reach - length * 0.52, min(top, b.rise + 60), tilt=24, ease=rush)
    wake, own = b.prop("pool", b.me.width + 140, pivot=(0.5, 0.8)), (-SIDE_OFFSET - 40, 0)
    wake.key(0.15, own, 0.5).key(0.35, own, tall=1.4, ease=coast).key(0.85, own, alpha=0)
    tip, raised = (b.target[0] + 30, b.target[1]), b.middle(0.62, 0.5)
    raised = (raised[0] + length * 0.5, raised[1] - 30)
    lance = b.prop("lance", length, pivot=(0.95, 0.5)).key(0.35, raised, 0.3, tilt=16, alpha=0)
    lance.key(0.66, raised, 0.9, tilt=16).key(1, tip, tilt=16, ease=rush)
    lance.key(1.35, (tip[0] + 170, tip[1] - 45), tilt=16, alpha=0, ease=coast)


# ---- Aces, which fight in Classic War


@attack
def trainers(b: Blow) -> None:
    """Holds up the medal of their type, and hurls it."""
    b.move(0.62, b.back, 26, tall=1.05, tilt=-9, ease=coast)
    b.move(1, b.back + 40, 8, tall=0.95, tilt=10, ease=rush)
    hand = b.middle(0.62, 0.62, 0.25)
    medal = b.prop(f"{b.me.kind}-medal", 240).key(0.05, (hand[0], hand[1] - 90), 0.2)
    medal.key(0.45, hand, ease=coast).key(0.72, (hand[0] - 25, hand[1] + 15))
    tilt, tip = heading(hand, b.target), (b.target[0] - 45, b.target[1])
    comet = b.prop(f"{b.me.kind}-comet", 400, pivot=(0.72, 0.5)).key(0.72, hand, 0.7, tilt=tilt)
    comet.key(1, tip, tilt=tilt, ease=rush).key(1.2, b.target, tilt=tilt, alpha=0)
