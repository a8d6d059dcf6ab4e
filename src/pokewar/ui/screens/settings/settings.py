"""Settings. Every change takes effect, and is saved, at once."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from pygame import FRect

from pokewar.system import desktop
from pokewar.text import words
from pokewar.text.desktop import menu_entry_problem
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.loading import Shelf
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import BODY, MUTED, SMALL
from pokewar.ui.kit.widgets import Button, Option, Slider, Toggle
from pokewar.ui.own_art import messages, switch_to_our_art, switch_to_own_art
from pokewar.ui.own_art.finding import BACK, TITLE
from pokewar.ui.own_art.pictures import OwnPictures
from pokewar.ui.screens.shared.browser import PictureBrowser

SOUND = FRect(30, 122, 500, 318)
MOTION = FRect(30, 460, 500, 410)
COACH = FRect(550, 122, 500, 574)
KEYS = FRect(550, 716, 500, 154)
PICTURES = FRect(1070, 122, 500, 748)
PANELS = (
    (SOUND, "Sound", "sound"),
    (MOTION, "Motion and screen", "forward"),
    (COACH, "Coach", "hint"),
    (KEYS, "Keys for any screen", "star"),
    (PICTURES, "Your own pictures", "gallery"),
)
PADDING, HEADER, SWITCH, PITCH = 22, 72, 84, 98
MENU_BUTTON = FRect(PICTURES.left + 70, 40, PICTURES.width - 70, 48)

VOLUMES = {"effects_volume": "Effects", "music_volume": "Music"}
VOLUME_STEPS = 20
COACH_PARTS = {
    "hints": ("Hints", "Suggests a card when you ask."),
    "tracker": ("Card tracker", "Keeps count of the cards seen."),
    "win_chance": ("Win chance", "Shows your odds as you play."),
    "play_it_out": ("Play it out", "Offers to finish a decided game."),
    "review": ("Review", "Looks back over your choices."),
}
SHORTCUTS = (("M", "Mute"), ("F11", "Full screen"), ("Esc", "Back"))
SAMPLES, SAMPLE_WIDTH = ("cards/QC", "cards/KH", BACK), 132
HOW_TO = (
    "Name the pictures like 2H.jpg, back.jpg and title.png. The rest keep our art.\n"
    "You can also drop a folder on this window."
)


def _row(panel: FRect, down: float, height: float = SWITCH) -> FRect:
    return FRect(panel.left + PADDING, panel.top + HEADER + down, panel.width - 2 * PADDING, height)


class SettingsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._shelf = Shelf(app.canvas)
        self._sliders = [self._add_volume(i, *item) for i, item in enumerate(VOLUMES.items())]
        self._add_switch(_row(SOUND, 140), "muted", "Mute", "Silences effects and music.")
        self._add_speeds(_row(MOTION, 40, 64))
        self._add_switch(
            _row(MOTION, 134), "reduced_motion", "Reduced motion", "No shake, flashes or particles."
        )
        self._add_switch(
            _row(MOTION, 134 + PITCH), "full_screen", "Full screen", "Fills the whole display."
        )
        for i, (setting, wording) in enumerate(COACH_PARTS.items()):
            self._add_switch(_row(COACH, i * PITCH), setting, *wording)
        self._own = self.add(
            Toggle(_row(PICTURES, 208), "Use my pictures", self._using_own, self._use_own)
        )
        self.add(Button(_row(PICTURES, 418, 52), "Choose folder…", self._browse, glyph="folder"))
        row = _row(PICTURES, 490, 52)
        left, right = (FRect(x, row.top, 218, row.height) for x in (row.left, row.right - 218))
        self.add(Button(left, "File names", self._explain_names, glyph="book"))
        self._again = self.add(Button(right, "Read again", self._read, glyph="replay"))
        if desktop.available():
            self.add(Button(MENU_BUTTON, "Add to the applications menu", self._add_to_menu))
        self.add_back_button()
        self.focus = self.widgets[0]

    # ---- Building

    def _add_switch(self, place: FRect, setting: str, label: str, detail: str) -> None:
        def on() -> bool:
            return bool(getattr(self.app.settings, setting))

        self.add(Toggle(place, label, on, partial(self._set, setting), detail))

    def _add_volume(self, index: int, setting: str, label: str) -> Slider:
        def level() -> float:
            return float(getattr(self.app.settings, setting))

        row = _row(SOUND, 8 + index * 62, 44)
        place = FRect(row.left + 112, row.top, row.width - 196, row.height)
        return self.add(Slider(place, label, level, partial(self._set_volume, setting)))

    def _add_speeds(self, row: FRect) -> None:
        def chosen(speed: str) -> bool:
            return self.app.settings.speed == speed

        gap = 10
        width = (row.width + gap) / len(theme.SPEEDS) - gap
        for i, speed in enumerate(theme.SPEEDS):
            place = FRect(row.left + i * (width + gap), row.top, width, row.height)
            choose = partial(self._set, "speed", speed)
            self.add(Option(place, speed.title(), partial(chosen, speed), choose))

    # ---- Changing

    def _set(self, setting: str, value: object) -> None:
        unmuting = setting == "muted" and not value
        self.app.change_settings(**{setting: value})
        if unmuting:
            self.app.speaker.play("click")  # the press itself fell on muted ears

    def _set_volume(self, setting: str, level: float) -> None:
        level = round(level * VOLUME_STEPS) / VOLUME_STEPS
        if level == getattr(self.app.settings, setting):
            return
        # Nobody can set a level that they cannot hear. The music is its own sample.
        self.app.change_settings(**{setting: level, "muted": self.app.settings.muted and not level})
        if setting == "effects_volume":
            self.app.speaker.play("bonus", 1)

    def _using_own(self) -> bool:
        return self._pictures is not None

    def _use_own(self, on: bool) -> None:
        if not on:
            switch_to_our_art(self.app)
        elif self.app.settings.art_folder:
            switch_to_own_art(self.app, None)
        else:
            self._browse()

    def _browse(self) -> None:
        self.app.push(PictureBrowser(self.app))

    def _explain_names(self) -> None:
        self.app.tell("Naming your pictures", f"{messages.LOOKED_FOR}\n\n{messages.LIMITS}")

    def _read(self) -> None:
        if folder := self.app.settings.art_folder:
            switch_to_own_art(self.app, Path(folder))

    def _add_to_menu(self) -> None:
        try:
            entry = desktop.install_menu_entry()
        except OSError as fault:
            self.app.tell("PokeWar could not be added", menu_entry_problem(fault))
        else:
            self.app.tell("PokeWar is in your menu", f"To take it out again, delete\n{entry}")

    # ---- Showing

    @property
    def _pictures(self) -> OwnPictures | None:
        replacements = self.app.art.replacements
        return replacements if isinstance(replacements, OwnPictures) else None

    def _samples(self) -> list[str]:
        """Three cards to show, the player's own before ours."""
        own = [name for name in self._pictures.taken if name != TITLE] if self._pictures else []
        return list(dict.fromkeys([*own[:2], *own[-1:], *SAMPLES]))[: len(SAMPLES)]

    @property
    def moving(self) -> bool:
        return self._shelf.loading

    def enter(self) -> None:
        self.update(0)

    def update(self, seconds: float) -> None:
        self._shelf.stock((name, SAMPLE_WIDTH) for name in self._samples())
        self._again.enabled = bool(self.app.settings.art_folder)
        taken = len(self._pictures.taken) if self._pictures else 0
        self._own.detail = (
            f"{words.count(taken, 'picture')} in use." if taken else "Ours are in use."
        )

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading("Settings")
        for panel, title, glyph in PANELS:
            canvas.panel(panel, 28)
            canvas.glyph(glyph, (panel.left + 42, panel.top + 38), 28, theme.GOLD)
            canvas.text(title, (panel.left + 68, panel.top + 38), 26, theme.GOLD, align="left")
        left, right = SOUND.left + PADDING + 4, SOUND.right - PADDING - 2
        for slider in self._sliders:
            y, colour = slider.rect.centery, theme.FAINT if self.app.settings.muted else theme.PAPER
            canvas.text(slider.label, (left, y), align="left")
            canvas.text(f"{slider.value():.0%}", (right, y), 22, colour, align="right")
        canvas.text("Speed", (left, MOTION.top + HEADER + 14), align="left")
        _draw_shortcuts(canvas)
        self._draw_pictures(canvas)

    def _draw_pictures(self, canvas: Canvas) -> None:
        for i, name in enumerate(self._samples()):
            at = (PICTURES.centerx + (i - 1) * 152, PICTURES.top + HEADER + 94)
            self._shelf.draw_card(name, at, SAMPLE_WIDTH)
        box, folder = _row(PICTURES, 306, 96), self.app.settings.art_folder
        canvas.box(box, theme.WELL, 16)
        canvas.glyph("folder", (box.left + 34, box.centery), 30, theme.GOLD if folder else MUTED)
        room = box.width - 84
        lines = _last_lines(canvas, folder or "No folder yet", room)
        for i, line in enumerate(lines):
            at = (box.left + 66, box.centery + (i - (len(lines) - 1) / 2) * 27)
            canvas.text(line, at, SMALL, theme.PAPER if folder else MUTED, BODY, align="left")
        at = (box.left + 4, self._again.rect.bottom + 42)
        canvas.paragraph(HOW_TO, at, box.width - 8, SMALL, MUTED, align="left")


def _last_lines(canvas: Canvas, path: str, room: float, most: int = 3) -> list[str]:
    """As much of the end of a path as fits."""
    shown = messages.place(path)
    while len(lines := canvas.wrap(shown, room, SMALL)) > most:
        shown = "…" + shown[5:]
    return list(lines)


def _draw_shortcuts(canvas: Canvas) -> None:
    x, y = KEYS.left + PADDING + 4, KEYS.top + HEADER + 28
    for key, meaning in SHORTCUTS:
        width = canvas.text_width(key, SMALL) + 22
        cap = centred(x + width / 2, y, width, 38)
        canvas.box(cap, theme.WELL, 8, theme.FAINT)
        canvas.text(key, cap.center, SMALL)
        x = canvas.text(meaning, (cap.right + 10, y), SMALL, MUTED, BODY, align="left").right + 24
