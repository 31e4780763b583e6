"""Saved data on disk, in PICO-8's own .p8d.txt files, so that saves move both ways."""

import array
import itertools
import os
from collections.abc import Callable, Collection
from pathlib import Path

from console.cartridge.encoding import decode
from console.errors import FileError
from console.hardware.memory_map import CART_DATA_SIZE
from console.host import windows
from console.host.backups import Backups
from console.host.files import read_file, write_file
from console.host.slots import EMPTY, differing_slots, with_slots

_LARGEST_FILE = 1 << 16
_LOCK_SECONDS = 2


def to_text(data: bytes) -> bytes:
    """Eight lines of eight numbers, each as eight hex digits."""
    return _swapped(data).hex("\n", 32).encode() + b"\n"


def from_text(text: bytes) -> bytes:
    """Raises ValueError unless all 64 numbers are there."""
    data = bytes.fromhex(decode(text))
    if len(data) != CART_DATA_SIZE:
        raise ValueError(f"{len(data)} bytes")
    return _swapped(data)


def _swapped(data: bytes) -> bytes:
    numbers = array.array("I", data)
    numbers.byteswap()
    return numbers.tobytes()


class SavedDataFolder:
    """`cdata/` in the home folder, which several running carts may share."""

    def __init__(self, home: Path, backups: Backups, warn: Callable[[str], None]) -> None:
        self._home, self._backups, self._warn = home, backups, warn

    def read(self, name: str) -> bytes:
        """A damaged file is set aside, so that it is never written over."""
        path = self._path(name)
        if not path.exists():
            return b""
        try:
            return from_text(read_file(path, _LARGEST_FILE))
        except (ValueError, FileError):
            names = (
                path.with_name(f"{path.name}.damaged{count or ''}") for count in itertools.count()
            )
            aside = next(name for name in names if not name.exists())
            path.rename(aside)
            self._warn(f"{path}: is damaged, and has been set aside as {aside.name}")
            return b""

    def write(self, name: str, data: bytes, slots: Collection[int], seen: bytes) -> None:
        """See `Host.write_saved_data`. Values that the cart never saw are first backed up."""
        from filelock import FileLock, Timeout  # slow to import, and most runs never save

        path = self._path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(self._home / "cdata.lock", timeout=_LOCK_SECONDS):
                old = self.read(name)
                new = with_slots(old, data, slots)
                if old and differing_slots(old, new) & differing_slots(old, seen or EMPTY):
                    self._backups.keep(Path(os.path.realpath(path)), to_text(old))
                if new != old:
                    write_file(path, to_text(new))
        except Timeout:
            raise FileError(f"{path}: another program is holding the saved data's lock") from None

    def _path(self, name: str) -> Path:
        return self._home / "cdata" / windows.not_a_device(f"{name}.p8d.txt")
