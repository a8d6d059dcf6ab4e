"""Tells the player about a fault that stops the game, even where there is no console."""

from __future__ import annotations

import contextlib
import os
import sys

from pokewar.system.console import remark
from pokewar.system.log import log, log_bug
from pokewar.system.paths import log_path
from pokewar.text import N_, _
from pokewar.text.language import reworded
from pokewar.ui.kit import system_language


def report(message: str, /, dialog: bool = False, **blanks: object) -> None:
    """A line in English for the log and the console, and a message box if asked or there is none.

    Mark `message` with `N_` and pass its blanks, so that the box can be in the player's language.
    """
    line = message.format(**blanks)
    log(line)
    remark(line)
    if dialog or not sys.stderr:
        with contextlib.suppress(Exception):  # pygame itself may be what is broken
            import pygame

            system_language.follow_unless_chosen()
            words = reworded(_(message, **blanks))  # a blank may have been worded before now
            pygame.display.message_box("PokeWar", words, message_type="error")


def report_bug(bug: Exception, dialog: bool = False) -> None:
    """For the exception being handled. Its traceback goes to the log alone."""
    if log_bug():
        report(N_("PokeWar had to stop. The details are in {path}"), dialog, path=log_path())
    else:
        message = N_("PokeWar had to stop, and its log could not be written: {error}")
        report(message, dialog, error=f"{type(bug).__name__}: {bug}")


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
