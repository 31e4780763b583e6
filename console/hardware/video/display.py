"""From RAM to the picture that the player sees: display palettes and screen modes."""

from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from console.hardware import memory_map as at
from console.hardware.palette import COLOURS, colour_index

Picture: TypeAlias = NDArray[np.uint8]

_RGB: Final = np.array(COLOURS, np.uint8)
_BYTES: Final = np.arange(256, dtype=np.uint8)
_PIXELS: Final = np.stack([_BYTES & 0xF, _BYTES >> 4], axis=1)  # the two in each byte
_INDEX: Final[Picture] = np.array([colour_index(entry) for entry in range(256)], np.uint8)

# By the low two bits of a screen mode, x and y are: stretched, mirrored, or (from 128) flipped.
_LINES: Final = np.arange(128)
_SOURCES: Final = {0x00: _LINES // 2, 0x04: np.minimum(_LINES, 127 - _LINES), 0x80: 127 - _LINES}
_ROTATED: Final = 0x84

_SECOND_BY_ROW: Final = 0x10
_GRADIENT: Final = 0x30


def displayed(snapshot: bytes) -> Picture:
    """128x128 indexes into COLOURS, from a snapshot of RAM from 0x5f00 to the screen's end."""
    return transformed(_through_palettes(snapshot), _span(snapshot, at.SCREEN_MODE, 1).item())


def unpacked(picture: bytes) -> Picture:
    """The pixels of a screen's or a sprite sheet's bytes, in rows of 128, through no palette."""
    return _PIXELS.take(np.frombuffer(picture, np.uint8), axis=0).reshape(-1, 128)


def coloured(indexes: Picture) -> Picture:
    return _RGB.take(indexes, axis=0)


def _span(snapshot: bytes, address: int, size: int) -> Picture:
    return np.frombuffer(snapshot, np.uint8, size, address - at.DRAW_STATE)


def _through_palettes(snapshot: bytes) -> Picture:
    screen = _span(snapshot, at.SCREEN, at.PICTURE_SIZE)
    palette = _INDEX[_span(snapshot, at.DISPLAY_PALETTE, 16)]
    mode = _span(snapshot, at.LINE_PALETTE_MODE, 1).item()
    if mode != _SECOND_BY_ROW and mode & 0xF0 != _GRADIENT:
        return palette[_PIXELS].take(screen, axis=0).reshape(128, 128)
    second = _INDEX[_span(snapshot, at.SECONDARY_PALETTE, 16)]
    marked = np.unpackbits(_span(snapshot, at.LINE_PALETTE_ROWS, 16), bitorder="little")
    by_row = np.tile(palette, (128, 1))
    if mode == _SECOND_BY_ROW:
        by_row[marked == 1] = second
    else:  # one colour runs through the second palette, eight rows each; a mark takes the next
        by_row[:, mode & 0xF] = second[(_LINES // 8 + marked) % 16]
    return by_row.take(_PIXELS.take(screen, axis=0).reshape(128, 128) + 16 * _LINES[:, None])


def transformed(picture: Picture, mode: int) -> Picture:
    """As a screen mode shows it."""
    kind = mode & _ROTATED
    if kind == _ROTATED:
        return np.ascontiguousarray(np.rot90(picture, -(mode & 3)))
    if mode & 1:
        picture = picture.take(_SOURCES[kind], axis=1)
    if mode & 2:
        picture = picture.take(_SOURCES[kind], axis=0)
    return picture
