"""The League without a window: a run is its `RunRecord`, and `Run` plays one back and on.

`content` is the data, `route` and `rewards` draw from it, and `autoplay` plays whole runs.
"""

from pokewar.league.battle import PLAYER, Battle
from pokewar.league.content import HEARTS, TIERS
from pokewar.league.record import NewerContent, RunRecord, todays_run
from pokewar.league.rewards import Offer, Reward, RewardKind
from pokewar.league.route import Opponent, Stop, StopKind
from pokewar.league.run import Encounter, IllegalChoice, Run, Stage
from pokewar.league.team import Creature, Evolution

__all__ = [
    "HEARTS",
    "PLAYER",
    "TIERS",
    "Battle",
    "Creature",
    "Encounter",
    "Evolution",
    "IllegalChoice",
    "NewerContent",
    "Offer",
    "Opponent",
    "Reward",
    "RewardKind",
    "Run",
    "RunRecord",
    "Stage",
    "Stop",
    "StopKind",
    "todays_run",
]
