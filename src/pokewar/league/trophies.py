"""The trophies. Each is one small test of a game, of a run, or of all that a player has done.

To add one, add its line here, its words to `text/trophies.py` and its icon to assets/trophies.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from pokewar.cards import JOKERS, KING, TRAINERS
from pokewar.engine import TALENTS, Bonus, Clash, Game, Reason, RoundEnded, Rules
from pokewar.engine.rules import TEAM_SIZE
from pokewar.engine.variants import VARIANTS
from pokewar.league.content import CONTENTS, HEARTS, NEWEST, TIERS
from pokewar.league.route import StopKind
from pokewar.league.run import Run
from pokewar.league.team import FAMILY
from pokewar.play.puzzles.catalogue import PUZZLES
from pokewar.storage.feats import Feat, FeatKind, items

Feats = frozenset[Feat]
STRONGEST_CPU = "champion"
SKY_HIGH, COMEBACK, TALENTS_ON_SHOW = 20, 10, 6  # a total, prizes behind, and different talents


class Played:
    """A finished game, from one seat. `against` is the CPU of a single game, if there is one."""

    def __init__(self, game: Game, seat: int, against: str | None = None) -> None:
        view, result = game.view(seat), game.result
        assert result, "the game is not over"
        self.view, self.seat, self.other, self.against = view, seat, 1 - seat, against
        self.rules, self.variant, self.reason = view.rules, view.rules.variant, result.reason
        self.helped = view.rules.handicap[seat] > 0
        # A friend could resign at just the right moment.
        self.won = result.winner == seat and result.reason is not Reason.RESIGNED
        self.clashes = [event for event in view.history if isinstance(event, Clash)]
        self.clashes_won = [clash for clash in self.clashes if clash.winner == seat]
        self.rounds = [event for event in view.history if isinstance(event, RoundEnded)]


class Group(Enum):
    LEAGUE = auto()
    TEAM_BATTLE = auto()
    ANY_GAME = auto()
    PUZZLES = auto()


class Collection(NamedTuple):
    """So many different feats of one kind."""

    kind: FeatKind
    wanted: frozenset[str]
    needed: int

    def count(self, feats: Feats) -> int:
        return min(self.needed, len(items(feats, self.kind) & self.wanted))


@dataclass(frozen=True, slots=True)
class Trophy:
    id: str
    group: Group
    in_game: Callable[[Played], bool] | None = None
    in_run: Callable[[Run], bool] | None = None
    collection: Collection | None = None
    unaided: bool = False  # in a game: not with Helping hand. In a run: not on a Stroll
    suits: Callable[[Rules], bool] = lambda rules: False  # after which games it is suggested


# ---- In a run


def _wins_at(run: Run, kind: StopKind) -> int:
    return sum(battle.won and battle.stop.kind is kind for battle in run.battles)


def _full_grown(run: Run) -> bool:
    return any(step.after is FAMILY[step.after][-1] for step in run.evolved)


def _old_friends(run: Run) -> bool:
    if not run.cleared:
        return False
    raised = {step.after for step in run.evolved} & {creature.card for creature in run.team}
    return all(creature.family[-1] in raised for creature in run.battles[0].team)


# ---- In a game


def _talent_show(game: Played) -> bool:
    acted = {talent for clash in game.clashes for talent in clash.acted[game.seat]}
    acted.update(talent for end in game.rounds for talent in end.talents.acted[game.seat])
    return game.won and len(acted & set(TALENTS)) >= TALENTS_ON_SHOW  # perks do not count


def _winning_totals(game: Played) -> list[int]:
    clashes = game.clashes_won if game.variant.has_talents else []
    return [clash.scores[game.seat].total for clash in clashes]


def _clean_sweep(game: Played) -> bool:
    full_teams = game.variant.has_teams and len(game.view.teams[game.seat]) == TEAM_SIZE
    return game.won and full_teams and all(end.winner != game.other for end in game.rounds)


def _last_laugh(game: Played) -> bool:
    met = (clash.cards[game.other] for clash in game.clashes if clash.cards[game.seat] in JOKERS)
    return game.won and any(card.rank == KING for card in met)


def _giant_killer(game: Played) -> bool:
    ranks = ((c.cards[game.seat].rank, c.cards[game.other].rank) for c in game.clashes_won)
    return (2, KING) in ranks


def _in_your_element(game: Played) -> bool:
    return any(
        {Bonus.TRAINER, Bonus.TYPE} <= set(clash.scores[game.seat].bonuses)
        and clash.cards[game.seat].rank < clash.cards[game.other].rank
        for clash in game.clashes_won
    )


def _comeback(game: Played) -> bool:
    behind = (end.prizes[game.other] - end.prizes[game.seat] for end in game.rounds)
    return game.won and max(behind, default=0) >= COMEBACK


def _beat_the_strongest(game: Played) -> bool:
    return game.won and game.against == STRONGEST_CPU


def _with_teams(rules: Rules) -> bool:
    return rules.variant.has_teams


def _with_a_shared_deck(rules: Rules) -> bool:
    return rules.variant.has_hands and not rules.variant.has_teams


def _all_of(kind: FeatKind, wanted: Iterable[object]) -> Collection:
    names = frozenset(map(str, wanted))
    return Collection(kind, names, len(names))


_COMBINATIONS = frozenset(puzzle.id for puzzle in PUZZLES if len(puzzle.talents) > 1)

# In each group, the easiest comes first.
# fmt: off
TROPHIES = (
    Trophy("first_badge", Group.LEAGUE, in_run=lambda run: _wins_at(run, StopKind.LEADER) > 0),
    Trophy("full_grown", Group.LEAGUE, in_run=_full_grown),
    Trophy("thief_catcher", Group.LEAGUE,
           in_run=lambda run: _wins_at(run, StopKind.AMBUSH) == len(run.content.thieves)),
    Trophy("crowned", Group.LEAGUE, in_run=lambda run: run.cleared),
    Trophy("well_met", Group.LEAGUE,
           collection=_all_of(FeatKind.BEATEN, CONTENTS[NEWEST].challengers)),
    Trophy("old_friends", Group.LEAGUE, in_run=_old_friends),
    Trophy("flawless", Group.LEAGUE, unaided=True,
           in_run=lambda run: run.cleared and run.hearts == HEARTS),
    Trophy("four_trainers", Group.LEAGUE, collection=_all_of(FeatKind.CLEARED_WITH, TRAINERS)),
    Trophy("summit", Group.LEAGUE, unaided=True,
           in_run=lambda run: run.cleared and run.record.tier == TIERS[-1]),

    Trophy("talent_show", Group.TEAM_BATTLE, _talent_show, suits=_with_teams),
    Trophy("photo_finish", Group.TEAM_BATTLE, suits=_with_teams,
           in_game=lambda game: game.won and game.reason is Reason.LAST_ROUND),
    Trophy("sky_high", Group.TEAM_BATTLE, unaided=True, suits=_with_teams,
           in_game=lambda game: any(total >= SKY_HIGH for total in _winning_totals(game))),
    Trophy("tactician", Group.TEAM_BATTLE, unaided=True, suits=_with_teams,
           in_game=lambda game: game.variant.has_teams and _beat_the_strongest(game)),
    Trophy("below_zero", Group.TEAM_BATTLE, unaided=True, suits=_with_teams,
           in_game=lambda game: any(total <= 0 for total in _winning_totals(game))),
    Trophy("clean_sweep", Group.TEAM_BATTLE, _clean_sweep, unaided=True, suits=_with_teams),

    Trophy("in_your_element", Group.ANY_GAME, _in_your_element,
           suits=lambda rules: rules.variant.has_trainers),
    Trophy("last_laugh", Group.ANY_GAME, _last_laugh, suits=_with_a_shared_deck),
    Trophy("double_war", Group.ANY_GAME, suits=lambda rules: True,
           in_game=lambda game: any(e.winner == game.seat and e.wars >= 2 for e in game.rounds)),
    Trophy("giant_killer", Group.ANY_GAME, _giant_killer,
           suits=lambda rules: "underdog" in rules.house_rules or rules.variant.has_talents),
    Trophy("comeback", Group.ANY_GAME, _comeback, suits=lambda rules: rules.variant.has_prizes),
    Trophy("card_sharp", Group.ANY_GAME, suits=_with_a_shared_deck,
           in_game=lambda game: _with_a_shared_deck(game.rules) and _beat_the_strongest(game)),
    Trophy("grand_tour", Group.ANY_GAME, collection=_all_of(FeatKind.GAME_WON, VARIANTS),
           suits=lambda rules: True),

    Trophy("bright_spark", Group.PUZZLES, collection=Collection(FeatKind.PUZZLE, _COMBINATIONS, 1)),
    Trophy("mastermind", Group.PUZZLES,
           collection=_all_of(FeatKind.PUZZLE, (puzzle.id for puzzle in PUZZLES))),
)
# fmt: on


def won_in_game(game: Played) -> Feats:
    return _feats((t for t in TROPHIES if t.in_game and t.in_game(game)), game.helped)


def won_in_run(run: Run) -> Feats:
    """Apart from those won in its battles."""
    return _feats((t for t in TROPHIES if t.in_run and t.in_run(run)), run.record.stroll)


def completed_by(feats: Feats) -> Feats:
    collections = ((trophy, trophy.collection) for trophy in TROPHIES if trophy.collection)
    return _feats(trophy for trophy, each in collections if each.count(feats) == each.needed)


def _feats(trophies: Iterable[Trophy], aided: bool = False) -> Feats:
    return frozenset(Feat(FeatKind.TROPHY, t.id) for t in trophies if not (aided and t.unaided))
