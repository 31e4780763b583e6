"""Reading a replay from its file. docs/running.md describes the format."""

import re
from datetime import datetime
from pathlib import Path

from console.api.cart_data import checked_id
from console.cartridge.encoding import decode
from console.errors import FileError
from console.hardware.controls import Mouse
from console.hardware.memory_map import CART_DATA_SIZE
from console.host.files import read_file
from console.machine.input_log import EVENTS
from console.machine.replay import VERSION, Replay, raw_seed, zoned

LARGEST = 64 << 20

_MOST_WORDS = 600  # a line can hold every key; what is left of a longer one stays in one piece
# Group 1 is what stands before any comment. An id of saved data may have -- in it.
_LINE = re.compile(r"(?=[^\r\n])((?:cdata [\w-]++)?(?:[^\r\n#-]++|-(?!-))*+)[^\r\n]*+")
_PLAIN_FORM = "FRAME MASK, as in: 30 2"
_FORMS = {
    "seed": "seed NUMBER",
    "param": "param HEX",
    "cart": "cart SHA256",
    "cdata": "cdata ID HEX, with 256 bytes or none",
    "date": "date YYYY-MM-DDTHH:MM:SS",
    "mouse": "FRAME mouse X Y BUTTONS",
    "keys": "FRAME keys CODE...",
    **{name: f"FRAME {name} HEX" for name in EVENTS},
}


def read_replay(path: Path) -> Replay:
    data = read_file(path, LARGEST)
    if not data:
        raise FileError(f"{path}: is empty")
    text = decode(data)
    del data
    if "\0" in text:
        raise FileError(f"{path}: is not text, or is UTF-16 with no byte-order mark")
    replay = Replay()
    for line in _LINE.finditer(text):
        words = line[1].lower().split(maxsplit=_MOST_WORDS)
        try:
            if words[:1] == ["cdata"]:
                _read_saved_data(replay, *words[1:])
            elif words and words[0].isalpha():
                _read_setting(replay, *words)
            elif words:
                frame = _whole(words[0], 0, 1 << 40)
                replay.log.add(frame, *_read_change(*words[1:]))
                replay.length = max(replay.length, frame + 1)
        except (ValueError, TypeError, OverflowError) as error:
            form = next((_FORMS[word] for word in words if word in _FORMS), _PLAIN_FORM)
            why = error if isinstance(error, _NewerError) else f"expected {form}"
            number = max(text.count(end, 0, line.start()) for end in "\r\n") + 1
            raise FileError(f"{path}:{number}: {line[0][:40]!a}: {why}") from None
    replay.log.sort()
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


def _read_saved_data(replay: Replay, name: str, digits: str = "") -> None:
    replay.saved[checked_id(name)] = data = bytes.fromhex(digits)
    if len(data) not in (0, CART_DATA_SIZE):
        raise ValueError(digits)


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
