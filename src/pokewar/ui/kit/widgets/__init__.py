"""Things to point at, focus and press."""

from pokewar.ui.kit.widgets.base import Widget
from pokewar.ui.kit.widgets.controls import Button, Option, Slider, Toggle
from pokewar.ui.kit.widgets.text_field import TextField

__all__ = ["Button", "Option", "Slider", "TextField", "Toggle", "Widget"]
