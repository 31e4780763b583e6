"""cartdata(): 256 bytes of RAM kept in PICO-8's own .p8d.txt files, so saves move both ways."""

import array
import itertools
import re
from pathlib import Path

from console.errors import FileError
from console.hardware import memory_map as at
from console.hardware.memory import Memory
from console.host import windows
from console.host.files import read_file, write_file
from console.host.sandbox import Host

MOST_IDS = 4  # in one program (the changelog of 0.2.7)
_LARGEST_FILE = 1 << 16
_ID = re.compile(r"[a-z0-9_-]{1,64}")


def checked_id(name: str) -> str:
    if not _ID.fullmatch(name):
        raise ValueError("an id is 1 to 64 of a..z, 0..9, _ and -")
    return name


def to_text(data: bytes) -> bytes:
    """Eight lines of eight numbers, each as eight hex digits."""
    return _swapped(data).hex("\n", 32).encode() + b"\n"


def from_text(text: bytes) -> bytes:
    """Raises ValueError unless all 64 numbers are there."""
    data = bytes.fromhex(text.decode("utf-8-sig"))
    if len(data) != at.CART_DATA_SIZE:
        raise ValueError(f"{len(data)} bytes")
    return _swapped(data)


def _swapped(data: bytes) -> bytes:
    numbers = array.array("I", data)
    numbers.byteswap()
    return numbers.tobytes()


class CartData:
    """With no saved-data folder, the data lasts until the console is closed."""

    def __init__(self, memory: Memory, host: Host) -> None:
        self.memory = memory
        self.host = host
        self.opened: list[str] = []  # by this program, the one in use last
        self._kept: dict[str, bytes] = {}  # what each id held when it was last read or written
        self._unreadable: set[str] = set()  # never written over

    def open(self, name: str) -> bool:
        """Map an id into RAM. Returns whether it had data; raises ValueError if it may not."""
        checked_id(name)
        if len({*self.opened, name}) > MOST_IDS:
            raise ValueError(f"a program may use {MOST_IDS} ids")
        if self.opened[-1:] != [name]:
            self.flush()
        self.opened = [other for other in self.opened if other != name] + [name]
        data = self.host.journal.ask(lambda: self._kept.get(name) or self._read(name))
        if data:
            self._kept[name] = data
        self.memory.write(at.CART_DATA, data or bytes(at.CART_DATA_SIZE))
        return bool(data)

    def flush(self) -> None:
        """Write the id in use, if it has changed."""
        if not self.opened:
            return
        name, data = self.opened[-1], self.memory.read(at.CART_DATA, at.CART_DATA_SIZE)
        if data == self._kept.get(name, bytes(at.CART_DATA_SIZE)):
            return
        path = self._path(name)
        with self.host.warning_on_failure():
            if path is not None and name not in self._unreadable:
                path.parent.mkdir(parents=True, exist_ok=True)
                write_file(path, to_text(data))
            self._kept[name] = data

    def close(self) -> None:
        self.flush()
        self.opened = []

    def _path(self, name: str) -> Path | None:
        return self.host.home and self.host.home / "cdata" / windows.not_a_device(f"{name}.p8d.txt")

    def _read(self, name: str) -> bytes:
        path = self._path(name)
        if path is None:
            return b""
        self._unreadable.add(name)
        data = b""
        with self.host.warning_on_failure():
            if path.exists():
                data = self._read_or_set_aside(path)
            self._unreadable.discard(name)
        return data

    def _read_or_set_aside(self, path: Path) -> bytes:
        try:
            return from_text(read_file(path, _LARGEST_FILE))
        except (ValueError, FileError):
            names = (
                path.with_name(f"{path.name}.damaged{count or ''}") for count in itertools.count()
            )
            aside = next(name for name in names if not name.exists())
            path.rename(aside)
            self.host.warn(f"{path}: is damaged, and has been set aside as {aside.name}")
            return b""

    def resume(self) -> None:
        """After a state is loaded. It does not replace a newer save until the cart saves again."""
        for name in self.opened[-1:]:
            self._read(name)  # a damaged file is set aside before it could be written over
            self._kept[name] = self.memory.read(at.CART_DATA, at.CART_DATA_SIZE)
