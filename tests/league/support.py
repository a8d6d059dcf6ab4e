from functools import cache

from pokewar.cards import Card
from pokewar.engine import Action, Move
from pokewar.league import PLAYER, Run, RunRecord, Stage
from pokewar.league.autoplay import AutoPlayer

FIRE = Card.parse("AH")
NAMES = ("Ann", "Foe")
AUTO = AutoPlayer()


def run_at(stage, seed=1, **options):
    return AUTO.play(Run(RunRecord(seed, FIRE, **options)), until=stage)


def stroll_at(stage, seed=1):
    """With all the help there is, so that it gets there whatever the tuning."""
    return Run(_stroll_to(stage, seed))


@cache
def _stroll_to(stage, seed):
    return run_at(stage, seed, stroll=True, helping_hand=3).record


def resign(run):
    AUTO.play(run, until=Stage.BATTLE).move(Move(PLAYER, None, Action.RESIGN))


def state(run):
    """All that a screen can ask of a run."""
    return (
        *(run.stage, run.stop, run.team, run.hearts, run.badges, run.evolutions, run.evolved),
        *(run.caught, run.encounter, run.rewards, run.badges_offered),
        run.battle and run.battle.game.record,
        [battle.saved_game(NAMES) for battle in run.battles],
    )
