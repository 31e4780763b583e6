"""What the window draws over the game. None of it reaches a screenshot or a GIF.

Pictures are plain bytes here, so that the first frame need not wait for numpy to be imported.
"""

import functools
import textwrap
from collections.abc import Sequence

from console.hardware import p8scii
from console.hardware.palette import COLOURS
from console.machine.panels import write

NAVY, PLUM, GREY, WHITE, RED, ORANGE, GREEN, BLUE, MAUVE = 1, 2, 6, 7, 8, 9, 11, 12, 13
METER_FRAMES = 48
_LETTER, _LINE, _MARGIN = 4, 7, 2
METER_WIDTH = METER_FRAMES + 2 * _MARGIN
_MOST_LINES = 4  # of one notice
_FULL_LOAD = 16  # pixels
_CHANNELS = [bytes(levels).ljust(256) for levels in zip(*COLOURS, strict=True)]

# A portcullis in an arch, a hex digit to a pixel.
_ICON = """
    1111111111111111 11111dddddd11111 111dd666666dd111 11d6600900966d11
    11d6900900906d11 1d699999999996d1 1d609009009006d1 1d609009009006d1
    1d699999999996d1 1d609009009006d1 1d60a00a00a006d1 1d600000000006d1
    1d600008800006d1 1d600088880006d1 1555555555555551 1111111111111111
"""


def rgb(pixels: bytes | bytearray, width: int) -> memoryview:
    """Colour numbers as rows of red, green and blue, with the shape that numpy would give them."""
    levels = bytearray(3 * len(pixels))
    for offset, channel in enumerate(_CHANNELS):
        levels[offset::3] = pixels.translate(channel)
    return memoryview(levels).cast("B", (len(pixels) // width, width, 3))


def icon(scale: int) -> list[bytes]:
    """The rows of the window's icon, in RGBA."""
    return [
        b"".join(bytes([*COLOURS[int(digit, 16)], 255]) * scale for digit in row)
        for row in _ICON.split()
        for _ in range(scale)
    ]


@functools.lru_cache(maxsize=8)
def banner(text: str, background: int, width: int | None = None) -> memoryview:
    """Text on a bar: wrapped to `width` pixels, or else one line that is as wide as it needs."""
    width = width or _LETTER * len(text) + 2 * _MARGIN - 1
    lines = textwrap.wrap(text[:1000], (width - _MARGIN) // _LETTER)[:_MOST_LINES]
    rows = _blank(width, _LINE * len(lines) + _MARGIN, background)
    for number, line in enumerate(lines):
        write(rows, printable(line), _MARGIN, _MARGIN + _LINE * number, WHITE)
    return rgb(rows.tobytes(), width)


def meter(loads: Sequence[float], fps: int) -> memoryview:
    """A graph of the CPU that the last frames used, with a dotted line at 100%."""
    rows = _blank(METER_WIDTH, _FULL_LOAD + 15, NAVY)
    floor = len(rows) - _MARGIN
    for x in range(_MARGIN, METER_WIDTH - _MARGIN, 2):
        rows[floor - _FULL_LOAD, x] = GREY
    for x, load in enumerate(loads, start=_MARGIN + METER_FRAMES - len(loads)):
        height = max(min(round(load * _FULL_LOAD), _FULL_LOAD + 4), 1)
        for y in range(floor - height, floor):
            rows[y, x] = RED if load > 1 else ORANGE if load > 0.8 else GREEN
    figures = f"{min(loads[-1], 9.99) if loads else 0:4.0%} {fps:3} fps"
    write(rows, printable(figures), _MARGIN, _MARGIN, WHITE)
    return rgb(rows.tobytes(), METER_WIDTH)


def _blank(width: int, height: int, colour: int) -> memoryview:
    return memoryview(bytearray([colour]) * width * height).cast("B", (height, width))


def printable(text: str) -> bytes:
    """Text in the console's font, with "?" for each character that it lacks."""
    for stranger in p8scii.strangers(text := text.lower()):
        text = text.replace(stranger, "?")
    return p8scii.encode(text)
