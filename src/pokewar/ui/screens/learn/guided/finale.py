"""The end of the guided game: what was learned, and the way into a real one."""

from __future__ import annotations

from functools import partial

from pokewar.cards import Element
from pokewar.play.match import Match
from pokewar.text import N_, _, ngettext
from pokewar.ui.destinations import (
    Route,
)
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.art import Scenery, card_name
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import BODY, GOLD, MIDDLE, MUTED, Point
from pokewar.ui.kit.widgets import Button
from pokewar.ui.screens.learn.guided.lessons import ISHA, OPPONENT, PUPIL, Topic
from pokewar.ui.screens.shared.ending import BUTTON_Y, HERO_WIDTH, PANEL, Ending, Outcome

ROW_PITCH = 68
RECAP = {
    Topic.HIGHER: N_("The higher total takes the cards."),
    Topic.TRAINER: N_("+1 for a card of your trainer’s type."),
    Topic.TYPES: N_("+1 if your type beats theirs."),
    Topic.WAR: N_("Tied? Stake three, and play again."),
    Topic.JOKER: N_("They wipe the field."),
    Topic.CHOOSING: N_("Weak hand? Throw a low card."),
}


def play_for_real(app: App) -> None:
    app.go(Route.TITLE)  # so that Back has somewhere to go
    app.go(Route.CPU_SETUP)


def prefetch_finale(app: App) -> None:
    app.art.prefetch(card_name(ISHA), app.canvas.px(HERO_WIDTH))


class FinaleScene(Ending):
    def __init__(self, app: App, match: Match, scenery: Scenery) -> None:
        super().__init__(app, scenery, Outcome.WIN, _("You’re ready!"), [ISHA])
        self.match = match
        place, play = centred(MIDDLE - 136, BUTTON_Y, 440, 76), partial(play_for_real, app)
        self.focus = self.add(Button(place, _("Play a real game"), play, theme.GOLDEN, "play", 36))
        place = centred(MIDDLE + 252, BUTTON_Y, 208, 58)
        self.add(Button(place, _("Main menu"), self.back, theme.CREAM, "back", 26))

    def draw_panel(self, canvas: Canvas) -> None:
        prizes = self.match.sight.view.prizes
        score = ngettext(
            "You beat Kofi by {count} prize to {his}",
            "You beat Kofi by {count} prizes to {his}",
            prizes[PUPIL],
            his=prizes[OPPONENT],
        )
        canvas.text(score, (PANEL.centerx, PANEL.top + 56), 38, GOLD)
        for i, (topic, rule) in enumerate(RECAP.items()):
            y = PANEL.top + 134 + i * ROW_PITCH
            row = centred(PANEL.centerx, y, PANEL.width - 56, ROW_PITCH - 10)
            canvas.box(row, theme.WELL, 16)
            _draw_emblem(canvas, topic, (row.left + 42, y))
            canvas.text(_(topic.value), (row.left + 86, y), 26, align="left")
            canvas.text(_(rule), (row.left + 290, y), 22, MUTED, BODY, align="left")


def _draw_emblem(canvas: Canvas, topic: Topic, at: Point) -> None:
    x, y = at
    if topic is Topic.HIGHER:
        canvas.glyph("crown", at, 42, GOLD)
    elif topic is Topic.TRAINER:
        canvas.picture(f"portraits/{ISHA}", at, 50)
    elif topic is Topic.TYPES:
        canvas.icon(Element.GRASS, (x, y - 14), 30)
        canvas.icon(Element.WATER, (x + 15, y + 12), 30)
        canvas.icon(Element.FIRE, (x - 15, y + 12), 30)
    elif topic is Topic.WAR:
        canvas.glyph("swords", at, 42, theme.RED.light)
    elif topic is Topic.CHOOSING:
        canvas.glyph("hint", at, 42, GOLD)
    else:
        canvas.icon(None, at, 52)
