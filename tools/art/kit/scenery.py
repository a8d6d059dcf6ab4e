"""Whether a figure is being drawn for its card, or alone to leap about the arena."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_on_card = ContextVar("on_card", default=True)


@contextmanager
def without_scenery() -> Iterator[None]:
    token = _on_card.set(False)
    try:
        yield
    finally:
        _on_card.reset(token)


def on_card() -> bool:
    """Draw rocks, perches, waves and dust only when this is true."""
    return _on_card.get()
