"""The guided battle's table. Every card can be looked at, since reading its marks is the lesson."""

from __future__ import annotations

from dataclasses import replace

from pygame import FRect

from pokewar.coach.team.reckoning import Reckoning
from pokewar.engine import View
from pokewar.text import _
from pokewar.text.team import effect_label
from pokewar.ui.destinations import Route
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.screens.learn.guided.battle_script import BATTLE, MISSED, SECOND_TRY, WON
from pokewar.ui.screens.learn.guided.bubble import Bubble
from pokewar.ui.screens.learn.guided.lesson import OPPONENT, PUPIL, Lesson, Spot, Step, Task
from pokewar.ui.screens.learn.guided.pointing import DOWN, LEFT, UP, Ring
from pokewar.ui.screens.learn.guided.table import LessonTable
from pokewar.ui.screens.match.team_table import TeamTable
from pokewar.ui.table.banners import Prompt
from pokewar.ui.table.chips import CHIP
from pokewar.ui.table.team import bar, notes, status

# It has the room between the teams and the player's own panel, so her request is the prompt.
BUBBLE = Bubble(FRect(270, 134, 444, 140), 36, 24, tail_y=238, tail_tip=(-40, 44), foot=4)
NEXT = centred(MIDDLE, 480, 184, 54)
LIST_FRAME = 48  # the height of the list without its rows


class GuidedBattle(LessonTable, TeamTable):
    bubble, next_place = BUBBLE, NEXT

    def __init__(self, app: App, lesson: Lesson = BATTLE, sequel: Route | None = None) -> None:
        super().__init__(app, replace(lesson, real_game=sequel or lesson.real_game))
        app.change_settings(guided_battle_offered=True)

    def begin_step(self, step: Step) -> None:
        super().begin_step(MISSED if step is WON and not self.match.result else step)

    def finish_step(self) -> None:
        if self.step is MISSED:
            self.app.reset(GuidedBattle(self.app, SECOND_TRY, self.lesson.real_game))
        else:
            self.withdraw()
            super().finish_step()

    # ---- The notes

    def wait_for_reader(self) -> None:
        if self.step.card and (view := self.match.choice):
            self.offer(view)  # for its notes: no card can be played yet
        super().wait_for_reader()

    def offer(self, view: View) -> None:
        super().offer(view)
        if self.step.task is Task.READ:
            self.hand.offer(view, ())
        elif self.step.task is not Task.ANYTHING:
            self.focus = self.hand.slot_of(self.wanted_cards(view)[0])

    @property
    def noted(self) -> Reckoning | None:
        if self.step.task is Task.READ and self.step.card:
            return self.reckonings.get(self.step.card)
        return super().noted

    @property
    def prompt(self) -> Prompt | None:
        if self.step.task is Task.ANYTHING:
            return super().prompt
        return Prompt(self.request, theme.GREEN) if self.view and self.request else None

    # ---- Drawing

    def ring_for(self, canvas: Canvas, spot: Spot) -> Ring:
        board, layout = self.table.board, self.table.layout
        match spot:
            case Spot.OWN_TEAM | Spot.THEIR_TEAM:
                seat = PUPIL if spot is Spot.OWN_TEAM else OPPONENT
                tiles = [bar.tile_place(layout, seat, i) for i in range(len(board.teams[seat]))]
                return Ring(tiles[0].unionall(tiles).inflate(18, 12), UP)
            case Spot.SCORE:
                return Ring(bar.SCORE, UP)
            case Spot.LEAD:
                return Ring(FRect(layout.lead().box).inflate(20, 20), DOWN)
            case Spot.LIST:
                return Ring(self._list_place().inflate(6, 6))
            case Spot.MARKS:
                rows = self._list_place()
                width, height = notes.MARK + 10, rows.height - notes.HEADER - 2 * notes.PADDING
                at = (rows.right - notes.PADDING - notes.MARK / 2, rows.top + notes.HEADER - 6)
                return Ring(FRect(0, 0, width, height).move_to(midtop=at))
            case Spot.CARD:
                return Ring(self._card_place().inflate(14, 14), DOWN)
            case Spot.TALENT:
                card = self._card_place()
                pill = FRect(0, 0, card.width + 26, notes.PILL_HEIGHT + 14)
                return Ring(pill.move_to(midbottom=card.midbottom))
            case Spot.EFFECT:
                return Ring(self._effect_place(canvas).inflate(10, 10), LEFT)
        return super().ring_for(canvas, spot)

    def _list_place(self) -> FRect:
        rows = len(self.reckonings[next(iter(self.reckonings))].meetings)  # the same for any card
        return notes.panel_place(self.table.layout, OPPONENT, LIST_FRAME + rows * notes.ROOMY_ROW)

    def _effect_place(self, canvas: Canvas) -> FRect:
        """Its tag follows that of the last card."""
        assert self.view and self.view.context, "she points at an effect while it is shown"
        label = effect_label(self.view.context.effects_on(PUPIL)[0].talent)
        last_card, effect = (
            mark + canvas.text_width(words, theme.SMALL) + 2 * status.TAG_PADDING
            for mark, words in ((CHIP[0], _("Lost last")), (status.TAG_HEIGHT - 4, label))
        )
        offset = status.ROW_START - last_card - status.TAG_GAP - effect / 2
        x = self.table.layout.across(PUPIL, offset)
        return centred(x, status.ROW_Y, effect, status.TAG_HEIGHT)

    def _card_place(self) -> FRect:
        board = self.table.board
        piece = next(piece for piece in board.front_hand if piece.card == self.step.card)
        return FRect(piece.pose(board.now).box)

    def draw_prompt(self, canvas: Canvas) -> None:
        if self.speaking:  # otherwise a fight needs the room
            self.bubble.draw(canvas, self.lesson, self.step, self.words, "", fresh=True)
            super().draw_prompt(canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.speaking and self.app.scene is self and (self.view or self.next.visible):
            self.draw_rings(canvas)  # last, or the frame of the card in focus would hide one
