"""What is printed on a pad's buttons, and which kind of pad the prompts are showing.

The code calls a pad's controls as SDL does, by an Xbox pad: A confirms, and B goes back.
"""

from __future__ import annotations

import re
from enum import Enum, auto

from pokewar.text import _, pgettext


class Style(Enum):
    XBOX = auto()
    XBOX_360 = auto()
    PLAYSTATION = auto()
    PLUS_MINUS = auto()  # SDL reports these by their printed letters, so A is where it says A
    OTHER = auto()


_BY_USB_VENDOR = {0x045E: Style.XBOX, 0x054C: Style.PLAYSTATION, 0x057E: Style.PLUS_MINUS}
_BY_NAME = {  # for other makers' pads
    "360": Style.XBOX_360,
    "x-?box|xinput": Style.XBOX,
    r"\bps[345]\b|playstation|dualshock|dualsense": Style.PLAYSTATION,
    r"\bswitch\b": Style.PLUS_MINUS,
}
_MARKED = ("lb", "rb", "lt", "rt", "ls", "rs", "select", "start")
_MARKS = {  # the same in every language, as they are on the pad
    Style.XBOX: ("LB", "RB", "LT", "RT", "LS", "RS", "View", "Menu"),
    Style.XBOX_360: ("LB", "RB", "LT", "RT", "LS", "RS", "Back", "Start"),
    Style.PLAYSTATION: ("L1", "R1", "L2", "R2", "L3", "R3", "Share", "Options"),
    Style.PLUS_MINUS: ("L", "R", "ZL", "ZR", "LS", "RS", "−", "+"),
    Style.OTHER: ("L1", "R1", "L2", "R2", "L3", "R3", "Select", "Start"),
}

_in_use: Style | None = None


def style_in_use() -> Style | None:
    """Of the pad that was used last; None if the mouse or keyboard has been used since."""
    return _in_use


def pad_in_use() -> bool:
    return _in_use is not None


def use_style(style: Style | None) -> None:
    global _in_use
    _in_use = style


def style_of(name: str, guid: str) -> Style:
    """SDL's GUID has the maker's number in its fifth and sixth bytes.

    >>> style_of("Wireless Controller", "030000004c050000cc09000000000000").name
    'PLAYSTATION'
    """
    named = (style for pattern, style in _BY_NAME.items() if re.search(pattern, name, re.I))
    vendor = int.from_bytes(bytes.fromhex(guid[8:12]), "little")
    return next(named, None) or _BY_USB_VENDOR.get(vendor, Style.OTHER)


def control_name(control: str, style: Style) -> str:
    if control in _MARKED:
        return _MARKS[style][_MARKED.index(control)]
    if len(control) == 1 and style is not Style.PLAYSTATION:
        return control.upper()
    return {
        "a": pgettext("a pad’s button", "Cross"),
        "b": pgettext("a pad’s button", "Circle"),
        "x": pgettext("a pad’s button", "Square"),
        "y": pgettext("a pad’s button", "Triangle"),
        "d-pad left": _("Left"),
        "d-pad right": _("Right"),
        "d-pad up": _("Up"),
        "d-pad down": _("Down"),
        "right stick left": _("Right stick left"),
        "right stick right": _("Right stick right"),
        "right stick up": _("Right stick up"),
        "right stick down": _("Right stick down"),
    }[control]
