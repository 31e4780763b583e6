"""Runs of bytes, which the compiled core moves at once, against a bytearray."""

import random

import pytest

from console.hardware import memory_map as at
from console.hardware.memory import Memory
from console.hardware.video.words import load, store


def test_runs_and_words_change_what_they_would_in_a_bytearray():
    dice, memory = random.Random(1), Memory()
    model = bytearray(dice.randbytes(at.SIZE))
    memory.write(0, bytes(model))
    for _ in range(100):
        count = dice.choice([0, 1, 3, 64, 300])
        first, second = (dice.choice([0, 2, 0x6000, 0x6001, at.SIZE - count]) for _ in range(2))
        memory.move(first, second, count)
        model[first : first + count] = model[second : second + count]
        assert memory.read(0, at.SIZE) == model
        memory.fill(first, 0x1A5, count)
        model[first : first + count] = b"\xa5" * count
        assert memory.read(0, at.SIZE) == model
        model[second : second + count] = data = dice.randbytes(count)
        memory.write(second, data)
        address, word = 4 * dice.randrange(at.SIZE // 4), dice.getrandbits(32)
        assert load(memory.ram, address + 3) == int.from_bytes(model[address:][:4], "little")
        store(memory.ram, address + 1, word | 1 << 40)
        model[address : address + 4] = word.to_bytes(4, "little")
        assert memory.read(0, at.SIZE) == model


@pytest.mark.parametrize(
    "overrun",
    [
        lambda memory: memory.fill(at.SIZE - 1, 0, 2),
        lambda memory: memory.move(at.SIZE - 1, 0, 2),
        lambda memory: memory.move(0, at.SIZE - 1, 2),
        lambda memory: memory.write(at.SIZE - 1, b"ab"),
    ],
)
def test_no_run_leaves_ram(overrun):
    with pytest.raises(IndexError):
        overrun(Memory())


def test_poked_bytes_wrap_round_and_follow_a_remapped_screen():
    memory = Memory()
    memory.poke_bytes(-1, b"ab")
    assert memory.read(at.SIZE - 1, 1) + memory.read(0, 1) == b"ab"
    memory.set_byte(at.SCREEN_PAGE, 0)
    memory.poke_bytes(at.SCREEN, b"cd")
    assert memory.read(0, 2) == b"cd"
