"""The guided game's table, where Isha peeks at Kofi's cards and dims those not for now."""

from __future__ import annotations

from pygame import FRect, Vector2

from pokewar.cards import Card
from pokewar.engine import HAND_SIZE, View
from pokewar.engine.rules import STAKES
from pokewar.text import N_, _
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.motion import clamp
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import GOLD, MIDDLE
from pokewar.ui.screens.learn.guided.bubble import Bubble
from pokewar.ui.screens.learn.guided.game_script import GAME, kofis_next_card, peeks
from pokewar.ui.screens.learn.guided.lesson import OPPONENT, PUPIL, Spot, Step, Task
from pokewar.ui.screens.learn.guided.pointing import DOWN, LEFT, RIGHT, Ring, draw_arrow
from pokewar.ui.screens.learn.guided.table import SKIP, LessonTable
from pokewar.ui.table import sidelines, sums
from pokewar.ui.table.chips import CHIP, CHIP_PITCH
from pokewar.ui.table.layout import HAND_LIFT, LOOT_CHIPS_Y, SCOREBOARD, Pose

BUBBLE = Bubble(FRect(322, 222, 440, 220), 44, 26, tail_y=342, tail_tip=(-34, 6), foot=16)
NEXT = centred(BUBBLE.place.right - 96, BUBBLE.place.bottom - 4, 160, 46)
AIDS = {"hint": N_("Hint"), "eye": N_("Tracker")}  # by glyph
AIDS_END, AIDS_HEIGHT, AID_GLYPH_ROOM, AID_GAP = (SKIP.left - 20, SKIP.centery), 52, 40, 20
PEEK_Y, PEEK_WIDTH, PEEK_SECONDS = 368, 150, 0.25  # it fits between the stakes and their chips
CORNER = 9  # of a card in the hand


class GuidedTable(LessonTable):
    bubble, next_place = BUBBLE, NEXT

    def __init__(self, app: App) -> None:
        super().__init__(app, GAME)
        app.change_settings(tutorial_offered=True)

    @property
    def peek(self) -> Card | None:
        """Kofi's next card, while Isha is showing it."""
        showing = self.speaking and peeks(self.step)
        return kofis_next_card(self.match.sight.view) if showing else None

    def begin_step(self, step: Step) -> None:
        super().begin_step(step)
        if not self.match.result:
            self.app.canvas.prefetch_card(kofis_next_card(self.match.sight.view))

    def allowed_cards(self, view: View) -> list[Card]:
        return self.wanted_cards(view)

    def call_match_point(self) -> None:
        """Never: the lesson plays on after its war has settled the game."""

    # ---- Drawing

    def ring_for(self, canvas: Canvas, spot: Spot) -> Ring:
        layout = self.table.layout
        match spot:
            case Spot.HAND:
                ends = [FRect(layout.front_hand(i, HAND_SIZE).box) for i in (0, HAND_SIZE - 1)]
                return Ring(ends[0].union(ends[1]).inflate(20, 32))
            case Spot.PRIZES:
                return Ring(FRect(layout.prizes(PUPIL).box).inflate(16, 38).move(0, 11), LEFT)
            case Spot.TRAINER:
                x, y = layout.stand(PUPIL)
                return Ring(centred(x, y + sidelines.TAG_DOWN, 156, sidelines.TAG_HEIGHT + 8), LEFT)
            case Spot.SCORE:
                return Ring(SCOREBOARD.inflate(10, 10), LEFT)
            case Spot.STAKES:
                ends = [FRect(layout.war_row(PUPIL, i, STAKES + 1).box) for i in (1, STAKES)]
                return Ring(ends[0].union(ends[1]).inflate(10, 12), RIGHT)
            case Spot.LOOT:
                width = 2 * (sums.LOOT_START + (STAKES - 0.5) * CHIP_PITCH)
                return Ring(centred(MIDDLE, LOOT_CHIPS_Y, width, CHIP[1]).inflate(16, 16), LEFT)
            case Spot.AIDS:
                return Ring(_aids_place(canvas), DOWN)
        return super().ring_for(canvas, spot)

    def draw_prompt(self, canvas: Canvas) -> None:
        fresh = self.speaking or not self.match.begun
        if fresh or self.step.task is Task.STAKE:  # otherwise a fight needs the room
            self.bubble.draw(canvas, self.lesson, self.step, self.words, self.request, fresh)
        if not self.speaking:
            return
        if card := self.peek:
            arrived = clamp(self.pointed_for / PEEK_SECONDS + bool(self.nudge))
            _draw_peek(canvas, card, self.table.layout.fighter(OPPONENT).x, arrived)
        if Spot.AIDS in self.step.spots:
            _draw_aids(canvas)
        self.draw_rings(canvas)
        if self.step.task is Task.ANYTHING:
            super().draw_prompt(canvas)
        elif self.view:
            self._point_at_hand(canvas)

    def _point_at_hand(self, canvas: Canvas) -> None:
        board = self.table.board
        for slot, piece in zip(self.hand.slots, board.front_hand, strict=False):
            if slot.enabled:
                tip = (slot.rect.centerx, slot.rect.top + HAND_LIFT * (piece is not board.lifted))
                draw_arrow(canvas, tip, self.pointed_for)
            elif piece.rests_at <= board.now:
                _draw_shade(canvas, piece.target)


def _draw_peek(canvas: Canvas, card: Card, x: float, arrived: float) -> None:
    """The card that Kofi is about to play, where it will land."""
    pose = Pose(x, PEEK_Y, PEEK_WIDTH)
    canvas.card(card, pose.at, pose.width, alpha=arrived)
    words = _("Kofi’s next card")
    tag = centred(x, FRect(pose.box).top - 20, canvas.text_width(words, 22) + 66, 40)
    canvas.box(tag, theme.NIGHT, 20, GOLD, alpha=arrived)
    canvas.glyph("eye", (tag.left + 28, tag.centery), 26, GOLD)
    canvas.text(words, (tag.centerx + 18, tag.centery), 22, alpha=arrived)


def _aids_place(canvas: Canvas) -> FRect:
    widths = (AID_GLYPH_ROOM + canvas.text_width(_(name)) + AID_GAP for name in AIDS.values())
    return FRect(0, 0, AID_GAP + sum(widths), AIDS_HEIGHT).move_to(midright=AIDS_END)


def _draw_aids(canvas: Canvas) -> None:
    """The symbols to look for in a real game. Flat, so that they are not taken for buttons."""
    place = _aids_place(canvas)
    canvas.box(place, theme.NIGHT, 20)
    x, y = place.midleft
    for glyph, name in AIDS.items():
        canvas.glyph(glyph, (x + AID_GAP + 15, y), 30, GOLD)
        x = canvas.text(_(name), (x + AID_GAP + AID_GLYPH_ROOM, y), align="left").right


def _draw_shade(canvas: Canvas, pose: Pose) -> None:
    """Dim a card in the hand that is not for now."""
    x, y = (side / 2 - CORNER + 1 for side in FRect(pose.box).size)
    outline = [
        (Vector2(corner) + Vector2(CORNER, 0).rotate(90 * i + turn)).rotate(pose.angle)
        for i, corner in enumerate(((x, y), (-x, y), (-x, -y), (x, -y)))
        for turn in (0, 30, 60, 90)
    ]
    canvas.polygon(pose.at, [(point.x, point.y) for point in outline], theme.NIGHT, alpha=0.55)
