"""Makes the Polish letters that the display font lacks, from its own letters and accents.

Its licence reserves its name for the unchanged font, so they go in a small font of their own.
"""

from __future__ import annotations

import unicodedata

from fontTools.fontBuilder import FontBuilder
from fontTools.misc.transform import Transform
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.reverseContourPen import ReverseContourPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from pokewar.resources import asset
from pokewar.ui.kit.theme import DISPLAY, DISPLAY_EXTRAS

LETTERS = "ąćęńśźżĄĆĘŃŚŹŻ"
ACUTE, DOT = "\N{COMBINING ACUTE ACCENT}", "\N{COMBINING DOT ABOVE}"
# In the font's units, of which there are 1,000 to the line.
CAPITAL_RISE, ACUTE_LEAN, DOT_RISE = 200, 30, 555
TAIL_INSET, TAIL_RISE, TAIL_ZOOM = 10, 20, 1.15


def _accent(font: TTFont, base: str, mark: str) -> tuple[str, Transform]:
    """The glyph to add to a letter, and where."""
    outlines, rise = font["glyf"], CAPITAL_RISE * base.isupper()

    def to_middle(name: str) -> float:
        letter, accent = outlines[base], outlines[name]
        return (letter.xMin + letter.xMax - accent.xMin - accent.xMax) / 2

    if mark == ACUTE:
        return "acute", Transform().translate(to_middle("acute") + ACUTE_LEAN, rise)
    if mark == DOT:
        return "period", Transform().translate(to_middle("period"), DOT_RISE + rise)
    right = outlines[base].xMax - TAIL_INSET + TAIL_ZOOM * outlines["cedilla"].xMin
    return "cedilla", Transform().translate(right, TAIL_RISE).scale(-TAIL_ZOOM, TAIL_ZOOM)


def _glyph(font: TTFont, letter: str) -> object:
    base, mark = unicodedata.normalize("NFD", letter)
    shapes, pen, accent = font.getGlyphSet(), TTGlyphPen(None), RecordingPen()
    shapes[base].draw(pen)
    name, place = _accent(font, base, mark)
    shapes[name].draw(TransformPen(accent, place))
    # A mirrored outline runs backwards, and would cut a hole where it meets the letter.
    accent.replay(ReverseContourPen(pen) if place.xx < 0 else pen)
    return pen.glyph()


def main() -> None:
    font = TTFont(asset(f"fonts/{DISPLAY}.ttf"))
    names = {letter: f"uni{ord(letter):04X}" for letter in LETTERS}
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    glyphs |= {name: _glyph(font, letter) for letter, name in names.items()}
    widths = {name: font["hmtx"][unicodedata.normalize("NFD", c)[0]] for c, name in names.items()}
    builder = FontBuilder(font["head"].unitsPerEm)
    builder.updateHead(created=font["head"].created, modified=font["head"].modified)
    builder.font.recalcTimestamp = False
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(letter): name for letter, name in names.items()})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({".notdef": (0, 0), **widths})
    builder.setupHorizontalHeader(ascent=font["hhea"].ascent, descent=font["hhea"].descent)
    credit = {"copyright": 0, "licenseDescription": 13, "licenseInfoURL": 14}
    builder.setupNameTable(
        {"familyName": "PokeWar Extra Letters", "styleName": "Regular"}
        | {field: font["name"].getDebugName(number) for field, number in credit.items()}
    )
    builder.setupPost()
    builder.save(asset(f"fonts/{DISPLAY_EXTRAS}.ttf"))


if __name__ == "__main__":
    main()
