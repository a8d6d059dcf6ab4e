"""Each player's colour. It is never all that tells them apart: Fire and Grass can look alike."""

from __future__ import annotations

from pokewar.cards import Card, Element
from pokewar.engine.rules import Pair
from pokewar.ui.kit import theme
from pokewar.ui.kit.theme import Tones


def seat_tones(trainers: Pair[Card | None], left: int, seat: int) -> Tones:
    trainer = trainers[seat]
    if trainer is None:
        return theme.PLAIN_SIDES[seat != left]
    tones = theme.TYPE_TONES[trainer.element]
    return tones._replace(light=theme.FIRE_INK) if trainer.element is Element.FIRE else tones
