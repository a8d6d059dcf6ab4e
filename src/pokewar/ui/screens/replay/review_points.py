"""What the review shows of one round: a turning point's panel, its pin, and the graph's readout."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from pokewar.coach.review import RoundReview
from pokewar.text import _, ngettext
from pokewar.text.coach import round_note
from pokewar.text.language import number
from pokewar.ui.kit import theme
from pokewar.ui.kit.input import Do
from pokewar.ui.kit.input.bindings import key_name
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import BODY, DISPLAY, MIDDLE, SMALL
from pokewar.ui.kit.widgets import Widget
from pokewar.ui.kit.widgets.base import draw_focus
from pokewar.ui.screens.replay.review_graph import (
    MARKS,
    PIN_PITCH,
    PIN_SIZE,
    PIN_Y,
    PLOT,
    draw_mark,
)
from pokewar.ui.screens.shared.tallies import percent

MARGIN, CORNER, FOOTER = 20, 22, (270, 36)
HEADER_Y, CARDS_Y, NOTE_Y = 33, 120, 234  # the middle of each row, from the panel's top
CARD_WIDTH, CARD_PITCH, CARD_TILT = 88, 98, 4
NOTE_SIZE, NOTE_LINES = 22, 3  # a note that needs more lines is set smaller
READOUT_WIDTH, READOUT_MARGIN, READOUT_LINE = 400, 16, 27


def _swing(one: RoundReview) -> str:
    return _("{before} to {after}", before=percent(one.before), after=percent(one.after))


def _war(wars: int) -> str:
    names = {1: _("War"), 2: _("Double war"), 3: _("Triple war")}
    return names.get(wars) or ngettext("{count} war in a row", "{count} wars in a row", wars)


def round_in_words(one: RoundReview) -> str:
    return "\n".join((_("Round {number}", number=number(one.round)), _swing(one), round_note(one)))


class TurningPoint(Widget):
    def __init__(
        self, rect: FRect, place: int, one: RoundReview, watch: Callable[[int], None]
    ) -> None:
        label = _("Round {number}", number=number(one.round))
        super().__init__(rect, label, partial(watch, one.round))
        self.place, self.one = place, one
        # The cards that settled the round, the seat's own first. A resigned round may have none.
        played = one.end.played
        self.cards = [*played[one.seat][-1:], *played[1 - one.seat][-1:]]

    def describe(self) -> str:
        return round_in_words(self.one)

    @property
    def footer(self) -> FRect:
        """The place for a button, under it."""
        return centred(self.rect.centerx, self.rect.bottom + FOOTER[1] / 2 + 4, *FOOTER)

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect, tones = self.rect, MARKS[self.one.kind].tones
        paint = (theme.mix(tones.dark, theme.NIGHT, 0.35 if hovered else 0.6), *theme.PANEL)
        canvas.box(rect, paint, CORNER, tones.light if hovered else tones.mid, 2 + hovered)
        if focused:
            draw_focus(canvas, rect, CORNER)
        inside = rect.inflate(-2 * MARGIN, 0)
        self._draw_header(canvas, inside, lit=hovered or focused)
        self._draw_clash(canvas, inside)
        self._draw_note(canvas, inside)

    def _draw_header(self, canvas: Canvas, inside: FRect, lit: bool) -> None:
        mark, y = MARKS[self.one.kind], inside.top + HEADER_Y
        draw_mark(canvas, self.one.kind, (inside.left + 22, y + 2), PIN_SIZE, self.place)
        colour = theme.GOLD if lit else theme.PAPER
        watch = canvas.text(_("Watch"), (inside.right, y), SMALL, colour, align="right")
        canvas.glyph("play", (watch.left - 14, y), 18, colour)
        left = inside.left + 58
        room = watch.left - 30 - left
        canvas.text(_(mark.name), (left, y), 28, mark.tones.light, DISPLAY, align="left", room=room)

    def _draw_clash(self, canvas: Canvas, inside: FRect) -> None:
        one, first, y = self.one, inside.left + CARD_WIDTH / 2, inside.top + CARDS_Y
        for i, card in enumerate(self.cards):
            if canvas.prefetch_card(card):
                tilt = CARD_TILT if i else -CARD_TILT
                canvas.card(card, (first + i * CARD_PITCH, y), CARD_WIDTH, tilt)
        if self.cards:
            canvas.text(_("VS"), (first + CARD_PITCH / 2, y + 16), 24, font=DISPLAY, outline=True)
        room = inside.width - 2 * CARD_PITCH - 4
        x = inside.right - room / 2
        canvas.text(self.label, (x, y - 42), room=room)
        canvas.snug_text(_swing(one), (x, y - 6), room, 26, MARKS[one.kind].tones.light, DISPLAY)
        if one.end.wars:
            field = sum(map(len, one.end.played + one.end.stakes))
            cards = ngettext("{count} card", "{count} cards", field)
            canvas.text(_war(one.end.wars), (x, y + 26), SMALL, theme.RED.light, room=room)
            canvas.text(cards, (x, y + 50), SMALL, theme.RED.light, BODY, room=room)

    def _draw_note(self, canvas: Canvas, inside: FRect) -> None:
        note = round_note(self.one)
        fits = len(canvas.wrap(note, inside.width, NOTE_SIZE)) <= NOTE_LINES
        size = NOTE_SIZE if fits else SMALL
        lines = canvas.wrap(note, inside.width, size)
        pitch = 28 if len(lines) <= NOTE_LINES else 23
        for i, line in enumerate(lines):
            y = inside.top + NOTE_Y + (i - (len(lines) - 1) / 2) * pitch
            canvas.text(line, (inside.left, y), size, font=BODY, align="left")


class Pin(Widget):
    """A turning point's mark above the graph."""

    def __init__(self, x: float, point: TurningPoint, pointed: Callable[[], Widget | None]) -> None:
        label = _("Turning point {number}", number=point.place)
        super().__init__(centred(x, PIN_Y, PIN_PITCH - 6, 46), label, point.action)
        self.point, self._pointed = point, pointed

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        point, at = self.point, self.rect.center
        if hovered or self._pointed() is point:
            canvas.glow(at, (110, 110), MARKS[point.one.kind].tones.light)
        draw_mark(canvas, point.one.kind, at, PIN_SIZE, point.place)
        if focused:
            draw_focus(canvas, self.rect.inflate(-4, -4))


