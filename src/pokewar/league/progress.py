"""What stays with a player's name, and how games, puzzles and runs add to it.

All of it can be worked out again from what is stored, and granting it twice changes nothing.
Functions that take the store read it, so the window calls them off the drawing thread.
"""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from pokewar.cards import CREATURES, Card
from pokewar.engine import Game
from pokewar.league import trophies
from pokewar.league.battle import PLAYER
from pokewar.league.content import TIERS
from pokewar.league.record import NewerContent, RunRecord
from pokewar.league.run import Run
from pokewar.league.trophies import TROPHIES, Feats, Played, Trophy
from pokewar.storage.feats import Feat, FeatKind, items
from pokewar.storage.names import name_key
from pokewar.storage.runs import RunSlot, StoredRun
from pokewar.storage.saved import SavedGame
from pokewar.storage.store import Store

# A game is saved before its result screen judges it, so a kill between the two leaves it unjudged.
GAMES_JUDGED_AGAIN = 3


@dataclass(frozen=True, slots=True)
class Progress:
    """
    >>> Progress("Ann").plus([Feat(FeatKind.TIER, "1")]).top_tier
    2
    """

    name: str
    feats: Feats = frozenset()

    def plus(self, more: Iterable[Feat]) -> Progress:
        """With these, and any trophy that they complete."""
        feats = self.feats.union(more)
        return Progress(self.name, feats | trophies.completed_by(feats))

    @property
    def tiers_cleared(self) -> tuple[int, ...]:
        return tuple(tier for tier in TIERS if Feat(FeatKind.TIER, str(tier)) in self.feats)

    @property
    def top_tier(self) -> int:
        """The highest that is open."""
        return min(max(self.tiers_cleared, default=0) + 1, TIERS[-1])

    @property
    def beaten(self) -> frozenset[str]:
        """The ids of those beaten in the League."""
        return items(self.feats, FeatKind.BEATEN)

    @property
    def puzzles(self) -> frozenset[str]:
        return items(self.feats, FeatKind.PUZZLE)

    @property
    def trophies(self) -> tuple[Trophy, ...]:
        return tuple(each for each in TROPHIES if Feat(FeatKind.TROPHY, each.id) in self.feats)

    def creatures(self, kind: FeatKind) -> tuple[Card, ...]:
        """Those CAUGHT, EVOLVED or WON_WITH."""
        return tuple(card for card in CREATURES if Feat(kind, card.code) in self.feats)


# ---- What each thing earns


def earned_in_game(saved: SavedGame, name: str) -> Feats:
    """Nothing if the coach decided it for them, or if they played against themselves."""
    seats = [
        seat
        for seat, player in enumerate(saved.players)
        if player.cpu is None and name_key(player.name) == name_key(name)
    ]
    if len(seats) != 1 or saved.players[seats[0]].coach_decided:
        return frozenset()
    game = Game.from_record(saved.record)
    if game.result is None:
        return frozenset()
    played = Played(game, seats[0], saved.players[1 - seats[0]].cpu)
    won = [Feat(FeatKind.GAME_WON, saved.record.rules.mode)] if played.won else []
    return trophies.won_in_game(played).union(won)


def earned_in_run(run: Run) -> Feats:
    """All of it so far. A Stroll opens no tier."""
    record = run.record
    feats = set(trophies.won_in_run(run))
    for battle in run.battles:
        feats |= trophies.won_in_game(Played(battle.game, PLAYER))
    feats.update(Feat(FeatKind.BEATEN, battle.opponent.id) for battle in run.battles if battle.won)
    feats.update(Feat(FeatKind.CAUGHT, card.code) for card in run.caught)
    feats.update(Feat(FeatKind.EVOLVED, step.after.code) for step in run.evolved)
    if run.cleared:
        feats.add(Feat(FeatKind.CLEARED_WITH, record.trainer.code))
        feats.update(Feat(FeatKind.WON_WITH, card.code) for card in _cleared_with(run))
        if not record.stroll:
            feats.add(Feat(FeatKind.TIER, str(record.tier)))
    return frozenset(feats)


