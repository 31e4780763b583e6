"""One of the cart's named grids, laid over the game's picture."""

import numpy as np

from console.debug.regions import Region
from console.debug.world_camera import WorldCamera
from console.hardware.video.display import Picture
from console.machine.emulator import Emulator
from console.overlay.debugger.heat_maps import heat_colours
from console.overlay.widgets import theme

_STRENGTH = 0.55
_LINES = np.arange(128)


class GridOnGame:
    """Cell 0,0 lies at the world's 0,0."""

    def __init__(self, emulator: Emulator) -> None:
        self.region: Region | None = None
        self.cell = 8  # pixels
        self._emulator = emulator
        self._camera = WorldCamera()

    def lay(self, region: Region | None) -> None:
        listeners, follow = self._emulator.listeners, self._camera.follow
        if self.region is not None:
            listeners.remove(follow)
            self._camera.stop()
        self.region = region
        if region is not None:
            listeners.append(follow)
            follow(self._emulator.machine)

    def resize(self, larger: bool) -> None:
        self.cell = min(self.cell * 2, 128) if larger else max(self.cell // 2, 1)

    def address_at(self, x: int, y: int) -> int | None:
        """Of the cell over a pixel of the game."""
        left, top = self._camera.position(self._emulator.machine)
        region, column, row = self.region, (x + left) // self.cell, (y + top) // self.cell
        if region is None or not 0 <= column < region.columns:
            return None
        address = region.start + (row * region.columns + column) * region.item_size
        return address if region.holds(address) else None

    def over(self, pixels: Picture) -> Picture:
        """Cells that hold zero stay clear."""
        if self.region is None:
            return pixels
        machine = self._emulator.machine
        values = self.region.values(np.asarray(memoryview(machine.memory.ram)))
        values = np.pad(values.reshape(-1, self.region.columns), 1)
        left, top = self._camera.position(machine)
        rows = np.clip((_LINES + top) // self.cell + 1, 0, values.shape[0] - 1)
        columns = np.clip((_LINES + left) // self.cell + 1, 0, values.shape[1] - 1)
        cells = np.ix_(rows, columns)
        strength = _STRENGTH * (values != 0)[cells]
        return theme.unpacked(
            theme.mixed(theme.packed(pixels), heat_colours(values)[cells], strength)
        )
