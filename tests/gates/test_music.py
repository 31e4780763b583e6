"""The tunes keep time with the gates, and effects stay out of their way."""

import pytest

from console import Button, Console

from . import maze
from .maze import PERIOD

pytestmark = pytest.mark.slow
TICKS_PER_FRAME = 22050 / 183 / 60
MUSIC, SFX = 0x3100, 0x3200


def melody(console, pattern):
    """The notes of a pattern's first channel, and how many ticks each lasts."""
    first = SFX + 68 * (console.ram[MUSIC + 4 * pattern] & 63)
    speed, rows = console.ram[first + 65], console.ram[first + 66] or 32
    return bytes(console.ram[first : first + 2 * rows]), speed


def ticks(console, pattern):
    notes, speed = melody(console, pattern)
    return len(notes) // 2 * speed


def test_two_patterns_fill_a_turn_of_the_gates_to_within_a_row():
    console = Console.load(maze.CART)
    for pattern in range(0, 32, 2):
        spare = ticks(console, pattern) + ticks(console, pattern + 1) - PERIOD * TICKS_PER_FRAME
        assert 0 < spare < melody(console, pattern)[1]


def test_each_tile_set_the_title_and_the_ending_have_their_own_tune():
    console = Console.load(maze.CART)
    assert len({melody(console, pattern) for pattern in range(0, 48, 8)}) == 6
    metres = {(len(notes), speed) for notes, speed in (melody(console, n) for n in (0, 8, 16))}
    assert len(metres) == 3
    for world in range(4):
        assert maze.start(1 + 3 * world).eval("stat(54)") == 8 * world


@pytest.mark.parametrize("level", [1, 4])
def test_the_music_is_in_step_after_five_minutes(level):
    console = maze.start(level)
    console.exec("_draw,monsters=nil,{}")
    console.step(frames=5 * 60 * 60 + 100)
    turn, into_turn = 30, 101
    assert console.eval("stat(54)") == (level - 1) // 3 * 8 + turn % 4 * 2
    assert console.eval("stat(56)") == pytest.approx(into_turn * TICKS_PER_FRAME, abs=5)


def test_effects_never_take_the_tune_or_the_bass():
    console = maze.start(1)
    console.exec("monsters={}")
    borrowed = set()
    for frame in range(PERIOD + 30):
        console.step((Button.RIGHT, Button.UP, Button.LEFT, Button.DOWN)[frame // 40 % 4])
        pattern, *playing = console.eval("{stat(54),stat(46),stat(47),stat(48),stat(49)}")
        written = [byte & 63 for byte in console.ram[MUSIC + 4 * pattern : MUSIC + 4 * pattern + 4]]
        borrowed |= {
            channel for channel in range(4) if playing[channel] not in (written[channel], -1)
        }
    assert borrowed == {2, 3}
    assert {effect.split(",")[1] for effect in console.eval("sounds").values()} == {"2", "3"}
