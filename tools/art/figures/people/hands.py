"""Hands for the trainers. Each is drawn round the origin: pose it with `Figure.at`.

Fingers are fused with the palm and parted by brush lines; drawn one by one they look like sausages.
"""

from __future__ import annotations

from tools.art.kit import INK, Figure, Material, blob, fuse, stroke, tube


def _creases(*lines: str, width: float = 4, opacity: float = 1) -> str:
    return "".join(stroke(line, width, INK, opacity) for line in lines)


def gripping(f: Figure, skin: Material) -> None:
    """Closed round an upright handle at x = 0, with the wrist at -70, 12."""
    f.part(tube("-44,-10,18 -20,-40,14 8,-46,11"), skin, cast=3, depth=6)
    fingers = (
        "-16,-22,13 12,-27,12 30,-20,11",
        "-14,-2,13 14,-5,12 34,2,11",
        "-16,16,13 12,15,12 30,22,10.5",
        "-20,32,12 4,33,10.5 20,39,9",
    )
    back = blob("-78,-10 -48,-22 -16,-35 0,0 -18,43 -50,39 -78,34")
    gaps = _creases("-8,-13 16,-15 42,-7", "-8,8 16,6 42,14", "-10,26 10,25 34,33")
    knuckles = _creases(
        "-20,-26 -25,-20 -22,-13",
        "-20,-6 -25,0 -22,7",
        "-22,14 -27,19 -24,26",
        width=3,
        opacity=0.4,
    )
    f.part(back + fuse(*map(tube, fingers)), skin, gaps, knuckles, cast=5, depth=7)


def cupped(f: Figure, skin: Material) -> None:
    """Palm up, fingers to the right, with the wrist at the origin. It holds things at 64, -20."""
    for finger in ("50,-6,11 80,-24,10 88,-52,8.5", "56,0,12 92,-14,10.5 108,-44,8.5"):
        f.part(tube(finger), skin, cast=0, depth=5, line=2.5)
    palm = blob("-8,-20 28,-22 58,-10 84,0 70,24 32,29 -8,22")
    thumb, near = tube("14,-6,18 30,-32,13 26,-56,9.5"), tube("60,11,14 100,3,11.5 124,-22,8.5")
    f.part(
        palm + thumb + near,
        skin,
        _creases("44,-22 44,-4 28,10", "92,-6 97,0 98,6", opacity=0.55),
        cast=3,
        depth=8,
    )


def waving(f: Figure, skin: Material) -> None:
    """Open, palm to the viewer, thumb on the left, with the wrist at the origin."""
    digits = (
        "-21,-62,12 -30,-96,11 -34,-120,9.5",
        "-2,-68,12 -3,-106,11 -1,-133,9.5",
        "15,-64,12 23,-99,10.5 30,-122,9",
        "25,-52,11 43,-78,9.5 55,-94,8",
        "-12,-20,18 -44,-38,12.5 -66,-50,10",
    )
    palm = blob("-21,8 -30,-30 -32,-66 0,-80 32,-64 35,-30 21,8")
    lines = _creases("-26,-48 -8,-36 -4,-12", "-10,-58 10,-52 26,-42", width=3.5, opacity=0.45)
    f.part(
        palm + fuse(*map(tube, digits)),
        skin,
        lines,
        _creases("-17,-96 -14,-84 -13,-72", "10,-98 9,-86 7,-74"),
        depth=6,
        cast=0,
    )


def resting(f: Figure, skin: Material) -> None:
    """Laid flat on something, fingers to the right, with the wrist at the origin."""
    digits = (
        "44,-17,12 74,-20,11 96,-14,9.5",
        "48,0,12 80,-1,11 104,6,9.5",
        "46,15,11 76,17,10.5 96,24,9",
        "38,26,10 60,33,9 76,39,8",
        "12,-10,16 32,-34,12 52,-46,9.5",
    )
    back = blob("-8,-20 24,-24 54,-22 58,10 42,34 16,28 -8,20")
    gaps = _creases("56,-8 80,-10 106,-3", "56,9 80,9 106,18", "50,23 68,25 90,35")
    f.part(back + fuse(*map(tube, digits)), skin, gaps, depth=6, cast=4)


def pointing(f: Figure, skin: Material) -> None:
    """Forefinger up, its tip at -22, -146, with the wrist at the origin."""
    palm = blob("-19,8 -31,-28 -30,-66 0,-76 32,-60 33,-26 19,8")
    f.part(
        palm + tube("-18,-60,13 -23,-104,11 -22,-138,9"),
        skin,
        _creases("-29,-104 -23,-102 -17,-104", width=3, opacity=0.5),
        depth=7,
        cast=0,
    )
    for finger in ("33,-58,8.5 26,-38,8", "19,-70,10 12,-40,9", "1,-76,10.5 -3,-46,9.5"):
        f.part(tube(finger), skin, depth=4, cast=2, line=2.2)
    f.part(
        tube("-20,-16,15 -30,-42,12 -6,-54,9.5"),
        skin,
        depth=5,
        cast=3,
        line=2.4,
        join=(-14, -6, 20),
    )


def fist(f: Figure, skin: Material) -> None:
    """Clenched and raised, fingers to the viewer, with the wrist at the origin."""
    f.part(blob("-21,8 -35,-28 -34,-68 0,-80 36,-66 36,-26 21,8"), skin, depth=7, cast=0)
    for finger in (
        "32,-66,9 28,-42,8.5",
        "15,-76,10.5 13,-44,9.5",
        "-5,-80,11 -5,-48,10",
        "-25,-76,11 -24,-52,10",
    ):
        f.part(tube(finger), skin, depth=4, cast=2, line=2.2)
    f.part(
        tube("-20,-14,15 -33,-38,12 -6,-46,10"), skin, depth=5, cast=3, line=2.4, join=(-14, -4, 20)
    )
