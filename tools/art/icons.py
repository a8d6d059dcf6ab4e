"""The small pictures: type symbols, button glyphs and the window's icon."""

from __future__ import annotations

from PIL import Image

from tools.art.elements import FIRE, WATER, Element, icon
from tools.art.kit import PAPER, WHITE, box, inked, place, wash
from tools.art.render import render

ICON_SIZE, GLYPH_SIZE = 256, 96
GLYPH_PEN = 2.6

_SPEAKER = "M-11-3H-7L-1-8V8L-7 3H-11Z"
# Line icons on a 24-unit square centred on the origin.
GLYPHS = {
    "hint": "M-4 5C-4 1-8 0-8-4A8 7.6 0 0 1 8-4C8 0 4 1 4 5ZM-3 10H3",
    "sound": _SPEAKER + "M4-4Q7 0 4 4M8.5-8Q13.5 0 8.5 8",
    "muted": _SPEAKER + "M4-3.5L11 3.5M11-3.5L4 3.5",
    "menu": "M-9-7H9M-9 0H9M-9 7H9",
    "play": "M-6-9L9 0L-6 9Z",
    "pause": "M-7-9H-4V9H-7ZM4-9H7V9H4Z",
    "pair": "M-8-5a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0M-11.5 10Q-11.5 3-4.4 3Q3 3 3 10"
    "M4-8.5a3.6 3.6 0 0 1 0 7M7 3.5Q11.5 4.5 11.5 10",
    "cards": "M-1-10H11V7H-1ZM-5-7L-11-5L-6 11L-2 10",
    "book": "M0-6Q-5-10-11-8V8Q-5 6 0 10Q5 6 11 8V-8Q5-10 0-6V10",
    "gallery": "M-11-9H11V9H-11ZM-10 7L-4 0L2 6L5 3L10 7M4.5-3.5a.6 .6 0 1 0 0-.1Z",
    "records": "M-6-9H6V-2A6 6 0 0 1-6-2ZM-6-7H-11Q-11 0-6 0M6-7H11Q11 0 6 0M0 4V9M-5 10H5",
    "settings": "M-10-7H10M-10 0H10M-10 7H10M-4-10V-4M5-3V3M-2 4V10",
    "quit": "M0-10V0M-6-6A9 9 0 1 0 6-6",
    "back": "M10 0H-10M-2-8L-10 0L-2 8",
    "next": "M-10 0H10M2-8L10 0L2 8",
    "previous-step": "M4-9L-5 0L4 9",
    "next-step": "M-4-9L5 0L-4 9",
    "first": "M-8-8V8M8-8L-3 0L8 8Z",
    "last": "M8-8V8M-8-8L3 0L-8 8Z",
    "forward": "M-10-7L-1.5 0L-10 7ZM2.5-7L11 0L2.5 7Z",
    "eye": "M-11.5 0C-6-10.5 6-10.5 11.5 0C6 10.5-6 10.5-11.5 0ZM-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
    "check": "M-10 1L-3.5 7.5L10-7",
    "replay": "M-9 3A9.5 9.5 0 1 0-7-6L-10-3M-10-10V-3H-3",
    "export": "M0 4V-10M-5.5-5L0-10.5L5.5-5M-10 3V10H10V3",
    "trash": "M-10-6H10M-4-6V-10.5H4V-6M-8-6L-7 11H7L8-6M-2.5-1V6M2.5-1V6",
    "graph": "M-10-10V10H11M-5 4L-1-3L4 1L10-7",
    "flag": "M-8 11V-9Q-3-12 1-9T10-9V3Q5 6 1 3T-8 3",
    "crown": "M-8.5 8L-11-6L-5-1L0-9L5-1L11-6L8.5 8Z",
    "swords": "M-10-10H-7L7.5 4.5M-10-10V-7L4.5 7.5M2.5 9.5L9.5 2.5M6 6L10.5 10.5"
    "M10-10H7L3.5-6.5M10-10V-7L6.5-3.5M-4 4L-10.5 10.5M-9.5 2.5L-2.5 9.5",
    "lock": "M-8.5-2H8.5V11H-8.5ZM-5-2V-6A5 5 0 0 1 5-6V-2M0 3V6",
    "cpu": "M-7.5-7.5H7.5V7.5H-7.5ZM-1.5-1.5H1.5V1.5H-1.5ZM-3-8V-11.5M3-8V-11.5M-3 8V11.5M3 8V11.5"
    "M-8-3H-11.5M-8 3H-11.5M8-3H11.5M8 3H11.5",
    "log": "M-10-7.5h.1M-10 0h.1M-10 7.5h.1M-4-7.5H10.5M-4 0H10.5M-4 7.5H6",
    "stake": "M-4.5-9.5H4.5V7.5H-4.5ZM-5-6.5L-11.5-4L-7 9.5L-3 8M5-6.5L11.5-4L7 9.5L3 8",
    "folder": "M-11-8.5H-3.5L-.5-4.5H11V8.5H-11Z",
    "puzzle": "M-10.5-4H-5A3.5 3.5 0 1 1-1.5-4H4V1.5A3.5 3.5 0 1 1 4 5"
    "V10.5H-10.5V5.5A3 3 0 1 0-10.5 1Z",
    "map": "M-11-6.5L-3.7-9.5L3.7-6.5L11-9.5V6.5L3.7 9.5L-3.7 6.5L-11 9.5Z"
    "M-3.7-9.5V6.5M3.7-6.5V9.5",
    "globe": "M-10.5 0a10.5 10.5 0 1 0 21 0a10.5 10.5 0 1 0-21 0H10.5"
    "M0-10.5Q9 0 0 10.5Q-9 0 0-10.5",
    "pad": "M-6-7H6Q10-7 11-1L11.6 5Q11 9.5 7.5 7L4.5 3.5H-4.5L-7.5 7Q-11 9.5-11.6 5L-11-1"
    "Q-10-7-6-7ZM-5.2-3.2V-.2M-6.7-1.7H-3.7M3.8-.8h.1M6.4-2.8h.1",
    "d-pad": "M-3.5-11H3.5V-3.5H11V3.5H3.5V11H-3.5V3.5H-11V-3.5H-3.5Z",
    "cross": "M-8-8L8 8M8-8L-8 8",
    "circle": "M-9.5 0A9.5 9.5 0 1 0 9.5 0A9.5 9.5 0 1 0-9.5 0",
    "square": "M-8-8H8V8H-8Z",
    "triangle": "M0-10.5L10 6.5H-10Z",
    "panes": "M-3-2H10V9H-3ZM-7.5 3H-10V-8H3V-6.5",
    "star": "M0-10.5L3.4-3.6L11-2.5L5.5 2.9L6.8 10.4L0 6.8L-6.8 10.4L-5.5 2.9L-11-2.5L-3.4-3.6Z",
}
SOLID_GLYPHS = {"play", "pause", "first", "last", "forward"}


