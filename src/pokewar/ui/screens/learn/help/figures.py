"""What the pictures of How to Play are made of. Places are measured from a picture's middle."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Vector2

from pokewar.cards import Card, Element
from pokewar.coach.review import Kind
from pokewar.engine import Bonus, Clash, Rules, Verdict, judge
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import (
    BODY,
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
from pokewar.ui.screens.replay.review_graph import draw_mark
from pokewar.ui.table import tracker
from pokewar.ui.table.sums import WINNING_TOTAL

BACK = "??"  # the code of a card that lies face down
VS_GAP, SUM_WIDTH, SUM_PITCH = 60, 232, 46
KEY_HEIGHT, KEYS_END, MASCOT_WIDTH = 42, -40, 190


def parse(codes: str) -> list[Card | None]:
    return [None if code == BACK else Card.parse(code) for code in codes.split()]


class Figure:
    @property
    def cards(self) -> Sequence[Card | None]:
        return ()

    def prefetch(self, canvas: Canvas) -> bool:
        """Start loading its pictures. True once they are all there."""
        return not [card for card in self.cards if not canvas.prefetch_card(card)]

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Row(Figure):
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
            x = self.at[0] + step * (self.pitch or self.width + 8)
            y, angle = self.at[1] + self.fan * step**2 / 2, step * self.fan
            if card and card.code == self.chosen:
                y, angle = self.at[1] - 24, 0
                _draw_frame(canvas, (x, y), self.width)
            canvas.card(card, (x, y), self.width, angle, shaded=self.shaded)


@dataclass(frozen=True)
class Pile(Figure):
    count: int
    at: Point = (0, 0)
    top: str = BACK
    width: float = 104
    prizes: bool = False

    @property
    def cards(self) -> Sequence[Card | None]:
        return parse(self.top)

    def draw(self, canvas: Canvas) -> None:
        place = centred(self.at[0], self.at[1] - 14, self.width, self.width * CARD_RATIO)
        for layer in range(self.count // 5, 0, -1):
            canvas.box(place.move(layer, layer * 3), "#a898cc", 8, INK, 1.5)
        if self.count:
            canvas.card(self.cards[0], place.center, self.width)
        else:
            canvas.box(place, theme.WELL, 8, theme.EDGE)
        badge = centred(place.centerx, place.bottom + 10, 62, 38)
        canvas.box(badge, GOLD if self.prizes else theme.NIGHT, 19, INK if self.prizes else MUTED)
        canvas.text(str(self.count), badge.center, 26, INK if self.prizes else PAPER)


@dataclass(frozen=True)
class Duel(Figure):
    """Two cards as the engine judges them. Given trainers, it shows their sums as well."""

    codes: str
    rules: Rules
    at: Point = (0, 0)
    width: float = 132
    trainers: str = ""

    @property
    def cards(self) -> Sequence[Card | None]:
        return parse(self.codes)

    @property
    def clash(self) -> Clash:
        first, second = map(Card.parse, self.codes.split())
        trainers = parse(self.trainers) or [None, None]
        return judge(self.rules, (first, second), (trainers[0], trainers[1]))

    def draw(self, canvas: Canvas) -> None:
        clash, (x, y) = self.clash, self.at
        tied = clash.verdict is Verdict.TIE
        for seat, side in enumerate((-1, 1)):
            at, won = (x + side * (self.width + VS_GAP) / 2, y), clash.winner == seat
            if won:
                _draw_frame(canvas, at, self.width)
            canvas.card(clash.cards[seat], at, self.width, shaded=clash.winner == 1 - seat)
            if self.trainers:
                beside = (at[0] + side * (self.width + SUM_WIDTH + 36) / 2, y)
                _draw_sum(canvas, clash, seat, beside)
        sign, size, colour = ("=", 56, theme.RED.light) if tied else ("VS", 30, PAPER)
        canvas.text(sign, (x, y), size, colour, DISPLAY, outline=True)


def _draw_frame(canvas: Canvas, at: Point, width: float) -> None:
    place = centred(*at, width + 8, width * CARD_RATIO + 8)
    canvas.halo(place, theme.fade(GOLD, 0.8), 22)
    canvas.box(place, theme.GOLDEN.light, width * 0.09)


def _draw_sum(canvas: Canvas, clash: Clash, seat: int, at: Point) -> None:
    score, card, other = clash.scores[seat], clash.cards[seat], clash.cards[1 - seat]
    assert card.element and other.element, "a joker has no sum"
    reasons = {
        Bonus.TRAINER: f"{card.element.label} trainer",
        Bonus.TYPE: f"{card.element.label} beats {other.element.label}",
    }
    rows = [(str(score.rank), "Rank", theme.CREAM)]
    rows += [("+1", reasons[bonus], theme.TYPE_TONES[card.element]) for bonus in score.bonuses]
    x, y = at[0], at[1] - 14 - SUM_PITCH * len(rows) / 2
    for value, reason, tones in rows:
        place = centred(x, y, SUM_WIDTH, 40)
        canvas.box(place, theme.SHADOW, 13, theme.mix(tones.mid, theme.NIGHT, 0.35))
        Chip(value, (place.left + 24, y - 2), tones).draw(canvas)
        canvas.text(reason, (place.left + 54, y), SMALL, align="left")
        y += SUM_PITCH
    paint = WINNING_TOTAL if clash.winner == seat else MUTED
    canvas.text(f"= {score.total}", (x, y + 10), 60, paint, DISPLAY, outline=True)


@dataclass(frozen=True)
class Chip(Figure):
    """A number, as it looks in a sum."""

    value: str
    at: Point
    tones: Tones = theme.CREAM

    def draw(self, canvas: Canvas) -> None:
        canvas.slab(centred(*self.at, 44, 34), self.tones, 10)
        plain = self.tones is theme.CREAM
        canvas.text(self.value, self.at, 27, INK if plain else PAPER, DISPLAY, outline=not plain)


@dataclass(frozen=True)
class Label(Figure):
    words: str
    at: Point
    colour: str = MUTED

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.words, self.at, SMALL, self.colour)


@dataclass(frozen=True)
class Shout(Figure):
    words: str
    at: Point
    size: float = 56
    paint: tuple[str, ...] = WINNING_TOTAL

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.words, self.at, self.size, self.paint, DISPLAY, outline=True)


@dataclass(frozen=True)
class Glyph(Figure):
    name: str
    at: Point
    size: float = 56
    colour: str = GOLD

    def draw(self, canvas: Canvas) -> None:
        canvas.glyph(self.name, self.at, self.size, self.colour)


@dataclass(frozen=True)
class Arrow(Figure):
    at: Point = (0, 0)

    def draw(self, canvas: Canvas) -> None:
        outline = ((24, 0), (2, -20), (2, -8), (-22, -8), (-22, 8), (2, 8), (2, 20))
        canvas.polygon(self.at, outline, GOLD, INK)


@dataclass(frozen=True)
class Crown(Figure):
    at: Point

    def draw(self, canvas: Canvas) -> None:
        tracker.draw_crown(canvas, self.at, 26)


@dataclass(frozen=True)
class Mascot(Figure):
    code: str
    at: Point

    def prefetch(self, canvas: Canvas) -> bool:
        return canvas.art.prefetch(f"sprites/{self.code}", canvas.px(MASCOT_WIDTH))

    def draw(self, canvas: Canvas) -> None:
        canvas.picture(f"sprites/{self.code}", self.at, MASCOT_WIDTH)


class Wheel(Figure):
    """Which type beats which."""

    def draw(self, canvas: Canvas) -> None:
        hub, spoke, element = Vector2(-62, 20), Vector2(0, -78), Element.GRASS
        for angle in (0, 120, 240):
            colour = theme.TYPE_TONES[element].light
            arc = [hub + spoke.rotate(angle + step) for step in range(32, 83, 5)]
            canvas.lines([(point.x, point.y) for point in arc], colour, 4)
            head = [Vector2(tip).rotate(angle + 86) for tip in ((-2, -11), (16, 0), (-2, 11))]
            canvas.polygon((arc[-1].x, arc[-1].y), [(point.x, point.y) for point in head], colour)
            spot = hub + spoke.rotate(angle)
            canvas.icon(element, (spot.x, spot.y), 72)
            element = next(other for other in Element if element.beats(other))
        canvas.text("beats", (hub.x, hub.y), SMALL, MUTED)
        canvas.box(centred(76, 0, 2, 160), theme.EDGE, 1)
        canvas.icon(Element.ELECTRIC, (146, -14), 72)
        canvas.text("Neutral", (146, 44), SMALL, MUTED)


class Tracker(Figure):
    """A corner of the coach's card tracker, with its key."""

    KEY = tuple(tracker.STYLES)
    CELLS = (("K", (2, 3, 1, 4)), ("Q", (3, 0, 2, 3)), ("J", (1, 4, 3, 2)), ("10", (3, 2, 3, 1)))

    def draw(self, canvas: Canvas) -> None:
        for column, element in enumerate(Element):
            x = -192 + column * 52
            canvas.icon(element, (x, -72), 32)
            for row, (rank, kinds) in enumerate(self.CELLS):
                self._draw_cell(canvas, (x, -34 + row * 35), rank, self.KEY[kinds[column]])
        for row, name in enumerate(self.KEY):
            y = -69 + row * 35
            self._draw_cell(canvas, (34, y), "", name)
            canvas.text(name, (60, y), SMALL, MUTED, BODY, align="left")

    def _draw_cell(self, canvas: Canvas, at: Point, rank: str, kind: str) -> None:
        paint, edge, colour = tracker.STYLES[kind]
        canvas.box(centred(*at, *((46, 28) if rank else (30, 18))), paint, 6, edge)
        if words := rank if paint or edge else "–":
            canvas.text(words, at, SMALL, colour)


