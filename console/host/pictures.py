"""Reading a PNG file as the console's colours, for import() and `gate8 import`."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from console.cartridge.cart import FormatError
from console.cartridge.pictures import decode_png
from console.errors import FileError
from console.hardware.palette import Colour
from console.hardware.video.words import SIDE
from console.host.files import read_file

MAX_FILE_SIZE = 32 << 20


def read_png(path: Path) -> Image.Image:
    try:
        return decode_png(read_file(path, MAX_FILE_SIZE))
    except FormatError as error:
        raise FileError(f"{path}: {error}") from None


def fit(picture: Image.Image, colours: Sequence[Colour]) -> tuple[NDArray[np.uint8], int]:
    """The index of the nearest colour for each pixel, and how many pixels had no exact one.

    Only the top left 128x128 pixels are taken, as in PICO-8. A transparent pixel gets colour 0.
    """
    pixels = np.asarray(picture)[:SIDE, :SIDE].astype(int)
    opaque = pixels[..., 3] >= 128
    distances = ((pixels[..., None, :3] - np.array(colours)) ** 2).sum(axis=-1)
    nearest = np.where(opaque, distances.argmin(axis=-1), 0).astype(np.uint8)
    return nearest, int((opaque & (distances.min(axis=-1) > 0)).sum())


def fitted_rows(path: Path, shrink: int, colours: Sequence[Colour]) -> list[bytes]:
    picture = read_png(path)
    size = max(picture.width // shrink, 1), max(picture.height // shrink, 1)
    nearest, _ = fit(picture.resize(size, Image.Resampling.NEAREST), colours)
    return [row.tobytes() for row in nearest]
