"""The League's cast: who they are, and their habits. What they say is in `cast_lines.py`."""

from __future__ import annotations

from typing import NamedTuple

from pokewar.text.cast_lines import LINES
from pokewar.text.cast_lines import Occasion as Occasion
from pokewar.text.language import N_, _, shown_name


class Billing(NamedTuple):
    name: str  # as it is stored; `cast_name` shows it
    title: str
    habit: str  # what `cpu/team/habits.py` does, in one line


BILLINGS = {
    "marlo": Billing(
        "Marlo",
        N_("The Baker"),
        N_("Plays his highest card for the first three rounds, and then his lowest."),
    ),
    "tuva": Billing("Tuva", N_("The Firework Maker"), N_("Always answers with her highest card.")),
    "osei": Billing("Osei", N_("The Beekeeper"), N_("Always leads with his lowest card.")),
    "wren": Billing(
        "Wren", N_("The Scout"), N_("Plays the lowest card in hand for the first three rounds.")
    ),
    "dario": Billing(
        "Dario",
        N_("The Magnificent"),
        N_("Plays his highest card in odd rounds, and his lowest in even ones."),
    ),
    "noor": Billing(
        "Noor",
        N_("The Astronomer"),
        N_("Answers with her lowest card of the type you led, if she has one."),
    ),
    "gus": Billing(
        "Gus",
        N_("The Lighthouse Keeper"),
        N_("Plays his highest card while behind on prizes, and otherwise his lowest."),
    ),
    "zuri": Billing(
        "Zuri",
        N_("The Surfer"),
        N_("Plays her next card up from her last, or her lowest if none is higher."),
    ),
    "kofi": Billing(
        "Smith Kofi",
        N_("The Fire Leader"),
        N_("Plays his highest card every third round, and otherwise his lowest."),
    ),
    "isha": Billing(
        "Ranger Isha",
        N_("The Grass Leader"),
        N_("Answers with her highest of a type that beats yours, or else her lowest card."),
    ),
    "edda": Billing(
        "Doctor Edda",
        N_("The Electric Leader"),
        N_("Plays her highest card of the type she last played, if she has one."),
    ),
    "jun": Billing(
        "Diver Jun", N_("The Water Leader"), N_("Plays the card nearest in rank to your last one.")
    ),
    "remy": Billing(
        "Remy",
        N_("The Understudy"),
        N_("Plays the highest card in hand of the type you last played, if there is one."),
    ),
    "filcher": Billing(
        "Filcher",
        N_("The Red Thief"),
        N_("Leads with the highest card in hand, and answers with the lowest."),
    ),
    "magpilfer": Billing(
        "Magpilfer", N_("The Black Thief"), N_("Always plays the lowest card in hand.")
    ),
    "aurelia": Billing(
        "Aurelia",
        N_("The Champion"),
        N_("Plays her lowest card in every even round."),
    ),
}


def cast_name(member: str) -> str:
    return shown_name(BILLINGS[member].name)


def cast_title(member: str) -> str:
    return _(BILLINGS[member].title)


def habit_line(member: str) -> str:
    return _(BILLINGS[member].habit)


def cast_line(member: str, occasion: Occasion, turn: int = 0) -> str:
    """Something that they say. Counting `turn` up goes round all their lines for the occasion.

    >>> cast_line("marlo", Occasion.LOST_ROUND)
    'Oh, crumbs.'
    """
    lines = LINES[member][occasion]
    return _(lines[turn % len(lines)])
