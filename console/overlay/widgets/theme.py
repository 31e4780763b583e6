"""The overlay's colours. Each is a number, 0xRRGGBB, which is how screens store a pixel."""

import functools
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from console.hardware.palette import COLOURS

Pixels: TypeAlias = NDArray[np.uint32]

LEAST_CONTRAST = 4.5  # of text, as WCAG 2 asks


def packed(rgb: ArrayLike) -> Pixels:
    """From an array whose last axis is red, green and blue."""
    return np.asarray(np.asarray(rgb).astype(np.uint32) @ [1 << 16, 1 << 8, 1], np.uint32)


def unpacked(colours: ArrayLike) -> NDArray[np.uint8]:
    return np.asarray(colours, "<u4")[..., None].view(np.uint8)[..., 2::-1]


def mixed(colours: ArrayLike, others: ArrayLike, share: ArrayLike) -> Pixels:
    """`share` is of the others. All three broadcast."""
    weight = np.asarray(share, float)[..., None]
    return packed(unpacked(colours) * (1 - weight) + unpacked(others) * weight)


def ramp(stops: list[int], length: int) -> Pixels:
    places = np.linspace(0, len(stops) - 1, length)
    channels = [np.interp(places, range(len(stops)), channel) for channel in unpacked(stops).T]
    return packed(np.stack(channels, axis=1))


def _luminance(colour: int) -> float:
    levels = unpacked(colour) / 255
    light = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    return float(light @ [0.2126, 0.7152, 0.0722])


def _contrast(colour: int, other: int) -> float:
    darker, lighter = sorted(map(_luminance, (colour, other)))
    return (lighter + 0.05) / (darker + 0.05)


@functools.lru_cache(maxsize=1024)
def legible(colour: int, background: int) -> int:
    """The colour for text on a background: made lighter or darker, if it must be, to be read."""
    extreme = max((0xFFFFFF, 0), key=lambda each: _contrast(each, background))
    shades = mixed(colour, extreme, np.linspace(0, 1, 17)).tolist()
    return int(next(each for each in shades if _contrast(each, background) >= LEAST_CONTRAST))


WELL = 0x0B0D16  # behind pictures and lists
BACK = 0x161A29
BAR = 0x20263B
EDGE = 0x323A57
SELECTED = 0x2B4078
GREY = 0x596385  # for lines and lamps; too dark for text
FAINT = 0x8A94B6
DIM = 0xB1B9D6
TEXT = 0xE8EBF5
WHITE = 0xFFFFFF

RED = 0xFF6680
ORANGE = 0xFFA333
YELLOW = 0xFFE066
GREEN = 0x5FDC82
TEAL = 0x4FD6C8
BLUE = 0x4DB8FF
VIOLET = 0xB39DFF
PINK = 0xFF85B3

READ, WRITTEN = BLUE, ORANGE
RAINBOW = (RED, ORANGE, YELLOW, GREEN, BLUE, VIOLET, PINK, TEAL)
CONSOLE = packed(COLOURS)
