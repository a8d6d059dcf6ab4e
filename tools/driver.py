"""Plays the real scenes off screen, with the events that a mouse and keyboard would send."""

from __future__ import annotations

import os
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache, lru_cache
from gettext import NullTranslations
from pathlib import Path
from typing import Any
from unittest import mock

import pygame

from pokewar.cards import Card
from pokewar.engine import Game, Move, Record, Rules
from pokewar.play.match import Awaiting, Match
from pokewar.resources import asset
from pokewar.storage.saved import Player, SavedGame
from pokewar.storage.store import Store
from pokewar.text import language
from pokewar.ui import routes
from pokewar.ui.destinations import (
    Route,
    SitDown,
)
from pokewar.ui.kit import figures
from pokewar.ui.kit.app import App
from pokewar.ui.kit.art import Art
from pokewar.ui.kit.display import Display
from pokewar.ui.kit.input.gestures import CLICK_SECONDS, SWIPE_SECONDS
from pokewar.ui.kit.paint.cards import Face
from pokewar.ui.kit.theme import Point
from pokewar.ui.kit.widgets import Widget

FRAME = 1 / 60
MOST_PICTURES_KEPT, MOST_SCENERY_KEPT = 1000, 24
STORE_PATIENCE = 30  # seconds; these frames would outrun the store's thread
CURTAIN_BUTTONS = ("Fight!", "Next round", "On to the war", "Show my hand")  # in their order
KEYS = {"enter": pygame.K_RETURN}

Target = str | Widget | Point  # a label, a widget, or a point of the stage


def cards(codes: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, codes.split()))


def ask_for_english() -> None:
    """Makes this process and its children see an English system, whatever the machine's."""
    os.environ.update(LANGUAGE="en", SDL_PREFERRED_LOCALES="en")


@contextmanager
def decoding_assets_once() -> Iterator[None]:
    """Trades memory for time: window after window decodes and scales the same files."""
    load, folder = pygame.image.load, asset("")
    decoded = cache(load)

    def recall(file: Any, *hint: str) -> pygame.Surface:
        ours = isinstance(file, Path) and file.is_relative_to(folder)
        return decoded(file).copy() if ours else load(file, *hint)

    def once(make: Callable[..., pygame.Surface], most: int) -> Callable[..., pygame.Surface]:
        slot = lru_cache(most)(lambda *key: [])

        def recall_made(art: Art, *arguments: Hashable) -> pygame.Surface:
            if art.replacements or pygame.image.load is not recall or "_load" in vars(art):
                return make(art, *arguments)  # a test has its own pictures, or watches them load
            made = slot(art.numbered_faces, *arguments)
            if not made:
                made.append(make(art, *arguments))
            return made[0].copy()

        return recall_made

    face = once(lambda art, which, make=Face.make: make(which, art), MOST_PICTURES_KEPT)
    with (
        mock.patch.object(pygame.image, "load", recall),
        mock.patch.object(Art, "scaled", once(Art.scaled, MOST_PICTURES_KEPT)),
        mock.patch.object(Art, "_scenery", once(Art._scenery, MOST_SCENERY_KEPT)),
        mock.patch.object(Face, "make", lambda which, art: face(art, which)),
        mock.patch.object(figures, "_make", once(figures._make, MOST_PICTURES_KEPT)),
        mock.patch("pokewar.ui.kit.app.return_large_blocks"),  # each would be mapped afresh
    ):
        yield


class Transcript:
    """A voice that only remembers."""

    def __init__(self) -> None:
        self.said: list[tuple[str, bool]] = []  # with whether it cut in; a hush has no words
        self.language = ""

    def say(self, words: str, interrupt: bool) -> None:
        self.said.append((words, interrupt))

    def hush(self) -> None:
        self.say("", True)

    def prefer(self, language: str) -> None:
        self.language = language

    def take(self) -> str:
        """All that has been said since the last call."""
        said, self.said = self.said, []
        return " ".join(words for words, _interrupt in said if words)


