"""Where a screen can send the player, with `app.go`. `routes` knows the screen for each."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pokewar.engine import Mode
from pokewar.storage.saved import SavedGame
from pokewar.ui.kit.navigation import Destination

if TYPE_CHECKING:  # the title needs none of these, and they are slow to import
    from pokewar.play.match import Match
    from pokewar.play.puzzles.puzzle import Puzzle
    from pokewar.play.spec import MatchSpec

HelpSubject = Mode | Literal["league"]  # what is being played when How to Play is opened


class Route(Destination, Enum):
    """Those that need nothing more said."""

    TITLE = auto()
    FIRST_GAME = auto()  # the set-up against the CPU, after offering the guided game once
    CPU_SETUP = auto()
    TEAM_SETUP = auto()  # the same, with Team Battle chosen
    HOT_SEAT_SETUP = auto()
    CLASSIC_SETUP = auto()
    CONTINUE = auto()
    GUIDED_GAME = auto()
    GUIDED_BATTLE = auto()
    PUZZLES = auto()
    LEAGUE = auto()
    NEW_RUN = auto()  # in the League, after offering the guided battle once
    TODAYS_RUN = auto()
    GALLERY = auto()
    TROPHIES = auto()  # of the player whose name the set-up screen offers first
    RECORDS = auto()
    SETTINGS = auto()
    ACCESS = auto()  # its second page: the language, speech and pads


@dataclass(eq=False, repr=False)
class Play(Destination):
    """A new match."""

    spec: MatchSpec


@dataclass(eq=False, repr=False)
class FirstBattle(Destination):
    """A new Team Battle, after offering the guided battle once."""

    spec: MatchSpec


@dataclass(eq=False, repr=False)
class GuidedBattleBefore(Destination):
    """The guided battle, which then leads on to this."""

    sequel: Route


@dataclass(eq=False, repr=False)
class Resume(Destination):
    game_id: int


@dataclass(eq=False, repr=False)
class SitDown(Destination):
    """The screen that a match has reached. With `dealing`, the cards are dealt before our eyes."""

    match: Match
    dealing: bool = False


@dataclass(eq=False, repr=False)
class PlayPuzzle(Destination):
    puzzle: Puzzle
    player: str
    solved: frozenset[str]  # the ids of those that this player has solved
    nudged: bool = False  # whether the nudge is showing


@dataclass(eq=False, repr=False)
class Trophies(Destination):
    player: str


@dataclass(eq=False, repr=False)
class HowToPlay(Destination):
    subject: HelpSubject | None = None


@dataclass(eq=False, repr=False)
class Replay(Destination):
    saved: SavedGame
    at_round: int = 1


@dataclass(eq=False, repr=False)
class ReplayFile(Destination):
    path: Path


@dataclass(eq=False, repr=False)
class Review(Destination):
    saved: SavedGame


@dataclass(eq=False, repr=False)
class OwnPictureFolder(Destination):
    """Use the pictures in this folder, or with None those that the settings remember."""

    folder: Path | None
