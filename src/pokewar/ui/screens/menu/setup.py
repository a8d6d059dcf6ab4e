"""Setting up a game: names, opponent, length and house rules. Every choice is remembered."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from pokewar.cpu.opponents import LEVELS
from pokewar.engine import Mode, Rules
from pokewar.engine.rules import MOST_HELP
from pokewar.play.spec import Bot, MatchSpec, Person
from pokewar.storage.names import MAX_NAME, clean_name, name_key
from pokewar.storage.saved import DEFAULT_NAMES
from pokewar.text import N_, _, pgettext, words
from pokewar.text.opponents import opponent_description, opponent_name, stored_name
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
from pokewar.ui.kit.widgets import Button, Option, TextField, Toggle, Widget
from pokewar.ui.screens.shared.lists import face_of

LEFT, WIDTH, GAP = 230, 1140, 20
HELP_WIDTH, HELPED_WIDTH = 116, 270
TALL_TOP, SHORT_TOP = 122, 196  # where a form of four rows starts, and one of three
MODES: dict[Mode, str] = {
    "quick": N_("About 20 rounds. Won cards are prizes, and most prizes win."),
    "full": N_("About 50 rounds, at times far more. Win by taking every card."),
    "team": N_("About 10 rounds. Even teams, a lead to answer, and talents."),
}
CLASSIC_CPU = Bot("CPU", "classic")  # it has no choices to make, so it has no level


class _Form(Scene):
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

    def add_names(self, title: str, count: int) -> None:
        for i, place in enumerate(self.row(title, 2, 58)[:count]):
            name = self.app.settings.names[i]
            self.fields.append(
                self.add(
                    TextField(
                        place, _("Name {number}", number=i + 1), name, DEFAULT_NAMES[i], MAX_NAME
                    )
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
            Button(place, label, self._start, theme.GOLDEN, "play", 38)
        )
        self.add_back_button()

    def _set(self, setting: str, value: object) -> None:
        self.app.change_settings(**{setting: value})

    def rules(self) -> Rules:
        raise NotImplementedError

    def cpu(self) -> Bot | None:
        """The opponent, unless it is a second person."""
        raise NotImplementedError

    def _remember_names(self) -> None:
        names = list(self.app.settings.names)
        for i, field in enumerate(self.fields):
            names[i] = clean_name(field.text, field.default)
        self._set("names", tuple(names))

    def _start(self) -> None:
        self._remember_names()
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
        self._remember_names()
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


class PokeWarSetup(_Form):
    def __init__(self, app: App, hot_seat: bool) -> None:
        super().__init__(app, SHORT_TOP if hot_seat else TALL_TOP)
        self._hot_seat = hot_seat
        self.title = _("Two Players") if hot_seat else _("Play vs CPU")
        self.add_names(_("Your names") if hot_seat else _("Your name"), 1 + hot_seat)
        if not hot_seat:
            places = self.row(_("Opponent"), len(LEVELS), 116)
            for place, level in zip(places, LEVELS, strict=True):
                more = opponent_description(level), face_of(level)
                self.add_option(place, opponent_name(level), "opponent", level, *more)
        for place, (mode, detail) in zip(
            self.row(_("Game"), len(MODES), 112), MODES.items(), strict=True
        ):
            self.add_option(place, words.mode_name(mode), "mode", mode, _(detail))
        steal, underdog = self.row(_("House rules"), 2, 78)
        first_rule = len(self.widgets)
        self.add_rule(
            steal,
            _("Jokers steal"),
            _("A joker takes the field instead of wiping it."),
            "joker_steals",
        )
        self.add_rule(
            underdog, _("Underdog"), _("A 2 beats a King, whatever the bonuses."), "underdog"
        )
        self._house_rules = self.widgets[first_rule:]
        self._help = self._add_helping_hand(steal.union(underdog))
        self.add_start(_("Start"))
        self.update(0)

    def _add_helping_hand(self, row: FRect) -> list[Widget]:
        """It takes the house rules' row: how many points, and for whom."""
        first, place = len(self.widgets), FRect(row.topleft, (HELP_WIDTH, row.height))
        for points in range(MOST_HELP + 1):
            label = f"+{points}" if points else pgettext("helping hand", "None")
            self.add_option(
                place.move(points * (HELP_WIDTH + GAP), 0), label, "helping_hand", points
            )
        place = FRect(row.topleft, (HELPED_WIDTH, row.height)).move_to(right=row.right)
        whom = [_("For me"), _("For the CPU")]
        if self._hot_seat:
            whom = [_("For player 1"), _("For player 2")]
        for player, label in enumerate(whom):
            at = place.move((player - 1) * (HELPED_WIDTH + GAP), 0)
            self.add_option(at, label, "helped_player", player)
        return self.widgets[first:]

    @property
    def _offers_help(self) -> bool:
        return "handicap" in Rules(self.app.settings.mode).variant.house_rules

    def update(self, seconds: float) -> None:
        for widget in self._house_rules:
            widget.visible = not self._offers_help
        for widget in self._help:
            widget.visible = self._offers_help
        for widget in self._help[-2:]:
            widget.visible &= self.app.settings.helping_hand > 0
        title = (
            _("Helping hand: extra points on every card") if self._offers_help else _("House rules")
        )
        self._titles[-1] = title, self._titles[-1][1]

    def rules(self) -> Rules:
        settings = self.app.settings
        if self._offers_help:
            rules = Rules(settings.mode, handicap=(settings.helping_hand, 0))
            return rules.swapped() if settings.helped_player else rules
        return Rules(settings.mode, "steal" if settings.joker_steals else "wipe", settings.underdog)

    def cpu(self) -> Bot | None:
        level = self.app.settings.opponent
        return None if self._hot_seat else Bot(stored_name(level), level)


class ClassicSetup(_Form):
    def __init__(self, app: App) -> None:
        super().__init__(app, SHORT_TOP)
        self.title = _("Classic War")
        alone, together = self.row(_("Players"), 2, 96)
        self.add_option(
            alone, _("One player"), "classic_two_players", False, _("You against the CPU.")
        )
        self.add_option(
            together,
            _("Two players"),
            "classic_two_players",
            True,
            _("Side by side, with one Draw button."),
        )
        self.add_names(_("Names"), 2)
        three, unshuffled = self.row(_("House rules"), 2, 78)
        self.add_rule(
            three,
            _("Three face down"),
            _("A war stakes three cards each, not one."),
            "classic_three_down",
        )
        self.add_rule(
            unshuffled,
            _("No reshuffle"),
            _("Piles are not shuffled every fifth round."),
            "classic_reshuffle",
            False,
        )
        self.add_start(_("Deal"))
        self.update(0)

    def update(self, seconds: float) -> None:
        self.fields[1].visible = self.app.settings.classic_two_players

    def rules(self) -> Rules:
        settings = self.app.settings
        face_down = 3 if settings.classic_three_down else 1
        return Rules("classic", face_down=face_down, reshuffle=settings.classic_reshuffle)

    def cpu(self) -> Bot | None:
        return None if self.app.settings.classic_two_players else CLASSIC_CPU
