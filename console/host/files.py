"""Reading and writing the user's files: bounded reads, and writes that are all or nothing."""

import contextlib
import os
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path

from console.errors import FileError


def read_file(path: Path, limit: int) -> bytes:
    """The bytes of an ordinary file of at most `limit` bytes."""
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise FileError(f"{path}: is a folder, not a file")
        if not stat.S_ISREG(status.st_mode):
            raise FileError(f"{path}: is not an ordinary file")
        if status.st_size > limit:
            raise FileError(f"{path}: is {status.st_size:,} bytes long; the limit is {limit:,}")
        return path.read_bytes()
    except (OSError, ValueError) as error:
        raise FileError(f"{path}: cannot be read: {reason(error)}") from None


def write_file(path: Path, data: bytes) -> None:
    """Replace a file in one step: whenever the process dies, the old or the new one is whole."""
    write_pieces(path, [data])


def write_pieces(path: Path, pieces: Iterable[bytes]) -> None:
    """As `write_file`, for what is too long to hold."""
    check_writable(path)
    with _writing(path):
        if path.exists() and not path.is_file():  # a pipe or a device has nothing to lose
            with path.open("wb") as file:
                file.writelines(pieces)
            return
        target = Path(os.path.realpath(path))  # a link stays a link
        draft = target.with_name(f".gate8-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                file.writelines(pieces)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def check_writable(path: Path) -> None:
    with _writing(path):
        with contextlib.suppress(FileNotFoundError):
            if stat.S_ISDIR(path.stat().st_mode):  # which raises at a loop of links
                raise OSError("it is a folder")
            if not os.access(path, os.W_OK):  # a rename would not ask
                raise OSError("it is read-only")
        if not path.parent.is_dir():
            raise OSError("there is no such folder")


def append_file(path: Path, data: bytes) -> None:
    with _writing(path):
        if path.exists() and path.stat().st_nlink > 1:  # its other name may be anywhere
            write_file(path, path.read_bytes())
        with path.open("ab") as file:
            file.write(data)


@contextlib.contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        raise FileError(f"{path}: cannot be written: {reason(error)}") from None


def reason(error: Exception) -> str:
    """What went wrong, without the error number and the file name."""
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
