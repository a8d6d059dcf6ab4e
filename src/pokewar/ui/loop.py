"""Keeps the window running, whatever goes wrong."""

from __future__ import annotations

import gc
from collections.abc import Iterable
from pathlib import Path

import pygame

from pokewar.storage.saved import SavedGame
from pokewar.system.log import log_bug
from pokewar.system.paths import log_path
from pokewar.text import _
from pokewar.ui.destinations import OwnPictureFolder, Replay, Route
from pokewar.ui.kit.app import App

BUSY_RATE, IDLE_RATE = 60, 30  # frames, or looks at the input, each second
# Left alone this long, a scene gets time only now and then. Input still wakes it at once.
DOZE_AFTER, DOZE_SECONDS = 2.2, 0.5
FAULTS_IN_A_ROW = 3  # more than this, and even the title screen will not draw


def arrive(app: App, art: Path | None, replay: SavedGame | None, speak: bool = False) -> None:
    """Go to the title, and on to what the command line asked for."""
    if speak:
        app.change_settings(speech=True)
    app.go(Route.TITLE)
    app.go(OwnPictureFolder(art))
    if replay:
        app.go(Replay(replay))


def keep_running(app: App) -> None:
    """Run frames until the player quits."""
    app.frame((), 0)
    gc.enable()  # the command line held it back, to start sooner
    app.speaker.start()  # after the first picture, because a sound device can be slow to open
    app.start_pads()
    clock, failures = pygame.Clock(), 0
    still_for = seconds = 0.0  # since something was drawn; since the last frame
    while app.running:
        passed = clock.tick(IDLE_RATE if still_for else BUSY_RATE) / 1000
        still_for, seconds = still_for + passed, seconds + passed
        events = pygame.event.get()
        if still_for > DOZE_AFTER and seconds < DOZE_SECONDS and app.pads.is_noise(events):
            continue
        drew = guarded_frame(app, events, seconds)
        failures = failures + 1 if drew is None else 0
        if failures > FAULTS_IN_A_ROW:
            raise RuntimeError("the window keeps failing; see the errors before this one")
        still_for, seconds = 0.0 if drew else still_for, 0.0


def guarded_frame(app: App, events: Iterable[pygame.Event], seconds: float) -> bool | None:
    """`App.frame`, except that a bug leads back to the title with an apology, and gives None."""
    try:
        return app.frame(events, seconds)
    except Exception:
        logged = log_bug()
        app.go(Route.TITLE)
        if logged:
            where = _("The details are in {path}", path=log_path())
        else:
            where = _("The log could not be written.")
        waits = _("A game in progress waits under Continue.")
        app.tell(_("Something went wrong"), f"{waits}\n{where}")
        return None
