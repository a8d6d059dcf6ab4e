"""What the result and the end of the guided game share: a headline, a card and the weather."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from random import Random

from pygame import FRect

from pokewar.cards import Card
from pokewar.league.news import News
from pokewar.ui.destinations import (
    Route,
)
from pokewar.ui.kit import particles, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.art import Scenery
from pokewar.ui.kit.input import (
    Command,
    Intent,
    Press,
)
from pokewar.ui.kit.motion import ease_out, overshoot
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.scene import Scene
from pokewar.ui.screens.shared import news


class Fortune(Enum):
    WIN = auto()
    UNEARNED = auto()  # the coach's win, which gets no confetti
    LOSS = auto()
    DRAW = auto()


_SOUNDS = {Fortune.WIN: "win", Fortune.LOSS: "loss"}

ENTRANCE = 0.5  # seconds in which a press, still meant for the table, does nothing
PANEL = FRect(660, 168, 760, 530)
HERO, HERO_WIDTH, HERO_RISE, BUTTON_Y = (400, 378), 296, 60, 838
NEWS, NEWS_GAP = FRect(180, PANEL.bottom + 12, 1240, news.HEIGHT), 12
BRIGHT_LETTERS = (theme.WHITE, theme.GOLD, "#ff9f2e")
SAD_LETTERS = (theme.PAPER, theme.MUTED, theme.FAINT)


class Fanfare:
    """The sound and the weather that greet an outcome."""

    def __init__(self, app: App, outcome: Fortune) -> None:
        self.age = 0.0
        self._weather = particles.Particles()
        app.speaker.play(_SOUNDS.get(outcome, "draw"))
        if not app.settings.reduced_motion:
            self._start_weather(outcome, Random(0))

    def _start_weather(self, outcome: Fortune, rng: Random) -> None:
        if outcome is Fortune.WIN:
            for i in range(5):
                at = (rng.uniform(100, theme.WIDTH - 100), rng.uniform(80, 300))
                self._weather.burst(particles.CONFETTI, at, 28, i * 0.25)
        elif outcome is Fortune.LOSS:
            for i in range(30):
                self._weather.burst(
                    particles.DRIZZLE, (rng.uniform(0, theme.WIDTH), -30), 1, i * 0.05
                )

    @property
    def moving(self) -> bool:
        return self.entering or bool(self._weather)

    def update(self, seconds: float) -> None:
        self.age += seconds
        self._weather.prune(self.age)

    @property
    def entering(self) -> bool:
        return self.age < ENTRANCE

    def swallows(self, intent: Intent) -> bool:
        return self.entering and isinstance(intent, Press | Command)

    def draw(self, canvas: Canvas) -> None:
        self._weather.draw(canvas, self.age)


class Ending(Scene):
    """`heroes` is the winner's card, or two cards for a draw. Subclasses fill the panel."""

    music = "title"

    def __init__(
        self, app: App, scenery: Scenery, outcome: Fortune, headline: str, heroes: list[Card | None]
    ) -> None:
        super().__init__(app)
        self._scenery, self._outcome, self.title, self._heroes = scenery, outcome, headline, heroes
        self._fanfare = Fanfare(app, outcome)
        self.news_strips: list[news.NewsStrip] = []

    def add_news(self, *each: News | Callable[[], News]) -> None:
        """What moved and what is next, for each person who played. Call it after the buttons."""
        pitch = (NEWS.width + NEWS_GAP) / len(each)
        for i, theirs in enumerate(each):
            place = NEWS.move_to(width=pitch - NEWS_GAP).move(i * pitch, 0)
            strip = news.NewsStrip(self.app, place, theirs, named=len(each) > 1)
            self.news_strips.append(self.add(strip))

    def describe_news(self) -> list[str]:
        return [strip.describe() for strip in self.news_strips if strip.visible]

    @property
    def moving(self) -> bool:
        return self._fanfare.moving or any(strip.moving for strip in self.news_strips)

    @property
    def at_rest(self) -> bool:
        return not self._fanfare.entering

    def update(self, seconds: float) -> None:
        self._fanfare.update(seconds)
        for strip in self.news_strips:
            strip.update(seconds)

    def handle(self, intent: Intent) -> bool:
        return self._fanfare.swallows(intent) or super().handle(intent)

    def back(self) -> None:
        self.app.go(Route.TITLE)

    def draw_panel(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_scenery(self, canvas: Canvas) -> None:
        share = 1 if self.app.settings.reduced_motion else self._fanfare.age / ENTRANCE
        canvas.backdrop(self._scenery)
        self._draw_heroes(canvas, ease_out(share))
        paint = SAD_LETTERS if self._outcome is Fortune.LOSS else BRIGHT_LETTERS
        at, zoom = (theme.MIDDLE, 86), overshoot(share)
        canvas.text(self.title, at, 116, paint, theme.DISPLAY, outline=True, zoom=zoom)
        canvas.panel(PANEL, 28)
        self.draw_panel(canvas)
        self._fanfare.draw(canvas)

    def _draw_heroes(self, canvas: Canvas, arrived: float) -> None:
        rise = HERO_RISE * (1 - arrived)
        x, y = HERO[0], HERO[1] + rise
        if self._outcome is Fortune.DRAW:
            for card, side in zip(self._heroes, (-1, 1), strict=True):
                canvas.card(card, (x + side * 96, y + side * 20), 250, side * 7, arrived)
        else:
            canvas.rays(
                HERO, 860, theme.MUTED if self._outcome is Fortune.LOSS else theme.SUNLIGHT, arrived
            )
            self.draw_hero(canvas, rise, arrived)

    def draw_hero(self, canvas: Canvas, rise: float, alpha: float) -> None:
        """`rise` is how far it still has to come up."""
        canvas.card(self._heroes[0], (HERO[0], HERO[1] + rise), HERO_WIDTH, alpha=alpha)
