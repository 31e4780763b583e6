"""A file dropped on the window, as serial() gives it to the cart."""

import struct
from pathlib import Path

from console.cartridge.cart import FormatError
from console.errors import FileError
from console.hardware.palette import COLOURS, colour_index
from console.host.files import read_file

LARGEST = 4 << 20


def read_drop(path: Path, display_palette: bytes) -> tuple[bytes, bytes]:
    """The bytes for the file channel and for the image channel. One of them is empty."""
    data = read_file(path, LARGEST)
    if path.suffix.lower() != ".png":
        return data, b""
    try:
        return b"", _fitted(data, display_palette)
    except FormatError as error:
        raise FileError(f"{path}: {error}") from None


def _fitted(png: bytes, display_palette: bytes) -> bytes:
    """Width and height, then for each pixel the nearest of the 16 colours on display."""
    from PIL import Image

    from console.cartridge.pictures import decode_png

    picture = decode_png(png)
    opaque = Image.alpha_composite(Image.new("RGBA", picture.size, "black"), picture).convert("RGB")
    shown = [COLOURS[colour_index(entry)] for entry in display_palette]
    palette = Image.new("P", (1, 1))
    palette.putpalette([level for colour in shown for level in colour])
    pixels = opaque.quantize(palette=palette, dither=Image.Dither.NONE)
    return struct.pack("<HH", *picture.size) + pixels.tobytes()
