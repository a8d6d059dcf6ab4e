"""Draws what the card in focus would do against each card that it can meet.

The table does the counting, and never shows a total as certain when it is not.
"""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from pokewar.cards import Card
from pokewar.coach.team.reckoning import Meeting, Reckoning, Sureness
from pokewar.engine import Rules, Talent, talent_of
from pokewar.text import _
from pokewar.text.profiles import profile
from pokewar.text.talents import signed, talent_icon, talent_line, talent_name
from pokewar.text.team import term_name, their_talent_line, total_range
from pokewar.ui.kit import theme
from pokewar.ui.kit.motion import clamp
from pokewar.ui.kit.paint.canvas import SNUG_PITCH, Canvas, centred
from pokewar.ui.kit.theme import BODY, DISPLAY, INK, MUTED, PAPER, SMALL, Point
from pokewar.ui.table.chips import CHIP, draw_chip
from pokewar.ui.table.layout import Layout

OFFSET, WIDTH, TOP, BOTTOM, PADDING = 308, 404, 130, 514, 12
HEADER, TERM_PITCH, VALUE_WIDTH, TALENT_HEIGHT, TALENT_ICON = 44, 29, 46, 88, 60
TIGHT_ROW, ROW_WITH_LINE, ROOMY_ROW = (
    30.5,
    54,
    64,
)  # a shorter row has no room for its talent's line
MARK = 28
MOST_FOR_TERMS = BOTTOM - TOP - HEADER - TALENT_HEIGHT - PADDING
PILL_HEIGHT, BADGE_HEIGHT, LEAST_CARD_WIDTH = 32, 38, 130
_LIGHTS = {  # the ground, edge and lettering of a talent
    Sureness.ALWAYS: (theme.GOLD, theme.GOLDEN.light, INK),
    Sureness.MAYBE: (theme.NIGHT, theme.GOLD, theme.GOLD),
    Sureness.NEVER: (theme.NIGHT, theme.EDGE, MUTED),
}


def panel_place(layout: Layout, seat: int, height: float = BOTTOM - TOP) -> FRect:
    return FRect(layout.across(seat, OFFSET) - WIDTH / 2, BOTTOM - height, WIDTH, height)


# ---- The player's own half


def draw_talent_of(
    canvas: Canvas,
    layout: Layout,
    seat: int,
    card: Card,
    acts: Sureness = Sureness.NEVER,
    room: float = 0,
) -> FRect:
    """A panel with its name and talent. Returns the place under those, which is `room` high."""
    panel = panel_place(layout, seat, HEADER + TALENT_HEIGHT + room + PADDING)
    tones, inner = theme.TYPE_TONES[card.element], panel.inflate(-2 * PADDING, 0)
    canvas.panel(panel, 18, tones.mid)
    draw_chip(canvas, card, (inner.left + CHIP[0] / 2, panel.top + HEADER / 2 + 3))
    at = (inner.left + CHIP[0] + 10, panel.top + HEADER / 2 + 3)
    canvas.text(profile(card).name, at, 26, tones.light, align="left", room=inner.right - at[0])
    if talent := talent_of(card):
        place = FRect(inner.left, panel.top + HEADER + 4, inner.width, TALENT_HEIGHT - 4)
        _draw_talent(canvas, place, talent, acts)
    return FRect(inner.left, panel.top + HEADER + TALENT_HEIGHT + 6, inner.width, room)


