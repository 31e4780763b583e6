"""The screen as one drawing call sees it: everything that writes pixels goes through here."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from console.hardware import memory_map as at
from console.hardware.memory import WRITTEN, Memory
from console.hardware.video import registers
from console.hardware.video.words import (
    ALL,
    EACH,
    ROW,
    SIDE,
    between,
    blend,
    blend_pixel,
    blend_run,
    blend_shifted,
    load,
    pixel_address,
    spread,
)

FAR: Final = 1 << 20  # beyond any coordinate


@final
class Canvas:
    """The draw state, read afresh from RAM by each `begin`. Coordinates are the screen's.

    `ink` is two colours: the low nibble for the pattern's clear bits, the high for its set bits.
    Methods that run for every pixel take the caller's `ram`, which saves counting references.
    """

    def __init__(self, memory: Memory) -> None:
        self.memory: Final = memory
        self.start: i64 = 0
        self.camera_x: i64 = 0
        self.camera_y: i64 = 0
        self.left: i64 = 0
        self.top: i64 = 0
        self.right: i64 = 0  # exclusive, as is bottom
        self.bottom: i64 = 0
        self.writable: i64 = 0  # the bitplanes that may change
        self.readable: i64 = 0  # the bitplanes of a colour that count
        self.ink: i64 = 0
        self.pattern: i64 = 0
        self.see_through = False
        # For the CPU's bill, since begin(): pixels, rows of round shapes, and other work.
        self.drawn: i64 = 0
        self.rows: i64 = 0
        self.searched: i64 = 0

    def begin(self) -> None:
        """Read where drawing goes. The pattern is off until `use_pattern` or `use_pen`."""
        memory = self.memory
        self.start = memory.screen_start()
        clip, camera = load(memory.ram, at.CLIP_LEFT), load(memory.ram, at.CAMERA_X)
        self.left, self.right = clip & 0xFF, min(clip >> 16 & 0xFF, SIDE)
        self.top, self.bottom = clip >> 8 & 0xFF, min(clip >> 24, SIDE)
        self.camera_x = (camera & 0xFFFF ^ 0x8000) - 0x8000
        self.camera_y = (camera >> 16 ^ 0x8000) - 0x8000
        planes = memory.byte(at.BITPLANES)
        self.writable, self.readable = (planes & 0xF) * EACH, (planes >> 4) * EACH
        self.pattern = self.drawn = self.rows = self.searched = 0

    def use_colour(self, colour: i64) -> None:
        self.ink = self.memory.byte(at.DRAW_PALETTE + (colour & 0xF)) & 0xF

    def use_pattern(self) -> None:
        ram = self.memory.ram
        self.pattern = i64(ram[at.PATTERN]) | i64(ram[at.PATTERN + 1]) << 8
        self.see_through = i64(ram[at.PATTERN_FLAGS]) & registers.SEE_THROUGH != 0

    def use_pen(self) -> None:
        self.use_fill(self.memory.byte(at.PEN))

    def use_fill(self, pen: i64) -> None:
        """Take up a pen's two colours and the fill pattern, as shapes do."""
        memory = self.memory
        self.use_colour(pen)
        self.use_pattern()
        if memory.byte(at.PATTERN_FLAGS) & registers.ON_SHAPES != 0:
            self.ink = memory.byte(at.SECONDARY_PALETTE + self.ink)
        elif self.pattern != 0:
            self.ink |= (memory.byte(at.DRAW_PALETTE + (pen >> 4)) & 0xF) << 4

    def shows(self, x: i64, y: i64) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def shows_any(self, x0: i64, y0: i64, x1: i64, y1: i64) -> bool:
        return x1 >= self.left and x0 < self.right and y1 >= self.top and y0 < self.bottom

    def plot(self, ram: vec[u8], x: i64, y: i64, ink: i64) -> None:
        """One pixel, which the canvas `shows`."""
        if self.pattern != 0 and self.pattern << 4 * (y & 3) + (x & 3) & 0x8000 != 0:
            if self.see_through:
                return
            ink >>= 4
        address = pixel_address(self.start, x, y)
        if self.memory.observed:
            self.memory.note(WRITTEN, address, 1)
        blend_pixel(ram, address, x, ink & self.readable, self.writable)

    def box(self, x0: i64, y0: i64, x1: i64, y1: i64) -> None:
        """Fill from one corner to the other, both included; nothing if they are reversed."""
        x0, x1 = max(x0, self.left), min(x1, self.right - 1)
        y0, y1 = max(y0, self.top), min(y1, self.bottom - 1)
        if x0 > x1 or y0 > y1:
            return
        self.drawn += (x1 - x0 + 1) * (y1 - y0 + 1)
        ram, first, last = self.memory.ram, 4 * (x0 >> 3), 4 * (x1 >> 3)
        left_edge, right_edge = ALL << 4 * (x0 & 7), ALL >> 4 * (7 - (x1 & 7))
        period: i64 = 1 if self.pattern == 0 else 4  # rows that far apart have the same ink
        end = self.start + (y1 + 1) * ROW
        for y in range(y0, min(y0 + period, y1 + 1)):
            word, mask = self._row_ink(y)
            row = self.start + y * ROW
            if x1 - x0 == SIDE - 1 and period == 1:  # whole rows are one run
                self._fill_words(ram, row, end, word, mask)
                break
            while first == last and row < end:
                blend(ram, row + first, word, mask & left_edge & right_edge)
                row += period * ROW
            while row < end:
                blend(ram, row + first, word, mask & left_edge)
                self._fill_words(ram, row + first + 4, row + last, word, mask)
                blend(ram, row + last, word, mask & right_edge)
                row += period * ROW
        if self.memory.observed:
            for y in range(y0, y1 + 1):
                count = (x1 >> 1) - (x0 >> 1) + 1
                self.memory.note(WRITTEN, pixel_address(self.start, x0, y), count)

    def span(self, ram: vec[u8], x0: i64, x1: i64, y: i64) -> None:
        """As `box`, for one row, which is quicker."""
        x0, x1 = max(x0, self.left), min(x1, self.right - 1)
        if x0 > x1 or not self.top <= y < self.bottom:
            return
        self.drawn += x1 - x0 + 1
        if x0 == x1:
            self.plot(ram, x0, y, self.ink)
            return
        word, mask = self._row_ink(y)
        first, last = pixel_address(self.start, x0 & -8, y), pixel_address(self.start, x1 & -8, y)
        edge = mask & ALL << 4 * (x0 & 7)
        if first < last:
            blend(ram, first, word, edge)
            self._fill_words(ram, first + 4, last, word, mask)
            edge = mask
        blend(ram, last, word, edge & ALL >> 4 * (7 - (x1 & 7)))
        if self.memory.observed:
            self.memory.note(WRITTEN, pixel_address(self.start, x0, y), (x1 >> 1) - (x0 >> 1) + 1)

    def frame(self, x0: i64, y0: i64, x1: i64, y1: i64) -> None:
        """The outline of a `box`."""
        ram = self.memory.ram
        is_whole = self.shows(x0, y0) and self.shows(x1, y1)
        if not is_whole or self.pattern != 0 or self.memory.observed or y0 == y1:
            self.span(ram, x0, x1, y0)
            self.span(ram, x0, x1, y1)
            self.box(x0, y0 + 1, x0, y1 - 1)
            self.box(x1, y0 + 1, x1, y1 - 1)
            return
        self.drawn += 2 * (x1 - x0 + y1 - y0)
        word, writable = (self.ink & 0xF) * EACH & self.readable, self.writable
        first, down = pixel_address(self.start, x0 & -8, y0), (y1 - y0) * ROW
        across, left, right = 4 * ((x1 >> 3) - (x0 >> 3)), 4 * (x0 & 7), 4 * (x1 & 7)
        address, mask = first, writable & ALL << left
        while address <= first + across:
            if address == first + across:
                mask &= ALL >> 28 - right
            blend(ram, address, word, mask)
            blend(ram, address + down, word, mask)
            address, mask = address + 4, writable
        address = first + ROW
        while address < first + down:
            blend(ram, address, word, writable & 0xF << left)
            blend(ram, address + across, word, writable & 0xF << right)
            address += ROW

    def _fill_words(self, ram: vec[u8], start: i64, stop: i64, word: i64, mask: i64) -> None:
        if stop - start > 12 and mask == ALL and self.pattern == 0:
            self.memory.fill(start, word, stop - start)
        else:
            blend_run(ram, start, stop, word, mask)

    def _row_ink(self, y: i64) -> tuple[i64, i64]:
        """The word that a fill repeats along a row, and its mask."""
        word, mask = (self.ink & 0xF) * EACH, self.writable
        if self.pattern != 0:
            second = _pattern_mask(self.pattern, y)
            word = word & ~second | (self.ink >> 4) * EACH & second
            if self.see_through:
                mask &= ~second
        return word & self.readable, mask

    def strip(self, ram: vec[u8], x: i64, y: i64, word: i64, mask: i64) -> None:
        """Eight pixels from (x, y) on. The mask has already left out what is clipped."""
        address, shift = self.start + y * ROW + 4 * (x >> 3), 4 * (x & 7)
        blend_shifted(ram, address, shift, word & self.readable, mask & self.writable)
        if self.memory.observed:
            self._note_masked(address, (mask & self.writable) << shift)

    def stamp(self, x: i64, y: i64, rows: i64, top: i64, bottom: i64, mask: i64) -> None:
        """Ink the set bits of a byte for each row, from row `top` up to `bottom`, as strips."""
        ram, word, shift = self.memory.ram, self.ink * EACH & self.readable, 4 * (x & 7)
        address, mask = self.start + y * ROW + 4 * (x >> 3), mask & self.writable
        if self.memory.observed:
            for row in range(top, bottom):
                self.strip(ram, x, y + row, word, spread(rows >> 8 * row & 0xFF) & mask)
        elif mask << shift > ALL:
            for row in range(top, bottom):
                inked = spread(rows >> 8 * row & 0xFF) & mask
                blend_shifted(ram, address + row * ROW, shift, word, inked)
        else:  # most letters are within one word
            for row in range(top, bottom):
                inked = spread(rows >> 8 * row & 0xFF) & mask
                blend(ram, address + row * ROW, word, inked << shift)

    def stencil(self, ram: vec[u8], x: i64, y: i64, bits: i64) -> None:
        """Ink the pixels from (x, y) on whose bits are set, the lowest leftmost."""
        if self.top <= y < self.bottom:
            while bits != 0 and x < self.right:
                if x + 8 > self.left:
                    mask = spread(bits & 0xFF) & between(self.left - x, self.right - x)
                    self.strip(ram, x, y, self.ink * EACH, mask)
                bits >>= 8
                x += 8

    def scroll(self, rows: i64, colour: i64) -> None:
        """Move the picture up, and a colour in below it. Only the clip applies."""
        ram, left, right = self.memory.ram, self.left, self.right
        if left >= right:
            return
        for y in range(self.top, self.bottom):
            for x in range(left & -8, right, 8):
                address = pixel_address(self.start, x, y)
                word = load(ram, address + rows * ROW) if y + rows < SIDE else colour * EACH
                blend(ram, address, word, between(left - x, right - x))
            if self.memory.observed:
                count = (right + 1 >> 1) - (left >> 1)
                self.memory.note(WRITTEN, pixel_address(self.start, left, y), count)

    def _note_masked(self, address: i64, mask: i64) -> None:
        for offset in range(i64(8)):
            if mask >> 8 * offset & 0xFF != 0:
                self.memory.note(WRITTEN, address + offset, 1)


def _pattern_mask(pattern: i64, y: i64) -> i64:
    """The pixels of a word in row y that the pattern sets. Its highest bit is the top left."""
    bits = pattern >> 12 - 4 * (y & 3) & 0xF
    return (bits * 0x8421 >> 3 & 0x1111) * 0xF000F  # a bit to each nibble, reversed; then twice


def clear(memory: Memory, colour: i64) -> None:
    """cls(): no palette, pattern or bitplane applies. The clip and the text cursor are reset."""
    start = memory.screen_start()
    memory.fill(start, (colour & 0xF) * 0x11, at.PICTURE_SIZE)
    if memory.observed:
        memory.note(WRITTEN, start, at.PICTURE_SIZE)
    registers.set_clip(memory, 0, 0, SIDE, SIDE)
    registers.set_cursor(memory, 0, 0, 0)
