"""The pages about the original games. Places are measured from the middle of a topic's picture."""

from __future__ import annotations

from pokewar.cards import TRAINERS, Card
from pokewar.engine import Rules
from pokewar.play.match import CALL_FROM_ROUND
from pokewar.text import _, pgettext
from pokewar.ui.kit import theme
from pokewar.ui.screens.learn.help.diagrams import TypeWheel
from pokewar.ui.screens.learn.help.drawings import (
    Arrow,
    BigWords,
    Cards,
    Chip,
    Crown,
    Glyph,
    Note,
    Pile,
)
from pokewar.ui.screens.learn.help.duels import Duel, versus
from pokewar.ui.screens.learn.help.replicas import ButtonPicture, MatchPointPicture
from pokewar.ui.screens.learn.help.topics import HelpPage, Topic
from pokewar.ui.table.effects import WAR_LETTERS


def game_pages() -> list[HelpPage]:
    return [_basics(), _wars(), _quick(), _full(), _classic(), _house_rules()]


# fmt: off
def _basics() -> HelpPage:
    variant = Rules().variant
    faces = [Card.parse(code) for code in ("JS", "QC", "KH")]
    return HelpPage(_("Basics"), [
        [
            Topic(_("Pick a card"),
                  _("You hold six. Both players choose one in secret, and draw another."),
                  Cards("3C 5S 7H 9D JC KS", (0, 10), 106, 64, fan=3, chosen="9D")),
            Topic(_("The higher total wins"),
                  _("The winner takes both cards.\n"
                    "What becomes of them depends on the game: Quick Battle or Full game."),
                  Duel("9D 7H", Rules(), trainers="AD AH"), share=2),
        ],
        [
            Topic(_("Start with the rank"),
                  _("2 to 10 count as they say. Jack, Queen and King follow on."),
                  Cards(" ".join(map(str, faces)), (0, -10), 116, 134),
                  *(Chip(str(card.rank), (134 * (i - 1), 74)) for i, card in enumerate(faces))),
            Topic(_("+{bonus} for your trainer’s type", bonus=variant.trainer_bonus),
                  _("Pick an ace as your trainer. Your cards of that type get +{bonus}.",
                    bonus=variant.trainer_bonus),
                  Cards(" ".join(map(str, TRAINERS)), (0, -8), 102, 112),
                  *(Chip(f"{variant.trainer_bonus:+}", (112 * (i - 1.5), 68),
                         theme.TYPE_TONES[ace.element])
                    for i, ace in enumerate(TRAINERS))),
            Topic(_("+{bonus} if your type beats theirs", bonus=variant.type_bonus),
                  _("Grass beats Water, Water beats Fire, and Fire beats Grass."),
                  TypeWheel()),
        ],
    ])


def _wars() -> HelpPage:
    return HelpPage(_("Wars & Jokers"), [
        [
            Topic(_("1. A tie means war"),
                  _("Equal totals, bonuses and all. Both cards stay in, for the war’s winner."),
                  Duel("8S 8C", Rules()), BigWords(_("WAR!"), (0, 68), 60, WAR_LETTERS)),
            Topic(_("2. Stake three cards each"),
                  _("They lie face down and don’t fight. "
                    "Choose them, or stake your weakest all at once."),
                  Cards("?? ?? ??", (-128, -30), 80, 42, fan=5),
                  Cards("?? ?? ??", (128, -30), 80, 42, fan=5),
                  Glyph("swords", (0, -30), 44, theme.RED.light),
                  ButtonPicture(_("Stake my weakest"), "stake", (0, 68), theme.RED, (320, 52))),
            Topic(_("3. Play again, for the lot"),
                  _("The winner takes all ten cards. Another tie is another war."),
                  Duel("QD 6S", Rules(), (-64, 0), 120), BigWords("10", (162, -14), 76),
                  Note(pgettext("under the number 10", "cards"), (162, 42))),
        ],
        [
            Topic(_("A joker wipes the field"),
                  _("Every card on it leaves the game, the joker and any stakes too."),
                  Duel("RJ KH", Rules(), (-76, 0), 112), Arrow((108, 0)),
                  Glyph("trash", (180, -10), 64, theme.VIOLET.light), Note(_("Gone"), (180, 44))),
            Topic(_("Short of cards?"),
                  _("You stake fewer, and always keep one card to fight with."),
                  Cards("??", (-84, 0), 104), Cards("TH", (84, 24), 104, chosen="TH")),
            Topic(_("A staked joker does nothing"),
                  _("Face down, it is a card like any other, and can be won."),
                  Cards("?? BJ ??", (0, 18), 112, 128, chosen="BJ")),
        ],
    ])


