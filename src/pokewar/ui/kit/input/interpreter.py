"""Turns a frame's device events into intents."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import pygame

from pokewar.ui.kit.input.actions import Do
from pokewar.ui.kit.input.bindings import action_for
from pokewar.ui.kit.input.gestures import Clicks, Span, Swipes
from pokewar.ui.kit.input.intents import (
    OFF_STAGE,
    Command,
    Dropped,
    Hover,
    Intent,
    Press,
    Release,
    Scroll,
    Typed,
)
from pokewar.ui.kit.input.keys import SYSTEM_MODIFIERS, read_key
from pokewar.ui.kit.theme import Point


class Interpreter:
    def __init__(self, to_stage: Callable[[Point], Point]) -> None:
        self._to_stage = to_stage
        self._held: set[tuple[int, int]] = set()
        self._clicks, self._swipes = Clicks(), Swipes()
        self._dropped: list[Path] = []
        self._dropping = False  # whether the system has said that more files are coming

    def read(self, events: Iterable[pygame.Event], when: Span) -> Iterator[Intent]:
        for event in events:
            if intent := self._read_one(event, when):
                yield intent
        if self._dropped and not self._dropping:
            paths, self._dropped = tuple(self._dropped), []
            yield Dropped(paths)

    def _read_one(self, event: pygame.Event, when: Span) -> Intent | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return Hover(self._to_stage(event.pos))
            case pygame.WINDOWLEAVE:
                return Hover(OFF_STAGE)
            # The wheel also arrives as buttons 4 and 5, so only the left button counts.
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                at = self._to_stage(event.pos)
                return Press(at, self._clicks.repeats(at, when))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Release(self._to_stage(event.pos))
            # With Ctrl, the wheel is the system's zoom; Windows reports a pinch that way too.
            case pygame.MOUSEWHEEL if not pygame.key.get_mods() & SYSTEM_MODIFIERS:
                repeat = self._swipes.repeats(-event.y, when)
                return Scroll(-event.y, repeat) if event.y else None
            case pygame.KEYDOWN:
                return self._command(event)
            case pygame.KEYUP:
                self._held.discard(_which_key(event))
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                return Release(OFF_STAGE)
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                return Typed(event.text, composing=event.type == pygame.TEXTEDITING)
            case pygame.DROPBEGIN | pygame.DROPCOMPLETE:
                self._dropping = event.type == pygame.DROPBEGIN
            case pygame.DROPFILE:
                self._dropped.append(Path(event.file))
        return None

    def _command(self, event: pygame.Event) -> Command | None:
        """None for a chord that is bound to nothing: it is the system's."""
        repeat = _which_key(event) in self._held
        self._held.add(_which_key(event))
        chord, letter = read_key(event)
        action = action_for(chord) or (Do.LETTER if letter else None)
        return Command(action, repeat, letter) if action else None


def _which_key(event: pygame.Event) -> tuple[int, int]:
    """By position where that is known, as the layout may change while a key is down."""
    position = getattr(event, "scancode", 0)
    return position, 0 if position else event.key
