"""The pages about Team Battle. Their numbers and their talents are the engine's own."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from pokewar.cards import Card
from pokewar.engine import TALENTS, Context, Game, Rules
from pokewar.engine.rules import MOST_HELP, majority
from pokewar.text import _, ngettext
from pokewar.text.profiles import talent_summary
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.screens.learn.help.drawings import (
    Arrow,
    AssetDrawing,
    BigWords,
    Cards,
    Chip,
    Crown,
    Drawing,
    Note,
    Pile,
    TypeMark,
)
from pokewar.ui.screens.learn.help.duels import Duel, versus
from pokewar.ui.screens.learn.help.topics import HelpPage, Topic
from pokewar.ui.screens.shared import talent_sheet
from pokewar.ui.table.effects import WAR_LETTERS

EXAMPLE_DEAL = 3  # a seed
AFTER_A_LOSS = Context(last_winner=1)  # as the left card sees it


class TalentSheet(Drawing):
    PLACE = FRect(-758, -325, 1516, 632)

    def describe(self) -> str:
        return "\n".join(map(talent_summary, TALENTS))

    def draw(self, canvas: Canvas) -> None:
        for talent, place in talent_sheet.places(self.PLACE):
            talent_sheet.draw_talent(canvas, talent, place)


@dataclass(frozen=True)
class Team(Drawing):
    """Overlapping cards, of which every rank and type shows."""

    members: Sequence[Card]
    y: float

    WIDTH, PITCH = 72, 35

    @property
    def cards(self) -> Sequence[Card | None]:
        return self.members

    def draw(self, canvas: Canvas) -> None:
        Cards(" ".join(map(str, self.members)), (0, self.y), self.WIDTH, self.PITCH).draw(canvas)


class VerdictKey(Drawing):
    """The marks with which the table tells how an answer would do."""

    MARK_X, MARK, WORDS_X, ROOM, TOP, PITCH = 98, 40, 128, 112, -66, 52

    def draw(self, canvas: Canvas) -> None:
        meanings = {"win": _("It wins"), "tie": _("It ties"), "lose": _("It loses")}
        for row, (mark, meaning) in enumerate(meanings.items()):
            y = self.TOP + row * self.PITCH
            canvas.picture(f"icons/{mark}", (self.MARK_X, y), self.MARK)
            canvas.text(meaning, (self.WORDS_X, y), theme.SMALL, align="left", room=self.ROOM)


def team_pages() -> list[HelpPage]:
    return [_rules(), _talents()]


# fmt: off
def _rules() -> HelpPage:
    rules = Rules(mode="team")
    variant, teams = rules.variant, Game(rules, EXAMPLE_DEAL).view(0).teams
    goal, stakes = majority(teams), " ".join(["??"] * variant.stakes)
    return HelpPage(_("Team Battle"), [
        [
            Topic(_("Even teams"),
                  _("Each side has one creature of every rank, and you can see both teams. "
                    "No jokers."),
                  Team(teams[0], -54), Team(teams[1], 52)),
            Topic(_("Lead and answer"),
                  _("The last round’s winner leads face down, but shows the type. "
                    "The other answers."),
                  Cards("??", (-172, -14), 108), TypeMark("TD", (-172, -14)),
                  Note(_("The lead"), (-172, 86)), Arrow((-86, -14)),
                  Cards("7H", (0, -14), 108), Note(_("The answer"), (0, 86)), VerdictKey()),
            Topic(ngettext("First to {count} prize wins", "First to {count} prizes wins", goal),
                  _("If the cards run out, more prizes win. "
                    "If equal, the last round’s winner does."),
                  Pile(goal, (-120, 0), "KD", prizes=True), Crown((-172, -72)),
                  Pile(6, (120, 0), "QS", prizes=True),
                  BigWords(versus(), (0, -10), 34, (theme.PAPER,) * 2)),
        ],
        [
            Topic(_("The winning type gets +{bonus}", bonus=variant.type_bonus),
                  _("Add the rank, +{trainer} for your trainer’s type, +{bonus} if your type beats "
                    "theirs, and talents. The higher total takes the field as prizes.",
                    trainer=variant.trainer_bonus, bonus=variant.type_bonus),
                  Duel("7H TD", rules, width=104, trainers="AC AD", context=AFTER_A_LOSS),
                  share=13),
            Topic(ngettext("A war stakes {count} card", "A war stakes {count} cards",
                           variant.stakes),
                  _("After a tie, stake and fight again. The lead swaps sides."),
                  Cards(stakes, (-122, 48), 76, 20), Cards(stakes, (122, 48), 76, 20),
                  Duel("9S 9C", rules, (0, -32), 92),
                  BigWords(_("WAR!"), (0, 70), 52, WAR_LETTERS), share=6),
            Topic(_("Helping hand"),
                  _("To even a match, give one player a bonus on every card."),
                  AssetDrawing("talents/helping-hand", (0, -28), 136),
                  *(Chip(f"{points:+}", (60 * (points - (MOST_HELP + 1) / 2), 72), theme.VIOLET)
                    for points in range(1, MOST_HELP + 1)), share=6),
        ],
    ], "team")
# fmt: on


def _talents() -> HelpPage:
    caption = _("Only in Team Battle. The three creatures of a family share one talent.")
    return HelpPage(_("Talents"), [[Topic("", caption, TalentSheet())]])
