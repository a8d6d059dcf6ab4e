"""A pad that exists only inside SDL, which then reports it exactly as it would a real one.

pygame has no call for this, so it is made through ctypes, in the SDL that pygame has loaded.
"""

from __future__ import annotations

import ctypes
from functools import cache
from pathlib import Path

import pygame

from pokewar.ui.kit.input.pad_gestures import AXES, BUTTONS, FULL_TILT, SPRING_SECONDS
from pokewar.ui.kit.input.pads import DOUBLE_PRESS_SECONDS
from tools.driver import FRAME, Driver

XBOX = ("Xbox Series X Controller", 0x045E)  # a name, and its maker's USB number
PLAYSTATION = ("Wireless Controller", 0x054C)
PLAIN = ("Gamepad", 0)
CONTROLS = [
    *BUTTONS.values(),
    *(way for axis in AXES.values() for way in (axis.negative, axis.positive) if way),
]
_INIT_JOYSTICK, _TYPE_GAME_CONTROLLER, _BUTTON_COUNT = 0x200, 1, 15
_BUTTON_NUMBERS = {control: number for number, control in BUTTONS.items()}


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, ctypes.c_uint16) for name in ("vendor", "product", "padding")),
        ("masks", ctypes.c_uint32 * 2),
        ("name", ctypes.c_char_p),
        ("callbacks", ctypes.c_void_p * 7),
    )


@cache
def sdl() -> ctypes.CDLL | None:
    """None where it cannot be reached. Windows does not look in a module's own libraries."""
    for file in (pygame.base.__file__, Path(pygame.__file__).with_name("SDL2.dll")):
        try:
            library = ctypes.CDLL(str(file))
            library.SDL_JoystickAttachVirtualEx.argtypes = [ctypes.POINTER(_Description)]
        except (OSError, AttributeError):
            continue
        library.SDL_JoystickOpen.restype = ctypes.c_void_p
        return library
    return None


class VirtualPad:
    """Plugged in once it is made. What is done to it arrives with `pygame.event.get()`."""

    def __init__(self, model: tuple[str, int] = XBOX) -> None:
        library = sdl()
        assert library, "SDL cannot be reached through ctypes here"
        self._sdl = library
        # A window off screen may not have the keyboard, and SDL would then drop every press.
        library.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        library.SDL_InitSubSystem(_INIT_JOYSTICK)  # it stays plugged in while the game's are off
        name, vendor = model
        description = _Description(1, _TYPE_GAME_CONTROLLER, len(AXES), _BUTTON_COUNT, 0, vendor, 1)
        description.name = name.encode()
        index = library.SDL_JoystickAttachVirtualEx(description)
        assert index >= 0, pygame.get_error()
        self._device = ctypes.c_void_p(library.SDL_JoystickOpen(index))
        self._instance = library.SDL_JoystickInstanceID(self._device)
        self.plugged_in = True
        library.SDL_JoystickUpdate()  # SDL takes the axes' first values as their places of rest

    def unplug(self) -> None:
        if not self.plugged_in:
            return
        self.plugged_in, library = False, self._sdl
        for index in range(library.SDL_NumJoysticks()):
            if library.SDL_JoystickGetDeviceInstanceID(index) == self._instance:
                library.SDL_JoystickDetachVirtual(index)
                break
        library.SDL_JoystickClose(self._device)
        library.SDL_QuitSubSystem(_INIT_JOYSTICK)

    def tilt(self, axis: int, share: float) -> None:
        """From -1 to 1. A trigger rests at -1."""
        value = ctypes.c_int16(round(share * FULL_TILT))
        self._sdl.SDL_JoystickSetVirtualAxis(self._device, axis, value)
        self._sdl.SDL_JoystickUpdate()

    def hold(self, control: str, down: bool = True) -> None:
        """`control` is one of CONTROLS."""
        if control in _BUTTON_NUMBERS:
            self._sdl.SDL_JoystickSetVirtualButton(self._device, _BUTTON_NUMBERS[control], down)
            self._sdl.SDL_JoystickUpdate()
            return
        number, axis = next((n, a) for n, a in AXES.items() if control in (a.negative, a.positive))
        pushed, rest = 1 if control == axis.positive else -1, 0 if axis.negative else -1
        self.tilt(number, pushed if down else rest)

    def let_go(self, control: str) -> None:
        self.hold(control, down=False)


def pad_events() -> list[pygame.Event]:
    """What SDL has to say of pads. A Driver makes up the window's own events."""
    events = pygame.event.get()
    return [e for e in events if pygame.JOYAXISMOTION <= e.type <= pygame.CONTROLLERDEVICEREMAPPED]


class Player:
    """Someone on the sofa, with a virtual pad plugged into a Driver's game."""

    def __init__(self, ui: Driver, model: tuple[str, int] = XBOX) -> None:
        self.ui = ui
        ui.app.start_pads()
        self.pad = VirtualPad(model)
        self.frame()

    def frame(self, seconds: float = FRAME) -> bool:
        return self.ui.frame(*pad_events(), seconds=seconds)

    def press(self, *controls: str) -> None:
        """Each is a gesture of its own."""
        for control in controls:
            self.ui.pause(max(DOUBLE_PRESS_SECONDS, SPRING_SECONDS) + FRAME)
            self.pad.hold(control)
            self.pad.let_go(control)
            self.frame()

    def unplug(self) -> None:
        self.pad.unplug()
        self.frame()
