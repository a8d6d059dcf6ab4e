"""The end of a lesson: what was learned, and the way into a real one."""

from __future__ import annotations

from functools import partial

from pokewar.cards import Element
from pokewar.engine import talent_named
from pokewar.play.match import Match
from pokewar.text import _, ngettext
from pokewar.text.spoken import listed
from pokewar.text.talents import talent_icon
from pokewar.ui.destinations import Route
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.art import Scenery, card_name
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import BODY, GOLD, MIDDLE, MUTED, Point
from pokewar.ui.kit.widgets import Button
from pokewar.ui.screens.learn.guided.lesson import ISHA, OPPONENT, PUPIL, Lesson, Subject
from pokewar.ui.screens.shared.ending import BUTTON_Y, HERO_WIDTH, PANEL, Ending, Fortune

ROW_PITCH = 68
SYMBOLS = {  # a glyph and its colour
    Subject.HIGHER: ("crown", GOLD),
    Subject.WAR: ("swords", theme.RED.light),
    Subject.CHOOSING: ("hint", GOLD),
    Subject.TEAMS: ("eye", GOLD),
    Subject.LEADING: ("play", GOLD),
    Subject.WINNING: ("crown", GOLD),
}
PICTURES = {
    Subject.TRAINER: f"portraits/{ISHA}",
    Subject.JOKER: "icons/joker",
    Subject.ANSWERING: "icons/win",
    Subject.TALENTS: talent_icon(talent_named("forge")),
}


def play_for_real(app: App, lesson: Lesson) -> None:
    app.go(Route.TITLE)  # so that Back has somewhere to go
    app.go(lesson.real_game)


def prefetch_finale(app: App) -> None:
    app.art.prefetch(card_name(ISHA), app.canvas.px(HERO_WIDTH))


class FinaleScene(Ending):
    def __init__(self, app: App, lesson: Lesson, match: Match, scenery: Scenery) -> None:
        super().__init__(app, scenery, Fortune.WIN, _("You’re ready!"), [ISHA])
        self.lesson, self.match = lesson, match
        place, play = centred(MIDDLE - 136, BUTTON_Y, 440, 76), partial(play_for_real, app, lesson)
        label = _(lesson.wording.play)
        self.focus = self.add(Button(place, label, play, theme.GOLDEN, "play", 36))
        place = centred(MIDDLE + 252, BUTTON_Y, 208, 58)
        self.add(Button(place, _("Main menu"), self.back, theme.CREAM, "back", 26))

    @property
    def _score(self) -> str:
        prizes = self.match.sight.view.prizes
        return ngettext(
            "You beat Kofi by {count} prize to {his}",
            "You beat Kofi by {count} prizes to {his}",
            prizes[PUPIL],
            his=prizes[OPPONENT],
        )

    def describe(self) -> str:
        recap = (listed(_(topic.value), [_(rule)]) for topic, rule in self.lesson.recap.items())
        return "\n".join([self.title, self._score, *recap])

    def draw_panel(self, canvas: Canvas) -> None:
        canvas.text(self._score, (PANEL.centerx, PANEL.top + 56), 38, GOLD)
        for i, (topic, rule) in enumerate(self.lesson.recap.items()):
            y = PANEL.top + 134 + i * ROW_PITCH
            row = centred(PANEL.centerx, y, PANEL.width - 56, ROW_PITCH - 10)
            canvas.box(row, theme.WELL, 16)
            _draw_emblem(canvas, topic, (row.left + 42, y))
            canvas.text(_(topic.value), (row.left + 86, y), 26, align="left")
            canvas.text(_(rule), (row.left + 290, y), 22, MUTED, BODY, align="left")


def _draw_emblem(canvas: Canvas, topic: Subject, at: Point) -> None:
    x, y = at
    if topic is Subject.TYPES:
        canvas.icon(Element.GRASS, (x, y - 14), 30)
        canvas.icon(Element.WATER, (x + 15, y + 12), 30)
        canvas.icon(Element.FIRE, (x - 15, y + 12), 30)
    elif topic in PICTURES:
        canvas.picture(PICTURES[topic], at, 50)
    else:
        glyph, colour = SYMBOLS[topic]
        canvas.glyph(glyph, at, 42, colour)
