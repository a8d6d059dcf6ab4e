"""Draws what a Team Battle clash depends on: the lead, last cards, carried effects, Lowest wins."""

from __future__ import annotations

from typing import NamedTuple

from pokewar.cards import Card, Element
from pokewar.engine import Context
from pokewar.text import _
from pokewar.text.cards import element_name
from pokewar.text.talents import talent_icon, talent_name
from pokewar.text.team import effect_label
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import DISPLAY, INK, MIDDLE, MUTED, PAPER, SMALL
from pokewar.ui.table.banners import draw_ribbon
from pokewar.ui.table.board import Board
from pokewar.ui.table.chips import CHIP, draw_chip
from pokewar.ui.table.fight.stage import GROUND_Y

ROW_Y, ROW_START, TAG_HEIGHT, TAG_GAP, TAG_PADDING = 535, 508, 36, 6, 10
LOWEST_WINS, LOWEST_GLOW = centred(MIDDLE, 484, 196, 108), (1200, 420)
LEAD_EMBLEM = 0.62  # of the card's width


class _Tag(NamedTuple):
    words: str
    colour: str
    picture: str = ""
    card: Card | None = None


def _tags(board: Board, context: Context, seat: int) -> list[_Tag]:
    tags = []
    if last := context.last_cards[seat]:
        outcome = {seat: _("Won last"), 1 - seat: _("Lost last"), None: _("Last")}
        label = _("Tied") if context.at_war else outcome[context.last_winner]
        tags.append(_Tag(label, MUTED, card=last))
    for effect in context.effects_on(seat):
        if not effect.talent.lowest_wins:
            colour = theme.GOLD if effect.by == seat else theme.RED.light
            tags.append(_Tag(effect_label(effect.talent), colour, talent_icon(effect.talent)))
    if seat == context.leader and not any(effect.talent.forces_lead for effect in context.effects):
        for perk in board.rules.perks(1 - seat):  # those that say who leads, and how
            lost = context.last_winner == 1 - seat and not context.at_war
            if perk.sees_leads or (perk.loser_leads and lost):
                tags.append(_Tag(talent_name(perk), theme.RED.light, talent_icon(perk)))
    return tags


def draw_status(canvas: Canvas, board: Board) -> None:
    """Each side's row runs inwards from its stand. A fight needs the room, and hides it."""
    if board.context is None or board.fight or board.loot_on_show:
        return
    for seat in (0, 1):
        offset = float(ROW_START)
        for tag in _tags(board, board.context, seat):
            mark = CHIP[0] if tag.card else TAG_HEIGHT - 4
            width = mark + canvas.text_width(tag.words, SMALL) + 2 * TAG_PADDING
            place = centred(board.layout.across(seat, offset - width / 2), ROW_Y, width, TAG_HEIGHT)
            canvas.box(place, theme.NIGHT, 10, theme.EDGE if tag.card else tag.colour)
            at = (place.left + 3 + mark / 2, ROW_Y)
            if tag.card:
                draw_chip(canvas, tag.card, at)
            else:
                canvas.picture(tag.picture, at, mark)
            at = (place.left + mark + TAG_PADDING, ROW_Y)
            canvas.text(tag.words, at, SMALL, tag.colour, align="left")
            offset -= width + TAG_GAP


def draw_lowest_wins(canvas: Canvas, board: Board) -> None:
    """It turns the game upside down, so the whole floor lights up."""
    effects = board.context.effects if board.context else ()
    talent = next((effect.talent for effect in effects if effect.talent.lowest_wins), None)
    if talent is None:
        return
    tones = theme.TYPE_TONES[Element.ELECTRIC]
    canvas.glow((MIDDLE, GROUND_Y - 60), LOWEST_GLOW, theme.fade(tones.mid, 0.6))
    if board.fight or board.loot_on_show:  # they need the middle, and the verdict follows here
        if board.showdown and board.now < board.showdown.decided:
            draw_ribbon(canvas, _("Lowest wins!"), theme.GOLDEN, board.layout.ribbon_y)
        return
    canvas.slab(LOWEST_WINS, tones, 18)
    canvas.picture(talent_icon(talent), (MIDDLE, LOWEST_WINS.top + 24), 76)
    at = (MIDDLE, LOWEST_WINS.bottom - 26)
    canvas.snug_text(_("Lowest wins!"), at, LOWEST_WINS.width - 16, 30, INK, DISPLAY)


def draw_lead(canvas: Canvas, board: Board) -> None:
    """A lead lies face down with its type showing."""
    if board.context is None or not isinstance(board.led, Element):
        return
    if piece := board.halves[board.context.leader].fighter:
        pose, tones = piece.pose(board.now), theme.TYPE_TONES[board.led]
        if board.now >= piece.rests_at:
            canvas.box(centred(*pose.at, *pose.box[2:]).inflate(8, 8), None, 14, tones.light, 5)
            canvas.disc(pose.at, pose.width * (LEAD_EMBLEM + 0.14) / 2, PAPER, tones.dark)
            canvas.icon(board.led, pose.at, pose.width * LEAD_EMBLEM)
            label = centred(pose.x, pose.y + pose.box[3] / 2 - 20, pose.width - 8, TAG_HEIGHT - 4)
            canvas.box(label, theme.NIGHT, 10, tones.light)
            canvas.text(
                element_name(board.led), label.center, 22, tones.light, room=label.width - 8
            )
