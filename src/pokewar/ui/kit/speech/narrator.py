"""Decides what to say: whatever is new on the screen, and then the control in focus.

All that one frame has to say is one utterance. Input cuts off what is being said, and what comes
by itself waits its turn.
"""

from __future__ import annotations

from collections.abc import Sequence

from pokewar.text import _
from pokewar.text.spoken import utterance
from pokewar.ui.kit.input import Command, Do, Hover, Intent, Press, Typed
from pokewar.ui.kit.input.actions import ARROWS
from pokewar.ui.kit.speech.keys import QUESTIONS, keys_in_words
from pokewar.ui.kit.speech.voice import Voice
from pokewar.ui.kit.stackable import Stackable
from pokewar.ui.kit.widgets import Widget

_MOVES = (*ARROWS, Do.NEXT_CONTROL, Do.PREVIOUS_CONTROL)


class Narrator:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._remarks: list[str] = []  # to be said first
        self._interrupted = False
        self._action: Do | None = None  # that the player has just asked for
        self._pointing = False  # whether the last input was the pointer's moving
        self._forget()

    def _forget(self) -> None:
        self._scene: Stackable | None = None
        self._lines: list[str] = []
        self._widget: Widget | None = None
        self._widget_lines: list[str] = []

    # ---- What happens in a frame

    def hear(self, intent: Intent) -> None:
        if isinstance(intent, Hover):
            self._pointing = True
        elif isinstance(intent, Command) and intent.repeat and intent.action not in _MOVES:
            pass  # a key that is still down must not cut off what it has just asked for
        elif isinstance(intent, Command | Press | Typed):
            self._interrupted, self._pointing, self._remarks = True, False, []
            self._action = intent.action if isinstance(intent, Command) else None

    def remark(self, words: str) -> None:
        self._remarks.append(words)

    def answer(self, question: Do, scenes: Sequence[Stackable]) -> None:
        """From the top scene that knows, so that the score can be asked for while paused."""
        if question is Do.REPEAT:
            self._forget()  # and look afresh: what was last said may have become a secret
        elif question is Do.READ_KEYS:
            self.remark(keys_in_words())
        elif question in QUESTIONS:
            answers = (scene.read_out(question) for scene in reversed(scenes))
            self.remark(next(filter(None, answers), _("There is nothing to read here.")))

    # ---- The end of a frame

    def speak(self, scene: Stackable) -> None:
        arrived = scene is not self._scene
        if arrived:
            self._forget()
            self._scene = scene
        news = self._news_of(scene)
        control = self._control_of(scene, in_full=bool(news) or self._action in _MOVES)
        if self._action is Do.CONFIRM and not (control or self._remarks):
            control = self._control_of(scene, in_full=True)  # silence would seem like a fault
        interrupt = self._interrupted or arrived or (self._pointing and bool(control) and not news)
        words = utterance([*self._remarks, *news, *control])
        self._remarks, self._interrupted, self._action = [], False, None
        if words:
            self._voice.say(words, interrupt)
        elif interrupt:
            self._voice.hush()

    def _news_of(self, scene: Stackable) -> list[str]:
        """From the first line that has changed, so that a result is followed by its prompt."""
        if not scene.at_rest:
            return []
        before, self._lines = self._lines, scene.describe().splitlines()
        return _from_first_change(before, self._lines)

    def _control_of(self, scene: Stackable, in_full: bool) -> list[str]:
        widget = (scene.hovered if self._pointing and not in_full else None) or scene.focus
        if self._pointing and not in_full and scene.hovered is None:
            return []  # the pointer has left a control, which is no reason to repeat the focus
        if not (widget and widget.usable and widget in scene.widgets):
            return []
        if not (scene.at_rest or self._interrupted):
            return []
        previous, self._widget = self._widget, widget
        before, self._widget_lines = self._widget_lines, _lines_of(widget)
        if widget is previous and not in_full:
            return [line for line in self._widget_lines if line not in before]
        if not (scene.at_rest or self._action in _MOVES):
            return []
        entering = previous is None or previous.group != widget.group
        name, *details = self._widget_lines or [""]
        return [widget.group * entering, _placed(name, widget, scene.widgets), *details]


def _from_first_change(before: list[str], now: list[str]) -> list[str]:
    """
    >>> _from_first_change(["Title", "Ann won", "Choose"], ["Title", "Bo won", "Choose"])
    ['Bo won', 'Choose']
    """
    first = next((i for i, line in enumerate(now) if line not in before), len(now))
    return now[first:]


def _lines_of(widget: Widget) -> list[str]:
    words, tip = widget.describe(), widget.tip
    if tip.startswith(words):  # as in "Menu (Esc)"
        words = tip
    return f"{words}\n{'' if tip in words else tip}".strip().splitlines()


def _placed(name: str, widget: Widget, widgets: Sequence[Widget]) -> str:
    """In a group, those that cannot be chosen count too, so that a place is also a number key."""
    alike = [each for each in widgets if each.group == widget.group]
    row = [each for each in alike if (each.visible if widget.group else each.usable)]
    if len(row) == 1:
        return name
    # Translators: spoken, as in "Settings, 3 of 6".
    return _("{control}, {place} of {all}", control=name, place=row.index(widget) + 1, all=len(row))
