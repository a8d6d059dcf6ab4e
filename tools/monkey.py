"""Sends a seeded storm of input through every screen: python -m tools.monkey --events 200000

It fails on a crash, on a screen with no way back to the title, and on a table that disagrees
with its game. It plays off screen, in a data folder of its own, with the mouse, the keyboard and
virtual pads, and changes the language and speech as it goes.
"""

from __future__ import annotations

import argparse
import os
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from random import Random
from unittest import mock

import pygame
from pygame import Event

from pokewar.engine import Game, Rules
from pokewar.resources import asset
from pokewar.storage.names import name_key
from pokewar.storage.replays import write_replay
from pokewar.storage.saved import DEFAULT_NAMES, Player, SavedGame
from pokewar.text.language import LANGUAGES
from pokewar.ui.kit.art import Art
from pokewar.ui.kit.input import Do
from pokewar.ui.kit.input.pad_gestures import AXES
from pokewar.ui.screens.match.table_scene import TableScene
from tools.checks import assert_board_matches_game
from tools.driver import Driver, decoding_assets_once
from tools.screens import SCREENS
from tools.virtual_pad import CONTROLS, PLAIN, PLAYSTATION, XBOX, VirtualPad, pad_events, sdl

KEYS = [
    *["return"] * 8, *"123456hmtlsavrcpobk", "space", "escape", "tab", "left", "right",
    "up", "down", "home", "end", "page up", "page down", "backspace", "delete", "f11",
]  # fmt: skip
PAD_CONTROLS = [*["a"] * 12, *(way for way in CONTROLS if way.startswith("d-pad")), *CONTROLS]
MOST_PADS = 3
TEXTS = ["a", "Zoë", " ", "\x00", "\u200b", "\ud800", "小明", "🙂", "نور", "W" * 40, "{0}%s", "\n"]
SIZES = [(960, 540), (960, 540), (1024, 768), (961, 1003), (1500, 541), (1280, 720)]
WAYS_OUT = ("All puzzles", "Save and leave", "Leave", "Skip", "Main menu")
DOUBLES = range(pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION)  # SDL's, which do not count
EVENTS_A_VISIT = 250  # then it checks the way home, and is set down on another screen


