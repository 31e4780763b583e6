"""What else may have made a pixel wrong, besides the call that drew it: a palette or the camera."""

from typing import NamedTuple

from console.debug.past.history import Point
from console.debug.regions import Region
from console.debug.watching.targets import Pixel
from console.hardware import memory_map as at
from console.hardware.memory import Memory


class Cause(NamedTuple):
    """The last write of `target`, up to `before`, is worth a look."""

    words: str
    target: Region
    before: Point


def pixel_causes(
    pixel: Pixel, memory: Memory, drawn_at: Point, screen: bytes, shown_at: Point
) -> list[Cause]:
    """`memory` is as the pixel was drawn. `screen`, from the draw state on, is as it was shown."""
    colour = memory.byte(pixel.nibble[0]) >> pixel.nibble[1] & 15
    causes = [
        Cause(f"pal({entry},{colour})", _bytes(f"the palette's {entry}", address), drawn_at)
        for entry, address in enumerate(range(at.DRAW_PALETTE, at.DRAW_PALETTE + 16))
        if entry != colour == memory.byte(address) & 15
    ]
    address = at.DISPLAY_PALETTE + colour
    if (shown := screen[address - at.DRAW_STATE]) != colour:
        target = _bytes(f"the display palette's {colour}", address)
        causes.append(Cause(f"pal({colour},{shown},1)", target, shown_at))
    x, y = memory.word(at.CAMERA_X), memory.word(at.CAMERA_Y)
    if x or y:
        camera = Region("the camera", at.CAMERA_X, 4, 0, "i16")
        causes.append(Cause(f"camera({x},{y})", camera, drawn_at))
    return causes


def _bytes(name: str, address: int) -> Region:
    return Region(name, address, 1, 0, "u8")
