"""Switches pads on, in a way that a player can always get past.

Some USB devices make SDL's search for pads take half a minute. pygame holds the interpreter for
all of it, so a thread would not help: the window freezes, and the player may well end the game
by force. A file that exists only during the search tells the next start that this happened.
"""

from __future__ import annotations

import time
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from pokewar.text import N_
from pokewar.ui.kit.input.pads import Pads

MARKER = "looking-for-pads"
SLOW_SECONDS = 3.0


class Search(Enum):
    QUICK = auto()
    SLOW = auto()
    NEVER_ENDED = auto()  # the last one, so there has been no other


ADVICE = {
    Search.SLOW: N_("A USB device makes looking for pads slow. Settings can switch pads off."),
    Search.NEVER_ENDED: N_(
        "Looking for pads froze the game last time, so they are now off in Settings."
    ),
}


def look_for_pads(pads: Pads, folder: Path) -> Search:
    marker = folder / MARKER
    try:
        marker.unlink()
    except OSError:  # it is not there, as it should not be
        pass
    else:
        return Search.NEVER_ENDED
    with suppress(OSError):  # the store tells the player of a folder that cannot be written
        folder.mkdir(parents=True, exist_ok=True)
        marker.touch()
    began = time.monotonic()
    pads.switch_on()
    with suppress(OSError):
        marker.unlink()
    return Search.SLOW if time.monotonic() - began > SLOW_SECONDS else Search.QUICK
