"""The crash journal: a copy of each window's unsaved edits, in `unsaved/` in the home folder.

A journal is a header with its version, and then one zlib stream. In version 2 that is JSON, which
says what cart the edits were made to, and has its contents before and after them. In version 1 it
is only the data before and after, and the file's name begins with a digest of the cart's path.
"""

import contextlib
import hashlib
import json
import os
import zlib
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock

from console.cartridge.cart import LABEL_SIZE
from console.errors import FileError, reason
from console.hardware.memory_map import ROM_SIZE
from console.host.files import read_file, write_file
from console.host.paths import files_like
from console.workshop.document import Document
from console.workshop.edits import MAIN, Contents, Patch
from console.workshop.source_file import inode_of

HEADER, HEADER_1 = b"gate8 edits 2\n", b"gate8 edits 1\n"
_MOST_BYTES = 64 << 20  # unpacked: the largest cart and includes, twice, as JSON escapes them


class CartIdentity(NamedTuple):
    """What a journal knows its cart by, even after the cart or its folder has been renamed."""

    path: str  # empty for an untitled cart
    digest: str = ""  # of the file
    folder_inode: int = 0

    @classmethod
    def of(cls, document: Document) -> "CartIdentity":
        if document.is_untitled:
            return cls("")
        path = Path(os.path.realpath(document.path))
        digest = hashlib.sha256(document.files[MAIN].data).hexdigest()
        return cls(str(path), digest, inode_of(path.parent))

    def became(self, now: "CartIdentity") -> bool:
        if self.path == now.path:
            return True
        if not (self.path and now.path) or os.path.lexists(self.path):
            return False
        has_same_name = Path(self.path).name == Path(now.path).name
        is_same_folder = 0 != self.folder_inode == now.folder_inode
        return self.digest == now.digest or (has_same_name and is_same_folder)


class Leftover(NamedTuple):
    """The journal of a window that is gone. It is locked, so that only one window offers it."""

    path: Path
    lock: FileLock
    time: datetime
    patch: Patch

    def delete(self) -> None:
        _delete(self.path, self.lock)

    def leave(self) -> None:
        """Let the next window offer it."""
        self.lock.release()


class CrashJournal:
    """One window's journal. It is locked while the window lives, so no other takes it for lost."""

    def __init__(self, home: Path, document: Document) -> None:
        self._folder, self._document = home / "unsaved", document
        self._path = self._folder / f"{os.urandom(8).hex()}.edits"
        self._lock = _lock_of(self._path)
        self._revision = document.edits.revision  # that was last written, or tried
        self._worker = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None

    def update(self) -> None:
        """Start to write any new edits in the background, so that typing holds up no frame.

        Raises `FileError`, once, if an earlier write failed.
        """
        if self._writing is None or self._writing.done():
            self._finish_writing()
            edits = self._document.edits
            if edits.revision != self._revision:
                self._revision, identity = edits.revision, CartIdentity.of(self._document)
                self._writing = self._worker.submit(self._write, identity, edits.patch)

    def flush(self) -> None:
        """Write the edits now. Raises `FileError` if the journal does not have them."""
        with contextlib.suppress(FileError):
            self._finish_writing()
        self._revision = self._document.edits.revision
        self._write(CartIdentity.of(self._document), self._document.edits.patch)

    def close(self) -> None:
        """Unsaved edits stay in the journal, and are offered when the cart is next opened."""
        self._worker.shutdown()
        with contextlib.suppress(FileError):
            if self._document.edits.is_unsaved:
                self.flush()
            else:
                _delete(self._path, self._lock)
        self._lock.release()

    def leftovers(self) -> list[Leftover]:
        """Claim this cart's journals whose windows are gone, the oldest first.

        One that cannot be read is left where it is.
        """
        found, identity = [], CartIdentity.of(self._document)
        for path in files_like(self._folder, "*.edits"):
            with contextlib.suppress(FileError, OSError, ValueError, zlib.error):
                if path != self._path and _read(path, identity):
                    lock = _lock_of(path)
                    lock.acquire()
                    if patch := _read(path, identity):  # its window may have written once more
                        time = datetime.fromtimestamp(path.stat().st_mtime)
                        found.append(Leftover(path, lock, time, patch))
        return sorted(found, key=lambda leftover: leftover.time)

    def _finish_writing(self) -> None:
        writing, self._writing = self._writing, None
        if writing is not None:
            writing.result()

    def _write(self, identity: CartIdentity, patch: Patch) -> None:
        if patch.is_empty:
            _delete(self._path, self._lock)
            return
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            if not self._lock.is_locked:
                self._lock.acquire()
        except OSError as error:
            raise FileError(f"{self._folder}: cannot be written: {reason(error)}") from None
        before, after = map(_as_json, patch)
        text = json.dumps({"cart": identity._asdict(), "before": before, "after": after})
        write_file(self._path, HEADER + zlib.compress(text.encode(), 1))


def _lock_of(journal: Path) -> FileLock:
    """The system lets go of it when its process dies, however that happens."""
    return FileLock(journal.with_suffix(".lock"), blocking=False, thread_local=False)


def _delete(journal: Path, lock: FileLock) -> None:
    with contextlib.suppress(OSError):
        journal.unlink(missing_ok=True)
        lock.release()
        Path(lock.lock_file).unlink()


def _read(path: Path, cart: CartIdentity) -> Patch | None:
    """The edits in a journal, if they are this cart's. Raises `ValueError` if it is damaged."""
    packed, stream = read_file(path, _MOST_BYTES), zlib.decompressobj()
    header, data = packed[: len(HEADER)], stream.decompress(packed[len(HEADER) :], _MOST_BYTES)
    if not stream.eof or header not in (HEADER, HEADER_1):
        raise ValueError("not a whole journal")
    if header == HEADER_1:
        is_ours = path.name.startswith(hashlib.sha256(os.fsencode(cart.path)).hexdigest()[:16])
        patch = Patch(Contents(data[:ROM_SIZE]), Contents(data[ROM_SIZE:]))
    else:
        try:
            fields = json.loads(data)
            is_ours = CartIdentity(**fields["cart"]).became(cart)
            patch = Patch(_from_json(fields["before"]), _from_json(fields["after"]))
        except (KeyError, TypeError, AttributeError, RecursionError):
            raise ValueError("a field is missing or of the wrong type") from None
    has_sizes = all(
        len(rom) == ROM_SIZE and (label is None or (len(label) == LABEL_SIZE and max(label) < 32))
        for rom, label, _ in patch
    )
    if not has_sizes or set(patch.before.code) != set(patch.after.code):
        raise ValueError("the contents are not a cart's")
    return patch if is_ours else None


def _as_json(contents: Contents) -> dict[str, object]:
    code = {key: text.decode("latin-1") for key, text in contents.code.items()}
    return {"rom": contents.rom.hex(), "label": (contents.label or b"").hex(), "code": code}


def _from_json(fields: dict[str, Any]) -> Contents:
    code = {key: text.encode("latin-1") for key, text in fields["code"].items()}
    return Contents(bytes.fromhex(fields["rom"]), bytes.fromhex(fields["label"]) or None, code)
