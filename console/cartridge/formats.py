"""From the bytes of a cart file of any kind to a `Cart`, and back."""

from pathlib import Path

from console.cartridge import rom, text
from console.cartridge.cart import ENDINGS, PNG_SIGNATURE, Cart, FormatError
from console.errors import CartError, FileError

MAX_FILE_SIZE = 2 << 20  # a full cart of the longest glyphs is about half a MiB


def is_cart_name(name: str) -> bool:
    """Whether a cart can be written under this name."""
    return name.lower().endswith(ENDINGS)


def stem_of(name: str) -> str:
    """A file's name without a cart's ending."""
    return next((name[: -len(each)] for each in ENDINGS if name.lower().endswith(each)), name)


def holds_cart(data: bytes, name: str) -> bool:
    """Whether a file is a cart, even one that is damaged or too new to be read."""
    if data.startswith(PNG_SIGNATURE):
        from console.cartridge.png import hides_cart

        return hides_cart(data)
    return text.is_p8(data) or (name.lower().endswith(".rom") and len(data) == rom.SIZE)


def parse_cart(data: bytes, path: Path, bare: bool) -> Cart:
    """The cart in the bytes of a file. With `bare`, text with no header is taken as Lua."""
    try:
        return _parse(data, path.suffix.lower(), bare)
    except FormatError as error:
        raise _named(error, path) from None


def format_cart(cart: Cart, path: Path) -> bytes:
    """The kind of file that the name ends in."""
    if not is_cart_name(path.name):
        raise FileError(f"{path}: the name of a cart must end in .p8, .p8.png or .p8.rom")
    try:
        return _format(cart, path.suffix.lower())
    except FormatError as error:
        raise _named(error, path) from None
    except CartError as error:
        raise CartError(error.message, str(path)) from None


def _parse(data: bytes, ending: str, bare: bool) -> Cart:
    """Contents count for more than the name: downloads are often misnamed."""
    if data.startswith(PNG_SIGNATURE):
        from console.cartridge.png import read_png  # Pillow is slow to import

        return read_png(data)
    if text.is_p8(data):
        return text.read_p8(data)
    if ending == ".rom":
        return rom.read_rom(data)
    if ending == ".png":
        raise FormatError("is not a PNG file, whatever its name says")
    if bare:
        return text.read_lua(data)
    text.clean(data)  # names the cause, if that is the encoding
    raise FormatError('is not a cart: it does not start with "pico-8 cartridge"')


def _format(cart: Cart, ending: str) -> bytes:
    if ending == ".png":
        from console.cartridge.png import write_png

        return write_png(cart)
    return rom.write_rom(cart) if ending == ".rom" else text.write_p8(cart)


def _named(error: FormatError, path: Path) -> FileError:
    return FileError(f"{path}:{error.line}: {error}" if error.line else f"{path}: {error}")