def draw_own_card(
    canvas: Canvas, layout: Layout, seat: int, reckoning: Reckoning, rules: Rules
) -> None:
    card, rows = reckoning.card, max(2, 1 + len(reckoning.terms) + len(reckoning.perks))
    pitch = min(TERM_PITCH, MOST_FOR_TERMS / rows)
    inner = draw_talent_of(canvas, layout, seat, card, reckoning.talent_acts, rows * pitch)
    if not reckoning.meetings:
        canvas.text(_("A stake’s talent does nothing."), inner.center, 22, MUTED, BODY)
        return
    y = inner.top + pitch / 2
    terms = [(str(card.rank), _("Rank"), PAPER)]
    for term, sureness in reckoning.terms:
        name = term_name(term, card, rules)
        if sureness is Sureness.ALWAYS:
            terms.append((signed(term.amount), name, theme.GOLD if term.talent else PAPER))
        elif sureness is Sureness.MAYBE:
            terms.append((signed(term.amount), _("{bonus}, maybe", bonus=name), MUTED))
        else:
            terms.append(("+0", _("{bonus}, blocked", bonus=name), theme.RED.light))
    total = total_range(*reckoning.totals)
    size = 64 if reckoning.totals[0] == reckoning.totals[1] else 36
    at = inner.move(-4, 0).midright
    taken = canvas.text(total, at, size, theme.GOLD, DISPLAY, align="right")
    room = taken.left - inner.left - VALUE_WIDTH - 4
    for value, reason, colour in terms:
        canvas.text(value, (inner.left + VALUE_WIDTH - 8, y), 22, colour, align="right")
        canvas.text(reason, (inner.left + VALUE_WIDTH, y), SMALL, colour, align="left", room=room)
        y += pitch
    for perk, sureness in reckoning.perks:
        name, colour = talent_name(perk), theme.GOLD
        if sureness is Sureness.MAYBE:
            name, colour = _("{bonus}, maybe", bonus=name), MUTED
        canvas.picture(talent_icon(perk), (inner.left + VALUE_WIDTH / 2, y), MARK)
        canvas.text(name, (inner.left + VALUE_WIDTH, y), SMALL, colour, align="left", room=room)
        y += pitch


def _draw_talent(canvas: Canvas, place: FRect, talent: Talent, acts: Sureness) -> None:
    ground, edge, colour = _LIGHTS[acts]
    canvas.box(place, ground, 14, edge)
    canvas.picture(
        talent_icon(talent), (place.left + 6 + TALENT_ICON / 2, place.centery), TALENT_ICON
    )
    left = place.left + TALENT_ICON + 14
    lines = canvas.wrap(talent_line(talent), place.right - left - 4, SMALL)
    y = place.centery - 12 * len(lines)
    canvas.text(talent_name(talent), (left, y), 22, colour, align="left")
    for i, line in enumerate(lines, 1):
        canvas.text(line, (left, y + 24 * i), SMALL, colour, BODY, align="left")


# ---- The other player's half


def draw_meetings(
    canvas: Canvas, layout: Layout, seat: int, meetings: Sequence[Meeting], heading: str
) -> None:
    """`seat` is the other player's."""
    header = HEADER - 8
    heights = _row_heights(canvas, meetings, BOTTOM - TOP - header - PADDING)
    panel = panel_place(layout, seat, header + sum(heights) + PADDING)
    panel.top = max(TOP, panel.top)  # a whole team takes the place of the last cards, as yet none
    canvas.panel(panel, 18)
    inner = panel.inflate(-2 * PADDING, -PADDING)
    at = (inner.left, inner.top + header / 2 - 2)
    key = canvas.text(_("you : them"), (inner.right, at[1]), SMALL, MUTED, BODY, align="right")
    canvas.text(heading, at, SMALL, MUTED, align="left", room=key.left - inner.left - PADDING)
    top = inner.top + header
    for meeting, height in zip(meetings, heights, strict=True):
        _draw_meeting(canvas, FRect(inner.left, top, inner.width, height), meeting)
        top += height


def _row_heights(canvas: Canvas, meetings: Sequence[Meeting], room: float) -> list[float]:
    """Either every row tells its talent's line, or there is no room and none does."""
    extras = [_second_line(canvas, meeting) for meeting in meetings]
    pitch = min((room - sum(extras)) / len(meetings), ROOMY_ROW)
    if pitch >= ROW_WITH_LINE:
        return [pitch + extra for extra in extras]
    return [clamp(room / len(meetings), TIGHT_ROW, ROW_WITH_LINE - 1)] * len(meetings)


