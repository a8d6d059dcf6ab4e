"""The ways into a match: a new one, a saved one, and the screen that either has reached."""

from __future__ import annotations

from pokewar.engine import Phase
from pokewar.play.cpu_seats import UnknownOpponent
from pokewar.play.match import Match
from pokewar.play.spec import MatchSpec
from pokewar.text import _
from pokewar.ui.destinations import Route, SitDown
from pokewar.ui.kit.app import App
from pokewar.ui.kit.navigation import Destination, Message
from pokewar.ui.kit.waiting import wait_for
from pokewar.ui.screens.match.classic_table import ClassicTable
from pokewar.ui.screens.match.pokewar_table import PokeWarTable
from pokewar.ui.screens.match.team_table import TeamTable
from pokewar.ui.screens.match.team_trainers import TeamTrainerScene
from pokewar.ui.screens.match.trainers import TrainerScene


def begin(app: App, spec: MatchSpec) -> None:
    sit_down(app, Match.begin(spec, next(app.seeds), app.store), dealing=True)


def resume(app: App, game_id: int) -> None:
    def read() -> Destination | None:
        if not (found := app.store.resume(game_id)):
            return None
        try:
            match = Match.resume(found.saved, app.store, found.slot, found.game)
        except UnknownOpponent as fault:
            message = _(
                "It is against “{level}”, an opponent that this release does not have. "
                "The game is kept as it is, for a newer release to continue.",
                level=fault.level,
            )
            return Message(_("That game cannot be continued here"), message)
        match.warm_up()  # seconds of work in a very long game
        return SitDown(match)

    def arrive(destination: Destination | None) -> None:
        app.go(destination or Route.TITLE)
        if destination is None:
            app.toast(_("That game can no longer be continued."))

    wait_for(app, _("Opening the game"), read, arrive)


def sit_down(app: App, match: Match, dealing: bool) -> None:

    variant = match.rules.variant
    if match.sight.view.phase is Phase.TRAINER:
        app.reset((TeamTrainerScene if variant.has_teams else TrainerScene)(app, match))
    elif variant.has_teams:
        app.reset(TeamTable(app, match, dealing))
    else:
        app.reset((PokeWarTable if variant.has_hands else ClassicTable)(app, match, dealing))
