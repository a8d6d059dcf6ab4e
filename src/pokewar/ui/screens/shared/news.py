"""The strip on every result screen that says what moved for a player, and what is next."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from pokewar.league.news import AboutToEvolve, Goal, News, TrophyInReach
from pokewar.play.puzzles.puzzle import Puzzle
from pokewar.text import _, trophies, words
from pokewar.text.news import Item, what_is_next, what_moved
from pokewar.ui.destinations import Trophies
from pokewar.ui.kit import particles, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.motion import ease_in_out, lerp, overshoot
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import BODY, GOLD, MUTED, PAPER, SMALL, Point
from pokewar.ui.kit.widgets import Widget
from pokewar.ui.kit.widgets.base import draw_focus

HEIGHT, RADIUS = 76, 22
SIDE_BY_SIDE = 900  # a narrower strip puts what is next under what moved
ICON, ICON_X, ICON_PITCH, MOST_ICONS, GLYPH, TEXT_X = 60, 44, 34, 4, 32, 86
END_ROOM = 18
ONE_LINE, TWO_LINES = (
    (15, 16),
    (22, 12),
)  # a headline's height over the middle, and its detail's drop
# A new trophy appears large above the strip, stays a moment, and drops into its place.
LARGE, LARGE_OFFSET, LARGE_PITCH = 170, (70, -130), 150
WAIT, NEXT_TROPHY, APPEAR, STAY, DROP = 0.9, 0.35, 0.35, 1.2, 0.4  # seconds
SPARKS, SPARK_COUNT = particles.HITS[None], 14


class NewsStrip(Widget):
    """Add it last, call `update`, and stay `moving` while it is. It opens the trophy cabinet.

    `news` may be a function that reads the store. The strip then appears once that has answered,
    so that a busy store never covers a result with a waiting panel.
    """

    def __init__(
        self, app: App, place: FRect, news: News | Callable[[], News], *, named: bool = False
    ) -> None:
        """With `named` it says whose news this is, for a screen with two players'."""
        super().__init__(place, _("Trophies"))
        self._app, self._named = app, named
        self.news: News | None = None
        self.visible = False
        self._age, self._announced = 0.0, 0
        self._sparks = particles.Particles()
        self._pending = None if isinstance(news, News) else app.store.ask(news)
        if isinstance(news, News):
            self._show(news)
        self.update(0)

    def _show(self, news: News) -> None:
        self.news, self.visible = news, True
        self.action = partial(self._app.go, Trophies(news.progress.name))
        if self._named:
            self.label = _("{name}’s trophies", name=news.progress.name)
        self._app.redraw()

    def describe(self) -> str:
        if not self.news:
            return ""
        return "\n".join([*self._moved(self.news), *what_is_next(self.news.goal)])

    def _moved(self, news: News) -> Item:
        moved = what_moved(news)
        if not self._named:
            return moved
        name = words.short(news.progress.name)
        return moved._replace(headline=_("{name} · {news}", name=name, news=moved.headline))

    # ---- A new trophy's moment

    @property
    def _new_icons(self) -> list[str]:
        won = self.news.gained.trophies if self.news else ()
        return [trophies.icon(trophy.id) for trophy in won[:MOST_ICONS]]

    @property
    def _length(self) -> float:
        count = len(self._new_icons)
        return WAIT + (count - 1) * NEXT_TROPHY + APPEAR + STAY + DROP if count else 0

    @property
    def moving(self) -> bool:
        return self._age < self._length

    def update(self, seconds: float) -> None:
        if self._pending and self._pending.done:
            pending, self._pending = self._pending, None
            self._show(pending.result())
        if not self.moving:
            return
        still = self._app.settings.reduced_motion or self._app.settings.speed == "instant"
        self._age = self._length if still else self._age + seconds
        due = WAIT + self._announced * NEXT_TROPHY
        if self._announced < len(self._new_icons) and self._age >= due:
            self._app.speaker.play("bonus")
            self._sparks.burst(SPARKS, self._large_at(self._announced), SPARK_COUNT, due)
            self._announced += 1

    def _large_at(self, index: int) -> Point:
        x = self.rect.left + ICON_X + LARGE_OFFSET[0] + index * LARGE_PITCH
        return x, self.rect.centery + LARGE_OFFSET[1]

    def _draw_new_trophies(self, canvas: Canvas) -> None:
        for index, icon in enumerate(self._new_icons):
            age = self._age - WAIT - index * NEXT_TROPHY
            home = (self.rect.left + ICON_X + index * ICON_PITCH, self.rect.centery)
            if age >= APPEAR + STAY + DROP or not self.moving:
                canvas.picture(icon, home, ICON)
            elif age > 0:
                grown, dropped = overshoot(age / APPEAR), ease_in_out((age - APPEAR - STAY) / DROP)
                x, y = self._large_at(index)
                canvas.rays((x, y), 2.4 * LARGE, theme.SUNLIGHT, min(grown, 1 - dropped))
                at = (lerp(x, home[0], dropped), lerp(y, home[1], dropped))
                canvas.picture(icon, at, LARGE, zoom=grown * lerp(1, ICON / LARGE, dropped))
        self._sparks.draw(canvas, self._age)

    # ---- Drawing

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        if (news := self.news) is None:
            return
        rect, icons = self.rect, self._new_icons
        canvas.panel(rect, RADIUS, GOLD if icons else MUTED if hovered else theme.EDGE)
        if focused:
            draw_focus(canvas, rect, RADIUS)
        moved, following = self._moved(news), what_is_next(news.goal)
        half = rect.move_to(width=rect.width / 2)
        if rect.width < SIDE_BY_SIDE:
            half, moved = rect, moved._replace(detail=_("Next: {name}", name=following.detail))
        else:
            canvas.box(FRect(half.right - 1, rect.top + 14, 2, rect.height - 28), theme.EDGE, 1)
            _draw_goal_icon(canvas, news.goal, (half.right + ICON_X, rect.centery))
            _draw_item(canvas, following, half.right + TEXT_X, rect, PAPER)
        if not icons:
            canvas.glyph("records", (rect.left + ICON_X, rect.centery), GLYPH, GOLD)
        left = rect.left + TEXT_X + max(0, len(icons) - 1) * ICON_PITCH
        _draw_item(canvas, moved, left, half, GOLD)
        self._draw_new_trophies(canvas)


def _draw_item(canvas: Canvas, item: Item, left: float, within: FRect, colour: str) -> None:
    y, room = within.centery, within.right - left - END_ROOM
    above, below = ONE_LINE if canvas.fits(item.detail, room, SMALL, BODY) else TWO_LINES
    canvas.text(item.headline, (left, y - above), paint=colour, align="left", room=room)
    canvas.snug_text(item.detail, (left, y + below), room, SMALL, MUTED, BODY, align="left")


def _draw_goal_icon(canvas: Canvas, goal: Goal | None, at: Point) -> None:
    match goal:
        case TrophyInReach(trophy):
            canvas.picture(trophies.icon(trophy.id), at, ICON, alpha=0.5)
        case AboutToEvolve(card):
            canvas.picture(f"sprites/{card}", at, ICON)
        case _:
            canvas.glyph("puzzle" if isinstance(goal, Puzzle) else "map", at, GLYPH, MUTED)
