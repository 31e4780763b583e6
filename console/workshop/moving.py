"""Moving sprites in the sheet without changing how the map looks."""

import numpy as np

from console.hardware import memory_map as at
from console.workshop import painting
from console.workshop.grids import MAP, SPRITES, Rect, sprite_numbers, with_bytes


def with_sprites_swapped(rom: bytes, one: Rect, other: Rect, area: Rect) -> bytes:
    """Two blocks of one size, which do not overlap, change places with their flags.

    The tiles of an area of the map follow them. Neither block has sprite 0, which means "empty".
    """
    old = SPRITES.read(rom)
    pixels = painting.stamped(old, old[one.scaled(8).slices], other.scaled(8)[:2])
    pixels = painting.stamped(pixels, old[other.scaled(8).slices], one.scaled(8)[:2])
    renumbered = np.arange(256, dtype=np.uint8)
    renumbered[sprite_numbers(one)] = sprite_numbers(other)
    renumbered[sprite_numbers(other)] = sprite_numbers(one)
    flags = np.frombuffer(rom[at.FLAGS : at.MUSIC], np.uint8)[renumbered]
    rom = with_bytes(SPRITES.written(rom, pixels), at.FLAGS, flags.tobytes())
    tiles = MAP.read(rom)
    tiles[area.slices] = renumbered[tiles[area.slices]]
    return MAP.written(rom, tiles)
