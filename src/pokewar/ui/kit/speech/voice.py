"""The player's screen reader, or else the system's voice. Nothing else knows the library."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Any, Protocol


class Voice(Protocol):
    def say(self, words: str, interrupt: bool) -> None: ...
    def hush(self) -> None: ...
    def prefer(self, language: str) -> None: ...


class NoVoice(Exception):
    """Nothing can be said. Its text, if it has any, is the library's own reason."""


class NotInstalled(NoVoice):
    """The optional library is missing, or will not load on this system."""


class SystemVoice:
    """Use it on the window's thread alone: one voice must not be shared between threads."""

    def __init__(self) -> None:
        try:
            import prism
        except ModuleNotFoundError as fault:
            raise NotInstalled() from fault
        except (ImportError, OSError) as fault:
            raise NotInstalled(str(fault)) from fault
        self._faults = (prism.PrismError, ValueError, RuntimeError)
        self._library, self._language = prism, ""
        self._connect()

    def _connect(self) -> None:
        """Take the first that works, screen readers first.

        The library's own `create_best` can give one that is not working here, and speaking to
        that may end the process.
        """
        with suppress(*self._faults):
            context = self._context = self._library.Context()  # a backend needs it kept alive
            kinds = map(context.id_of, range(context.backends_count))
            for kind in sorted(kinds, key=context.priority_of, reverse=True):
                with suppress(*self._faults):
                    self._backend: Any = context.create(kind)
                    if self._backend.features.is_supported_at_runtime:
                        self.prefer(self._language)
                        return
        raise NoVoice()

    def say(self, words: str, interrupt: bool) -> None:
        try:
            self._backend.output(words, interrupt=interrupt)
        except self._faults:
            self._connect()  # a screen reader may have been closed, or restarted
            try:
                self._backend.output(words, interrupt=interrupt)
            except self._faults as fault:
                raise NoVoice(str(fault)) from fault

    def hush(self) -> None:
        with suppress(*self._faults):  # some complain if they were not speaking
            self._backend.stop()

    def prefer(self, language: str) -> None:
        """Change to a voice of this language, unless the player's own is one already.

        A screen reader has no voices to choose from here: its own settings decide.
        """
        self._language, backend = language, self._backend
        if not (language and backend.features.supports_set_voice):
            return
        with suppress(*self._faults):
            if not likeness(backend.get_voice_language(backend.voice), language):
                tags = map(backend.get_voice_language, range(backend.voices_count))
                scores = [likeness(tag, language) for tag in tags]
                if any(scores):
                    backend.voice = scores.index(max(scores))


def likeness(tag: str, language: str) -> int:
    """How well a voice's language suits ours: 0 for not at all.

    >>> [likeness(tag, "pt_BR") for tag in ("en-US", "pt-PT", "pt", "pt-br")]
    [0, 1, 1, 2]
    """
    theirs, ours = (re.split("[-_]", code.lower()) for code in (tag, language))
    return 0 if theirs[0] != ours[0] else 1 + (theirs == ours)
