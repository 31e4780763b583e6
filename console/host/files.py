"""Reading and writing the user's files: bounded reads, and writes that are all or nothing."""

import contextlib
import os
import shutil
import stat
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from console.errors import FileError, reason
from console.host import windows

_WAITS = (0.001, 0.01, 0.03, 0.06)  # seconds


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
    with contextlib.closing(Draft(path)) as draft:
        for piece in pieces:
            draft.write(piece)
        draft.commit()


class Draft:
    """A file that is written little by little, and takes the place of `path` when it is whole."""

    def __init__(self, path: Path) -> None:
        check_writable(path)
        self._path = path
        self._target = Path(os.path.realpath(path))  # a link stays a link
        folder = Path(tempfile.gettempdir()) if is_stream(path) else self._target.parent
        self._draft = folder / f".gate8-{os.urandom(6).hex()}.tmp"
        with _writing(path):
            self._file = self._draft.open("x+b")

    def write(self, data: bytes) -> None:
        with _writing(self._path):
            self._file.write(data)

    def commit(self, header: bytes = b"") -> None:
        """`header` goes over the first bytes, for a format that starts with its length."""
        with _writing(self._path):
            self._file.seek(0)
            self._file.write(header)
            self._file.seek(0)
            if is_stream(self._path):
                with self._path.open("wb") as stream:
                    shutil.copyfileobj(self._file, stream)
                return
            self._file.flush()
            os.fsync(self._file.fileno())
            self._file.close()
            if self._target.exists():
                self._draft.chmod(self._target.stat().st_mode)
            _replace(self._draft, self._target)

    def close(self) -> None:
        """What was not committed is thrown away."""
        with contextlib.suppress(OSError):
            self._file.close()
        with contextlib.suppress(OSError):
            self._draft.unlink()


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while either is open, as in a virus scanner or an editor for a moment."""
    if not windows.IS_WINDOWS:
        draft.replace(target)
        return
    for seconds in (0, *_WAITS):
        time.sleep(seconds)
        with contextlib.suppress(PermissionError):
            draft.replace(target)
            return
    raise OSError("another program has it open, or it is protected")


def is_stream(path: Path) -> bool:
    """A pipe or a device, which has nothing to lose."""
    return os.path.exists(path) and not os.path.isfile(path)  # noqa: PTH110, PTH113 (never raise)


def check_writable(path: Path) -> None:
    with _writing(path):
        with contextlib.suppress(FileNotFoundError):
            if stat.S_ISDIR(path.stat().st_mode):  # which raises at a loop of links
                raise OSError("it is a folder")
            if not os.access(path, os.W_OK):  # a rename would not ask
                raise OSError("it is read-only")
        real = Path(os.path.realpath(path))
        folder = real.parent
        if not (path.parent.is_dir() and (is_stream(path) or folder.is_dir())):
            raise OSError("there is no such folder")
        # To `realpath`, a link to "missing/../a.p8" is a.p8. To every check, it is a new file.
        if not path.exists() and os.path.lexists(real):
            raise OSError("it is a link that goes through a missing folder")
        if not (is_stream(path) or os.access(folder, os.W_OK)):
            raise OSError("its folder is read-only")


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
