"""Every page, card and question outside a game."""

from __future__ import annotations

from dataclasses import replace

from pokewar.cards import POKEWAR_DECK
from pokewar.cpu import CAST, LEVELS
from pokewar.engine import Rules
from pokewar.league.trophies import TROPHIES
from pokewar.storage.feats import Feat, FeatKind
from pokewar.storage.saved import DEFAULT_NAMES, Player
from pokewar.text.opponents import stored_name
from pokewar.ui.destinations import HowToPlay, Route
from pokewar.ui.kit.widgets import Option, Toggle
from tools.languages.reader import Reader
from tools.languages.tours.games import played

MODES = ("quick", "team", "classic", "full")


def _try_each(ui: Reader, kinds: type | tuple[type, ...]) -> None:
    """Press each such control, and come back from wherever it leads."""
    scene = ui.scene
    for widget in [widget for widget in scene.widgets if isinstance(widget, kinds)]:
        if widget.usable:
            ui.click(widget)
            ui.look()
            if ui.scene is not scene:
                ui.key("escape")


def _set_ups(ui: Reader) -> None:
    for route in (Route.CPU_SETUP, Route.HOT_SEAT_SETUP, Route.CLASSIC_SETUP):
        for mode in ("quick", "team"):
            ui.app.change_settings(mode=mode)
            ui.app.go(route)
            ui.look_closely()
            _try_each(ui, (Option, Toggle))
    ui.app.change_settings(names=("Ann", "Ann"), tutorial_offered=False)
    ui.app.go(Route.HOT_SEAT_SETUP)
    ui.peek("Start")
    for route in (Route.FIRST_GAME, Route.NEW_RUN):
        ui.app.change_settings(guided_battle_offered=False)
        ui.app.go(route)
        ui.look()
    ui.app.change_settings(mode="team", guided_battle_offered=False)
    ui.app.go(Route.CPU_SETUP)
    ui.peek("Start")
    ui.app.toggle_mute()
    ui.look()


def _help_pages(ui: Reader) -> None:
    ui.app.go(HowToPlay())
    _try_each(ui, Option)


def _gallery_cards(ui: Reader) -> None:
    ui.app.go(Route.GALLERY)
    ui.key("enter")
    for _ in (*POKEWAR_DECK, "the back", *range(4)):
        ui.look()
        ui.key("right")


def _everything_earned(ui: Reader) -> None:
    marks = (FeatKind.CAUGHT, FeatKind.EVOLVED, FeatKind.WON_WITH)
    feats = [Feat(kind, card.code) for kind in marks for card in POKEWAR_DECK]
    feats += [Feat(FeatKind.BEATEN, member) for member in CAST]
    feats += [Feat(FeatKind.TIER, str(tier)) for tier in range(1, 6)]
    feats += [Feat(FeatKind.TROPHY, trophy.id) for trophy in TROPHIES]
    ui.app.store.grant(DEFAULT_NAMES[0], feats)
    ui.app.go(Route.GALLERY)
    ui.look()
    ui.peek("Trophies", "Talents", "Fire 7", "Change player")
    ui.app.go(Route.TEAM_SETUP)
    ui.click("Play someone from the League…")
    ui.look_closely()
    ui.key("enter")
    ui.look_closely()
    ui.app.go(Route.LEAGUE)
    ui.look_closely()
    for label in ("New run", "Diver Jun"):
        ui.click(label)
        ui.look_closely()


def _full_records(ui: Reader) -> None:
    me, friend = map(Player, DEFAULT_NAMES)
    others = [friend, *(Player(stored_name(level), level) for level in LEVELS)]
    for i, mode in enumerate(MODES * 3):
        players = (replace(me, coached=i == 1), others[i % 3])
        ui.app.store.start(played(Rules(mode), i, players, moves=9 if i >= 8 else 300))
    ui.app.go(Route.CONTINUE)
    ui.look_closely()
    ui.peek("Throw away")
    ui.app.go(Route.RECORDS)
    ui.settle()
    for page in ("Head to head", "Past games", "Overview"):
        ui.click(page)
        ui.look_closely()
    _try_each(ui, Option)
    ui.peek("Open replay…")
    ui.click("Clear")
    ui.look()
    ui.click("Progress too…")
    ui.look()
    ui.key("escape")
    ui.click("Player 1")
    ui.settle()
    ui.click("Edit player")
    ui.look_closely()
    ui.peek("Remove…", "Merge into Player 2", "Rename")


def _nothing_yet(ui: Reader) -> None:
    for route in (Route.CONTINUE, Route.LEAGUE, Route.PUZZLES, Route.SETTINGS):
        ui.app.go(route)
        ui.look()
        ui.peek("Past runs", "Today’s run", "Change player", "File names")


TOURS = {
    "set-ups": _set_ups,
    "help pages": _help_pages,
    "gallery cards": _gallery_cards,
    "everything earned": _everything_earned,
    "full records": _full_records,
    "nothing yet": _nothing_yet,
}
