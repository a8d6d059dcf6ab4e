"""A driver that reads the smallest window in one language, and remembers what it saw there."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest import mock

import pygame

from pokewar.text import language
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.cache import DRAWN
from pokewar.ui.kit.input import OFF_STAGE
from pokewar.ui.kit.paint.canvas import Canvas
from tools.driver import Driver
from tools.languages.catalogues import Key
from tools.languages.faults import Fault, faults_in
from tools.languages.sketch import LazyArt, Line, Sketch

FAULT_COLOUR = "#ff00ff"


class Findings:
    """Of one language, over any number of screens."""

    def __init__(self) -> None:
        self.faults: dict[Hashable, tuple[str, Fault]] = {}  # with the screen it was on
        self.written: set[str] = set()
        self.phrases: dict[str, set[Key]] = defaultdict(set)  # the messages that gave these words
        self._pages: set[int] = set()

    @contextmanager
    def listening(self) -> Iterator[None]:
        make = language._phrase

        def note(form: str, blanks: dict[str, object], maker: Any, *arguments: Any) -> str:
            phrase = make(form, blanks, maker, *arguments)
            key = arguments if maker is language.pgettext else (None, arguments[0])
            self.phrases[phrase].add(key)
            return phrase

        with mock.patch.object(language, "_phrase", note):
            yield

    def take(self, screen: str, sketch: Sketch, passing: bool) -> tuple[list[Fault], set[str]]:
        """The faults and the words that are new."""
        page = hash((*sketch.notes, passing))
        if page in self._pages:
            return [], set()
        self._pages.add(page)
        faults = []
        for fault in faults_in(sketch, passing):
            # One message may fail with many names and numbers in it. The longest is the worst.
            sources = self.phrases.get(fault.words)
            key = fault.kind, frozenset(sources or [re.sub(r"\d+", "0", fault.words)])
            if key not in self.faults:
                faults.append(fault)
            if key not in self.faults or len(fault.words) > len(self.faults[key][1].words):
                self.faults[key] = screen, fault
        words = {note.words for note in sketch.notes if isinstance(note, Line)}
        words |= {whole for whole, lines in sketch.wrapped if lines[0] in words}
        words -= self.written
        self.written |= words
        return faults, words

    def messages_in(self, words: str) -> set[Key]:
        """Those that the words are, or that stand in them as whole words."""
        edges = [0, *(gap for found in re.finditer(r"\W", words) for gap in found.span()), None]
        edges = list(dict.fromkeys(edges))
        parts = (words[start:end] for i, start in enumerate(edges[:-1]) for end in edges[i + 1 :])
        return {key for part in parts if part in self.phrases for key in self.phrases[part]}

    def seen(self) -> set[Key]:
        return {key for words in self.written for key in self.messages_in(words)}


class _Undrawn(App):
    """Its frames draw nothing, unless they are looked at."""

    looking = False

    def _draw_scenes(self, canvas: Canvas) -> None:
        if self.looking:
            super()._draw_scenes(canvas)


class Reader(Driver):
    """`on_news` hears of each sight that has new words or faults, while it can be photographed."""

    def __init__(self, code: str, screen: str, findings: Findings, folder: Path) -> None:
        self._screen, self._findings = screen, findings
        self.on_news: Callable[[list[Fault], set[str]], None] = lambda *_: None
        super().__init__(theme.SMALLEST_WINDOW, folder=folder, speed="instant", language=code)

    def make_app(self, *arguments: Any) -> App:
        art = LazyArt()
        app = _Undrawn(*arguments, art)
        app.canvas = self.sketch = Sketch(self.display.surface, art)
        # Not even the blank window is painted.
        self.sketch._painter.paint = self._only_when_painting(self.sketch._painter.paint)
        return app

    def _only_when_painting(self, paint: Callable[..., Any]) -> Callable[..., Any]:
        return lambda *arguments: paint(*arguments) if self.sketch.art.painting else []

    def _sketch_afresh(self) -> None:
        self.sketch.clear()
        self.app.looking = True
        try:
            self.app.draw()
        finally:
            self.app.looking = False

    def glance(self, passing: bool = False) -> None:
        """Read the screen as it is now, even in mid-motion."""
        self._sketch_afresh()
        faults, words = self._findings.take(self._screen, self.sketch, passing)
        if faults or words:
            self.on_news(faults, words)

    def look(self) -> None:
        """Read the screen at rest, with nothing pointed at."""
        self.settle()
        if self.app.pointer != OFF_STAGE or self.scene.keyboard_in_use:
            self.hover(OFF_STAGE)
            self.settle()
        self.glance(passing=bool(self.app._toast))

    def look_closely(self) -> None:
        """And then with the pointer on each control, for its tip and whatever else it shows."""
        self.look()
        scene, focus = self.scene, self.scene.focus
        for widget in [widget for widget in scene.widgets if widget.usable]:
            self.hover(widget)
            self.settle()
            self.glance(passing=True)
        self.hover(OFF_STAGE)
        scene.focus = focus

    def look_at(self, draw: Callable[[Canvas], object]) -> None:
        """Read one part of a screen by itself."""
        with mock.patch.object(self.scene, "draw", draw):
            self.glance()

    def peek(self, *labels: str) -> None:
        """Look at what each of these opens, if it is there, and come back."""
        scene = self.scene
        for label in filter(self.has, labels):
            self.click(label)
            self.look_closely()
            if self.scene is not scene:
                self.key("escape")
                self.settle()

    def photograph(self, faults: list[Fault]) -> pygame.Surface:
        """The screen as a player would see it, with a ring round each fault."""
        DRAWN.clear()
        self.sketch.repaint_all()
        with mock.patch.object(self.sketch.art, "painting", True):
            self._sketch_afresh()
        picture = self.display.surface.copy()
        for fault in faults:
            ring = self.sketch.window_rect(pygame.FRect(fault.area)).inflate(10, 10)
            pygame.draw.rect(picture, FAULT_COLOUR, ring, 2)
        return picture
