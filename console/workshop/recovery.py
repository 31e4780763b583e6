"""`unsaved/` in the home folder: edits that are not in their cart yet, in case of a kill."""

import contextlib
import hashlib
import os
import zlib
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from console.errors import FileError, reason
from console.hardware.memory_map import ROM_SIZE
from console.host.files import read_file, write_file
from console.host.paths import files_like
from console.workshop.edits import Edits

# Then, in one zlib stream, the cart's data as its file held it and as it was edited.
HEADER = b"gate8 edits 1\n"


class Leftover(NamedTuple):
    path: Path
    time: datetime
    in_file: bytes
    rom: bytes

    def forget(self) -> None:
        with contextlib.suppress(OSError):
            self.path.unlink()


class Journal:
    """Each window has a file of its own, so two on one cart do not overwrite each other's."""

    def __init__(self, home: Path, cart: Path) -> None:
        self._folder = home / "unsaved"
        self._prefix = hashlib.sha256(os.fsencode(os.path.realpath(cart))).hexdigest()[:16]
        self._path = self._folder / f"{self._prefix}-{os.urandom(4).hex()}.edits"
        self._kept = b""

    def keep(self, edits: Edits) -> None:
        """After a `FileError` it does not try again until there is something new."""
        data = edits.in_file + edits.rom if edits.is_unsaved else b""
        if data == self._kept:
            return
        self._kept = data
        if not data:
            self.forget()
            return
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError(f"{self._folder}: cannot be made: {reason(error)}") from None
        write_file(self._path, HEADER + zlib.compress(data, 1))

    def forget(self) -> None:
        with contextlib.suppress(OSError):
            self._path.unlink()

    def leftovers(self) -> list[Leftover]:
        """Of other runs, the oldest first. A file that cannot be read is left where it is."""
        found = []
        for path in files_like(self._folder, f"{self._prefix}-*.edits"):
            with contextlib.suppress(FileError, OSError, zlib.error):
                if path != self._path and (leftover := _read(path)):
                    found.append(leftover)
        return sorted(found, key=lambda leftover: leftover.time)


def _read(path: Path) -> Leftover | None:
    packed = read_file(path, 4 * ROM_SIZE)
    data = zlib.decompress(packed.removeprefix(HEADER))
    if not packed.startswith(HEADER) or len(data) != 2 * ROM_SIZE:
        return None
    time = datetime.fromtimestamp(path.stat().st_mtime)
    return Leftover(path, time, data[:ROM_SIZE], data[ROM_SIZE:])
