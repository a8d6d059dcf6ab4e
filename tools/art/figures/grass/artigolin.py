"""Artigolin, the middle one of the artichoke pangolins."""

from __future__ import annotations

from tools.art.backdrops.grass import thistle_field
from tools.art.design import Design
from tools.art.figures.grass.pangolin_parts import (
    BLOOM,
    CREAM,
    DUSK,
    FUR,
    PLUM,
    foot,
    plate,
)
from tools.art.kit import (
    WHITE,
    Figure,
    along,
    blob,
    dimple,
    eye,
    fill,
    glow,
    inked,
    leaf,
    mouth,
    oval,
    stroke,
    tube,
)


def glove(f: Figure, x: float, y: float, angle: float, size: float) -> None:
    """A thistle bud in its cuff of sepals, pointing up."""
    with f.at(x, y, angle, size):
        ball = blob("0,4 -42,-12 -56,-54 -36,-94 4,-106 42,-90 56,-50 40,-12")
        seams = (
            stroke(f"{u * 0.4},-10 {u},-56 {u * 0.5},-100", 3.5, "#9a2a8a", 0.7)
            for u in (-32, 2, 34)
        )
        f.part(ball, BLOOM, *seams, lit=fill(oval(-22, -76, 10, 17, 30), WHITE, 0.75), depth=14)
        f.part(oval(-48, -34, 17, 27, -22), BLOOM, cast=3, line=2.5)  # thumb
        for lean in (-56, 56, 0):
            f.part(leaf(lean * 0.14, 14, 34, 48, lean), DUSK, cast=4, line=2.5, depth=5)


def artigolin() -> Figure:
    """Stage 2: boxes in thistle-bud gloves."""
    f = Figure()
    # Scales are laid from the tail tip to the brow, so each row overlaps the last.
    for angle in (-54, 54, -27, 27, 0):
        f.part(leaf(126, 562, 36, 104, angle + 4), BLOOM, cast=4, line=2.5)
    tail = "124,560,18 102,640,26 130,730,36 216,768,44 330,715,56"
    f.part(tube(tail), DUSK)
    for x, y, r, heading in along(tail, 7):
        with f.at(x, y, heading):
            for side in (1, -1, 0):
                plate(f, r * 0.8, side * r * 0.4, r + 46, -90 - side * 22, DUSK)
    f.part(tube("480,690,54 556,730,42 562,806,29") + oval(578, 816, 46, 22), FUR.far)
    foot(f, 584, 814)
    f.part(tube("500,510,38 566,540,30 604,530,26"), FUR.far)
    bands = (stroke(f"420,{y} 480,{y + 14} 560,{y}", 4, "#e0b088") for y in (650, 686, 720))
    body = blob("345,520 420,420 508,440 546,545 548,670 470,762 350,738 310,630")
    f.part(body, FUR, fill(oval(490, 630, 70, 140, 6), CREAM), *bands)
    f.part(tube("388,706,60 378,768,43 346,818,30") + oval(362, 832, 52, 23), FUR, depth=16)
    foot(f, 372, 830)
    for x, y, r, heading in along("340,640,58 318,555,70 342,465,66 410,380,54", 5):
        with f.at(x, y, heading):
            for side in (-1, 1, 0):
                plate(f, 40, side * r * 0.55 - 8, 126, -84 + (44 if side < 0 else -side * 16))
    f.part(tube("412,520,40 392,606,31 444,626,27"), FUR, depth=13)
    plate(f, 424, 474, 108, 204)
    glove(f, 438, 626, 62, 0.92)
    with f.at(452, 348, 5, 1.08):
        for x, y, size, angle in (
            (-50, 24, 116, -116),
            (-52, -10, 136, -84),
            (-36, -40, 160, -54),
            (4, -52, 168, -26),
        ):
            plate(f, x, y, size, angle)
        head = blob("-88,8 -58,-64 25,-84 96,-50 124,4 168,30 174,62 116,94 20,106 -56,80")
        jaw = fill(blob("-80,70 -10,56 60,50 120,26 190,20 190,120 -40,130"), CREAM)
        f.part(head, FUR, jaw, glow(-26, 58, 28, "#ff6a6a", 0.6), depth=14)
        f.draw(
            eye(12, 8, 36, 38, PLUM, -1, 0.16 + 0.04j, 0.19, 0.32, size=0.7),
            eye(98, -6, 16, 29, PLUM, 1, 0, 0.2, 0.28, own_brow=True),
        )
        for x, y, size, angle in (
            (-14, -40, 104, -98),
            (34, -58, 116, -70),
            (66, -62, 112, -38),
            (20, -40, 74, -84),
            (78, -30, 98, -36),
        ):
            plate(f, x, y, size, angle)
        f.draw(inked(oval(166, 38, 18, 15, 20), "#5a3044"), fill(oval(162, 32, 7, 4), WHITE, 0.7))
        f.draw(
            mouth("48,64! 90,73 138,68! 104,91 68,87", (84, 104, 20)),
            dimple("40,70 45,61 56,57", 4),
        )
    glove(f, 586, 556, 72, 1.12)
    for streak in ("566,630 620,626 676,606", "596,654 636,650 672,636"):
        f.behind(stroke(streak, 8, "#fbffc8", 0.9))
    return f


DESIGNS = (
    Design(
        "9D",
        "Artigolin",
        "THISTLE BRAWLER",
        "Prickly in every layer, tender at heart.",
        artigolin,
        thistle_field,
        family="pangolins",
        faces="right",
    ),
)
