"""The things a player can ask for. Screens know these names, and never a key."""

from __future__ import annotations

from enum import Enum, auto


class Do(Enum):
    # Getting about
    CONFIRM = auto()
    GO = auto()  # the screen's main deed, such as Draw or Play; where it has none, CONFIRM
    BACK = auto()
    PAUSE = auto()  # a pad's Start; the keyboard's BACK does its work
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT_CONTROL = auto()
    PREVIOUS_CONTROL = auto()
    FAR_LEFT = auto()
    FAR_RIGHT = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    FIRST = auto()
    LAST = auto()

    # At a table
    NUMBER = auto()  # which one is in `Command.number`
    HINT = auto()
    TRACKER = auto()
    LOG = auto()
    SPEED = auto()
    AUTO_PLAY = auto()
    EXPORT = auto()

    # Anywhere
    MUTE = auto()
    FULL_SCREEN = auto()

    # Speech
    SPEECH = auto()  # on or off
    REPEAT = auto()  # the screen and the focused control
    READ_HAND = auto()
    READ_SCORE = auto()
    READ_TEAMS = auto()
    READ_LAST_ROUND = auto()
    READ_KEYS = auto()

    # In text and lists
    LETTER = auto()  # a letter that is bound to nothing else
    ERASE = auto()
    DELETE = auto()
    CAPITALS = auto()  # on the screen's own keyboard
    SELECT_ALL = auto()
    COPY = auto()
    CUT = auto()
    PASTE = auto()


ARROWS = {Do.LEFT: (-1, 0), Do.RIGHT: (1, 0), Do.UP: (0, -1), Do.DOWN: (0, 1)}
