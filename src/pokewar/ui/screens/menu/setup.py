"""Setting up a PokeWar game: names, opponent, length and house rules."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from pokewar.cpu.opponents import LEVELS
from pokewar.engine import Mode, Rules
from pokewar.engine.rules import MOST_HELP
from pokewar.play.spec import Bot
from pokewar.text import N_, _, pgettext, words
from pokewar.text.opponents import opponent_description, opponent_name, stored_name
from pokewar.ui.kit.app import App
from pokewar.ui.kit.widgets import Option, Widget
from pokewar.ui.screens.menu.cast_picker import CastPicker, CastSlot, read_beaten
from pokewar.ui.screens.menu.form import GAP, SHORT_TOP, TALL_TOP, Form
from pokewar.ui.screens.shared.lists import face_of

HELP_WIDTH, HELPED_WIDTH = 116, 270
MODES: dict[Mode, str] = {
    "quick": N_("About 20 rounds. Won cards are prizes, and most prizes win."),
    "full": N_("About 50 rounds, at times far more. Win by taking every card."),
    "team": N_("About 10 rounds. Even teams, a lead to answer, and talents."),
}


class PokeWarSetup(Form):
    def __init__(self, app: App, hot_seat: bool) -> None:
        super().__init__(app, SHORT_TOP if hot_seat else TALL_TOP)
        self._hot_seat = hot_seat
        self._cast_slot: CastSlot | None = None
        self.title = _("Two Players") if hot_seat else _("Play vs CPU")
        self.add_names(_("Your names") if hot_seat else _("Your name"), 1 + hot_seat)
        if not hot_seat:
            self._add_opponents()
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

    def _add_opponents(self) -> None:
        """The levels have a row. The League's cast share the free place beside the name."""
        beside = self.fields[0].rect.move(self.fields[0].rect.width + GAP, 0)
        self._cast_slot = self.add(CastSlot(beside, lambda: self._cast_member, self._open_cast))
        for place, level in zip(self.row(_("Opponent"), len(LEVELS), 116), LEVELS, strict=True):
            chosen, choose = partial(self._is_chosen, level), partial(self._choose_level, level)
            more = opponent_description(level), face_of(level)
            self.add(Option(place, opponent_name(level), chosen, choose, *more))

    @property
    def _has_teams(self) -> bool:
        return Rules(self.app.settings.mode).variant.has_teams

    @property
    def _cast_member(self) -> str | None:
        return self.app.settings.cast_opponent if self._has_teams and not self._hot_seat else None

    @property
    def _opponent(self) -> str:
        return self._cast_member or self.app.settings.opponent

    def _is_chosen(self, level: str) -> bool:
        return self._opponent == level

    def _choose_level(self, level: str) -> None:
        self.app.change_settings(opponent=level, cast_opponent=None)

    def _open_cast(self) -> None:
        self.remember_names()
        app, name = self.app, self.app.settings.names[0]
        read_beaten(app, name, lambda beaten: app.push(CastPicker(app, name, beaten)))

    def start(self) -> None:
        if self._cast_member:  # the name may have changed since they were picked
            self.remember_names()
            read_beaten(self.app, self.app.settings.names[0], self._start_if_beaten)
        else:
            super().start()

    def _start_if_beaten(self, beaten: frozenset[str]) -> None:
        if self._opponent in beaten:
            super().start()
            return
        message = _(
            "{name} has yet to beat {opponent} in the League. Pick another opponent.",
            name=self.app.settings.names[0],
            opponent=opponent_name(self._opponent),
        )
        self.app.change_settings(cast_opponent=None)
        self.app.tell(_("Not beaten yet"), message)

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
        if self._cast_slot:
            self._cast_slot.visible = self._has_teams
        for widget in self._house_rules:
            widget.visible = not self._offers_help
        for widget in self._help:
            widget.visible = self._offers_help
        for widget in self._help[-2:]:
            widget.visible &= self.app.settings.helping_hand > 0
        title = (
            _("Helping hand: extra points on every card") if self._offers_help else _("House rules")
        )
        self.retitle_last_row(title)

    def rules(self) -> Rules:
        settings = self.app.settings
        if self._offers_help:
            rules = Rules(settings.mode, handicap=(settings.helping_hand, 0))
            return rules.swapped() if settings.helped_player else rules
        return Rules(settings.mode, "steal" if settings.joker_steals else "wipe", settings.underdog)

    def cpu(self) -> Bot | None:
        return None if self._hot_seat else Bot(stored_name(self._opponent), self._opponent)
