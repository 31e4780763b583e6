"""A .p8.png: a picture of a cartridge with a byte in the low bits of each pixel."""

import hashlib
import struct
from dataclasses import replace

from PIL import Image, ImageChops
from PIL.PngImagePlugin import PngInfo

from console.cartridge import artwork, rom
from console.cartridge.cart import PNG_SIGNATURE, Cart, FormatError, check_version
from console.cartridge.pictures import decode_png, encode_png

_SHIFTS = (4, 2, 0, 6)  # which two bits of the byte red, green, blue and alpha carry
_OPAQUE = 0xC0  # the least byte that an opaque pixel hides
_DIGEST = slice(rom.SIZE + 6, rom.SIZE + 26)
_OUTLINE_KEY = "gate8 outline"  # a text chunk, which other readers skip, keeps __meta__ sections


def read_png(data: bytes) -> Cart:
    picture = decode_png(data)
    if picture.size != artwork.SIZE:
        raise FormatError(
            "is {}x{} pixels, so not a cart, or a resized one; a cart is {}x{}".format(
                *picture.size, *artwork.SIZE
            )
        )
    hidden = _reveal(picture)
    image, version, digest = hidden[: rom.SIZE], hidden[rom.SIZE], hidden[_DIGEST]
    # Early carts have no digest; but the version, at least, cannot be that of an opaque pixel.
    # Cutting a picture down to 256 colours, as image hosts do, may leave zeros for both.
    reduced = version == 0 and not any(digest) and picture.getcolors(256)
    if reduced or version >= _OPAQUE or (any(digest) and digest != hashlib.sha1(image).digest()):
        raise FormatError("is a picture with no cart in it, or a cart whose pixels were changed")
    return replace(
        rom.read_rom(image),
        version=check_version(version),
        label=artwork.find_label(picture),
        outline=picture.info.get(_OUTLINE_KEY, "").encode("latin-1", "replace"),
        original=data,
    )


def hides_cart(data: bytes) -> bool:
    try:
        picture = decode_png(data)
    except FormatError:
        return data[16:24] == struct.pack(">II", *artwork.SIZE)  # what is left of the header
    return picture.size == artwork.SIZE and _reveal(picture)[rom.SIZE] < _OPAQUE


def write_png(cart: Cart) -> bytes:
    if cart.version >= _OPAQUE:
        raise FormatError(f"cannot hold cart version {cart.version}")
    image = rom.write_rom(cart)
    # After the ROM: the cart version; the release that wrote it (0.2.7, on Linux); a digest.
    trailer = bytes([cart.version, 0, 2, 7, ord("l"), 0]) + hashlib.sha1(image).digest()
    notes = PngInfo()
    if cart.outline:
        notes.add_text(_OUTLINE_KEY, cart.outline.decode("latin-1"))
    return encode_png(_hide(image + trailer, _cover(cart)), notes)


def _cover(cart: Cart) -> Image.Image:
    """A cart that came with a picture keeps it: it may be the author's own."""
    if cart.original.startswith(PNG_SIGNATURE):
        picture = decode_png(cart.original)
        if artwork.find_label(picture) == cart.label:
            return picture
        if cart.label:
            artwork.paste_label(picture, cart.label)
            return picture
    return artwork.draw_cartridge(cart)


def _reveal(picture: Image.Image) -> bytes:
    hidden = Image.new("L", picture.size)
    for band, shift in zip(picture.split(), _SHIFTS, strict=True):
        hidden = ImageChops.add(hidden, band.point([(level & 3) << shift for level in range(256)]))
    return hidden.tobytes()


def _hide(data: bytes, picture: Image.Image) -> Image.Image:
    hidden = Image.frombytes("L", picture.size, data.ljust(picture.width * picture.height, b"\0"))
    bands = [
        ImageChops.add(
            band.point([level & ~3 for level in range(256)]),
            hidden.point([byte >> shift & 3 for byte in range(256)]),
        )
        for band, shift in zip(picture.split(), _SHIFTS, strict=True)
    ]
    return Image.merge("RGBA", bands)
