"""Summaries of a game's history that cost the same in round 1,000 as in round 1."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from pokewar.engine import Event, View

_State = TypeVar("_State")
_REMEMBERED = 64  # summaries for each seat; a game in progress only ever needs its latest


class RunningSummary(Generic[_State]):
    """Folds `advance` over a view's history, starting from the latest summary it still has.

    Summaries are filed under the identity of the last event read: an event object belongs to one
    place in one game, so it stands for everything before it.
    Summaries must be immutable. Forgetting one costs time and changes no answer.
    """

    def __init__(
        self, start: Callable[[View], _State], advance: Callable[[_State, Event, View], _State]
    ) -> None:
        self._start = start
        self._advance = advance
        # Each entry keeps its event alive, so that the id cannot pass to another object.
        self._by_seat: list[dict[int, tuple[Event, _State]]] = [{}, {}]

    def __call__(self, view: View) -> _State:
        history, known = view.history, self._by_seat[view.seat]
        done = len(history)
        entry = None
        while done and not (entry := known.get(id(history[done - 1]))):
            done -= 1
        state = entry[1] if entry else self._start(view)
        if done < len(history):
            for event in history[done:]:
                state = self._advance(state, event, view)
            if len(known) >= _REMEMBERED:
                known.pop(next(iter(known)), None)
            known[id(history[-1])] = history[-1], state
        return state
