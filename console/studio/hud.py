"""What the window draws over the game. None of it reaches a screenshot or a GIF."""

import functools
import textwrap
from collections.abc import Sequence

import numpy as np

from console.hardware import p8scii
from console.hardware.video.display import Picture, coloured
from console.machine.panels import write

NAVY, PLUM, GREY, WHITE, RED, ORANGE, GREEN, BLUE, MAUVE = 1, 2, 6, 7, 8, 9, 11, 12, 13
METER_FRAMES = 48
_LETTER, _LINE, _MARGIN = 4, 7, 2
_MOST_LINES = 4  # of one notice
_FULL_LOAD = 16  # pixels

# A portcullis in an arch, a hex digit to a pixel.
_ICON = """
    1111111111111111 11111dddddd11111 111dd666666dd111 11d6600900966d11
    11d6900900906d11 1d699999999996d1 1d609009009006d1 1d609009009006d1
    1d699999999996d1 1d609009009006d1 1d60a00a00a006d1 1d600000000006d1
    1d600008800006d1 1d600088880006d1 1555555555555551 1111111111111111
"""


def icon(scale: int) -> Picture:
    """The window's icon, in RGBA."""
    pixels = np.array([[int(digit, 16) for digit in row] for row in _ICON.split()], np.uint8)
    rgb = coloured(pixels.repeat(scale, axis=0).repeat(scale, axis=1))
    return np.dstack([rgb, np.full_like(rgb[..., 0], 255)])


@functools.lru_cache(maxsize=8)
def banner(text: str, background: int, width: int | None = None) -> Picture:
    """Text on a bar: wrapped to `width` pixels, or else one line that is as wide as it needs."""
    width = width or _LETTER * len(text) + 2 * _MARGIN - 1
    lines = textwrap.wrap(text[:1000], (width - _MARGIN) // _LETTER)[:_MOST_LINES]
    pixels = np.full((_LINE * len(lines) + _MARGIN, width), background, np.uint8)
    for row, line in enumerate(lines):
        _print(pixels, line, _MARGIN, _MARGIN + _LINE * row, WHITE)
    return coloured(pixels)


def meter(loads: Sequence[float], fps: int) -> Picture:
    """A graph of the CPU that the last frames used, with a dotted line at 100%."""
    pixels = np.full((_FULL_LOAD + 15, METER_FRAMES + 2 * _MARGIN), NAVY, np.uint8)
    floor = pixels.shape[0] - _MARGIN
    pixels[floor - _FULL_LOAD, _MARGIN:-_MARGIN:2] = GREY
    for x, load in enumerate(loads, start=_MARGIN + METER_FRAMES - len(loads)):
        height = max(min(round(load * _FULL_LOAD), _FULL_LOAD + 4), 1)
        pixels[floor - height : floor, x] = RED if load > 1 else ORANGE if load > 0.8 else GREEN
    _print(pixels, f"{min(loads[-1], 9.99) if loads else 0:4.0%} {fps:3} fps", 2, _MARGIN, WHITE)
    return coloured(pixels)


def lettering(text: str) -> Picture:
    """Text in the console's font, as ones on a background of zeros."""
    codes = _codes(text)
    pixels = np.zeros((6, sum(_LETTER << (code >= 128) for code in codes)), np.uint8)
    write(pixels, codes, 0, 0, 1)
    return pixels


def _print(pixels: Picture, text: str, x: int, y: int, colour: int) -> None:
    write(pixels, _codes(text), x, y, colour)


def _codes(text: str) -> bytes:
    for stranger in p8scii.strangers(text := text.lower()):
        text = text.replace(stranger, "?")
    return p8scii.encode(text)
