"""The Water trainer."""

from __future__ import annotations

from tools.art.backdrops.people import harbour
from tools.art.design import Design
from tools.art.elements import WATER
from tools.art.figures.materials import BRASS
from tools.art.figures.people import hands
from tools.art.kit import (
    INK,
    PAPER,
    WHITE,
    Figure,
    Material,
    Mood,
    blob,
    box,
    brow,
    clip,
    edge,
    eye,
    feeling,
    fill,
    fuse,
    glow,
    inked,
    leaf,
    mouth,
    oval,
    stroke,
    tube,
    wash,
)

SKIN = Material("#ffd8a8", "#f2b47c", "#e8b0ac")
HAIR = Material("#34508c", "#1e2858", "#a8a8d4", "#7ce4ff")
SUIT = Material("#3c8cf0", "#1c54b4", "#a8a8d8", "#b0f0ff")
CORAL = Material("#ff9a78", "#f85c4c", "#dca0b0")
CREASE, SHEEN = "#b86848", "#6cb4f0"


def _head(f: Figure) -> None:
    # His wet hair has dried into a breaking wave.
    f.part(
        blob(
            "-100,20 -116,-50 -70,-116 20,-128 96,-92 126,-40 146,-22! 122,-12! 134,24! 110,22! 100,70! 60,70"
        ),
        HAIR,
    )
    f.part(oval(100, 36, 20, 25, 14), SKIN, stroke("108,24 98,34 100,48", 4, CREASE))
    blush = glow(-70, 58, 28, "#ff6a58", 0.55) + glow(48, 62, 34, "#ff6a58", 0.55)
    f.part(
        blob("0,-90 76,-62 96,10 84,66 44,104 -14,116 -66,98 -96,54 -98,0 -80,-62"),
        SKIN,
        blush,
        depth=10,
    )
    sea = ("#14507c", "#4ce0d8")
    f.draw(
        eye(-54, 16, 25, 31, sea, -1, 0.1, size=0.84, own_brow=True),
        eye(36, 16, 29, 32, sea, 1, -0.02, size=0.78, own_brow=True),
    )
    f.draw(
        stroke(brow("-78,-24 -56,-35 -34,-29", -1), 9),
        stroke(brow("12,-30 38,-38 64,-26", 1), 10),
        stroke("-16,44 -21,52 -11,55", 4, CREASE),
    )
    gappy = fill(box(-50, 56, -2, 80, 3) + box(8, 56, 40, 77, 3), WHITE)
    f.draw(mouth("-44,66! -10,70 30,63! 16,94 -10,103 -32,92", (-8, 108, 20), gappy))
    with f.at(62, 66, -24):
        f.draw(
            inked(box(-17, -7, 17, 7, 6), PAPER, 1.6, CREASE), fill(box(-5, -7, 5, 7), "#f0c8a0")
        )
    wave = blob(
        "104,14! 76,-18 62,-58! 36,-44 4,-44! 12,-62! -30,-46 -62,-46! -54,-62! -86,-36 -98,6! -116,-44 -98,-96 -62,-122! -92,-128 -112,-116! -108,-160 -62,-190 10,-182 80,-136 114,-66"
    )
    streaks = (
        stroke(s, 9, SHEEN)
        for s in (
            "-88,-150 -40,-170 20,-154 66,-112",
            "-40,-132 6,-120 38,-88",
            "-84,-84 -56,-102 -22,-100",
        )
    )
    f.part(wave, HAIR, *streaks, cast=7, depth=12)
    starfish = fuse(*(tube("0,0,11 0,-27,5").at(84, -78, a) for a in range(10, 370, 72)))
    f.part(
        starfish,
        CORAL,
        fill(fuse(*(oval(0, -15, 2.6).at(84, -78, a) for a in range(10, 370, 72))), PAPER),
        cast=4,
        depth=5,
    )


