"""Standard input for serial(), without ever waiting for it."""

import contextlib
import os
import queue
import threading

_CHUNK, _CHUNKS_AHEAD = 4096, 64


class StandardInput:
    """Reads ahead in a thread. It starts when a cart first asks, so most leave the terminal be."""

    def __init__(self, descriptor: int = 0) -> None:
        self._descriptor = descriptor
        self._chunks = queue.Queue[bytes](_CHUNKS_AHEAD)
        self._waiting = b""
        self._reader = threading.Thread(target=self._read_ahead, daemon=True)

    def read(self, size: int) -> bytes:
        """Up to `size` of the bytes that have arrived."""
        if self._reader.ident is None:
            self._reader.start()
        while len(self._waiting) < size and not self._chunks.empty():
            self._waiting += self._chunks.get()
        data, self._waiting = self._waiting[:size], self._waiting[size:]
        return data

    def _read_ahead(self) -> None:
        with contextlib.suppress(OSError):  # it is closed, which is as good as ended
            while chunk := os.read(self._descriptor, _CHUNK):
                self._chunks.put(chunk)
