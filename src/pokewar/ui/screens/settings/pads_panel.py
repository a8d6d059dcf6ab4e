"""The part of Settings for pads."""

from __future__ import annotations

from functools import partial

from pokewar.text import N_, _
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.dialog import confirm
from pokewar.ui.kit.input import Do
from pokewar.ui.kit.input.bindings import PAD
from pokewar.ui.kit.input.pad_styles import Style, control_name, pad_in_use, style_in_use
from pokewar.ui.kit.pad_badges import badge_width, draw_badge, draw_pad_tag, pad_name
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import BODY, MUTED, SMALL
from pokewar.ui.kit.widgets import Toggle, Widget
from pokewar.ui.screens.settings import layout

SWITCH, CONNECTED = layout.row(layout.PADS, 0), layout.row(layout.PADS, 97, 60)
MOST_TAGS = 3
FIRST_LINE, LINE_PITCH = layout.row(layout.PADS, 176, 40), 49
BADGES_WIDTH, BADGE_GAP, MEANING_GAP = 112, 8, 18
LEGEND: tuple[tuple[str, *tuple[Do, ...]], ...] = (
    (N_("Move the focus"), Do.UP),
    (N_("Press"), Do.CONFIRM),
    (N_("Back"), Do.BACK),
    (N_("Pause"), Do.PAUSE),
    (N_("Hint"), Do.HINT),
    (N_("Speed"), Do.SPEED),
    (N_("Card tracker"), Do.TRACKER),
    (N_("Log of every round"), Do.LOG),
    (N_("Turn the page"), Do.PAGE_UP, Do.PAGE_DOWN),
    (N_("Previous or next control"), Do.PREVIOUS_CONTROL, Do.NEXT_CONTROL),
)


class _Switch(Toggle):
    """It also says what the panel only draws."""

    def __init__(self, app: App) -> None:
        super().__init__(SWITCH, _("Use pads"), lambda: app.settings.pads, self._change)
        self._app = app

    def _change(self, on: bool) -> None:
        change = partial(self._app.change_settings, pads=on)
        if pad_in_use():
            warning = _("Only the mouse or the keyboard can switch them on again.")
            confirm(self._app, _("Switch pads off?"), warning, _("Switch off"), change)
        else:
            change()

    def describe(self) -> str:
        lines = [super().describe(), *(pad_name(pad.number) for pad in self._app.pads.connected)]
        if style := style_in_use():
            for meaning, *actions in LEGEND[1:]:
                keys = ", ".join(control_name(PAD[action][0], style) for action in actions)
                lines.append(_("{keys}: {meaning}", keys=keys, meaning=_(meaning)))
        return "\n".join(lines)


class PadsPanel:
    def __init__(self, app: App) -> None:
        self._app = app
        self.widgets: list[Widget] = [_Switch(app)]

    def draw(self, canvas: Canvas) -> None:
        """What lies under the widgets, within layout.PADS."""
        pads = self._app.pads
        self._draw_connected(canvas)
        shown = pads.in_use or next(iter(pads.connected), None)
        style = shown.style if shown else Style.XBOX
        for i, (meaning, *actions) in enumerate(LEGEND):
            line = FIRST_LINE.move(0, i * LINE_PITCH)
            right = line.left + BADGES_WIDTH
            for control in (PAD[action][0] for action in reversed(actions)):
                width = badge_width(canvas, control, style)
                draw_badge(canvas, control, style, (right - width / 2, line.centery))
                right -= width + BADGE_GAP
            left = line.left + BADGES_WIDTH + MEANING_GAP
            at, room = (left, line.centery), line.right - left
            canvas.text(_(meaning), at, 22, font=BODY, align="left", room=room)

    def _draw_connected(self, canvas: Canvas) -> None:
        """The pad that is pressed lights up, which tells its player which one it is."""
        pads = self._app.pads
        canvas.box(CONNECTED, theme.WELL, 16)
        shown = pads.connected[:MOST_TAGS]
        if not shown:
            words = _("No pad is connected.") if self._app.settings.pads else _("Pads are off.")
            canvas.text(words, CONNECTED.center, SMALL, MUTED, BODY, room=CONNECTED.width - 20)
            return
        for pad, place in zip(shown, layout.side_by_side(CONNECTED, len(shown)), strict=True):
            draw_pad_tag(canvas, pad.number, place.center, lit=pad is pads.in_use)
