"""Each talent's name and its one line. The numbers in a line are the engine's own."""

from __future__ import annotations

from pokewar.engine import Perk, Talent
from pokewar.text.cards import element_name, rank_name
from pokewar.text.language import N_, _, signed
from pokewar.text.perks import perk_icon, perk_line, perk_name

__all__ = ["signed", "talent_icon", "talent_line", "talent_name"]

_WORDS = {
    "hothead": (N_("Hothead"), N_("{points} if you lost the last round")),
    "sting": (N_("Sting"), N_("If it loses, their cards get {points} next round")),
    "lantern": (N_("Lantern"), N_("Next round they lead, face up")),
    "forge": (N_("Forge"), N_("Your cards get {points} next round")),
    "shell": (N_("Shell"), N_("If it loses, it escapes and is nobody’s prize")),
    "mimic": (N_("Mimic"), N_("Rises to the rank of their last card")),
    "armour": (N_("Armour"), N_("The other card gets no pluses")),
    "pride": (N_("Pride"), N_("{points} if you won the last round")),
    "short_circuit": (N_("Short Circuit"), N_("Next round, the lower total wins")),
    "run_up": (N_("Run-up"), N_("{points} if your last card was a {rank} or lower")),
    "long_neck": (N_("Long Neck"), N_("Wins ties")),
    "lure": (N_("Lure"), N_("{points} against a {rank} or higher")),
    "crew": (N_("Crew"), N_("{points} if your last card was {type}")),
    "regrow": (N_("Regrow"), N_("If it loses, your cards get {points} next round")),
    "plunder": (N_("Plunder"), N_("If it wins, it also takes one of their prizes")),
    "duel": (N_("Duel"), N_("{points} in a war")),
}


def talent_name(talent: Talent) -> str:
    return perk_name(talent) if isinstance(talent, Perk) else _(_WORDS[talent.id][0])


def talent_line(talent: Talent) -> str:
    """
    >>> from pokewar.engine import talent_named
    >>> talent_line(talent_named("run_up"))
    '+3 if your last card was a 5 or lower'
    """
    if isinstance(talent, Perk):
        return perk_line(talent)
    element = element_name(talent.element) if talent.element else ""
    line = _WORDS[talent.id][1]
    return _(line, points=signed(talent.points), rank=rank_name(talent.rank), type=element)


def talent_icon(talent: Talent) -> str:
    """The name of its picture."""
    return perk_icon(talent) if isinstance(talent, Perk) else f"talents/{talent.id}"
