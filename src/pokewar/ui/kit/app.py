"""The stack of scenes, and what they share. Time and input come in as arguments."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

import pygame

from pokewar.play.seeds import seeds
from pokewar.storage.store import Store
from pokewar.system.allocator import return_free_memory, return_large_blocks
from pokewar.text import _
from pokewar.text.storage import notice
from pokewar.ui.kit import system_language, theme
from pokewar.ui.kit.art import Art
from pokewar.ui.kit.display import Display
from pokewar.ui.kit.input import (
    OFF_STAGE,
    Command,
    Do,
    Dropped,
    Hover,
    Intent,
    PadFound,
    PadLost,
    Press,
    Release,
)
from pokewar.ui.kit.input.bindings import key_name
from pokewar.ui.kit.input.gestures import Span
from pokewar.ui.kit.input.interpreter import Interpreter
from pokewar.ui.kit.input.pad_owners import PadOwners
from pokewar.ui.kit.input.pad_start import ADVICE, Search, look_for_pads
from pokewar.ui.kit.input.pads import Pads
from pokewar.ui.kit.navigation import (
    Destination,
    DroppedFiles,
    Message,
    SaveAndQuit,
    SpeechFailed,
    Spell,
)
from pokewar.ui.kit.pad_badges import draw_badges
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.sound import Speaker
from pokewar.ui.kit.speech.switch import Speech
from pokewar.ui.kit.stackable import Stackable
from pokewar.ui.kit.theme import Point
from pokewar.ui.kit.toast import Toast
from pokewar.ui.kit.widgets import TextField
from pokewar.ui.kit.window_watch import WindowWatch

LONGEST_STEP = 0.05  # dragging a window can stall the loop; motion must not leap afterwards
FADE_SECONDS = 0.2
TIDY_SECONDS = 1.0  # long enough that the player is thinking, and not between two clicks
_REPAINT = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class App:
    """`router` opens the screen for a destination; go to a first one before the first frame.

    `seed` fixes the first deal of this run, and through it all that follow.
    """

    def __init__(
        self,
        display: Display,
        store: Store,
        router: Callable[[App, Destination], None],
        seed: int | None = None,
        art: Art | None = None,
    ) -> None:
        return_large_blocks()
        self.display = display
        self.store = store
        self.settings = store.settings
        self.seeds = seeds(seed)
        self.speaker = Speaker()
        self.speech = Speech(self._speech_failed)
        self.art = art or Art()
        self.canvas = Canvas(display.surface, self.art)
        self.scenes: list[Stackable] = []
        self.pointer = OFF_STAGE
        self.running = True
        self.pads = Pads()
        self.pad_owners = PadOwners(self.pads)
        self._pads_may_start = False
        self._router = router
        self._interpreter = Interpreter(self._to_stage)
        self._window_watch = WindowWatch(display, self.settings.window_maximised)
        self._field: TextField | None = None  # that typing goes to
        self._now = 0.0
        self._stale = True
        self._fading: pygame.Surface | None = None
        self._fade_left = 0.0
        self._toast: Toast | None = None
        self._drawn_once = False
        self._tidy_at = math.inf  # when to give back memory, if nothing is drawn until then
        self._apply_settings()

    # ---- Scenes

    @property
    def scene(self) -> Stackable:
        return self.scenes[-1]

    def go(self, destination: Destination) -> None:
        self._router(self, destination)

    def push(self, scene: Stackable) -> None:
        self._change([*self.scenes, scene], fade=not scene.overlay)

    def pop(self) -> None:
        self._change(self.scenes[:-1], fade=not self.scene.overlay)

    def swap(self, scene: Stackable) -> None:
        """Put this scene in the place of the top one."""
        self._change([*self.scenes[:-1], scene], fade=True)

    def reset(self, scene: Stackable) -> None:
        """Leave every open scene for this one."""
        self._change([scene], fade=True)

    def _change(self, scenes: list[Stackable], fade: bool) -> None:
        if fade and self._drawn_once and self.settings.speed != "instant":
            self._fading, self._fade_left = self.display.surface.copy(), FADE_SECONDS
        self.scenes = scenes
        self._stale = True
        if music := next((scene.music for scene in reversed(scenes) if scene.music), None):
            self.speaker.music(music)
        self.scene.let_go()
        self.scene.enter()

    def tell(self, title: str, message: str) -> None:
        """Say something that the player must read."""
        self.go(Message(title, message))

    def toast(self, words: str) -> None:
        """Say something in passing."""
        self._toast = Toast(words, self._now)
        self.speech.remark(words)

    def drop_toast(self) -> None:
        self._toast = None

    def redraw(self) -> None:
        """For a scene that changed without input and is not `moving`."""
        self._stale = True

    # ---- Settings

    @property
    def pace(self) -> float:
        """How fast motion runs: 1 is normal, and infinity instant."""
        return theme.SPEEDS[self.settings.speed]

    def change_settings(self, **changes: Any) -> None:
        settings = replace(self.settings, **changes)
        if settings != self.settings:
            self.settings = settings
            self.store.save_settings(settings)
            self._apply_settings()

    def toggle_mute(self) -> None:
        self.change_settings(muted=not self.settings.muted)
        if self.settings.muted and self.pads.in_use:
            self.toast(_("Sound is off"))
        elif self.settings.muted:
            self.toast(_("Sound off. Press {key} to bring it back.", key=key_name(Do.MUTE)))
        else:
            self.toast(_("Sound on"))

    def _speech_failed(self, fault: Exception) -> None:
        self.change_settings(speech=False)
        self.go(SpeechFailed(fault))

    def _apply_settings(self) -> None:
        settings = self.settings
        self.speaker.set_volumes(settings.effects_volume, settings.music_volume, settings.muted)
        self.display.follow(settings)
        if system_language.follow(settings.language):
            for scene in self.scenes:
                scene.reword()
        self.canvas.forget_stills()
        self.canvas.numbered_faces = settings.numbered_faces

    # ---- Pads

    def start_pads(self) -> None:
        """From now on they follow their setting. Call it after the first picture."""
        self._pads_may_start = True
        self._switch_pads()

    def _switch_pads(self) -> None:
        if not self._pads_may_start or self.settings.pads == self.pads.on:
            return
        self._stale = True
        if self.pads.on:
            self.pads.switch_off()
            return
        search = look_for_pads(self.pads, self.store.folder)
        if search is Search.NEVER_ENDED:
            self.change_settings(pads=False)
        if search in ADVICE:
            self.tell(_("Pads"), _(ADVICE[search]))

    # ---- A frame

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Take input, let time pass, and draw if anything changed. True if it drew."""
        self._now += seconds
        self.canvas.attach(self.display.surface)
        self._take(list(events), Span(self._now - seconds, self._now))
        self._switch_pads()
        self.display.show_pointer(self.pads.in_use is None)
        self.display.keep_awake(self.pads.is_held(self._now))
        self._remember_window(self._window_watch.changed_settings(seconds))
        self._stale |= self.scene.moving or self._fading is not None
        step = min(seconds, LONGEST_STEP)
        self.art.collect()
        self.scene.update(step)
        self._fade_left -= step
        if self._fade_left <= 0:
            self._fading = None
        if self._toast and self._toast.is_over(self._now):
            self._toast, self._stale = None, True
        self._hear_from_store()
        for widget in self.scene.widgets:
            widget.refresh()
        focus = self.scene.focus
        self._type_in(focus if isinstance(focus, TextField) else None)
        if self._drawn_once:  # a voice is slow to load, and must not hold up the first picture
            self.speech.follow(self.settings.speech, self.scene, self._stale)
        moving = self.scene.moving
        if not (self._stale or moving):
            if self._now >= self._tidy_at:
                self._tidy_at = math.inf
                return_free_memory()
            return False
        self._tidy_at = self._now + TIDY_SECONDS
        self.draw()
        self._stale |= moving  # a picture that it waits for may arrive before the next frame
        if self.canvas.painted:
            self.display.window.flip()  # always all of it: a `Window` cannot present a part
        return True

    def _type_in(self, field: TextField | None) -> None:
        if self._field and self._field is not field:
            self._field.drop_draft()
        self._field = field
        self.display.accept_text(self.canvas.window_rect(field.rect) if field else None)

    def _hear_from_store(self) -> None:
        if notices := self.store.take_notices():
            self.tell(_("About your saved games"), "\n\n".join(map(notice, notices)))
        if settings := self.store.take_late_settings():
            self.settings, self._stale = settings, True
            self._apply_settings()

    def _take(self, events: list[pygame.Event], when: Span) -> None:
        for event in events:
            self._follow_window(event)
        self.speaker.pause_music(self._window_watch.out_of_sight)
        for intent in self._interpreter.read(events, when):
            if self.pads.in_use and intent not in (Hover(OFF_STAGE), Release(OFF_STAGE)):
                self.pads.use(None)
                self.canvas.forget_stills()
            self._hand_on(intent)
        for intent in self.pads.read(events, when, lambda: self.scene.shortcuts):
            if isinstance(intent, Command):
                self.pointer = OFF_STAGE  # or what it rests on would look chosen too
            if intent == Command(Do.CONFIRM) and isinstance(self.scene.focus, TextField):
                self.speech.hear(intent)
                self.go(Spell(self.scene.focus))
            else:
                self._hand_on(intent)

    def _hand_on(self, intent: Intent) -> None:
        self._stale = True
        if not isinstance(intent, Hover):
            self.canvas.forget_stills()
        self._point(intent)
        self.speech.hear(intent)
        if isinstance(intent, Command):
            self.scene.let_go()
        if not self.scene.handle(intent):
            self._handle_anywhere(intent)

    def _follow_window(self, event: pygame.Event) -> None:
        self._window_watch.take(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in _REPAINT:
            self._stale, self._fading = True, None
            self.canvas.repaint_all()

    def _remember_window(self, changes: dict[str, object]) -> None:
        if changes:
            self.change_settings(**changes)
            self._stale = True  # Settings may be showing one of them

    def _point(self, intent: Intent) -> None:
        if isinstance(intent, Hover | Press | Release):
            before, self.pointer = self.scene.hovered, intent.at
            if isinstance(intent, Hover) and self.scene.hovered not in (before, None):
                self.speaker.play("hover")

    def _handle_anywhere(self, intent: Intent) -> None:
        match intent:
            case Command(Do.FULL_SCREEN, repeat=False):
                self.change_settings(full_screen=not self.settings.full_screen)
            case Command(Do.MUTE, repeat=False):
                self.toggle_mute()
            case Command(Do.SPEECH, repeat=False):
                self.change_settings(speech=not self.settings.speech)
            case Command(question, repeat=False):
                self.speech.answer(question, self.scenes)
            case PadFound(number):
                self.toast(_("Pad {number} is connected.", number=number))
            case PadLost(number):
                self.toast(_("Pad {number} is disconnected.", number=number))
            case Dropped(paths):
                self.go(DroppedFiles(paths))

    def _to_stage(self, point: Point) -> Point:
        density = self.display.density
        return self.canvas.to_stage((point[0] * density, point[1] * density))

    def park_pointer(self, at: Point) -> None:
        """Move the pointer, where its place would give something away."""
        self.pointer = at
        self.display.move_pointer(self.canvas.to_window(at))

    def draw(self) -> None:
        canvas = self.canvas
        canvas.attach(self.display.surface)
        with canvas.frame():
            self._draw_scenes(canvas)
        self._stale, self._drawn_once = canvas.unfinished, True

    def _draw_scenes(self, canvas: Canvas) -> None:
        base = max(i for i, scene in enumerate(self.scenes) if i == 0 or not scene.overlay)
        self.scenes[base].draw(canvas)
        if self.scene is not self.scenes[base]:
            canvas.dim()
            self.scene.draw(canvas)
        draw_badges(canvas, self.scene.widgets, self.scene.focus)
        if self._fading:
            canvas.veil(self._fading, self._fade_left / FADE_SECONDS)
        if self._toast:
            self._toast.draw(canvas)

    def quit(self) -> None:
        if self.store.has_unsaved_games:
            self.go(SaveAndQuit())
        else:
            self.stop()

    def stop(self) -> None:
        """End after this frame, whatever is not saved."""
        self.running = False

    def close(self) -> None:
        self._remember_window(self._window_watch.settle())
        if self.pads.on:
            self.pads.switch_off()
        self.store.close()
        self.speaker.close()
        self.art.close()
