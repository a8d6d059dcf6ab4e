"""One side of a fight: its picture, its size, and where its face is."""

from __future__ import annotations

from dataclasses import dataclass

from pokewar.cards import ACE, Card
from pokewar.ui.kit.art import card_name
from pokewar.ui.kit.figures import SPRITE_SIDE, anatomy
from pokewar.ui.kit.motion import clamp
from pokewar.ui.kit.theme import CARD_RATIO, Point
from pokewar.ui.table.fight import stage
from pokewar.ui.table.fight.pictures import Model

THIEF_RANK = 11  # a thief is as large as a creature of this rank
MOUNT_DEPTH = 90  # pixels of the sprite: how far a trainer's mount reaches below the waist
CARD_HEIGHTS = (240, 350)  # the least and the most for a card that fights in person


@dataclass(frozen=True)
class Fighter:
    card: Card
    index: int
    in_card: bool
    model: Model  # its pivot is the middle of the body
    width: float
    height: float
    head: Point  # how far forward of the feet, and how far above them

    @property
    def family(self) -> str:
        return anatomy(self.card.code).family

    @property
    def facing(self) -> int:
        return stage.facing(self.index)

    @property
    def kind(self) -> str:
        """Its type, as the effect pictures' names have it."""
        return _kind(self.card)


def fighter(card: Card, index: int, in_card: bool) -> Fighter:
    room = stage.room_for(THIEF_RANK if card.is_joker else card.rank)
    if in_card:
        height = clamp(room[1], *CARD_HEIGHTS)
        model = Model(card_name(card), height / CARD_RATIO, height)
        return Fighter(card, index, True, model, model.width, height, (0, height * 0.6))
    body, rides = anatomy(card.code), card.rank == ACE
    box = body.box.copy()
    box.height += MOUNT_DEPTH * rides
    zoom = min(room[0] / box.width, room[1] / box.height)
    # One that looks at the viewer is turned so that its head is the end nearer the foe.
    faces = body.faces or (1 if body.head[0] >= box.centerx else -1)
    mirrored = faces != stage.facing(index)
    model = Model(
        f"sprites/{card}",
        SPRITE_SIDE * zoom,
        pivot=(box.centerx / SPRITE_SIDE, box.centery / SPRITE_SIDE),
        mirrored=mirrored,
        mount=f"effects/{_kind(card)}-mount" if rides else None,
    )
    forward = (body.head[0] - box.centerx) * faces
    head = forward * zoom, (box.bottom - body.head[1]) * zoom
    return Fighter(card, index, False, model, box.width * zoom, box.height * zoom, head)


def _kind(card: Card) -> str:
    return card.element.name.lower() if card.element else "joker"
