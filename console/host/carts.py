"""Carts on disk: reading them with their includes, writing them, and changing them in place."""

import contextlib
import os
from functools import cache
from pathlib import Path

from console.cartridge.cart import Cart
from console.cartridge.formats import MAX_FILE_SIZE, format_cart, parse_cart
from console.cartridge.includes import Reader, expand, included_names
from console.cartridge.loaded_cart import LoadedCart
from console.cartridge.source_map import SourceMap
from console.errors import FileError
from console.host import windows
from console.host.backups import Backups
from console.host.files import check_writable, read_file, write_file
from console.host.include_rules import check_include
from console.host.paths import as_on_disk


def read_cart(path: Path) -> Cart:
    data = read_file(path, MAX_FILE_SIZE)
    if not data:
        raise FileError(f"{path}: is empty")
    return parse_cart(data, path, bare=path.suffix.lower() == ".lua")


def load_cart(path: Path, root: Path | None = None) -> LoadedCart:
    """Read a cart and its includes. `root` is the folder that -root_path named, if any."""
    cart = read_cart(path)
    return LoadedCart(path, cart, read_source(cart, path, root))


def read_source(cart: Cart, path: Path, root: Path | None = None) -> SourceMap:
    """The code of the cart at `path`, with its includes pasted in."""
    return expand(cart, path, include_reader(cart, path, root))


def include_reader(cart: Cart, path: Path, root: Path | None) -> Reader:
    """A function that reads the files that this cart may include, and refuses all others."""

    @cache
    def read(name: str) -> tuple[Path, bytes]:
        if cart.packed or path.suffix.lower() in (".png", ".rom"):
            raise FileError(f"{name}: a .p8.png or .p8.rom includes nothing")
        file = _included(path, name)
        check_include(file, path.parent, root)
        return file, read_file(file, MAX_FILE_SIZE)

    return read


def files_of(path: Path) -> list[Path]:
    """A cart and all that it names in #include lines, even if some cannot be read."""
    files = [path]
    with contextlib.suppress(FileError):
        for name in included_names(read_cart(path)):
            with contextlib.suppress(FileError):
                files.append(_included(path, name))
    return files


def _included(cart: Path, name: str) -> Path:
    windows.check_include(name)
    return as_on_disk(cart.parent, name)


def write_cart(path: Path, cart: Cart) -> None:
    """For a file that is not the user's yet. Anything else goes through `change_cart`."""
    write_file(path, format_cart(cart, path))


def change_cart(path: Path, cart: Cart, backups: Backups, interim: bool = False) -> None:
    """Write a user's cart. One that is there already goes through `change_file`."""
    if interim or os.path.lexists(path):
        change_file(path, format_cart(cart, path), backups, interim)
    else:
        write_cart(path, cart)


def change_file(path: Path, data: bytes, backups: Backups, interim: bool = False) -> None:
    """Write a user's file, after backing up both versions. A failure leaves it as it was.

    The new version is kept since a text editor may write an older buffer over it. An `interim`
    one, as cstore() may write in every frame, is not kept.
    """
    real = Path(os.path.realpath(path))
    old = read_file(path, MAX_FILE_SIZE) if os.path.isfile(path) else None  # noqa: PTH113 (never raises)
    if old == data:
        return
    check_writable(path)
    if old and not (interim and backups.interim.get(real) == hash(old)):
        backups.keep(real, old)
    if not interim:
        backups.keep(real, data, is_ours=True)
    write_file(path, data)
    if interim:
        backups.interim[real] = hash(data)
