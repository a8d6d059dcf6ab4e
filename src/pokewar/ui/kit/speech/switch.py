"""Follows the speech setting. The narrator and the voice are loaded only once it is on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from pokewar.text import _, language
from pokewar.ui.kit.input import Do, Intent
from pokewar.ui.kit.input.bindings import key_name
from pokewar.ui.kit.stackable import Stackable

if TYPE_CHECKING:
    from pokewar.ui.kit.speech.narrator import Narrator
    from pokewar.ui.kit.speech.voice import NoVoice, Voice


class Speech:
    """`failed` is called when speech is wanted but nothing can be said."""

    def __init__(self, failed: Callable[[NoVoice], None]) -> None:
        self.voice: Voice | None = None  # a test puts its own here
        self._narrator: Narrator | None = None
        self._failed = failed
        self._language = ""

    def hear(self, intent: Intent) -> None:
        if self._narrator:
            self._narrator.hear(intent)

    def remark(self, words: str) -> None:
        if self._narrator:
            self._narrator.remark(words)

    def answer(self, question: Do, scenes: Sequence[Stackable]) -> None:
        if self._narrator:
            self._narrator.answer(question, scenes)

    def follow(self, wanted: bool, scene: Stackable, changed: bool) -> None:
        """For the end of each frame. `changed` is whether the screen may have."""
        switching = wanted != (self._narrator is not None)
        if not (switching or (wanted and changed)):
            return
        from pokewar.ui.kit.speech.voice import NoVoice

        if not wanted:
            self._narrator = None
            with suppress(NoVoice):
                self._ready_voice().say(_("Speech off"), interrupt=True)
            return
        try:
            voice = self._ready_voice()
            self._narrator = self._narrator or _greeting_narrator(voice)
            self._narrator.speak(scene)
        except NoVoice as fault:
            self._narrator = self.voice = None
            self._failed(fault)

    def _ready_voice(self) -> Voice:
        if self.voice is None:
            from pokewar.ui.kit.speech.voice import SystemVoice

            self.voice, self._language = SystemVoice(), ""
        if self._language != language.current():
            self._language = language.current()
            self.voice.prefer(self._language)
        return self.voice


def _greeting_narrator(voice: Voice) -> Narrator:
    from pokewar.ui.kit.speech.narrator import Narrator

    narrator = Narrator(voice)
    narrator.remark(_("Speech on. Press {key} to hear the keys.", key=key_name(Do.READ_KEYS)))
    return narrator
