"""The pads that are connected, and what their players are asking for."""

from __future__ import annotations

import logging
import math
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

import pygame

from pokewar.ui.kit.input.actions import Do
from pokewar.ui.kit.input.bindings import REPEATING, action_for_control
from pokewar.ui.kit.input.gestures import Span
from pokewar.ui.kit.input.intents import Command, PadFound, PadLost
from pokewar.ui.kit.input.pad_gestures import Thumbs
from pokewar.ui.kit.input.pad_styles import Style, style_of, use_style

DOUBLE_PRESS_SECONDS = 0.22  # a second A this soon is part of the first, like a double click
AWAY_SECONDS = 600  # with no press for this long, the player has left the sofa
_CONTROLS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
# SDL makes a pad's events out of these, so they cannot be blocked, and each input comes twice.
_UNWANTED = frozenset((
    pygame.JOYAXISMOTION, pygame.JOYBALLMOTION, pygame.JOYHATMOTION,
    pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.CONTROLLERTOUCHPADMOTION,
))  # fmt: skip

_log = logging.getLogger(__name__)


@dataclass(eq=False)
class Pad:
    number: int  # from 1: the lowest that was free when it came
    style: Style
    handles: tuple[Callable[[], None], ...] = ()  # SDL reports on it until these are called
    touched: bool = False
    thumbs: Thumbs = field(default_factory=Thumbs)


class Pads:
    """Costs nothing until it is switched on."""

    def __init__(self) -> None:
        self.on = False
        self._pads: dict[int, Pad] = {}  # by SDL's instance id, which is never used twice
        self._confirmed: tuple[Pad | None, float] = (None, -math.inf)  # the last A: whose, when
        self._last_press = -math.inf
        self.in_use: Pad | None = None  # that gave the latest input
        self.use(None)

    @property
    def connected(self) -> list[Pad]:
        return sorted(self._pads.values(), key=lambda pad: pad.number)

    def is_held(self, now: float) -> bool:
        """Whether someone seems to be playing with a pad."""
        return self.in_use is not None and now - self._last_press < AWAY_SECONDS

    def use(self, pad: Pad | None) -> None:
        """With None, the mouse or keyboard."""
        self.in_use = pad
        use_style(pad.style if pad else None)

    def switch_on(self) -> None:
        from pygame._sdl2 import controller  # 6 ms, which the first picture does not wait for

        self.on = True
        try:
            controller.init()
        except pygame.error as fault:
            _log.warning("Pads cannot be used: %s", fault)
        else:
            self._open_new()

    def switch_off(self) -> None:
        from pygame._sdl2 import controller

        for instance in list(self._pads):
            self._close(instance)
        controller.quit()
        self.on = False

    def _open_new(self) -> list[Pad]:
        """Looks at every device, as the index in an event is out of date once another has gone."""
        from pygame._sdl2 import controller

        found = []
        for index in filter(controller.is_controller, range(controller.get_count())):
            try:
                device = pygame.joystick.Joystick(index)
                if device.get_instance_id() in self._pads:
                    continue
                opened = controller.Controller(index)
            except pygame.error as fault:
                _log.warning("A pad cannot be opened: %s", fault)
                continue
            taken = {pad.number for pad in self._pads.values()}
            number = next(number for number in count(1) if number not in taken)
            pad = Pad(number, style_of(opened.name, device.get_guid()), (opened.quit, device.quit))
            self._pads[device.get_instance_id()] = pad
            found.append(pad)
        return found

    def _close(self, instance: int) -> Pad:
        pad = self._pads.pop(instance)
        for close in pad.handles:
            with suppress(pygame.error):
                close()
        if pad is self.in_use:
            self.use(next((other for other in self.connected if other.touched), None))
        return pad

    # ---- Input

    def is_noise(self, events: Iterable[pygame.Event]) -> bool:
        """Whether they are all doubles and drift, and so not worth waking for."""
        return all(event.type in _UNWANTED or self._is_drift(event) for event in events)

    def _is_drift(self, event: pygame.Event) -> bool:
        pad = event.type == pygame.CONTROLLERAXISMOTION and self._pads.get(event.instance_id)
        return pad.thumbs.is_drift(event) if pad else False

    def read(
        self, events: Iterable[pygame.Event], when: Span, shortcuts: Callable[[], Container[Do]]
    ) -> Iterator[Command | PadFound | PadLost]:
        """`shortcuts` gives those of the screen on top, which any command may change."""
        if not self.on:
            return
        for event in events:
            if event.type in _CONTROLS and (pad := self._pads.get(event.instance_id)):
                if control := pad.thumbs.take(event, when):
                    yield from self._command(pad, action_for_control(control, shortcuts()), when)
            elif event.type == pygame.CONTROLLERDEVICEADDED:
                yield from (PadFound(pad.number) for pad in self._open_new())
            elif event.type == pygame.CONTROLLERDEVICEREMOVED and event.instance_id in self._pads:
                yield PadLost(self._close(event.instance_id).number)
            elif event.type == pygame.WINDOWFOCUSLOST:  # SDL itself drops presses from here on
                for pad in self.connected:
                    pad.thumbs.stop_repeating()
        for pad in self.connected:
            control = pad.thumbs.repeated(when.latest)
            if control and (action := action_for_control(control, shortcuts())) in REPEATING:
                self.use(pad)
                yield Command(action, repeat=True)

    def _command(self, pad: Pad, action: Do, when: Span) -> Iterator[Command]:
        pad.touched, self._last_press, repeat = True, when.latest, False
        if action is Do.CONFIRM:
            last_pad, last = self._confirmed
            repeat = when.earliest - last < DOUBLE_PRESS_SECONDS
            if repeat and pad is not last_pad:
                return  # both pressed Fight!, and the slower would skip it
            if not repeat:
                self._confirmed = pad, when.latest
        self.use(pad)
        yield Command(action, repeat)

    def forget_press(self) -> None:
        """The last A was refused, so it must not swallow the other player's."""
        self._confirmed = None, -math.inf
