"""The middle puffin."""

from __future__ import annotations

from tools.art.backdrops.water import cliffs
from tools.art.design import Design
from tools.art.figures.materials import BRASS
from tools.art.figures.water.parts import (
    FOAM,
    SEA_EYES,
    WATER,
    dots,
    gleam,
    spray,
    wake,
)
from tools.art.figures.water.puffin_parts import CORAL, NAVY, STRIPE, beak, foot, sailor_cap, wing
from tools.art.kit import (
    GOLD,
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
    leaf,
    on_card,
    oval,
    stroke,
    tube,
)


def swabbin() -> Figure:
    """Stage 2: dancing a hornpipe on a barrel, with a mop made of sea."""
    f, oak = Figure(), Material("#f0b878", "#c07c44", "#d0a0b0")
    if on_card():
        staves = (
            stroke(f"190,{800 + dy * 0.8} 350,{800 + dy} 510,{800 + dy * 0.8}", 4, "#7a4430")
            for dy in (-40, -14, 14)
        )
        hoops = (stroke(f"{x},700 {x + 12},800 {x},900", 20, "#4a5498") for x in (246, 440))
        f.part(
            blob("212,752! 350,732 488,752! 502,800 488,846! 350,862 212,846! 200,800"),
            oak,
            *staves,
            *hoops,
            depth=14,
        )
        wake(f, 356, 838, 0.8, True)
    with f.at(-14, -46, 0, 0.98):
        f.part(
            blob("290,600! 220,618 150,600! 170,636! 140,652! 186,670! 176,694! 250,696 320,690!"),
            NAVY,
            glow(150, 650, 100, "#3fc8ff"),
            depth=10,
        )
        f.part(tube("360,720,18 356,760,12 356,784,13"), CORAL)
        foot(f, 354, 784, 2)
        f.part(tube("440,690,20 490,706,13 526,686,13"), CORAL.far)
        foot(f, 530, 684, -56)
        with f.at(586, 500, -13):  # mop
            f.part(tube("0,-84,9 0,190,9"), BRASS, gleam("-2,-76 -2,0 -2,180", 4, 0.6), depth=5)
            for strand in (
                "8,196,11 40,250,17 40,310,13 58,346,3",
                "-8,196,11 -44,250,17 -62,306,13 -104,322,3",
                "4,196,12 16,260,19 2,326,14 10,372,3",
                "-4,196,12 -16,260,19 -34,324,14 -70,358,3",
            ):
                f.part(tube(strand), WATER, gleam(strand, 6), depth=7, cast=3)
            f.part(box(-29, 172, 29, 206, 9), CORAL, stroke("-29,189 0,192 29,189", 3), cast=4)
        wing(
            f,
            "440,452! 506,486 570,466 610,470 612,496! 616,520! 588,532 510,556 446,540!",
            (604, 496, 80),
            "570,492 592,492 612,496",
            "566,514 592,514 614,520",
        )
        body = blob("310,430 420,420 488,520 490,640 420,730 320,738 250,660 252,530")
        shirt = (
            stroke(f"220,{y - 26} 380,{y + 10} 520,{y - 16}", 23, STRIPE)
            for y in (500, 542, 584, 626)
        )
        trousers = inked(blob("220,626! 380,664 520,636! 520,780! 220,780!"), "#34449c", 2)
        f.part(body, FOAM, *shirt, trousers, dots("390,688,7 440,682,7", GOLD), depth=24)
        wing(
            f,
            "306,466 250,486 190,494 126,470 84,452! 98,492! 76,504! 116,530! 104,550! 156,556! 158,578! 240,570 306,532",
            (90, 490, 130),
            "240,520 170,516 104,490",
            "240,540 180,542 122,530",
        )
        f.part(
            blob("286,424! 380,440 456,420! 458,456 404,496! 320,474"),
            CORAL,
            dots("322,456,5 356,470,5 436,456,5 390,466,4", WHITE),
            cast=7,
        )
        f.part(leaf(408, 490, 36, 70, 150) + leaf(404, 490, 32, 60, 204), CORAL, cast=5)
        f.part(oval(406, 490, 15, 13), CORAL, cast=3)
        with f.at(368, 338, -16):
            head = blob(
                "-98,-10 -66,-82 20,-100 88,-56 102,30 56,96 -40,100 -92,66! -126,66! -104,42! -134,28! -102,14!"
            )
            f.part(
                head,
                NAVY,
                fill(blob("-62,14 -30,-48 44,-60 104,-30 104,50 40,84 -30,70"), "#fffaf4"),
                glow(-14, 48, 30, "#ff9aa8", 0.6),
                depth=13,
            )
            f.draw(
                fill(leaf(-10, 4, 18, 54, -98), "#6f8fdc"),
                eye(12, -2, 33, 37, SEA_EYES, -1, 0.16, 0.12, 0.1, own_brow=True),
                stroke(brow("-22,-44 10,-54 44,-42", -1), 9),
            )
            beak(f, 68, 32, 1, 22)
            sailor_cap(f, 10, -94, 6, 1.08)
    if on_card():
        f.draw(
            spray((664, 610, 10, -160), (540, 760, 9, 130), (90, 560, 10, 20), (124, 740, 9, 140))
        )
    return f


DESIGNS = (
    Design(
        "6C",
        "Swabbin",
        "DANCING DECKHAND",
        "Mops the deck with the sea, then the sea with you.",
        swabbin,
        cliffs,
        family="puffins",
        faces="right",
    ),
)
