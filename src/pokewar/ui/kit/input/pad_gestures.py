"""Turns one pad's buttons and axes into presses, in the words of `bindings`."""

from __future__ import annotations

import math
from typing import NamedTuple

import pygame

from pokewar.ui.kit.input.gestures import Span

FULL_TILT = 32767
# A stick or trigger goes down past the first and comes up within the second. The gap keeps a
# trembling thumb from stepping twice, and a worn stick rests well inside both.
PUSHED, LET_GO = 0.55 * FULL_TILT, 0.35 * FULL_TILT
BOUNCE_SECONDS = 0.025  # down again this soon after coming up is the contact, and not the thumb
SPRING_SECONDS = 0.1  # a stick that is let go swings past its middle for less than this
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.11

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "d-pad up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "d-pad down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "d-pad left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "d-pad right",
}


class Axis(NamedTuple):
    part: str  # a stick's two axes are one part, which points only one way at a time
    negative: str | None
    positive: str


AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: Axis("left stick", "left stick left", "left stick right"),
    pygame.CONTROLLER_AXIS_LEFTY: Axis("left stick", "left stick up", "left stick down"),
    pygame.CONTROLLER_AXIS_RIGHTX: Axis("right stick", "right stick left", "right stick right"),
    pygame.CONTROLLER_AXIS_RIGHTY: Axis("right stick", "right stick up", "right stick down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: Axis("lt", None, "lt"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: Axis("rt", None, "rt"),
}


class Thumbs:
    """What is held on one pad. Of several controls, only the latest repeats, as on a keyboard."""

    def __init__(self) -> None:
        self._down: set[str] = set()
        self._came_up: dict[str, float] = {}
        self._leaning: dict[str, str] = {}  # the control that each stick or trigger is holding
        self._latest: str | None = None
        self._repeats_at = math.inf

    def is_drift(self, event: pygame.Event) -> bool:
        """Whether this motion of an axis changes nothing."""
        axis = AXES.get(event.axis)
        if axis is None:
            return True
        return axis.part not in self._leaning and abs(event.value) < PUSHED

    def take(self, event: pygame.Event, when: Span) -> str | None:
        """The control that this event presses, if it presses one."""
        if event.type == pygame.CONTROLLERAXISMOTION:
            return self._move(AXES[event.axis], event.value, when) if event.axis in AXES else None
        if event.button not in BUTTONS:
            return None
        if event.type == pygame.CONTROLLERBUTTONDOWN:
            return self._press(BUTTONS[event.button], when)
        self._release(BUTTONS[event.button], when)
        return None

    def repeated(self, now: float) -> str | None:
        """The held control, if it is due again. A slow frame gives one step, and not several."""
        if now < self._repeats_at:
            return None
        self._repeats_at = now + REPEAT_EVERY
        return self._latest

    def stop_repeating(self) -> None:
        self._repeats_at = math.inf

    def _press(self, control: str, when: Span) -> str | None:
        if control in self._down:  # SDL can report twice, after it has been switched off and on
            return None
        self._down.add(control)
        self._latest, self._repeats_at = control, when.latest + REPEAT_AFTER
        return None if self._just_up(control, when, BOUNCE_SECONDS) else control

    def _release(self, control: str, when: Span) -> None:
        self._down.discard(control)
        self._came_up[control] = when.latest
        if control == self._latest:
            self.stop_repeating()

    def _just_up(self, control: str | None, when: Span, seconds: float) -> bool:
        return when.earliest - self._came_up.get(control or "", -math.inf) < seconds

    def _move(self, axis: Axis, value: int, when: Span) -> str | None:
        way, opposite = (
            (axis.positive, axis.negative) if value > 0 else (axis.negative, axis.positive)
        )
        held = self._leaning.get(axis.part)
        if held and (held == opposite or (held == way and abs(value) < LET_GO)):
            self._release(self._leaning.pop(axis.part), when)
        if way is None or axis.part in self._leaning or abs(value) < PUSHED:
            return None
        pressed = self._press(way, when)
        self._leaning[axis.part] = way
        return None if self._just_up(opposite, when, SPRING_SECONDS) else pressed
