"""What the end of a battle and the end of a run share: the fanfare, and the news."""

from __future__ import annotations

from pygame import FRect

from pokewar.league.news import news_of_run
from pokewar.league.progress import KeptRun
from pokewar.ui.kit.input import Intent
from pokewar.ui.screens.league.scene import LeagueScene
from pokewar.ui.screens.league.tokens import Overlay
from pokewar.ui.screens.shared.ending import Fanfare, Fortune
from pokewar.ui.screens.shared.news import NewsStrip


class Celebrating(LeagueScene):
    """Call `celebrate` once the other widgets are there, as it draws over them."""

    def celebrate(self, outcome: Fortune, kept: KeptRun, news_place: FRect) -> None:
        self._fanfare = Fanfare(self.app, outcome)
        self.news = self.add(NewsStrip(self.app, news_place, news_of_run(kept)))
        self.add(Overlay(self._fanfare.draw))

    @property
    def moving(self) -> bool:
        return super().moving or self._fanfare.moving or self.news.moving

    @property
    def at_rest(self) -> bool:
        return not self._fanfare.entering

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._fanfare.update(seconds)
        self.news.update(seconds)

    def handle(self, intent: Intent) -> bool:
        return self._fanfare.swallows(intent) or super().handle(intent)
