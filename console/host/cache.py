"""Things that are slow to make, kept in the user's cache folder."""

import contextlib
import hashlib
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path

from platformdirs import user_cache_path

from console.errors import FileError
from console.host.files import read_file, write_file

MOST_ENTRIES = 200
LARGEST_ENTRY = 16 << 20


def cache_folder() -> Path:
    return user_cache_path("gate8", appauthor=False)


def cached(key: bytes, make: Callable[[], bytes]) -> bytes:
    """What `make` gives, which must depend on `key` alone. A damaged entry is made again."""
    path = cache_folder() / f"{hashlib.sha256(key).hexdigest()[:32]}.bin"
    with contextlib.suppress(FileError):
        entry = read_file(path, LARGEST_ENTRY)
        if entry[:4] == _checksum(key, entry[4:]):
            return entry[4:]
    data = make()
    with contextlib.suppress(FileError, OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, _checksum(key, data) + data)
        keep_newest(path.parent.glob("*.bin"), MOST_ENTRIES)
    return data


def keep_newest(entries: Iterable[Path], count: int) -> None:
    for old in sorted(entries, key=lambda entry: entry.stat().st_mtime)[:-count]:
        old.unlink()


def _checksum(key: bytes, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(key)).to_bytes(4, "little")
