"""What a finished game, a solved puzzle or a step of a run moved for a player, and what is next."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from pokewar.cards import Card
from pokewar.engine import Game
from pokewar.league.progress import KeptRun, Progress, catch_up, earned_in_game
from pokewar.league.run import Run
from pokewar.league.trophies import TROPHIES, Group, Trophy
from pokewar.play.puzzles.catalogue import next_unsolved
from pokewar.play.puzzles.puzzle import Puzzle
from pokewar.storage.feats import Feat, FeatKind
from pokewar.storage.records import Tally
from pokewar.storage.saved import SavedGame
from pokewar.storage.store import Store

SUGGESTED_IN_TURN = 3  # the easiest trophies left, so that no screen says one thing for ever


class AboutToEvolve(NamedTuple):
    card: Card
    wins_left: int


class BattlesLeft(NamedTuple):
    battles: int


class TierToClear(NamedTuple):
    tier: int


class TrophyInReach(NamedTuple):
    trophy: Trophy
    have: int = 0  # of its collection, if it is one


Goal = AboutToEvolve | BattlesLeft | TierToClear | TrophyInReach | Puzzle


class GameCounted(NamedTuple):
    tally: Tally  # of all their games, this one included
    won: bool
    by_coach: bool


class PuzzleCounted(NamedTuple):
    solved: int  # in all


class StopsWon(NamedTuple):
    won: int
    stops: int


@dataclass(frozen=True, slots=True)
class News:
    progress: Progress  # as it is now
    gained: Progress  # the part of that which is new
    standing: GameCounted | PuzzleCounted | StopsWon  # it moves even when nothing is gained
    goal: Goal | None  # None once there is nothing left to do


def news_of(store: Store, name: str, done: SavedGame | Puzzle) -> News:
    """It grants what was earned, so only the first call finds that new. It reads the store.

    Ask only of a game that counts: practice and lessons earn nothing.
    """
    before = Progress(name, store.feats(name))
    standing: GameCounted | PuzzleCounted
    if isinstance(done, Puzzle):
        now = catch_up(store, before, [Feat(FeatKind.PUZZLE, done.id)])
        standing = PuzzleCounted(len(now.puzzles))
        goal = next_unsolved(now.puzzles, after=done) or _anything_left(now)
    else:
        standing = _counted(
            store, name, done
        )  # first: a read that is retried must not have granted
        now = catch_up(store, before, earned_in_game(done, name))
        goal = _after_game(now, done, standing)
    return News(now, Progress(name, now.feats - before.feats), standing, goal)


def news_of_run(kept: KeptRun) -> News:
    """What has moved since the last call. It never waits."""
    run, now = kept.run, kept.progress
    standing = StopsWon(sum(battle.won for battle in run.battles), len(run.route))
    goal = _after_run(now, run) if run.over else _in_run(run, standing)
    return News(now, Progress(now.name, kept.take_untold()), standing, goal)


def _counted(store: Store, name: str, saved: SavedGame) -> GameCounted:
    result = Game.from_record(saved.record).result
    winner = saved.players[result.winner] if result and result.winner is not None else None
    theirs = winner is not None and winner.cpu is None and winner.name == name
    by_coach = theirs and winner is not None and winner.coach_decided
    return GameCounted(store.records(name).overall, theirs and not by_coach, by_coach)


# ---- The nearest thing worth doing


def _in_run(run: Run, standing: StopsWon) -> Goal:
    growing = [AboutToEvolve(c.card, c.needed - c.wins) for c in run.team if c.next_card]
    left = BattlesLeft(standing.stops - standing.won)
    return min(growing, key=lambda each: each.wins_left) if growing and left.battles > 1 else left


def _after_run(progress: Progress, run: Run) -> Goal | None:
    of_league = [trophy for trophy in _unearned(progress) if trophy.group is Group.LEAGUE]
    if run.record.stroll and (gentle := [each for each in of_league if not each.unaided]):
        return _in_reach(progress, gentle[0])
    return _tier(progress) or _anything_left(progress)


def _after_game(progress: Progress, saved: SavedGame, counted: GameCounted) -> Goal | None:
    variant = saved.record.rules.variant
    if variant.has_teams and not counted.won and (puzzle := next_unsolved(progress.puzzles)):
        return puzzle  # they teach the talents
    if variant.has_teams and counted.won and not progress.beaten and (tier := _tier(progress)):
        return tier  # they are ready for the League, and have not tried it
    helped = any(saved.record.rules.handicap)
    suited = [
        _in_reach(progress, trophy)
        for trophy in _unearned(progress)
        if trophy.suits(saved.record.rules) and not (helped and trophy.unaided)
    ]
    if one_short := [goal for goal in suited if _is_one_short(goal)]:
        return one_short[0]
    if easiest := suited[:SUGGESTED_IN_TURN]:
        return easiest[counted.tally.games % len(easiest)]
    return _anything_left(progress)


def _anything_left(progress: Progress) -> Goal | None:
    trophies = (_in_reach(progress, trophy) for trophy in _unearned(progress))
    return _tier(progress) or next_unsolved(progress.puzzles) or next(trophies, None)


def _tier(progress: Progress) -> TierToClear | None:
    tier = progress.top_tier
    return None if tier in progress.tiers_cleared else TierToClear(tier)


def _unearned(progress: Progress) -> list[Trophy]:
    earned = progress.trophies
    return [trophy for trophy in TROPHIES if trophy not in earned]


def _in_reach(progress: Progress, trophy: Trophy) -> TrophyInReach:
    collection = trophy.collection
    return TrophyInReach(trophy, collection.count(progress.feats) if collection else 0)


def _is_one_short(goal: TrophyInReach) -> bool:
    return goal.trophy.collection is not None and goal.have == goal.trophy.collection.needed - 1
