"""The guided battle's deal and script.

Isha never peeks: her words, and her reasons for refusing a card, come from the player's own view.
The last clash is the player's to choose. Their highest card loses it, as the marks show, and
then they may take it again. The tests play every path.
"""

from __future__ import annotations

from dataclasses import replace

from pokewar.cards import Card
from pokewar.coach.team.reckoning import Meeting, Sureness, reckon
from pokewar.engine import Move, Rules, View
from pokewar.text import N_, _
from pokewar.text.cards import card_name
from pokewar.ui.destinations import Route
from pokewar.ui.screens.learn.guided.lesson import (
    OPPONENT,
    PUPIL,
    Lesson,
    Spot,
    Step,
    Subject,
    Task,
    Wording,
    cards,
)

PUPIL_TEAM = LION, BADGER, RAM, MOTH, NARWHAL = cards("8D 6H 7H QS KC")
KOFI_TEAM = cards("TC 5C 9C KS 2C")

# fmt: off
WON = Step(Subject.WINNING, Task.READ,
           N_("Well spotted! Lure gave your Queen +3, so it beat a King. You win the battle!"),
           spots=(Spot.SUM,))
MISSED = Step(Subject.WINNING, Task.READ,
              N_("A tie, but his Long Neck wins ties. That was the cross in the list!"),
              spots=(Spot.SUM,), button=N_("Try again"))
STEPS = (
    Step(Subject.TEAMS, Task.READ,
         N_("In a Team Battle, both teams are open. Here is yours, and there is Kofi’s."),
         spots=(Spot.OWN_TEAM, Spot.THEIR_TEAM)),
    Step(Subject.ANSWERING, Task.READ,
         N_("Kofi leads. You see only his card’s type: Water. The list shows what it can be."),
         spots=(Spot.LEAD, Spot.LIST), card=RAM),
    Step(Subject.ANSWERING, Task.READ,
         N_("What if you play your 7? A tick is a win, = is a tie, and a cross is a loss."),
         spots=(Spot.CARD, Spot.MARKS), card=RAM),
    Step(Subject.ANSWERING, Task.WIN_CHEAPLY,
         N_("Point at any card to see its marks. Win cheaply, and keep your big cards!"),
         N_("Play your lowest card with four ticks!"), (Spot.MARKS,)),
    Step(Subject.TYPES, Task.READ,
         N_("Grass beats Water, and the winning type gets +2. So your 8 beat his 10!"),
         spots=(Spot.SUM, Spot.WHEEL)),
    Step(Subject.LEADING, Task.READ,
         N_("You won, so you lead. Kofi will see only your type, and answer with one of these."),
         spots=(Spot.LIST,), card=BADGER),
    Step(Subject.TALENTS, Task.USE_TALENT,
         N_("Each card has a talent. One lit up gold will act. Forge acts even if it loses!"),
         N_("Lead your Fire 6!"), (Spot.TALENT,), BADGER),
    Step(Subject.TALENTS, Task.READ,
         N_("Kofi won that one. But Forge carries on: this round, your cards get +2."),
         spots=(Spot.EFFECT,), card=RAM),
    Step(Subject.TALENTS, Task.WIN_CHEAPLY,
         N_("You lost the last round, so Hothead is lit. That’s +3 more for your 7!"),
         N_("Win as cheaply as you can!"), (Spot.TALENT,), RAM),
    Step(Subject.WINNING, Task.READ,
         N_("Take more than half of all the cards to win. Here that’s 6, and you have 4."),
         spots=(Spot.SCORE,)),
    Step(Subject.FINISH, Task.ANYTHING,
         N_("Now you choose. Look at the marks of both your cards. Only one is sure to win!")),
    WON,
)
SECOND_LOOK = Step(Subject.FINISH, Task.WIN,
                   N_("The highest card isn’t always best. Look at the marks again."),
                   N_("Lead the card with two ticks!"), (Spot.MARKS,))
# fmt: on
RECAP = {
    Subject.TEAMS: N_("The top bar shows every card left."),
    Subject.ANSWERING: N_("Read the marks, and win cheaply."),
    Subject.TYPES: N_("+2 if your type beats theirs."),
    Subject.LEADING: N_("Win a round, and you lead next."),
    Subject.TALENTS: N_("A lit talent will act."),
    Subject.WINNING: N_("With full teams, take 13 prizes."),
}


def _setback(card: Card, view: View) -> Meeting | None:
    """The worst that the list shows for this card, unless it shows only wins."""
    setbacks = [meeting for meeting in reckon(view, card).meetings if meeting.outcome != "win"]
    return min(setbacks, key=lambda meeting: meeting.outcome != "lose", default=None)


def objection(step: Step, card: Card, view: View) -> str | None:
    if step.task in (Task.ANYTHING, Task.READ):
        return None
    if step.task is Task.USE_TALENT:
        return None if card == step.card else _not_the_talent(card, view)
    if setback := _setback(card, view):
        blanks = {"card": card_name(card), "other": card_name(setback.against)}
        if setback.outcome == "tie":
            return _("Your {card} would only tie with his {other}.", **blanks)
        return _("Your {card} would lose to his {other}.", **blanks)
    cheaper = any(other.rank < card.rank and not _setback(other, view) for other in view.hand)
    if step.task is Task.WIN_CHEAPLY and cheaper:
        return _("Your {card} would win, but so would a lower card.", card=card_name(card))
    return None


def _not_the_talent(card: Card, view: View) -> str:
    if reckon(view, card).talent_acts is Sureness.NEVER:
        return _("The talent of your {card} isn’t lit, so it won’t act.", card=card_name(card))
    return _("Your {card} is a big card. Keep it for later!", card=card_name(card))


BATTLE = Lesson(
    Rules(mode="team"),
    (PUPIL_TEAM, KOFI_TEAM),
    STEPS,
    objection,
    RECAP,
    Wording(
        leave=N_("Leave the guided battle?"),
        skipped=N_("The guided battle is always there under How to Play."),
        play=N_("Play a Team Battle"),
    ),
    Route.TEAM_SETUP,
)
# fmt: off
SECOND_TRY = replace(BATTLE, steps=(SECOND_LOOK, WON), played=(
    Move(OPPONENT, KOFI_TEAM[0]), Move(PUPIL, LION),
    Move(PUPIL, BADGER), Move(OPPONENT, KOFI_TEAM[1]),
    Move(OPPONENT, KOFI_TEAM[2]), Move(PUPIL, RAM),
))
# fmt: on
