"""What each page of How to Play says and shows."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from pokewar.cards import TRAINERS, Card
from pokewar.engine import Mode, Rules
from pokewar.play.session import CALL_FROM_ROUND
from pokewar.ui.kit import theme
from pokewar.ui.screens.learn.help.figures import (
    Arrow,
    Chip,
    Crown,
    Duel,
    Figure,
    Glyph,
    Graph,
    Key,
    Label,
    Mascot,
    Pile,
    Row,
    Shout,
    Tracker,
    Wheel,
)
from pokewar.ui.table.effects import WAR_LETTERS

FIRST_KEY_Y, KEY_PITCH, MASCOT_Y = -240, 62, 198


class Tile:
    """One idea: a title, a picture and a line or two. `share` is its part of its row's width."""

    def __init__(self, title: str, caption: str, *figures: Figure, share: int = 1) -> None:
        self.title, self.caption, self.figures, self.share = title, caption, figures, share


@dataclass(frozen=True)
class Page:
    name: str
    rows: list[list[Tile]]
    mode: Mode | None = None  # the game from which How to Play opens here


@cache
def pages() -> tuple[Page, ...]:
    return _basics(), _wars(), _quick(), _full(), _classic(), _house_rules(), _coach(), _keys()


# fmt: off
def _basics() -> Page:
    faces = [Card.parse(code) for code in ("JS", "QC", "KH")]
    return Page("Basics", [
        [
            Tile("Pick a card",
                 "You hold six. Both players choose one in secret, and draw another.",
                 Row("3C 5S 7H 9D JC KS", (0, 10), 106, 64, fan=3, chosen="9D")),
            Tile("The higher total wins",
                 "The winner takes both cards.\n"
                 "What becomes of them depends on the game: Quick Battle or Full game.",
                 Duel("9D 7H", Rules(), trainers="AD AH"), share=2),
        ],
        [
            Tile("Start with the rank",
                 "2 to 10 count as they say. Jack, Queen and King follow on.",
                 Row(" ".join(map(str, faces)), (0, -10), 116, 134),
                 *(Chip(str(card.rank), (134 * (i - 1), 74)) for i, card in enumerate(faces))),
            Tile("+1 for your trainer’s type",
                 "Pick an ace as your trainer. Your cards of that type get +1.",
                 Row(" ".join(map(str, TRAINERS)), (0, -8), 102, 112),
                 *(Chip("+1", (112 * (i - 1.5), 68), theme.TYPE_TONES[ace.element])
                   for i, ace in enumerate(TRAINERS))),
            Tile("+1 if your type beats theirs",
                 "Grass beats Water, Water beats Fire, and Fire beats Grass.",
                 Wheel()),
        ],
    ])


def _wars() -> Page:
    return Page("Wars & Jokers", [
        [
            Tile("1. A tie means war",
                 "Equal totals, bonuses and all. Both cards stay in, for the war’s winner.",
                 Duel("8S 8C", Rules()), Shout("WAR!", (0, 68), 60, WAR_LETTERS)),
            Tile("2. Stake three cards each",
                 "They lie face down and don’t fight. If you are short, you keep one to play.",
                 Row("?? ?? ??", (-128, 0), 96, 42, fan=5),
                 Row("?? ?? ??", (128, 0), 96, 42, fan=5),
                 Glyph("swords", (0, 0), 44, theme.RED.light)),
            Tile("3. Play again, for the lot",
                 "The winner takes all ten cards. Another tie is another war.",
                 Duel("QD 6S", Rules(), (-64, 0), 120), Shout("10", (162, -14), 76),
                 Label("cards", (162, 42))),
        ],
        [
            Tile("A joker wipes the field",
                 "Every card on it leaves the game,\nthe joker and any stakes too.",
                 Duel("RJ KH", Rules(), (-76, 0), 112), Arrow((108, 0)),
                 Glyph("trash", (180, -10), 64, theme.VIOLET.light), Label("Gone", (180, 44))),
            Tile("A staked joker does nothing",
                 "Face down, it is a card like any other, and can be won.",
                 Row("?? BJ ??", (0, 18), 112, 128, chosen="BJ")),
        ],
    ])


def _quick() -> Page:
    rules = Rules(mode="quick")
    return Page("Quick Battle", [
        [
            Tile("The short game",
                 "The higher total wins, as in Basics.\n"
                 "Trainers, types, wars and jokers all count.",
                 Duel("TC TH", rules, trainers="AC AD"), share=2),
            Tile("Won cards are prizes",
                 "They go to your prize pile, and are never played again.",
                 Row("TH TC", (-124, -4), 108, 56, fan=8), Arrow((28, -8)),
                 Pile(2, (140, 0), "TC", prizes=True)),
        ],
        [
            Tile("So your cards run down",
                 "Each of your 25 cards is used once.\nA game takes about 22 rounds.",
                 Pile(25, (-220, 0)), Arrow((-108, -8)), Pile(12), Arrow((112, -8)),
                 Pile(0, (220, 0))),
            Tile("Most prizes win",
                 "When either player runs out, count the prizes.\nEqual piles are a draw.",
                 Pile(26, (-120, 0), "KD", prizes=True), Crown((-172, -72)),
                 Pile(20, (120, 0), "QS", prizes=True),
                 Shout("VS", (0, -10), 34, (theme.PAPER,) * 2)),
        ],
    ], "quick")


