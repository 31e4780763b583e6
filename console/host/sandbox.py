"""`FolderHost`: a cart's way to the computer's files, and its guards.

A cart reaches only its root folder and the saved-data folder, and writes only carts, logs and
captures.
"""

import contextlib
import dataclasses
import itertools
import os
import posixpath
import re
from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path

from console.cartridge.cart import ENDINGS, Cart
from console.cartridge.formats import is_cart_name
from console.cartridge.includes import file_name
from console.cartridge.loaded_cart import LoadedCart
from console.errors import FileError
from console.hardware import p8scii
from console.hardware.palette import Colour
from console.host import windows
from console.host.backups import Backups
from console.host.carts import change_cart, load_cart, read_cart
from console.host.files import append_file, write_file
from console.host.log_marks import LogMarks
from console.host.paths import MOST_ENTRIES, as_on_disk, resolve
from console.host.protocol import Host
from console.host.saved_data import SavedDataFolder

MOST_FILES = 1024  # written in one run
MOST_BYTES = 256 << 20  # of logs and captures, in one run
LONGEST_NAME = 255


def _checked(name: bytes) -> str:
    if len(name) > LONGEST_NAME or any(code < 32 for code in name):
        raise FileError(f"{p8scii.printable(name[:40])}: is no file name")
    text = p8scii.decode(name).replace("\\", "/")
    windows.check_name(text)
    return text


def _is_cart_file(path: Path) -> bool:
    return is_cart_name(path.name) and os.path.isfile(path)  # noqa: PTH113 (never raises)


def _is_file(ending: str, path: Path) -> bool:
    return path.suffix.lower() == ending and os.path.isfile(path)  # noqa: PTH113 (never raises)


