"""What each opponent in `cpu/opponents/registry.py` is called, and how it is described."""

from __future__ import annotations

from pokewar.text.cast import BILLINGS, cast_name, habit_line
from pokewar.text.language import N_, _

NAMES_AND_DESCRIPTIONS = {
    "rookie": (N_("Rookie"), N_("Gentle, and still learning the game.")),
    "rival": (N_("Rival"), N_("Knows the bonuses, and uses them.")),
    "champion": (N_("Champion"), N_("Counts cards and reads your habits.")),
}


def opponent_name(level: str) -> str:
    return cast_name(level) if level in BILLINGS else _(NAMES_AND_DESCRIPTIONS[level][0])


def opponent_description(level: str) -> str:
    return habit_line(level) if level in BILLINGS else _(NAMES_AND_DESCRIPTIONS[level][1])


def stored_name(level: str) -> str:
    """The name in saved games and records, which stays English whatever the language."""
    return BILLINGS[level].name if level in BILLINGS else NAMES_AND_DESCRIPTIONS[level][0]
