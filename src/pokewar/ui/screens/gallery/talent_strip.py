"""The foot of a card's page in the Gallery: its talent, and the two relatives that share it."""

from __future__ import annotations

from collections.abc import Callable

from pygame import FRect

from pokewar.cards import Card
from pokewar.engine import talent_of
from pokewar.text import _
from pokewar.text.cards import card_name
from pokewar.text.profiles import profile, relatives
from pokewar.text.talents import talent_icon, talent_line, talent_name
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import BODY, MUTED, SMALL
from pokewar.ui.kit.widgets import Widget
from pokewar.ui.kit.widgets.base import draw_focus
from pokewar.ui.screens.shared.talent_sheet import talent_tones

STRIP = FRect(716, 712, 718, 152)
BADGE, BADGE_AT = 108, (STRIP.left + 68, STRIP.centery)
WORDS_X, WORDS_ROOM = STRIP.left + 138, 340
KIND_Y, NAME_Y, LINE_Y = (STRIP.top + down for down in (24, 58, 96))
RELATIVE_WIDTH, RELATIVES_X = 92, (STRIP.right - 170, STRIP.right - 62)


def strip_pictures(card: Card | None) -> list[tuple[str, float]]:
    """Those that it shows, each with its width."""
    if not card or not (talent := talent_of(card)):
        return []
    faces = [(art.card_name(relative), RELATIVE_WIDTH) for relative in relatives(card)]
    return [(talent_icon(talent), BADGE), *faces]


class Relative(Widget):
    """A small card, which turns the page to itself."""

    sound = "flip"

    def __init__(self, x: float, turn_to: Callable[[Card], None]) -> None:
        size = RELATIVE_WIDTH, RELATIVE_WIDTH * theme.CARD_RATIO
        super().__init__(centred(x, STRIP.centery, *size), "", self._turn)
        self._turn_to = turn_to
        self.show(None)

    def show(self, card: Card | None) -> None:
        self._card, self.visible = card, card is not None
        if card:
            self.label, self.tip = card_name(card), profile(card).name

    def _turn(self) -> None:
        if self._card:
            self._turn_to(self._card)

    def describe(self) -> str:
        return _("{card}: {name}", card=self.label, name=self.tip)

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        if hovered:
            canvas.halo(self.rect, theme.GOLD, 16)
        canvas.picture(art.card_name(self._card), self.rect.center, RELATIVE_WIDTH)
        if focused:
            draw_focus(canvas, self.rect.inflate(-4, -4), 4)


def draw_strip(canvas: Canvas, card: Card | None) -> None:
    canvas.box(STRIP, theme.WELL, 18, theme.EDGE)
    if not card or not (talent := talent_of(card)):
        none = _("No talent. Only creatures have one, in Team Battle.")
        canvas.text(none, STRIP.center, 22, MUTED, BODY, room=STRIP.width - 2 * theme.MARGIN)
        return
    canvas.picture(talent_icon(talent), BADGE_AT, BADGE)
    kind = _("Talent in Team Battle")
    canvas.text(kind, (WORDS_X, KIND_Y), SMALL, MUTED, BODY, align="left", room=WORDS_ROOM)
    colour = talent_tones(talent).light
    canvas.text(talent_name(talent), (WORDS_X, NAME_Y), 34, colour, align="left", room=WORDS_ROOM)
    canvas.paragraph(talent_line(talent), (WORDS_X, LINE_Y), WORDS_ROOM, 22, align="left")
