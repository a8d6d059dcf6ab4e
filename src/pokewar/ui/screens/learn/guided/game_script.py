"""The guided game's deal and script.

The deal is built so that each lesson's card is drawn just before it is needed, and so that the
cards Isha allows are exactly those that do what she asks. The tests play every path through it.
"""

from __future__ import annotations

from pokewar.cards import Card
from pokewar.engine import Rules, View, judge
from pokewar.text import N_, _
from pokewar.text.cards import card_name
from pokewar.ui.destinations import Route
from pokewar.ui.screens.learn.guided.lesson import (
    PUPIL,
    InOrder,
    Lesson,
    Spot,
    Step,
    Subject,
    Task,
    Wording,
    cards,
)

PUPIL_PILE = cards("3S 4H 5C 6S 9C TC  TD 9H JS KC QD RJ")
KOFI_PILE = cards("8S TS 9D JC 3H 5D 6C QH KH KS 7H 7D")
HIGHEST_LOW = 6  # the rank up to which a card is cheap to lose

# fmt: off
STEPS = (
    Step(Subject.WELCOME, Task.READ,
         N_("Welcome! Each round, you and Kofi pick a card in secret. Today, I’ll peek for you."),
         spots=(Spot.HAND,)),
    Step(Subject.HIGHER, Task.WIN,
         N_("Kofi will play an 8."), N_("Pick a higher card!")),
    Step(Subject.HIGHER, Task.READ,
         N_("The higher card wins! Both cards become your prizes."), spots=(Spot.PRIZES,)),
    Step(Subject.TRAINER, Task.WIN,
         N_("I’m your trainer, so your Grass cards get +1."),
         N_("Play your Grass 10!"), (Spot.TRAINER,)),
    Step(Subject.TRAINER, Task.READ,
         N_("Two 10s, but my bonus makes yours 11."), spots=(Spot.SUM,)),
    Step(Subject.TYPES, Task.WIN,
         N_("Beat his card’s type for +1. Fire beats Grass."),
         N_("Play your Fire 9!"), (Spot.WHEEL,)),
    Step(Subject.TYPES, Task.READ,
         N_("There’s your +1! Grass beats Water, Water beats Fire, and Electric is neutral."),
         spots=(Spot.SUM, Spot.WHEEL)),
    Step(Subject.WAR, Task.TIE,
         N_("A Jack counts 11. What if you tie?"), N_("Play your Jack!")),
    Step(Subject.WAR, Task.STAKE,
         N_("A tie means war! You each stake three cards."),
         N_("Stake a low one!"), (Spot.STAKES,)),
    Step(Subject.WAR, Task.STAKE,
         N_("Stakes don’t fight, so keep your best cards."), N_("Stake two more!"), (Spot.STAKES,)),
    Step(Subject.WAR, Task.STAKE,
         N_("The war’s winner takes every stake."), N_("Stake one more!"), (Spot.STAKES,)),
    Step(Subject.WAR, Task.WIN,
         N_("Now fight for it all! His Queen is 12, and +1 for his trainer."),
         N_("Play your King!")),
    Step(Subject.WAR, Task.READ,
         N_("The whole field is yours, stakes and all: 10 prizes!"), spots=(Spot.LOOT,)),
    Step(Subject.JOKER, Task.JOKER,
         N_("Uh-oh, a King, and you can’t outscore it."), N_("Play your joker!")),
    Step(Subject.JOKER, Task.READ,
         N_("A joker wipes the field. Both cards are gone, and nobody scores."), spots=(Spot.SUM,)),
    Step(Subject.CHOOSING, Task.THROW,
         N_("No more peeking! With a weak hand, lose cheaply and keep your strong cards."),
         N_("Throw your low card!")),
    Step(Subject.FINISH, Task.ANYTHING,
         N_("He spent a King on that! When the cards run out, most prizes win."),
         N_("Play a strong card!"), (Spot.SCORE,)),
    Step(Subject.FINISH, Task.ANYTHING,
         N_("In real games, Hint suggests a card, and the eye button tracks the cards seen."),
         N_("Play your last card!"), (Spot.AIDS,)),
    Step(Subject.WINNING, Task.READ,
         N_("The cards have run out, and you have the most prizes. You win!"), spots=(Spot.SCORE,)),
)
# fmt: on
RECAP = {
    Subject.HIGHER: N_("The higher total takes the cards."),
    Subject.TRAINER: N_("+1 for a card of your trainer’s type."),
    Subject.TYPES: N_("+1 if your type beats theirs."),
    Subject.WAR: N_("Tied? Stake three, and play again."),
    Subject.JOKER: N_("They wipe the field."),
    Subject.CHOOSING: N_("Weak hand? Throw a low card."),
}


def kofis_next_card(view: View) -> Card:
    return InOrder(KOFI_PILE).choose(view)


def peeks(step: Step) -> bool:
    """Whether Isha shows the card that Kofi is about to play."""
    return step.task in (Task.WIN, Task.TIE, Task.JOKER)


def objection(step: Step, card: Card, view: View) -> str | None:
    task = step.task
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


GAME = Lesson(
    Rules(mode="quick"),
    (PUPIL_PILE, KOFI_PILE),
    STEPS,
    objection,
    RECAP,
    Wording(
        leave=N_("Leave the guided game?"),
        skipped=N_("The guided game is always there under How to Play."),
        play=N_("Play a real game"),
    ),
    Route.CPU_SETUP,
)
