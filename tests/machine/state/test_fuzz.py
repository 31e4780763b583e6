"""A spoilt state is refused, or runs, or ends in a cart's error: it never brings the process down.

Each has a right checksum, so that it reaches the checks behind that.
"""

import contextlib
import json
import random
import struct

import pytest
import scenes
from spoiling import FUZZ, SAMPLE

from console import CartError, Console, Input, StateError
from console.lua import opcodes as op
from console.lua.values import NIL, ONE
from console.machine.state import file

pytestmark = pytest.mark.slow
INPUTS = 60 * FUZZ

FIELDS = [(0, 6), (op.COST_SHIFT, 8), (op.A_SHIFT, 12), (op.B_SHIFT, 12), (op.C_SHIFT, 24)]
EXTREMES = [0, 1, -1, NIL, 1 << 24, 1 << 31, 1 << 40, (1 << 63) - 1, -(1 << 63)]


def signed(word):
    return (word + (1 << 63)) % (1 << 64) - (1 << 63)


def other_word(dice, word, neighbours):
    flipped = word ^ 1 << dice.randrange(dice.choice([8, 36, 64]))
    return signed(dice.choice([flipped, dice.choice(neighbours), dice.choice(EXTREMES)]))


def spoil_field(dice, fields, blobs):
    while True:
        key = dice.choice(list(fields) if isinstance(fields, dict) else range(len(fields)))
        value = fields[key]
        if not (value and isinstance(value, dict | list) and dice.random() < 0.9):
            break
        fields = value
    if isinstance(value, int) and dice.random() < 0.8:
        fields[key] = value ^ 1 << dice.randrange(dice.choice([4, 64]))
    else:
        fields[key] = dice.choice([None, -1, 2**70, 0.5, "", "\ud800\x1b", [], {}, [[0]]])


def spoil_heap(dice, fields, blobs):
    """Mostly near its end, where the threads' stacks are."""
    words = memoryview(blobs)[slice(*fields["heap"]["words"]["$blob"])].cast("q")
    for _ in range(dice.randint(1, 3)):
        at = -1 - dice.randrange(min(len(words), dice.choice([100, 600, len(words)])))
        words[at] = other_word(dice, words[at], words)


def spoil_code(dice, fields, blobs):
    for _ in range(dice.randint(1, 3)):
        words = dice.choice(fields["chunks"][-1]["chunk"]["prototypes"])["words"]
        at = dice.randrange(len(words))
        if at % op.WIDTH:
            words[at] = other_word(dice, words[at], words)
        else:
            shift, bits = dice.choice(FIELDS)
            mask = (1 << bits) - 1
            new = dice.choice([dice.randint(-8, 8), dice.getrandbits(bits), mask, mask >> 1])
            words[at] = signed(words[at] & ~(mask << shift) | (new & mask) << shift)


def spoil_number(dice, fields, blobs):
    """A number on the heap or in the code becomes one that does not fit in 32 bits."""
    prototypes = fields["chunks"][-1]["chunk"]["prototypes"]
    heap = memoryview(blobs)[slice(*fields["heap"]["words"]["$blob"])].cast("q")
    words = dice.choice([heap, dice.choice(prototypes)["words"]])
    numbers = [at for at, word in enumerate(words) if word and word % ONE == 0 and word < NIL]
    for at in dice.sample(numbers, min(len(numbers), 2)):
        words[at] = dice.choice([-(1 << 63), -(1 << 31) - 1, 1 << 31, NIL - 1])


def spoil_jump(dice, fields, blobs):
    """An instruction becomes a jump, perhaps into the middle of another, or at no cost."""
    words = dice.choice(fields["chunks"][-1]["chunk"]["prototypes"])["words"]
    jump = op.JUMP | dice.choice([0, 2]) << op.COST_SHIFT | dice.randint(-9, 9) << op.C_SHIFT
    words[dice.randrange(0, len(words), op.WIDTH)] = jump


def spoilt(state, dice, change):
    version, body = file.unseal(state)
    end = 4 + struct.unpack_from("<I", body)[0]
    fields, blobs = json.loads(body[4:end]), bytearray(body[end:])
    change(dice, fields, blobs)
    text = json.dumps(fields).encode()
    return file.seal(struct.pack("<I", len(text)) + text + blobs, version)


def is_refused(console, state):
    console._emulator.machine.audio.audible = True
    console._emulator.host.output = console._emulator.host.notify = len
    try:
        console.load_state(state)
    except StateError:
        return True
    for _ in range(4):  # ticks, since an endless loop makes a frame last for seconds
        if console._emulator.machine.wants_input:
            console._emulator.machine.begin_frame(Input())
        console._emulator.machine.tick()
    with contextlib.suppress(CartError):
        console.eval("stat(0)")
    assert console.screen.shape == (128, 128, 3)
    assert console.save_state()
    return False


@pytest.mark.parametrize("change", [spoil_field, spoil_heap, spoil_code, spoil_number, spoil_jump])
def test_states(lua, change):
    console = lua(SAMPLE)
    console.step(frames=2)
    state = console.save_state()
    states = (spoilt(state, random.Random(seed), change) for seed in range(2 * INPUTS))
    refused = sum(is_refused(console, each) for each in states)
    assert refused > 0
    assert refused < 2 * INPUTS or change is spoil_number


@pytest.mark.parametrize("scene", ["font_and_upper_memory", "pause_menu", "devkit"])
def test_states_of_version_1(scene):
    console = Console(scenes.cart_of(scene))
    state = (scenes.FIXTURES / "1" / f"{scene}.state").read_bytes()
    states = (spoilt(state, random.Random(seed), spoil_field) for seed in range(INPUTS // 2))
    assert 0 < sum(is_refused(console, each) for each in states) < INPUTS // 2
