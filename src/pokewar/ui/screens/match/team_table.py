"""The Team Battle table: PokeWar's, with both teams open and every sum done for the player."""

from __future__ import annotations

from pygame import FRect

from pokewar.cards import Card, Element
from pokewar.coach.team.reckoning import Reckoning, reckon
from pokewar.engine import Phase, View, talent_of
from pokewar.play.match import Match
from pokewar.text import _, spoken, words
from pokewar.text.cards import card_name
from pokewar.text.talents import talent_line, talent_name
from pokewar.text.team import answer_prompt, lead_prompt, stakes_news, their_talent_line
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.widgets import Widget
from pokewar.ui.screens.match.pokewar_table import PokeWarTable
from pokewar.ui.table.banners import Prompt
from pokewar.ui.table.board import Board
from pokewar.ui.table.team import bar, notes, perks
from pokewar.ui.table.team.speech import HabitNote


def team_tiles(board: Board) -> list[Widget]:
    """One for each creature in the bar. Pointing at it or focusing it tells its talent."""
    tiles = []
    for seat, team in enumerate(board.teams):
        line_of = their_talent_line if board.layout.own == 1 - seat else talent_line
        for i, card in enumerate(team):
            tile = Widget(bar.tile_place(board.layout, seat, i), "")
            tile.sound, tile.group = None, spoken.team_of(board.names[seat])
            if talent := talent_of(card):
                tile.label = tile.tip = _(
                    "{card} · {talent}: {line}",
                    card=card_name(card),
                    talent=talent_name(talent),
                    line=line_of(talent),
                )
            tiles.append(tile)
    return tiles


class TeamTable(PokeWarTable):
    previews = False  # the notes say more

    def __init__(self, app: App, match: Match, dealing: bool = False) -> None:
        self.reckonings: dict[Card, Reckoning] = {}  # for each card in the hand, while choosing
        self._noted: Card | None = None
        super().__init__(app, match, dealing)
        self.widgets += team_tiles(self.table.board) + perks.perk_tiles(self.table.board)
        self.widgets += [HabitNote(self.table.layout, speaker) for speaker in self.table.speakers]

    def offer(self, view: View) -> None:
        self.reckonings = {card: reckon(view, card) for card in view.hand}
        super().offer(view)
        if view.led:
            self.table.suspects = frozenset(
                (1 - view.seat, m.against) for m in self.reckonings[view.hand[0]].meetings
            )
        for slot in self.hand.slots:
            if slot.card:
                reckoning, talent = self.reckonings[slot.card], talent_of(slot.card)
                slot.verdict = spoken.prospects(reckoning)
                slot.details = [spoken.total(*reckoning.totals)] if reckoning.meetings else []
                slot.details += [spoken.talent_in_full(talent)] if talent else []

    def describe_turn(self) -> list[str]:
        lines = super().describe_turn()
        if self.view and isinstance(self.view.led, Element) and not self.coach.hint:
            suspects = [meeting.against for meeting in self.reckonings[self.view.hand[0]].meetings]
            heading = _("It is one of these") if len(suspects) > 1 else _("It can only be")
            lines.append(spoken.cards(heading, suspects))
        return lines

    def withdraw(self) -> None:
        self.reckonings, self._noted, self.table.suspects = {}, None, frozenset()
        super().withdraw()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # The notes stay with the last card in focus while the player looks at something else.
        if lifted := self.table.board.lifted:
            self._noted = lifted.card

    @property
    def noted(self) -> Reckoning | None:
        return self.reckonings.get(self._noted) if self._noted else None

    @property
    def field_is_free(self) -> bool:
        return False

    def prompt_for(self, view: View) -> Prompt:
        if view.phase is Phase.STAKE or view.context is None:
            return super().prompt_for(view)
        name, other = (words.short(self.match.names[seat]) for seat in (view.seat, 1 - view.seat))
        context, match_point = view.context, self.table.board.match_point
        if view.led:
            sentence = answer_prompt(name, other, view.led)
        else:
            sentence = lead_prompt(name, context.face_up, context.at_war)
        news = stakes_news(view, match_point)
        if context.lowest_wins or view.seat in match_point:
            return Prompt(" ".join([*news, sentence]), theme.GOLDEN)
        return Prompt(
            " ".join([*news, sentence]), theme.RED if news or context.at_war else theme.PLUM
        )

    def draw_notes(self, canvas: Canvas) -> None:
        board = self.table.board
        for piece in board.front_hand:
            card, squeeze = piece.face(board.now)
            if card and squeeze == 1 and piece.pose(board.now).width >= notes.LEAST_CARD_WIDTH:
                place = FRect(piece.pose(board.now).box)
                notes.draw_hand_badges(canvas, place, card, self.reckonings.get(card))
        if not (self.view and (noted := self.noted)):
            return
        notes.draw_own_card(canvas, board.layout, self.view.seat, noted, board.rules)
        if noted.meetings:
            heading = _("They can answer with")
            if isinstance(self.view.led, Card):
                heading = _("They led")
            elif self.view.led:
                heading = (
                    _("It is one of these") if len(noted.meetings) > 1 else _("It can only be")
                )
            notes.draw_meetings(canvas, board.layout, 1 - self.view.seat, noted.meetings, heading)
