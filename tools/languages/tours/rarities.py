"""Messages that play seldom reaches, each put straight into the place where it would show."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from string import Formatter

from pygame import FRect

from pokewar.cards import CLASSIC_DECK, Card
from pokewar.engine import talent_of
from pokewar.engine.perks import ARENAS, BADGES
from pokewar.text import _, ngettext, pgettext
from pokewar.text.cards import card_name
from pokewar.text.language import ENGLISH
from pokewar.text.league import perk_summary
from pokewar.text.talents import talent_name
from pokewar.text.team import deed
from pokewar.ui.kit import theme
from pokewar.ui.kit.scene import BACK_BUTTON, draw_tip
from pokewar.ui.table import effects
from pokewar.ui.table.banners import Prompt, draw_prompt, draw_ribbon
from pokewar.ui.table.board import Callout
from pokewar.ui.table.team.callouts import draw_callouts
from tools.languages.catalogues import forms, messages, template
from tools.languages.reader import Reader
from tools.screens import SCREENS

# Files all of whose messages go to one kind of place.
IN_DIALOGS = (
    *("text/desktop.py", "text/storage.py", "ui/loop.py", "ui/own_art/messages.py"),
    *("ui/screens/match/entrance.py", "ui/screens/shared/dropped.py"),
    *("ui/screens/shared/exporting.py", "ui/screens/shared/no_speech.py"),
    "ui/screens/shared/own_pictures.py",
)
IN_PROMPTS = ("text/coach/hints.py", "text/team_coach.py")
IN_THE_OFFER = ("text/coach/decided.py",)
ON_RIBBONS = ("Tied at", "Two jokers wipe", "Underdog!", "Every fifth round", "{rule}: {high}")
CARD_BLANKS = ("card", "kept", "likely", "other", "own", "theirs", "saved")


def _filling(blank: str) -> object:
    longest_card = max(map(card_name, CLASSIC_DECK), key=len)
    known = {"name": "Player 1", "talent": talent_name(talent_of(Card.parse("KS")))}
    return longest_card if blank in CARD_BLANKS else known.get(blank, 12)


def _samples(files: tuple[str, ...] = (), openings: tuple[str, ...] = ("",)) -> Iterator[str]:
    """Those messages, translated, with something in each blank."""
    for (context, english), message in messages(template(ENGLISH)).items():
        chosen = not files or any(file in files for file, _line in message.locations)
        if not chosen or not english.startswith(openings):
            continue
        names = {
            name for form in forms(message.id) for _text, name, *_rest in Formatter().parse(form)
        }
        blanks = {name: _filling(name) for name in names if name}
        if message.pluralizable:
            blanks.pop("count", None)
            yield from (ngettext(*message.id, count, **blanks) for count in (1, 4, 12))
        else:
            yield pgettext(context, english, **blanks) if context else _(english, **blanks)


def _dialogs(ui: Reader) -> None:
    for words in _samples(IN_DIALOGS):
        could_be_a_title = len(words.split()) < 9 and words[-1].isalpha() and "\n" not in words
        ui.app.tell(words if could_be_a_title else "PokeWar", words)
        ui.look()
        ui.key("escape")


def _table_talk(ui: Reader) -> None:
    SCREENS["table"](ui)
    ui.settle()
    for words in _samples(IN_PROMPTS):
        ui.look_at(partial(draw_prompt, prompt=Prompt(words, glyph="hint")))
    for words in _samples(("text/words.py", "text/team.py", "ui/table/dealer.py"), ON_RIBBONS):
        ui.look_at(partial(draw_ribbon, sentence=words, tones=theme.CREAM))
    for link in range(1, 5):
        ui.look_at(partial(effects.draw_stamp, link=link))
    coach = ui.scene.coach
    coach._play_out.visible = True
    for coach._why_decided in _samples(IN_THE_OFFER):
        ui.glance()
    ui.scene.hand_to_coach()
    ui.glance()


def _talents_at_work(ui: Reader) -> None:
    SCREENS["team"](ui)
    ui.settle()
    board = ui.scene.table.board
    talents = dict.fromkeys(filter(None, map(talent_of, CLASSIC_DECK)))
    for talent in (*talents, *ARENAS, *BADGES):
        for points in (0, 3):
            board.callouts = [Callout(talent, 0, deed(talent, points), 0, board.now + 1)]
            ui.look_at(partial(draw_callouts, board=board, reduced=True))
    for badge in BADGES:
        tip = perk_summary(badge.id, theirs=True)
        ui.look_at(partial(draw_tip, about=FRect(BACK_BUTTON), tip=tip))


TOURS = {"dialogs": _dialogs, "table talk": _table_talk, "talents at work": _talents_at_work}
