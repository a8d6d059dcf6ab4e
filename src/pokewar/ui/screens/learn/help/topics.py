"""A page of How to Play is rows of topics."""

from __future__ import annotations

from dataclasses import dataclass

from pokewar.ui.destinations import HelpSubject
from pokewar.ui.screens.learn.help.drawings import Drawing


class Topic:
    """One idea: a title, a picture and a line or two. `share` is its part of its row's width."""

    def __init__(self, title: str, caption: str, *drawings: Drawing, share: int = 1) -> None:
        self.title, self.caption, self.drawings, self.share = title, caption, drawings, share

    def describe(self) -> str:
        told = (drawing.describe() for drawing in self.drawings)
        return "\n".join(filter(None, [self.title, self.caption, *told]))


@dataclass(frozen=True)
class HelpPage:
    name: str
    rows: list[list[Topic]]
    subject: HelpSubject | None = None  # the game from which How to Play opens here

    @property
    def topics(self) -> list[Topic]:
        return [topic for row in self.rows for topic in row]
