"""Telling a .txt that is a cart's log from one that is the user's."""

import contextlib
import hashlib
import zlib
from pathlib import Path

from console.host.cache import cache_folder, keep_newest

MOST_MARKS = 2048
_TAIL = 4096
_STAMP = b"1 %20d %20d %10d"  # a version, and then always the same length


class LogMarks:
    """A mark in the cache describes a log as a cart left it, so it fits no other file."""

    def __init__(self) -> None:
        self._stamps: dict[Path, bytes] = {}  # this run's, in case the cache cannot be written

    def mark(self, log: Path) -> None:
        first, mark = not self._stamps, _mark_of(log)
        self._stamps[log] = _stamp(log)
        with contextlib.suppress(OSError):
            if first:
                mark.parent.mkdir(parents=True, exist_ok=True)
                keep_newest(mark.parent.iterdir(), MOST_MARKS)
            with mark.open("r+b" if mark.exists() else "wb") as file:  # truncating is slow
                file.write(self._stamps[log])

    def is_log(self, path: Path) -> bool:
        """One that the user has emptied still is."""
        if not path.is_file():
            return False
        stamp = _stamp(path)
        if stamp == self._stamps.get(path):
            return True
        with contextlib.suppress(OSError):
            return _mark_of(path).read_bytes() == stamp or not path.stat().st_size
        return False


def _mark_of(log: Path) -> Path:
    return cache_folder() / "logs" / hashlib.sha256(bytes(log)).hexdigest()


def _stamp(path: Path) -> bytes:
    """The last bytes count too, since a disk's clock may be coarse."""
    status = path.stat()
    with path.open("rb") as file:
        file.seek(max(status.st_size - _TAIL, 0))
        return _STAMP % (status.st_size, status.st_mtime_ns, zlib.crc32(file.read(_TAIL)))
