"""What a lesson is made of: a fixed deal against Kofi, and Isha's steps through it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from pokewar.cards import Card
from pokewar.engine import Move, Rules, View
from pokewar.engine.rules import Cards, Pair
from pokewar.play.spec import MatchSpec, Origin, Person, Scripted
from pokewar.text import N_
from pokewar.ui.destinations import Route


def cards(codes: str) -> Cards:
    return tuple(map(Card.parse, codes.split()))


PUPIL, OPPONENT = 0, 1  # seats
ISHA, KOFI = cards("AD AH")


class Subject(Enum):
    WELCOME = N_("Ranger Isha")
    HIGHER = N_("Higher wins")
    TRAINER = N_("Trainer bonus")
    TYPES = N_("Type wheel")
    WAR = N_("War")
    JOKER = N_("Jokers")
    CHOOSING = N_("Choosing")
    TEAMS = N_("Open teams")
    ANSWERING = N_("Answering")
    LEADING = N_("Leading")
    TALENTS = N_("Talents")
    WINNING = N_("Winning")
    FINISH = N_("Your turn!")


class Task(Enum):
    """What the player is to do."""

    READ = auto()
    WIN = auto()
    WIN_CHEAPLY = auto()
    TIE = auto()
    STAKE = auto()
    JOKER = auto()
    THROW = auto()
    USE_TALENT = auto()
    ANYTHING = auto()


class Spot(Enum):
    """A part of the table that Isha can point at."""

    HAND = auto()
    PRIZES = auto()
    TRAINER = auto()
    SUM = auto()
    WHEEL = auto()
    STAKES = auto()
    LOOT = auto()
    SCORE = auto()
    AIDS = auto()  # the symbols of Hint and the tracker
    OWN_TEAM = auto()
    THEIR_TEAM = auto()
    LEAD = auto()
    LIST = auto()  # of the cards that the one in focus can meet
    MARKS = auto()  # in that list
    CARD = auto()  # the step's own, in the hand
    TALENT = auto()  # on that card
    EFFECT = auto()  # carried into this round


@dataclass(frozen=True)
class Step:
    topic: Subject
    task: Task
    words: str
    request: str = ""  # the thing to do, which stands out from her other words
    spots: tuple[Spot, ...] = ()
    card: Card | None = None  # the one in the hand that she is talking about
    button: str = N_("Next")  # ends a step that is only to be read


@dataclass(frozen=True)
class Wording:
    """How the screens round a lesson speak of it."""

    leave: str  # asked before leaving
    skipped: str  # where to find it again
    play: str  # on the button that leads to a real game


@dataclass(frozen=True)
class Lesson:
    rules: Rules
    deal: Pair[Cards]  # Kofi lays his in this order
    steps: tuple[Step, ...]
    objection: Callable[[Step, Card, View], str | None]  # why a card will not do, if it will not
    recap: Mapping[Subject, str]
    wording: Wording
    real_game: Route
    played: tuple[Move, ...] = ()  # before the first step

    def spec(self, name: str) -> MatchSpec:
        return MatchSpec(
            self.rules,
            (Person(name), Scripted("Kofi", InOrder(self.deal[OPPONENT]))),
            self.deal,
            opening=(Move(PUPIL, ISHA), Move(OPPONENT, KOFI), *self.played),
            origin=Origin.LESSON,
            aids=frozenset(),  # Isha does her own coaching
        )

    def topics_reached(self, step: Step) -> int:
        """How many of the recap's topics she has come to."""
        topics = [Subject.WELCOME, *self.recap]
        return topics.index(step.topic) if step.topic in topics else len(self.recap)


@dataclass(frozen=True)
class InOrder:
    """Kofi's way of playing. Anyone who knows his pile can tell his next card from its count."""

    pile: Cards

    def choose(self, view: View) -> Card:
        return self.pile[-view.counts[OPPONENT]]
