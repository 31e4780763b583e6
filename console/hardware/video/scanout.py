"""From RAM to the pixels that the player sees: display palettes and screen modes.

Pixels are plain bytes here, 128 rows of 128, since a web page has no numpy.
"""

from typing import Final

from console.hardware import memory_map as at
from console.hardware.palette import colour_index

SIDE: Final = 128

_ROWS: Final = [slice(start, start + SIDE) for start in range(0, SIDE * SIDE, SIDE)]
_INDEX: Final = bytes(map(colour_index, range(256)))
_HIGH_NIBBLES: Final = bytes(byte >> 4 for byte in range(256))

_SECOND_BY_ROW: Final = 0x10
_GRADIENT: Final = 0x30

# The low two bits of a screen mode pick x and y, and these two say what is done to them.
_STRETCHED, _MIRRORED, _FLIPPED, _ROTATED = 0x00, 0x04, 0x80, 0x84


def scan_out(snapshot: bytes) -> bytearray:
    """Indexes into COLOURS, from a snapshot of RAM from 0x5f00 to the screen's end."""
    return in_screen_mode(through_palettes(snapshot), snapshot[at.SCREEN_MODE - at.DRAW_STATE])


def _span(snapshot: bytes, address: int, size: int) -> bytes:
    return snapshot[address - at.DRAW_STATE : address - at.DRAW_STATE + size]


def through_palettes(snapshot: bytes) -> bytearray:
    """The picture before the screen mode is applied."""
    screen = bytearray(_span(snapshot, at.SCREEN, at.PICTURE_SIZE))
    palette = _span(snapshot, at.DISPLAY_PALETTE, 16).translate(_INDEX)
    mode = snapshot[at.LINE_PALETTE_MODE - at.DRAW_STATE]
    if mode != _SECOND_BY_ROW and mode & 0xF0 != _GRADIENT:
        return _unpacked(screen, palette)
    second = _span(snapshot, at.SECONDARY_PALETTE, 16).translate(_INDEX)
    marks = int.from_bytes(_span(snapshot, at.LINE_PALETTE_ROWS, 16), "little")
    if mode == _SECOND_BY_ROW:
        choices, step = [palette * 16, second * 16], SIDE
    else:  # one colour runs through the second palette, eight rows each; a mark takes the next
        before, after = palette[: mode & 0xF], palette[(mode & 0xF) + 1 :]
        choices = [(before + bytes([colour]) + after) * 16 for colour in second + second[:1]]
        step = 8
    pixels = bytes(_unpacked(screen, _INDEX[:16]))
    return bytearray().join(
        [
            pixels[row].translate(choices[y // step + (marks >> y & 1)])
            for y, row in enumerate(_ROWS)
        ]
    )


def _unpacked(screen: bytearray, palette: bytes) -> bytearray:
    """The low half of each byte is the left pixel."""
    pixels, by_low_nibble = bytearray(2 * len(screen)), palette * 16
    pixels[0::2] = screen.translate(by_low_nibble)
    pixels[1::2] = screen.translate(_HIGH_NIBBLES.translate(by_low_nibble))
    return pixels


def in_screen_mode(pixels: bytearray, mode: int) -> bytearray:
    """The picture as a screen mode shows it. `pixels` may be changed."""
    kind, axes = mode & _ROTATED, mode & 3
    if axes == 0:
        return pixels
    if kind == _ROTATED and axes != 2:
        if axes == 1:  # clockwise
            pixels.reverse()
        return bytearray().join([pixels[x::SIDE] for x in reversed(range(SIDE))])
    if kind == _ROTATED:
        return pixels[::-1]
    if axes & 1:
        pixels = _changed_in_x(pixels, kind)
    return (
        bytearray().join(_changed_in_y([pixels[row] for row in _ROWS], kind))
        if axes & 2
        else pixels
    )


def _changed_in_x(pixels: bytearray, kind: int) -> bytearray:
    if kind == _FLIPPED:
        pixels.reverse()
        return bytearray().join([pixels[row] for row in reversed(_ROWS)])
    halves = [pixels[row.start : row.start + SIDE // 2] for row in _ROWS]
    if kind == _MIRRORED:
        return bytearray().join([half + half[::-1] for half in halves])
    pixels[0::2] = pixels[1::2] = bytearray().join(halves)
    return pixels


def _changed_in_y(rows: list[bytearray], kind: int) -> list[bytearray]:
    top = rows[: SIDE // 2]
    if kind == _STRETCHED:
        return [row * 2 for row in top]
    return top + top[::-1] if kind == _MIRRORED else rows[::-1]
