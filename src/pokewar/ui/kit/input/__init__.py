"""From what devices report to what the player means.

actions      the things a player can ask for, by name
bindings     which keys and pad buttons ask for which
keys         names a key press, whatever the keyboard's layout
gestures     tells one click or swipe from the next
intents      what a screen is handed
interpreter  turns a frame's events into intents
pads         does the same for pads, as they come and go
pad_*        their sticks and bounces, their buttons' names, their owners, and their start
"""

from pokewar.ui.kit.input.actions import Do
from pokewar.ui.kit.input.intents import (
    OFF_STAGE,
    Command,
    Dropped,
    Hover,
    Intent,
    PadFound,
    PadLost,
    Press,
    Release,
    Scroll,
    Typed,
)

__all__ = [
    "OFF_STAGE",
    "Command",
    "Do",
    "Dropped",
    "Hover",
    "Intent",
    "PadFound",
    "PadLost",
    "Press",
    "Release",
    "Scroll",
    "Typed",
]
