"""Small things to point at, which explain themselves in a tip."""

from __future__ import annotations

from collections.abc import Callable

from pygame import FRect

from pokewar.cards import Card
from pokewar.engine import talent_of
from pokewar.text import league as league_text
from pokewar.text.perks import perk_icon
from pokewar.text.talents import talent_icon
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import Tones
from pokewar.ui.kit.widgets import Widget
from pokewar.ui.kit.widgets.base import draw_focus
from pokewar.ui.screens.league.drawings import ground
from pokewar.ui.table.chips import CHIP, draw_chip

RADIUS, HOVER_LIFT, TALENT_ICON = 22, 4, 30
ROOMY = CHIP[0] + TALENT_ICON + 6  # a token this wide has its talent beside its rank


class PerkToken(Widget):
    sound = None

    def __init__(self, rect: FRect, perk: str, theirs: bool = False) -> None:
        super().__init__(rect, league_text.perk_summary(perk, theirs))
        self.perk, self.tip = perk, self.label

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        canvas.picture(perk_icon(self.perk), self.rect.center, self.rect.width)
        if focused:
            draw_focus(canvas, self.rect, self.rect.width / 2)


class CardToken(Widget):
    """A creature that is not the player's: its figure, rank and talent."""

    sound = None

    def __init__(self, rect: FRect, card: Card) -> None:
        super().__init__(rect, league_text.card_summary(card))
        self.card, self.tip = card, self.label

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        draw_card_token(canvas, self.rect, self.card, hovered)
        if focused:
            draw_focus(canvas, self.rect.inflate(-6, -6), 12)


def draw_card_token(canvas: Canvas, rect: FRect, card: Card, bright: bool = False) -> None:
    tones, roomy = theme.TYPE_TONES[card.element], rect.width >= ROOMY
    canvas.box(rect, ground(tones, bright), 12, theme.fade(tones.mid, 0.7))
    side = min(rect.width * 1.1, rect.height - 8)
    y = rect.bottom - side / 2 if roomy else rect.centery + 2
    canvas.picture(f"sprites/{card}", (rect.centerx, y), side)
    top = rect.top + CHIP[1] / 2 + 2
    draw_chip(canvas, card, (rect.left + CHIP[0] / 2 + 2 if roomy else rect.centerx, top))
    if talent := talent_of(card):
        x = rect.right - TALENT_ICON / 2 - 2
        at = (x, top + 1) if roomy else (rect.centerx, rect.bottom - TALENT_ICON / 2 + 2)
        canvas.picture(talent_icon(talent), at, TALENT_ICON)


class Choice(Widget):
    """One large answer to a screen's question. `paint` fills it, given where it is now."""

    def __init__(
        self,
        rect: FRect,
        label: str,
        action: Callable[[], object],
        tones: Tones,
        paint: Callable[[Canvas, FRect], None],
        detail: str = "",
    ) -> None:
        super().__init__(rect, label, action)
        self.tones, self._paint, self.detail = tones, paint, detail
        self.chosen = False

    def describe(self) -> str:
        return f"{self.label}\n{self.detail}".strip()

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect, tones = self.rect.move(0, -HOVER_LIFT * hovered), self.tones
        if not self.enabled:
            tones = theme.SLATE
        if hovered or self.chosen:
            canvas.halo(rect, theme.fade(theme.GOLD if self.chosen else tones.light, 0.8), 20)
        edge = theme.GOLD if self.chosen else tones.mid
        canvas.box(rect, ground(tones, hovered), RADIUS, edge, 5 if self.chosen else 3)
        self._paint(canvas, rect)
        if focused:
            draw_focus(canvas, rect, RADIUS)


class Overlay(Widget):
    """A drawing that lies over the widgets added before it, and under their tips."""

    def __init__(self, paint: Callable[[Canvas], None]) -> None:
        super().__init__(FRect(), "")
        self.enabled, self._paint = False, paint

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        self._paint(canvas)


def in_a_row(count: int, middle: FRect, gap: float) -> list[FRect]:
    """So many places of this size, side by side about it."""
    return [middle.move((i - (count - 1) / 2) * (middle.width + gap), 0) for i in range(count)]
