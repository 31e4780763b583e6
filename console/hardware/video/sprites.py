"""Copying from the sprite sheet to the screen."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from console.hardware import memory_map as at
from console.hardware.memory import READ
from console.hardware.video import registers
from console.hardware.video.canvas import Canvas
from console.hardware.video.words import (
    ROW,
    SIDE,
    between,
    blend_shifted,
    load,
    mirrored,
    on_picture,
    pixel_address,
    pixel_at,
)

FLIP_X: Final = 1
FLIP_Y: Final = 2


@final
class Sprites:
    """(u, v) is a place on the sheet and (x, y) one on the screen. Off the sheet is nothing."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas: Final = canvas
        self.sheet: i64 = 0
        self.patterned = False
        # For each colour and each byte of the sheet, how it is drawn and, 32 bits up, its mask;
        # and the words of the draw palette that this was worked out from.
        self._single: Final = vec[i64]([0] * 16)
        self._drawn_as: Final = vec[i64]([0] * 256)
        self._palette: Final = vec[i64]([-1] * 4)

    def begin(self) -> None:
        memory = self.canvas.memory
        self.canvas.begin()
        self.sheet = memory.sprites_start()
        self.patterned = memory.byte(at.PATTERN_FLAGS) & registers.ON_SPRITES != 0
        if self.patterned:
            self.canvas.use_pattern()
        ram, changed = memory.ram, False
        for index in range(i64(4)):
            word = load(ram, at.DRAW_PALETTE + 4 * index)
            if word != self._palette[index]:
                self._palette[index], changed = word, True
        if changed:
            self._tabulate(ram)

    def _tabulate(self, ram: vec[u8]) -> None:
        table, single = self._drawn_as, self._single
        for colour in range(i64(16)):
            entry = i64(ram[at.DRAW_PALETTE + colour])
            opaque = entry & registers.ANY_TRANSPARENT == 0
            single[colour] = entry | 0xF << 32 if opaque else i64(0)
        for pair in range(i64(256)):
            table[pair] = single[pair & 0xF] | single[pair >> 4] << 4

    def texel(self, ram: vec[u8], u: i64, v: i64, x: i64, y: i64) -> None:
        """Copy one pixel, from a place on the sheet to one that the canvas shows."""
        address = pixel_address(self.sheet, u, v)
        if self.canvas.memory.observed:
            self.canvas.memory.note(READ, address, 1)
        ink = i64(ram[at.DRAW_PALETTE + pixel_at(ram, address, u)])
        if ink & registers.ANY_TRANSPARENT == 0:
            if self.patterned:
                ink = i64(ram[at.SECONDARY_PALETTE + ink])
            self.canvas.plot(ram, x, y, ink)

    def _by_pixel(self) -> bool:
        """Whether words will not do. When the screen is its own sheet, the order shows."""
        return self.patterned or self.sheet == self.canvas.start

    def copy(self, u: i64, v: i64, width: i64, height: i64, x: i64, y: i64, flips: i64) -> None:
        """Draw a part of the sheet at its own size, in columns a word wide."""
        canvas = self.canvas
        if self._by_pixel():
            self.stretch(u, v, width, height, x, y, width, height, flips)
            return
        left, right = max(x, canvas.left), min(x + width, canvas.right)
        top, bottom = max(y, canvas.top), min(y + height, canvas.bottom)
        if left >= right or top >= bottom:
            return
        canvas.drawn += (right - left) * (bottom - top)
        flip_x, down = flips & FLIP_X != 0, 1 - (flips & FLIP_Y)
        v += top - y if down > 0 else y + height - 1 - top
        first = u + (x + width - right if flip_x else left - x)
        for column in range(max(first & -8, 0), min(first + right - left, SIDE), 8):
            to = x + width - 8 - (column - u) if flip_x else x + column - u
            self._column(column, v, down, flip_x, to, top, bottom, between(left - to, right - to))

    def _column(
        self, u: i64, v: i64, down: i64, flip: bool, x: i64, top: i64, bottom: i64, mask: i64
    ) -> None:
        canvas, ram, table = self.canvas, self.canvas.memory.ram, self._drawn_as
        source, observed = self.sheet + (u >> 1), canvas.memory.observed
        target, shift = canvas.start + 4 * (x >> 3), 4 * (x & 7)
        readable, writable = canvas.readable, canvas.writable & mask
        for y in range(top, bottom):
            if 0 <= v < SIDE:
                word = load(ram, source + v * ROW)
                drawn = _recoloured(table, mirrored(word) if flip else word)
                if observed:
                    canvas.memory.note(READ, source + v * ROW, 4)
                    canvas.strip(ram, x, y, drawn, drawn >> 32 & mask)
                else:  # the same, but with the canvas read once for all rows
                    blend_shifted(
                        ram, target + y * ROW, shift, drawn & readable, drawn >> 32 & writable
                    )
            v += down

    def stretch(
        self, u: i64, v: i64, wide: i64, high: i64, x: i64, y: i64, w: i64, h: i64, flips: i64
    ) -> None:
        """Draw wide x high pixels of the sheet as w x h, sampling at the centre of each."""
        canvas = self.canvas
        left, right = max(x, canvas.left), min(x + w, canvas.right)
        top, bottom = max(y, canvas.top), min(y + h, canvas.bottom)
        if left >= right or top >= bottom:
            return
        canvas.drawn += (right - left) * (bottom - top)
        first_u, step_u = _sampling(u, wide, w, left - x, flips & FLIP_X != 0)
        fine_v, step_v = _sampling(v, high, h, top - y, flips & FLIP_Y != 0)
        if not (self._by_pixel() or canvas.memory.observed):
            for column in range(left, right, 8):
                fine_u, count = first_u + (column - left) * step_u, min(right - column, 8)
                self._stretch_column(fine_u, step_u, count, fine_v, step_v, column, top, bottom)
            return
        for row in range(top, bottom):
            for column in range(left, right):
                fine_u = first_u + (column - left) * step_u
                if on_picture(fine_u >> 16, fine_v >> 16):
                    self.texel(canvas.memory.ram, fine_u >> 16, fine_v >> 16, column, row)
            fine_v += step_v

    def _stretch_column(
        self, u: i64, across: i64, count: i64, v: i64, down: i64, x: i64, top: i64, bottom: i64
    ) -> None:
        """Up to a word of pixels in each row. `u`, `v` and their steps are 16.16."""
        ram, mask, drawn, sampled = self.canvas.memory.ram, i64(0), i64(0), i64(-1)
        for index in range(count):
            mask |= 0xF * i64(0 <= u + index * across < SIDE << 16) << 4 * index
        for y in range(top, bottom):
            if 0 <= v < SIDE << 16:
                if v >> 16 != sampled:  # an enlarged sprite repeats its rows
                    sampled, word = v >> 16, i64(0)
                    for index in range(count):
                        column = u + index * across >> 16 & SIDE - 1
                        address = pixel_address(self.sheet, column, sampled)
                        word |= pixel_at(ram, address, column) << 4 * index
                    drawn = _recoloured(self._drawn_as, word)
                self.canvas.strip(ram, x, y, drawn, drawn >> 32 & mask)
            v += down


def _recoloured(table: vec[i64], word: i64) -> i64:
    low = table[word & 0xFF] | table[word >> 8 & 0xFF] << 8
    return low | table[word >> 16 & 0xFF] << 16 | table[word >> 24 & 0xFF] << 24


def _sampling(start: i64, size: i64, drawn: i64, skipped: i64, flip: bool) -> tuple[i64, i64]:
    """The first sample along one axis and the step to the next, both 16.16.

    A flip mirrors the source pixel that was found, not the screen pixel that asked.
    """
    step = (size << 16) // drawn
    offset = (step >> 1) + skipped * step
    if flip:
        return (start + size << 16) - 1 - offset, -step
    return (start << 16) + offset, step
