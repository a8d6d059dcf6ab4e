"""Follows what the player does to the window itself, so that it opens that way next time."""

from __future__ import annotations

import pygame

from pokewar.ui.kit.display import Display
from pokewar.ui.kit.monitors import fills_a_monitor, has_maximised_size, monitors

# A desktop reports a maximised window's new size before it says that it is maximised, and may
# animate through sizes between. So nothing is believed until the window has been still this long.
SETTLE_SECONDS = 0.5
_RESHAPING = (
    *(pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED),
    *(pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED),
)


class WindowWatch:
    def __init__(self, display: Display, maximised: bool) -> None:
        self._display = display
        self._maximised = maximised
        self._said_maximised = self._minimised = self._hidden = False
        self._fills = False  # a whole monitor, when last at rest
        self._just_reshaped = False
        self._settles_in: float | None = None

    @property
    def out_of_sight(self) -> bool:
        return self._minimised or self._hidden

    def take(self, event: pygame.Event) -> None:
        if event.type in _RESHAPING:
            self._just_reshaped = True
        match event.type:
            case pygame.WINDOWMINIMIZED:
                self._minimised = True
            case pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                self._minimised = False
                self._said_maximised = event.type == pygame.WINDOWMAXIMIZED
            # On X11, minimising a maximised window reports it hidden, and then maximised again.
            case pygame.WINDOWHIDDEN:
                self._hidden = True
            case pygame.WINDOWSHOWN:
                self._minimised = self._hidden = False

    def changed_settings(self, seconds: float) -> dict[str, object]:
        """Call after each frame's events. Once the window is at rest, gives its settings."""
        if self._just_reshaped:  # so these seconds were before it
            self._just_reshaped, self._settles_in = False, SETTLE_SECONDS
        elif self._settles_in is not None:
            self._settles_in -= seconds
            if self._settles_in <= 0:
                return self.settle()
        return {}

    def settle(self) -> dict[str, object]:
        """Take the window as it is, without waiting."""
        if self.out_of_sight or (self._settles_in is None and not self._just_reshaped):
            return {}
        self._just_reshaped, self._settles_in = False, None
        window, plugged_in = self._display.window, monitors()
        place = pygame.Rect(window.position, window.size)
        filled, self._fills = self._fills, fills_a_monitor(place, plugged_in)
        # SDL 2 has no event or flag for a Mac's green button: it only moves and resizes the window.
        if pygame.display.get_driver() == "cocoa" and self._fills != filled:
            return {"full_screen": self._fills}
        if self._display.full_screen:
            return {}
        # X11 says "restored" of a window that comes back into sight, though it is still maximised.
        self._maximised = self._said_maximised or (
            self._maximised and has_maximised_size(place, plugged_in)
        )
        if self._maximised:
            return {"window_maximised": True}  # and the size to go back to is kept
        if self._fills:  # a window manager's own full screen
            return {}
        return {
            "window_size": place.size,
            "window_position": place.topleft,
            "window_maximised": False,
        }
