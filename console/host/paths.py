"""Where a name really leads, whatever its links and its letter case."""

import contextlib
import functools
import glob
import itertools
import os
import time
import unicodedata
from pathlib import Path

from console.errors import FileError, reason

MOST_ENTRIES = 8192  # of a folder, that are looked at
_COARSEST_CLOCK = 2  # seconds, on FAT: two changes this close may leave a folder the same time


def resolve(path: Path) -> Path:
    """A path with no link left in it, which need not exist. A link that leads nowhere is refused.

    `os.path.realpath` alone gives up at a loop, and leaves the links after it unfollowed.
    """
    real = Path()
    try:
        whole = path.absolute()
        for step in [str(whole)] if os.path.lexists(whole) else whole.parts:
            real = real.parent if step == ".." else real / step
            if os.path.lexists(real):  # Windows has links that are not symbolic
                real.stat()  # the system refuses a chain of links long before Python would
                real = Path(os.path.realpath(real, strict=True))
    except OSError as error:
        raise FileError(f"{path}: cannot be followed: {reason(error)}") from None
    return real


def as_on_disk(folder: Path, name: str) -> Path:
    """Carts made on Windows and macOS may name a file in the wrong case. An exact name wins."""
    path = folder
    for step in Path(name).parts:
        if not os.path.lexists(path / step):
            step = min(_alike(path, step), default=step)
        path /= step
    return path


def files_like(folder: Path, pattern: str) -> list[Path]:
    """A folder that cannot be listed has none. `Path.glob` raises if its name is too long."""
    return [folder / name for name in glob.glob(pattern, root_dir=folder)]  # noqa: PTH207


def same_file(one: Path, other: Path) -> bool:
    """Files that do not exist yet are compared as a disk that ignores case would."""
    with contextlib.suppress(OSError, ValueError):
        return one.samefile(other)
    if os.path.exists(one) or os.path.exists(other):  # noqa: PTH110 (never raises)
        return False
    return _folded(os.path.realpath(one)) == _folded(os.path.realpath(other))


def _alike(folder: Path, name: str) -> list[str]:
    """A cart may ask for a missing file in every frame, so a folder is listed once per change."""
    with contextlib.suppress(OSError):
        status = folder.stat()
        is_settled = abs(time.time() - status.st_mtime) > _COARSEST_CLOCK
        listed = _spellings if is_settled else _spellings.__wrapped__
        return listed(folder, (status.st_ino, status.st_mtime_ns)).get(_folded(name), [])
    return []


@functools.lru_cache(maxsize=16)
def _spellings(folder: Path, edition: object) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    with os.scandir(folder) as entries:
        for entry in itertools.islice(entries, MOST_ENTRIES):
            found.setdefault(_folded(entry.name), []).append(entry.name)
    return found


def _folded(name: str) -> str:
    """macOS also stores an accent apart from its letter."""
    return unicodedata.normalize("NFD", name).casefold()
