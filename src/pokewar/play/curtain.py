"""Who may look, when two people share one screen.

A clash goes: one chooses, they hand over, the other chooses, everyone looks, both read the result.
Where both choose at once, whoever chose last then goes first, so there is only the one hand-over.
"""

from __future__ import annotations

from pokewar.engine import Clash, Laid
from pokewar.play.sight import Sight, Update


class Curtain:
    def __init__(self) -> None:
        self.open_for: int | None = None
        self.being_read = False  # whether a result is on show for both
        self._held: tuple[Sight, Update] | None = None  # the table before a clash, and the clash

    @property
    def frozen_sight(self) -> Sight | None:
        """While a clash waits for everyone to look, the table as it was just before."""
        return self._held[0] if self._held else None

    def close(self) -> None:
        self.open_for = None

    def hold_back_clash(self, update: Update, before: Sight) -> Update:
        """The part of the update that may be shown while one player still looks away."""
        if not any(isinstance(event, Clash) for event in update.events):
            return update
        laid = tuple(event for event in update.events if isinstance(event, Laid))
        self._held = before, Update(update.events[len(laid) :], update.sight)
        return Update(laid, before)

    def release_clash(self) -> Update:
        if self._held is None:
            raise ValueError("no clash is waiting to be shown")
        update, self._held, self.being_read = self._held[1], None, True
        return update
