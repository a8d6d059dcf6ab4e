"""Turns a player's file into an upright picture of modest size, or says why it cannot."""

from __future__ import annotations

import io
import math
from pathlib import Path

import pygame
from pygame import Surface

from pokewar.ui.own_art.faults import Fault, Unusable
from pokewar.ui.own_art.header import Header, read_header

MOST_MEGAPIXELS, MOST_MEGABYTES = 32, 50

MILLION = 1_000_000
MOST_BYTES = MOST_MEGABYTES * MILLION
LONGEST_SHAPE = 2.4  # a picture longer than this keeps only its middle
# Exif's orientations: whether to mirror, then the degrees to turn anticlockwise.
_TURNS = {
    1: (False, 0), 2: (True, 0), 3: (False, 180), 4: (True, 180),
    5: (True, 90), 6: (False, 270), 7: (True, 270), 8: (False, 90),
}  # fmt: skip


def read(path: Path) -> tuple[bytes, Header]:
    """A file that is within the limits. The bytes that were measured are the ones to decode."""
    try:
        size = path.stat().st_size
        if size > MOST_BYTES:
            raise Unusable(Fault.TOO_MANY_BYTES)
        with path.open("rb") as file:
            data = file.read(size)
    except OSError:
        raise Unusable(Fault.UNREADABLE) from None
    return data, checked_header(data)


def checked_header(data: bytes) -> Header:
    header = read_header(data)
    if header.width * header.height > MOST_MEGAPIXELS * MILLION:
        raise Unusable(Fault.TOO_MANY_PIXELS)
    return header


def decode(data: bytes, header: Header, most_pixels: int) -> Surface:
    """32 bits a pixel with alpha, whatever the file had."""
    try:
        image = pygame.image.load(io.BytesIO(data), header.kind)
    except pygame.error:
        raise Unusable(Fault.DAMAGED) from None
    # Shrink first: every later step makes a copy.
    image = _thinned(_middle(image), most_pixels)
    if header.cmyk and image.get_bitsize() == 32:
        image = _from_inks(image)
    image = image.convert_alpha()
    mirrored, degrees = _TURNS[header.orientation]
    if mirrored:
        image = pygame.transform.flip(image, True, False)
    return pygame.transform.rotate(image, degrees) if degrees else image


def _middle(image: Surface) -> Surface:
    longest = math.ceil(min(image.size) * LONGEST_SHAPE)
    if max(image.size) <= longest:
        return image
    part = pygame.Rect(0, 0, min(image.width, longest), min(image.height, longest))
    part.center = image.get_rect().center
    return image.subsurface(part)


def _thinned(image: Surface, most_pixels: int) -> Surface:
    zoom = math.sqrt(most_pixels / (image.width * image.height))
    return pygame.transform.scale_by(image, zoom) if zoom < 1 else image


def _from_inks(image: Surface) -> Surface:
    """SDL hands over a CMYK file's four inks, inverted, as if they were colours and alpha."""
    inks = pygame.image.frombytes(pygame.image.tobytes(image, "BGRA"), image.size, "RGBA")
    printed = Surface(image.size)
    printed.blit(inks, (0, 0))  # over black, which the black ink's "alpha" lets through
    return printed
