"""Two cards in a clash, for How to Play. The engine does the sums."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from pokewar.cards import Card
from pokewar.engine import Bonus, Clash, Context, Rules, Talent, Verdict, judge
from pokewar.text import _, pgettext
from pokewar.text.cards import element_name
from pokewar.text.talents import signed, talent_icon, talent_name
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import (
    DISPLAY,
    MUTED,
    PAPER,
    SMALL,
    Point,
    Tones,
)
from pokewar.ui.screens.learn.help.drawings import Chip, Drawing, draw_frame, parse
from pokewar.ui.table.totals import WINNING_TOTAL

VS_GAP, TALENT_BADGE = 60, 36
SUM_GAP, SUM_LIFT, SUM_WIDTH, SUM_HEIGHT, SUM_PITCH = 18, 14, 232, 43, 47
SUM_CHIP_X, SUM_REASON_X, SUM_INSET, TOTAL_DROP = 24, 54, 6, 10


@dataclass(frozen=True)
class Duel(Drawing):
    """Two cards as the engine judges them. Given trainers, it shows their sums as well."""

    codes: str
    rules: Rules
    at: Point = (0, 0)
    width: float = 132
    trainers: str = ""
    context: Context | None = None

    @property
    def cards(self) -> Sequence[Card | None]:
        return parse(self.codes)

    @property
    def clash(self) -> Clash:
        first, second = map(Card.parse, self.codes.split())
        trainers = parse(self.trainers) or [None, None]
        return judge(self.rules, (first, second), (trainers[0], trainers[1]), self.context)

    def draw(self, canvas: Canvas) -> None:
        clash, (x, y) = self.clash, self.at
        tied = clash.verdict is Verdict.TIE
        for seat, side in enumerate((-1, 1)):
            at, won = (x + side * (self.width + VS_GAP) / 2, y), clash.winner == seat
            if won:
                draw_frame(canvas, at, self.width)
            canvas.card(clash.cards[seat], at, self.width, shaded=clash.winner == 1 - seat)
            if self.trainers:
                beside = (at[0] + side * ((self.width + SUM_WIDTH) / 2 + SUM_GAP), y)
                _draw_sum(canvas, clash, seat, beside)
        sign, size, colour = ("=", 56, theme.RED.light) if tied else (versus(), 30, PAPER)
        canvas.text(sign, (x, y), size, colour, DISPLAY, outline=True)


def versus() -> str:
    return pgettext("versus, between two cards", "VS")


def _draw_sum(canvas: Canvas, clash: Clash, seat: int, at: Point) -> None:
    score, card, other = clash.scores[seat], clash.cards[seat], clash.cards[1 - seat]
    assert card.element and other.element, "a joker has no sum"
    own, theirs = element_name(card.element), element_name(other.element)
    reasons = {
        Bonus.TRAINER: _("{type} trainer", type=own),
        Bonus.TYPE: _("{type} beats {other}", type=own, other=theirs),
    }
    rows: list[tuple[str, str, Tones, Talent | None]]
    rows = [(str(score.rank), _("Rank"), theme.CREAM, None)]
    for bonus, amount, talent in score.terms:
        reason = talent_name(talent) if talent else reasons[bonus]
        rows.append((signed(amount), reason, theme.TYPE_TONES[card.element], talent))
    x, y = at[0], at[1] - SUM_LIFT - SUM_PITCH * len(rows) / 2
    for value, reason, tones, talent in rows:
        place = centred(x, y, SUM_WIDTH, SUM_HEIGHT)
        canvas.box(place, theme.SHADOW, 13, theme.mix(tones.mid, theme.NIGHT, 0.35))
        Chip(value, (place.left + SUM_CHIP_X, y - 2), tones).draw(canvas)
        room = SUM_WIDTH - SUM_REASON_X - SUM_INSET
        if talent:
            canvas.picture(talent_icon(talent), (place.right - SUM_HEIGHT / 2, y), TALENT_BADGE)
            room -= SUM_HEIGHT - SUM_INSET
        canvas.snug_text(reason, (place.left + SUM_REASON_X, y), room, SMALL, align="left")
        y += SUM_PITCH
    paint = WINNING_TOTAL if clash.winner == seat else MUTED
    canvas.text(f"= {score.total}", (x, y + TOTAL_DROP), 60, paint, DISPLAY, outline=True)
