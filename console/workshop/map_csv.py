"""The map as CSV: a row of tile numbers for each of its rows, as Tiled and spreadsheets save it."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from console.cartridge.cart import PNG_SIGNATURE
from console.cartridge.encoding import decode
from console.errors import FileError, harmless
from console.host.files import read_file
from console.workshop.grids import MAP
from console.workshop.nibbles import Cells

MAX_FILE_SIZE = 1 << 20
_NUMBER = re.compile(r"(-?[0-9]{1,10})(?:[.,]0*)?")
_SEPARATORS = ";,\t"  # semicolons first: beside them, a comma is a decimal mark
_SAMPLE = 2000  # characters
_TILED_EMPTY = -1
_TILED_FLIPS = 1 << 28  # and up: Tiled keeps a tile's flips in its top bits, and so in its sign


def write_csv(tiles: Cells) -> bytes:
    return "".join(",".join(map(str, row)) + "\n" for row in tiles.tolist()).encode()


def read_csv(path: Path) -> Cells:
    """Read tile numbers. An empty cell is 0. Empty rows and columns at the end are left out."""
    rows: list[tuple[int, list[str]]] = []
    width = height = blank_line = 0
    for number, (line, cells) in enumerate(_rows(path), 1):
        numbers = _trimmed(cells)
        if numbers:
            width, height = max(width, len(numbers)), number
            if blank_line and width > 1:  # a row of zeros, or a slip?
                raise FileError(
                    f"{path}:{blank_line}: is blank; delete it, or write 0 for an empty row"
                )
        elif len(cells) < 2:
            blank_line = blank_line or line
        if number <= MAP.whole.height:
            rows.append((line, numbers[: MAP.whole.width]))
    if not height:
        raise FileError(f"{path}: has no tile numbers")
    if width > MAP.whole.width or height > MAP.whole.height:
        raise FileError(f"{path}: is {width}x{height} tiles; the map is 128x64")
    tiles = np.zeros((height, width), np.uint8)
    for y, (line, cells) in enumerate(rows):
        for x, cell in enumerate(cells):
            tiles[y, x] = _tile(cell, f"{path}:{line}: column {x + 1}")
    return tiles


def _rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    """Read the rows one at a time, each with the number of its line."""
    data = read_file(path, MAX_FILE_SIZE)
    text = decode(data)
    if data.startswith(PNG_SIGNATURE) or "\0" in text:
        raise FileError(f"{path}: is not text; a map is read from a CSV file")
    lines = io.StringIO(text, newline=None)
    skipped = text[:4].lower() == "sep=" and bool(lines.readline())  # Excel's own first line
    reader = csv.reader(lines, delimiter=_separator(text), skipinitialspace=True)
    try:
        for cells in reader:
            yield reader.line_num + skipped, cells
    except csv.Error as error:
        raise FileError(f"{path}:{reader.line_num + skipped}: {error}") from None


def _separator(text: str) -> str:
    """The start of the file is sniffed as one line, since its rows may differ in length."""
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_SEPARATORS)
    try:
        return sniffer.sniff(" ".join(text[:_SAMPLE].splitlines()), _SEPARATORS).delimiter
    except csv.Error:  # a single column
        return ","


def _trimmed(cells: list[str]) -> list[str]:
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _tile(cell: str, place: str) -> int:
    found = _NUMBER.fullmatch(cell or "0")
    if found and _TILED_EMPTY <= int(found[1]) <= 255:
        return max(int(found[1]), 0)
    if found and abs(int(found[1])) >= _TILED_FLIPS:
        raise FileError(f"{place}: is a flipped or turned tile, which the map cannot hold")
    raise FileError(f"{place}: '{harmless(cell[:20])}' is not a tile number from 0 to 255")
