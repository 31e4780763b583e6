"""A cart's data as half-bytes, so that pixels, tiles and notes can be compared and merged."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from console.hardware import memory_map as at
from console.hardware.audio import score
from console.hardware.video.display import unpacked

Cells: TypeAlias = NDArray[np.uint8]
Mask: TypeAlias = NDArray[np.bool_]


def nibbles(rom: bytes) -> Cells:
    """Split bytes into halves, the low one first, which is the order of pixels."""
    return unpacked(rom).ravel()


def joined(halves: Cells) -> bytes:
    return (halves.ravel()[::2] | halves.ravel()[1::2] << 4).tobytes()


def _units() -> NDArray[np.intp]:
    """For each nibble, the first of the pixel, tile, note or setting that it is a part of."""
    units = np.arange(2 * at.ROM_SIZE)
    units[2 * at.SHARED :] &= ~1
    units[2 * at.SFX :].reshape(score.SFX_COUNT, -1)[:, : 4 * score.ROWS] &= ~3
    return units


_UNITS = _units()


def changed(one: bytes, other: bytes) -> Mask:
    """Mark every nibble of each pixel, tile, note or setting that differs.

    Whole units are marked, since half of one side's note with half of the other's is nobody's note.
    """
    differs = np.zeros(len(_UNITS), bool)
    differs[_UNITS[nibbles(one) != nibbles(other)]] = True
    return differs[_UNITS]


def patched(rom: bytes, where: Mask, source: bytes) -> bytes:
    return joined(np.where(where, nibbles(source), nibbles(rom)))
