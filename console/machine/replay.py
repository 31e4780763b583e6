"""Replays: the input of each frame, as lines of text. docs/running.md describes the format."""

import bisect
from dataclasses import dataclass, field
from datetime import datetime

from console.hardware.controls import Input
from console.lua import fixed

VERSION = 2

EVENTS = ("typed", "pasted", "dropped_file", "dropped_image")
_STILL = Input()


@dataclass
class Replay:
    """Buttons, mouse and keys are held from their frame on; an event is of its frame alone."""

    seed: int | None = None  # raw
    param: bytes | None = None
    started: datetime | None = None
    cart: str | None = None  # the fingerprint of the code that it was recorded on
    version: int | None = None  # a typed one need have none
    frames: list[int] = field(default_factory=list)
    inputs: list[Input] = field(default_factory=list)
    length: int = 0  # the frames up to and with that of the last line that was read

    @property
    def is_recording(self) -> bool:
        """Whether it says how its run began."""
        return any(each is not None for each in (self.version, self.seed, self.param, self.started))

    def at(self, frame: int) -> Input:
        index = bisect.bisect_right(self.frames, frame) - 1
        if index < 0:
            return _STILL
        given = self.inputs[index]
        return given if self.frames[index] == frame else given.lasting()

    def record(self, frame: int, given: Input) -> None:
        """What was recorded from this frame on is dropped: the player has gone back in time."""
        while self.frames and self.frames[-1] >= frame:
            del self.frames[-1], self.inputs[-1]
        if given != self.at(frame):
            self.frames.append(frame)
            self.inputs.append(given)

    def text(self) -> str:
        lines = [f"version {VERSION}"]
        if self.cart is not None:
            lines.append(f"cart {self.cart}")
        if self.seed is not None:
            lines.append(f"seed {self.seed / 65536!r}".removesuffix(".0"))
        if self.param:
            lines.append(f"param {self.param.hex()}")
        if self.started is not None:
            lines.append(f"date {self.started.isoformat()}")
        for frame, last, given in zip(
            self.frames, [_STILL, *self.inputs], self.inputs, strict=False
        ):
            lines += [f"{frame} {change}".rstrip() for change in _changes(last, given)]
        return "\n".join(lines) + "\n"


def _changes(last: Input, given: Input) -> list[str]:
    changes = [str(given.buttons)] if given.buttons != last.buttons else []
    for name in ("mouse", "keys"):
        if getattr(given, name) != getattr(last, name):
            changes.append(" ".join(map(str, [name, *getattr(given, name)])))
    return changes + [
        f"{name} {getattr(given, name).hex()}" for name in EVENTS if getattr(given, name)
    ]


def raw_seed(seed: float) -> int:
    """As srand() would take it."""
    return fixed.wrap(int(seed * 65536) & fixed.BITS)


def zoned(date: datetime) -> datetime:
    """A run's start; with no time zone, it is local. Raises ValueError."""
    if not 1970 <= date.year < 9000:
        raise ValueError(f"{date} is not in the years 1970 to 8999")
    return date if date.tzinfo else date.astimezone()