class Monkey:
    def __init__(self, seed: int, folder: Path) -> None:
        self.rng, self.folder = Random(seed), folder
        self._open_window(seed)
        self.pads: list[VirtualPad] = []
        self.sent: Counter[str] = Counter()  # events, by the screen that got them
        self._drops = _things_to_drop(folder)
        self._gestures: dict[Callable[[], list[Event]], float] = {
            self._click_a_widget: 30, self._click_anywhere: 8, self._move: 8, self._key: 40,
            self._wheel: 3, self._text: 3, self._focus_change: 2,
            self._drop: 0.4, self._resize: 0.2, self._language: 0.3, self._speech: 0.3,
        }  # fmt: skip
        if sdl():
            self._gestures |= {self._pad_press: 40, self._pad_tilt: 8, self._plug: 0.8}

    def _open_window(self, seed: int) -> None:
        self.ui = Driver(seed=seed, folder=self.folder / "home")
        self.ui.app.start_pads()

    def close(self) -> None:
        for pad in self.pads:
            pad.unplug()
        self.ui.close()

    def run(self, events: int, visit: int = EVENTS_A_VISIT) -> None:
        screens = list(SCREENS.values())
        for number in range(-(-events // visit)):
            self._clear_the_way()
            with self.ui.unseen():  # the way there is always the same, and has its own tests
                screens[number % len(screens)](self.ui)
            self.ui.app.change_settings(
                speed=self.rng.choice(["normal", "fast", "instant", "instant"])
            )
            while self.sent.total() < (number + 1) * visit:
                self._frame()
            self._go_home()
            self.ui.app.change_settings(full_screen=False)
            self.ui.resize(SIZES[0])  # a large window is slow, so it lasts for one visit

    def _clear_the_way(self) -> None:
        """Undo those of its own choices that would stop the way to the next screen."""
        app = self.ui.app
        app.change_settings(speed="instant", review=True, pads=True, cast_opponent=None)
        if len(set(map(name_key, app.settings.names))) == 1:
            app.change_settings(names=DEFAULT_NAMES)

    def _frame(self) -> None:
        self.ui.app.canvas.patient = False  # as in the game, so that both threads are at work
        rng, ui = self.rng, self.ui
        gestures = rng.choices(
            list(self._gestures), list(self._gestures.values()), k=rng.choice([1, 1, 1, 3])
        )
        events = [event for gesture in gestures for event in gesture()]
        self.sent[ui.screen] += sum(event.type not in DOUBLES for event in events)
        ui.frame(*events, seconds=rng.choice([0, 0.016, 0.016, 0.05, 0.4, 0.4, 5]))
        if not ui.app.running:  # it pressed Quit, so start again on the same data
            ui.close()
            self._open_window(rng.randrange(1000))
        elif isinstance(ui.scene, TableScene) and not ui.scene.in_motion and rng.random() < 0.2:
            assert_board_matches_game(ui.scene)

    def _go_home(self) -> None:
        ui = self.ui
        ui.frame(Event(pygame.WINDOWFOCUSLOST), Event(pygame.TEXTEDITING, text=""))
        ui.voice.take()
        for _ in range(100):
            if ui.screen == "TitleScene":
                return
            way_out = next(filter(ui.has, WAYS_OUT), None)
            ui.click(way_out) if way_out else ui.key("escape")
            ui.frame(seconds=0.05)
        raise AssertionError(f"there is no way from {ui.screen} to the title")

    # ---- Gestures

    def _anywhere(self) -> tuple[int, int]:
        width, height = self.ui.display.window.size
        return self.rng.randrange(-9, width + 9), self.rng.randrange(-9, height + 9)

    def _clicks(self, pos: tuple[int, int]) -> list[Event]:
        button, times = self.rng.choice([1] * 12 + [2, 3]), self.rng.choice([1, 1, 1, 1, 2, 3])
        kinds = [pygame.MOUSEMOTION, *[pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP] * times]
        held = self.rng.random() < 0.05
        return [Event(kind, pos=pos, button=button) for kind in kinds[: len(kinds) - held]]

    def _click_a_widget(self) -> list[Event]:
        stay = self.rng.random() < 0.8  # or it would hardly see a screen with few buttons
        widgets = [
            w for w in self.ui.scene.widgets if w.visible and not (stay and w.key is Do.BACK)
        ]
        return self._clicks(self.ui.pixel(self.rng.choice(widgets))) if widgets else []

    def _click_anywhere(self) -> list[Event]:
        return self._clicks(self._anywhere())

    def _move(self) -> list[Event]:
        return [Event(pygame.MOUSEMOTION, pos=self._anywhere())]

    def _key(self) -> list[Event]:
        key = pygame.key.key_code(self.rng.choice(KEYS))
        mod = self.rng.choice([0] * 8 + [pygame.KMOD_SHIFT, pygame.KMOD_CTRL])
        kinds = [pygame.KEYDOWN] * self.rng.choice([1, 1, 1, 1, 4]) + [pygame.KEYUP]
        return [Event(kind, key=key, mod=mod) for kind in kinds]

    def _wheel(self) -> list[Event]:
        y = self.rng.choice([-3, -1, 0, 1, 40])
        press = Event(pygame.MOUSEBUTTONDOWN, pos=self._anywhere(), button=4 + (y < 0))
        return [Event(pygame.MOUSEWHEEL, x=0, y=y), press]

    def _text(self) -> list[Event]:
        kind = self.rng.choice([pygame.TEXTINPUT] * 3 + [pygame.TEXTEDITING])
        return [Event(kind, text=self.rng.choice(TEXTS))]

    def _focus_change(self) -> list[Event]:
        kinds = [
            pygame.WINDOWFOCUSLOST,
            pygame.WINDOWFOCUSGAINED,
            pygame.WINDOWLEAVE,
            pygame.WINDOWEXPOSED,
        ]
        return [Event(self.rng.choice(kinds))]

    def _drop(self) -> list[Event]:
        return [Event(pygame.DROPFILE, file=str(self.rng.choice(self._drops)))]

    def _resize(self) -> list[Event]:
        self.ui.display.window.size = self.rng.choice(SIZES)
        return [Event(pygame.WINDOWSIZECHANGED)]

    def _language(self) -> list[Event]:
        self.ui.app.change_settings(language=self.rng.choice(list(LANGUAGES)))
        return []

    def _speech(self) -> list[Event]:
        self.ui.app.change_settings(speech=not self.ui.app.settings.speech)
        return []

    def _plug(self) -> list[Event]:
        """Plugs a pad in or pulls one out, so that there are most often two."""
        if self.rng.uniform(1, MOST_PADS) > len(self.pads):
            self.pads.append(VirtualPad(self.rng.choice([XBOX, PLAYSTATION, PLAIN])))
        else:
            self.pads.pop(self.rng.randrange(len(self.pads))).unplug()
        return pad_events()

    def _pad_press(self) -> list[Event]:
        """Now and then it bounces, or stays down until it is next pressed."""
        if not self.pads:
            return self._plug()
        pad, control = self.rng.choice(self.pads), self.rng.choice(PAD_CONTROLS)
        for down in self.rng.choice([(True, False)] * 12 + [(True,), (True, False) * 2]):
            pad.hold(control, down)
        return pad_events()

    def _pad_tilt(self) -> list[Event]:
        if not self.pads:
            return self._plug()
        share = self.rng.choice([0, self.rng.uniform(-0.3, 0.3), self.rng.uniform(-1, 1)])
        self.rng.choice(self.pads).tilt(self.rng.choice(list(AXES)), share)
        return pad_events()


def _things_to_drop(folder: Path) -> list[Path]:
    pictures, empty, junk = folder / "pictures", folder / "empty", folder / "junk.json"
    pictures.mkdir()
    empty.mkdir()
    shutil.copy(asset("icons/app.png"), pictures / "back.png")
    (pictures / "KH.jpg").write_bytes(b"not a picture")
    junk.write_text('{"version": ')
    game = Game(Rules(mode="quick"), seed=1)
    while game.waiting:
        game.step(game.waiting[0], game.view(game.waiting[0]).choices[0])
    replay = write_replay(SavedGame((Player("Ann"), Player("Bo")), game.record), folder)
    return [pictures, empty, junk, replay, folder / "missing"]


def _keeping_scenery() -> AbstractContextManager[object]:
    """The game keeps one backdrop, to spare memory. The monkey changes screen far too often."""
    make, kept = Art._covering, {}

    def recall(art: Art, scene: str, size: tuple[int, int]) -> pygame.Surface:
        if art.replacements or size != SIZES[0]:
            return make(art, scene, size)
        if scene not in kept:
            kept[scene] = make(art, scene, size)
        return kept[scene].copy()

    return mock.patch.object(Art, "_covering", recall)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.monkey", description=__doc__)
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, decoding_assets_once(), _keeping_scenery():
        os.environ.update(SDL_FRAMEBUFFER_ACCELERATION="0")
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        os.environ.update(POKEWAR_HOME=f"{folder}/home", XDG_DATA_HOME=f"{folder}/share")
        os.environ.update(HOME=folder, USERPROFILE=folder)  # where the folder browser opens
        monkey = Monkey(args.seed, Path(folder))
        try:
            monkey.run(args.events)
        finally:
            for screen, count in monkey.sent.most_common():
                print(f"{count:>8,}  {screen}")
            print(f"{monkey.sent.total():>8,}  events")
            monkey.close()


if __name__ == "__main__":
    main()
