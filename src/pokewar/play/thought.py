"""A piece of thinking that is under way, to be done a few slices in each frame."""

from __future__ import annotations

from itertools import count
from typing import Generic, TypeVar

from pokewar.cpu import Thinking

SLICES_A_FRAME = 6  # each takes about a millisecond
_T = TypeVar("_T")


class Thought(Generic[_T]):
    """
    >>> def slowly():
    ...     yield
    ...     return "done"
    >>> thought = Thought(slowly())
    >>> thought.work(1), thought.work(1)
    (None, 'done')
    """

    def __init__(self, thinking: Thinking[_T]) -> None:
        self._thinking = thinking
        self._answer: _T | None = None

    def work(self, slices: int | None = None) -> _T | None:
        """The answer, if so many more slices reach it. With None, as many as it takes."""
        for _ in count() if slices is None else range(slices):
            if self._answer is not None:
                break
            try:
                next(self._thinking)
            except StopIteration as done:
                self._answer = done.value
        return self._answer
