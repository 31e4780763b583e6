"""What the console lays over a cart's picture: the pause menu, an error, a parting message."""

import functools
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

from console.errors import CartError
from console.hardware import p8scii
from console.hardware.font import GLYPHS
from console.hardware.video.scanout import SIDE, scan_out
from console.lua.faults import BYTEWISE
from console.machine import pause_menu
from console.machine.machine import Machine

if TYPE_CHECKING:
    from console.hardware.video.display import Picture

BLACK, DARK_GREY, GREY, WHITE, YELLOW, PINK = 0, 5, 6, 7, 10, 14
_LINE, _COLUMNS, _MOST_LINES = 6, 31, 18
_POINTER = b"\x17"


def picture(machine: Machine) -> bytearray:
    """128 rows of 128 indexes into the 32 colours, as the player sees them."""
    pixels = scan_out(machine.shown)
    if machine.menu_row is not None:
        labels = [entry.label for entry in pause_menu.entries(machine.session)]
        draw_menu(pixels, labels, machine.menu_row)
    elif machine.error is not None:
        _draw_lines(pixels, _error_lines(machine.error))
    elif machine.message:
        _draw_lines(pixels, _wrapped(machine.message, GREY))
    return pixels


def draw_menu(pixels: bytearray, labels: list[bytes], row: int) -> None:
    top = 58 - 4 * len(labels)
    bottom = top + 8 * len(labels) + 11
    for inset, colour in enumerate((BLACK, WHITE, BLACK)):
        line = bytes([colour]) * (84 - 2 * inset)
        for start in range((top + inset) * SIDE + 22 + inset, (bottom - inset) * SIDE, SIDE):
            pixels[start : start + len(line)] = line
    for index, label in enumerate(labels):
        y, is_chosen = top + 7 + 8 * index, index == row
        write(in_rows(pixels), label, 34 + is_chosen, y, WHITE if is_chosen else GREY, right=104)
        if is_chosen:
            write(in_rows(pixels), _POINTER, 27, y, WHITE)


def write(
    pixels: "Picture | memoryview", text: bytes, x: int, y: int, colour: int, right: int = 1 << 30
) -> None:
    """Print one line in the console's font, as far as the column `right` or the picture's edge."""
    assert pixels.shape is not None
    height, width = pixels.shape[0], min(pixels.shape[1], right)
    for code in text:
        for down, across in _dots(code):
            if y + down < height and x + across < width:
                pixels[y + down, x + across] = colour
        x += 8 if code >= 128 else 4


def in_rows(pixels: bytearray) -> memoryview:
    """A picture's bytes, to be indexed by row and column."""
    return memoryview(pixels).cast("B", (SIDE, SIDE))


@functools.cache
def _dots(code: int) -> list[tuple[int, int]]:
    """The row and column of each pixel of a character."""
    rows = GLYPHS[8 * code : 8 * code + _LINE] if code >= 16 else b""
    return [(y, x) for y, row in enumerate(rows) for x in range(8) if row >> x & 1]


def _wrapped(text: bytes, colour: int) -> list[tuple[bytes, int]]:
    lines = textwrap.wrap(text[:1000].decode(BYTEWISE), _COLUMNS)
    return [(line.encode(BYTEWISE), colour) for line in lines]


def _error_lines(error: CartError) -> list[tuple[bytes, int]]:
    name = Path(error.file).name.lower()
    parts = [
        (f"error in {name}" + (f" line {error.line}" if error.line else ""), PINK),
        (error.source.strip()[: 3 * _COLUMNS], WHITE),
        (error.message, YELLOW),
        *((Path(frame).name, GREY) for frame in error.backtrace),
    ]
    return [line for text, colour in parts for line in _wrapped(p8scii.encode(text), colour)]


def _draw_lines(pixels: bytearray, lines: list[tuple[bytes, int]]) -> None:
    lines = lines[:_MOST_LINES]
    top = SIDE - _LINE * len(lines) - 5
    pixels[top * SIDE :] = bytes([DARK_GREY]) * SIDE + bytes([BLACK]) * SIDE * (SIDE - top - 1)
    for index, (text, colour) in enumerate(lines):
        write(in_rows(pixels), text, 2, top + 4 + _LINE * index, colour)
