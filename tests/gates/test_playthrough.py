"""The whole game, played with nothing but buttons."""

from itertools import pairwise
from typing import NamedTuple

import pytest

from console import Console

from . import bot, maze

pytestmark = pytest.mark.slow


class Playthrough(NamedTuple):
    console: Console
    seconds: dict[int, float]  # how long each cleared maze took
    worst_cpu: float
    saw_ending: bool


@pytest.fixture(scope="module")
def replayed():
    changes = [tuple(map(int, line.split())) for line in bot.REPLAY.read_text().splitlines()]
    console, seconds, worst_cpu, saw_ending = Console.load(maze.CART, seed=7), {}, 0.0, False
    for (frame, buttons), (until, _) in pairwise(changes):
        for _ in range(frame, until):
            console.step(buttons)
            worst_cpu = max(worst_cpu, console.cpu)
        if console.eval("coins==0"):
            seconds[console.eval("level")] = console.eval("elapsed") / 60
            saw_ending |= console.eval("stat(54)==40")
    return Playthrough(console, seconds, worst_cpu, saw_ending)


def test_the_recording_clears_every_maze_from_title_to_ending(replayed):
    assert list(replayed.seconds) == list(maze.LEVELS)
    assert replayed.saw_ending
    assert replayed.console.eval("scores[1][1]") == replayed.console.eval("score")


def test_a_maze_lasts_one_to_three_minutes(replayed):
    assert all(60 <= seconds <= 180 for seconds in replayed.seconds.values()), replayed.seconds


def test_no_frame_takes_85_percent_of_the_cpu(replayed):
    assert 0.3 < replayed.worst_cpu < 0.85


def test_clearing_the_four_tile_sets_wins_four_palettes(replayed):
    assert [n for n in range(1, 9) if replayed.console.eval(f"won({n})")] == [1, 2, 3, 4]


def test_ignoring_the_monsters_works_in_the_first_maze():
    coins_left, lives_lost, _ = bot.attempt(1, bot.reckless)
    assert coins_left == 0
    assert lives_lost <= 1


@pytest.mark.parametrize("level", [9, 10, 11, 12])
def test_ignoring_the_monsters_is_fatal_in_the_late_mazes(level):
    coins_left, lives_lost, _ = bot.attempt(level, bot.reckless)
    assert coins_left > 0
    assert lives_lost == 4