def draw_readout(canvas: Canvas, one: RoundReview, x: float, by_keyboard: bool) -> None:
    """Beside the cursor at `x`, on whichever side has the room, and clear of the line."""
    lines = canvas.wrap(round_note(one), READOUT_WIDTH - 2 * READOUT_MARGIN, SMALL)
    place = FRect(0, 0, READOUT_WIDTH, 84 + READOUT_LINE * len(lines))
    place.top = PLOT.bottom - place.height if one.after > 0.5 else PLOT.top
    place.left = x + MARGIN if x < MIDDLE else x - MARGIN - READOUT_WIDTH
    canvas.box(place, theme.NIGHT, 14, theme.FOCUS)
    left, y = place.left + READOUT_MARGIN, place.top + 26
    chances = {"before": percent(one.before), "after": percent(one.after)}
    title = _("Round {number}: {before} to {after}", number=number(one.round), **chances)
    canvas.text(title, (left, y), 22, align="left")
    if one.kind in MARKS:
        draw_mark(canvas, one.kind, (place.right - 28, y), 11)
    canvas.paragraph("\n".join(lines), (left, y + 32), READOUT_WIDTH, SMALL, align="left")
    how = _("{key} to watch", key=key_name(Do.CONFIRM)) if by_keyboard else _("Click to watch")
    canvas.text(how, (left, place.bottom - 22), SMALL, theme.GOLD, align="left")
