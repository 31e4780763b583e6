"""Which bytes the cart has lately read and written, fading with console time."""

import numpy as np

from console.hardware import memory_map as at
from console.hardware.memory import READ, WRITTEN
from console.hardware.video.display import Picture
from console.machine.machine import Machine

LEVELS = 32  # a glow lasts as many ticks
Cells = tuple[int, int, int, int]  # of the map: left, top, right and bottom, the last two exclusive


class Activity:
    def __init__(self) -> None:
        self.read = np.zeros(at.SIZE, np.uint8)
        self.written = np.zeros(at.SIZE, np.uint8)
        self.map_drawn: list[Cells] = []  # in the last frame that drew any
        self._ticks = self._map_ticks = 0

    def gather(self, machine: Machine) -> None:
        """Take over the marks that the machine has made since the last time."""
        memory, tiles, ticks = machine.memory, machine.video.tiles, machine.clock.ticks
        if not memory.observed:
            return
        passed = min(abs(ticks - self._ticks), LEVELS)
        touched = np.asarray(memoryview(memory.touched))
        for glow, marks in ((self.read, READ), (self.written, WRITTEN)):
            glow -= np.minimum(glow, np.full_like(glow, passed))
            np.maximum(glow, (touched & marks > 0) * np.uint8(LEVELS - 1), out=glow)
        memory.observe(True)
        if tiles.drawn or abs(ticks - self._map_ticks) >= LEVELS:
            self.map_drawn, self._map_ticks = sorted(tiles.drawn), ticks
        tiles.drawn.clear()
        self._ticks = ticks

    def glows(self, addresses: slice = slice(None)) -> Picture:
        """Reads fade from LEVELS - 1 to 0; writes lie LEVELS above. A write outshines a read."""
        read, written = self.read[addresses], self.written[addresses]
        wins = (written > 0) & (written + LEVELS // 2 >= read)
        return read * ~wins + (written + LEVELS) * wins
