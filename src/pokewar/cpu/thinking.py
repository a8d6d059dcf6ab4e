"""Work done in slices, so that a window can draw its frames in between."""

from __future__ import annotations

from collections.abc import Generator
from typing import TypeVar

_T = TypeVar("_T")
# Yields about every millisecond and returns the answer, which does not depend on when it is run.
Thinking = Generator[None, None, _T]


def finish(thinking: Thinking[_T]) -> _T:
    """Do all the work that is left, at once."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            answer: _T = done.value
            return answer
