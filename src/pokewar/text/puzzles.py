"""Each puzzle's title, its nudge, and why its solution works.

The reason tells the line that is played against the stubborn defence. To read a puzzle's lines,
run `python -m tools.puzzles show ID`.
"""

from __future__ import annotations

from collections.abc import Container
from typing import NamedTuple

from pokewar.engine.rules import Pair
from pokewar.play.puzzles.catalogue import PUZZLES
from pokewar.play.puzzles.puzzle import DEFENDER, PLAYER, Puzzle
from pokewar.text.language import N_, _, ngettext


class _Words(NamedTuple):
    title: str
    nudge: str
    why: str


_WORDS = {
    "plunder": _Words(
        N_("One More Prize"),
        N_(
            "Winning this round takes you to 12 prizes, and you need 13. Who could bring home one"
            " more?"
        ),
        N_(
            "Your 7 wins two prizes and Plunder takes a third from them, so you reach 13 before "
            "their 10 can fight."
        ),
    ),
    "hothead": _Words(
        N_("Lose Your Temper"),
        N_("At 12–12, whoever won the last round wins. When is your 7 at its strongest?"),
        N_(
            "You lose with the 4 first, so Hothead adds 3 to your 7, which wins the last round "
            "and with it the tie at 12–12."
        ),
    ),
    "sting": _Words(
        N_("Sting in the Tail"),
        N_("Nothing beats their King. Which card can you spare, and what does losing it do?"),
        N_(
            "Your 8 loses, but its Sting takes their Queen down to 9, and your Jack wins the "
            "round that settles 12–12."
        ),
    ),
    "crew": _Words(
        N_("All Aboard"),
        N_("Your 10 could beat even their King, if the right card went before it."),
        N_(
            "Your Water 5 wins, so Crew adds 4 to your 10, which is enough against their Jack or "
            "their King."
        ),
    ),
    "run_up": _Words(
        N_("A Running Start"),
        N_("You cannot afford to lose a round. What would make your 7 strong enough to lead?"),
        N_("You win with the 5, so Run-up lifts your 7 to 11, and it beats their 8 or their 10."),
    ),
    "pride": _Words(
        N_("On a Roll"),
        N_("Two wins are enough. Their Queen totals 14 against Grass: what could top that?"),
        N_(
            "You win with your Queen, so Pride adds 2 to your King, and that beats anything they "
            "have left."
        ),
    ),
    "forge": _Words(
        N_("Hot Iron"),
        N_(
            "You cannot afford to lose a round, and as things stand your 10 is too weak to lead "
            "against their Queen."
        ),
        N_(
            "Your 6 wins, and Forge’s +2 lifts your 10 to 13 or more, so it can lead without fear"
            " of their Queen."
        ),
    ),
    "lure": _Words(
        N_("Moth to a Flame"),
        N_("Nothing beats their King. Which two cards do you need for their 8 and their Jack?"),
        N_(
            "Giving up the 4 keeps your 10 for their 8 and your 9 for their Jack, which it beats "
            "with Lure’s +3."
        ),
    ),
    "regrow": _Words(
        N_("Down but Not Out"),
        N_("Beating their 10 would use up your only strong card. What could losing to it bring?"),
        N_(
            "Your 3 loses so that Regrow’s +4 lifts your 4 above their 5 or their 7, and your "
            "Jack takes the last round."
        ),
    ),
    "mimic": _Words(
        N_("Copycat"),
        N_("Your 3 grows as big as their last card. Can you make them play a big one first?"),
        N_(
            "Once your 5 has won, only their 10 can stop your Jack, and then Mimic raises your 3 "
            "to 10 for the last round."
        ),
    ),
    "shell": _Words(
        N_("A Clean Getaway"),
        N_(
            "Nothing beats their Queen, and with two more prizes they are out of reach. Can you "
            "give them only one?"
        ),
        N_(
            "Shell lets your 6 escape, so their Queen takes only one prize, and two wins make it "
            "11–11 with the last round yours."
        ),
    ),
    "lantern": _Words(
        N_("After You"),
        N_(
            "If you lead next, they save their King for a card that it beats. Can you win this "
            "round and still make them lead?"
        ),
        N_(
            "Your 9 wins and its Lantern makes them lead, so your Queen can wait for their King, "
            "and your 8 for their 5."
        ),
    ),
    "duel": _Words(
        N_("Pick a Fight"),
        N_("You cannot beat their 8, but you need not lose to it. Who in your hand loves a war?"),
        N_(
            "Your 6 ties to start a war, in which Duel’s +4 lets your 5 beat either card and take"
            " all six."
        ),
    ),
    "long_neck": _Words(
        N_("By a Neck"),
        N_(
            "If your 8 wins this round, the rest cannot finish the job. What if all six cards "
            "hung on one clash?"
        ),
        N_(
            "Your 6 ties to start a war, and your 8 wins it: it beats their 7, and Long Neck wins"
            " the tie with their 8."
        ),
    ),
    "armour": _Words(
        N_("Thick Skin"),
        N_(
            "You need every card that is left. Fire gets +2 against Grass, but not against every "
            "Grass card."
        ),
        N_(
            "Armour strips their 9 of its +2, so your 9 ties with it, and your Queen wins the war"
            " for all six cards."
        ),
    ),
    "short_circuit": _Words(
        N_("Upside Down"),
        N_("Your 2 will never outscore their 9 or their Jack. What if it did not have to?"),
        N_(
            "Your 6 wins and sets off Short Circuit, so your 2 wins the next round by being "
            "lower, and your Jack takes the last."
        ),
    ),
    "sting-armour": _Words(
        N_("Giant Killer"),
        N_("The last round decides. Your Jack can beat their King, but only after the right loss."),
        N_(
            "Your 8 wins and your 3 loses, so Sting takes 3 off their King while Armour blocks "
            "its pluses, and your Jack wins the last round."
        ),
    ),
    "regrow-lure": _Words(
        N_("Queen Sacrifice"),
        N_("Your 9 can beat their King in the last round, if you lose the right card just before."),
        N_(
            "You win with the 10 and give up your Queen, so Regrow’s +4 and Lure’s +3 lift your 9"
            " to 16, above their King."
        ),
    ),
    "lantern-shell": _Words(
        N_("Safe Passage"),
        N_(
            "Their King will win a round whatever you do. How can you be the one who chooses what"
            " it catches?"
        ),
        N_(
            "Your 4 wins and its Lantern makes them lead, so your 8 meets their 4 and your 2 "
            "their King, where Shell keeps them to 11 prizes."
        ),
    ),
    "hothead-lure": _Words(
        N_("An Old Grudge"),
        N_("You lost the last round, and that counts for as long as this one goes on."),
        N_(
            "Your 3 ties, so your King still has Hothead’s +3 when it leads in the war, and then "
            "Lure’s +3 lifts your Queen above their King."
        ),
    ),
    "shell-short_circuit": _Words(
        N_("Two Good Losses"),
        N_(
            "You can lose two rounds and still win, if one costs little and the other turns the "
            "last round upside down."
        ),
        N_(
            "Shell makes losing the 10 cost only one prize, and the 6 sets off Short Circuit, so "
            "your 8 beats their Queen to settle 11–11."
        ),
    ),
    "plunder-forge-short_circuit": _Words(
        N_("The Grand Plan"),
        N_(
            "Three plain wins and a loss are not enough. Start with the card that earns the most, "
            "and let their Queen be too big for her own good."
        ),
        N_(
            "Plunder takes an extra prize, Forge would lift your 2 above their 3 if they kept it "
            "back, and Short Circuit lets your 10 beat their Queen."
        ),
    ),
    "shell-plunder-lure": _Words(
        N_("The Long Way Round"),
        N_("You would rather answer than lead. What is the cheapest way to give the lead away?"),
        N_(
            "Shell makes losing the 2 cheap, Plunder takes a prize back, and Lure lifts your "
            "Queen above their King to settle 11–11."
        ),
    ),
    "sting-short_circuit": _Words(
        N_("Small Wonder"),
        N_(
            "Their Queen is weaker than she looks. Remember that an effect lasts through every "
            "war of its round."
        ),
        N_(
            "Sting lets your 10 beat their Queen, and the 10’s Short Circuit lasts through two "
            "wars, until your 3 takes the whole field."
        ),
    ),
}


