"""The flags in the draw state, and the settings that take more than a poke."""

from typing import Final

from mypy_extensions import i64

from console.hardware import memory_map as at
from console.hardware.memory import READ, WRITTEN, Memory
from console.hardware.video.words import blend_pixel, load, pixel_address, pixel_at, store

# In a DRAW_PALETTE entry. palt() sets the first; carts that poke palettes use any of the rest.
TRANSPARENT: Final = 0x10
ANY_TRANSPARENT: Final = 0xF0

# In PATTERN_FLAGS.
SEE_THROUGH: Final = 1
ON_SPRITES: Final = 2
ON_SHAPES: Final = 4

# In COLOUR_FLAGS, and the bits of a 16.16 colour that each of them unlocks.
COLOUR_HAS_PATTERN: Final = 1
COLOUR_MAY_INVERT: Final = 2
PATTERN_BIT: Final = 0x1000_0000
INVERT_BITS: Final = 0x1800_0000

# In OPTIONS.
EVEN_CIRCLES: Final = 0x02
NO_NEWLINE: Final = 0x04
DRAW_TILE_ZERO: Final = 0x08
OWN_OUTSIDE_VALUES: Final = 0x10
NO_SCROLL: Final = 0x40
WRAP_TEXT: Final = 0x80

# The palettes, as pal() numbers them.
DRAW: Final = 0
DISPLAY: Final = 1
SECONDARY: Final = 2


def read(memory: Memory, address: i64) -> i64:
    """A byte that the cart asked for, which the debugger may be watching."""
    if memory.observed:
        memory.note(READ, address, 1)
    return memory.byte(address)


def write(memory: Memory, address: i64, value: i64) -> None:
    if memory.observed:
        memory.note(WRITTEN, address, 1)
    memory.set_byte(address, value)


def write_word(memory: Memory, address: i64, value: i64) -> None:
    write(memory, address, value)
    write(memory, address + 1, value >> 8)


def read_pixel(memory: Memory, picture: i64, x: i64, y: i64) -> i64:
    address = pixel_address(picture, x, y)
    if memory.observed:
        memory.note(READ, address, 1)
    return pixel_at(memory.ram, address, x)


def write_pixel(memory: Memory, picture: i64, x: i64, y: i64, colour: i64) -> None:
    address = pixel_address(picture, x, y)
    if memory.observed:
        memory.note(WRITTEN, address, 1)
    blend_pixel(memory.ram, address, x, colour, 0xF)


def option(memory: Memory, flag: i64) -> bool:
    return memory.byte(at.OPTIONS) & flag != 0


def outside_value(memory: Memory, register: i64) -> i64:
    """What pget, sget or mget answers out of range."""
    return memory.byte(register) if option(memory, OWN_OUTSIDE_VALUES) else i64(0)


def set_colour(memory: Memory, colour: i64) -> None:
    """Take up a 16.16 colour, which may bring a fill pattern with it."""
    write(memory, at.PEN, colour >> 16)
    if colour & PATTERN_BIT != 0 and memory.byte(at.COLOUR_FLAGS) & COLOUR_HAS_PATTERN != 0:
        set_pattern(memory, colour, colour >> 24 & 7)


def inverts(memory: Memory, colour: i64) -> bool:
    """Whether a fill in this 16.16 colour covers the outside of its shape."""
    allowed = memory.byte(at.COLOUR_FLAGS) & COLOUR_MAY_INVERT != 0
    return allowed and colour & INVERT_BITS == INVERT_BITS


def set_pattern(memory: Memory, bits: i64, flags: i64) -> None:
    write_word(memory, at.PATTERN, bits)
    write(memory, at.PATTERN_FLAGS, flags)


def set_clip(memory: Memory, left: i64, top: i64, right: i64, bottom: i64) -> None:
    left, top = min(max(left, 0), 128), min(max(top, 0), 128)
    right, bottom = min(max(right, left), 128), min(max(bottom, top), 128)
    store(memory.ram, at.CLIP_LEFT, left | top << 8 | right << 16 | bottom << 24)
    if memory.observed:
        memory.note(WRITTEN, at.CLIP_LEFT, 4)


def set_cursor(memory: Memory, x: i64, y: i64, margin: i64) -> None:
    write(memory, at.CURSOR_X, x)
    write(memory, at.CURSOR_Y, y)
    write(memory, at.MARGIN, margin)


def remap(memory: Memory, palette: i64, colour: i64, target: i64) -> i64:
    """Change an entry of a palette and return what it was. Transparency stays as it is."""
    address = _palette_start(palette) + (colour & 0xF)
    old, kept = memory.byte(address), ANY_TRANSPARENT * i64(address < at.DISPLAY_PALETTE)
    write(memory, address, old & kept | target & ~kept)
    return old & ~kept


def reset_palette(memory: Memory, palette: i64) -> None:
    if DRAW <= palette <= SECONDARY:
        start = _palette_start(palette)
        memory.restore_defaults(start, start + 16)
        if memory.observed:
            memory.note(WRITTEN, start, 16)


def _palette_start(palette: i64) -> i64:
    if palette == SECONDARY:
        return at.SECONDARY_PALETTE
    return at.DRAW_PALETTE + 16 * i64(palette == DISPLAY)


def set_transparent(memory: Memory, colour: i64, transparent: bool) -> bool:
    """Returns whether the colour was transparent before."""
    address = at.DRAW_PALETTE + (colour & 0xF)
    old = memory.byte(address)
    write(memory, address, old & 0xF | TRANSPARENT * i64(transparent))
    return old & ANY_TRANSPARENT != 0


def set_all_transparent(memory: Memory, bits: i64) -> i64:
    """A bit for each colour, the highest for colour 0. Returns the bits that held before."""
    ram, old = memory.ram, i64(0)
    for first in range(i64(0), i64(16), 4):
        entries = load(ram, at.DRAW_PALETTE + first)
        # Multiplying moves a bit from each byte into one nibble, or back, and reverses their order.
        marked = (entries >> 4 & 0x0F0F0F0F) + 0x0F0F0F0F >> 4 & 0x01010101
        old = old << 4 | marked * 0x08040201 >> 24 & 0xF
        marks = (bits >> 12 - first & 0xF) * 0x08040201 >> 3 & 0x01010101
        store(ram, at.DRAW_PALETTE + first, entries & 0x0F0F0F0F | marks * TRANSPARENT)
    if memory.observed:
        memory.note(WRITTEN, at.DRAW_PALETTE, 16)
    return old
