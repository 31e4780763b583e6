"""The whole game, played with nothing but buttons."""

from typing import NamedTuple

import numpy as np
import pytest

from console import Console
from console.launch.replay_file import read_replay

from . import bot, game

pytestmark = pytest.mark.slow


class Playthrough(NamedTuple):
    console: Console
    worst_cpu: float
    colour_counts: set[int]
    captions: list[str]


@pytest.fixture(scope="module")
def played():
    console, replay = Console.load(game.CART), read_replay(bot.REPLAY)
    worst_cpu, colour_counts, said = 0.0, set(), game.captions(console)
    for frame in range(replay.length):
        console.step(replay.at(frame))
        worst_cpu = max(worst_cpu, console.cpu)
        picture = console.picture
        low, high = picture.min(), picture.max()
        colour_counts.add(1 + int(low < high) + np.any((picture != low) & (picture != high)))
    return Playthrough(console, worst_cpu, colour_counts, said())


def test_the_recording_finds_every_room_and_note_and_brings_the_keeper_home(played):
    assert played.console.eval("found()") == 8
    assert played.console.eval(f"dget(seen_rooms)=={game.saved_bits(game.ROOMS)}")
    assert played.captions[-2:] == ['"look at you. you flew."', "the end ❎"]


def test_every_frame_has_exactly_two_colours(played):
    assert played.colour_counts == {2}


def test_no_frame_takes_85_percent_of_the_cpu(played):
    assert 0.5 < played.worst_cpu < 0.85
