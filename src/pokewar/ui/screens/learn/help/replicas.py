"""Parts of the table as a player will meet them, drawn by the table's own code where it fits."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from pygame import FRect

from pokewar.cards import KING, POKEWAR_DECK, Card, Element
from pokewar.engine import Game, RoundEnded, Rules
from pokewar.text import _, pgettext, words
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import BODY, DISPLAY, GOLD, MUTED, SMALL, Point, Tones
from pokewar.ui.kit.widgets import Button
from pokewar.ui.screens.learn.help.drawings import Drawing
from pokewar.ui.table import chips, curtain, tracker


def example_names() -> tuple[str, str]:
    return pgettext("an example player", "Ann"), pgettext("an example player", "Bo")


@dataclass(frozen=True)
class ButtonPicture(Drawing):
    """A button of the table, to know it by. Without a label it is one of the corner's."""

    label: str
    glyph: str | None
    at: Point
    tones: Tones = theme.PLUM
    size: Point = (280, 52)

    def draw(self, canvas: Canvas) -> None:
        place = centred(*self.at, *self.size)
        Button(place, self.label, lambda: None, self.tones, self.glyph, 26).draw(
            canvas, False, False
        )


def corner_button(glyph: str | None, at: Point, mark: str = "") -> ButtonPicture:
    return ButtonPicture(mark, glyph, at, size=(68, 60))


@dataclass(frozen=True)
class CurtainPicture(Drawing):
    """The hot-seat curtain, with what is said on it and its button."""

    headline: str
    detail: str
    button: str
    glyph: str

    PLACE, FOLDS, ROOM = centred(0, 4, 456, 204), 10, 444
    HEADLINE_Y, DETAIL_Y, BUTTON_Y = -66, -24, 38

    def describe(self) -> str:
        return "\n".join(filter(None, [self.headline, self.detail, self.button]))

    def draw(self, canvas: Canvas) -> None:
        curtain.draw_curtain(canvas, 0, self.PLACE, self.FOLDS)
        y: float = self.DETAIL_Y
        if self.headline:
            canvas.text(self.headline, (0, self.HEADLINE_Y), 30, GOLD, room=self.ROOM, outline=True)
        else:
            y = (self.HEADLINE_Y + self.DETAIL_Y) / 2
        canvas.snug_text(self.detail, (0, y), self.ROOM, SMALL, outline=True)
        ButtonPicture(self.button, self.glyph, (0, self.BUTTON_Y), theme.GOLDEN).draw(canvas)


class LogPicture(Drawing):
    """The log of a short game, latest first."""

    PILES = ("AH 9D 4C KS 2H 3H", "AD 7H JS 5D 2D 3D")  # each after its trainer, in playing order
    PLACE, ROUNDS, PADDING = centred(44, 0, 340, 140), 3, 10

    @cached_property
    def rounds(self) -> list[RoundEnded]:
        first, second = (tuple(map(Card.parse, pile.split())) for pile in self.PILES)
        game = Game(Rules(), 1, (first[1:], second[1:]))
        turns = list(zip(first, second, strict=True))[: 1 + self.ROUNDS]
        events = [event for pair in turns for move in enumerate(pair) for event in game.step(*move)]
        return [event for event in events if isinstance(event, RoundEnded)]

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.PLACE, theme.WELL, 14, theme.EDGE)
        inner = self.PLACE.inflate(-2 * self.PADDING, -2 * self.PADDING)
        pitch = inner.height / self.ROUNDS
        for i, end in enumerate(reversed(self.rounds)):
            row = FRect(inner.left, inner.top + i * pitch, inner.width, pitch)
            chips.draw_round(canvas, row, end, 0, words.log_line(end, example_names()))


@dataclass(frozen=True)
class MatchPointPicture(Drawing):
    """The middle of the scoreboard, when the left player has match point."""

    round: int
    score: tuple[int, int]

    PLACE, SCORE_X, SCORE_FRAME, ROOM = centred(0, 0, 420, 104), 140, (78, 62), 176

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.PLACE, 26, GOLD)
        heading = _("Round {number}", number=self.round)
        canvas.text(heading, (0, -16), 27, font=DISPLAY, room=self.ROOM)
        canvas.text(_("Match point!"), (0, 16), SMALL, GOLD, room=self.ROOM)
        canvas.box(centred(-self.SCORE_X, 0, *self.SCORE_FRAME), theme.fade(GOLD, 0.2), 16, GOLD, 3)
        colours = theme.FIRE_INK, theme.GREEN.light
        for side, score, colour in zip((-1, 1), self.score, colours, strict=True):
            canvas.text(str(score), (side * self.SCORE_X, 0), 56, colour, DISPLAY)


class TrackerCorner(Drawing):
    """The high ranks of the coach's card tracker, with what its colours mean."""

    # A row for each type, from its King down. The numbers are places in `tracker.STYLES`.
    CELLS = ((2, 3, 1, 3), (3, 0, 4, 2), (1, 2, 3, 3), (4, 3, 2, 1))
    LEFT, TOP, ICON = -174, -52, 28
    SWATCH_X, SWATCH_TOP, SWATCH, MEANING_X, MEANING_ROOM = 14, -68, (24, 20), 36, 200

    def draw(self, canvas: Canvas) -> None:
        across, down = tracker.PITCH
        for card in POKEWAR_DECK:
            if card.element and (column := KING - card.rank) < len(self.CELLS[0]):
                row = list(Element).index(card.element)
                at = (self.LEFT + column * across, self.TOP + row * down)
                tracker.draw_cell(canvas, at, card, tracker.STYLES[self.CELLS[row][column]])
        for row, element in enumerate(Element):
            canvas.icon(element, (self.LEFT - across, self.TOP + row * down), self.ICON)
        for row, style in enumerate(tracker.STYLES):
            y = self.SWATCH_TOP + row * down
            if style is tracker.GONE:
                canvas.text("–", (self.SWATCH_X, y), SMALL, style.lettering)
            else:
                canvas.box(centred(self.SWATCH_X, y, *self.SWATCH), style.paint, 5, style.edge)
            at, room = (self.MEANING_X, y), self.MEANING_ROOM
            canvas.text(_(style.meaning), at, SMALL, MUTED, BODY, align="left", room=room)
