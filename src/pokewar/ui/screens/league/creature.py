"""One of the player's creatures: its tile in the team, and the sheet that shows its family."""

from __future__ import annotations

from collections.abc import Callable

from pygame import FRect

from pokewar.league import Creature
from pokewar.text import _
from pokewar.text import league as league_text
from pokewar.text.profiles import profile
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.kit.widgets import Button, Widget
from pokewar.ui.kit.widgets.base import draw_focus
from pokewar.ui.screens.league import drawings
from pokewar.ui.screens.league.tokens import draw_card_token
from pokewar.ui.screens.shared.growth import draw_growth

PIP_RADIUS, PIPS_UP = 7, 10
SHEET = centred(MIDDLE, theme.HEIGHT / 2, 940, 700)
FAMILY_PITCH, OWN_WIDTH, RELATIVE_WIDTH = 300, 200, 150  # at full size


class CreatureTile(Widget):
    def __init__(self, rect: FRect, creature: Creature, action: Callable[[], object]) -> None:
        super().__init__(rect, profile(creature.card).name, action)
        self.creature, self.tip = creature, league_text.card_summary(creature.card)
        self.new_wins = 0  # of its pips, how many to show as fresh
        self.lit = False

    def describe(self) -> str:
        return (
            f"{league_text.card_summary(self.creature.card)}\n{league_text.growth(self.creature)}"
        )

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect = self.rect
        if self.lit:
            canvas.box(rect.inflate(8, 8), theme.GOLD, 16)
        draw_card_token(canvas, rect, self.creature.card, hovered or self.lit)
        at = (rect.centerx, rect.bottom - PIPS_UP)
        draw_growth(canvas, at, self.creature, PIP_RADIUS, self.new_wins)
        if focused:
            draw_focus(canvas, rect.inflate(-2, -2), 12)


def draw_family(canvas: Canvas, at: theme.Point, creature: Creature, zoom: float = 1) -> None:
    """Its three cards, with its own the largest, and its pips on the way to the next."""
    stage = creature.family.index(creature.card)
    for i, card in enumerate(creature.family):
        x = at[0] + (i - 1) * FAMILY_PITCH * zoom
        width = OWN_WIDTH if i == stage else RELATIVE_WIDTH
        canvas.card(card, (x, at[1]), width * zoom, shaded=i < stage)
        if i:
            between = x - FAMILY_PITCH * zoom / 2
            between += ((i - 1 == stage) - (i == stage)) * (OWN_WIDTH - RELATIVE_WIDTH) * zoom / 4
            drawings.draw_arrow(canvas, (between, at[1]))
            if i == stage + 1:
                draw_growth(canvas, (between, at[1] + 52), creature, 9)


class CreatureSheet(Scene):
    overlay = True

    def __init__(self, app: App, creature: Creature) -> None:
        super().__init__(app)
        self.creature, self.title = creature, profile(creature.card).name
        place = centred(MIDDLE, SHEET.bottom - 60, 260, 58)
        self.focus = self.add(Button(place, _("OK"), self.back, theme.GOLDEN, size=26))

    @classmethod
    def open(cls, app: App, creature: Creature) -> None:
        app.push(cls(app, creature))

    def describe(self) -> str:
        return (
            f"{league_text.card_summary(self.creature.card)}\n{league_text.growth(self.creature)}"
        )

    def draw_scenery(self, canvas: Canvas) -> None:
        top, creature = SHEET.top, self.creature
        canvas.panel(SHEET, 28, theme.TYPE_TONES[creature.card.element].mid)
        canvas.heading(self.title, (MIDDLE, top + 54))
        draw_family(canvas, (MIDDLE, top + 250), creature)
        canvas.text(league_text.growth(creature), (MIDDLE, top + 436), 28, room=SHEET.width - 60)
        drawings.draw_talent(canvas, centred(MIDDLE, top + 528, 700, 96), creature.card)
