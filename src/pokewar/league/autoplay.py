"""A CPU in the player's seat, for `pokewar simulate` and for tests that need a run under way."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from math import sqrt
from random import Random

from pokewar.cpu import make_cpu
from pokewar.cpu.random_picks import pick
from pokewar.engine import Move
from pokewar.league.battle import PLAYER
from pokewar.league.luck import luck
from pokewar.league.rewards import Reward, RewardKind
from pokewar.league.route import Opponent
from pokewar.league.run import Run, Stage
from pokewar.league.team import Creature, grown

WINS_A_BATTLE = 0.6  # what a creature may expect
EDGE = 3  # ranks a creature that badges and good play are worth, which favours a large team
PATIENCE = 0.8  # how much each battle matters, beside the one before it
SAFE_LEAD = 2  # ranks a creature, at which the tough challenger is worth the risk


@dataclass(frozen=True, slots=True)
class AutoPlayer:
    """It takes badges by lot, so that its runs show what each is worth."""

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
            cpu = make_cpu(self.level if seat == PLAYER else battle.opponent.id, battle.cpu_seed)
            run.move(Move(seat, cpu.choose(battle.game.view(seat))))
            return
        rng = luck(run.record.seed, "autoplay", run.stop.number, run.stage.name)
        match run.stage:
            case Stage.CHALLENGER:
                run.challenge(_challenger(run).id)
            case Stage.READY:
                run.fight()
            case Stage.EVOLVING:
                run.watched()
            case Stage.REWARD:
                run.take(best_reward(run) if self.careful else _any_reward(run, rng))
            case Stage.BADGE:
                run.take_badge(pick(run.badges_offered, rng))


def best_reward(run: Run) -> Reward:
    """The one with the greatest lead in ranks over the battles to come.

    Their teams are judged by the tier, and not looked up in the route.
    """
    record, content = run.record, run.content
    means = [
        content.mean_rank(record.tier, stop.number) for stop in run.route[run.stop.number + 1 :]
    ]
    weights = [PATIENCE**ahead for ahead in range(len(means))]

    @cache
    def ours(creature: Creature) -> float:
        total = 0.0
        for ahead, weight in enumerate(weights):
            card = grown(content, creature, round(WINS_A_BATTLE * ahead)).card
            total += weight * (card.rank + (card.element is record.trainer.element) + EDGE)
        return total

    @cache
    def theirs(size: int) -> float:
        ranks = (size * mean + sum(content.offsets(mean)[:size]) for mean in means)
        return sum(weight * rank for weight, rank in zip(weights, ranks, strict=True))

    def lead(reward: Reward) -> float:
        team = run.team_after(reward)
        return (sum(map(ours, team)) - theirs(len(team))) / sqrt(len(team))  # as luck grows

    return max(run.rewards, key=lead)


def _any_reward(run: Run, rng: Random) -> Reward:
    """Catch, train and swap are equally likely, however many ways there are to do each."""
    rewards = run.rewards
    kind = pick(sorted({reward.kind for reward in rewards} - {RewardKind.SKIP}), rng)
    return pick([reward for reward in rewards if reward.kind is kind], rng)


def _challenger(run: Run) -> Opponent:
    plain, tough = run.encounters
    lead = sum(each.card.rank for each in run.team) - sum(card.rank for card in tough.team)
    return (tough if lead >= SAFE_LEAD * len(run.team) else plain).opponent
