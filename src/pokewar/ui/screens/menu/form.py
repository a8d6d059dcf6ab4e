"""What both set-up screens are made of. Every choice is remembered."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from pokewar.engine import Rules
from pokewar.play.spec import Bot, MatchSpec, Person
from pokewar.storage.names import MAX_NAME, clean_name, name_key
from pokewar.storage.saved import DEFAULT_NAMES
from pokewar.text import _
from pokewar.text.language import name_to_store, shown_name
from pokewar.ui.destinations import FirstBattle, Play
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import (
    Command,
    Do,
    Intent,
)
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.kit.widgets import Button, Option, TextField, Toggle

LEFT, WIDTH, GAP = 230, 1140, 20
TALL_TOP, SHORT_TOP = 122, 196  # where a form of four rows starts, and one of three


class Form(Scene):
    """Titled rows of widgets, over a button that starts the game."""

    def __init__(self, app: App, top: float) -> None:
        super().__init__(app)
        self._top = top
        self.fields: list[TextField] = []
        self._titles: list[tuple[str, float]] = []
        self._bottom = top + 6

    def row(self, title: str, count: int, height: float) -> list[FRect]:
        self._titles.append((title, self._bottom + 28))
        top, width = self._bottom + 52, (WIDTH - GAP * (count - 1)) / count
        self._bottom = top + height + 6
        return [FRect(LEFT + i * (width + GAP), top, width, height) for i in range(count)]

    def retitle_last_row(self, title: str) -> None:
        self._titles[-1] = title, self._titles[-1][1]
        self._group_by_title()

    def _group_by_title(self) -> None:
        """Each control belongs to the title above it."""
        for widget in self.widgets:
            above = [title for title, y in self._titles if y < widget.rect.top < self._bottom]
            widget.group = above[-1] if above else ""

    def add_names(self, title: str, count: int) -> None:
        for i, place in enumerate(self.row(title, 2, 58)[:count]):
            name, default = map(shown_name, (self.app.settings.names[i], DEFAULT_NAMES[i]))
            self.fields.append(
                self.add(
                    TextField(place, _("Name {number}", number=i + 1), name, default, MAX_NAME)
                )
            )

    def add_option(self, place: FRect, label: str, setting: str, value: object, *more: str) -> None:
        def chosen() -> bool:
            return bool(getattr(self.app.settings, setting) == value)

        self.add(Option(place, label, chosen, partial(self._set, setting, value), *more))

    def add_rule(
        self, place: FRect, label: str, detail: str, setting: str, when: bool = True
    ) -> None:
        """A switch that is on when the setting is `when`."""

        def on() -> bool:
            return bool(getattr(self.app.settings, setting) == when)

        self.add(Toggle(place, label, on, lambda now: self._set(setting, now == when), detail))

    def add_start(self, label: str) -> None:
        place = centred(MIDDLE, self._bottom + 90, 380, 76)
        self.start_button = self.focus = self.add(
            Button(place, label, self.start, theme.GOLDEN, "play", 38)
        )
        self.add_back_button()
        self._group_by_title()

    def describe(self) -> str:
        """With the focus on the button that starts, what that would start."""
        if self.focus is not self.start_button:
            return self.title
        chosen = (w for w in self.widgets if w.visible and isinstance(w, Option) and w.chosen())
        rules = (w for w in self.widgets if w.visible and isinstance(w, Toggle) and w.value())
        return "\n".join([self.title, ", ".join(each.label for each in (*chosen, *rules))])

    def _set(self, setting: str, value: object) -> None:
        self.app.change_settings(**{setting: value})

    def rules(self) -> Rules:
        raise NotImplementedError

    def cpu(self) -> Bot | None:
        """The opponent, unless it is a second person."""
        raise NotImplementedError

    def remember_names(self) -> None:
        names = list(self.app.settings.names)
        for i, field in enumerate(self.fields):
            names[i] = name_to_store(clean_name(field.text, field.default))
        self._set("names", tuple(names))

    def start(self) -> None:
        self.remember_names()
        first, second = self.app.settings.names
        cpu = self.cpu()
        if cpu is None and name_key(first) == name_key(second):
            self.app.tell(
                _("Two names, please"),
                _(
                    "Both players are called {name}, so their records would be mixed up.",
                    name=first,
                ),
            )
        else:
            spec = MatchSpec(self.rules(), (Person(first), cpu or Person(second)))
            self.app.go(FirstBattle(spec) if cpu and spec.rules.variant.has_teams else Play(spec))

    def back(self) -> None:
        self.remember_names()
        super().back()

    def handle(self, intent: Intent) -> bool:
        field = self.focus
        if isinstance(field, TextField) and intent == Command(Do.CONFIRM) and not field.composing:
            later = [other for other in self.fields[self.fields.index(field) + 1 :] if other.usable]
            self.focus = later[0] if later else self.start_button
            return True
        return super().handle(intent)

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading(self.title, (MIDDLE, self._top - 58))
        canvas.panel(FRect(LEFT - 32, self._top, WIDTH + 64, self._bottom - self._top + 24), 28)
        for title, y in self._titles:
            canvas.text(title, (LEFT + 4, y), 22, theme.MUTED, align="left")
