"""What a creature evolves in: a cocoon of each type, its cracks, and the shards it bursts into.

All share one frame and are not cropped, so the game lays them over each other by their middles.
"""

from __future__ import annotations

import random

from tools.art.effects.common import aura, lit
from tools.art.kit import (
    GOLD,
    WHITE,
    Shape,
    along,
    blob,
    blur,
    clip,
    edge,
    fill,
    flame,
    fuse,
    glow,
    inked,
    leaf,
    oval,
    place,
    poly,
    puff,
    stroke,
    sweep,
    tube,
    turn,
    twinkle,
    wash,
)
from tools.art.render import ASSETS, render

VIEW = (-300, -360, 600, 720)
WHOLE_ZOOM, SHARD_ZOOM = 1.3, 0.6  # a shard is only seen in flight
EGG = blob("0,-262 112,-196 186,-50 196,84 132,210 0,254 -132,210 -196,84 -186,-50 -112,-196")
SHARDS = 6  # the first lies to the right, and the rest follow clockwise
CRACK_STEPS = 7
# From the top down: a row's height, half its width, and how many flames or leaves it has.
ROWS = ((-110, 50, 2), (-20, 112, 3), (70, 140, 4), (160, 124, 3), (232, 64, 2))
# Bands that wind up from left to right, from the top down.
WINDS = (
    "-140,-146 -10,-160 84,-222",
    "-186,-30 -10,-56 164,-150",
    "-204,90 0,62 200,-40",
    "-150,196 20,176 204,84",
)


def _rounded(body: Shape, shade: str, rim: str) -> str:
    """Laid over a cocoon, it gives it a shaded side and a light from within."""
    return clip(
        body,
        blur(edge(body.at(-26, -20), shade, 60, 0.4), 20),
        glow(0, 10, 150, rim, 0.45),
        blur(edge(body, rim, 14, 0.7), 5),
    )


def _in_rows() -> list[tuple[float, float, float]]:
    """Each flame's or leaf's root and lean, outer ones first. They bend in to follow the egg."""
    places = []
    for y, half, count in ROWS:
        shares = sorted((2 * i / (count - 1) - 1 for i in range(count)), key=abs, reverse=True)
        places += [(half * k, y - 16 * abs(k), k * (y - 30) / 5.5) for k in shares]
    return places


def fire() -> str:
    def tongue(x: float, y: float, lean: float) -> str:
        wide = 150 if x < 0 else -150
        core = wash(flame(x, y, wide * 0.66, 128, lean), "#ffb12e", "#ffe45c")
        heart = fill(flame(x, y, wide * 0.32, 66, lean), "#fffbd8")
        return lit(
            flame(x, y, wide, 190, lean), ("#f4352e", "#ff6a26", "#ffa02a"), "#8e1230", core, heart
        )

    crest = lit(flame(0, -170, 170, 160), ("#f4352e", "#ff8a1f"), "#8e1230")
    body = lit(EGG, ("#c42430", "#f4552e"), "#8e1230", width=6)
    tongues = "".join(tongue(*spot) for spot in [*_in_rows(), (0, 252, 0)])
    return aura(EGG, "#ff5a1f", 22) + crest + body + tongues + glow(0, 30, 190, "#ffe45c", 0.35)


def _blossom(x: float, y: float, size: float) -> str:
    petals = fuse(*(oval(0, -17, 12, 15).at(0, 0, a) for a in range(0, 360, 72)))
    flower = lit(petals, ("#ffe0ec", "#ff8fb8"), "#a02868", width=3) + inked(oval(0, 0, 8), GOLD, 2)
    return place(flower, x, y, x, size)


