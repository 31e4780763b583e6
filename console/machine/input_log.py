"""Every change of the input, packed so that hours of it take little memory."""

import bisect
import heapq
import math
import struct
from array import array
from collections.abc import Iterator
from typing import Any

from console.hardware.controls import Input, Mouse

EVENTS = ("typed", "pasted", "dropped_file", "dropped_image")  # the rest hold until they change
_STILL = Input()


def _packed(name: str, value: Any) -> bytes:
    if name == "buttons":
        return int.to_bytes(value, (value.bit_length() + 7) // 8, "little")
    return bytes(value) if name in EVENTS else struct.pack(f"<{len(value)}h", *value)


def _unpacked(name: str, data: bytes) -> Any:
    if name == "buttons":
        return int.from_bytes(data, "little")
    if name in EVENTS:
        return data
    numbers = struct.unpack(f"<{len(data) // 2}h", data)
    return Mouse(*numbers) if name == "mouse" else numbers


class _Track:
    """The changes of one field of `Input`."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.frames, self._ends, self._data = array("q"), array("q"), bytearray()
        self.is_sorted = True

    def append(self, frame: int, data: bytes) -> None:
        if self.frames and frame < self.frames[-1]:
            self.is_sorted = False
        self.frames.append(frame)
        self._data += data
        self._ends.append(len(self._data))

    def data(self, index: int) -> bytes:
        return bytes(self._data[self._ends[index - 1] if index else 0 : self._ends[index]])

    def drop_from(self, frame: int) -> None:
        count = bisect.bisect_left(self.frames, frame)
        size = self._ends[count - 1] if count else 0
        del self.frames[count:], self._ends[count:], self._data[size:]

    def changes(self) -> Iterator[tuple[int, str, Any]]:
        for index, frame in enumerate(self.frames):
            yield frame, self.name, _unpacked(self.name, self.data(index))


class InputLog:
    def __init__(self) -> None:
        self._tracks = {name: _Track(name) for name in Input._fields}
        self._last_frame = -1
        self._recent: tuple[float, float, Input] = 0, math.inf, _STILL  # from, until, what

    def at(self, frame: int) -> Input:
        if not self._recent[0] <= frame < self._recent[1]:
            self._recent = self._look_up(frame)
        return self._recent[2]

    def _look_up(self, frame: int) -> tuple[float, float, Input]:
        fields, until = {}, math.inf
        for name, track in self._tracks.items():
            after = bisect.bisect_right(track.frames, frame)
            until = min(until, track.frames[after]) if after < len(track.frames) else until
            if after and (name not in EVENTS or track.frames[after - 1] == frame):
                fields[name] = _unpacked(name, track.data(after - 1))
                until = frame + 1 if name in EVENTS else until
        return frame, until, Input(**fields)

    def record(self, frame: int, given: Input) -> None:
        """What was recorded from this frame on is dropped: the player has gone back in time."""
        if frame <= self._last_frame:
            for track in self._tracks.values():
                track.drop_from(frame)
            self._last_frame, self._recent = frame - 1, (0, 0, _STILL)
        if given != (held := self.at(frame)):
            for name, old, new in zip(Input._fields, held, given, strict=True):
                if new != old:
                    self.add(frame, name, new)
            self._recent = frame + 1, math.inf, given.lasting()

    def add(self, frame: int, name: str, value: object) -> None:
        """One change. Call `sort` after any that came out of order."""
        self._tracks[name].append(frame, _packed(name, value))
        self._last_frame, self._recent = max(self._last_frame, frame), (0, 0, _STILL)

    def sort(self) -> None:
        """Of two changes in one frame, the later still wins."""
        for name, track in self._tracks.items():
            if not track.is_sorted:
                count = len(track.frames)
                self._tracks[name] = ordered = _Track(name)
                for key in sorted(frame * count + n for n, frame in enumerate(track.frames)):
                    ordered.append(key // count, track.data(key % count))

    def changes(self) -> Iterator[tuple[int, str, Any]]:
        """The frame, the field and its new value, in the order of frames."""
        tracks = [track.changes() for track in self._tracks.values()]
        return heapq.merge(*tracks, key=lambda change: change[0])
