"""Draws the card of keys, in as many columns and at as large a size as the window allows."""

import functools
from typing import NamedTuple

import numpy as np

from console.hardware.video.display import Picture
from console.overlay.widgets import theme, typeface
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE, SIZES
from console.studio.help_card import Section
from console.studio.layout import Size

_PITCH, _MARGIN, _GAP = LINE + 2, 12, 3 * COLUMN  # in layout units
_SMALLEST, _LARGEST = 12, 28  # text sizes; below the first, the card has several pages instead


class _Column(NamedTuple):
    """Rows of keys and meanings. A row with no keys is a heading."""

    rows: list[tuple[str, str]]

    @property
    def keys_width(self) -> int:
        return max(typeface.width(keys) for keys, _ in self.rows) + COLUMN

    @property
    def width(self) -> int:
        return max(self.keys_width * bool(keys) + typeface.width(text) for keys, text in self.rows)


@functools.lru_cache(maxsize=1)
def help_pages(sections: tuple[Section, ...], window: Size) -> list[Picture]:
    """The card's pages, in BGRA. None is larger than the window."""
    for size in (each for each in reversed(SIZES) if _SMALLEST <= each <= _LARGEST):
        width, height = (side * LINE // size - 2 * _MARGIN for side in window)
        most_rows = max(height // _PITCH - 2, 3)
        pages = _pages(_columns(sections, most_rows), width)
        if len(pages) == 1 and _width(pages[0]) <= width:
            shorter = (_columns(sections, rows) for rows in range(3, most_rows + 1))
            pages = [next(it for it in shorter if len(it) <= len(pages[0]) and _width(it) <= width)]
            break
    feet = [f"page {n + 1} of {len(pages)}: PgDn, PgUp" for n in range(len(pages))]
    if len(pages) == 1:
        feet = ["any key closes this"]
    return [_drawn(page, foot, size, window) for page, foot in zip(pages, feet, strict=True)]


def _columns(sections: tuple[Section, ...], most_rows: int) -> list[_Column]:
    """A section goes on in the next column, but its heading is never left alone at the foot."""
    columns: list[list[tuple[str, str]]] = [[]]
    for title, rows in sections:
        if columns[-1] and len(columns[-1]) + 4 > most_rows:
            columns.append([])
        elif columns[-1]:
            columns[-1].append(("", ""))
        for row in (("", title), *rows):
            if len(columns[-1]) == most_rows:
                columns.append([])
            columns[-1].append(row)
    return [_Column(rows) for rows in columns]


def _pages(columns: list[_Column], width: int) -> list[list[_Column]]:
    pages = [columns[:1]]
    for column in columns[1:]:
        if _width([*pages[-1], column]) > width:
            pages.append([])
        pages[-1].append(column)
    return pages


def _width(columns: list[_Column]) -> int:
    return sum(column.width + _GAP for column in columns) - _GAP


def _drawn(columns: list[_Column], foot: str, size: int, window: Size) -> Picture:
    sheet, rows = Sheet(), max(len(column.rows) for column in columns) + 2
    sides = max(_width(columns), typeface.width(foot)), rows * _PITCH
    width, height = ((side + 2 * _MARGIN) * size // LINE for side in sides)
    sheet.resize(max(min(width, window[0]), 1), max(min(height, window[1]), 1), size)
    sheet.clear()
    sheet.outline(Box(0, 0, sheet.box.width, sheet.box.height), theme.BLUE)
    x = _MARGIN
    for column in columns:
        for number, (keys, text) in enumerate(column.rows):
            y = _MARGIN + number * _PITCH
            sheet.text(x, y, keys, theme.YELLOW)
            sheet.text(
                x + column.keys_width * bool(keys), y, text, theme.TEXT if keys else theme.PINK
            )
        x += column.width + _GAP
    sheet.text(_MARGIN, _MARGIN + (rows - 1) * _PITCH, foot, theme.DIM)
    return (sheet.pixels | 0xFF000000).view(np.uint8).reshape(*sheet.pixels.shape, 4)
