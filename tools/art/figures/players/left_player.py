"""The player on the left: a girl in a teal hoodie."""

from __future__ import annotations

from tools.art.elements import FIRE, GRASS, WATER
from tools.art.figures.materials import BRASS
from tools.art.figures.people import hands
from tools.art.figures.players.parts import CARD, card
from tools.art.kit import (
    GOLD,
    PAPER,
    WHITE,
    Figure,
    Material,
    blob,
    box,
    brow,
    eye,
    fill,
    glow,
    inked,
    mouth,
    oval,
    place,
    puff,
    star,
    stroke,
    tube,
)

SKIN = Material("#d08c5a", "#b06c42", "#d8a8ac", "#ffd8a0")
HAIR = Material("#66406c", "#3a2448", "#b0a0c8", "#a8f0e6")
TEAL = Material("#62e4d0", "#22ac9e", "#98b0cc", "#e0fff8")
CREASE, SHEEN, SEAM = "#6e3828", "#a078b0", "#17706c"


def _head(f: Figure) -> None:
    curl = stroke("-12,-6 -7,8 8,8 13,-3", 5.5, SHEEN)
    for flip, y in ((True, -112), (False, -120)):
        with f.at(0, 0, flip=flip):
            curls = (
                place(curl, 108 + u, y + v, a)
                for u, v, a in ((-22, -36, 160), (24, -26, 220), (36, 16, -70), (-2, -2, 190))
            )
            f.part(puff(oval(108, y, 68, 66), 38, 2 + flip), HAIR, *curls, depth=14)
            f.part(
                puff(tube(f"54,{y - 2},12 82,{y + 18},14 102,{y + 48},12"), 24),
                TEAL,
                depth=6,
                cast=4,
            )
    f.part(oval(0, -18, 108, 106), HAIR)
    f.part(oval(-98, 36, 20, 25, -14), SKIN, stroke("-106,24 -96,34 -98,48", 4, CREASE))
    f.part(oval(-102, 66, 8), BRASS, cast=0, line=2)
    blush = glow(72, 58, 26, "#ff5a58", 0.55) + glow(-48, 62, 34, "#ff5a58", 0.55)
    f.part(
        blob("0,-92 -76,-62 -96,10 -84,66 -44,104 14,114 66,98 96,54 98,0 80,-62"),
        SKIN,
        blush,
        depth=10,
    )
    cocoa = ("#7a3010", "#ffb040")
    f.draw(
        eye(-34, 16, 30, 33, cocoa, -1, 0.12, lashes=2, size=0.8, own_brow=True),
        eye(56, 15, 25, 32, cocoa, 1, 0.08, lashes=2, size=0.86, own_brow=True),
        stroke(brow("-62,-28 -38,-38 -12,-31", -1), 8),
        stroke(brow("34,-31 56,-38 78,-28", 1), 7),
        stroke("18,44 24,52 13,56", 4, CREASE),
        mouth(
            "-24,68! 12,72 46,66! 34,91 12,100 -12,92",
            (10, 106, 19),
            fill(oval(12, 66, 42, 14), WHITE),
        ),
    )
    hairline = blob(
        "-98,14! -108,-50 -66,-112 4,-128 72,-108 104,-48 98,0! 86,-42 52,-62 14,-84! -24,-62 -74,-42"
    )
    streaks = (stroke(s, 7, SHEEN) for s in ("-88,-56 -56,-90 -14,-106", "38,-104 66,-90 86,-64"))
    f.part(hairline, HAIR, *streaks, stroke("14,-84 11,-106 6,-128", 4), cast=6, depth=8)
    f.part(star(0, 0, 25, 5, 0.52).at(-70, -62, -14), BRASS, cast=3, depth=4, line=2.4)


def left_player() -> Figure:
    """One fist in the air, and a good hand that she cannot help showing."""
    f = Figure()
    f.part(blob("296,600 310,536 400,516 492,536 508,600 400,640"), TEAL.far)
    torso = blob("400,580 320,610 296,720 290,910! 520,910! 512,740 484,610")
    raised = tube("336,650,48 266,676,41 196,668,38") + tube("196,668,38 168,610,35 160,556,28")
    lowered = tube("466,648,46 526,700,40 556,800,38")
    emblem = inked(oval(402, 762, 46), PAPER, 3, SEAM) + inked(star(402, 765, 36, 5, 0.5), GOLD, 2)
    pocket = stroke("326,910 340,848! 466,848! 482,910", 5, SEAM)
    seams = (
        stroke(s, 4)
        for s in ("300,724 308,704 312,682", "216,630 206,642 202,658", "504,770 498,730 492,700")
    )
    f.part(torso + raised + lowered, TEAL, emblem, pocket, *seams, depth=16)
    with f.at(158, 540, -8, 1.02, True):
        hands.fist(f, SKIN)
    f.part(box(-35, -15, 35, 15, 10).at(160, 548, -8), CARD, cast=4)
    f.part(tube("402,530,29 402,600,31"), SKIN, fill(oval(404, 546, 56, 42), "#8c4c38"))
    for x, sway in ((374, -8), (432, 8)):
        f.part(
            tube(f"{x},620,5 {x + sway},660,5 {x + sway / 2},688,5")
            + oval(x + sway / 2, 694, 8, 11),
            CARD,
            depth=0,
            cast=4,
            line=2,
        )
    for flip in (True, False):
        with f.at(402, 0, flip=flip):
            f.part(blob("-8,628! 24,598 44,560! 92,560 102,596 58,630"), TEAL, depth=8, cast=6)
    with f.at(398, 420, -5, 1.2):
        _head(f)
    f.part(
        tube("556,802,38 590,790,35 616,748,29"),
        TEAL,
        stroke("566,764 574,774 576,788", 4, SEAM),
        join=(546, 780, 32),
        cast=0,
        depth=13,
    )
    for angle, element in ((-22, WATER), (8, GRASS), (38, FIRE)):
        card(f, 640, 668, angle, element)
    with f.at(644, 680, -62, 0.92):
        hands.gripping(f, SKIN)
    f.part(box(-35, -14, 35, 14, 10).at(620, 742, 26), CARD, cast=4)
    return f
