"""What the pages of Records share. Each shows one player, in one mode or in all."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from pokewar.storage.names import name_key
from pokewar.storage.records import PlayerRecords, RecordsByMode
from pokewar.storage.saved import Player, SavedGame
from pokewar.text import _
from pokewar.ui.kit.navigation import Destination
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.waiting import wait_for
from pokewar.ui.kit.widgets import Widget
from pokewar.ui.screens.shared import lists

AREA = FRect(398, 212, 1148, 644)
FOOT = (AREA.centerx, AREA.bottom - 18)  # where the pager or a note goes
MODE_GLYPHS = {"quick": "forward", "full": "crown", "team": "swords", "classic": "cards"}

Identity = tuple[str, str | None]


def identity(player: Player) -> Identity:
    """The same for every spelling of a name, and different for a CPU and its namesake."""
    return name_key(player.name), player.cpu


@dataclass
class Selection:
    """Whose records are shown, and which of them."""

    player: str
    by_mode: RecordsByMode
    mode: str | None = None  # None is all of them
    opponent: Identity | None = None  # kept while modes and pages change

    @property
    def records(self) -> PlayerRecords:
        return self.by_mode[self.mode]


class RecordsPage:
    """Made afresh whenever the player or the mode changes."""

    label = ""  # on its tab; marked with N_

    def __init__(self, scene: Scene, selection: Selection, changed: Callable[[], None]) -> None:
        """It calls `changed` when it has replaced any of its widgets."""
        self.app, self.selection, self.records = scene.app, selection, selection.records
        self.widgets: list[Widget] = []
        self.pager: lists.Pager | None = None
        self._scene, self._changed = scene, changed

    @property
    def loading(self) -> bool:
        """Whether pictures are still on their way. The page opens without waiting for them."""
        return False

    def fill(self) -> None:
        """Make the widgets: once the page is shown, and whenever its pager turns."""

    def describe(self) -> list[str]:
        """What it shows that its widgets do not say."""
        return []

    def draw(self, canvas: Canvas) -> None:
        """What lies under its widgets."""

    def open_game(self, screen: Callable[[SavedGame], Destination], game_id: int) -> None:
        app = self.app

        def show(saved: SavedGame | None) -> None:
            if saved:
                app.go(screen(saved))
            else:
                app.toast(_("That game can no longer be opened."))

        wait_for(app, _("Opening the game"), lambda: app.store.load(game_id), show)
