"""A cart's named grids, side by side, with each value as a colour."""

import numpy as np
from numpy.typing import NDArray

from console.debug.regions import Region
from console.hardware.video.display import Picture
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.theme import Pixels

_SLOTS = 3
_STEPS = 127
_COLOURS = np.concatenate([
    theme.ramp([theme.BLUE, theme.SELECTED], _STEPS),
    np.array([theme.WELL], np.uint32),
    theme.ramp([*theme.CONSOLE[[18, 2, 24, 25, 10]].tolist(), theme.WHITE], _STEPS),
])  # fmt: skip


def heat_colours(values: NDArray[np.float64]) -> Pixels:
    """Zero is dark and what is below it blue. Those above it are spread from plum to white."""
    steps = np.zeros(values.shape)
    if (warm := values[values > 0]).size:
        span = warm.max() - warm.min()
        steps[values > 0] = 1 + (_STEPS - 1) * ((warm - warm.min()) / span if span else 0.8)
    if (cold := values[values < 0]).size:
        steps[values < 0] = -1 - (_STEPS - 1) * cold / cold.min()
    return _COLOURS[steps.astype(np.intp) + _STEPS]


class HeatMaps:
    def __init__(self) -> None:
        self.box = Box(0, 0, 0, 0)
        self.first = 0

    def reveal(self, regions: list[Region], address: int) -> None:
        for number, grid in enumerate(region for region in regions if region.columns):
            if grid.holds(address):
                self.first = min(max(self.first, number - _SLOTS + 1), number)

    def _scroll(self, rows: int) -> None:
        self.first += int(np.sign(rows))

    def draw(self, sheet: Sheet, ram: Picture, regions: list[Region], cursor: int) -> int | None:
        """Returns the address that the mouse points at, if any."""
        grids, pointed = [region for region in regions if region.columns], None
        self.first = max(min(self.first, len(grids) - _SLOTS), 0)
        sheet.on_wheel(self.box, self._scroll)
        shown = grids[self.first : self.first + _SLOTS]
        pitch = (self.box.width + 7) // len(shown)
        for number, grid in enumerate(shown):
            slot = self.box._replace(x=self.box.x + number * pitch, width=pitch - 7)
            address = _draw_grid(sheet, slot, ram, grid, cursor)
            pointed = pointed if address is None else address
        return pointed


def _draw_grid(sheet: Sheet, slot: Box, ram: Picture, grid: Region, cursor: int) -> int | None:
    """One that is too large for its slot shows every second cell, or third, and so on."""
    values = grid.values(ram).reshape(-1, grid.columns)
    down, across = -(-len(values) // slot.height), -(-grid.columns // slot.width)
    pixels = heat_colours(values[::down, ::across])
    scale = min(slot.height // pixels.shape[0], slot.width // pixels.shape[1])
    box = sheet.picture(slot.x, slot.y, pixels, scale)
    sheet.heading(slot, grid.name, colour=theme.GREEN)
    extremes = f"{values.min():.5g}..{values.max():.5g}"
    sheet.text(slot.x, slot.bottom + 3, extremes, theme.DIM, slot.right)
    if grid.holds(cursor):
        row, column = divmod((cursor - grid.start) // grid.item_size, grid.columns)
        cell = Box(box.x + column // across * scale, box.y + row // down * scale, scale, scale)
        sheet.outline(cell.grown(1), theme.WHITE)
    at = sheet.pointed(box, scale, scale)
    return at and grid.start + (at[1] * down * grid.columns + at[0] * across) * grid.item_size
