"""A run as the screens share it: its player, the page that they are on, and the way to the next."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum

from pokewar.league import Opponent, Reward
from pokewar.league.progress import KeptRun


class Page(StrEnum):
    """What the run's own stage cannot tell. It is saved with the run, as its bookmark."""

    MAP = "map"  # and all that lies between a result and the map
    ENCOUNTER = "encounter"
    BATTLE = "battle"  # the table, and then its result


class Journey:
    """A choice is saved, and then `show` opens the screen that follows it."""

    def __init__(self, kept: KeptRun, show: Callable[[Journey], None]) -> None:
        self.kept, self.run, self.player, self._show = kept, kept.run, kept.progress.name, show
        # Where the map last showed the player; a new run has yet to walk to its first stop.
        self.marker_stop = self.run.stop if kept.bookmark else None

    @property
    def page(self) -> Page:
        return next((page for page in Page if page == self.kept.bookmark), Page.MAP)

    def turn_to(self, page: Page) -> None:
        self.kept.mark(page.value)
        self._show(self)

    def close(self) -> None:
        """The player has seen the end of the run, so it joins their past runs."""
        self.kept.mark(None)

    def fight(self, opponent: Opponent) -> None:
        self.run.challenge(opponent.id)
        self.run.fight()
        self.turn_to(Page.BATTLE)

    def watched(self) -> None:
        self.run.watched()
        self.turn_to(Page.MAP)

    def take(self, reward: Reward) -> None:
        self.run.take(reward)
        self.turn_to(Page.MAP)

    def take_badge(self, badge: str) -> None:
        self.run.take_badge(badge)
        self.turn_to(Page.MAP)
