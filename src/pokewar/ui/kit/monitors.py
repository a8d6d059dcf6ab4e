"""The monitors that are plugged in, and where on them a window may open.

Every measure here is in the units of a window's size and position.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from pokewar.ui.kit.theme import HEIGHT, SMALLEST_WINDOW, WIDTH

FIRST_SHARE = 0.85  # of the monitor, for a window that has no remembered size
# A window's rectangle leaves out its title bar, whose height depends on the desktop and its scale.
THINNEST_TITLE_BAR, TITLE_BAR_ROOM = 16, 64
WIDEST_BORDER = 8


class Monitor(NamedTuple):
    whole: Rect
    usable: Rect  # without task bars, docks and menu bars


def monitors() -> list[Monitor]:
    """The main one first."""
    sizes = pygame.display.get_desktop_sizes()
    try:
        return [_ask_sdl(number) for number in range(len(sizes))]
    except (ImportError, OSError, AttributeError):
        return [Monitor(Rect((0, 0), sizes[0]), Rect((0, 0), sizes[0]))]


def _ask_sdl(number: int) -> Monitor:
    """pygame gives the monitors' sizes but not their places, so we call the SDL that it loaded."""
    import ctypes

    # Elsewhere than on Windows, a name is also looked for in the libraries that a library uses.
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    whole, usable = (ctypes.c_int * 4)(), (ctypes.c_int * 4)()
    if sdl.SDL_GetDisplayBounds(number, whole) != 0:
        raise OSError(pygame.get_error())
    known = sdl.SDL_GetDisplayUsableBounds(number, usable) == 0 and usable[2] and usable[3]
    return Monitor(Rect(*whole), Rect(*(usable if known else whole)))


def place_window(
    size: tuple[int, int] | None, position: tuple[int, int] | None, among: Sequence[Monitor]
) -> Rect:
    """As near to the remembered size and position as lies wholly on one monitor."""
    area = among[0].usable
    if size is None:
        zoom = FIRST_SHARE * min(area.width / WIDTH, area.height / HEIGHT)
        size = round(WIDTH * zoom), round(HEIGHT * zoom)
    size = max(size[0], SMALLEST_WINDOW[0]), max(size[1], SMALLEST_WINDOW[1])
    window = Rect(position or (0, 0), size)
    under = [monitor.usable for monitor in among if position and window.colliderect(monitor.usable)]
    if under:
        area = max(under, key=lambda usable: usable.clip(window).w * usable.clip(window).h)
        if _below(area, THINNEST_TITLE_BAR).contains(window):
            return window
    room = _below(area, TITLE_BAR_ROOM)
    window.size = min(window.width, room.width), min(window.height, room.height)
    if not under:
        window.center = area.center
    return window.clamp(room)


def fills_a_monitor(window: Rect, among: Sequence[Monitor]) -> bool:
    """True in full screen. A maximised window differs by leaving room for its title bar.

    The top need not be reached, as a Mac keeps full screen below its camera's notch.
    """
    return any(
        (window.left, window.bottomright) == (whole.left, whole.bottomright)
        and window.top < usable.top + THINNEST_TITLE_BAR
        for whole, usable in among
    )


def has_maximised_size(window: Rect, among: Sequence[Monitor]) -> bool:
    return any(
        window.width >= usable.width - 2 * WIDEST_BORDER
        and window.height >= usable.height - TITLE_BAR_ROOM
        for _whole, usable in among
        if usable.collidepoint(window.center)
    )


def _below(area: Rect, gap: int) -> Rect:
    return Rect(area.left, area.top + gap, area.width, area.height - gap)
