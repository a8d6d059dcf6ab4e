"""What to look at: every screen of tools/screens.py, and the later states that have other words."""

from __future__ import annotations

from collections.abc import Callable

from tools.languages.reader import Reader
from tools.languages.tours import games, league, lessons, menus, pads, rarities
from tools.screens import SCREENS, Way

Tour = Callable[[Reader], None]


def _first_sight(way: Way) -> Tour:
    def tour(ui: Reader) -> None:
        way(ui)
        ui.look_closely()

    return tour


TOURS: dict[str, Tour] = {name: _first_sight(way) for name, way in SCREENS.items()}
for _further in (menus, lessons, games, league, rarities, pads):
    assert not TOURS.keys() & _further.TOURS.keys()
    TOURS |= _further.TOURS
