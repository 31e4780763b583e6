"""A host that keeps everything in memory: for a web page, and for tests."""

import posixpath
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from console.cartridge.cart import ENDINGS, Cart
from console.cartridge.loaded_cart import LoadedCart
from console.errors import FileError
from console.hardware import p8scii
from console.hardware.palette import Colour
from console.host.protocol import Host
from console.host.slots import with_slots

MOST_CARTS = 1024


class MemoryHost(Host):
    """Each cart is known by its `path`, from the root folder. The first gives the current folder.

    `saved` holds the saved data by id. To keep it elsewhere, override the two methods for it.
    """

    def __init__(self, carts: Iterable[LoadedCart], saved: dict[str, bytes] | None = None) -> None:
        self.connect_to_process()
        self.carts = {self.name_of(cart.path): cart for cart in carts}
        self.saved = {} if saved is None else saved

    def name_of(self, path: Path) -> bytes:
        return p8scii.encode("/" + path.as_posix().lstrip("/"))

    def current_folder(self) -> bytes:
        return posixpath.dirname(next(iter(self.carts), b"/"))

    def load_cart(self, name: bytes) -> LoadedCart:
        if found := self._find(name.removeprefix(b"#"), ("", *ENDINGS, ".png")):
            return self.carts[found]
        raise FileError(f"{p8scii.printable(name)}: there is no such cart")

    def read_rom(self, name: bytes) -> bytes:
        def read() -> bytes:
            with self.warning_on_failure():
                return self.load_cart(name).rom
            return b""

        return self.journal.ask(read)

    def read_picture(self, name: bytes, shrink: int, colours: Sequence[Colour]) -> list[bytes]:
        self.warn(f"{p8scii.printable(name)}: there are no pictures to import here")
        return []

    def store_rom(self, name: bytes, address: int, data: bytes) -> None:
        name = name if p8scii.decode(name).lower().endswith(ENDINGS) else name + b".p8"
        found = self._find(name, ("", ".png")) or self._absolute(name)
        if self.read_only or (found not in self.carts and len(self.carts) >= MOST_CARTS):
            self.warn(f"{p8scii.printable(name)}: there is no room to store it")
            return
        old = self.carts.get(found) or LoadedCart.without_includes(
            Path(p8scii.decode(found[1:])), Cart()
        )
        rom = old.rom[:address] + data + old.rom[address + len(data) :]
        self.carts[found] = replace(old, cart=replace(old.cart, rom=rom))

    def store_own_rom(self, path: Path, address: int, data: bytes) -> None:
        self.store_rom(self.name_of(path), address, data)

    def list_carts(self, folder: bytes) -> list[bytes]:
        start = self._absolute(folder).rstrip(b"/") + b"/"
        inside = (name.removeprefix(start) for name in self.carts if name.startswith(start))
        return self.journal.ask(
            lambda: sorted({b"".join(name.partition(b"/")[:2]) for name in inside})
        )

    def log(self, name: bytes, text: bytes, overwrite: bool, with_captures: bool) -> None:
        """There is no file to log to, so the line is printed."""
        self.print_line(text)

    def save_capture(
        self, stem: str, ending: str, encode: Callable[[], bytes], beside_cart: bool = False
    ) -> Path:
        raise FileError("screenshots and recordings cannot be kept here")

    def read_saved_data(self, name: str) -> bytes:
        return self.saved.get(name, b"")

    def write_saved_data(self, name: str, data: bytes, slots: Collection[int], seen: bytes) -> None:
        self.saved[name] = with_slots(self.saved.get(name, b""), data, slots)

    def muted(self) -> "MemoryHost":
        host = MemoryHost(self.carts.values())
        host.read_only = True
        host.output = host.notify = lambda text: None
        return host

    def _absolute(self, name: bytes) -> bytes:
        path = posixpath.join(self.current_folder(), name.replace(b"\\", b"/"))
        return b"/" + posixpath.normpath(path).lstrip(b"/")

    def _find(self, name: bytes, endings: Iterable[str]) -> bytes | None:
        """An exact name wins over one in another letter case, as in a folder."""
        wanted = [self._absolute(name) + ending.encode() for ending in endings]
        exact = [each for each in wanted if each in self.carts]
        alike = [other for each in wanted for other in self.carts if other.lower() == each.lower()]
        return next(iter(exact + alike), None)
