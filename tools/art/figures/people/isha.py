"""The Grass trainer."""

from __future__ import annotations

from tools.art.backdrops.grass import forest
from tools.art.design import Design
from tools.art.figures.materials import BRASS
from tools.art.figures.people import hands
from tools.art.kit import (
    GOLD,
    WHITE,
    Figure,
    Material,
    along,
    blob,
    box,
    brow,
    eye,
    fill,
    flame,
    fuse,
    glow,
    inked,
    leaf,
    mouth,
    oval,
    place,
    poly,
    puff,
    stroke,
    tube,
)


def isha() -> Figure:
    """The Grass trainer, half length. The name plate hides everything below y = 880."""
    f = Figure()
    skin = Material("#e0a06c", "#cc8652", "#dcaca8")
    hair = Material("#5e3e6e", "#38244e", "#b0a0c8", "#b070a0")
    cloak = Material("#5cc45c", "#24864a", "#94b0b4", "#e4ffb0")
    canvas = Material("#fdecc0", "#e8c688", "#d8b0a0")
    leather = Material("#b8783e", "#86502a", "#c0a0a8")
    scarf = Material("#ff9a4a", "#f4552e", "#d898a0")

    def sprig(x: float, y: float, tall: float, angle: float) -> None:
        rib = place(stroke(f"0,0 0,{-tall * 0.82}", 4, "#d8f8a0"), x, y, angle)
        f.part(leaf(x, y, 16 + tall * 0.28, tall, angle), cloak, rib, cast=4)

    f.part(
        blob("400,550 262,590 176,720 120,910! 640,910! 596,710 524,590"),
        Material("#1d6e3c", "#15503a", "#a0b0c0"),
    )
    pocket = inked(poly("440,744 492,740 492,796 468,808 442,798"), "#e8c688", 2) + inked(
        poly("438,738 494,734 494,758 467,768 438,762"), "#fdecc0", 2
    )
    buttons = (inked(oval(414, y, 5), GOLD, 2) for y in (770, 830))
    f.part(
        blob("400,550 296,600 288,750 306,910! 500,910! 516,750 505,600"),
        canvas,
        stroke("400,640 401,780 398,910", 4),
        pocket,
        *buttons,
    )
    f.part(tube("480,630,17 380,770,17 284,905,17"), leather, cast=7)
    f.part(
        poly("-23,-22 23,-22 23,22 -23,22").at(424, 708, 35),
        BRASS,
        inked(poly("-9,-11 9,-11 9,11 -9,11").at(424, 708, 35), "#86502a", 2),
        cast=4,
    )
    # One hand on the satchel strap, the other on the staff.
    f.part(tube("262,660,44 214,812,40"), canvas)
    f.part(tube("216,836,36 256,818,31 300,786,22"), skin)
    f.part(tube("186,806,15 212,796,17 248,798,14"), canvas, cast=6)
    with f.at(368, 786, 10, 0.92):
        hands.gripping(f, skin)
    f.part(box(-13, -29, 13, 29, 7).at(300, 786, -22), leather, cast=4)
    f.part(tube("528,660,42 552,800,38"), canvas)
    f.part(
        tube("626,910,12 630,620,12 640,460,13 626,390,14 646,340,12 682,356,9 672,390,5"),
        leather,
        stroke("636,580 642,500 634,430", 3, "#5e3420"),
        depth=8,
    )
    sprig(640, 480, 76, 46)
    sprig(656, 334, 72, 16)
    f.part(tube("556,830,34 560,790,32"), skin)
    f.part(tube("524,792,14 548,784,16 572,776,14"), canvas, cast=6)
    f.part(tube("558,828,33 574,796,29 590,764,22"), skin, join=(552, 850, 32), cast=0)
    with f.at(630, 714, -34, 0.92):
        hands.gripping(f, skin)
    f.part(box(-13, -29, 13, 29, 7).at(586, 764, -50), leather, cast=4)
    f.part(tube("398,480,35 398,580,39"), skin, fill(oval(404, 500, 60, 56), "#b0664a"))
    with f.at(-6, 32):
        f.part(
            blob("400,560! 345,525 262,556 210,630 186,704! 244,684! 268,716! 316,668! 350,676!"),
            cloak,
            stroke("296,566 258,620 245,680", 5, "#1d6e3c"),
        )
        f.part(
            blob("410,560! 465,525 535,556 575,630 588,696! 540,674! 518,696! 488,650! 460,654!"),
            cloak,
            stroke("505,570 530,620 539,670", 5, "#1d6e3c"),
        )
        f.part(
            blob("348,514! 405,536 462,512! 478,548 440,588 408,620! 366,588 334,548"),
            scarf,
            stroke("350,542 400,566 458,544", 4, "#a8231b"),
        )
        f.part(
            leaf(402, 614, 40, 56, 20),
            BRASS,
            stroke("402,614 410,592 417,572", 3, "#b5770a"),
            cast=4,
        )
    with f.at(398, 382, -5, 1.13):
        f.part(oval(0, -70, 186, 66), canvas.far)
        f.part(
            blob("-108,-60 0,-100 104,-60 116,30 100,88 60,116! 56,70! -50,90! -70,110! -108,60"),
            hair,
        )
        f.part(flame(-96, 282, 44, 66, 176), hair)
        for i, (x, y, r, heading) in reversed(
            list(enumerate(along("-88,70,28 -106,150,26 -104,220,22 -96,274,15", 7)))
        ):
            with f.at(x, y, heading + (26 if i % 2 else -26)):
                f.part(
                    oval(0, 0, r * 1.2, r * 0.84),
                    hair,
                    stroke(f"{-r * 0.4},4 {r * 0.2},8 {r * 0.8},2", 5, "#9a7ab8"),
                    cast=3,
                    line=2.5,
                )
        f.part(tube("-110,278,7 -82,276,7"), BRASS, cast=3)
        f.part(oval(-92, 34, 18, 25, -12), skin, stroke("-98,22 -90,32 -92,46", 4, "#8a4a34"))
        face = blob("-86,-30 -50,-84 40,-86 90,-36 92,30 72,82 18,118 -40,100 -78,56")
        freckles = fuse(
            *(oval(x, y, 1.8) for x, y in ((-46, 56), (-34, 60), (-24, 55), (56, 55), (66, 52)))
        )
        f.part(
            face,
            skin,
            glow(-48, 60, 30, "#f0584a", 0.5),
            glow(68, 56, 22, "#f0584a", 0.5),
            fill(freckles, "#8a4a34"),
            depth=10,
        )
        moss = ("#1d6e3c", "#b6e86a")
        f.draw(
            eye(-34, 18, 27, 28, moss, -1, 0.06, 0.1, 0.12, 2, 0.74, own_brow=True),
            eye(54, 16, 23, 27, moss, 1, -0.1, 0.1, 0.12, 2, 0.8, own_brow=True),
        )
        f.draw(
            stroke(brow("-60,-20 -38,-28 -10,-20", -1), 8),
            stroke(brow("32,-22 54,-31 76,-25", 1), 7),
            stroke("20,44 25,55 14,59", 4, "#7e3c2c"),
        )
        f.draw(
            mouth(
                "-12,75! 16,78 42,71! 32,90 14,96 -2,90",
                (16, 103, 14),
                fill(oval(14, 72, 36, 12), WHITE),
            )
        )
        f.part(blob("22,-92! 46,-54 80,-24 90,50! 110,-6 100,-76"), hair, cast=7, depth=8)
        fringe = blob("40,-92! 28,-56 -6,-28! -4,-48! -44,-28 -70,0 -78,62! -102,0 -98,-76")
        f.part(fringe, hair, stroke("-12,-62 -52,-48 -84,-16", 7, "#9a7ab8"), cast=7, depth=8)
        band = fill(tube("-110,-112,18 0,-124,18 110,-112,18"), "#24864a")
        f.part(
            blob("-104,-90! -92,-160 -48,-196 0,-188 46,-196 90,-160 102,-90! 0,-80"),
            canvas,
            band,
            stroke("0,-188 -4,-172 2,-154", 5, "#b08850"),
        )
        f.part(
            blob("-187,-68! -130,-98 0,-110 130,-98 187,-68! 110,-74 0,-78 -110,-74"),
            canvas,
            depth=8,
            cast=12,
        )
        sprig(74, -116, 112, 52)
        sprig(74, -116, 136, 22)
        f.part(puff(oval(72, -120, 16), 18), scarf, fill(oval(72, -120, 8), GOLD), cast=3, depth=0)
        f.part(oval(-94, 68, 8), BRASS, cast=0, line=2)
    return f


DESIGNS = (
    Design(
        "AD",
        "Ranger Isha",
        "FOREST WARDEN",
        "Knows every tree by name, and most of them answer.",
        isha,
        forest,
        family="trainers",
        faces="right",
    ),
)
