"""RAM as colours: the sprite sheet, and the glow of an access."""

import numpy as np

from console.debug.activity import LEVELS
from console.hardware import memory_map as at
from console.hardware.memory import Memory
from console.hardware.palette import colour_index
from console.hardware.video.display import unpacked
from console.overlay.widgets import theme
from console.overlay.widgets.theme import Pixels


def shown_colour(entry: int) -> int:
    """What an entry of the display palette looks like."""
    return int(theme.CONSOLE[colour_index(entry)])


def sheet_bytes(memory: Memory) -> bytes:
    return memory.read(memory.sprites_start(), at.PICTURE_SIZE)


def sheet_pixels(data: bytes) -> Pixels:
    """128x128, in the standard colours, as the console's editor shows it."""
    return theme.CONSOLE.take(unpacked(data))


def by_sprite(pixels: Pixels) -> Pixels:
    """A sheet of any size, as 256 squares."""
    side = len(pixels) // 16
    return pixels.reshape(16, side, 16, side).swapaxes(1, 2).reshape(256, side, side)


def glowing(colours: Pixels, strength: float) -> Pixels:
    """A table, by `Activity.glows` and then by colour."""
    shares = np.tile(strength * np.linspace(0, 1, LEVELS) ** 1.5, 2)
    lights = np.repeat([theme.READ, theme.WRITTEN], LEVELS)
    return theme.mixed(colours[None, :], lights[:, None], shares[:, None])