def grass() -> str:
    def blade(x: float, y: float, lean: float) -> str:
        half = fill(poly("0,0 0,-200 90,-200 90,0"), "#14603c", 0.25)
        veins = "".join(
            stroke(f"0,{-k} {side * 44},{-k - 40}", 4, "#e4ffb0", 0.7)
            for k in (30, 66, 102)
            for side in (-1, 1)
        )
        rib = stroke("0,0 0,-90 0,-180", 8, "#e4ffb0")
        one = lit(
            leaf(0, 0, 150, 196), ("#c4f070", "#58c050", "#238848"), "#124a34", half, veins, rib
        )
        return place(one, x, y, lean)

    body = lit(EGG, ("#2c8c48", "#14603c"), "#124a34", width=6)
    leaves = "".join(blade(*spot) for spot in [(0, -130, 0), *_in_rows(), (0, 262, 0)])
    vines = (
        "-192,-52,3 -170,-28,9 -10,-50,11 140,-122,8 156,-150,3",
        "-178,160,3 -140,196,9 20,180,11 190,100,9 220,56,3",
    )
    binding = "".join(lit(tube(vine), ("#fff0a0", "#d8b040"), "#5c4420") for vine in vines)
    flowers = ((-120, -34, 1.2), (96, -108, 0.9), (120, 136, 1.4), (-60, 192, 0.9), (0, -268, 1.3))
    blossoms = "".join(_blossom(*each) for each in flowers)
    return (
        aura(EGG, "#9cf060", 22)
        + body
        + leaves
        + glow(0, 20, 180, "#f4ffb0", 0.3)
        + binding
        + blossoms
    )


def _zigzag(wind: str, girth: float) -> Shape:
    spots = along(wind, 8)
    upper, lower = [], []
    for i, (x, y, _, heading) in enumerate(spots):
        across, middle = turn(heading + 90), complex(x, y) + turn(heading) * 16 * (-1) ** i
        half = girth * min(1, i * 0.6, (7 - i) * 0.6)
        upper.append(middle + across * (19 * (-1) ** i - half))
        lower.append(middle + across * (19 * (-1) ** i + half))
    return Shape.of(upper + lower[::-1])


def electric() -> str:
    billows = "".join(
        lit(
            puff(oval(x * 0.85, y - 50, 76, 60), 50, round(x + y)),
            ("#9c9cf4", "#4c48b8", "#302880"),
            "#241860",
        )
        for x, y, _ in [(0, -150, 0), *_in_rows(), (0, 240, 0)]
    )
    cloud = lit(puff(EGG.at(0, 0, 0, 0.95), 80), ("#6c68d0", "#302880"), "#241860", width=6)
    bolts = fuse(*(_zigzag(wind, 17) for wind in WINDS[1:])).mapped(
        lambda p: complex(p.real * 1.24, p.imag - 24)
    )
    lightning = aura(bolts, "#ffe45c", 10) + lit(bolts, (WHITE, "#ffe45c", "#ffc020"), "#7a3c10")
    sparks = "".join(
        twinkle(x, y, r, "#8ff0ff")
        for x, y, r in ((-130, -110, 26), (150, 30, 30), (-70, 140, 22), (0, -270, 36))
    )
    return (
        aura(EGG, "#6cd8ff", 24)
        + cloud
        + billows
        + glow(0, 10, 170, "#8ff0ff", 0.5)
        + lightning
        + sparks
    )


