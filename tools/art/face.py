"""A card face: frame, backdrop, figure, rank tab and name plate."""

from __future__ import annotations

import random

from PIL import Image, ImageFont

from tools.art.backdrops.common import SKY
from tools.art.design import Design, H, W
from tools.art.elements import ELEMENTS, Element, medal
from tools.art.kit import (
    INK,
    METAL,
    NIGHT,
    PAPER,
    TITLE,
    WHITE,
    blob,
    blur,
    box,
    clip,
    edge,
    fill,
    fuse,
    inked,
    leaf,
    mix,
    motes,
    oval,
    panel,
    place,
    poly,
    ramp,
    rays,
    star,
    text,
    tube,
    twinkle,
    wash,
)
from tools.art.render import ASSETS, render

NUMBERS = {"J": "11", "Q": "12", "K": "13", "A": "14"}
NAME_SIZE, NAME_ROOM = 88, 520  # a longer name is set smaller
# The size, baseline and letter spacing of a rank that the usual ones would not fit in the tab.
TWO_DIGITS = (172, 178, -9)
RANK_SETTINGS = {"Q": (190, 170, 0)}

OUTER, FACE, WINDOW = box(0, 0, W, H, 46), box(7, 7, W - 7, H - 7, 40), box(36, 36, W - 36, 950, 24)


def gem(x: float, y: float, r: float, e: Element) -> str:
    stone = star(x, y, r, 2, 0.72)
    facets = fill(poly(f"0,{-r} 0,0 {-r * 0.72},0").at(x, y), e.light) + fill(
        poly(f"0,{r} 0,0 {r * 0.72},0").at(x, y), e.dark
    )
    return panel(star(x, y, r + 10, 2, 0.76), *METAL, line=4) + inked(stone, e.base, 2) + facets


def frame(card: Design) -> str:
    """Type-coloured for creatures, paper for trainers."""
    e = ELEMENTS[card.code[1]]
    colours = (WHITE, PAPER, "#f0dcb4") if card.rank == "A" else (e.light, e.base, e.base, e.dark)
    marks = fuse(
        *(
            e.glyph.at(x + y % 2 * 24, y, -15, 0.2)
            for y in range(20, H, 41)
            for x in range(0, W, 48)
        )
    )
    return fill(OUTER, INK) + panel(FACE, *colours, line=0) + clip(FACE, fill(marks, e.dark, 0.14))


def flourish() -> str:
    """A gold corner piece that spreads right and down from the origin."""
    curl = tube("10,4,7 80,2,7 128,14,6 132,40,5 110,44,4 106,28,2")
    pieces = [curl, curl.mirror().at(0, 0, -90)]
    pieces += [leaf(0, 0, 34, tall, angle) for tall, angle in ((96, 108), (96, 162), (104, 135))]
    return "".join(inked(p, INK, 3.5) + wash(p, *METAL[:3]) for p in pieces)


def gilding(e: Element) -> str:
    """The face cards' gold rail, corner piece and gems."""
    definition, paint = ramp(*METAL, *METAL, slant=0.6)
    rail = definition + edge(WINDOW, INK, 24) + edge(WINDOW, paint, 15)
    corner = place(flourish(), 712, 38, 90, 0.9) + gem(708, 44, 22, e)
    return rail + corner + gem(34, 470, 18, e) + gem(716, 470, 18, e)


def foil(rng: random.Random) -> str:
    """The face cards' rainbow sheen and sparkle, laid over the backdrop."""
    bands = (
        (250, 70, "#9be4ff"),
        (330, 26, "#ffb0e0"),
        (640, 90, "#fff2a0"),
        (745, 30, "#9be4ff"),
        (1050, 80, "#ffb0e0"),
    )
    sheen = (
        fill(poly(f"0,{y} {W},{y - 520} {W},{y - 520 + h} 0,{y + h}"), c, 0.1) for y, h, c in bands
    )
    return "".join(sheen) + motes(rng, 16, lambda r: twinkle(0, 0, r * 1.9))