class Graph(Figure):
    """A win chance over a game, with its turning points."""

    CHANCES = (50, 56, 47, 52, 24, 30, 27, 38, 74, 68, 82, 100)
    TURNS = ((4, Kind.POOR_CHOICE), (8, Kind.GOOD_LUCK), (10, Kind.GOOD_PLAY))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(centred(0, 0, 400, 176), theme.WELL, 14, theme.EDGE)
        canvas.box(centred(0, 0, 368, 2), theme.EDGE, 1)
        pitch = 360 / (len(self.CHANCES) - 1)
        points = [(i * pitch - 180, (50 - chance) * 1.4) for i, chance in enumerate(self.CHANCES)]
        canvas.lines(points, PAPER, 3)
        for number, (index, kind) in enumerate(self.TURNS, start=1):
            draw_mark(canvas, kind, points[index], 21, number)


@dataclass(frozen=True)
class Key(Figure):
    """Keys, with commas between them, and what they do."""

    keys: str
    meaning: str
    y: float

    def draw(self, canvas: Canvas) -> None:
        right: float = KEYS_END
        for name in reversed(self.keys.split(", ")):
            width = max(KEY_HEIGHT, canvas.text_width(name, 21) + 22)
            cap = centred(right - width / 2, self.y, width, KEY_HEIGHT)
            canvas.slab(cap, theme.CREAM, 10)
            canvas.text(name, cap.center, 21, INK)
            right = cap.left - 8
        canvas.text(self.meaning, (KEYS_END + 22, self.y + 2), font=BODY, align="left")
