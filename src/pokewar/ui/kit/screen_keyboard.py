"""A keyboard on the screen, for spelling a name with a pad."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from pokewar.text import _, pgettext
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import Command, Do, Intent, Typed
from pokewar.ui.kit.input.actions import ARROWS
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.kit.widgets import Button, TextField, Widget

PLAIN_ROWS = ("abcdefghijklm", "nopqrstuvwxyz")
OTHER_ROWS = ("áàâãäąæçćéèêë", "ęíîïłñńóôõöœś", "ßúùûüÿźż-’.!?", "1234567890&+_")
COLUMNS, KEY, PITCH, LETTER_SIZE = 13, (68, 60), (80, 76), 32
PANEL = centred(MIDDLE, theme.HEIGHT / 2, 1124, 780)
TITLE_AT, FIELD = (MIDDLE, PANEL.top + 52), centred(MIDDLE, PANEL.top + 128, 640, 62)
FIRST_KEY = centred(MIDDLE - (COLUMNS - 1) / 2 * PITCH[0], PANEL.top + 226, *KEY)
LAST_ROW_GAP = 20


class _Letter(Button):
    def __init__(
        self, place: FRect, letter: str, spell: Callable[[str], None], plain: bool
    ) -> None:
        tones = theme.CREAM if plain else theme.PLUM
        super().__init__(
            place, letter, lambda: spell(self.label), tones, size=LETTER_SIZE, repeatable=True
        )
        self._small = letter

    def set_case(self, capital: bool) -> None:
        large = self._small.upper()
        self.label = large if capital and len(large) == 1 else self._small  # ß would become SS

    def describe(self) -> str:
        """A voice passes over punctuation, and says both cases alike."""
        marks = {
            "-": _("Hyphen"), "’": _("Apostrophe"), ".": _("Full stop"),
            "!": _("Exclamation mark"), "?": _("Question mark"), "_": _("Underscore"),
        }  # fmt: skip
        if self.label != self._small:
            return _("Capital {letter}", letter=self.label)
        return marks.get(self.label, self.label)


class ScreenKeyboard(Scene):
    """Done does to the field what typing the name and pressing Enter would."""

    overlay = True

    def __init__(self, app: App, field: TextField) -> None:
        super().__init__(app)
        self.title, self._field = field.label, field
        self.draft = TextField(FIELD, field.label, field.text, field.default, field.limit)
        self._rows: list[list[Widget]] = []
        self._letters: list[_Letter] = []
        for row, letters in enumerate(PLAIN_ROWS + OTHER_ROWS):
            first = FIRST_KEY.move(0, row * PITCH[1])
            keys = [
                _Letter(first.move(i * PITCH[0], 0), letter, self._spell, letters in PLAIN_ROWS)
                for i, letter in enumerate(letters)
            ]
            self._letters += keys
            self._rows.append([*keys])
        self._add_last_row()
        self.widgets = [key for row in self._rows for key in row]
        self.focus = self.widgets[0]
        self._set_case(capital=True)

    def _add_last_row(self) -> None:
        first = FIRST_KEY.move(0, len(self._rows) * PITCH[1] + LAST_ROW_GAP)
        width = (COLUMNS * PITCH[0]) / 5
        keys: list[tuple[str, Callable[[], None], Do | None]] = [
            (_("Cancel"), self.back, Do.BACK),
            (pgettext("large letters", "Capitals"), self._switch_case, Do.CAPITALS),
            (_("Space"), partial(self._spell, " "), None),
            (pgettext("a letter", "Erase"), self._erase, Do.ERASE),
            (pgettext("spelling a name", "Done"), self._finish, Do.PAUSE),
        ]
        self._rows.append([])
        for i, (label, action, key) in enumerate(keys):
            place = first.move_to(left=first.left + i * width, width=width - PITCH[0] + KEY[0])
            tones = theme.GOLDEN if key is Do.PAUSE else theme.STEEL
            button = Button(place, label, action, tones, repeatable=key in (Do.ERASE, Do.CAPITALS))
            button.key = key
            self._rows[-1].append(button)
            if key:
                self.shortcuts[key] = button

    def describe(self) -> str:
        return self.draft.describe()

    def _set_case(self, capital: bool) -> None:
        self._capital = capital
        for letter in self._letters:
            letter.set_case(capital)

    def _switch_case(self) -> None:
        self._set_case(not self._capital)

    def _follow_the_name(self) -> None:
        """Each word starts with a capital."""
        self._set_case(self.draft.text[-1:] in ("", " ", "-"))

    def _spell(self, letter: str) -> None:
        self.draft.handle(Typed(letter))
        self._follow_the_name()

    def _erase(self) -> None:
        self.draft.erase_back()
        self._follow_the_name()

    def _finish(self) -> None:
        self._field.replace(self.draft.text)
        self.app.pop()
        self.app.scene.handle(Command(Do.CONFIRM))

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, Command) and intent.letter:  # someone has reached for the keys
            self._spell(intent.letter.upper()[0] if self._capital else intent.letter)
            return True
        return super().handle(intent)

    def move_focus(self, action: Do) -> None:
        """It wraps round at every edge, which halves the way to a far letter."""
        focus = self.focus
        if action not in ARROWS or focus is None:
            super().move_focus(action)
            return
        across, down = ARROWS[action]
        row = next(i for i, keys in enumerate(self._rows) if focus in keys)
        keys = self._rows[(row + down) % len(self._rows)]
        below = min(keys, key=lambda key: abs(key.rect.centerx - focus.rect.centerx))
        self.focus = keys[(keys.index(below) + across) % len(keys)]
        self.app.speaker.play("hover")

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.panel(PANEL, 28)
        canvas.text(self.title, TITLE_AT, 38, theme.GOLD, room=FIELD.width)
        self.draft.draw_typing(canvas)
