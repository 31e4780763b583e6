"""The 32 KiB of a binary cart, which is all that a .p8.rom file holds: data, then code."""

from console.cartridge.cart import MAX_CHARACTERS, MAX_COMPRESSED, Cart, FormatError
from console.cartridge.compress import compress
from console.cartridge.decompress import decompress
from console.errors import CartError
from console.hardware.memory_map import ROM_SIZE

SIZE = ROM_SIZE + MAX_COMPRESSED


def read_rom(data: bytes) -> Cart:
    if len(data) > SIZE:
        raise FormatError(f"is {len(data):,} bytes long, but a .p8.rom holds {SIZE:,}")
    if len(data) <= MAX_COMPRESSED:  # a "tiny" ROM is code alone (0.2.4b)
        return Cart(code=decompress(data.ljust(MAX_COMPRESSED, b"\0")), packed=data)
    data = data.ljust(SIZE, b"\0")
    return Cart(rom=data[:ROM_SIZE], code=decompress(data[ROM_SIZE:]), packed=data[ROM_SIZE:])


def write_rom(cart: Cart) -> bytes:
    """Code that has not changed is not compressed again, so that cstore() is quick."""
    _refuse_over(len(cart.code), MAX_CHARACTERS, "code", "characters")
    packed = cart.packed.ljust(MAX_COMPRESSED, b"\0")
    if decompress(packed) != cart.code:
        packed = compress(cart.code)
    _refuse_over(len(packed), MAX_COMPRESSED, "compressed code", "bytes")
    return cart.rom + packed.ljust(MAX_COMPRESSED, b"\0")


def _refuse_over(size: int, limit: int, what: str, unit: str) -> None:
    if size > limit:
        raise CartError(
            f"the {what} does not fit: it is {size:,} {unit}, "
            f"{size - limit:,} over the limit of {limit:,}"
        )
