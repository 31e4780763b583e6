"""The data sections of a .p8 file: where each lies in the ROM and how its rows are spelt."""

import re
from collections.abc import Callable
from typing import NamedTuple

from console.hardware import memory_map

_LABEL_DIGITS = b"0123456789abcdefghijklmnopqrstuv"
_LABEL_TO_COLOURS = bytes.maketrans(_LABEL_DIGITS, bytes(range(32)))
_COLOURS_TO_LABEL = bytes.maketrans(bytes(range(32)), _LABEL_DIGITS)
_SWAP_NIBBLES = bytes((byte >> 4 | byte << 4) & 0xFF for byte in range(256))
_NOT_HEX = re.compile(rb"[^0-9a-f]")


class Section(NamedTuple):
    """`read` takes a row of exactly `digits` digits to `size` bytes, and `write` takes it back."""

    start: int
    rows: int
    size: int
    digits: int
    read: Callable[[bytes], bytes]
    write: Callable[[bytes], bytes]
    stray: re.Pattern[bytes] = _NOT_HEX
    overflow: range = range(0)  # where further rows go; another section usually holds those

    @property
    def addresses(self) -> list[int]:
        return [*range(self.start, self.start + self.rows * self.size, self.size), *self.overflow]

    def split(self, memory: bytes, count: int) -> list[bytes]:
        return [memory[start : start + self.size] for start in self.addresses[:count]]


def _read_hex(row: bytes) -> bytes:
    return bytes.fromhex(row.decode())


def _write_hex(data: bytes) -> bytes:
    return data.hex().encode()


def _read_pixels(row: bytes) -> bytes:
    return _read_hex(row).translate(_SWAP_NIBBLES)


def _write_pixels(data: bytes) -> bytes:
    return _write_hex(data.translate(_SWAP_NIBBLES))


def _read_label(row: bytes) -> bytes:
    return row.translate(_LABEL_TO_COLOURS)


def _write_label(data: bytes) -> bytes:
    return data.translate(_COLOURS_TO_LABEL)


def _read_sfx(row: bytes) -> bytes:
    """The header comes first in the file and last in memory. A note is pitch (two digits),
    waveform, volume and effect; bit 3 of the waveform, for instruments, is the note's top bit."""
    notes = bytearray()
    for start in range(8, len(row), 5):
        digits = int(row[start : start + 5], 16)
        pitch, wave, volume, effect = digits >> 12, digits >> 8, digits >> 4, digits
        note = pitch & 63 | (wave & 7) << 6 | (volume & 7) << 9 | (effect & 7) << 12
        notes += (note | (wave & 8) << 12).to_bytes(2, "little")
    return bytes(notes) + _read_hex(row[:8])


def _write_sfx(data: bytes) -> bytes:
    notes = (int.from_bytes(data[start : start + 2], "little") for start in range(0, 64, 2))
    return _write_hex(data[64:]) + b"".join(
        b"%02x%x%x%x" % (note & 63, note >> 6 & 7 | note >> 12 & 8, note >> 9 & 7, note >> 12 & 7)
        for note in notes
    )


def _read_pattern(row: bytes) -> bytes:
    """The first byte gathers the top bits of the four channels."""
    flags, *channels = _read_hex(row)
    return bytes(sfx | (flags >> channel & 1) << 7 for channel, sfx in enumerate(channels))


def _write_pattern(data: bytes) -> bytes:
    flags = sum(byte >> 7 << channel for channel, byte in enumerate(data))
    return b"%02x " % flags + _write_hex(bytes(byte & 0x7F for byte in data))


# The label is no part of the ROM, but is read and written as if it came right after it.
LABEL = memory_map.ROM_SIZE
_LOWER_MAP = range(memory_map.SHARED, memory_map.MAP, 128)  # in __map__ only in the earliest carts

# In the order in which the console writes them.
SECTIONS = {
    b"gfx": Section(memory_map.SPRITES, 128, 64, 128, _read_pixels, _write_pixels),
    b"label": Section(LABEL, 128, 128, 128, _read_label, _write_label, re.compile(rb"[^0-9a-v]")),
    b"gff": Section(memory_map.FLAGS, 2, 128, 256, _read_hex, _write_hex),
    b"map": Section(memory_map.MAP, 32, 128, 256, _read_hex, _write_hex, overflow=_LOWER_MAP),
    b"sfx": Section(memory_map.SFX, 64, memory_map.SFX_SIZE, 168, _read_sfx, _write_sfx),
    b"music": Section(memory_map.MUSIC, 64, 4, 10, _read_pattern, _write_pattern),
}
