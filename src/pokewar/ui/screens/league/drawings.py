"""Small pictures that several of the League's screens draw."""

from __future__ import annotations

from pygame import FRect

from pokewar.cards import Card, Element
from pokewar.cpu.opponents import OPPONENTS
from pokewar.engine import talent_of
from pokewar.league import HEARTS, Opponent
from pokewar.text.language import shown_name
from pokewar.text.talents import talent_icon, talent_line, talent_name
from pokewar.ui.kit import theme
from pokewar.ui.kit.figures import anatomy
from pokewar.ui.kit.paint.canvas import LINE_PITCH, SNUG_PITCH, Canvas, centred
from pokewar.ui.kit.theme import BOLD, GOLD, INK, NIGHT, PAPER, Point, Tones, mix

HEART_PITCH = 1.05  # of a heart's width
BUBBLE_PADDING, BUBBLE_TEXT, BUBBLE_TAIL = 20, 26, ((-18, -4), (18, -4), (-6, 24))
ARROW = ((-26, -11), (2, -11), (2, -26), (30, 0), (2, 26), (2, 11), (-26, 11))
THIEF_ZOOM, WIDE_FACT = 1.15, 600
STAND_BELOW_FEET, STAND_WIDTH, PLAQUE_DOWN, PLAQUE_ROOM = 26, 420, 15, 262


def figure_of(opponent: Opponent) -> str:
    return OPPONENTS[opponent.id].figure


def region_tones(element: Element | None) -> Tones:
    """None is the Champion's citadel."""
    return theme.TYPE_TONES[element]


def ground(tones: Tones, bright: bool = False) -> tuple[str, str]:
    """The paint of a tile in these colours, dark enough to write on."""
    return mix(NIGHT, tones.mid, 0.62 if bright else 0.42), mix(NIGHT, tones.dark, 0.25)


def draw_hearts(canvas: Canvas, at: Point, left: int, size: float) -> None:
    for i in range(HEARTS):
        x = at[0] + (i - (HEARTS - 1) / 2) * size * HEART_PITCH
        canvas.picture("icons/heart" if i < left else "icons/heart-lost", (x, at[1]), size)


def draw_portrait(canvas: Canvas, figure: str, at: Point, size: float, ring: str = PAPER) -> None:
    canvas.disc(at, size / 2 + 6, ring, INK)
    if anatomy(figure).family == "thieves":  # who are all face, and have no portrait
        canvas.disc(at, size / 2, (theme.VIOLET.mid, theme.VIOLET.dark))
        canvas.picture(f"sprites/{figure}", at, size * THIEF_ZOOM)
    else:
        canvas.picture(f"portraits/{figure}", at, size)


def draw_tick(canvas: Canvas, at: Point, radius: float = 15) -> None:
    canvas.disc(at, radius, (theme.GOLDEN.light, GOLD), INK)
    canvas.glyph("check", at, radius * 1.3, INK)


def draw_tag(canvas: Canvas, at: Point, words: str, tones: Tones, room: float = 260) -> None:
    height = 32 if canvas.fits(words, room, theme.SMALL) else 32 + SNUG_PITCH - 4
    tag = centred(*at, min(room, canvas.text_width(words, theme.SMALL)) + 26, height)
    canvas.box(tag, (tones.light, tones.mid), 16, INK)
    canvas.snug_text(words, at, room, theme.SMALL, INK)


def draw_arrow(canvas: Canvas, at: Point) -> None:
    canvas.polygon(at, ARROW, GOLD, INK)


def draw_speech(canvas: Canvas, tail: Point, words: str, width: float) -> None:
    """A bubble that grows upwards from its tail."""
    room, pitch = width - 2 * BUBBLE_PADDING, BUBBLE_TEXT * LINE_PITCH
    height = len(canvas.wrap(words, room, BUBBLE_TEXT, BOLD)) * pitch + BUBBLE_PADDING
    bubble = FRect(0, 0, width, height).move_to(midbottom=tail)
    canvas.box(bubble, PAPER, 22, INK, 3)
    canvas.polygon(tail, BUBBLE_TAIL, PAPER)
    at = (tail[0], bubble.top + (BUBBLE_PADDING + pitch) / 2)
    canvas.paragraph(words, at, room, BUBBLE_TEXT, INK, BOLD)


def draw_stand(canvas: Canvas, feet: Point, element: Element | None, name: str) -> None:
    """It hides the cut edge of a person's figure."""
    x, y = feet[0], feet[1] + STAND_BELOW_FEET
    canvas.picture(f"stands/{element.name.lower() if element else 'plain'}", (x, y), STAND_WIDTH)
    canvas.text(shown_name(name), (x, y + PLAQUE_DOWN), 36, room=PLAQUE_ROOM)


def draw_fact(
    canvas: Canvas, place: FRect, picture: str, name: str, line: str, edge: str = theme.EDGE
) -> None:
    """A talent, a rule or a habit: its picture, its name and its one line."""
    canvas.box(place, theme.WELL, 16, edge)
    side = min(place.height - 16, 84)
    canvas.picture(picture, (place.left + 10 + side / 2, place.centery), side)
    left = place.left + side + 24
    room = place.right - left - 10
    size = theme.NORMAL if place.width >= WIDE_FACT else theme.SMALL
    lines = len(canvas.wrap(line, room, size))
    y = place.centery - lines * size * LINE_PITCH / 2
    canvas.text(name, (left, y), 24, GOLD, align="left", room=room)
    canvas.paragraph(line, (left, y + size * LINE_PITCH), room, size, align="left")


def draw_talent(canvas: Canvas, place: FRect, card: Card) -> None:
    if talent := talent_of(card):
        draw_fact(canvas, place, talent_icon(talent), talent_name(talent), talent_line(talent))
