"""The map: where its cells are, and drawing it whole or along a line."""

from typing import Final, final

from mypy_extensions import i64

from console.hardware import memory_map as at
from console.hardware.memory import Memory
from console.hardware.video import registers
from console.hardware.video.shapes import HALF, walk
from console.hardware.video.sprites import Sprites

NOWHERE: Final = -1
TILE_PRECISION: Final = 13  # a tile is 1.0, so a pixel has 13 bits of fraction
MAX_PRECISION: Final = 31
_MOST_NOTED: Final = 1024


@final
class Tiles:
    """Call `locate` first: a cart may move or reshape the map at any time."""

    def __init__(self, memory: Memory, sprites: Sprites) -> None:
        self.memory: Final = memory
        self.sprites: Final = sprites
        self.precision: i64 = TILE_PRECISION  # of tline: the one register that is not in RAM
        self.start: i64 = 0
        self.size: i64 = 0
        self.width: i64 = 1
        self.drawn: set[tuple[int, int, int, int]] = set()  # while observed: the cells on screen
        self.fetched_tile: i64 = NOWHERE  # by the last mget(), and from where
        self.fetched_column: i64 = 0
        self.fetched_row: i64 = 0

    def locate(self) -> None:
        start = self.memory.byte(at.MAP_PAGE) << 8
        if start >= at.UPPER:
            self.size = at.SIZE - start
        else:
            if not at.SHARED <= start < 0x4000:
                start = at.MAP
            elif start >= at.FLAGS:
                start -= 0x2000
            # From 0x2000 up, the map runs on into the rows that it shares with the sprites.
            self.size = 0x4000 - start if start >= at.MAP else at.FLAGS - start
        self.start = start
        self.width = (self.memory.byte(at.MAP_WIDTH) - 1 & 0xFF) + 1

    def height(self) -> i64:
        return self.size // self.width

    def address(self, column: i64, row: i64) -> i64:
        if not 0 <= column < self.width or row < 0 or (row + 1) * self.width > self.size:
            return NOWHERE
        address = self.start + row * self.width + column
        return address - 0x2000 if address >> 12 == at.FLAGS >> 12 else address

    def cell(self, column: i64, row: i64) -> i64:
        address = self.address(column, row)
        if address == NOWHERE:
            return registers.outside_value(self.memory, at.OUTSIDE_MAP)
        return registers.read(self.memory, address)

    def fetch(self, column: i64, row: i64) -> i64:
        """mget()."""
        self.fetched_column, self.fetched_row = column, row
        self.fetched_tile = self.cell(column, row)
        return self.fetched_tile

    def note_sprite(self, number: i64) -> None:
        """For the overlay: a cart that calls spr(mget(x,y)) has put that cell on screen."""
        if number == self.fetched_tile:
            column, row, self.fetched_tile = self.fetched_column, self.fetched_row, NOWHERE
            self._note(column, row, column + 1, row + 1)

    def _note(self, left: i64, top: i64, right: i64, bottom: i64) -> None:
        if len(self.drawn) < _MOST_NOTED:
            self.drawn.add((left, top, right, bottom))

    def _shown(self, column: i64, row: i64, layers: i64) -> i64:
        """The sprite to draw for a cell, or NOWHERE. Any one of the layers' flags will do."""
        tile = self.cell(column, row)
        if tile == 0 and not registers.option(self.memory, registers.DRAW_TILE_ZERO):
            return NOWHERE
        if layers != 0 and registers.read(self.memory, at.FLAGS + tile) & layers == 0:
            return NOWHERE
        return tile

    def draw(
        self, column: i64, row: i64, x: i64, y: i64, wide: i64, high: i64, layers: i64
    ) -> None:
        canvas = self.sprites.canvas
        left, right = max(canvas.left - x >> 3, 0), min(canvas.right - x + 7 >> 3, wide)
        top, bottom = max(canvas.top - y >> 3, 0), min(canvas.bottom - y + 7 >> 3, high)
        if left >= right or top >= bottom:
            return
        if self.memory.observed:
            self._note(column + left, row + top, column + right, row + bottom)
        for down in range(top, bottom):
            canvas.searched += right - left
            for across in range(left, right):
                tile = self._shown(column + across, row + down, layers)
                if tile != NOWHERE:
                    u, v = 8 * (tile & 0xF), 8 * (tile >> 4)
                    self.sprites.copy(u, v, 8, 8, x + 8 * across, y + 8 * down, 0)

    def line(
        self, x0: i64, y0: i64, x1: i64, y1: i64, u: i64, v: i64, du: i64, dv: i64, layers: i64
    ) -> None:
        """tline: the pixels of a line, coloured from the 16.16 place (u, v) on the map onward."""
        if y0 > y1:
            length = max(abs(x1 - x0), y0 - y1)
            x0, y0, x1, y1 = x1, y1, x0, y0
            u, v, du, dv = u + length * du, v + length * dv, -du, -dv
        sprites, canvas, ram = self.sprites, self.sprites.canvas, self.memory.ram
        wrap_u, offset_u = self._repeat(at.TLINE_WIDTH, at.TLINE_X)
        wrap_v, offset_v = self._repeat(at.TLINE_HEIGHT, at.TLINE_Y)
        step_x, step_y, first, last = walk(canvas, x0, y0, x1, y1)
        cell = tile = i64(NOWHERE)
        for step in range(first, last + 1):
            x, y = x0 + (HALF + step * step_x >> 16), y0 + (HALF + step * step_y >> 16)
            if not canvas.shows(x, y):
                continue
            canvas.drawn += 1
            across = (u + step * du >> self.precision & wrap_u) + offset_u
            down = (v + step * dv >> self.precision & wrap_v) + offset_v
            if across >> 3 | down >> 3 << 16 != cell:
                cell = across >> 3 | down >> 3 << 16
                tile = self._shown(across >> 3, down >> 3, layers)
            if tile != NOWHERE:
                sprites.texel(ram, (tile & 0xF) << 3 | across & 7, tile >> 4 << 3 | down & 7, x, y)

    def _repeat(self, size: i64, offset: i64) -> tuple[i64, i64]:
        """From two of tline's registers: the mask for a coordinate in pixels, and its offset."""
        return 8 * self.memory.byte(size) - 1 & 0x7FF, 8 * self.memory.byte(offset)
