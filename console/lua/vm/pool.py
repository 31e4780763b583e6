"""Handles: which of a kind are in use, and which the collector has reached."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

LIVE: Final = -1
MARKED: Final = -2
_NONE_FREE: Final = -3


@final
class Pool:
    """The handles of one kind. Each is LIVE, MARKED, or free and holding the next free one."""

    def __init__(self) -> None:
        self.states = vec[i64]()
        self.first_free: i64 = _NONE_FREE

    def take(self) -> i64:
        handle = self.first_free
        if handle == _NONE_FREE:
            return self._grow()
        self.first_free = self.states[handle]
        self.states[handle] = LIVE
        return handle

    def _grow(self) -> i64:
        self.states = append(self.states, LIVE)
        return len(self.states) - 1

    def live_handles(self) -> list[int]:
        return [handle for handle, state in enumerate(self.states) if state == LIVE]

    def release(self, handle: i64) -> None:
        """Undo `take`, for an object that nothing refers to."""
        self.states[handle], self.first_free = self.first_free, handle

    def sweep(self) -> None:
        """Free all that is not marked."""
        states, first_free = self.states, i64(_NONE_FREE)
        handle = i64(len(states))
        while handle > 0:
            handle -= 1
            if states[handle] == MARKED:
                states[handle] = LIVE
            else:
                states[handle] = first_free
                first_free = handle
        self.first_free = first_free

    def unmark(self) -> None:
        for handle in range(i64(len(self.states))):
            if self.states[handle] == MARKED:
                self.states[handle] = LIVE

    def restore(self, in_use: vec[i64]) -> None:
        self.states = vec[i64]([MARKED if flag else LIVE for flag in in_use])
        self.sweep()
