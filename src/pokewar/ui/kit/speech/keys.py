"""What can be asked of speech, for Settings to show and for the narrator to say."""

from __future__ import annotations

from pokewar.text import N_, _
from pokewar.ui.kit.input import Do
from pokewar.ui.kit.input.bindings import key_name

QUESTIONS = {
    Do.READ_HAND: N_("Your hand"),
    Do.READ_SCORE: N_("The score"),
    Do.READ_TEAMS: N_("The teams"),
    Do.READ_LAST_ROUND: N_("The last round"),
    Do.REPEAT: N_("The screen again"),
    Do.READ_KEYS: N_("These keys"),
}


def keys_in_words() -> str:
    getting_about = _(
        "The arrows or {next} move, {confirm} chooses, and {back} goes back. "
        "At the table, a card’s number plays it, and {hint} gives a hint.",
        next=key_name(Do.NEXT_CONTROL), confirm=key_name(Do.CONFIRM), back=key_name(Do.BACK),
        hint=key_name(Do.HINT),
    )  # fmt: skip
    meanings = QUESTIONS | {Do.SPEECH: N_("Speech on or off")}
    keys = (
        _("{key}: {meaning}", key=key_name(action), meaning=_(meaning))
        for action, meaning in meanings.items()
    )
    return "\n".join([getting_about, *keys])
