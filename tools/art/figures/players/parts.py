"""What all three players hold."""

from __future__ import annotations

from tools.art.elements import Element
from tools.art.kit import GOLD, PAPER, WHITE, Figure, Material, box, edge, fill, inked, star, wash

CARD = Material(WHITE, PAPER, "#e0d0e0")


def card(f: Figure, x: float, y: float, angle: float, element: Element | None = None) -> None:
    """A card held at x, y, near its foot. Without an element it shows its back."""
    panel = box(-39, -120, 39, 0, 7)
    if element:
        picture = wash(panel, element.base, element.dark) + inked(
            element.glyph.at(0, -70, 0, 0.54), PAPER, 2, element.dark
        )
    else:
        picture = (
            wash(panel, "#6a4cc8", "#3c2888")
            + edge(box(-31, -112, 31, -8, 5), GOLD, 3)
            + fill(star(0, -66, 28, 4, 0.36), GOLD)
        )
    with f.at(x, y, angle):
        f.part(box(-46, -127, 46, 7, 11), CARD, picture, depth=0, cast=3)