def title(puzzle: Puzzle) -> str:
    return _(_WORDS[puzzle.id].title)


def numbered_title(puzzle: Puzzle) -> str:
    return _("{number}. {title}", number=PUZZLES.index(puzzle) + 1, title=title(puzzle))


def goal(puzzle: Puzzle) -> str:
    """
    >>> goal(PUZZLES[-1])
    'Win from 4–10'
    """
    prizes = puzzle.position.prizes
    return _("Win from {own}–{theirs}", own=prizes[PLAYER], theirs=prizes[DEFENDER])


def size(puzzle: Puzzle) -> str:
    return ngettext("{count} card each", "{count} cards each", len(puzzle.position.left[PLAYER]))


def nudge(puzzle: Puzzle) -> str:
    return _(_WORDS[puzzle.id].nudge)


def why(puzzle: Puzzle) -> str:
    return _(_WORDS[puzzle.id].why)


def progress(solved: Container[str]) -> str:
    count = sum(puzzle.id in solved for puzzle in PUZZLES)
    return ngettext("{count} of {all} solved", "{count} of {all} solved", count, all=len(PUZZLES))


def what_went_wrong(prizes: Pair[int], began_well: bool) -> str:
    """For a lost attempt. It gives no card away."""
    own, theirs = prizes[PLAYER], prizes[DEFENDER]
    score = _("It ended {own}–{theirs}.", own=own, theirs=theirs)
    if own == theirs:
        score = _(
            "It ended {own}–{theirs}, and level prizes go to whoever last won a round.",
            own=own,
            theirs=theirs,
        )
    if began_well:
        advice = _("Your first card was the right one! The win slipped away later.")
    else:
        advice = _("There is a way, and it starts with another card.")
    return f"{score}\n{advice}"
