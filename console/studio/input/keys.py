"""What each key means to a cart. Keys go by pyglet's names, in lower case."""

import string
from typing import NamedTuple


class Key(NamedTuple):
    """A key press. Shortcuts go by `name`, and buttons by `place`: what a US keyboard has there."""

    name: str
    place: str
    ctrl: bool = False
    alt: bool = False
    shift: bool = False


def numbered(runs: dict[int, str]) -> dict[str, int]:
    """A code for each key name, from runs of names that are numbered from their first."""
    return {
        name: code for first, run in runs.items() for code, name in enumerate(run.split(), first)
    }


# SDL's, which are the usage numbers of USB keyboards.
SCANCODES = numbered(
    {
        4: " ".join(string.ascii_lowercase),
        30: "1 2 3 4 5 6 7 8 9 0 enter escape backspace tab space",
        45: "minus equal bracketleft bracketright backslash",
        51: "semicolon apostrophe grave comma period slash capslock",
        58: "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 print scrolllock pause",
        73: "insert home pageup delete end pagedown right left down up",
        83: "numlock num_divide num_multiply num_subtract num_add num_enter",
        89: "num_1 num_2 num_3 num_4 num_5 num_6 num_7 num_8 num_9 num_0 num_decimal",
        224: "lctrl lshift lalt lwindows rctrl rshift ralt rwindows",
    }
)

CONTROL_CODES = {"backspace": b"\b", "tab": b"\t", "enter": b"\r", "num_enter": b"\r"}
_FIRST_WITH_CTRL = 192


def is_letter(name: str) -> bool:
    return len(name) == 1 and name in string.ascii_lowercase


def typed_by(key: Key) -> bytes:
    """What a key types although the system gives no text for it. Carts look for "コ", 213,
    to see Ctrl-V."""
    if key.ctrl and is_letter(key.name):
        return bytes([_FIRST_WITH_CTRL + ord(key.name) - ord("a")])
    return b"" if key.ctrl or key.alt else CONTROL_CODES.get(key.name, b"")
