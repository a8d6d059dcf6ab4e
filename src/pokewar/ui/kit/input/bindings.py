"""The tables that bind keys and pads to actions. Tips and How to Play read from here."""

from __future__ import annotations

import sys
from collections.abc import Container
from functools import cache

from pokewar.text import N_, _
from pokewar.ui.kit.input.actions import ARROWS, Do
from pokewar.ui.kit.input.pad_styles import control_name, pad_in_use, style_in_use

# The first chord of an action is the one that the game advertises. Modifiers go in the order
# ctrl, alt, cmd, shift; "cmd" is also the Windows key.
KEYS: dict[Do, tuple[str, ...]] = {
    Do.CONFIRM: ("enter",),
    Do.GO: ("space",),
    Do.BACK: ("escape",),
    Do.LEFT: ("left",),
    Do.RIGHT: ("right",),
    Do.UP: ("up",),
    Do.DOWN: ("down",),
    Do.NEXT_CONTROL: ("tab",),
    Do.PREVIOUS_CONTROL: ("shift+tab",),
    Do.FAR_LEFT: ("shift+left",),
    Do.FAR_RIGHT: ("shift+right",),
    Do.PAGE_UP: ("page up",),
    Do.PAGE_DOWN: ("page down",),
    Do.FIRST: ("home",),
    Do.LAST: ("end",),
    Do.NUMBER: tuple("1234567890"),
    Do.HINT: ("h",),
    Do.TRACKER: ("t",),
    Do.LOG: ("l",),
    Do.SPEED: ("s",),
    Do.AUTO_PLAY: ("a",),
    Do.EXPORT: ("e",),
    Do.MUTE: ("m",),
    Do.FULL_SCREEN: ("f11", "alt+enter"),
    Do.SPEECH: ("v",),
    Do.REPEAT: ("r",),
    Do.READ_HAND: ("c",),
    Do.READ_SCORE: ("p",),
    Do.READ_TEAMS: ("o",),
    Do.READ_LAST_ROUND: ("b",),
    Do.READ_KEYS: ("k", "f1"),
    Do.ERASE: ("backspace",),
    Do.DELETE: ("delete",),
    Do.SELECT_ALL: ("ctrl+a",),
    Do.COPY: ("ctrl+c",),
    Do.CUT: ("ctrl+x",),
    Do.PASTE: ("ctrl+v",),
}
MAC_KEYS: dict[Do, tuple[str, ...]] = {
    Do.FULL_SCREEN: ("ctrl+cmd+f", "alt+enter", "f11"),  # macOS keeps F11 for Show Desktop
    Do.SELECT_ALL: ("cmd+a",),
    Do.COPY: ("cmd+c",),
    Do.CUT: ("cmd+x",),
    Do.PASTE: ("cmd+v",),
}
# A pad has fewer buttons than there are actions. A button means the first action listed for it,
# unless the screen has a shortcut for a later one. `pad_gestures` names the controls.
PAD: dict[Do, tuple[str, ...]] = {
    Do.CONFIRM: ("a",),
    Do.BACK: ("b",),
    Do.PAUSE: ("start",),
    Do.LEFT: ("d-pad left", "left stick left"),
    Do.RIGHT: ("d-pad right", "left stick right"),
    Do.UP: ("d-pad up", "left stick up"),
    Do.DOWN: ("d-pad down", "left stick down"),
    Do.PREVIOUS_CONTROL: ("lt",),
    Do.NEXT_CONTROL: ("rt",),
    Do.PAGE_UP: ("lb",),
    Do.PAGE_DOWN: ("rb",),
    Do.HINT: ("y",),
    Do.ERASE: ("x",),
    Do.LOG: ("select",),
    Do.TRACKER: ("lb",),
    Do.SPEED: ("x",),
    Do.AUTO_PLAY: ("y",),
    Do.EXPORT: ("y",),
    Do.CAPITALS: ("y",),
    Do.READ_KEYS: ("rs",),
    Do.REPEAT: ("ls",),
    Do.READ_HAND: ("right stick down",),
    Do.READ_SCORE: ("right stick up",),
    Do.READ_TEAMS: ("right stick right",),
    Do.READ_LAST_ROUND: ("right stick left",),
}
REPEATING = {*ARROWS, Do.PREVIOUS_CONTROL, Do.NEXT_CONTROL, Do.PAGE_UP, Do.PAGE_DOWN}  # if held
_PRINTED_AS = {
    "ctrl": N_("Ctrl"), "alt": N_("Alt"), "cmd": N_("Cmd"), "shift": N_("Shift"),
    "enter": N_("Enter"), "space": N_("Space"), "escape": N_("Esc"), "tab": N_("Tab"),
    "left": N_("Left"), "right": N_("Right"), "up": N_("Up"), "down": N_("Down"),
    "page up": N_("Page Up"), "page down": N_("Page Down"), "home": N_("Home"), "end": N_("End"),
    "backspace": N_("Backspace"), "delete": N_("Delete"),
}  # fmt: skip


def _keys(platform: str) -> dict[Do, tuple[str, ...]]:
    return KEYS | MAC_KEYS if platform == "darwin" else KEYS


@cache
def _actions(platform: str) -> dict[str, Do]:
    return {chord: action for action, chords in _keys(platform).items() for chord in chords}


def action_for(chord: str) -> Do | None:
    """Shift counts only where a binding names it: a French keyboard needs it for the digits."""
    actions = _actions(sys.platform)
    return actions.get(chord) or actions.get(chord.removeprefix("shift+"))


def action_for_control(control: str, shortcuts: Container[Do]) -> Do:
    actions = [action for action, controls in PAD.items() if control in controls]
    return next((action for action in actions if action in shortcuts), actions[0])


def control_for(action: Do) -> str | None:
    """The pad's button to tell the player about, if the action has one."""
    return PAD[action][0] if action in PAD else None


def key_name(action: Do) -> str:
    """The key to tell the player about, or the button while a pad that has one is in use.

    >>> key_name(Do.HINT), key_name(Do.PREVIOUS_CONTROL)
    ('H', 'Shift+Tab')
    """
    style, control = style_in_use(), control_for(Do.CONFIRM if action is Do.GO else action)
    if style and control:
        return control_name(control, style)
    return keyboard_key(action)


def keyboard_key(action: Do) -> str:
    parts = _keys(sys.platform)[Do.BACK if action is Do.PAUSE else action][0].split("+")
    names = [_(_PRINTED_AS[part]) if part in _PRINTED_AS else part.upper() for part in parts]
    return "+".join(names) if names[1:] else names[0]  # alone, it can still be `reworded`


def with_key(words: str, action: Do) -> str:
    """A tip that ends with its key. With a pad, a badge on the widget says that."""
    if pad_in_use():
        return words
    return _("{tip} ({key})", tip=words, key=key_name(action))
