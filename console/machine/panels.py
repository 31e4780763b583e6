"""What the console lays over a cart's picture: the pause menu, an error, a parting message."""

import textwrap
from pathlib import Path

import numpy as np

from console.errors import CartError
from console.hardware import p8scii
from console.hardware.font import GLYPHS
from console.hardware.video.display import Picture, displayed
from console.lua.faults import BYTEWISE
from console.machine import pause_menu
from console.machine.machine import Machine

BLACK, DARK_GREY, GREY, WHITE, YELLOW, PINK = 0, 5, 6, 7, 10, 14
_LINE, _COLUMNS, _MOST_LINES = 6, 31, 18
_POINTER = b"\x17"
GLYPH_PIXELS = (
    np.unpackbits(np.frombuffer(GLYPHS, np.uint8), bitorder="little").reshape(256, 8, 8) > 0
)


def picture(machine: Machine) -> Picture:
    """128x128 indexes into the 32 colours, as the player sees them."""
    pixels = displayed(machine.shown)
    if machine.menu_row is not None:
        labels = [entry.label for entry in pause_menu.entries(machine.session)]
        pixels = with_menu(pixels, labels, machine.menu_row)
    elif machine.error is not None:
        pixels = _with_lines(pixels.copy(), _error_lines(machine.error))
    elif machine.message:
        pixels = _with_lines(pixels.copy(), _wrapped(machine.message, GREY))
    return pixels


def write(pixels: Picture, text: bytes, x: int, y: int, colour: int) -> None:
    for code in text:
        cell = pixels[y : y + _LINE, x : x + 8]
        cell[GLYPH_PIXELS[code, : cell.shape[0], : cell.shape[1]]] = colour
        x += 8 if code >= 128 else 4


def with_menu(pixels: Picture, labels: list[bytes], row: int) -> Picture:
    pixels, top = pixels.copy(), 58 - 4 * len(labels)
    bottom = top + 8 * len(labels) + 11
    for inset, colour in enumerate((BLACK, WHITE, BLACK)):
        pixels[top + inset : bottom - inset, 22 + inset : 106 - inset] = colour
    for index, label in enumerate(labels):
        y = top + 7 + 8 * index
        write(pixels[:, :104], label, 34 + (index == row), y, WHITE if index == row else GREY)
        if index == row:
            write(pixels, _POINTER, 27, y, WHITE)
    return pixels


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


def _with_lines(pixels: Picture, lines: list[tuple[bytes, int]]) -> Picture:
    lines = lines[:_MOST_LINES]
    top = 128 - _LINE * len(lines) - 5
    pixels[top:], pixels[top] = BLACK, DARK_GREY
    for index, (text, colour) in enumerate(lines):
        write(pixels, text, 2, top + 4 + _LINE * index, colour)
    return pixels
