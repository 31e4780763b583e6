import io
import wave

import numpy as np
import pytest

from console.errors import Gate8Error
from console.hardware import memory_map as at
from console.hardware.audio.export import music_slices, sfx_samples
from console.hardware.audio.wav import wav_file


def rom(chip):
    return chip.memory.read(0, at.ROM_SIZE)


@pytest.mark.parametrize(("loop", "sounding"), [((0, 0), 3), ((0, 2), 48), ((1, 0), 2)])
def test_an_sfx_is_32_rows_whatever_its_loop(chip, loop, sounding):
    chip.sfx(5, [chip.note(), chip.note(effect=4)], speed=2, loop=loop)
    ticks = np.frombuffer(sfx_samples(rom(chip), 5), "<i2").reshape(-1, 183)
    assert len(ticks) == 64
    assert ticks[:, 64:].any(axis=1).sum() == sounding


@pytest.mark.parametrize(
    ("flag", "ticks"), [({}, 14), ({"stops": True}, 10), ({"ends_loop": True}, 10)]
)
def test_music_is_the_sum_of_its_patterns(chip, flag, ticks):
    chip.sfx(1, speed=1, loop=(4, 0))
    chip.sfx(2, speed=2, loop=(3, 0))
    chip.pattern(3, 1)
    chip.pattern(4, 2, **flag)
    chip.pattern(5, 1)
    size, slices = music_slices(rom(chip), 3)
    chip.audio.play_music(3)
    assert (size, b"".join(slices)) == (2 * ticks * 183, chip.audio.advance(ticks * 183))


@pytest.mark.parametrize(
    ("export", "number", "message"),
    [
        (sfx_samples, 64, "no sfx 64"),
        (sfx_samples, -1, "no sfx -1"),
        (music_slices, 1 << 70, "no pattern"),
        (music_slices, 20, "pattern 20 is empty"),
        (music_slices, 0, "89.6 minutes; the limit is 60"),
    ],
)
def test_refusals(chip, export, number, message):
    chip.sfx(1, speed=255, loop=(127, 0))
    for pattern in range(20):
        chip.pattern(pattern, 1)
    with pytest.raises(Gate8Error, match=message):
        export(rom(chip), number)


def test_wav_file():
    with wave.open(io.BytesIO(wav_file(b"\x01\x02\x03\x04"))) as file:
        assert file.getparams()[:4] == (1, 2, 22050, 2)
        assert file.readframes(9) == b"\x01\x02\x03\x04"
