"""The puffin family: sailors in navy blue, whose feathers run to water at the tips."""

from __future__ import annotations

from tools.art.figures.water.parts import (
    FOAM,
    dots,
    drop,
    gleam,
)
from tools.art.kit import (
    WHITE,
    Figure,
    Material,
    blob,
    by_mood,
    fill,
    glow,
    inked,
    oval,
    poly,
    stroke,
)

NAVY = Material("#5470d0", "#2c3888", "#b0a4dc", "#9be4ff")
CORAL = Material("#ffa040", "#ff5436", "#e0a0b0")
STRIPE = "#2f7fe8"


def beak(f: Figure, x: float, y: float, scale: float, gape: float = 0) -> None:
    """The banded bill, pointing right from its hinge. `gape` drops the jaw, in degrees."""
    bands = (
        fill(blob("-30,-90! 34,-90! 46,-20 30,70! -30,70!"), "#ffd84a"),
        fill(blob("-30,-90! 20,-90! 32,-20 16,70! -30,70!"), "#6f8fdc"),
        stroke("60,-60 70,-10 58,50", 5, "#c82e30"),
        stroke("84,-44 91,-6 82,36", 4, "#c82e30"),
    )
    gape = by_mood(gape, hurt=gape / 2 + 26, joy=gape / 2 + 20)
    with f.at(x, y, 0, scale):
        if gape:
            f.part(
                poly(f"-8,4 92,4 76,{max(38, gape * 1.7)}"),
                Material("#7a1f3d", "#7a1f3d", WHITE),
                dots("46,30,20", "#ff7d8c"),
                depth=0,
                cast=0,
            )
        with f.at(0, 0, gape):
            f.part(blob("-12,4! 108,6! 66,40 4,48!"), CORAL, *bands, depth=8, cast=5)
        f.part(
            blob("-12,6! -2,-30 10,-72! 72,-52 122,14! 56,10"),
            CORAL,
            *bands,
            lit=gleam("36,-56 68,-42 94,-16", 8),
            depth=9,
            cast=3,
        )
        f.draw(inked(oval(-13, 5, 9, 11), "#ffb92e", 2))


def foot(f: Figure, x: float, y: float, angle: float, flip: bool = False) -> None:
    """A webbed foot, toes to the right of the ankle."""
    with f.at(x, y, angle, 1, flip):
        web = blob("-16,-10 8,-16 84,-8! 70,6 88,22! 58,24 46,42! -8,18")
        f.part(
            web,
            CORAL,
            stroke("10,0 46,8 82,20", 4, "#c82e30"),
            stroke("6,8 26,22 44,38", 4, "#c82e30"),
            depth=7,
            cast=4,
        )


def wing(f: Figure, spec: str, tip: tuple[float, float, float], *quills: str) -> None:
    lines = (stroke(quill, 4.5, "#bff2ff", 0.8) for quill in quills)
    f.part(blob(spec), NAVY, glow(*tip, "#3fc8ff"), *lines, depth=12, cast=7)


def sailor_cap(f: Figure, x: float, y: float, angle: float, scale: float) -> None:
    with f.at(x, y, angle, scale):
        f.part(oval(0, -34, 52, 34), FOAM, cast=0)
        f.part(
            blob("-62,10! -80,-36! 0,-28 80,-36! 62,10! 0,18"),
            FOAM,
            stroke("-84,-2 0,6 84,-2", 11, STRIPE),
            fill(drop(14, -10, 7), STRIPE),
            depth=9,
            cast=6,
        )
