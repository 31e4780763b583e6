"""PNG files in and out, and pictures in the console's colours."""

import io
import warnings

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from console.cartridge.cart import FormatError
from console.hardware.palette import LEVELS

MAX_SIDE = 2048


def decode_png(data: bytes) -> Image.Image:
    """An RGBA picture, whatever the file's depth and colour type."""
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data), formats=["PNG"])
            if max(picture.size) <= MAX_SIDE:
                return picture.convert("RGBA")
    except Image.DecompressionBombError:
        pass
    except Exception:  # Pillow reports a bad file by half a dozen unrelated classes
        raise FormatError("is not a PNG file, or is damaged or cut short") from None
    raise FormatError(f"is a picture more than {MAX_SIDE} pixels wide or high")


def encode_png(picture: Image.Image, notes: PngInfo | None = None) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", pnginfo=notes)
    return file.getvalue()


def paint(colours: bytes, width: int) -> Image.Image:
    """A picture of the console's colours, 0-31, given a byte for each pixel."""
    picture = Image.frombytes("P", (width, len(colours) // width), colours)
    picture.putpalette(LEVELS)
    return picture
