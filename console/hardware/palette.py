"""The console's 32 colours, as Lexaloffle chose them (CC0)."""

from typing import Final

_STANDARD = """
    000000 1d2b53 7e2553 008751 ab5236 5f574f c2c3c7 fff1e8
    ff004d ffa300 ffec27 00e436 29adff 83769c ff77a8 ffccaa
"""
# Only the display palette reaches these, as 128-143.
_SECOND_SET = """
    291814 111d35 422136 125359 742f29 49333b a28879 f3ef7d
    be1250 ff6c24 a8e72e 00b543 065ab5 754665 ff6e59 ff9d81
"""

Colour = tuple[int, ...]  # red, green and blue

COLOURS: Final = tuple(
    (red, green, blue) for red, green, blue in map(bytes.fromhex, (_STANDARD + _SECOND_SET).split())
)
LEVELS: Final = bytes(level for colour in COLOURS for level in colour)  # as Pillow takes them


def colour_index(entry: int) -> int:
    """The place in COLOURS of a display palette's entry, whose bits 4-6 do nothing."""
    return entry & 0xF | entry >> 3 & 0x10
