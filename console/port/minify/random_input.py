"""Seeded input for the proof of a minified cart, when nobody has recorded any."""

import random
import re
import string

from console.hardware.controls import Input, Mouse
from console.machine.replay import Replay

_PLAYER_BUTTONS = 6
_LONGEST_HOLD = 20  # frames
_CHARACTERS = (string.ascii_lowercase + string.digits + string.punctuation + " \b\t\r").encode()
_SCANCODES = [*range(4, 57), *range(79, 83)]  # SDL's letters, digits, signs and arrows


def random_input(frames: int) -> Replay:
    replay = Replay()
    add_random_input(replay, 0, frames)
    return replay


def add_random_input(replay: Replay, start: int, stop: int) -> None:
    """Two players, a mouse and a keyboard, each still for a moment, as a person would be."""
    chance, frame = random.Random(0), start
    typing, untyped = random.Random(1), list[int]()
    while frame < stop:
        first, second = (
            chance.getrandbits(_PLAYER_BUTTONS) & chance.getrandbits(_PLAYER_BUTTONS)
            for _ in range(2)
        )
        mouse = Mouse(chance.randrange(128), chance.randrange(128), chance.choice((0, 0, 1, 1, 2)))
        untyped = untyped or typing.sample(_CHARACTERS, len(_CHARACTERS))  # each gets its turn
        keys, typed = tuple(typing.sample(_SCANCODES, 2)), bytes([untyped.pop()])
        replay.record(frame, Input(first | second << 8, mouse, keys, typed))
        frame += chance.randint(1, _LONGEST_HOLD)


def reads_keys(code: bytes) -> bool:
    """Whether the cart calls stat() for the keyboard, or for something that is not written out."""
    return any(
        not number or int(number) in (28, 30, 31)
        for number in re.findall(rb"""\bstat\s*[("']\s*(\d{1,5}(?=\s*[,)"']))?""", code)
    )


def has_keys(replay: Replay) -> bool:
    return any(name in ("keys", "typed") for _, name, _ in replay.log.changes())
