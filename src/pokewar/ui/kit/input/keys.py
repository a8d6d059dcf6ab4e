"""Names a key press in the words of `bindings`, whatever the keyboard's layout."""

from __future__ import annotations

import sys
import unicodedata
from string import ascii_lowercase
from typing import NamedTuple

import pygame

# AltGr (KMOD_MODE) types other letters, so with it a key is not its plain self either.
_MODIFIERS = {
    "ctrl": pygame.KMOD_CTRL,
    "alt": pygame.KMOD_ALT | pygame.KMOD_MODE,
    "cmd": pygame.KMOD_GUI,
    "shift": pygame.KMOD_SHIFT,
}
SYSTEM_MODIFIERS = _MODIFIERS["ctrl"] | _MODIFIERS["alt"] | _MODIFIERS["cmd"]
# Scancodes name a key's position, by what an American keyboard has there.
_LETTER_AT = dict(enumerate(ascii_lowercase, pygame.KSCAN_A))
_DIGIT_AT = dict(enumerate("1234567890", pygame.KSCAN_1))
_KEYPAD = {  # with Num Lock on, and off
    pygame.K_KP0: ("0", "insert"),
    pygame.K_KP1: ("1", "end"),
    pygame.K_KP2: ("2", "down"),
    pygame.K_KP3: ("3", "page down"),
    pygame.K_KP4: ("4", "left"),
    pygame.K_KP5: ("5", "clear"),
    pygame.K_KP6: ("6", "right"),
    pygame.K_KP7: ("7", "home"),
    pygame.K_KP8: ("8", "up"),
    pygame.K_KP9: ("9", "page up"),
    pygame.K_KP_PERIOD: (".", "delete"),
}


class KeyPress(NamedTuple):
    chord: str  # such as "h" or "alt+enter"
    letter: str  # what the key types in the player's own layout, if it types anything


def read_key(event: pygame.Event) -> KeyPress:
    name, letter = _identify(event)
    held = [modifier for modifier, bits in _MODIFIERS.items() if event.mod & bits]
    return KeyPress("+".join([*held, name]), "" if event.mod & SYSTEM_MODIFIERS else letter)


def _identify(event: pygame.Event) -> tuple[str, str]:
    key, position = event.key, getattr(event, "scancode", 0)
    if key in (pygame.K_RETURN, pygame.K_KP_ENTER):
        return "enter", ""
    if key in _KEYPAD:
        digit, other = _KEYPAD[key]
        num_lock = event.mod & pygame.KMOD_NUM or sys.platform == "darwin"  # a Mac has none
        return (digit, digit) if num_lock else (other, "")
    if position in _DIGIT_AT:  # a French keyboard has no plain digits on its number row
        return _DIGIT_AT[position], _DIGIT_AT[position]
    letter = chr(key) if key <= sys.maxunicode and chr(key).isprintable() else ""
    if position in _LETTER_AT and not _is_latin(letter):
        return _LETTER_AT[position], letter
    return pygame.key.name(key), letter


def _is_latin(letter: str) -> bool:
    """Punctuation counts too: where an American M is, a French keyboard has its comma."""
    return bool(letter) and (letter.isascii() or unicodedata.name(letter, "").startswith("LATIN"))
