"""The colours and line weights that every picture shares."""

from __future__ import annotations

INK, PAPER, NIGHT, GOLD, WHITE = "#2b1b3d", "#fff6e3", "#1b1638", "#ffc93c", "#ffffff"
CAST = "#dcaab8"  # multiplied in where one part shadows another
THROAT, TONGUE = "#7a1f3d", "#ff7d8c"
OUTER_LINE, INNER_LINE = 8.0, 3.0

METAL = ("#fff6c0", GOLD, "#d98a14", "#ffe27a", "#c9780c")


def mix(a: str, b: str, t: float) -> str:
    """The colour a fraction t of the way from a to b."""
    pairs = zip(bytes.fromhex(a[1:]), bytes.fromhex(b[1:]), strict=True)
    return "#" + bytes(round(p + (q - p) * t) for p, q in pairs).hex()
