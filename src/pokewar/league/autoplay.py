"""A CPU in the player's seat, for `pokewar simulate` and for tests that need a run under way."""

from __future__ import annotations

from dataclasses import dataclass

from pokewar.cpu import make_cpu
from pokewar.cpu.random_picks import pick
from pokewar.engine import Move
from pokewar.league.battle import PLAYER
from pokewar.league.luck import luck
from pokewar.league.run import Run, Stage


@dataclass(frozen=True, slots=True)
class AutoPlayer:
    level: str = "rival"  # who plays the battles
    careful: bool = True  # whether it chooses rewards well, or at random

    def play(self, run: Run, until: Stage | None = None) -> Run:
        """To the end of the run, or until it is at this stage."""
        while run.stage not in (until, Stage.CLEARED, Stage.OUT_OF_HEARTS):
            self.step(run)
        return run

    def step(self, run: Run) -> None:
        """Make one choice, or one move for whichever side owes it."""
        if battle := run.battle:
            seat = battle.game.waiting[0]
            cpu = make_cpu(self.level if seat == PLAYER else battle.cpu, battle.cpu_seed)
            run.move(Move(seat, cpu.choose(battle.game.view(seat))))
            return
        rng = luck(run.record.seed, "autoplay", len(run.record.choices))
        match run.stage:
            case Stage.CHALLENGER:
                run.challenge(pick(run.stop.opponents, rng).id)
            case Stage.READY:
                run.fight()
            case Stage.EVOLVING:
                run.watched()
            case Stage.REWARD:
                run.take(pick(run.rewards[:-1], rng))
            case Stage.BADGE:
                run.take_badge(pick(run.badges_offered, rng))
