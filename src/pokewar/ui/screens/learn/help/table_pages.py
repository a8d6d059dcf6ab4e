"""The pages about the table, the coach and the keys."""

from __future__ import annotations

from pokewar.engine import HAND_SIZE
from pokewar.text import _, pgettext
from pokewar.ui.kit import theme
from pokewar.ui.kit.input import Do
from pokewar.ui.kit.input.bindings import key_name
from pokewar.ui.screens.learn.help.diagrams import ChanceGraph, KeyLine, TrackerCorner
from pokewar.ui.screens.learn.help.drawings import (
    BigWords,
    Cards,
    Crown,
    Glyph,
    Mascot,
    Note,
    Pile,
    versus,
)
from pokewar.ui.screens.learn.help.topics import Page, Topic

FIRST_KEY_Y, KEY_PITCH, MASCOT_Y = -240, 62, 198


def table_pages(numbered_faces: bool) -> list[Page]:
    return [_table(), _coach(numbered_faces), _keys()]


# fmt: off
def _table() -> Page:
    return Page(_("The table"), [
        [
            Topic(_("Look back"),
                  _("The log button ({key}) lists every round of the game so far.",
                    key=key_name(Do.LOG)),
                  Cards("9D 7H", (-70, -4), 108, 56, fan=8), Glyph("log", (110, -6), 84)),
            Topic(_("Set the pace"),
                  _("The speed button ({key}) goes from slow to instant. A click skips the motion.",
                    key=key_name(Do.SPEED)),
                  Glyph("play", (-70, 0), 72), Glyph("forward", (70, 0), 96)),
            Topic(_("Stop at any time"),
                  _("Every move is saved. Continue, on the title screen, brings you back."),
                  Pile(18, (-70, 0)), Glyph("pause", (100, -8), 84)),
        ],
        [
            Topic(_("Two players, one screen"),
                  _("Each chooses a card while the other looks away.\n"
                    "A hand is shown only when its player asks."),
                  Cards("4C 8D JH", (-150, 16), 100, 76, fan=4, chosen="8D"),
                  Glyph("pair", (34, 0), 64), Cards("?? ?? ??", (200, 0), 100, 50, fan=5)),
            Topic(_("Everyone look!"),
                  _("Once both have chosen, the hands are hidden\n"
                    "and the game waits, so that you see the clash together."),
                  Cards("?? ??", (0, 0), 112, 190), Glyph("eye", (-250, 0), 68),
                  BigWords(versus(), (0, 0), 34, (theme.PAPER,) * 2), Glyph("eye", (250, 0), 68)),
        ],
    ])


def _coach(numbered_faces: bool) -> Page:
    return Page(_("The coach"), [
        [
            Topic(_("Hints"),
                  _("Hint ({key}) names a card to play, and why. The coach sees only what you see.",
                    key=key_name(Do.HINT)),
                  Cards("4D 8H QS", (-48, 18), 108, 100, fan=3, chosen="QS"),
                  Glyph("hint", (168, -10), 68)),
            Topic(_("Card tracker"),
                  _("The eye button ({key}) shows where the cards are, as far as you can know.",
                    key=key_name(Do.TRACKER)),
                  TrackerCorner(numbered_faces)),
            Topic(_("Unbeatable cards"),
                  _("The tracker crowns a card that beats all that the other side may hold."),
                  Cards("KS", width=132), Crown((62, -64))),
        ],
        [
            Topic(_("Win chance"),
                  _("An estimate, beside the score. Any aid can be switched off in Settings."),
                  BigWords(_("{percent}%", percent=64), (0, -18), 120),
                  Note(_("to win"), (0, 62))),
            Topic(_("Play it out"),
                  _("The coach can finish a game that is all but decided. Take over at any time."),
                  Pile(41, (-140, -4)), Glyph("forward", (0, -12), 76),
                  Glyph("records", (130, -12), 76)),
            Topic(_("Review"),
                  _("After a game, see where it turned, and whether by luck or by choice."),
                  ChanceGraph()),
        ],
    ])


# fmt: on


def _keys() -> Page:
    def line(meaning: str, *actions: Do) -> tuple[tuple[str, ...], str]:
        return tuple(map(key_name, actions)), meaning

    def topic(title: str, caption: str, mascot: str, *lines: tuple[tuple[str, ...], str]) -> Topic:
        drawn = (KeyLine(*keys, FIRST_KEY_Y + i * KEY_PITCH) for i, keys in enumerate(lines))
        return Topic(title, caption, *drawn, Mascot(mascot, (0, MASCOT_Y)))

    at_any_table = (
        line(_("Log of every round"), Do.LOG),
        line(_("Speed"), Do.SPEED),
        ((key_name(Do.CONFIRM), pgettext("of the mouse", "Click")), _("Skip the motion")),
    )
    everywhere = topic(
        _("Everywhere"),
        _("Everything works by mouse alone, and by keyboard alone."),
        "5S",
        ((_("Arrows"), key_name(Do.NEXT_CONTROL)), _("Move the focus")),
        line(_("Press"), Do.CONFIRM, Do.GO),
        line(_("Menu, or back"), Do.BACK),
        line(_("Mute"), Do.MUTE),
        line(_("Full screen"), Do.FULL_SCREEN),
    )
    with_hands = topic(
        _("Quick Battle and Full game"),
        _("Each card’s number is shown under it."),
        "9D",
        ((f"{key_name(Do.NUMBER)} – {HAND_SIZE}",), _("Play or stake a card")),
        line(_("Hint"), Do.HINT),
        line(_("Card tracker"), Do.TRACKER),
        *at_any_table,
    )
    classic = topic(
        _("Classic War"),
        _("Press {key} again to pause.", key=key_name(Do.AUTO_PLAY)),
        "2H",
        line(pgettext("turn a card", "Draw"), Do.GO),
        line(_("Auto-play"), Do.AUTO_PLAY),
        *at_any_table,
    )
    return Page(_("Keys"), [[everywhere, with_hands, classic]])
