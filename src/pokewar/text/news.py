"""The words for what moved for a player, and for what is next."""

from __future__ import annotations

from typing import NamedTuple, assert_never

from pokewar.league.news import (
    AboutToEvolve,
    BattlesLeft,
    GameCounted,
    Goal,
    News,
    PuzzleCounted,
    StopsWon,
    TierToClear,
    TrophyInReach,
)
from pokewar.play.puzzles.puzzle import Puzzle
from pokewar.storage.feats import FeatKind, items
from pokewar.text import puzzles, trophies
from pokewar.text.cast import cast_name
from pokewar.text.language import _, ngettext
from pokewar.text.profiles import profile
from pokewar.text.words import mode_name

BETWEEN = " · "


class Item(NamedTuple):
    headline: str
    detail: str


def what_moved(news: News) -> Item:
    """The best of it is the headline."""
    won = news.gained.trophies
    if len(won) == 1:
        return Item(
            _("New trophy: {name}", name=trophies.name(won[0].id)), trophies.line(won[0].id)
        )
    if won:
        headline = ngettext("{count} new trophy", "{count} new trophies", len(won))
        return Item(headline, BETWEEN.join(trophies.name(trophy.id) for trophy in won))
    first, *rest = [*_firsts(news), *_standing(news)]
    return Item(first, BETWEEN.join(rest or [trophies.count(len(news.progress.trophies))]))


def _firsts(news: News) -> list[str]:
    gained = news.gained
    lines = [_("Tier {tier} cleared", tier=tier) for tier in gained.tiers_cleared]
    lines += [_("First win over {name}", name=cast_name(who)) for who in sorted(gained.beaten)]
    for mode in sorted(items(gained.feats, FeatKind.GAME_WON)):
        lines.append(_("First win at {game}", game=mode_name(mode)))
    for kind in trophies.MARKS:
        if new := len(gained.creatures(kind)):
            lines.append(trophies.new_marks(kind, new))
    return lines


def _standing(news: News) -> list[str]:
    match news.standing:
        case GameCounted(by_coach=True):
            return [_("The coach’s wins earn nothing")]
        case GameCounted(tally) if not tally.wins:
            return [ngettext("{count} game played", "{count} games played", tally.games)]
        case GameCounted(tally, won):
            games = ngettext(
                "{wins} of {count} game won", "{wins} of {count} games won", tally.games,
                wins=tally.wins,
            )  # fmt: skip
            streak = ngettext("{count} in a row", "{count} in a row", tally.current_streak)
            return [games, streak] if won and tally.current_streak > 1 else [games]
        case PuzzleCounted():
            return [puzzles.progress(news.progress.puzzles)]
        case StopsWon(won, stops):
            return [
                ngettext(
                    "{won} of {count} battle won", "{won} of {count} battles won", stops, won=won
                )
            ]
        case _:
            assert_never(news.standing)


def what_is_next(goal: Goal | None) -> Item:
    match goal:
        case AboutToEvolve(card, wins_left):
            return Item(
                _("Next: evolve {name}", name=profile(card).name),
                ngettext(
                    "Win {count} more clash with it.",
                    "Win {count} more clashes with it.",
                    wins_left,
                ),
            )
        case BattlesLeft(battles):
            left = ngettext("{count} battle to go.", "{count} battles to go.", battles)
            return Item(_("Next: the Champion’s crown"), left)
        case TierToClear(tier):
            headline = _("Next: League tier {tier}", tier=tier)
            return Item(headline, _("Raise a team, and clear tier {tier}.", tier=tier))
        case TrophyInReach(trophy, have):
            name = trophies.name(trophy.id)
            if have and trophy.collection:
                name = _(
                    "{trophy}, {have} of {all}",
                    trophy=name,
                    have=have,
                    all=trophy.collection.needed,
                )
            return Item(_("Next: {name}", name=name), trophies.line(trophy.id))
        case Puzzle():
            detail = _("Try the puzzle “{title}”.", title=puzzles.title(goal))
            return Item(_("Next: a puzzle"), detail)
        case None:
            return Item(_("Nothing left to win"), _("Today’s run is new every day."))
        case _:
            assert_never(goal)
