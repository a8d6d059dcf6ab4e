"""Drawing kit: shapes from a few points, cel-shaded parts and eyes, all emitted as SVG.

Points are written as text: "10,20 40,25! 30,60". The curve passes smoothly through each
point; "!" makes a sharp corner. A spine adds a radius to each point: "10,20,8 40,25,3".
Angles are degrees, clockwise. Light always comes from the upper left.

    f, fur = Figure(), Material("#ffc48c", "#ff9a62", "#eea6a0")
    f.part(tube("330,700,30 300,810,20"), fur.far)  # back to front: far leg, body, head
    f.part(puff(oval(380, 660, 130, 90)), fur)
    with f.at(450, 520, angle=-8):
        f.part(blob("-100,0 0,-90 110,0 10,100"), fur)
        f.draw(eye(-30, 10, 30, 36, ("#b3320f", "#ffc531"), side=-1))
    markup = f.svg()
"""

from tools.art.kit.eyes import brow, eye
from tools.art.kit.figure import Figure, Material
from tools.art.kit.marks import (
    BOLD,
    TITLE,
    blend,
    blur,
    clip,
    edge,
    fill,
    glow,
    inked,
    motes,
    neon,
    panel,
    place,
    ramp,
    rays,
    ribs,
    stroke,
    text,
    twinkle,
    uid,
    wash,
)
from tools.art.kit.mood import Mood, by_mood, feeling, mood
from tools.art.kit.mouths import Gape, dimple, laugh, mouth, shut_mouth, wail
from tools.art.kit.palette import (
    CAST,
    GOLD,
    INK,
    INNER_LINE,
    METAL,
    NIGHT,
    OUTER_LINE,
    PAPER,
    WHITE,
    mix,
)
from tools.art.kit.scenery import on_card, without_scenery
from tools.art.kit.shapes import (
    Point,
    Shape,
    along,
    blob,
    box,
    flame,
    fuse,
    leaf,
    oval,
    poly,
    puff,
    spline,
    star,
    sweep,
    tube,
    tuft,
    turn,
)

__all__ = [
    "BOLD",
    "CAST",
    "GOLD",
    "INK",
    "INNER_LINE",
    "METAL",
    "NIGHT",
    "OUTER_LINE",
    "PAPER",
    "TITLE",
    "WHITE",
    "Figure",
    "Gape",
    "Material",
    "Mood",
    "Point",
    "Shape",
    "along",
    "blend",
    "blob",
    "blur",
    "box",
    "brow",
    "by_mood",
    "clip",
    "dimple",
    "edge",
    "eye",
    "feeling",
    "fill",
    "flame",
    "fuse",
    "glow",
    "inked",
    "laugh",
    "leaf",
    "mix",
    "mood",
    "motes",
    "mouth",
    "neon",
    "on_card",
    "oval",
    "panel",
    "place",
    "poly",
    "puff",
    "ramp",
    "rays",
    "ribs",
    "shut_mouth",
    "spline",
    "star",
    "stroke",
    "sweep",
    "text",
    "tube",
    "tuft",
    "turn",
    "twinkle",
    "uid",
    "wail",
    "wash",
    "without_scenery",
]
