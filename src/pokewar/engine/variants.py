"""What each game is. Code asks a game's `Variant` what it has, and never tests which game it is."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from pokewar.cards import CLASSIC_DECK, CREATURES, POKEWAR_DECK, Card

Mode = Literal["full", "quick", "classic", "team"]


@dataclass(frozen=True, slots=True)
class Variant:
    deck: tuple[Card, ...]
    house_rules: tuple[str, ...]  # the fields of `Rules` that act in this game
    has_hands: bool = True  # players choose from a hand; otherwise they turn their top card
    has_trainers: bool = True  # and with them, bonuses
    has_prizes: bool = False  # won cards are set aside and counted; otherwise they are played again
    has_teams: bool = False  # each side's cards are public, and a majority of them wins at once
    has_leads: bool = False  # one side leads and the other answers; otherwise both choose at once
    has_talents: bool = False
    stakes: int = 3  # cards that each side lays face down in a war, unless a house rule says
    trainer_bonus: int = 1
    type_bonus: int = 1


VARIANTS: dict[Mode, Variant] = {
    "full": Variant(POKEWAR_DECK, ("joker", "underdog")),
    "quick": Variant(POKEWAR_DECK, ("joker", "underdog"), has_prizes=True),
    "classic": Variant(
        CLASSIC_DECK, ("face_down", "reshuffle"), has_hands=False, has_trainers=False
    ),
    "team": Variant(
        CREATURES,
        ("handicap", "arena", "badges"),
        has_prizes=True,
        has_teams=True,
        has_leads=True,
        has_talents=True,
        stakes=1,
        type_bonus=2,
    ),
}
