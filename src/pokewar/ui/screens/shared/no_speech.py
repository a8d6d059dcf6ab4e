"""Says why speech could not start, and how to get it."""

from __future__ import annotations

import sys
from contextlib import suppress

import pygame

from pokewar.system.console import remark
from pokewar.system.log import log
from pokewar.text import N_, _
from pokewar.ui.kit.app import App
from pokewar.ui.kit.speech.voice import NotInstalled

TITLE = N_("PokeWar cannot speak yet")
GET_IT = N_(
    "Speech is an extra. To get it, start the game with\n{launch}\n"
    "or, if you installed it with pip, run this in its folder\n{pip}"
)
COMMANDS = {"launch": "python3 launch.py --speak", "pip": 'pip install ".[speech]"'}
ON_WINDOWS = {"launch": "py launch.py --speak"}
START_ONE = N_("No screen reader or system voice answered. Start one, and switch speech on again.")
ON_LINUX = N_("On Linux, that is Orca or the package speech-dispatcher.")


def explain(app: App, fault: Exception) -> None:
    """Whoever asked may not see our own dialog, but a screen reader reads the system's."""
    parts = [GET_IT] if isinstance(fault, NotInstalled) else [START_ONE]
    if sys.platform == "linux" and not isinstance(fault, NotInstalled):
        parts.append(ON_LINUX)
    blanks = COMMANDS | ON_WINDOWS if sys.platform == "win32" else COMMANDS
    english = " ".join([f"{TITLE}.", *parts]).format(**blanks).replace("\n", " ")
    log(f"{english} {fault}".strip())
    remark(f"{english} {fault}".strip())
    message = "\n".join([*(_(part, **blanks) for part in parts), str(fault)]).strip()
    if pygame.display.get_driver() in ("windows", "cocoa"):
        with suppress(pygame.error):
            pygame.display.message_box(_(TITLE), message, parent_window=app.display.window)
            return
    app.tell(_(TITLE), message)
