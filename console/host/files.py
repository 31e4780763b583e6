"""Reading and writing the user's files: bounded reads, and writes that are all or nothing."""

import os
import stat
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
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = target.with_name(f".gate8-{os.urandom(6).hex()}.tmp")
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a pipe or a device has nothing to lose
            return
        if target.exists() and not os.access(target, os.W_OK):  # a rename would not ask
            raise FileError(f"{path}: cannot be written: it is read-only")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        raise FileError(f"{path}: cannot be written: {reason(error)}") from None


def append_file(path: Path, data: bytes) -> None:
    try:
        with path.open("ab") as file:
            file.write(data)
    except OSError as error:
        raise FileError(f"{path}: cannot be written: {reason(error)}") from None


def reason(error: Exception) -> str:
    """What went wrong, without the error number and the file name."""
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
