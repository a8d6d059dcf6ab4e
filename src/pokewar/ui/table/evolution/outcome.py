"""What an evolution came to: the new name, the new card and the rise in power."""

from __future__ import annotations

import math

from pokewar.cards import KING, Card
from pokewar.text.language import _, signed
from pokewar.text.profiles import profile
from pokewar.ui.kit import theme
from pokewar.ui.kit.motion import ease_out, lerp, overshoot
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.table.evolution.timing import GROUND_Y, LAST_X

HEADLINE_AT, HEADLINE_SIZE = (theme.MIDDLE, 62), 44
NAME_Y, NAME_SIZE, CAPTION_Y = GROUND_Y + 62, 78, GROUND_Y + 122
CARD_AT, CARD_WIDTH = (1130, 345), 256
PANEL = centred(CARD_AT[0], 640, 340, 170)
PIP_PITCH, PIP_SIZE = 23, (18, 22)
SHINING = (theme.WHITE, theme.PAPER, theme.GOLD)


def stirring(before: Card) -> str:
    return _("Something stirs in {name}…", name=profile(before).name)


def grown(before: Card, after: Card) -> str:
    names = {"before": profile(before).name, "after": profile(after).name}
    return _("{before} has grown into {after}!", **names)


def draw_headline(canvas: Canvas, words: str, alpha: float) -> None:
    canvas.text(words, HEADLINE_AT, HEADLINE_SIZE, room=1100, outline=True, alpha=alpha)


def draw_name(canvas: Canvas, card: Card, alpha: float, zoom: float = 1) -> None:
    who, at = profile(card), (LAST_X, NAME_Y)
    canvas.text(
        who.name, at, NAME_SIZE, SHINING, theme.DISPLAY, outline=True, alpha=alpha, zoom=zoom
    )
    tone = theme.TYPE_TONES[card.element].light
    canvas.text(who.caption, (LAST_X, CAPTION_Y), paint=tone, outline=True, alpha=alpha)


def draw_turning_card(canvas: Canvas, before: Card, after: Card, share: float) -> None:
    """The old card swings in from the side, and turns over to show the new."""
    if share >= 1:
        canvas.card(after, CARD_AT, CARD_WIDTH)
    elif share > 0:
        at = CARD_AT[0] + 260 * (1 - ease_out(share)), CARD_AT[1]
        edge_on = abs(math.cos(math.pi * share))
        card = before if share < 0.5 else after
        canvas.moving_card(card, at, CARD_WIDTH, alpha=min(1, share * 6), squeeze=edge_on)


def draw_power(canvas: Canvas, before: Card, after: Card, counted: float, alpha: float) -> None:
    """The old power, and the new one `counted` of the way up to its value."""
    steps = (after.rank - before.rank) * counted
    power, (x, y) = before.rank + math.ceil(steps), PANEL.center
    tones = theme.TYPE_TONES[after.element]
    canvas.box(PANEL, theme.PANEL, edge=tones.mid, alpha=alpha)
    canvas.text(_("Power"), (x, y - 58), paint=theme.MUTED, alpha=alpha)
    canvas.text(str(before.rank), (x - 112, y - 4), 52, theme.MUTED, theme.DISPLAY, alpha=alpha)
    arrow = ((-20, -6), (2, -6), (2, -15), (20, 0), (2, 15), (2, 6), (-20, 6))
    canvas.polygon((x - 56, y - 4), arrow, theme.PAPER, alpha=alpha)
    pop = lerp(1.3, 1, overshoot(steps % 1)) if 0 < counted < 1 else 1
    canvas.text(str(power), (x + 18, y - 4), 76, SHINING, theme.DISPLAY, alpha=alpha, zoom=pop)
    if counted >= 1:
        rise = signed(after.rank - before.rank)
        canvas.text(rise, (x + 112, y - 4), 38, theme.GREEN.light, alpha=alpha)
    for rank in range(1, KING + 1):
        paint = (
            tones.dark if rank <= before.rank else theme.GOLD if rank <= power else theme.SLATE.mid
        )
        pip = centred(x + (rank - (KING + 1) / 2) * PIP_PITCH, y + 56, *PIP_SIZE)
        canvas.box(pip, paint, 5, alpha=alpha)
