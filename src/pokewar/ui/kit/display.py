"""The operating system's window."""

from __future__ import annotations

import os
import sys

import pygame

from pokewar.resources import asset
from pokewar.ui.kit.theme import HEIGHT, SMALLEST_WINDOW, WIDTH, Point

TITLE = "PokeWar"
DESKTOP_SHARE = 0.85  # a first window leaves room for the task bar and its own frame
KEY_REPEAT_MS = (400, 45)
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_IME_SHOW_UI": "1",
}


class NoDisplay(Exception):
    """There is nowhere to open a window."""


class Display:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        _start_video()
        try:
            self.window = pygame.Window(TITLE, _fitting(size), resizable=True, allow_high_dpi=True)
        except pygame.error as fault:
            raise NoDisplay(str(fault)) from None
        pygame.font.init()
        self.window.minimum_size = SMALLEST_WINDOW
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

    def set_full_screen(self, on: bool) -> None:
        if on == self.full_screen:
            return
        self.full_screen = on
        if on:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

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


def _fitting(size: tuple[int, int] | None) -> tuple[int, int]:
    """The wanted size, or a good first one, kept within the desktop."""
    desktop = pygame.display.get_desktop_sizes()[0]
    if size is None:
        zoom = DESKTOP_SHARE * min(desktop[0] / WIDTH, desktop[1] / HEIGHT)
        size = round(WIDTH * zoom), round(HEIGHT * zoom)
    return (
        max(SMALLEST_WINDOW[0], min(size[0], desktop[0])),
        max(SMALLEST_WINDOW[1], min(size[1], desktop[1])),
    )
