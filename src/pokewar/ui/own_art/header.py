"""Reads what a PNG, JPEG or WebP file says about itself, without decoding it."""

from __future__ import annotations

import re
import struct
from typing import NamedTuple

from pokewar.ui.own_art.faults import Fault, Unusable

UPRIGHT = 1  # the first of Exif's eight orientations

_MOST_PARTS = 4096  # real files say all that matters in far fewer
_ORIENTATION_TAG = 0x0112
_EXIF = b"Exif\0\0"
_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")  # those that have a length
_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_EXIF, _JPEG_SCAN, _JPEG_END = 0xE1, 0xDA, b"\xff\xd9"
# GIF, BMP, TIFF in either byte order, HEIC or AVIF, and SVG.
_OTHER_KINDS = re.compile(rb"GIF8|BM....\0{4}|II\*\0|MM\0\*|....ftyp|.{0,4}<(\?xml|svg)", re.DOTALL)
_WEBP_ANIMATED = 0x02
_14_BITS = 0x3FFF


class Header(NamedTuple):
    kind: str
    width: int
    height: int
    orientation: int = UPRIGHT
    cmyk: bool = False


def read_header(data: bytes) -> Header:
    """Goes by the content, as the decoder does, and never by the file's ending."""
    try:
        if data.startswith(b"\x89PNG\r\n\x1a\n"):
            header = _png(data)
        elif data.startswith(b"\xff\xd8"):
            header = _jpeg(data)
        elif data.startswith(b"RIFF") and data[8:12] == b"WEBP":
            header = _webp(data)
        elif _OTHER_KINDS.match(data):
            raise Unusable(Fault.WRONG_KIND)
        else:
            raise Unusable(Fault.NO_PICTURE if data else Fault.DAMAGED)
    except struct.error:
        raise Unusable(Fault.DAMAGED) from None
    if not (header.width and header.height):
        raise Unusable(Fault.DAMAGED)
    return header


def _png(data: bytes) -> Header:
    tag, width, height = struct.unpack_from(">4sII", data, 12)
    if tag != b"IHDR" or b"IEND" not in data:
        raise Unusable(Fault.DAMAGED)
    at = 8
    for _ in range(_MOST_PARTS):
        if at + 8 > len(data):
            break
        length, tag = struct.unpack_from(">I4s", data, at)
        if tag == b"eXIf":
            return Header("png", width, height, _orientation(data[at + 8 : at + 8 + length]))
        at += length + 12
    return Header("png", width, height)


def _jpeg(data: bytes) -> Header:
    """Steps over whole segments, because one of them may hold a thumbnail with its own size."""
    at, frame, orientation = 2, None, UPRIGHT
    for _ in range(_MOST_PARTS):
        found = _JPEG_MARKER.search(data, at)
        if found is None:
            break
        marker, at = found[0][1], found.end()
        (length,) = struct.unpack_from(">H", data, at)
        body, at = data[at + 2 : at + length], at + length
        if marker in _JPEG_FRAMES and frame is None:
            frame = struct.unpack_from(">xHHB", body)
        elif marker == _JPEG_EXIF and body.startswith(_EXIF):
            orientation = _orientation(body)
        elif marker == _JPEG_SCAN:
            # The decoder would fill a missing end with grey and say nothing.
            if frame is None or data.find(_JPEG_END, at) < 0:
                break
            height, width, channels = frame
            return Header("jpg", width, height, orientation, cmyk=channels == 4)
    raise Unusable(Fault.DAMAGED)


def _webp(data: bytes) -> Header:
    tag = data[12:16]
    if tag == b"VP8 ":
        width, height = struct.unpack_from("<HH", data, 26)
        return Header("webp", width & _14_BITS, height & _14_BITS)
    if tag == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return Header("webp", (bits & _14_BITS) + 1, (bits >> 14 & _14_BITS) + 1)
    if tag != b"VP8X":
        raise Unusable(Fault.DAMAGED)
    flags, *sides = struct.unpack_from("<B3x3s3s", data, 20)
    if flags & _WEBP_ANIMATED:
        raise Unusable(Fault.ANIMATED)
    width, height = (int.from_bytes(side, "little") + 1 for side in sides)
    at = 12
    for _ in range(_MOST_PARTS):
        if at + 8 > len(data):
            break
        tag, length = struct.unpack_from("<4sI", data, at)
        if tag == b"EXIF":
            return Header("webp", width, height, _orientation(data[at + 8 : at + 8 + length]))
        at += 8 + length + length % 2
    return Header("webp", width, height)


def _orientation(exif: bytes) -> int:
    """How the camera was held. Notes that make no sense are no reason to refuse a picture."""
    exif = exif.removeprefix(_EXIF)
    order = "<" if exif.startswith(b"II") else ">"
    try:
        (start,) = struct.unpack_from(order + "I", exif, 4)
        (count,) = struct.unpack_from(order + "H", exif, start)
        for entry in range(count):
            tag, value = struct.unpack_from(order + "H6xH", exif, start + 2 + 12 * entry)
            if tag == _ORIENTATION_TAG and 1 <= value <= 8:
                return int(value)
    except struct.error:
        pass
    return UPRIGHT
