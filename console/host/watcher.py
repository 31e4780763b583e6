"""Noticing that a cart's files have changed, for --watch."""

import time
from collections.abc import Sequence
from pathlib import Path

from console.host.carts import files_of

_INTERVAL = 0.2


class Watcher:
    """A change counts once it has stood for one look, so that a half-saved file is not read.

    `files` are a cart and then its includes.
    """

    def __init__(self, files: Sequence[Path]) -> None:
        self.files, self._carts = list(files), {files[0]}
        self.reset()

    def reset(self) -> None:
        self._known = self._last = self._stamps()
        self._next_look = 0.0
        self._changed = False

    def add(self, files: Sequence[Path]) -> None:
        """Those of a cart that has been loaded since."""
        self._carts.add(files[0])
        for file in files:
            if file not in self.files:
                self.files.append(file)
                self._known = [*self._known, _stamp(file)]

    def changed(self) -> bool:
        """Cheap enough to ask every frame. It stays true until `reset`."""
        if not self._changed and time.perf_counter() >= self._next_look:
            self._next_look = time.perf_counter() + _INTERVAL
            stamps = self._stamps()
            self._changed, self._last = self._known != stamps == self._last, stamps
            if self._changed:  # a new include may be missing or wrong, and be mended next
                for cart in list(self._carts):
                    self.add(files_of(cart))
        return self._changed

    def _stamps(self) -> list[tuple[int, int] | None]:
        return [_stamp(file) for file in self.files]


def _stamp(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
