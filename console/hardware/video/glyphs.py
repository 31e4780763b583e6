"""Drawing one character: fonts, and the modes that P8SCII can put them in."""

import struct
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from console.hardware import memory_map as at
from console.hardware.font import GLYPHS
from console.hardware.video import registers
from console.hardware.video.canvas import Canvas
from console.hardware.video.words import between

# The modes. Up to CUSTOM, they are the bits of TEXT_MODE.
OBSERVED: Final = 0x01
PADDED: Final = 0x02
WIDE: Final = 0x04
TALL: Final = 0x08
SOLID: Final = 0x10
INVERTED: Final = 0x20
STRIPEY: Final = 0x40
CUSTOM: Final = 0x80
PINBALL: Final = 0x100  # wide, tall and dotted, whatever those modes say
UNDERLINED: Final = 0x200
HOLLOW: Final = 0x400  # only the outline is drawn
ORNATE: Final = WIDE | TALL | PINBALL | SOLID | INVERTED | UNDERLINED | HOLLOW
_PINBALL_EVERYWHERE: Final = WIDE | TALL | STRIPEY  # in TEXT_MODE, as the manual has it

# The header of a font, and the bits of its flags.
WIDTH: Final = 0
WIDE_WIDTH: Final = 1
HEIGHT: Final = 2
OFFSET_X: Final = 3
OFFSET_Y: Final = 4
FLAGS: Final = 5
TAB: Final = 6
ADJUSTED: Final = 1
TABS_FROM_HOME: Final = 2

DEFAULT_TAB: Final = 16

_BUILT_IN: Final = vec[u8](GLYPHS)
_BUILT_IN_ROWS: Final = vec[i64](struct.unpack("<256q", GLYPHS))


