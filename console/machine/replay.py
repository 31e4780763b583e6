"""Replays: the input of each frame, as lines of text. docs/running.md describes the format."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from console.hardware.controls import Input
from console.lua import fixed
from console.machine.input_log import EVENTS, InputLog

VERSION = 3


@dataclass
class Replay:
    """Buttons, mouse and keys are held from their frame on; an event is of its frame alone."""

    seed: int | None = None  # raw
    param: bytes | None = None
    started: datetime | None = None
    cart: str | None = None  # the fingerprint of the code that it was recorded on
    saved: dict[str, bytes] = field(default_factory=dict)  # by id: the saved data that it found
    version: int | None = None  # a typed one need have none
    log: InputLog = field(default_factory=InputLog)
    length: int = 0  # the frames up to and with that of the last line that was read

    @property
    def is_recording(self) -> bool:
        """Whether it says how its run began."""
        return any(each is not None for each in (self.version, self.seed, self.param, self.started))

    def at(self, frame: int) -> Input:
        return self.log.at(frame)

    def record(self, frame: int, given: Input) -> None:
        self.log.record(frame, given)

    def text(self) -> str:
        lines = [f"version {VERSION if self.saved else 2}"]  # version 3 added only the cdata line
        if self.cart is not None:
            lines.append(f"cart {self.cart}")
        if self.seed is not None:
            lines.append(f"seed {self.seed / 65536!r}".removesuffix(".0"))
        if self.param:
            lines.append(f"param {self.param.hex()}")
        if self.started is not None:
            lines.append(f"date {self.started.isoformat()}")
        lines += [f"cdata {name} {data.hex()}".rstrip() for name, data in self.saved.items()]
        lines += [_line(*change) for change in self.log.changes()]
        return "\n".join(lines) + "\n"


def _line(frame: int, name: str, value: Any) -> str:
    if name == "buttons":
        return f"{frame} {value}"
    return " ".join([str(frame), name, *([value.hex()] if name in EVENTS else map(str, value))])


def raw_seed(seed: float) -> int:
    """As srand() would take it."""
    return fixed.wrap(int(seed * 65536) & fixed.BITS)


def zoned(date: datetime) -> datetime:
    """A run's start; with no time zone, it is local. Raises ValueError."""
    if not 1970 <= date.year < 9000:
        raise ValueError(f"{date} is not in the years 1970 to 8999")
    return date if date.tzinfo else date.astimezone()
