"""Each arena rule's and badge's name and its one line. Each function takes a perk or its id."""

from __future__ import annotations

from pokewar.engine import Perk, perk_named
from pokewar.text.language import N_, _, signed

_WORDS = {
    "high_noon": (N_("High Noon"), N_("Every lead is face up")),
    "powder_keg": (N_("Powder Keg"), N_("Totals only {gap} apart are a tie")),
    "brambles": (N_("Brambles"), N_("{points} for the same type as your last card")),
    "wild_woods": (N_("Wild Woods"), N_("The winning type gets {points} more")),
    "thunderstorm": (N_("Thunderstorm"), N_("Electric beats every other type")),
    "echo": (N_("Echo"), N_("Points from talents count twice")),
    "whirlpool": (N_("Whirlpool"), N_("The type wheel turns backwards")),
    "pirate_cove": (N_("Pirate Cove"), N_("Beat a higher rank to steal a prize")),
    "uphill": (N_("Uphill"), N_("Whoever loses a round leads the next")),
    "whistle": (N_("Whistle"), N_("{points} more for your trainer’s type")),
    "fang": (N_("Fang"), N_("{points} more when your type beats theirs")),
    "megaphone": (N_("Megaphone"), N_("{points} more when a talent gives you a plus")),
    "chain": (N_("Chain"), N_("{points} for the same type as your last card")),
    "ladder": (N_("Ladder"), N_("{points} for a higher rank than your last card")),
    "banner": (N_("Banner"), N_("{points} when you lead")),
    "slingshot": (N_("Slingshot"), N_("{points} against a higher rank")),
    "umbrella": (N_("Umbrella"), N_("Their cards get no type bonus")),
    "horseshoe": (N_("Horseshoe"), N_("Your cards win ties")),
    "spyglass": (N_("Spyglass"), N_("They lead face up, and your answer gets {points}")),
    "parachute": (N_("Parachute"), N_("Your card escapes if its own type beats it")),
    "magnet": (N_("Magnet"), N_("Beat a card of the same type to steal a prize")),
}
_AS_THEIRS = {  # the badges whose line would read backwards on an opponent
    "whistle": N_("{points} more for their trainer’s type"),
    "fang": N_("{points} more when their type beats yours"),
    "megaphone": N_("{points} more when a talent gives them a plus"),
    "chain": N_("{points} for the same type as their last card"),
    "ladder": N_("{points} for a higher rank than their last card"),
    "banner": N_("{points} when they lead"),
    "umbrella": N_("Your cards get no type bonus"),
    "horseshoe": N_("Their cards win ties"),
    "spyglass": N_("You lead face up, and their answer gets {points}"),
    "parachute": N_("Their card escapes if its own type beats it"),
}


def perk_name(perk: Perk | str) -> str:
    return _(_WORDS[_found(perk).id][0])


def perk_line(perk: Perk | str, theirs: bool = False) -> str:
    """
    >>> perk_line("brambles")
    '−3 for the same type as your last card'
    >>> perk_line("umbrella", theirs=True)
    'Your cards get no type bonus'
    """
    perk = _found(perk)
    line = _AS_THEIRS[perk.id] if theirs and perk.id in _AS_THEIRS else _WORDS[perk.id][1]
    return _(line, points=signed(perk.points), gap=perk.tie_within)


def perk_icon(perk: Perk | str) -> str:
    """The name of its picture."""
    return f"perks/{_found(perk).id}"


def _found(perk: Perk | str) -> Perk:
    return perk_named(perk) if isinstance(perk, str) else perk
