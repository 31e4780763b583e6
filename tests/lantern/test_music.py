"""The tunes: long and full enough to think to, and equally loud."""

import subprocess
import sys
import wave

import numpy as np
import pytest

from console import Console

from . import game

pytestmark = pytest.mark.slow
LOOPS = (0, 10, 20, 30, 40)  # the first pattern of each region's tune, and of the title's
MUSIC, SILENT, LOOP_END = 0x3100, 0x40, 0x80


def test_each_loop_lasts_a_minute_and_is_as_loud_as_the_others(tmp_path):
    levels = []
    for first in LOOPS:
        path = tmp_path / f"{first}.wav"
        export = ["-m", "console", "export", game.CART, path, f"--music={first}"]
        subprocess.run([sys.executable, *export], check=True, cwd=tmp_path)
        with wave.open(str(path)) as file:
            assert file.getnframes() > 60 * file.getframerate()
            samples = np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(float)
        levels.append(10 * np.log10(np.mean(samples**2)))
    assert np.ptp(levels) < 3


def test_most_of_each_loop_has_three_voices_and_leaves_a_channel_for_effects():
    patterns = np.array(list(Console.load(game.CART).ram[MUSIC : MUSIC + 256])).reshape(64, 4)
    for first in LOOPS:
        length = 1 + np.argmax(patterns[first:, 1] & LOOP_END)
        sounding = patterns[first : first + length] & SILENT == 0
        assert np.median(sounding.sum(axis=1)) == 3
        assert not sounding[:, 3].any()
