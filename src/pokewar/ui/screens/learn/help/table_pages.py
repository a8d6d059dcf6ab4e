"""The pages about the table, the coach and the keys."""

from __future__ import annotations

from itertools import count

from pokewar.engine import HAND_SIZE
from pokewar.text import _, pgettext
from pokewar.ui.kit import theme
from pokewar.ui.kit.input import Do
from pokewar.ui.kit.input.bindings import PAD, key_name
from pokewar.ui.kit.input.pad_styles import Style, pad_in_use, style_in_use
from pokewar.ui.screens.learn.help.diagrams import ChanceDiagram, KeyLine, PadLine
from pokewar.ui.screens.learn.help.drawings import (
    Arrow,
    AssetDrawing,
    BigWords,
    Cards,
    Crown,
    Note,
    Pile,
)
from pokewar.ui.screens.learn.help.replicas import (
    ButtonPicture,
    CurtainPicture,
    LogPicture,
    TrackerCorner,
    corner_button,
    example_names,
)
from pokewar.ui.screens.learn.help.topics import HelpPage, Topic

FIRST_KEY_Y, KEY_PITCH, MASCOT_Y, MASCOT_WIDTH = -240, 62, 198, 190


def table_pages() -> list[HelpPage]:
    style = style_in_use()
    return [_table(), _coach(), _buttons(style) if style else _keys()]


def _pace() -> str:
    if pad_in_use():
        return _(
            "The speed button ({key}) goes from slow to instant. {skip} skips the motion.",
            key=key_name(Do.SPEED),
            skip=key_name(Do.CONFIRM),
        )
    return _(
        "The speed button ({key}) goes from slow to instant. A click skips the motion.",
        key=key_name(Do.SPEED),
    )


# fmt: off
def _table() -> HelpPage:
    first, second = example_names()
    return HelpPage(_("Table"), [
        [
            Topic(_("Look back"),
                  _("The log button ({key}), at the bottom right, lists every round so far.",
                    key=key_name(Do.LOG)),
                  corner_button("log", (-180, 0)), LogPicture()),
            Topic(_("Set the pace"), _pace(),
                  *(corner_button(None if mark else "forward", (92 * (i - 1.5), 0), mark)
                    for i, mark in enumerate(theme.SPEED_MARKS.values()))),
            Topic(_("Stop at any time"),
                  _("Leave by the menu ({key}). Every move is saved, and Continue brings you back.",
                    key=key_name(Do.BACK)),
                  corner_button("menu", (-180, 0)), Arrow((-104, 0)),
                  ButtonPicture(_("Save and leave"), "quit", (76, 0))),
        ],
        [
            Topic(_("Two players: take turns"),
                  _("A curtain hides each hand until its player asks to see it."),
                  CurtainPicture(_("{name}’s turn to play", name=first),
                                 _("{name}, look away!", name=second), _("Show my hand"), "eye")),
            Topic(_("Watch the clash together"),
                  _("Once both have chosen, the game waits until you are both looking."),
                  CurtainPicture(_("Everyone look!"),
                                 _("Both cards are down, and both hands hidden."),
                                 _("Fight!"), "swords")),
            Topic(_("Go on when you are ready"),
                  _("The result stays on the table until one of you moves on."),
                  CurtainPicture("", _("Have you both seen the result?"),
                                 _("Next round"), "forward")),
        ],
    ])


def _coach() -> HelpPage:
    return HelpPage(_("Coach"), [
        [
            Topic(_("Hints"),
                  _("Hint ({key}) names a card to play, and why. The coach sees only what you see.",
                    key=key_name(Do.HINT)),
                  Cards("4D 8H QS", (-78, 18), 104, 88, fan=3, chosen="QS"),
                  ButtonPicture(_("Hint"), "hint", (158, 0), size=(136, 56))),
            Topic(_("Card tracker"),
                  _("The eye button ({key}) shows where the cards may be. Team Battle needs none.",
                    key=key_name(Do.TRACKER)),
                  TrackerCorner()),
            Topic(_("Unbeatable cards"),
                  _("A card of yours gets a crown when it beats all that the other side may hold."),
                  Cards("KS", width=132), Crown((62, -64))),
        ],
        [
            Topic(_("Win chance"),
                  _("An estimate, beside the Hint button. Settings can switch off any aid."),
                  BigWords(_("{percent}%", percent=64), (0, -18), 120),
                  Note(_("to win"), (0, 62))),
            Topic(_("Play it out"),
                  _("The coach can finish a game that is all but decided. Take over at any time."),
                  Pile(41, (-136, -4)),
                  ButtonPicture(_("Play it out"), None, (72, -44), theme.GOLDEN, (220, 52)),
                  ButtonPicture(_("Take over"), None, (72, 32), theme.GOLDEN, (220, 52))),
            Topic(_("Review"),
                  _("After a game, see where it turned, and whether by luck or by choice."),
                  ChanceDiagram()),
        ],
    ])


# fmt: on


def _buttons(style: Style) -> HelpPage:
    def topic(title: str, caption: str, mascot: str, *lines: tuple[str, list[Do]]) -> Topic:
        drawn = (
            PadLine(tuple(PAD[each][0] for each in actions), style, meaning, y)
            for y, (meaning, actions) in zip(count(FIRST_KEY_Y, KEY_PITCH), lines)
        )
        figure = AssetDrawing(f"sprites/{mascot}", (0, MASCOT_Y), MASCOT_WIDTH)
        return Topic(title, caption, *drawn, figure)

    at_any_table = (
        (_("Log of every round"), [Do.LOG]),
        (_("Speed"), [Do.SPEED]),
        (_("Skip the motion"), [Do.CONFIRM]),
        (_("Pause"), [Do.PAUSE]),
    )
    everywhere = topic(
        _("Everywhere"),
        _("Everything works with a pad alone."),
        "5S",
        (_("Move the focus"), [Do.UP]),
        (_("Press"), [Do.CONFIRM]),
        (_("Menu, or back"), [Do.BACK]),
        (_("Turn the page"), [Do.PAGE_UP, Do.PAGE_DOWN]),
        (_("Previous or next control"), [Do.PREVIOUS_CONTROL, Do.NEXT_CONTROL]),
    )
    with_hands = topic(
        _("With a hand of cards"),
        _("Each pad plays only for its own player."),
        "9D",
        (_("Hint"), [Do.HINT]),
        (_("Card tracker"), [Do.TRACKER]),
        *at_any_table,
    )
    classic = topic(
        _("Classic War"),
        _("Press {key} again to pause.", key=key_name(Do.AUTO_PLAY)),
        "2H",
        (pgettext("turn a card", "Draw"), [Do.CONFIRM]),
        (_("Auto-play"), [Do.AUTO_PLAY]),
        *at_any_table,
    )
    return HelpPage(_("Pads"), [[everywhere, with_hands, classic]])


def _keys() -> HelpPage:
    def line(meaning: str, *actions: Do) -> tuple[tuple[str, ...], str]:
        return tuple(map(key_name, actions)), meaning

    def topic(title: str, caption: str, mascot: str, *lines: tuple[tuple[str, ...], str]) -> Topic:
        drawn = (KeyLine(*keys, FIRST_KEY_Y + i * KEY_PITCH) for i, keys in enumerate(lines))
        figure = AssetDrawing(f"sprites/{mascot}", (0, MASCOT_Y), MASCOT_WIDTH)
        return Topic(title, caption, *drawn, figure)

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
        _("With a hand of cards"),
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
    return HelpPage(_("Keys"), [[everywhere, with_hands, classic]])