def rank_tab(card: Design, rank: str) -> str:
    """Everything a player needs lies in the left 200 px, which a fanned hand leaves visible."""
    e = ELEMENTS[card.code[1]]
    tab = box(7, -120, 204, 390, 98)
    trim = METAL if card.royal else (PAPER, PAPER)
    inner = box(17, -120, 194, 380, 88)
    body = wash(inner, e.base, e.base, e.dark)
    out = clip(
        FACE,
        fill(tab.at(7, 10), INK, 0.35),
        inked(tab, INK, 5),
        wash(tab, *trim),
        clip(box(16, 16, 400, 500, 32), inked(inner, INK, 2), body),
    )
    if rank:
        size, y, gap = TWO_DIGITS if len(rank) == 2 else RANK_SETTINGS.get(rank, (212, 190, 0))
        out += text(rank, 108, y + 7, size, INK, TITLE, 10, gap)
        out += text(rank, 105, y, size, WHITE, TITLE, 9, gap)
    else:
        out += (
            inked(star(108, 124, 78, 5, 0.5), INK, 10)
            + inked(star(105, 117, 78, 5, 0.5), "#ff5a55" if card.code == "RJ" else NIGHT, 9)
            + fill(star(105, 117, 48, 5, 0.5), WHITE)
        )
    return out + place(medal(e), 105, 294)


def _name_size(name: str) -> float:
    font = ImageFont.truetype(ASSETS / "fonts" / "MPLUSRounded1c-ExtraBold.ttf", NAME_SIZE)
    return NAME_SIZE * min(1, NAME_ROOM / font.getlength(name))


def name_plate(card: Design) -> str:
    e, trainer = ELEMENTS[card.code[1]], card.rank == "A"
    plate = (
        blob("58,884! 692,884! 726,950! 692,1016! 58,1016! 24,950!")
        if card.royal
        else box(34, 884, 716, 1016, 36)
    )
    out = fill(plate.at(0, 12), INK, 0.35)
    if card.royal:
        out += panel(plate, *METAL) + inked(
            blob("65,895! 685,895! 713,950! 685,1005! 65,1005! 37,950!"), PAPER, 2
        )
    else:
        out += panel(plate, *((e.base, e.dark) if trainer else (WHITE, PAPER, "#f6e2bc")))
    size = _name_size(card.name)
    out += text(
        card.name, 375, 950 + size * 0.34, size, WHITE if trainer else INK, line=6 * trainer
    )
    red = card.code[1] in "HD" or card.code == "RJ"
    for x in (82, 668):
        out += inked(e.pip.at(x, 950, 0, 0.85), "#e0283c" if red else INK, 4 * trainer, PAPER)
    return out


def portrait_wall(e: Element, scene: str) -> str:
    """Trainers stand before a gilt arch on a patterned wall, not in open scenery."""
    arch = box(130, 96, 690, 1300, 280)
    return "".join(
        (
            wash(SKY + box(0, 0, W, H), PAPER, mix(PAPER, e.light, 0.7)),
            rays(410, 420, e.base, 0.18, 22),
            panel(box(112, 78, 708, 1300, 298), *METAL, line=4),
            inked(arch, INK, 3),
            clip(arch, scene),
        )
    )


def _without_rank(card: Design) -> str:
    """The figure is drawn over the frame and may break out of it."""
    e, figure = ELEMENTS[card.code[1]], card.figure().svg()
    scene = card.backdrop(card.power, random.Random(card.code))
    if card.rank == "A":
        scene = portrait_wall(e, scene)
    else:
        scene += blur(fill(oval(385, 838, 190 + 110 * card.power, 26), "#2a1050", 0.45), 8)
    if card.royal:
        scene += foil(random.Random(card.name))
    return "".join(
        (
            frame(card),
            clip(WINDOW, scene, edge(WINDOW, INK, 26, 0.18)),
            gilding(e) if card.royal else edge(WINDOW, INK, 7),
            clip(box(10, 10, W - 10, 940, 36), figure),
            name_plate(card),
        )
    )


def faces(card: Design) -> dict[str, Image.Image]:
    """The card's pictures by file name. One whose rank is a letter has a twin with the number."""
    ranks = {card.code: card.rank}
    if card.rank in NUMBERS:
        ranks[f"{card.code}-numbered"] = NUMBERS[card.rank]
    body = render(_without_rank(card))
    return {
        name: Image.alpha_composite(body, render(rank_tab(card, rank)))
        for name, rank in ranks.items()
    }
