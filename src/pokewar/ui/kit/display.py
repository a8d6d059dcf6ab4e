"""The operating system's window."""

from __future__ import annotations

import logging
import os
import sys

import pygame

from pokewar.resources import asset
from pokewar.storage.settings import Settings
from pokewar.ui.kit.monitors import monitors, place_window
from pokewar.ui.kit.theme import SMALLEST_WINDOW, Point

TITLE = "PokeWar"
KEY_REPEAT_MS = (400, 45)
_HINTS = {
    # Sharp on a scaled screen, with every measure in pixels. SDL_WINDOWS_DPI_SCALING would make
    # the window's size points while the desktop's stayed pixels.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_IME_SHOW_UI": "1",
}

_log = logging.getLogger(__name__)


class NoDisplay(Exception):
    """There is nowhere to open a window."""


class Display:
    """Opens as the settings remember it, as far as today's monitors allow."""

    def __init__(self, settings: Settings | None = None) -> None:
        settings = settings or Settings()
        _start_video()
        place = place_window(settings.window_size, settings.window_position, monitors())
        try:
            self.window = pygame.Window(
                TITLE, place.size, place.topleft, resizable=True, allow_high_dpi=True
            )
        except pygame.error as fault:
            raise NoDisplay(str(fault)) from None
        self.window.minimum_size = tuple(map(min, SMALLEST_WINDOW, place.size))
        self._put_back(settings)
        pygame.font.init()
        self.window.set_icon(pygame.image.load(asset("icons/app.png")))
        pygame.display.set_allow_screensaver(True)
        pygame.key.set_repeat(*KEY_REPEAT_MS)
        pygame.key.stop_text_input()
        self.full_screen = False
        self._typing_in: pygame.Rect | None = None

    @property
    def surface(self) -> pygame.Surface:
        """Ask each frame and keep no part of it: a resize frees the old one."""
        return self.window.get_surface()

    @property
    def density(self) -> float:
        """Pixels for each of the points that the pointer is measured in."""
        return self.surface.width / max(1, self.window.size[0])

    def follow(self, settings: Settings) -> None:
        """Enter or leave full screen, if the setting has changed."""
        if settings.full_screen == self.full_screen:
            return
        self.full_screen = settings.full_screen
        try:
            if self.full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
                if pygame.display.get_driver() == "x11":  # where SDL undoes maximising as well
                    pygame.event.pump()  # so that SDL knows that the title bar is back
                    self._put_back(settings)
        except pygame.error as fault:  # the setting is stored, so this would stop every start
            _log.warning("The desktop refused to switch full screen: %s", fault)

    def _put_back(self, settings: Settings) -> None:
        # Even a new window needs this: X11 opens it a title bar lower than it was asked to.
        place = place_window(settings.window_size, settings.window_position, monitors())
        self.window.position = place.topleft
        if settings.window_maximised:
            self.window.maximize()

    def show_pointer(self, shown: bool) -> None:
        if shown != pygame.mouse.get_visible():
            pygame.mouse.set_visible(shown)

    def keep_awake(self, awake: bool) -> None:
        """Most desktops do not count a pad as someone being there, and would blank the screen."""
        if awake == pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(not awake)

    def move_pointer(self, pixel: Point) -> None:
        pygame.mouse.set_pos(round(pixel[0] / self.density), round(pixel[1] / self.density))

    def accept_text(self, area: pygame.Rect | None) -> None:
        """Input methods stay off outside a text field, where they would swallow the keys."""
        if area == self._typing_in:
            return
        self._typing_in = area
        if area is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.start_text_input()
            pygame.key.set_text_input_rect([round(side / self.density) for side in area])


def _start_video() -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    # Lets a Linux desktop match the window with its menu entry. pygame has set it to the script.
    os.environ.update(SDL_VIDEO_X11_WMCLASS="pokewar", SDL_VIDEO_WAYLAND_WMCLASS="pokewar")
    if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & os.environ.keys():
        # Wayland cannot work, and trying it prints an error of its own.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
    try:
        pygame.display.init()
    except pygame.error as fault:
        raise NoDisplay(f"no display was found ({fault})") from None
    # With no display, SDL quietly picks a driver that shows nothing.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and driver not in os.getenv("SDL_VIDEODRIVER", ""):
        raise NoDisplay("no display was found")