class FolderHost(Host):
    """`root` bounds the cart's files; it is the cart's folder by default. `home` keeps saves."""

    def __init__(self, cart: Path, root: Path | None, home: Path | None) -> None:
        self.connect_to_process()
        self._cart = cart
        self.folder = Path(os.path.realpath(cart.parent))
        self.explicit_root = root
        self.root = Path(os.path.realpath(root)) if root else self.folder
        self.home = home
        self.captures = home and home / "captures"
        self.backups = Backups(home)
        self._saved_data = home and SavedDataFolder(home, self.backups, self.warn)
        self._marks = LogMarks()
        self.carts: set[Path] = set()  # that the cart has loaded or read
        self.pictures: set[Path] = set()  # that it has imported
        self.written: dict[Path, int] = {}  # with the bytes that count against the limit

    def muted(self) -> "FolderHost":
        host = FolderHost(self._cart, self.explicit_root, None)
        host.read_only = True
        host.output = host.notify = lambda text: None
        return host

    def read_saved_data(self, name: str) -> bytes:
        with self.warning_on_failure():
            return self._saved_data.read(name) if self._saved_data else b""
        return b""

    def write_saved_data(self, name: str, data: bytes, slots: Collection[int], seen: bytes) -> None:
        if self._saved_data:
            self._saved_data.write(name, data, slots, seen)

    def current_folder(self) -> bytes:
        return self.name_of(self.folder)

    def name_of(self, path: Path) -> bytes:
        """What a cart would call it: "/" is the root folder."""
        real = Path(os.path.realpath(path.parent), path.name)
        inner = real.relative_to(self.root) if real.is_relative_to(self.root) else Path(path.name)
        return p8scii.encode("/" + "/".join(inner.parts))

    def find_cart(self, name: bytes) -> Path:
        """A BBS id, as "#name", is looked for among the carts here: there is no network."""
        endings = ("", *ENDINGS, ".png")  # a game's "two.p8" is often shared as "two.p8.png"
        names = [name.removeprefix(b"#") + ending.encode() for ending in endings]
        if path := self._existing(names, _is_cart_file):
            self.carts.add(path)
            return path
        raise FileError(f"{p8scii.printable(name)}: no such cart in {self.root}")

    def load_cart(self, name: bytes) -> LoadedCart:
        """Plain code is a cart too, if its name is given in full."""
        is_code = name.lower().endswith(b".lua")
        if path := is_code and self._existing([name], partial(_is_file, ".lua")):
            self.carts.add(path)
        return load_cart(path or self.find_cart(name), self.explicit_root)

    def read_picture(self, name: bytes, shrink: int, colours: Sequence[Colour]) -> list[bytes]:
        return self.journal.ask(lambda: self._read_picture(name, shrink, colours))

    def _read_picture(self, name: bytes, shrink: int, colours: Sequence[Colour]) -> list[bytes]:
        from console.host.pictures import fitted_rows  # Pillow is slow to import

        with self.warning_on_failure():
            if path := self._existing([name, name + b".png"], partial(_is_file, ".png")):
                self.pictures.add(path)
                return fitted_rows(path, shrink, colours)
            raise FileError(f"{p8scii.printable(name)}: no such PNG file in {self.root}")
        return []

    def read_rom(self, name: bytes) -> bytes:
        return self.journal.ask(lambda: self._read_rom(name))

    def _read_rom(self, name: bytes) -> bytes:
        with self.warning_on_failure():
            return read_cart(self.find_cart(name)).rom
        return b""

    def store_rom(self, name: bytes, address: int, data: bytes) -> None:
        with self.warning_on_failure():
            name = name if is_cart_name(p8scii.decode(name)) else name + b".p8"
            path = self._existing([name], Path.exists) or self._inside(name, loosely=True)
            if not is_cart_name(path.name):
                raise FileError(f"{p8scii.printable(name)}: leads to a file that is no cart")
            self._allow(path, 0)
            cart = read_cart(path) if path.exists() else Cart()
            rom = cart.rom[:address] + data + cart.rom[address + len(data) :]
            if rom != cart.rom or not path.exists():
                change_cart(path, dataclasses.replace(cart, rom=rom), self.backups, interim=True)

    def store_own_rom(self, path: Path, address: int, data: bytes) -> None:
        if is_cart_name(path.name):
            self.store_rom(self.name_of(path), address, data)
        else:
            self.warn(f"{path}: has no room for what cstore() wrote")

    def list_carts(self, folder: bytes) -> list[bytes]:
        return self.journal.ask(lambda: self._list_carts(folder))

    def _list_carts(self, folder: bytes) -> list[bytes]:
        """Above the root is the root, as the manual has it."""
        with self.warning_on_failure():
            name = posixpath.join(self.name_of(self.folder), folder)
            resolve(self.root / _checked(name).lstrip("/"))  # before ".." hides a loop
            name = posixpath.normpath(name)
            path = self._existing([name], Path.is_dir) or self._inside(name)
            found = filter(self._reaches, itertools.islice(path.iterdir(), MOST_ENTRIES))
            entries = sorted(found, key=str)  # Windows' paths would sort regardless of case
            names = [entry.name + "/" * entry.is_dir() for entry in entries]
            return [p8scii.encode(name) for name in names if name[-1] == "/" or is_cart_name(name)]
        return []

    def log(self, name: bytes, text: bytes, overwrite: bool, with_captures: bool) -> None:
        with self.warning_on_failure():
            path = self._log_path(name, self._captures() if with_captures else None)
            data = (p8scii.decode(text) + "\n").encode()
            self._allow(path, len(data) + (0 if overwrite else self.written.get(path, 0)))
            if overwrite:
                write_file(path, data)
            else:
                append_file(path, data)
            if path.suffix == ".txt":
                self._marks.mark(path)

    def _log_path(self, name: bytes, folder: Path | None) -> Path:
        """A .txt counts as a log only while it is as a cart left it."""
        path = self._inside(name, folder)
        if path.suffix == ".txt":
            if not path.exists() or self._marks.is_log(path):
                return path
            self.warn(f"{path}: was not written by a cart, so the log goes to a .p8l beside it")
        if not name.endswith(b".p8l"):
            path = self._inside(name + b".p8l", folder)
        if path.suffix != ".p8l":
            raise FileError(f"{p8scii.printable(name)}: leads to a file that is no log")
        return path

    def save_capture(
        self, stem: str, ending: str, encode: Callable[[], bytes], beside_cart: bool = False
    ) -> Path:
        """Under a name that no file has yet: %d in `stem`, or else a suffix, counts up."""
        folder = self._inside(b"") if beside_cart else self._captures()
        stem = re.sub(r"[^\w %.-]", "_", stem).lstrip(".")[:100] or "capture"
        for number in itertools.count():
            suffix = f"_{number}" if number and "%d" not in stem else ""
            path = folder / windows.not_a_device(stem.replace("%d", str(number)) + suffix + ending)
            if not os.path.lexists(path):
                break
        self._allow(path, 0)  # before the slow part
        data = encode()
        self._allow(path, len(data))
        write_file(path, data)
        return path

    def _captures(self) -> Path:
        if self.captures is None:
            raise FileError("captures are kept in the saved-data folder: give one with --home")
        folder = resolve(self.captures)
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def _reaches(self, entry: Path) -> bool:
        """A link that leads out, or nowhere, is not even listed."""
        with contextlib.suppress(FileError):
            return not entry.is_symlink() or resolve(entry).is_relative_to(self.root)
        return False

    def _existing(self, names: list[bytes], wanted: Callable[[Path], bool]) -> Path | None:
        """The first that is there as it is spelt, or else as #include would find it."""
        for loosely, name in itertools.product((False, True), names):
            if wanted(path := self._inside(name, loosely=loosely)):
                return path
        return None

    def _inside(self, name: bytes, folder: Path | None = None, loosely: bool = False) -> Path:
        """The real path of a cart's name for a file, if that is within its reach."""
        root, text = folder or self.root, _checked(name)
        start = root if folder or text[:1] == "/" else self.folder
        path = start / text.lstrip("/")
        if loosely:
            accented = file_name(name)
            path = as_on_disk(start, accented.lstrip("/"))
            if accented != text and not os.path.lexists(path):
                path = as_on_disk(start, text.lstrip("/"))
        path = resolve(path)
        if not path.is_relative_to(root):
            raise FileError(f"{p8scii.printable(name)}: a cart may not leave {root}")
        return path

    def _allow(self, path: Path, size: int) -> None:
        if self.read_only:
            raise FileError(f"{path}: this run writes no files")
        if path.exists() and not path.is_file():
            raise FileError(f"{path}: is not an ordinary file")
        if path not in self.written and len(self.written) >= MOST_FILES:
            raise FileError(f"a cart may write {MOST_FILES} files in one run")
        if sum(self.written.values()) - self.written.get(path, 0) + size > MOST_BYTES:
            raise FileError(f"a cart may write {MOST_BYTES >> 20} MB in one run")
        self.written[path] = size
