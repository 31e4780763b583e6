"""Screens as PNG and GIF files."""

import io
from collections.abc import Iterable

from PIL import Image

from console.hardware.clock import TICKS_A_SECOND
from console.hardware.palette import LEVELS
from console.hardware.video.display import Picture

_SHORTEST_DELAY = 2  # hundredths of a second; browsers slow down anything less


def _image(pixels: Picture, scale: int) -> Image.Image:
    """From indexes into the 32 colours, or from RGB."""
    image = Image.fromarray(pixels.repeat(scale, axis=0).repeat(scale, axis=1))
    if pixels.ndim == 2:
        image.putpalette(LEVELS)
    return image


def png_file(pixels: Picture, scale: int = 1) -> bytes:
    file = io.BytesIO()
    _image(pixels, scale).convert("RGB").save(file, "PNG")
    return file.getvalue()


def gif_file(film: Iterable[tuple[Picture, int]], scale: int = 1) -> bytes:
    """`film` has at least one picture, each with the ticks that it lasts. Their sum is kept."""
    pictures: list[Picture] = []
    starts: list[int] = []  # in hundredths of a second
    ticks = 0
    for pixels, lasting in film:
        start = ticks * 100 // TICKS_A_SECOND
        if starts and start - starts[-1] < _SHORTEST_DELAY:
            pictures[-1] = pixels
        else:
            pictures.append(pixels)
            starts.append(start)
        ticks += lasting
    ends = [*starts[1:], max(ticks * 100 // TICKS_A_SECOND, starts[-1] + _SHORTEST_DELAY)]
    delays = [10 * min(end - start, 0xFFFF) for start, end in zip(starts, ends, strict=True)]
    file = io.BytesIO()
    images = (_image(pixels, scale) for pixels in pictures)
    next(images).save(file, "GIF", save_all=True, append_images=images, duration=delays, loop=0)
    return file.getvalue()