def water() -> str:
    rng, waves = random.Random(2), ""
    for wind in WINDS:
        left, *_, right = wind.split()
        sheet = blob(
            f"-260,{left.split(',')[1]}! {wind} 260,{right.split(',')[1]}! 260,300! -260,300!"
        )
        top = sheet.box[1]
        waves += clip(
            sheet,
            wash(
                poly(f"-300,{top} 300,{top} 300,{top + 260} -300,{top + 260}"),
                "#9cf0ff",
                "#2f9df0",
                "#1c50b8",
            ),
        )
        waves += place(stroke(wind, 9, "#d8f8ff", 0.7), 10, 44) + place(
            stroke(wind, 6, "#d8f8ff", 0.5), -16, 68
        )
    foam = "".join(
        lit(
            fuse(
                *(
                    oval(x, y + rng.uniform(-4, 4), rng.uniform(10, 20))
                    for x, y, _, _ in along(wind, 20)
                )
            ),
            (WHITE, "#c4ecff"),
            "#2c70c8",
            width=3,
        )
        for wind in WINDS
    )
    drop = blob(
        "76,-284! 48,-284 52,-250 112,-196 186,-50 196,84 132,210 0,254 -132,210 -196,84 -186,-50"
        " -112,-196 -40,-276 20,-324 72,-320"
    )
    body = lit(drop, ("#b4f4ff", "#2f9df0", "#1c50b8"), "#123478", waves, width=6)
    bubbles = "".join(
        fill(oval(x, y, r), WHITE, 0.2)
        + edge(oval(x, y, r), WHITE, 3, 0.8)
        + fill(oval(x - r / 3, y - r / 3, r / 4), WHITE)
        for x, y, r in (
            (-110, 30, 18),
            (90, 110, 15),
            (110, -50, 13),
            (-40, 214, 12),
            (-40, -100, 12),
        )
    )
    return aura(EGG, "#5cd0ff", 22) + body + _rounded(drop, "#14288c", "#c4f8ff") + foam + bubbles


def _fault(index: int) -> list[complex]:
    """The crack before that shard, from the middle to beyond the edge."""
    rng, heading = random.Random(index), 360 * (index - 0.5) / SHARDS
    reach = 195 if index % 3 != 2 else 255  # the egg is taller than it is wide
    jogs = [(k / CRACK_STEPS, (-1) ** k * rng.uniform(8, 22)) for k in range(1, CRACK_STEPS + 1)]
    return [0j, *(complex(reach * share, jog) * turn(heading) for share, jog in jogs)]


def cracks(lengths: tuple[int, ...]) -> str:
    """Each fault, opened for so many of its steps."""
    girth = 3 + max(lengths) * 1.2

    def opened(fault: list[complex], steps: int) -> Shape:
        ends = [(p, 1 + girth * (1 - k / steps)) for k, p in enumerate(fault[: steps + 1])]
        return fuse(*(sweep(ends[k : k + 2]) for k in range(steps)))

    web = fuse(*(opened(_fault(i), steps) for i, steps in enumerate(lengths) if steps))
    light = glow(0, 0, 20 * max(lengths), "#fff6c8", 0.9)
    beam = wash(poly("0,0 -34,-290 34,-290"), "#fff6c800", "#fff6c8b0", WHITE)
    beams = (place(beam, 0, 0, 60 * i + 8, steps / CRACK_STEPS) for i, steps in enumerate(lengths))
    return aura(web, "#fff0a0", 10) + inked(web, "#fffbe0", 4) + "".join(beams) + light


def shard(cocoon: str, index: int) -> str:
    first, second = _fault(index), _fault((index + 1) % SHARDS)
    piece = Shape.of([*first, first[-1] * 3, second[-1] * 3, *second[:0:-1]])
    return clip(piece, cocoon, clip(EGG, edge(piece, "#fffbe0", 16)))


def draw_cocoons() -> None:
    def write(svg: str, name: str, zoom: float) -> None:
        render(svg, VIEW, zoom).save(folder / f"{name}.webp", quality=76, alpha_quality=74)

    folder = ASSETS / "cocoons"
    folder.mkdir(exist_ok=True)
    for draw in (fire, grass, electric, water):
        cocoon = draw()
        write(cocoon, draw.__name__, WHOLE_ZOOM)
        for index in range(SHARDS):
            write(shard(cocoon, index), f"{draw.__name__}-shard-{index}", SHARD_ZOOM)
    for index, lengths in enumerate(((3, 0, 3, 2, 0, 4), (4, 3, 5, 2, 5, 4), (7,) * SHARDS)):
        write(cracks(lengths), f"cracks-{index}", 1)
