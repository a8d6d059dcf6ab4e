"""The guided game's deal and script.

The deal is built so that each lesson's card is drawn just before it is needed, and so that the
cards Isha allows are exactly those that do what she asks. The tests play every path through it.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from pokewar.cards import Card
from pokewar.engine import Move, Rules, View, judge
from pokewar.engine.rules import Cards
from pokewar.play.spec import MatchSpec, Origin, Person, Scripted
from pokewar.text import N_, _
from pokewar.text.cards import card_name


def _cards(codes: str) -> Cards:
    return tuple(map(Card.parse, codes.split()))


PUPIL, OPPONENT = 0, 1  # seats
ISHA, KOFI = _cards("AD AH")
PUPIL_PILE = _cards("3S 4H 5C 6S 9C TC  TD 9H JS KC QD RJ")
KOFI_PILE = _cards("8S TS 9D JC 3H 5D 6C QH KH KS 7H 7D")  # he lays them in this order
HIGHEST_LOW = 6  # the rank up to which a card is cheap to lose


class Topic(Enum):
    WELCOME = N_("Ranger Isha")
    HIGHER = N_("Higher wins")
    TRAINER = N_("Trainer bonus")
    TYPES = N_("Type wheel")
    WAR = N_("War")
    JOKER = N_("Jokers")
    CHOOSING = N_("Choosing")
    FINISH = N_("Your turn!")


LESSONS = (Topic.HIGHER, Topic.TRAINER, Topic.TYPES, Topic.WAR, Topic.JOKER, Topic.CHOOSING)


class Task(Enum):
    """What the player is to do."""

    READ = auto()
    WIN = auto()
    TIE = auto()
    STAKE = auto()
    JOKER = auto()
    THROW = auto()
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


@dataclass(frozen=True)
class Step:
    topic: Topic
    task: Task
    words: str
    spots: tuple[Spot, ...] = ()
    shows_aids: bool = False  # the symbols of Hint and the tracker

    @property
    def peeks(self) -> bool:
        """Whether Isha shows the card that Kofi is about to play."""
        return self.task in (Task.WIN, Task.TIE, Task.JOKER)

    def speech(self, nudge: str) -> str:
        """A nudge takes the place of her explanation; the last line, the thing to do, stays."""
        said = _(self.words)
        return f"{nudge}\n{said.splitlines()[-1]}" if nudge else said


# fmt: off
STEPS = (
    Step(Topic.WELCOME, Task.READ,
         N_("Welcome! Each round, you and Kofi pick a card in secret. Today, I’ll peek for you."),
         (Spot.HAND,)),
    Step(Topic.HIGHER, Task.WIN,
         N_("Kofi will play an 8.\nPick a higher card!")),
    Step(Topic.HIGHER, Task.READ,
         N_("The higher card wins! Both cards become your prizes."), (Spot.PRIZES,)),
    Step(Topic.TRAINER, Task.WIN,
         N_("I’m your trainer, so your Grass cards get +1.\nPlay your Grass 10!"), (Spot.TRAINER,)),
    Step(Topic.TRAINER, Task.READ,
         N_("Two 10s, but my bonus makes yours 11."), (Spot.SUM,)),
    Step(Topic.TYPES, Task.WIN,
         N_("Beat his card’s type for +1. Fire beats Grass.\nPlay your Fire 9!"), (Spot.WHEEL,)),
    Step(Topic.TYPES, Task.READ,
         N_("There’s your +1! Grass beats Water, Water beats Fire, and Electric is neutral."),
         (Spot.SUM, Spot.WHEEL)),
    Step(Topic.WAR, Task.TIE,
         N_("A Jack counts 11. What if you tie?\nPlay your Jack!")),
    Step(Topic.WAR, Task.STAKE,
         N_("A tie means war! You each stake three cards.\nStake a low one!"), (Spot.STAKES,)),
    Step(Topic.WAR, Task.STAKE,
         N_("Stakes don’t fight, so keep your best cards.\nStake two more!"), (Spot.STAKES,)),
    Step(Topic.WAR, Task.STAKE,
         N_("The war’s winner takes every stake.\nStake one more!"), (Spot.STAKES,)),
    Step(Topic.WAR, Task.WIN,
         N_("Now fight for it all! His Queen is 12, and +1 for his trainer.\nPlay your King!")),
    Step(Topic.WAR, Task.READ,
         N_("The whole field is yours, stakes and all: 10 prizes!"), (Spot.LOOT,)),
    Step(Topic.JOKER, Task.JOKER,
         N_("Uh-oh, a King, and you can’t outscore it.\nPlay your joker!")),
    Step(Topic.JOKER, Task.READ,
         N_("A joker wipes the field. Both cards are gone, and nobody scores."), (Spot.SUM,)),
    Step(Topic.CHOOSING, Task.THROW,
         N_("No more peeking! With a weak hand, lose cheaply and keep your strong cards.\n"
         "Throw your low card!")),
    Step(Topic.FINISH, Task.ANYTHING,
         N_("He spent a King on that! When the cards run out, most prizes win.\n"
            "Play a strong card!"),
         (Spot.SCORE,)),
    Step(Topic.FINISH, Task.ANYTHING,
         N_("In real games, Hint suggests a card, and the eye button tracks the cards seen.\n"
         "Play your last card!"), shows_aids=True),
    Step(Topic.FINISH, Task.ANYTHING,
         N_("The cards have run out, and you have the most prizes. You win!"), (Spot.SCORE,)),
)
# fmt: on


class _KofisScript:
    def choose(self, view: View) -> Card:
        return kofis_next_card(view)


def kofis_next_card(view: View) -> Card:
    """Anyone who knows the script can tell, from how many he has left."""
    return KOFI_PILE[-view.counts[OPPONENT]]


def lesson_for(name: str) -> MatchSpec:
    return MatchSpec(
        Rules(mode="quick"),
        (Person(name), Scripted("Kofi", _KofisScript())),
        deal=(PUPIL_PILE, KOFI_PILE),
        opening=(Move(PUPIL, ISHA), Move(OPPONENT, KOFI)),
        origin=Origin.LESSON,
        aids=frozenset(),  # Isha does her own coaching
    )


def objection(task: Task, card: Card, view: View) -> str | None:
    """Why this card does not do the task, or None if it does."""
    if task in (Task.ANYTHING, Task.READ) or (task is Task.JOKER and card.is_joker):
        return None
    if card.is_joker:
        return _("Save your joker. You’ll want it soon!")
    if task in (Task.STAKE, Task.THROW):
        too_good = _("Your {card} is too good to risk.", card=card_name(card))
        return None if card.rank <= HIGHEST_LOW else too_good
    clash = judge(view.rules, (card, kofis_next_card(view)), view.trainers)
    if (task, clash.winner) in ((Task.WIN, PUPIL), (Task.TIE, None)):
        return None
    own, other = (score.total for score in clash.scores)
    blanks = {"card": card_name(card), "own": own, "other": other}
    if clash.winner is None:
        return _("Your {card} would only tie, {own} to {other}.", **blanks)
    return _("Your {card} would lose, {own} to {other}.", **blanks)