@final
class Typeface:
    """The font and the modes of one print call."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas: Final = canvas
        self.modes: i64 = 0
        self.width: i64 = 0
        self.wide_width: i64 = 0  # of characters from 128 up
        self.height: i64 = 0
        self.offset_x: i64 = 0
        self.offset_y: i64 = 0
        self.tab: i64 = DEFAULT_TAB
        self.background: i64 = 0
        self.outline: i64 = 0  # a bit for each of a pixel's neighbours, in reading order
        self.outline_colour: i64 = 0
        # The glyph being drawn: its rows, the part of them that its cell shows, and its border.
        self._rows: i64 = 0  # a byte for each, with the top one lowest
        self._columns: i64 = 0
        self._row_count: i64 = 0
        self._padding: i64 = 0

    def begin(self) -> None:
        modes = self.canvas.memory.byte(at.TEXT_MODE)
        self.modes = modes if modes & OBSERVED != 0 else i64(PADDED)
        self.turn(PINBALL, self.modes & _PINBALL_EVERYWHERE == _PINBALL_EVERYWHERE)
        self.background = self.outline = 0
        self.select(self.has(CUSTOM))
        if self.has(CUSTOM):
            self.width, self.wide_width = self.width or i64(8), self.wide_width or i64(8)
            self.height = self.height or i64(8)
        elif not registers.option(self.canvas.memory, registers.OWN_OUTSIDE_VALUES):  # same bytes
            self._overrule(self.canvas.memory.long(at.TEXT_MODE) >> 8)

    def _overrule(self, nibbles: i64) -> None:
        """The default attributes. They last until a code selects a font; 0 changes nothing."""
        self.width = nibbles & 0xF or self.width
        self.height = nibbles >> 4 & 0xF or self.height
        self.wide_width = nibbles >> 8 & 0xF or self.wide_width
        if nibbles >> 12 & 0xF != 0:
            self.tab = 4 * (nibbles >> 12 & 0xF) + 4  # as measured; the manual has 4 less
        self.offset_x, self.offset_y = nibbles >> 16 & 0xF, nibbles >> 20 & 0xF

    def has(self, modes: i64) -> bool:
        return self.modes & modes != 0

    def turn(self, modes: i64, on: bool) -> None:
        self.modes = self.modes | modes if on else self.modes & ~modes

    def select(self, custom: bool) -> None:
        self.turn(CUSTOM, custom)
        self.width, self.wide_width = self._font(WIDTH), self._font(WIDE_WIDTH)
        self.height, self.tab = self._font(HEIGHT), self._font(TAB) or i64(DEFAULT_TAB)
        self.offset_x, self.offset_y = self._font(OFFSET_X), self._font(OFFSET_Y)  # unsigned

    def _font(self, offset: i64) -> i64:
        if self.has(CUSTOM):
            return registers.read(self.canvas.memory, at.FONT + offset)
        return i64(_BUILT_IN[offset])

    def tabs_from_home(self) -> bool:
        return self._font(FLAGS) & TABS_FROM_HOME != 0

    def across(self, columns: i64) -> i64:
        return 2 * columns if self.has(WIDE | PINBALL) else columns

    def down(self, rows: i64) -> i64:
        return 2 * rows if self.has(TALL | PINBALL) else rows

    def columns(self) -> i64:
        return self._columns

    def cell_width(self) -> i64:
        return self.across(self._columns)

    def cell_height(self) -> i64:
        return self.down(self._row_count)

    def _rows_shown(self) -> i64:
        return min(self._row_count, 8)

    def load(self, code: i64) -> i64:
        """Take up a character of the font. Returns how far it is raised."""
        self._columns = self.width if code < 0x80 else self.wide_width
        self._row_count = self.height
        if not self.has(CUSTOM):
            self._rows = _BUILT_IN_ROWS[code]
            return 0
        for row in range(min(self.height, 8)):
            self._set_row(row, self._font(8 * code + row))
        if self._font(FLAGS) & ADJUSTED == 0:
            return 0
        adjustment = self._font(code >> 1) >> 4 * (code & 1)
        self._columns = max(self._columns + (adjustment & 7 ^ 4) - 4, 0)
        return adjustment >> 3 & 1

    def load_row(self, row: i64, bits: i64) -> None:
        """Take up a row of a one-off character, which is 8x8 in any font."""
        self._set_row(row, bits & 0xFF)
        self._columns = self._row_count = 8

    def _row(self, row: i64) -> i64:
        return self._rows >> 8 * row & 0xFF

    def _set_row(self, row: i64, bits: i64) -> None:
        self._rows ^= (self._row(row) ^ bits) << 8 * row

    def draw(self, x: i64, y: i64, padded: bool) -> None:
        """Draw the glyph that was taken up, in the pen's colour, at a place in the world."""
        canvas = self.canvas
        x, y = x + self.offset_x - canvas.camera_x, y + self.offset_y - canvas.camera_y
        if not canvas.shows_any(x - 3, y - 3, x + self.cell_width(), y + self.cell_height()):
            return
        pen = canvas.memory.byte(at.PEN)
        if self.has(ORNATE) or self.outline != 0:
            self._padding = i64(padded and self.has(PADDED))
            self._draw_ornate(x, y, pen)
            return
        canvas.use_colour(pen)
        if canvas.left - 8 < x < canvas.right:
            shown = between(canvas.left - x, min(canvas.right - x, self._columns))
            top, bottom = max(canvas.top - y, 0), min(canvas.bottom - y, self._rows_shown())
            canvas.stamp(x, y, self._rows, top, bottom, shown)

    def _draw_ornate(self, x: i64, y: i64, pen: i64) -> None:
        canvas, ram = self.canvas, self.canvas.memory.ram
        left, top = x - self.across(self._padding), y - self.down(self._padding)
        height = self.down(self._padding + self._rows_shown())
        if self.has(SOLID):
            canvas.use_fill(self.background)
            canvas.box(left, top, x + self.cell_width() - 1, y + self.cell_height() - 1)
            canvas.pattern = 0
        if self.outline != 0:
            canvas.use_colour(self.outline_colour)
            for row in range(-1, height + 1):
                canvas.stencil(ram, left - 1, top + row, self._outline_bits(row))
        canvas.use_colour(pen)
        if not self.has(HOLLOW):
            for row in range(height):
                canvas.stencil(ram, left, top + row, self._bits(row))
        if self.has(UNDERLINED):  # no longer under a wide character, as measured
            canvas.box(left, top + height, left + self._columns, top + height)

    def _bits(self, row: i64) -> i64:
        """A row of the padded cell as it is drawn: cropped, enlarged, striped and inverted."""
        if not 0 <= row < self.down(self._padding + self._rows_shown()):
            return 0
        bits = self._enlarged(row - self.down(self._padding)) << self.across(self._padding)
        if self.has(INVERTED):
            return bits ^ (1 << self.across(self._padding + min(self._columns, 8))) - 1
        return bits

    def _enlarged(self, row: i64) -> i64:
        if self.has(TALL | PINBALL):
            if row & 1 != 0 and self.has(STRIPEY | PINBALL):
                return 0
            row >>= 1
        if row < 0:
            return 0
        bits = self._row(row) & (1 << min(self._columns, 8)) - 1
        if not self.has(WIDE | PINBALL):
            return bits
        bits = (bits | bits << 4) & 0x0F0F
        bits = (bits | bits << 2) & 0x3333
        bits = (bits | bits << 1) & 0x5555
        # Wide and tall together have only level stripes since 0.2.7. Dots count from the border:
        # captures have them on a letter's odd columns, and on an unpadded one-off's even ones.
        dotted = self.has(PINBALL) or (self.has(STRIPEY) and not self.has(TALL))
        return bits << self._padding if dotted else bits | bits << 1

    def _outline_bits(self, row: i64) -> i64:
        """A row of the outline, from one pixel left of the padded cell."""
        outline = self.outline
        above, below = outline & 7, outline >> 5
        beside = outline >> 3 & 1 | outline >> 2 & 4
        bits = _smeared(self._bits(row + 1), above) | _smeared(self._bits(row - 1), below)
        own = self._bits(row)
        return (bits | _smeared(own, beside)) & ~(own << 1)


def _smeared(bits: i64, places: i64) -> i64:
    """The bits moved up by 0, 1 and 2, each if `places` has that bit."""
    return bits * (places & 1) | bits * (places & 2) | bits * (places & 4)
