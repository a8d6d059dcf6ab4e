"""What the pictures of How to Play are made of. Places are measured from a picture's middle."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from pokewar.cards import Card
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import (
    CARD_RATIO,
    DISPLAY,
    GOLD,
    INK,
    MUTED,
    PAPER,
    SMALL,
    Point,
    Tones,
)
from pokewar.ui.table import tracker
from pokewar.ui.table.totals import WINNING_TOTAL

FACE_DOWN = "??"  # the code of a card that lies face down
CARD_GAP, CHOSEN_LIFT, TYPE_MARK = 8, 24, 88
PILE_LIFT, CARDS_PER_LAYER, BADGE, BADGE_DROP = 14, 5, (62, 38), 10
CHIP = (44, 34)


def parse(codes: str) -> list[Card | None]:
    return [None if code == FACE_DOWN else Card.parse(code) for code in codes.split()]


class Drawing:
    @property
    def cards(self) -> Sequence[Card | None]:
        return ()

    def prefetch(self, canvas: Canvas) -> bool:
        """Start loading its pictures. True once they are all there."""
        return not [card for card in self.cards if not canvas.prefetch_card(card)]

    def describe(self) -> str:
        """What it tells that its topic's words do not."""
        return ""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Cards(Drawing):
    """Cards side by side, or with `fan` degrees between them spread like a hand."""

    codes: str
    at: Point = (0, 0)
    width: float = 110
    pitch: float = 0  # with 0 they lie just apart
    fan: float = 0
    chosen: str = ""  # the code of a card that stands out
    shaded: bool = False

    @property
    def cards(self) -> Sequence[Card | None]:
        return parse(self.codes)

    def draw(self, canvas: Canvas) -> None:
        cards = self.cards
        for i, card in enumerate(cards):
            step = i - (len(cards) - 1) / 2
            x = self.at[0] + step * (self.pitch or self.width + CARD_GAP)
            y, angle = self.at[1] + self.fan * step**2 / 2, step * self.fan
            if card and card.code == self.chosen:
                y, angle = self.at[1] - CHOSEN_LIFT, 0
                draw_frame(canvas, (x, y), self.width)
            canvas.card(card, (x, y), self.width, angle, shaded=self.shaded)


@dataclass(frozen=True)
class Pile(Drawing):
    count: int
    at: Point = (0, 0)
    top: str = FACE_DOWN
    width: float = 104
    prizes: bool = False

    @property
    def cards(self) -> Sequence[Card | None]:
        return parse(self.top)

    def draw(self, canvas: Canvas) -> None:
        place = centred(self.at[0], self.at[1] - PILE_LIFT, self.width, self.width * CARD_RATIO)
        for layer in range(self.count // CARDS_PER_LAYER, 0, -1):
            canvas.box(place.move(layer, layer * 3), "#a898cc", 8, INK, 1.5)
        if self.count:
            canvas.card(self.cards[0], place.center, self.width)
        else:
            canvas.box(place, theme.WELL, 8, theme.EDGE)
        badge = centred(place.centerx, place.bottom + BADGE_DROP, *BADGE)
        canvas.box(badge, GOLD if self.prizes else theme.NIGHT, 19, INK if self.prizes else MUTED)
        canvas.text(str(self.count), badge.center, 26, INK if self.prizes else PAPER)


def draw_frame(canvas: Canvas, at: Point, width: float) -> None:
    place = centred(*at, width + 8, width * CARD_RATIO + 8)
    canvas.halo(place, theme.fade(GOLD, 0.8), 22)
    canvas.box(place, theme.GOLDEN.light, width * 0.09)


@dataclass(frozen=True)
class Chip(Drawing):
    """A number, as it looks in a sum."""

    value: str
    at: Point
    tones: Tones = theme.CREAM

    def draw(self, canvas: Canvas) -> None:
        canvas.slab(centred(*self.at, *CHIP), self.tones, 10)
        plain = self.tones is theme.CREAM
        canvas.text(self.value, self.at, 27, INK if plain else PAPER, DISPLAY, outline=not plain)


@dataclass(frozen=True)
class Note(Drawing):
    words: str
    at: Point
    colour: str = MUTED

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.words, self.at, SMALL, self.colour)


@dataclass(frozen=True)
class BigWords(Drawing):
    words: str
    at: Point
    size: float = 56
    paint: tuple[str, ...] = WINNING_TOTAL

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.words, self.at, self.size, self.paint, DISPLAY, outline=True)


@dataclass(frozen=True)
class Glyph(Drawing):
    name: str
    at: Point
    size: float = 56
    colour: str = GOLD

    def draw(self, canvas: Canvas) -> None:
        canvas.glyph(self.name, self.at, self.size, self.colour)


@dataclass(frozen=True)
class Arrow(Drawing):
    at: Point = (0, 0)

    def draw(self, canvas: Canvas) -> None:
        outline = ((24, 0), (2, -20), (2, -8), (-22, -8), (-22, 8), (2, 8), (2, 20))
        canvas.polygon(self.at, outline, GOLD, INK)


@dataclass(frozen=True)
class Crown(Drawing):
    at: Point

    def draw(self, canvas: Canvas) -> None:
        tracker.draw_crown(canvas, self.at, 26)


@dataclass(frozen=True)
class AssetDrawing(Drawing):
    """A file of assets/, such as "sprites/2H"."""

    name: str
    at: Point
    width: float

    def prefetch(self, canvas: Canvas) -> bool:
        return canvas.art.prefetch(self.name, canvas.px(self.width))

    def draw(self, canvas: Canvas) -> None:
        canvas.picture(self.name, self.at, self.width)


@dataclass(frozen=True)
class TypeMark(Drawing):
    """All that shows of a card that is led."""

    code: str
    at: Point

    def draw(self, canvas: Canvas) -> None:
        element = Card.parse(self.code).element
        canvas.disc(self.at, TYPE_MARK / 2, PAPER, INK)
        canvas.icon(element, self.at, TYPE_MARK * 0.8)
