"""Screens as PNG and GIF files."""

import io
from collections.abc import Iterable

import numpy as np
from PIL import GifImagePlugin, Image

from console.hardware.clock import TICKS_A_SECOND
from console.hardware.palette import LEVELS
from console.hardware.video.display import Picture

_SHORTEST_DELAY = 2  # hundredths of a second; browsers slow down anything less
_LONGEST_DELAY = 0xFFFF
_UNCHANGED = 32  # the index after the console's colours
_LEAVE_IN_PLACE = 1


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
    """`film` has at least one picture, each with the ticks that it lasts."""
    gif = Gif(scale)
    return b"".join([*(gif.add(pixels, ticks) for pixels, ticks in film), gif.end()])


class Gif:
    """Gives a file's bytes as the pictures come; Pillow's own writer holds them all until the end.

    The time that they last in all is kept. Times are in hundredths of a second.
    """

    def __init__(self, scale: int) -> None:
        self.ticks = 0
        self._scale = scale
        self._coming: Picture | None = None  # the next may yet take its place
        self._coming_at = 0
        self._held: Picture | None = None  # it is written once its length is known
        self._held_at = 0
        self._written: Picture | None = None

    def add(self, pixels: Picture, ticks: int) -> bytes:
        now, data = self._now(), b""
        if self._coming is not None and now - self._coming_at >= _SHORTEST_DELAY:
            data, self._coming_at = self._settle(self._coming), now
        self._coming = pixels
        self.ticks += ticks
        return data

    def end(self) -> bytes:
        assert self._coming is not None
        data = self._settle(self._coming)
        return data + self._release(max(self._now(), self._coming_at + _SHORTEST_DELAY)) + b";"

    def _now(self) -> int:
        return self.ticks * 100 // TICKS_A_SECOND

    def _settle(self, pixels: Picture) -> bytes:
        if self._held is not None and np.array_equal(pixels, self._held):
            return b""
        data = self._release(self._coming_at)
        self._held, self._held_at = pixels, self._coming_at
        return data

    def _release(self, until: int) -> bytes:
        """A picture that outlasts the longest delay is shown again, in equal parts."""
        if self._held is None:
            return b""
        held, length = self._held, until - self._held_at
        parts = -(-length // _LONGEST_DELAY)
        return b"".join(self._frame(held, (length + part) // parts) for part in range(parts))

    def _frame(self, pixels: Picture, delay: int) -> bytes:
        """Only what has changed is drawn."""
        last, self._written = self._written, pixels
        if last is None:
            image = _image(pixels, self._scale)
            image.putpalette([*LEVELS, 0, 0, 0])
            header = GifImagePlugin.getheader(image, info={"loop": 0})[0]
            return b"".join(header) + _encoded(image, (0, 0), duration=10 * delay)
        changed = pixels != last
        left, top, right, bottom = Image.fromarray(changed).getbbox() or (0, 0, 1, 1)
        patch = np.where(changed, pixels, np.uint8(_UNCHANGED))[top:bottom, left:right]
        corner = left * self._scale, top * self._scale
        image = _image(patch, self._scale)
        return _encoded(image, corner, duration=10 * delay, transparency=_UNCHANGED)


def _encoded(image: Image.Image, corner: tuple[int, int], **options: int) -> bytes:
    pieces = GifImagePlugin.getdata(image, corner, disposal=_LEAVE_IN_PLACE, **options)
    data = b"".join(pieces)
    pieces.clear()  # the list belongs to a class, which only a full collection would free
    return data
