"""Turns what devices report into what the player means."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import pygame

from pokewar.ui.kit.theme import Point

GESTURE_SECONDS = 0.35  # a press this soon after the last, and this near, continues its gesture
GESTURE_REACH = 12
GESTURE_PRESSES = 3  # a triple click is one gesture; a fourth press starts another
OFF_STAGE = (-1e6, -1e6)
_SAME_KEYS = {pygame.K_RETURN: "enter", pygame.K_KP_ENTER: "enter"}


@dataclass(frozen=True)
class Hover:
    at: Point


@dataclass(frozen=True)
class Click:
    at: Point
    repeat: bool = False  # the second or third press of one gesture


@dataclass(frozen=True)
class Release:
    pass


@dataclass(frozen=True)
class Scroll:
    rows: int  # positive is down


@dataclass(frozen=True)
class Key:
    name: str  # as pygame names it, such as "enter", "escape", "left", "h" or "3"
    repeat: bool = False  # it is being held down
    shift: bool = False
    command: bool = False  # Ctrl, or Cmd on a Mac


@dataclass(frozen=True)
class Typed:
    text: str
    composing: bool = False  # an input method's draft, which the next Typed replaces


@dataclass(frozen=True)
class Dropped:
    path: Path


Intent = Hover | Click | Release | Scroll | Key | Typed | Dropped


class Interpreter:
    def __init__(self, to_stage: Callable[[Point], Point]) -> None:
        self._to_stage = to_stage
        self._held: set[int] = set()
        self._presses = 0
        self._last_press = (-math.inf, OFF_STAGE)

    def read(self, event: pygame.Event, now: float) -> Intent | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return Hover(self._to_stage(event.pos))
            case pygame.WINDOWLEAVE:
                return Hover(OFF_STAGE)
            # The wheel also arrives as buttons 4 and 5, so only the left button counts.
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return self._click(self._to_stage(event.pos), now)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Release()
            case pygame.MOUSEWHEEL if event.y:
                return Scroll(-event.y)
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                return Release()
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                return Typed(event.text, composing=event.type == pygame.TEXTEDITING)
            case pygame.DROPFILE:
                return Dropped(Path(event.file))
        return None

    def _click(self, at: Point, now: float) -> Click:
        when, where = self._last_press
        follows = now - when < GESTURE_SECONDS and math.dist(at, where) < GESTURE_REACH
        self._presses = self._presses % GESTURE_PRESSES + 1 if follows else 1
        self._last_press = now, at
        return Click(at, repeat=self._presses > 1)

    def _key(self, event: pygame.Event) -> Key:
        repeat = event.key in self._held
        self._held.add(event.key)
        # Go by position for the number row, where a French keyboard has no plain digits.
        digit = getattr(event, "scancode", 0) - pygame.KSCAN_1 + 1
        name = _SAME_KEYS.get(event.key) or pygame.key.name(event.key)
        if 1 <= digit <= 9:
            name = str(digit)
        elif len(name) == len("[1]") and name[0] == "[":  # the keypad
            name = name[1]
        command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        return Key(name, repeat, bool(event.mod & pygame.KMOD_SHIFT), bool(command))
