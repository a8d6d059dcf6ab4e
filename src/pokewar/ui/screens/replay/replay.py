"""Watching a past game, with both hands face up."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from pokewar.cards import Card
from pokewar.engine import HAND_SIZE
from pokewar.play.recording import Recording
from pokewar.play.sight import Sight
from pokewar.storage.saved import SavedGame
from pokewar.text import _, ngettext, pgettext, words
from pokewar.text.cards import card_name
from pokewar.text.language import number, shown_name
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import (
    Command,
    Do,
    Intent,
    Scroll,
)
from pokewar.ui.kit.input.bindings import key_name
from pokewar.ui.kit.input.pad_styles import pad_in_use
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import BODY, MIDDLE, MUTED, SMALL, Point
from pokewar.ui.kit.widgets import Button, Slider, Widget
from pokewar.ui.screens.replay.playback import Playback
from pokewar.ui.screens.shared.exporting import export
from pokewar.ui.screens.shared.log import LogScene
from pokewar.ui.table import commentary, controls
from pokewar.ui.table.banners import draw_ribbon
from pokewar.ui.table.layout import NOTES_Y, PROMPT_Y, Layout
from pokewar.ui.table.preview import draw_preview
from pokewar.ui.table.table import Table
from pokewar.ui.table.team import notes, perks
from pokewar.ui.table.team.speech import HabitNote

LONG_JUMP = 10  # rounds
MOST_DIGITS = 6
# The field is empty once the game is over, so the outcome goes there.
OUTCOME = centred(MIDDLE, NOTES_Y, 640, 108)
ABOVE_A_LEAD = 24  # it moves up so far, to leave the name of a lead's type in sight
RIBBON_Y = 146  # the controls have its usual place
TRANSPORT_HEIGHT = 42


class _Places(NamedTuple):
    """The two tables have room for the controls in different places."""

    panel: FRect
    play: Point
    zoom: float  # of the five buttons round `play`
    slider: FRect
    counter: Point
    keys: Point
    export: FRect
    back: FRect
    ribbon_y: float


ABOVE_THE_HAND = _Places(
    panel=FRect(321, 608, 958, 58),
    play=(481, 635),
    zoom=1,
    slider=FRect(645, 620, 350, 34),
    counter=(1137, 637),
    keys=(MIDDLE, 886),
    export=centred(1358, controls.UPPER_ROW_Y, 140, 42),
    back=centred(1510, controls.UPPER_ROW_Y, 140, 42),
    ribbon_y=RIBBON_Y,
)
IN_PLACE_OF_A_HAND = _Places(
    panel=FRect(528, 668, 660, 154),
    play=(858, 780),
    zoom=1.2,
    slider=FRect(548, 712, 620, 32),
    counter=(858, 694),
    keys=(858, 838),
    export=centred(1110, 874, 140, 36),
    back=centred(1268, controls.BOTTOM_ROW_Y, 140, 42),
    ribbon_y=PROMPT_Y,
)


class _HandCard(Widget):
    """A place in a hand. Pointing at it or focusing it shows the card large."""

    sound = None

    def __init__(self, table: Table, seat: int, index: int) -> None:
        super().__init__(FRect(), "")
        self._table, self.seat, self._index = table, seat, index
        self.card: Card | None = None
        self.group = shown_name(table.board.names[seat])
        self.refresh()

    def refresh(self) -> None:
        hand = self._table.board.halves[self.seat].hand
        self.visible = self._index < len(hand)
        self.card = hand[self._index].card if self.visible else None
        if self.card:
            self.label, self.rect = card_name(self.card), FRect(hand[self._index].target.box)
            for above in hand[self._index + 1 :][:1]:  # only what the next card leaves in sight
                self.rect.width = min(self.rect.width, above.target.box[0] - self.rect.left)

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        if hovered or focused:
            canvas.box(self.rect.inflate(10, 10), None, 13, theme.FOCUS, 3)


class ReplayScene(Scene):
    """It opens paused, just before `at_round` is played."""

    music = "table"

    def __init__(self, app: App, saved: SavedGame, at_round: int = 1) -> None:
        super().__init__(app)
        self.saved, self.recording = saved, Recording(saved.record)
        self._names = saved.players[0].name, saved.players[1].name
        variant, seat = saved.record.rules.variant, saved.first_player
        self._places = places = ABOVE_THE_HAND if variant.has_hands else IN_PLACE_OF_A_HAND
        self.title = _("Replay: {game}", game=words.game_name(saved.record.rules))
        layout = Layout(variant, seat, both_open=True, ribbon_y=places.ribbon_y)
        cpus = saved.players[0].cpu, saved.players[1].cpu
        # The hands stay face down until a long game has been read and their pictures loaded.
        face_down = Sight(self.recording.stop(at_round - 1).sight.view, (None, None))
        self.table = Table(app, layout, self._names, cpus, face_down)
        self.playback = Playback(self.recording, self.table)
        self._opening_round = at_round
        self._typed = ""  # the number of a round to jump to

        self._add_transport()
        exporter = Button(places.export, _("Export"), self._export, glyph="export", size=21)
        exporter.tip, exporter.key = _("Save this game as a file"), Do.EXPORT
        self.add(exporter)
        self._back = self.add(Button(places.back, _("Back"), self.back, glyph="back", size=21))
        speed, sound = self.add(controls.SpeedButton(app)), self.add(controls.SoundButton(app))
        log = self.add(controls.log_button(self._open_log))
        for from_the_right, button in enumerate((sound, speed, log)):
            button.rect = controls.corner_place(from_the_right)
        self.shortcuts |= {Do.SPEED: speed, Do.EXPORT: exporter, Do.LOG: log, Do.PAUSE: self._play}
        self._back.key = Do.BACK
        for holder in (seat, 1 - seat):
            for index in range(HAND_SIZE):
                self.add(_HandCard(self.table, holder, index))
        self.widgets += [HabitNote(layout, speaker) for speaker in self.table.speakers]
        self.widgets += perks.perk_tiles(self.table.board)
        self.focus = self._play
        if self.recording.ready:
            self.playback.seek(at_round - 1)
        self._refresh()

    def _add_transport(self) -> None:
        playback, places = self.playback, self._places

        def button(
            offset: float, width: float, label: str, glyph: str, key: Do, act: Callable[[], None]
        ) -> Button:
            (x, y), zoom = places.play, places.zoom
            place = centred(x + offset * zoom, y, width * zoom, TRANSPORT_HEIGHT * zoom)
            made = Button(place, label, act, glyph=glyph, size=22 * zoom, caption="")
            made.key, made.repeatable = key, key in (Do.LEFT, Do.RIGHT)
            self.shortcuts[key] = self.add(made)
            return made

        self._backwards = [
            button(-124, 46, _("To the start"), "first", Do.FIRST, partial(self._jump, 0)),
            button(-70, 46, _("Previous round"), "previous-step", Do.LEFT, playback.step_back),
        ]
        self._play = button(0, 76, pgettext("a replay", "Play"), "play", Do.GO, playback.toggle)
        self._play.tones = theme.GOLDEN
        self._forwards = [
            button(70, 46, _("Next round"), "next-step", Do.RIGHT, playback.step_on),
            button(
                124, 46, _("To the end"), "last", Do.LAST, lambda: self._jump(self.recording.rounds)
            ),
        ]
        self._slider = self.add(Slider(places.slider, _("Round"), self._progress, self._slide))

    # ---- Time

    @property
    def moving(self) -> bool:
        return not self.recording.ready or self.playback.moving or self.table.moving

    def update(self, seconds: float) -> None:
        if self.recording.ready:
            self.playback.update(seconds, self.app.pace)
        else:
            self.recording.read_on()
            if self.recording.ready:
                self.playback.seek(self._opening_round - 1)
        self._refresh()

    def _refresh(self) -> None:
        playback, play = self.playback, self._play
        watchable = play.enabled = self._slider.enabled = (
            self.recording.ready and self.recording.rounds > 0
        )
        for button in self._backwards:
            button.enabled = watchable and not playback.at_start
        for button in self._forwards:
            button.enabled = watchable and not playback.at_end
        if playback.playing:
            play.label, play.glyph = _("Pause"), "pause"
        elif watchable and playback.at_end:
            play.label, play.glyph = _("Watch again"), "replay"
        else:
            play.label, play.glyph = pgettext("a replay", "Play"), "play"
        play.tip = play.label
        if self.recording.ready and not (self.focus and self.focus.usable):
            self.focus = play if watchable else self._back

    # ---- Input

    def _jump(self, rounds_done: int) -> None:
        if self.recording.ready:
            self.playback.pause()
            self.playback.seek(rounds_done)

    def _progress(self) -> float:
        if not self.recording.ready:
            return self.recording.share_read
        return self.playback.rounds_done / max(1, self.recording.rounds)

    def _slide(self, share: float) -> None:
        self._jump(round(share * self.recording.rounds))

    def _export(self) -> None:
        self.playback.pause()
        export(self.app, self.saved)

    def _open_log(self) -> None:
        self.playback.pause()
        self.table.skip()
        self.app.push(LogScene(self.app, self.table.board))

    def handle(self, intent: Intent) -> bool:
        browsing = self.keyboard_in_use and isinstance(self.focus, _HandCard)
        match intent:
            case Command() if self._type(intent):
                pass
            case Command(Do.LEFT | Do.RIGHT as arrow) if browsing:
                self.move_focus(arrow)
            case Command(Do.PAGE_UP | Do.FAR_LEFT):
                self._jump(self.playback.rounds_done - LONG_JUMP)
            case Command(Do.PAGE_DOWN | Do.FAR_RIGHT):
                self._jump(self.playback.rounds_done + LONG_JUMP)
            case Scroll(rows):
                self._jump(self.playback.rounds_done + rows)
            case Command(action, repeat) if (
                action in self.shortcuts
            ):  # even while the slider has the focus
                self.press_shortcut(self.shortcuts[action], repeat)
            case _ if not super().handle(intent):
                return False
        self._refresh()
        return True

    def press(self, widget: Widget, at: Point | None = None, repeat: bool = False) -> None:
        self._typed = ""
        if not isinstance(widget, _HandCard):
            super().press(widget, at, repeat)

    def _type(self, command: Command) -> bool:
        """True if the key was part of typing a round's number."""
        key = command.action
        if key is Do.NUMBER and self._play.enabled:
            self._typed = (self._typed + command.letter)[:MOST_DIGITS]
        elif not self._typed or key not in (Do.CONFIRM, Do.ERASE, Do.BACK):
            return False
        else:
            if key is Do.CONFIRM:
                self._jump(int(self._typed) - 1)
            self._typed = self._typed[:-1] if key is Do.ERASE else ""
        return True

    # ---- Drawing

    def describe(self) -> str:
        return "\n".join(filter(None, [self.title, self._counter(), *commentary.story(self.table)]))

    @property
    def at_rest(self) -> bool:
        return self.recording.ready and not (self.playback.playing or self.table.busy)

    def read_out(self, question: Do) -> str:
        return commentary.read_out(self.table, question)

    def draw_scenery(self, canvas: Canvas) -> None:
        places = self._places
        self.table.draw_under(canvas)
        canvas.panel(places.panel)
        self.table.draw_over(canvas)
        colour = theme.GOLD if self._typed else theme.PAPER
        canvas.text(self._counter(), places.counter, 22, colour, room=256 * places.zoom)
        if self._play.enabled:
            canvas.text(self._keys(), places.keys, SMALL, MUTED, BODY, outline=True)
        if self.playback.at_end:
            self._draw_outcome(canvas)
        elif self.playback.at_start and self.recording.ready:
            draw_ribbon(canvas, self.title, theme.CREAM, places.ribbon_y)
        pointed = self.focus if self.keyboard_in_use else self.hovered
        if not (isinstance(pointed, _HandCard) and pointed.card):
            return
        if self.table.board.rules.variant.has_talents:
            notes.draw_talent_of(canvas, self.table.layout, pointed.seat, pointed.card)
        else:
            draw_preview(canvas, self.table.board, pointed.seat, pointed.card)

    def _keys(self) -> str:
        if self._typed:
            return _(
                "{go} jumps there · {back} cancels", go=key_name(Do.CONFIRM), back=key_name(Do.BACK)
            )
        if pad_in_use():
            return _(
                "{left} and {right} step · {back} and {on} jump",
                left=key_name(Do.LEFT),
                right=key_name(Do.RIGHT),
                back=key_name(Do.PAGE_UP),
                on=key_name(Do.PAGE_DOWN),
            )
        return _(
            "{play} plays · {left} and {right} step · Type a round’s number to jump",
            play=key_name(Do.GO),
            left=key_name(Do.LEFT),
            right=key_name(Do.RIGHT),
        )

    def _counter(self) -> str:
        if not self.recording.ready:
            return _("Reading the game…")
        if self._typed:
            return _("Go to round {typed}", typed=self._typed + "_")
        playback, rounds = self.playback, self.recording.rounds
        if not rounds:
            return _("No rounds played")
        if playback.at_end:
            return ngettext("End of {count} round", "End of {count} rounds", rounds)
        if not playback.between_rounds:
            return _("Round {number} of {last}", number=number(playback.round), last=number(rounds))
        if not playback.rounds_done:
            return ngettext("Start of {count} round", "Start of {count} rounds", rounds)
        done = number(playback.rounds_done)
        return _("After round {number} of {last}", number=done, last=number(rounds))

    def _draw_outcome(self, canvas: Canvas) -> None:
        view = self.recording.stops[-1].sight.view
        title, why = _("The replay stops here"), _("This game was not finished.")
        if view.result:
            title = words.outcome(view.result, self._names)
            why = words.reason(view.result, view, self._names)
        place = OUTCOME.move(0, -ABOVE_A_LEAD) if view.led else OUTCOME
        canvas.halo(place, theme.fade(theme.GOLD, 0.6), 26)
        canvas.box(place, (theme.PLUM.dark, theme.NIGHT), 24, theme.GOLD, 3)
        room = place.width - 24
        canvas.text(title, place.move(0, -17).center, 38, theme.GOLD, room=room)
        canvas.text(why, place.move(0, 25).center, font=BODY, room=room)
