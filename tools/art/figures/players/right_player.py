"""The player on the right: a boy in a pink jacket and cap."""

from __future__ import annotations

from tools.art.elements import ELECTRIC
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
    dimple,
    edge,
    eye,
    fill,
    fuse,
    glow,
    inked,
    mouth,
    oval,
    star,
    stroke,
    tube,
    twinkle,
)

SKIN = Material("#ffe6cc", "#fcc8a4", "#ecb8bc")
HAIR = Material("#ffa848", "#e8682c", "#dca0a0")
PINK = Material("#ff8cc4", "#e04898", "#cc9ccc", "#ffe0f0")
SLEEVE = Material(WHITE, "#ffeedc", "#dcc0dc")
CREASE, SEAM, FRAMES = "#c87858", "#94265f", "#4a3498"


def _head(f: Figure) -> None:
    f.part(
        blob("70,-96! 150,-112 196,-84 170,-54 96,-40!"),
        PINK.far,
        stroke("110,-84 152,-92 178,-80", 4, PAPER),
        depth=8,
    )
    f.part(
        blob(
            "-96,40! -124,26! -108,8! -130,-14! -100,-60 0,-110 100,-60 134,-12! 116,-4! 136,26! 112,28! 116,72! 70,74"
        ),
        HAIR,
    )
    f.part(oval(100, 38, 21, 26, 14), SKIN, stroke("108,26 98,36 100,50", 4, CREASE))
    blush = glow(-72, 64, 26, "#ff6a68", 0.6) + glow(52, 66, 34, "#ff6a68", 0.6)
    freckles = fuse(
        *(
            oval(x, y, 2.6)
            for x, y in ((-76, 62), (-64, 68), (-74, 73), (46, 66), (60, 62), (58, 75), (70, 69))
        )
    )
    f.part(
        blob("0,-90 76,-62 96,10 88,70 46,108 -12,118 -66,102 -96,58 -98,0 -80,-62"),
        SKIN,
        blush,
        fill(freckles, CREASE),
        depth=10,
    )
    hazel = ("#2c6a3c", "#a8e060")
    f.draw(
        eye(-54, 15, 24, 28, hazel, -1, -0.12, size=0.84, own_brow=True),
        eye(36, 15, 27, 29, hazel, 1, -0.18, size=0.78, own_brow=True),
        edge(oval(-55, 15, 36, 38) + oval(36, 15, 41, 39), FRAMES, 6),
        fill(tube("-19,10,3 -12,6,3 -5,10,3") + tube("77,10,3 96,14,3"), FRAMES),
        stroke(brow("-80,-32 -58,-40 -36,-35", -1), 9, "#a8401c"),
        stroke(brow("12,-36 38,-42 64,-33", 1), 10, "#a8401c"),
        stroke("-15,46 -21,54 -10,58", 4, CREASE),
        mouth(
            "-44,74! -8,77 32,68! 18,95 -8,104 -32,96",
            (-6, 111, 18),
            fill(blob("-50,60! 40,56! 34,78 -8,88 -48,82"), WHITE),
        ),
        dimple("27,63 36,66 40,74", 4),
    )
    button = oval(6, -164, 14, 10)
    f.part(button, BRASS, cast=0)
    panels = (stroke(s, 4, SEAM) for s in ("6,-160 50,-120 62,-66", "6,-160 -50,-134 -78,-70"))
    cap = blob(
        "-108,-40! -94,-112 -44,-154 14,-160 76,-134 108,-82 112,-30! 60,-62 -10,-72 -66,-62"
    )
    badge = inked(star(0, 0, 17, 5, 0.5).at(82, -82, 16), PAPER, 1.5, SEAM)
    f.part(
        cap,
        PINK,
        *panels,
        badge,
        inked(oval(-18, -72, 42, 46), "#a8401c", 3),
        stroke("-84,-100 -62,-130 -30,-146", 9, WHITE, 0.6),
        cast=6,
        depth=12,
    )
    quiff = blob(
        "12,-80! 0,-108 -30,-120 -62,-142! -58,-118! -100,-120! -78,-98! -108,-84! -70,-72 -30,-70"
    )
    f.part(quiff, HAIR, stroke("-6,-88 -34,-104 -66,-108", 5, "#ffd890"), cast=4, depth=7)
    f.part(tube("-62,-63,8 -16,-71,8 30,-68,8"), SLEEVE, cast=3, depth=4, line=2.2)


def right_player() -> Figure:
    """Holds his next card high, with the other hand on the rest of his pile."""
    f = Figure()
    f.part(
        tube("330,650,44 262,676,38 196,660,35") + tube("196,660,35 166,604,32 150,556,27"),
        SLEEVE,
        stroke("216,628 204,636 200,652", 4),
        depth=14,
    )
    f.part(tube("474,650,45 540,706,39 574,800,37"), SLEEVE, depth=14)
    studs = (inked(oval(376, y, 7), PAPER, 2) for y in (730, 782, 834, 886))
    patch = inked(star(0, 0, 30, 5, 0.5).at(456, 706, 8), GOLD, 3, PAPER)
    f.part(
        blob("400,582 320,612! 304,730 296,910! 516,910! 508,740 490,614!"),
        PINK,
        stroke("396,640 394,780 394,920", 5),
        *studs,
        patch,
        stroke("326,810 336,840 334,872", 9, PAPER),
        depth=16,
    )
    f.part(
        blob("352,590! 448,590! 428,650 396,696! 368,650"),
        Material("#7a62d8", FRAMES, "#b0a0d8"),
        depth=6,
        cast=0,
    )
    f.part(tube("398,530,28 398,598,30"), SKIN, fill(oval(396, 550, 56, 42), "#e8a494"), cast=4)
    for flip in (True, False):
        with f.at(398, 0, flip=flip):
            collar = "46,584,15 42,628,14 8,682,8"
            f.part(
                tube(collar), SLEEVE, stroke("48,570 42,628 6,686", 8, PINK.base), depth=5, cast=5
            )
    with f.at(398, 418, 6, 1.2):
        _head(f)
    f.behind(glow(120, 400, 130, GOLD, 0.6))
    with f.at(130, 478, -14, 1.2):
        card(f, 0, 0, 0, ELECTRIC)
    with f.at(140, 486, 68, 0.92, True):
        hands.gripping(f, SKIN)
    f.part(
        box(-33, -14, 33, 14, 9).at(151, 552, -16),
        PINK,
        stroke("112,563 190,541", 6, PAPER),
        cast=4,
    )
    f.draw(twinkle(170, 318, 24))
    for shift in (12, 6):
        f.part(
            box(-46, -127, 46, 7, 11).at(462 + shift, 846 + shift / 2, -12),
            CARD,
            depth=0,
            cast=3,
            line=2,
        )
    card(f, 462, 846, -12)
    f.part(tube("574,802,37 556,826,34 530,830,28"), SLEEVE, join=(574, 776, 34), cast=4, depth=12)
    with f.at(468, 826, -4, 0.9, True):
        hands.gripping(f, SKIN)
    f.part(
        box(-14, -33, 14, 33, 9).at(530, 831, 2), PINK, stroke("531,790 529,872", 6, PAPER), cast=4
    )
    return f
