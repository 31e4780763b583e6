"""PNG files in and out, and pictures in the console's colours."""

import io
import warnings

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from console.cartridge.cart import FormatError
from console.hardware.palette import LEVELS

MAX_SIDE = 2048
_DEPTH = 24  # where the header has the bits in a sample


def decode_png(data: bytes, max_side: int = MAX_SIDE) -> Image.Image:
    """An RGBA picture, whatever the file's depth and colour type."""
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data), formats=["PNG"])
            if max(picture.size) <= max_side:
                return _eight_bit(picture, depth=data[_DEPTH]).convert("RGBA")
    except Image.DecompressionBombError:
        pass
    except Exception:  # Pillow reports a bad file by half a dozen unrelated classes
        raise FormatError("is not a PNG file, or is damaged or cut short") from None
    raise FormatError(f"is a picture more than {max_side} pixels wide or high")


def _eight_bit(picture: Image.Image, depth: int) -> Image.Image:
    """Pillow clips 16-bit grey, and does not scale a transparent colour with the pixels."""
    key = picture.info.get("transparency")
    if picture.mode == "I;16":
        wide, levels = picture.convert("I"), range(1 << 16)
        grey = wide.point([level >> 8 for level in levels], "L")
        alpha = wide.point([255 * (level != key) for level in levels], "L")
        return Image.merge("LA", (grey, alpha))
    if key is not None and picture.mode == "L":
        picture.info["transparency"] = key * 255 // ((1 << depth) - 1)
    elif key is not None and picture.mode == "RGB":
        picture.info["transparency"] = tuple(level >> depth - 8 for level in key)
    return picture


def encode_png(picture: Image.Image, notes: PngInfo | None = None) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", pnginfo=notes)
    return file.getvalue()


def paint(colours: bytes, width: int) -> Image.Image:
    """A picture of the console's colours, 0-31, given a byte for each pixel."""
    picture = Image.frombytes("P", (width, len(colours) // width), colours)
    picture.putpalette(LEVELS)
    return picture
