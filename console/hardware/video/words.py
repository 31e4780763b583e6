"""Eight pixels at a time.

A picture is 128 rows of 16 words. A word has a pixel in each nibble, the leftmost lowest, and a
mask has 0xF in the nibbles that it selects. Clipping, transparency, fill patterns and bitplanes
are all just masks.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

SIDE: Final = 128  # pixels across and down a picture
ROW: Final = 64  # bytes in one of its rows
ALL: Final = 0xFFFFFFFF
EACH: Final = 0x11111111  # times a colour: a word of that colour


def load(ram: vec[u8], address: i64) -> i64:
    """The word that holds an address."""
    address &= 0xFFFC
    low = i64(ram[address]) | i64(ram[address + 1]) << 8
    return low | i64(ram[address + 2]) << 16 | i64(ram[address + 3]) << 24


def store(ram: vec[u8], address: i64, word: i64) -> None:
    address &= 0xFFFC
    ram[address] = u8(word & 0xFF)
    ram[address + 1] = u8(word >> 8 & 0xFF)
    ram[address + 2] = u8(word >> 16 & 0xFF)
    ram[address + 3] = u8(word >> 24 & 0xFF)


def blend(ram: vec[u8], address: i64, word: i64, mask: i64) -> None:
    """Store only what the mask selects."""
    store(ram, address, word & mask | load(ram, address) & ~mask)


def blend_shifted(ram: vec[u8], address: i64, shift: i64, word: i64, mask: i64) -> None:
    """Blend a word that starts `shift` bits into the one at an address, and so reaches the next."""
    word, mask = word << shift, mask << shift
    blend(ram, address, word, mask & ALL)
    if shift != 0:
        blend(ram, address + 4, word >> 32, mask >> 32)


def blend_run(ram: vec[u8], start: i64, stop: i64, word: i64, mask: i64) -> None:
    if mask == ALL:
        for address in range(start, stop, 4):
            store(ram, address, word)
    else:
        for address in range(start, stop, 4):
            blend(ram, address, word, mask)


def between(start: i64, stop: i64) -> i64:
    """The mask of a word's pixels from `start` up to `stop`. The two must overlap the word."""
    return ALL << 4 * max(start, 0) & ALL >> 4 * max(8 - stop, 0)


def spread(bits: i64) -> i64:
    """The mask with a pixel for each of eight bits."""
    bits = (bits | bits << 12) & 0x000F000F
    bits = (bits | bits << 6) & 0x03030303
    return ((bits | bits << 3) & EACH) * 0xF


def mirrored(word: i64) -> i64:
    word = word >> 16 | (word & 0xFFFF) << 16
    word = word >> 8 & 0x00FF00FF | (word & 0x00FF00FF) << 8
    return word >> 4 & 0x0F0F0F0F | (word & 0x0F0F0F0F) << 4


def on_picture(x: i64, y: i64) -> bool:
    return (x | y) & -SIDE == 0


def pixel_address(picture: i64, x: i64, y: i64) -> i64:
    return picture + y * ROW + (x >> 1)


def pixel_at(ram: vec[u8], address: i64, x: i64) -> i64:
    """The pixel of column x, of the two at an address."""
    return i64(ram[address]) >> 4 * (x & 1) & 0xF


def blend_pixel(ram: vec[u8], address: i64, x: i64, colour: i64, mask: i64) -> None:
    """Change the masked bits of the pixel that pixel_at() reads."""
    shift, old = 4 * (x & 1), i64(ram[address])
    ram[address] = u8((old ^ (old ^ colour << shift) & (mask & 0xF) << shift) & 0xFF)
