"""A beaten leader's gift: one badge, for the rest of the run."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from pokewar.text import _
from pokewar.text.perks import perk_icon, perk_line, perk_name
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.kit.widgets.base import grouped
from pokewar.ui.screens.league.journey import Journey
from pokewar.ui.screens.league.scene import RunScene
from pokewar.ui.screens.league.tokens import Choice, in_a_row

BADGE, GAP, CONFIRM = centred(MIDDLE, 412, 440, 460), 40, centred(MIDDLE, 702, 520, 60)
ADVICE_AT, ICON, ICON_DOWN, NAME_DOWN, LINE_DOWN = (MIDDLE, 140), 210, 150, 306, 364


class BadgesScene(RunScene):
    def __init__(self, app: App, journey: Journey) -> None:
        super().__init__(app, journey, _("Choose a badge"))
        badges = self.run.badges_offered
        self._choices: dict[str, Choice] = {}
        for badge, place in zip(badges, in_a_row(len(badges), BADGE, GAP), strict=True):
            pick, paint = partial(self._pick, badge), partial(_draw_badge, badge)
            choice = Choice(place, perk_name(badge), pick, theme.PLUM, paint, perk_line(badge))
            self._choices[badge] = self.add(choice)
        grouped(_("Badge"), self._choices.values())
        self._confirm = self.add_main_button(CONFIRM, "", self.back, "check")
        self._confirm.visible, self.focus = False, self._choices[badges[0]]

    def _pick(self, badge: str) -> None:
        for each, choice in self._choices.items():
            choice.chosen = each == badge
        confirm = self.focus = self._confirm
        confirm.label = _("Take {badge}", badge=perk_name(badge))
        confirm.visible, confirm.action = True, partial(self.journey.take_badge, badge)

    def draw_middle(self, canvas: Canvas) -> None:
        advice = _("It helps your whole team, for the rest of the run.")
        canvas.text(advice, ADVICE_AT, 28, outline=True)


def _draw_badge(badge: str, canvas: Canvas, place: FRect) -> None:
    x, top, room = place.centerx, place.top, place.width - 50
    canvas.glow((x, top + ICON_DOWN), (340, 290), theme.fade(theme.SUNLIGHT, 0.6))
    canvas.picture(perk_icon(badge), (x, top + ICON_DOWN), ICON)
    canvas.text(perk_name(badge), (x, top + NAME_DOWN), 44, theme.GOLD, room=room)
    canvas.paragraph(perk_line(badge), (x, top + LINE_DOWN), room, 28)
