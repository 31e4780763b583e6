"""The console's pictures as numpy arrays, for the window, the overlay and scripts."""

import functools
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from console.hardware import memory_map as at
from console.hardware.font import GLYPHS
from console.hardware.palette import COLOURS
from console.hardware.video.scanout import SIDE, in_screen_mode, through_palettes

Picture: TypeAlias = NDArray[np.uint8]

_RGB: Final = np.array(COLOURS, np.uint8)
_BYTES: Final = np.arange(256, dtype=np.uint8)
_PIXELS: Final = np.stack([_BYTES & 0xF, _BYTES >> 4], axis=1)  # the two in each byte

GLYPH_PIXELS: Final = (
    np.unpackbits(np.frombuffer(GLYPHS, np.uint8), bitorder="little").reshape(256, 8, 8) > 0
)


def as_array(pixels: bytearray) -> Picture:
    return np.ndarray((SIDE, SIDE), np.uint8, pixels)


def displayed(snapshot: bytes) -> Picture:
    """128x128 indexes into COLOURS, from a snapshot of RAM from 0x5f00 to the screen's end."""
    mode = snapshot[at.SCREEN_MODE - at.DRAW_STATE]
    return transformed(as_array(through_palettes(snapshot)), mode)  # quicker than `scan_out`


def unpacked(picture: bytes) -> Picture:
    """The pixels of a screen's or a sprite sheet's bytes, in rows of 128, through no palette."""
    return _PIXELS.take(np.frombuffer(picture, np.uint8), axis=0).reshape(-1, SIDE)


def coloured(indexes: Picture) -> Picture:
    return _RGB.take(indexes, axis=0)


def transformed(picture: Picture, mode: int) -> Picture:
    """Any array of 128x128 cells, as a screen mode shows it."""
    if mode & 3 == 0:
        return picture
    return picture.reshape(SIDE * SIDE, *picture.shape[2:]).take(_sources(mode & 0x87), axis=0)


@functools.cache
def _sources(mode: int) -> NDArray[np.intp]:
    """For each place on the display, the number of the pixel that a mode shows there."""
    rows, columns = (
        as_array(in_screen_mode(bytearray(numbers.tobytes()), mode)).astype(np.intp)
        for numbers in np.indices((SIDE, SIDE), np.uint8)
    )
    return rows * SIDE + columns
