"""The results of the build's stages, kept in the user's cache.

Each is one file, named by a hash of its inputs. It is written in one step and has a checksum, so a
build that is stopped, or a disk that fills, leaves nothing that a later build would trust.
"""

import contextlib
import hashlib
import shutil
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from console.errors import FileError, reason
from console.host.cache import cache_folder, keep_newest
from console.host.files import write_pieces

Report = Callable[[str], None]  # shows a line of progress

_KEPT = 3  # of each stage, for people who have several versions installed


def key_of(inputs: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for each in inputs:
        digest.update(len(each).to_bytes(8, "little") + each)
    return digest.hexdigest()[:32]


def folder() -> Path:
    return cache_folder() / "web"


def stored(stage: str, key: str) -> bytes | None:
    with contextlib.suppress(OSError):
        entry = (folder() / f"{stage}-{key}").read_bytes()
        if entry[:4] == _checksum(entry[4:]):
            return entry[4:]
    return None


def stored_or_made(stage: str, key: str, make: Callable[[], bytes]) -> bytes:
    """Call this only inside `building`."""
    data = stored(stage, key)
    if data is None:
        data = make()
        write_pieces(folder() / f"{stage}-{key}", [_checksum(data), data])
        keep_newest(folder().glob(f"{stage}-*"), _KEPT)
    return data


@contextlib.contextmanager
def building(report: Report) -> Iterator[Path]:
    """Wait for any other build to end, and give an empty folder to work in."""
    import filelock

    work = folder() / "work"
    try:
        folder().mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(folder() / "lock")
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout:
            report("Another export is building the web runtime. Waiting for it...")
            lock.acquire()
        try:
            shutil.rmtree(work, ignore_errors=True)  # left by a build that was killed
            work.mkdir()
            yield work
        except KeyboardInterrupt:
            report("Stopped. What was finished is kept, and the next export goes on from there.")
            raise
        finally:
            shutil.rmtree(work, ignore_errors=True)
            lock.release()
    except OSError as error:
        raise FileError(
            f"{folder()}: the web runtime cannot be built here: {reason(error)}"
        ) from None


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4, "little")