def _cleared_with(run: Run) -> set[Card]:
    """The last team, and the younger cards that they were on the way."""
    cards = {creature.card for creature in run.team}
    for step in reversed(run.evolved):
        if step.after in cards:
            cards.add(step.before)
    return cards


# ---- In the store


def read_progress(store: Store, name: str) -> Progress:
    return catch_up(store, Progress(name, store.feats(name)))


def catch_up(store: Store, stored: Progress, more: Iterable[Feat] = ()) -> Progress:
    """Grant `more`, and whatever the player's latest games earned."""
    earned = set(more)
    for saved in store.latest_games(stored.name, GAMES_JUDGED_AGAIN):
        with suppress(ValueError):  # its moves are damaged
            earned |= earned_in_game(saved, stored.name)
    progress = stored.plus(earned)
    if new := progress.feats - stored.feats:
        store.grant(stored.name, new)
    return progress


class KeptRun:
    """A run whose every choice goes to the store, in one commit with all that it has earned.

    The `bookmark` is the window's note of where it is. While there is one, even a run that is over
    stays in progress, so that its last screens can be resumed.
    """

    def __init__(
        self, run: Run, slot: RunSlot, progress: Progress, bookmark: str | None = None
    ) -> None:
        self.bookmark = bookmark
        self.run, self.progress, self._slot = run, progress, slot
        self._told = progress
        self._judged_at: tuple[int, int] | None = None
        self._earned: Feats = frozenset()
        run.save = self._save
        self._save(run.record)

    def mark(self, bookmark: str | None) -> None:
        self.bookmark = bookmark
        self._save(self.run.record)

    def give_up(self) -> None:
        """It joins the player's past runs as it stands."""
        self._slot.save(self.run.record.to_dict(), over=True)

    def take_untold(self) -> Feats:
        """What the player has gained since this was last called."""
        told, self._told = self._told, self.progress
        return self.progress.feats - told.feats

    def _save(self, record: RunRecord) -> None:
        milestone = len(self.run.battles), len(self.run.taken)  # nothing is earned between them
        if milestone != self._judged_at:
            before, self.progress = self.progress, self.progress.plus(earned_in_run(self.run))
            self._judged_at, self._earned = milestone, self.progress.feats - before.feats
        marked = {"bookmark": self.bookmark} if self.bookmark else {}
        over = self.run.over and not marked
        self._slot.save(record.to_dict() | marked, over=over, earned=self._earned)


def start_run(store: Store, progress: Progress, record: RunRecord) -> KeptRun:
    """It never waits. A run that the player had in progress joins their past runs."""
    return KeptRun(Run(record), store.start_run(progress.name), progress)


def resume_run(store: Store, progress: Progress) -> KeptRun | None:
    """The player's run in progress. It raises `NewerContent` for one of a newer release."""
    stored = store.run_in_progress(progress.name)
    if stored and (run := _played_back(store, stored)):
        bookmark = str(stored.record.get("bookmark") or "") or None
        return KeptRun(run, store.resume_run(stored), progress, bookmark)
    return None


class PastRun(NamedTuple):
    when: datetime
    run: Run  # not `over` if the player left it


def past_runs(store: Store, name: str, offset: int = 0, limit: int = -1) -> list[PastRun]:
    """Newest first. Each is played back, so ask for a page at a time."""
    found = []
    for stored in store.past_runs(name, offset, limit):
        with suppress(NewerContent):
            if run := _played_back(store, stored):
                found.append(PastRun(stored.when, run))
    return found


def _played_back(store: Store, stored: StoredRun) -> Run | None:
    try:
        return Run(RunRecord.from_dict(stored.record))
    except NewerContent:
        raise
    except ValueError as fault:
        store.leave_out_run(stored.id, fault)
        return None