def _full() -> Page:
    return Page("Full game", [
        [
            Tile("The long game",
                 "The higher total wins, as in Basics.\n"
                 "Trainers, types, wars and jokers all count.",
                 Duel("JH JD", Rules(), trainers="AH AC"), share=2),
            Tile("Won cards come back",
                 "They go under your pile, and you play them again later.",
                 Row("JD JH", (-124, -4), 108, 56, fan=8), Arrow((28, -8)), Pile(21, (140, 0))),
        ],
        [
            Tile("Take every card to win",
                 "A player who runs out of cards loses.\n"
                 "A game takes about 70 rounds, at times far more.",
                 Pile(46, (-96, 0)), Pile(0, (96, 0)), Crown((-146, -72))),
            Tile("Or call a long game",
                 f"From round {CALL_FROM_ROUND} you can stop and count.\n"
                 "Whoever holds more cards wins.",
                 Pile(31, (-120, 0)), Crown((-172, -72)), Pile(15, (120, 0)),
                 Glyph("flag", (0, -10))),
        ],
    ], "full")


def _classic() -> Page:
    rules = Rules(mode="classic")
    return Page("Classic War", [
        [
            Tile("26 cards each",
                 "No hands, trainers, bonuses or jokers. It is all luck.",
                 Pile(26, (-96, 0)), Pile(26, (96, 0))),
            Tile("Turn your top card",
                 "The higher card takes both, under its pile. Aces are high.",
                 Duel("AS KC", rules)),
            Tile("Take every card to win",
                 "A player with too few cards to finish a war loses as well.",
                 Pile(52, (-96, -8)), Pile(0, (96, -8)), Crown((-146, -76))),
        ],
        [
            Tile("A tie means war",
                 "Each lays one card face down and turns another.\n"
                 "The higher takes all six. Another tie is another war.",
                 Duel("7H 7D", rules, (-334, 0), 112), Arrow((-148, 0)),
                 Row("?? ??", (0, 0), 100), Arrow((146, 0)),
                 Duel("JD 4C", rules, (334, 0), 112), share=2),
            Tile("A shuffle every fifth round",
                 "Each pile is shuffled on its own. In a hurry? Try Auto-play.",
                 Row("?? ?? ?? ?? ??", (-56, -6), 104, 40, fan=8), Glyph("replay", (160, 0), 68)),
        ],
    ], "classic")


def _house_rules() -> Page:
    return Page("House rules", [
        [
            Tile("Jokers steal",
                 "Quick Battle and Full game: a joker takes the field, and only the joker leaves. "
                 "Two jokers still wipe it.",
                 Duel("BJ KD", Rules(joker="steal"), (-116, 0)), Arrow((106, 0)),
                 Row("KD", (222, -12), 108), Label("Yours", (222, 84))),
            Tile("Underdog",
                 "Quick Battle and Full game: a 2 beats a King,\nwhatever the bonuses.",
                 Duel("2H KC", Rules(underdog=True))),
        ],
        [
            Tile("Three face down",
                 "Classic War: a war stakes three cards each, not one.\n"
                 "Switch on any house rule as you set up a game.",
                 Row("?? ?? ??", (-250, 0), 84, 44), Row("?? ?? ??", (250, 0), 84, 44),
                 Duel("QH 9S", Rules(mode="classic", face_down=3), width=112)),
            Tile("No reshuffle",
                 "Classic War: the piles are not shuffled\nevery fifth round.",
                 Pile(30, (-150, 0)), Pile(22, (150, 0)), Glyph("lock", (0, -8), 68)),
        ],
    ])


def _coach() -> Page:
    return Page("The coach", [
        [
            Tile("Hints",
                 "Hint (H) names a card to play, and why. The coach sees only what you see.",
                 Row("4D 8H QS", (-48, 18), 108, 100, fan=3, chosen="QS"),
                 Glyph("hint", (168, -10), 68)),
            Tile("Card tracker",
                 "The eye button (T) shows where the cards are, as far as you can know.",
                 Tracker()),
            Tile("Unbeatable cards",
                 "The tracker crowns a card that beats all that the other side may hold.",
                 Row("KS", width=132), Crown((62, -64))),
        ],
        [
            Tile("Win chance",
                 "An estimate, beside the score. Any aid can be switched off in Settings.",
                 Shout("64%", (0, -18), 120), Label("to win", (0, 62))),
            Tile("Play it out",
                 "The coach can finish a game that is all but decided. Take over at any time.",
                 Pile(41, (-140, -4)), Glyph("forward", (0, -12), 76),
                 Glyph("records", (130, -12), 76)),
            Tile("Review",
                 "After a game, see where it turned, and whether by luck or by choice.",
                 Graph()),
        ],
    ])


def _keys() -> Page:
    def tile(title: str, caption: str, mascot: str, *keys: tuple[str, str]) -> Tile:
        rows = (Key(*key, FIRST_KEY_Y + i * KEY_PITCH) for i, key in enumerate(keys))
        return Tile(title, caption, *rows, Mascot(mascot, (0, MASCOT_Y)))

    return Page("Keys", [[
        tile("Everywhere", "Everything works by mouse alone, and by keyboard alone.", "5S",
             ("Arrows, Tab", "Move the focus"), ("Enter, Space", "Press"),
             ("Esc", "Menu, or back"), ("M", "Mute"), ("F11", "Full screen")),
        tile("Quick Battle and Full game", "Each card’s number is shown under it.", "9D",
             ("1 – 6", "Play or stake a card"), ("H", "Hint"), ("T", "Card tracker"),
             ("L", "Log of every round"), ("S", "Speed"), ("Enter, Click", "Skip the motion")),
        tile("Classic War", "Press A again to pause.", "2H",
             ("Space", "Draw"), ("A", "Auto-play"),
             ("L", "Log of every round"), ("S", "Speed"), ("Enter, Click", "Skip the motion")),
    ]])
# fmt: on
