"""The CPU: a card-dealing machine with a screen for a face."""

from __future__ import annotations

from tools.art.elements import ELECTRIC, FIRE, GRASS, WATER
from tools.art.figures.materials import BRASS
from tools.art.figures.people import hands
from tools.art.figures.players.parts import card
from tools.art.kit import (
    INK,
    WHITE,
    Figure,
    Material,
    blob,
    box,
    by_mood,
    edge,
    eye,
    fill,
    fuse,
    glow,
    inked,
    mouth,
    oval,
    poly,
    ribs,
    stroke,
    tube,
    wash,
)

ENAMEL = Material(WHITE, "#d4d8f8", "#b4ace0", "#d8fbff")
STEEL = Material("#9c94d0", "#62589c", "#b0a4d4", "#d8fbff")
VIOLET = Material("#a878ff", "#7040dc", "#b8a0d8")
RED = Material("#ff7a6a", "#e0304c", "#d098b8")
LIT = "#7ff6ff"


def _hose(f: Figure, spine: str) -> None:
    f.part(tube(spine), STEEL, ribs(spine, 10, 5), depth=10)


def _head(f: Figure) -> None:
    f.part(tube("0,-110,7 4,-160,6 18,-190,6"), STEEL, cast=0)
    lamp = by_mood("#ffe14a", hurt="#ff5a55", joy="#8cf060")
    f.part(
        oval(22, -204, 24),
        Material(WHITE, lamp, "#f0c8b0"),
        lit=fill(oval(14, -212, 7), WHITE),
        cast=0,
    )
    f.part(oval(0, -118, 40, 20), BRASS, cast=0)
    for flip in (False, True):
        with f.at(0, 0, flip=flip):
            f.part(box(150, -22, 184, 30, 12), BRASS, cast=0)
            f.part(box(128, -44, 166, 52, 16), VIOLET, cast=0)
    f.part(
        box(-146, -116, 146, 116, 62),
        ENAMEL,
        stroke("-124,-62 -104,-92 -60,-102", 10, WHITE),
        depth=16,
    )
    screen = box(-124, -80, 112, 94, 46)
    scan_lines = fill(fuse(*(box(-130, y, 120, y + 3) for y in range(-76, 94, 10))), LIT, 0.08)
    cheeks = glow(-90, 48, 26, "#ff6fb0", 0.9) + glow(74, 48, 28, "#ff6fb0", 0.9)
    picture = (
        wash(screen, "#1c1c58", "#28488c")
        + glow(-8, 10, 130, "#38b8ff", 0.35)
        + scan_lines
        + cheeks
    )
    f.part(
        screen,
        STEEL,
        lit=picture + edge(screen, INK, 10, 0.5) + stroke("70,-66 92,-54 100,-30", 7, WHITE, 0.5),
        depth=0,
        cast=0,
    )
    diode = ("#1478c8", LIT)
    f.draw(
        eye(-60, -4, 30, 36, diode, -1, -0.06, size=0.84, white="#e0fcff", shut=LIT),
        eye(42, -4, 32, 37, diode, 1, -0.14, size=0.82, white="#e0fcff", shut=LIT),
        mouth("-40,46! -9,50 22,46! 12,68 -9,76 -30,68", (-9, 82, 17), rim=(6, LIT)),
    )


def _body(f: Figure) -> None:
    f.part(
        box(364, 510, 436, 600),
        STEEL,
        *(stroke(f"350,{y} 400,{y + 8} 450,{y}", 5) for y in (548, 566)),
    )
    shell = blob("400,584 304,596 272,660 280,910! 520,910! 528,660 496,596")
    vest = blob("330,570! 366,660 400,700! 434,660 470,570! 560,570! 560,930! 240,930! 240,570!")
    f.part(
        shell,
        ENAMEL,
        inked(vest, VIOLET.base, 2.5),
        wash(vest, VIOLET.light, VIOLET.base),
        depth=20,
    )
    f.part(box(314, 716, 486, 866, 22), ENAMEL, depth=10, cast=6)
    for i, element in enumerate((FIRE, GRASS, ELECTRIC, WATER)):
        x = 346 + 36 * i
        f.draw(inked(oval(x, 746, 12), element.base, 2.5), fill(oval(x - 4, 742, 4), WHITE, 0.8))
    f.part(
        box(330, 774, 470, 802, 12), BRASS, fill(box(342, 783, 458, 793, 5), INK), depth=4, cast=4
    )
    next_card = inked(poly("354,788 446,788 454,846 346,846"), WHITE, 2.5) + fill(
        poly("362,788 438,788 445,838 355,838"), "#4c349c"
    )
    f.draw(next_card, fill(poly("400,794 416,812 400,832 384,812"), BRASS.base))
    for flip in (False, True):
        with f.at(400, 612, 0, 1, flip):
            f.part(
                blob("0,-8! 54,-30! 62,0 54,30! 0,8!"),
                RED,
                stroke("16,0 40,-6", 3),
                cast=5,
                depth=6,
            )
    f.part(oval(400, 612, 14, 16), BRASS, cast=3)


def robot() -> Figure:
    """A dealer in waistcoat and bow tie, who fans the cards with one hand and waves the other."""
    f = Figure()
    _hose(f, "290,660,25 216,740,24 156,750,23 134,696,22")
    _hose(f, "510,660,25 596,700,24 650,660,23 660,590,22")
    _body(f)
    for x in (276, 524):
        f.part(
            oval(x, 650, 42, 44), ENAMEL, inked(oval(x, 650, 12), BRASS.base, 2), depth=10, cast=6
        )
    with f.at(398, 416, -5, 1.08):
        _head(f)
    for angle in (-44, -14, 16):
        card(f, 120, 622, angle)
    with f.at(122, 632, 72, 0.95, True):
        hands.gripping(f, ENAMEL)
    f.part(box(-34, -14, 34, 14, 9).at(133, 698, -14), BRASS, cast=4)
    with f.at(662, 574, 12, 0.98):
        hands.waving(f, ENAMEL)
    f.part(box(-34, -14, 34, 14, 9).at(660, 584, 10), BRASS, cast=4)
    return f
