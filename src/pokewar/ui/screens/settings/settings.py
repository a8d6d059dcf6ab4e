"""Settings. Every change takes effect, and is saved, at once."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from pokewar.system import desktop
from pokewar.text import N_, _
from pokewar.text.desktop import menu_entry_problem
from pokewar.ui.destinations import Route
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import Do
from pokewar.ui.kit.input.bindings import keyboard_key
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.widgets import Button, Option, Slider, Toggle
from pokewar.ui.screens.settings import layout
from pokewar.ui.screens.settings.drawings import draw_key, draw_panels, group_by_panel
from pokewar.ui.screens.settings.pictures import PicturesPanel

PANELS = (
    (layout.SOUND, N_("Sound"), "sound"),
    (layout.MOTION, N_("Motion and screen"), "forward"),
    (layout.COACH, N_("Coach"), "hint"),
    (layout.KEYS, N_("Keys for any screen"), "star"),
    (layout.CARDS, N_("Cards and pictures"), "gallery"),
)
VOLUMES = {"effects_volume": N_("Effects"), "music_volume": N_("Music")}
VOLUME_STEPS = 20
SPEED_NAMES = {
    "slow": N_("Slow"),
    "normal": N_("Normal"),
    "fast": N_("Fast"),
    "instant": N_("Instant"),
}
# Each switch is a setting's name, with its label and a line of detail.
SWITCHES = {
    "muted": (N_("Mute"), N_("Silences effects and music.")),
    "reduced_motion": (N_("Reduced motion"), N_("No shake, flashes or particles.")),
    "full_screen": (N_("Full screen"), N_("Fills the whole display.")),
    "numbered_faces": (N_("Numbers on picture cards"), N_("11, 12 and 13 for J, Q and K.")),
}
COACH_SWITCHES = {
    "hints": (N_("Hints"), N_("Suggests a card when you ask.")),
    "tracker": (N_("Card tracker"), N_("Keeps count of the cards seen.")),
    "win_chance": (N_("Win chance"), N_("Shows your odds as you play.")),
    "play_it_out": (N_("Play it out"), N_("Offers to finish a decided game.")),
    "review": (N_("Review"), N_("Looks back over your choices.")),
}
SHORTCUT_ROWS = (
    {Do.MUTE: N_("Mute"), Do.BACK: N_("Back")},
    {Do.FULL_SCREEN: N_("Full screen")},  # by itself, as a Mac's chord is long
)


class SettingsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = _("Settings")
        self._sliders = list(map(self._add_volume, layout.VOLUMES, VOLUMES))
        self._add_switch(layout.MUTE, "muted")
        self._add_speeds()
        self._add_switch(layout.REDUCED_MOTION, "reduced_motion")
        self._add_switch(layout.FULL_SCREEN, "full_screen")
        for i, setting in enumerate(COACH_SWITCHES):
            self._add_switch(layout.row(layout.COACH, i * layout.SWITCH_PITCH), setting)
        self._add_switch(layout.NUMBERED_FACES, "numbered_faces")
        self._pictures = PicturesPanel(app)
        self.widgets += self._pictures.widgets
        access = partial(app.go, Route.ACCESS)
        self.add(
            Button(layout.ACCESS, _("Language, speech and pads"), access, theme.CREAM, "globe")
        )
        if desktop.available():
            self.add(
                Button(layout.MENU_ENTRY, _("Add to the applications menu"), self._add_to_menu)
            )
        self.add_back_button()
        group_by_panel(self.widgets, PANELS)
        self.focus = self.widgets[0]

    # ---- Building

    def _add_switch(self, place: FRect, setting: str) -> None:
        def on() -> bool:
            return bool(getattr(self.app.settings, setting))

        label, detail = (SWITCHES | COACH_SWITCHES)[setting]
        self.add(Toggle(place, _(label), on, partial(self._set, setting), _(detail)))

    def _add_volume(self, place: FRect, setting: str) -> Slider:
        def level() -> float:
            return float(getattr(self.app.settings, setting))

        label = _(VOLUMES[setting])
        return self.add(Slider(place, label, level, partial(self._set_volume, setting)))

    def _add_speeds(self) -> None:
        def chosen(speed: str) -> bool:
            return self.app.settings.speed == speed

        places = layout.side_by_side(layout.SPEEDS, len(theme.SPEEDS))
        for place, speed in zip(places, theme.SPEEDS, strict=True):
            choose = partial(self._set, "speed", speed)
            self.add(_SpeedOption(place, _(SPEED_NAMES[speed]), partial(chosen, speed), choose))

    # ---- Changing

    def _set(self, setting: str, value: object) -> None:
        unmuting = setting == "muted" and not value
        self.app.change_settings(**{setting: value})
        if unmuting:
            self.app.speaker.play("click")  # the switch's own click came while the sound was off

    def _set_volume(self, setting: str, level: float) -> None:
        level = round(level * VOLUME_STEPS) / VOLUME_STEPS
        if level == getattr(self.app.settings, setting):
            return
        # A level has to be heard to be set, so this unmutes. Music is playing already.
        self.app.change_settings(**{setting: level, "muted": self.app.settings.muted and not level})
        if setting == "effects_volume":
            self.app.speaker.play("bonus", 1)

    def _add_to_menu(self) -> None:
        try:
            entry = desktop.install_menu_entry()
        except OSError as fault:
            self.app.tell(_("PokeWar could not be added"), menu_entry_problem(fault))
        else:
            message = _("To take it out again, delete\n{file}", file=entry)
            self.app.tell(_("PokeWar is in your menu"), message)

    # ---- Showing

    @property
    def moving(self) -> bool:
        return self._pictures.loading

    def enter(self) -> None:
        self._pictures.update()

    def update(self, seconds: float) -> None:
        self._pictures.update()

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading(self.title)
        draw_panels(canvas, PANELS)
        left, right = layout.SOUND.left + layout.TEXT_INSET, layout.SOUND.right - layout.TEXT_INSET
        for slider in self._sliders:
            y, colour = slider.rect.centery, theme.FAINT if self.app.settings.muted else theme.PAPER
            canvas.text(slider.label, (left, y), align="left", room=slider.rect.left - left)
            percent = _("{percent}%", percent=round(100 * slider.value()))
            canvas.text(percent, (right, y), 22, colour, align="right")
        canvas.text(_("Speed"), (left, layout.SPEED_LABEL_Y), align="left")
        _draw_shortcuts(canvas)
        self._pictures.draw(canvas)


class _SpeedOption(Option):
    def describe(self) -> str:
        """Its label alone would not say what is slow or fast."""
        return _("Speed: {option}", option=super().describe())


def _draw_shortcuts(canvas: Canvas) -> None:
    for y, row in zip(layout.SHORTCUT_YS, SHORTCUT_ROWS, strict=True):
        x = layout.KEYS.left + layout.TEXT_INSET
        for action, meaning in row.items():
            x = draw_key(canvas, (x, y), keyboard_key(action), _(meaning)) + layout.SHORTCUT_GAP
