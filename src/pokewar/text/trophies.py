"""Each trophy's name, and the line that says how it is earned. `league/trophies.py` tests them."""

from __future__ import annotations

from pokewar.league.trophies import Group
from pokewar.storage.feats import FeatKind
from pokewar.text.language import N_, _, ngettext

# What the Gallery marks on a creature's card
MARKS = {
    FeatKind.CAUGHT: N_("Caught"),
    FeatKind.EVOLVED: N_("Evolved"),
    FeatKind.WON_WITH: N_("Won the League"),
}
_GROUPS = {
    Group.LEAGUE: N_("In the League"),
    Group.TEAM_BATTLE: N_("In Team Battle"),
    Group.ANY_GAME: N_("At the table"),
    Group.PUZZLES: N_("In the puzzles"),
}
_WORDS = {
    # The League
    "first_badge": (N_("First Badge"), N_("Beat a region’s leader.")),
    "full_grown": (N_("All Grown Up"), N_("Evolve a creature into the last of its family.")),
    "thief_catcher": (N_("Stop, Thief!"), N_("Beat both thieves in one run.")),
    "crowned": (N_("Crowned"), N_("Beat the Champion at the end of a run.")),
    "old_friends": (N_("Old Friends"), N_("Clear a run with your first six, all fully evolved.")),
    "flawless": (N_("Not a Scratch"), N_("Clear a run without losing a heart.")),
    "well_met": (N_("Well Met"), N_("Beat each of the eight challengers.")),
    "four_trainers": (N_("Four Seasons"), N_("Clear a run with each of the four trainers.")),
    "summit": (N_("The Summit"), N_("Clear tier 5.")),
    # Team Battle
    "talent_show": (N_("Talent Show"), N_("Win a battle in which six of your talents act.")),
    "sky_high": (N_("Sky High"), N_("Win a clash with a total of 20 or more.")),
    "below_zero": (N_("Below Zero"), N_("Win a clash with a total of 0 or less.")),
    "photo_finish": (N_("Photo Finish"), N_("Win a battle that ends with equal prizes.")),
    "clean_sweep": (N_("Clean Sweep"), N_("Win twelve a side without losing a round.")),
    "tactician": (N_("Tactician"), N_("Beat the Champion CPU in a single Team Battle.")),
    # Any game
    "double_war": (N_("War upon War"), N_("Win a round that goes to war twice.")),
    "last_laugh": (N_("Last Laugh"), N_("Meet a King with a joker, and win the game.")),
    "giant_killer": (N_("Giant Killer"), N_("Beat a King with a 2.")),
    "in_your_element": (
        N_("In Your Element"),
        N_("Beat a higher rank with both bonuses."),
    ),
    "comeback": (N_("Comeback"), N_("Win a game from 10 prizes behind.")),
    "card_sharp": (N_("Card Sharp"), N_("Beat the Champion CPU in a Full game or Quick Battle.")),
    "grand_tour": (N_("Grand Tour"), N_("Win each of the four games.")),
    # The puzzles
    "bright_spark": (N_("Bright Spark"), N_("Solve a puzzle that combines talents.")),
    "mastermind": (N_("Mastermind"), N_("Solve every puzzle.")),
}


def name(trophy_id: str) -> str:
    return _(_WORDS[trophy_id][0])


def line(trophy_id: str) -> str:
    return _(_WORDS[trophy_id][1])


def icon(trophy_id: str) -> str:
    return f"trophies/{trophy_id}"


def count(earned: int) -> str:
    return ngettext(
        "{earned} of {count} trophy", "{earned} of {count} trophies", len(_WORDS), earned=earned
    )


def group_name(group: Group) -> str:
    return _(_GROUPS[group])


def mark_name(kind: FeatKind) -> str:
    return _(MARKS[kind])


def new_marks(kind: FeatKind, creatures: int) -> str:
    """Of creatures that the player had not done this with before."""
    return {
        FeatKind.CAUGHT: ngettext(
            "{count} new creature caught", "{count} new creatures caught", creatures
        ),
        FeatKind.EVOLVED: ngettext(
            "{count} new evolution seen", "{count} new evolutions seen", creatures
        ),
        FeatKind.WON_WITH: ngettext(
            "First League win for {count} creature",
            "First League win for {count} creatures",
            creatures,
        ),
    }[kind]


def mark_count(kind: FeatKind, creatures: int) -> str:
    return {
        FeatKind.CAUGHT: ngettext("{count} caught", "{count} caught", creatures),
        FeatKind.EVOLVED: ngettext("{count} evolved", "{count} evolved", creatures),
        FeatKind.WON_WITH: ngettext("{count} won with", "{count} won with", creatures),
    }[kind]