def _quick() -> HelpPage:
    rules = Rules(mode="quick")
    return HelpPage(_("Quick Battle"), [
        [
            Topic(_("The short game"),
                  _("The higher total wins, as in Basics.\n"
                    "Trainers, types, wars and jokers all count."),
                  Duel("TC TH", rules, trainers="AC AD"), share=2),
            Topic(_("Won cards are prizes"),
                  _("They go to your prize pile, and are never played again."),
                  Cards("TH TC", (-124, -4), 108, 56, fan=8), Arrow((28, -8)),
                  Pile(2, (140, 0), "TC", prizes=True)),
        ],
        [
            Topic(_("So your cards run down"),
                  _("Each of your 25 cards is used once.\nA game takes at most 25 rounds."),
                  Pile(25, (-128, 0)), Arrow((0, -8)), Pile(0, (128, 0))),
            Topic(_("Match point"),
                  _("The scoreboard turns gold when winning the next clash would settle the game."),
                  MatchPointPicture(21, (24, 16))),
            Topic(_("Most prizes win"),
                  _("It ends once the lead cannot be caught, or the cards run out. "
                    "Equal piles draw."),
                  Pile(26, (-120, 0), "KD", prizes=True), Crown((-172, -72)),
                  Pile(16, (120, 0), "QS", prizes=True),
                  BigWords(versus(), (0, -10), 34, (theme.PAPER,) * 2)),
        ],
    ], "quick")


def _full() -> HelpPage:
    return HelpPage(_("Full game"), [
        [
            Topic(_("The long game"),
                  _("The higher total wins, as in Basics.\n"
                    "Trainers, types, wars and jokers all count."),
                  Duel("JH JD", Rules(), trainers="AH AC"), share=2),
            Topic(_("Won cards come back"),
                  _("They go under your pile, and you play them again later."),
                  Cards("JD JH", (-124, -4), 108, 56, fan=8), Arrow((28, -8)), Pile(21, (140, 0))),
        ],
        [
            Topic(_("Take every card to win"),
                  _("A player who runs out of cards loses.\n"
                    "A game takes about 50 rounds, at times far more."),
                  Pile(46, (-96, 0)), Pile(0, (96, 0)), Crown((-146, -72))),
            Topic(_("Or call a long game"),
                  _("From round {round} you can stop and count.\n"
                    "Whoever holds more cards wins.", round=CALL_FROM_ROUND),
                  Pile(31, (-120, 0)), Crown((-172, -72)), Pile(15, (120, 0)),
                  Glyph("flag", (0, -10))),
        ],
    ], "full")


def _classic() -> HelpPage:
    rules = Rules(mode="classic")
    return HelpPage(_("Classic War"), [
        [
            Topic(_("26 cards each"),
                  _("No hands, trainers, bonuses or jokers. It is all luck."),
                  Pile(26, (-96, 0)), Pile(26, (96, 0))),
            Topic(_("Turn your top card"),
                  _("The higher card takes both, under its pile. Aces are high."),
                  Duel("AS KC", rules)),
            Topic(_("Take every card to win"),
                  _("A player with too few cards to finish a war loses as well."),
                  Pile(52, (-96, -8)), Pile(0, (96, -8)), Crown((-146, -76))),
        ],
        [
            Topic(_("A tie means war"),
                  _("Each lays one card face down and turns another.\n"
                    "The higher takes all six. Another tie is another war."),
                  Duel("7H 7D", rules, (-334, 0), 112), Arrow((-148, 0)),
                  Cards("?? ??", (0, 0), 100), Arrow((146, 0)),
                  Duel("JD 4C", rules, (334, 0), 112), share=2),
            Topic(_("A shuffle every fifth round"),
                  _("Each pile is shuffled on its own. In a hurry? Try Auto-play."),
                  Cards("?? ?? ?? ?? ??", (-56, -6), 104, 40, fan=8),
                  Glyph("replay", (160, 0), 68)),
        ],
    ], "classic")


def _house_rules() -> HelpPage:
    return HelpPage(_("House rules"), [
        [
            Topic(_("Jokers steal"),
                  _("Quick Battle and Full game: a joker takes the field, and only the "
                    "joker leaves. Two jokers still wipe it."),
                  Duel("BJ KD", Rules(joker="steal"), (-116, 0)), Arrow((106, 0)),
                  Cards("KD", (222, -12), 108), Note(_("Yours"), (222, 84))),
            Topic(_("Underdog"),
                  _("Quick Battle and Full game: a 2 beats a King,\nwhatever the bonuses."),
                  Duel("2H KC", Rules(underdog=True))),
        ],
        [
            Topic(_("Three face down"),
                  _("Classic War: a war stakes three cards each, not one.\n"
                    "Switch on any house rule as you set up a game."),
                  Cards("?? ?? ??", (-250, 0), 84, 44),
                  Cards("?? ?? ??", (250, 0), 84, 44),
                  Duel("QH 9S", Rules(mode="classic", face_down=3), width=112)),
            Topic(_("No reshuffle"),
                  _("Classic War: the piles are not shuffled\nevery fifth round."),
                  Pile(30, (-150, 0)), Pile(22, (150, 0)), Glyph("lock", (0, -8), 68)),
        ],
    ])
# fmt: on
