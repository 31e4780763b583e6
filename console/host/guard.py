"""The one rule for every command's outputs: never over an input, another output or a cart."""

import contextlib
import os
from collections.abc import Iterable
from pathlib import Path

from console.cartridge.formats import MAX_FILE_SIZE, holds_cart
from console.errors import FileError
from console.host.carts import files_of
from console.host.files import check_writable, is_stream, read_file, write_pieces
from console.host.paths import files_like, same_file
from console.host.sandbox import FolderHost


class Guard:
    """Tell it what a run reads, `claim` each output before the work, and `write` it after."""

    def __init__(self, carts: Iterable[Path] = (), inputs: Iterable[Path | None] = ()) -> None:
        self._taken: dict[Path, str] = {}
        self._claimed: list[Path] = []
        self.protect(inputs, "an input of this run")
        self.protect_carts(carts)

    def protect(self, files: Iterable[Path | None], role: str) -> None:
        self._taken |= {file: role for file in files if file}

    def protect_carts(self, carts: Iterable[Path]) -> None:
        for cart, *includes in map(files_of, carts):
            self.protect([cart], "a cart of this run")
            self.protect(includes, f"included by {cart}")

    def protect_reach(self, host: FolderHost) -> None:
        """The files that a cart has met since it began."""
        self.protect(host.written, "a file that the cart wrote")
        self.protect(files_like(host.home, "cdata/*.p8d.txt") if host.home else [], "saved data")
        self.protect(host.pictures, "a picture that the cart imported")
        self.protect_carts(host.carts)

    def claim(self, path: Path) -> None:
        """Raises `FileError` now, rather than after a long run."""
        check_writable(path)
        self.check(path)
        if not is_stream(path) and any(same_file(path, other) for other in self._claimed):
            raise FileError(f"{path}: is named for two outputs")
        self._claimed.append(path)

    def check(self, path: Path, may_be_cart: bool = False) -> None:
        """`may_be_cart` is for an output of `change_cart`, which keeps the old one."""
        if is_stream(path):
            return
        for other, role in self._taken.items():
            if same_file(path, other):
                raise FileError(f"{path}: is {role}, which no output may replace")
        if not may_be_cart and _is_cart(path):
            raise FileError(f"{path}: is a cart, which no output may replace")

    def write(self, path: Path, data: bytes | Iterable[bytes]) -> None:
        self.check(path)
        write_pieces(path, [data] if isinstance(data, bytes) else data)


def _is_cart(path: Path) -> bool:
    """By its contents, or by a name that nothing else has: a picture may be a .p8.png."""
    if not os.path.isfile(path):  # noqa: PTH113 (never raises)
        return False
    names = (path.name.lower(), os.path.realpath(path).lower())
    if any(name.endswith((".p8", ".p8.rom", ".lua")) for name in names):
        return True
    with contextlib.suppress(FileError):
        data = read_file(path, MAX_FILE_SIZE)
        return any(holds_cart(data, name) for name in names)
    return False