def _second_line(canvas: Canvas, meeting: Meeting) -> float:
    talent = talent_of(meeting.against)
    return extra_height(canvas, their_talent_line(talent) if talent else "")


def extra_height(canvas: Canvas, line: str) -> float:
    """What a talent's line needs in a list, if it is too long for the panel's width."""
    return 0 if canvas.fits(line, WIDTH - 2 * PADDING, SMALL, BODY) else SNUG_PITCH


def _draw_meeting(canvas: Canvas, row: FRect, meeting: Meeting) -> None:
    with_line = row.height >= ROW_WITH_LINE
    drop = _second_line(canvas, meeting) / 2 if with_line else 0
    y, talent = row.centery - 12 * with_line - drop, talent_of(meeting.against)
    if with_line:
        canvas.box(row.inflate(8, -4), theme.WELL, 10)
    draw_chip(canvas, meeting.against, (row.left + CHIP[0] / 2, y))
    canvas.picture(f"icons/{meeting.outcome}", (row.right - MARK / 2, y), MARK)
    totals = f"{meeting.own_total} : {meeting.their_total}"
    taken = canvas.text(totals, (row.right - MARK - 8, y), 22, align="right")
    if talent is None:
        return
    left, colour = row.left + CHIP[0] + 6, theme.GOLD if meeting.their_talent_acts else MUTED
    canvas.picture(talent_icon(talent), (left + 15, y), 30)
    room = taken.left - left - 42
    canvas.text(talent_name(talent), (left + 36, y), SMALL, colour, align="left", room=room)
    if with_line:
        at = (row.left, y + 27 + drop)
        canvas.snug_text(
            their_talent_line(talent), at, row.width, SMALL, colour, BODY, align="left"
        )


# ---- On the cards in the hand


def draw_hand_badges(canvas: Canvas, place: FRect, card: Card, reckoning: Reckoning | None) -> None:
    """Its talent, lit if it would act, and its total if it is about to fight."""
    if talent := talent_of(card):
        ground, edge, colour = _LIGHTS[reckoning.talent_acts if reckoning else Sureness.NEVER]
        pill = centred(place.centerx, place.bottom - 22, place.width - 2, PILL_HEIGHT)
        canvas.box(pill, ground, 10, edge)
        icon: Point = (place.left + 24, pill.top - 18)
        canvas.picture(talent_icon(talent), icon, 44)
        colour = PAPER if colour == MUTED else colour
        canvas.text(talent_name(talent), pill.center, SMALL, colour, room=pill.width - 2)
    if reckoning and reckoning.meetings:
        total = total_range(*reckoning.totals)
        width = max(BADGE_HEIGHT, canvas.text_width(total, 24, DISPLAY) + 16)
        badge = centred(place.right - width / 2 + 4, place.top + 16, width, BADGE_HEIGHT)
        canvas.box(badge, theme.GOLD, BADGE_HEIGHT / 2, INK)
        canvas.text(total, badge.center, 24, INK, DISPLAY)
        _draw_wins(canvas, (badge.right, badge.bottom + 3), reckoning.meetings)


def _draw_wins(canvas: Canvas, top_right: Point, meetings: Sequence[Meeting]) -> None:
    """How many of them it beats, so that six cards can be compared without visiting each."""
    outcomes = [meeting.outcome for meeting in meetings]
    best = next(outcome for outcome in ("win", "tie", "lose") if outcome in outcomes)
    tally = f"{outcomes.count(best)}/{len(outcomes)}"
    sure = outcomes.count(best) == len(outcomes)
    width = MARK + (0 if sure else canvas.text_width(tally, SMALL) + 6)
    place = FRect(0, 0, width + 4, MARK + 2).move_to(topright=top_right)
    canvas.box(place, theme.NIGHT, place.height / 2, INK)
    canvas.picture(f"icons/{best}", (place.left + 2 + MARK / 2, place.centery), MARK)
    if not sure:
        canvas.text(tally, (place.right - 6, place.centery), SMALL, PAPER, align="right")
