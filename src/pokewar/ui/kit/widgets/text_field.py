"""A line of text to type a name in."""

from __future__ import annotations

import unicodedata

import pygame
from pygame import FRect

from pokewar.text import _
from pokewar.ui.kit import theme
from pokewar.ui.kit.input import (
    Command,
    Do,
    Intent,
    Typed,
)
from pokewar.ui.kit.input.pad_styles import pad_in_use
from pokewar.ui.kit.paint import shaping
from pokewar.ui.kit.paint import text as lettering
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import Point
from pokewar.ui.kit.widgets.base import Widget, draw_focus

SIZE, INSET = 28, 20


class TextField(Widget):
    """Starts with everything selected, so that typing replaces the old name."""

    def __init__(self, rect: FRect, label: str, text: str, default: str, limit: int) -> None:
        super().__init__(rect, label)
        self.text = text
        self.default = default  # shown, and meant, while the field is empty
        self.limit = limit
        self._caret = len(text)
        self._selected = True
        self._draft = ""
        self._editing = False

    @property
    def composing(self) -> bool:
        """Whether an input method is in the middle of a word."""
        return bool(self._draft)

    @property
    def pressable(self) -> bool:
        return True

    def replace(self, text: str) -> None:
        self.text, self._caret, self._selected = text, len(text), True

    def drop_draft(self) -> None:
        """Typing has gone elsewhere, so the input method will not say how its word ended."""
        self._draft = ""

    def erase_back(self) -> None:
        self._erase(self._caret - 1)

    def describe(self) -> str:
        contents = _("{field}: {text}", field=self.label, text=self.text or self.default)
        # Translators: spoken, to say that a control is a box to type in.
        return "\n".join([contents, _("Text field")])

    def press(self, at: Point | None) -> None:
        self._selected = not (self._selected and self._editing)
        self._editing = True
        self._caret = len(self.text)

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, Typed):
            self._draft = _printable(intent.text) if intent.composing else ""
            if not intent.composing:
                self._insert(intent.text)
            return True
        if not isinstance(intent, Command) or pad_in_use():  # a pad has the screen's keyboard
            return False
        if self.composing:
            return True  # the input method is using the keys
        match intent.action:
            case Do.SELECT_ALL:
                self._selected = True
            case Do.COPY | Do.CUT | Do.PASTE:
                self._use_clipboard(intent.action)
            case Do.ERASE | Do.DELETE:
                self._erase(self._caret - (intent.action is Do.ERASE))
            case Do.LEFT | Do.RIGHT | Do.FIRST | Do.LAST:
                return self._move(intent.action)
            case _:
                # Letters arrive as Typed; claiming their keys keeps shortcuts such as M quiet.
                return bool(intent.letter)
        return True

    def _use_clipboard(self, action: Do) -> None:
        try:
            if action is Do.PASTE:
                self._insert(pygame.scrap.get_text())
            elif self._selected:
                pygame.scrap.put_text(self.text)
                if action is Do.CUT:
                    self._erase(0)
        except (pygame.error, UnicodeError):
            pass  # there is no clipboard here, or no text on it

    def _insert(self, typed: str) -> None:
        if self._selected and typed:
            self._erase(0)
        before, after = self.text[: self._caret], self.text[self._caret :]
        before = unicodedata.normalize("NFC", before + _printable(typed[: 4 * self.limit]))
        before = before[: self.limit - len(after)]
        self.text, self._caret = before + after, len(before)

    def _erase(self, index: int) -> None:
        if self._selected:
            self.text, self._caret, self._selected = "", 0, False
        elif index >= 0:
            self.text, self._caret = self.text[:index] + self.text[index + 1 :], index

    def _move(self, way: Do) -> bool:
        """False at either end, so that the arrow moves the focus on."""
        end = len(self.text)
        if shaping.reads_right_to_left(self.text):
            way = {Do.LEFT: Do.RIGHT, Do.RIGHT: Do.LEFT}.get(way, way)
        caret = {Do.LEFT: self._caret - 1, Do.RIGHT: self._caret + 1, Do.FIRST: 0, Do.LAST: end}[
            way
        ]
        if self._selected:
            caret = 0 if way in (Do.LEFT, Do.FIRST) else end
        if not 0 <= caret <= end:
            return False
        self._caret, self._selected = caret, False
        return True

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect, edge = self.rect, theme.MUTED if hovered else theme.EDGE
        if focused:
            self.draw_typing(canvas, edge)
            draw_focus(canvas, rect, 16)
            return
        canvas.box(rect, theme.SHADOW, 16, edge)
        colour = theme.PAPER if self.text else theme.FAINT
        at, room = (rect.left + INSET, rect.centery), rect.width - 2 * INSET
        canvas.text(self.text or self.default, at, SIZE, colour, align="left", room=room)

    def draw_typing(self, canvas: Canvas, edge: str = theme.EDGE) -> None:
        """With its caret and selection."""
        rect = self.rect
        canvas.box(rect, theme.SHADOW, 16, edge)
        left, room = rect.left + INSET, rect.width - 2 * INSET
        before = self.text[: self._caret] + self._draft
        words = before + self.text[self._caret :]
        caret = _caret_x(canvas, words, len(before))
        left -= max(0, caret - room)  # scroll, to keep the caret in sight
        with canvas.clipped(rect.inflate(-INSET, 0)):
            if self._selected and self.text:
                marked = FRect(left - 3, rect.centery - 19, canvas.text_width(words, SIZE) + 6, 38)
                canvas.box(marked, theme.PLUM.light, 5)
            colour = theme.PAPER if words else theme.FAINT
            canvas.text(words or self.default, (left, rect.centery), SIZE, colour, align="left")
            if self._draft:
                start, end = sorted((_caret_x(canvas, words, self._caret), caret))
                canvas.box(FRect(left + start, rect.centery + 17, end - start, 2), theme.GOLD, 1)
            clear = -4 if shaping.reads_right_to_left(words) else 1  # of the letter before it
            canvas.box(FRect(left + caret + clear, rect.centery - 17, 3, 34), theme.GOLD, 1)


def _caret_x(canvas: Canvas, words: str, index: int) -> float:
    return lettering.caret(words, index, theme.BOLD, canvas.px(SIZE)) / canvas.scale


def _printable(typed: str) -> str:
    spaced = (" " if letter.isspace() else letter for letter in typed)
    return "".join(letter for letter in spaced if unicodedata.category(letter) not in ("Cc", "Cs"))
