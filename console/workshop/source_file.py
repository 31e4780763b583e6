"""One file of the open cart, as it was last read: the cart itself, or a file that it includes."""

import contextlib
import dataclasses
import glob
import itertools
import os
from pathlib import Path

from console.cartridge.cart import Cart, FormatError
from console.cartridge.formats import MAX_FILE_SIZE, format_cart, is_cart_name, parse_cart, stem_of
from console.cartridge.text import is_p8
from console.errors import FileError
from console.host.files import read_file
from console.host.paths import MOST_ENTRIES, files_like
from console.workshop.spelling import spelling_of, with_code


class SourceFile:
    """It keeps the last version that could be read, while the file is missing or damaged."""

    def __init__(self, path: Path, data: bytes, is_include: bool = False) -> None:
        self.path = path
        self.fault: FileError | None = None  # why the file could not be read last time
        self.replaced_code: list[bytes] = []  # what our saves replaced since others last wrote
        self._is_include = is_include
        self.take(data)

    @property
    def is_missing(self) -> bool:
        return not os.path.lexists(self.path)

    @property
    def is_text(self) -> bool:
        return not self.cart.packed

    @property
    def is_bare_lua(self) -> bool:
        return self.is_text and not is_p8(self.data)

    def take(self, data: bytes) -> None:
        """Note that the file now holds `data`. Raises `FileError` if that is not a cart."""
        if not (data or self._is_include):
            raise FileError(f"{self.path}: is empty")
        is_lua = self._is_include or self.path.suffix.lower() == ".lua"
        self.cart, self.data = parse_cart(data, self.path, is_lua), data
        self.inode, self.fault = inode_of(self.path), None

    def read_again(self) -> bool:
        """Returns whether the file holds a new version."""
        try:
            data = read_file(self.path, MAX_FILE_SIZE)
            if data != self.data:
                self.take(data)
                return True
            self.inode, self.fault = inode_of(self.path), None
        except FileError as error:
            self.fault = error
        return False

    def find_new_name(self) -> Path | None:
        """Look nearby for a cart that was renamed or moved, or whose folder was.

        The bytes must match as well as the inode, which a new file may have inherited.
        """
        folder, name = Path(os.path.abspath(self.path)).parent, glob.escape(self.path.name)  # noqa: PTH100
        places = [(folder, "*"), (folder, f"*/{name}")]
        places += [(folder.parent, name), (folder.parent, f"*/{name}")]
        nearby = itertools.chain.from_iterable(files_like(*place) for place in places)
        for path in itertools.islice(nearby, MOST_ENTRIES):
            is_alike = is_cart_name(path.name) or path.suffix == self.path.suffix
            if is_alike and inode_of(path) == self.inode:
                with contextlib.suppress(FileError):
                    if read_file(path, MAX_FILE_SIZE) == self.data:
                        return self.path.with_name(path.name) if path.parent == folder else path
        return None

    def edited(self, code: bytes) -> Cart:
        """The cart with other code."""
        if code == self.cart.code:
            return self.cart
        spelling = spelling_of(self.cart, code) if self.is_text else b""
        return dataclasses.replace(self.cart, code=code, spelling=spelling)

    def text_with(self, code: bytes) -> bytes:
        """The bytes of a text file with other code, and all else as it is."""
        try:
            return self.data if code == self.cart.code else with_code(self.data, self.cart, code)
        except FormatError as error:
            raise FileError(f"{self.path}: {error}") from None

    def formatted(self, cart: Cart, path: Path) -> bytes:
        """The bytes of an edited `cart` as the file `path`, keeping all it can of this file."""
        if is_p8(self.data):
            data = self.text_with(cart.code)
            written = parse_cart(data, self.path, bare=False)
            cart = dataclasses.replace(written, rom=cart.rom, label=cart.label)
        return format_cart(cart, path)


def inode_of(path: Path) -> int:
    """A number that a file or folder keeps when it is renamed, or 0 if there is none."""
    try:
        return path.stat().st_ino
    except OSError:
        return 0


def free_name(folder: Path, name: str, mark: str = "") -> Path:
    """The first of NAME-mark.p8, NAME-mark-2.p8 and so on that no file has."""
    stem = stem_of(name)
    marks = itertools.chain([mark], (f"{mark}-{number}" for number in itertools.count(2)))
    paths = (folder / f"{stem}{each}{name.removeprefix(stem)}" for each in marks)
    return next(path for path in paths if not os.path.lexists(path))
