"""Replays: the input of each frame, as lines of text. docs/running.md describes the format."""

import bisect
import re
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from console.errors import FileError
from console.hardware.controls import Input, Mouse
from console.host.files import read_file
from console.lua import fixed

VERSION = 2
LARGEST = 64 << 20

_EVENTS = ("typed", "pasted", "dropped_file", "dropped_image")
_PLAIN_FORM = "FRAME MASK, as in: 30 2"
_FORMS = {
    "seed": "seed NUMBER",
    "param": "param HEX",
    "cart": "cart SHA256",
    "date": "date YYYY-MM-DDTHH:MM:SS",
    "mouse": "FRAME mouse X Y BUTTONS",
    "keys": "FRAME keys CODE...",
    **{name: f"FRAME {name} HEX" for name in _EVENTS},
}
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
        f"{name} {getattr(given, name).hex()}" for name in _EVENTS if getattr(given, name)
    ]


def raw_seed(seed: float) -> int:
    """As srand() would take it."""
    return fixed.wrap(int(seed * 65536) & fixed.BITS)


def zoned(date: datetime) -> datetime:
    """A run's start; with no time zone, it is local. Raises ValueError."""
    if not 1970 <= date.year < 9000:
        raise ValueError(f"{date} is not in the years 1970 to 8999")
    return date if date.tzinfo else date.astimezone()


def read_replay(path: Path) -> Replay:
    data = read_file(path, LARGEST)
    if not data:
        raise FileError(f"{path}: is empty")
    if data.startswith((b"\xff\xfe", b"\xfe\xff")) or b"\0" in data:
        raise FileError(f"{path}: is UTF-16 or binary; a replay is plain UTF-8 text")
    replay = Replay()
    changes: list[tuple[int, str, object]] = []
    for number, line in enumerate(data.decode("utf-8-sig", "replace").splitlines(), start=1):
        words = re.split(r"#|--", line)[0].lower().split()
        try:
            if words and words[0].isalpha():
                _read_setting(replay, *words)
            elif words:
                changes.append((_whole(words[0], 0, 1 << 40), *_read_change(*words[1:])))
        except (ValueError, TypeError, OverflowError) as error:
            form = next((_FORMS[word] for word in words if word in _FORMS), _PLAIN_FORM)
            why = error if isinstance(error, _NewerError) else f"expected {form}"
            raise FileError(f"{path}:{number}: {line[:40]!a}: {why}") from None
    for frame, name, value in sorted(changes, key=lambda change: change[0]):
        replay.record(frame, replay.at(frame)._replace(**{name: value}))  # type: ignore[arg-type]
        replay.length = frame + 1
    return replay


class _NewerError(ValueError):
    pass


def _whole(word: str, low: int, high: int) -> int:
    number = int(word, 10 if word.isdigit() else 0)
    if not low <= number < high:
        raise ValueError(word)
    return number


def _read_setting(replay: Replay, name: str, value: str) -> None:
    if name == "seed":
        replay.seed = raw_seed(float(value))
    elif name == "param":
        replay.param = bytes.fromhex(value)
    elif name == "date":
        replay.started = zoned(datetime.fromisoformat(value.upper()))
    elif name == "cart" and re.fullmatch("[0-9a-f]{64}", value):
        replay.cart = value
    elif name != "version":
        raise ValueError(name)
    elif int(value) > VERSION:
        raise _NewerError(f"this GATE-8 reads replays up to version {VERSION}")
    else:
        replay.version = int(value)


def _read_change(kind: str, *values: str) -> tuple[str, object]:
    if kind == "mouse":
        return kind, Mouse(*(_whole(value, -32768, 32768) for value in values))
    if kind == "keys":
        return kind, tuple(_whole(value, 0, 512) for value in values)
    if kind in _EVENTS:
        return kind, bytes.fromhex("".join(values))
    if values:
        raise ValueError(kind)
    return "buttons", _whole(kind, 0, 1 << 64)
