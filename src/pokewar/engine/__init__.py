"""The rules of all three games, as a state machine that moves one choice at a time."""

from pokewar.engine.events import (
    Dealt,
    Event,
    GameEnded,
    Laid,
    Reason,
    Reshuffled,
    Result,
    RoundEnded,
    TrainerPicked,
    WarDeclared,
)
from pokewar.engine.game import Game, IllegalMove
from pokewar.engine.record import Action, Move, Record
from pokewar.engine.rules import HAND_SIZE, Rules
from pokewar.engine.scoring import Bonus, Clash, Score, Verdict, judge, score
from pokewar.engine.variants import Mode
from pokewar.engine.view import History, Phase, View

__all__ = [
    "HAND_SIZE",
    "Action",
    "Bonus",
    "Clash",
    "Dealt",
    "Event",
    "Game",
    "GameEnded",
    "History",
    "IllegalMove",
    "Laid",
    "Mode",
    "Move",
    "Phase",
    "Reason",
    "Record",
    "Reshuffled",
    "Result",
    "RoundEnded",
    "Rules",
    "Score",
    "TrainerPicked",
    "Verdict",
    "View",
    "WarDeclared",
    "judge",
    "score",
]
