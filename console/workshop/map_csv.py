"""The map as CSV: a row of tile numbers for each of its rows, as Tiled and spreadsheets save it."""

import codecs
import csv
import re
from pathlib import Path

import numpy as np

from console.cartridge.cart import PNG_SIGNATURE
from console.errors import FileError, harmless
from console.host.files import read_file
from console.workshop.edits import Cells
from console.workshop.grids import MAP

MAX_FILE_SIZE = 1 << 20
_NUMBER = re.compile(r"(-?[0-9]{1,10})(?:[.,]0*)?")
_TILED_EMPTY = -1
_TILED_FLIPS = 1 << 28  # and up: Tiled keeps a tile's flips in its top bits, and so in its sign


def write_csv(tiles: Cells) -> bytes:
    return "".join(",".join(map(str, row)) + "\n" for row in tiles.tolist()).encode()


def read_csv(path: Path) -> Cells:
    """An empty cell is tile 0. Empty rows and columns after the last number are no part of it."""
    whole = _rows(path)
    rows = [(line, _trimmed(cells)) for line, cells in whole]
    while rows and not rows[-1][1]:
        rows.pop()
    if not rows:
        raise FileError(f"{path}: has no tile numbers")
    width = max(len(cells) for _, cells in rows)
    for line, cells in whole[: len(rows)]:
        if width > 1 and len(cells) < 2 and not _trimmed(cells):  # a row of zeros, or a slip?
            raise FileError(f"{path}:{line}: is blank; delete it, or write 0 for an empty row")
    if width > MAP.whole.width or len(rows) > MAP.whole.height:
        raise FileError(f"{path}: is {width}x{len(rows)} tiles; the map is 128x64")
    tiles = np.zeros((len(rows), width), np.uint8)
    for y, (line, cells) in enumerate(rows):
        for x, cell in enumerate(cells):
            tiles[y, x] = _tile(cell, f"{path}:{line}: column {x + 1}")
    return tiles


def _rows(path: Path) -> list[tuple[int, list[str]]]:
    """Where a comma is the decimal mark, spreadsheets part cells with semicolons."""
    data = read_file(path, MAX_FILE_SIZE)
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if is_wide else "utf-8-sig", "replace")
    if data.startswith(PNG_SIGNATURE) or "\0" in text:
        raise FileError(f"{path}: is not text; a map is read from a CSV file")
    lines = text.splitlines()
    skipped = bool(lines) and lines[0].lower().startswith("sep=")
    marks = "".join(line.strip() for line in lines)
    delimiter = ";" if ";" in marks else "\t" if "\t" in marks and "," not in marks else ","
    reader = csv.reader(lines[skipped:], delimiter=delimiter, skipinitialspace=True)
    try:
        return [(reader.line_num + skipped, cells) for cells in reader]
    except csv.Error as error:
        raise FileError(f"{path}:{reader.line_num + skipped}: {error}") from None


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
