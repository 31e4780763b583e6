"""Things that are slow to make, kept in the user's cache folder."""

import contextlib
import hashlib
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from platformdirs import user_cache_path

from console.errors import FileError
from console.host.files import read_file, write_file

MOST_ENTRIES = 200
LARGEST_ENTRY = 16 << 20

T = TypeVar("T")


def cache_folder() -> Path:
    return user_cache_path("gate8", appauthor=False)


def cached(key: bytes, make: Callable[[], bytes], read: Callable[[bytes], T]) -> T:
    """What `make` gives, which must depend on `key` alone, as `read` takes it.

    An entry is made again if its checksum is wrong, or if `read` raises `ValueError`.
    """
    path = cache_folder() / f"{hashlib.sha256(key).hexdigest()[:32]}.bin"
    with contextlib.suppress(FileError, ValueError):
        entry = read_file(path, LARGEST_ENTRY)
        if entry[:4] == _checksum(key, entry[4:]):
            return read(entry[4:])
    data = make()
    with contextlib.suppress(FileError, OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, _checksum(key, data) + data)
        keep_newest(path.parent.glob("*.bin"), MOST_ENTRIES)
    return read(data)


def keep_newest(entries: Iterable[Path], count: int) -> None:
    for old in sorted(entries, key=lambda entry: entry.stat().st_mtime)[:-count]:
        old.unlink()


def _checksum(key: bytes, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(key)).to_bytes(4, "little")
