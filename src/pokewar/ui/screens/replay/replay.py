"""Watching a past game, with both hands face up."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from pokewar.cards import Card
from pokewar.engine import HAND_SIZE
from pokewar.play.recording import Reel
from pokewar.storage.saved import SavedGame
from pokewar.text import words
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import (
    Command,
    Do,
    Intent,
    Scroll,
)
from pokewar.ui.kit.input.bindings import with_key
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import BODY, MIDDLE, MUTED, SMALL, Point
from pokewar.ui.kit.widgets import Button, Slider, Widget
from pokewar.ui.screens.replay.playback import Playback
from pokewar.ui.screens.shared.exporting import export
from pokewar.ui.screens.shared.log import LogScene
from pokewar.ui.table import controls, hud, sums
from pokewar.ui.table.layout import HAND_Y, Layout
from pokewar.ui.table.table import CLASSIC_LOG, Table

LEAP = 10  # rounds, for Page Up and Page Down
MOST_DIGITS = 6
PREVIEW, PREVIEW_WIDTH = (124, 330), 226
PREVIEW_TAG = centred(PREVIEW[0], 158, 196, 38)
# The outcome takes the place of a hand, so that the deciding cards stay in view.
OUTCOME_NEAR, OUTCOME_FAR = centred(MIDDLE, HAND_Y, 640, 108), centred(MIDDLE, 68, 544, 108)
SPEED, SOUND = centred(1455, 852, 74, 42), centred(1539, 852, 74, 42)
KEYS = "Space plays · Left and Right step · Type a round’s number to jump"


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
    log: FRect


POKEWAR_PLACES = _Places(
    panel=FRect(298, 586, 958, 66),
    play=(458, 617),
    zoom=1,
    slider=FRect(622, 602, 350, 34),
    counter=(1114, 619),
    keys=(MIDDLE, 881),
    export=centred(1497, 742, 158, 42),
    back=centred(1497, 797, 158, 42),
    log=hud.LOG,
)
CLASSIC_PLACES = _Places(
    panel=FRect(540, 612, 680, 196),
    play=(880, 730),
    zoom=1.3,
    slider=FRect(570, 656, 620, 32),
    counter=(880, 638),
    keys=(880, 786),
    export=centred(1142, 852, 158, 42),
    back=centred(1318, 852, 164, 42),
    log=CLASSIC_LOG,
)


class _HandCard(Widget):
    """A place in a hand. Pointing at it or focusing it shows the card large."""

    sound = None

    def __init__(self, table: Table, seat: int, index: int) -> None:
        super().__init__(FRect(), "")
        self._table, self._seat, self._index = table, seat, index
        self.card: Card | None = None
        self.refresh()

    def refresh(self) -> None:
        hand = self._table.board.sides[self._seat].hand
        self.visible = self._index < len(hand)
        self.card = hand[self._index].card if self.visible else None
        if self.card:
            self.label, self.rect = self.card.label, FRect(hand[self._index].target.box)

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        if hovered or focused:
            canvas.box(self.rect.inflate(10, 10), None, 13, theme.FOCUS, 3)


class ReplayScene(Scene):
    """It opens paused, just before `at_round` is played."""

    music = "table"

    def __init__(self, app: App, saved: SavedGame, at_round: int = 1) -> None:
        super().__init__(app)
        self.saved, self.reel = saved, Reel(saved.record)
        self._names = saved.players[0].name, saved.players[1].name
        classic, seat = saved.record.rules.classic, saved.first_player
        layout = Layout(seat, seat, classic, far_open=True)
        self.table = Table(app, layout, self._names, self.reel.stop(at_round - 1).views, set())
        self.playback = Playback(self.reel, self.table)
        self._places = places = CLASSIC_PLACES if classic else POKEWAR_PLACES
        self._opening_round = at_round
        self._typed = ""  # the number of a round to jump to

        self._add_transport()
        exporter = Button(places.export, "Export", self._export, glyph="export", size=21)
        exporter.tip = "Save this game as a file (E)"
        self.add(exporter)
        self.add(Button(places.back, "Back", self.back, glyph="back", size=21))
        speed, sound = self.add(controls.SpeedButton(app)), self.add(controls.SoundButton(app))
        speed.rect, sound.rect = SPEED, SOUND
        log = self.add(Widget(places.log, "All rounds", self._open_log))
        log.tip = "See every round so far (L)"
        self.shortcuts |= {Do.SPEED: speed, Do.EXPORT: exporter, Do.LOG: log}
        for holder in (seat, 1 - seat):
            for index in range(HAND_SIZE):
                self.add(_HandCard(self.table, holder, index))
        self.focus = self._play
        if self.reel.ready:
            self.playback.seek(at_round - 1)
        self._refresh()

    def _add_transport(self) -> None:
        playback, places = self.playback, self._places

        def button(
            offset: float, width: float, label: str, glyph: str, key: Do, act: Callable[[], None]
        ) -> Button:
            (x, y), zoom = places.play, places.zoom
            place = centred(x + offset * zoom, y, width * zoom, 42 * zoom)
            made = Button(place, label, act, glyph=glyph, size=22 * zoom, caption="")
            made.tip, made.repeatable = with_key(label, key), key in (Do.LEFT, Do.RIGHT)
            self.shortcuts[key] = self.add(made)
            return made

        self._backwards = [
            button(-124, 46, "To the start", "first", Do.FIRST, partial(self._jump, 0)),
            button(-70, 46, "Previous round", "previous-step", Do.LEFT, playback.step_back),
        ]
        self._play = button(0, 76, "Play", "play", Do.GO, playback.toggle)
        self._play.tones = theme.GOLDEN
        self._forwards = [
            button(70, 46, "Next round", "next-step", Do.RIGHT, playback.step_on),
            button(124, 46, "To the end", "last", Do.LAST, lambda: self._jump(self.reel.rounds)),
        ]
        self._slider = self.add(Slider(places.slider, "Round", self._progress, self._slide))

    # ---- Time

    @property
    def moving(self) -> bool:
        return not self.reel.ready or self.playback.moving or self.table.moving

    def update(self, seconds: float) -> None:
        if self.reel.ready:
            self.playback.update(seconds, self.app.pace)
        else:
            self.reel.read_on()
            if self.reel.ready:
                self.playback.seek(self._opening_round - 1)
        self._refresh()

    def _refresh(self) -> None:
        playback, play = self.playback, self._play
        watchable = play.enabled = self._slider.enabled = self.reel.ready and self.reel.rounds > 0
        for button in self._backwards:
            button.enabled = watchable and not playback.at_start
        for button in self._forwards:
            button.enabled = watchable and not playback.at_end
        if playback.playing:
            play.label, play.glyph = "Pause", "pause"
        elif watchable and playback.at_end:
            play.label, play.glyph = "Watch again", "replay"
        else:
            play.label, play.glyph = "Play", "play"
        play.tip = f"{play.label} (Space)"
        if self.reel.ready and not (self.focus and self.focus.usable):
            self.focus = play if watchable else next(w for w in self.widgets if w.label == "Back")

    # ---- Input

    def _jump(self, rounds_done: int) -> None:
        if self.reel.ready:
            self.playback.pause()
            self.playback.seek(rounds_done)

    def _progress(self) -> float:
        if not self.reel.ready:
            return self.reel.share_read
        return self.playback.rounds_done / max(1, self.reel.rounds)

    def _slide(self, share: float) -> None:
        self._jump(round(share * self.reel.rounds))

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
                self._jump(self.playback.rounds_done - LEAP)
            case Command(Do.PAGE_DOWN | Do.FAR_RIGHT):
                self._jump(self.playback.rounds_done + LEAP)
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

    def draw_scenery(self, canvas: Canvas) -> None:
        places = self._places
        self.table.draw_under(canvas)
        canvas.panel(places.panel)
        self.table.draw_over(canvas)
        colour = theme.GOLD if self._typed else theme.PAPER
        canvas.text(self._counter(), places.counter, 22, colour, room=256 * places.zoom)
        if self._play.enabled:
            keys = "Enter jumps there · Esc cancels" if self._typed else KEYS
            canvas.text(keys, places.keys, SMALL, MUTED, BODY, outline=True)
        if self.playback.at_end:
            self._draw_outcome(canvas)
        elif self.playback.at_start and self.reel.ready:
            title = f"Replay: {words.game_name(self.saved.record.rules)}"
            sums.draw_ribbon(canvas, title, theme.CREAM)
        pointed = self.focus if self.keyboard_in_use else self.hovered
        if isinstance(pointed, _HandCard) and pointed.card:
            canvas.card(pointed.card, PREVIEW, PREVIEW_WIDTH)
            canvas.box(PREVIEW_TAG, theme.NIGHT, 19, theme.FOCUS)
            canvas.glyph("eye", (PREVIEW_TAG.left + 28, PREVIEW_TAG.centery), 24, theme.FOCUS)
            canvas.text("Still in hand", PREVIEW_TAG.move(16, 0).center, 22, theme.FOCUS)

    def _counter(self) -> str:
        if not self.reel.ready:
            return "Reading the game…"
        if self._typed:
            return f"Go to round {self._typed}_"
        playback, rounds = self.playback, self.reel.rounds
        if playback.at_end:
            return f"End of {words.count(rounds, 'round')}" if rounds else "No rounds played"
        if not playback.between_rounds:
            return f"Round {playback.round:,} of {rounds:,}"
        if not playback.rounds_done:
            return f"Start of {words.count(rounds, 'round')}"
        return f"After round {playback.rounds_done:,} of {rounds:,}"

    @property
    def outcome_place(self) -> FRect:
        layout = self.table.layout
        taken = layout.classic or self.table.board.sides[layout.near].hand
        return OUTCOME_FAR if taken else OUTCOME_NEAR

    def _draw_outcome(self, canvas: Canvas) -> None:
        view = self.reel.stops[-1].views[0]
        title, why = "The replay stops here", "This game was not finished."
        if view.result:
            title = words.outcome(view.result, self._names)
            why = words.reason(view.result, view, self._names)
        place = self.outcome_place
        canvas.halo(place, theme.fade(theme.GOLD, 0.6), 26)
        canvas.box(place, (theme.PLUM.dark, theme.NIGHT), 24, theme.GOLD, 3)
        room = place.width - 24
        canvas.text(title, (MIDDLE, place.top + 37), 38, theme.GOLD, room=room)
        canvas.text(why, (MIDDLE, place.top + 79), font=BODY, room=room)
