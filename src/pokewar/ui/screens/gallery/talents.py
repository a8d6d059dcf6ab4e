"""The Gallery by family: every talent, with the three creatures that share it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from pokewar.engine import Talent
from pokewar.league.progress import Progress
from pokewar.text import _
from pokewar.text.profiles import talent_summary
from pokewar.text.talents import talent_name
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.widgets import Widget
from pokewar.ui.kit.widgets.base import draw_focus
from pokewar.ui.screens.gallery.card import CardScene
from pokewar.ui.screens.shared import talent_sheet

SHEET = FRect(24, 116, 1552, 664)
CAPTION = FRect(24, 796, 1552, 80)


class _Family(Widget):
    def __init__(self, talent: Talent, place: FRect, action: Callable[[], object]) -> None:
        super().__init__(place, talent_name(talent), action)
        self.talent = talent

    def describe(self) -> str:
        return talent_summary(self.talent)

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        talent_sheet.draw_talent(canvas, self.talent, self.rect, hovered)
        if focused:
            draw_focus(canvas, self.rect.inflate(-talent_sheet.GAP, -talent_sheet.GAP), 12)


class TalentsScene(Scene):
    def __init__(self, app: App, progress: Progress) -> None:
        super().__init__(app)
        self.title, self._progress = _("Talents"), progress
        self._families = [
            self.add(_Family(talent, place, partial(self._open, talent)))
            for talent, place in talent_sheet.places(SHEET)
        ]
        self._cards = [card for family in self._families for card in family.talent.cards]
        self.add_back_button()
        self.focus = self._families[0]

    def _open(self, talent: Talent) -> None:
        youngest = self._cards.index(talent.cards[0])
        self.app.push(CardScene(self.app, self._cards, youngest, self._follow, self._progress))

    def _follow(self, index: int) -> None:
        card = self._cards[index]
        self.focus = next(family for family in self._families if card in family.talent.cards)

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading(self.title)
        canvas.panel(CAPTION, 24)
        advice = _("Talents act in Team Battle. Choose one to meet the family that shares it.")
        room = CAPTION.width - 2 * theme.MARGIN
        canvas.text(advice, CAPTION.center, theme.NORMAL, theme.MUTED, theme.BODY, room=room)
