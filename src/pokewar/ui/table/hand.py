"""The hand at the front as something to point at: one widget for each place in it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygame import FRect

from pokewar.cards import Card
from pokewar.engine import HAND_SIZE, Phase, View, score
from pokewar.text import _, pgettext, spoken, words
from pokewar.text.cards import card_name
from pokewar.ui.kit import theme
from pokewar.ui.kit.input.pad_styles import pad_in_use
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.widgets import Widget
from pokewar.ui.table.layout import HAND_GAP, HAND_LIFT, HAND_Y
from pokewar.ui.table.piece import Piece
from pokewar.ui.table.table import Table

KEY_Y, KEY_HEIGHT, NUMBER_KEY_WIDTH, VERB_KEY_WIDTH = 882, 26, 30, 84
BADGE_GAP = 14
STAKING_TRAY = centred(theme.MIDDLE, HAND_Y + 6, 904, 232)


class HandSlot(Widget):
    sound = None

    def __init__(self, table: Table, index: int, choose: Callable[[Card], None]) -> None:
        super().__init__(FRect(), "")
        self.index = index
        self.card: Card | None = None
        self.staking = False
        self.visible = False
        self._table, self._choose = table, choose
        self.group = _("Your hand")
        self.verdict = ""  # how it would fare, in a few spoken words
        self.details: list[str] = []  # the rest of what is known about it

    def offer(self, view: View | None) -> None:
        """Stand for this place in the view's hand; with None, go away."""
        self.visible = view is not None and self.index < len(view.choices)
        if view is None or not self.visible:
            self.card, self.label = None, ""
            return
        self.card, self.staking = view.choices[self.index], view.phase is Phase.STAKE
        total = _strength(view, self.card)
        self.label, self.verdict = card_name(self.card), ""
        self.details = [spoken.total(total, total)] * (total != self.card.rank and not self.staking)
        if self.card.is_joker:
            self.details = [words.joker_rule(view.rules)] * (not self.staking)
        pose = self._table.layout.front_hand(self.index, len(view.hand))
        # It covers the card at rest and lifted, so that lifting cannot slip it from the pointer.
        top = FRect(pose._replace(y=HAND_Y).box).top - HAND_LIFT - 8
        width = pose.width + HAND_GAP
        self.rect = FRect(pose.x - width / 2, top, width, KEY_Y + KEY_HEIGHT / 2 - top)

    def describe(self) -> str:
        return "\n".join(filter(None, [self.label, self.verdict, *self.details]))

    @property
    def summary(self) -> str:
        """For when the whole hand is read out, with the number that plays it."""
        return spoken.listed(str(self.index + 1), filter(None, [self.label, self.verdict]))

    @property
    def piece(self) -> Piece:
        return self._table.board.front_hand[self.index]

    @property
    def pressable(self) -> bool:
        return True

    @property
    def badge_at(self) -> theme.Point:
        return self.rect.centerx - VERB_KEY_WIDTH / 2 - BADGE_GAP, KEY_Y

    def press(self, at: object) -> None:
        if self.card:
            self._choose(self.card)

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        board, piece = self._table.board, self.piece
        if piece is board.lifted:
            ring = theme.RED.light if self.staking else theme.FOCUS
            size = FRect(piece.target.box).inflate(10, 10).size
            line = 6 if pad_in_use() else 4
            canvas.box(centred(*piece.pose(board.now).at, *size), None, 13, ring, line)
        if pad_in_use() and not focused:  # a pad has no number keys
            return
        tones = theme.RED if self.staking else theme.CREAM if focused else theme.PLUM
        width = VERB_KEY_WIDTH if focused else NUMBER_KEY_WIDTH
        key = centred(self.rect.centerx, KEY_Y, width, KEY_HEIGHT)
        canvas.slab(key, tones if self.enabled else theme.SLATE, 8)
        verb = pgettext("a card", "Stake") if self.staking else pgettext("a card", "Play")
        colour = theme.INK if tones is theme.CREAM else theme.PAPER
        canvas.text(verb if focused else str(self.index + 1), key.center, theme.SMALL, colour)


class Hand:
    """The slots together."""

    def __init__(self, table: Table, choose: Callable[[Card], None]) -> None:
        self.slots = [HandSlot(table, index, choose) for index in range(HAND_SIZE)]
        self._table = table

    def offer(self, view: View | None, allowed: Sequence[Card] = ()) -> None:
        for slot in self.slots:
            slot.offer(view)
            slot.enabled = slot.card in allowed

    def slot_of(self, card: Card) -> HandSlot:
        return next(slot for slot in self.slots if slot.card is card)

    def lift(self, focus: Widget | None) -> None:
        """Raise the card that has the focus, if one does."""
        raised = isinstance(focus, HandSlot) and focus.usable
        self._table.board.lift(focus.piece if isinstance(focus, HandSlot) and raised else None)

    def draw_marks(self, canvas: Canvas, cards: Sequence[Card]) -> None:
        """Ring the cards that one click would stake."""
        for card in cards:
            place = FRect(self.slot_of(card).piece.target.box)
            canvas.box(place.inflate(12, 10), None, 15, theme.RED.light, 4)
            canvas.disc(place.center, 22, theme.RED.mid, theme.PAPER)
            canvas.glyph("stake", place.center, 28)

    def draw_tray(self, canvas: Canvas) -> None:
        """The hand turns red while staking, so that a stake is not taken for a play."""
        if any(slot.visible and slot.staking for slot in self.slots):
            canvas.box(STAKING_TRAY, theme.fade(theme.RED.dark, 0.6), 26, theme.RED.mid, 3)


def _strength(view: View, card: Card) -> int:
    return score(card, view.trainers[view.seat], None, view.rules, view.context, view.seat).total


def obvious_choice(view: View, among: Sequence[Card]) -> Card:
    """Where the focus starts: the strongest card to play, or the weakest to stake."""
    creatures = [card for card in among if not card.is_joker] or among
    low_is_strong = view.context is not None and view.context.lowest_wins
    pick = min if view.phase is Phase.STAKE or low_is_strong else max
    return pick(creatures, key=lambda card: _strength(view, card))
