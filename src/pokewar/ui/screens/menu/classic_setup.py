"""Setting up Classic War: players, names and house rules."""

from __future__ import annotations

from pokewar.engine import Rules
from pokewar.play.spec import Bot
from pokewar.text import _
from pokewar.ui.kit.app import App
from pokewar.ui.screens.menu.form import SHORT_TOP, Form

CLASSIC_CPU = Bot("CPU", "classic")  # it has no choices to make, so it has no level


class ClassicSetup(Form):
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
