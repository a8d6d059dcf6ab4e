"""Opens the window as early as it can, and says why if it cannot."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import pygame

from pokewar.storage.saved import SavedGame
from pokewar.storage.store import Store
from pokewar.system.interrupts import ctrl_c_exits_at_once
from pokewar.system.log import log_warnings
from pokewar.text import N_
from pokewar.ui import faults
from pokewar.ui.kit import system_language
from pokewar.ui.kit.art import LOGO_WIDTH, TITLE_PICTURE, Art, logo_name
from pokewar.ui.kit.display import Display, NoDisplay
from pokewar.ui.kit.theme import HEIGHT, WIDTH


def run(
    seed: int | None = None,
    art: Path | None = None,
    replay: SavedGame | None = None,
    speak: bool = False,
) -> int:
    """Play until the window is closed, and return the exit code."""
    log_warnings()
    store, pictures = Store(), Art()
    close: Callable[[], None] = store.close
    try:
        system_language.follow(store.settings.language)
        display = Display(store.settings)
        _start_decoding_the_title(pictures, display.surface.size)
        with ctrl_c_exits_at_once():
            from pokewar.ui import loop, routes
            from pokewar.ui.kit.app import App

        app = App(display, store, routes.go, seed, pictures)
        close = app.close
        loop.arrive(app, art, replay, speak)
        loop.keep_running(app)
    except NoDisplay as fault:
        message = N_("PokeWar cannot open its window: {reason}. Start it from a desktop.")
        faults.report(message, reason=fault)
        return 1
    except Exception as bug:
        faults.report_bug(bug, dialog=True)
        return 1
    finally:
        close()
        pictures.close()
        pygame.quit()
    return 0


def _start_decoding_the_title(pictures: Art, size: tuple[int, int]) -> None:
    """On another thread, while this one imports the rest of the game."""
    pictures.start_backdrop(TITLE_PICTURE, size)
    logo_pixels = round(LOGO_WIDTH * min(size[0] / WIDTH, size[1] / HEIGHT))
    pictures.prefetch(logo_name(logo_pixels), logo_pixels)
