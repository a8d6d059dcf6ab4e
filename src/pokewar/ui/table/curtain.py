"""Draws the hot-seat curtain, which hides a hand until its player is alone with it."""

from __future__ import annotations

from pygame import FRect

from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas

PLACE = FRect(356, 664, 888, 230)
FOLDS = 18
VELVET = ("#3a0f3e", "#8a2060", "#6a1650")
FOLD_SHADE = ("#1b0a2a70", "#1b0a2a30")


def draw_curtain(canvas: Canvas, raised: float, place: FRect = PLACE, folds: int = FOLDS) -> None:
    """`raised` runs from 0, closed, to 1, drawn aside."""
    if raised >= 1:
        return
    pitch = place.width / folds
    with canvas.clipped(place.inflate(8, 8)):
        for i in range(folds):
            aside = raised * place.width / 2 * (-1 if i < folds / 2 else 1)
            fold = FRect(place.left + i * pitch + aside - 1, place.top, pitch + 2, place.height)
            canvas.box(fold, theme.GOLDEN.dark, 22)
            canvas.box(FRect(fold.left, fold.top, fold.width, fold.height - 7), VELVET, 22)
            canvas.box(FRect(fold.left, fold.top, fold.width, fold.height - 30), VELVET, 1)
            canvas.box(FRect(fold.left, fold.top, 11, fold.height - 24), FOLD_SHADE, 5)
    rail = FRect(place.left - 8, place.top - 4, place.width + 16, 13)
    canvas.box(rail, tuple(theme.GOLDEN), 6, theme.INK, alpha=(1 - raised) * 4)
