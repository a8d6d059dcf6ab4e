"""The page about the League. Its numbers are those of a new run."""

from __future__ import annotations

from dataclasses import dataclass

from pokewar.cards import Card, Element
from pokewar.cpu.opponents import OPPONENTS
from pokewar.engine.rules import TEAM_SIZE, majority
from pokewar.league import HEARTS, Creature, RewardKind
from pokewar.league.content import CONTENTS, NEWEST
from pokewar.league.team import FAMILY, newcomer
from pokewar.text import _, ngettext
from pokewar.text.cast import cast_name, habit_line
from pokewar.text.league import reward_name
from pokewar.text.perks import perk_icon, perk_line, perk_name
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import GOLD, PAPER, Point
from pokewar.ui.screens.learn.help.drawings import (
    Arrow,
    AssetDrawing,
    Cards,
    Crown,
    Drawing,
    Note,
    Pile,
)
from pokewar.ui.screens.learn.help.topics import HelpPage, Topic
from pokewar.ui.screens.shared.growth import draw_growth

CONTENT = CONTENTS[NEWEST]
EXAMPLE_FAMILY, EXAMPLE_OPPONENT = FAMILY[Card.parse("2H")], "tuva"
EXAMPLE_ARENA, EXAMPLE_BADGE = "high_noon", "banner"


@dataclass(frozen=True)
class Pips(Drawing):
    creature: Creature
    at: Point

    def draw(self, canvas: Canvas) -> None:
        draw_growth(canvas, self.at, self.creature, 9)


@dataclass(frozen=True)
class Example(AssetDrawing):
    """A picture, with a name and one line beside it."""

    heading: str
    line: str

    GAP, RIGHT, HEADING_UP, LINE_DOWN = 18, 232, 26, 4

    def describe(self) -> str:
        return _("{rule}: {line}", rule=self.heading, line=self.line)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        left, y = self.at[0] + self.width / 2 + self.GAP, self.at[1]
        room = self.RIGHT - left
        canvas.text(self.heading, (left, y - self.HEADING_UP), 24, GOLD, align="left", room=room)
        canvas.paragraph(self.line, (left, y + self.LINE_DOWN), room, theme.SMALL, align="left")


def league_page() -> HelpPage:
    rows = [[_hearts(), _goal(), _evolving()], [_habits(), _rewards(), _perks()]]
    return HelpPage(_("League"), rows, "league")


# fmt: off
def _hearts() -> Topic:
    return Topic(
        ngettext("A run has {count} heart", "A run has {count} hearts", HEARTS),
        _("Win Team Battles to reach the Champion. A loss costs a heart, except on a Stroll."),
        *(AssetDrawing("icons/heart" if i < HEARTS - 1 else "icons/heart-lost",
                       (124 * (i - (HEARTS - 1) / 2), 0), 116) for i in range(HEARTS)))


def _goal() -> Topic:
    drawings: list[Drawing] = []
    for x, size in ((-120, len(CONTENT.starts[Element.FIRE])), (120, TEAM_SIZE)):
        team = tuple(FAMILY)[:size]
        goal = majority((team, team))
        words = _("{size} a side: first to {goal}", size=size, goal=goal)
        drawings += [Pile(goal, (x, -14), "KD", 92, prizes=True), Crown((x - 46, -80)),
                     Note(words, (x, 86), PAPER)]
    return Topic(
        _("Take more than half the cards"),
        _("Both sides field as many creatures as you have, so the goal grows with your team."),
        *drawings)


def _evolving() -> Topic:
    first, second = CONTENT.wins_to_evolve
    drawings: list[Drawing] = [Arrow((-82, -18)), Arrow((82, -18))]
    for x, card in zip((-164, 0, 164), EXAMPLE_FAMILY, strict=True):
        creature = newcomer(CONTENT, card)
        drawings += [Cards(card.code, (x, -18), 104),
                     Pips(creature._replace(wins=creature.needed // 2), (x, 78))]
    return Topic(
        _("Win clashes to evolve"),
        _("Each clash that a creature wins fills a pip. It evolves after {first}, "
          "then {second} more.", first=first, second=second),
        *drawings)


def _habits() -> Topic:
    who = EXAMPLE_OPPONENT
    return Topic(
        _("Use their habit"),
        _("Every opponent has one, and never breaks it. Point at them to read it again."),
        Example(f"portraits/{OPPONENTS[who].figure}", (-140, 0), 160,
                _("{name}’s habit", name=cast_name(who)), habit_line(who)))


def _rewards() -> Topic:
    trained = newcomer(CONTENT, Card.parse("4D"))
    kinds = {-168: RewardKind.CATCH, -22: RewardKind.TRAIN, 146: RewardKind.SWAP}
    return Topic(
        _("A win earns one reward"),
        _("Catch one of their creatures, train one of yours towards evolving, or swap one."),
        Cards("5C", (-168, -18), 104), AssetDrawing(f"sprites/{trained.card}", (-22, -32), 124),
        Pips(trained._replace(wins=trained.needed), (-22, 44)),
        Cards("?? 6S", (146, -18), 96, 52, fan=10),
        *(Note(reward_name(kind), (x, 82), PAPER) for x, kind in kinds.items()))


def _perks() -> Topic:
    arena = _("Arena rule: {name}", name=perk_name(EXAMPLE_ARENA))
    badge = _("Badge: {name}", name=perk_name(EXAMPLE_BADGE))
    return Topic(
        _("Arena rules and badges"),
        _("A leader’s arena rule binds both sides. Win, and pick a badge that helps only you."),
        Example(perk_icon(EXAMPLE_ARENA), (-150, -48), 88, arena, perk_line(EXAMPLE_ARENA)),
        Example(perk_icon(EXAMPLE_BADGE), (-150, 52), 88, badge, perk_line(EXAMPLE_BADGE)))
# fmt: on
