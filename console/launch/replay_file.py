"""Reading a replay from its file. docs/running.md describes the format."""

import re
from datetime import datetime
from pathlib import Path

from console.errors import FileError
from console.hardware.controls import Mouse
from console.host.files import read_file
from console.machine.replay import EVENTS, VERSION, Replay, raw_seed, zoned

LARGEST = 64 << 20

_PLAIN_FORM = "FRAME MASK, as in: 30 2"
_FORMS = {
    "seed": "seed NUMBER",
    "param": "param HEX",
    "cart": "cart SHA256",
    "date": "date YYYY-MM-DDTHH:MM:SS",
    "mouse": "FRAME mouse X Y BUTTONS",
    "keys": "FRAME keys CODE...",
    **{name: f"FRAME {name} HEX" for name in EVENTS},
}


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
    if kind in EVENTS:
        return kind, bytes.fromhex("".join(values))
    if values:
        raise ValueError(kind)
    return "buttons", _whole(kind, 0, 1 << 64)
