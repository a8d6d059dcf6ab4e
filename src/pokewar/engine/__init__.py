"""The rules of every game, as a state machine that moves one choice at a time."""

from pokewar.engine.arguments import IllegalMove
from pokewar.engine.clash import Bonus, Clash, Score, Term, Verdict
from pokewar.engine.context import Context, Effect
from pokewar.engine.events import (
    Dealt,
    Event,
    GameEnded,
    Laid,
    LateTalents,
    Reason,
    Reshuffled,
    Result,
    RoundEnded,
    TrainerPicked,
    WarDeclared,
)
from pokewar.engine.game import Game
from pokewar.engine.perks import ARENAS, BADGES, Perk, perk_named
from pokewar.engine.position import Position
from pokewar.engine.record import Action, Move, Record
from pokewar.engine.rules import HAND_SIZE, Rules
from pokewar.engine.scoring import judge, score
from pokewar.engine.talents import TALENTS, Talent, talent_named, talent_of
from pokewar.engine.variants import Mode
from pokewar.engine.view import History, Phase, View

__all__ = [
    "ARENAS",
    "BADGES",
    "HAND_SIZE",
    "TALENTS",
    "Action",
    "Bonus",
    "Clash",
    "Context",
    "Dealt",
    "Effect",
    "Event",
    "Game",
    "GameEnded",
    "History",
    "IllegalMove",
    "Laid",
    "LateTalents",
    "Mode",
    "Move",
    "Perk",
    "Phase",
    "Position",
    "Reason",
    "Record",
    "Reshuffled",
    "Result",
    "RoundEnded",
    "Rules",
    "Score",
    "Talent",
    "Term",
    "TrainerPicked",
    "Verdict",
    "View",
    "WarDeclared",
    "judge",
    "perk_named",
    "score",
    "talent_named",
    "talent_of",
]
