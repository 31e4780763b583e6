"""The whole game, played with nothing but buttons."""

from itertools import pairwise
from typing import NamedTuple

import pytest

from console import Console

from . import maze, measure

pytestmark = pytest.mark.slow
FROZEN = "function run_gates() clock=(clock+1)%600 end"


class Playthrough(NamedTuple):
    console: Console
    seconds: dict[int, float]  # how long each cleared maze took
    worst_cpu: float
    saw_ending: bool
    dashed: bool
    banished: bool  # by a gate, after the first maze's lesson


@pytest.fixture(scope="module")
def replayed():
    changes = [tuple(map(int, line.split())) for line in maze.REPLAY.read_text().splitlines()]
    console, seconds, worst_cpu, saw_ending = Console.load(maze.CART, seed=7), {}, 0.0, False
    dashed = banished = False
    for (frame, buttons), (until, _) in pairwise(changes):
        for _ in range(frame, until):
            console.step(buttons)
            worst_cpu = max(worst_cpu, console.cpu)
        dashed |= console.eval("(dash or 0)>0")
        banished |= console.eval("news=='gate crushed a monster!' and news_time>0 and level>1")
        if console.eval("coins==0"):
            seconds[console.eval("level")] = console.eval("elapsed") / 60
            saw_ending |= console.eval("stat(54)==40")
    return Playthrough(console, seconds, worst_cpu, saw_ending, dashed, banished)


def test_the_recording_clears_every_maze_from_title_to_ending(replayed):
    assert list(replayed.seconds) == list(maze.LEVELS)
    assert replayed.saw_ending
    assert replayed.console.eval("scores[1][1]") == replayed.console.eval("score")


def test_the_recording_dashes_and_banishes(replayed):
    assert replayed.dashed
    assert replayed.banished


def test_each_time_is_kept_as_the_mazes_best(replayed):
    kept = [replayed.console.eval(f"dget({29 + level})") for level in maze.LEVELS]
    assert kept == [int(seconds) for seconds in replayed.seconds.values()]


def test_no_frame_takes_85_percent_of_the_cpu(replayed):
    assert 0.3 < replayed.worst_cpu < 0.85


def test_clearing_the_four_tile_sets_wins_four_palettes(replayed):
    assert [n for n in range(1, 9) if replayed.console.eval(f"won({n})")] == [1, 2, 3, 4]


@pytest.mark.parametrize("level", maze.LEVELS[1:])
def test_with_frozen_gates_the_bot_cannot_clear_even_an_empty_maze(level):
    empty = "cast,monsters={},{} "
    usual = measure.attempt(level, None, empty)
    assert usual.coins_left == 0
    assert measure.attempt(level, None, empty + FROZEN, usual.frames * 3 // 2).coins_left > 0