class Driver:
    """Keywords beyond those named are settings."""

    def __init__(
        self,
        size: tuple[int, int] = (960, 540),
        seed: int = 1,
        folder: Path | None = None,
        **settings: Any,
    ) -> None:
        ask_for_english()
        self.display = Display()
        self.display.window.size = size
        self.app = self.make_app(self.display, Store(folder, STORE_PATIENCE), routes.go, seed)
        self.app.speech.voice = self.voice = Transcript()
        self.app.go(Route.TITLE)
        # Waiting for every picture makes each frame repeatable. A benchmark turns this off.
        self.app.canvas.patient = True
        lessons_seen = {"tutorial_offered": True, "guided_battle_offered": True}
        self.app.change_settings(**lessons_seen | settings)
        self.frame()

    def make_app(self, *arguments: Any) -> App:
        return App(*arguments)

    def close(self) -> None:
        self.app.close()
        self.display.window.destroy()

    @property
    def scene(self) -> Any:
        return self.app.scene

    @property
    def screen(self) -> str:
        return type(self.scene).__name__

    @property
    def game(self) -> Game:
        return self.scene.match._game  # tests may look where screens may not

    # ---- Time

    def frame(self, *events: pygame.Event, seconds: float = FRAME) -> bool:
        return self.app.frame(events, seconds)

    def wait(self, seconds: float, step: float = 0.05) -> None:
        for _ in range(round(seconds / step)):
            self.frame(seconds=step)

    def settle(self) -> None:
        """Let all motion end."""
        for _ in range(2000):
            self.app.art.collect(wait=True)  # these frames would outrun the loader
            if not self.frame(seconds=0.05):
                return
        raise AssertionError(f"{self.screen} never comes to rest")

    # ---- Input

    @staticmethod
    def label_of(widget: Widget) -> str:
        """In English, whatever the language on the screen."""
        with language.using(NullTranslations()):
            return language.reworded(widget.label)

    def widget(self, label: str) -> Widget:
        usable = [widget for widget in self.scene.widgets if widget.usable]
        found = [widget for widget in usable if self.label_of(widget) == label]
        assert found, f"{self.scene.title!r} has no {label!r}, only {[w.label for w in usable]}"
        return found[0]

    def has(self, label: str) -> bool:
        return any(
            widget.usable and self.label_of(widget) == label for widget in self.scene.widgets
        )

    def pixel(self, target: Target) -> tuple[int, int]:
        target = self.widget(target) if isinstance(target, str) else target
        x, y = self.app.canvas.to_window(
            target if isinstance(target, tuple) else target.rect.center
        )
        return round(x), round(y)

    def hover(self, target: Target) -> None:
        self.frame(pygame.Event(pygame.MOUSEMOTION, pos=self.pixel(target)))

    def click(self, target: Target, button: int = 1, after: float = CLICK_SECONDS) -> None:
        """A gesture of its own, unless it comes sooner `after` the last."""
        pos = self.pixel(target)
        kinds = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        self.pause(after + FRAME)
        self.frame(*(pygame.Event(kind, pos=pos, button=button) for kind in kinds))

    def scroll(self, rows: int) -> None:
        """A turn of the wheel that is a gesture of its own. Positive is down."""
        self.pause(SWIPE_SECONDS + FRAME)
        self.frame(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-rows))

    def pause(self, seconds: float) -> None:
        """Time passes for the hand on the mouse, but not for what moves on the screen."""
        self.app._now += seconds

    def key(self, name: str, mod: int = 0) -> None:
        key = KEYS.get(name) or pygame.key.key_code(name)
        self.frame(
            *(pygame.Event(kind, key=key, mod=mod) for kind in (pygame.KEYDOWN, pygame.KEYUP))
        )

    def type(self, text: str) -> None:
        self.frame(pygame.Event(pygame.TEXTINPUT, text=text))

    def drop(self, *paths: Path) -> None:
        files = (pygame.Event(pygame.DROPFILE, file=str(path)) for path in paths)
        self.frame(pygame.Event(pygame.DROPBEGIN), *files, pygame.Event(pygame.DROPCOMPLETE))

    def resize(self, size: tuple[int, int]) -> None:
        self.display.window.size = size
        self.frame(pygame.Event(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1]))

    # ---- Looking

    def unseen(self) -> AbstractContextManager[object]:
        """Within this, frames draw nothing, which makes them many times quicker."""
        return mock.patch.object(self.app, "_draw_scenes", lambda canvas: None)

    def _draw_without_stand_ins(self) -> None:
        with mock.patch.object(self.app.canvas, "patient", True):
            self.app.draw()

    def picture(self) -> bytes:
        self._draw_without_stand_ins()
        return pygame.image.tobytes(self.display.surface, "RGB")

    def save(self, path: Path | str) -> None:
        self._draw_without_stand_ins()
        pygame.image.save(self.display.surface, path)

    def words(self) -> list[str]:
        """Everything written on the screen."""
        return [words for words, _place in self.writing()]

    def writing(self) -> list[tuple[str, pygame.FRect]]:
        """Everything written on the screen, with its place."""
        canvas, said = self.app.canvas, []
        draw = canvas.text

        def note(words: str, *args: Any, **named: Any) -> pygame.FRect:
            said.append((words, draw(words, *args, **named)))
            return said[-1][1]

        with mock.patch.object(canvas, "text", note):
            self.app.draw()
        return said

    def drawn(self, method: str) -> list[Any]:
        """The calls that a frame makes to that method of the canvas."""
        canvas = self.app.canvas
        with mock.patch.object(canvas, method, wraps=getattr(canvas, method)) as spy:
            self.app.draw()
        return list(spy.call_args_list)

    def words_in(self, area: pygame.FRect) -> list[str]:
        """What is written there, from left to right."""
        inside = [found for found in self.writing() if area.collidepoint(found[1].center)]
        inside.sort(key=lambda found: (round(found[1].centerx), found[1].centery))
        return [words for words, _place in inside]

    # ---- Short cuts

    def sit(
        self,
        first: str,
        second: str,
        opponent: str | None = None,
        trainers: str = "AH AD",
        **house: Any,
    ) -> None:
        """Sit down to a fixed deal as Ann, against Bo or a CPU level."""
        rules = Rules(**house)
        picks = () if rules.classic else tuple(map(Move, (0, 1), cards(trainers)))
        players = Player("Ann"), Player(opponent.title() if opponent else "Bo", opponent)
        saved = SavedGame(players, Record(rules, 1, (cards(first), cards(second)), picks))
        self.app.go(SitDown(Match.resume(saved, self.app.store)))
        self.settle()

    def play(self, *codes: str) -> None:
        """Choose these cards in turn. In hot-seat, pass the curtain and start each clash."""
        for code in codes:
            self.pass_curtain()
            self.click(Card.parse(code).label)
            if self.app.scenes[0].match.awaiting is Awaiting.EVERYONE:
                self.settle()
                self.click("Fight!")

    def pass_curtain(self) -> None:
        self.settle()
        for label in CURTAIN_BUTTONS:
            if self.has(label):
                self.click(label)
                self.settle()