def _square(svg: str, half: int, size: int) -> Image.Image:
    return render(svg, (-half, -half, 2 * half, 2 * half), size / (2 * half))


def glyph(name: str) -> Image.Image:
    pen = f'stroke-width="{GLYPH_PEN}" stroke-linecap="round" stroke-linejoin="round"'
    inside = WHITE if name in SOLID_GLYPHS else "none"
    lines = _square(
        f'<path d="{GLYPHS[name]}" fill="{inside}" stroke="{WHITE}" {pen}/>', 13, GLYPH_SIZE
    )
    # White even where it is clear, so that scaling leaves no dark fringe.
    picture = Image.new("RGBA", lines.size, WHITE)
    picture.putalpha(lines.getchannel("A"))
    return picture


def type_icon(element: Element) -> Image.Image:
    return _square(icon(element), 64, ICON_SIZE)


def app_icon() -> Image.Image:
    """Two cards clashing. The shapes are few and fat, to survive at 32 px."""

    def card(e: Element) -> str:
        face = wash(box(-58, -84, 58, 84, 12), e.base, e.base, e.dark)
        symbol = e.glyph.at(0, 0, 0, 1.08)
        return inked(box(-68, -94, 68, 94, 20), PAPER, 8) + face + inked(symbol, PAPER, 5, e.dark)

    return _square(
        place(card(WATER), -34, -12, -14) + place(card(FIRE), 34, 12, 12), 128, ICON_SIZE
    )