def _helmet(f: Figure) -> None:
    """Still full of sea, and somebody has moved in."""
    f.part(box(-20, -134, 20, -100, 8), BRASS)
    f.part(box(96, -36, 128, 36, 12), BRASS)
    f.part(
        blob("-76,70! 76,70! 104,124! 0,144 -104,124!"),
        BRASS,
        *(inked(oval(x, 124 - abs(x) / 6, 6), "#fff6c0", 2) for x in (-72, -26, 26, 72)),
    )
    f.part(oval(0, 0, 114, 112), BRASS, stroke("-88,-40 -64,-76 -26,-96", 11, WHITE, 0.8), depth=20)
    bolts = (inked(oval(0, -72, 4.5).at(-6, 2, a), "#fff6c0", 1.8) for a in range(22, 382, 45))
    f.part(oval(-6, 2, 82), Material("#f0a040", "#d07828", "#e0a890"), *bolts, cast=5, depth=6)
    glass = oval(-6, 2, 61)
    fish = oval(0, 12, 31, 24) + blob("-22,12! -52,-8! -45,12 -52,32!") + leaf(-2, -6, 24, 24, -30)
    with feeling(Mood.CALM):  # the fish takes no side
        fish_eye = eye(13, 6, 9, 10, ("#2b1b3d", "#5a4a8c"))
    inside = (
        wash(glass, "#d8f8ff", "#9be4ff"),
        wash(blob("-80,-40! -40,-30 0,-36 70,-14! 70,80! -80,80!"), "#4cc4f8", "#1c6cd0"),
        inked(fish, "#ff7a50", 2.5),
        clip(fish, stroke("-12,-16 -6,12 -12,40", 10, "#ffd04a")),
        fish_eye,
        stroke("16,23 22,24 28,20", 3),
        edge(oval(40, -8, 5) + oval(32, -22, 3), WHITE, 2),
        stroke("-54,-8 -42,-34 -18,-48", 8, WHITE, 0.85),
    )
    f.draw(inked(glass, INK, 3), clip(glass, *inside))


def jun() -> Figure:
    """A boy just out of the sea, waving, with his helmet under one arm."""
    f = Figure()
    for x, y, angle in ((614, 350, -20), (654, 326, 0), (692, 356, 30)):
        f.draw(inked(WATER.glyph.at(x, y, 180 + angle, 0.26), WATER.light, 2.5))
    stripes = (stroke(f"300,{y + 8} 430,{y + 14} 560,{y - 16}", 26, PAPER) for y in (730, 776))
    badge = inked(oval(466, 684, 23), PAPER, 2.5) + fill(
        WATER.glyph.at(466, 684, -6, 0.32), WATER.base
    )
    torso = blob("400,584 330,616 322,740 356,910! 540,910! 524,780 512,690 470,606")
    raised = tube("470,648,46 536,664,37 600,660,33") + tube("600,660,33 626,600,29 640,540,24")
    lowered = tube("346,642,42 290,664,35 236,730,31") + tube("236,730,31 226,780,28 240,822,24")
    piping = stroke("446,616 530,638 588,634! 626,548", 11, PAPER) + stroke(
        "356,616 276,648 220,724 212,800", 11, PAPER
    )
    seams = (
        stroke("404,620 424,760 444,910", 5)
        + stroke("518,706 510,694 506,678", 4)
        + stroke("580,630 590,640 594,654", 4)
    )
    f.part(torso + raised + lowered, SUIT, *stripes, badge, piping, seams, depth=16)
    with f.at(643, 528, 13, 0.9):
        hands.waving(f, SKIN)
    f.part(box(-31, -13, 31, 13, 9).at(641, 536, 12), CORAL, cast=4)
    f.part(blob("340,840! 444,838 530,822! 536,856! 446,874 346,876!"), CORAL, cast=6)
    f.part(
        box(-22, -22, 22, 22, 7).at(450, 855, -7),
        BRASS,
        inked(box(-9, -10, 9, 10, 3).at(450, 855, -7), "#f85c4c", 2),
        cast=3,
    )
    f.part(tube("392,530,29 400,590,31"), SKIN, fill(oval(390, 540, 56, 42), "#dc9068"))
    f.part(blob("354,576! 400,590 442,568! 452,596! 404,620 352,606!"), CORAL, cast=6, depth=7)
    f.part(box(-6, 0, 6, 28, 5).at(405, 616, -8), BRASS, cast=2, line=2)
    with f.at(336, 776, 4, 0.84):
        _helmet(f)
    with f.at(248, 832, 8, 0.84):
        hands.resting(f, SKIN)
    f.part(box(-30, -13, 30, 13, 9).at(242, 826, -50), CORAL, cast=4)
    with f.at(386, 424, -8, 1.16):
        _head(f)
    return f


DESIGNS = (
    Design(
        "AC",
        "Diver Jun",
        "REEF EXPLORER",
        "Comes up for air, for lunch, and for very little else.",
        jun,
        harbour,
        family="trainers",
        faces="left",
    ),
)
