"""The island: where the player has been, who waits ahead, and the marker on its way there."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from pokewar.league import Opponent, Stop, StopKind
from pokewar.text import _
from pokewar.text import league as league_text
from pokewar.text.cast import cast_name
from pokewar.text.perks import perk_icon
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.art import MAP
from pokewar.ui.kit.input import Command, Do, Intent, Press
from pokewar.ui.kit.motion import clamp, ease_in_out, overshoot
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import GOLD, INK, MIDDLE, Point
from pokewar.ui.kit.widgets import Widget
from pokewar.ui.kit.widgets.base import draw_focus
from pokewar.ui.screens.league import drawings, roads
from pokewar.ui.screens.league.journey import Journey, Page
from pokewar.ui.screens.league.past_battles import PastBattles
from pokewar.ui.screens.league.scene import RunScene
from pokewar.ui.screens.league.tokens import Overlay

FACE, BIG_FACE, NEXT_FACE, UNKNOWN, NAME_DOWN = 54, 72, 80, 22, 20
WALK_SPEED, HOP, HOP_LENGTH = 320, 10, 70  # units a second, and units
SHORTEST_WALK, LONGEST_WALK = 1.0, 2.2  # seconds
ALARM_SECONDS = 0.9  # for which a thief is seen to spring out
YOU_UP = 46  # the marker's tag, above its face
MARKER_SIZE, MARKER_POINT = 62, ((-15, -26), (15, -26), (0, 0))
MARKER_REACH = FRect(-100, -134, 200, 134)  # from its point: where it would hide part of a name
MARKER_TONES = theme.Tones(theme.WHITE, theme.FOCUS, INK)
FOOTSTEP_PITCH, FOOTSTEP = 22, 7
GO_ON = centred(MIDDLE, 60, 480, 68)
LABEL_HEIGHT, LABEL_ROOM = 38, 220


class StopToken(Widget):
    """Somebody on the map. `beaten` and `is_next` are both false for one who waits ahead."""

    def __init__(self, stop: Stop, opponent: Opponent, beaten: bool, is_next: bool) -> None:
        grand = stop.kind in (StopKind.LEADER, StopKind.CHAMPION)
        size = NEXT_FACE if is_next else BIG_FACE if grand else FACE
        super().__init__(
            centred(*roads.place_of(stop, opponent), size, size), cast_name(opponent.id)
        )
        self.stop, self.opponent, self.beaten, self.is_next = stop, opponent, beaten, is_next
        self.tip = league_text.stop_tip(opponent, beaten)
        self.name_on_top = False  # for when the player's marker stands just below

    def describe(self) -> str:
        return self.tip

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect = self.rect.move(0, -4 * hovered)
        if self.is_next:
            canvas.glow(rect.center, (200, 200), theme.SUNLIGHT)
        ring = (
            GOLD if self.is_next or self.beaten else drawings.region_tones(self.stop.region).light
        )
        drawings.draw_portrait(canvas, drawings.figure_of(self.opponent), rect.center, rect.w, ring)
        corner = (rect.right - 2, rect.bottom - (20 if self.is_next else 6))
        if self.beaten:
            drawings.draw_tick(canvas, corner)
        elif self.opponent.arena:
            canvas.picture(perk_icon(self.opponent.arena), corner, 40)
        if self.is_next:
            y = rect.top - NAME_DOWN if self.name_on_top else rect.bottom + NAME_DOWN
            drawings.draw_tag(canvas, (rect.centerx, y), self.label, theme.GOLDEN)
        if focused:
            draw_focus(canvas, rect.inflate(8, 8), rect.width / 2 + 4)


class MapScene(RunScene):
    """With `travelling`, the marker walks from the last stop to this one."""

    def __init__(self, app: App, journey: Journey, travelling: bool) -> None:
        run = journey.run
        super().__init__(app, journey, league_text.region_name(run.stop.region))
        self.scenery = MAP
        self._legs = roads.legs(run)
        self._footsteps = roads.footsteps(self._legs, FOOTSTEP_PITCH)
        self._distance = roads.length(self._legs[-1])
        self._ambush = run.stop.kind is StopKind.AMBUSH
        self._springs = self._ambush and travelling
        walks = travelling and not app.settings.reduced_motion
        seconds = clamp(self._distance / WALK_SPEED, SHORTEST_WALK, LONGEST_WALK)
        self._walk_seconds = seconds if walks else 0.0
        self._walked = 0.0  # seconds, at normal speed
        meet = partial(journey.turn_to, Page.ENCOUNTER)
        self.tokens = [token for stop in run.route for token in self._tokens_at(stop, meet)]
        self.widgets += self.tokens
        self._go_on = self.focus = self.add_main_button(
            GO_ON, league_text.invitation(run.stop), meet, "swords"
        )
        self.add(Overlay(self._draw_marker))
        self._show_arrival()

    def _tokens_at(self, stop: Stop, meet: Callable[[], None]) -> list[StopToken]:
        if beaten := self.run.beaten_at(stop):
            token = StopToken(stop, beaten, beaten=True, is_next=False)
            token.action = partial(PastBattles.open, self.app, self.journey.player, self.run, stop)
            return [token]
        is_next = stop is self.run.stop
        if not is_next and stop.kind in (StopKind.CHALLENGER, StopKind.AMBUSH):
            return []
        tokens = [StopToken(stop, each, beaten=False, is_next=is_next) for each in stop.opponents]
        for token in tokens:
            token.action, token.sound = (meet, "click") if is_next else (None, None)
            x, y = roads.along(self._legs[-1], self._distance)
            name_at = token.rect.move(0, NAME_DOWN).midbottom
            token.name_on_top = MARKER_REACH.move(x, y).collidepoint(name_at)
        return tokens

    # ---- The walk

    @property
    def walking(self) -> bool:
        return self._walked < self._walk_seconds

    @property
    def moving(self) -> bool:
        return super().moving or not self.at_rest

    @property
    def at_rest(self) -> bool:
        return not (self.walking or self._springs)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if seconds and (self.walking or self._springs):
            self._walk_to(self._walked + seconds * self.app.pace)

    def _walk_to(self, seconds: float) -> None:
        arrives = self._walked <= self._walk_seconds < seconds
        self._walked = seconds
        self._show_arrival()
        if self._springs and arrives:
            self.app.speaker.play("joker")
        if self._springs and seconds >= self._walk_seconds + ALARM_SECONDS:
            self.journey.turn_to(Page.ENCOUNTER)

    def _show_arrival(self) -> None:
        """A thief stays hidden until the marker is upon them."""
        self._go_on.visible = not (self.walking or self._springs)
        for token in self.tokens:
            token.visible = not (self._ambush and token.is_next and self.walking)

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Press(repeat=False) | Command(Do.CONFIRM | Do.GO, repeat=False) if (
                self.walking or self._springs
            ):
                self._walk_to(self._walk_seconds + (0.001 if self.walking else ALARM_SECONDS))
                return True
        return super().handle(intent)

    @property
    def _covered(self) -> float:
        """How far the marker has come along the last leg."""
        share = ease_in_out(self._walked / self._walk_seconds) if self.walking else 1
        return self._distance * share

    @property
    def marker(self) -> Point:
        return roads.along(self._legs[-1], self._covered)

    # ---- Drawing

    def draw_heading(self, canvas: Canvas) -> None:
        if not self._go_on.visible:  # which then takes its place
            super().draw_heading(canvas)

    def draw_middle(self, canvas: Canvas) -> None:
        for at, distance in self._footsteps:
            if distance <= self._covered:
                canvas.disc(at, FOOTSTEP, GOLD, INK)
        challenges = (stop for stop in self.run.route if stop.kind is StopKind.CHALLENGER)
        for order, stop in enumerate(challenges, 1):
            _draw_label(canvas, stop, order, stop.region is self.run.stop.region)
            if stop.number > self.run.stop.number:
                for opponent in stop.opponents:
                    _draw_stranger(canvas, roads.place_of(stop, opponent))

    def _draw_marker(self, canvas: Canvas) -> None:
        x, y = self.marker
        y -= HOP * abs(math.sin(math.pi * self._covered / HOP_LENGTH)) * self.walking
        canvas.polygon((x, y), MARKER_POINT, theme.FOCUS, INK)
        face = (x, y - roads.MARKER_HEIGHT)
        drawings.draw_portrait(canvas, self.run.record.trainer.code, face, MARKER_SIZE, theme.FOCUS)
        drawings.draw_tag(canvas, (x, face[1] - YOU_UP), _("You"), MARKER_TONES)
        if self._springs and not self.walking:
            share = clamp((self._walked - self._walk_seconds) / (ALARM_SECONDS / 3))
            zoom = 1 if self.app.settings.reduced_motion else overshoot(share)
            letters, font = (theme.WHITE, theme.VIOLET.light), theme.DISPLAY
            canvas.text(_("Ambush!"), (MIDDLE, 380), 150, letters, font, outline=True, zoom=zoom)


def _draw_stranger(canvas: Canvas, at: Point) -> None:
    canvas.disc(at, UNKNOWN, (theme.PLUM.light, theme.PLUM.dark), INK)
    canvas.text("?", at, 28, font=theme.DISPLAY)


def _draw_label(canvas: Canvas, stop: Stop, order: int, here: bool) -> None:
    """The region's name, and its turn in this run."""
    assert stop.region
    name, tones = league_text.region_name(stop.region), drawings.region_tones(stop.region)
    width = min(LABEL_ROOM, canvas.text_width(name, theme.SMALL)) + LABEL_HEIGHT + 24
    label: FRect = centred(*roads.label_of(stop.region), width, LABEL_HEIGHT)
    canvas.box(label, theme.PANEL, LABEL_HEIGHT / 2, GOLD if here else tones.mid)
    at = (label.left + LABEL_HEIGHT / 2, label.centery)
    canvas.disc(at, LABEL_HEIGHT / 2, (tones.light, tones.mid), INK)
    canvas.text(str(order), at, 24, INK, theme.DISPLAY)
    at = (label.left + LABEL_HEIGHT + 8, label.centery)
    canvas.text(name, at, theme.SMALL, align="left", room=LABEL_ROOM)
