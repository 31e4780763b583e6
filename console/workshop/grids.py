"""The sprite sheet and the map as arrays, and the bytes that they share."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from console.hardware import memory_map as at
from console.hardware.video.display import unpacked
from console.workshop.nibbles import Cells, joined


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def between(cls, one: tuple[int, int], other: tuple[int, int]) -> "Rect":
        """Both corners are inside it."""
        (left, right), (top, bottom) = (sorted(ends) for ends in zip(one, other, strict=True))
        return cls(left, top, right - left + 1, bottom - top + 1)

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.y, self.y + self.height), slice(self.x, self.x + self.width)

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def moved(self, across: int, down: int) -> "Rect":
        return self._replace(x=self.x + across, y=self.y + down)

    def within(self, other: "Rect") -> "Rect":
        """What is in both, which may be empty."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right = min(self.x + self.width, other.x + other.width)
        bottom = min(self.y + self.height, other.y + other.height)
        return Rect(x, y, max(right - x, 0), max(bottom - y, 0))

    def scaled(self, factor: int) -> "Rect":
        return Rect(*(factor * part for part in self))


class Grid(NamedTuple):
    """`read` gives a new array, by row and column; `written` gives a ROM with the array in it."""

    name: str
    whole: Rect
    read: Callable[[bytes], Cells]
    written: Callable[[bytes, Cells], bytes]


def _read_pixels(rom: bytes) -> Cells:
    return unpacked(rom[: at.PICTURE_SIZE])


def _with_pixels(rom: bytes, pixels: Cells) -> bytes:
    return joined(pixels) + rom[at.PICTURE_SIZE :]


def _read_tiles(rom: bytes) -> Cells:
    rows = bytearray(rom[at.MAP : at.FLAGS] + rom[at.SHARED : at.MAP])
    return np.frombuffer(rows, np.uint8).reshape(64, 128)


def _with_tiles(rom: bytes, tiles: Cells) -> bytes:
    return rom[: at.SHARED] + tiles[32:].tobytes() + tiles[:32].tobytes() + rom[at.FLAGS :]


SPRITES = Grid("sprites", Rect(0, 0, 128, 128), _read_pixels, _with_pixels)
MAP = Grid("map", Rect(0, 0, 128, 64), _read_tiles, _with_tiles)
ALL_SPRITES = Rect(0, 0, 16, 16)


def with_bytes(rom: bytes, address: int, data: bytes) -> bytes:
    return rom[:address] + data + rom[address + len(data) :]


def sprite_numbers(sprites: Rect) -> Cells:
    """Of a block of the sheet, which is measured in sprites."""
    return np.arange(256, dtype=np.uint8).reshape(16, 16)[sprites.slices]


def flags_of(rom: bytes, sprites: Rect) -> Cells:
    return np.frombuffer(rom[at.FLAGS : at.MUSIC], np.uint8)[sprite_numbers(sprites)]


def with_flags(rom: bytes, sprites: Rect, flags: Cells) -> bytes:
    """Of `flags`, as many as there are sprites for."""
    every = flags_of(rom, ALL_SPRITES)
    every[sprites.slices] = flags[: sprites.height, : sprites.width]
    return with_bytes(rom, at.FLAGS, every.tobytes())


def shared_damage(grid: Grid, old: bytes, new: bytes) -> str | None:
    """What a change to one grid also changes in the other, if anything."""
    before, after = (np.frombuffer(rom[at.SHARED : at.MAP], np.uint8) for rom in (old, new))
    offsets = np.flatnonzero(before != after)
    if not len(offsets):
        return None
    if grid is SPRITES:
        return span("map row", 32 + offsets // 128)
    return span("sprite", 128 + offsets // 512 * 16 + offsets % 64 // 4)


def shared_is_blank(rom: bytes) -> bool:
    return not any(rom[at.SHARED : at.MAP])


def span(noun: str, numbers: NDArray[np.intp]) -> str:
    first, last = int(numbers.min()), int(numbers.max())
    plural = noun if noun.endswith("x") else f"{noun}s"
    return f"{noun} {first}" if first == last else f"{plural} {first}-{last}"
