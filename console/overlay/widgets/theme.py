"""The overlay's colours. Each is the four bytes of a pixel as one number: red, green, blue, 0."""

from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from console.hardware.palette import COLOURS

Pixels: TypeAlias = NDArray[np.uint32]


def packed(rgb: ArrayLike) -> Pixels:
    """From an array whose last axis is red, green and blue."""
    return np.asarray(np.asarray(rgb).astype(np.uint32) @ [1, 1 << 8, 1 << 16], np.uint32)


def unpacked(colours: ArrayLike) -> NDArray[np.uint8]:
    return np.asarray(colours, "<u4")[..., None].view(np.uint8)[..., :3]


def mixed(colours: ArrayLike, others: ArrayLike, share: ArrayLike) -> Pixels:
    """`share` is of the others. All three broadcast."""
    weight = np.asarray(share, float)[..., None]
    return packed(unpacked(colours) * (1 - weight) + unpacked(others) * weight)


def ramp(stops: list[int], length: int) -> Pixels:
    places = np.linspace(0, len(stops) - 1, length)
    channels = [np.interp(places, range(len(stops)), channel) for channel in unpacked(stops).T]
    return packed(np.stack(channels, axis=1))


def _colour(hexadecimal: str) -> int:
    return int.from_bytes(bytes.fromhex(hexadecimal), "little")


WELL = _colour("0b0d16")  # behind pictures and lists
BACK = _colour("161a29")
BAR = _colour("20263b")
EDGE = _colour("323a57")
SELECTED = _colour("2b4078")
FAINT = _colour("596385")
DIM = _colour("939cbd")
TEXT = _colour("dde1ee")
WHITE = _colour("ffffff")

RED = _colour("ff4d6d")
ORANGE = _colour("ffa333")
YELLOW = _colour("ffe066")
GREEN = _colour("5fdc82")
TEAL = _colour("4fd6c8")
BLUE = _colour("4db8ff")
VIOLET = _colour("b39dff")
PINK = _colour("ff85b3")

READ, WRITTEN = BLUE, ORANGE
RAINBOW = (RED, ORANGE, YELLOW, GREEN, BLUE, VIOLET, PINK, TEAL)
CONSOLE = packed(COLOURS)
