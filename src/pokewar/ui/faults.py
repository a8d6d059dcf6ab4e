"""Tells the player about faults, even where there is no console."""

from __future__ import annotations

import contextlib
import os
import sys

from pokewar.system.log import log


def report(message: str, dialog: bool = False) -> None:
    """One line for the log and the console, and a message box if asked or there is no console."""
    log(message)
    if sys.stderr:
        print(message, file=sys.stderr)
    if dialog or not sys.stderr:
        with contextlib.suppress(Exception):  # pygame itself may be what is broken
            import pygame

            pygame.display.message_box("PokeWar", message, message_type="error")


def pygame_problem() -> str | None:
    """What is wrong with the installed pygame and how to mend it, if anything is."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    mend = "Run: pip uninstall -y pygame pygame-ce, and then: pip install pygame-ce"
    try:
        import pygame
    except ImportError as fault:
        return f"PokeWar needs pygame-ce, which did not load ({fault}). {mend}"
    if not getattr(pygame, "IS_CE", False):
        return f"PokeWar needs pygame-ce, but plain pygame is installed in its place. {mend}"
    return None
